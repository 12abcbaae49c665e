// Atomic replacement of a file, which is how every command but `match` writes one. Make a
// Replacement, write to its `output()`, and call `commit()`.

#pragma once

#include <optional>
#include <string>

#include "system/file_version.hpp"
#include "system/output.hpp"

namespace kavade {

/// The Failure of a command that may not replace this file.
Failure already_exists(const std::string& path);

/// New contents are staged in a temporary file, so the old file stays whole until a commit, and is
/// replaced only if it has not changed meanwhile. So make this before reading anything that the new
/// contents come from. A device, a pipe or one of our own descriptors is written directly.
class Replacement {
 public:
  /// Throws a Failure if the file cannot be written, or a match is writing it.
  explicit Replacement(const std::string& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  Output& output() { return output_; }

  /// Whether what is written is held back until a commit.
  bool is_staged() const { return !target_.empty(); }
  bool replaces_a_file() const { return is_staged() && old_.exists(); }

  /// Flushes the output, and returns a path from which the staged contents can be read back.
  std::string staged_path();

  /// Puts the new contents in place. Returns false, and changes nothing, if the file has changed or
  /// a match has locked it.
  bool try_commit();

  /// Where `try_commit` would return false, this keeps the new contents beside the file and throws
  /// a Failure that says where.
  void commit();

  /// Leaves the file as it is, and returns the name under which the new contents are kept instead.
  std::string keep_aside();

  /// Copies the file that a commit would replace, and returns the copy's name. It makes none if the
  /// new contents begin with the old.
  std::optional<std::string> back_up();

 private:
  int open_destination();
  void open_beside_target();
  void give_temporary_name();
  bool try_create_target();
  void overwrite_in_place(const Descriptor& old_file);

  std::string path_;
  std::string target_;     ///< The path with its links resolved; empty if nothing is staged.
  std::string temporary_;  ///< The staged file's name, once it has one.
  FileVersion old_;
  bool can_rename_over_ = true;
  Descriptor file_;
  Output output_;
};

}  // namespace kavade

#pragma once

#include <string>

#include "system/file_version.hpp"
#include "system/output.hpp"

namespace kavade {

/// The one way to update a file. Make it before reading anything that the new contents come from:
/// the old file stays whole until a commit, and is replaced only if it has not changed since.
/// A device, a pipe or one of our own descriptors is written directly.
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

  /// Where to read back what has been staged.
  std::string staged_path();

  /// Returns false, and changes nothing, if the file has changed or a match has taken it.
  bool try_commit();

  /// If it cannot, it keeps the new contents beside the file and throws a Failure that says where.
  void commit();

 private:
  int open_destination();
  void open_beside_target();
  void give_temporary_name();
  bool create();
  void overwrite(const Descriptor& old_file);

  std::string path_;
  std::string target_;
  std::string temporary_;
  FileVersion old_;
  bool can_take_its_place_ = true;
  Descriptor file_;
  Output output_;
};

}  // namespace kavade

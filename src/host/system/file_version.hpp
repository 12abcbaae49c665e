// The low-level steps of writing a file safely: noticing that it has changed since it was read,
// locking it, and rescuing work that cannot be saved. Replacement and MatchFile are built on them.

#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>

#include "system/descriptor.hpp"
#include "system/failure.hpp"

namespace kavade {

/// A snapshot of a file's identity, size and timestamps, which any change to the file makes out of
/// date. A missing file has a version too.
class FileVersion {
 public:
  /// If the file was changed in the current tick of the system clock, this waits for the next tick,
  /// so that a later change cannot get the same timestamp.
  static FileVersion of(const std::string& path);

  bool exists() const { return status_.st_nlink > 0; }
  const struct stat& status() const { return status_; }
  bool is_current(const std::string& path) const;

 private:
  struct stat status_ {};
};

/// Whether `path` still leads to this open file, which has not been moved, removed or replaced.
bool is_named(const Descriptor& file, const std::string& path);

/// Takes an advisory lock. A match holds it for as long as it runs, and any other command only
/// while it replaces the file. Returns false if the lock is still taken after a quarter of a
/// second.
bool lock_for_writing(const Descriptor& file);

/// Returns the open descriptor that a path such as "-", /dev/stdout or /dev/fd/3 stands for, or
/// nothing for an ordinary path.
std::optional<int> descriptor_for_path(const std::string& path);

/// Resolves symbolic links. Unlike `canonical`, it also follows one to a file that does not exist
/// yet.
std::string follow_links(const std::string& path);

std::string folder_of(const std::string& path);

/// The Failure for a file that cannot be made. It names the folder if that is what is missing.
Failure creation_failure(const std::string& path, int error = errno);

/// Syncs the file's folder, so that a new name in it survives a power cut.
void sync_folder_of(const std::string& path);

/// Makes the open file `to` a copy of `from` and syncs it. Returns 0, or an errno value.
[[nodiscard]] int copy_contents(const Descriptor& from, const Descriptor& to);

struct KeptFile {
  std::string path;
  Descriptor file;
};

/// Copies work that cannot have the name `path` to a new file beside it, PATH.LABEL-N.
KeptFile keep_beside(const std::string& path, const Descriptor& work,
                     const std::string& label = "unsaved");

}  // namespace kavade

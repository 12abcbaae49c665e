// Telling whether a file is still the one that was read, and keeping other writers off it.

#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>

#include "system/descriptor.hpp"

namespace kavade {

/// Differs after any change to the file. A missing file has one too.
class FileVersion {
 public:
  /// Waits, if need be, until the clock that stamps files has moved on from the last change.
  static FileVersion of(const std::string& path);

  bool exists() const { return status_.st_nlink > 0; }
  const struct stat& status() const { return status_; }
  bool is_current(const std::string& path) const;

 private:
  struct stat status_ {};
};

/// Whether the path still leads to this open file.
bool is_named(const Descriptor& file, const std::string& path);

/// Takes the lock that a match holds while it runs, and any other command for the moment in which
/// it replaces the file. Returns false if that moment has passed and it is still held.
bool lock_for_writing(const Descriptor& file);

/// The descriptor of ours that "-", /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptor_named(const std::string& path);

/// Unlike `canonical`, this also follows a link to a file that does not exist yet.
std::string follow_links(const std::string& path);

std::string folder_of(const std::string& path);

/// Makes a new name in the file's folder last through a power cut.
void sync_folder_of(const std::string& path);

/// Copies all of one open file over the start of another, or throws a Failure that names `name`.
void copy_contents(const Descriptor& from, const Descriptor& to, const std::string& name);

struct KeptFile {
  std::string path;
  Descriptor file;
};

/// Copies work that could not be saved as `path` to a new file beside it, PATH.unsaved-N.
KeptFile keep_beside(const std::string& path, const Descriptor& work);

/// Gives a new file the owner, the mode, the ACL and the extended attributes of the one at `path`.
/// Returns whether it could give them all.
bool copy_attributes(const std::string& path, const struct stat& status, const Descriptor& file);

}  // namespace kavade

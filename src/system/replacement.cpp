#include "system/replacement.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

#include "system/failure.hpp"
#include "system/input.hpp"

namespace kavade {
namespace {

constexpr mode_t new_file_mode = 0666;

/// Unlike `canonical`, this also follows a link to a file that does not exist yet.
std::string follow_links(const std::string& start) {
  constexpr int most_links = 40;
  std::filesystem::path path = start;
  for (int link = 0; link < most_links; ++link) {
    std::error_code error;
    const auto next = std::filesystem::read_symlink(path, error);
    if (error) return path;
    path = path.parent_path() / next;
  }
  throw system_failure("cannot write " + start, ELOOP);
}

std::string folder_of(const std::string& path) {
  const std::string folder = std::filesystem::path(path).parent_path();
  return folder.empty() ? "." : folder;
}

std::string unused_name_beside(const std::string& path) {
  return folder_of(path) + "/.kavade-" + std::to_string(fresh_seed());
}

std::string link_to(const Descriptor& file) {
  return "/proc/self/fd/" + std::to_string(file.get());
}

}  // namespace

Replacement::Replacement(const std::string& path)
    : path_(path), output_(open_destination(), path == "-" ? "standard output" : path) {}

Replacement::~Replacement() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

int Replacement::open_destination() {
  if (path_ == "-" || path_ == "/dev/stdout") return STDOUT_FILENO;
  struct stat old {};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else if (!exists || ::access(path_.c_str(), W_OK) == 0) {
    target_ = follow_links(path_);
    open_beside_target();
  }
  if (!file_) throw system_failure("cannot write " + path_);
  if (exists && is_staged()) {
    // Only root may give a file away; anyone else keeps at least its group, if they can.
    [[maybe_unused]] const bool owned = ::fchown(file_.get(), old.st_uid, old.st_gid) == 0 ||
                                        ::fchown(file_.get(), ::geteuid(), old.st_gid) == 0;
    ::fchmod(file_.get(), old.st_mode & ALLPERMS);
  }
  return file_.get();
}

void Replacement::open_beside_target() {
  // A file with no name leaves nothing behind after a kill, but not every file system has them.
  file_ = Descriptor(
      ::open(folder_of(target_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, new_file_mode));
  if (file_ && ::access(link_to(file_).c_str(), F_OK) == 0) return;
  const std::string name = unused_name_beside(target_);
  file_ = Descriptor(::open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode));
  if (file_) temporary_ = name;
}

void Replacement::give_temporary_name() {
  const std::string name = unused_name_beside(target_);
  if (::linkat(AT_FDCWD, link_to(file_).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    throw system_failure("cannot write " + path_);
  }
  temporary_ = name;
}

void Replacement::commit() {
  output_.flush();
  if (!is_staged()) return;
  if (::fsync(file_.get()) != 0) throw system_failure("cannot write " + path_);
  if (temporary_.empty()) give_temporary_name();
  if (::rename(temporary_.c_str(), target_.c_str()) != 0) {
    throw system_failure("cannot replace " + path_);
  }
  temporary_.clear();
}

}  // namespace kavade

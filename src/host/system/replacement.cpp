#include "system/replacement.hpp"

#include <fcntl.h>

#include <csignal>
#include <cstdio>

#include "system/failure.hpp"
#include "system/file_version.hpp"
#include "system/unpacked_file.hpp"

namespace kavade {
namespace {

constexpr mode_t new_file_mode = 0666;

std::string unused_name_beside(const std::string& path) {
  return folder_of(path) + "/.kavade-" + std::to_string(fresh_seed());
}

std::string link_to(const Descriptor& file) {
  return "/proc/self/fd/" + std::to_string(file.get());
}

/// Holds back Ctrl-C and its like while it lasts.
class Uninterrupted {
 public:
  Uninterrupted() {
    sigset_t all;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted() { ::pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace

Replacement::Replacement(const std::string& path)
    : path_(path), output_(open_destination(), path == "-" ? "standard output" : path) {}

Replacement::~Replacement() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

int Replacement::open_destination() {
  if (const auto descriptor = descriptor_named(path_)) return *descriptor;
  refuse_packed_output(path_);
  old_ = FileVersion::of(path_);
  if (old_.exists()) {
    file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_) throw system_failure("cannot write " + path_);
    if (!S_ISREG(old_.status().st_mode)) return file_.get();
    if (!lock_for_writing(file_))
      throw Failure("a match is writing " + path_ + ", so it is left alone");
    file_.close();
  }
  target_ = follow_links(path_);
  open_beside_target();
  if (old_.exists())
    can_take_its_place_ =
        copy_attributes(target_, old_.status(), file_) && old_.status().st_nlink == 1;
  // Whoever reads our remarks may stop, and that must not cost the file.
  std::signal(SIGPIPE, SIG_IGN);
  return file_.get();
}

void Replacement::open_beside_target() {
  // A file with no name leaves nothing behind after a kill, but not every file system has them.
  file_ =
      Descriptor(::open(folder_of(target_).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, new_file_mode));
  if (file_ && ::access(link_to(file_).c_str(), F_OK) == 0) return;
  const std::string name = unused_name_beside(target_);
  file_ = Descriptor(::open(name.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, new_file_mode));
  if (!file_) throw system_failure("cannot write " + path_);
  temporary_ = name;
}

void Replacement::give_temporary_name() {
  if (!temporary_.empty()) return;
  const std::string name = unused_name_beside(target_);
  if (::linkat(AT_FDCWD, link_to(file_).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    throw system_failure("cannot write " + path_);
  }
  temporary_ = name;
}

std::string Replacement::staged_path() {
  output_.flush();
  return temporary_.empty() ? link_to(file_) : temporary_;
}

bool Replacement::try_commit() {
  output_.flush();
  if (!is_staged()) return true;
  if (::fsync(file_.get()) != 0) throw system_failure("cannot write " + path_);
  const Uninterrupted until_done;
  if (!old_.exists()) return create();
  const Descriptor old_file(::open(target_.c_str(), O_WRONLY | O_CLOEXEC));
  if (!old_file || !lock_for_writing(old_file) || !old_.is_current(target_)) return false;
  if (!can_take_its_place_) {
    overwrite(old_file);
    return true;
  }
  give_temporary_name();
  if (::rename(temporary_.c_str(), target_.c_str()) != 0)
    throw system_failure("cannot replace " + path_);
  temporary_.clear();
  sync_folder_of(target_);
  return true;
}

bool Replacement::create() {
  give_temporary_name();
  if (::renameat2(AT_FDCWD, temporary_.c_str(), AT_FDCWD, target_.c_str(), RENAME_NOREPLACE) != 0) {
    if (errno == EEXIST || !old_.is_current(target_)) return false;
    if (::rename(temporary_.c_str(), target_.c_str()) != 0)
      throw system_failure("cannot write " + path_);
  }
  temporary_.clear();
  sync_folder_of(target_);
  return true;
}

/// For a file that has other names, or an owner that we cannot give a new one. A whole copy of the
/// new contents stands beside it until it is done.
void Replacement::overwrite(const Descriptor& old_file) {
  const KeptFile spare = keep_beside(target_, file_);
  // Where room can be reserved, a full disk is found out before anything has changed.
  const off_t size = ::lseek(file_.get(), 0, SEEK_END);
  if (size > 0 && ::fallocate(old_file.get(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 &&
      errno != EOPNOTSUPP)
    throw system_failure("cannot write " + path_ + ", so the new text is in " + spare.path);
  copy_contents(file_, old_file, path_ + ", whose new text is whole in " + spare.path);
  ::unlink(spare.path.c_str());
}

void Replacement::commit() {
  if (try_commit()) return;
  throw Failure(path_ +
                " changed while this command ran, so it is left as it is; what would have replaced "
                "it is in " +
                keep_beside(target_, file_).path);
}

}  // namespace kavade

#include "system/replacement.hpp"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/xattr.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <fstream>

#include "system/failure.hpp"
#include "system/file_version.hpp"
#include "system/unpacked_file.hpp"
#include "text/translation.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr mode_t new_file_mode = 0666;

std::string unused_name_beside(const std::string& path) {
  return folder_of(path) + "/.kavade-" + std::to_string(fresh_seed());
}

std::string proc_path_of(const Descriptor& file) {
  return "/proc/self/fd/" + std::to_string(file.get());
}

/// Blocks all signals, such as Ctrl-C, on this thread for as long as it lives.
class SignalBlocker {
 public:
  SignalBlocker() {
    sigset_t all;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  SignalBlocker(const SignalBlocker&) = delete;
  SignalBlocker& operator=(const SignalBlocker&) = delete;
  ~SignalBlocker() { ::pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

bool copy_extended_attributes(const std::string& path, const Descriptor& file) {
  std::string names(XATTR_LIST_MAX, '\0');
  const ssize_t size = ::listxattr(path.c_str(), names.data(), names.size());
  if (size <= 0) return size == 0 || errno == ENOTSUP;
  names.resize(static_cast<size_t>(size) - 1);
  std::string value(XATTR_SIZE_MAX, '\0');
  bool all_copied = true;
  for (const std::string_view name : split(names, '\0')) {
    const ssize_t length = ::getxattr(path.c_str(), name.data(), value.data(), value.size());
    // The system gives a new file its own security labels, and may not let us change them.
    all_copied &= (length >= 0 && ::fsetxattr(file.get(), name.data(), value.data(),
                                              static_cast<size_t>(length), 0) == 0) ||
                  name.starts_with("security.");
  }
  return all_copied;
}

/// Gives a new file the owner, the mode, the ACL and the extended attributes of the one at `path`.
/// Returns whether it could give them all.
bool copy_attributes(const std::string& path, const struct stat& status, const Descriptor& file) {
  struct stat own {};
  ::fstat(file.get(), &own);
  const bool is_owned_alike = (own.st_uid == status.st_uid && own.st_gid == status.st_gid) ||
                              ::fchown(file.get(), status.st_uid, status.st_gid) == 0;
  // A new file may have inherited its folder's default ACL.
  ::fremovexattr(file.get(), "system.posix_acl_access");
  ::fchmod(file.get(), status.st_mode & ALLPERMS);
  return copy_extended_attributes(path, file) && is_owned_alike;
}

}  // namespace

Failure already_exists(const std::string& path) {
  return Failure{tr("{file} already exists; delete it, or choose another name", {{"file", path}})};
}

Replacement::Replacement(const std::string& path)
    : path_(path), output_(open_destination(), path == "-" ? tr("standard output") : path) {}

Replacement::~Replacement() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

int Replacement::open_destination() {
  if (const auto descriptor = descriptor_for_path(path_)) return *descriptor;
  refuse_packed_output(path_);
  old_ = FileVersion::of(path_);
  if (old_.exists()) {
    file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_) throw write_failure(path_);
    if (!S_ISREG(old_.status().st_mode)) return file_.get();
    if (!lock_for_writing(file_))
      throw Failure(tr("a match is writing {file}, so it is left alone", {{"file", path_}}));
    file_.close();
  }
  target_ = follow_links(path_);
  open_beside_target();
  if (old_.exists())
    can_rename_over_ =
        copy_attributes(target_, old_.status(), file_) && old_.status().st_nlink == 1;
  // If the reader of standard error goes away, SIGPIPE must not kill us before the commit.
  std::signal(SIGPIPE, SIG_IGN);
  return file_.get();
}

void Replacement::open_beside_target() {
  // An O_TMPFILE file has no name, so a kill leaves nothing behind. Not every file system has them.
  file_ =
      Descriptor(::open(folder_of(target_).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, new_file_mode));
  if (file_ && ::access(proc_path_of(file_).c_str(), F_OK) == 0) return;
  const std::string name = unused_name_beside(target_);
  file_ = Descriptor(::open(name.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, new_file_mode));
  if (!file_) throw creation_failure(path_);
  temporary_ = name;
}

void Replacement::give_temporary_name() {
  if (!temporary_.empty()) return;
  const std::string name = unused_name_beside(target_);
  if (::linkat(AT_FDCWD, proc_path_of(file_).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) !=
      0) {
    throw write_failure(path_);
  }
  temporary_ = name;
}

std::string Replacement::staged_path() {
  output_.flush();
  return temporary_.empty() ? proc_path_of(file_) : temporary_;
}

bool Replacement::try_commit() {
  output_.flush();
  if (!is_staged()) return true;
  if (::fsync(file_.get()) != 0) throw write_failure(path_);
  const SignalBlocker blocked;
  if (!old_.exists()) return try_create_target();
  const Descriptor old_file(::open(target_.c_str(), O_WRONLY | O_CLOEXEC));
  if (!old_file || !lock_for_writing(old_file) || !old_.is_current(target_)) return false;
  if (!can_rename_over_) {
    overwrite_in_place(old_file);
    return true;
  }
  give_temporary_name();
  if (::rename(temporary_.c_str(), target_.c_str()) != 0)
    throw system_failure(tr("cannot replace {file}", {{"file", path_}}));
  temporary_.clear();
  sync_folder_of(target_);
  return true;
}

bool Replacement::try_create_target() {
  give_temporary_name();
  if (::renameat2(AT_FDCWD, temporary_.c_str(), AT_FDCWD, target_.c_str(), RENAME_NOREPLACE) != 0) {
    if (errno == EEXIST || !old_.is_current(target_)) return false;
    if (::rename(temporary_.c_str(), target_.c_str()) != 0) throw write_failure(path_);
  }
  temporary_.clear();
  sync_folder_of(target_);
  return true;
}

/// A rename would lose the hard links of the old file, or an owner that we cannot give a new one,
/// so such a file is overwritten. A whole copy of the new contents is kept beside it meanwhile.
void Replacement::overwrite_in_place(const Descriptor& old_file) {
  const KeptFile spare = keep_beside(target_, file_);
  // Reserving the space first detects a full disk before anything has changed.
  const off_t size = ::lseek(file_.get(), 0, SEEK_END);
  const bool has_room = size <= 0 ||
                        ::fallocate(old_file.get(), FALLOC_FL_KEEP_SIZE, 0, size) == 0 ||
                        errno == EOPNOTSUPP;
  if (const int error = has_room ? copy_contents(file_, old_file) : errno; error != 0)
    throw system_failure(tr("cannot write {file}, so the new text is in {copy}",
                            {{"file", path_}, {"copy", spare.path}}),
                         error);
  ::unlink(spare.path.c_str());
}

void Replacement::commit() {
  if (try_commit()) return;
  throw Failure(
      tr("{file} changed while this command ran, so it is left as it is; what would have replaced "
         "it is in {copy}",
         {{"file", path_}, {"copy", keep_aside()}}));
}

std::string Replacement::keep_aside() {
  output_.flush();
  return keep_beside(target_, file_).path;
}

std::optional<std::string> Replacement::back_up() {
  using Bytes = std::istreambuf_iterator<char>;
  const Descriptor old_file(::open(target_.c_str(), O_RDONLY | O_CLOEXEC));
  if (!old_file) throw system_failure(tr("cannot replace {file}", {{"file", path_}}));
  std::ifstream old_text(target_);
  std::ifstream new_text(staged_path());
  if (std::mismatch(Bytes(old_text), Bytes(), Bytes(new_text), Bytes()).first == Bytes())
    return std::nullopt;
  return keep_beside(target_, old_file, "old").path;
}

}  // namespace kavade

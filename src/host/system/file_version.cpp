#include "system/file_version.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cassert>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <thread>

#include "system/output.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

namespace fs = std::filesystem;

std::chrono::nanoseconds since_epoch(timespec time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// Returns N if the path is /proc/self/fd/N, under any name for that folder.
std::optional<int> own_descriptor_at(const fs::path& path) {
  std::error_code absent;
  const auto number = parse_unsigned(path.filename().string());
  if (!number || *number > INT32_MAX || !fs::equivalent(folder_of(path), "/proc/self/fd", absent))
    return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace

FileVersion FileVersion::of(const std::string& path) {
  constexpr std::chrono::milliseconds coarsest_tick{11};
  FileVersion version;
  if (::stat(path.c_str(), &version.status_) != 0) return {};
  timespec now{};
  ::clock_gettime(CLOCK_REALTIME_COARSE, &now);
  const auto age = since_epoch(now) - since_epoch(version.status_.st_ctim);
  if (age <= age.zero() && S_ISREG(version.status_.st_mode))
    std::this_thread::sleep_for(coarsest_tick);
  return version;
}

bool FileVersion::is_current(const std::string& path) const {
  struct stat now {};
  if (::stat(path.c_str(), &now) != 0) return !exists();
  return now.st_dev == status_.st_dev && now.st_ino == status_.st_ino &&
         now.st_size == status_.st_size &&
         since_epoch(now.st_mtim) == since_epoch(status_.st_mtim) &&
         since_epoch(now.st_ctim) == since_epoch(status_.st_ctim);
}

bool is_named(const Descriptor& file, const std::string& path) {
  struct stat open {};
  struct stat named {};
  return ::fstat(file.get(), &open) == 0 && ::stat(path.c_str(), &named) == 0 &&
         open.st_dev == named.st_dev && open.st_ino == named.st_ino;
}

bool lock_for_writing(const Descriptor& file) {
  assert(file);
  constexpr int attempts = 50;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    // Some file systems have no locks at all.
    if (::flock(file.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

std::optional<int> descriptor_for_path(const std::string& path) {
  return path == "-" ? STDOUT_FILENO : own_descriptor_at(follow_links(path));
}

std::string follow_links(const std::string& path) {
  constexpr int max_links = 40;
  fs::path reached = path;
  for (int link = 0; link < max_links; ++link) {
    std::error_code error;
    const auto next = fs::read_symlink(reached, error);
    if (error || own_descriptor_at(reached)) return reached;
    reached = reached.parent_path() / next;
  }
  throw write_failure(path, ELOOP);
}

std::string folder_of(const std::string& path) {
  const std::string folder = fs::path(path).parent_path();
  return folder.empty() ? "." : folder;
}

Failure creation_failure(const std::string& path, int error) {
  const std::string folder = folder_of(follow_links(path));
  if (error != ENOENT || FileVersion::of(folder).exists()) return write_failure(path, error);
  return Failure{
      tr("cannot write {file}: there is no folder {folder}", {{"file", path}, {"folder", folder}})};
}

void sync_folder_of(const std::string& path) {
  const Descriptor folder(::open(folder_of(path).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (folder && ::fsync(folder.get()) != 0 && errno != EINVAL) throw write_failure(path);
}

int copy_contents(const Descriptor& from, const Descriptor& to) {
  assert(from && to);
  std::string bytes(size_t{256} << 10U, '\0');
  for (off_t offset = 0;;) {
    const ssize_t count = ::pread(from.get(), bytes.data(), bytes.size(), offset);
    if (count < 0) return errno;
    if (count == 0) return ::ftruncate(to.get(), offset) == 0 && ::fsync(to.get()) == 0 ? 0 : errno;
    if (!try_write_all(to.get(), {bytes.data(), static_cast<size_t>(count)})) return errno;
    offset += count;
  }
}

KeptFile keep_beside(const std::string& path, const Descriptor& work, const std::string& label) {
  struct stat status {};
  ::fstat(work.get(), &status);
  KeptFile kept;
  const std::string numbered = path + "." + label + "-";
  for (int number = 1; !kept.file; ++number) {
    kept.path = numbered + std::to_string(number);
    kept.file =
        Descriptor(::open(kept.path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC,
                          status.st_mode & ACCESSPERMS));
    if (!kept.file && errno != EEXIST) throw write_failure(kept.path);
  }
  if (const int error = copy_contents(work, kept.file); error != 0) {
    ::unlink(kept.path.c_str());
    throw write_failure(kept.path, error);
  }
  sync_folder_of(kept.path);
  return kept;
}

}  // namespace kavade

#include "system/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <random>

#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "text/translation.hpp"

namespace kavade {

FileSource::FileSource(std::string path)
    : path_(std::move(path)),
      file_(path_ == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                         : ::open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!file_) throw read_failure(path_);
  struct stat input {};
  struct stat output {};
  if (::fstat(file_.get(), &input) == 0 && ::fstat(STDOUT_FILENO, &output) == 0 &&
      S_ISREG(input.st_mode) && input.st_dev == output.st_dev && input.st_ino == output.st_ino) {
    throw Failure(tr("{file} is also where the output goes; to rewrite it, name it with -o",
                     {{"file", path_}}));
  }
}

size_t FileSource::read(std::string& out, size_t count) {
  if (ended_) return 0;
  const size_t start = out.size();
  out.resize(start + count);
  size_t filled = 0;
  while (filled < count && !ended_) {
    const ssize_t got = ::read(file_.get(), out.data() + start + filled, count - filled);
    if (got >= 0) {
      filled += static_cast<size_t>(got);
      ended_ = got == 0;
    } else if (errno == EAGAIN) {
      pollfd wanted{file_.get(), POLLIN, 0};
      ::poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      throw read_failure(path_);
    } else if (stop_requested() && ::isatty(file_.get()) == 1) {
      // Ctrl-C ends a pipe by stopping its writer, but a terminal would be waited on for ever.
      throw Interrupted();
    }
  }
  out.resize(start + filled);
  return filled;
}

std::string contents_of_file(const std::string& path) {
  constexpr size_t chunk = size_t{64} << 10U;
  FileSource file(path);
  std::string bytes;
  while (file.read(bytes, chunk) == chunk) {
  }
  return bytes;
}

uint64_t fresh_seed() {
  std::random_device random;
  return uint64_t{random()} << 32U | random();
}

bool is_regular_file(const std::string& path) {
  struct stat status {};
  if (path != "-" && ::stat(path.c_str(), &status) != 0) throw read_failure(path);
  return S_ISREG(status.st_mode);
}

bool is_same_file(const std::string& a, const std::string& b) {
  struct stat first {};
  struct stat second {};
  const int found = a == "-" ? ::fstat(STDIN_FILENO, &first) : ::stat(a.c_str(), &first);
  return found == 0 && ::stat(b.c_str(), &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

}  // namespace kavade

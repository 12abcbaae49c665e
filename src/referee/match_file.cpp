#include "referee/match_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "notation/record_stream.hpp"
#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

class FirstBytes final : public ByteSource {
 public:
  FirstBytes(ByteSource& source, size_t count) : source_(source), left_(count) {}

  size_t read(std::string& out, size_t count) override {
    const size_t got = source_.read(out, std::min(count, left_));
    left_ -= got;
    return got;
  }

 private:
  ByteSource& source_;
  size_t left_;
};

/// Where the last whole game ends: after a result on a line of its own, and a blank line.
size_t end_of_whole_games(std::string_view text) {
  for (size_t end = text.rfind("\n\n"); end != std::string_view::npos && end > 0;
       end = text.rfind("\n\n", end - 1)) {
    const size_t line = text.rfind('\n', end - 1) + 1;
    if (Result::parse(text.substr(line, end - line))) return end + 2;
  }
  return 0;
}

}  // namespace

MatchFile::MatchFile(const MatchSettings& settings) : settings_(settings), path_(settings.output) {
  if (path_ == "-") {
    file_ = Descriptor(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
    path_ = "standard output";
    is_regular_ = false;
  }
  struct stat status {};
  if (path_.empty() || file_ || ::stat(path_.c_str(), &status) != 0) return;
  is_regular_ = S_ISREG(status.st_mode);
  if (is_regular_ && !settings.resume) {
    throw Failure(path_ + " exists already; go on with it by --resume, or choose another name");
  }
  open(is_regular_ ? O_RDWR : O_WRONLY);
}

MatchFile::~MatchFile() {
  if (is_new_ && whole_size_ == 0) ::unlink(path_.c_str());
}

void MatchFile::open(int flags) {
  file_ = Descriptor(::open(path_.c_str(), flags | O_APPEND | O_CLOEXEC, 0666));
  if (!file_) throw system_failure("cannot write " + path_);
  if (is_regular_ && ::flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Failure("another match is writing " + path_);
  }
}

void MatchFile::read_finished(const std::string& key,
                              const std::function<void(const Record&)>& visit) {
  if (!file_ || !is_regular_) return;
  const off_t size = ::lseek(file_.get(), 0, SEEK_END);
  std::string tail(std::min(static_cast<size_t>(size), largest_game), '\0');
  const off_t tail_start = size - std::ssize(tail);
  if (::pread(file_.get(), tail.data(), tail.size(), tail_start) != std::ssize(tail)) {
    throw system_failure("cannot read " + path_);
  }
  const size_t whole = end_of_whole_games(tail);
  whole_size_ = tail_start + static_cast<off_t>(whole);
  if (whole_size_ > 0) {
    FileSource file(path_);
    FirstBytes games(file, static_cast<size_t>(whole_size_));
    GameReader reader({}, Detail::record);
    read_source(path_, games, reader, [&](const Entry& entry) {
      if (!entry.is_valid_game() || !entry.reading.record.result) {
        throw Failure(fmt::format("cannot resume {}: its game {} is damaged; see kavade validate",
                                  path_, entry.origin.number));
      }
      visit(entry.reading.record);
    });
  }
  check_cut_off_game(std::string_view(tail).substr(whole), key);
}

void MatchFile::check_cut_off_game(std::string_view text, const std::string& key) const {
  // A power cut can leave zeros where the last write should have gone.
  text = trim(text.substr(0, text.find_last_not_of('\0') + 1));
  const State& start = *settings_.start;
  const std::string head = fmt::format("[Game \"{}\"]\n[Rules \"{}\"]\n[Event \"{}\"]\n",
                                       start.game().name, rules_text(start), match_event);
  const bool has_all_tags = text.find("\n\n") != std::string_view::npos;
  if (head.starts_with(text) ||
      (text.starts_with(head) && text.find("[Game ", 1) == std::string_view::npos &&
       (!has_all_tags || text.find(key) != std::string_view::npos))) {
    return;
  }
  throw Failure("cannot resume " + path_ +
                ": it ends with something that this match did not write");
}

void MatchFile::begin() {
  if (path_.empty() || !is_regular_) return;
  if (!file_) {
    open(O_WRONLY | O_CREAT | O_EXCL);
    is_new_ = true;
  }
  if (::ftruncate(file_.get(), whole_size_) != 0) throw system_failure("cannot write " + path_);
}

void MatchFile::append(std::string_view game) {
  if (!file_) return;
  try {
    write_all(file_.get(), game, path_);
  } catch (const Failure&) {
    if (is_regular_ && ::ftruncate(file_.get(), whole_size_) != 0) {
      remark(path_ + " ends in part of a game, which --resume will drop");
    }
    throw;
  }
  whole_size_ += std::ssize(game);
  if (Clock::now() >= next_sync_) finish();
}

void MatchFile::finish() {
  if (file_ && is_regular_ && ::fdatasync(file_.get()) != 0) {
    throw system_failure("cannot write " + path_);
  }
  next_sync_ = Clock::now() + std::chrono::seconds(10);
}

}  // namespace kavade

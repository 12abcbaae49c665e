#include "referee/match_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

#include "files/match_plan.hpp"
#include "findings/finding.hpp"
#include "notation/game_reader.hpp"
#include "referee/match_tags.hpp"
#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "system/file_version.hpp"
#include "system/input.hpp"
#include "system/output.hpp"
#include "system/replacement.hpp"
#include "system/unpacked_file.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Whether the movetext has no comment, glyph or variation that a person could have added.
bool has_only_our_comments(std::string_view movetext) {
  const auto pieces = split(movetext, '{');
  for (size_t index = 0; index < pieces.size(); ++index) {
    const size_t end = index == 0 ? 0 : std::min(pieces[index].find('}'), pieces[index].size());
    const std::string_view comment = pieces[index].substr(0, end);
    const bool is_cut = index + 1 == pieces.size() && end == pieces[index].size();
    const bool is_ours =
        index == 0 || is_cut || (comment.starts_with("[%") && comment.ends_with(']')) ||
        comment == end_of_opening || comment.find(" forfeits: it ") != std::string_view::npos;
    if (!is_ours || pieces[index].find_first_of(";(!?$", end) != std::string_view::npos)
      return false;
  }
  return true;
}

/// Whether the movetext has the whole value of the Result tag, which is written last.
bool has_its_result(std::string_view tags, std::string_view movetext) {
  constexpr std::string_view opening = "[Result \"";
  const size_t tag = tags.find(opening);
  if (tag == std::string_view::npos) return false;
  tags.remove_prefix(tag + opening.size());
  const std::string result(tags.substr(0, tags.find('"')));
  return movetext.find("\n" + result) != std::string_view::npos ||
         movetext.find(" " + result) != std::string_view::npos;
}

/// How many of the file's last bytes are a game that a kill or a power cut left half written. They
/// will be deleted, so they must never include anything that a person added.
size_t size_of_cut_off_game(std::string_view tail, const MatchSettings& settings) {
  // A power cut can leave zeros where the last write should have gone.
  const std::string_view text = tail.substr(0, tail.find_last_not_of('\0') + 1);
  // In UTF-16, a last zero or two are part of the text.
  const size_t zeros = tail.size() - text.size() > 3 || text.find('\0') == std::string_view::npos
                           ? tail.size() - text.size()
                           : 0;
  const std::string head =
      fmt::format("[Game \"{}\"]\n[Rules \"{}\"]\n[Event \"{}\"]\n", settings.start->game().name,
                  rules_text(*settings.start), match_event);
  const size_t start = text.rfind("\n[Game ") + 1;
  std::string game(text.substr(start));
  std::erase(game, '\r');
  const size_t gap = std::min(game.find("\n\n"), game.size());
  const std::string_view tags = std::string_view(game).substr(0, gap);
  const std::string_view movetext = std::string_view(game).substr(gap);
  const bool is_ours =
      head.starts_with(trim(game)) ||
      (game.starts_with(head) &&
       (gap == game.size() || tags.find("\n[MatchKey \"") != std::string_view::npos));
  if (is_ours && !has_its_result(tags, movetext) && has_only_our_comments(movetext))
    return tail.size() - start;
  const std::string_view last_line = trim(text).substr(trim(text).rfind('\n') + 1);
  return !last_line.empty() && head.starts_with(last_line)
             ? static_cast<size_t>(end_of(tail) - last_line.data())
             : zeros;
}

/// Reads only the first `count` bytes of another source.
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

}  // namespace

MatchFile::MatchFile(const MatchSettings& settings) : settings_(settings), path_(settings.output) {
  if (path_.empty()) return;
  if (const auto descriptor = descriptor_for_path(path_)) {
    file_ = Descriptor(::fcntl(*descriptor, F_DUPFD_CLOEXEC, 0));
    if (path_ == "-") path_ = "standard output";
    if (!file_) throw write_failure(path_);
    is_regular_ = false;
  }
  if (file_) return;
  refuse_packed_output(path_);
  struct stat status {};
  if (::stat(path_.c_str(), &status) != 0) {
    if (settings.resume) remark("there is no " + path_ + " to resume, so a new match begins");
    return;
  }
  is_regular_ = S_ISREG(status.st_mode);
  if (is_regular_ && !settings.resume) {
    throw Failure(path_ + " exists already; go on with it by --resume, or choose another name");
  }
  open(is_regular_ ? O_RDWR : O_WRONLY);
}

MatchFile::~MatchFile() {
  if (is_new_ && size() == 0 && is_named(file_, path_)) ::unlink(path_.c_str());
}

void MatchFile::open(int flags) {
  file_ = Descriptor(::open(path_.c_str(), flags | O_APPEND | O_CLOEXEC, 0666));
  if (!file_) throw creation_failure(path_);
  if (is_regular_ && !lock_for_writing(file_)) {
    throw Failure("another match is writing " + path_);
  }
}

off_t MatchFile::size() const { return ::lseek(file_.get(), 0, SEEK_END); }

void MatchFile::read_finished(const std::function<void(const Reading&)>& visit) {
  if (!file_ || !is_regular_) return;
  read_version_ = FileVersion::of(path_);
  const off_t whole_file = size();
  std::string tail(std::min(static_cast<size_t>(whole_file), largest_game), '\0');
  if (::pread(file_.get(), tail.data(), tail.size(), whole_file - std::ssize(tail)) !=
      std::ssize(tail)) {
    throw read_failure(path_);
  }
  const size_t cut_off = size_of_cut_off_game(tail, settings_);
  whole_size_ = whole_file - static_cast<off_t>(cut_off);
  tail.resize(tail.size() - cut_off);
  if (trim(tail).empty() && whole_size_ == std::ssize(tail)) return;
  if (!tail.ends_with("\n\n") && !tail.ends_with("\n\r\n"))
    missing_line_ends_ = tail.ends_with('\n') ? "\n" : "\n\n";
  FileSource file(path_);
  FirstBytes games(file, static_cast<size_t>(whole_size_));
  GameReader reader({}, Detail::record);
  read_source(path_, games, reader, [&](const ParsedGame& parsed) {
    if (parsed.text.code == Code::stray_text) return;
    const bool is_whole = parsed.is_valid_game() && parsed.reading.record.result &&
                          parsed.format == Format::kgn &&
                          !parsed.reading.main_line.closing_result.empty();
    if (!is_whole) {
      throw Failure(
          fmt::format("cannot resume {}: its game {} is damaged, or is not one that this match "
                      "wrote; see kavade validate",
                      path_, parsed.origin.number));
    }
    visit(parsed.reading);
  });
}

void MatchFile::begin() {
  if (path_.empty() || !is_regular_) return;
  if (!file_) {
    open(O_RDWR | O_CREAT | O_EXCL);
    is_new_ = true;
    return sync_folder_of(path_);
  }
  if (!read_version_.is_current(path_))
    throw Failure("cannot resume " + path_ + ": it changed while it was being read");
  if (size() != whole_size_ && ::ftruncate(file_.get(), whole_size_) != 0)
    throw write_failure(path_);
  write_all(file_.get(), missing_line_ends_, path_);
}

/// An editor saves by replacing the file with a copy that may lack the latest games. If the path no
/// longer leads to our file, the whole match is copied to a new file beside it, and goes on there.
void MatchFile::follow_if_replaced() {
  if (is_named(file_, path_)) return;
  KeptFile kept = keep_beside(path_, file_);
  remark(path_ + " was moved, removed or replaced, so the whole match is in " + kept.path +
         " from now on");
  path_ = kept.path;
  file_ = std::move(kept.file);
  lock_for_writing(file_);
  has_plan_ = false;
}

/// A match goes on without its plan, since the games matter more.
void MatchFile::write_plan() {
  has_plan_ = true;
  try {
    MatchPlan{settings_.games}.write_beside(path_);
  } catch (const Failure& failure) {
    remark(fmt::format("warning: {}", failure.what()));
  }
}

std::optional<uint64_t> MatchFile::planned_games() const {
  return file_ && is_regular_ ? MatchPlan::of(path_).value_or(MatchPlan()).games : std::nullopt;
}

/// The old games are safe in their new file before they leave this one.
void MatchFile::rewrite_with(std::string_view game) {
  std::string aside_path;
  for (int number = 1; aside_path.empty() || std::filesystem::exists(aside_path); ++number)
    aside_path =
        std::filesystem::path(path_).replace_extension(fmt::format("replaced-{}.kgn", number));
  file_.close();  // A Replacement takes the lock itself.
  Replacement rest(path_);
  Replacement aside(aside_path);
  uint64_t moved = 0;
  FileSource file(path_);
  GameReader reader({}, Detail::record);
  read_source(path_, file, reader, [&](const ParsedGame& parsed) {
    const bool moves = parsed.is_valid_game() && is_replaced_(parsed.reading.record);
    moved += moves ? 1 : 0;
    (moves ? aside : rest).output().write(fmt::format("{}\n\n", trim(parsed.text.body)));
  });
  rest.output().write(game);
  aside.commit();
  rest.commit();
  open(O_RDWR);
  is_replaced_ = nullptr;
  remark(fmt::format("the {} being played again {} kept in {}", counted(moved, "game"),
                     moved == 1 ? "is" : "are", aside_path));
}

void MatchFile::append(std::string_view game) {
  if (!file_) return;
  if (is_regular_) follow_if_replaced();
  if (is_regular_ && !has_plan_) write_plan();
  if (is_replaced_) return rewrite_with(game);
  const off_t before = is_regular_ ? size() : 0;
  try {
    write_all(file_.get(), game, path_);
  } catch (const Failure&) {
    if (is_regular_ && ::ftruncate(file_.get(), before) != 0) {
      remark(path_ + " ends in part of a game, which --resume will drop");
    }
    throw;
  }
  if (Clock::now() >= next_sync_) sync();
}

void MatchFile::finish() {
  sync();
  if (file_ && is_regular_) MatchPlan::remove_beside(path_);
}

void MatchFile::sync() {
  if (file_ && is_regular_ && ::fdatasync(file_.get()) != 0) {
    throw write_failure(path_);
  }
  next_sync_ = Clock::now() + std::chrono::seconds(10);
}

}  // namespace kavade

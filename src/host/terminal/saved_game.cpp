#include "terminal/saved_game.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "notation/kgn/kgn_writer.hpp"
#include "notation/record_writer.hpp"
#include "system/failure.hpp"
#include "system/input.hpp"
#include "system/machine.hpp"
#include "system/replacement.hpp"

namespace kavade {
namespace {

std::string unused_game_name() {
  std::error_code absent;
  for (int number = 1;; ++number) {
    std::string name = fmt::format("game-{}-{}.kgn", today(), number);
    if (!std::filesystem::exists(name, absent)) return name;
  }
}

}  // namespace

SavedGame::SavedGame(std::string path, Defaults defaults)
    : path_(path.empty() ? unused_game_name() : std::move(path)), defaults_(std::move(defaults)) {}

void SavedGame::take_place_of(const Record& record, uint64_t number) {
  own_ = kgn_text(record);
  number_ = number;
}

void SavedGame::save(const Record& record, bool is_last) {
  std::error_code absent;
  if (!is_last && (descriptor_for_path(path_) || std::filesystem::is_other(path_, absent))) return;
  const std::string text = kgn_text(record);
  try {
    merge_into_file(text);
  } catch (const Failure& failure) {
    if (!has_saved_) throw;
    const std::string other = unused_game_name();
    remark(fmt::format("{}; {}", failure.what(),
                       tr("the game goes to {file} instead", {{"file", other}})));
    *this = SavedGame(other, defaults_);
    merge_into_file(text);
  }
}

/// Uses optimistic concurrency: if the file changes between reading and replacing it, this tries
/// again.
void SavedGame::merge_into_file(const std::string& text) {
  constexpr int max_attempts = 20;
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    Replacement file(path_);
    const std::string bytes = file.replaces_a_file() ? contents_of_file(path_) : "";
    const bool is_as_we_left_it = has_saved_ && bytes == before_ + own_ + after_;
    if (is_as_we_left_it && text == own_) return;
    if (!is_as_we_left_it) split_around_game(bytes);
    file.output().write_untrusted(before_ + text + after_);
    if (!file.try_commit()) continue;
    own_ = text;
    has_saved_ = true;
    return;
  }
  throw Failure(tr("{file} keeps changing", {{"file", path_}}));
}

/// Finds our game in the file, and sets `before_` and `after_`. Of several identical games, it
/// takes the one nearest to where ours was. If there is none, ours goes at the end.
void SavedGame::split_around_game(std::string_view bytes) {
  const auto read = [&](Detail detail, const ParsedGameVisitor& visit) {
    MemorySource source(bytes);
    GameReader reader(defaults_, detail);
    if (!trim(bytes).empty()) read_source(path_, source, reader, visit);
  };
  const auto distance = [&](uint64_t number) {
    return std::max(number, number_) - std::min(number, number_);
  };
  std::optional<uint64_t> found;
  uint64_t games = 0;
  read(own_.empty() ? Detail::findings : Detail::record, [&](const ParsedGame& parsed) {
    games += parsed.is_game() ? 1 : 0;
    const bool is_nearer = !found || distance(games) < distance(*found);
    if (is_nearer && !own_.empty() && parsed.is_valid_game() &&
        kgn_text(parsed.reading.record) == own_)
      found = games;
  });
  if (!found && !own_.empty() && games > 0)
    remark(tr("this game has been changed in {file}, so it is saved again at the end",
              {{"file", path_}}));
  number_ = found.value_or(games + 1);
  before_.clear();
  after_.clear();
  RecordWriter before(Format::kgn, [&](std::string_view text) { before_ += text; });
  RecordWriter after(Format::kgn, [&](std::string_view text) { after_ += text; });
  bool passed = false;
  read(Detail::findings, [&](const ParsedGame& parsed) {
    const bool is_ours = parsed.is_game() && parsed.origin.number == found;
    if (is_ours) before.write_titles(parsed);
    passed |= is_ours;
    if (parsed.format != Format::kgn || parsed.text.is_export() ||
        (!is_ours && !(passed ? after : before).copy(parsed)))
      throw Failure(
          tr("{file} exists and is not KGN, so the game cannot be kept in it", {{"file", path_}}));
    if (parsed.reading.findings.has(Code::undecodable))
      throw Failure(
          tr("{file} is in an encoding that cannot be read, so the game cannot be kept in it",
             {{"file", path_}}));
  });
  before.finish();
  after.finish();
}

}  // namespace kavade

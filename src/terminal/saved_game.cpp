#include "terminal/saved_game.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "notation/kgn_writer.hpp"
#include "notation/record_writer.hpp"
#include "record/date.hpp"
#include "system/failure.hpp"
#include "system/replacement.hpp"

namespace kavade {

SavedGame::SavedGame(std::string path, std::optional<uint64_t> replacing) : path_(std::move(path)) {
  std::error_code absent;
  for (int number = 1; path_.empty(); ++number) {
    const std::string name = fmt::format("game-{}-{}.kgn", today(), number);
    if (!std::filesystem::exists(name, absent)) path_ = name;
  }
  if (path_ == "-" || !std::filesystem::is_regular_file(path_, absent) ||
      std::filesystem::is_empty(path_, absent)) {
    return;
  }
  RecordWriter before(Format::kgn, [&](std::string_view text) { before_ += text; });
  RecordWriter after(Format::kgn, [&](std::string_view text) { after_ += text; });
  FileSource file(path_);
  GameReader reader({}, Detail::findings);
  bool passed = false;
  read_source(path_, file, reader, [&](const Entry& entry) {
    if (entry.text.is_export())
      throw Failure(path_ + " is a table or a chat export, so the game cannot be kept in it");
    if (entry.is_game() && entry.origin.number == replacing && entry.format == Format::kgn) {
      passed = true;
      before.finish();
      if (!entry.text.title.empty()) before_.append(entry.text.title).append("\n\n");
    } else if (!(passed ? after : before).copy(entry) || entry.format != Format::kgn) {
      throw Failure(path_ + " exists and is not KGN, so the game cannot be kept in it");
    }
  });
  (passed ? after : before).finish();
}

void SavedGame::save(const Record& record, bool is_last) const {
  std::error_code absent;
  const bool is_stream =
      path_ == "-" || path_ == "/dev/stdout" || std::filesystem::is_other(path_, absent);
  if (is_stream && !is_last) return;
  Replacement file(path_);
  file.output().write_untrusted(before_ + kgn_text(record) + after_);
  file.commit();
}

}  // namespace kavade

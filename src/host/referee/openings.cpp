#include "referee/openings.hpp"

#include <fmt/format.h>

#include "files/folders.hpp"
#include "notation/game_reader.hpp"
#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "system/input.hpp"
#include "system/unpacked_file.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

Opening opening_from(const ParsedGame& parsed, const State& start) {
  const auto refuse = [&](const std::string& why) {
    return Failure(
        fmt::format("{}: opening {}: {}", parsed.origin.file, parsed.origin.number, why));
  };
  if (!parsed.reading.is_valid()) throw refuse(parsed.reading.findings.first_error().message);
  const Record& record = parsed.reading.record;
  if (&record.start->game() != &start.game() || record.start->options() != start.options()) {
    throw refuse(fmt::format("it is {} ({}), and the match is {} ({})", record.start->game().name,
                             rules_text(*record.start), start.game().name, rules_text(start)));
  }
  if (parsed.reading.main_line.over || parsed.reading.main_line.repeated) {
    throw refuse("the game is already over");
  }
  // The opening's throws would not agree with the game's Seed tag, so only its position is kept.
  if (start.game().has_throws) return {record.final_state()};
  return {record.start, actions_of(record.main)};
}

std::string_view without_comment(std::string_view line) {
  return trim(line.substr(0, line.find_first_of(";#")));
}

/// Blanks the lines that start with # or ;. A # later in a line is kept, since a move may end in
/// one.
std::string without_comment_lines(std::string_view text) {
  std::string kept;
  for (const std::string_view line : split(text, '\n'))
    kept.append(trim(line).starts_with('#') || trim(line).starts_with(';') ? "" : line) += '\n';
  return kept;
}

std::vector<Opening> openings_from_positions(const std::string& path, std::string_view text,
                                             const State& start) {
  std::vector<Opening> openings;
  size_t number = 0;
  for (const std::string_view typed : split(text, '\n')) {
    ++number;
    const std::string_view line = without_comment(typed);
    if (line.empty()) continue;
    auto state = start.with_position(line);
    if (!state || (*state)->is_over())
      throw Failure(fmt::format("{}:{}: {}", path, number,
                                state ? "the game is already over" : state.refusal().message));
    openings.push_back({std::move(*state)});
  }
  return openings;
}

}  // namespace

std::vector<Opening> read_openings(const std::string& path, const State& start) {
  std::vector<Opening> openings;
  GameReader reader({&start.game(), rules_text(start), start.is_start() ? "" : start.text()},
                    Detail::record);
  for (const std::string& name : files_named_by(path)) {
    UnpackedFile file(name);
    Decoder decoder(file);
    if (!decoder.is_text()) throw Failure(decoder.why_not_text(name));
    std::string text;
    while (decoder.read(text, SourceOptions::default_chunk)) {
    }
    text = without_comment_lines(text);
    if (const size_t lost = text.find(lost_character);
        lost != std::string::npos && !decoder.fault().empty())
      throw Failure(fmt::format("{}: these bytes are not valid text; save the file as UTF-8",
                                place_text(name, "", Location().after(text.substr(0, lost)))));
    if (looks_like_position(start.game(),
                            without_comment(trim(text).substr(0, trim(text).find('\n'))))) {
      std::ranges::move(openings_from_positions(name, text, start), std::back_inserter(openings));
      continue;
    }
    MemorySource bytes(text);
    read_source(name, bytes, reader, [&](const ParsedGame& parsed) {
      if (parsed.is_game() || !parsed.reading.is_valid())
        openings.push_back(opening_from(parsed, start));
    });
  }
  return openings;
}

std::vector<Action> random_opening(const State& start, uint64_t plies, uint64_t seed) {
  constexpr int max_attempts = 200;
  Random random(~seed);
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    GameInProgress game(start);
    SeededThrows throws(seed);
    std::vector<Action> actions;
    const auto is_alive = [&] { return !game.state().is_over() && !game.history().allows_draw(); };
    for (uint64_t made = 0; made < plies && is_alive();) {
      const ActionList legal = game.state().actions();
      actions.push_back(legal[0].is_throw() ? Action::throwing(throws.next(game.state().seat(),
                                                                           game.state().shells()))
                                            : legal[random.below(legal.size())]);
      if (!actions.back().is_throw()) ++made;
      game.advance(actions.back());
    }
    if (is_alive()) return actions;
  }
  throw Failure(fmt::format("{} random plies keep ending the game; ask for fewer", plies));
}

}  // namespace kavade

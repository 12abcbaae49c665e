#include "render/public_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "record/claims.hpp"
#include "render/standings_view.hpp"

namespace kavade {
namespace {

using GameNote = Tournament::GameNote;

std::vector<GameNote> by_round_and_table(std::vector<GameNote> notes) {
  std::ranges::stable_sort(notes, {}, [](const GameNote& note) {
    return std::pair(number_in_tag(note.slot.round), number_in_tag(note.slot.table));
  });
  return notes;
}

/// As in "Round 1, table 2". It starts with the game's name if the event has several.
std::string public_place(const Tournament& tournament, const GameNote& note, bool with_table) {
  std::vector<std::string> parts;
  if (note.game != nullptr && tournament.divisions().size() > 1)
    parts.emplace_back(note.game->name);
  const auto add = [&](std::string_view first, std::string_view later, const std::string& tag) {
    if (const uint64_t number = number_in_tag(tag); number > 0)
      parts.push_back(fmt::format("{} {}", parts.empty() ? first : later, number));
  };
  add("Round", "round", note.slot.round);
  if (with_table) add("Table", "table", note.slot.table);
  return parts.empty() ? "One game" : join(parts, ", ");
}

/// The players' names, each with its score if there is a result.
std::vector<std::string> public_names(const Tournament& tournament, const GameNote& note,
                                      const std::optional<Result>& result) {
  std::vector<std::string> names;
  for (int seat = 0; seat < std::ssize(note.names); ++seat) {
    if (names_nobody(note.names[seat])) continue;
    names.push_back(tournament.player_index().spelling_of(note.names[seat]) +
                    (result ? fmt::format(" ({})", points_text(result->points(seat))) : ""));
  }
  return names;
}

}  // namespace

std::vector<std::string> public_rulings(const Tournament& tournament, bool with_reasons) {
  std::vector<std::string> sentences;
  for (const GameNote& note : by_round_and_table(tournament.rulings())) {
    const auto scores = [&](const std::optional<Result>& result) {
      return join(public_names(tournament, note, result), " v ");
    };
    std::string how = note.appeal.empty() ? "by the director's ruling." : "as decided on appeal.";
    if (note.appealed == note.result) {
      how = "by the director's ruling, which stood on appeal.";
    } else if (note.appealed) {
      how += fmt::format(" The director had ruled {}.", scores(note.appealed));
    }
    sentences.push_back(fmt::format("{}: {}, {}{}", public_place(tournament, note, true),
                                    scores(note.result), how,
                                    with_reasons ? " As written: " + note.reason : ""));
  }
  return sentences;
}

std::vector<std::string> public_open_tables(const Tournament& tournament) {
  std::vector<std::string> sentences;
  for (const GameNote& note : by_round_and_table(tournament.unresolved_games())) {
    if (tournament.awaits_its_round(note)) {
      std::string sentence =
          public_place(tournament, note, false) + " is paired, and its results are still to come.";
      if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(std::move(sentence));
      continue;
    }
    const std::string players = join(public_names(tournament, note, std::nullopt), " v ");
    sentences.push_back(fmt::format("{}{}{}: {}.", public_place(tournament, note, true),
                                    players.empty() ? "" : ", ", players,
                                    note.is_blank        ? "the result is still to come"
                                    : note.is_struck_out ? "the director has set this game aside"
                                                         : "the score sheet is being checked"));
  }
  return sentences;
}

}  // namespace kavade

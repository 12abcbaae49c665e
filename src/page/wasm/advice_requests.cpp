// These may take seconds, so the page asks them in a worker.

#include "analysis/analysis.hpp"
#include "analysis/explorer.hpp"
#include "analysis/puzzles.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "requests.hpp"
#include "search/estimate.hpp"
#include "study/captions.hpp"
#include "study/editing.hpp"

extern "C" [[clang::import_name("progress")]] void browser_progress(size_t done, size_t all);

namespace kavade {
namespace {

/// Enough for a remark that someone is waiting for, on a phone.
std::unique_ptr<Engine> quick_tutor(const State& start) {
  return built_in_engine(Level::search, {.nodes = start.game().has_throws ? 2'000 : 40'000});
}

/// The page cannot make a table, so it does not tell how to.
std::string caveat_for(const State& start) {
  return why_estimates_are_rough(start).empty() ? "" : " Under these options, estimates are rough.";
}

/// TEXT STEP STRENGTH SEED: the engine's move, at a strength from 0 to 3.
MaybeRefusal answer_choose(Words words, JsonWriter& json) {
  auto place = place_in(words);
  if (!place) return place.refusal();
  const State& start = *place->game.record.start;
  const GameInProgress game(start, path_to(place->tree, place->step));
  if (game.state().is_over() || game.state().turn().owed > 0)
    return cannot("there is no move to choose");
  const std::array<std::pair<Level, GoLimits>, 4> strengths{{{Level::random, {}},
                                                             {Level::greedy, {}},
                                                             {Level::search, {.depth = 1}},
                                                             {Level::search, {.movetime = 400}}}};
  const auto& [level, limits] = strengths[number_in(words[2]) % strengths.size()];
  const auto engine = built_in_engine(level, limits, number_in(words[3]));
  engine->begin_game(start);
  json.value(game.state().action_text(engine->search(game).line.front()));
  return std::nullopt;
}

/// TEXT STEP
MaybeRefusal answer_hint(Words words, JsonWriter& json) {
  auto place = place_in(words);
  if (!place) return place.refusal();
  const State& start = *place->game.record.start;
  json.value(hint_text(*quick_tutor(start), start, path_to(place->tree, place->step)) +
             caveat_for(start));
  return std::nullopt;
}

/// TEXT STEP SEATS: of the last move by one of those seats.
MaybeRefusal answer_cost(Words words, JsonWriter& json) {
  auto place = place_in(words);
  if (!place) return place.refusal();
  const State& start = *place->game.record.start;
  const auto is_judged = [&](int seat) {
    return words[2].find(static_cast<char>('0' + seat)) != std::string::npos;
  };
  json.value(cost_text(*quick_tutor(start), start, path_to(place->tree, place->step), is_judged) +
             caveat_for(start));
  return std::nullopt;
}

/// TEXT STEP
MaybeRefusal answer_analyse(Words words, JsonWriter& json) {
  auto place = place_in(words);
  if (!place) return place.refusal();
  if (!place->game.faults.empty()) return cannot("this game has an error; mend it first");
  Record record = place->game.record.copy();
  const AnalysisSummary summary =
      analyse(record, *built_in_engine(Level::search, {}), browser_progress);
  json.begin_object().field("text", kgn_text(record));
  json.field("step", step_at(StepTree(record), path_to(place->tree, place->step)).value_or(0));
  json.field("certainty",
             (summary.are_exact ? "The values are exact." : "The values are estimates.") +
                 caveat_for(*record.start));
  json.key("accounts").begin_array();
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    const PlayerSummary& player_summary = summary.seats[seat];
    json.begin_object()
        .field("player", record.player(seat))
        .field("lost", player_summary.lost_by_choices);
    json.field("luck",
               record.start->game().has_throws ? std::optional(player_summary.luck) : std::nullopt);
    json.field("lapses", std::vector(player_summary.mistake_counts.begin(),
                                     player_summary.mistake_counts.end()))
        .end_object();
  }
  json.end_array().end_object();
  return std::nullopt;
}

/// TEXT SOURCE
MaybeRefusal answer_puzzles(Words words, JsonWriter& json) {
  json.begin_array();
  if (auto place = place_in(words.first(1))) {
    const auto engine = built_in_engine(Level::search, {});
    for (const Record& puzzle : PuzzleFinder(*engine).puzzles_in(place->game.record, words[1]))
      json.value(kgn_text(puzzle));
  }
  json.end_array();
  return std::nullopt;
}

/// POSITION TEXT...: the lines of JSON that `kavade explore` gives.
MaybeRefusal answer_explore(Words words, JsonWriter& json) {
  Explorer explorer(words[0]);
  GameReader reader({}, Detail::record);
  for (const std::string& text : words.subspan(1)) {
    MemorySource bytes(text);
    read_source("", bytes, reader, [&](const ParsedGame& parsed) {
      if (parsed.is_game()) explorer.add(parsed.reading);
    });
  }
  json.value(explorer.json());
  return std::nullopt;
}

}  // namespace

std::span<const Request> advice_requests() {
  static constexpr std::array requests{
      Request{"choose", 4, answer_choose},   Request{"hint", 2, answer_hint},
      Request{"cost", 3, answer_cost},       Request{"analyse", 2, answer_analyse},
      Request{"puzzles", 2, answer_puzzles}, Request{"explore", 1, answer_explore}};
  return requests;
}

}  // namespace kavade

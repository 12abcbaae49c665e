#include "referee/saved_match.hpp"

#include <algorithm>
#include <cassert>
#include <set>

#include "notation/kgn/kgn_writer.hpp"
#include "notation/publisher.hpp"
#include "referee/roster.hpp"
#include "system/failure.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {

/// Returns false if it already has this game.
bool SavedMatch::add(const Reading& reading, const std::string& where) {
  const Record& record = reading.record;
  const auto tags = MatchTags::of(record);
  if (!tags)
    throw Failure(where + " is not one that a match wrote; kavade standings scores any games");
  if (games_.empty()) {
    heading_ = {record.start, {}, tags->time, tags->seed, tags->first_entrants > 0};
    key_ = tags->key;
  }
  if (tags->seed != heading_.seed || tags->key != key_ ||
      record.start->seats() != heading_.start->seats())
    throw Failure(where + " is of another match than the first game; score each by itself");
  // Only the redos of its own engines make it another game than an earlier one with its number.
  const auto own_redos = std::ranges::count_if(tags->redone, [&](size_t engine) {
    return tags->engines &&
           std::ranges::count(std::span(*tags->engines).first(record.start->seats()), engine) > 0;
  });
  if (!seen_.emplace(tags->number, own_redos).second) return false;
  merge_redos(redone_, tags->redone);
  Game& game = games_.emplace_back(Game{tags->number,
                                        parse_unsigned(record.tag("Seed")),
                                        {},
                                        tags->engines,
                                        tags->redone,
                                        tags->programs,
                                        GameSummary(record, reading.claim.absent)});
  is_between_two_ |= !tags->engines && !record.tag("Engine1").empty();
  bool is_replayed = false;
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    const std::string name = record.player(seat);
    game.names[seat] = std::ranges::find(names_, name) - names_.begin();
    if (game.names[seat] == names_.size()) names_.push_back(name);
    is_replayed |= replays_each_ > 0 &&
                   replay_counts_[{game.names[seat], game.redone.size()}]++ < replays_each_;
  }
  if (names_.size() > max_entrants || table_size(game) < 2)
    throw Failure(where + " has other players than a match would give it");
  if (is_replayed) {
    Record published = record.copy();
    LeftOut left_out;
    Publisher().strip(published, left_out);
    game.replay = kgn_text(published);
  }
  return true;
}

/// Returns how many there were.
size_t SavedMatch::drop_replaced_games() {
  return std::erase_if(games_, [&](const Game& game) {
    return game.engines && is_replaced(std::span(*game.engines).first(game.summary.result.seats),
                                       game.redone, redone_);
  });
}

std::set<std::string> SavedMatch::entrants_with_several_programs() const {
  std::map<size_t, uint32_t> first_programs;
  std::set<std::string> names;
  for (const Game& game : games_) {
    for (size_t seat = 0; seat < max_seats; ++seat) {
      const uint32_t program = game.programs[seat];
      if (program != 0 &&
          first_programs.emplace(game.names[seat], program).first->second != program)
        names.insert(names_[game.names[seat]]);
    }
  }
  return names;
}

/// The number of different engines in a game.
size_t SavedMatch::table_size(const Game& game) const {
  return std::set(game.names.begin(), game.names.begin() + heading_.start->seats()).size();
}

/// The sample that each game counts in. Games with one seed have the same throws and opening, so
/// the complete groups that share a seed are one sample, which takes the number of the first.
std::vector<Scoreboard::SampleOfGames> SavedMatch::samples(uint64_t group_size) const {
  struct Group {
    uint64_t games = 0;
    std::optional<uint64_t> seed;
  };
  std::map<uint64_t, Group> groups;
  for (const Game& game : games_) {
    Group& group = groups[game.number / group_size];
    group = {group.games + 1, game.seed};
  }
  std::map<uint64_t, Scoreboard::SampleOfGames> by_seed;
  for (auto& [number, group] : groups) {
    if (group.games != group_size) group.seed.reset();
    if (!group.seed) continue;
    by_seed.try_emplace(*group.seed, Scoreboard::SampleOfGames{number, 0}).first->second.games +=
        group_size;
  }
  std::vector<Scoreboard::SampleOfGames> samples;
  samples.reserve(games_.size());
  for (const Game& game : games_) {
    const uint64_t number = game.number / group_size;
    const std::optional<uint64_t> seed = groups.at(number).seed;
    samples.push_back(seed ? by_seed.at(*seed) : Scoreboard::SampleOfGames{number, group_size});
  }
  return samples;
}

ScoredMatch SavedMatch::score(const std::optional<Sprt>& sprt) const {
  assert(!is_empty());
  const std::string unknown(unknown_engine);
  MatchHeading heading = heading_;
  const auto engines_of = [&](const Game& game) {
    std::array<size_t, max_seats> engines{};
    for (int seat = 0; seat < heading.start->seats(); ++seat) {
      size_t& engine = engines[seat];
      // With no seating tag, engines are numbered in the order in which their names appear.
      engine = game.engines ? (*game.engines)[seat] : game.names[seat];
      if (!game.engines && (is_between_two_ || names_.size() == 2))
        engine = (game.number + seat) % 2;
      heading.names.resize(std::max(heading.names.size(), engine + 1), unknown);
      const std::string& name = names_[game.names[seat]];
      const std::string before = std::exchange(heading.names[engine], name);
      if (heading.is_competition && before != name && before != unknown &&
          name_key(before) != name_key(name))
        throw Failure(
            fmt::format("{} and {} have one number, so these games come from different rosters",
                        in_quotes(before), in_quotes(name)));
    }
    return engines;
  };
  // The first pass finds how many engines there are.
  std::ranges::for_each(games_, engines_of);
  heading.lacks_games =
      std::ranges::max_element(games_, {}, &Game::number)->number >= games_.size();
  check_sprt_applies(sprt, heading.names.size(), heading.start->seats());
  const size_t group_size = table_size(games_.front());
  ScoredMatch match{heading, Scoreboard(heading.names.size(), group_size, sprt), {}};
  const std::vector<Scoreboard::SampleOfGames> sample_of = samples(group_size);
  for (size_t index = 0; index < games_.size(); ++index) {
    const Game& game = games_[index];
    match.board.add(sample_of[index], engines_of(game), game.summary);
    if (!game.replay.empty())
      match.replays.push_back({game.number, engines_of(game), game.summary.result, game.replay});
  }
  std::ranges::sort(match.replays, {}, &Replay::number);
  return match;
}

app::Answer<SavedMatch> SavedMatch::read(app::Inputs& inputs, size_t replays_each) {
  app::Answer<SavedMatch> answer;
  SavedMatch& match = answer.data;
  match.replays_each_ = replays_each;
  uint64_t repeats = 0;
  uint64_t ruled = 0;
  std::string unfinished;
  std::string last_file;
  inputs.visit_all([&](const ParsedGame& parsed) {
    if (!parsed.is_game() && parsed.reading.is_valid()) return;
    if (std::exchange(last_file, parsed.origin.file) == parsed.origin.file && !unfinished.empty() &&
        parsed.is_game()) {
      answer.warnings.push_back(unfinished + " is damaged, and is left out; see kavade validate");
      answer.found_fault = true;
    }
    const bool is_whole =
        parsed.is_valid_game() &&
        (parsed.format != Format::kgn || !parsed.reading.main_line.closing_result.empty());
    const std::string where = fmt::format("{}: game {}", parsed.origin.file, parsed.origin.number);
    unfinished = is_whole ? "" : where;
    if (is_whole && !match.add(parsed.reading, where)) ++repeats;
    if (is_whole && !parsed.reading.record.decision().empty()) ++ruled;
  });
  if (!unfinished.empty() && !match.is_empty())
    answer.warnings.push_back(unfinished + " is not whole, and is left out");
  if (ruled > 0)
    answer.warnings.push_back(
        fmt::format("score counts every game as it was played, and ignores the Ruling or Appeal in "
                    "{}; kavade standings counts those",
                    counted(ruled, "game")));
  if (repeats > 0)
    answer.warnings.push_back("left out " + counted(repeats, "game") + " given twice");
  if (const size_t replaced = match.drop_replaced_games(); replaced > 0)
    answer.warnings.push_back("left out " + counted(replaced, "game") + " from before a --redo");
  for (const std::string& name : match.entrants_with_several_programs())
    answer.warnings.push_back(
        "the games of " + in_quotes(name) +
        " are by more than one version of its program; match --resume --redo plays them again");
  if (match.is_empty()) answer.warnings.emplace_back("there is no finished game of a match here");
  answer.found_fault |= match.is_empty();
  return answer;
}

}  // namespace kavade

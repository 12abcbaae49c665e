#include "referee/saved_match.hpp"

#include <algorithm>
#include <cassert>
#include <set>

#include "system/failure.hpp"

namespace kavade {
namespace {

constexpr size_t max_names = 255;

}  // namespace

bool SavedMatch::add(const Record& record, const std::string& where) {
  const auto seed = parse_unsigned(record.tag("MatchSeed"));
  const uint64_t round = parse_unsigned(record.tag("Round")).value_or(0);
  if (!seed || round == 0 || !record.result)
    throw Failure(where + " is not one that a match wrote; kavade standings scores any games");
  if (games_.empty()) {
    heading_ = {record.start, {}, std::string(record.tag("TimeControl")), *seed};
    key_ = record.tag("MatchKey");
  }
  if (*seed != heading_.seed || record.tag("MatchKey") != key_ ||
      record.start->seats() != heading_.start->seats())
    throw Failure(where + " is of another match than the first game; score each by itself");
  if (!numbers_.insert(round).second) return false;

  Game& game = games_.emplace_back(Game{round - 1, {}, {}, GameSummary(record)});
  const std::vector<std::string_view> seating = split_words(record.tag(seating_tag));
  is_between_two_ |= seating.empty() && !record.tag("Engine1").empty();
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    const std::string name = record.player(seat);
    game.names[seat] = std::ranges::find(names_, name) - names_.begin();
    if (game.names[seat] == names_.size()) names_.push_back(name);
    if (std::ssize(seating) == record.start->seats())
      game.engines[seat] =
          std::clamp<uint64_t>(parse_unsigned(seating[seat]).value_or(1), 1, max_names);
  }
  if (names_.size() > max_names || table_size(game) < 2)
    throw Failure(where + " has other players than a match would give it");
  return true;
}

/// The number of different engines in a game.
size_t SavedMatch::table_size(const Game& game) const {
  return std::set(game.names.begin(), game.names.begin() + heading_.start->seats()).size();
}

/// Recovers each name's engine number for games from release 1.0.0, which have no seating tag. Each
/// game seats its engines in order, rotated by the game's number. Undoing the rotation shows which
/// engines follow which, and an earlier engine has more followers.
std::vector<size_t> SavedMatch::engines_by_name() const {
  std::vector<std::set<size_t>> followers(names_.size());
  std::vector<size_t> order;
  std::vector<const Game*> games;
  for (const Game& game : games_) {
    if (game.engines[0] == 0) games.push_back(&game);
  }
  std::ranges::sort(games, {}, &Game::number);
  for (const Game* game : games) {
    const size_t size = table_size(*game);
    const auto name_at = [&](size_t place) {
      return game->names[(place + size - game->number % size) % size];
    };
    for (size_t place = 0; place < size; ++place) {
      if (std::ranges::count(order, name_at(place)) == 0) order.push_back(name_at(place));
      for (size_t later = place + 1; later < size; ++later)
        followers[name_at(place)].insert(name_at(later));
    }
  }
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t name) { return followers[name].size(); });
  std::vector<size_t> engines(names_.size());
  for (size_t engine = 0; engine < order.size(); ++engine) engines[order[engine]] = engine;
  return engines;
}

std::pair<MatchHeading, Scoreboard> SavedMatch::score(const std::optional<Sprt>& sprt) const {
  assert(!is_empty());
  MatchHeading heading = heading_;
  const std::vector<size_t> by_name = engines_by_name();
  const size_t group_size = table_size(games_.front());
  const auto fixture_of = [&](const Game& game) {
    Fixture fixture{game.number, game.number / group_size, 0, {}};
    for (int seat = 0; seat < heading.start->seats(); ++seat) {
      size_t& engine = fixture.engines[seat];
      engine = game.engines[seat] > 0 ? game.engines[seat] - 1U : by_name[game.names[seat]];
      if (is_between_two_) engine = (game.number + seat) % 2;
      heading.names.resize(std::max(heading.names.size(), engine + 1), "(not in these games)");
      heading.names[engine] = names_[game.names[seat]];
    }
    return fixture;
  };
  // The first pass finds how many engines there are.
  std::ranges::for_each(games_, fixture_of);
  check_sprt_applies(sprt, heading.names.size(), heading.start->seats());
  Scoreboard board(heading.names.size(), group_size, sprt);
  for (const Game& game : games_) board.add(fixture_of(game), game.summary);
  return {std::move(heading), std::move(board)};
}

app::Answer<SavedMatch> SavedMatch::read(app::Inputs& inputs) {
  app::Answer<SavedMatch> answer;
  SavedMatch& match = answer.data;
  uint64_t repeats = 0;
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
    if (is_whole && !match.add(parsed.reading.record, where)) ++repeats;
  });
  if (!unfinished.empty() && !match.is_empty())
    answer.warnings.push_back(unfinished + " is not whole, and is left out");
  if (repeats > 0)
    answer.warnings.push_back("left out " + counted(repeats, "game") + " given twice");
  if (match.is_empty()) answer.warnings.emplace_back("there is no finished game of a match here");
  answer.found_fault |= match.is_empty();
  return answer;
}

}  // namespace kavade

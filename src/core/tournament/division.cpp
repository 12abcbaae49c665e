#include "tournament/division.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "record/date.hpp"
#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// A warning names at most this many events, systems or sets of rules, so no more are kept.
constexpr size_t max_named = 4;

constexpr std::string_view table_has_two_results = "this table has two results";

std::string quoted_list(const auto& values) {
  std::vector<std::string> names(values.size());
  std::ranges::transform(values, names.begin(), in_quotes);
  return join_list(names, "and");
}

bool names_a_round(const Record& record) {
  const std::string round = name_key(record.tag("Round"));
  return !round.empty() && round != "?" && round != "-";
}

uint64_t occasion_of(const PlayedGame& played, const Record& record) {
  if (played.round > 0) return split_mix(0, played.round);
  if (names_a_round(record)) return fingerprint(name_key(record.tag("Round")));
  uint64_t occasion = record.fingerprint();
  played.for_each_player(
      [&](int /*seat*/, size_t player) { occasion = split_mix(occasion, player); });
  return record.main.empty() ? split_mix(occasion, fingerprint(played.result.text())) : occasion;
}

}  // namespace

std::string GameLocation::text() const {
  std::vector<std::string> parts;
  if (!round.empty()) parts.push_back("round " + round);
  if (!table.empty()) parts.push_back("table " + table);
  if (file.empty() && !parts.empty()) return join(parts, ", ");
  return fmt::format("{}, game {}{}", file, number,
                     parts.empty() ? "" : " (" + join(parts, ", ") + ")");
}

uint64_t number_in_tag(std::string_view value) {
  constexpr std::string_view digits = "0123456789";
  constexpr size_t max_digits = 9;
  const std::string plain = plain_value(value);
  const std::string_view from =
      std::string_view(plain).substr(std::min(plain.find_first_of(digits), plain.size()));
  const std::string_view number = from.substr(0, from.find_first_not_of(digits));
  return number.size() > max_digits ? 0 : parse_unsigned(number).value_or(0);
}

void Division::note_tags(const Record& record, const GameLocation& slot, bool is_struck_out) {
  // A game that is struck out speaks for the event only until another does.
  if (is_struck_out && is_live_) return;
  if (!is_struck_out && !is_live_) *this = {};
  is_live_ = !is_struck_out;
  const std::string_view event = trim(record.tag("Event"));
  if (!event.empty() && event != "?" && events_.size() < max_named &&
      (events_.empty() || events_.back() != event) &&
      std::ranges::count(events_, name_key(event), name_key) == 0)
    events_.emplace_back(event);

  if (const std::string_view tag = trim(record.tag("System")); !tag.empty()) {
    const auto system = system_named(plain_value(tag));
    if (!system_) system_ = system;
    if (system_tags_.size() < max_named) system_tags_.emplace(system ? name_of(*system) : tag);
  }

  if (const std::string_view date = trim(record.tag("Date"));
      !date.empty() && date.front() != '?' && date != last_date_) {
    const std::string day = canonical_date(date);
    first_date_ = first_date_.empty() ? day : std::min(first_date_, day);
    last_date_ = std::max(last_date_, day);
  }

  if (!record.start) return;
  Options options = record.start->options();
  if (const auto players = find_option(record.start->game(), "players")) options[*players] = 0;
  if (first_with_rules_.size() < max_named &&
      (!record.main.empty() || !record.tag("System").empty()))
    first_with_rules_.try_emplace(options, slot);
  const bool is_pairing = !record.tag("System").empty();
  if (!start_ || std::pair(is_pairing, record.start->seats()) >=
                     std::pair(start_is_from_pairing_, start_->seats())) {
    start_ = record.start;
    start_is_from_pairing_ = is_pairing;
  }
  const uint64_t seats = parse_unsigned(record.tag("Seats")).value_or(0);
  if (start_ && seats > static_cast<uint64_t>(start_->seats()) && seats <= max_seats) {
    if (StatePtr larger = start_for_seats(*start_, static_cast<int>(seats)))
      start_ = std::move(larger);
  }
}

void Division::note_game_of_match(const Record& record, const GameLocation& slot) {
  if (games_of_matches_.size() == Crosstable::max_played_games) return;
  const std::string name =
      fmt::format("{} {} {}", record.tag("MatchKey"), record.tag("MatchSeed"), slot.round);
  if (!games_of_matches_.insert(fingerprint(name)).second && repeats_in_matches_++ == 0)
    first_repeat_ = slot;
}

void Division::add_game(const PlayedGame& played, const Record& record, GameLocation slot) {
  if (!record.tag("MatchKey").empty()) {
    note_game_of_match(record, slot);
    return crosstable_.add_to_totals(played);
  }
  crosstable_.add(played);
  if (slots_.size() == crosstable_.played_games().size()) return;
  slots_.push_back(std::move(slot));
  const std::string event = name_key(record.tag("Event"));
  occasions_.push_back({occasion_of(played, record),
                        event.empty() || event == "?" ? 0 : fingerprint(event),
                        record.main.empty() && !names_a_round(record),
                        played.is_ruled && record.main.empty() && !record.result});
}

void Division::drop_games(const std::set<size_t>& dropped) {
  assert(crosstable_.knows_rounds());
  const Crosstable all = std::exchange(crosstable_, {});
  const std::vector<GameLocation> slots = std::exchange(slots_, {});
  const std::vector<Occasion> occasions = std::exchange(occasions_, {});
  for (size_t game = 0; game < slots.size(); ++game) {
    if (dropped.contains(game)) continue;
    crosstable_.add(all.played_games()[game]);
    slots_.push_back(slots[game]);
    occasions_.push_back(occasions[game]);
  }
}

void Division::drop_last_round() {
  std::set<size_t> last;
  for (size_t game = 0; game < slots_.size(); ++game) {
    if (crosstable_.played_games()[game].round == crosstable_.last_round()) last.insert(game);
  }
  drop_games(last);
}

std::vector<Doubt> Division::drop_overruled_sheets(std::optional<System> system) {
  if (!crosstable_.knows_rounds() || std::ranges::none_of(occasions_, &Occasion::is_only_a_ruling))
    return {};
  const std::vector<PlayedGame>& played_games = crosstable_.played_games();
  std::map<std::pair<uint64_t, decltype(PlayedGame::players)>, std::vector<size_t>> tables;
  for (size_t game = 0; game < played_games.size(); ++game) {
    auto players = played_games[game].players;
    // A knockout's replay has the same players in the other seats, and is a game of its own.
    if (system != System::knockout) std::ranges::sort(players);
    if (!slots_[game].round.empty()) tables[{occasions_[game].key, players}].push_back(game);
  }
  std::vector<Doubt> doubts;
  std::set<size_t> overruled;
  for (const auto& [table, games] : tables) {
    if (games.size() != 2) continue;
    const bool first_is_ruling = occasions_[games[0]].is_only_a_ruling;
    const size_t ruling = games[first_is_ruling ? 0 : 1];
    const size_t sheet = games[first_is_ruling ? 1 : 0];
    const bool may_be_replay = system == System::knockout && played_games[sheet].result.is_draw();
    if (!occasions_[ruling].is_only_a_ruling || played_games[sheet].is_ruled || may_be_replay ||
        occasions_[ruling].is_of_other_event(occasions_[sheet]))
      continue;
    overruled.insert(sheet);
    doubts.push_back(
        {.place = slots_[sheet],
         .code = Code::player_twice,
         .message = fmt::format(
             "this sheet's {} does not count, since its pairing, {}, is ruled {}; move that "
             "Ruling to this sheet, or delete it if the sheet is right",
             played_games[sheet].result.text(), slots_[ruling].text(),
             played_games[ruling].result.text()),
         .why_not_paired = table_has_two_results});
  }
  if (!overruled.empty()) drop_games(overruled);
  return doubts;
}

std::string Division::dates() const {
  return first_date_ == last_date_ ? first_date_ : first_date_ + " to " + last_date_;
}

std::vector<std::string> Division::warnings(std::optional<System> system) const {
  std::vector<std::string> warnings;
  if (events_.size() > 1) {
    warnings.push_back(fmt::format(
        "one table has games of different Events, {}{}; kavade filter --tag Event=NAME picks one",
        events_.size() == max_named ? "among them " : "", quoted_list(events_)));
  }
  if (system_tags_.size() > (system_ ? 1U : 0U)) {
    warnings.push_back(fmt::format(
        "the games give {} as their System, which must be one of {}; {}", quoted_list(system_tags_),
        join_list({system_names.begin(), system_names.end()}, "or"),
        system ? fmt::format("{} is used", name_of(*system)) : "none is used"));
  }
  if (system && first_with_rules_.size() > 1) {
    warnings.push_back(fmt::format(
        "{} has other Rules than {}; a sheet that leaves them out has the default ones",
        first_with_rules_.begin()->second.text(), first_with_rules_.rbegin()->second.text()));
  }

  return warnings;
}

std::vector<Doubt> Division::clashes(const PlayerIndex& player_index,
                                     std::optional<System> system) const {
  const std::vector<PlayedGame>& played_games = crosstable_.played_games();
  assert(slots_.size() == played_games.size() && occasions_.size() == played_games.size());
  std::map<std::pair<uint64_t, size_t>, size_t> last_games;
  std::vector<Doubt> doubts;
  if (repeats_in_matches_ > 0)
    doubts.push_back(
        {first_repeat_, Code::player_twice,
         fmt::format("{} of a match, from here on, came earlier too, and both count; give each "
                     "file once, and leave out the games that --redo replaced, or use kavade score",
                     counted(repeats_in_matches_, "game"))});
  for (size_t game = 0; game < played_games.size(); ++game) {
    std::map<size_t, std::vector<std::string>> names_by_game;
    played_games[game].for_each_player([&](int /*seat*/, size_t player) {
      const auto last = last_games.try_emplace({occasions_[game].key, player}, game).first;
      const size_t earlier = std::exchange(last->second, game);
      const bool is_replay =
          system == System::knockout && played_games[earlier].result.is_draw() &&
          std::ranges::is_permutation(played_games[earlier].players, played_games[game].players);
      const bool share_a_text =
          slots_[earlier].file == slots_[game].file && slots_[earlier].tab == slots_[game].tab;
      const bool are_apart = occasions_[earlier].is_of_other_event(occasions_[game]) ||
                             (occasions_[game].is_bare && share_a_text);
      if (earlier != game && !is_replay && !are_apart)
        names_by_game[earlier].push_back(player_index.name(player));
    });
    for (const auto& [earlier, names] : names_by_game) {
      // With the seats changed, it may be the second of two games that a round is meant to have.
      const bool is_same_table = !slots_[game].round.empty() &&
                                 played_games[earlier].players == played_games[game].players;
      doubts.push_back(
          {.place = slots_[game],
           .code = Code::player_twice,
           .message = fmt::format(
               "{} {} in {}, and both count: {} with {}, and {} with {}; mend one's Round or "
               "names, or strike it out with Ruling \"*\"",
               quoted_list(names), names.size() == 1 ? "is" : "are",
               occasions_[game].is_bare     ? "two games with the same result and no Round"
               : slots_[game].round.empty() ? "two games with the same moves"
                                            : "two games of one round",
               slots_[earlier].text(), played_games[earlier].result.text(), slots_[game].text(),
               played_games[game].result.text()),
           .why_not_paired = is_same_table ? table_has_two_results : ""});
    }
  }
  return doubts;
}

}  // namespace kavade

#include "event/season/season.hpp"

#include <fmt/format.h>

#include <numeric>

#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The points of each of `level` players who share a rank.
double points_for(size_t rank, size_t level, size_t field, std::span<const double> awards) {
  if (awards.empty()) {
    const double beaten = static_cast<double>(field - rank) - static_cast<double>(level - 1) / 2;
    return field > 1 ? 100 * beaten / static_cast<double>(field - 1) : 0;
  }
  awards = awards.subspan(std::min(rank - 1, awards.size()));
  awards = awards.first(std::min(level, awards.size()));
  return std::accumulate(awards.begin(), awards.end(), 0.0) / static_cast<double>(level);
}

/// Only its director knows how many rounds a Swiss is to have.
bool is_finished(const DivisionResults& results, size_t players) {
  if (!results.open_tables.empty()) return false;
  if (results.division->system == System::knockout) return results.champion.has_value();
  return results.division->system != System::round_robin ||
         results.crosstable.last_round() + 1 >= players + players % 2;
}

Glicko first_rating(const Entrant& entrant) {
  constexpr double deviation_of_a_bare_rating = 200;
  Glicko first;
  // Many lists have 0 for someone with no rating.
  if (entrant.rating > 0.0) first = {entrant.rating.value_or(0), deviation_of_a_bare_rating};
  first.deviation = entrant.deviation.value_or(first.deviation);
  first.volatility = entrant.volatility.value_or(first.volatility);
  return first;
}

/// Adds up the events of one kind of game, in their order.
class SeasonAdder {
 public:
  SeasonAdder(Season& season, const GameInfo* game) : season_(season), table_{game} {
    for (size_t player = 0; season.is_listed(player); ++player) {
      const Entrant& entrant = season.entrants->entrants[player];
      const GameInfo* rated = RatedAfter::read(entrant.rated_after).game;
      if (rated != nullptr && rated != game) other_game_ = rated;
      players_[player] = {
          .player = player,
          .rating = rated == nullptr || rated == game ? first_rating(entrant) : Glicko()};
    }
  }

  void add(const DatedEvent& dated) {
    const Event& event = *dated.event;
    const Division* division = event.division_of(table_.game);
    if (division == nullptr) return;
    const auto results = DivisionResults::for_standings(event, *division, season_.doubted);
    const Standings rows = rank_players(results.crosstable, results.scoring);
    if (rows.empty()) return;
    table_.events.push_back({&event, dated.date, rows.size(), is_finished(results, rows.size())});
    std::map<size_t, uint32_t> numbers;
    std::map<size_t, size_t> at_rank;
    std::set<size_t> taken;
    for (const Crosstable::Row& row : rows) {
      const std::string& name = event.players.name(row.player);
      size_t number = season_.players.find_or_add(name);
      // Two entrants of one event are two people, even if another event's list has them as one.
      if (!taken.insert(number).second)
        number = season_.players.find_or_add(fmt::format("{} ({})", name, event.name));
      numbers[row.player] = number;
      ++at_rank[row.rank];
    }
    Period& period = periods_.emplace_back();
    for (const Crosstable::Row& row : rows) {
      SeasonPlayer& player = players_[numbers[row.player]];
      player.player = numbers[row.player];
      player.appearances.push_back(
          {periods_.size() - 1, row.rank,
           points_for(row.rank, at_rank[row.rank], rows.size(), season_.rules.awards)});
      for (const auto& [opponent, meeting] : row.meetings) {
        Crosstable::Tally& tally = player.opponents[numbers[opponent]];
        tally = {tally.games + meeting.all.games, tally.points + meeting.all.points};
        if (!results.crosstable.knows_rounds())
          add_match(period[player.player], numbers[opponent], meeting.rated,
                    results.crosstable.largest_table());
      }
    }
    for (PlayedGame game : results.crosstable.played_games()) {
      for (std::optional<uint32_t>& player : game.players)
        player = player ? std::optional(numbers[*player]) : std::nullopt;
      game.for_each_player([&](int seat, size_t player) {
        players_[player].appearances.back().games.push_back(game);
        if (!game.is_rated() || !results.crosstable.knows_rounds()) return;
        game.for_each_rival(seat, [&](int rivals_seat, size_t rival) {
          period[player].emplace_back(rival, game.score_against(seat, rivals_seat));
        });
      });
    }
  }

  SeasonTable finish() {
    if (other_game_ != nullptr && !table_.events.empty())
      season_.warnings.push_back(
          tr("the list's ratings at {other} are not used for {game}",
             {{"other", other_game_->shown_name()}, {"game", table_.game->shown_name()}}));
    rate();
    for (auto& [number, player] : players_) {
      add_up_points(player);
      (player.appearances.empty() ? table_.absentees : table_.players).push_back(std::move(player));
    }
    std::vector<std::string> keys(season_.players.size());
    for (const SeasonPlayer& each : table_.players)
      keys[each.player] = name_key(season_.players.name(each.player));
    std::ranges::sort(table_.players, [&](const SeasonPlayer& one, const SeasonPlayer& other) {
      return std::tie(other.points, keys[one.player]) < std::tie(one.points, keys[other.player]);
    });
    for (size_t place = 0; place < table_.players.size(); ++place) {
      SeasonPlayer& player = table_.players[place];
      const bool is_level = place > 0 && table_.players[place - 1].points == player.points;
      player.rank = is_level ? table_.players[place - 1].rank : place + 1;
    }
    return std::move(table_);
  }

 private:
  /// A player's opponent and score in each rated game.
  using Scores = std::vector<std::pair<size_t, double>>;
  using Period = std::map<size_t, Scores>;

  /// A match between engines keeps only totals, so each of its games is given the mean score.
  static void add_match(Scores& scores, size_t opponent, Crosstable::Tally rated, int seats) {
    const auto games = static_cast<size_t>(std::lround(rated.games * (seats - 1)));
    if (games > 0) scores.insert(scores.end(), games, {opponent, rated.points / rated.games});
  }

  /// For each player, how many of the first events their rating on the list has in it already.
  std::vector<size_t> events_rated_already() {
    std::vector<size_t> rated(season_.players.size());
    std::map<std::string, size_t> counts;
    for (size_t player = 0; season_.is_listed(player); ++player) {
      const std::string& text = season_.entrants->entrants[player].rated_after;
      const auto [count, is_new] = counts.try_emplace(text);
      if (is_new) count->second = RatedAfter::read(text).events_in(table_);
      if (is_new && count->second > 0)
        season_.warnings.push_back(
            tr("the list's ratings are those after {event}, so only later events change them",
               {{"event", in_quotes(text)}}));
      rated[player] = count->second;
    }
    return rated;
  }

  void rate() {
    const std::vector<size_t> rated_already = events_rated_already();
    std::vector<Glicko> before(season_.players.size());
    for (size_t event = 0; event < periods_.size(); ++event) {
      for (const auto& [number, player] : players_) before[number] = player.rating;
      for (auto& [number, player] : players_) {
        if (event < rated_already[number]) continue;
        std::vector<RatedResult> results;
        if (const auto own = periods_[event].find(number); own != periods_[event].end()) {
          for (const auto& [opponent, score] : own->second)
            results.push_back({before[opponent], score});
        }
        player.rating = after_period(player.rating, results);
        const auto appearance =
            std::ranges::lower_bound(player.appearances, event, {}, &Appearance::event);
        if (appearance == player.appearances.end() || appearance->event != event) continue;
        appearance->before = before[number];
        appearance->after = player.rating;
      }
    }
  }

  void add_up_points(SeasonPlayer& player) const {
    std::vector<std::reference_wrapper<Appearance>> best(player.appearances.begin(),
                                                         player.appearances.end());
    std::ranges::stable_sort(best, std::greater(), &Appearance::points);
    for (size_t place = 0; place < best.size(); ++place) {
      Appearance& appearance = best[place];
      appearance.counts = place < season_.rules.best.value_or(UINT64_MAX);
      if (appearance.counts) player.points += appearance.points;
    }
    player.points = round_sum(player.points);
  }

  Season& season_;
  SeasonTable table_;
  std::map<size_t, SeasonPlayer> players_;
  const GameInfo* other_game_ = nullptr;  ///< One that the list has ratings at.
  std::vector<Period> periods_;           ///< One for each of the table's events.
};

/// Two close names may be one player's, unless they have met, or are listed and were at one event.
void warn_of_close_names(Season& season) {
  std::vector<std::set<const Event*>> events(season.players.size());
  std::set<std::pair<size_t, size_t>> close;
  std::ranges::copy(season.players.close_names(), std::inserter(close, close.end()));
  for (const SeasonTable& table : season.tables) {
    for (const SeasonPlayer& player : table.players) {
      for (const auto& [opponent, tally] : player.opponents) close.erase({player.player, opponent});
      for (const Appearance& each : player.appearances)
        events[player.player].insert(table.events[each.event].event);
    }
  }
  for (const auto& [one, other] : close) {
    if (events[one].empty() || events[other].empty() ||
        (season.is_listed(other) &&
         std::ranges::find_first_of(events[one], events[other]) != events[one].end()))
      continue;
    season.warnings.push_back(tr(
        "{name} and {other} count as two players; if they are one, give them one name, or an alias",
        {{"name", in_quotes(season.players.name(one))},
         {"other", in_quotes(season.players.name(other))}}));
  }
}

}  // namespace

Checked<std::vector<double>> parse_awards(std::string_view text) {
  std::vector<double> awards;
  for (const std::string_view word : split(text, ',')) {
    const auto points = parse_decimal(trim(word));
    if (!points || (!awards.empty() && *points > awards.back()))
      return Refusal{Code::bad_option_value,
                     tr("give the points from the first place down, as in 10,8,6, and not {text}",
                        {{"text", in_quotes(text)}})};
    awards.push_back(*points);
  }
  return awards;
}

std::string RatedAfter::text() const {
  return fmt::format("{} ({}{}{})", event, game->name, date.empty() ? "" : " on ", date);
}

RatedAfter RatedAfter::read(std::string_view text) {
  const size_t bracket = text.rfind('(');
  if (bracket == std::string_view::npos || !text.ends_with(')')) return {};
  std::string_view rest = text.substr(bracket + 1, text.size() - bracket - 2);
  for (const GameInfo* game : all_games()) {
    if (!take_prefix(rest, game->name)) continue;
    take_prefix(rest, " on ");
    return {std::string(trim(text.substr(0, bracket))), game, std::string(rest)};
  }
  return {};
}

size_t RatedAfter::events_in(const SeasonTable& table) const {
  size_t count = game == table.game ? table.events.size() : 0;
  for (; count > 0; --count) {
    const SeasonEvent& last = table.events[count - 1];
    if (last.date == date ? name_key(last.event->name) == name_key(event)
                          : !last.date.empty() && last.date < date)
      break;
  }
  return count;
}

Season::Season(std::span<const Event> all, std::shared_ptr<const EntryList> list,
               SeasonRules chosen, Doubted treatment)
    : entrants(std::move(list)),
      rules(std::move(chosen)),
      doubted(treatment),
      players(entrants ? PlayerIndex(*entrants) : PlayerIndex()) {
  const std::vector<DatedEvent> dated = in_order_of_dates(all);
  for (const DatedEvent& each : dated) events.push_back(each.event);
  warnings = warnings_of_dates(dated);
  for (const GameInfo* game : all_games()) {
    SeasonAdder adder(*this, game);
    for (const DatedEvent& event : dated) adder.add(event);
    if (SeasonTable table = adder.finish(); !table.events.empty())
      tables.push_back(std::move(table));
  }
  warn_of_close_names(*this);
}

size_t Season::doubts() const {
  // Text that was passed over is a doubt for each event of its file, and counts once.
  std::set<std::tuple<std::string_view, std::string_view, uint64_t, uint64_t, std::string_view>>
      distinct;
  for (const Event* event : events) {
    for (const Doubt& doubt : event->doubts) {
      const Report::Heading& heading = *event->reports[doubt.report].heading;
      distinct.emplace(heading.file, heading.tab, doubt.location.line, doubt.location.column,
                       doubt.message);
    }
  }
  return distinct.size();
}

}  // namespace kavade

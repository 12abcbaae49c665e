#include "event/doubts.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

using DoubtKind = Doubt::Kind;

/// The options of a game, whatever its number of seats.
Options options_of(const State& start) {
  const Options& options = start.options();
  return options.has("players") ? options.with("players", 0) : options;
}

class DoubtFinder {
 public:
  explicit DoubtFinder(Event& event) : event_(event) {}

  void run() {
    for (size_t table = 0; table < event_.tables.size(); ++table) doubt_table(table);
    doubt_players_at_two_tables();
    for (const Division& division : event_.divisions) {
      if (division.system == System::knockout) doubt_players_knocked_out(division);
    }
    std::set<std::pair<Seating, uint32_t>> struck;
    const auto key_of = [](const Report& report) {
      return std::pair(report.players, report.heading->round.number);
    };
    for (const Stray& stray : event_.strays) {
      if (event_.reports[stray.report].state == Report::State::struck_out)
        struck.insert(key_of(event_.reports[stray.report]));
    }
    for (const Stray& stray : event_.strays) {
      const Report& report = event_.reports[stray.report];
      if (report.state != Report::State::struck_out &&
          (report.seats_named() == 0 || !struck.contains(key_of(report))))
        doubt_stray(stray);
    }
    std::ranges::stable_sort(event_.doubts, {}, [&](const Doubt& doubt) {
      const Report::Heading& heading = *event_.reports[doubt.report].heading;
      return std::tie(heading.file, heading.tab, doubt.location.line);
    });
  }

 private:
  Doubt& add(DoubtKind kind, Code code, std::optional<size_t> table, ReportId id,
             std::string message) {
    const Report& report = event_.reports[id];
    if (table && kind != DoubtKind::stray) event_.tables[*table].is_in_doubt = true;
    return event_.doubts.emplace_back(
        Doubt{kind, code, std::move(message), id, {report.line, report.column}, table});
  }

  bool is_settled(size_t table) const {
    return event_.kept(event_.tables[table]).is_ruled && event_.has_result(event_.tables[table]);
  }

  /// Returns whether the report has a name that is not on the list.
  bool doubt_names(std::optional<size_t> table, ReportId id, DoubtKind kind) {
    if (!event_.entrants || !event_.uses_list) return false;
    const Seating& players = event_.reports[id].players;
    const auto unlisted = std::ranges::find_if(
        players, [&](uint32_t player) { return player != no_player && !event_.is_listed(player); });
    if (unlisted == players.end()) return false;
    const auto [text, is_new] = unlisted_.try_emplace(*unlisted);
    if (is_new) text->second = unlisted_text(event_, *unlisted);
    add(kind, Code::unlisted_player, table, id, text->second);
    return true;
  }

  void doubt_table(size_t index) {
    const EventTable& table = event_.tables[index];
    const Report& kept = event_.kept(table);
    const Report& paired = event_.pairing(table);
    if (table.differing) {
      const Report& other = event_.reports[*table.differing];
      const std::string first = scores_text(event_, kept);
      const std::string second = scores_text(event_, other);
      add(DoubtKind::reports_differ, Code::player_twice, index, *table.differing,
          first == second
              ? fmt::format(
                    "two reports say {}, but tell of different play, so the table has no result",
                    first)
              : fmt::format("this report says {}, but another says {}, so the table has no result",
                            second, first))
          .other = table.kept;
    }
    for (const ReportId id : table.reports) {
      const Report& report = event_.reports[id];
      for (const auto& [code, message, location] : report.details().doubts) {
        // A ruling cannot settle a doubt about which game it is for.
        const bool is_of_ruling =
            id == table.kept && (code == Code::between_games || code == Code::misplaced_tag);
        if (!report.is_live() || (is_settled(index) && !is_of_ruling) ||
            (code == Code::no_result && kept.is_decided() && kept.length > report.length))
          continue;
        add(DoubtKind::reading, code, index, id, message).location = location;
      }
      // It may be a correction, unless it is only a slip in the moves of the same result.
      if (report.is_faulty && !report.is_decided() && report.details().doubts.empty() &&
          event_.has_result(table) && !is_settled(index) &&
          (!report.claim() || report.length == 0)) {
        add(DoubtKind::reading, Code::no_result, index, id,
            "the table has a result, but this report of it cannot be read: " +
                report.details().why);
      }
    }
    if (is_settled(index) || !event_.has_result(table)) return;
    doubt_names(index, table.kept, DoubtKind::name);
    if (table.twin) {
      add(DoubtKind::repeated, Code::player_twice, index, table.kept,
          fmt::format(
              paired.heading->round.is_given()
                  ? fmt::runtime(
                        "this game says {}, but another has decided the tie already, with {}")
                  : fmt::runtime("this report says {}, and nothing tells it apart from another "
                                 "that says {}"),
              scores_text(event_, kept), scores_text(event_, event_.reports[*table.twin])))
          .other = table.twin;
    }
    const bool was_paired = paired.is_pairing() || paired.state == Report::State::blank;
    if (was_paired && kept.players != paired.players && !kept.names_winner &&
        kept.kind != PlayedGame::Kind::bye) {
      add(DoubtKind::other_seats, Code::other_seats, index, table.kept,
          fmt::format(
              "this report says {} for {}, but they were paired in other seats; check who won",
              kept.result.text(), join(event_.names_in(kept), " v ")))
          .other = table.reports.front();
    }
    if (paired.is_pairing() && kept.length > 0 && kept.states_rules && paired.heading->start &&
        options_of(*kept.heading->start) != options_of(*paired.heading->start)) {
      add(DoubtKind::other_rules, Code::other_rules, index, table.kept,
          fmt::format("this sheet's options are {}, but its table's are {}",
                      in_quotes(rules_text(*kept.heading->start)),
                      in_quotes(rules_text(*paired.heading->start))));
    }
  }

  /// The tables of a round stand together, so only one round's players are held at a time.
  void doubt_players_at_two_tables() {
    std::map<std::tuple<const GameInfo*, std::string_view, uint32_t>, size_t> seated;
    uint32_t round = 0;
    for (size_t index = 0; index < event_.tables.size(); ++index) {
      const Report& paired = event_.pairing(event_.tables[index]);
      if (!paired.heading->round.is_given() || !paired.is_live()) continue;
      if (std::exchange(round, paired.heading->round.number) != paired.heading->round.number)
        seated.clear();
      std::set<size_t> doubted;
      for (const uint32_t player : paired.players) {
        if (player == no_player) continue;
        const size_t earlier =
            seated.try_emplace({paired.heading->game, paired.heading->round.part, player}, index)
                .first->second;
        if (in_any_seats(event_.pairing(event_.tables[earlier]).players) ==
                in_any_seats(paired.players) ||
            (is_settled(index) && is_settled(earlier)) || !doubted.insert(earlier).second)
          continue;
        const auto [own, other] =
            is_settled(index) ? std::pair(earlier, index) : std::pair(index, earlier);
        add(DoubtKind::two_tables, Code::player_twice, own, event_.tables[own].kept,
            fmt::format("{} is in two games of one round; the other is {}",
                        in_quotes(event_.players.name(player)),
                        event_.title_of(event_.pairing(event_.tables[other]))))
            .other = event_.tables[other].kept;
        event_.tables[other].is_in_doubt |= !is_settled(other);
      }
    }
  }

  void doubt_players_knocked_out(const Division& division) {
    using Outcome = KnockoutRounds::Outcome;
    Crosstable results;
    std::vector<std::pair<size_t, uint64_t>> rounds;
    std::set<uint32_t> waiting_in_round_one;
    for (size_t index = 0; index < event_.tables.size(); ++index) {
      const EventTable& table = event_.tables[index];
      const Report& paired = event_.pairing(table);
      if (paired.heading->game != division.game) continue;
      if (event_.has_result(table)) {
        results.add(event_.played(table));
        rounds.emplace_back(index, results.played_games().back().round);
      } else if (paired.heading->round.number > 0) {
        rounds.emplace_back(index, paired.heading->round.number);
        if (rounds.back().second == 1)
          waiting_in_round_one.insert(paired.players.begin(), paired.players.end());
      }
    }
    const KnockoutRounds knockout(results.played_games());
    // The files may be only the later rounds of the event.
    const uint64_t first =
        rounds.empty() ? 0
                       : std::ranges::min(rounds, {}, &std::pair<size_t, uint64_t>::second).second;
    for (const auto& [index, round] : rounds) {
      const EventTable& table = event_.tables[index];
      const Seating& players = event_.pairing(table).players;
      if (is_settled(index) || !event_.kept(table).is_live() ||
          knockout.play_for_third(players[0], players[1], round))
        continue;
      for (const uint32_t player : players) {
        for (uint64_t earlier = first; earlier < round && player != no_player; ++earlier) {
          const Outcome outcome = knockout.tie_of(player, earlier).outcome;
          // A seed's bye has no score sheet, so it is often not typed.
          const bool had_bye = earlier == 1 && outcome == Outcome::unplayed &&
                               !waiting_in_round_one.contains(player);
          if (outcome == Outcome::won || had_bye) continue;
          const char* text =
              outcome == Outcome::level
                  ? "{} is in round {} of the knockout, but has only drawn in round {}"
              : outcome == Outcome::lost
                  ? "{} is in round {} of the knockout, but went out in round {}"
                  : "{} is in round {} of the knockout, but has no win in round {}";
          add(DoubtKind::knocked_out, Code::knocked_out, index, table.kept,
              fmt::format(fmt::runtime(text), in_quotes(event_.players.name(player)), round,
                          earlier));
          break;
        }
      }
    }
  }

  std::string why_no_table(const Stray& stray) const {
    const Report& report = event_.reports[stray.report];
    const Report::Heading& heading = *report.heading;
    switch (stray.cause) {
      case Stray::Cause::other_event:
        return heading.event.empty()
                   ? "it names no event, and fits a table of more than one"
                   : fmt::format("it names the event {}, but fits a table of {} that is still out",
                                 in_quotes(heading.event), in_quotes(event_.name));
      case Stray::Cause::other_game:
        return fmt::format("it is of {}, but its players' table is of another game",
                           heading.game->name);
      case Stray::Cause::round_not_paired:
        return fmt::format("it says round {}, which has not been paired", heading.round.number);
      case Stray::Cause::several_tables:
        return "it could be of more than one table, or be a copy of an earlier report, so it needs "
               "its round or its players";
      default:
        if (heading.round.number > event_.last_round())
          return fmt::format("it says round {}, which has not been paired", heading.round.number);
        if (report.is_unseated && report.seats_named() == 1)
          return "no table for two has this number and this player; at a larger one, give everyone "
                 "in order of finishing";
        if (report.seats_named() == 0)
          return "it names no players, and no table has its round and number";
        return heading.round.number > 0
                   ? fmt::format("no table of round {} has these players", heading.round.number)
                   : "no table has these players";
    }
  }

  void doubt_stray(const Stray& stray) {
    const Report& report = event_.reports[stray.report];
    const auto doubt = [&](Code code, std::string message) {
      add(DoubtKind::stray, code, stray.table, stray.report, std::move(message));
    };
    if (report.state == Report::State::passed_over && report.is_of_match) {
      if (!std::exchange(has_repeated_match_, true))
        add(DoubtKind::match_repeated, Code::player_twice, {}, stray.report,
            "this game of a match, and perhaps more from here on, came earlier with other play, "
            "and only the first counts");
    } else if (stray.cause != Stray::Cause::unclear) {
      if (stray.cause == Stray::Cause::no_table &&
          doubt_names(stray.table, stray.report, DoubtKind::stray))
        return;
      const std::string scores = scores_text(event_, report);
      doubt(stray.cause == Stray::Cause::other_event ? Code::other_event : Code::no_table,
            fmt::format("this report{} does not count: {}",
                        scores.empty() ? "" : ", which says " + scores + ",", why_no_table(stray)));
    } else if (report.is_decided() && report.names_its_table()) {
      doubt(Code::player_twice,
            in_quotes(event_.players.name(report.players[0])) + " has every seat");
    } else if (report.is_decided()) {
      doubt(Code::unnamed_player,
            report.seats_named() == 0
                ? "no player is named"
                : fmt::format("Player{} is not named",
                              std::ranges::find(report.names, nullptr) - report.names.begin() + 1));
    } else if (report.details().doubts.empty() && !report.details().key.empty() &&
               report.state == Report::State::undecided) {
      // A stored report that has no table would be out of the director's sight.
      doubt(Code::no_result, "this report does not count: " + report.details().why);
    } else {
      for (const auto& [code, message, location] : report.details().doubts)
        add(DoubtKind::reading, code, {}, stray.report, message).location = location;
    }
  }

  Event& event_;
  std::unordered_map<uint32_t, std::string> unlisted_;
  bool has_repeated_match_ = false;
};

}  // namespace

void find_doubts(Event& event) { DoubtFinder(event).run(); }

std::string scores_text(const Event& event, const Report& report) {
  const std::optional<Result> result = report.claim();
  if (!result || report.seats_named() < result->seats) return result ? result->text() : "";
  std::vector<std::pair<uint32_t, double>> scores(result->seats);
  for (int seat = 0; seat < result->seats; ++seat)
    scores[seat] = {report.players[seat], result->points(seat)};
  std::ranges::sort(scores);
  std::vector<std::string> parts(scores.size());
  std::ranges::transform(scores, parts.begin(), [&](const auto& score) {
    return fmt::format("{} ({})", event.players.name(score.first), score.second);
  });
  return join(parts, " v ");
}

std::string why_not_counted(const Event& event, const EventTable& table) {
  if (table.differing) return "this table has two results";
  if (event.has_result(table)) return "it is in doubt";
  return event.is_blank(table) ? "it has no result yet" : event.kept(table).details().why;
}

std::string unlisted_text(const Event& event, size_t player) {
  // Only the first 50 unlisted players get a suggestion. Each is slow to find, and with more than
  // that it is probably the wrong list.
  constexpr size_t max_looked_for = 50;
  std::vector<std::string> names;
  for (size_t entrant = 0;
       event.is_listed(entrant) && event.is_listed(player - std::min(player, max_looked_for));
       ++entrant)
    names.push_back(event.players.name(entrant));
  return in_quotes(event.players.name(player)) + " is not on the entry list" +
         did_you_mean(event.players.name(player), names);
}

std::vector<std::string> warnings_of(const Event& event, bool compares_names) {
  std::vector<std::string> warnings;
  std::set<std::pair<size_t, size_t>> close;
  if (!event.entrants && compares_names)
    std::ranges::copy(event.players.close_names(), std::inserter(close, close.end()));
  std::set<size_t> playing;
  for (const Division& division : event.divisions) {
    std::set<std::string> systems;
    std::map<Options, const Report*> first_with_rules;
    for (const auto& [player, row] : division.matches.rows()) playing.insert(player);
    std::erase_if(close, [&](const auto& pair) {
      return division.matches.have_met(pair.first, pair.second);
    });
    for (const EventTable& table : event.tables) {
      const Report& kept = event.kept(table);
      if (kept.heading->game != division.game) continue;
      if (const std::string& tag = event.pairing(table).heading->system;
          !tag.empty() && systems.size() < 4) {
        const auto system = system_named(plain_value(tag));
        systems.insert(in_quotes(system ? name_of(*system) : tag));
      }
      if (kept.heading->start && (kept.length > 0 || kept.is_pairing()))
        first_with_rules.try_emplace(options_of(*kept.heading->start), &kept);
      for (const uint32_t player : close.empty() || !kept.is_decided()
                                       ? Seating{no_player, no_player, no_player, no_player}
                                       : kept.players) {
        playing.insert(player);
        for (const uint32_t rival : kept.players) close.erase({player, rival});
      }
    }
    if (systems.size() > (division.system ? 1U : 0U)) {
      warnings.push_back(
          fmt::format("the games give {} as their System, which must be one of {}; {} is used",
                      join_list({systems.begin(), systems.end()}, "and"),
                      join_list({system_names.begin(), system_names.end()}, "or"),
                      division.system ? name_of(*division.system) : "none"));
    }
    if (division.system && first_with_rules.size() > 1) {
      warnings.push_back(fmt::format("{} has other Rules than {}",
                                     event.title_of(*first_with_rules.begin()->second),
                                     event.title_of(*first_with_rules.rbegin()->second)));
    }
    if (division.system && division.matches.games() > 0)
      warnings.push_back(fmt::format(
          "the rounds of a match are not kept, so {} is ranked by points", division.game->name));
  }
  for (const auto& [one, other] : close) {
    if (playing.contains(one) && playing.contains(other))
      warnings.push_back(fmt::format("{} and {} count as two players; are they one?",
                                     in_quotes(event.players.name(one)),
                                     in_quotes(event.players.name(other))));
  }
  return warnings;
}

}  // namespace kavade

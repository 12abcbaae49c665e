#include "event/doubts.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "event/one_line.hpp"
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

  /// The reader of a game takes "Ravi" for Ravi Kumar, and does not know if it is the other
  /// player's alias.
  void doubt_alias_of_winner(size_t index, ReportId id) {
    const Report& report = event_.reports[id];
    const std::string& words = report.details().loose_words;
    if (words.empty() || !event_.entrants || report.seats_named() != 2) return;
    const std::string_view first_word = split_words(words).front();
    for (const size_t aliased : players_in(words, event_.players)) {
      for (const int seat : {0, 1}) {
        if (report.players[seat] != aliased || report.names[1 - seat] == nullptr ||
            std::ranges::count(split_words(*report.names[1 - seat]), name_key(first_word),
                               name_key) == 0)
          continue;
        add(DoubtKind::reading, Code::unclear_winner, index, id,
            tr("{name} fits both seats; write the result as 1-0 or 0-1",
               {{"name", in_quotes(first_word)}}));
      }
    }
  }

  void doubt_table(size_t index) {
    const EventTable& table = event_.tables[index];
    const Report& kept = event_.kept(table);
    const Report& paired = event_.pairing(table);
    if (table.differing) {
      const Report& other = event_.reports[*table.differing];
      const std::string first = scores_text(event_, kept, paired);
      const std::string second = scores_text(event_, other, paired);
      add(DoubtKind::reports_differ, Code::player_twice, index, *table.differing,
          first == second ? tr("two reports say {scores}, but tell of different play, so the table "
                               "has no result",
                               {{"scores", first}})
                          : tr("this report says {scores}, but another says {others}, so the table "
                               "has no result",
                               {{"scores", second}, {"others", first}}))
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
            tr("the table has a result, but this report of it cannot be read: {reason}",
               {{"reason", report.details().why}}));
      }
    }
    if (is_settled(index) || !event_.has_result(table)) return;
    doubt_names(index, table.kept, DoubtKind::name);
    doubt_alias_of_winner(index, table.kept);
    if (table.twin) {
      add(DoubtKind::repeated, Code::player_twice, index, table.kept,
          tr(paired.heading->round.is_given()
                 ? translatable("this game says {scores}, but another has decided the tie already, "
                                "with {others}")
                 : translatable("this report says {scores}, and nothing tells it apart from "
                                "another that says {others}"),
             {{"scores", scores_text(event_, kept, paired)},
              {"others", scores_text(event_, event_.reports[*table.twin], paired)}}))
          .other = table.twin;
    }
    const bool was_paired = paired.is_pairing() || paired.state == Report::State::blank;
    if (was_paired && kept.players != paired.players && !kept.names_winner &&
        kept.kind != PlayedGame::Kind::bye) {
      add(DoubtKind::other_seats, Code::other_seats, index, table.kept,
          tr("this report says {result} for {players}, but they were paired in other seats; check "
             "who won",
             {{"result", kept.result.text()}, {"players", versus_text(event_.names_in(kept))}}))
          .other = table.reports.front();
    }
    if (paired.is_pairing() && kept.length > 0 && kept.states_rules && paired.heading->start &&
        options_of(*kept.heading->start) != options_of(*paired.heading->start)) {
      add(DoubtKind::other_rules, Code::other_rules, index, table.kept,
          tr("this sheet's options are {options}, but its table's are {others}",
             {{"options", in_quotes(rules_text(*kept.heading->start))},
              {"others", in_quotes(rules_text(*paired.heading->start))}}));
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
            tr("{name} is in two games of one round; the other is {table}",
               {{"name", in_quotes(event_.players.name(player))},
                {"table", event_.title_of(event_.pairing(event_.tables[other]))}}))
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
          const std::string_view text =
              outcome == Outcome::level ? translatable(
                                              "{name} is in round {round} of the knockout, but has "
                                              "only drawn in round {earlier}")
              : outcome == Outcome::lost ? translatable(
                                               "{name} is in round {round} of the knockout, but "
                                               "went out in round {earlier}")
                                         : translatable(
                                               "{name} is in round {round} of the knockout, but "
                                               "has no win in round {earlier}");
          add(DoubtKind::knocked_out, Code::knocked_out, index, table.kept,
              tr(text, {{"name", in_quotes(event_.players.name(player))},
                        {"round", round},
                        {"earlier", earlier}}));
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
                   ? tr("it names no event, and fits a table of more than one")
                   : tr("it names the event {named}, but fits a table of {event} that is still out",
                        {{"named", in_quotes(heading.event)}, {"event", in_quotes(event_.name)}});
      case Stray::Cause::other_game:
        return tr("it is of {game}, but its players' table is of another game",
                  {{"game", heading.game->shown_name()}});
      case Stray::Cause::round_not_paired:
        return tr("it says round {round}, which has not been paired",
                  {{"round", heading.round.number}});
      case Stray::Cause::several_tables:
        if (heading.game == nullptr && event_.divisions.size() > 1)
          return tr(
              "it could be of more than one table, so it needs its game's name and its round");
        return tr(
            "it could be of more than one table, or be a copy of an earlier report, so it needs "
            "its round or its players");
      default:
        if (heading.round.number > event_.last_round())
          return tr("it says round {round}, which has not been paired",
                    {{"round", heading.round.number}});
        if (report.is_unseated && report.seats_named() == 1)
          return tr(
              "no table for two has this number and this player; at a larger one, give everyone "
              "in order of finishing");
        if (report.seats_named() == 0)
          return tr("it names no players, and no table has its round and number");
        return heading.round.number > 0 ? tr("no table of round {round} has these players",
                                             {{"round", heading.round.number}})
                                        : tr("no table has these players");
    }
  }

  void doubt_stray(const Stray& stray) {
    const Report& report = event_.reports[stray.report];
    const auto doubt = [&](Code code, std::string message) {
      add(DoubtKind::stray, code, stray.table, stray.report, std::move(message));
    };
    if (report.state == Report::State::passed_over && report.is_of_match) {
      if (!std::exchange(has_repeated_match_, true))
        add(DoubtKind::match_repeated, Code::player_twice, {}, stray.report, report.details().why);
    } else if (stray.cause != Stray::Cause::unclear) {
      if (stray.cause == Stray::Cause::no_table &&
          doubt_names(stray.table, stray.report, DoubtKind::stray))
        return;
      const std::string scores = scores_text(event_, report, report);
      doubt(stray.cause == Stray::Cause::other_event ? Code::other_event : Code::no_table,
            tr(scores.empty()
                   ? translatable("this report does not count: {reason}")
                   : translatable("this report, which says {scores}, does not count: {reason}"),
               {{"scores", scores}, {"reason", why_no_table(stray)}}));
    } else if (report.is_decided() && report.names_its_table()) {
      doubt(Code::player_twice, tr("{name} has every seat",
                                   {{"name", in_quotes(event_.players.name(report.players[0]))}}));
    } else if (report.is_decided()) {
      doubt(Code::unnamed_player,
            report.seats_named() == 0
                ? tr("no player is named")
                : tr("{tag} is not named",
                     {{"tag", fmt::format("Player{}", std::ranges::find(report.names, nullptr) -
                                                          report.names.begin() + 1)}}));
    } else if (report.details().doubts.empty() && !report.details().key.empty() &&
               report.state == Report::State::undecided) {
      // A stored report that has no table would be out of the director's sight.
      doubt(Code::no_result,
            tr("this report does not count: {reason}", {{"reason", report.details().why}}));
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

std::string scores_text(const Event& event, const Report& report, const Report& seated) {
  const std::optional<Result> result = report.claim();
  if (!result || report.seats_named() < result->seats) return result ? result->text() : "";
  std::vector<std::pair<uint32_t, double>> scores(result->seats);
  for (int seat = 0; seat < result->seats; ++seat)
    scores[seat] = {report.players[seat], result->points(seat)};
  std::ranges::stable_sort(scores, {}, [&](const auto& score) {
    return std::ranges::find(seated.players, score.first);
  });
  std::vector<std::string> parts(scores.size());
  std::ranges::transform(scores, parts.begin(), [&](const auto& score) {
    return fmt::format("{} ({})", event.players.name(score.first), score.second);
  });
  return versus_text(parts);
}

std::string why_not_counted(const Event& event, const EventTable& table) {
  if (table.differing) return tr("this table has two results");
  if (event.has_result(table)) return tr("it is in doubt");
  return event.is_blank(table) ? tr("it has no result yet") : event.kept(table).details().why;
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
  return tr("{name} is not on the entry list", {{"name", in_quotes(event.players.name(player))}}) +
         did_you_mean(event.players.name(player), names);
}

namespace {

/// A ruling that confirms one report may have been made before another came to correct it.
std::optional<std::string> warning_of_ruling(const Event& event, const EventTable& table) {
  const Report& ruling = event.kept(table);
  if (!ruling.is_ruled || !ruling.is_decided()) return std::nullopt;
  bool confirms = false;
  const Report* differing = nullptr;
  const Report* objection = nullptr;
  for (const ReportId id : table.reports) {
    const Report& report = event.reports[id];
    if (report.is_remark) objection = &report;
    if (report.is_ruled || !report.is_decided() || report.length > 0) continue;
    confirms |= agree(ruling, report);
    if (!agree(ruling, report)) differing = &report;
  }
  if (confirms && differing == nullptr && objection != nullptr)
    return tr("{table}: the ruling stands against the objection at {place}",
              {{"table", event.title_of(event.pairing(table))}, {"place", objection->place()}});
  if (!confirms || differing == nullptr) return std::nullopt;
  return tr("{table}: the ruling stands against {place}, which says {scores}",
            {{"table", event.title_of(event.pairing(table))},
             {"place", differing->place()},
             {"scores", scores_text(event, *differing, event.pairing(table))}});
}

}  // namespace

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
      if (auto warning = warning_of_ruling(event, table)) warnings.push_back(std::move(*warning));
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
      warnings.push_back(tr(division.system
                                ? translatable("the games give {given} as their System, which must "
                                               "be one of {systems}; {system} is used")
                                : translatable("the games give {given} as their System, which must "
                                               "be one of {systems}; none is used"),
                            {{"given", list_with_and({systems.begin(), systems.end()})},
                             {"systems", list_with_or({system_names.begin(), system_names.end()})},
                             {"system", division.system ? name_of(*division.system) : ""}}));
    }
    if (division.system && first_with_rules.size() > 1) {
      warnings.push_back(tr("{table} has other Rules than {other}",
                            {{"table", event.title_of(*first_with_rules.begin()->second)},
                             {"other", event.title_of(*first_with_rules.rbegin()->second)}}));
    }
    if (division.system && division.matches.games() > 0)
      warnings.push_back(tr("the rounds of a match are not kept, so {game} is ranked by points",
                            {{"game", division.game->shown_name()}}));
  }
  for (const auto& [one, other] : close) {
    if (playing.contains(one) && playing.contains(other))
      warnings.push_back(tr("{name} and {other} count as two players; are they one?",
                            {{"name", in_quotes(event.players.name(one))},
                             {"other", in_quotes(event.players.name(other))}}));
  }
  return warnings;
}

}  // namespace kavade

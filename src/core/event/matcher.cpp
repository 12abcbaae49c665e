#include "event/matcher.hpp"

#include <numeric>
#include <unordered_map>

#include "event/completion.hpp"
#include "event/files.hpp"
#include "rules/catalogue.hpp"
#include "text/plain_text.hpp"

namespace kavade {
namespace {

using Cause = Stray::Cause;
using Tables = std::vector<size_t>;

uint64_t hash_of(const Seating& players) {
  uint64_t hash = 0;
  for (const uint32_t player : in_any_seats(players)) hash = split_mix(hash, player);
  return hash;
}

uint64_t hash_of(const std::string* text) { return text != nullptr ? fingerprint(*text) : 0; }

bool is_drawn(const Report& report) { return report.is_decided() && report.result.is_draw(); }

/// Whether it has a table whatever else is reported.
bool is_firm(const Report& report) {
  return report.state == Report::State::blank || is_own_of_table(report);
}

bool sits_at(const Report& report, const Report& pairing) {
  return std::ranges::all_of(report.players, [&](uint32_t player) {
    return player == no_player || pairing.has_player(player);
  });
}

/// Reports that make tables go before those that have to find one, and a draw before its replay.
int turn_of(const Report& report) {
  if (!report.is_live() || report.is_remark) return 8;
  const bool needs_table =
      !report.names_its_table() || report.heading->game == nullptr || report.is_unseated;
  const bool says_draw = report.claim().has_value() && report.claim().value().is_draw();
  if (needs_table && !is_own_of_table(report))
    return says_draw && report.heading->round.number > 0 ? 6 : 7;
  if (is_firm(report)) return is_own_of_table(report) ? 0 : 1;
  if (report.heading->round.number == 0) return 7;
  return (report.is_pairing() ? 2 : 4) + (is_drawn(report) ? 0 : 1);
}

class Matcher {
 public:
  explicit Matcher(Event& event) : event_(event), reports_(event.reports), tables_(event.tables) {}

  void run() {
    for (Report& report : reports_) read_alias_of_winner(report);
    std::vector<ReportId> order = by_round_and_table();
    number_players(order);
    find_divisions(order);
    std::vector<uint32_t> ranks(order.size());
    for (uint32_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
    std::ranges::stable_sort(order, {}, [&](ReportId id) { return turn_of(reports_[id]); });
    for (const Report& report : reports_) {
      if (report.is_live() && report.table > 0 && report.seats_named() == 0 &&
          !report.heading->round.is_given())
        files_of_numbers_.insert(report.heading->file);
    }
    for (const ReportId id : order) place(id);
    join_copies();
    for (EventTable& table : tables_) compare_reports(table);
    put_in_order(ranks);
  }

 private:
  struct PossibleCopy {
    ReportId report;
    size_t original;            ///< The table whose result it repeats.
    Tables tables;              ///< All that it fits.
    bool is_overruled = false;  ///< It is the first report for a table that has only a ruling.
  };

  const Report& pairing(size_t table) const { return event_.pairing(tables_[table]); }
  const Report& kept(size_t table) const { return event_.kept(tables_[table]); }
  bool is_out(size_t table) const { return !kept(table).is_decided(); }
  bool is_ruled_as_played(size_t table) const {
    const Report& ruling = kept(table);
    return ruling.is_ruled && ruling.is_decided() && ruling.kind == PlayedGame::Kind::played &&
           ruling.absent == 0;
  }
  bool is_knockout(const Report& report) const {
    const Division* division = event_.division_of(report.heading->game);
    return division != nullptr && division->system == System::knockout;
  }
  bool has_pairings(const GameInfo* game) const {
    return std::ranges::any_of(event_.divisions, [&](const Division& division) {
      return division.has_pairings && (game == nullptr || game == division.game);
    });
  }

  void read_alias_of_winner(Report& report) const {
    if (!report.is_live() || report.details().text.empty() || !can_make_table(report)) return;
    std::vector<std::string> names;
    for (const std::string* name : report.names) {
      if (name != nullptr) names.push_back(*name);
    }
    if (const auto winner = winner_among(event_, report, names))
      report = event_.reader->with_tags(report, {{std::string(winner_tag), *winner}});
  }

  /// Where no game has a round, only the order of the input says which came first.
  std::vector<ReportId> by_round_and_table() {
    std::vector<ReportId> order(reports_.size());
    std::iota(order.begin(), order.end(), 0);
    const bool has_rounds = std::ranges::any_of(
        reports_, [](const Report& report) { return report.heading->round.number > 0; });
    needs_every_index_ = std::ranges::any_of(reports_, [](const Report& report) {
      return turn_of(report) != 4 && turn_of(report) != 5;
    });
    std::ranges::stable_sort(order, {}, [&](ReportId id) {
      const Report& report = reports_[id];
      const auto& [round, part] = report.heading->round;
      return std::tuple(!report.is_live(), round - 1, round > 0 ? number_in_tag(part) : 0,
                        round > 0 ? report.table : 0, report.replay,
                        has_rounds ? std::string_view(report.heading->file) : "");
    });
    return order;
  }

  void number_players(Report& report) {
    for (int seat = 0; seat < max_seats; ++seat) {
      report.players[seat] = no_player;
      if (report.names[seat] == nullptr) continue;
      const auto [known, is_new] = numbers_.try_emplace(report.names[seat]);
      if (is_new) known->second = static_cast<uint32_t>(event_.players.find_or_add(*known->first));
      report.players[seat] = known->second;
    }
  }

  void number_players(const std::vector<ReportId>& order) {
    for (const ReportId id : order) number_players(reports_[id]);
  }

  /// A game that is struck out speaks for the event only if no other does.
  void find_divisions(const std::vector<ReportId>& order) {
    std::vector<Division>& divisions = event_.divisions;
    const bool any_is_live =
        !divisions.empty() || std::ranges::any_of(reports_, [](const Report& report) {
          return report.is_live() && report.heading->game != nullptr;
        });
    for (const ReportId id : order) {
      const Report& report = reports_[id];
      const Report::Heading& heading = *report.heading;
      if (heading.game == nullptr || report.state == Report::State::passed_over ||
          (any_is_live && !report.is_live()))
        continue;
      auto division = std::ranges::find(divisions, heading.game, &Division::game);
      if (division == divisions.end()) division = divisions.insert(division, {heading.game});
      if (!division->system && !heading.system.empty())
        division->system = system_named(plain_value(heading.system));
      if (!division->start) division->start = heading.start;
      if (report.is_pairing() && report.seats_named() > 1) {
        division->has_pairings = true;
        paired_rounds_.emplace(heading.game, heading.round.number);
      }
    }
    for (Division& division : divisions) {
      if (event_.settings.system) division.system = event_.settings.system;
    }
    std::ranges::sort(divisions, {}, [](const Division& division) {
      return std::ranges::find(all_games(), division.game);
    });
  }

  // The indexes. Tables that have a round or a pairing are found by these two keys.

  static uint64_t players_key(const Report& report, uint32_t round) {
    return split_mix(hash_of(report.players), round);
  }
  static uint64_t number_key(const Report& report, uint32_t round) {
    return split_mix(split_mix(1, report.table), round);
  }

  Tables find(uint64_t key, const GameInfo* game) const {
    Tables found;
    for (auto [each, end] = index_.equal_range(key); each != end; ++each) {
      if (game == nullptr || pairing(each->second).heading->game == game)
        found.push_back(each->second);
    }
    std::ranges::sort(found, {}, [&](size_t table) {
      return std::pair(pairing(table).heading->round.number, table);
    });
    return found;
  }

  /// The tables that have the report's players, or else its number. `round` is 0 for any.
  Tables fitting(const Report& report, uint32_t round, const GameInfo* game) const {
    Tables found = report.seats_named() > 0 ? find(players_key(report, round), game) : Tables();
    if (report.table == 0 || report.names_its_table()) return found;
    // "Table 1: Asha won" has just the players of a bye of hers, but is no copy of it.
    if (!found.empty() && report.seats_named() > 1) return found;
    found = find(number_key(report, round), game);
    std::erase_if(found, [&](size_t table) {
      if (report.is_unseated)
        return !sits_at(report, pairing(table)) ||
               report.claim().value_or(Result{}).seats != pairing(table).seats();
      return !std::ranges::equal(
          report.players, pairing(table).players,
          [](uint32_t own, uint32_t paired) { return own == no_player || own == paired; });
    });
    return found;
  }

  size_t add_table(ReportId id, bool is_indexed = true) {
    const Report& report = reports_[id];
    const uint32_t round = report.heading->round.number;
    const auto table = static_cast<uint32_t>(tables_.size());
    tables_.push_back({{id}, id});
    if (!is_indexed) return table;
    rounds_.emplace(report.heading->game, round);
    if (round > 0) index_.emplace(players_key(report, round), table);
    if (!needs_every_index_) return table;
    index_.emplace(players_key(report, 0), table);
    if (report.table > 0 && round > 0) index_.emplace(number_key(report, round), table);
    if (report.table > 0) index_.emplace(number_key(report, 0), table);
    return table;
  }

  // Placing a report

  void place(ReportId id) {
    const Report& report = reports_[id];
    const bool has_every_seat =
        report.seats_named() > 1 &&
        std::ranges::count(report.players, report.players[0]) == report.seats_named();
    if (report.state == Report::State::passed_over || has_every_seat)
      return leave(id, Cause::unclear);
    if (report.is_of_match && report.is_live() && can_make_table(report))
      return place_by_its_play(id);
    const RoundName& round = report.heading->round;
    Tables found = fitting(report, round.number, report.heading->game);
    std::erase_if(found, [&](size_t table) { return is_other_game(report, table); });
    if (report.state == Report::State::struck_out) return place_struck_out(id, found);
    if (report.is_remark) return place_remark(id, found);
    if (found.empty()) return place_without_table(id);
    if (!starts_replay(report, found)) return choose(id, found);
    add_table(id);
  }

  static bool can_make_table(const Report& report) {
    return report.names_its_table() && report.heading->game != nullptr;
  }

  void leave(ReportId id, Cause cause, std::optional<size_t> table = {}) {
    event_.strays.push_back({id, cause, table});
  }

  /// Whether the report is of another game that the table's players had in the same round.
  bool is_other_game(const Report& report, size_t table) const {
    const Report& paired = pairing(table);
    const std::string& part = report.heading->round.part;
    const bool numbers_differ =
        report.table > 0 && paired.table > 0 && report.table != paired.table;
    if (is_own_of_table(report) || (report.replay > 0 && report.replay != paired.replay))
      return true;
    if (report.state == Report::State::blank && report.names_its_table() &&
        report.heading->round.is_given())
      return numbers_differ || report.players != paired.players ||
             report.heading->round != paired.heading->round;
    // The players are surer than the number of a table that still waits for them.
    if (numbers_differ &&
        !(paired.is_pairing() &&
          (is_out(table) ||
           !find(number_key(report, report.heading->round.number), report.heading->game).empty())))
      return true;
    return !part.empty() && part != paired.heading->round.part &&
           part != kept(table).heading->round.part && !is_out(table);
  }

  /// A drawn game of a knockout is played again in the same round, with the seats swapped.
  bool starts_replay(const Report& report, const Tables& found) const {
    if (!is_knockout(report) || !can_make_table(report) || report.heading->round.number == 0 ||
        report.is_unseated)
      return false;
    const bool has_own_seats = std::ranges::any_of(
        found, [&](size_t table) { return pairing(table).players == report.players; });
    if (report.is_pairing() && !has_own_seats) return true;
    if (!std::ranges::all_of(found, [&](size_t table) { return is_drawn(kept(table)); }))
      return false;
    if (is_drawn(report)) return !has_own_seats && !has_pairings(report.heading->game);
    return pairing(found.back()).players != report.players;
  }

  void choose(ReportId id, const Tables& found) {
    const Report& report = reports_[id];
    const bool has_round = report.heading->round.number > 0;
    const auto has_its_seats = [&](size_t table) {
      return !report.names_its_table() || report.is_unseated ||
             pairing(table).players == report.players;
    };
    const auto agrees = [&](size_t table) {
      return !is_out(table) && report.claim() && agree(kept(table), report);
    };
    // Once a chat has gone on to a round, a table's number alone is that round's.
    const bool is_of_begun_round =
        !report.names_its_table() && std::ranges::any_of(found, [&](size_t table) {
          return is_out(table) && pairing(table).heading->round.number == round_of_talk_;
        });
    if (!has_round && found.size() > 1 && hold_for_ruled_table(id, found, is_of_begun_round))
      return;
    const auto may_have_copy = [&](size_t table) {
      return !is_of_begun_round && agrees(table) && has_its_seats(table) &&
             std::ranges::any_of(tables_[table].reports, [&](ReportId other) {
               const Report& first = reports_[other];
               return first.is_decided() && first.moves == report.moves &&
                      (report.moves != 0 || first.typed == report.typed || vague_.contains(other) ||
                       !report.names_its_table());
             });
    };
    const auto merit = [&](size_t table) {
      const bool is_by_seats = has_its_seats(table) && (has_round || !has_its_seats(found.back()));
      return std::tuple(report.table > 0 && report.table == pairing(table).table &&
                            (!is_of_begun_round || is_out(table)),
                        found.size() > 1 && may_have_copy(table),
                        is_out(table) && has_its_seats(table), agrees(table) && is_by_seats,
                        is_out(table), agrees(table) && has_round, has_its_seats(table));
    };
    // Of equals, it takes the first that is still out, or else the last.
    size_t best = found.front();
    for (const size_t table : found) {
      if (merit(table) > merit(best) || (merit(table) == merit(best) && !is_out(table)))
        best = table;
    }
    const auto waits_too = [&](size_t table) {
      const bool is_other_section =
          (in_any_seats(pairing(table).players) != in_any_seats(pairing(best).players) &&
           pairing(table).heading->round == pairing(best).heading->round) ||
          (is_out(table) && pairing(table).heading->game != pairing(best).heading->game);
      const auto is_same_text = [&](ReportId other) {
        return reports_[other].typed == report.typed &&
               (report.names_its_table() || report.is_stamped ||
                is_in_copied_file(report, reports_[other]));
      };
      // Only the order within one file says which round a table's number is of.
      const bool is_other_round = report.seats_named() == 0 && !has_round &&
                                  files_of_numbers_.size() > 1 && table != best && is_out(table) &&
                                  is_out(best);
      return is_other_section || is_other_round ||
             (is_out(table) && has_its_seats(table) && !is_out(best) && report.moves == 0 &&
              merit(best) >= merit(table) &&
              std::get<0>(merit(best)) == std::get<0>(merit(table)) &&
              std::ranges::none_of(tables_[best].reports, is_same_text));
    };
    if (const auto other = std::ranges::find_if(found, waits_too); other != found.end()) {
      if (agrees(best)) possible_copies_.push_back({id, best, found});
      return leave(id, Cause::several_tables, *other);
    }
    // A ruling may be the answer to this very report.
    const auto repeats_other_game = [&](size_t table) {
      return is_out(best) && (agrees(table) || (report.claim() && is_ruled_as_played(table))) &&
             pairing(table).heading->game != pairing(best).heading->game;
    };
    if (const auto other = std::ranges::find_if(found, repeats_other_game); other != found.end()) {
      possible_copies_.push_back({id, *other, found});
      return leave(id, Cause::several_tables, best);
    }
    if (found.size() > 1) vague_.insert(id);
    if (!has_round && is_out(best)) round_of_talk_ = pairing(best).heading->round.number;
    join(best, id);
  }

  /// A ruling that is written on a pairing most often answers a report. If that report has no
  /// round, it must not move on to a table that is still out. Returns whether it may be that one.
  bool hold_for_ruled_table(ReportId id, const Tables& found, bool is_of_begun_round) {
    const Report& report = reports_[id];
    if (report.is_ruled || !report.claim() || report.moves != 0 || is_of_begun_round) return false;
    const auto round_of = [&](size_t table) { return pairing(table).heading->round.number; };
    const auto out = std::ranges::find_if(found, [&](size_t table) { return is_out(table); });
    const auto waits = [&](size_t table) {
      const auto first = overruled_.find(table);
      return is_ruled_as_played(table) && tables_[table].reports.size() == 1 &&
             kept(table).length == 0 && round_of(table) >= round_of_talk_ &&
             (out == found.end() || round_of(table) <= round_of(*out)) &&
             (first == overruled_.end() || reports_[first->second].claim() == report.claim());
    };
    const auto ruled = std::ranges::find_if(found, waits);
    if (ruled == found.end()) return false;
    // Between games, the order of the reports says nothing.
    const bool is_of_one_game = std::ranges::all_of(found, [&](size_t table) {
      return pairing(table).heading->game == pairing(*ruled).heading->game;
    });
    const bool is_first = is_of_one_game && overruled_.emplace(*ruled, id).second;
    if (is_first) round_of_talk_ = round_of(*ruled);
    possible_copies_.push_back({id, *ruled, found, is_first});
    leave(id, Cause::several_tables, out != found.end() ? *out : *ruled);
    return true;
  }

  /// A report that may have been a copy is one, once its other tables have results of their own.
  /// A result that had several tables to choose from may have taken this report's.
  void join_copies() {
    std::set<ReportId> joined;
    for (const PossibleCopy& copy : possible_copies_) {
      const auto is_sure = [&](ReportId id) {
        return reports_[id].is_decided() && !vague_.contains(id);
      };
      const auto needs_no_other = [&](size_t table) {
        return !is_out(table) && (copy.is_overruled || agree(kept(table), reports_[copy.report]) ||
                                  std::ranges::any_of(tables_[table].reports, is_sure));
      };
      if (!std::ranges::all_of(copy.tables, needs_no_other)) continue;
      vague_.insert(copy.report);
      joined.insert(copy.report);
      join(copy.original, copy.report);
    }
    std::erase_if(event_.strays, [&](const Stray& stray) { return joined.contains(stray.report); });
  }

  void join(size_t index, ReportId id) {
    EventTable& table = tables_[index];
    Report& report = reports_[id];
    const Report& paired = pairing(index);
    const bool has_other_rules =
        paired.heading->start &&
        (!report.heading->start || report.heading->start->text() != paired.heading->start->text() ||
         report.heading->start->options() != paired.heading->start->options());
    if (report.is_unseated && !paired.is_unseated) {
      report = seated(event_, paired, report);
      number_players(report);
    }
    if (report.is_live() && !report.details().text.empty() &&
        (!can_make_table(report) || (has_other_rules && !report.states_rules) ||
         (paired.is_pairing() && report.details().lacks_termination)))
      complete(report, paired);
    table.reports.push_back(id);
    const auto fullness = [&](const Report& each) {
      return std::tuple(each.is_live(), each.is_ruled, !each.details().appeal.empty(),
                        each.is_ruled && !each.is_decided(), each.state,
                        each.players == paired.players || each.names_winner, each.length,
                        each.kind != PlayedGame::Kind::played || each.absent != 0);
    };
    if (fullness(report) > fullness(event_.kept(table))) table.kept = id;
  }

  void complete(Report& report, const Report& paired) {
    report = completed(event_, paired, report);
    number_players(report);
  }

  void place_without_table(ReportId id) {
    const Report& report = reports_[id];
    const GameInfo* game = report.heading->game;
    const uint32_t round = report.heading->round.number;
    if (report.state == Report::State::blank && !can_make_table(report))
      return leave(id, Cause::unclear);
    if (is_firm(report) && can_make_table(report) && (round > 0 || !report.is_decided()))
      return add_own_table(id);

    const Tables elsewhere = needs_every_index_ ? fitting(report, 0, nullptr) : Tables();
    const auto out = std::ranges::find_if(
        elsewhere, [&](size_t table) { return is_out(table) && pairing(table).is_pairing(); });
    const auto meant = out == elsewhere.end() ? std::nullopt : std::optional(*out);
    if (meant && game != nullptr && pairing(*meant).heading->game != game && !has_pairings(game))
      return leave(id, Cause::other_game, meant);
    if (!has_pairings(game) || is_own_of_table(report)) {
      if (!can_make_table(report)) return leave(id, Cause::unclear);
      return report.heading->round.is_given() ? add_own_table(id) : place_by_its_play(id);
    }
    const bool is_paired = paired_rounds_.contains({game, round});
    if (!can_make_table(report) || !report.heading->round.is_given() ||
        (is_paired && !report.is_pairing()))
      return leave(id, Cause::no_table, meant);
    // A printed sheet that is typed with a slip in one name still has its table's number.
    for (const size_t table : report.table > 0 ? find(number_key(report, round), game) : Tables()) {
      const auto sits_there = [&](uint32_t player) { return pairing(table).has_player(player); };
      if (is_firm(pairing(table)) && std::ranges::any_of(report.players, sits_there))
        return leave(id, Cause::no_table, table);
    }
    const bool repeats_a_table =
        report.seats() == 2 && std::ranges::any_of(elsewhere, [&](size_t table) {
          return kept(table).players == report.players && report.kind != PlayedGame::Kind::bye &&
                 agree(kept(table), report);
        });
    if (!report.is_pairing() && round > 0 &&
        (meant || repeats_a_table || (round > 1 && !rounds_.contains({game, round - 1}))))
      return leave(id, Cause::round_not_paired, meant);
    add_own_table(id);
  }

  void add_own_table(ReportId id) {
    Report& report = reports_[id];
    if (report.is_pairing() && report.details().lacks_termination) complete(report, Report(report));
    add_table(id);
  }

  /// With no round and no pairing, only its moves, date, seed and table tell a game from another.
  void place_by_its_play(ReportId id) {
    const Report& report = reports_[id];
    const uint64_t players = players_and_game(report);
    const uint64_t occasion = split_mix(split_mix(players, hash_of(report.date)),
                                        uint64_t{report.seed} << 32U | report.table);
    const uint64_t seats =
        std::accumulate(report.players.begin(), report.players.end(), occasion, split_mix);
    const auto known = [&](uint64_t key) {
      return games_.contains(key) ? std::optional(games_.at(key)) : std::nullopt;
    };
    const bool is_bare = report.moves == 0;
    const uint64_t own_key = split_mix(seats, report.moves);
    const bool says_nothing = report.date == nullptr && report.seed == 0 && report.table == 0;
    std::optional<size_t> twin = known(own_key);
    if (twin &&
        (!is_bare || (agree(kept(*twin), report) && is_in_copied_file(report, pairing(*twin)))))
      return join(*twin, id);
    if (!twin) twin = known(split_mix(occasion, is_bare ? 1 : 2));
    if (!twin) twin = known(split_mix(players, is_bare && says_nothing ? 3 : 4));
    if (twin && report.is_decided() && !is_out(*twin)) {
      const Report& other = kept(*twin);
      const bool adds_moves = is_bare != (other.moves == 0) && agree(other, report);
      if (adds_moves || report.is_ruled != other.is_ruled) return join(*twin, id);
    } else {
      twin.reset();
    }
    const size_t table = add_table(id, false);
    if (twin) {
      tables_[table].twin = tables_[*twin].kept;
      tables_[*twin].is_in_doubt = !kept(*twin).is_ruled;
    }
    if (!report.is_decided() && is_bare) return;
    // Keys 1 and 3 lead to any game, and keys 2 and 4 only to a bare result.
    for (const uint64_t key : {own_key, split_mix(occasion, 1), split_mix(players, 3)})
      games_.try_emplace(key, table);
    if (is_bare) games_.try_emplace(split_mix(occasion, 2), table);
    if (is_bare && says_nothing) games_.try_emplace(split_mix(players, 4), table);
  }

  /// Whether all that one of their files holds is in the other too, as in a second download.
  bool is_in_copied_file(const Report& one, const Report& other) {
    const auto file_of = [](const Report& report) {
      return report.heading->file + '\n' + report.heading->tab;
    };
    if (file_of(one) == file_of(other)) return one.line == other.line;
    if (contents_.empty()) {
      for (const Report& report : reports_) contents_[file_of(report)].insert(report.typed);
    }
    const auto [known, is_new] = are_copies_.try_emplace({file_of(one), file_of(other)});
    const std::set<uint32_t>& first = contents_.at(file_of(one));
    const std::set<uint32_t>& second = contents_.at(file_of(other));
    if (is_new)
      known->second = std::ranges::includes(first, second) || std::ranges::includes(second, first);
    return known->second;
  }

  void place_remark(ReportId id, const Tables& found) {
    const Report& report = reports_[id];
    const auto with_no_round = games_.find(split_mix(players_and_game(report), 3));
    if (found.empty() && with_no_round == games_.end()) return leave(id, Cause::unclear);
    join(found.empty() ? with_no_round->second : found.back(), id);
  }

  static uint64_t players_and_game(const Report& report) {
    const GameInfo* game = report.heading->game;
    return split_mix(hash_of(report.players), game != nullptr ? fingerprint(game->id) : 0);
  }

  /// A struck-out sheet often has a wrong name or round, and then stands for no table at all.
  void place_struck_out(ReportId id, const Tables& found) {
    const Report& report = reports_[id];
    const GameInfo* game = report.heading->game;
    const uint32_t round = report.heading->round.number;
    if (!found.empty()) return join(found.back(), id);
    if (seated_.empty()) {
      for (const EventTable& table : tables_) {
        const Report& paired = event_.pairing(table);
        for (const uint32_t player : paired.players)
          seated_.emplace(paired.heading->game, paired.heading->round.number, player);
      }
    }
    const auto has_no_game = [&](uint32_t player) {
      return player != no_player && !seated_.contains({game, round, player}) &&
             (event_.is_listed(player) ? event_.entrants->entrants[player].plays_in(round)
                                       : !event_.entrants);
    };
    const bool is_begun = rounds_.contains({game, round});
    const bool stands_for_table =
        round > 0 && can_make_table(report) && event_.division_of(game) != nullptr &&
        !(is_knockout(report) && round > 1) &&
        (is_begun || ((round == 1 || rounds_.contains({game, round - 1})) &&
                      fitting(report, 0, game).empty())) &&
        (report.table == 0 || find(number_key(report, round), game).empty()) &&
        std::ranges::all_of(report.players, [&](uint32_t player) {
          return player == no_player || has_no_game(player);
        });
    if (!stands_for_table) return leave(id, Cause::unclear);
    add_table(id);
  }

  // Settling the tables

  /// Looks for a report that disagrees with the kept one. A ruling outranks a sheet, and an appeal
  /// a ruling. A copy of a report that is struck out gives way to any other.
  void compare_reports(EventTable& table) const {
    if (table.reports.size() == 1) return;
    const auto rank = [](const Report& report) {
      return std::pair(report.is_ruled, !report.details().appeal.empty());
    };
    std::vector<ReportId> struck;
    std::ranges::copy_if(table.reports, std::back_inserter(struck), [&](ReportId id) {
      return !reports_[id].is_live() && reports_[id].details().claimed;
    });
    const auto is_set_aside = [&](const Report& report) {
      return !report.is_ruled &&
             std::ranges::any_of(struck, [&](ReportId id) { return agree(reports_[id], report); });
    };
    for (const ReportId id : table.reports) {
      const Report& report = reports_[id];
      const Report& best = event_.kept(table);
      if (!report.is_live() || rank(report) != rank(best) || agree(best, report) ||
          is_set_aside(report))
        continue;
      if (is_set_aside(best)) {
        table.kept = id;
      } else if (!table.differing) {
        table.differing = id;
      }
    }
  }

  /// Also marks a knockout's replays, and drops one that is not needed after all.
  void put_in_order(const std::vector<uint32_t>& ranks) {
    std::vector<uint32_t> order;
    for (uint32_t table = 0; table < tables_.size(); ++table) {
      const Report& paired = pairing(table);
      Tables tie = is_knockout(paired) && paired.heading->round.number > 0
                       ? fitting(paired, paired.heading->round.number, paired.heading->game)
                       : Tables();
      std::erase_if(tie, [&](size_t other) {
        return other == table || pairing(other).table != paired.table ||
               pairing(other).heading->round != paired.heading->round;
      });
      const auto decisive = std::ranges::find_if(
          tie, [&](size_t other) { return !is_out(other) && !is_drawn(kept(other)); });
      if (decisive != tie.end() && event_.is_blank(tables_[table])) continue;
      if (decisive != tie.end() && *decisive < table && !is_out(table) && !is_drawn(kept(table)))
        tables_[table].twin = tables_[*decisive].kept;
      tables_[table].is_replay = std::ranges::any_of(tie, [&](size_t other) {
        return is_drawn(kept(other)) &&
               (!is_drawn(kept(table)) ||
                ranks[tables_[other].reports[0]] < ranks[tables_[table].reports[0]]);
      });
      order.push_back(table);
    }
    std::ranges::sort(order, {}, [&](uint32_t table) {
      const Report& paired = pairing(table);
      const uint32_t round = paired.heading->round.number;
      return std::tuple(round - 1, round > 0 ? paired.table : 0, tables_[table].is_replay,
                        ranks[tables_[table].reports[0]]);
    });
    std::vector<std::optional<size_t>> places(event_.strays.empty() ? 0 : tables_.size());
    std::vector<EventTable> sorted;
    sorted.reserve(order.size());
    for (const uint32_t table : order) {
      if (!places.empty()) places[table] = sorted.size();
      sorted.push_back(std::move(tables_[table]));
    }
    tables_ = std::move(sorted);
    for (Stray& stray : event_.strays)
      stray.table = stray.table ? places[*stray.table] : std::nullopt;
  }

  Event& event_;
  std::deque<Report>& reports_;
  std::vector<EventTable>& tables_;
  std::unordered_map<const std::string*, uint32_t> numbers_;
  std::unordered_multimap<uint64_t, uint32_t> index_;
  bool needs_every_index_ = false;  ///< Plain results with rounds need only their players' key.
  std::unordered_map<uint64_t, size_t> games_;  ///< The tables that have no round.
  std::set<std::pair<const GameInfo*, uint32_t>> rounds_, paired_rounds_;
  std::set<std::tuple<const GameInfo*, uint32_t, uint32_t>> seated_;
  uint32_t round_of_talk_ = 0;  ///< That of the last table which a report with no round filled.
  std::set<std::string> files_of_numbers_;  ///< Those with a report that gives only its table.
  std::set<ReportId> vague_;                ///< The reports that had several tables to choose from.
  std::vector<PossibleCopy> possible_copies_;
  std::map<size_t, ReportId> overruled_;  ///< By table.
  std::map<std::string, std::set<uint32_t>> contents_;
  std::map<std::pair<std::string, std::string>, bool> are_copies_;
};

}  // namespace

void match_reports(Event& event) { Matcher(event).run(); }

}  // namespace kavade

// An event: its settings, its entrants, and its tables, each with at most one result. assemble.hpp
// makes events of reports, and standings, pairing and the page all read this one value.

#pragma once

#include "event/player_index.hpp"
#include "event/ranking.hpp"
#include "event/report.hpp"

namespace kavade {

/// Minutes of the day. They differ if the round was taken back and paired again.
struct PairingMinutes {
  int first;
  int last;
};

/// What a director has chosen. Anything that is not set has its default.
struct EventSettings {
  const GameInfo* game = nullptr;  ///< This and the options serve until a round is paired.
  std::string rules{};
  std::optional<System> system{};
  std::optional<std::vector<TieBreak>> tie_breaks{};
  std::optional<bool> shares_points{};
  std::optional<std::string> teams{};  ///< This and the next two name columns of the entry list.
  std::optional<std::string> apart{};
  std::optional<std::vector<std::string>> shown{};  ///< All that is published beside the results.
  std::optional<uint64_t> best{};                   ///< How many members of a team count.
  std::set<uint32_t> seen{};  ///< The `typed` hash of each report that the page has dealt with.
  // The page gives the next two only when it brings sheets in, and no tag carries them.
  std::set<uint32_t> seen_elsewhere{};  ///< All that the director's other events have seen.
  /// When each round was paired, by its number.
  std::map<uint32_t, PairingMinutes> pairing_minutes{};

  /// These carry the settings that a game has no tag for. A setting that is made stays.
  std::vector<Tag> tags() const;
  void fill_from(const std::vector<Tag>& tags);
};

/// A report is known by its index in the event's `reports`.
using ReportId = uint32_t;

/// One game of the event, whether or not it has been played.
struct EventTable {
  std::vector<ReportId> reports{};  ///< The first is its pairing, if it has one.
  ReportId kept = 0;  ///< The report that speaks for it: a ruling, or else the fullest.
  std::optional<ReportId> differing{};  ///< A report that disagrees, so that it has no result.
  std::optional<ReportId> twin{};       ///< Another table's, which nothing tells apart from it.
  bool is_in_doubt = false;
  bool is_replay = false;
};

/// A report that has no table, and so does not count.
struct Stray {
  enum class Cause : uint8_t {
    unclear,  ///< It does not say who played, or is struck out, or is no game.
    no_table,
    round_not_paired,
    several_tables,
    other_game,
    other_event,
  };

  ReportId report;
  Cause cause;
  std::optional<size_t> table{};  ///< The table that it may be meant for.
};

struct Doubt {
  enum class Kind : uint8_t {
    reading,  ///< Something had to be guessed, or was passed over.
    reports_differ,
    repeated,
    two_tables,
    other_seats,
    other_rules,
    stray,
    name,
    knocked_out,
    match_repeated,
    two_events,  ///< They share a name. Only a season looks for this.
  };

  Kind kind;
  Code code;
  std::string message;  ///< It names no file, tag or flag. Advice belongs to the front.
  ReportId report;
  Location location{};
  std::optional<size_t> table{};
  std::optional<ReportId> other{};  ///< A second report that it is about.
};

/// The part of an event that is played at one kind of game.
struct Division {
  const GameInfo* game;
  std::optional<System> system{};
  bool has_pairings = false;
  /// The first start that any of its reports has.
  std::shared_ptr<const State> start{};
  Crosstable matches{};  ///< The games of engine matches, which are too many to keep as reports.
};

struct Event {
  std::string name{};
  EventSettings settings{};
  std::shared_ptr<const EntryList> entrants{};  ///< It is null if there is no list.
  bool uses_list = true;  ///< It is false if the list is plainly that of another event.
  PlayerIndex players{};  ///< The entrants first, in the list's order.
  std::shared_ptr<ReportReader> reader{};
  std::deque<Report> reports{};
  std::vector<Division> divisions{};  ///< In the order of `all_games`.
  std::vector<EventTable> tables{};   ///< By round and number. Those with no round come last.
  std::vector<Stray> strays{};
  std::vector<Doubt> doubts{};

  /// The report that says which table this is, and who was to sit at it.
  const Report& pairing(const EventTable& table) const { return reports[table.reports.front()]; }
  const Report& kept(const EventTable& table) const { return reports[table.kept]; }
  bool has_result(const EventTable& table) const {
    return kept(table).is_decided() && !table.differing;
  }
  bool has_every_result() const {
    return std::ranges::all_of(tables, [&](const EventTable& table) { return has_result(table); });
  }
  /// The report on which the director decides. While the table is in doubt, that is its pairing.
  ReportId standing(const EventTable& table) const {
    return table.is_in_doubt && !kept(table).is_ruled ? table.reports.front() : table.kept;
  }
  uint32_t last_round() const;
  /// Whether nothing has been reported of it.
  bool is_blank(const EventTable& table) const { return kept(table).state == Report::State::blank; }
  bool is_listed(size_t player) const { return entrants && player < entrants->entrants.size(); }
  const Division* division_of(const GameInfo* game) const;
  /// Whether the event has been paired, and has no table of this game.
  bool is_foreign(const GameInfo* game) const;

  /// The table as a game. It has a result only if the table has.
  PlayedGame played(const EventTable& table) const;

  /// Whether a report that no ruling has settled breaks the rules, or cannot be read.
  bool has_fault() const;

  /// The names in a report's seats, as they are printed. An empty seat has none.
  std::vector<std::string> names_in(const Report& report) const;
  /// For example, "round 1, table 2, North A v River A".
  std::string title_of(const Report& report) const;
};

/// For example, "North A v River A".
std::string versus_text(const std::vector<std::string>& names);

/// Whether two reports of one table give each player the same score, by the same play.
bool agree(const Report& one, const Report& other);

/// The players in the order of their numbers, so that their seats do not matter.
Seating in_any_seats(Seating players);

}  // namespace kavade

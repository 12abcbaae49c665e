// What a director can do to an event. Each change takes an event whose reports have been stored,
// and returns the changed one, ready to be stored in its turn. It changes only what it is asked to,
// so changes from two tabs do not undo each other.

#pragma once

#include "event/event.hpp"

namespace kavade {

// The entrants, each of whom is known by their name

/// Someone who is on the list already only has their empty columns filled, and is named in `known`.
Checked<Event> add_entrants(Event event, const EntryList& more, std::vector<std::string>& known);

/// An old name stays as an alias, so that a sheet with it still finds its player. `cells` has a
/// value for each column that changes.
Checked<Event> edit_entrant(Event event, const std::string& name,
                            const std::optional<std::string>& new_name,
                            const std::vector<Tag>& cells);
Checked<Event> set_absence(Event event, const std::string& name, uint64_t round, bool is_absent);
Checked<Event> set_withdrawn(Event event, const std::string& name, bool is_withdrawn);
Checked<Event> remove_entrant(Event event, const std::string& name);

/// The first round that nobody has begun: the last one if only its byes are decided, or the next.
uint64_t first_round_not_begun(const Event& event);

// The rounds and their tables. A table is known by the key of its pairing.

Event renamed(Event event, const std::string& name);
/// Gives every table this date.
Event redated(Event event, const std::string& date);
Event add_round(Event event, std::span<const Record> games);
Checked<Event> take_back_round(Event event);

/// Seats players who have no game in the last round. One of them may have its bye.
Checked<Event> add_table(Event event, std::span<const std::string> names);
Checked<Event> remove_table(Event event, const std::string& table);

const EventTable* find_table(const Event& event, const std::string& table);
bool can_swap_at(const Event& event, const EventTable& table);
Checked<Event> swap_players(Event event, uint64_t round, const std::string& one,
                            const std::string& other);

// Results

/// What a director says of a table.
struct Decision {
  enum class Kind : uint8_t {
    result,  ///< It becomes a ruling if the table has moves or a doubt, or has been ruled on.
    ruling,
    appeal,
    clear,  ///< Takes back the appeal, or else the ruling, or else a result that has no moves.
  };

  Kind kind;
  /// Each seat's place, from 1. Equal places tie, and 0 says that the player did not come.
  std::vector<uint64_t> places{};
  std::string reason{};
};

/// The reasons that are written when a director gives none. They are stored in English.
inline constexpr std::string_view entered_reason = translatable("entered by the director");
inline constexpr std::string_view confirmed_reason = translatable("confirmed by the director");

/// A table's moves are never changed by a decision.
Checked<Event> decide(Event event, const std::string& table, const Decision& decision);

/// Puts a game that is being recorded in place of a report's play. Its ruling stays.
Checked<Event> record_play(Event event, const std::string& report, const std::string& text);

/// What became of the reports that were brought in.
struct Arrivals {
  size_t placed = 0;
  size_t in_doubt = 0;
  size_t known = 0;      ///< They had been brought in before, or add nothing.
  size_t overruled = 0;  ///< They differ from a ruling.
  size_t of_other_events = 0;
};

/// The reports must have been read in English, as `ready_to_store` needs.
Event bring_in(Event event, std::deque<Report> reports, Arrivals& arrivals);

/// Makes a report its table's only one. One that has no table becomes one more game.
Checked<Event> accept_report(Event event, const std::string& report);
Checked<Event> set_aside(Event event, const std::string& report);

/// Gives a report to a table, with these of the table's players in its seats.
Checked<Event> place_report(Event event, const std::string& report, const std::string& table,
                            std::span<const std::string> names);

}  // namespace kavade

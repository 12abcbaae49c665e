// Sorts reports into events, which never mix. Add every parsed game to an Assembler, and then take
// its events.

#pragma once

#include <unordered_map>

#include "event/talk.hpp"

namespace kavade {

/// Works out afresh all that follows from an event's name, entrants and reports.
Event assembled(Event event);

class Assembler {
 public:
  /// Each event starts as a copy of `blank`, which has the entrants, the settings and a reader.
  explicit Assembler(Event blank);

  /// Takes the text between the games too, since that may hold a doubt.
  void add(const ParsedGame& parsed, bool keeps_text = false);

  /// The reports so far, for a caller that has an event to put them in, and gave it as `blank`.
  std::deque<Report> take_reports();

  /// The events, by name. One that has no name comes last.
  std::vector<Event> take_events();

  /// It is complete once the reports or the events have been taken.
  const Talk& talk() const { return talk_; }

 private:
  Event& event_named(const std::string& name);
  bool has_other_entrants(const Record& record, uint64_t match);
  bool count_game_of_match(const Report& report, const Record& record);
  void add_unnamed(std::deque<Report> reports);

  Event blank_;
  std::map<std::string, Event> events_;  ///< By the keys of their names.
  std::deque<Report> reports_;
  Talk talk_;
  /// For each game of each match, a hash of its play. The blocks keep it to four bytes a game.
  std::unordered_map<uint64_t, std::array<uint32_t, 256>> games_of_matches_;
  std::unordered_map<uint64_t, uint64_t> entrants_of_matches_;
};

}  // namespace kavade

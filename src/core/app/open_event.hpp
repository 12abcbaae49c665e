// An event as a screen runs it. The front stores texts, opens them as an Event, applies a change
// from event/changes.hpp, and stores what differs. All that the screen shows comes from here.

#pragma once

#include "app/event.hpp"
#include "event/changes.hpp"
#include "event/files.hpp"

namespace kavade::app {

struct StoredReport {
  std::string key;
  std::string text;
  std::string source;
  std::vector<std::string> doubts{};  ///< Release 1.2.0 stored these beside the text.
};

/// Opens stored events. It remembers the texts that it has read, since a change leaves most alone.
class EventOpener {
 public:
  Checked<Event> open(std::string name, EventSettings settings, const std::string& list,
                      std::span<const StoredReport> reports);

  /// A change works in English, so that what is stored is the same in every language. This gives
  /// the changed event as it is to be shown.
  Checked<Event> in_chosen_language(Event changed);

 private:
  Report read(const StoredReport& stored, const Event& event);

  std::shared_ptr<ReportReader> reader_;
  std::unordered_map<std::string, Report> known_;
  std::pair<std::string, std::shared_ptr<const EntryList>> last_list_;
};

/// Reads sheets for an event. Text that cannot be read at all is told of in `remarks`.
std::deque<Report> read_reports(const Event& event, Inputs& sheets,
                                std::vector<std::string>& remarks);

/// The options for a sheet that gives none. Its own names say how many play.
Checked<Defaults> sheet_defaults(const Event& event);

Checked<Defaults> sheet_defaults(std::string_view game, std::string_view rules);

/// Makes an event, ready to be stored, of each that the files hold. With no list, the names at its
/// tables make one.
Checked<std::vector<Event>> import_events(Event blank, Inputs& files);

/// Pairs the next round as `pair` would.
Checked<NextRound> next_round(const Event& event, bool third_place, const std::string& date = "");

/// A report's result in words, as in "North A wins by resignation". It is empty if it has none.
std::string outcome_of(const Event& event, const Report& report);

/// The entrants, the tables, the doubts and what comes next, as JSON.
std::string event_json(const Event& event);

/// Those with whom a player could change places, each with what would then happen twice, as JSON.
std::string swaps_json(const Event& event, const std::string& table, const std::string& name);

}  // namespace kavade::app

#pragma once

// Events as the page holds them, made of short texts.

#include <nlohmann/json.hpp>

#include "app/open_event.hpp"
#include "rules/catalogue.hpp"

namespace kavade::test {

template <class Value>
Value value_of(Checked<Value> checked) {
  if (!checked) throw std::runtime_error(checked.refusal().message);
  return std::move(*checked);
}

/// Imports an entry list and games. Either may be empty.
inline Event event_of(const std::string& list, const std::string& games = "",
                      EventSettings settings = {}) {
  app::SourceInputs inputs;
  if (!games.empty()) inputs.add_text("games", games);
  return value_of(app::import_events({.name = "Cup",
                                      .settings = std::move(settings),
                                      .entrants = value_of(read_list(list))},
                                     inputs))
      .at(0);
}

inline nlohmann::json view_of(const Event& event) {
  return nlohmann::json::parse(app::event_json(event));
}

inline std::string key_of_table(const Event& event, size_t table) {
  return event.pairing(event.tables.at(table)).details().key;
}

inline Event with_sheets(Event event, const std::string& text) {
  app::SourceInputs inputs(value_of(app::sheet_defaults(event)));
  inputs.add_text("sheets", text);
  std::vector<std::string> remarks;
  std::deque<Report> reports = app::read_reports(event, inputs, remarks);
  Arrivals arrivals;
  return bring_in(std::move(event), std::move(reports), arrivals);
}

/// The event is as it was if no round is left to play.
inline Event with_next_round(Event event) {
  std::vector<Record> games;
  for (PairedTable& table : value_of(app::next_round(event, false)).tables)
    games.push_back(std::move(table.record));
  return games.empty() ? event : add_round(std::move(event), games);
}

}  // namespace kavade::test

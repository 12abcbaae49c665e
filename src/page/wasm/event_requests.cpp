// The requests that are about an event.

#include "app/entrants.hpp"
#include "app/event_tables.hpp"
#include "requests.hpp"

namespace kavade {
namespace {

Checked<TournamentSettings> settings_in(Fields& fields) {
  auto list = app::read_entrants(fields.text("entries"));
  if (!list) return list.refusal();
  TournamentSettings settings{.entries = std::move(*list),
                              .system = system_named(fields.text("system"))};
  if (const auto names = fields.text_if_any("tieBreaks")) {
    auto tie_breaks = parse_tie_breaks(*names);
    if (!tie_breaks) return tie_breaks.refusal();
    settings.tie_breaks = std::move(*tie_breaks);
  }
  return settings;
}

MaybeRefusal standings(Fields& fields, JsonWriter& json) {
  using Form = app::StandingsRequest::Form;
  auto settings = settings_in(fields);
  if (!settings) return settings.refusal();
  auto sheets = sheets_in(fields);
  if (!sheets) return sheets.refusal();
  const auto answer = app::standings({.settings = std::move(*settings),
                                      .forms = {Form::html, Form::excel},
                                      .today = fields.text("today"),
                                      .teams_column = fields.text_if_any("teams"),
                                      .best = fields.number_if_any("best"),
                                      .shown = fields.text("shown"),
                                      .shows_affiliation = !fields.flag("showsOnlyThese")},
                                     **sheets);
  if (!answer) return answer.refusal();
  json.begin_object()
      .field("round", answer->data.round)
      .field("page", answer->data.texts[0])
      .field("csv", answer->data.texts[1]);
  json.field("remarks", answer->warnings).end_object();
  return std::nullopt;
}

MaybeRefusal pair_round(Fields& fields, JsonWriter& json) {
  auto settings = settings_in(fields);
  if (!settings) return settings.refusal();
  auto sheets = sheets_in(fields);
  if (!sheets) return sheets.refusal();
  const RoundRequest round{.rules = fields.text_if_any("roundRules"),
                           .event = fields.text("event"),
                           .apart = fields.text_if_any("apart")};
  const auto answer =
      app::pair({std::move(*settings), round, fields.number_if_any("savedRound")}, **sheets);
  if (!answer) return answer.refusal();
  const app::PairedRound& paired = answer->data;
  json.begin_object().field("tables", paired.tables()).field("isBlocked", answer->found_fault);
  json.field("page", fields.flag("wantsPage") && !paired.games.empty() ? paired.page() : "");
  json.field("remarks", answer->warnings).end_object();
  return std::nullopt;
}

MaybeRefusal table(Fields& fields, JsonWriter& json) {
  return write_json(json, app::table_json(fields.text("text")));
}

MaybeRefusal decide(Fields& fields, JsonWriter& json) {
  constexpr std::array<std::string_view, 5> kinds{"result", "ruling", "appeal", "clear", "strike"};
  const auto kind = std::ranges::find(kinds, fields.text("kind")) - kinds.begin();
  if (kind == std::ssize(kinds)) return Refusal{Code::bad_field, "there is no such decision"};
  return write_checked(json, app::decide_table(fields.text("text"),
                                               {static_cast<app::TableDecision::Kind>(kind),
                                                fields.numbers("places"), fields.text("reason")}));
}

MaybeRefusal place(Fields& fields, JsonWriter& json) {
  constexpr std::array<std::string_view, 6> fits{"fills", "same",     "newer",
                                                 "added", "unplaced", "no-game"};
  auto list = app::read_entrants(fields.text("entries"));
  if (!list) return list.refusal();
  auto sheets = sheets_in(fields);
  if (!sheets) return sheets.refusal();
  const app::PlaceRequest request{std::move(*list), fields.texts("tables"),
                                  fields.flag("acceptsAll"), fields.number_if_any("chosenTable")};
  json.begin_array();
  for (const app::PlacedSheet& sheet : app::place_sheets(request, **sheets)) {
    json.begin_object()
        .field("fit", fits[static_cast<size_t>(sheet.fit)])
        .field("table", sheet.table)
        .field("text", sheet.text);
    json.field("source", sheet.source)
        .field("line", sheet.line)
        .field("doubts", sheet.doubts)
        .end_object();
  }
  json.end_array();
  return std::nullopt;
}

MaybeRefusal review(Fields& fields, JsonWriter& json) {
  auto settings = settings_in(fields);
  if (!settings) return settings.refusal();
  const auto answer = app::review_tables(std::move(*settings), fields.texts("tables"));
  json.begin_object().field("remarks", answer.warnings).key("doubts").begin_array();
  for (const auto& [index, code, message] : answer.data)
    json.begin_object()
        .field("table", index)
        .field("code", name_of(code))
        .field("message", message)
        .end_object();
  json.end_array().end_object();
  return std::nullopt;
}

MaybeRefusal entrants(Fields& fields, JsonWriter& json) {
  return write_json(json, app::entrants_json(fields.text("entries")));
}

MaybeRefusal add_entrants(Fields& fields, JsonWriter& json) {
  const auto answer =
      app::add_entrants(fields.text("entries"), fields.text("more"), fields.number("joins"));
  if (!answer) return answer.refusal();
  json.begin_object()
      .field("entries", answer->data)
      .field("remarks", answer->warnings)
      .end_object();
  return std::nullopt;
}

MaybeRefusal change_entrant(Fields& fields, JsonWriter& json) {
  const auto details = fields.texts("details");
  Entrant entrant{.name = fields.text("name"),
                  .joins = fields.number("joins"),
                  .leaves = fields.number_if_any("leaves").value_or(UINT64_MAX),
                  .details = {details.begin(), details.end()}};
  for (const uint64_t round : fields.numbers("absences"))
    entrant.absences.emplace_back(round, round);
  return write_checked(json, app::change_entrant(fields.text("entries"), fields.number("index"),
                                                 entrant, fields.texts("columns")));
}

MaybeRefusal remove_entrant(Fields& fields, JsonWriter& json) {
  return write_checked(
      json, app::change_entrant(fields.text("entries"), fields.number("index"), std::nullopt, {}));
}

}  // namespace

Handler event_handler(std::string_view name) {
  static const std::map<std::string_view, Handler> handlers{{"standings", standings},
                                                            {"pair", pair_round},
                                                            {"table", table},
                                                            {"decide", decide},
                                                            {"place", place},
                                                            {"review", review},
                                                            {"entrants", entrants},
                                                            {"addEntrants", add_entrants},
                                                            {"changeEntrant", change_entrant},
                                                            {"removeEntrant", remove_entrant}};
  return handlers.contains(name) ? handlers.at(name) : nullptr;
}

}  // namespace kavade

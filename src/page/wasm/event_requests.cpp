// The requests that are about an event. Each carries the event as the page has stored it.

#include "app/open_event.hpp"
#include "app/season.hpp"
#include "requests.hpp"

namespace kavade {
namespace {

app::EventOpener opener;

EventSettings settings_in(Fields& fields) {
  EventSettings settings{.game = game_named(fields.text("game")),
                         .rules = fields.text("rules"),
                         .system = system_named(fields.text("system")),
                         .teams = fields.text_if_any("teams"),
                         .apart = fields.text_if_any("apart"),
                         .best = fields.number_if_any("best")};
  settings.fill_from(
      {{"EventTieBreaks", fields.text("tieBreaks")}, {"EventSeen", fields.text("seen")}});
  const auto shown = fields.texts("shown");
  if (fields.flag("hasShown")) settings.shown.emplace(shown.begin(), shown.end());
  return settings;
}

/// The lists `keys`, `reports`, `sources` and `doubts` have an item for each stored report.
std::vector<app::StoredReport> stored_in(Fields& fields) {
  const auto [keys, texts, sources, doubts] =
      std::tuple(fields.texts("keys"), fields.texts("reports"), fields.texts("sources"),
                 fields.texts("doubts"));
  std::vector<app::StoredReport> stored(
      std::min({keys.size(), texts.size(), sources.size(), doubts.size()}));
  for (size_t at = 0; at < stored.size(); ++at) {
    stored[at] = {keys[at], texts[at], sources[at]};
    for (const std::string_view doubt : split(doubts[at], '\n')) {
      if (!doubt.empty()) stored[at].doubts.emplace_back(doubt);
    }
  }
  return stored;
}

Checked<Event> event_in(Fields& fields) {
  const EventSettings settings = settings_in(fields);
  if (settings.game == nullptr)
    return Refusal{Code::unknown_game, tr("this event's game is unknown")};
  return opener.open(fields.text("name"), settings, fields.text("entries"), stored_in(fields));
}

template <MaybeRefusal (*Answer)(Event&, Fields&, JsonWriter&)>
MaybeRefusal about_event(Fields& fields, JsonWriter& json) {
  auto event = event_in(fields);
  return event ? Answer(*event, fields, json) : event.refusal();
}

/// Writes what the page is to store of an event. A report has no text if `keys` and `texts`, which
/// say what is stored now, have the same.
JsonWriter& write_stored(JsonWriter& json, const Event& event,
                         std::span<const std::string> keys = {},
                         std::span<const std::string> texts = {}) {
  std::unordered_map<std::string_view, std::string_view> known;
  for (size_t at = 0; at < std::min(keys.size(), texts.size()); ++at) known[keys[at]] = texts[at];
  json.begin_object().field("name", event.name).field("entries", list_text(event.entrants));
  json.field("seen", fmt::format("{}", fmt::join(event.settings.seen, " ")))
      .key("reports")
      .begin_array();
  for (const Report& report : event.reports) {
    const auto old = known.find(report.details().key);
    json.begin_object().field("key", report.details().key);
    if (old == known.end() || old->second != report.details().text)
      json.field("text", report.details().text).field("source", report.heading->file);
    json.end_object();
  }
  return json.end_array();
}

Checked<std::shared_ptr<const EntryList>> list_in(Fields& fields) {
  const auto kept = fields.texts("kept");
  auto read = read_list(fields.text("list"));
  if (!read || !*read) return read;
  auto list = with_public_names(**read);
  if (!list) return list.refusal();
  list->keep_columns(kept);
  return std::make_shared<const EntryList>(std::move(*list));
}

Checked<Event> with_more_entrants(Event event, Fields& fields, JsonWriter& news) {
  const auto list = list_in(fields);
  if (!list) return list.refusal();
  EntryList more = *list ? **list : EntryList();
  const std::string& column = fields.text("column");
  if (const auto value = fields.text_if_any("value")) {
    more.columns.insert(more.columns.begin(), column);
    for (Entrant& entrant : more.entrants) entrant.details.insert(entrant.details.begin(), *value);
  }
  std::vector<std::string> known;
  auto changed = add_entrants(std::move(event), more, known);
  news.field("remarks", more.remarks)
      .field("listed", known)
      .field("added", more.entrants.size() - known.size());
  return changed;
}

Checked<Event> with_next_round(Event event, Fields& fields, JsonWriter& news) {
  auto next = app::next_round(event, fields.flag("thirdPlace"), fields.text("today"));
  if (!next) return next.refusal();
  std::vector<Record> games;
  for (PairedTable& table : next->tables) games.push_back(std::move(table.record));
  news.field("remarks", next->remarks)
      .field("round", games.empty() ? 0 : number_in_tag(games[0].tag(TagId::round)));
  return games.empty() ? event : add_round(std::move(event), games);
}

Checked<Event> with_sheets(Event event, Fields& fields, JsonWriter& news) {
  const auto defaults = app::sheet_defaults(event);
  if (!defaults) return defaults.refusal();
  // Each round has its number and two minutes.
  const std::vector<uint64_t> times = fields.numbers("pairingTimes");
  for (size_t at = 0; at + 2 < times.size(); at += 3)
    event.settings.pairing_minutes.emplace(
        times[at],
        PairingMinutes{static_cast<int>(times[at + 1]), static_cast<int>(times[at + 2])});
  EventSettings others;
  others.fill_from({{"EventSeen", fields.text_if_any("seenElsewhere").value_or("")}});
  event.settings.seen_elsewhere = std::move(others.seen);
  std::vector<std::string> remarks;
  std::deque<Report> reports = app::read_reports(event, *sheets_in(fields, *defaults), remarks);
  Arrivals arrivals;
  event = bring_in(std::move(event), std::move(reports), arrivals);
  news.field("remarks", remarks)
      .field("placed", arrivals.placed)
      .field("inDoubt", arrivals.in_doubt)
      .field("overruled", arrivals.overruled);
  news.field("known", arrivals.known).field("ofOtherEvents", arrivals.of_other_events);
  return event;
}

/// Applies the change that the field `change` names. `news` takes what there is to tell of it.
Checked<Event> changed(Event event, Fields& fields, JsonWriter& news) {
  const std::string& change = fields.text("change");
  const auto text = [&](const char* name) -> const std::string& { return fields.text(name); };
  if (change == "addEntrants") return with_more_entrants(std::move(event), fields, news);
  if (change == "editEntrant") {
    const auto [columns, values] = std::pair(fields.texts("columns"), fields.texts("values"));
    std::vector<Tag> cells(std::min(columns.size(), values.size()));
    for (size_t at = 0; at < cells.size(); ++at) cells[at] = {columns[at], values[at]};
    return edit_entrant(
        std::move(event), text("entrant"),
        fields.texts("newName").empty() ? std::nullopt : std::optional(text("newName")), cells);
  }
  if (change == "setAbsence")
    return set_absence(std::move(event), text("entrant"), fields.number("round"),
                       fields.flag("isAbsent"));
  if (change == "setWithdrawn")
    return set_withdrawn(std::move(event), text("entrant"), fields.flag("isWithdrawn"));
  if (change == "removeEntrant") return remove_entrant(std::move(event), text("entrant"));
  if (change == "rename") return renamed(std::move(event), printable(trim(text("newName"))));
  if (change == "redate") return redated(std::move(event), text("date"));
  if (change == "pair") return with_next_round(std::move(event), fields, news);
  if (change == "takeBack") return take_back_round(std::move(event));
  if (change == "addTable") return add_table(std::move(event), fields.texts("players"));
  if (change == "removeTable") return remove_table(std::move(event), text("table"));
  if (change == "swap")
    return swap_players(std::move(event), fields.number("round"), text("entrant"), text("other"));
  if (change == "record") return record_play(std::move(event), text("report"), text("text"));
  if (change == "bringIn") return with_sheets(std::move(event), fields, news);
  if (change == "accept") return accept_report(std::move(event), text("report"));
  if (change == "setAside") return set_aside(std::move(event), text("report"));
  if (change == "place")
    return place_report(std::move(event), text("report"), text("table"), fields.texts("players"));
  constexpr std::array<std::string_view, 4> decisions{"result", "ruling", "appeal", "clear"};
  const auto kind = std::ranges::find(decisions, change) - decisions.begin();
  if (kind == std::ssize(decisions))
    return Refusal{Code::bad_field, "there is no change " + in_quotes(change)};
  auto decided =
      decide(std::move(event), text("table"),
             {static_cast<Decision::Kind>(kind), fields.numbers("places"), text("reason")});
  if (const EventTable* table = decided ? find_table(*decided, text("table")) : nullptr)
    news.field("outcome", app::outcome_of(*decided, decided->kept(*table)));
  return decided;
}

MaybeRefusal change_event(Event& event, Fields& fields, JsonWriter& json) {
  std::string text;
  JsonWriter news(text);
  auto after = changed(std::move(event), fields, news.begin_object());
  if (!after) return after.refusal();
  write_stored(json, *after, fields.texts("keys"), fields.texts("reports"))
      .key("news")
      .raw(text + "}");
  const auto shown = opener.in_chosen_language(std::move(*after));
  if (!shown) return shown.refusal();
  json.key("view").raw(app::event_json(*shown)).end_object();
  return std::nullopt;
}

MaybeRefusal import_events(Fields& fields, JsonWriter& json) {
  const auto list = list_in(fields);
  if (!list) return list.refusal();
  const auto defaults = app::sheet_defaults(fields.text("game"), fields.text("rules"));
  if (!defaults) return defaults.refusal();
  const auto events = app::import_events(
      {.name = fields.text("name"), .settings = settings_in(fields), .entrants = *list},
      *sheets_in(fields, *defaults));
  if (!events) return events.refusal();
  json.begin_array();
  for (const Event& event : *events) {
    const EventSettings& settings = event.settings;
    write_stored(json, event)
        .key("settings")
        .begin_object()
        .field("name", event.name)
        .field("game", settings.game->id)
        .field("rules", settings.rules);
    json.field("system", settings.system ? name_of(*settings.system) : "")
        .field("apart", settings.apart.value_or(""))
        .field("teams", settings.teams.value_or(""));
    json.field("best", settings.best ? std::to_string(*settings.best) : "")
        .field("tieBreaks", settings.tie_breaks ? tie_breaks_text(*settings.tie_breaks) : "");
    if (settings.shown) json.field("shown", *settings.shown);
    json.end_object().end_object();
  }
  json.end_array();
  return std::nullopt;
}

MaybeRefusal view(Event& event, Fields& /*fields*/, JsonWriter& json) {
  return write_json(json, app::event_json(event));
}

MaybeRefusal swaps(Event& event, Fields& fields, JsonWriter& json) {
  return write_json(json, app::swaps_json(event, fields.text("table"), fields.text("entrant")));
}

MaybeRefusal export_event(Event& event, Fields& /*fields*/, JsonWriter& json) {
  return write_value(json, exported_games(event));
}

MaybeRefusal standings(Event& event, Fields& fields, JsonWriter& json) {
  using Form = app::StandingsRequest::Form;
  const auto answer =
      app::standings({&event, 1}, {{Form::html, Form::excel}, fields.text("today")}, true);
  json.begin_object()
      .field("round", answer.data.round)
      .field("page", answer.data.texts[0])
      .field("csv", answer.data.texts[1]);
  json.field("warnings", answer.data.cautions).end_object();
  return std::nullopt;
}

MaybeRefusal printed_round(Event& event, Fields& fields, JsonWriter& json) {
  const auto round = app::saved_round(event, fields.number("round"), event.settings.game);
  if (!round) return round.refusal();
  LeftOut left_out;
  json.begin_object()
      .field("page", round->page(left_out))
      .field("games", round->typed_text)
      .end_object();
  return std::nullopt;
}

Checked<std::vector<Event>> events_in(Fields& fields) {
  std::vector<Event> events;
  for (uint64_t count = fields.number("count"); events.size() < count;) {
    fields.enter(fmt::format("events.{}.", events.size()));
    auto event = event_in(fields);
    if (!event) return event.refusal();
    events.push_back(std::move(*event));
  }
  fields.enter("");
  return events;
}

MaybeRefusal next_entrants(Fields& fields, JsonWriter& json) {
  const auto events = events_in(fields);
  if (!events) return events.refusal();
  const app::NextEntrants next = app::next_entrants(*events, {.best = fields.number_if_any("best")},
                                                    game_named(fields.text("game")));
  json.begin_object().field("list", next.list).field("columns", next.columns).end_object();
  return std::nullopt;
}

MaybeRefusal season(Fields& fields, JsonWriter& json) {
  const auto events = events_in(fields);
  if (!events) return events.refusal();
  using Form = app::SeasonRequest::Form;
  app::SeasonRequest request{
      {{Form::html, Form::excel}, fields.text("today"), fields.text_if_any("by")},
      {.best = fields.number_if_any("best")},
      game_named(fields.text("game")),
      std::nullopt,
      fields.text("name")};
  if (const auto text = fields.text_if_any("awards")) {
    const auto awards = parse_awards(*text);
    if (!awards) return awards.refusal();
    request.rules.awards = *awards;
  }
  const auto answer =
      app::season(*events, {.settings = {.teams = fields.text_if_any("teams")}}, request);
  if (!answer) return answer.refusal();
  const app::SeasonReport& report = answer->data;
  json.begin_object().field("page", report.texts[0]).field("csv", report.texts[1]);
  json.field("columns", report.columns)
      .field("warnings", report.cautions)
      .key("games")
      .begin_array();
  for (const GameInfo* game : report.games) json.value(game->id);
  json.end_array().end_object();
  return std::nullopt;
}

}  // namespace

Handler event_handler(std::string_view name) {
  static const std::map<std::string_view, Handler> handlers{
      {"event", about_event<view>},          {"changeEvent", about_event<change_event>},
      {"swaps", about_event<swaps>},         {"standings", about_event<standings>},
      {"round", about_event<printed_round>}, {"exportEvent", about_event<export_event>},
      {"importEvents", import_events},       {"season", season},
      {"nextEntrants", next_entrants}};
  return handlers.contains(name) ? handlers.at(name) : nullptr;
}

}  // namespace kavade

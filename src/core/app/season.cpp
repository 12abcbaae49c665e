#include "app/season.hpp"

#include "app/event_reading.hpp"
#include "event/doubts.hpp"
#include "event/files.hpp"
#include "event/season/lists.hpp"
#include "render/event_notes.hpp"
#include "render/season_report.hpp"
#include "text/front_advice.hpp"

namespace kavade::app {
namespace {

Checked<size_t> player_called(const Season& season, const std::string& name) {
  const std::optional<size_t> sought = season.players.find(name);
  std::vector<std::string> names;
  for (const SeasonTable& table : season.tables) {
    for (const SeasonPlayer& each : table.players) {
      if (each.player == sought) return each.player;
      names.push_back(season.players.name(each.player));
    }
  }
  return Refusal{Code::bad_option_value,
                 tr("{name} has played in none of these events", {{"name", in_quotes(name)}}) +
                     did_you_mean(name, names)};
}

void add_season_remarks(const Season& season, const StandingsLayout& layout,
                        Answer<SeasonReport>& outcome) {
  outcome.found_fault = season.is_provisional();
  for (const Event* event : season.events) {
    outcome.found_fault |= event->has_fault();
    const std::string name = printable(heading_of(*event));
    for (const std::string& line : warnings_of(*event, false))
      outcome.warnings.push_back(warning_text(name + ": " + printable(line)));
    if (event->strays.empty() && event->has_every_result()) continue;
    for (const std::string& line : left_out_lines({*event, {}, season.doubted}))
      outcome.warnings.push_back(name + ": " + tr(left_out_frame, {{"message", line}}));
  }
  std::vector<std::string>& cautions = outcome.data.cautions = season.warnings;
  if (layout.teams)
    std::ranges::move(team_warnings(*season.entrants, *layout.teams), std::back_inserter(cautions));
  add_warnings(outcome, cautions, warning_frame);
}

void keep_only(const GameInfo* game, Season& season) {
  if (game != nullptr)
    std::erase_if(season.tables, [&](const SeasonTable& table) { return table.game != game; });
}

}  // namespace

Checked<Answer<SeasonReport>> season(const EventRequest& events, const SeasonRequest& request,
                                     Inputs& inputs) {
  if (const MaybeRefusal refusal = check_columns(events, request)) return *refusal;
  Outcome reading;
  auto read = read_events(events, inputs, reading);
  if (!read) return read.refusal();
  // This doubt comes first, since it explains the event's others.
  Outcome names;
  for (Event& event : *read) {
    const std::optional<Doubt> doubt = doubt_of_reused_name(event);
    if (doubt) names.warnings.push_back(doubt_line(event, event.doubts.emplace_back(*doubt)));
  }
  auto answer = season(*read, events, request);
  if (!answer) return answer;
  put_first(reading, *answer);
  put_first(names, *answer);
  return answer;
}

Checked<Answer<SeasonReport>> season(std::span<const Event> all, EventRequest events,
                                     const SeasonRequest& request) {
  using Form = SeasonRequest::Form;
  if (!events.entrants) events.entrants = joined_lists(all);
  Season season(all, events.entrants, request.rules,
                events.is_strict ? Doubted::left_out : Doubted::counted);
  Answer<SeasonReport> answer;
  for (const SeasonTable& table : season.tables) answer.data.games.push_back(table.game);
  keep_only(request.game, season);
  SeasonView view{season,
                  layout_for({.settings = events.settings, .entrants = events.entrants}, request),
                  request.title.empty() ? tr("Season") : request.title};
  if (request.player) {
    const auto player = player_called(season, *request.player);
    if (!player) return player.refusal();
    view.player = *player;
  }
  add_season_remarks(season, view.layout, answer);
  if (season.tables.empty())
    answer.warnings.push_back(request.game != nullptr ? tr("no game of {game} has a result",
                                                           {{"game", request.game->shown_name()}})
                                                      : tr("no game has a result"));
  // A sheet has no list of the events, which is where the other forms say this.
  for (const SeasonTable& table : season.tables) {
    const std::vector<std::string> lines = event_lines(table);
    for (size_t at = 0; at < lines.size() && is_sheet(request.forms.at(0)); ++at) {
      if (!table.events[at].is_finished) answer.warnings.push_back(lines[at]);
    }
  }
  if (season.tables.size() > 1 && is_sheet(request.forms.at(0)))
    answer.warnings.push_back(
        with_advice(tr("this sheet has several kinds of game, but an entry list can have only one"),
                    FrontAdvice::choose_game));
  const auto write = [&](Form form) {
    switch (form) {
      case Form::text: return season_text(view);
      case Form::json: return season_json(view);
      case Form::csv: return season_sheet(view).csv();
      case Form::excel: return season_sheet(view).excel_csv();
      default: return season_page(view, request.today);
    }
  };
  for (const Form form : request.forms) answer.data.texts.push_back(write(form));
  leave_out_other_columns(events.entrants.get(), view.layout.published_columns,
                          answer.data.left_out);
  answer.data.columns = events.entrants->columns;
  return answer;
}

NextEntrants next_entrants(std::span<const Event> all, const SeasonRules& rules,
                           const GameInfo* game) {
  Season season(all, joined_lists(all), rules, Doubted::left_out);
  keep_only(game, season);
  EntryList list = *season.entrants;
  if (!season.tables.empty())
    return {list_table(next_entry_list(season, season.tables[0])).csv(), list.columns};
  for (Entrant& entrant : list.entrants)
    entrant = {.name = entrant.name, .aliases = entrant.aliases, .details = entrant.details};
  return {list_text(std::make_shared<const EntryList>(list)), list.columns};
}

}  // namespace kavade::app

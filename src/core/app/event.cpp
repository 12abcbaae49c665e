#include "app/event.hpp"

#include "app/event_reading.hpp"
#include "event/doubts.hpp"
#include "record/date.hpp"
#include "render/audit_report.hpp"
#include "render/event_notes.hpp"
#include "render/round_page.hpp"
#include "render/standings_report.hpp"
#include "text/front_advice.hpp"

namespace kavade::app {
namespace {

void add_remarks(const EventStandings& standings, StandingsRequest::Form form,
                 Answer<StandingsReport>& answer) {
  using Form = StandingsRequest::Form;
  const Event& event = standings.event;
  answer.found_fault |= event.has_fault() || standings.is_provisional();
  std::vector<std::string> cautions = warnings_of(event);
  if (standings.layout.teams)
    std::ranges::move(team_warnings(*event.entrants, *standings.layout.teams),
                      std::back_inserter(cautions));
  add_warnings(answer, cautions, warning_frame);
  std::ranges::move(cautions, std::back_inserter(answer.data.cautions));
  for (const DivisionResults& results : standings.divisions) {
    if (results.scoring.system)
      answer.data.round = std::max(answer.data.round, results.crosstable.last_round());
    if (form == Form::html && !standings.layout.publishes_reasons && !results.ruled_tables.empty())
      answer.data.left_out.add(reasons_name);
    if (!event.settings.shares_points && !results.scoring.shares_points &&
        results.crosstable.has_tables_of_two_sizes())
      answer.warnings.push_back(
          with_advice(tr("{game} has tables of different sizes, and a larger one gives more points",
                         {{"game", results.division->game->shown_name()}}),
                      FrontAdvice::share_points));
    if (is_sheet(form))
      add_warnings(
          answer,
          std::ranges::find(standings.views, &results, &StandingsView::results)->progress_notes());
  }
  // Only the text says where the games that were left out are, and only CSV has no rulings.
  if (form != Form::text) add_warnings(answer, left_out_lines(standings), left_out_frame);
  // Translators: {message} names a game and then gives the ruling, so it is best kept last.
  if (is_sheet(form))
    add_warnings(answer, ruling_lines(standings), translatable("ruling on {message}"));
  leave_out_other_columns(event.entrants.get(), standings.layout.published_columns,
                          answer.data.left_out);
}

}  // namespace

Checked<Answer<StandingsReport>> standings(const EventRequest& events,
                                           const StandingsRequest& request, Inputs& inputs) {
  if (const MaybeRefusal refusal = check_columns(events, request)) return *refusal;
  Outcome reading;
  const auto read = read_events(events, inputs, reading);
  if (!read) return read.refusal();
  auto answer = standings(*read, request, events.is_strict);
  put_first(reading, answer);
  return answer;
}

Answer<StandingsReport> standings(std::span<const Event> events, const StandingsRequest& request,
                                  bool is_strict) {
  using Form = StandingsRequest::Form;
  Answer<StandingsReport> answer;
  AllStandings all;
  for (const Event& event : events)
    add_remarks(all.emplace_back(event, layout_for(event, request),
                                 is_strict ? Doubted::left_out : Doubted::counted),
                request.forms.at(0), answer);
  const auto write = [&](Form form) {
    switch (form) {
      case Form::text: return standings_text(all);
      case Form::json: return standings_json(all);
      case Form::csv: return standings_sheet(all).csv();
      case Form::excel: return standings_sheet(all).excel_csv();
      default: return standings_page(all, request.today);
    }
  };
  for (const Form form : request.forms) answer.data.texts.push_back(write(form));
  return answer;
}

std::string PairedRound::records(Format format) const {
  if (format == Format::kgn && !typed_text.empty()) return typed_text;
  std::string text;
  RecordWriter writer(format, [&](std::string_view piece) { text += piece; });
  for (const PairedTable& table : tables) writer.write(table.record);
  writer.finish();
  return text;
}

std::string PairedRound::page(LeftOut& left_out) const {
  const size_t column = entrants ? entrants->affiliation_column().value_or(SIZE_MAX) : SIZE_MAX;
  leave_out_other_columns(entrants.get(), std::array{column}, left_out);
  const PlayerIndex listed = entrants ? PlayerIndex(*entrants) : PlayerIndex();
  Affiliations affiliations;
  std::vector<PairedTable> printed;
  for (const auto& [game, is_replay] : tables) {
    if (is_replay && !printed.empty() && printed.back().record.tag("Table") == game.tag("Table"))
      printed.pop_back();
    printed.push_back({game.copy(), is_replay});
    for (int seat = 0; seat < game.start->seats() && column != SIZE_MAX; ++seat) {
      if (const auto player = listed.find(game.player(seat)))
        affiliations[game.player(seat)] = entrants->entrants[*player].details[column];
    }
  }
  return round_page(printed, affiliations);
}

Checked<std::string> read_day(const std::string& text) {
  if (const auto day = unambiguous_date(text)) return *day;
  return Refusal{Code::bad_option_value,
                 tr("give one day, as in 2026-12-25, and not {text}", {{"text", in_quotes(text)}})};
}

Checked<Answer<PairedRound>> pair(const EventRequest& event, RoundRequest request, Inputs& inputs) {
  Answer<PairedRound> answer;
  const auto read = read_events(event, inputs, answer, true);
  if (!read) return read.refusal();
  const size_t doubts = read->front().doubts.size();
  if (answer.found_fault || !inputs.all_were_read()) {
    answer.warnings.push_back(
        tr("no round is paired, since part of the earlier ones could not be read"));
    return answer;
  }
  request.game = inputs.defaults().game;
  auto next = pair_next_round(read->front(), request);
  if (event.is_strict && doubts > 0) {
    answer.found_fault = true;
    // The director should hear at once of all that stands in the way.
    if (next && next->is_blocked)
      add_warnings(answer, {next->remarks.begin(), next->remarks.end() - 1});
    answer.warnings.push_back(with_advice(
        trn("no round is paired, since the earlier ones have {count} open doubt",
            "no round is paired, since the earlier ones have {count} open doubts", doubts),
        FrontAdvice::go_past_doubts));
    return answer;
  }
  add_warnings(answer, warnings_of(read->front()), warning_frame);
  if (!next) return next.refusal();
  add_warnings(answer, next->remarks);
  answer.found_fault = next->tables.empty() && next->is_blocked;
  answer.data = {std::move(next->tables), "", event.entrants};
  return answer;
}

Checked<Answer<PairedRound>> saved_round(const EventRequest& event, uint64_t round,
                                         Inputs& inputs) {
  Answer<PairedRound> answer;
  const auto read = read_events(event, inputs, answer, true, round);
  if (!read) return read.refusal();
  auto saved = saved_round(read->front(), round, inputs.defaults().game);
  if (!saved) return saved.refusal();
  answer.data = std::move(*saved);
  return answer;
}

Checked<PairedRound> saved_round(const Event& event, uint64_t round, const GameInfo* game) {
  PairedRound saved{.entrants = event.entrants};
  for (const EventTable& table : event.tables) {
    const Report& paired = event.pairing(table);
    if (paired.heading->round.number != round || !paired.is_live() || !paired.heading->start ||
        (game != nullptr && paired.heading->game != game))
      continue;
    if (!saved.tables.empty() && &saved.tables[0].record.start->game() != paired.heading->game)
      return Refusal{Code::missing_game, with_advice(tr("the files hold several kinds of game"),
                                                     FrontAdvice::choose_game)};
    ReportReader::visit(event.reader->with_tags(paired, {}), [&](const ParsedGame& parsed) {
      saved.tables.push_back({parsed.reading.record.copy(), table.is_replay});
      saved.typed_text += standalone_text(parsed);
    });
  }
  if (!saved.tables.empty()) return saved;
  const uint64_t last = event.last_round();
  return Refusal{
      Code::bad_option_value,
      tr(last > 0 && last != round
             ? translatable("the files have no game of round {round}; their last round is {last}")
             : translatable("the files have no game of round {round}"),
         {{"round", round}, {"last", last}})};
}

Answer<std::string> audit(const AuditRequest& request, Inputs& inputs) {
  Answer<std::string> answer;
  Audit audited;
  uint64_t games = 0;
  uint64_t faulty = 0;
  inputs.visit_games(answer, [&](const ParsedGame& parsed) {
    audited.add(parsed);
    ++games;
    faulty += parsed.reading.is_valid() ? 0 : 1;
  });
  if (faulty > 0)
    answer.warnings.push_back(
        with_advice(trn("{count} game with errors counted only up to the fault",
                        "{count} games with errors counted only up to the fault", faulty),
                    FrontAdvice::see_errors));
  answer.found_fault |= faulty > 0;
  if (games > 0) answer.data = request.json ? audit_json(audited) : audit_text(audited);
  return answer;
}

Checked<Answer<std::vector<Sheet>>> open_as_list(const Document& document) {
  Answer<std::vector<Sheet>> answer;
  const auto texts = EntryList::texts_of(document, answer.warnings);
  if (!texts) return texts.refusal();
  for (const DocumentText& text : *texts) answer.data.push_back({text.title(), text.text});
  return answer;
}

}  // namespace kavade::app

#include "app/event.hpp"

#include "event/assemble.hpp"
#include "event/doubts.hpp"
#include "findings/printing.hpp"
#include "render/audit_report.hpp"
#include "render/event_notes.hpp"
#include "render/round_page.hpp"
#include "render/standings_report.hpp"

namespace kavade::app {
namespace {

void add_warnings(Outcome& outcome, const std::string& prefix,
                  const std::vector<std::string>& lines) {
  for (const std::string& line : lines) outcome.warnings.push_back(prefix + printable(line));
}

void add_doubts(Outcome& outcome, std::span<const Event> events) {
  constexpr size_t most_listed = 100;
  // Text that was passed over is a doubt for each event of its file.
  std::set<std::string> listed;
  size_t more = 0;
  for (const Event& event : events) {
    for (const Doubt& doubt : event.doubts) {
      more += listed.size() == most_listed ? 1 : 0;
      if (more > 0) continue;
      const Report::Heading& heading = *event.reports[doubt.report].heading;
      const std::string line =
          fmt::format("{}: warning: {} [{}]", place_text(heading.file, heading.tab, doubt.location),
                      doubt_text(event, doubt), name_of(doubt.code));
      if (listed.insert(line).second) outcome.warnings.push_back(printable(line));
    }
  }
  if (more > 0)
    outcome.warnings.push_back(
        fmt::format("warning: there are {} more doubts; standings --json lists them all", more));
}

Refusal refuse_name(const std::vector<Event>& events, const std::optional<std::string>& name) {
  std::vector<std::string> names(events.size());
  std::ranges::transform(events, names.begin(),
                         [](const Event& event) { return in_quotes(event.name); });
  return {Code::bad_option_value,
          fmt::format("the files hold {}; choose {} with --event",
                      name ? "no event " + in_quotes(*name) : "several events",
                      join_list(names, "or"))};
}

/// The text of each report of `kept_round` is kept.
Checked<std::vector<Event>> read_events(const EventRequest& request, Inputs& inputs,
                                        Outcome& outcome, bool needs_one = false,
                                        uint64_t kept_round = 0) {
  Event blank{.settings = request.settings,
              .entrants = request.entrants,
              .reader = std::make_shared<ReportReader>(request.illegal)};
  blank.settings.game = inputs.defaults().game;
  Assembler assembler(blank);
  inputs.visit_all([&](const ParsedGame& parsed) {
    for (const Finding& finding : parsed.reading.findings) {
      if (parsed.is_game() || Talk::judges(parsed, finding)) continue;
      if (!finding.is_doubt) inputs.show(parsed, finding);
      outcome.found_fault |= finding.is_error();
    }
    assembler.add(parsed,
                  kept_round > 0 &&
                      RoundName::of(parsed.reading.record.tag(TagId::round)).number == kept_round);
  });
  std::vector<Event> events = assembler.take_events();
  for (const auto& [file, messages] : assembler.talk().skipped) {
    ChatterCount count;
    count.add(file, messages);
    outcome.warnings.emplace_back(trim(count.finish()));
  }
  for (const auto& [file, message] : assembler.talk().unread_files) {
    outcome.found_fault = true;
    outcome.warnings.push_back(
        printable(fmt::format("{}:1:1: error: {} [{}]", file, message, name_of(Code::no_game))));
  }
  if (events.empty() && needs_one) events.push_back(assembled(std::move(blank)));
  if (request.name) {
    if (events.size() == 1 && events[0].name.empty())
      events[0].name = printable(trim(*request.name));
    const auto is_other = [&](const Event& event) {
      return name_key(event.name) != name_key(printable(*request.name));
    };
    if (!events.empty() && std::ranges::all_of(events, is_other))
      return refuse_name(events, request.name);
    std::erase_if(events, is_other);
  }
  if (needs_one && events.size() > 1) return refuse_name(events, {});
  if (request.entrants) add_warnings(outcome, "", request.entrants->remarks);
  add_doubts(outcome, events);
  return events;
}

std::vector<std::string> names_shown(const std::string& shown, const EntryList* list) {
  return list != nullptr && list->find_column(shown) ? std::vector{shown}
                                                     : names_between_commas(shown);
}

bool names_ratings(std::string_view name) {
  return squeezed(name) == "rating" || squeezed(name) == "ratings";
}

/// A column that a flag names must be there. One that an exported event names need not.
MaybeRefusal check_columns(const EventRequest& events, const StandingsRequest& request) {
  std::vector<std::pair<std::string_view, std::optional<std::string>>> columns{
      {"--by", request.by_column}, {"--teams", events.settings.teams}};
  for (const std::string& name : names_shown(request.shown, events.entrants.get())) {
    if (!names_ratings(name) && !equal_ignoring_case(name, reasons_name))
      columns.emplace_back("--show", name);
  }
  for (const auto& [flag, name] : columns) {
    if (!name) continue;
    if (!events.entrants)
      return Refusal{
          Code::bad_option_value,
          fmt::format("{} names a column of the entry list, so --entries is required", flag)};
    if (const auto column = events.entrants->column_for(flag, *name); !column)
      return column.refusal();
  }
  return std::nullopt;
}

StandingsLayout layout_for(const Event& event, const StandingsRequest& request) {
  const EntryList none{};
  const EntryList& list = event.entrants ? *event.entrants : none;
  const auto find = [&](const std::optional<std::string>& name) {
    return name ? list.find_column(*name) : std::nullopt;
  };
  StandingsLayout layout{find(request.by_column)};
  const std::optional<size_t> teams = find(event.settings.teams);
  if (teams) layout.teams = {*teams, event.settings.best};
  std::set published{layout.by_column, teams,
                     event.settings.shown ? std::nullopt : list.affiliation_column()};
  for (const auto& names : {names_shown(request.shown, &list),
                            event.settings.shown.value_or(std::vector<std::string>())}) {
    for (const std::string& name : names) {
      layout.publishes_ratings |= names_ratings(name);
      layout.publishes_reasons |= equal_ignoring_case(name, reasons_name);
      published.insert(list.find_column(name));
    }
  }
  for (const std::optional<size_t>& column : published) {
    if (column) layout.published_columns.push_back(*column);
  }
  return layout;
}

void leave_out_other_columns(const EntryList* list, std::span<const size_t> published,
                             LeftOut& left_out) {
  for (size_t column = 0; list != nullptr && column < list->columns.size(); ++column) {
    if (std::ranges::count(published, column) == 0) left_out.add(list->columns[column]);
  }
}

void add_remarks(const EventStandings& standings, StandingsRequest::Form form,
                 Answer<StandingsReport>& answer) {
  using Form = StandingsRequest::Form;
  const Event& event = standings.event;
  const bool is_sheet = form == Form::csv || form == Form::excel;
  answer.found_fault |= event.has_fault() || standings.is_provisional();
  std::vector<std::string> cautions = warnings_of(event);
  if (standings.layout.teams)
    std::ranges::move(team_warnings(*event.entrants, *standings.layout.teams),
                      std::back_inserter(cautions));
  add_warnings(answer, "warning: ", cautions);
  std::ranges::move(cautions, std::back_inserter(answer.data.cautions));
  for (const DivisionResults& results : standings.divisions) {
    if (results.scoring.system)
      answer.data.round = std::max(answer.data.round, results.crosstable.last_round());
    if (form == Form::html && !standings.layout.publishes_reasons && !results.ruled_tables.empty())
      answer.data.left_out.add(reasons_name);
    if (!event.settings.shares_points && !results.scoring.shares_points &&
        results.crosstable.has_tables_of_two_sizes())
      answer.warnings.push_back(
          fmt::format("{} has tables of different sizes, and a larger one gives more points; with "
                      "--points share a win is 1 at each",
                      results.division->game->name));
    if (is_sheet)
      add_warnings(
          answer, "",
          std::ranges::find(standings.views, &results, &StandingsView::results)->progress_notes());
  }
  // Only the text says where the games that were left out are, and only CSV has no rulings.
  if (form != Form::text) add_warnings(answer, "left out ", left_out_lines(standings));
  if (is_sheet) add_warnings(answer, "ruling on ", ruling_lines(standings));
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
  answer.warnings.insert(answer.warnings.begin(), reading.warnings.begin(), reading.warnings.end());
  answer.found_fault |= reading.found_fault;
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

Checked<Answer<PairedRound>> pair(const EventRequest& event, RoundRequest request, Inputs& inputs) {
  Answer<PairedRound> answer;
  const auto read = read_events(event, inputs, answer, true);
  if (!read) return read.refusal();
  const size_t doubts = read->front().doubts.size();
  if (answer.found_fault || !inputs.all_were_read()) {
    answer.warnings.emplace_back(
        "no round is paired, since part of the earlier ones could not be read");
    return answer;
  }
  request.game = inputs.defaults().game;
  auto next = pair_next_round(read->front(), request);
  if (event.is_strict && doubts > 0) {
    answer.found_fault = true;
    // The director should hear at once of all that stands in the way.
    if (next && next->is_blocked)
      add_warnings(answer, "", {next->remarks.begin(), next->remarks.end() - 1});
    answer.warnings.push_back(
        fmt::format("no round is paired, since the earlier ones have {}; --no-strict goes on past "
                    "any that are harmless",
                    counted(doubts, "open doubt")));
    return answer;
  }
  add_warnings(answer, "warning: ", warnings_of(read->front()));
  if (!next) return next.refusal();
  add_warnings(answer, "", next->remarks);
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
      return Refusal{Code::missing_game,
                     "the files hold several kinds of game; name one with --game"};
    ReportReader::visit(event.reader->with_tags(paired, {}), [&](const ParsedGame& parsed) {
      saved.tables.push_back({parsed.reading.record.copy(), table.is_replay});
      saved.typed_text += standalone_text(parsed);
    });
  }
  if (!saved.tables.empty()) return saved;
  const uint64_t last = event.last_round();
  return Refusal{
      Code::bad_option_value,
      fmt::format("the files have no game of round {}{}", round,
                  last > 0 && last != round ? fmt::format("; their last round is {}", last) : "")};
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
    answer.warnings.push_back(counted(faulty, "game") +
                              " with errors counted only up to the fault; see kavade validate");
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

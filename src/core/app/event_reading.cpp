#include "app/event_reading.hpp"

#include "event/assemble.hpp"
#include "findings/printing.hpp"
#include "render/event_notes.hpp"
#include "text/front_advice.hpp"

namespace kavade::app {
namespace {

void add_doubts(Outcome& outcome, std::span<const Event> events) {
  constexpr size_t most_listed = 100;
  // Text that was passed over is a doubt for each event of its file.
  std::set<std::string> listed;
  size_t more = 0;
  for (const Event& event : events) {
    for (const Doubt& doubt : event.doubts) {
      more += listed.size() == most_listed ? 1 : 0;
      if (more > 0) continue;
      const std::string line = doubt_line(event, doubt, events.size() > 1 && doubt.table);
      if (listed.insert(line).second) outcome.warnings.push_back(line);
    }
  }
  if (more > 0)
    outcome.warnings.push_back(warning_text(
        with_advice(trn("there is {count} more doubt", "there are {count} more doubts", more),
                    FrontAdvice::see_all_doubts)));
}

Refusal refuse_name(const std::vector<Event>& events, const std::optional<std::string>& name) {
  std::vector<std::string> names(events.size());
  std::ranges::transform(events, names.begin(),
                         [](const Event& event) { return in_quotes(event.name); });
  return {
      Code::bad_option_value,
      with_advice(tr(name ? translatable("the files hold no event {name}, but only {events}")
                          : translatable("the files hold several events: {events}"),
                     {{"name", in_quotes(name.value_or(""))}, {"events", list_with_and(names)}}),
                  name ? FrontAdvice::start_event : FrontAdvice::choose_event)};
}

std::vector<std::string> names_shown(const std::string& shown, const EntryList* list) {
  return list != nullptr && list->find_column(shown) ? std::vector{shown}
                                                     : names_between_commas(shown);
}

bool names_ratings(std::string_view name) {
  return squeezed(name) == "rating" || squeezed(name) == "ratings";
}

}  // namespace

std::string doubt_line(const Event& event, const Doubt& doubt, bool names_event) {
  const Report::Heading& heading = *event.reports[doubt.report].heading;
  // Editors and scripts read the severity after a place, so it is not translated.
  return printable(fmt::format("{}: warning: {}{} [{}]",
                               place_text(heading.file, heading.tab, doubt.location),
                               names_event && !event.name.empty() ? event.name + ": " : "",
                               doubt_text(event, doubt), name_of(doubt.code)));
}

void add_warnings(Outcome& outcome, const std::vector<std::string>& lines, std::string_view frame) {
  for (const std::string& line : lines)
    outcome.warnings.push_back(frame.empty() ? printable(line)
                                             : tr(frame, {{"message", printable(line)}}));
}

void put_first(const Outcome& earlier, Outcome& outcome) {
  outcome.warnings.insert(outcome.warnings.begin(), earlier.warnings.begin(),
                          earlier.warnings.end());
  outcome.found_fault |= earlier.found_fault;
}

Checked<std::vector<Event>> read_events(const EventRequest& request, Inputs& inputs,
                                        Outcome& outcome, bool needs_one, uint64_t kept_round) {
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
  for (const auto& [file, messages] : assembler.talk().skipped_as_history) {
    outcome.warnings.push_back(printable(fmt::format(
        "{}: warning: {} [{}]", file,
        trn("skipped {count} message or row from six days or more before the first round",
            "skipped {count} messages or rows from six days or more before the first round",
            messages),
        name_of(Code::stray_text))));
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
  if (request.entrants) add_warnings(outcome, request.entrants->remarks);
  add_doubts(outcome, events);
  return events;
}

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
      return Refusal{Code::bad_option_value,
                     tr("{flag} names a column of the entry list, so --entries is required",
                        {{"flag", flag}})};
    if (const auto column = events.entrants->column_for(*name); !column) return column.refusal();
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

}  // namespace kavade::app

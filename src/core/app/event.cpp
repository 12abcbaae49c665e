#include "app/event.hpp"

#include "render/audit_report.hpp"
#include "render/round_page.hpp"
#include "render/standings_report.hpp"

namespace kavade::app {
namespace {

void add_warnings(Outcome& outcome, const std::string& prefix,
                  const std::vector<std::string>& lines) {
  for (const std::string& line : lines) outcome.warnings.push_back(prefix + printable(line));
}

void add_doubts(Outcome& outcome, const std::vector<Doubt>& doubts, bool findings_were_shown) {
  constexpr size_t most_listed = 100;
  size_t count = 0;
  for (const Doubt& doubt : doubts) {
    if (!(doubt.is_a_finding && findings_were_shown) && ++count <= most_listed)
      outcome.warnings.push_back(printable(doubt.text()));
  }
  if (count > most_listed)
    outcome.warnings.push_back(fmt::format(
        "warning: there are {} more doubts; standings --json lists them all", count - most_listed));
}

bool is_stopped_by_doubt(const Tournament& tournament) {
  return tournament.settings().is_strict && !tournament.doubts().empty();
}

Tournament read_tournament(TournamentSettings settings, Inputs& inputs, Outcome& outcome) {
  Tournament tournament(std::move(settings));
  inputs.visit_all([&](const ParsedGame& parsed) {
    inputs.show_beside_answer(parsed, outcome);
    tournament.add(parsed);
  });
  tournament.finish();
  if (const auto& list = tournament.settings().entries) add_warnings(outcome, "", list->remarks);
  add_doubts(outcome, tournament.doubts(), inputs.shows_findings());
  add_warnings(outcome, "warning: ", tournament.warnings());
  return tournament;
}

Checked<size_t> find_by_column(const std::string& name, const std::optional<EntryList>& list) {
  if (!list)
    return Refusal{Code::bad_option_value,
                   "--by names a column of the entry list, so --entries is required"};
  if (const auto column = list->find_column(name)) return *column;
  return Refusal{Code::bad_option_value,
                 fmt::format("--by cannot take {}: the list's own columns are {}", in_quotes(name),
                             list->columns.empty() ? "none" : join_list(list->columns, "and"))};
}

void warn_of_table_sizes(const Tournament& tournament, Outcome& outcome) {
  for (const auto& [game, division] : tournament.divisions()) {
    if (tournament.settings().shares_points || tournament.scoring_of(*division).shares_points ||
        !division->crosstable().has_tables_of_two_sizes())
      continue;
    outcome.warnings.push_back(
        fmt::format("{} has tables of different sizes, and a larger one gives more points; "
                    "with --points share a win is 1 at each",
                    game->name));
  }
}

}  // namespace

Checked<Answer<std::vector<std::string>>> standings(StandingsRequest request, Inputs& inputs) {
  using Form = StandingsRequest::Form;
  std::optional<size_t> by_column;
  if (request.by_column) {
    auto column = find_by_column(*request.by_column, request.settings.entries);
    if (!column) return column.refusal();
    by_column = *column;
  }
  Answer<std::vector<std::string>> answer;
  const Tournament tournament = read_tournament(std::move(request.settings), inputs, answer);
  answer.found_fault |= tournament.found_fault() || is_stopped_by_doubt(tournament);
  warn_of_table_sizes(tournament, answer);

  // Only the text and the page list the games that were left out, and only CSV has no rulings.
  const Form first = request.forms.at(0);
  if (first != Form::text && first != Form::html)
    add_warnings(answer, "left out ", left_out_lines(tournament));
  if (first == Form::csv || first == Form::excel)
    add_warnings(answer, "ruling on ", ruling_lines(tournament));

  const StandingsViews views = standings_views(tournament, by_column);
  const auto write = [&](Form form) {
    switch (form) {
      case Form::text: return standings_text(tournament, views);
      case Form::json: return standings_json(tournament, views);
      case Form::csv: return standings_sheet(tournament, views).csv();
      case Form::excel: return standings_sheet(tournament, views).excel_csv();
      default: return standings_page(tournament, views, request.today);
    }
  };
  for (const Form form : request.forms) answer.data.push_back(write(form));
  return answer;
}

std::string PairedRound::records(Format format) const {
  std::string text;
  RecordWriter writer(format, [&](std::string_view piece) { text += piece; });
  for (const Record& game : games) writer.write(game);
  writer.finish();
  return text;
}

std::string PairedRound::page() const { return round_page(games); }

Checked<Answer<PairedRound>> pair(PairRequest request, Inputs& inputs) {
  Answer<PairedRound> answer;
  const Tournament tournament = read_tournament(std::move(request.settings), inputs, answer);
  if (answer.found_fault || !inputs.all_were_read()) {
    answer.warnings.emplace_back(
        "no round is paired, since part of the earlier ones could not be read");
    return answer;
  }
  if (is_stopped_by_doubt(tournament)) {
    answer.found_fault = true;
    answer.warnings.push_back("no round is paired, since the earlier ones have " +
                              counted(tournament.doubts().size(), "open doubt"));
    return answer;
  }
  request.round.game = inputs.defaults().game;
  request.round.event = printable(trim(request.round.event));
  auto next = pair_next_round(tournament, request.round);
  if (!next) return next.refusal();
  add_warnings(answer, "", next->remarks);
  answer.found_fault = next->games.empty() && next->is_blocked;
  answer.data.games = std::move(next->games);
  return answer;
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

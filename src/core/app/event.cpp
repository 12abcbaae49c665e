#include "app/event.hpp"

#include <set>

#include "notation/kgn/kgn_writer.hpp"
#include "notation/record_writer.hpp"
#include "render/audit_report.hpp"
#include "render/round_page.hpp"
#include "render/standings_report.hpp"
#include "tournament/pairing/saved_round.hpp"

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

Tournament read_tournament(TournamentSettings settings, Inputs& inputs, Outcome& outcome,
                           const ParsedGameVisitor& also = {}) {
  Tournament tournament(std::move(settings));
  inputs.visit_all([&](const ParsedGame& parsed) {
    inputs.show_beside_answer(parsed, outcome);
    tournament.add(parsed);
    if (also) also(parsed);
  });
  tournament.finish();
  if (const auto& list = tournament.settings().entries) add_warnings(outcome, "", list->remarks);
  add_doubts(outcome, tournament.doubts(), inputs.shows_findings());
  add_warnings(outcome, "warning: ", tournament.warnings());
  return tournament;
}

Checked<size_t> find_column(std::string_view flag, std::string_view name,
                            const std::optional<EntryList>& list) {
  if (list) return list->column_for(flag, name);
  return Refusal{
      Code::bad_option_value,
      fmt::format("{} names a column of the entry list, so --entries is required", flag)};
}

Checked<StandingsLayout> layout_for(const StandingsRequest& request) {
  const std::optional<EntryList>& list = request.settings.entries;
  StandingsLayout layout;
  std::set<size_t> published;
  if (request.by_column) {
    auto column = find_column("--by", *request.by_column, list);
    if (!column) return column.refusal();
    layout.by_column = *published.insert(*column).first;
  }
  if (request.teams_column) {
    auto column = find_column("--teams", *request.teams_column, list);
    if (!column) return column.refusal();
    layout.teams = {*published.insert(*column).first, request.best};
  }
  const bool is_one_name = list && list->find_column(request.shown);
  for (const std::string_view name :
       is_one_name ? std::vector<std::string_view>{request.shown} : split(request.shown, ',')) {
    const bool names_ratings = squeezed(name) == "rating" || squeezed(name) == "ratings";
    layout.publishes_ratings |= names_ratings;
    const bool names_reasons = squeezed(name) == "reasons";
    layout.publishes_reasons |= names_reasons;
    if (names_ratings || names_reasons || trim(name).empty()) continue;
    auto column = find_column("--show", trim(name), list);
    if (!column) return column.refusal();
    published.insert(*column);
  }
  if (const auto column = list ? list->affiliation_column() : std::nullopt;
      column && request.shows_affiliation)
    published.insert(*column);
  layout.published_columns.assign(published.begin(), published.end());
  return layout;
}

LeftOut columns_left_out(const std::optional<EntryList>& list, std::span<const size_t> published) {
  LeftOut left_out;
  for (size_t column = 0; list && column < list->columns.size(); ++column) {
    if (std::ranges::count(published, column) == 0) left_out.add(list->columns[column]);
  }
  return left_out;
}

LeftOut left_out_of_round(const Tournament& tournament) {
  const std::optional<EntryList>& list = tournament.settings().entries;
  return columns_left_out(list,
                          std::array{list ? list->affiliation_column().value_or(SIZE_MAX) : 0});
}

Affiliations affiliations_in(const std::vector<Record>& games, const Tournament& tournament) {
  const std::optional<EntryList>& list = tournament.settings().entries;
  if (!list) return {};
  const std::optional<size_t> column = list->affiliation_column();
  if (!column) return {};
  Affiliations affiliations;
  for (const Record& game : games) {
    for (int seat = 0; seat < game.start->seats(); ++seat) {
      const auto player = tournament.player_index().find(game.player(seat));
      if (player && tournament.is_listed(*player))
        affiliations[game.player(seat)] = list->entrants[*player].details[*column];
    }
  }
  return affiliations;
}

Checked<Answer<PairedRound>> saved_round(PairRequest request, Inputs& inputs) {
  Answer<PairedRound> answer;
  SavedRound round(request.saved_round.value(), inputs.defaults().game);
  const Tournament tournament =
      read_tournament(std::move(request.settings), inputs, answer, [&](const ParsedGame& parsed) {
        if (round.wants(parsed)) round.add(parsed, standalone_text(parsed));
      });
  auto games = round.take_games(tournament);
  if (!games) return games.refusal();
  for (SavedRound::Game& game : *games) {
    answer.data.games.push_back(std::move(game.record));
    answer.data.typed_text += game.text;
  }
  answer.data.left_out = left_out_of_round(tournament);
  answer.data.affiliations = affiliations_in(answer.data.games, tournament);
  return answer;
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

Checked<Answer<StandingsReport>> standings(StandingsRequest request, Inputs& inputs) {
  using Form = StandingsRequest::Form;
  auto layout = layout_for(request);
  if (!layout) return layout.refusal();
  Answer<StandingsReport> answer;
  Tournament tournament = read_tournament(std::move(request.settings), inputs, answer);
  tournament.drop_rounds_not_begun();
  if (layout->teams)
    add_warnings(answer,
                 "warning: ", team_warnings(tournament.settings().entries.value(), *layout->teams));
  answer.found_fault |= tournament.found_fault() || is_stopped_by_doubt(tournament);
  warn_of_table_sizes(tournament, answer);

  // Only the text says where the games that were left out are, and only CSV has no rulings.
  const Form first = request.forms.at(0);
  if (first != Form::text) add_warnings(answer, "left out ", left_out_lines(tournament));
  if (first == Form::csv || first == Form::excel)
    add_warnings(answer, "ruling on ", ruling_lines(tournament));

  answer.data.left_out = columns_left_out(tournament.settings().entries, layout->published_columns);
  if (first == Form::html && !layout->publishes_reasons && !tournament.rulings().empty())
    answer.data.left_out.add(reasons_name);

  const StandingsViews views = standings_views(tournament, *layout);
  for (const StandingsView& view : views) {
    if (view.scoring.system)
      answer.data.round = std::max(answer.data.round, view.division->crosstable().last_round());
    const bool is_first_part = &view == views.data() || (&view - 1)->game != view.game;
    if (is_first_part && (first == Form::csv || first == Form::excel))
      add_warnings(answer, "", view.progress_notes());
  }
  const auto write = [&](Form form) {
    switch (form) {
      case Form::text: return standings_text(tournament, views);
      case Form::json: return standings_json(tournament, views);
      case Form::csv: return standings_sheet(tournament, views).csv();
      case Form::excel: return standings_sheet(tournament, views).excel_csv();
      default: return standings_page(tournament, views, request.today);
    }
  };
  for (const Form form : request.forms) answer.data.texts.push_back(write(form));
  return answer;
}

std::string PairedRound::records(Format format) const {
  if (format == Format::kgn && !typed_text.empty()) return typed_text;
  std::string text;
  RecordWriter writer(format, [&](std::string_view piece) { text += piece; });
  for (const Record& game : games) writer.write(game);
  writer.finish();
  return text;
}

std::vector<std::string> PairedRound::tables() const {
  std::vector<std::string> texts(games.size());
  std::ranges::transform(games, texts.begin(), [](const Record& game) { return kgn_text(game); });
  return texts;
}

std::string PairedRound::page() const { return round_page(games, affiliations); }

Checked<Answer<PairedRound>> pair(PairRequest request, Inputs& inputs) {
  if (request.saved_round) return saved_round(std::move(request), inputs);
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
  answer.data.left_out = left_out_of_round(tournament);
  answer.data.affiliations = affiliations_in(answer.data.games, tournament);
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

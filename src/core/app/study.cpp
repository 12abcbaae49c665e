#include "app/study.hpp"

#include "analysis/puzzles.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "render/diagrams.hpp"
#include "render/game_reports.hpp"

namespace kavade::app {

std::string analyse(const AnalyseRequest& request, const ParsedGame& parsed) {
  Record& record = parsed.reading.record;
  const AnalysisSummary summary = analyse(record, request.engine, request.progress);
  return (request.json ? analysis_json : analysis_text)(parsed.origin, record, summary);
}

std::string analysed_kgn(const CheckedGame& game, Engine& engine) {
  assert(game.is_valid());
  Record record = game.record.copy();
  analyse(record, engine, ignore_progress);
  return kgn_text(record);
}

Answer<uint64_t> puzzles(const PuzzlesRequest& request, Inputs& inputs, Destination& destination) {
  RecordWriter& writer = destination.records(request.format);
  NewPuzzles fresh;
  Answer<uint64_t> answer;
  uint64_t games = 0;
  const auto search = [&](const ParsedGame& parsed,
                          size_t thread) -> std::optional<std::vector<Record>> {
    if (!parsed.is_game() || !parsed.reading.record.start) return std::nullopt;
    const std::string source =
        printable(fmt::format("{}, game {}", parsed.origin.file, parsed.origin.number));
    return puzzles_in(parsed.reading.record, source, request.searchers.engine_for(thread),
                      request.searchers.progress_of(parsed.origin));
  };
  const auto write = [&](const ParsedGame& parsed,
                         const std::optional<std::vector<Record>>& found) {
    inputs.show_beside_answer(parsed, answer);
    if (!parsed.is_game()) return;
    destination.would_replace(parsed);
    answer.found_fault |= !parsed.reading.is_valid();
    if (!parsed.reading.is_valid()) inputs.show_findings(parsed);
    if (!found) return;
    ++games;
    for (const Record& puzzle : *found) {
      if (fresh.admit(puzzle)) writer.write(puzzle);
    }
  };
  inputs.visit_in_parallel(TaskSize::game, search, write);
  answer.data = writer.games_written();
  answer.warnings.push_back(
      fmt::format("{} in {}", counted(answer.data, "puzzle"), counted(games, "game")));
  return answer;
}

Answer<std::string> explore(const ExploreRequest& request, Inputs& inputs) {
  Explorer explorer(request.position);
  Answer<std::string> answer;
  uint64_t faulty = 0;
  inputs.visit_games(answer, [&](const ParsedGame& parsed) {
    faulty += parsed.reading.is_valid() ? 0 : 1;
    explorer.add(parsed.reading);
  });
  answer.found_fault |= faulty > 0;
  if (faulty > 0)
    answer.warnings.push_back(counted(faulty, "game") +
                              " with an error counted only up to it; see kavade validate");
  if (explorer.books().empty())
    answer.warnings.emplace_back(request.position.empty() ? "no game has a move"
                                                          : "no game reaches that position");
  answer.data = (request.json ? explorer_json : explorer_text)(explorer);
  return answer;
}

Checked<Outcome> read_for_study(Inputs& inputs, uint64_t number,
                                const std::function<void(StudyGame)>& visit) {
  Outcome outcome;
  uint64_t count = 0;
  inputs.visit_games(outcome, [&](const ParsedGame& parsed) {
    StudyGame game = StudyGame::from(parsed);
    game.number = ++count;
    visit(std::move(game));
  });
  if (count == 0 || number <= count) return outcome;
  return Refusal{Code::no_game, fmt::format("there is no game {}: the file has {}", number,
                                            counted(count, "game"))};
}

Checked<std::optional<uint64_t>> find_turn(const StudyGame& game, std::optional<uint64_t> turn) {
  if (!turn || !game.record.start) return turn;
  const uint64_t turns = game.record.turns();
  if (*turn <= turns || !game.errors.empty()) return std::optional(std::min(*turn, turns));
  return Refusal{Code::turn_number, fmt::format("there is no turn {}: game {} has {}", *turn,
                                                game.number, counted(turns, "turn"))};
}

Checked<Outcome> draw_game(const DiagramRequest& request, const StudyGame& game, const Sink& out) {
  auto turn = find_turn(game, request.turn);
  if (!turn) return turn.refusal();
  if (!request.svg)
    write_diagrams(game, *turn,
                   [&](const StyledText& text) { out(rendered(text, request.colours)); });
  if (request.svg && game.record.start) out(game_picture(game, *turn));
  // Diagrams show the errors themselves.
  return Outcome{request.svg ? game.errors : std::vector<std::string>(), !game.errors.empty()};
}

}  // namespace kavade::app

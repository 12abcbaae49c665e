#include "app/study.hpp"

#include "analysis/puzzles.hpp"
#include "event/player_index.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "render/diagrams.hpp"
#include "render/game_reports.hpp"
#include "render/review_report.hpp"

namespace kavade::app {

namespace {

MaybeRefusal refuse_unseen(const UnseenPlayers& unseen) {
  const std::vector<std::string> warnings = unseen.warnings();
  if (warnings.empty()) return std::nullopt;
  return Refusal{Code::no_game, warnings.front()};
}

}  // namespace

Aliases aliases_in(const EntryList& list) {
  return {[index = PlayerIndex(list)](const std::string& name) { return index.spelling_of(name); }};
}

Analyser::Analyser(Request request)
    : request_(std::move(request)),
      unseen_({request_.player.name}, request_.player.aliases),
      seen_(false, request_.player.aliases),
      review_(request_.player.aliases) {}

Analyser::Part Analyser::analyse(const ParsedGame& parsed, Engine& engine, const Progress& progress,
                                 const SpareThreads& spare) const {
  Record& record = parsed.reading.record;
  const SeatSet seats = request_.player.seats_in(record);
  Part part{UnseenPlayers::players_of(record), seats.any()};
  if (!part.was_analysed) return part;
  part.hash = seen_.hash_of(parsed);
  part.file = fingerprint(parsed.origin.file);
  part.is_of_chat = parsed.text.form == GameText::Form::chat;
  const AnalysisSummary summary = kavade::analyse(record, engine, progress, seats, spare);
  if (request_.sums_up) {
    if (!is_puzzle(record)) part.review = GameReview::of(record, summary);
  } else {
    part.report = (request_.json ? analysis_json : analysis_text)(parsed.origin, record, summary);
  }
  return part;
}

const std::string& Analyser::add(const Part& part) {
  unseen_.add(part.players);
  if (!part.was_analysed || !request_.sums_up) return part.report;
  if (!part.review.seats.empty()) {
    // Within one file, two players may really have played the same short game twice.
    const auto [first, is_new] = first_files_.emplace(part.hash, part.file);
    if (!is_new && (part.is_of_chat || first->second != part.file)) return part.report;
    repeats_ += is_new ? 0 : 1;
  }
  review_.add(part.review);
  return part.report;
}

std::vector<std::string> Analyser::cautions() const {
  std::vector<std::string> sentences = unseen_.cautions();
  if (repeats_ > 0)
    sentences.push_back(
        trn("{count} game in the report repeats an earlier one; kavade filter --unique drops it",
            "{count} games in the report repeat earlier ones; kavade filter --unique drops them",
            repeats_));
  return sentences;
}

Checked<std::string> Analyser::finish() const {
  if (const MaybeRefusal refusal = refuse_unseen(unseen_)) return *refusal;
  if (!request_.sums_up) return std::string();
  return (request_.json ? review_json : review_text)(review_);
}

Checked<AnalysedGame> analysed(const CheckedGame& game, Engine& engine,
                               const ChosenPlayer& player) {
  assert(game.is_valid());
  Record record = game.record.copy();
  const SeatSet seats = player.seats_in(record);
  if (seats.none())
    return Refusal{Code::no_game,
                   fmt::format("this game has no player named {name}; it is {pairing}",
                               fmt::arg("name", in_quotes(player.name)),
                               fmt::arg("pairing", printable(record.pairing())))};
  const AnalysisSummary summary = analyse(record, engine, ignore_progress, seats);
  return AnalysedGame{kgn_text(record), analysis_json({"", game.number}, record, summary),
                      GameReview::of(record, summary).packed()};
}

Checked<std::string> sum_up(std::span<const std::string> reviews, ReviewForm form,
                            const Aliases& aliases) {
  const bool is_for_screen = form == ReviewForm::for_screen;
  Review review(aliases, is_for_screen ? Review::Marks::kept : Review::Marks::counted);
  for (size_t at = 0; at < reviews.size(); ++at) {
    const auto game = GameReview::unpacked(reviews[at]);
    if (!game)
      return Refusal{Code::bad_field, fmt::format("review {number} did not come from an analysis",
                                                  fmt::arg("number", at + 1))};
    review.add(*game);
  }
  return (is_for_screen ? review_screen_json : review_json)(review);
}

Checked<Answer<uint64_t>> puzzles(const PuzzlesRequest& request, Inputs& inputs,
                                  Destination& destination) {
  RecordWriter& writer = destination.records(request.format);
  NewPuzzles fresh;
  UnseenPlayers unseen({request.player.name}, request.player.aliases);
  Answer<uint64_t> answer;
  uint64_t games = 0;
  struct Found {
    std::vector<std::string> players{};
    std::optional<std::vector<Record>> puzzles{};  ///< Nothing if the game was not searched.
  };
  const auto search = [&](const ParsedGame& parsed, size_t thread) -> Found {
    const Record& record = parsed.reading.record;
    if (!parsed.is_game() || !record.start) return {};
    const SeatSet seats = request.player.seats_in(record);
    if (seats.none()) return {UnseenPlayers::players_of(record)};
    const std::string source =
        printable(fmt::format("{}, game {}", parsed.origin.file, parsed.origin.number));
    return {UnseenPlayers::players_of(record),
            puzzles_in(record, source, request.searchers.engine_for(thread),
                       request.searchers.progress_of(parsed.origin), seats)};
  };
  const auto write = [&](const ParsedGame& parsed, const Found& found) {
    inputs.show_beside_answer(parsed, answer);
    if (!parsed.is_game()) return;
    destination.would_replace(parsed);
    answer.found_fault |= !parsed.reading.is_valid();
    if (!parsed.reading.is_valid()) inputs.show_findings(parsed);
    unseen.add(found.players);
    if (!found.puzzles) return;
    ++games;
    for (const Record& puzzle : *found.puzzles) {
      if (fresh.admit(puzzle)) writer.write(puzzle);
    }
  };
  inputs.visit_in_parallel(TaskSize::game, search, write);
  if (const MaybeRefusal refusal = refuse_unseen(unseen)) return *refusal;
  std::ranges::move(unseen.cautions(), std::back_inserter(answer.warnings));
  answer.data = writer.games_written();
  answer.warnings.push_back(trn("{count} puzzle in {games}", "{count} puzzles in {games}",
                                answer.data,
                                {{"games", trn("{count} game", "{count} games", games)}}));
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
    answer.warnings.push_back(
        with_advice(trn("{count} game with an error counted only up to it",
                        "{count} games with an error counted only up to it", faulty),
                    FrontAdvice::see_errors));
  if (explorer.books().empty())
    answer.warnings.push_back(request.position.empty() ? tr("no game has a move")
                                                       : tr("no game reaches that position"));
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
  return Refusal{Code::no_game, trn("there is no game {number}: the file has {count} game",
                                    "there is no game {number}: the file has {count} games", count,
                                    {{"number", std::to_string(number)}})};
}

Checked<std::optional<uint64_t>> find_turn(const StudyGame& game, std::optional<uint64_t> turn) {
  if (!turn || !game.record.start) return turn;
  const uint64_t turns = game.record.turns();
  if (*turn <= turns || !game.errors.empty()) return std::optional(std::min(*turn, turns));
  return Refusal{Code::turn_number,
                 trn("there is no turn {turn}: game {number} has {count} turn",
                     "there is no turn {turn}: game {number} has {count} turns", turns,
                     {{"turn", std::to_string(*turn)}, {"number", game.number}})};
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

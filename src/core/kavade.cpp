#include "kavade.hpp"

#include <algorithm>

#include "notation/json/json_record_writer.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "notation/record_writer.hpp"
#include "render/board_picture.hpp"
#include "render/board_text.hpp"
#include "render/game_reports.hpp"

namespace kavade {
namespace {

void forget_places(Line& line) {
  for (Node& node : line) {
    node.span = {};
    if (!node.stored_notes) continue;
    node.stored_notes->side_faults.clear();
    for (Line& variation : node.stored_notes->variations) forget_places(variation);
  }
}

CheckedGame take_game(const ParsedGame& parsed) {
  CheckedGame game{parsed.origin.number, parsed.is_game(), {}, {}, {}, {}, {}};
  for (const Finding& finding : parsed.reading.findings) {
    const Location at = parsed.origin.locator.locate(finding.span.data());
    game.findings.push_back({at.line, at.column, severity_of(finding.code), finding.code,
                             finding.message + (finding.hint.empty() ? "" : "; " + finding.hint),
                             finding.turn, finding.legal});
  }
  if (!parsed.is_game()) {
    game.ruling.readable = game.ruling_with_forfeits.readable = false;
    game.ruling.reason = game.ruling_with_forfeits.reason = game.findings.front().message;
    return game;
  }
  game.ruling = adjudicate(parsed.reading, IllegalAction::leaves_unfinished);
  game.ruling_with_forfeits = adjudicate(parsed.reading, IllegalAction::forfeits);
  if (!parsed.is_valid_game() && parsed.text.kind == GameText::Kind::game) {
    RecordWriter writer(Format::kgn, [&](std::string_view text) { game.typed += text; });
    writer.copy(parsed);
    writer.finish();
  }
  game.record = std::move(parsed.reading.record);
  forget_places(game.record.main);
  return game;
}

}  // namespace

bool CheckedGame::is_valid() const {
  return is_game && std::ranges::count(findings, Severity::error, &LocatedFinding::severity) == 0;
}

std::vector<Tag> CheckedGame::tags() const {
  return record.start ? canonical_tags(record) : record.tags;
}

std::string CheckedGame::kgn() const { return is_valid() ? kgn_text(record) : typed; }

Checked<std::string> CheckedGame::json() const {
  for (const LocatedFinding& finding : findings) {
    if (finding.severity == Severity::error || !is_game)
      return Refusal{finding.code, finding.message};
  }
  std::string out;
  write_json(out, record);
  return out;
}

std::string CheckedGame::ruling_json(IllegalAction illegal) const {
  return kavade::ruling_json({"", number},
                             illegal == IllegalAction::forfeits ? ruling_with_forfeits : ruling);
}

struct GameStream::Reader {
  BatchSource batches;
  GameReader games;
  Batch batch{};
  Locator locator = batch.locator();
  size_t next = 0;
};

GameStream::GameStream(ByteSource& bytes, Defaults defaults, std::string name)
    : reader_(new Reader{{std::move(name), bytes}, {std::move(defaults), Detail::record}}) {}

GameStream::~GameStream() = default;

std::optional<CheckedGame> GameStream::next() {
  auto& [batches, games, batch, locator, next] = *reader_;
  for (;;) {
    if (next >= batch.games.size()) {
      if (!batches.next(batch)) return std::nullopt;
      locator = batch.locator();
      next = 0;
    }
    const ParsedGame parsed = parse_game(batch, batch.games[next++], games, locator);
    if (parsed.is_game() || !parsed.reading.findings.empty()) return take_game(parsed);
  }
}

std::vector<CheckedGame> check_games(std::string_view bytes, const Defaults& defaults) {
  MemorySource source(bytes);
  GameStream stream(source, defaults);
  std::vector<CheckedGame> games;
  while (auto game = stream.next()) games.push_back(std::move(*game));
  return games;
}

Checked<Action> read_action(const State& state, std::string_view text) {
  const CheckedAction verdict = state.check_action(trim(text));
  if (verdict.is_legal()) return verdict.action;
  return Refusal{verdict.code, verdict.reason};
}

std::string state_picture(const State& state) {
  return BoardPicture(state).document({state.clone()}, {}, {});
}

std::string state_diagram(const State& state) { return rendered(board_text({state.clone()}), {}); }

}  // namespace kavade

#include "tests/support/reading.hpp"

#include <stdexcept>

#include "notation/kgn/kgn_writer.hpp"
#include "notation/record_writer.hpp"

namespace kavade::test {
namespace {

std::string canonical_or_error(const ParsedGame& parsed) {
  if (parsed.is_valid_game()) return kgn_text(parsed.reading.record);
  return "error: " + one_line_text(parsed.reading.findings.first_error());
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Seen& seen) {
  return out << seen.line << ':' << seen.column << ": " << seen.message << " ["
             << name_of(seen.code) << ']';
}

void visit_entries(std::string_view text, const ReadOptions& options,
                   const ParsedGameVisitor& visit) {
  MemorySource bytes(text);
  BatchSource batches(options.file, bytes, {.chunk = options.chunk, .route = options.route});
  GameReader reader(options.defaults, options.detail, options.route);
  for (Batch batch; batches.next(batch);) read_batch(batch, reader, visit);
}

std::vector<ReadGame> read_games(std::string_view text, const ReadOptions& options) {
  std::vector<ReadGame> games;
  visit_entries(text, options, [&](const ParsedGame& parsed) {
    if (parsed.text.kind == GameText::Kind::remainder ||
        (parsed.text.kind == GameText::Kind::table_head && parsed.reading.findings.empty()))
      return;
    ReadGame game{parsed.origin.number, parsed.is_valid_game(), std::string(parsed.text.title)};
    for (const Finding& finding : parsed.reading.findings) {
      const Location place = parsed.origin.locator.locate(finding.span.data());
      game.findings.push_back({finding.code, finding.message, place.line, place.column,
                               finding.turn, finding.legal, finding.hint});
    }
    if (parsed.is_game() && options.detail == Detail::record) {
      game.ruling = adjudicate(parsed.reading, IllegalAction::leaves_unfinished);
      game.forfeit_ruling = adjudicate(parsed.reading, IllegalAction::forfeits);
      game.record = std::move(parsed.reading.record);
    }
    games.push_back(std::move(game));
  });
  return games;
}

ReadGame read_game(std::string_view text, const ReadOptions& options) {
  std::vector<ReadGame> games = read_games(text, options);
  if (games.size() != 1) {
    throw std::logic_error("found " + counted(games.size(), "game") + " in " + std::string(text));
  }
  return std::move(games.front());
}

std::vector<Seen> findings_in(std::string_view text, const ReadOptions& options) {
  std::vector<Seen> findings;
  for (const ReadGame& game : read_games(text, options)) {
    findings.insert(findings.end(), game.findings.begin(), game.findings.end());
  }
  return findings;
}

std::vector<std::string> canonical_games(std::string_view text, const ReadOptions& options) {
  std::vector<std::string> games;
  visit_entries(text, options, [&](const ParsedGame& parsed) {
    if (parsed.is_game() || !parsed.reading.is_valid()) games.push_back(canonical_or_error(parsed));
  });
  return games;
}

std::string converted(std::string_view text, Format format) {
  std::string out;
  RecordWriter writer(format, [&](std::string_view piece) { out += piece; });
  visit_entries(text, {}, [&](const ParsedGame& parsed) { writer.write_or_copy(parsed); });
  writer.finish();
  return out;
}

std::string canonical_movetext(std::string_view text) {
  std::string game = canonical_games(text).at(0);
  const size_t gap = game.find("\n\n");
  return gap == std::string::npos ? game : std::string(trim(std::string_view(game).substr(gap)));
}

}  // namespace kavade::test

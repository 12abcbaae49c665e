// A director's work, on sheets as they were typed. SHEETS is a name and a text for each.

#include "notation/decoder.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "notation/record_writer.hpp"
#include "notation/repair/repairs.hpp"
#include "notation/tally.hpp"
#include "render/round_page.hpp"
#include "render/standings_report.hpp"
#include "requests.hpp"
#include "rules/catalogue.hpp"
#include "text/unicode.hpp"
#include "tournament/pairing/next_round.hpp"

namespace kavade {
namespace {

/// GAME SHEETS: the game is that of a sheet that names none, and may be empty.
MaybeRefusal read_sheets(Words words, const std::function<void(size_t, const ParsedGame&)>& visit) {
  auto defaults = Defaults::from(words[0], "", "");
  if (!defaults) return defaults.refusal();
  GameReader reader(*defaults, Detail::record);
  for (size_t sheet = 0; 2 * sheet + 2 < words.size(); ++sheet) {
    MemorySource bytes(words[2 * sheet + 2]);
    read_source(words[2 * sheet + 1], bytes, reader,
                [&](const ParsedGame& parsed) { visit(sheet, parsed); });
  }
  return std::nullopt;
}

/// BYTES: a file's text, whatever it was saved as.
MaybeRefusal answer_decode(Words words, JsonWriter& json) {
  MemorySource bytes(words[0]);
  Decoder decoder(bytes);
  std::string text;
  while (decoder.read(text, BatchSource::default_chunk)) {
  }
  if (!decoder.binary_kind().empty())
    return Refusal{Code::not_text,
                   "this is " + std::string(decoder.binary_kind()) + "; save it as text or CSV"};
  json.value(text);
  return std::nullopt;
}

void write_place(JsonWriter& json, const ParsedGame& parsed, SourceText span) {
  const Location at = parsed.origin.locator.locate(span.data());
  json.field("line", at.line).field("column", at.column).field("typed", span);
}

void write_finding(JsonWriter& json, const ParsedGame& parsed, const Finding& finding) {
  write_place(json, parsed, finding.span);
  json.field("number", parsed.origin.number).field("isError", finding.is_error());
  json.field("code", name_of(finding.code)).field("legal", finding.legal);
  json.field("message", finding.message + (finding.hint.empty() ? "" : "; " + finding.hint));
  json.key("repairs").begin_array();
  for (const Suggestion& repair : finding.suggestions.value_or(std::vector<Suggestion>())) {
    write_place(json.begin_object(), parsed, repair.old);
    json.field("mended", repair.replacement).field("change", change_text(repair));
    json.field("mendsAll", repair.mends_all).end_object();
  }
  json.end_array();
}

/// GAME SHEETS
MaybeRefusal answer_check(Words words, JsonWriter& json) {
  auto defaults = Defaults::from(words[0], "", "");
  if (!defaults) return defaults.refusal();
  RepairSearch repairs(*defaults);
  Tally tally;
  std::vector<std::string> games;
  json.begin_object().key("findings").begin_array();
  MaybeRefusal refusal = read_sheets(words, [&](size_t sheet, const ParsedGame& parsed) {
    // Each search may take a second, and nobody mends more sheets than this at one go.
    constexpr uint64_t max_searched = 20;
    if (!parsed.reading.is_valid() && tally.errors < max_searched)
      repairs.suggest(parsed.batch, parsed.text, parsed.reading);
    tally.add(parsed);
    if (parsed.is_game()) games.push_back(standalone_text(parsed));
    size_t errors = 0;
    for (const Finding& finding : parsed.reading.findings) {
      write_finding(json.begin_object().field("sheet", sheet), parsed, finding);
      if (parsed.is_game() && finding.is_error())
        json.field("game", games.size() - 1).field("fault", errors++);
      json.end_object();
    }
  });
  json.end_array().field("games", games).field("summary", trim(summary_text(tally))).end_object();
  return refusal;
}

/// ENTRIES SYSTEM GAME SHEETS: either of the first two may be empty.
Checked<Tournament> tournament_in(Words words) {
  TournamentSettings settings{.system = system_named(words[1])};
  if (!trim(words[0]).empty()) {
    MemorySource bytes(words[0]);
    auto list = EntryList::read("The entry list", bytes);
    if (!list) return list.refusal();
    settings.entries = std::move(*list);
  }
  Tournament tournament(std::move(settings));
  const auto add = [&](size_t /*sheet*/, const ParsedGame& parsed) {
    if (parsed.is_game()) tournament.add(parsed);
  };
  if (MaybeRefusal refusal = read_sheets(words.subspan(2), add)) return *refusal;
  return tournament;
}

/// TODAY ENTRIES SYSTEM GAME SHEETS
MaybeRefusal answer_standings(Words words, JsonWriter& json) {
  auto tournament = tournament_in(words.subspan(1));
  if (!tournament) return tournament.refusal();
  const StandingsViews views = standings_views(*tournament);
  std::vector<std::string> remarks = tournament->warnings();
  for (std::string& line : tournament->unlisted_names()) remarks.push_back(std::move(line));
  json.begin_object().field("page", standings_page(*tournament, views, words[0]));
  json.field("text", standings_sheet(*tournament, views).excel_csv())
      .field("remarks", remarks)
      .end_object();
  return std::nullopt;
}

/// EVENT RULES ENTRIES SYSTEM GAME SHEETS
MaybeRefusal answer_pair(Words words, JsonWriter& json) {
  auto tournament = tournament_in(words.subspan(2));
  if (!tournament) return tournament.refusal();
  RoundRequest request{.game = game_named(words[4]), .event = printable(trim(words[0]))};
  if (!trim(words[1]).empty()) request.rules = words[1];
  if (request.game == nullptr && tournament->divisions().size() != 1)
    return cannot("choose the game above");
  auto next = pair_next_round(*tournament, request);
  if (!next) return next.refusal();
  std::vector<std::string> remarks = tournament->warnings();
  remarks.insert(remarks.end(), next->remarks.begin(), next->remarks.end());
  std::string text;
  for (const Record& game : next->games) write_kgn(text, game);
  json.begin_object().field("page", text.empty() ? "" : round_page(next->games));
  json.field("text", text).field("remarks", remarks).end_object();
  return std::nullopt;
}

}  // namespace

std::span<const Request> sheet_requests() {
  static constexpr std::array requests{
      Request{"decode", 1, answer_decode}, Request{"check", 1, answer_check},
      Request{"standings", 4, answer_standings}, Request{"pair", 5, answer_pair}};
  return requests;
}

}  // namespace kavade

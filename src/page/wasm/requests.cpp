// What the page's script can ask of the core; core.js is the other end. The script hands over a
// request's name and its words as bytes, and gets JSON back, as script/types.js describes it. Each
// function here turns the words into a request of the application layer, and writes its answer.

#include <clocale>

#include "app/event.hpp"
#include "app/open_game.hpp"
#include "browser_archive.hpp"

extern "C" [[clang::import_name("progress")]] void browser_progress(size_t done, size_t all);

namespace kavade {
namespace {

using Words = std::span<const std::string>;
using app::OpenGame;

size_t number_in(const std::string& word) { return parse_unsigned(word).value_or(0); }

/// Reads seats from a word such as "02".
std::bitset<max_seats> seats_in(const std::string& word) {
  std::bitset<max_seats> seats;
  for (const char digit : word) seats.set((digit - '0') % max_seats);
  return seats;
}

/// Some JSON that the application layer has written.
struct Json {
  std::string text;
};

MaybeRefusal write(JsonWriter& json, const auto& value) {
  json.value(value);
  return std::nullopt;
}

MaybeRefusal write(JsonWriter& json, const Json& value) {
  json.raw(value.text);
  return std::nullopt;
}

MaybeRefusal write(JsonWriter& json, const app::GameAtStep& game) {
  json.begin_object().field("text", game.text).field("step", game.step).end_object();
  return std::nullopt;
}

MaybeRefusal write(JsonWriter& json, const std::pair<app::GameAtStep, std::string>& analysis) {
  write(json.begin_object().key("game"), analysis.first);
  json.key("summary").raw(analysis.second).end_object();
  return std::nullopt;
}

template <class T>
MaybeRefusal write_checked(JsonWriter& json, Checked<T> checked) {
  return checked ? write(json, *checked) : checked.refusal();
}

/// Answers a request about one game. Its words are TEXT STEP, and then the request's own.
MaybeRefusal answer_about_game(std::string_view name, Words words, JsonWriter& json) {
  auto game = OpenGame::open({words[0], number_in(words[1])});
  if (!game) return game.refusal();
  const std::string& first = words[2];
  if (name == "scene") return write(json, Json{game->scene()});
  if (name == "explain")
    return write_checked(json, game->explain_move(number_in(first), number_in(words[3]), words[4]));
  if (name == "try") return write_checked(json, game->try_actions(first));
  if (name == "promote") return write_checked(json, game->promote_line());
  if (name == "cut") return write_checked(json, game->cut_line());
  if (name == "comment") return write_checked(json, game->set_comment(first));
  if (name == "sign") return write_checked(json, game->toggle_sign(first));
  if (name == "play") return write_checked(json, game->play(first));
  if (name == "undo") return write_checked(json, game->undo(seats_in(first)));
  if (name == "resign")
    return write_checked(json, game->resign(static_cast<int>(number_in(first))));
  if (name == "draw") return write_checked(json, game->draw());
  if (name == "choose")
    return write_checked(json, game->choose_move(number_in(first), number_in(words[3])));
  if (name == "hint") return write(json, game->hint());
  if (name == "cost") return write(json, game->cost(seats_in(first)));
  if (name == "analyse") return write_checked(json, game->analyse(browser_progress));
  if (name == "puzzles") return write(json, game->puzzles(first));
  if (name != "next") return Refusal{Code::bad_field, "there is no such request"};
  constexpr std::array<std::string_view, 6> steps{"over", "repetition", "throw",
                                                  "pass", "engine",     "person"};
  return write(json,
               steps[static_cast<size_t>(game->next_step({seats_in(first), words[3] == "true"}))]);
}

/// The words are GAME, for a sheet that names none, and then a name and a text for each sheet.
Checked<std::unique_ptr<app::SourceInputs>> sheets_in(Words words) {
  auto defaults = Defaults::from(words[0], "", "");
  if (!defaults) return defaults.refusal();
  auto inputs = std::make_unique<app::SourceInputs>(*defaults);
  for (size_t at = 1; at + 1 < words.size(); at += 2) inputs->add_text(words[at], words[at + 1]);
  return inputs;
}

JsonWriter& write_place(JsonWriter& json, const app::TypedPlace& place) {
  return json.begin_object()
      .field("line", place.line)
      .field("column", place.column)
      .field("typed", place.typed);
}

/// Checks the sheets, which the words give as sheets_in() takes them.
MaybeRefusal answer_check(Words words, JsonWriter& json) {
  // Each search for a repair may take a second, and nobody mends more than this at one go.
  constexpr uint64_t errors_to_repair = 20;
  auto sheets = sheets_in(words);
  if (!sheets) return sheets.refusal();
  app::GameStream stream(**sheets, errors_to_repair);
  std::vector<std::string> games;
  json.begin_object().key("findings").begin_array();
  while (const auto game = stream.next()) {
    if (game->is_game) games.push_back(game->is_valid() ? game->kgn() : game->standalone);
    size_t errors = 0;
    for (const app::LocatedFinding& finding : game->findings) {
      write_place(json, finding.place)
          .field("sheet", (*sheets)->current())
          .field("number", game->number);
      json.field("isError", finding.is_error())
          .field("isDoubt", finding.is_doubt)
          .field("code", name_of(finding.code));
      json.field("legal", finding.legal).field("message", finding.message);
      if (game->is_game && finding.is_error())
        json.field("game", games.size() - 1).field("fault", errors++);
      json.key("repairs").begin_array();
      for (const auto& [place, replacement, description, mends_all] : finding.repairs) {
        write_place(json, place).field("mended", replacement).field("change", description);
        json.field("mendsAll", mends_all).end_object();
      }
      json.end_array().end_object();
    }
  }
  json.end_array()
      .field("games", games)
      .field("summary", trim(stream.totals().text()))
      .end_object();
  return std::nullopt;
}

MaybeRefusal write_report(JsonWriter& json, const std::string& page, const std::string& text,
                          uint64_t round, const app::Outcome& outcome) {
  json.begin_object()
      .field("round", round)
      .field("page", page)
      .field("text", text)
      .field("remarks", outcome.warnings)
      .end_object();
  return std::nullopt;
}

/// Gives the standings or the next round.
/// The words are TODAY EVENT RULES ENTRIES SYSTEM TEAMS BEST SHOW APART ROUND GAME SHEETS
MaybeRefusal answer_about_event(std::string_view name, Words words, JsonWriter& json) {
  TournamentSettings settings{.system = system_named(words[4])};
  if (!trim(words[3]).empty()) {
    auto list = EntryList::read({"The entry list", std::make_unique<MemorySource>(words[3])});
    if (!list) return list.refusal();
    settings.entries = std::move(*list);
  }
  const auto given = [&](size_t word) {
    return trim(words[word]).empty() ? std::nullopt : std::optional(words[word]);
  };
  auto sheets = sheets_in(words.subspan(10));
  if (!sheets) return sheets.refusal();

  if (name == "standings") {
    using Form = app::StandingsRequest::Form;
    auto answer = app::standings({std::move(settings),
                                  {},
                                  {Form::html, Form::excel},
                                  words[0],
                                  given(5),
                                  parse_unsigned(words[6]),
                                  words[7]},
                                 **sheets);
    return answer ? write_report(json, answer->data.texts[0], answer->data.texts[1],
                                 answer->data.round, *answer)
                  : answer.refusal();
  }
  const RoundRequest round{.rules = given(2), .event = words[1], .apart = given(8)};
  auto answer = app::pair({std::move(settings), round, parse_unsigned(words[9])}, **sheets);
  if (!answer && answer.refusal().code == Code::missing_game)
    return Refusal{Code::missing_game, "choose the game above"};
  if (!answer) return answer.refusal();
  const app::PairedRound& paired = answer->data;
  if (paired.games.empty()) return write_report(json, "", "", 0, *answer);
  return write_report(json, paired.page(), paired.records(Format::kgn),
                      number_in_tag(paired.games.front().tag("Round")), *answer);
}

/// Opens a file. The words are USE NAME ENCODING FORM BYTES.
/// The use is "sheets" or "list", and the form is "bytes" or "zip".
MaybeRefusal answer_file(Words words, JsonWriter& json) {
  Document document{words[1], std::make_unique<MemorySource>(words[4]),
                    words[3] == "zip" ? browser_archive() : nullptr, words[2]};
  const auto answer =
      words[0] == "list" ? app::open_as_list(document) : app::open_as_sheets(document);
  if (!answer) return answer.refusal();
  json.begin_object().field("remarks", answer->warnings).key("texts").begin_array();
  for (const auto& [name, text] : answer->data)
    json.begin_object().field("name", name).field("text", text).end_object();
  json.end_array().end_object();
  return std::nullopt;
}

/// Explores a position. The words are the position, and then each game's KGN.
MaybeRefusal answer_explore(Words words, JsonWriter& json) {
  app::SourceInputs games;
  for (const std::string& text : words.subspan(1)) games.add_text("", text);
  return write(json, app::explore({words[0], true}, games).data);
}

/// Gives a headline for each game. The words are the games' KGN.
MaybeRefusal answer_headlines(Words words, JsonWriter& json) {
  json.begin_array();
  for (const std::string& text : words) json.raw(app::headline_json(text));
  json.end_array();
  return std::nullopt;
}

MaybeRefusal answer(const std::string& name, std::vector<std::string> words, JsonWriter& json) {
  if (name == "headlines") return answer_headlines(words, json);
  // A word that the script leaves out is empty.
  const auto at_least = [&](size_t count) -> Words {
    words.resize(std::max(words.size(), count));
    return words;
  };
  if (name == "catalogue") return write(json, Json{app::catalogue_json()});
  if (name == "file") return answer_file(at_least(5), json);
  if (name == "open") return write(json, Json{app::game_json(at_least(1)[0])});
  if (name == "check") return answer_check(at_least(1), json);
  if (name == "explore") return answer_explore(at_least(1), json);
  if (name == "standings" || name == "pair") return answer_about_event(name, at_least(11), json);
  if (name != "begin") return answer_about_game(name, at_least(5), json);
  at_least(4);  // GAME RULES DATE SEED NAME...
  return write_checked(json, app::new_game({words[0],
                                            words[1],
                                            words[2],
                                            parse_unsigned(words[3]),
                                            {words.begin() + 4, words.end()}}));
}

std::vector<std::string> request_words;
std::string last_answer;

}  // namespace

std::vector<std::string> take_words() { return std::exchange(request_words, {}); }

extern "C" {

/// Returns where the script is to put the next word. The first is the request's name.
[[clang::export_name("addWord")]] char* kavade_add_word(size_t size) {
  return request_words.emplace_back(size, '\0').data();
}

/// Answers the request, and returns the size of the answer.
[[clang::export_name("ask")]] size_t kavade_ask() {
  // In any other locale, the iconv of wasi-libc mangles what is not ASCII.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  std::vector<std::string> words = take_words();
  const std::string name = std::move(words.at(0));
  words.erase(words.begin());
  last_answer.clear();
  JsonWriter json(last_answer);
  if (const MaybeRefusal refusal =
          answer(name, std::move(words), json.begin_object().key("value"))) {
    last_answer.clear();
    JsonWriter(last_answer)
        .begin_object()
        .field("code", name_of(refusal->code))
        .field("message", refusal->message);
  }
  return (last_answer += '}').size();
}

[[clang::export_name("answer")]] const char* kavade_answer() { return last_answer.data(); }
}

}  // namespace kavade

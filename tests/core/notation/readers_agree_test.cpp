#include <algorithm>

#include "grammar/kgn.hpp"
#include "notation/kgn/fast_splitter.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/properties.hpp"
#include "tests/support/records.hpp"
#include "tests/support/typist.hpp"
#include "tests/support/variants.hpp"

namespace kavade::test {
namespace {

Sheet pick_sheet(size_t longest, Random& random) {
  return random_sheet(*variants[pick_below(variants.size())].start(), 5 + pick_below(longest),
                      random);
}

std::string pick_typing(const std::vector<Sheet>& sheets, Random& random) {
  return typed_as(static_cast<Habit>(pick_below(habit_count)), sheets, true, random);
}

/// Without the remarks that a typist adds.
std::vector<std::string> bare_games(const std::string& text,
                                    size_t chunk = SourceOptions::default_chunk) {
  std::vector<std::string> games;
  for (ReadGame& game : read_games(text, {.chunk = chunk})) {
    // The typist puts a table's columns in any order, which may rightly be doubted.
    std::erase_if(game.findings, [](const Seen& seen) { return seen.code == Code::seat_order; });
    RC_ASSERT(game.findings == std::vector<Seen>());
    game.record.comments.clear();
    game.record.closing_comments.clear();
    games.push_back(kgn_text(game.record));
  }
  return games;
}

TEST(ReadersAgree, OnGamesTypedUntidilyInAnyMixOfForms) {
  expect_always(150, [] {
    Random random(pick_below(1'000'000));
    std::string clean;
    std::string untidy;
    for (size_t files = 1 + pick_below(3); files > 0; --files) {
      const std::vector<Sheet> sheets{pick_sheet(60, random), pick_sheet(60, random)};
      for (const Sheet& sheet : sheets) clean += typed_cleanly(sheet);
      // A title below another file's game is that of no table yet, and rightly gets a warning.
      untidy += replaced(pick_typing(sheets, random), "Winter meet\n\n",
                         untidy.empty() ? "Winter meet\n\n" : "");
    }
    RC_LOG(untidy);
    RC_ASSERT(bare_games(untidy, pick_from<size_t>({50, 5000, 100'000})) == bare_games(clean));
  });
}

/// The ruling and the codes. Turn numbers are left out, as JSON has none.
std::string judgement_of(const std::string& text) {
  const ReadGame game = read_game(text);
  std::string out;
  for (const Ruling* ruling : {&game.ruling, &game.forfeit_ruling}) {
    out += (ruling->readable ? result_text(ruling->result) : "no ruling") + " " +
           std::string(name_of(ruling->termination)) + " " +
           (ruling->position ? ruling->position->text() : "") + "; ";
  }
  std::vector<std::string> codes;
  for (const Seen& finding : game.findings) codes.emplace_back(name_of(finding.code));
  std::ranges::sort(codes);
  return out + join(codes, " ");
}

TEST(ReadersAgree, OnTheRulingAndTheCodesOfADamagedGame) {
  expect_always(200, [] {
    Random random(pick_below(1'000'000));
    Sheet sheet = pick_sheet(40, random);
    std::vector<Sheet::Step> steps;
    for (const auto& turn : sheet.turns) steps.insert(steps.end(), turn.begin(), turn.end());
    const auto at = steps.begin() + static_cast<ptrdiff_t>(1 + pick_below(steps.size() - 1));
    const size_t damage = pick_below(4);
    if (damage == 0) steps.erase(at);
    if (damage == 1) steps.insert(at, Sheet::Step(pick_from(steps)));
    if (damage == 2)
      *at = {pick_from<std::string>({"zz9", "5:", "3:", "pass", "h8-h7", "S61", "b2"})};
    if (damage == 3)
      sheet.result = pick_from<std::string>({"0-1", "1-1", "1/2-1/2", "2-0-1", "0-0"});
    sheet.turns = {steps};
    const std::string expected = judgement_of(typed_as_json(sheet));
    for (size_t habit = 0; habit < habit_count; ++habit) {
      const std::string text = typed_as(static_cast<Habit>(habit), {sheet}, false, random);
      RC_LOG(text);
      RC_ASSERT(judgement_of(text) == expected);
    }
  });
}

TEST(ReadersAgree, OnADamagedVariation) {
  const std::vector<std::pair<std::string, std::string>> twins{
      {"(zz)", R"("variations": [[{"move": "zz"}]])"},
      {"()", R"("variations": [[]])"},
      {"(a1 $256)", R"("variations": [[{"move": "a1", "marks": [256]}]])"},
      {"(a1 a1)", R"("variations": [[{"move": "a1"}, {"move": "a1"}]])"},
      {"(a1 3:)", R"("variations": [[{"move": "a1"}, {"throw": 3}]])"}};
  for (const auto& [variation, member] : twins) {
    const std::string json =
        teen_goti_json(R"({"move": "b2", )" + member +
                           R"(}, {"move": "a1"}, {"move": "b1"}, {"move": "c3"}, {"move": "b3"})",
                       R"("result": "1-0", )");
    EXPECT_EQ(judgement_of(json),
              judgement_of(teen_goti_kgn("b2 " + variation + " a1 b1 c3 b3 1-0")));
    EXPECT_THAT(judgement_of(json), StartsWith("1-0 normal"));
  }
}

/// Games as we write them, which the fast paths take, among others and with damage.
std::string pick_mixed_file() {
  static const std::vector<std::string> scraps{" - a2",
                                               " x ",
                                               " =DP/LS",
                                               "\nResult: 0-1\n",
                                               "\nSeed: 1\n",
                                               "\nLight wins\n",
                                               "\n1:0\n",
                                               "\n% a\n",
                                               "\u200E",
                                               "೧",
                                               "\n1-0\n1. ",
                                               " 2 ",
                                               ",",
                                               ")",
                                               "\nTalluka\n",
                                               "\n1/1/26, 1:01 - A: ",
                                               "\na1 \"b\"\n",
                                               "\n\n[Round \"2\"]\n",
                                               "½",
                                               "!",
                                               "?!)",
                                               "!!?",
                                               " $14 ",
                                               " $1೧ ",
                                               " (",
                                               " 3... ",
                                               " 3) ",
                                               " out3 ",
                                               "\nout2\n",
                                               " {a\nResult: 0-1\n} ",
                                               "\nabc {a\nResult: 0-1\n} ",
                                               " {a {b} c} ",
                                               " {a\n[Game \"Talluka\"]\n}",
                                               "\n{Light wins}\n",
                                               " {Result: 0-1}",
                                               " ; a {b 1-0\n",
                                               "\n; Result: 0-1\n",
                                               "\n;Game;Moves\n;a;b\n",
                                               "\nabc;Moves\nabc;b\n",
                                               "\n{a,Moves,b}\n{c,d}\n",
                                               " ; a, [25 Dec 2026 at 10:41]\n",
                                               " ; b2\n",
                                               "\nAppeal: 0-1\n",
                                               "\\",
                                               "\\\"",
                                               ":",
                                               "."};
  Random random(pick_below(1'000'000));
  std::string text;
  for (size_t games = 1 + pick_below(3); games > 0; --games) {
    const size_t kind = pick_below(5);
    std::string game = kind == 0   ? pick_typing({pick_sheet(20, random)}, random)
                       : kind == 1 ? pick_game(20).kgn
                                   : converted(typed_cleanly(pick_sheet(30, random)), Format::kgn);
    if (pick_below(2) == 0) {
      const size_t at = std::min(game.find_first_of(" \n", pick_below(game.size())), game.size());
      game.insert(at, pick_from(scraps));
    }
    text += pick_below(4) == 0 ? pick_damage(game, 0) : game;
  }
  RC_LOG(text);
  return text;
}

TEST(FastPaths, ReadAsTheDefinitionDoes) {
  expect_always(400, [] {
    const std::string text = pick_mixed_file();
    RC_ASSERT(findings_in(text) == findings_in(text, {.route = Route::definition}));
    RC_ASSERT(canonical_games(text) == canonical_games(text, {.route = Route::definition}));
  });
}

TEST(FastPaths, TakeWhatWeWrite) {
  const std::string next = "[Game \"Teen Goti\"]\n\n1. a1\n*\n";
  for (const std::string_view game :
       {"[Game \"Teen Goti\"]\n[Event \"The \\\"B\\\" \\\\\"]\n[site \"ಮೈಸೂರು\"]\n\n1. b2\n*\n\n",
        ("[Game \"Teen Goti\"]\n\n{Two\nlines}\n1. b2?! {a {b}\nResult: 0-1} $14 (1. a1!) 2. "
         "a1\n*\n\n"),
        "[Game \"Teen Goti\"]\n\n1. b2\n0-1 {Green wins}\n\n",
        "[Game \"Teen Goti\"]\n\n; First\n1. b2 ; not 1-0 {yet\n2. a1; c3\n; Draw\n*\n\n",
        "[Game \"Teen Goti\"]\n\n1. b2\n0-1\n{Red wins by resignation}\n{Result: 1-0}\n\n",
        "[Game \"Teen Goti\"]\n\n1. b2\n0-1 {Game,Moves,Result}\n{Draw}\n\n",
        "[Game \"Singhasan Sangram\"]\n\n1. 3: {a} P3? (1... C3)\n*\n\n",
        "[Game \"Chowka Bara\"]\n[Rules \"players=3\"]\n\n1. 3: c1-e2\nout3\n*\n\n"}) {
    for (const char* line_end : {"\n", "\r\n"}) {
      const std::string first = replaced(std::string(game), "\n", line_end);
      const std::string text = first + next;
      Batch batch;
      EXPECT_EQ(split_game_quickly(text, batch).value_or(GameText()).whole, first);
      EXPECT_EQ(findings_in(text), findings_in(text, {.route = Route::definition})) << text;
      EXPECT_EQ(canonical_games(text), canonical_games(text, {.route = Route::definition}));
    }
  }
}

TEST(FastPaths, LeaveAnAppealUnderTheMovesToTheImporter) {
  EXPECT_EQ(read_game(teen_goti_kgn("1. b2\nAppeal: 0-1\n")).record.tag("Appeal"), "0-1");
}

template <class Rule>
struct NoteGame : grammar::nothing<Rule> {};

template <>
struct NoteGame<grammar::game> {
  template <class Input>
  static void apply(const Input& in, std::vector<std::string>& games) {
    games.push_back(in.string());
  }
};

TEST(Grammar, DefinesWhatWeWriteAndWhereTheReaderCutsIt) {
  expect_always(100, [] {
    std::string written;
    for (size_t games = 1 + pick_below(3); games > 0; --games)
      written += converted(pick_game(20).kgn, Format::kgn);
    RC_LOG(written);
    MemorySource bytes(written);
    BatchSource batches("test", bytes);
    Batch batch;
    RC_ASSERT(batches.next(batch));
    std::vector<std::string> cut;
    for (const GameText& game : batch.games) {
      cut.emplace_back(game.body);
    }
    std::vector<std::string> defined;
    grammar::Input in(batch.text.data(), end_of(batch.text), "");
    RC_ASSERT((grammar::parse<grammar::file, NoteGame>(in, defined)));
    RC_ASSERT(cut == defined);
  });
}

}  // namespace
}  // namespace kavade::test

#include <filesystem>

#include "notation/kgn/kgn_writer.hpp"
#include "tests/support/data.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

const std::string won_moves = "1. a1\n2. a2\n3. b1\n4. b2\n5. c1\n";
const std::string won_sheet = "Game: Teen Goti\nGreen: North club\nRed: River club\n" + won_moves;
const std::string two_clubs = tag("Player1", "North club") + tag("Player2", "River club");

std::vector<std::string> games_without_remarks(const std::string& text) {
  std::vector<std::string> games;
  for (ReadGame& game : read_games(text)) {
    game.record.comments.clear();
    game.record.closing_comments.clear();
    games.push_back(game.is_valid_game ? kgn_text(game.record) : "not a valid game");
  }
  return games;
}

/// The one game, which must have no finding.
Record clean_record(const std::string& text) {
  ReadGame game = read_game(text);
  EXPECT_THAT(game.findings, IsEmpty()) << text;
  return std::move(game.record);
}

TEST(Sheets, EachFormInTheDataFolderIsTheCleanFileAloneOrJoined) {
  const std::vector<std::string> clean = games_without_remarks(data_file("sheets/clean.kgn"));
  std::string joined;
  std::vector<std::string> all;
  for (const auto& file :
       std::filesystem::directory_iterator(KAVADE_SOURCE_DIR "/tests/data/sheets")) {
    const std::string text = data_file("sheets/" + file.path().filename().string());
    EXPECT_THAT(findings_in(text), IsEmpty()) << file;
    EXPECT_EQ(games_without_remarks(text), clean) << file;
    joined += replaced(text, "Winter meet", "");
    all.insert(all.end(), clean.begin(), clean.end());
  }
  EXPECT_EQ(all.size(), 18 * 4U);
  EXPECT_EQ(games_without_remarks(joined), all);
}

TEST(Headings, ASheetBetweenTwoKgnGamesIsAThirdGame) {
  for (const std::string ending : {"1-0", ""}) {
    const std::string kgn = teen_goti_kgn(won_moves + ending, tag("Result", "1-0"));
    const std::string text = (kgn + won_sheet).append("Result: 1-0\n").append(kgn);
    EXPECT_THAT(findings_in(text), IsEmpty());
    EXPECT_EQ(read_games(text).at(1).record.pairing(), "North club v River club");
    EXPECT_EQ(read_games(text).size(), 3U);
  }
}

TEST(Headings, AboveTagsTheyAreATitle) {
  const ReadGame game = read_game("Event: Winter meet\nTalluka\n" + teen_goti_kgn("b2 *"));
  EXPECT_THAT(game.findings, only_says(Code::title));
  EXPECT_EQ(game.record.tag("Event"), "");
}

TEST(Headings, AResultAloneMakesAGame) {
  const std::string bye = "Game: Talluka\nGreen: North club\nTermination: bye\nResult: 1-0\n\n";
  EXPECT_EQ(clean_record(bye).termination, "bye");
  EXPECT_EQ(read_games(bye + bye + teen_goti_kgn("*")).size(), 3U);
}

TEST(Headings, ThoseUnderTheMovesBelongToTheGameAbove) {
  const auto games =
      read_games("Teen Goti\n1. b2\n\nRESULT = 0-1\ntermination - resigned\nRuling: 1-0 appeal\n" +
                 won_sheet + "1-0");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(result_text(games[0].record.result), "0-1");
  EXPECT_EQ(games[0].record.termination, "resignation");
  EXPECT_EQ(games[0].record.tag("Ruling"), "1-0 appeal");
  EXPECT_EQ(games[1].record.tag("Ruling"), "");
}

TEST(Headings, GamesAreKnownInKannadaAndDevanagari) {
  EXPECT_EQ(clean_record("ಚೌಕಾಬಾರ\ntable: ೩\n1. 1 c1-d1").tag("Table"), "೩");
  EXPECT_EQ(clean_record("Game: तीन गोटी\nMoves: 1. b2").main.size(), 1U);
}

TEST(Headings, AnUnknownOneIsATitleAndPartsNothing) {
  const ReadGame game = read_game(replaced(won_sheet, "Red:", "Arbiter: the desk\nRed:") + "1-0");
  EXPECT_THAT(game.findings, ElementsAre(says_at(Code::title, 3, 1)));
  EXPECT_EQ(game.record.pairing(), "North club v River club");
}

TEST(Headings, AnOpenCommentCostsOnlyItsOwnSheet) {
  EXPECT_THAT(findings_in("Teen Goti\n1. b2 {open\n" + won_sheet + "1-0"),
              only_says(Code::unclosed_comment));
  EXPECT_EQ(clean_record(teen_goti_kgn("{As sent:\n" + won_sheet + "} *")).main.size(), 0U);
}

TEST(Chats, AMessageThatIsNoPartOfAGameIsATitleWhereverItFalls) {
  const std::string stamp = "25/12/2026, 10:41 - Desk: ";
  const std::string text =
      "25/12/2026, 10:40 - Messages are end-to-end encrypted\n" + stamp +
      replaced(won_sheet, "3. ", stamp + "Lunch is at 1:30\n" + stamp + "ok\n" + stamp + "3. ") +
      stamp + "Well played\n" + stamp + "Result: 1-0 <This message was edited>\n";
  const ReadGame game = read_game(text);
  EXPECT_THAT(game.findings, has_codes({Code::title, Code::title, Code::title, Code::title}));
  EXPECT_EQ(result_text(game.record.result), "1-0");
  EXPECT_THAT(converted(text, Format::kgn), HasSubstr("Lunch is at 1:30"));
}

TEST(Places, AreThoseOfTheFileAsTyped) {
  EXPECT_THAT(findings_in("Teen Goti\n[1/1/26, 9:00] Desk: \u200E೧) b೨ ೨) b\u00AD೨"),
              ElementsAre(says_at(Code::occupied_point, 2, 32)));
  EXPECT_THAT(findings_in("\"[Game \"\"Chowka Bara\"\"]\"\n\"{\"\"a\"\"} 4,2: c1-d1\"\n"),
              ElementsAre(says_at(Code::wrong_distance, 2, 15)));
  EXPECT_THAT(findings_in("Move;Game;Turn\nb2;Teen Goti;1\n\"b2\";;2\n"),
              ElementsAre(says_at(Code::occupied_point, 3, 2)));
}

TEST(AmongTags, ACommentIsKeptAndDoesNotEndThem) {
  const Record record = clean_record(tag("Game", "Teen Goti") + " ; one\n% two\n{three}\n" +
                                     tag("Time Control", "none") + "\nb2 *");
  EXPECT_THAT(record.comments, ElementsAre("one", "two", "three"));
  EXPECT_EQ(record.tag("Time Control"), "none");
}

TEST(AmongTags, ABlankLineEndsAGameThatHasOnlyTags) {
  const std::string bye = tag("Game", "Talluka") + "\n" + tag("Player1", "Hill club") +
                          tag("Result", "1-0") + tag("Termination", "bye");
  const std::string text = bye + "\n\n" + tag("Event", "Cup") + "\n" + tag("Ruling", "0-1") + "\n" +
                           teen_goti_kgn("b2 *");
  const auto games = read_games(text);
  ASSERT_EQ(games.size(), 2U);
  EXPECT_THAT(findings_in(text), IsEmpty());
  EXPECT_EQ(games[0].record.tag("Event"), "");
  EXPECT_EQ(games[1].record.tag("Ruling"), "0-1");
}

TEST(AmongTags, PlayersTypedUnderTheMovesGetAFinding) {
  const std::string game = teen_goti_kgn("b2 *");
  for (const std::string gap : {"\n", "\n\n"})
    EXPECT_THAT(findings_in((game + two_clubs).append(gap).append(game)),
                only_says(Code::misplaced_tag, "Player1"));
  EXPECT_THAT(findings_in(game + two_clubs), Contains(says(Code::misplaced_tag, "the game above")));
  EXPECT_THAT(findings_in("Teen Goti\n1. b2\nGreen: North club\n\nTeen Goti\n1. a1"),
              only_says(Code::misplaced_tag, "Green"));
  EXPECT_THAT(findings_in(two_clubs + game + two_clubs + game), IsEmpty());
}

TEST(AmongTags, AnUnknownNameOneSlipFromAKnownOneGetsAWarning) {
  for (const char* name : {"Rulling", "Rulnig", "Player_1", "Terminaton", "Gren"})
    EXPECT_THAT(findings_in(teen_goti_kgn("*", tag(name, "x"))),
                only_says(Code::misspelt_tag, name));
  EXPECT_THAT(findings_in(teen_goti_kgn("*", tag("Referee", "x") + tag("Ref", "x"))), IsEmpty());
}

TEST(LooseMoves, ReadAsTheirCleanForms) {
  const std::vector<std::array<std::string, 3>> cases{
      {"teen-goti", "1) b2, 2.) a1 (a2). 3 c1#", "b2 a1 (a2) c1"},
      {"teen-goti", "b2+= a1 =+ c1± a3∓ a2+- c2-+ b2-b3 ∞",
       "b2 $14 a1 $15 c1 $16 a3 $17 a2 $18 c2 $19 b2-b3 $13"},
      {"teen-goti", "b2+!\n% a remark\na1", "b2! {a remark} a1"},
      {"teen-goti", "b\u200B2\u200Ba1 {೧\u200D} *\uFEFF", "b2 a1 {೧\u200D}"},
      {"singhasan", "1 2 C0-2\n2 4 S4 1 S4-5\n3. 3 C2x5", "2: C2 4: S4 1: S5 3: Cx5"},
      {"chowka-bara", "4 2 c1-e3 e3-e5\n2 4+1 c5-a3 a3-a2", "4,2: c1-e3 e3-e5 4,1: c5-a3 a3-a2"},
      {"chowka-bara", "4:2 c1-e3 e3-e5 (4:1)", "4,2: c1-e3 e3-e5 (4,1:)"}};
  for (const auto& [game, loose, clean] : cases)
    EXPECT_EQ(kgn_text(clean_record(kgn(game, loose, ""))),
              kgn_text(clean_record(kgn(game, clean, ""))));
}

TEST(LooseMoves, AStrayNumberOrSignIsStillAnError) {
  for (const char* movetext : {"b2 1 0", ", b2", "b2 #", "b2 5 % no comment"})
    EXPECT_THAT(findings_in(teen_goti_kgn(movetext)), only_says(Code::unreadable_token))
        << movetext;
}

TEST(LooseMoves, ACommentThatHidesLegalActionsGetsAWarning) {
  EXPECT_THAT(findings_in(teen_goti_kgn("1. b2; 2. a1; 3. a2")), only_says(Code::moves_in_comment));
  EXPECT_THAT(findings_in(singhasan_kgn("1. 8: P8; 3: C3")), only_says(Code::moves_in_comment));
  EXPECT_THAT(findings_in(teen_goti_kgn("1. b2 ; b2\n2. a1 ; c3 is better\n3. c1 {a3}")),
              IsEmpty());
}

TEST(LooseMoves, ACharacterThatCannotBeSeenIsNamed) {
  EXPECT_THAT(findings_in(singhasan_kgn("2: C\x02"
                                        "2")),
              only_says(Code::unreadable_token, "U+0002"));
  EXPECT_THAT(findings_in(singhasan_kgn("2: \u0421"
                                        "2")),
              only_says(Code::unreadable_token, "U+0421"));
  EXPECT_THAT(findings_in(kgn("Lu\u200Edo", "*", "")),
              only_says(Code::unknown_game, "Lu<U+200E>do"));
}

TEST(ResultsInWords, GiveTheResultAndTheTerminationAndStayAsAComment) {
  const std::vector<std::array<std::string, 3>> cases{
      {"River club resigned", "1-0", "resignation"},
      {"north  CLUB resigns.", "0-1", "resignation"},
      {"Red won on time", "0-1", "time forfeit"},
      {"River wins by resignation", "0-1", "resignation"},
      {"Draw agreed", "1/2-1/2", "agreement"}};
  for (const auto& [words, result, termination] : cases) {
    for (const std::string& text : {teen_goti_kgn("b2 " + words, two_clubs),
                                    teen_goti_kgn("b2", two_clubs + tag("Result", words))}) {
      const Record record = clean_record(text);
      EXPECT_EQ(result_text(record.result), result);
      EXPECT_EQ(record.termination, termination);
      EXPECT_THAT(record.closing_comments, ElementsAre(words));
    }
  }
}

TEST(ResultsInWords, ALastHalfOrDrawIsTheResult) {
  for (const char* word : {"½", "draw", "½:½", "1/2"}) {
    const Record record =
        clean_record(teen_goti_kgn(position_occurs(3, word), tag("Termination", "repetition")));
    EXPECT_EQ(result_text(record.result), "1/2-1/2");
    EXPECT_THAT(record.closing_comments, IsEmpty());
  }
}

TEST(ResultsInWords, MustFitOneSeatOfTwoAndTheFigures) {
  EXPECT_THAT(findings_in(won_sheet + "Hill club won"),
              only_says(Code::bad_result, "fits no seat"));
  EXPECT_THAT(findings_in(won_sheet + "club won"), only_says(Code::bad_result, "both seats"));
  EXPECT_THAT(findings_in(won_sheet + "Red wins"), only_says(Code::wrong_result));
  EXPECT_THAT(findings_in(won_sheet + "1-0\nRed wins"), only_says(Code::result_conflict));
  EXPECT_THAT(findings_in(won_sheet + "Green wins 1-0"), IsEmpty());
  EXPECT_THAT(findings_in(chowka_bara_kgn("Seat 1 wins", winner_known())),
              only_says(Code::bad_result, "3 seats"));
}

TEST(Tables, ARowWithAResultAndNoMovesIsUnrecordedUnlessItSaysOtherwise) {
  const std::string text =
      "Game,Player 1,Player 2,Result,Termination,Age "
      "(years)\nTalluka,A,B,0-1,,\"9,\n10\"\nTalluka,A,B,0-0,walkover,\n";
  const auto games = read_games(text);
  EXPECT_THAT(findings_in(text), IsEmpty());
  EXPECT_EQ(games.at(0).record.termination, "unrecorded");
  EXPECT_EQ(games.at(0).record.tag("Age years"), "9, 10");
  EXPECT_EQ(games.at(1).record.termination, "no show");
}

TEST(Tables, AGameStartsWhereATagChangesOrTheTurnsStartAgain) {
  const auto games = read_games(
      "Game\tPlayer1\tRuling\tTurn\tMove\tComment\nTeen Goti\tA\t1-0\t1\tb2\t\"a "
      "\"\"b\"\"\"\n\t\t\t2\ta1\n"
      "\t\t\t1\tc3\n\t\t\t2\tb2\n\tB\t\t\ta3\n");
  ASSERT_EQ(games.size(), 3U);
  EXPECT_THAT(games[0].record.main.at(0).notes().comments, ElementsAre("a \"b\""));
  EXPECT_EQ(games[1].record.tag("Player1"), "A");
  EXPECT_EQ(games[1].record.tag("Ruling"), "");
  EXPECT_EQ(games[2].record.tag("Player1"), "B");
  EXPECT_EQ(games[2].record.main.size(), 1U);
}

TEST(Tables, ADamagedRowCostsOnlyItsOwnGame) {
  for (const std::string row : {"Teen Goti,\"b2 a1\n", "Teen Goti,b2,a1\n"}) {
    const std::string text = "Game,Moves\n" + row + "Talluka,\"c7-c6\"\n";
    EXPECT_THAT(findings_in(text), only_says(Code::bad_row));
    EXPECT_TRUE(read_games(text).at(1).is_valid_game);
  }
}

TEST(Tables, AFaultyGameIsWrittenOutAsKgnWithItsFault) {
  EXPECT_EQ(converted("Game,Turn,Throw,Move\nSinghasan,1,2,C2\n,2,3,P9\n", Format::kgn),
            "[Game \"Singhasan\"]\n\n1. 2: C2\n2. 3: P9\n\n");
}

TEST(Tables, NoCommentOrTagOfKgnIsAHeader) {
  const std::string head = "[Game \"Teen Goti\"]\n";
  for (const std::string& text :
       {head + "{a,Game,Moves,Result}\n{b,c}\nb2 a1 *",
        head + "b2\n{a,Moves,b\nGame,Moves,Result\nc,d,e}\na1 *",
        head + "b2\n{a;Moves;b}\n{c;d} a1 *", head + "b2\n{a\tMoves\tb}\n{c\td} a1 *",
        head + "b2\na1! {a,Moves,b}\n{c,d} *", head + "b2\n(c3 {a,Moves,b})\n{c,d} a1 *",
        head + "b2 a1\n* {a,Moves,b}\n{c,d}", head + "b2\n; a,Moves,Result\n; b,c,d\na1 *",
        head + ";Game;Moves\n;Talluka;c7-c6\nb2 a1 *", head + "b2;Moves\n\na1 {a;b} *",
        std::string("[Event \"a,Moves,b\"] [Game \"Teen Goti\"]\n{c,d} b2 a1 *")}) {
    for (const Route route : {Route::fastest, Route::definition}) {
      const auto games = read_games(text + "\n", {.route = route});
      ASSERT_EQ(games.size(), 1U) << text;
      EXPECT_THAT(games[0].findings, IsEmpty()) << text;
      EXPECT_EQ(games[0].record.main.size(), 2U) << text;
    }
  }
}

TEST(Tables, OneWithSemicolonsMayStartLikeKgn) {
  const std::string table = "P1;Game;Result\nA1;Talluka;1-0\n";
  EXPECT_EQ(clean_record(table).tag("P1"), "A1");
  EXPECT_EQ(clean_record(";Game;Result\n;Talluka;1-0\n").termination, "unrecorded");
  EXPECT_EQ(read_games(teen_goti_kgn("b2 *\n") + table).size(), 2U);
}

TEST(Tables, AResultWithItsTerminationIsToldToPartThem) {
  for (const std::string cell : {"1-0 no show", "1-0 (walkover)", "1-0 w/o"}) {
    EXPECT_THAT(findings_in("Game,Result\nTalluka," + cell + "\n"),
                only_says(Code::bad_result, "only 1-0 here, and put \"no show\" in a Termination"));
  }
  EXPECT_THAT(findings_in("Game,Result\nTalluka,1-0 well played\n"),
              only_says(Code::bad_result, "write each seat's score"));
}

TEST(Tables, AHeaderAboveTagsIsStillATitle) {
  EXPECT_THAT(findings_in("Round one, result\n" + teen_goti_kgn("b2 *")), only_says(Code::title));
}

}  // namespace
}  // namespace kavade::test

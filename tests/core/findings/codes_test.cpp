#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

/// Input whose only finding has this code, and these words in its message.
struct CodeCase {
  Code code;
  const char* words;
  std::string text;
};

std::string talluka_row_kgn(std::string_view move, const std::string& row,
                            const std::string& tags = "") {
  return talluka_kgn(move, tags + tag("Setup", "......../.gb...../......../......../" + row +
                                                   "/......../......../........ 1"));
}

std::vector<CodeCase> cases_of_files_and_tags() {
  return {
      {Code::no_game, "no game", "Minutes of the meeting\n"},
      {Code::not_text, "PDF", "%PDF-1.7\n"},
      {Code::undecodable, "name its encoding", teen_goti_kgn("*", tag("Site", "Caf\x8F"))},
      {Code::chess_pgn, "chess", "[White \"North club\"]\n[Black \"South club\"]\n1. e4 e5 *\n"},
      {Code::title, "title", "Winter meet\n" + teen_goti_kgn("*")},
      {Code::stray_text, "after the last game", teen_goti_kgn("*\n\nTyped from the sheets")},

      {Code::other_sender, "Desk 2",
       "25/12/26, 10:00 - Desk 1: Teen Goti\n1. b2\n25/12/26, 10:01 - Desk 2: Red resigned\n"},
      {Code::between_games, "the one below",
       "Teen Goti\n1. b2\n*\n\nRuling: 0-1\n\nTeen Goti\n1. a1\n*\n"},
      {Code::ditto_mark, "ditto", "Game,Site,Result\nTeen Goti,Hall,1-0\nTeen Goti,-do-,1-0\n"},
      {Code::column_cuts_game, "Desk", "Game,Desk,Move\nTeen Goti,1,b2\nTeen Goti,2,a1\n"},
      {Code::missing_column, "Player2", "Game,Player1,Opponent,Result\nTeen Goti,A,B,1-0\n"},
      {Code::other_result, "says 0-1", "Game,Result,Notes\nTeen Goti,1-0,Red won\n"},
      {Code::seat_order, "stands before", "Game,Red,Green,Result\nTeen Goti,A,B,1-0\n"},
      {Code::short_row, "a phone number",
       "Game,Result,Table,Club,Phone\nTeen Goti,1-0,1,9845012345\n"},
      {Code::unclear_winner, "colour",
       "Game,Player1,Player2,Result\nTeen Goti,Red House,Green House,Green wins\n"},
      {Code::game_too_large, "16 MiB", teen_goti_kgn(std::string(largest_game, 'z'))},
      {Code::nesting_too_deep, "256",
       teen_goti_kgn("b2 " + repeated("(a1 ", 257) + repeated(")", 257))},
      {Code::pool_too_large, "64", chowka_bara_kgn(repeated("4: ", 65))},
      {Code::bad_json, "well-formed", teen_goti_json(R"({"move" "b2"})")},
      {Code::bad_field, "actions[0].move", teen_goti_json(R"({"move": 5})")},
      {Code::unknown_version, "version", teen_goti_json("", R"("version": 2, )")},
      {Code::unknown_key, "colour", teen_goti_json("", R"("colour": "red", )")},
      {Code::stale_field, "actions[0].seat", teen_goti_json(R"({"move": "b2", "seat": 2})")},
      {Code::bad_tag, "[Name \"value\"]", teen_goti_kgn("*", "[Event Winter]")},
      {Code::duplicate_tag, "twice", teen_goti_kgn("*", tag("Round", "1") + tag("Round", "2"))},
      {Code::misplaced_tag, "the game below",
       teen_goti_kgn("*") + tag("Ruling", "0-1") + "\n\n" + teen_goti_kgn("*")},
      {Code::misspelt_tag, "Ruling?", teen_goti_kgn("*", tag("Rulling", "0-1 appeal"))},
      {Code::bad_cell, "#N/A", "Game,Player1,Result\nTeen Goti,#N/A,1-0\n"},
      {Code::hidden_row, "filter", "Game,Result\nTeen Goti,1-0,{this row is hidden}\n"},
      {Code::bad_row, "more cells", "Game,Moves\nTeen Goti,b2,a1\n"},
      {Code::missing_game, "no Game tag", "[Event \"Winter meet\"]\n1. b2 *\n"},
      {Code::unknown_game, "Teen Goti", kgn("Ten Goti", "*", "")},
      {Code::unknown_option, "centre", teen_goti_kgn("*", tag("Rules", "center=open"))},
      {Code::bad_option_value, "barred", teen_goti_kgn("*", tag("Rules", "centre=bared"))},
      {Code::bad_position, "looks like", teen_goti_kgn("*", tag("Setup", "empty"))},
      {Code::impossible_position, "three", teen_goti_kgn("*", tag("Setup", "ggg/g../rr. 2"))},
      {Code::bad_seed, "whole number", singhasan_kgn("*", tag("Seed", "18446744073709551616"))},
      {Code::unclear_date, "2026-04-03", teen_goti_kgn("*", tag("Date", "03/04/2026"))},
      {Code::extra_player, "2 seats", teen_goti_kgn("*", tag("Player3", "East club"))},
  };
}

std::vector<CodeCase> cases_of_movetext_and_results() {
  const auto ended_by = [](std::string_view how) { return tag("Termination", how); };
  return {
      {Code::unreadable_token, "\"bb2\"", teen_goti_kgn("1. bb2 *")},
      {Code::unclosed_comment, "} is missing", teen_goti_kgn("1. b2 {Strong *")},
      {Code::unclosed_variation, ") is missing", teen_goti_kgn("1. b2 (a1 2. c1 *")},
      {Code::unopened_variation, "closes no", teen_goti_kgn("1. b2 ) *")},
      {Code::empty_variation, "no action", teen_goti_kgn("1. b2 () *")},
      {Code::nothing_to_replace, "nothing to replace", teen_goti_kgn("(a1) 1. b2 *")},
      {Code::bad_mark, "follows an action", teen_goti_kgn("! b2 *")},
      {Code::number_inside_turn, "owed a throw", singhasan_kgn("1. 4: S4 2. 3: S3 *")},
      {Code::turn_number, "turn 2", teen_goti_kgn("1. b2 3. a1 *")},
      {Code::moves_in_comment, "not played", teen_goti_kgn("1. b2; 2. a1")},
      {Code::bad_ruling, "start with a result", teen_goti_kgn("*", tag("Ruling", "appeal"))},
      {Code::doubtful_bye, "empty seat",
       teen_goti_kgn("1-0", tag("Player2", "North club") + ended_by("bye"))},
      {Code::bad_result, "no finishing order", teen_goti_kgn("1. b2 1-1")},
      {Code::misplaced_result, "after the last action", teen_goti_kgn("b2 * a1")},
      {Code::result_conflict, "0-1", teen_goti_kgn(green_wins("1-0"), tag("Result", "0-1"))},
      {Code::result_gives_way, "1-0", teen_goti_kgn(green_wins("*"), tag("Result", "1-0"))},
      {Code::wrong_result, "1-0, not 0-1", teen_goti_kgn(green_wins("0-1"))},
      {Code::missing_result, "1-0", teen_goti_kgn(green_wins(""))},
      {Code::wrong_termination, "normal", teen_goti_kgn(green_wins("1-0"), ended_by("crash"))},
      {Code::missing_termination, "resignation", teen_goti_kgn("b2 1-0")},
      {Code::unknown_termination, "resignation", teen_goti_kgn("b2 1-0", ended_by("resign"))},
      {Code::not_finished, "not ended", teen_goti_kgn("b2 1-0", ended_by("normal"))},
      {Code::false_repetition, "three times", teen_goti_kgn("b2 ½-½", ended_by("repetition"))},
      {Code::places_earned, "2-1/2-1/2",
       chowka_bara_kgn("0-2-1", winner_known() + ended_by("agreement"))},
  };
}

std::string pairs_kgn(std::string_view movetext) {
  return chowka_bara_kgn(
      std::string(movetext),
      tag("Rules", "tokens=5 pairs=block") + tag("Setup", "d1,d1,b2,Pd4/c5,c5,c5,Pb3 1 ? 12 -"));
}

std::vector<CodeCase> cases_of_play() {
  const auto setup = [](std::string_view position) { return tag("Setup", position); };
  const std::string all_placed = setup("rgr/.../grg 1");
  return {
      {Code::game_over, "Green has won", teen_goti_kgn(green_wins("c2 1-0"))},
      {Code::must_move, "can move", teen_goti_kgn("pass")},
      {Code::no_throws, "without throws", teen_goti_kgn("3: b2")},
      {Code::bad_throw, "\"5\"", singhasan_kgn("5: S5")},
      {Code::throw_owed, "must throw", singhasan_kgn("S3")},
      {Code::throw_not_owed, "3 to spend", chowka_bara_kgn("3,2: c1-e2")},
      {Code::seed_mismatch, "2 here, not 3", singhasan_kgn("3: S3", tag("Seed", "1234567"))},
      {Code::unclear_scores, "too few",
       chowka_bara_kgn("1-0-0", tag("Rules", "players=3") + tag("Termination", "unrecorded"))},
      {Code::bad_absent, "by number or by name", teen_goti_kgn("*", tag("Absent", "5"))},
      {Code::cannot_leave, "resignation", chowka_bara_kgn("out2")},
      {Code::no_such_square, "d4", teen_goti_kgn("d4")},
      {Code::empty_square, "a2", teen_goti_kgn("a2-b2", all_placed)},
      {Code::not_your_piece, "Red's", teen_goti_kgn("b1-b2", all_placed)},
      {Code::wrong_distance, "to 3, not to 4", singhasan_kgn("3: S4")},
      {Code::exact_count, "needs 1", singhasan_kgn("2: PE", setup("24=LP 1 ?"))},
      {Code::out_of_play, "End", singhasan_kgn("2: P2", setup("E=LP 1 ?"))},
      {Code::false_capture, "nothing", singhasan_kgn("3: Sx3")},
      {Code::no_pool, "write 4: S4 3: C3", singhasan_kgn("4,3: S4 C3")},
      {Code::blocked_piece, "Dark's Soldier", singhasan_kgn("3: P3 3: S3 1: P4")},
      {Code::entry_order, "smallest", singhasan_kgn("3: P3", tag("Rules", "entry=top"))},
      {Code::end_order, "Prince", singhasan_kgn("1: CE", setup("24=LC 1 ?"))},
      {Code::rule_of_eight, "throw is 1", singhasan_kgn("1: P^1")},
      {Code::wrong_stack, "LP/DS", singhasan_kgn("3: P3 3: S3=DS/LP")},
      {Code::wrong_origin, "on 3, not on 2", singhasan_kgn("3: P3 1: P1 2: P2-5")},
      {Code::occupied_point, "b2", teen_goti_kgn("b2 b2")},
      {Code::centre_barred, "first token", teen_goti_kgn("b2", tag("Rules", "centre=barred"))},
      {Code::must_place, "in hand", teen_goti_kgn("b2 a1 b2-b3")},
      {Code::all_placed, "all three", teen_goti_kgn("b2", all_placed)},
      {Code::not_adjacent, "not next to", teen_goti_kgn("a1-c2", all_placed)},
      {Code::no_capture_yet, "outer ring", chowka_bara_kgn("8,8,1: c1-c5 c5-b2")},
      {Code::must_turn_inside, "has captured",
       chowka_bara_kgn("1: b1-c1", setup("c1,c1,c1,b1/c5,c5,c5,c5 1 ? 1 -"))},
      {Code::no_sharing, "only on safe squares",
       chowka_bara_kgn("1: c1-d1 1: c5-b5 1: c1-d1", tag("Rules", "share=safe"))},
      {Code::no_pairs, "without pairs",
       chowka_bara_kgn("2: Pb2-b3", setup("c1,c1,b2,b2/c5,c5,c5,c5 1 ? 1 -"))},
      {Code::pair_on_outer_ring, "inner", pairs_kgn("2: Pd1-e1")},
      {Code::not_a_pair, "only one on b2", pairs_kgn("2: Pb2-b3")},
      {Code::split_pair, "Pd4-d3", pairs_kgn("1: d4-d3")},
      {Code::pair_distance, "a throw of 2", pairs_kgn("1: Pd4-d3")},
      {Code::blocked_by_pair, "pair on b3", pairs_kgn("2: b2-b4")},
      {Code::single_takes_pair, "only a pair", pairs_kgn("1: b2xb3")},
      {Code::no_entering, "entry=1 or entry=high", chowka_bara_kgn("1: @1")},
      {Code::empty_hand, "no token left",
       chowka_bara_kgn("1: @1", tag("Rules", "tokens=2 entry=1") + setup("c1,c1/@,@ 1 ? - -"))},
      {Code::entry_throw, "4 or 8", chowka_bara_kgn("4,1: @1", tag("Rules", "entry=high"))},
      {Code::not_a_push, "one square", talluka_kgn("c7-c5")},
      {Code::not_outermost, "a4", talluka_row_kgn("c4-d4", "b.gb....")},
      {Code::not_nearer_end, "g4", talluka_row_kgn("c4-d4", "..gb..b.")},
      {Code::nothing_to_push, "c4 is empty", talluka_row_kgn("b4-c4", ".g.b....")},
      {Code::fixed_idea, "c4", talluka_row_kgn("b4-c4", ".gB.....")},
      {Code::off_the_board, "edge", talluka_row_kgn("a4-b4", "gbgbgbgb")},
      {Code::closed_rim, "h4", talluka_row_kgn("b4-c4", ".gbgbgb.", tag("Rules", "rim=closed"))},
  };
}

const std::vector<CodeCase>& code_cases() {
  static const std::vector<CodeCase> all = [] {
    std::vector<CodeCase> cases = cases_of_files_and_tags();
    std::ranges::move(cases_of_movetext_and_results(), std::back_inserter(cases));
    std::ranges::move(cases_of_play(), std::back_inserter(cases));
    return cases;
  }();
  return all;
}

class EveryCode : public testing::TestWithParam<Code> {};

TEST_P(EveryCode, IsTheOnlyFindingOfSomeInput) {
  const auto found = std::ranges::find(code_cases(), GetParam(), &CodeCase::code);
  ASSERT_TRUE(found != code_cases().end()) << "this code needs a case";
  EXPECT_THAT(findings_in(found->text), only_says(found->code, found->words));
}

/// The codes that need an archive, a whole event or another finding are tested end to end.
std::vector<Code> codes_of_one_text() {
  std::vector<Code> codes{
#define KAVADE_CODE(identifier, name, severity) Code::identifier,
#include "findings/codes.def"
#undef KAVADE_CODE
  };
  for (const Code code :
       {Code::hidden_game, Code::archive_too_large, Code::unread_member, Code::counted_with_error,
        Code::player_twice, Code::unlisted_player, Code::unnamed_player, Code::no_result,
        Code::knocked_out, Code::other_seats, Code::no_table, Code::other_event, Code::other_rules})
    std::erase(codes, code);
  return codes;
}

INSTANTIATE_TEST_SUITE_P(Findings, EveryCode, testing::ValuesIn(codes_of_one_text()),
                         [](const auto& test) {
                           return replaced(std::string(name_of(test.param)), "-", "_");
                         });

}  // namespace
}  // namespace kavade::test

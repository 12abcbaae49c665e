#include <map>

#include "render/board_picture.hpp"
#include "render/board_text.hpp"
#include "study/study_game.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"
#include "tests/support/variants.hpp"

namespace kavade::test {
namespace {

BoardView view_after(std::string_view text) {
  const ReadGame game = read_game(text);
  BoardView view{game.record.start};
  for (const Node& node : game.record.main) view = view.after(node.action);
  return view;
}

TEST(Views, SayWhoseTurnItIsAndWhatWasCaptured) {
  EXPECT_EQ(view_after(chowka_bara_kgn("4:")).status(), "Seat 1 to throw again, holding 4");
  EXPECT_EQ(view_after(teen_goti_kgn(green_wins(""))).status(), "Green has won (1-0)");
  EXPECT_EQ(view_after(singhasan_kgn("2: S2 2: Px2")).captures(), "Captured: LS");
  EXPECT_EQ(view_after(chowka_bara_kgn("1: c1xd1", tag("Setup", "c1,c1,c1,c1/c5,c5,d1,d1 1 ? - -")))
                .captures(),
            "Captured: 2 tokens of seat 2");
}

TEST(Drawings, TellEveryTwoBoardsApart) {
  Random random(1);
  for (const Variant& variant : variants) {
    const StatePtr state = variant.start();
    const BoardPicture picture(*state);
    std::map<std::string, std::string> by_text;
    std::map<std::string, std::string> by_picture;
    for (int step = 0; step < 150 && !state->is_over(); ++step) {
      const std::string board = state->text().substr(0, state->text().find(' '));
      const BoardView view{state->clone()};
      EXPECT_EQ(by_text.emplace(rendered(board_text(view), {}), board).first->second, board)
          << variant;
      EXPECT_EQ(by_picture.emplace(picture.document(view, {}, {}), board).first->second, board)
          << variant;
      state->apply(random_action(*state, random));
    }
  }
}

TEST(Drawings, KeepAUsersTextAsText) {
  const BoardView view = view_after(talluka_kgn(""));
  EXPECT_THAT(BoardPicture(*view.state).document(view, {"<script>"}, {"</svg>&"}),
              AllOf(HasSubstr("&#60;script&#62;"), HasSubstr("&#60;/svg&#62;&#38;")));
}

TEST(StepTrees, LinkEachLineAndItsAlternatives) {
  const ReadGame game = read_game(teen_goti_kgn("b2 a1! (a2 (a3) c1) (b1) c3 {[%eval 0.75] fine}"));
  const StepTree tree(game.record);
  std::vector<std::string> choices;
  for (size_t step = tree[1].next; step != 0; step = tree[step].alternative) {
    choices.push_back(tree.text(step));
    EXPECT_EQ(tree.out_of_variation(step), 2U);
  }
  EXPECT_THAT(choices, ElementsAre("a1!", "a2", "a3", "b1"));
  EXPECT_THAT(tree.remarks(3), ElementsAre("fine", "(Green expects 75%)"));
}

TEST(StepTrees, GiveTheBoardAtAnyStepInAnyOrder) {
  const ReadGame game = read_game(teen_goti_kgn(position_occurs(50, "")));
  const StepTree tree(game.record);
  for (const size_t step : {200, 3, 130, 64, 0, 129}) {
    Playback playback(*game.record.start);
    for (size_t index = 0; index < step; ++index) playback.advance(game.record.main[index].action);
    EXPECT_EQ(tree.view(step).state->text(), playback.state().text());
    EXPECT_EQ(tree[step].turn, static_cast<int>(step));
  }
}

}  // namespace
}  // namespace kavade::test

#include "study/live_game.hpp"

#include "notation/kgn/kgn_writer.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

LiveGame live_game_from(const std::string& text,
                        LiveGame::Moves moves = LiveGame::Moves::inherited) {
  return {read_game(text).record, 7, moves};
}

void play_typed(LiveGame& game, const std::string& moves) {
  for (const Action action : read_typed_actions(game.state(), moves).actions) game.play(action);
}

bool undo_last_action(LiveGame& game) {
  return game.take_back([](const State& /*before*/, Action /*action*/) { return true; });
}

/// Plays seeded throws and first legal moves, and returns the throws.
std::vector<int> play_seeded_actions(LiveGame& game, int count) {
  std::vector<int> throws;
  while (count-- > 0) {
    const bool must_throw = game.state().turn().owed > 0;
    if (must_throw) throws.push_back(game.next_throw().value);
    game.play(must_throw ? game.next_throw() : game.state().actions()[0]);
  }
  return throws;
}

/// What would be saved, on one line. It is read back, so an illegal record shows as an error.
std::string saved_movetext(const LiveGame& game) {
  return replaced(canonical_movetext(kgn_text(game.whole_record())), "\n", " ");
}

TEST(LiveGames, MakeTheSameThrowsAfterAnUndo) {
  LiveGame game = live_game_from(chowka_bara_kgn("*"));
  const std::vector<int> throws = play_seeded_actions(game, 30);
  EXPECT_THAT(throws, Not(Each(throws.front())));
  game.go_back_to_turn(0);
  ASSERT_TRUE(game.state().is_start());
  EXPECT_EQ(play_seeded_actions(game, 30), throws);
}

TEST(LiveGames, ContinueTheirSeededThrowsWhenResumed) {
  LiveGame game = live_game_from(chowka_bara_kgn("*"));
  play_seeded_actions(game, 11);
  LiveGame resumed = live_game_from(kgn_text(game.whole_record()));
  LiveGame reseeded(game.whole_record(), 8);
  const std::vector<int> throws = play_seeded_actions(game, 20);
  EXPECT_EQ(play_seeded_actions(resumed, 20), throws);
  EXPECT_NE(play_seeded_actions(reseeded, 20), throws);
}

TEST(LiveGames, KeepALineThatIsTakenBackAsAVariation) {
  LiveGame game = live_game_from(teen_goti_kgn("a1 b1! c3"));
  game.go_back_to_turn(1);
  EXPECT_EQ(game.turn(), 2);
  EXPECT_EQ(game.view().last_move.value().parts.to, "a1");
  EXPECT_EQ(saved_movetext(game), "1. a1 (1. a1 2. b1! 3. c3) *");
  play_typed(game, "b2");
  EXPECT_EQ(saved_movetext(game), "1. a1 2. b2 (2. b1! 3. c3) *");
}

TEST(LiveGames, RestoreTheNotesOfAMoveThatIsPlayedAgain) {
  LiveGame game = live_game_from(teen_goti_kgn("a1 b1! {Good} c3"));
  game.go_back_to_turn(1);
  play_typed(game, "b1 c3");
  EXPECT_EQ(saved_movetext(game), "1. a1 2. b1! {Good} 3. c3 *");
}

TEST(LiveGames, KeepAWholeGameThatIsTakenBackInAComment) {
  LiveGame game = live_game_from(teen_goti_kgn("a1 b1"));
  game.go_back_to_turn(0);
  EXPECT_EQ(saved_movetext(game), "{Taken back: 1. a1 2. b1} *");
}

TEST(LiveGames, DropAFreshMoveUnlessItHasNotes) {
  LiveGame game = live_game_from(teen_goti_kgn("a1 b1"), LiveGame::Moves::own);
  EXPECT_TRUE(undo_last_action(game));
  play_typed(game, "b2");
  game.annotate({5}, {"Bold"});
  EXPECT_TRUE(undo_last_action(game));
  play_typed(game, "c3");
  EXPECT_EQ(saved_movetext(game), "1. a1 2. c3 (2. b2!? {Bold}) *");
}

TEST(LiveGames, TakeBackToTheLastChosenAction) {
  LiveGame game = live_game_from(teen_goti_kgn("a1 b1 c3 b2"));
  EXPECT_FALSE(game.take_back([](const State&, Action action) { return action.is_throw(); }));
  EXPECT_EQ(game.record().main.size(), 4U);
  EXPECT_TRUE(game.take_back([](const State& before, Action) { return before.seat() == 0; }));
  EXPECT_EQ(game.record().main.size(), 2U);
}

TEST(LiveGames, AreLostByTheSeatThatResigns) {
  for (const int seat : {0, 1}) {
    LiveGame game = live_game_from(teen_goti_kgn("a1"));
    game.resign(seat);
    EXPECT_EQ(result_text(game.record().result), seat == 0 ? "0-1" : "1-0");
    EXPECT_EQ(game.record().termination, "resignation");
  }
}

TEST(LiveGames, AreDrawnByRepetitionOnlyWhenItHasHappened) {
  for (const size_t times : {2, 3}) {
    LiveGame game = live_game_from(teen_goti_kgn(position_occurs(times, "")));
    game.draw();
    EXPECT_EQ(result_text(game.record().result), "1/2-1/2");
    EXPECT_EQ(game.record().termination, times == 3 ? "repetition" : "agreement");
  }
}

TEST(LiveGames, KeepWhatWasSaidOfTheEndingWhenReopened) {
  LiveGame game = live_game_from(
      teen_goti_kgn("a1 1-0 {Too soon}", tag("Termination", "resignation") + tag("Ruling", "0-1")));
  play_typed(game, "b1");
  EXPECT_EQ(saved_movetext(game),
            "1. a1 {Too soon} {The game was ruled on here: 0-1 [%private Reasons]} 2. b1 *");
  EXPECT_THAT(game.record().termination, IsEmpty());
  EXPECT_THAT(game.record().tags, IsEmpty());
}

TEST(LiveGames, NoteAChangeOfPlayer) {
  LiveGame game = live_game_from(teen_goti_kgn("a1", tag("Player1", "North A")));
  game.seat_player(0, "North A");
  game.seat_player(1, "South A");
  game.seat_player(0, "North B");
  EXPECT_EQ(game.record().pairing(), "North B v South A");
  EXPECT_EQ(saved_movetext(game), "1. a1 {North B takes over from North A.} *");
}

}  // namespace
}  // namespace kavade::test

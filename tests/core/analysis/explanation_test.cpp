#include "analysis/explanation.hpp"

#include <fmt/format.h>

#include <set>

#include "tests/support/fact_checker.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/properties.hpp"
#include "tests/support/variants.hpp"

namespace kavade::test {
namespace {

std::vector<Action> random_play(const State& start, Random& random) {
  std::vector<Action> play;
  for (StatePtr state = start.clone(); play.empty() || play_goes_on(*state);
       state->apply(play.back()))
    play.push_back(random_action(*state, random));
  return play;
}

/// Some positions with a choice of move, from a game played at random. The last few are always
/// among them, since that is where the wins are.
std::vector<StatePtr> choices_in_a_game(const Variant& variant, Random& random) {
  constexpr size_t longest = 3000;
  constexpr size_t spread = 10;
  constexpr size_t last = 4;
  std::vector<StatePtr> all;
  const StatePtr state = variant.start();
  for (size_t made = 0; made < longest && !state->is_over(); ++made) {
    if (state->turn().owed == 0 && state->actions().size() > 1) all.push_back(state->clone());
    if (made > 0 && state->seats() > 2 && state->places().count() == 0 && random.below(4000) == 0) {
      state->apply(Action::leaving(state->seat()));
    } else {
      const Shells shells = state->shells();
      const int thrown = shells.throw_for(std::popcount(random.below(1U << shells.count())));
      state->apply(state->turn().owed > 0 ? Action::throwing(thrown)
                                          : random_action(*state, random));
    }
  }
  std::vector<StatePtr> chosen;
  for (size_t at = 0; at < all.size(); ++at) {
    if (at + last >= all.size() || random.below(all.size()) < spread)
      chosen.push_back(std::move(all[at]));
  }
  return chosen;
}

/// Returns what is wrong with the account of two plays, or nothing.
std::string fault_in_account(const PlayPair& plays, std::set<ReasonCode>& seen) {
  for (const Reason& reason : all_reasons(plays)) {
    const std::string told = reason.words.fill(reason.fault.empty() ? reason.merit : reason.fault);
    if (!is_true(reason, plays)) return "false: " + told;
    if (!reason.words.fill(reason.purpose).ends_with('.')) return "no purpose: " + told;
    seen.insert(reason.codes.begin(), reason.codes.end());
  }
  const Explanation told = explain(plays);
  const auto says = [&](ReasonCode code) { return std::ranges::count(told.codes, code) == 1; };
  if (misses_immediate_win(plays) && !says(ReasonCode::missed_win))
    return "no missed-win: " + told.text;
  if (allows_immediate_win(plays) && !says(ReasonCode::allows_win))
    return "no allows-win: " + told.text;
  const auto sentences = std::ranges::count(told.text, '.');
  return sentences == 1 || sentences == 2 ? "" : "too long: " + told.text;
}

// An unoptimised build has time for too few cases to meet every reason.
#ifdef NDEBUG
constexpr bool meets_every_reason = true;
#else
constexpr bool meets_every_reason = false;
#endif

// A reason is a fact about any two plays, whichever is really the better, so no engine is needed.
TEST(Explanation, EveryReasonIsTrueAndNoImmediateWinGoesUnsaid) {
  std::set<ReasonCode> seen;
  expect_always(meets_every_reason ? 200 : 15, [&] {
    const Variant& variant = variants[pick_below(variants.size())];
    Random random(pick_below(UINT32_MAX));
    // Games without throws are short, and the races have many more variants.
    for (int game = 0; game < (variant.start()->game().has_throws ? 1 : 4); ++game) {
      for (const StatePtr& state : choices_in_a_game(variant, random)) {
        const std::vector<Action> played = random_play(*state, random);
        const std::vector<Action> better = random_play(*state, random);
        const double lead = state->game().is_small ? 0.5 : 0.1;
        const History none;
        const std::string fault =
            fault_in_account({*state, none, played, better, 0.5 - lead, 0.5 + lead}, seen);
        if (!fault.empty())
          RC_FAIL(fmt::format("{} {}: {} for {}: {}", variant.rules, state->text(),
                              line_text(*state, played), line_text(*state, better), fault));
      }
    }
  });
  if (!meets_every_reason) return;
#define KAVADE_REASON(id, name, title) EXPECT_TRUE(seen.contains(ReasonCode::id)) << (name);
#include "rules/reasons.def"
#undef KAVADE_REASON
}

std::vector<Action> typed_actions(const State& start, std::string_view text) {
  std::vector<Action> actions;
  const StatePtr state = start.clone();
  for (const std::string_view word : split_words(text)) {
    const CheckedAction checked = state->check_action(word);
    EXPECT_TRUE(checked.is_legal()) << word;
    state->apply(actions.emplace_back(checked.action));
  }
  return actions;
}

std::string told_of(std::string_view game, const std::string& position, std::string_view played,
                    std::string_view better) {
  const StatePtr state = value_or_throw(make_state(game, "", position));
  return explain({*state, History(), typed_actions(*state, played), typed_actions(*state, better),
                  0, 1})
      .text;
}

TEST(Explanation, SaysWhatWasAllowedAndThenWhatTheBetterMoveDoes) {
  EXPECT_EQ(told_of("teen-goti", "g.r/.g./..r 1", "b1", "c2"),
            "Red can now make a line by putting a token on c2. Putting a token on c2 yourself "
            "would have stopped it.");
  EXPECT_EQ(told_of("singhasan", "7=DC,18=LC/DS,24=LS,E=LP,E=DP 2 2", "S20", "C9"),
            "Your Soldier has moved to 20, where the chance that it can be captured is about 3 in "
            "8. Moving your Commander from 7 to 9 was safer.");
}

TEST(Explanation, DoesNotSayThatAMoveExposedAPieceThatStayed) {
  EXPECT_THAT(
      told_of("singhasan", "7=DC,18=LC,20=DS,24=LS,E=LP,E=DP 2 3", "C10", "S23"),
      ::testing::StartsWith(
          "You left your Soldier on 20, where the chance that it can be captured is about 3 in 8"));
}

TEST(Explanation, TranslatesItsNounsButNotItsSquares) {
  set_language(Language::pseudo);
  const std::string stacks = told_of("singhasan", "- 1 2", "P2", "P2");
  const std::string points = told_of("teen-goti", "g.r/.g./..r 1", "b1", "c2");
  set_language(Language::english);
  EXPECT_TRUE(std::ranges::none_of(stacks, is_letter)) << stacks;
  EXPECT_THAT(points, ::testing::HasSubstr("c2"));
  EXPECT_THAT(points, Not(::testing::HasSubstr("Red")));
}

TEST(Explanation, FollowsATokenThroughSeveralThrows) {
  EXPECT_EQ(
      told_of("chowka-bara", "c1,c1,d5,b2/c5,e1,c3,c3 2 2,3 12 -", "e1-e3 c5-a4", "e1-e3 e3xd5"),
      "Moving your token from e1 to d5 would have captured Seat 1's token.");
}

TEST(Explanation, SaysOnlyHowMuchBetterWhereNoReasonHolds) {
  const StatePtr state = value_or_throw(make_state("singhasan", "", "- 1 2"));
  const Explanation told = explain(
      {*state, History(), typed_actions(*state, "P2"), typed_actions(*state, "P2"), 0.4, 0.47});
  EXPECT_THAT(told.codes, IsEmpty());
  EXPECT_EQ(told.text, "The engine rates moving your Prince from Start to 2 about 7% better.");
}

TEST(Explanation, AWinIsNotForcedIfItPassesAThirdRepetition) {
  const StatePtr state = value_or_throw(make_state("teen-goti", "", "rrg/.../rgg 1"));
  const std::vector<Action> played = typed_actions(*state, "c3-b2");
  const std::vector<Action> better = typed_actions(*state, "c1-c2");
  History history;
  const auto codes = [&] { return explain({*state, history, played, better, 0.5, 1}).codes; };
  history.add(*state->after(better[0]));
  EXPECT_THAT(codes(), Contains(ReasonCode::missed_win));
  history.add(*state->after(better[0]));
  EXPECT_THAT(codes(), Not(Contains(ReasonCode::missed_win)));
}

TEST(Explanation, CountsTheCapturedAndOwnsUpToASacrifice) {
  const auto told = [](std::string_view game, const std::string& position, std::string_view played,
                       std::string_view better) {
    const StatePtr state = value_or_throw(make_state(game, "", position));
    MoveAnalysis analysis{};
    analysis.better = typed_actions(*state, better);
    return explain(GameInProgress(*state), typed_actions(*state, played), analysis).text;
  };
  EXPECT_THAT(told("chowka-bara", "c1,c1,c1,d1/e1,e1,e1,c5 1 1 1 -", "c1-d1", "d1xe1"),
              ::testing::HasSubstr("captured 3 of Seat 2's pieces"));
  EXPECT_THAT(told("singhasan", "5=LC,8=DC,11=DS,13=LS,E=LP,E=DP 1 8", "S21", "Cx13"),
              ::testing::HasSubstr("your own Soldier back to Start"));
  // The Soldier would be captured where the Commander is only blocked.
  EXPECT_THAT(told("singhasan", "2=LP,3=DP/DS 1 2", "C2", "S2"),
              Not(::testing::HasSubstr("safer")));
}

TEST(Explanation, GivesThePointOfTheBestPlayBesideAllTheOthers) {
  const auto purpose = [](std::string_view game, const std::string& position,
                          std::string_view best) {
    const StatePtr state = value_or_throw(make_state(game, "", position));
    return purpose_of(GameInProgress(*state), typed_actions(*state, best), 0.5);
  };
  EXPECT_EQ(purpose("teen-goti", "g.r/.g./..r 1", "c2"), "It stops Red from winning on c2.");
  EXPECT_EQ(purpose("chowka-bara", "b5,b2,c3,c3/a4,c3,c3,c3 1 2 12 -", "b5xa4"),
            "It captures Seat 2's token on a4.");
  EXPECT_EQ(purpose("chowka-bara", "c1,c1,c1,c1/c5,c5,c5,c5 1 2 - -", "c1-e1"), "");
}

}  // namespace
}  // namespace kavade::test

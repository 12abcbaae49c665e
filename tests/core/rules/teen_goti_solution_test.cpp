#include <map>

#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

/// Every position that play can reach, solved backwards from the finished ones.
class TeenGotiSolution {
 public:
  struct Solved {
    StatePtr state;
    std::vector<size_t> next{};
    int plies = -1;  ///< To the end under best play: odd if the mover wins, and -1 for a draw.
  };

  TeenGotiSolution() {
    index_of(value_or_throw(make_state("teen-goti", "")));
    for (size_t done = 0; done < positions_.size();) expand(done++);
    for (int plies = 1; settle(plies);) ++plies;
  }

  const std::vector<Solved>& positions() const { return positions_; }

  /// The length of the game with best play after this opening, which it counts; 0 for a draw.
  int length_after(const char* opening) const {
    return positions_[indexes_.at(teen_goti("").after(opening))].plies + 1;
  }

 private:
  size_t index_of(StatePtr state) {
    const auto [found, is_new] = indexes_.emplace(state->text(), positions_.size());
    const int plies = state->is_over() ? 0 : -1;
    if (is_new) positions_.push_back({std::move(state), {}, plies});
    return found->second;
  }

  void expand(size_t index) {
    for (const Action action : positions_[index].state->actions()) {
      const size_t next = index_of(positions_[index].state->after(action));
      positions_[index].next.push_back(next);
    }
  }

  /// Marks the positions that are won, or lost, in exactly `plies`. Says whether there were any.
  bool settle(int plies) {
    const auto loses = [&](size_t i) { return positions_[i].plies == plies - 1; };
    const auto wins = [&](size_t i) { return positions_[i].plies % 2 == 1; };
    bool found = false;
    for (Solved& position : positions_) {
      if (position.plies >= 0) continue;
      if (plies % 2 == 1 ? std::ranges::any_of(position.next, loses)
                         : std::ranges::all_of(position.next, wins)) {
        position.plies = plies;
        found = true;
      }
    }
    return found;
  }

  std::map<std::string, size_t> indexes_;
  std::vector<Solved> positions_;
};

const TeenGotiSolution& solution() {
  static const TeenGotiSolution solved;
  return solved;
}

TEST(TeenGotiSolved, PlayReaches5390PositionsOfWhich416AreFinished) {
  const auto& positions = solution().positions();
  EXPECT_EQ(positions.size(), 5390U);
  EXPECT_EQ(std::ranges::count(positions, 0, &TeenGotiSolution::Solved::plies), 416);
}

TEST(TeenGotiSolved, NobodyIsEverWithoutAMove) {
  for (const auto& position : solution().positions()) {
    const State& state = *position.state;
    EXPECT_TRUE(state.places().count() == 1 || (!state.actions().empty() && !state.must_pass()))
        << state.text();
  }
}

TEST(TeenGotiSolved, TheCentreWinsInNinePlies) { EXPECT_EQ(solution().length_after("b2"), 9); }

TEST(TeenGotiSolved, ACornerDraws) {
  for (const char* corner : {"a1", "a3", "c1", "c3"}) {
    EXPECT_EQ(solution().length_after(corner), 0) << corner;
  }
}

TEST(TeenGotiSolved, AnEdgeLosesInEightPlies) {
  for (const char* edge : {"a2", "b1", "b3", "c2"}) {
    EXPECT_EQ(solution().length_after(edge), 8) << edge;
  }
}

}  // namespace
}  // namespace kavade::test

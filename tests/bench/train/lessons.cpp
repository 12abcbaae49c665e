#include "lessons.hpp"

#include "search/estimate.hpp"
#include "search/expectimax.hpp"

namespace kavade {
namespace {

template <Game G>
typename G::Position after_any(const G& rules, const typename G::Position& position,
                               Random& random) {
  const ActionList actions = legal_actions(rules, position);
  return position_after(rules, position, actions[random.below(actions.size())]);
}

/// For each two seats, the chance that the first finishes ahead.
using Ahead = std::array<double, size_t{max_seats} * max_seats>;

Ahead chances_ahead(const ChowkaBaraNetwork& judge, const ChowkaBara::Position& position) {
  const ChowkaBaraNetwork::Odds odds = judge.log_odds(position);
  Ahead ahead{};
  judge.for_each_pairing(position, [&](int seat, int rival, int output) {
    const double chance = ChowkaBaraNetwork::chance_ahead(position, seat, rival, odds[output]);
    ahead[seat * max_seats + rival] = chance;
    ahead[rival * max_seats + seat] = 1 - chance;
  });
  return ahead;
}

/// One of the board's eight turns and reflections.
Talluka::Position reflected(Talluka::Position position, size_t way) {
  for (Talluka::Squares* set : {&position.tiles[0], &position.tiles[1], &position.fixed}) {
    for (Talluka::Squares left = std::exchange(*set, 0); left != 0; left &= left - 1) {
      Square square = Square::at(std::countr_zero(left), Talluka::size);
      if (way % 2 == 1) square.file = Talluka::size - 1 - square.file;
      if (way / 2 % 2 == 1) square.rank = Talluka::size - 1 - square.rank;
      if (way / 4 == 1) std::swap(square.file, square.rank);
      *set |= Talluka::only(square.index(Talluka::size));
    }
  }
  return position;
}

}  // namespace

void add_singhasan_lesson(const ExactTable& table, Random& random, std::vector<Example>& examples) {
  const Singhasan rules{Options(Singhasan::options)};
  const SinghasanNetwork judge(rules);
  const size_t tenths_at_random = 1 + random.below(7);
  SeededThrows throws(random.next());
  for (Singhasan::Position position; !position.turn.ended;) {
    const int seat = position.turn.seat;
    Singhasan::take_throw(position, throws.next(seat, Singhasan::shells()));
    if (const auto seen = after_any(rules, position, random); !seen.turn.ended) {
      examples.push_back({judge.features(seen)});
      examples.back().chances[0] = static_cast<float>(table.expected_scores(seen)[seen.turn.seat]);
    }
    const auto score = [&](Action action) {
      return table.expected_scores(position_after(rules, position, action))[seat];
    };
    position = random.below(10) < tenths_at_random
                   ? after_any(rules, position, random)
                   : position_after(rules, position,
                                    std::ranges::max(legal_actions(rules, position), {}, score));
  }
}

/// A position's target is the mean over its throws, and then most of what the next position turned
/// out to be misjudged by. That leaves out the luck of the throws.
void add_chowka_bara_lesson(int seats, Weights weights, Random& random,
                            std::vector<Example>& examples) {
  constexpr double carried_back = 0.7;
  constexpr size_t longest_game = 3000;
  const ChowkaBara rules(Options(ChowkaBara::options)
                             .with("players", seats)
                             .with("gate", static_cast<int>(random.below(3) / 2)));
  const ChowkaBaraNetwork judge(rules, weights);
  Expectimax player(rules, judge);
  const size_t percent_at_random = random.below(4) == 0 ? 30 : 3;
  const Shells shells = rules.shells();
  const auto is_choosing = [](const auto& position) {
    return !position.turn.ended && position.turn.owed == 0;
  };

  struct Step {
    ChowkaBara::Position position;
    Ahead guess;
    Ahead mean{};
    bool was_at_random = false;
  };
  std::vector<Step> steps;
  SeededThrows throws(random.next());
  for (auto position = rules.start(); !position.turn.ended && steps.size() < longest_game;) {
    Step& step = steps.emplace_back(Step{position, chances_ahead(judge, position)});
    const int thrown = throws.next(position.turn.seat, shells);
    for (const int value : shells.values()) {
      auto next = position_after(rules, step.position, Action::throwing(value));
      while (is_choosing(next)) next = player.after_best_play(next);
      const Ahead ahead = chances_ahead(judge, next);
      const double chance = shells.chance_of(value);
      for (size_t at = 0; at < ahead.size(); ++at) step.mean[at] += chance * ahead[at];
      if (value == thrown) position = next;
    }
    step.was_at_random = random.below(100) < percent_at_random;
    if (step.was_at_random)
      position = position_after(rules, step.position, Action::throwing(thrown));
    while (is_choosing(position)) position = after_any(rules, position, random);
  }

  Ahead misjudged{};
  for (; !steps.empty(); steps.pop_back()) {
    const Step& step = steps.back();
    for (size_t at = 0; at < misjudged.size(); ++at) {
      misjudged[at] =
          step.mean[at] - step.guess[at] + (step.was_at_random ? 0 : carried_back * misjudged[at]);
    }
    Example& example = examples.emplace_back(Example{judge.features(step.position)});
    judge.for_each_pairing(step.position, [&](int seat, int rival, int output) {
      if (step.position.places.includes(seat) || step.position.places.includes(rival)) return;
      const size_t at = seat * max_seats + rival;
      example.chances[output] =
          static_cast<float>(std::clamp(step.guess[at] + misjudged[at], 0.0, 1.0));
    });
  }
}

void add_talluka_lesson(AlphaBeta& player, const Options& options, Random& random,
                        std::vector<Example>& examples) {
  constexpr double carried_back = 0.6;
  constexpr size_t longest_game = 160;
  StateOf<Talluka> state(options);
  const TallukaNetwork judge(state.rules());
  History history(state);

  struct Step {
    Talluka::Position position;
    SearchResult searched;
    bool was_at_random;
  };
  std::vector<Step> steps;
  const size_t opening = random.below(12);
  while (!state.is_over() && !history.allows_draw() && steps.size() < longest_game) {
    const Step& step = steps.emplace_back(Step{state.position(),
                                               player.search(state, history, {.depth = 3}, random),
                                               steps.size() < opening || random.below(12) == 0});
    const ActionList actions = state.actions();
    state.apply(step.was_at_random ? actions[random.below(actions.size())] : step.searched.line[0]);
    history.add(state);
  }

  double target = state.provisional_result().share(state.seat());
  for (; !steps.empty(); steps.pop_back()) {
    const Step& step = steps.back();
    const double searched = step.searched.score.value();
    const double carried = step.was_at_random || step.searched.proven ? 0 : carried_back;
    target = searched + carried * (1 - target - searched);
    for (int copy = 0; copy < 3; ++copy) {
      const Talluka::Position seen = reflected(step.position, random.below(8));
      const TallukaNetwork::Threats threats = judge.threats(seen);
      if (threats.can_win[0] || threats.can_win[1]) break;
      examples.push_back({TallukaNetwork::features(seen, threats)});
      examples.back().chances[0] = static_cast<float>(target);
    }
  }
}

}  // namespace kavade

// The captures that a play misses, risks or gives up the chance of, in either race.

#include <algorithm>

#include "analysis/shared_reasons.hpp"
#include "search/tactics.hpp"

namespace kavade {
namespace {

/// A capture undoes a piece's steps, and costs its owner about a throw besides.
double worth_of(const Runner& runner) { return runner.step + 3.0; }

/// Two chances that are nearer than this are not worth a sentence.
constexpr double least_difference = 0.05;

/// A piece that stayed where it was must not seem to have been put at risk by the move.
std::string_view risk_sentence(bool keeps_turn, bool has_moved, bool has_no_other_chance) {
  if (keeps_turn) {
    return has_no_other_chance
               ? translatable(
                     "If your {target} stays on {square}, the chance that it can be captured is "
                     "about {chance} in {out_of}.")
               : translatable(
                     "If your {target} stays on {square}, the chance that it can be captured is "
                     "about {chance} in {out_of}, instead of {other} in {out_of}.");
  }
  if (has_moved) {
    return has_no_other_chance
               ? translatable(
                     "Your {target} has moved to {square}, where the chance that it can be "
                     "captured is about {chance} in {out_of}.")
               : translatable(
                     "The chance that your {target} on {square} can be captured is now about "
                     "{chance} in {out_of}, instead of {other} in {out_of}.");
  }
  return has_no_other_chance
             ? translatable(
                   "You left your {target} on {square}, where the chance that it can be captured "
                   "is about {chance} in {out_of}.")
             : translatable(
                   "You left your {target} on {square}, where the chance that it can be captured "
                   "is about {chance} in {out_of}, but it could have been {other} in {out_of}.");
}

class CaptureComparison {
 public:
  explicit CaptureComparison(const PlayPair& plays)
      : plays_(plays),
        seat_(plays.state.seat()),
        played_(outcome_of(plays.played)),
        better_(outcome_of(plays.better)) {}

  std::vector<Reason> reasons() {
    compare_captures();
    if (played_.state->is_over() || better_.state->is_over()) return std::move(reasons_);
    // A better play that leaves more to do in this turn is no measure of the risks after it.
    const bool has_more_to_do =
        better_.keeps_turn && (!played_.keeps_turn || !better_.state->turn().pool.empty());
    if (!has_more_to_do) compare_risks();
    if (!played_.victim && !better_.victim) compare_threats();
    return std::move(reasons_);
  }

 private:
  struct Victim {
    int seat;
    Runner runner;
    double worth;  ///< Of all the rival pieces that the play captures.
    int count;     ///< How many those are.
  };

  struct Outcome {
    StatePtr state;
    std::vector<Runner> runners;
    bool keeps_turn;
    std::optional<Victim> victim{};  ///< The furthest rival piece that the play captures.
  };

  /// Only a play's last move can capture, since a capture in Chowka Bara earns a throw.
  Outcome outcome_of(std::span<const Action> play) const {
    const State& start = plays_.state;
    Outcome outcome{state_after_play(start, play), runners_of(start, seat_, play), false};
    outcome.keeps_turn = outcome.state->seat() == seat_;
    StatePtr before_last = start.clone();
    for (const Action action : play.first(play.size() - 1)) before_last->apply(action);
    const MoveParts last = before_last->parts(play.back().move);
    for (int rival = 0; rival < start.seats() && !last.captured.empty(); ++rival) {
      if (rival == seat_) continue;
      const std::vector<Runner> left = runners_of(*outcome.state, rival);
      for (const Runner& runner : runners_of(start, rival)) {
        const auto is_it = [&](const Runner& other) {
          return other.id == runner.id && other.step > 0;
        };
        if (runner.square != last.to || std::ranges::any_of(left, is_it)) continue;
        const double worth = worth_of(runner) + (outcome.victim ? outcome.victim->worth : 0);
        const int count = 1 + (outcome.victim ? outcome.victim->count : 0);
        if (!outcome.victim || runner.step > outcome.victim->runner.step)
          outcome.victim = {rival, runner, 0, 0};
        outcome.victim->worth = worth;
        outcome.victim->count = count;
      }
    }
    return outcome;
  }

  std::string seat_name(int seat) const { return plays_.state.game().seat_name(seat); }

  void compare_captures() {
    if (!better_.victim) return;
    const Victim& victim = *better_.victim;
    const auto captor = std::ranges::find_if(better_.runners, [&](const Runner& runner) {
      return runner.has_moved() && runner.square == victim.runner.square;
    });
    if (captor == better_.runners.end()) return;
    Words words = words_for(*captor);
    words.set("rival", seat_name(victim.seat)).set("target", tr(victim.runner.name));
    words.set("count", victim.runner.step);
    if (!played_.victim) {
      reasons_.push_back(
          {.codes = {ReasonCode::missed_capture},
           .weight = victim.worth,
           .words = words,
           .merit = translatable(
               "Moving your {piece} from {from} to {to} would have captured {rival}'s {target}."),
           .purpose = translatable("It captures {rival}'s {target} on {to}.")});
      if (victim.count == 1) return;
      Reason& several = reasons_.back();
      several.words.set("captured", victim.count);
      several.merit = translatable(
          "Moving your {piece} from {from} to {to} would have captured {captured} of {rival}'s "
          "pieces.");
      several.purpose = translatable("It captures {captured} of {rival}'s pieces on {to}.");
    } else if (const Victim& other = *played_.victim;
               victim.runner.step > other.runner.step && victim.worth > other.worth) {
      reasons_.push_back(
          {.codes = {ReasonCode::smaller_capture},
           .weight = victim.worth - other.worth,
           .words = words.set("other", other.runner.step),
           .merit = translatable(
               "Moving your {piece} from {from} to {to} would have made a bigger capture, sending "
               "{rival}'s {target} back {count} squares instead of {other}."),
           .purpose = translatable(
               "It makes the bigger capture, and sends {rival}'s {target} back {count} squares.")});
    }
  }

  /// Each rival is taken on the board as it stands, and their throws are independent.
  std::optional<RunnerChances> risks(const Outcome& outcome) const {
    RunnerChances risks{};
    for (int rival = 0; rival < plays_.state.seats(); ++rival) {
      if (rival == seat_) continue;
      const auto chances = capture_chances(*outcome.state, rival, seat_, outcome.runners);
      if (!chances) return std::nullopt;
      for (size_t at = 0; at < risks.size(); ++at) risks[at] += (1 - risks[at]) * (*chances)[at];
    }
    return risks;
  }

  /// One piece's chances of capture after two plays.
  struct Difference {
    size_t index;
    double chance;
    double other;
    double weight;
  };

  /// The piece for which the first chances are the furthest above the second. There is none unless
  /// the first also put more at stake over all the pieces, since the fact would then mislead.
  static std::optional<Difference> widest(std::span<const Runner> runners,
                                          const RunnerChances& chances,
                                          std::span<const Runner> other_runners,
                                          const RunnerChances& others) {
    std::optional<Difference> found;
    double total = 0;
    for (size_t at = 0; at < runners.size(); ++at) {
      const double weight =
          chances[at] * worth_of(runners[at]) - others[at] * worth_of(other_runners[at]);
      total += weight;
      if (chances[at] - others[at] >= least_difference && (!found || weight > found->weight))
        found = {at, chances[at], others[at], weight};
    }
    if (!found || total <= 0) return std::nullopt;
    found->weight = std::min(found->weight, total);
    return found;
  }

  void compare_risks() {
    const auto now = risks(played_);
    if (!now || std::ranges::max(*now) < least_difference) return;
    const auto other = risks(better_);
    const auto risk = other ? widest(played_.runners, *now, better_.runners, *other) : std::nullopt;
    Words words;
    if (!risk || !words.set_chances(risk->chance, risk->other)) return;
    const Runner& runner = played_.runners[risk->index];
    words.set("target", tr(runner.name));
    words.set("square", shown_place(runner.square)).set("from", shown_place(runner.from));
    const std::string_view sentence =
        risk_sentence(played_.keeps_turn, runner.has_moved(), words.has_no_other_chance());
    Reason reason{.codes = {ReasonCode::exposes},
                  .weight = risk->weight,
                  .words = std::move(words),
                  .fault = sentence,
                  .purpose = translatable(
                      "It keeps your {target} safer from capture than some other moves do."),
                  .remedy = Reason::Remedy::is_safer};
    if (played_.keeps_turn) {
      reason.codes = {ReasonCode::left_in_reach};
      reason.weight /= 2;
    }
    reasons_.push_back(std::move(reason));
  }

  void compare_threats() {
    for (int rival = 0; rival < plays_.state.seats(); ++rival) {
      if (rival == seat_) continue;
      const std::vector<Runner> prey = runners_of(*better_.state, rival);
      const auto missed = capture_chances(*better_.state, seat_, rival, prey);
      if (!missed || std::ranges::max(*missed) < least_difference) continue;
      const auto left = capture_chances(*played_.state, seat_, rival, prey);
      const auto threat = left ? widest(prey, *missed, prey, *left) : std::nullopt;
      Words words;
      if (!threat || !words.set_chances(threat->chance, threat->other)) continue;
      words.set("rival", seat_name(rival)).set("target", tr(prey[threat->index].name));
      words.set("square", shown_place(prey[threat->index].square));
      const std::string_view sentence =
          words.has_no_other_chance()
              ? translatable(
                    "If {rival}'s {target} stays on {square}, you now have little or no chance to "
                    "capture it, instead of about {chance} in {out_of}.")
              : translatable(
                    "If {rival}'s {target} stays on {square}, your chance to capture it is now "
                    "about {other} in {out_of}, instead of {chance} in {out_of}.");
      // Unless the mover throws again, the rival may run away first.
      reasons_.push_back(
          {.codes = {ReasonCode::missed_threat},
           .weight = threat->weight * (played_.keeps_turn ? 1 : 0.6),
           .words = std::move(words),
           .fault = sentence,
           .purpose = translatable("If {rival}'s {target} stays on {square}, your chance to "
                                   "capture it is then about {chance} in {out_of}.")});
    }
  }

  const PlayPair& plays_;
  int seat_;
  Outcome played_;
  Outcome better_;
  std::vector<Reason> reasons_;
};

}  // namespace

std::vector<Reason> capture_reasons(const PlayPair& plays) {
  if (runners_of(plays.state, plays.state.seat()).empty()) return {};
  return CaptureComparison(plays).reasons();
}

}  // namespace kavade

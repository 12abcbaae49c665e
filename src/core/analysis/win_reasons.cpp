// The wins that a play misses or allows.

#include <algorithm>
#include <functional>

#include "analysis/shared_reasons.hpp"
#include "search/tactics.hpp"

namespace kavade {
namespace {

bool is_winner(const State& state, int seat) {
  const SeatList finished = state.places().finished;
  return finished.count > 0 && finished.order[0] == seat;
}

/// A win that was missed would have come before one of the same length that is allowed.
constexpr double own_win_bonus = 0.5;

/// How a move wins by force. Its value is the number of its sentence in `win_sentences`.
enum class WinKind : uint8_t { at_once, trap, threat, double_threat, squeeze, attack, longer };

struct WinSentences {
  std::string_view Phrasebook::*missed;
  std::string_view Phrasebook::*allowed;
  std::string_view purpose;
};

constexpr std::array<WinSentences, 7> win_sentences{{
    {&Phrasebook::wins, &Phrasebook::rival_wins, translatable("It wins at once.")},
    {&Phrasebook::traps, &Phrasebook::rival_traps,
     translatable("It wins, because every move that {rival} has left loses at once.")},
    {&Phrasebook::threatens, &Phrasebook::rival_threatens,
     translatable("It threatens to win on {first}, and {rival} cannot stop that.")},
    {&Phrasebook::threatens_twice, &Phrasebook::rival_threatens_twice,
     translatable("It threatens to win on {first} or on {second}, and {rival} cannot stop both.")},
    {&Phrasebook::squeezes, &Phrasebook::rival_squeezes,
     translatable(
         "It wins in 2 moves, because every move that {rival} then has lets you win at once.")},
    {&Phrasebook::attacks, &Phrasebook::rival_attacks,
     translatable(
         "It threatens to win on {first}, and wins in {count} moves whatever {rival} does.")},
    {&Phrasebook::forces, &Phrasebook::rival_forces,
     translatable("It wins in {count} moves, whatever {rival} does.")},
}};

/// Finds wins in a game without throws.
class WinFinder {
 public:
  explicit WinFinder(const PlayPair& plays)
      : plays_(plays),
        seat_(plays.state.seat()),
        rival_(1 - seat_),
        played_(plays.state.after(plays.played[0])),
        better_(plays.state.after(plays.better[0])) {}

  std::optional<Reason> missed() {
    if (is_winner(*played_, seat_)) return std::nullopt;
    const auto turns = is_winner(*better_, seat_)
                           ? 0
                           : turns_to_win(*better_, *played_, seat_, plays_.better_score);
    if (!turns) return std::nullopt;
    auto [phrasebook, words] = name_play(plays_.state, plays_.better);
    const WinKind kind = describe(*better_, seat_, *turns + 1, words);
    const WinSentences& sentences = win_sentences[static_cast<size_t>(kind)];
    Reason reason{.codes = {ReasonCode::missed_win},
                  .weight = Reason::weight_of_win(*turns + 1) + own_win_bonus,
                  .words = std::move(words),
                  .merit = phrasebook.*sentences.missed,
                  .purpose = sentences.purpose};
    if (kind == WinKind::double_threat) reason.codes.push_back(ReasonCode::missed_double_threat);
    return reason;
  }

  std::optional<Reason> allowed() {
    // The game itself says how a move lost on the spot.
    if (played_->is_over()) return std::nullopt;
    const auto start = rivals_first_move();
    if (!start) return std::nullopt;
    const auto& [move, count] = *start;
    auto [phrasebook, words] = name_play(*played_, {&move, 1});
    const WinKind kind = describe(*played_->after(move), rival_, count, words);
    Reason reason{
        .codes = {ReasonCode::allows_win},
        .weight = Reason::weight_of_win(count),
        .words = std::move(words),
        .fault = phrasebook.*win_sentences[static_cast<size_t>(kind)].allowed,
        .purpose = translatable("It avoids a trap: some other moves let {rival} force a win."),
        .remedy = Reason::Remedy::avoids_it};
    if (kind == WinKind::at_once) {
      // A threat is stopped only if it was there before the move.
      const bool was_threatened = std::ranges::count(winning_moves(plays_.state, rival_), move) > 0;
      reason.purpose =
          was_threatened
              ? translatable("It stops {rival} from winning on {to}.")
              : translatable("It avoids a trap: some other moves let {rival} win at once.");
      if (was_threatened) reason.remedy = Reason::Remedy::stops_it;
    }
    if (kind == WinKind::double_threat) reason.codes.push_back(ReasonCode::allows_double_threat);
    return reason;
  }

 private:
  /// The fewest further turns in which the seat wins from `state`, if it cannot do so as soon from
  /// `other`.
  std::optional<int> turns_to_win(const State& state, const State& other, int seat,
                                  double expected_score) {
    constexpr double nearly_sure = 0.95;
    const int most = expected_score >= nearly_sure ? 8 : 2;
    for (int turns = 0; turns <= most; ++turns) {
      const auto wins = wins_within(state, plays_.history, seat, turns, budget_);
      if (wins == false) continue;
      if (wins && wins_within(other, plays_.history, seat, turns, budget_) == false) return turns;
      break;
    }
    return std::nullopt;
  }

  /// How the rival starts to win after the move played, and how many moves the win takes. A win at
  /// once is looked for apart, since neither the budget nor a repetition may hide it.
  std::optional<std::pair<Action, int>> rivals_first_move() {
    if (const ActionList wins = winning_moves(*played_, rival_); !wins.empty()) {
      if (is_winner(*better_, rival_) || !winning_moves(*better_, rival_).empty())
        return std::nullopt;
      return std::pair(wins[0], 1);
    }
    const auto turns = turns_to_win(*played_, *better_, rival_, 1 - plays_.played_score);
    if (!turns || *turns == 0) return std::nullopt;
    // This search repeats a part of one that has finished, so it has a budget of its own.
    uint64_t budget = nodes_for_a_mark;
    for (const Action move : played_->moves()) {
      if (wins_within(*played_->after(move), plays_.history, rival_, *turns - 1, budget) == true)
        return std::pair(move, *turns);
    }
    return std::nullopt;
  }

  /// Gives the words for a win in `count` moves, of which the first has led to `state`.
  WinKind describe(const State& state, int seat, int count, Words& words) const {
    words.set("rival", state.game().seat_name(rival_)).set("count", count);
    if (count == 1) return is_winner(state, seat) ? WinKind::at_once : WinKind::trap;
    const ActionList threats = winning_moves(state, seat);
    const auto square_of = [&](Action threat) { return state.parts(threat.move).to; };
    if (count == 2) {
      for (const Action threat : threats) {
        if (!always_remains(state, seat, [&](Action move) { return move == threat; })) continue;
        words.set("first", square_of(threat));
        return WinKind::threat;
      }
      for (const Action threat : threats) {
        const auto is_either = [&](Action move) { return move == threats[0] || move == threat; };
        if (square_of(threat) == square_of(threats[0]) || !always_remains(state, seat, is_either))
          continue;
        words.set("first", square_of(threats[0])).set("second", square_of(threat));
        return WinKind::double_threat;
      }
      if (always_remains(state, seat, [](Action /*move*/) { return true; }))
        return WinKind::squeeze;
    }
    if (threats.empty()) return WinKind::longer;
    words.set("first", square_of(threats[0]));
    return WinKind::attack;
  }

  /// Whether every reply loses at once, or leaves the seat a winning move that passes the test.
  static bool always_remains(const State& state, int seat,
                             const std::function<bool(Action)>& test) {
    return std::ranges::all_of(state.actions(), [&](Action reply) {
      const StatePtr next = state.after(reply);
      return is_winner(*next, seat) || std::ranges::any_of(winning_moves(*next, seat), test);
    });
  }

  /// It proves most wins of Talluka that a default search finds, in a fraction of that one's time.
  static constexpr uint64_t nodes_for_a_mark = 20'000;

  const PlayPair& plays_;
  int seat_;
  int rival_;
  StatePtr played_;
  StatePtr better_;
  uint64_t budget_ = nodes_for_a_mark;
};

/// With throws, only a win by this play or by a rival's next throw is certain enough to tell.
std::vector<Reason> wins_with_throws(const PlayPair& plays) {
  const State& state = plays.state;
  const int seat = state.seat();
  const StatePtr played = state_after_play(state, plays.played);
  const StatePtr better = state_after_play(state, plays.better);
  std::vector<Reason> reasons;
  if (is_winner(*better, seat) && !is_winner(*played, seat)) {
    auto [phrasebook, words] = name_play(state, plays.better);
    reasons.push_back({.codes = {ReasonCode::missed_win},
                       .weight = Reason::weight_of_win(1) + own_win_bonus,
                       .words = std::move(words.set("count", 1)),
                       .merit = phrasebook.wins,
                       .purpose = win_sentences[0].purpose});
  }
  if (played->seat() == seat || played->places().finished.count > 0) return reasons;
  for (int later = 1; later < state.seats(); ++later) {
    const int rival = (seat + later) % state.seats();
    const auto thrown = winning_throw(*played, rival);
    if (!thrown) continue;
    // A play that earns another throw does not let the rival throw yet, but may leave the threat.
    const bool threat_stays = winning_throw(*better, rival).has_value();
    if (threat_stays && better->seat() != seat) continue;
    reasons.push_back(
        {.codes = {ReasonCode::allows_win},
         .weight = Reason::weight_of_win(1),
         .words = Words().set("rival", state.game().seat_name(rival)).set("throw", *thrown),
         .fault = translatable("{rival} can now win by throwing {throw}."),
         .purpose = threat_stays
                        ? translatable("It earns you another throw before {rival} can win.")
                        : translatable("It stops {rival} from winning with a throw of {throw}."),
         .remedy = threat_stays ? Reason::Remedy::is_better : Reason::Remedy::stops_it});
    break;
  }
  return reasons;
}

}  // namespace

std::vector<Reason> win_reasons(const PlayPair& plays) {
  if (plays.state.game().has_throws) return wins_with_throws(plays);
  std::vector<Reason> reasons;
  if (auto reason = WinFinder(plays).missed()) reasons.push_back(std::move(*reason));
  if (auto reason = WinFinder(plays).allowed()) reasons.push_back(std::move(*reason));
  return reasons;
}

}  // namespace kavade

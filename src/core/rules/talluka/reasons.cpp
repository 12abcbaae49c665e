// Talluka's sentences for wins and threats, and its own reasons for a mark.

#include "rules/reason.hpp"
#include "rules/talluka/talluka.hpp"

namespace kavade {
namespace {

constexpr Phrasebook pushing_phrasebook{
    .wins = translatable(
        "Pushing from {from} to {to} would have made four in a line, and won the game."),
    .traps = translatable("Pushing from {from} to {to} would have won, because every push that "
                          "{rival} has left then makes four for you."),
    .threatens = translatable("Pushing from {from} to {to} would have won in 2 moves, because "
                              "{rival} cannot stop you from making four with a push to {first}."),
    .threatens_twice = translatable(
        "Pushing from {from} to {to} would have won in 2 moves, because you could then make four "
        "with a push to {first} or to {second}, and {rival} cannot stop both."),
    .squeezes = translatable("Pushing from {from} to {to} would have won in 2 moves, because every "
                             "move that {rival} then has gives you four in a line."),
    .attacks = translatable("Pushing from {from} to {to} would have threatened to make four with a "
                            "push to {first}, and won in {count} moves whatever {rival} did."),
    .forces = translatable(
        "Pushing from {from} to {to} would have won in {count} moves, whatever {rival} did."),
    .rival_wins =
        translatable("{rival} can now make four in a line by pushing from {from} to {to}."),
    .rival_traps = translatable("{rival} can now win by pushing from {from} to {to}, because every "
                                "push that you have left then makes four for {rival}."),
    .rival_threatens =
        translatable("{rival} can now win in 2 moves, by pushing from {from} to {to} and then "
                     "making four with a push to {first}, which you cannot stop."),
    .rival_threatens_twice =
        translatable("{rival} can now win in 2 moves: pushing from {from} to {to} threatens to "
                     "make four with a push to {first} or to {second}, and you cannot stop both."),
    .rival_squeezes =
        translatable("{rival} can now win in 2 moves by pushing from {from} to {to}, because every "
                     "move that you then have gives {rival} four in a line."),
    .rival_attacks = translatable("{rival} can now push from {from} to {to}, threaten to make four "
                                  "with a push to {first}, and force a win in {count} moves."),
    .rival_forces = translatable(
        "{rival} can now force a win in {count} moves, starting with a push from {from} to {to}."),
    .is_better = translatable("Pushing from {from} to {to} was better."),
    .stops_it = translatable("Pushing from {from} to {to} would have stopped it."),
    .avoids_it = translatable("Pushing from {from} to {to} would have avoided that."),
    .scores_more =
        translatable("The engine rates pushing from {from} to {to} about {percent}% better.")};

/// Compares the positions after two pushes. Short of a win, a side does well to keep many pushes,
/// and to keep its tiles on the outside, where they can make them. Three in a line is no reason:
/// the worse of two pushes has it more often than the better.
class PushComparison {
 public:
  using Position = Talluka::Position;

  PushComparison(const Talluka& rules, const Position& before, Move played, Move better)
      : rules_(rules),
        seat_(before.turn.seat),
        rival_(1 - seat_),
        better_push_(better),
        played_(after(before, played)),
        better_(after(before, better)) {}

  std::vector<Reason> reasons() {
    if (has_won(played_, rival_) && !has_won(better_, rival_)) add_gift();
    if (played_.turn.ended || better_.turn.ended) return std::move(reasons_);
    compare_threats();
    compare_pushes();
    compare_squeezes();
    compare_middles();
    return std::move(reasons_);
  }

 private:
  static Position after(Position position, Move move) {
    Talluka::play(position, move);
    return position;
  }

  static bool has_won(const Position& position, int seat) {
    return position.turn.ended && Talluka::places(position).finished.includes(seat);
  }

  static std::string name(int square) { return Square::at(square, Talluka::size).text(); }

  Words words(Move move) const {
    Words words;
    words.set("rival", Talluka::info.seat_name(rival_));
    words.set("from", name(move.from)).set("to", name(move.to));
    return words;
  }

  /// The pushes that the seat would have, if it were to play.
  ActionList pushes(Position position, int seat) const {
    position.turn.hand_to(seat, 0);
    ActionList list;
    rules_.add_moves(position, list);
    return list;
  }

  bool threatens(Position position, int seat) const {
    position.turn.hand_to(seat, 0);
    return rules_.find_push(position,
                            [&](Move move) { return has_won(after(position, move), seat); });
  }

  /// The mover's pushes that neither make four for the rival nor let it make four.
  int safe_pushes(const Position& position) const {
    return static_cast<int>(std::ranges::count_if(pushes(position, seat_), [&](Action push) {
      const Position next = after(position, push.move);
      return next.turn.ended ? has_won(next, seat_) : !threatens(next, rival_);
    }));
  }

  struct Squeeze {
    Move reply;
    int pushes_left;
  };

  /// The rival's reply that leaves the fewest safe pushes, of those that do not let the mover win.
  std::optional<Squeeze> tightest_squeeze(const Position& position) const {
    std::optional<Squeeze> tightest;
    for (const Action reply : pushes(position, rival_)) {
      const Position next = after(position, reply.move);
      if (next.turn.ended || threatens(next, seat_)) continue;
      const int left = safe_pushes(next);
      if (!tightest || left < tightest->pushes_left) tightest = {reply.move, left};
    }
    return tightest;
  }

  void add_gift() {
    reasons_.push_back(
        {.codes = {ReasonCode::allows_win, ReasonCode::gives_four},
         .weight = Reason::weight_of_win(0),
         .words = words(better_push_),
         .fault = translatable("Your own push made four in a line for {rival}, who wins."),
         .purpose = translatable("Take care: another push here would make four for {rival}."),
         .remedy = Reason::Remedy::avoids_it});
  }

  void compare_threats() {
    if (threatens(better_, seat_) && !threatens(played_, seat_) && !threatens(better_, rival_)) {
      reasons_.push_back(
          {.codes = {ReasonCode::missed_threat},
           .weight = 4,
           .words = words(better_push_),
           .merit = translatable("Pushing from {from} to {to} would have threatened to make four, "
                                 "and kept {rival} busy stopping it."),
           .purpose = translatable("It threatens to make four, so {rival} has to defend.")});
    }
  }

  void compare_pushes() {
    const auto more = static_cast<int>(pushes(better_, seat_).size());
    const auto fewer = static_cast<int>(pushes(played_, seat_).size());
    if (more - fewer < 2) return;
    reasons_.push_back(
        {.codes = {ReasonCode::fewer_pushes},
         .weight = 1.0 * (more - fewer),
         .words = words(better_push_).set("count", more).set("other", fewer),
         .merit =
             translatable("Pushing from {from} to {to} would have left you {count} pushes instead "
                          "of {other}, and a player who runs short of pushes is easier to trap."),
         .purpose = translatable(
             "It leaves you {count} pushes to choose from, so you are harder to trap.")});
  }

  void compare_squeezes() {
    const auto now = tightest_squeeze(played_);
    const auto other = tightest_squeeze(better_);
    if (!now || !other || now->pushes_left == 0 || now->pushes_left >= other->pushes_left ||
        threatens(better_, rival_))
      return;
    Words said = words(now->reply);
    said.set("count", now->pushes_left).set("other", other->pushes_left);
    said.set("better_from", name(better_push_.from)).set("better_to", name(better_push_.to));
    reasons_.push_back(
        {.codes = {ReasonCode::allows_squeeze},
         .weight = 4.0 * (other->pushes_left - now->pushes_left) / (now->pushes_left + 1),
         .words = said,
         .fault = now->pushes_left == 1
                      ? translatable("{rival} can now push from {from} to {to}, and leave you only "
                                     "one push that does not lose at once.")
                      : translatable("{rival} can now push from {from} to {to}, and leave you only "
                                     "{count} pushes that do not lose at once."),
         .purpose = translatable("It keeps {rival} from safely leaving you fewer than {other} "
                                 "pushes that do not lose at once."),
         .own_remedy = translatable("Pushing from {better_from} to {better_to} would have left you "
                                    "at least {other} against any sensible reply.")});
  }

  void compare_middles() {
    constexpr Talluka::Squares middle = 0x00003C3C3C3C0000;
    const Talluka::Squares now = played_.tiles[seat_] & middle;
    const Talluka::Squares other = better_.tiles[seat_] & middle;
    if (std::popcount(now) <= std::popcount(other)) return;
    reasons_.push_back(
        {.codes = {ReasonCode::buries_tile},
         .weight = 1.5,
         .words = Words().set("count", std::popcount(now)).set("other", std::popcount(other)),
         .fault = translatable("This leaves more of your tiles in the middle of the board, but "
                               "only a tile at the end of a line can push."),
         .purpose = translatable("It keeps more of your tiles near the edge, and only a tile at "
                                 "the end of a line can push."),
         .remedy = Reason::Remedy::avoids_it});
  }

  const Talluka& rules_;
  int seat_;
  int rival_;
  Move better_push_;
  Position played_;
  Position better_;
  std::vector<Reason> reasons_;
};

}  // namespace

const Phrasebook& Talluka::phrasebook(Move /*move*/) { return pushing_phrasebook; }

std::vector<Reason> Talluka::reasons(const Position& position, std::span<const Action> played,
                                     std::span<const Action> better) const {
  return PushComparison(*this, position, played[0].move, better[0].move).reasons();
}

}  // namespace kavade

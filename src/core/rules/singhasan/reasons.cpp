// Singhasan Sangram's own reasons for a mark: captures of one's own pieces, blocks, and the order
// of the race.

#include <functional>

#include "rules/reason.hpp"
#include "rules/singhasan/singhasan.hpp"

namespace kavade {
namespace {

/// A piece that stayed where it was must not seem to have been put at risk by the move.
std::string_view block_sentence(bool has_moved, bool has_no_other_chance) {
  if (has_moved) {
    return has_no_other_chance
               ? translatable(
                     "Your {target} has moved to {square}, where {rival}'s chance of landing on it "
                     "and blocking it is {chance} in {out_of}.")
               : translatable(
                     "{rival}'s chance of landing on your {target} on {square} and blocking it is "
                     "now {chance} in {out_of}, instead of {other} in {out_of}.");
  }
  return has_no_other_chance ? translatable(
                                   "You left your {target} on {square}, where {rival}'s chance of "
                                   "landing on it and blocking it is {chance} in {out_of}.")
                             : translatable(
                                   "You left your {target} on {square}, where {rival}'s chance of "
                                   "landing on it and blocking it is {chance} in {out_of}, but it "
                                   "could have been {other} in {out_of}.");
}

/// Compares the positions after two moves. A sentence's {piece}, {from} and {to} are those of the
/// move that it is about, and {target} on {square} is the piece that this affects.
class StackComparison {
 public:
  using Position = Singhasan::Position;

  StackComparison(const Singhasan& rules, const Position& before, Move played, Move better)
      : rules_(rules),
        seat_(before.turn.seat),
        before_(before),
        played_move_(played),
        better_move_(better),
        played_(after(before, played)),
        better_(after(before, better)) {}

  std::vector<Reason> reasons() {
    if (played_.turn.ended || better_.turn.ended) return {};
    compare_finishes();
    for (int size = 0; size < Singhasan::sizes; ++size) {
      const int own = Singhasan::piece_of(size, seat_);
      const int rival = Singhasan::twin_of(own);
      compare_own_captures(own);
      compare_own_blocks(own);
      compare_risks_of_block(own);
      compare_blocks(rival);
      compare_chases(rival);
    }
    compare_order();
    return std::move(reasons_);
  }

 private:
  Position after(Position position, Move move) const {
    rules_.play(position, move);
    return position;
  }

  static bool is_on_path(const Position& position, int piece) {
    return position.squares[piece] != Singhasan::start_square &&
           position.squares[piece] != Singhasan::end_square;
  }

  static Singhasan::Pieces covering(const Position& position, int piece) {
    if (!is_on_path(position, piece)) return 0;
    return Singhasan::above(position, Singhasan::pieces_on(position, position.squares[piece]),
                            piece);
  }

  /// Even the Rule of 8 does not free a piece from under a rival's.
  static bool is_blocked(const Position& position, int piece) {
    return (covering(position, piece) & Singhasan::side(1 - Singhasan::seat_of(piece))) != 0;
  }

  Words words(Move move, const Position& position, int target) const {
    const auto square = [&](int step) {
      return shown_place(Singhasan::square_name(rules_.square_of(step, seat_)));
    };
    Words words;
    words.set("piece", tr(Singhasan::size_name(move.piece)));
    words.set("from", square(move.from)).set("to", square(move.to));
    words.set("rival", Singhasan::info.seat_name(1 - seat_));
    words.set("target", tr(Singhasan::size_name(target)));
    words.set("square", shown_place(Singhasan::square_name(position.squares[target])));
    return words;
  }

  Words words_of_both(int target) const {
    const Words better = words(better_move_, better_, target);
    Words both = words(played_move_, played_, target);
    both.set("better_piece", better["piece"]);
    both.set("better_from", better["from"]).set("better_to", better["to"]);
    return both;
  }

  void compare_finishes() {
    if (better_move_.to != rules_.end_step() || played_move_.to == rules_.end_step()) return;
    reasons_.push_back(
        {.codes = {ReasonCode::missed_finish},
         .weight = 7,
         .words = words(better_move_, better_, better_move_.piece),
         .merit = translatable("You had the exact throw to bring your {piece} from {from} to End, "
                               "and may wait a long time for another."),
         .purpose = translatable("It uses an exact throw to bring your {piece} to End.")});
  }

  void compare_own_captures(int own) {
    const auto is_lost = [&](const Position& position) {
      return is_on_path(before_, own) && position.squares[own] == Singhasan::start_square;
    };
    if (!is_lost(played_) || is_lost(better_)) return;
    reasons_.push_back(
        {.codes = {ReasonCode::own_capture},
         .weight = 4.0 + rules_.step_of(before_, own),
         .words = words(played_move_, before_, own),
         .fault = translatable(
             "Your {piece} landed on your own {target} on {square}, and sent it back to Start."),
         .purpose = translatable(
             "Take care: moving your {piece} would send your own {target} back to Start."),
         .remedy = Reason::Remedy::avoids_it});
  }

  /// Sitting on one's own piece often does no harm. Near End it does, since the upper piece may
  /// have no room to move off, and may not finish first.
  void compare_own_blocks(int own) {
    constexpr int near_end = 3;
    if (covering(played_, own) != Singhasan::only(played_move_.piece) ||
        covering(better_, own) != 0 || !is_on_path(better_, own))
      return;
    reasons_.push_back(
        {.codes = {ReasonCode::blocks_own},
         .weight = rules_.end_step() - played_move_.to <= near_end ? 6.0 : 1.0,
         .words = words(played_move_, played_, own),
         .fault = translatable(
             "Your {piece} now sits on top of your own {target} on {square}, and blocks it."),
         .purpose = translatable("It leaves your {target} free to move."),
         .remedy = Reason::Remedy::avoids_it});
  }

  void compare_blocks(int rival) {
    if (!is_blocked(better_, rival) || !is_on_path(played_, rival) || covering(played_, rival) != 0)
      return;
    // The bigger a piece is, the more of its side must wait for it.
    const double weight = 6 - Singhasan::size_of(rival);
    if (is_blocked(before_, rival)) {
      reasons_.push_back(
          {.codes = {ReasonCode::unblocks},
           .weight = weight,
           .words = words_of_both(rival),
           .fault = translatable("Your {piece} was blocking {rival}'s {target} on {square}, and "
                                 "has now set it free."),
           .purpose = translatable("It keeps {rival}'s {target} blocked on {square}."),
           .own_remedy = translatable("Moving your {better_piece} from {better_from} to "
                                      "{better_to} would have kept it blocked.")});
      return;
    }
    reasons_.push_back(
        {.codes = {ReasonCode::missed_block},
         .weight = weight,
         .words = words(better_move_, better_, rival),
         .merit = translatable("Moving your {piece} from {from} to {to} would have blocked "
                               "{rival}'s {target}, which cannot move while you sit on top of it."),
         .purpose = translatable(
             "It blocks {rival}'s {target}, which cannot move while you sit on top of it.")});
  }

  /// The chance that the rival's next throw lets it reach a position in which `harms` holds.
  double risk_of(const Position& position,
                 const std::function<bool(const Position&)>& harms) const {
    constexpr Shells shells = Singhasan::shells();
    double chance = 0;
    for (const int thrown : shells.values()) {
      Position next = position;
      Singhasan::take_throw(next, thrown);
      ActionList replies;
      rules_.add_moves(next, replies);
      if (std::ranges::any_of(replies,
                              [&](Action reply) { return harms(after(next, reply.move)); }))
        chance += shells.chance_of(thrown);
    }
    return chance;
  }

  double risk_of_block(const Position& position, int own) const {
    return risk_of(position, [&](const Position& later) { return is_blocked(later, own); });
  }

  double risk_of_capture(const Position& position) const {
    return risk_of(position, [&](const Position& later) {
      for (int size = 0; size < Singhasan::sizes; ++size) {
        const int own = Singhasan::piece_of(size, seat_);
        if (is_on_path(position, own) && !is_on_path(later, own)) return true;
      }
      return false;
    });
  }

  void compare_risks_of_block(int own) {
    if (played_.turn.seat == seat_ || is_blocked(played_, own) || is_blocked(better_, own)) return;
    const double risk = risk_of_block(played_, own);
    // A move that risks a capture instead is not to be called safer.
    if (risk == 0 || risk_of_capture(better_) > risk_of_capture(played_)) return;
    const double other = risk_of_block(better_, own);
    Words said = words(played_move_, played_, own);
    if (!said.set_chances(risk, other)) return;
    reasons_.push_back(
        {.codes = {ReasonCode::allows_block},
         .weight = (risk - other) * (6 - Singhasan::size_of(own)),
         .words = said,
         .fault = block_sentence(own == played_move_.piece, said.has_no_other_chance()),
         .purpose =
             translatable("It makes it harder for {rival} to land on your {target} and block it."),
         .remedy = Reason::Remedy::is_safer});
  }

  /// Whether the hunter is big enough to capture the prey, and has yet to come to its square.
  bool is_chasing(const Position& position, int hunter, int prey) const {
    return Singhasan::size_of(hunter) < Singhasan::size_of(prey) && is_on_path(position, prey) &&
           rules_.step_of(position, hunter) <
               rules_.step_of(position.squares[prey], Singhasan::seat_of(hunter));
  }

  void compare_chases(int rival) {
    const int moved = played_move_.piece;
    if (is_chasing(better_, moved, rival) && is_on_path(played_, rival) &&
        !is_chasing(played_, moved, rival)) {
      reasons_.push_back(
          {.codes = {ReasonCode::overtakes},
           .weight = 1 + 0.15 * rules_.step_of(played_, rival),
           .words = words(played_move_, played_, rival),
           .fault = translatable("Your {piece} has run past {rival}'s {target} on {square}, "
                                 "instead of staying behind it for a chance to capture it."),
           .purpose = translatable("It keeps your {piece} behind {rival}'s {target}, with a chance "
                                   "to capture it later.")});
    }
    if (is_chasing(played_, rival, moved) && !is_chasing(better_, rival, better_move_.piece) &&
        moved != better_move_.piece) {
      reasons_.push_back(
          {.codes = {ReasonCode::runs_ahead},
           .weight = 1 + 0.2 * (played_move_.to - played_move_.from),
           .words = words(played_move_, played_, rival),
           .fault = translatable("You spent the throw on your {piece}, but {rival}'s {target} is "
                                 "still behind it, and may yet send it back to Start."),
           .purpose = translatable(
               "It spends the throw on a piece that {rival}'s {target} is not chasing.")});
    }
  }

  void compare_order() {
    const int first = better_move_.piece;
    const int lead = played_move_.to - rules_.step_of(played_, first);
    if (first >= played_move_.piece || lead < 2) return;
    reasons_.push_back(
        {.codes = {ReasonCode::arrival_order},
         .weight = 1 + 0.25 * (played_move_.to - played_move_.from),
         .words = words(played_move_, played_, first).set("count", lead),
         .fault = translatable("Your {piece} is now {count} squares ahead of your {target}, but "
                               "the {target} has to reach End first."),
         .purpose = translatable(
             "It brings on your {target}, which has to reach End before your {piece}.")});
  }

  const Singhasan& rules_;
  int seat_;
  Position before_;
  Move played_move_;
  Move better_move_;
  Position played_;
  Position better_;
  std::vector<Reason> reasons_;
};

}  // namespace

const Phrasebook& Singhasan::phrasebook(Move /*move*/) { return race_phrasebook; }

std::vector<Reason> Singhasan::reasons(const Position& position, std::span<const Action> played,
                                       std::span<const Action> better) const {
  return StackComparison(*this, position, played[0].move, better[0].move).reasons();
}

std::vector<Runner> Singhasan::runners(const Position& position, int seat,
                                       std::span<const Action> play) const {
  Position after = position;
  for (const Action action : play) apply_action(*this, after, action);
  std::vector<Runner> all;
  all.reserve(sizes);
  for (int size = 0; size < sizes; ++size) {
    const int piece = piece_of(size, seat);
    all.push_back({piece, size_name(piece), square_name(position.squares[piece]),
                   square_name(after.squares[piece]), step_of(after, piece)});
  }
  return all;
}

}  // namespace kavade

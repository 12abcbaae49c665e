// Teen Goti's sentences for wins and threats, and its own reason for a mark.

#include "rules/reason.hpp"
#include "rules/teen_goti/teen_goti.hpp"

namespace kavade {
namespace {

constexpr Phrasebook placing_phrasebook{
    .wins = translatable("Putting a token on {to} would have made a line, and won the game."),
    .threatens = translatable("Putting a token on {to} would have won in 2 moves, because {rival} "
                              "cannot stop you from making a line on {first}."),
    .threatens_twice =
        translatable("Putting a token on {to} would have won in 2 moves, because you could then "
                     "make a line on {first} or on {second}, and {rival} cannot stop both."),
    .squeezes = translatable("Putting a token on {to} would have won in 2 moves, because every "
                             "move that {rival} then has lets you make a line."),
    .attacks = translatable("Putting a token on {to} would have threatened a line on {first}, and "
                            "won in {count} moves whatever {rival} did."),
    .forces = translatable(
        "Putting a token on {to} would have won in {count} moves, whatever {rival} did."),
    .rival_wins = translatable("{rival} can now make a line by putting a token on {to}."),
    .rival_threatens = translatable("{rival} can now win in 2 moves, by putting a token on {to} "
                                    "and then making a line on {first}, which you cannot stop."),
    .rival_threatens_twice =
        translatable("{rival} can now win in 2 moves: a token on {to} threatens lines on {first} "
                     "and on {second}, and you cannot stop both."),
    .rival_squeezes =
        translatable("{rival} can now win in 2 moves by putting a token on {to}, because every "
                     "move that you then have lets {rival} make a line."),
    .rival_attacks = translatable("{rival} can now put a token on {to}, threaten a line on "
                                  "{first}, and force a win in {count} moves."),
    .rival_forces = translatable(
        "{rival} can now force a win in {count} moves, starting with a token on {to}."),
    .is_better = translatable("Putting a token on {to} was better."),
    .stops_it = translatable("Putting a token on {to} yourself would have stopped it."),
    .avoids_it = translatable("Putting your token on {to} would have avoided that."),
    .scores_more =
        translatable("The engine rates putting a token on {to} about {percent}% better.")};

constexpr Phrasebook sliding_phrasebook{
    .wins = translatable(
        "Moving your token from {from} to {to} would have made a line, and won the game."),
    .threatens = translatable("Moving your token from {from} to {to} would have won in 2 moves, "
                              "because {rival} cannot stop you from making a line on {first}."),
    .threatens_twice = translatable(
        "Moving your token from {from} to {to} would have won in 2 moves, because you could then "
        "make a line on {first} or on {second}, and {rival} cannot stop both."),
    .squeezes = translatable("Moving your token from {from} to {to} would have won in 2 moves, "
                             "because every move that {rival} then has lets you make a line."),
    .attacks = translatable("Moving your token from {from} to {to} would have threatened a line on "
                            "{first}, and won in {count} moves whatever {rival} did."),
    .forces = translatable("Moving your token from {from} to {to} would have won in {count} moves, "
                           "whatever {rival} did."),
    .rival_wins = translatable("{rival} can now make a line by moving from {from} to {to}."),
    .rival_threatens = translatable("{rival} can now win in 2 moves, by moving from {from} to {to} "
                                    "and then making a line on {first}, which you cannot stop."),
    .rival_threatens_twice =
        translatable("{rival} can now win in 2 moves: moving from {from} to {to} threatens lines "
                     "on {first} and on {second}, and you cannot stop both."),
    .rival_squeezes =
        translatable("{rival} can now win in 2 moves by moving from {from} to {to}, because every "
                     "move that you then have lets {rival} make a line."),
    .rival_attacks = translatable("{rival} can now move from {from} to {to}, threaten a line on "
                                  "{first}, and force a win in {count} moves."),
    .rival_forces = translatable(
        "{rival} can now force a win in {count} moves, starting by moving from {from} to {to}."),
    .is_better = translatable("Moving your token from {from} to {to} was better."),
    .stops_it = translatable("Moving your token from {from} to {to} would have stopped it."),
    .avoids_it = translatable("Moving your token from {from} to {to} would have avoided that."),
    .scores_more = translatable(
        "The engine rates moving your token from {from} to {to} about {percent}% better.")};

}  // namespace

const Phrasebook& TeenGoti::phrasebook(Move move) {
  return move.from == hand ? placing_phrasebook : sliding_phrasebook;
}

std::vector<Reason> TeenGoti::reasons(const Position& position, std::span<const Action> played,
                                      std::span<const Action> better) const {
  const auto rival_can_take_centre = [&](Move move) {
    Position after = position;
    play(after, move);
    return std::ranges::any_of(legal_actions(*this, after), [](Action reply) {
      return reply.is_move() && reply.move.to == centre;
    });
  };
  if (!rival_can_take_centre(played[0].move) || rival_can_take_centre(better[0].move)) return {};
  // A win that is several moves off is hard to see, and the centre is what leads to it. So this
  // weighs enough to be told beside such a win.
  return {{.codes = {ReasonCode::gives_centre},
           .weight = Reason::weight_of_win(0) / 2,
           .words = Words().set("rival", info.seat_name(1 - position.turn.seat)),
           .fault = translatable(
               "{rival} can now take the centre, which lies on four of the eight lines."),
           .purpose = translatable(
               "It keeps {rival} off the centre, which lies on four of the eight lines.")}};
}

}  // namespace kavade

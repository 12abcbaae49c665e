#include "tests/support/fact_checker.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "system/failure.hpp"

namespace kavade::test {
namespace {

using Moves = std::span<const Action>;

StatePtr replayed(const State& start, Moves play) {
  StatePtr state = start.clone();
  for (const Action action : play) state->apply(action);
  return state;
}

/// With any throws that cannot be spent given up.
StatePtr settled(const State& start, Moves play) {
  StatePtr state = replayed(start, play);
  if (state->game().has_pool && state->must_pass()) state->apply(Action::passing());
  return state;
}

bool has_won(const State& state, int seat) {
  return state.places().finished.count > 0 && state.places().finished.order[0] == seat;
}

/// The same board, at the start of this seat's turn.
StatePtr handed_to(const State& state, int seat) {
  const std::string text = state.text();
  std::vector<std::string> fields;
  for (const std::string_view field : split_words(text)) fields.emplace_back(field);
  fields[1] = std::to_string(seat + 1);
  if (state.game().has_throws) fields[2] = "?";
  return value_or_throw(state.with_position(join(fields, " ")));
}

/// The squares on which the mover can win at once, by a move or by a throw and a move.
std::set<std::string> winning_squares_of(const State& state) {
  std::set<std::string> squares;
  for (const Action action : state.actions()) {
    const StatePtr next = state.after(action);
    if (action.is_move() && has_won(*next, state.seat()))
      squares.insert(state.parts(action.move).to);
    for (const Action move : action.is_throw() ? next->moves() : ActionList()) {
      if (has_won(*next->after(move), state.seat())) squares.insert(next->parts(move.move).to);
    }
  }
  return squares;
}

bool can_win_at_once(const State& state, int seat) {
  return !state.is_over() && !state.places().includes(seat) &&
         !winning_squares_of(state.seat() == seat ? state : *handed_to(state, seat)).empty();
}

bool forces_win(const State& state, int seat, int turns) {
  if (state.is_over()) return has_won(state, seat);
  const bool is_to_play = state.seat() == seat;
  if (is_to_play && turns == 0) return false;
  static std::map<std::tuple<std::string, Options, int, int>, bool> known;
  const auto key = std::tuple(state.text(), state.options(), seat, turns);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  const auto wins = [&](Action action) {
    return forces_win(*state.after(action), seat, turns - (is_to_play ? 1 : 0));
  };
  return known[key] = is_to_play ? std::ranges::any_of(state.actions(), wins)
                                 : std::ranges::all_of(state.actions(), wins);
}

/// The seat has just moved. Teen Goti's text cannot hand the turn back while tokens are placed, so
/// there the rival's first reply that leaves the square empty stands for a pass.
bool threatens_on(const State& state, int seat, const std::string& square) {
  const auto in_hand = std::ranges::count(state.pieces(), std::string(), &PlacedPiece::cell);
  if (in_hand == 0) return winning_squares_of(*handed_to(state, seat)).contains(square);
  return std::ranges::any_of(state.actions(), [&](Action reply) {
    const StatePtr next = state.after(reply);
    return state.parts(reply.move).to != square &&
           (next->is_over() || winning_squares_of(*next).contains(square));
  });
}

using Goal = std::function<bool(const State&, Action)>;

/// The chance that the mover can make a move that meets the goal, before its turn is over.
double chance_of(const State& state, int mover, const Goal& goal, double likelihood = 1) {
  if (state.is_over() || state.seat() != mover || (state.turn().owed > 0 && likelihood < 0.001))
    return 0;
  double chance = 0;
  for (const Action action : state.actions()) {
    if (action.is_move() && goal(state, action)) return 1;
    const double share = action.is_throw() ? state.shells().chance_of(action.value) : 1;
    const double then = chance_of(*state.after(action), mover, goal, likelihood * share);
    chance = action.is_throw() ? chance + share * then : std::max(chance, then);
  }
  return chance;
}

/// A piece as a sentence names it.
struct Named {
  int seat;
  std::string name;
  std::string square;

  bool is(const PlacedPiece& piece) const {
    const bool is_kind = name == "token" || name == "pair" ? piece.is_pair == (name == "pair")
                                                           : piece.letter == name[0];
    return piece.seat == seat && is_kind && (square.empty() || piece.cell == square);
  }
  bool is_in(const State& state) const {
    return std::ranges::any_of(state.pieces(), [&](const PlacedPiece& piece) { return is(piece); });
  }
  bool is_captured_by(const State& state, Action move) const {
    const MoveParts parts = state.parts(move.move);
    return parts.to == square && !parts.captured.empty() && is_in(state) &&
           !is_in(*state.after(move));
  }

  /// The pieces on top of it. A board lists each stack from the bottom up.
  std::vector<PlacedPiece> covering(const State& state) const {
    std::vector<PlacedPiece> above;
    std::string cell;
    for (const PlacedPiece& piece : state.pieces()) {
      if (piece.cell == cell) above.push_back(piece);
      if (is(piece) && is_digit(piece.cell[0])) cell = piece.cell;
    }
    return above;
  }
  bool is_blocked(const State& state) const {
    return std::ranges::count(covering(state), 1 - seat, &PlacedPiece::seat) > 0;
  }
};

class FactChecker {
 public:
  FactChecker(const Reason& reason, const PlayPair& plays)
      : reason_(reason),
        plays_(plays),
        start_(plays.state),
        layout_(start_.layout()),
        seat_(start_.seat()),
        played_(settled(start_, plays.played)),
        better_(settled(start_, plays.better)) {
    for (int seat = 0; seat < start_.seats(); ++seat) {
      if (start_.game().seat_name(seat) == word("rival")) rival_ = seat;
    }
  }

  bool holds(ReasonCode code) const {
    using enum ReasonCode;
    switch (code) {
      case missed_win: return is_missed_win();
      case allows_win: return is_allowed_win();
      case missed_double_threat:
      case allows_double_threat: return !word("second").empty() && word("first") != word("second");
      case missed_threat: return is_missed_threat();
      case missed_capture:
        return captures(plays_.better) && !captures(plays_.played) && takes_target();
      case smaller_capture: return is_smaller_capture();
      case exposes: return played_->seat() != seat_ && better_->seat() != seat_ && is_riskier();
      case left_in_reach: return played_->seat() == seat_ && is_riskier();
      case missed_finish:
        return goes(plays_.better) && step_of(word("to"), seat_) == last_step() &&
               has_more([&](int step) { return step == last_step(); });
      case own_capture:
        return target(seat_).is_captured_by(start_, plays_.played[0]) && goes(plays_.played) &&
               step_of(*better_, word("target"), seat_) > 0;
      case missed_block:
        return goes(plays_.better) && is_freer() && !target(rival_).is_blocked(start_);
      case unblocks: return is_freer() && target(rival_).is_blocked(start_) && names_better();
      case blocks_own:
        return goes(plays_.played) && word("to") == word("square") &&
               target(seat_).covering(*played_).size() == 1 &&
               Named{seat_, word("target"), ""}.covering(*better_).empty();
      case allows_block: return is_likelier_blocked();
      case arrival_order:
        return word("target") == bigger_of(word("piece"), word("target")) &&
               lead(*played_) == number("count") && lead(*better_) < lead(*played_);
      case runs_ahead:
        return is_chased(*played_, word("piece")) && !is_chased(*better_, moved(plays_.better));
      case overtakes:
        return word("piece") == bigger_of(word("piece"), word("target")) &&
               step_of(*played_, word("piece"), seat_) > step_of(word("square"), seat_) &&
               step_of(*better_, word("piece"), seat_) < step_of(word("square"), seat_);
      case missed_gate: return !has_captured(*played_) && has_captured(*better_);
      case missed_entry:
        return word("from") == "your hand" && goes(plays_.better) &&
               has_more([](int step) { return step >= 0; });
      case missed_safety:
        return goes(plays_.better) && is_safe(word("to")) && is_safer_on_the_whole();
      case leaves_safety:
        return goes(plays_.played) && is_safe(word("from")) && !is_safe(word("to")) &&
               (Named{seat_, "token", word("from")}.is_in(*better_) ||
                Named{seat_, "pair", word("from")}.is_in(*better_)) &&
               is_safer_on_the_whole();
      case spends_early:
        return captures(plays_.played) && captures(plays_.better) &&
               last_move(plays_.better).to == word("to") &&
               plays_.better.size() < plays_.played.size();
      case wastes_throw: {
        const StatePtr stuck = replayed(start_, plays_.played);
        return stuck->must_pass() && stuck->turn().pool.holds(number("throw")) &&
               std::ssize(plays_.better) == start_.turn().pool.size();
      }
      case gives_centre: return can_go_to(*played_, "b2") && !can_go_to(*better_, "b2");
      case gives_four: return has_won(*played_, rival_) && !has_won(*better_, rival_);
      case fewer_pushes:
        return goes(plays_.better) && number("count") > number("other") &&
               std::ssize(handed_to(*better_, seat_)->moves()) == number("count") &&
               std::ssize(handed_to(*played_, seat_)->moves()) == number("other");
      case allows_squeeze: return is_squeeze();
      case buries_tile: return in_middle(*played_) > in_middle(*better_);
    }
    return false;
  }

 private:
  std::string word(std::string_view name) const { return std::string(reason_.words[name]); }
  int number(std::string_view name) const { return std::stoi(word(name)); }
  Named target(int seat) const { return {seat, word("target"), word("square")}; }
  bool says(std::string_view phrase) const {
    return (reason_.fault.empty() ? reason_.merit : reason_.fault).find(phrase) !=
           std::string::npos;
  }

  /// The squares that a piece on `from` may have come to in the play, and `from` itself.
  std::set<std::string> journey(Moves play, const std::string& from) const {
    std::set<std::string> squares{from == "your hand" ? "" : from};
    const StatePtr state = start_.clone();
    for (const Action action : play) {
      const MoveParts parts = state->parts(action.move);
      if (squares.contains(parts.from)) squares.insert(parts.to);
      state->apply(action);
    }
    return squares;
  }
  bool goes(Moves play) const { return journey(play, word("from")).contains(word("to")); }
  bool names_better() const {
    return journey(plays_.better, word("better_from")).contains(word("better_to"));
  }
  MoveParts last_move(Moves play) const {
    return replayed(start_, play.first(play.size() - 1))->parts(play.back().move);
  }
  static bool can_go_to(const State& state, const std::string& square) {
    return std::ranges::any_of(state.moves(),
                               [&](Action move) { return state.parts(move.move).to == square; });
  }
  StatePtr after_named_reply() const {
    const CheckedAction reply =
        played_->check_action(word("from").empty() ? word("to") : word("from") + "-" + word("to"));
    return reply.is_legal() ? played_->after(reply.action) : nullptr;
  }

  // Wins.

  /// `state` follows the first move of a win.
  bool is_win_as_told(const State& state, int seat) const {
    const int count = number("count");
    const auto every_reply = [&](const std::function<bool(const std::set<std::string>&)>& test) {
      return std::ranges::all_of(state.actions(), [&](Action reply) {
        const StatePtr next = state.after(reply);
        return has_won(*next, seat) || test(winning_squares_of(*next));
      });
    };
    for (const char* threat : {"first", "second"}) {
      if (!word(threat).empty() && !threatens_on(state, seat, word(threat))) return false;
    }
    if (says("cannot stop") && !every_reply([&](const auto& squares) {
          return squares.contains(word("first")) || squares.contains(word("second"));
        }))
      return false;
    if (says("every move") && !every_reply([](const auto& squares) { return !squares.empty(); }))
      return false;
    if (says("2 moves") && count != 2) return false;
    if (count == 1 && !says("every push")) return has_won(state, seat);
    return forces_win(state, seat, count - 1);
  }

  bool is_missed_win() const {
    if (start_.game().has_throws) return misses_immediate_win(plays_);
    const bool is_at_once = has_won(*better_, seat_);
    return goes(plays_.better) && is_win_as_told(*better_, seat_) &&
           !(is_at_once ? has_won(*played_, seat_)
                        : forces_win(*played_, seat_, number("count") - 1));
  }

  bool is_allowed_win() const {
    if (reason_.codes.back() == ReasonCode::gives_four) return true;
    if (start_.game().has_throws) {
      const StatePtr thrown = handed_to(*played_, rival_)->after(Action::throwing(number("throw")));
      const bool is_stopped = !can_win_at_once(*better_, rival_);
      return played_->seat() != seat_ &&
             std::ranges::any_of(
                 thrown->moves(),
                 [&](Action move) { return has_won(*thrown->after(move), rival_); }) &&
             (is_stopped ||
              (better_->seat() == seat_ && reason_.remedy == Reason::Remedy::is_better));
    }
    const StatePtr next = after_named_reply();
    if (!next || !is_win_as_told(*next, rival_)) return false;
    return has_won(*next, rival_) ? !has_won(*better_, rival_) && !can_win_at_once(*better_, rival_)
                                  : !forces_win(*better_, rival_, number("count"));
  }

  // Races.

  int last_step() const {
    return static_cast<int>(layout_.tracks[0].size()) + (layout_.has_coordinates ? -1 : 1);
  }
  int step_of(const std::string& square, int seat) const {
    if (square.empty()) return -1;
    if (square == "Start" || square == "End") return square == "End" ? last_step() : 0;
    const std::vector<size_t>& track = layout_.tracks[seat];
    return static_cast<int>(std::ranges::find(track, layout_.find(square, seat)) - track.begin()) +
           (layout_.has_coordinates ? 0 : 1);
  }
  static std::string square_of(const State& state, const std::string& name, int seat) {
    for (const PlacedPiece& piece : state.pieces()) {
      if (Named{seat, name, ""}.is(piece)) return piece.cell;
    }
    return "";
  }
  int step_of(const State& state, const std::string& name, int seat) const {
    return step_of(square_of(state, name, seat), seat);
  }

  /// Whether the better play leaves more of the mover's pieces on steps that pass the test.
  bool has_more(const std::function<bool(int)>& test) const {
    const auto count = [&](const State& state) {
      int found = 0;
      for (const PlacedPiece& piece : state.pieces()) {
        if (piece.seat == seat_ && test(step_of(piece.cell, seat_))) found += piece.is_pair ? 2 : 1;
      }
      return found;
    };
    return count(*better_) > count(*played_);
  }

  /// The most steps that the play takes from one rival piece, or 0 if it captures none.
  int steps_captured(Moves play) const {
    int most = 0;
    const StatePtr state = start_.clone();
    for (const Action action : play) {
      const MoveParts parts = state->parts(action.move);
      for (const std::string& piece : parts.captured) {
        const int owner = is_digit(piece[0]) ? piece[0] - '1' : (piece[0] == 'L' ? 0 : 1);
        if (owner != seat_) most = std::max(most, step_of(parts.to, owner));
      }
      state->apply(action);
    }
    return most;
  }
  bool captures(Moves play) const { return steps_captured(play) > 0; }

  bool takes_target() const {
    const Named victim{rival_, word("target"), word("to")};
    return goes(plays_.better) && last_move(plays_.better).to == word("to") &&
           (victim.name.empty() || (victim.is_in(start_) && !victim.is_in(*better_)));
  }

  bool is_smaller_capture() const {
    return takes_target() && steps_captured(plays_.better) == number("count") &&
           steps_captured(plays_.played) == number("other") && number("count") > number("other");
  }

  static double chance_to_capture(const State& state, int hunter, const Named& prey) {
    if (state.places().includes(hunter)) return 0;
    return chance_of(*handed_to(state, hunter), hunter,
                     [&](const State& now, Action move) { return prey.is_captured_by(now, move); });
  }

  double risk_to(const State& state, const Named& piece) const {
    double escapes = 1;
    for (int rival = 0; rival < state.seats(); ++rival)
      escapes *= rival == seat_ ? 1 : 1 - chance_to_capture(state, rival, piece);
    return 1 - escapes;
  }

  /// A chance is told to the nearest sixteenth, and each count leaves out some rare runs of throws.
  bool is_about(double chance, const char* name) const {
    return number("chance") > number("other") &&
           std::abs(chance - 1.0 * number(name) / number("out_of")) <= 1.0 / 32 + 0.02;
  }

  /// A sentence about a risk must be right about whether the piece moved, and gives the other
  /// chance unless that is 0.
  bool is_risk_as_told() const {
    const bool has_stayed =
        start_.game().has_pool ? word("from") == word("square") : target(seat_).is_in(start_);
    if (says("{other}") != (number("other") > 0)) return false;
    if (says("If your")) return played_->seat() == seat_;
    return says("You left") == has_stayed && (!has_stayed || target(seat_).is_in(start_));
  }

  bool is_riskier() const {
    if (!is_risk_as_told()) return false;
    if (!target(seat_).is_in(*played_) || !is_about(risk_to(*played_, target(seat_)), "chance"))
      return false;
    if (!start_.game().has_pool) {
      const Named same{seat_, word("target"), square_of(*better_, word("target"), seat_)};
      return is_about(risk_to(*better_, same), "other");
    }
    const std::set<std::string> squares = journey(plays_.better, word("from"));
    return journey(plays_.played, word("from")).contains(word("square")) &&
           std::ranges::any_of(better_->pieces(), [&](const PlacedPiece& piece) {
             const Named same{seat_, piece.is_pair ? "pair" : "token", piece.cell};
             return piece.seat == seat_ && squares.contains(piece.cell) &&
                    is_about(risk_to(*better_, same), "other");
           });
  }

  bool is_missed_threat() const {
    if (!start_.game().has_throws)
      return goes(plays_.better) && can_win_at_once(*better_, seat_) &&
             !can_win_at_once(*played_, seat_);
    return says("little or no") == (number("other") == 0) &&
           is_about(chance_to_capture(*better_, seat_, target(rival_)), "chance") &&
           is_about(chance_to_capture(*played_, seat_, target(rival_)), "other");
  }

  // Singhasan Sangram.

  static std::string bigger_of(const std::string& one, const std::string& other) {
    constexpr std::string_view sizes = "PCS";
    if (one[0] == other[0]) return "";
    return sizes.find(one[0]) < sizes.find(other[0]) ? one : other;
  }
  std::string moved(Moves play) const { return last_move(play).piece.substr(1); }
  int lead(const State& state) const {
    return step_of(state, word("piece"), seat_) - step_of(state, word("target"), seat_);
  }
  bool is_chased(const State& state, const std::string& piece) const {
    const std::string square = square_of(state, piece, seat_);
    return bigger_of(word("target"), piece) == word("target") && is_digit(square[0]) &&
           step_of(state, word("target"), rival_) < step_of(square, rival_);
  }
  bool is_freer() const {
    return target(rival_).is_blocked(*better_) && target(rival_).is_in(*played_) &&
           target(rival_).covering(*played_).empty();
  }

  bool is_likelier_blocked() const {
    const auto risk = [&](const State& state) {
      double chance = 0;
      for (const Action thrown : state.actions()) {
        const StatePtr next = state.after(thrown);
        if (std::ranges::any_of(next->moves(), [&](Action move) {
              return Named{seat_, word("target"), ""}.is_blocked(*next->after(move));
            }))
          chance += state.shells().chance_of(thrown.value);
      }
      return chance * number("out_of");
    };
    return played_->seat() == rival_ && target(seat_).is_in(*played_) && is_risk_as_told() &&
           risk(*played_) == number("chance") && risk(*better_) == number("other") &&
           number("chance") > number("other");
  }

  // Chowka Bara.

  bool has_captured(const State& state) const {
    const std::string text = state.text();
    return split_words(text)[3].find(static_cast<char>('1' + seat_)) != std::string_view::npos;
  }
  bool is_safe(const std::string& square) const {
    return layout_.cells[layout_.find(square, seat_)].kind == Cell::Kind::safe;
  }
  bool is_safer_on_the_whole() const {
    return has_more(
        [&](int step) { return is_safe(layout_.cells[layout_.tracks[seat_][step]].name); });
  }

  // Talluka.

  int sound_pushes(const State& state) const {
    return static_cast<int>(std::ranges::count_if(state.moves(), [&](Action push) {
      const StatePtr next = state.after(push);
      return !has_won(*next, rival_) && !can_win_at_once(*next, rival_);
    }));
  }

  bool is_squeeze() const {
    const StatePtr squeezed = after_named_reply();
    return squeezed && sound_pushes(*squeezed) == number("count") && names_better() &&
           number("count") < number("other") && says("only one") == (number("count") == 1) &&
           std::ranges::all_of(better_->moves(), [&](Action reply) {
             const StatePtr next = better_->after(reply);
             return has_won(*next, seat_) || can_win_at_once(*next, seat_) ||
                    (!has_won(*next, rival_) && sound_pushes(*next) >= number("other"));
           });
  }

  int in_middle(const State& state) const {
    return static_cast<int>(std::ranges::count_if(state.pieces(), [&](const PlacedPiece& piece) {
      return piece.seat == seat_ && piece.cell[0] >= 'c' && piece.cell[0] <= 'f' &&
             piece.cell[1] >= '3' && piece.cell[1] <= '6';
    }));
  }

  const Reason& reason_;
  const PlayPair& plays_;
  const State& start_;
  Layout layout_;
  int seat_;
  int rival_ = 0;
  StatePtr played_;
  StatePtr better_;
};

}  // namespace

bool is_true(const Reason& reason, const PlayPair& plays) {
  const FactChecker checker(reason, plays);
  return std::ranges::all_of(reason.codes, [&](ReasonCode code) { return checker.holds(code); });
}

bool misses_immediate_win(const PlayPair& plays) {
  const int seat = plays.state.seat();
  return has_won(*replayed(plays.state, plays.better), seat) &&
         !has_won(*replayed(plays.state, plays.played), seat);
}

bool allows_immediate_win(const PlayPair& plays) {
  const int seat = plays.state.seat();
  const auto lets_win = [&](Moves play, int rival) {
    const StatePtr state = settled(plays.state, play);
    return has_won(*state, rival) || (state->seat() != seat && can_win_at_once(*state, rival));
  };
  for (int rival = 0; rival < plays.state.seats(); ++rival) {
    if (rival != seat && lets_win(plays.played, rival) && !lets_win(plays.better, rival))
      return true;
  }
  return false;
}

}  // namespace kavade::test

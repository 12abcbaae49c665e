// Chowka Bara's own reasons for a mark: the first capture, safe squares, the centre, and throws
// that go unused.

#include <set>

#include "rules/chowka_bara/chowka_bara.hpp"
#include "rules/reason.hpp"

namespace kavade {
namespace {

/// Compares the positions after two plays, token by token.
class TokenComparison {
 public:
  using Position = ChowkaBara::Position;

  TokenComparison(const ChowkaBara& rules, const Position& before, std::span<const Action> played,
                  std::span<const Action> better)
      : rules_(rules),
        track_(rules.track()),
        before_(before),
        seat_(before.turn.seat),
        played_(outcome_of(played)),
        better_(outcome_of(better)) {}

  std::vector<Reason> reasons() {
    if (played_.position.turn.ended || better_.position.turn.ended) return {};
    compare_gates();
    compare_waste();
    compare_haste();
    // Throws that are still in hand could yet undo a difference.
    if (played_.throws_kept() == 0) {
      compare_arrivals();
      compare_entries();
    }
    if (played_.throws_kept() == 0 && better_.throws_kept() == 0) compare_safety();
    return std::move(reasons_);
  }

 private:
  struct Outcome {
    Position position;
    std::vector<Runner> tokens;
    int moves;
    int last_step;  ///< Where the play's last move ended.
    std::set<int>
        landings{};  ///< The steps on which a piece landed, and from which one then moved.

    /// The throws that are still in hand after a capture, which must be spent in this turn.
    int throws_kept() const { return position.turn.owed > 0 ? position.turn.pool.size() : 0; }

    template <class Test>
    auto count(Test test) const {
      return std::ranges::count_if(tokens, test, &Runner::step);
    }
  };

  Outcome outcome_of(std::span<const Action> play) const {
    Outcome outcome{before_, rules_.runners(before_, seat_, play), static_cast<int>(play.size()),
                    play.back().move.to};
    for (size_t at = 0; at < play.size(); ++at) {
      const Move move = play[at].move;
      rules_.play(outcome.position, move);
      if (std::ranges::any_of(play.subspan(at + 1),
                              [&](Action later) { return later.move.from == move.to; }))
        outcome.landings.insert(move.to);
    }
    return outcome;
  }

  /// The furthest token that passes the test after the better play and not after the other, if the
  /// better play leaves more tokens that pass it. `moves` says whether that play moves the token.
  template <class Test>
  std::optional<size_t> extra_token(Test test, bool moves) const {
    if (better_.count(test) <= played_.count(test)) return std::nullopt;
    for (size_t token = better_.tokens.size(); token-- > 0;) {
      const Runner& runner = better_.tokens[token];
      if (test(runner.step) && !test(played_.tokens[token].step) && runner.has_moved() == moves)
        return token;
    }
    return std::nullopt;
  }

  void compare_gates() {
    if (rules_.may_go_inside(played_.position, seat_) || !better_.position.has_captured[seat_])
      return;
    // A capture ends a play, since it earns a throw.
    const auto captor = std::ranges::find_if(better_.tokens, [&](const Runner& token) {
      return token.step == better_.last_step && token.has_moved();
    });
    if (captor == better_.tokens.end()) return;
    reasons_.push_back(
        {.codes = {ReasonCode::missed_capture, ReasonCode::missed_gate},
         .weight = 100,
         .words = words_for(*captor),
         .merit = translatable("Moving your token from {from} to {to} would have made your first "
                               "capture, and you need one before any token may go inside."),
         .purpose = translatable("It makes your first capture, on {to}, and you need one before "
                                 "any token may go inside.")});
  }

  void compare_waste() {
    if (!must_pass(rules_, played_.position) || better_.moves < before_.turn.pool.size()) return;
    const int unused = played_.position.turn.pool.values().back();
    reasons_.push_back(
        {.codes = {ReasonCode::wastes_throw},
         .weight = 1.0 + unused,
         .words = Words().set("throw", unused),
         .fault = translatable("No token can now use your throw of {throw}, so it is wasted."),
         .purpose = translatable("It uses every throw that you hold."),
         .remedy = Reason::Remedy::avoids_it});
  }

  void compare_haste() {
    if (played_.position.turn.seat != seat_ || played_.position.turn.owed == 0 ||
        played_.last_step != better_.last_step || played_.throws_kept() >= better_.throws_kept())
      return;
    const auto token = std::ranges::find(better_.tokens, better_.last_step, &Runner::step);
    reasons_.push_back(
        {.codes = {ReasonCode::spends_early},
         .weight = 3,
         .words = Words().set("to", token->square),
         .merit = translatable("Capturing on {to} sooner would have let you see the extra throw "
                               "before you spent the rest of your throws."),
         .purpose = translatable(
             "It captures on {to} early, so you see the extra throw before you spend the rest.")});
  }

  void compare_arrivals() {
    if (const auto token =
            extra_token([&](int step) { return step == track_.centre_step; }, true)) {
      reasons_.push_back(
          {.codes = {ReasonCode::missed_finish},
           .weight = 6,
           .words = words_for(better_.tokens[*token]),
           .merit = translatable("You had the exact count to bring your {piece} from {from} into "
                                 "the centre, where it is safe for good."),
           .purpose = translatable(
               "It brings your {piece} from {from} into the centre, where it is safe for good.")});
    }
  }

  void compare_entries() {
    const auto token = extra_token([](int step) { return step != TokenPlace::in_hand; }, true);
    if (!token) return;
    reasons_.push_back(
        {.codes = {ReasonCode::missed_entry},
         .weight = 5,
         .words = words_for(better_.tokens[*token]),
         .merit = translatable("You had a throw that brings a token from your hand into play, and "
                               "most throws cannot do that."),
         .purpose = translatable(
             "It brings a token from your hand into play, which most throws cannot do.")});
    if (std::ranges::none_of(played_.tokens, [](const Runner& runner) {
          return runner.from == hand_name && runner.has_moved();
        }))
      return;
    reasons_.back().merit = translatable(
        "You could have brought one more token from your hand into play, and most throws cannot do "
        "that.");
    reasons_.back().purpose = translatable(
        "It brings one more token from your hand into play, which most throws cannot do.");
  }

  /// A token in hand cannot be captured either, but it is on no crossed square.
  void compare_safety() {
    if (played_.count([](int step) { return step == TokenPlace::in_hand; }) !=
        better_.count([](int step) { return step == TokenPlace::in_hand; }))
      return;
    const auto is_safe = [&](int step) {
      return step != TokenPlace::in_hand && rules_.is_safe(step);
    };
    const auto weight = [&](size_t token) { return 1.5 + 0.15 * played_.tokens[token].step; };
    if (const auto token = extra_token(is_safe, true)) {
      reasons_.push_back(
          {.codes = {ReasonCode::missed_safety},
           .weight = weight(*token),
           .words = words_for(better_.tokens[*token]),
           .merit = translatable("Moving your {piece} from {from} to {to} would have put it on a "
                                 "crossed square, where nobody can capture it."),
           .purpose = translatable(
               "It puts your {piece} on the crossed square {to}, where nobody can capture it.")});
      // The play that was made may have landed there too, and then gone on.
      if (played_.landings.contains(better_.tokens[*token].step))
        reasons_.back().merit = translatable(
            "Stopping on {to} would have kept your {piece} on a crossed square, where nobody can "
            "capture it.");
    }
    if (const auto token = extra_token(is_safe, false)) {
      reasons_.push_back(
          {.codes = {ReasonCode::leaves_safety},
           .weight = weight(*token) - 1,
           .words = words_for(played_.tokens[*token]),
           .fault = translatable("Your {piece} has left the crossed square {from}, where nobody "
                                 "could capture it, for the open square {to}."),
           .purpose = translatable("It keeps your {piece} on the crossed square {from}, where "
                                   "nobody can capture it.")});
    }
  }

  const ChowkaBara& rules_;
  const Track& track_;
  Position before_;
  int seat_;
  Outcome played_;
  Outcome better_;
  std::vector<Reason> reasons_;
};

}  // namespace

const Phrasebook& ChowkaBara::phrasebook(Move /*move*/) { return race_phrasebook; }

std::vector<Reason> ChowkaBara::reasons(const Position& position, std::span<const Action> played,
                                        std::span<const Action> better) const {
  return TokenComparison(*this, position, played, better).reasons();
}

/// Tokens on one square are alike, so a move is given to one that has moved already, if there is
/// one, and otherwise to the first. That keeps a token's journey in one piece.
std::vector<Runner> ChowkaBara::runners(const Position& position, int seat,
                                        std::span<const Action> play) const {
  const SeatTokens& before = position.tokens[seat];
  std::vector<TokenPlace> places(tokens_each_);
  for (int token = 0; token < tokens_each_; ++token) places[token] = before[token];
  for (const Action action : play) {
    const Move move = action.move;
    const bool was_paired =
        is_pair(move) && std::ranges::count(places, TokenPlace{move.from, true}) > 0;
    for (int left = is_pair(move) ? 2 : 1; left > 0; --left) {
      int chosen = -1;
      for (int token = 0; token < tokens_each_; ++token) {
        if (places[token] == TokenPlace{origin_of(move), was_paired} &&
            (chosen < 0 || places[token] != before[token]))
          chosen = token;
      }
      places[chosen] = {move.to, is_pair(move) && move.to != track_->centre_step};
    }
  }
  const auto name_of_step = [&](int step) {
    return step == TokenPlace::in_hand ? std::string(hand_name) : cell_named(seat, step);
  };
  std::vector<Runner> all;
  all.reserve(places.size());
  for (int token = 0; token < tokens_each_; ++token) {
    const auto [step, is_paired] = places[token];
    // Translators: two tokens of Chowka Bara that move as one.
    constexpr std::string_view pair = translatable("pair");
    all.push_back({2 * step + (is_paired ? 1 : 0),
                   is_paired || before[token].is_paired ? pair : translatable("token"),
                   name_of_step(before[token].step), name_of_step(step), step});
  }
  return all;
}

}  // namespace kavade

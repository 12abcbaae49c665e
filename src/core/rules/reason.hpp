// A Reason is a fact that tells a worse play from a better one, with the sentences that say it.
// Each game finds its own in its reasons.cpp. analysis/explanation.cpp finds those that the games
// share, and chooses which to tell.
//
// Every sentence is one whole literal with named arguments, so that it can be translated. It speaks
// to the mover as "you", and calls the others by their sides, never by a name that a user typed.

#pragma once

#include "rules/state.hpp"

namespace kavade {

enum class ReasonCode : uint8_t {
#define KAVADE_REASON(id, name, title) id,
#include "rules/reasons.def"
#undef KAVADE_REASON
};

/// The code as reports give it, such as "missed-win".
std::string_view name_of(ReasonCode code);
std::optional<ReasonCode> reason_named(std::string_view name);

/// A heading for a count of such mistakes, such as "Missed a win", in the chosen language.
std::string title_of(ReasonCode code);

/// The values of a sentence's named arguments. Any nouns among them are translated already.
class Words {
 public:
  /// The name must be a literal.
  Words& set(const char* name, std::string_view value);
  Words& set(const char* name, int value) { return set(name, std::to_string(value)); }

  /// Sets `chance`, `other` and `out_of`. Two chances are easiest to compare with one denominator,
  /// so both are rounded to sixteenths and reduced together. Returns whether the first is then the
  /// greater.
  bool set_chances(double chance, double other);

  /// Whether the second of those chances came to 0, which a sentence does not give as a number.
  bool has_no_other_chance() const { return (*this)["other"] == "0"; }

  /// Empty if the name has no value.
  std::string_view operator[](std::string_view name) const;

  /// Translates the sentence and fills it in. Every argument that it names must have a value.
  std::string fill(std::string_view sentence) const;

 private:
  std::vector<std::pair<const char*, std::string>> values_;
};

struct Reason {
  /// How the better play is named after the `fault`, if no other reason says what it does.
  enum class Remedy : uint8_t { is_better, is_safer, stops_it, avoids_it };

  /// A win outweighs all else, and a quicker one a slower.
  static constexpr double weight_of_win(int moves) { return 1000 - moves; }

  /// A second code says more exactly what the first does.
  std::vector<ReasonCode> codes;

  /// About how much is at stake, in squares of a race. It only ranks the reasons of one game.
  double weight;
  Words words;

  /// A reason has one of these two: what the play made allows, or what the better one does.
  std::string_view fault{};
  std::string_view merit{};

  /// The point of the better play, for a hint or a puzzle's answer, which has named that play.
  std::string_view purpose{};
  Remedy remedy = Remedy::is_better;
  std::string_view own_remedy{};  ///< If there is one, it is told in place of `remedy`.
};

/// A game's sentences for the reasons that all games share, for one kind of move. That move is
/// {piece}, {from} and {to}. A threat is to win on {first}, or also on {second}. A sentence that
/// the game can never need is left empty.
struct Phrasebook {
  // The better move.
  std::string_view wins;
  std::string_view traps{};  ///< Every reply loses at once.
  std::string_view threatens{};
  std::string_view threatens_twice{};
  std::string_view squeezes{};  ///< Every reply allows a win at once.
  std::string_view attacks{};   ///< It makes a threat, and wins in {count} moves.
  std::string_view forces{};    ///< It wins in {count} moves, which is at least two.

  // The same, for the move that the {rival} can now make.
  std::string_view rival_wins{};
  std::string_view rival_traps{};
  std::string_view rival_threatens{};
  std::string_view rival_threatens_twice{};
  std::string_view rival_squeezes{};
  std::string_view rival_attacks{};
  std::string_view rival_forces{};

  // The better move, as each Remedy, and where no reason holds.
  std::string_view is_better;
  std::string_view is_safer{};
  std::string_view stops_it;
  std::string_view avoids_it;
  std::string_view scores_more;  ///< By {percent}.
};

/// The sentences of the races, for a play that moves one piece; two, of which the second goes from
/// {second_from} to {second_to}; and more, whose squares are listed.
extern const Phrasebook race_phrasebook;
extern const Phrasebook race_phrasebook_for_two;
extern const Phrasebook race_phrasebook_for_several;

/// Where a Runner is before it enters the board.
// Translators: a place, as in "moving your token from your hand to c1".
inline constexpr std::string_view hand_name = translatable("your hand");

/// A Runner's square, in the chosen language if its name is a word.
std::string shown_place(std::string_view name);

/// A piece in a race, as it stands after a play. Its name and its squares are in English.
struct Runner {
  static constexpr size_t most = 6;  ///< For one seat.

  int id;  ///< The game's `has_runner` knows it by this, until it moves or is captured.
  std::string_view name;
  std::string from;  ///< Where it stood before the play.
  std::string square;
  int step;  ///< How far it has come, which is what a capture would undo.

  bool has_moved() const { return from != square; }
};

/// Names a piece's move, as {piece}, {from} and {to}.
Words words_for(const Runner& runner);

/// The seat's pieces after the play, which is the seat's own or is empty. Their order depends only
/// on the state, so two plays can be compared piece by piece. Only a race has any.
std::vector<Runner> runners_of(const State& state, int seat, std::span<const Action> play = {});

const Phrasebook& phrasebook_for(const State& state, Move move);

/// The reasons that belong to the state's game alone.
std::vector<Reason> own_reasons(const State& state, std::span<const Action> played,
                                std::span<const Action> better);

}  // namespace kavade

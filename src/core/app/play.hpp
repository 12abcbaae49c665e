// Operations on a position and on a game in progress: its legal moves, what happens next, and
// taking a move back. The terminal and the page both run their games by these.

#pragma once

#include <bitset>

#include "app/inputs.hpp"
#include "rules/pieces.hpp"
#include "search/engine.hpp"
#include "search/engine_position.hpp"
#include "study/live_game.hpp"

namespace kavade::app {

/// Every game as JSON, with its options and its rules in brief.
std::string catalogue_json();

/// Reads a move, a pass, a throw such as "4:" or an out such as "out3", in any way that a record
/// may spell it.
Checked<Action> read_action(const State& state, std::string_view text);

/// Finds the action with this id among those that the state lists.
Checked<Action> action_with_id(const State& state, int64_t id);

/// The board as an SVG file.
std::string state_picture(const State& state);

/// The board as lines of text.
std::string state_diagram(const State& state);

struct MovesRequest {
  std::shared_ptr<const State> start;
  std::string actions{};  ///< Movetext, which is played first.
  std::optional<uint64_t> perft_depth{};
  bool divides = false;  ///< The count is given for each legal action first.
  bool shows_position = false;
  bool json = false;
  Engine* engine = nullptr;  ///< If there is one, it gives the mover's score after each action.
};

/// Lists the legal actions, one a line or as JSON, unless the request asks for a count or the
/// position.
Answer<std::string> moves(const MovesRequest& request);

/// How long the built-in engine would think for this seat, given the words after UGI's `go`.
/// Returns nothing if they limit a search only by its depth or its nodes.
std::optional<double> seconds_to_think(std::string_view go_words, int seat);

/// Who plays a game. An engine has each seat that no person has.
struct Seating {
  std::bitset<max_seats> people{};
  bool has_real_shells = false;  ///< People enter the throws. Otherwise the program makes them.

  bool has_engine(const State& state) const;
};

/// Starts or resumes play on a record. The program's throws come from the record's own Seed if it
/// has one, and otherwise from `seed`.
LiveGame start_game(Record record, const Seating& seating, uint64_t seed, LiveGame::Moves moves);

/// What must happen next in a game. A front carries it out, at its own pace.
enum class NextStep : uint8_t {
  game_over,
  claim_repetition,
  program_throws,
  pass,
  engine_moves,
  person_acts
};
NextStep next_step(const LiveGame& game, const Seating& seating);

/// Takes back the last thing that a person chose, and all that followed. Returns false if there is
/// no such thing.
bool take_back(LiveGame& game, const Seating& seating);

}  // namespace kavade::app

#pragma once

#include "referee/settings.hpp"

namespace kavade {

/// An engine's view of a position.
struct Advice {
  std::vector<Action> line{};        ///< Empty where there is no move to choose.
  std::optional<Outlook> outlook{};  ///< Nothing from an engine that gives no score.
  bool proven = false;
};

/// An engine to put questions to: the built-in one, or a program.
class Adviser {
 public:
  virtual ~Adviser() = default;

  virtual std::string name() const = 0;

  /// Before each game. It may throw a Failure, if a program does not start.
  virtual void begin_game(const State& start) = 0;

  /// There must be a move to choose. After an EngineFault, the next game restarts the program.
  virtual Advice advise(const GameFeed& game) = 0;
};

/// With no limit in `time`, each position gets a number of nodes that suits its game.
std::unique_ptr<Adviser> built_in_adviser(Level level, const TimeControl& time, uint64_t seed = 0);
std::unique_ptr<Adviser> program_adviser(const std::string& command, const TimeControl& time);

}  // namespace kavade

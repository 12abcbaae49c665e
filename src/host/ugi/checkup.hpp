// The conformance test behind `kavade check-engine`, which shows an engine's author what the
// referee expects and where the engine falls short.

#pragma once

#include <functional>

#include "ugi/client.hpp"

namespace kavade {

/// The report on one step. The outcome `advice` marks a fault that the referee can tolerate.
struct CheckupStep {
  enum class Outcome : uint8_t { passed, advice, failed };

  Outcome outcome;
  std::string name;
  std::string expected;
  std::string problem{};
  std::string position{};  ///< Where its moves differ from ours, if that is the problem.
  std::string help{};      ///< More lines on that difference, with the board.
};

/// Checks any number of engines in one game.
class EngineChecker {
 public:
  /// `timeout` limits each wait that the protocol does not.
  EngineChecker(const State& start, Milliseconds timeout) : start_(start), timeout_(timeout) {}

  /// Takes an engine through the protocol, reports each step, and stops at the first failure.
  /// Returns whether all went well. Throws a Failure if the program cannot be run at all.
  bool check(const EngineSpec& spec, const std::function<void(const CheckupStep&)>& report);

 private:
  class Checkup;

  const State& start_;
  Milliseconds timeout_;
  std::vector<StatePtr> positions_;  ///< They are chosen when the first engine needs them.
};

}  // namespace kavade

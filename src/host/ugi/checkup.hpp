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
};

/// Takes an engine through the protocol, reports each step, and stops at the first failure. Returns
/// whether all went well. Throws a Failure if the program cannot be run at all. `timeout` limits
/// each wait that the protocol does not.
bool check_engine(const EngineSpec& spec, const State& start, Milliseconds timeout,
                  const std::function<void(const CheckupStep&)>& report);

}  // namespace kavade

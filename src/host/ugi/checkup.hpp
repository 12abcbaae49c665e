#pragma once

#include <functional>

#include "ugi/client.hpp"

namespace kavade {

struct CheckupStep {
  enum class Outcome : uint8_t { passed, advice, failed };

  Outcome outcome;
  std::string name;
  std::string expected;
  std::string problem{};
};

/// Takes an engine through the protocol, up to the first step that it fails. Returns whether it
/// failed none. Throws a Failure if the program cannot be run at all.
bool check_engine(const EngineSpec& spec, const State& start,
                  const std::function<void(const CheckupStep&)>& report);

}  // namespace kavade

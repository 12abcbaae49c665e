#pragma once

// A stand-in for an outside engine, whose opinions a test can predict.

#include "search/engine.hpp"

namespace kavade::test {

/// In Teen Goti it chooses the first legal move, and gives Green 0.9 while Green holds a1, and
/// otherwise 0.5.
class CornerEngine final : public Engine {
 public:
  std::string name() const override { return "Corner"; }
  void begin_game(const State& /*start*/) override {}
  Evaluation search(const GameInProgress& game) override {
    const double green = game.state().text()[8] == 'g' ? 0.9 : 0.5;
    return {{game.state().actions()[0]}, ExpectedScores{green, 1 - green}};
  }
};

}  // namespace kavade::test

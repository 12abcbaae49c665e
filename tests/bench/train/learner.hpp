#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "rules/throws.hpp"
#include "search/learned/network.hpp"

namespace kavade {

struct Example {
  static constexpr float untaught = -1;

  Features features;

  /// The chance that each output should give.
  std::array<float, NetworkShape::max_outputs> chances{untaught, untaught, untaught,
                                                       untaught, untaught, untaught};
};

/// A network in floats, fitted by Adam to the cross-entropy of its examples.
template <NetworkShape Shape>
class Learner {
 public:
  explicit Learner(Random& random) {
    for (size_t at = 0; at < Shape.narrow_biases(); ++at)
      weights_[at] = static_cast<float>(random.below(2001)) / 10'000 - 0.1F;
  }

  /// One pass, in a random order. Returns the mean error that it met.
  double learn(std::vector<Example>& examples, float rate, Random& random) {
    constexpr size_t batch = 512;
    double error = 0;
    for (size_t left = examples.size(); left > 0; --left) {
      std::swap(examples[left - 1], examples[random.below(left)]);
      error += add_slopes(examples[left - 1]);
      if ((left - 1) % batch == 0) step(rate);
    }
    return error / static_cast<double>(examples.size());
  }

  /// As the engine holds them.
  std::vector<int16_t> weights() const {
    std::vector<int16_t> stored(weights_.size());
    for (size_t at = 0; at < stored.size(); ++at) {
      const float unit = at < Shape.narrow_rows() ? Shape.input_unit : Shape.unit;
      stored[at] = static_cast<int16_t>(std::lround(weights_[at] * unit));
    }
    return stored;
  }

 private:
  template <size_t Size>
  static float dot(const std::array<float, Size>& values, const float* row) {
    float sum = 0;
    for (size_t at = 0; at < Size; ++at) sum += values[at] * row[at];
    return sum;
  }

  template <size_t Size>
  static void add_scaled(float* __restrict to, const float* __restrict from, float scale) {
    for (size_t at = 0; at < Size; ++at) to[at] += scale * from[at];
  }

  float add_slopes(const Example& example) {
    std::array<float, Shape.wide> wide{};
    for (const uint16_t input : example.features)
      add_scaled<Shape.wide>(wide.data(), &weights_[input * Shape.wide], 1);
    for (float& sum : wide) sum = std::max(sum, 0.0F);
    std::array<float, Shape.narrow> narrow{};
    for (size_t unit = 0; unit < Shape.narrow; ++unit) {
      narrow[unit] =
          std::max(0.0F, weights_[Shape.narrow_biases() + unit] +
                             dot(wide, &weights_[Shape.narrow_rows() + unit * Shape.wide]));
    }

    float error = 0;
    std::array<float, Shape.narrow> narrow_slopes{};
    for (size_t output = 0; output < Shape.outputs; ++output) {
      if (example.chances[output] == Example::untaught) continue;
      const size_t row = Shape.output_rows() + output * Shape.narrow;
      const float log_odds = weights_[Shape.output_biases() + output] + dot(narrow, &weights_[row]);
      const float slope =
          1 / (1 + std::exp(-std::clamp(log_odds, -20.0F, 20.0F))) - example.chances[output];
      error += std::abs(slope) / Shape.outputs;
      slopes_[Shape.output_biases() + output] += slope;
      add_scaled<Shape.narrow>(&slopes_[row], narrow.data(), slope);
      add_scaled<Shape.narrow>(narrow_slopes.data(), &weights_[row], slope);
    }
    std::array<float, Shape.wide> wide_slopes{};
    for (size_t unit = 0; unit < Shape.narrow; ++unit) {
      if (narrow[unit] == 0) continue;
      const size_t row = Shape.narrow_rows() + unit * Shape.wide;
      slopes_[Shape.narrow_biases() + unit] += narrow_slopes[unit];
      add_scaled<Shape.wide>(&slopes_[row], wide.data(), narrow_slopes[unit]);
      add_scaled<Shape.wide>(wide_slopes.data(), &weights_[row], narrow_slopes[unit]);
    }
    for (size_t at = 0; at < Shape.wide; ++at) wide_slopes[at] = wide[at] > 0 ? wide_slopes[at] : 0;
    for (const uint16_t input : example.features)
      add_scaled<Shape.wide>(&slopes_[input * Shape.wide], wide_slopes.data(), 1);
    return error;
  }

  /// The decay and the bound keep the engine's integer sums far from overflowing.
  void step(float rate) {
    constexpr float decay = 0.02F;
    constexpr float largest = 4;
    for (size_t at = 0; at < Shape.weights(); ++at) {
      const float slope = std::exchange(slopes_[at], 0.0F);
      means_[at] += 0.1F * (slope - means_[at]);
      squares_[at] += 0.002F * (slope * slope - squares_[at]);
      const float change = means_[at] / std::sqrt(squares_[at] + 1e-6F) + decay * weights_[at];
      weights_[at] = std::clamp(weights_[at] - rate * change, -largest, largest);
    }
  }

  std::vector<float> weights_ = std::vector<float>(Shape.weights());
  std::vector<float> slopes_ = weights_;
  std::vector<float> means_ = weights_;
  std::vector<float> squares_ = std::vector<float>(Shape.weights(), 1);
};

}  // namespace kavade

// Inference for the small evaluation networks. As in NNUE, the inputs are sparse and binary and the
// weights are 16-bit integers, but the first layer is summed afresh for each position.

#pragma once

#include <array>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>

// Where function multiversioning is available, a function with this mark also gets an AVX2 copy.
// The arithmetic is in integers, so every processor gets the same result. The choice of copy is
// made before ThreadSanitizer has started, which crashes it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define KAVADE_ALSO_FOR_AVX2 __attribute__((target_clones("avx2", "default")))
#else
#define KAVADE_ALSO_FOR_AVX2
#endif

namespace kavade {

/// The indices of the inputs that are 1. All others are 0.
class Features {
 public:
  void add(int input) {
    assert(size_ < inputs_.size());
    inputs_[size_++] = static_cast<uint16_t>(input);
  }
  const uint16_t* begin() const { return inputs_.data(); }
  const uint16_t* end() const { return inputs_.data() + size_; }

 private:
  std::array<uint16_t, 64> inputs_;
  size_t size_ = 0;
};

/// A network has two hidden ReLU layers, `wide` and then `narrow`. Its weights are stored as a row
/// for each input, a row for each narrow unit, a row for each output, and then the biases of the
/// narrow units and of the outputs.
struct NetworkShape {
  static constexpr size_t max_outputs = 6;

  /// The fixed-point scales: what a weight of 1 is stored as in the first layer, and in the others.
  static constexpr int input_unit = 512;
  static constexpr int unit = 1024;

  size_t inputs;
  size_t wide;
  size_t narrow;
  size_t outputs;

  constexpr size_t narrow_rows() const { return inputs * wide; }
  constexpr size_t output_rows() const { return narrow_rows() + narrow * wide; }
  constexpr size_t narrow_biases() const { return output_rows() + outputs * narrow; }
  constexpr size_t output_biases() const { return narrow_biases() + narrow; }
  constexpr size_t weights() const { return output_biases() + outputs; }
};

using Weights = std::span<const int16_t>;

/// The forward pass. Each output is a log-odds.
template <NetworkShape Shape>
[[gnu::always_inline]] inline std::array<double, Shape.outputs> run_network(
    Weights weights, const Features& features) {
  assert(weights.size() == Shape.weights());
  // Left to itself, GCC adds two rows at a time, with no vectors.
  using Sixteen = int16_t __attribute__((vector_size(32)));
  constexpr size_t parts = Shape.wide / 16;
  std::array<Sixteen, parts> sums{};
  for (const uint16_t input : features) {
    assert(input < Shape.inputs);
    const int16_t* row = weights.data() + input * Shape.wide;
#pragma GCC unroll 8
    for (size_t part = 0; part < parts; ++part) {
      Sixteen added;
      std::memcpy(&added, row + 16 * part, sizeof added);
      sums[part] += added;
    }
  }
  std::array<int16_t, Shape.wide> wide_layer;
  int16_t* const wide = wide_layer.data();
  std::memcpy(wide, sums.data(), sizeof sums);
  for (int16_t& sum : wide_layer) sum = sum > 0 ? sum : int16_t{0};

  std::array<int32_t, Shape.narrow> narrow{};
  for (size_t unit = 0; unit < Shape.narrow; ++unit) {
    const int16_t* row = weights.data() + Shape.narrow_rows() + unit * Shape.wide;
    int32_t sum = weights[Shape.narrow_biases() + unit] * Shape.input_unit;
    for (size_t at = 0; at < Shape.wide; ++at) sum += wide[at] * row[at];
    narrow[unit] = sum;
  }
  for (int32_t& sum : narrow) sum = (sum > 0 ? sum : 0) / Shape.unit;

  std::array<double, Shape.outputs> outputs{};
  for (size_t output = 0; output < Shape.outputs; ++output) {
    const int16_t* row = weights.data() + Shape.output_rows() + output * Shape.narrow;
    int32_t sum = weights[Shape.output_biases() + output] * Shape.input_unit;
    for (size_t at = 0; at < Shape.narrow; ++at) sum += narrow[at] * row[at];
    outputs[output] = sum / double{Shape.input_unit * Shape.unit};
  }
  return outputs;
}

/// The logistic function, clamped so that it never reaches 0 or 1, which are kept for proven
/// results.
inline double chance_from_log_odds(double log_odds) {
  constexpr double surest = 7;
  return 1 / (1 + std::exp(-std::fmin(std::fmax(log_odds, -surest), surest)));
}

}  // namespace kavade

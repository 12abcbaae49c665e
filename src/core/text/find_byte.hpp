// SIMD scanning of text, sixteen bytes at a time. The parsers' fast paths use it to find the next
// byte that matters.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace kavade {

using SixteenBytes = unsigned char __attribute__((vector_size(16)));

inline SixteenBytes sixteen_bytes_at(const char* at) {
  SixteenBytes bytes;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

/// Turns the outcome of a comparison of vectors into one bit for each byte.
template <class Comparison>
uint64_t bits_of(Comparison outcome) {
#ifdef __SSE2__
  using Chars = char __attribute__((vector_size(16)));
  return static_cast<uint32_t>(__builtin_ia32_pmovmskb128(std::bit_cast<Chars>(outcome)));
#else
  // The product gathers one bit of each byte in its top byte.
  constexpr uint64_t gatherer =
      std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
  const auto gathered = [](uint64_t half) {
    return (half & 0x0101010101010101U) * gatherer >> 56U;
  };
  const auto [first, second] = std::bit_cast<std::array<uint64_t, 2> >(outcome);
  return gathered(first) | gathered(second) << 8U;
#endif
}

/// Returns a mask of the `Count` bytes from `at`, in which bit i is set if `test(at[i], at[i + 1])`
/// holds. The test is given vectors, so it must join its comparisons with | and &. `Count` + 1
/// bytes must be readable.
template <size_t Count, class Test>
uint64_t bits_where(const char* at, Test test) {
  uint64_t bits = 0;
#pragma GCC unroll 4
  for (size_t part = 0; part < Count; part += sizeof(SixteenBytes))
    bits |= bits_of(test(sixteen_bytes_at(at + part), sixteen_bytes_at(at + part + 1))) << part;
  return bits;
}

/// Returns the first byte for which `test(byte, next byte)` holds, or `end`. Near the end, the test
/// is given single unsigned bytes. Choose a `Stride` that usually contains the answer, so that the
/// loop's branch is predictable.
template <size_t Stride = 16, class Test>
const char* find_byte(const char* at, const char* end, Test test) {
  assert(at <= end);
  for (; end - at > static_cast<ptrdiff_t>(Stride); at += Stride) {
    if (const uint64_t bits = bits_where<Stride>(at, test)) return at + std::countr_zero(bits);
  }
  for (; at != end; ++at) {
    const auto next = static_cast<unsigned char>(at + 1 != end ? at[1] : 0);
    if (test(static_cast<unsigned char>(*at), next)) break;
  }
  return at;
}

/// Does what `find_byte` does, and is faster where such a byte is hundreds of bytes away.
template <class Test>
const char* find_rare_byte(const char* at, const char* end, Test test) {
  constexpr ptrdiff_t stride = 128;
  for (; end - at > stride; at += stride) {
    decltype(SixteenBytes{} == 0) found{};
#pragma GCC unroll 8
    for (size_t part = 0; part < stride; part += sizeof(SixteenBytes))
      found |= test(sixteen_bytes_at(at + part), sixteen_bytes_at(at + part + 1));
    if (bits_of(found) != 0) break;
  }
  return find_byte(at, end, test);
}

/// Returns the first byte from `at` that differs from its counterpart in `model`, or `end`. The
/// model must be readable for as long as the text.
inline const char* find_difference(const char* at, const char* end, const char* model) {
  constexpr ptrdiff_t stride = sizeof(SixteenBytes);
  for (; end - at >= stride; at += stride, model += stride) {
    if (const uint64_t bits = bits_of(sixteen_bytes_at(at) != sixteen_bytes_at(model)))
      return at + std::countr_zero(bits);
  }
  return std::mismatch(at, end, model).first;
}

}  // namespace kavade

#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace kavade {

/// The first byte for which `test(byte, next byte)` holds, or `end`. The test is given one unsigned
/// byte or vectors of sixteen, so it must join its comparisons with | and &.
template <class Test>
const char* find_byte(const char* at, const char* end, Test test) {
  using Bytes = unsigned char __attribute__((vector_size(16)));
  if constexpr (std::endian::native == std::endian::little) {
    for (; end - at > static_cast<ptrdiff_t>(sizeof(Bytes)); at += sizeof(Bytes)) {
      Bytes here;
      Bytes next;
      std::memcpy(&here, at, sizeof here);
      std::memcpy(&next, at + 1, sizeof next);
      const auto [low, high] = std::bit_cast<std::array<uint64_t, 2>>(test(here, next));
      if (low != 0) return at + std::countr_zero(low) / 8;
      if (high != 0) return at + 8 + std::countr_zero(high) / 8;
    }
  }
  for (; at != end; ++at) {
    const auto next = static_cast<unsigned char>(at + 1 != end ? at[1] : 0);
    if (test(static_cast<unsigned char>(*at), next)) break;
  }
  return at;
}

}  // namespace kavade

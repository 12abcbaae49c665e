#pragma once

// What must hold for any input. A check that fails prints why and aborts, which libFuzzer reports.

#include <cstdint>
#include <string_view>

namespace kavade::test {

inline std::string_view fuzzed_text(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

void require(bool holds, std::string_view what, std::string_view evidence);
void require_same(std::string_view first, std::string_view second, std::string_view what);

/// Findings print safely, and each valid game survives KGN and JSON. `file` is the input's name.
void check_records(std::string_view text, std::string_view file);

/// They find what the grammar's definition does.
void check_fast_paths(std::string_view text);

}  // namespace kavade::test

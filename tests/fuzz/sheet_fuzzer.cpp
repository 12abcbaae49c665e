#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view text = kavade::test::fuzzed_text(data, size);
  kavade::test::check_records(text, "input.txt");
  kavade::test::check_fast_paths(text);
  return 0;
}

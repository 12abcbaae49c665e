#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  kavade::test::check_records(kavade::test::fuzzed_text(data, size), "input.json");
  return 0;
}

#pragma once

#include <gmock/gmock.h>

#include "tests/support/reading.hpp"

namespace kavade {

inline void PrintTo(Code code, std::ostream* out) { *out << name_of(code); }

}  // namespace kavade

namespace kavade::test {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using testing::UnorderedElementsAre;

using SeenMatcher = testing::Matcher<const Seen&>;

/// It has this code, and these words in its message.
SeenMatcher says(Code code, const std::string& words = "");

SeenMatcher says_at(Code code, uint64_t line, uint64_t column);

/// A list with this one finding in it.
testing::Matcher<const std::vector<Seen>&> only_says(Code code, const std::string& words = "");

/// A list of findings with exactly these codes, in order.
testing::Matcher<const std::vector<Seen>&> has_codes(const std::vector<Code>& codes);

}  // namespace kavade::test

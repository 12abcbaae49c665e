#include "tests/support/matchers.hpp"

namespace kavade::test {

SeenMatcher says(Code code, const std::string& words) {
  return AllOf(testing::Field("code", &Seen::code, code),
               testing::Field("message", &Seen::message, HasSubstr(words)));
}

SeenMatcher says_at(Code code, uint64_t line, uint64_t column) {
  return AllOf(says(code), testing::Field("line", &Seen::line, line),
               testing::Field("column", &Seen::column, column));
}

testing::Matcher<const std::vector<Seen>&> only_says(Code code, const std::string& words) {
  return ElementsAre(says(code, words));
}

testing::Matcher<const std::vector<Seen>&> has_codes(const std::vector<Code>& codes) {
  std::vector<SeenMatcher> each;
  each.reserve(codes.size());
  for (const Code code : codes) each.push_back(says(code));
  return testing::ElementsAreArray(each);
}

}  // namespace kavade::test

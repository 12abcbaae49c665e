#include <gmock/gmock.h>

#include "text/display.hpp"
#include "text/json_writer.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

TEST(Text, OnlyWellFormedUtf8IsACharacter) {
  EXPECT_EQ(first_character("ಕ").code, 0xC95);
  EXPECT_EQ(first_character("\xF4\x8F\xBF\xBF").code, 0x10FFFF);
  for (const char* bytes :
       {"\x80", "\xC0\xAF", "\xE0\xB2", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF", "\xE0\x9F\xBF"})
    EXPECT_EQ(first_character(bytes).code, -1) << printable(bytes);
}

TEST(Text, DigitsOfAnyScriptHaveTheirValues) {
  for (const int zero : {0x30, 0x966, 0xCE6, 0xFF10, 0x1D7D8}) {
    for (int digit = 0; digit < 10; ++digit) EXPECT_EQ(digit_value(zero + digit), digit);
  }
  EXPECT_EQ(digit_value(0xBD), -1);
}

TEST(Text, PlainTextKnowsWhereEachCharacterWasTyped) {
  const std::string_view typed = "\u200EC೧೨\u00A0x";
  const PlainText plain(typed);
  EXPECT_EQ(plain.text(), "C12 x");
  const std::vector<size_t> places{3, 4, 7, 10, 12};
  for (size_t offset = 0; offset < places.size(); ++offset) {
    EXPECT_EQ(plain.typed_at(offset), typed.data() + places[offset]);
    EXPECT_EQ(plain.offset_of(typed.data() + places[offset]), offset);
  }
}

TEST(Text, DecimalsAreReadExactlyOrNotAtAll) {
  const std::vector<std::pair<const char*, double>> numbers{
      {"0.1", 0.1}, {"-2.5e-3", -2.5e-3}, {".5", 0.5}, {"7.", 7}, {"1E+2", 100}};
  for (const auto& [text, value] : numbers) EXPECT_EQ(parse_decimal(text), value);
  for (const char* text : {"", "-", ".", "1e", "nan", "inf", "0x10", " 1", "1,5", "1.2.3", "1e999"})
    EXPECT_EQ(parse_decimal(text), std::nullopt) << text;
}

TEST(Text, NamesCompareByCharacters) {
  EXPECT_EQ(name_key("CAFÉ  Club"), name_key("cafe\u0301club"));
  EXPECT_EQ(name_key("D’Souza club"), name_key("D'Souza club"));
  EXPECT_EQ(edit_distance("ಕಾವೇರಿ", "ಕಾವೆರಿ"), 1U);
  EXPECT_EQ(edit_distance("ruling", "rulnig"), 1U);
  EXPECT_EQ(near_name("valdiate", {"audit", "validate"}), "validate");
  EXPECT_EQ(near_name("rain", {"bye", "crash"}), std::nullopt);
}

TEST(Text, OneSlipIsAnEditDistanceOfOne) {
  std::vector<std::string> words{""};
  for (size_t index = 0; words[index].size() < 4; ++index) {
    for (const char c : {'a', 'b', 'c'}) words.push_back(words[index] + c);
  }
  for (const std::string& a : words) {
    for (const std::string& b : words)
      EXPECT_EQ(is_one_edit_apart(a, b), edit_distance(a, b) == 1) << a << ' ' << b;
  }
}

TEST(Text, AUsersTextStaysTextEverywhere) {
  EXPECT_EQ(printable("a\x1B[2J\n\xFF"), "a\\x1b[2J \\xff");
  EXPECT_THAT(markup_text("<a href='x'>&\""), testing::Not(testing::ContainsRegex("[<>'\"]")));
  std::string json;
  append_json_string(json, "\"\\\x01");
  EXPECT_EQ(json, R"("\"\\\u0001")");
  EXPECT_THAT((Table{{{"name"}, {"=1+1,x"}}}.csv()), testing::HasSubstr("\"'=1+1,x\""));
}

TEST(Text, LinesAreFilledByTheirWidthOnATerminal) {
  EXPECT_EQ(display_width("a漢e\u0301"), 4U);
  EXPECT_THAT(wrap("one two three\nfour", 7), testing::ElementsAre("one two", "three", "four"));
  EXPECT_EQ(fitted("漢字", 3), "漢");
}

}  // namespace
}  // namespace kavade

#include <gmock/gmock.h>

#include "app/records.hpp"

namespace kavade {
namespace {

TEST(GameStream, WhatItGivesOutlivesTheBytes) {
  std::vector<app::CheckedGame> games;
  {
    const std::string bytes = "Teen Goti\n1) b2 {a} (a1)\nTalluka\n1. c7-c5";
    app::SourceInputs inputs;
    inputs.add_text("", bytes);
    app::GameStream stream(inputs);
    while (auto game = stream.next()) games.push_back(std::move(*game));
  }
  ASSERT_EQ(games.size(), 2U);
  EXPECT_THAT(games[0].kgn(), testing::HasSubstr("1. b2 {a} (1. a1)"));
  EXPECT_EQ(games[0].record.main[0].span, "");
  EXPECT_EQ(games[1].findings.at(0).place.line, 4U);
  EXPECT_EQ(games[1].json().refusal().code, Code::not_a_push);
  EXPECT_EQ(result_text(games[1].ruling_with_forfeits.result), "0-1");
}

}  // namespace
}  // namespace kavade

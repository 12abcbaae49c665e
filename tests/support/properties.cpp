#include "tests/support/properties.hpp"

#include <rapidcheck/detail/TestListenerAdapter.h>

#include <cstdlib>
#include <sstream>

#include "tests/support/variants.hpp"
#include "text/words.hpp"

namespace kavade::test {
namespace {

/// Made of pieces that mean something to one of the readers.
std::string pick_awkward_text() {
  static const std::vector<std::string> pieces{"word",
                                               "Café",
                                               "कवडे",
                                               "“so”",
                                               "–",
                                               "\"",
                                               "\\",
                                               "\\\"",
                                               "{",
                                               "}",
                                               "(",
                                               ")",
                                               "[",
                                               "]",
                                               "\"]",
                                               ";",
                                               "*",
                                               "$1",
                                               "1-0",
                                               "2.",
                                               "4:",
                                               "b2",
                                               "a\tb",
                                               "a b",
                                               "[%clk 0:00:09.5]",
                                               "[Game \"Talluka\"]",
                                               R"({"game": 1})"};
  std::string text;
  for (size_t left = 1 + pick_below(4); left > 0; --left) text += pieces[pick_below(pieces.size())];
  return text;
}

}  // namespace

void expect_always(int cases, const std::function<void()>& property) {
  const char* times = std::getenv("KAVADE_CASES");
  cases *= static_cast<int>(parse_unsigned(times != nullptr ? times : "").value_or(1));
  const rc::detail::TestParams parameters{.seed = 2026, .maxSuccess = cases};
  rc::detail::TestListenerAdapter silence;
  const std::unordered_map<std::string, rc::detail::Reproduce> no_replays;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters,
                                                silence, no_replays);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

size_t pick_below(size_t bound) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<size_t>(0, bound));
}

RandomGame pick_game(size_t longest) {
  const GameRecipe recipe{pick_below(variants.size()),
                          pick_below(1'000'000),
                          pick_below(longest + 1),
                          {pick_awkward_text(), pick_awkward_text(), pick_awkward_text()}};
  RandomGame game = random_game(recipe);
  RC_LOG(game.kgn);
  return game;
}

std::string pick_damage(std::string text, size_t spared) {
  static const std::vector<std::string> scraps{"",   "{", "}",  "(",  ")",    "[",    "]",   "\"",
                                               "\\", ";", "\n", "* ", "\xE9", "\x01", "1-0", "zz"};
  const size_t at = spared + pick_below(text.size() - spared);
  const size_t length = pick_below(4) == 0 ? std::string::npos : pick_below(12);
  text.replace(at, length, scraps[pick_below(scraps.size())]);
  if (!text.ends_with('\n')) text += '\n';
  RC_LOG("damaged: " + text);
  return text;
}

}  // namespace kavade::test

#pragma once

// Short records. The movetext is always on line 2, so that a test can name a place in it.

#include <string>
#include <string_view>

namespace kavade::test {

inline std::string tag(std::string_view name, std::string_view value) {
  return "[" + std::string(name) + " \"" + std::string(value) + "\"]";
}

inline std::string kgn(std::string_view game, std::string_view movetext, std::string_view tags) {
  return tag("Game", game).append(tags).append("\n").append(movetext).append("\n");
}

inline std::string singhasan_kgn(std::string_view movetext, std::string_view tags = {}) {
  return kgn("Singhasan Sangram", movetext, tags);
}

inline std::string teen_goti_kgn(std::string_view movetext, std::string_view tags = {}) {
  return kgn("Teen Goti", movetext, tags);
}

inline std::string chowka_bara_kgn(std::string_view movetext, std::string_view tags = {}) {
  return kgn("Chowka Bara", movetext, tags);
}

inline std::string talluka_kgn(std::string_view movetext, std::string_view tags = {}) {
  return kgn("Talluka", movetext, tags);
}

/// Teen Goti in JSON. `members` ends in a comma, if there are any.
inline std::string teen_goti_json(std::string_view actions, std::string_view members = {}) {
  return R"({"game": "teen-goti", )" + std::string(members) + R"("actions": [)" +
         std::string(actions) + "]}\n";
}

inline std::string repeated(std::string_view text, size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
  for (size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
    text.replace(at, old.size(), with);
  }
  return text;
}

/// Teen Goti: Green makes the bottom row, and `more` follows.
inline std::string green_wins(std::string_view more) {
  return "a1 a2 b1 b2 c1 " + std::string(more);
}

/// Teen Goti: the position after the placings occurs `times` times, and `more` follows.
inline std::string position_occurs(size_t times, std::string_view more) {
  return "a1 b1 c1 a3 b3 c3 " + repeated("a1-a2 c3-c2 a2-a1 c2-c3 ", times - 1) + std::string(more);
}

/// Chowka Bara for three: seat 1 has finished, and seat 2 is to throw.
inline std::string winner_known() {
  return tag("Setup", "c3,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5 2 ? 1 1");
}

}  // namespace kavade::test

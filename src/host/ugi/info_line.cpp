#include "ugi/info_line.hpp"

#include <cmath>

#include "text/words.hpp"

namespace kavade {
namespace {

/// Takes "0.62", "cp 85" or "mate -3".
std::optional<double> take_score(std::string_view& words) {
  const std::string_view first = take_word(words);
  const bool has_unit = first == "cp" || first == "mate";
  const auto number = parse_signed_decimal(has_unit ? take_word(words) : first);
  if (!number) return std::nullopt;
  if (first == "cp") return 1 / (1 + std::pow(10, -*number / 400));
  if (first == "mate") return *number > 0 ? 1 : 0;
  return *number >= 0 && *number <= 1 ? number : std::nullopt;
}

}  // namespace

void SearchInfo::read(std::string_view words) {
  std::optional<double> given;
  std::string_view moves;
  bool is_bound = false;
  for (auto word = take_word(words); !word.empty() && word != "string"; word = take_word(words)) {
    if (word == "multipv" && take_word(words) != "1") return;
    is_bound |= word == "lowerbound" || word == "upperbound";
    if (word == "pv") moves = words;
    if (word != "score") continue;
    given = take_score(words);
    has_unusable_score = !given;
  }
  if (given && (!is_bound || !score)) score = given;
  if (!moves.empty()) line = moves;
}

}  // namespace kavade

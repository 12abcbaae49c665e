#include "record/termination.hpp"

#include <array>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr std::array<std::string_view, 15> termination_table{"",
                                                             "normal",
                                                             "repetition",
                                                             "agreement",
                                                             "resignation",
                                                             "time forfeit",
                                                             "illegal move",
                                                             "crash",
                                                             "move limit",
                                                             "adjudication",
                                                             "abandoned",
                                                             "bye",
                                                             "no show",
                                                             "unrecorded",
                                                             ""};

}  // namespace

Termination parse_termination(std::string_view text) {
  for (size_t i = 0; i < termination_table.size(); ++i) {
    if (text == termination_table[i]) return static_cast<Termination>(i);
  }
  const std::string wanted = squeezed(plain_typography(text));
  for (size_t i = 0; i < termination_table.size(); ++i) {
    if (wanted == squeezed(termination_table[i])) return static_cast<Termination>(i);
  }
  return Termination::unknown;
}

std::string_view name_of(Termination termination) {
  return termination_table[static_cast<size_t>(termination)];
}

std::vector<std::string> termination_names() {
  return {termination_table.begin() + 1, termination_table.end() - 1};
}

}  // namespace kavade

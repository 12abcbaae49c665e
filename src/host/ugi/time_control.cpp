#include "ugi/time_control.hpp"

#include <fmt/format.h>

#include "text/words.hpp"

namespace kavade {

std::string TimeControl::text() const {
  const auto seconds = [](Milliseconds time) { return static_cast<double>(time.count()) / 1000; };
  if (clock) return fmt::format("{}+{}", seconds(*clock), seconds(increment));
  std::string words;
  go.write(words);
  return std::string(trim(words));
}

}  // namespace kavade

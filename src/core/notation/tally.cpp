#include "notation/tally.hpp"

#include <fmt/format.h>

#include "text/json_writer.hpp"

namespace kavade {

std::string summary_json(const Tally& tally) {
  std::string out;
  JsonWriter(out)
      .begin_object()
      .key("summary")
      .begin_object()
      .field("games", tally.games)
      .field("invalid", tally.invalid)
      .field("warnings", tally.warnings)
      .end_object()
      .end_object();
  return out + "\n";
}

std::string summary_text(const Tally& tally) {
  if (tally.games == 0) return "";
  return fmt::format("{}: {} valid, {} invalid, {}\n", counted(tally.games, "game"),
                     tally.games - tally.invalid, tally.invalid,
                     counted(tally.warnings, "warning"));
}

}  // namespace kavade

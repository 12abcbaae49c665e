#include "referee/settings.hpp"

#include <fmt/format.h>

#include "rules/catalogue.hpp"
#include "text/words.hpp"

namespace kavade {

const TimeControl& MatchSettings::time_of(size_t engine) const {
  return own_times.contains(engine) ? own_times.at(engine) : time;
}

std::string MatchSettings::time_text() const {
  std::string text = time.text();
  for (const auto& [engine, own] : own_times)
    text += fmt::format(", {}: {}", engine + 1, own.text());
  return text;
}

std::string MatchSettings::key() const {
  std::string all = fmt::format("{}\n{}\n{}\n{} {} {} {} {} {}\n", start->game().id,
                                rules_text(*start), start->text(), time_text(), time.margin.count(),
                                time.timeout.count(), max_moves, random_plies, gauntlet);
  if (sprt) all += fmt::format("{} {}\n", sprt->elo0, sprt->elo1);
  // The usual test adds nothing, so that the key of a match begun by release 1.0.0 stays the same.
  if (sprt && (sprt->alpha != Sprt::default_error || sprt->beta != Sprt::default_error ||
               sprt->is_normalised))
    all += fmt::format("{} {} {}\n", sprt->alpha, sprt->beta, sprt->is_normalised);
  for (const EngineSpec& engine : engines) {
    all += fmt::format("{}\n{}\n", engine.command, engine.name);
    for (const auto& [name, value] : engine.options) all += fmt::format("{}={}\n", name, value);
  }
  for (const Opening& opening : openings) {
    GameInProgress(*opening.start, opening.actions).write_position(all);
  }
  return fmt::format("{:016x}", fingerprint(all));
}

}  // namespace kavade

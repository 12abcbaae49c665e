#include "referee/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <span>

#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/words.hpp"

namespace kavade {

const TimeControl& MatchSettings::time_of(size_t engine) const {
  assert(engine < engines.size());
  return time_overrides.contains(engine) ? time_overrides.at(engine) : time;
}

std::string MatchSettings::time_text() const {
  std::string text = time.text();
  for (const auto& [engine, own] : time_overrides)
    text += fmt::format(", {}: {}", engine + 1, own.text());
  return text;
}

std::string MatchSettings::roster_key(size_t count) const {
  std::string names;
  for (const EngineSpec& engine : std::span(engines).first(count))
    names += name_key(engine.name) + "\n";
  return fmt::format("{:016x}", fingerprint(names));
}

std::string MatchSettings::key() const {
  return key_with(fmt::format("{} {} {}\n", play_on, isolate, memory_mb));
}

bool MatchSettings::fits_key(std::string_view saved) const {
  return saved == key() || (!play_on && !isolate && memory_mb == 0 && saved == key_with(""));
}

std::string MatchSettings::key_with(std::string_view line) const {
  std::string all = fmt::format("{}\n{}\n{}\n{} {} {} {} {} {}\n", start->game().id,
                                rules_text(*start), start->text(), time_text(), time.margin.count(),
                                time.timeout.count(), max_moves, random_plies, gauntlet);
  if (sprt) all += fmt::format("{} {}\n", sprt->elo0, sprt->elo1);
  // The default SPRT adds nothing more, so that saved matches keep their keys.
  if (sprt && (sprt->alpha != Sprt::default_error || sprt->beta != Sprt::default_error ||
               sprt->is_normalised))
    all += fmt::format("{} {} {}\n", sprt->alpha, sprt->beta, sprt->is_normalised);
  all += line;
  // A competition's entrants are known by name, since they may be added to or resubmitted.
  if (is_competition()) all += fmt::format("roster {}\n", first_entrants);
  for (const EngineSpec& engine : std::span(engines).first(is_competition() ? 0 : engines.size())) {
    all += fmt::format("{}\n{}\n", engine.command, engine.name);
    for (const auto& [name, value] : engine.options) all += fmt::format("{}={}\n", name, value);
  }
  for (const Opening& opening : openings) {
    GameInProgress(*opening.start, opening.actions).write_position(all);
  }
  return fmt::format("{:016x}", fingerprint(all));
}

}  // namespace kavade

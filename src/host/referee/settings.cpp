#include "referee/settings.hpp"

#include <fmt/format.h>

#include "rules/catalogue.hpp"
#include "text/words.hpp"

namespace kavade {

std::string MatchSettings::key() const {
  std::string all = fmt::format("{}\n{}\n{}\n{} {} {} {} {} {}\n", start->game().id,
                                rules_text(*start), start->text(), time.text(), time.margin.count(),
                                time.timeout.count(), most_moves, random_plies, gauntlet);
  if (sprt) all += fmt::format("{} {}\n", sprt->elo0, sprt->elo1);
  for (const EngineSpec& engine : engines) {
    all += fmt::format("{}\n{}\n", engine.command, engine.name);
    for (const auto& [name, value] : engine.options) all += fmt::format("{}={}\n", name, value);
  }
  for (const Opening& opening : openings) {
    GameFeed game(*opening.start);
    for (const Action action : opening.actions) game.advance(action);
    game.write_position(all);
  }
  return fmt::format("{:016x}", fingerprint(all));
}

}  // namespace kavade

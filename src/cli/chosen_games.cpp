#include "cli/chosen_games.hpp"

#include <fmt/core.h>

#include "system/failure.hpp"

namespace kavade {

GamesSeen for_each_study_game(const std::string& operand, const Arguments& arguments,
                              const std::function<void(StudyGame)>& visit) {
  GamesSeen seen;
  seen.all_were_read =
      read_inputs({operand}, defaults_from(arguments), Detail::record, [&](const Entry& entry) {
        if (!entry.is_game()) {
          report_findings(entry);
          seen.has_other_fault |= !entry.reading.is_valid();
          return;
        }
        StudyGame game = StudyGame::from(entry);
        game.number = ++seen.count;
        visit(std::move(game));
      });
  return seen;
}

void check_game_number(const Arguments& arguments, const GamesSeen& seen) {
  const uint64_t number = arguments.number("--number", 1).value_or(1);
  if (seen.count == 0 || number <= seen.count) return;
  throw Failure(
      fmt::format("there is no game {}: the file has {}", number, counted(seen.count, "game")));
}

}  // namespace kavade

#include "cli/chosen_games.hpp"

#include <fmt/format.h>

#include "system/failure.hpp"

namespace kavade {

InputStatus read_study_games(const Arguments& arguments,
                             const std::function<void(StudyGame)>& visit) {
  const uint64_t wanted = arguments.number("--number", 1).value_or(1);
  uint64_t count = 0;
  const InputStatus status = read_games(arguments, [&](const ParsedGame& parsed) {
    StudyGame game = StudyGame::from(parsed);
    game.number = ++count;
    visit(std::move(game));
  });
  if (count == 0 || wanted <= count) return status;
  throw Failure(
      fmt::format("there is no game {}: the file has {}", wanted, counted(count, "game")));
}

std::optional<uint64_t> turn_in(const StudyGame& game, std::optional<uint64_t> turn) {
  if (!turn || !game.record.start) return turn;
  const uint64_t turns = game.record.turns();
  if (*turn <= turns || !game.errors.empty()) return std::min(*turn, turns);
  throw Failure(fmt::format("there is no turn {}: game {} has {}", *turn, game.number,
                            counted(turns, "turn")));
}

}  // namespace kavade

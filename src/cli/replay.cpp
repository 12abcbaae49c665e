#include <fmt/format.h>

#include "cli/chosen_games.hpp"
#include "render/diagrams.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"
#include "terminal/replay_screen.hpp"

namespace kavade {
namespace {

Exit run_replay_command(const Arguments& arguments) {
  const auto turn = arguments.number("--turn");
  const bool svg = arguments.has("--svg");
  const uint64_t number = arguments.number("--number", 1).value_or(1);
  const bool wants_one = svg || turn || arguments.has("--number");
  Output out = Output::standard();
  const bool wants_screen = out.is_terminal() && !svg && !arguments.has("--plain");
  const Style style = out.style();
  bool found_fault = false;
  const auto print = [&](const StudyGame& game) {
    if (wants_one && game.number != number) return;
    found_fault |= !game.errors.empty();
    if (!svg) {
      return write_diagrams(game, turn_in(game, turn),
                            [&](const StyledText& text) { out.write(rendered(text, style)); });
    }
    for (const std::string& error : game.errors) remark(error);
    if (game.record.start) out.write(game_picture(game, turn_in(game, turn)));
  };

  std::vector<StudyGame> games;
  const InputStatus status = read_study_games(arguments, [&](StudyGame game) {
    if (wants_screen) return games.push_back(std::move(game));
    print(game);
  });
  if (!games.empty()) {
    const uint64_t first_turn = turn_in(games[number - 1], turn).value_or(0);
    const auto screen = Screen::open();
    if (screen) run_replay(*screen, games, number - 1, first_turn);
    for (const StudyGame& game : games) {
      if (!screen) print(game);
      found_fault |= screen && !game.errors.empty();
    }
  }
  out.flush();
  return status.exit(found_fault);
}

}  // namespace

Command replay_command() {
  return {"replay",
          "Step through games on a board, or print diagrams into a pipe",
          "FILE",
          with_record_flags({
              {"--number", "N", "The Nth game of the file"},
              {"--turn", "T", "The position after turn T; 0 is the start"},
              {"--svg", "", "Write one position as a picture (default: the last of game 1)"},
              {"--plain", "", "Print diagrams, even on a terminal"},
          }),
          "kavade replay round1.kgn --number 2 --turn 14 --svg > position.svg",
          run_replay_command};
}

}  // namespace kavade

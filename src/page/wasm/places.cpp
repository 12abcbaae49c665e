#include "requests.hpp"

namespace kavade {

StudyGame first_game_in(const std::string& text) {
  std::optional<StudyGame> found;
  MemorySource bytes(text);
  GameReader reader({}, Detail::record);
  bool is_game = false;
  read_source("", bytes, reader, [&](const ParsedGame& parsed) {
    if (is_game || (!parsed.is_game() && parsed.reading.is_valid())) return;
    found = StudyGame::from(parsed);
    is_game = parsed.is_game();
  });
  return found ? std::move(*found) : StudyGame{0, {}, {}};
}

Checked<Place> place_in(Words words) {
  static std::string text;
  static StudyGame game{0, {}, {}};
  static std::optional<StepTree> tree;
  if (words[0] != text) {
    tree.reset();
    game = first_game_in(text = words[0]);
    if (game.record.start) tree.emplace(game.record);
  }
  if (!tree) return cannot("this game cannot be read");
  const size_t step = words.size() > 1 ? number_in(words[1]) : 0;
  return Place{game, *tree, std::min(step, tree->size() - 1)};
}

}  // namespace kavade

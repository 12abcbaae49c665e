// Saves the game of `kavade play` to a file, or to "-". The other games in the file stay as they
// were typed. It is read again at each save, so what others have added meanwhile is kept too.

#pragma once

#include "record/header.hpp"

namespace kavade {

class SavedGame {
 public:
  /// An empty path gets a new name in the current folder.
  SavedGame(std::string path, Defaults defaults);

  /// Says that the game is already in the file as game `number`, so it is saved there and not at
  /// the end.
  void take_place_of(const Record& record, uint64_t number);

  const std::string& path() const { return path_; }

  /// A pipe or a device is written only once, when `is_last`. If a file that was saved before can
  /// no longer be updated, the game goes to a new file and the user is told.
  void save(const Record& record, bool is_last);

 private:
  void merge_into_file(const std::string& text);
  void split_around_game(std::string_view bytes);

  std::string path_;
  Defaults defaults_;
  std::string own_;  ///< The game as the file last had it, in canonical form.
  uint64_t number_ = 0;
  std::string before_;  ///< The file's text before the game.
  std::string after_;   ///< The file's text after the game.
  bool has_saved_ = false;
};

}  // namespace kavade

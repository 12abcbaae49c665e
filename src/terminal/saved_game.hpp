#pragma once

#include "record/record.hpp"

namespace kavade {

/// Where `play` keeps its game: a file, whose other games stay as they were typed, or "-".
class SavedGame {
 public:
  /// An empty path gets a new name in the current folder. `replacing` is the number of the game in
  /// the file that this one goes on from; without it, the game is added at the end.
  SavedGame(std::string path, std::optional<uint64_t> replacing);

  const std::string& path() const { return path_; }

  /// A pipe or a device is written only once, when `is_last`.
  void save(const Record& record, bool is_last) const;

 private:
  std::string path_;
  std::string before_;
  std::string after_;
};

}  // namespace kavade

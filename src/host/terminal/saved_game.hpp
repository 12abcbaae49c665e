#pragma once

#include "record/header.hpp"

namespace kavade {

/// Where `play` keeps its game: a file, whose other games stay as they were typed, or "-". The file
/// is read again at each save, so whatever else has been put in it meanwhile stays too.
class SavedGame {
 public:
  /// An empty path gets a new name in the current folder.
  SavedGame(std::string path, Defaults defaults);

  /// The game is this one of the file's, and is saved in its place and not at the end.
  void take_place_of(const Record& record, uint64_t number);

  const std::string& path() const { return path_; }

  /// A pipe or a device is written only once, when `is_last`. Once there has been a save, a file
  /// that can no longer be updated gives way to a new one, with a remark.
  void save(const Record& record, bool is_last);

 private:
  void merge(const std::string& text);
  void find_place(std::string_view bytes);

  std::string path_;
  Defaults defaults_;
  std::string own_;  ///< The game as the file last had it, in canonical form.
  uint64_t number_ = 0;
  std::string before_;
  std::string after_;
  bool has_saved_ = false;
};

}  // namespace kavade

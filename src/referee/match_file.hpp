#pragma once

#include <functional>

#include "record/record.hpp"
#include "referee/settings.hpp"
#include "system/descriptor.hpp"

namespace kavade {

/// The Event of every game that a match writes.
inline constexpr std::string_view match_event = "kavade match";

/// A match's output. It only ever grows by whole games.
class MatchFile {
 public:
  /// Checks that the file may be written, and changes nothing yet.
  explicit MatchFile(const MatchSettings& settings);

  /// Removes a file that it made and put no game in, since an empty file is no valid record.
  ~MatchFile();

  /// Visits the whole games already there. Throws a Failure if the file holds anything but those
  /// and the start of one more.
  void read_finished(const std::string& key, const std::function<void(const Record&)>& visit);

  /// Creates the file, or drops a last game that was cut off.
  void begin();

  void append(std::string_view game);
  void finish();

 private:
  void open(int flags);
  void check_cut_off_game(std::string_view text, const std::string& key) const;

  const MatchSettings& settings_;
  std::string path_;
  Descriptor file_;
  bool is_regular_ = true;
  bool is_new_ = false;
  off_t whole_size_ = 0;
  Clock::time_point next_sync_;
};

}  // namespace kavade

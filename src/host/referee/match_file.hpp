// The KGN file that a match appends its games to, and resumes from after a stop or a crash. Call
// `read_finished`, then `begin`, `append` for each game, and `finish` at the end.

#pragma once

#include <functional>
#include <string>

#include "record/reading.hpp"
#include "referee/settings.hpp"
#include "system/file_version.hpp"

namespace kavade {

/// The comment on the last action before the engines take over.
inline constexpr std::string_view end_of_opening = "End of the opening.";

/// The file grows by whole games, and is locked against our other commands. If the
/// settings name no output, the games are discarded.
class MatchFile {
 public:
  /// Checks that the file may be written, and changes nothing yet.
  explicit MatchFile(const MatchSettings& settings);

  /// Removes a file that it made and put no game in, since an empty file is no valid record.
  ~MatchFile();

  /// Visits the whole games that are already in the file. Throws a Failure if it holds anything but
  /// those and the start of one more.
  void read_finished(const std::function<void(const Reading&)>& visit);

  /// Creates the file, or drops a last game that was cut off.
  void begin();

  /// Has the games that `is_replaced` picks moved to a new file beside this one. That happens along
  /// with the next `append`, so a redo that is stopped before its first game has changed nothing.
  void set_aside(std::function<bool(const Record&)> is_replaced) {
    is_replaced_ = std::move(is_replaced);
  }
  bool has_games_to_set_aside() const { return is_replaced_ != nullptr; }

  void append(std::string_view game);
  void finish();

  /// The `--games` that the match in the file was given, if it has not finished.
  std::optional<uint64_t> planned_games() const;

 private:
  void write_plan();
  void sync();
  void open(int flags);
  void follow_if_replaced();
  void rewrite_with(std::string_view game);
  off_t size() const;

  const MatchSettings& settings_;
  std::string path_;
  Descriptor file_;
  bool is_regular_ = true;  ///< False for a pipe, a device or one of our own descriptors.
  bool is_new_ = false;
  bool has_plan_ = false;
  FileVersion read_version_;
  off_t whole_size_ = 0;  ///< The size when it was read, less any game that was cut off.
  std::string missing_line_ends_;
  Clock::time_point next_sync_;
  std::function<bool(const Record&)> is_replaced_;
};

}  // namespace kavade

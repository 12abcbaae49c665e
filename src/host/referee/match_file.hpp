#pragma once

#include <functional>

#include "record/record.hpp"
#include "referee/settings.hpp"
#include "system/file_version.hpp"

namespace kavade {

/// A match's output. It only ever grows by whole games, and is locked against our other commands.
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
  void follow_if_replaced();
  off_t size() const;

  const MatchSettings& settings_;
  std::string path_;
  Descriptor file_;
  bool is_regular_ = true;
  bool is_new_ = false;
  FileVersion read_version_;
  off_t whole_size_ = 0;  ///< When it was read.
  std::string missing_line_ends_;
  Clock::time_point next_sync_;
};

}  // namespace kavade

#pragma once

#include "cli/common.hpp"
#include "notation/record_writer.hpp"
#include "system/replacement.hpp"

namespace kavade {

/// Where a command that rewrites records puts them: standard output, or a file.
class Destination {
 public:
  /// Make it before reading any input.
  Destination(const std::string& path, Defaults defaults);

  /// For what is not records.
  void write(std::string_view text) { file_.output().write_untrusted(text); }

  /// The writer of the records. The first call fixes the format, and `sink` also hears all of it.
  RecordWriter& records(Format format, RecordWriter::Sink sink = {});

  /// Whether the entry comes from the file that is to be replaced.
  bool would_replace(const ParsedGame& parsed);

  /// Reports an entry's findings. `kept` says whether all of it reached the output.
  void account_for(const ParsedGame& parsed, bool kept);

  /// Ends the records, and replaces the file unless that would cost a game.
  Exit finish(bool all_were_read, uint64_t games_written);
  Exit finish(bool all_were_read) {
    return finish(all_were_read, writer_ ? writer_->games_written() : 0);
  }

  /// Ends the records, for a caller that must see all of them before it decides.
  void end_records();

 private:
  bool reads_back();

  std::string path_;
  Defaults defaults_;
  Replacement file_;
  std::optional<RecordWriter> writer_;
  bool records_have_ended_ = false;
  std::string last_input_;
  bool last_input_is_replaced_ = false;
  bool is_an_input_ = false;
  bool found_fault_ = false;
  bool would_lose_input_ = false;
  uint64_t left_out_ = 0;
};

/// For what is made from records and cannot be read back as them, and so may replace none.
class OneWayDestination : public Destination {
 public:
  /// `what` is "a page", say.
  OneWayDestination(const std::string& path, Defaults defaults, const std::string& what);

  void refuse_to_replace(const ParsedGame& parsed);

 private:
  std::string refusal_;
};

}  // namespace kavade

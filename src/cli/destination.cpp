#include "cli/destination.hpp"

#include <algorithm>
#include <utility>

#include "system/failure.hpp"

namespace kavade {
namespace {

/// A page and training data are our own work, though they may look like games.
bool holds_records(const std::string& path) {
  if (descriptor_named(path) || !FileVersion::of(path).exists() || !is_regular_file(path))
    return false;
  FileSource file(path);
  BatchSource batches(path, file);
  Batch batch;
  return batches.next(batch) &&
         batch.text.substr(0, 1000).find(", \"legal\": [") == std::string::npos &&
         !lower_case(trim(batch.text).substr(0, 9)).starts_with("<!doctype") &&
         std::ranges::any_of(batch.games, &GameText::is_game);
}

}  // namespace

OneWayDestination::OneWayDestination(const std::string& path, Defaults defaults,
                                     const std::string& what)
    : Destination(path, std::move(defaults)),
      refusal_(what + " cannot be read back as records, so it will not replace " + path) {
  if (holds_records(path)) throw Failure(refusal_);
}

void OneWayDestination::refuse_to_replace(const ParsedGame& parsed) {
  if (would_replace(parsed)) throw Failure(refusal_);
}

Destination::Destination(const std::string& path, Defaults defaults)
    : path_(path), defaults_(std::move(defaults)), file_(path) {}

RecordWriter& Destination::records(Format format, RecordWriter::Sink sink) {
  if (writer_) return *writer_;
  writer_.emplace(format, [this, sink = std::move(sink)](std::string_view text) {
    write(text);
    if (sink) sink(text);
  });
  if (file_.replaces_a_file()) writer_->keep_digest();
  return *writer_;
}

bool Destination::would_replace(const ParsedGame& parsed) {
  if (file_.replaces_a_file() && parsed.origin.file != last_input_) {
    last_input_ = parsed.origin.file;
    last_input_is_replaced_ = is_same_file(last_input_, path_);
    is_an_input_ |= last_input_is_replaced_;
  }
  return last_input_is_replaced_;
}

void Destination::account_for(const ParsedGame& parsed, bool kept) {
  report_findings(parsed);
  if (parsed.has_title_rows())
    remark(std::string(parsed.origin.file) + ": the table's title rows are not written out");
  found_fault_ |= !parsed.reading.is_valid();
  if (!kept && parsed.is_game()) ++left_out_;
  would_lose_input_ |= would_replace(parsed) && (!kept || !parsed.was_read_whole());
}

void Destination::end_records() {
  if (writer_ && !std::exchange(records_have_ended_, true)) writer_->finish();
}

bool Destination::reads_back() {
  if (!writer_ || !writer_->digest()) return true;
  FileSource staged(file_.staged_path());
  return GamesDigest::in(path_, staged, defaults_) == *writer_->digest();
}

Exit Destination::finish(bool all_were_read, uint64_t games_written) {
  if (all_were_read || games_written > 0) end_records();
  if (left_out_ > 0) remark("left out " + counted(left_out_, "game") + " with errors");
  std::string obstacle;
  if ((found_fault_ || is_an_input_) && games_written == 0) obstacle = "there is no game to write";
  if (would_lose_input_) obstacle = "it is also an input, and part of it would be lost";
  if (!all_were_read) obstacle = "an input could not be read";
  if (obstacle.empty() && !reads_back()) {
    obstacle =
        "the new text would not read back as the same games; one may have grown past 16 MiB, or "
        "have a title that looks like play";
  }
  const bool is_refused = !obstacle.empty() && file_.is_staged();
  if (is_refused) {
    remark(path_ + " is left as it was: " + obstacle);
  } else {
    file_.commit();
  }
  return exit_for(all_were_read, found_fault_ || is_refused);
}

}  // namespace kavade

// Files of records, as the application layer's inputs and destinations. These print what they have
// to say on standard error, and replace a file only if no game would be lost.

#pragma once

#include <deque>

#include "app/inputs.hpp"
#include "files/documents.hpp"
#include "files/folders.hpp"
#include "system/replacement.hpp"

namespace kavade {

struct InputOptions {
  FolderOptions folders{};
  std::string encoding{};  ///< If it is empty, a file with no byte-order mark is UTF-8.
  std::shared_ptr<ColumnMeanings> columns{};
  std::string report{};  ///< A file that is to be replaced by a report, and so may be no input.

  Document open(const std::string& path) const;
};

/// Prints findings on standard error, with what is said only once of each file.
class FindingPrinter {
 public:
  void print(const ParsedGame& parsed, const Finding& finding);
  void end_file();

 private:
  ChatterCount chatter_;
};

/// The files that some operands name. One that cannot be read is remarked on and passed over.
class FileInputs : public app::Inputs {
 public:
  FileInputs(std::vector<std::string> operands, Defaults defaults, InputOptions options = {})
      : Inputs(std::move(defaults)),
        options_(std::move(options)),
        operands_(operands.begin(), operands.end()) {}

  bool next(Batch& batch) override;
  void show(const ParsedGame& parsed, const Finding& finding) override;
  bool all_were_read() const override { return all_were_read_; }

  /// Those of the files read so far whose match has not finished.
  std::vector<std::string> unfinished_matches() const;

 private:
  void open_next_file();
  void remark_on_unused_columns();

  InputOptions options_;
  std::deque<std::string> operands_;
  std::deque<std::string> files_;
  std::vector<std::string> opened_;
  std::unique_ptr<DocumentBatches> batches_;
  FindingPrinter printer_;
  bool all_were_read_ = true;
};

/// Standard output, or a file that is replaced when the work is finished.
class FileDestination : public app::Destination {
 public:
  /// Make it before reading any input, so that a change to the file meanwhile is noticed.
  /// The threads read the new file back before it replaces an old one.
  FileDestination(const std::string& path, Defaults defaults, app::Threads threads = {})
      : path_(path), defaults_(std::move(defaults)), threads_(std::move(threads)), file_(path) {}

  void write(std::string_view text) override { file_.output().write_untrusted(text); }
  Output& output() { return file_.output(); }
  RecordWriter& records(Format format) override;
  bool would_replace(const ParsedGame& parsed) override;
  void account_for(const ParsedGame& parsed, bool was_kept) override;
  void account_for_repeat(const ParsedGame& parsed) override;

  /// From now on, meeting a game from the file itself throws a Failure with this message.
  void refuse_to_replace_inputs(std::string why) { refusal_ = std::move(why); }

  /// For output that cannot be read back as records, such as "a page". Throws a Failure at once if
  /// the file holds any. `finish` then throws one unless it is an earlier output of the same kind:
  /// a chat or a list may be somebody's only copy, though it holds no game.
  void replace_only_own_kind(const std::string& what);

  /// Ends the records, and replaces the file unless that would cost a game. Returns whether there
  /// was a fault, which includes having to leave the file alone.
  bool finish(bool all_were_read, uint64_t games_written);

  /// Whether there is a file to be replaced, and it is none of the inputs so far.
  bool replaces_other_work() const { return file_.replaces_a_file() && !is_an_input_; }

  /// Leaves the file alone, because the new records are incomplete. They are kept beside it.
  void give_up();

 private:
  bool reads_back();
  void refuse_to_replace_other_kind();
  void keep_old_text();

  std::string path_;
  Defaults defaults_;
  app::Threads threads_;
  Replacement file_;
  std::optional<RecordWriter> writer_;
  std::string refusal_;
  std::string last_input_;
  bool replaces_only_own_kind_ = false;
  bool last_input_is_replaced_ = false;
  bool is_an_input_ = false;
  bool drops_notes_ = false;
  bool replaces_an_export_ = false;
  bool found_fault_ = false;
  bool would_lose_input_ = false;
  bool would_settle_doubt_ = false;
  uint64_t left_out_ = 0;
};

struct FormatCheck {
  bool has_error = false;
  bool would_change = false;
};

/// Compares a file with its canonical form, in its own notation.
FormatCheck check_format(const std::string& path, const Defaults& defaults,
                         const InputOptions& options);

/// Rewrites a file in its canonical form, and returns whether there was a fault.
bool rewrite_file(const std::string& path, const Defaults& defaults, const InputOptions& options);

}  // namespace kavade

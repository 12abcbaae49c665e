#include "files/record_files.hpp"

#include <unistd.h>
#include <utility>

#include "app/records.hpp"
#include "files/earlier_output.hpp"
#include "files/match_plan.hpp"
#include "system/failure.hpp"
#include "system/threads.hpp"
#include "system/unpacked_file.hpp"
#include "text/translation.hpp"

namespace kavade {
namespace {

void remark_on_export(const std::string& path) {
  remark(
      tr("{file} is a table or a chat export, so it is left as it was; kavade convert --to kgn "
         "makes KGN of it",
         {{"file", path}}));
}

/// Checks a workbook or a zip, which has no canonical form. Returns nothing for any other file.
std::optional<FormatCheck> check_archive(const std::string& path, const Defaults& defaults,
                                         const InputOptions& options) {
  if (descriptor_for_path(path) || !is_regular_file(path) || !UnpackedFile(path).is_zip())
    return std::nullopt;
  FormatCheck check;
  FileInputs inputs({path}, defaults, options);
  inputs.visit_all([&](const ParsedGame& parsed) {
    inputs.show_findings(parsed);
    check.has_error |= !parsed.reading.is_valid();
  });
  remark_on_export(path);
  return check;
}

struct Reformatted : FormatCheck {
  bool is_whole = true;  ///< The canonical form holds all that the file does.
  uint64_t games = 0;
};

/// Compares the file with its canonical form, which also goes to the destination if there is one.
Reformatted reformat(const std::string& path, const Defaults& defaults, const InputOptions& options,
                     FileDestination* destination) {
  UnpackedFile file(path);
  FindingPrinter printer;
  ComparingSource comparison(file);
  GameReader reader(defaults, Detail::record);
  std::optional<RecordWriter> writer;
  Reformatted result;
  bool is_export = false;
  read_source(path, comparison, reader,
              [&](const ParsedGame& parsed) {
                if (!writer)
                  writer.emplace(parsed.format,
                                 [&](std::string_view text) { comparison.expect(text); });
                for (const Finding& finding : parsed.reading.findings)
                  printer.print(parsed, finding);
                result.has_error |= !parsed.reading.is_valid();
                is_export |= parsed.text.is_export();
                result.is_whole &= writer->write_or_copy(parsed) && parsed.was_read_whole() &&
                                   !parsed.has_doubt_of_its_form();
                if (destination != nullptr)
                  destination->account_for(
                      parsed, destination->records(parsed.format).write_or_copy(parsed));
              },
              {.encoding = options.encoding, .columns = options.columns});
  printer.end_file();
  if (writer) writer->finish();
  result.games = writer ? writer->games_written() : 0;
  // A table or a chat should still open in its own program.
  if (is_export) remark_on_export(path);
  result.would_change = !is_export && !comparison.is_same();
  return result;
}

}  // namespace

Document InputOptions::open(const std::string& path) const {
  if (!report.empty() && is_same_file(path, report))
    throw Failure(tr("{file} is an input, so it will not be replaced", {{"file", path}}));
  Document document = open_document(path, encoding);
  document.columns = columns;
  return document;
}

void FindingPrinter::print(const ParsedGame& parsed, const Finding& finding) {
  std::string text = chatter_.add(parsed.origin.file, finding.chat_messages);
  if (finding.chat_messages == 0)
    append_finding(text, finding, parsed.origin, style_for(STDERR_FILENO));
  write_to_standard_error(text);
}

void FindingPrinter::end_file() { write_to_standard_error(chatter_.finish()); }

bool FileInputs::next(Batch& batch) {
  while (batches_ || !files_.empty() || !operands_.empty()) {
    try {
      if (!batches_) open_next_file();
      if (batches_->next(batch)) return true;
    } catch (const Failure& failure) {
      remark(failure.what());
      all_were_read_ = false;
    }
    in_turn([this] { printer_.end_file(); });
    batches_.reset();
    if (files_.empty() && operands_.empty()) remark_on_unused_columns();
  }
  return false;
}

/// A mistyped heading would otherwise leave its column unread in silence.
void FileInputs::remark_on_unused_columns() {
  if (!options_.columns) return;
  for (const ColumnMeaning& column : *options_.columns) {
    if (column.was_used || column.is_for(TableKind::list)) continue;
    in_turn([heading = in_quotes(column.heading)] {
      remark(warning_text(tr("no table has a column headed {heading}, which --column names",
                             {{"heading", heading}})));
    });
  }
}

void FileInputs::open_next_file() {
  const auto take_first = [](std::deque<std::string>& names) {
    std::string name = std::move(names.front());
    names.pop_front();
    return name;
  };
  if (files_.empty())
    std::ranges::copy(files_named_by(take_first(operands_), options_.folders),
                      std::back_inserter(files_));
  batches_ =
      std::make_unique<DocumentBatches>(options_.open(opened_.emplace_back(take_first(files_))));
}

std::vector<std::string> FileInputs::unfinished_matches() const {
  std::vector<std::string> paths = opened_;
  std::erase_if(paths, [](const std::string& path) { return !MatchPlan::of(path); });
  return paths;
}

void FileInputs::show(const ParsedGame& parsed, const Finding& finding) {
  printer_.print(parsed, finding);
}

RecordWriter& FileDestination::records(Format format) {
  if (writer_) return *writer_;
  writer_.emplace(format, [this](std::string_view text) { write(text); });
  if (file_.replaces_a_file()) writer_->keep_digest();
  return *writer_;
}

bool FileDestination::would_replace(const ParsedGame& parsed) {
  if (file_.replaces_a_file() && parsed.origin.file != last_input_) {
    last_input_ = parsed.origin.file;
    last_input_is_replaced_ = is_same_file(last_input_, path_);
    is_an_input_ |= last_input_is_replaced_;
  }
  if (last_input_is_replaced_ && !refusal_.empty()) throw Failure(refusal_);
  return last_input_is_replaced_;
}

void FileDestination::account_for(const ParsedGame& parsed, bool was_kept) {
  if (parsed.has_title_rows())
    remark(std::string(parsed.origin.file) + ": " +
           tr("the table's title rows are not written out"));
  found_fault_ |= !parsed.reading.is_valid();
  if (!was_kept && parsed.is_game()) ++left_out_;
  would_lose_input_ |= would_replace(parsed) && (!was_kept || !parsed.was_read_whole());
  would_settle_doubt_ |= would_replace(parsed) && parsed.has_doubt_of_its_form();
  replaces_an_export_ |= would_replace(parsed) && parsed.text.is_export();
}

void FileDestination::account_for_repeat(const ParsedGame& parsed) {
  const Record& record = parsed.reading.record;
  drops_notes_ |= !record.comments.empty() || !record.closing_comments.empty() ||
                  std::ranges::any_of(
                      record.main, [](const Node& node) { return node.stored_notes != nullptr; });
}

void FileDestination::replace_only_own_kind(const std::string& what) {
  replaces_only_own_kind_ = true;
  refusal_ = tr("{file} holds games, so it will not be replaced by {output}",
                {{"file", path_}, {"output", what}});
  if (file_.replaces_a_file() && holds_records(path_)) throw Failure(refusal_);
}

void FileDestination::refuse_to_replace_other_kind() {
  if (!replaces_only_own_kind_ || !file_.replaces_a_file()) return;
  const std::string old = kind_of_output(path_);
  if (!old.empty() && old != kind_of_output(file_.staged_path())) throw already_exists(path_);
}

/// People write their own notes into KGN, and nothing tells whether they have done so here. A
/// table or a chat cannot be made again from its games.
void FileDestination::keep_old_text() {
  const bool may_hold_notes = replaces_other_work() && format_for_name(path_) == Format::kgn;
  if (replaces_only_own_kind_ || !(may_hold_notes || replaces_an_export_ || drops_notes_)) return;
  if (const auto copy = file_.back_up())
    remark(tr("what {file} held before is in {copy}", {{"file", path_}, {"copy", *copy}}));
}

bool FileDestination::reads_back() {
  if (!writer_ || !writer_->digest()) return true;
  app::SourceInputs staged(defaults_);
  staged.add({path_, std::make_unique<FileSource>(file_.staged_path())});
  staged.use(threads_);
  return app::digest_of(staged) == *writer_->digest();
}

bool FileDestination::finish(bool all_were_read, uint64_t games_written) {
  if (writer_ && (all_were_read || games_written > 0)) writer_->finish();
  if (left_out_ > 0)
    remark(
        trn("left out {count} game with errors", "left out {count} games with errors", left_out_));
  std::string obstacle;
  if ((found_fault_ || is_an_input_) && games_written == 0)
    obstacle = tr("there is no game to write");
  if (would_lose_input_) obstacle = tr("it is also an input, and part of it would be lost");
  if (would_settle_doubt_)
    obstacle = tr("it has a doubt, which rewriting it would hide; settle that by hand first");
  if (!all_were_read) obstacle = tr("an input could not be read");
  if (obstacle.empty() && !reads_back()) {
    obstacle =
        tr("the new text would not read back as the same games; one may have grown past 16 MiB, or "
           "have a title that looks like play");
  }
  if (obstacle.empty() || !file_.is_staged()) {
    refuse_to_replace_other_kind();
    keep_old_text();
    file_.commit();
    return found_fault_;
  }
  remark(tr("{file} is left as it was: {reason}", {{"file", path_}, {"reason", obstacle}}));
  return true;
}

void FileDestination::give_up() {
  if (writer_) writer_->finish();
  remark(tr("{file} is left as it was; the unfinished work is in {copy}",
            {{"file", path_}, {"copy", file_.keep_aside()}}));
}

FormatCheck check_format(const std::string& path, const Defaults& defaults,
                         const InputOptions& options) {
  if (const auto check = check_archive(path, defaults, options)) return *check;
  const Reformatted result = reformat(path, defaults, options, nullptr);
  return {result.has_error, result.would_change && result.is_whole && result.games > 0};
}

bool rewrite_file(const std::string& path, const Defaults& defaults, const InputOptions& options) {
  if (!is_regular_file(path) || descriptor_for_path(path))
    throw Failure(tr("--write needs a file to replace, and {file} is not one", {{"file", path}}));
  if (const auto check = check_archive(path, defaults, options)) return check->has_error;
  FileDestination destination(path, defaults);
  const Reformatted result = reformat(path, defaults, options, &destination);
  return result.would_change ? destination.finish(true, result.games) : result.has_error;
}

}  // namespace kavade

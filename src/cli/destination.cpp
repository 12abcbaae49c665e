#include "cli/destination.hpp"

namespace kavade {
namespace {

bool has_title_rows(const Entry& entry) {
  std::string_view title = entry.text.title;
  if (lower_case(title.substr(0, 5)).find("sep=") != std::string::npos)
    title.remove_prefix(std::min(title.find('\n'), title.size()));
  return entry.text.kind == GameText::Kind::table_head &&
         title.find_first_not_of(",;\t\r\n\" ") != std::string_view::npos;
}

}  // namespace

Destination::Destination(const Arguments& arguments)
    : path_(arguments.text("--output", "-")), file_(path_) {}

void Destination::account_for(const Entry& entry, bool kept) {
  report_findings(entry);
  if (has_title_rows(entry))
    remark(std::string(entry.origin.file) + ": the table's title rows are not written out");
  found_fault_ |= !entry.reading.is_valid();
  if (!kept && entry.is_game()) ++left_out_;
  if ((!kept || !was_read_whole(entry)) && file_.is_staged() && !would_lose_input_) {
    would_lose_input_ = is_same_file(std::string(entry.origin.file), path_);
  }
}

Exit Destination::finish(bool all_were_read, uint64_t games_written) {
  if (left_out_ > 0) remark("left out " + counted(left_out_, "game") + " with errors");
  std::string obstacle;
  if (found_fault_ && games_written == 0) obstacle = "there is no game to write";
  if (would_lose_input_) obstacle = "it is also an input, and part of it would be lost";
  if (!all_were_read) obstacle = "an input could not be read";
  if (obstacle.empty() || !file_.is_staged()) {
    file_.commit();
  } else {
    remark(path_ + " is left as it was: " + obstacle);
  }
  return exit_for(all_were_read, found_fault_ || would_lose_input_);
}

bool was_read_whole(const Entry& entry) {
  return !entry.reading.findings.has(Code::unknown_key) && !has_title_rows(entry);
}

}  // namespace kavade

#include "event/talk.hpp"

#include "event/mentions.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/lines.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// The stretches of a game's text that are no part of it, in order.
std::vector<SourceText> spans_passed_over(const ParsedGame& parsed) {
  if (parsed.text.code == Code::no_game || parsed.text.code == Code::stray_text)
    return {parsed.text.whole};
  std::vector<SourceText> spans;
  if (!parsed.text.title.empty()) spans.push_back(parsed.text.title);
  for (const Passage& passage : parsed.batch.passages_of(parsed.text)) {
    if (passage.kind == Passage::Kind::aside) spans.push_back(passage.text);
  }
  for (const Finding& finding : parsed.reading.findings) {
    if (finding.code == Code::stray_text && Talk::judges(parsed, finding))
      spans.push_back(finding.span);
  }
  std::ranges::sort(spans, {}, &SourceText::data);
  return spans;
}

/// Where a game first says how it ended.
const char* ending_of(const ParsedGame& parsed) {
  for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
    const bool decides =
        tag.id == TagId::result || tag.id == TagId::ruling || tag.name == winner_tag;
    if (decides && !tag.text.empty() && tag.text != "*") return tag.place.data();
  }
  const char* place = end_of(trim(parsed.text.body)) - 1;
  for (const Passage& passage : parsed.batch.passages_of(parsed.text)) {
    if (passage.kind == Passage::Kind::movetext || passage.kind == Passage::Kind::words)
      place = end_of(trim(passage.text)) - 1;
  }
  return place;
}

/// The cell of a row that speaks against the row's own result. A comment among moves does not.
std::optional<RowRemark> disputing_remark(const ParsedGame& parsed) {
  const Claim& claim = parsed.reading.claim;
  const RowOutcome outcome{
      .counts_as_played = claim.absent.none() && (claim.termination <= Termination::normal ||
                                                  claim.termination == Termination::unrecorded),
      .is_draw = claim.result && claim.result->is_draw()};
  const std::span<const Passage> passages = parsed.batch.passages_of(parsed.text);
  for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
    if (tag.id == TagId::other && heading_name_for(tag.name).empty() &&
        disputes_its_row({tag.name, tag.text}, outcome))
      return RowRemark{tag.name, tag.place};
  }
  if (std::ranges::count(passages, Passage::Kind::movetext, &Passage::kind) > 0)
    return std::nullopt;
  for (const Passage& passage : passages) {
    if (passage.kind == Passage::Kind::comment && disputes_its_row({"", passage.text}, outcome))
      return RowRemark{"", passage.text};
  }
  return std::nullopt;
}

}  // namespace

bool Talk::judges(const ParsedGame& parsed, const Finding& finding) {
  const auto is_it = [&](const Finding& doubt) { return doubt.message == finding.message; };
  return (finding.code == Code::title || finding.code == Code::stray_text ||
          finding.code == Code::no_game) &&
         parsed.format == Format::kgn && std::ranges::none_of(parsed.text.doubts, is_it);
}

void Talk::add(const ParsedGame& parsed, ReportReader& reader, std::optional<size_t> report) {
  if (parsed.format != Format::kgn) return;
  if (file_ != parsed.origin.file) {
    file_ = parsed.origin.file;
    begin_message({});
  }
  // A form that nobody has answered yet has only its header.
  if (const SourceText whole = trim(parsed.text.whole); parsed.text.code == Code::no_game &&
                                                        whole.find('\n') == SourceText::npos &&
                                                        starts_table_header(whole))
    return;
  if (parsed.text.code == Code::no_game) unread_files.emplace(file_, parsed.text.message);
  if (report && parsed.text.form == GameText::Form::table) return add_row(parsed, reader, *report);
  const std::vector<SourceText> spans = spans_passed_over(parsed);
  const bool is_chat = parsed.text.form == GameText::Form::chat;
  if (spans.empty() && !is_chat) return;

  constexpr size_t longest_line = 1000;
  const char* ending = report && is_chat ? ending_of(parsed) : nullptr;
  auto span = spans.begin();
  uint32_t first_message = 0;
  std::optional<size_t> own_line;
  for (SourceText rest = trim(parsed.text.whole); !rest.empty(); rest = trim(rest)) {
    if (const Stamp stamp = stamp_at(rest); !stamp.text.empty()) {
      begin_message(stamp);
      rest.remove_prefix(stamp.text.size());
    }
    const SourceText whole = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(whole.size());
    if (first_message == 0 && parsed.text.body.data() < end_of(whole))
      first_message = latest_.message;
    if (ending != nullptr && ending < end_of(whole)) {
      ending = nullptr;
      own_line = lines_.size();
      lines_.emplace_back(latest_).report = report;
      lines_.back().place = reader.located(parsed, whole);
      lines_.back().place.typed =
          static_cast<uint32_t>(split_mix(stamp_, fingerprint(trim(whole))));
      lines_.back().ending = trim(whole).substr(0, longest_line);
      lines_.back().first_message = first_message;
    }
    while (span != spans.end() && end_of(*span) <= whole.data()) ++span;
    if (span == spans.end() || span->data() >= end_of(whole)) {
      if (own_line) lines_[*own_line].last_days = latest_.days;
      continue;
    }
    const SourceText text = without_edited_mark(trim(text_between(
        std::max(whole.data(), span->data()), std::min(end_of(whole), end_of(*span)))));
    if (text.empty()) continue;
    TalkLine& line = lines_.emplace_back(latest_);
    line.text = text.substr(0, longest_line);
    const bool is_title = text.data() < end_of(parsed.text.title);
    line.code = is_title ? Code::title : Code::stray_text;
    line.place = reader.passed_over(parsed, text);
    line.place.typed = static_cast<uint32_t>(split_mix(stamp_, line.place.typed));
    line.place.is_stamped = !line.sender.empty();
    for (int seat = 0; seat < max_seats && is_title && parsed.is_game(); ++seat)
      line.titled.emplace_back(parsed.reading.record.tag(player_tag(seat)));
  }
}

void Talk::begin_message(const Stamp& stamp) {
  latest_.sender = stamp.sender.empty() && !stamp.text.empty() ? app_itself : stamp.sender;
  latest_.minute = stamp.minute;
  latest_.clock = clock_of(stamp);
  latest_.days = latest_.last_days = days_of(stamp);
  ++latest_.message;
  stamp_ = fingerprint(stamp.text);
}

/// A Result cell that its row cannot make sense of may be a result in one line. A form's row has
/// the time at which it was sent, under a heading that depends on the form's maker and language.
void Talk::add_row(const ParsedGame& parsed, ReportReader& reader, size_t report) {
  TalkLine line{.message = ++latest_.message, .report = report, .is_row = true};
  const std::span<const Passage> passages = parsed.batch.passages_of(parsed.text);
  const bool has_comment = passages.size() == 1 && passages[0].kind == Passage::Kind::comment;
  const bool is_unread = !parsed.reading.claim.result && (passages.empty() || has_comment);
  if (is_unread && has_comment) line.row.push_back({"Comment", plain_value(passages[0].text)});
  const bool needs_date = parsed.reading.record.tag("Event").empty();
  for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
    if (is_unread && (tag.id == TagId::result || tag.name == winner_tag)) {
      line.text = tag.value();
      line.is_winner_cell = tag.name == winner_tag;
      line.place = reader.located(parsed, tag.place);
      line.ending.clear();
      continue;
    }
    if (is_unread) line.row.push_back({std::string(tag.name), tag.value()});
    if (!needs_date || line.days != StampDays{} || tag.id != TagId::other) continue;
    const std::optional<Timestamp> sent = timestamp_in(tag.text);
    if (!sent) continue;
    line.days = line.last_days = sent->days;
    line.minute = sent->minute;
    line.clock = sent->clock;
    if (!line.text.empty()) continue;
    line.ending = tag.value();
    line.place = reader.located(parsed, tag.place);
  }
  if (const auto remark = disputing_remark(parsed)) {
    line.disputes_itself = true;
    line.ending = remark->heading.empty() ? "" : std::string(remark->heading) + ": ";
    line.ending += remark->text;
    line.place = reader.located(parsed, remark->text);
  }
  if (line.place.heading == nullptr) return;
  if (line.days != StampDays{})
    line.place.typed = static_cast<uint32_t>(fingerprint(trim(parsed.text.whole)));
  lines_.push_back(std::move(line));
}

}  // namespace kavade

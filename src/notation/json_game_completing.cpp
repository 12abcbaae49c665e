// From a replayed JSON game back to its document.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "notation/json_game.hpp"
#include "text/unicode.hpp"

namespace kavade {

void JsonGame::complete(Reading& reading) {
  for (Finding& finding : reading.findings) {
    const std::less<> before;
    if (before(finding.span.data(), movetext_.data()) ||
        !before(finding.span.data(), end_of(movetext_))) {
      continue;
    }
    const ActionFields& fields = fields_at(finding.span);
    finding.span = document_.place(fields.played);
    const bool has_short_path = finding.code != Code::nesting_too_deep;
    if (has_short_path) finding.message = document_.path(fields.action) + ": " + finding.message;
  }
  Record& record = reading.record;
  if (!record.start) return;
  warned_of_stale_ = !reading.is_valid();
  annotate(record.main, Walk(*record.start));
  document_.for_each(0, [&](Value member) {
    const std::string_view key = document_.key(member);
    if (key == "comments") record.comments = comments_in(member);
    if (key == "closing_comments") record.closing_comments = comments_in(member);
    if (key == "position") check_derived(member, record.final_state()->text());
  });
  // KGN has one place for what comes before the first action.
  if (!record.main.empty() && !record.main.front().notes().comments_before.empty()) {
    for (std::string& comment :
         std::exchange(record.main.front().edit_notes().comments_before, {})) {
      record.comments.push_back(std::move(comment));
    }
  }
}

const JsonGame::ActionFields& JsonGame::fields_at(Span token) const {
  const auto offset = static_cast<size_t>(token.data() - movetext_.data());
  return *(std::ranges::upper_bound(actions_, offset, {}, &ActionFields::offset) - 1);
}

std::vector<std::string> JsonGame::comments_in(Value list) const {
  std::vector<std::string> comments;
  document_.for_each(list,
                     [&](Value item) { comments.push_back(tidy_comment(document_.text(item))); });
  return comments;
}

void JsonGame::annotate(Line& line, Walk walk) {
  for (Node& node : line) {
    if (node.stored_notes) {
      for (Line& variation : node.stored_notes->variations) annotate(variation, walk);
    }
    const Walk before = walk;
    walk.advance(node.action);
    if (node.span.empty()) continue;
    const ActionFields& fields = fields_at(node.span);
    node.span = document_.place(fields.played);
    document_.for_each(fields.action,
                       [&](Value member) { annotate(node, member, before, walk.state()); });
  }
}

void JsonGame::annotate(Node& node, Value member, const Walk& before, const State& after) {
  const std::string_view key = document_.key(member);
  if (key == "turn") check_derived(member, std::to_string(before.turn()));
  if (key == "seat") check_derived(member, std::to_string(before.state().seat() + 1));
  if (key == "position") check_derived(member, after.text());
  if (key == "comments") node.edit_notes().comments = comments_in(member);
  if (key == "comments_before") node.edit_notes().comments_before = comments_in(member);
  if (key == "marks") {
    document_.for_each(member, [&](Value mark) {
      node.edit_notes().marks.push_back(
          static_cast<int>(parse_unsigned(document_.text(mark)).value_or(0)));
    });
  }
  if (node.action.is_move() && (key == "piece" || key == "from" || key == "to")) {
    const MoveParts parts = before.state().parts(node.action.move);
    if (key == "piece") return check_derived(member, parts.piece);
    check_derived(member, key == "from" ? parts.from : parts.to);
  }
  if (node.action.is_move() && key == "captured") {
    check_derived(member, join(before.state().parts(node.action.move).captured, " "));
  }
}

void JsonGame::check_derived(Value member, std::string_view truth) {
  if (warned_of_stale_ || document_.type(member) == Type::null) return;
  const std::string given = document_.type(member) == Type::array
                                ? join(comments_in(member), " ")
                                : std::string(document_.text(member));
  if (given == truth) return;
  warned_of_stale_ = true;
  findings_->add(Code::stale_field, document_.place(member),
                 fmt::format("{}: the actions give {}, not {}", document_.path(member),
                             in_quotes(truth), in_quotes(given)));
}

}  // namespace kavade

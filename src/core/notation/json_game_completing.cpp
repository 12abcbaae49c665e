// Holds what a JSON game says of its actions against the replay.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "notation/json_game.hpp"
#include "text/unicode.hpp"

namespace kavade {

void JsonGame::complete(Reading& reading) {
  const Value actions = document_.member(0, "actions").value_or(0);
  for (Finding& finding : reading.findings) {
    Value value = document_.value_at(finding.span.data());
    Value top = value;
    while (document_.parent(top) != 0) top = document_.parent(top);
    if (top != actions || finding.code == Code::unknown_key ||
        finding.code == Code::nesting_too_deep)
      continue;
    if (!document_.key(value).empty()) value = document_.parent(value);
    finding.message = document_.path(value) + ": " + finding.message;
  }
  Record& record = reading.record;
  if (!record.start) return;
  if (const auto comments = document_.member(0, "closing_comments")) {
    document_.for_each(*comments, [&](Value item) {
      record.closing_comments.push_back(tidy_comment(document_.text(item)));
    });
  }
  if (!reading.is_valid()) return;
  check_derived(record.main, Walk(*record.start));
  if (const auto position = document_.member(0, "position"))
    check_derived(*position, record.final_state()->text());
}

void JsonGame::check_derived(const Line& line, Walk walk) {
  for (const Node& node : line) {
    for (const Line& variation : node.notes().variations) check_derived(variation, walk);
    const Walk before = walk;
    walk.advance(node.action);
    if (node.span.empty()) continue;
    document_.for_each(document_.parent(document_.value_at(node.span.data())),
                       [&](Value member) { check_derived(node, member, before, walk.state()); });
  }
}

void JsonGame::check_derived(const Node& node, Value member, const Walk& before,
                             const State& after) {
  const std::string_view key = document_.key(member);
  if (key == "turn") check_derived(member, std::to_string(before.turn()));
  if (key == "seat") check_derived(member, std::to_string(before.state().seat() + 1));
  if (key == "position") check_derived(member, after.text());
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
  std::string given(document_.text(member));
  document_.for_each(member, [&](Value item) {
    given.append(given.empty() ? "" : " ").append(document_.text(item));
  });
  if (given == truth) return;
  warned_of_stale_ = true;
  findings_->add(Code::stale_field, document_.place(member),
                 fmt::format("{}: the actions give {}, not {}", document_.path(member),
                             in_quotes(truth), in_quotes(given)));
}

}  // namespace kavade

#include "record/tree_builder.hpp"

namespace kavade {

void TreeBuilder::begin(Record& record) {
  record_ = &record;
  lines_.clear();
  lines_.emplace_back().nodes = std::move(record.main);  // For its capacity.
  lines_.back().nodes.clear();
}

void TreeBuilder::add(Action action, SourceText span) {
  OpenLine& line = lines_.back();
  if (!action.is_throw()) {
    line.last_move = line.nodes.size();
  } else if (line.nodes.empty() || !line.nodes.back().action.is_throw()) {
    line.last_run = line.nodes.size();
  }
  Node& node = line.nodes.emplace_back();
  node.action = action;
  node.span = span;
  if (!line.waiting_comments.empty() && !span.empty())
    node.edit_notes().comments_before.swap(line.waiting_comments);
}

void TreeBuilder::add_mark(int mark) {
  assert(!lines_.back().nodes.empty());
  lines_.back().nodes.back().edit_notes().marks.push_back(mark);
}

void TreeBuilder::add_comment(std::string_view text, bool leads) {
  OpenLine& line = lines_.back();
  if (line.nodes.empty() && lines_.size() == 1) {
    record_->comments.push_back(tidy_comment(text));
  } else if (line.nodes.empty() || leads) {
    line.waiting_comments.push_back(tidy_comment(text));
  } else {
    line.nodes.back().edit_notes().comments.push_back(tidy_comment(text));
  }
}

void TreeBuilder::add_closing_comment(std::string_view text) {
  record_->closing_comments.push_back(tidy_comment(text));
}

void TreeBuilder::add_side_fault(SourceText span) {
  assert(lines_.size() > 1);
  const bool replaces = lines_.back().nodes.empty();
  OpenLine& line = lines_[lines_.size() - (replaces ? 2 : 1)];
  if (line.nodes.empty()) return;
  const size_t replaced = span.ends_with(':') ? line.last_run : line.last_move;
  Node& node = replaces ? line.nodes[replaced] : line.nodes.back();
  node.edit_notes().side_faults.push_back({span.data(), replaces});
}

void TreeBuilder::open_variation() { lines_.emplace_back(); }

void TreeBuilder::close_variation() {
  assert(lines_.size() > 1);
  settle_waiting_comments();
  Line variation = std::move(lines_.back().nodes);
  lines_.pop_back();
  if (variation.empty()) return;
  OpenLine& parent = lines_.back();
  const size_t replaced = variation.front().action.is_throw() ? parent.last_run : parent.last_move;
  parent.nodes[replaced].edit_notes().variations.push_back(std::move(variation));
}

void TreeBuilder::settle_waiting_comments() {
  OpenLine& line = lines_.back();
  if (line.nodes.empty()) return;
  for (std::string& comment : line.waiting_comments)
    line.nodes.back().edit_notes().comments.push_back(std::move(comment));
}

void TreeBuilder::finish() {
  lines_.resize(1);
  settle_waiting_comments();
  record_->main = std::move(lines_.back().nodes);
}

}  // namespace kavade

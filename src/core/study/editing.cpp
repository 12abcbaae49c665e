#include "study/editing.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <iterator>
#include <utility>

#include "record/embedded.hpp"

namespace kavade {
namespace {

bool are_same(const Notes& one, const Notes& other) {
  const auto is_same_node = [](const Node& first, const Node& second) {
    return first.action == second.action && are_same(first.notes(), second.notes());
  };
  return one.comments_before == other.comments_before && one.comments == other.comments &&
         one.marks == other.marks &&
         std::ranges::equal(one.variations, other.variations,
                            [&](const Line& first, const Line& second) {
                              return std::ranges::equal(first, second, is_same_node);
                            });
}

/// Where a node is stored.
struct NodeSlot {
  Line* line;
  size_t index;

  Node& node() const { return (*line)[index]; }
};

/// Searches depth first for a node. On success, `slots` holds the node at which each enclosing side
/// line branches, outermost first, and then the node itself.
bool find_slots(Line& line, const Node* sought, std::vector<NodeSlot>& slots) {
  for (size_t index = 0; index < line.size(); ++index) {
    slots.push_back({&line, index});
    if (&line[index] == sought) return true;
    for (size_t side = 0; side < line[index].notes().variations.size(); ++side) {
      if (find_slots(line[index].edit_notes().variations[side], sought, slots)) return true;
    }
    slots.pop_back();
  }
  return false;
}

std::vector<NodeSlot> slots_of(Record& record, const Node& node) {
  std::vector<NodeSlot> slots;
  find_slots(record.main, &node, slots);
  assert(!slots.empty());
  return slots;
}

/// Removes a variation from the node that it replaces, and returns it. The variations on the side
/// line's first action replace that node too, so they move to it.
Line detach_variation(const NodeSlot& parent, const Line* side) {
  std::vector<Line>& variations = parent.node().edit_notes().variations;
  const auto place = variations.begin() + (side - variations.data());
  Line line = std::move(*place);
  variations.erase(place);
  for (Line& other : std::exchange(line.front().edit_notes().variations, {}))
    variations.push_back(std::move(other));
  return line;
}

/// The result, the Ruling and the Seed describe the old main line, so they become comments on its
/// last node.
void move_ending_to_comments(Record& record, Node& last) {
  std::vector<std::string>& comments = last.edit_notes().comments;
  if (record.result) {
    const std::string result =
        record.result->text() +
        (record.termination.empty() ? "" : ", " + shown_termination(record.termination));
    comments.push_back(tr("The game ended here: {result}.", {{"result", result}}));
  }
  for (const char* name : {"Ruling", "Appeal", "Seed"}) {
    if (!record.tag(name).empty())
      comments.push_back(
          tr("This line's {tag} was {value}.", {{"tag", name}, {"value", record.tag(name)}}));
    record.erase_tag(name);
  }
  std::ranges::move(std::exchange(record.closing_comments, {}), std::back_inserter(comments));
  record.termination.clear();
}

/// Changes each comment on the position after the node, or at the start if it is null, and puts
/// `added` before them. With `reaches_closing`, the comments after the result are changed too.
void edit_comments(Record& record, const Node* node,
                   const std::function<std::string(const std::string&)>& change,
                   const std::string& added, bool reaches_closing) {
  std::vector<std::vector<std::string>*> lists{&record.comments};
  if (node != nullptr) {
    Notes& notes = slots_of(record, *node).back().node().edit_notes();
    lists = {&notes.comments, &notes.comments_before};
  }
  if (reaches_closing && node == (record.main.empty() ? nullptr : &record.main.back()))
    lists.push_back(&record.closing_comments);
  for (std::vector<std::string>* comments : lists) {
    for (std::string& comment : *comments) comment = change(comment);
    if (comments == lists.front()) comments->insert(comments->begin(), added);
    std::erase(*comments, "");
  }
}

}  // namespace

Path path_to(const StepTree& tree, size_t step) {
  Path path;
  for (; step != 0; step = tree[step].parent) path.push_back(tree[step].node->action);
  std::ranges::reverse(path);
  return path;
}

StepOnPath last_step_on(const StepTree& tree, const Path& path) {
  // A step comes after its parent, so one pass finds every step that is on the way.
  constexpr size_t off_path = SIZE_MAX;
  std::vector<size_t> depths(tree.size(), off_path);
  depths[0] = 0;
  StepOnPath last;
  for (size_t step = 1; step < tree.size() && last.depth < path.size(); ++step) {
    const size_t before = depths[tree[step].parent];
    if (before >= path.size() || tree[step].node->action != path[before]) continue;
    depths[step] = before + 1;
    if (depths[step] > last.depth) last = {step, depths[step]};
  }
  return last;
}

std::optional<size_t> step_at(const StepTree& tree, const Path& path) {
  const StepOnPath last = last_step_on(tree, path);
  return last.depth == path.size() ? std::optional(last.step) : std::nullopt;
}

bool add_line(Record& record, const Node* after, std::span<const Action> actions) {
  assert(!actions.empty());
  const NodeSlot slot =
      after != nullptr ? slots_of(record, *after).back() : NodeSlot{&record.main, 0};
  const size_t from = slot.index + (after != nullptr ? 1 : 0);
  Line added = line_of(actions);
  const bool is_main = slot.line == &record.main;
  const bool has_begun = from > 0 || record.result || !record.tag("Seed").empty();
  if (from < slot.line->size() || (is_main && has_begun))
    return add_variation(*slot.line, from, added);
  std::ranges::move(added, std::back_inserter(*slot.line));
  if (is_main) record.result = record.final_state()->result();
  return true;
}

void promote_line(Record& record, const Node& node) {
  const std::vector<NodeSlot> slots = slots_of(record, node);
  if (slots.size() < 2) return;
  const NodeSlot& parent = slots[slots.size() - 2];
  Line promoted = detach_variation(parent, slots.back().line);
  const auto fork = parent.line->begin() + static_cast<ptrdiff_t>(parent.index);
  Line demoted(std::make_move_iterator(fork), std::make_move_iterator(parent.line->end()));
  parent.line->resize(parent.index);
  const bool is_main = parent.line == &record.main;
  if (is_main) move_ending_to_comments(record, demoted.back());
  std::vector<Line>& variations = promoted.front().edit_notes().variations;
  variations = std::exchange(demoted.front().edit_notes().variations, {});
  variations.insert(variations.begin(), std::move(demoted));
  std::ranges::move(promoted, std::back_inserter(*parent.line));
  if (is_main) record.result = record.final_state()->result();
}

void cut_line(Record& record, const Node& node) {
  const std::vector<NodeSlot> slots = slots_of(record, node);
  if (slots.size() < 2) return;
  if (slots.back().index > 0) return slots.back().line->resize(slots.back().index);
  detach_variation(slots[slots.size() - 2], slots.back().line);
}

void take_notes(Record& record, const Record& earlier, const Record& origin) {
  using Comments = std::vector<std::string>;
  const auto merge = [](Comments& own, const Comments& more, const Comments& first) {
    std::erase_if(own, [&](const std::string& comment) {
      return std::ranges::count(first, comment) > 0 && std::ranges::count(more, comment) == 0;
    });
    for (const std::string& comment : more) {
      if (std::ranges::count(own, comment) == 0) own.push_back(comment);
    }
  };
  merge(record.comments, earlier.comments, origin.comments);
  merge(record.closing_comments, earlier.closing_comments, origin.closing_comments);
  Line old = copy_of(earlier.main);
  const Notes none;
  const auto notes_in_origin = [&](size_t at) -> const Notes& {
    return at < origin.main.size() && origin.main[at].action == old[at].action
               ? origin.main[at].notes()
               : none;
  };
  size_t shared = 0;
  for (; shared < std::min(old.size(), record.main.size()) &&
         old[shared].action == record.main[shared].action;
       ++shared) {
    if (!old[shared].stored_notes && !record.main[shared].stored_notes) continue;
    const Notes& first = notes_in_origin(shared);
    Notes& own = record.main[shared].edit_notes();
    Notes& more = old[shared].edit_notes();
    merge(own.comments_before, more.comments_before, first.comments_before);
    merge(own.comments, more.comments, first.comments);
    if (own.marks.empty() || own.marks == first.marks) own.marks = more.marks;
    const auto drop = [&](const Line& line) {
      std::erase_if(own.variations,
                    [&](const Line& other) { return actions_of(other) == actions_of(line); });
    };
    // Those that the earlier copy has kept come back below.
    std::ranges::for_each(first.variations, drop);
    for (Line& line : more.variations) {
      drop(line);
      own.variations.push_back(std::move(line));
    }
  }
  bool has_own_notes = false;
  for (size_t at = shared; at < old.size(); ++at) {
    has_own_notes |= !are_same(old[at].notes(), notes_in_origin(at));
  }
  old.erase(old.begin(), old.begin() + static_cast<ptrdiff_t>(shared));
  if (has_own_notes) add_variation(record.main, shared, old);
}

void take_tags(Record& record, const Record& earlier, const Record& origin) {
  for (const Record* source : {&earlier, &origin}) {
    for (const Tag& tag : source->tags) {
      // An analysis was of other moves.
      if (tag.name == "Analysis" || record.tag(tag.name) != origin.tag(tag.name) ||
          record.tag(tag.name) == earlier.tag(tag.name))
        continue;
      record.erase_tag(tag.name);
      if (source == &earlier) record.set_tag(tag.name, tag.value);
    }
  }
}

std::string comment_of(const Record& record, const Node* node) {
  std::vector<std::string> comments =
      node != nullptr ? node->notes().comments_before : record.comments;
  if (node != nullptr) std::ranges::copy(node->notes().comments, std::back_inserter(comments));
  for (std::string& comment : comments) comment = without_commands(comment);
  std::erase(comments, "");
  return join(comments, "\n");
}

void set_comment(Record& record, const Node* node, const std::string& text) {
  const auto commands = [&](const std::string& old) { return commands_of(old, text); };
  edit_comments(record, node, commands, tidy_comment(text), false);
}

void set_diagram_mark(Record& record, const Node* node, bool is_wanted) {
  edit_comments(record, node, without_diagram_mark, std::string(is_wanted ? diagram_mark : ""),
                true);
}

void set_drawings(Record& record, const Node* node, const std::string& commands) {
  const auto without_drawings = [](std::string comment) {
    for (const std::string_view name : drawing_names) comment = without_embedded(comment, name);
    return comment;
  };
  edit_comments(record, node, without_drawings, commands, true);
}

void toggle_sign(Record& record, const Node& node, int mark) {
  assert(is_sign(mark));
  Notes& notes = slots_of(record, node).back().node().edit_notes();
  const bool had_it = std::ranges::count(notes.marks, mark) > 0;
  std::erase_if(notes.marks, is_sign);
  if (!had_it) notes.marks.insert(notes.marks.begin(), mark);
  // The sign is now the author's, so a later analysis must not remove it.
  for (std::string& comment : notes.comments) comment = without_embedded(comment, "mark");
}

}  // namespace kavade

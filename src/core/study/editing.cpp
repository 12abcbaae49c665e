#include "study/editing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "record/embedded.hpp"
#include "record/record.hpp"

namespace kavade {
namespace {

struct Spot {
  Line* line;
  size_t index;

  Node& node() const { return (*line)[index]; }
};

/// Each node whose side line leads to the one sought, from the main line in, and then that one.
bool find_spots(Line& line, const Node* sought, std::vector<Spot>& spots) {
  for (size_t index = 0; index < line.size(); ++index) {
    spots.push_back({&line, index});
    if (&line[index] == sought) return true;
    for (size_t side = 0; side < line[index].notes().variations.size(); ++side) {
      if (find_spots(line[index].edit_notes().variations[side], sought, spots)) return true;
    }
    spots.pop_back();
  }
  return false;
}

std::vector<Spot> spots_of(Record& record, const Node& node) {
  std::vector<Spot> spots;
  find_spots(record.main, &node, spots);
  return spots;
}

/// Takes a side line out of the node that it replaces. Its own first action's side lines replace
/// that node too, so they stay.
Line detach(const Spot& parent, const Line* side) {
  std::vector<Line>& variations = parent.node().edit_notes().variations;
  const auto place = variations.begin() + (side - variations.data());
  Line line = std::move(*place);
  variations.erase(place);
  for (Line& other : std::exchange(line.front().edit_notes().variations, {}))
    variations.push_back(std::move(other));
  return line;
}

/// The result, the Ruling and the Seed were of the line that is now a side line.
void leave_ending_with(Record& record, Node& last) {
  std::vector<std::string>& comments = last.edit_notes().comments;
  if (record.result) {
    comments.push_back(fmt::format("The game ended here: {}{}{}.", record.result->text(),
                                   record.termination.empty() ? "" : ", ", record.termination));
  }
  for (const char* name : {"Ruling", "Seed"}) {
    if (!record.tag(name).empty())
      comments.push_back(fmt::format("This line's {} was {}.", name, record.tag(name)));
    record.erase_tag(name);
  }
  std::ranges::move(std::exchange(record.closing_comments, {}), std::back_inserter(comments));
  record.termination.clear();
}

std::string figures_of(std::string_view comment) {
  std::vector<std::string> figures;
  figures.reserve(figure_names.size());
  for (const std::string_view name : figure_names)
    figures.emplace_back(find_embedded(comment, name));
  std::erase(figures, "");
  return join(figures, " ");
}

}  // namespace

Path path_to(const StepTree& tree, size_t step) {
  Path path;
  for (; step != 0; step = tree[step].parent) path.push_back(tree[step].node->action);
  std::ranges::reverse(path);
  return path;
}

std::optional<size_t> step_at(const StepTree& tree, const Path& path) {
  // A step comes after its parent, so one pass finds every step that is on the way.
  constexpr size_t astray = SIZE_MAX;
  std::vector<size_t> depths(tree.size(), astray);
  depths[0] = 0;
  for (size_t step = 0; step < tree.size(); ++step) {
    const size_t before = depths[tree[step].parent];
    if (step > 0 && before < path.size() && tree[step].node->action == path[before])
      depths[step] = before + 1;
    if (depths[step] == path.size()) return step;
  }
  return std::nullopt;
}

bool add_line(Record& record, const Node* after, std::span<const Action> actions) {
  const Spot spot = after != nullptr ? spots_of(record, *after).back() : Spot{&record.main, 0};
  const size_t from = spot.index + (after != nullptr ? 1 : 0);
  Line added = line_of(actions);
  const bool is_main = spot.line == &record.main;
  const bool has_begun = from > 0 || record.result || !record.tag("Seed").empty();
  if (from < spot.line->size() || (is_main && has_begun))
    return add_side_line(*spot.line, from, added);
  std::ranges::move(added, std::back_inserter(*spot.line));
  if (is_main) record.result = record.final_state()->result();
  return true;
}

void promote_line(Record& record, const Node& node) {
  const std::vector<Spot> spots = spots_of(record, node);
  if (spots.size() < 2) return;
  const Spot& parent = spots[spots.size() - 2];
  Line promoted = detach(parent, spots.back().line);
  const auto fork = parent.line->begin() + static_cast<ptrdiff_t>(parent.index);
  Line demoted(std::make_move_iterator(fork), std::make_move_iterator(parent.line->end()));
  parent.line->resize(parent.index);
  const bool is_main = parent.line == &record.main;
  if (is_main) leave_ending_with(record, demoted.back());
  std::vector<Line>& variations = promoted.front().edit_notes().variations;
  variations = std::exchange(demoted.front().edit_notes().variations, {});
  variations.insert(variations.begin(), std::move(demoted));
  std::ranges::move(promoted, std::back_inserter(*parent.line));
  if (is_main) record.result = record.final_state()->result();
}

void cut_line(Record& record, const Node& node) {
  const std::vector<Spot> spots = spots_of(record, node);
  if (spots.size() < 2) return;
  if (spots.back().index > 0) return spots.back().line->resize(spots.back().index);
  detach(spots[spots.size() - 2], spots.back().line);
}

std::string comment_of(const Record& record, const Node* node) {
  std::vector<std::string> comments =
      node != nullptr ? node->notes().comments_before : record.comments;
  if (node != nullptr) std::ranges::copy(node->notes().comments, std::back_inserter(comments));
  for (std::string& comment : comments) comment = without_figures(comment);
  std::erase(comments, "");
  return join(comments, "\n");
}

void set_comment(Record& record, const Node* node, const std::string& text) {
  Notes* notes = node != nullptr ? &spots_of(record, *node).back().node().edit_notes() : nullptr;
  std::vector<std::string>& comments = notes != nullptr ? notes->comments : record.comments;
  if (notes != nullptr) {
    comments.insert(comments.begin(), notes->comments_before.begin(), notes->comments_before.end());
    notes->comments_before.clear();
  }
  for (std::string& comment : comments) comment = figures_of(comment);
  comments.insert(comments.begin(), tidy_comment(text));
  std::erase(comments, "");
}

void toggle_sign(Record& record, const Node& node, int mark) {
  Notes& notes = spots_of(record, node).back().node().edit_notes();
  const bool had_it = std::ranges::count(notes.marks, mark) > 0;
  std::erase_if(notes.marks, is_sign);
  if (!had_it) notes.marks.insert(notes.marks.begin(), mark);
  // The sign is the author's now, and no analysis may take it back.
  for (std::string& comment : notes.comments) comment = without_embedded(comment, "mark");
}

}  // namespace kavade

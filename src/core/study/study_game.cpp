#include "study/study_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <iterator>
#include <map>
#include <utility>

#include "analysis/puzzles.hpp"
#include "record/embedded.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Collects the errors in variations, keyed by their place in the input.
void find_side_faults(const Line& line, std::map<const char*, StudyGame::Fault>& faults) {
  using Place = StudyGame::Fault::Place;
  for (const Node& node : line) {
    for (const auto& [place, replaces] : node.notes().side_faults)
      faults[place] = {"", "", replaces ? Place::instead : Place::after, &node, true};
    for (const Line& variation : node.notes().variations) find_side_faults(variation, faults);
  }
}

}  // namespace

std::string percent_text(double share) { return fmt::format("{:.0f}", 100 * share); }

StudyGame StudyGame::from(const ParsedGame& parsed) {
  StudyGame game{parsed.origin.number, std::move(parsed.reading.record), {}};
  std::map<const char*, Fault> placed;
  find_side_faults(game.record.main, placed);
  if (const char* place = parsed.reading.main_line.fault_place) {
    const Line& main = game.record.main;
    placed[place] = {"", "", Fault::Place::after, main.empty() ? nullptr : &main.back()};
  }
  for (const Finding& finding : parsed.reading.findings) {
    if (!finding.is_error()) continue;
    const Location location = parsed.origin.locator.locate(finding.span.data());
    game.errors.push_back(
        tr("line {line}, column {column}: {message}", {{"line", location.line},
                                                       {"column", location.column},
                                                       {"message", one_line_text(finding)}}));
    Fault& fault = game.faults.emplace_back(std::exchange(placed[finding.span.data()], {}));
    fault.typed = fitted(printable(finding.span), 24);
    fault.message = message_with_hint(finding);
  }
  return game;
}

std::optional<Result> StudyGame::result() const {
  return record.result || !record.start ? record.result : record.final_state()->result();
}

bool StudyGame::is_puzzle() const { return kavade::is_puzzle(record); }

std::string StudyGame::players() const {
  return record.start ? record.pairing() : tr("Unreadable game");
}

std::string StudyGame::occasion() const {
  std::vector<std::string> parts{record.start ? record.start->game().shown_name() : "",
                                 std::string(record.tag("Event")), std::string(record.tag("Date"))};
  if (!record.tag("Round").empty())
    parts.push_back(tr("round {round}", {{"round", record.tag("Round")}}));
  std::erase(parts, "");
  return join(parts, ", ");
}

std::string StudyGame::outcome() const {
  const bool is_plain =
      record.termination.empty() || record.termination == name_of(Termination::normal);
  std::string own = result_text(record.result) +
                    (is_plain ? "" : " (" + shown_termination(record.termination) + ")");
  if (!faults.empty()) {
    own = std::ranges::all_of(faults, &Fault::is_in_variation)
              ? tr("{result}, with an error in a variation", {{"result", own}})
              : tr("error");
  }
  return is_ruled() ? tr("ruled {ruling} (the sheet: {result})",
                         {{"ruling", ruling_and_appeal_text(record)}, {"result", own}})
                    : own;
}

StepTree::StepTree(const Record& record)
    : record_(record), steps_(1), landmarks_{{0, BoardView{record.start}}}, viewed_{record.start} {
  assert(record.start);
  steps_.reserve(record.main.size() + 1);
  size_t none = 0;
  add_line(record.main, 0, 0, none);
}

void StepTree::add_line(const Line& line, size_t parent, int depth, size_t& last_choice) {
  constexpr size_t steps_between_landmarks = 64;
  const size_t first = steps_.size();
  BoardView board = view(parent);
  for (const Node& node : line) {
    const auto index = static_cast<uint32_t>(steps_.size());
    const auto seat = static_cast<uint8_t>(board.state->seat());
    TurnCount count;
    if (const Step& last = steps_[parent]; parent != 0) {
      count = {.turn = last.turn, .starts_turn = last.starts_turn};
      count.advance(last.node->action, last.seat, seat);
    }
    (index == first && depth > 0 ? steps_[last_choice].alternative : steps_[parent].next) = index;
    steps_.push_back({.node = &node,
                      .parent = static_cast<uint32_t>(parent),
                      .turn = count.turn,
                      .seat = seat,
                      .starts_turn = count.starts_turn});
    board = board.after(node.action);
    if (index % steps_between_landmarks == 0) landmarks_.emplace(index, board);
    parent = index;
  }
  last_choice = first;
  const size_t end = first + line.size();
  if (depth > 0) note_repeats(first, end);
  for (auto next = static_cast<uint32_t>(first); next < end;) {
    Row row{next, next, depth, next == first};
    do {
      steps_[next++].row = static_cast<uint32_t>(rows_.size());
    } while (next < end && !steps_[next].starts_turn);
    row.end = next;
    rows_.push_back(row);
    for (size_t step = row.first; step < row.end; ++step) {
      size_t own = step;
      for (const Line& variation : steps_[step].node->notes().variations) {
        add_line(variation, steps_[step].parent, depth + 1, step == first ? last_choice : own);
      }
    }
  }
}

void StepTree::note_repeats(size_t first, size_t end) {
  const size_t fork = steps_[first].parent;
  if (fork >= main_line_end() || first + (main_line_end() - fork) >= end) return;
  const size_t count = main_line_end() - fork;
  for (size_t offset = 0; offset < count; ++offset) {
    const Node& node = *steps_[first + offset].node;
    if (node.action != record_.main[fork + offset].action || !node.notes().marks.empty() ||
        !plain_comments(first + offset).empty() || has_diagram_mark(first + offset))
      return;
  }
  for (size_t offset = 0; offset < count; ++offset)
    steps_[first + offset].repeats = static_cast<uint32_t>(fork + 1 + offset);
}

Drawings StepTree::drawings(size_t step) const {
  const std::vector<std::string> all = comments(step);
  return all.empty() ? Drawings() : Drawings::in(all, *view(step).state);
}

BoardView StepTree::drawn_view(size_t step) const {
  BoardView drawn = view(step);
  drawn.drawings = drawings(step).items;
  return drawn;
}

bool StepTree::has_diagram_mark(size_t step) const {
  return std::ranges::any_of(comments(step), [](const std::string& comment) {
    return comment.find(diagram_mark) != std::string::npos;
  });
}

bool StepTree::wants_diagram(size_t step) const {
  return has_diagram_mark(step) || !drawings(step).items.empty();
}

bool StepTree::is_better(size_t step) const {
  return !embedded_value(comments(step), "better").empty();
}

const BoardView& StepTree::view(size_t step) const {
  assert(step < size());
  std::vector<Action> way;
  size_t known = step;
  for (; known != viewed_step_ && !landmarks_.contains(known); known = steps_[known].parent)
    way.push_back(steps_[known].node->action);
  if (known != viewed_step_) viewed_ = landmarks_.at(known);
  for (auto action = way.rbegin(); action != way.rend(); ++action) viewed_ = viewed_.after(*action);
  viewed_step_ = step;
  return viewed_;
}

std::string StepTree::text(size_t step) const {
  if (step == 0) return "";
  std::string text = view(steps_[step].parent).state->action_text(steps_[step].node->action);
  for (const int mark : steps_[step].node->notes().marks) {
    const bool stands_apart =
        mark_text(mark).starts_with('$') || text.ends_with('!') || text.ends_with('?');
    text += (stands_apart ? " " : "") + mark_text(mark);
  }
  return text;
}

size_t StepTree::end_of_turn(uint64_t turn) const {
  size_t step = 0;
  while (step < main_line_end() && static_cast<uint64_t>(steps_[step + 1].turn) <= turn) ++step;
  return step;
}

size_t StepTree::variation_from(size_t step) const {
  assert(step < size());
  if (steps_[step].alternative != 0) return steps_[step].alternative;
  const size_t after = steps_[steps_[step].next].alternative;
  return after != 0 ? after : step;
}

size_t StepTree::out_of_variation(size_t step) const {
  for (size_t at = step; at > 0; at = steps_[at].parent) {
    const size_t replaced = steps_[steps_[at].parent].next;
    if (replaced != at) return replaced;
  }
  return step;
}

std::string StepTree::number_of(size_t step) const {
  return fmt::format("{}{}", steps_[step].turn, steps_[step].starts_turn ? "." : "...");
}

std::string StepTree::row_text(const Row& row) const {
  std::string out = number_of(row.first);
  for (size_t step = row.first; step < row.end; ++step) out += " " + text(step);
  return out;
}

std::vector<std::string> StepTree::comments(size_t step) const {
  assert(step < size());
  std::vector<std::string> comments = record_.comments;
  if (step > 0) {
    const Notes& notes = steps_[step].node->notes();
    comments = notes.comments_before;
    comments.insert(comments.end(), notes.comments.begin(), notes.comments.end());
  }
  if (step == main_line_end()) {
    comments.insert(comments.end(), record_.closing_comments.begin(),
                    record_.closing_comments.end());
  }
  return comments;
}

std::vector<std::string> StepTree::plain_comments(size_t step) const {
  std::vector<std::string> plain = comments(step);
  for (std::string& comment : plain) comment = without_commands(comment);
  std::erase(plain, "");
  return plain;
}

size_t StepTree::step_of(const Node* node) const {
  return std::ranges::find(steps_, node, &Step::node) - steps_.begin();
}

std::vector<std::string> StepTree::remarks(size_t step, Without without) const {
  std::vector<std::string> comments = this->comments(step);
  std::vector<std::string> figures;
  if (const auto score = eval_in(comments); score && without != Without::score) {
    const int seat = record_.start->seats() == 2 ? 0 : steps_[step].seat;
    figures.push_back(
        tr("{seat} expects {score}%",
           {{"seat", record_.start->game().seat_name(seat)}, {"score", percent_text(*score)}}));
  }
  if (const auto loss = parse_decimal(embedded_value(comments, "loss")))
    figures.push_back(tr("this move loses {loss}%", {{"loss", percent_text(*loss)}}));
  if (is_better(step)) figures.push_back(tr("the engine's choice"));
  if (const auto clock = embedded_value(comments, "clk"); !clock.empty())
    figures.push_back(tr("clock {time}", {{"time", clock}}));
  const Drawings drawn = drawings(step);
  if (without != Without::drawings)
    std::ranges::copy(drawn.descriptions(*view(step).state), std::back_inserter(figures));
  std::string reason = reason_in(comments);
  comments = plain_comments(step);
  if (!reason.empty()) comments.push_back(std::move(reason));
  if (!figures.empty()) comments.push_back("(" + join(figures, "; ") + ")");
  if (!drawn.unread.empty()) comments.push_back(drawn.complaint());
  return comments;
}

}  // namespace kavade

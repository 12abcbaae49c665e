#include "study/study_game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/embedded.hpp"

namespace kavade {

StudyGame StudyGame::from(const Entry& entry) {
  StudyGame game{entry.origin.number, std::move(entry.reading.record), {}};
  for (const Finding& finding : entry.reading.findings) {
    if (!finding.is_error()) continue;
    const Location location = entry.origin.locator.locate(finding.span.data());
    game.errors.push_back(fmt::format("line {}, column {}: {}", location.line, location.column,
                                      one_line_text(finding)));
  }
  return game;
}

std::string StudyGame::players() const {
  return record.start ? record.pairing() : "Unreadable game";
}

std::string StudyGame::occasion() const {
  std::vector<std::string> parts{record.start ? std::string(record.start->game().name) : "",
                                 std::string(record.tag("Event")), std::string(record.tag("Date"))};
  if (!record.tag("Round").empty()) parts.push_back(fmt::format("round {}", record.tag("Round")));
  std::erase(parts, "");
  return join(parts, ", ");
}

std::string StudyGame::outcome() const {
  const bool is_plain =
      record.termination.empty() || record.termination == name_of(Termination::normal);
  return result_text(record.result) + (is_plain ? "" : " (" + record.termination + ")");
}

StepTree::StepTree(const Record& record) : record_(record), steps_{{View{record.start}}} {
  add_line(record.main, 0, 0);
}

void StepTree::add_line(const Line& line, size_t parent, int depth) {
  const size_t first = steps_.size();
  for (const Node& node : line) {
    const Step& before = steps_[parent];
    const State& state = *before.view.state;
    const bool starts_turn = parent == 0 || state.seat() != before.seat;
    Step step{before.view.after(node.action),
              parent,
              {},
              &node,
              state.action_text(node.action),
              before.turn + (starts_turn ? 1 : 0),
              state.seat(),
              starts_turn};
    for (const int mark : node.notes().marks) {
      const bool stands_apart =
          mark_text(mark).starts_with('$') || step.text.ends_with('!') || step.text.ends_with('?');
      step.text += (stands_apart ? " " : "") + mark_text(mark);
    }
    steps_[parent].children.push_back(steps_.size());
    parent = steps_.size();
    steps_.push_back(std::move(step));
  }
  const size_t end = first + line.size();
  for (size_t next = first; next < end;) {
    Row row{depth, next == first, {}};
    do {
      steps_[next].row = rows_.size();
      row.steps.push_back(next++);
    } while (next < end && !steps_[next].starts_turn);
    rows_.push_back(row);
    for (const size_t step : row.steps) {
      for (const Line& variation : steps_[step].node->notes().variations) {
        add_line(variation, steps_[step].parent, depth + 1);
      }
    }
  }
}

size_t StepTree::end_of_turn(uint64_t turn) const {
  size_t step = 0;
  while (step < main_line_end() && static_cast<uint64_t>(steps_[step + 1].turn) <= turn) ++step;
  return step;
}

size_t StepTree::side_line_from(size_t step) const {
  const std::vector<size_t>& siblings = steps_[steps_[step].parent].children;
  const auto own = std::ranges::find(siblings, step);
  if (siblings.end() - own > 1) return own[1];
  return steps_[step].children.size() > 1 ? steps_[step].children[1] : step;
}

size_t StepTree::out_of_side_line(size_t step) const {
  for (size_t at = step; at > 0; at = steps_[at].parent) {
    const size_t replaced = steps_[steps_[at].parent].children[0];
    if (replaced != at) return replaced;
  }
  return step;
}

std::string StepTree::number_of(size_t step) const {
  return fmt::format("{}{}", steps_[step].turn, steps_[step].starts_turn ? "." : "...");
}

std::string StepTree::row_text(const Row& row) const {
  std::string text = number_of(row.steps.front());
  for (const size_t step : row.steps) text += " " + steps_[step].text;
  return text;
}

std::vector<std::string> StepTree::remarks(size_t step) const {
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
  std::vector<std::string> figures;
  if (const auto score = eval_in(comments)) {
    const int seat = record_.start->seats() == 2 ? 0 : steps_[step].seat;
    figures.push_back(
        fmt::format("{} expects {:.0f}%", record_.start->game().seat_name(seat), 100 * *score));
  }
  if (const auto loss = parse_decimal(embedded_value(comments, "loss"))) {
    figures.push_back(fmt::format("this move loses {:.0f}%", 100 * *loss));
  }
  if (!embedded_value(comments, "better").empty()) figures.emplace_back("the engine's choice");
  if (const auto clock = embedded_value(comments, "clk"); !clock.empty()) {
    figures.push_back(fmt::format("clock {}", clock));
  }
  for (std::string& comment : comments) {
    for (const char* name : {"eval", "loss", "mark", "better", "clk"})
      comment = without_embedded(comment, name);
  }
  std::erase(comments, "");
  if (!figures.empty()) comments.push_back("(" + join(figures, "; ") + ")");
  return comments;
}

}  // namespace kavade

// Our comment on a move is "[%eval E] [%loss L] [%mark M]", where M is a mark that we added, and on
// a better line it is "[%eval E] [%better LENGTH]". With the Analysis tag, that is enough to take
// our notes out again and leave the author's.

#include "study/analysis.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/embedded.hpp"
#include "study/appraiser.hpp"

namespace kavade {
namespace {

constexpr std::string_view analysis_tag = "Analysis";

struct Judgement {
  double score = 0;  ///< The mover's, after the action.
  double loss = 0;
  std::vector<Action> better{};
};

bool is_untouched_better_line(const Line& line) {
  const Notes& first = line.front().notes();
  const auto length = parse_unsigned(embedded_value(first.comments, "better"));
  if (length != line.size() || first.comments.size() != 1 ||
      !without_embedded(without_embedded(first.comments[0], "eval"), "better").empty()) {
    return false;
  }
  return std::ranges::all_of(line, [&](const Node& node) {
    const Notes& notes = node.notes();
    return notes.marks.empty() && notes.variations.empty() && notes.comments_before.empty() &&
           (&notes == &first || notes.comments.empty());
  });
}

void remove_our_notes(Notes& notes) {
  std::erase_if(notes.variations, is_untouched_better_line);
  const auto ours =
      std::find_if(notes.comments.rbegin(), notes.comments.rend(),
                   [](const std::string& text) { return !find_embedded(text, "eval").empty(); });
  if (ours == notes.comments.rend()) return;
  if (const auto mark = parse_unsigned(embedded_value({*ours}, "mark"))) {
    std::erase(notes.marks, static_cast<int>(*mark));
  }
  for (const char* name : {"eval", "loss", "mark"}) *ours = without_embedded(*ours, name);
  if (ours->empty()) notes.comments.erase(ours.base() - 1);
}

void add_better_line(Notes& notes, const Judgement& judgement, const std::string& eval) {
  constexpr size_t longest = 9;
  const auto starts_alike = [&](const Line& line) {
    return line.front().action == judgement.better.front();
  };
  if (std::ranges::any_of(notes.variations, starts_alike)) return;
  Line& line = notes.variations.emplace_back();
  for (const Action action : judgement.better) {
    if (line.size() < longest) line.push_back({action});
  }
  line.front().edit_notes().comments = {fmt::format("{} [%better {}]", eval, line.size())};
}

void annotate(Notes& notes, const Judgement& judgement, int seat, int seats, Account& account) {
  std::string comment = eval_note(judgement.score, seat, seats);
  const auto grade = std::ranges::count_if(
      lapses, [&](const Lapse& lapse) { return judgement.loss >= lapse.least_loss; });
  if (grade > 0) {
    const int mark = lapses[grade - 1].mark;
    ++account.lapse_counts[grade - 1];
    comment += fmt::format(" [%loss {:.2f}]", judgement.loss);
    if (std::ranges::find(notes.marks, mark) == notes.marks.end()) {
      notes.marks.push_back(mark);
      comment += fmt::format(" [%mark {}]", mark);
    }
    add_better_line(notes, judgement, eval_note(judgement.score + judgement.loss, seat, seats));
  }
  notes.comments.push_back(comment);
}

}  // namespace

Accounts analyse(Record& record, Adviser& adviser, const std::function<void(size_t)>& progress) {
  Accounts accounts{};
  std::vector<Judgement> judgements;
  Appraiser appraiser(adviser, *record.start);
  GameFeed game(*record.start);
  Advice before = appraiser.appraise(game);
  for (const Node& node : record.main) {
    progress(judgements.size());
    const int seat = game.state().seat();
    const auto score_of = [&](const Advice& advice) { return advice.outlook.value()[seat]; };
    GameFeed next = game.after(node.action);
    Advice after = appraiser.appraise(next);
    Judgement& judgement = judgements.emplace_back(Judgement{score_of(after)});
    if (node.action.is_throw()) {
      accounts[seat].luck += score_of(after) - score_of(before);
    } else if (!before.line.empty() && before.line.front() != node.action) {
      // Both moves are valued from the position after them, so that both get the same depth.
      const Advice best = appraiser.appraise(game.after(before.line.front()));
      judgement.loss = std::max(0.0, score_of(best) - judgement.score);
      judgement.better = before.line;
      accounts[seat].lost_by_choices += judgement.loss;
    }
    game = std::move(next);
    before = std::move(after);
  }

  const bool was_analysed = !record.tag(analysis_tag).empty();
  const StatePtr state = record.start->clone();
  for (size_t index = 0; index < judgements.size(); ++index) {
    Node& node = record.main[index];
    if (!node.action.is_throw()) {
      if (was_analysed) remove_our_notes(node.edit_notes());
      annotate(node.edit_notes(), judgements[index], state->seat(), state->seats(),
               accounts[state->seat()]);
    }
    state->apply(node.action);
  }
  record.set_tag(analysis_tag, adviser.name());
  return accounts;
}

}  // namespace kavade

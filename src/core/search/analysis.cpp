#include "search/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/embedded.hpp"
#include "search/analysis_notes.hpp"
#include "search/appraiser.hpp"

namespace kavade {
namespace {

struct Judgement {
  double score = 0;  ///< The mover's, after the action.
  double loss = 0;
  std::vector<Action> better{};
};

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
  if (grade == 0) comment.append(" ").append(analysis_signature);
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
    Advice after = appraiser.appraise_after(game, node.action);
    Judgement& judgement = judgements.emplace_back(Judgement{score_of(after)});
    if (node.action.is_throw()) {
      accounts[seat].luck += score_of(after) - score_of(before);
    } else if (!before.line.empty() && before.line.front() != node.action) {
      // Both moves are valued from the position after them, so that both get the same depth.
      const Advice best = appraiser.appraise_after(game, before.line.front());
      judgement.loss = std::max(0.0, score_of(best) - judgement.score);
      judgement.better = before.line;
      accounts[seat].lost_by_choices += judgement.loss;
    }
    game.advance(node.action);
    before = std::move(after);
  }

  begin_analysis_notes(record, adviser.name());
  const StatePtr state = record.start->clone();
  for (size_t index = 0; index < judgements.size(); ++index) {
    Node& node = record.main[index];
    if (!node.action.is_throw()) {
      annotate(node.edit_notes(), judgements[index], state->seat(), state->seats(),
               accounts[state->seat()]);
    }
    state->apply(node.action);
  }
  return accounts;
}

}  // namespace kavade

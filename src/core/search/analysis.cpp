#include "search/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/embedded.hpp"
#include "record/replay_errors.hpp"
#include "search/analysis_notes.hpp"

namespace kavade {
namespace {

size_t actions_in(const Line& line) {
  size_t count = line.size();
  for (const Node& node : line) {
    for (const Line& variation : node.notes().variations) count += actions_in(variation);
  }
  return count;
}

/// `node` is the action that the line is to replace.
void add_better_line(Node& node, std::span<const Action> actions, const std::string& eval) {
  const auto starts_alike = [&](const Line& line) {
    return line.front().action == actions.front();
  };
  if (node.action == actions.front() || std::ranges::any_of(node.notes().variations, starts_alike))
    return;
  Line& line = node.edit_notes().variations.emplace_back(line_of(actions));
  line.front().edit_notes().comments = {fmt::format("{} [%better {}]", eval, line.size())};
}

class Analyst {
 public:
  Analyst(Appraiser& appraiser, const State& start, size_t actions,
          const std::function<void(size_t, size_t)>& progress)
      : appraiser_(appraiser), game_(start), actions_(actions), progress_(progress) {}

  std::string score_note() { return note_of(appraiser_.appraise(game_), game_.state().seat()); }

  /// From the position that the game is in, to which it goes back. A side line has the action that
  /// it replaces as its `parent`.
  Accounts annotate(Line& line, Node* parent = nullptr, size_t depth = 0) {
    GameFeed::Bookmark start = game_.bookmark();
    Accounts accounts;
    std::optional<Judgement> judgement;
    size_t play_start = 0;
    size_t play_end = 0;
    for (size_t at = 0; at < line.size(); ++at) {
      progress_(done_++, actions_);
      Node& node = line[at];
      for (size_t side = 0; side < node.notes().variations.size(); ++side)
        annotate(node.edit_notes().variations[side], &node, depth + 1);

      const int seat = game_.state().seat();
      Account& account = accounts.seats[seat];
      if (at >= play_end) {
        const std::vector<Action> play = play_at(game_.state(), line, at);
        play_start = at;
        play_end = at + play.size();
        judgement.reset();
        if (!play.empty()) judgement = judge_play(appraiser_, game_, play);
      }
      if (node.action.is_throw()) account.luck -= appraiser_.appraise(game_).outlook.value()[seat];
      game_.advance(node.action);
      const Advice after =
          judgement && at + 1 == play_end ? judgement->after : appraiser_.appraise(game_);
      if (node.action.is_throw()) account.luck += after.outlook.value()[seat];
      accounts.are_exact &= after.proven;

      std::string verdict(analysis_signature);
      if (judgement && at == play_start + judgement->moves_shared) {
        account.lost_by_choices += judgement->loss;
        if (judgement->grade() > 0) {
          ++account.lapse_counts[judgement->grade() - 1];
          verdict = mark_lapse(node.edit_notes(), *judgement);
          if (depth < deepest_variation)
            better_lines_.push_back(better_line(at == 0 && parent != nullptr ? *parent : node,
                                                *judgement, play_end - at, seat));
        }
      }
      node.edit_notes().comments.push_back(note_of(after, seat) + " " + verdict);
    }
    game_.rewind(std::move(start));
    return accounts;
  }

  /// They wait until every line has been walked, so that they are not judged in their turn.
  void add_better_lines() {
    for (const BetterLine& line : better_lines_)
      add_better_line(*line.node, line.actions, line.eval);
  }

 private:
  struct BetterLine {
    Node* node;
    std::vector<Action> actions;
    std::string eval;
  };

  std::string note_of(const Advice& advice, int seat) const {
    return eval_note(advice.outlook.value()[seat], seat, game_.state().seats());
  }

  static std::string mark_lapse(Notes& notes, const Judgement& judgement) {
    std::string note = fmt::format("[%loss {:.2f}]", judgement.loss);
    if (std::ranges::any_of(notes.marks, is_sign)) return note;
    notes.marks.push_back(lapses[judgement.grade() - 1].mark);
    return note + fmt::format(" [%mark {}]", notes.marks.back());
  }

  BetterLine better_line(Node& node, const Judgement& judgement, size_t moves_left,
                         int seat) const {
    const size_t longest = std::max<size_t>(moves_left, 9);
    const auto rest = std::span(judgement.better).subspan(judgement.moves_shared);
    const auto shown = rest.first(std::min(rest.size(), longest));
    return {&node,
            {shown.begin(), shown.end()},
            eval_note(judgement.score + judgement.loss, seat, game_.state().seats())};
  }

  Appraiser& appraiser_;
  GameFeed game_;
  size_t actions_;
  size_t done_ = 0;
  const std::function<void(size_t, size_t)>& progress_;
  std::vector<BetterLine> better_lines_;
};

}  // namespace

Accounts analyse(Record& record, Adviser& adviser,
                 const std::function<void(size_t, size_t)>& progress) {
  Record analysed = record.copy();
  Appraiser appraiser(adviser, *record.start);
  remove_analysis_notes(analysed, adviser.name());
  const size_t actions = actions_in(analysed.main);
  adviser.pace_for(actions);
  Analyst analyst(appraiser, *record.start, actions, progress);
  analysed.comments.push_back(analyst.score_note() + " " + analysis_note(adviser.name()));
  const Accounts accounts = analyst.annotate(analysed.main);
  analyst.add_better_lines();
  record = std::move(analysed);
  return accounts;
}

}  // namespace kavade

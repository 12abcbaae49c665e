#include "analysis/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/analysis_notes.hpp"
#include "record/embedded.hpp"
#include "record/replay_errors.hpp"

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
  Analyst(Evaluator& evaluator, const State& start, size_t actions,
          const std::function<void(size_t, size_t)>& progress)
      : evaluator_(evaluator), game_(start), actions_(actions), progress_(progress) {}

  std::string score_note() { return note_of(evaluator_.evaluate(game_), game_.state().seat()); }

  /// From the position that the game is in, to which it goes back. A side line has the action that
  /// it replaces as its `parent`.
  AnalysisSummary annotate(Line& line, Node* parent = nullptr, size_t depth = 0) {
    GameInProgress::Bookmark start = game_.bookmark();
    AnalysisSummary summary;
    std::optional<MoveAnalysis> analysis;
    size_t play_start = 0;
    size_t play_end = 0;
    for (size_t at = 0; at < line.size(); ++at) {
      progress_(done_++, actions_);
      Node& node = line[at];
      for (size_t side = 0; side < node.notes().variations.size(); ++side)
        annotate(node.edit_notes().variations[side], &node, depth + 1);

      const int seat = game_.state().seat();
      PlayerSummary& player_summary = summary.seats[seat];
      if (at >= play_end) {
        const std::vector<Action> play = play_at(game_.state(), line, at);
        play_start = at;
        play_end = at + play.size();
        analysis.reset();
        if (!play.empty()) analysis = analyse_play(evaluator_, game_, play);
      }
      if (node.action.is_throw())
        player_summary.luck -= evaluator_.evaluate(game_).expected_scores.value()[seat];
      game_.advance(node.action);
      const Evaluation after =
          analysis && at + 1 == play_end ? analysis->after : evaluator_.evaluate(game_);
      if (node.action.is_throw()) player_summary.luck += after.expected_scores.value()[seat];
      summary.are_exact &= after.proven;

      std::string verdict(analysis_signature);
      if (analysis && at == play_start + analysis->moves_shared) {
        player_summary.lost_by_choices += analysis->loss;
        if (analysis->grade() > 0) {
          ++player_summary.mistake_counts[analysis->grade() - 1];
          verdict = mark_mistake(node.edit_notes(), *analysis);
          if (depth < deepest_variation)
            better_lines_.push_back(better_line(at == 0 && parent != nullptr ? *parent : node,
                                                *analysis, play_end - at, seat));
        }
      }
      node.edit_notes().comments.push_back(note_of(after, seat) + " " + verdict);
    }
    game_.rewind(std::move(start));
    return summary;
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

  std::string note_of(const Evaluation& evaluation, int seat) const {
    return eval_note(evaluation.expected_scores.value()[seat], seat, game_.state().seats());
  }

  static std::string mark_mistake(Notes& notes, const MoveAnalysis& analysis) {
    std::string note = fmt::format("[%loss {:.2f}]", analysis.loss);
    if (std::ranges::any_of(notes.marks, is_sign)) return note;
    notes.marks.push_back(mistakes[analysis.grade() - 1].mark);
    return note + fmt::format(" [%mark {}]", notes.marks.back());
  }

  BetterLine better_line(Node& node, const MoveAnalysis& analysis, size_t moves_left,
                         int seat) const {
    const size_t longest = std::max<size_t>(moves_left, 9);
    const auto rest = std::span(analysis.better).subspan(analysis.moves_shared);
    const auto shown = rest.first(std::min(rest.size(), longest));
    return {&node,
            {shown.begin(), shown.end()},
            eval_note(analysis.score + analysis.loss, seat, game_.state().seats())};
  }

  Evaluator& evaluator_;
  GameInProgress game_;
  size_t actions_;
  size_t done_ = 0;
  const std::function<void(size_t, size_t)>& progress_;
  std::vector<BetterLine> better_lines_;
};

}  // namespace

AnalysisSummary analyse(Record& record, Engine& engine,
                        const std::function<void(size_t, size_t)>& progress) {
  Record analysed = record.copy();
  Evaluator evaluator(engine, *record.start);
  remove_analysis_notes(analysed, engine.name());
  const size_t actions = actions_in(analysed.main);
  engine.budget_for_actions(actions);
  Analyst analyst(evaluator, *record.start, actions, progress);
  analysed.comments.push_back(analyst.score_note() + " " + analysis_note(engine.name()));
  const AnalysisSummary summary = analyst.annotate(analysed.main);
  analyst.add_better_lines();
  record = std::move(analysed);
  return summary;
}

}  // namespace kavade

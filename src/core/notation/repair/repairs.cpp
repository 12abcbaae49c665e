#include "notation/repair/repairs.hpp"

#include "notation/repair/trials.hpp"

namespace kavade {
namespace {

bool disputes_the_ending(Code code) {
  return code == Code::wrong_result || code == Code::not_finished || code == Code::places_earned ||
         code == Code::false_repetition;
}

void search_main_line(const WrittenLine& line, RepairTrials& trials) {
  for_each_typing_edit(line, trials.trying(0.1));
  for_each_missing_turn(line, 1, trials.trying(0.1));
  for_each_action_edit(line, trials.trying(0.55));
  // Longer turns are rarer, and there are far more of them.
  const int longest = line.points.front().playback.state().game().has_throws ? 5 : 2;
  for (int size = 2; size <= longest && !trials.has_perfect_mend(); ++size)
    for_each_missing_turn(line, size, trials.trying(0.25));
}

}  // namespace

void RepairSearch::suggest(const Batch& batch, const GameText& text, Reading& reading) {
  for (Finding& finding : reading.findings) {
    if (finding.is_error()) finding.suggestions.emplace();
  }
  if (batch.format != Format::kgn || text.kind != GameText::Kind::game || text.passage_count == 0)
    return;
  Findings known_already;
  const Header& header = headers_.read(batch.tags_of(text), text.body, known_already);
  if (header.setting == nullptr) return;
  RepairTrials trials(header, batch.passages_of(text));
  // The main line has first call on the budget.
  for (Finding& finding : reading.findings) {
    const bool is_main_fault =
        finding.is_error() && finding.span.data() == reading.main_line.fault_place;
    if ((!is_main_fault || finding.turn == 0) && !disputes_the_ending(finding.code)) continue;
    trials.aim_at(is_main_fault ? finding.span.data() : end_of(trials.text()), true);
    search_main_line({header, batch.passages_of(text), trials.text(), reading.record}, trials);
    finding.suggestions = trials.best();
  }
  for (Finding& finding : reading.findings) {
    if (trials.is_spent() || finding.legal.empty() || finding.code == Code::number_inside_turn ||
        finding.span.data() == reading.main_line.fault_place) {
      continue;
    }
    trials.aim_at(finding.span.data(), false);
    for_each_edit_at(finding, trials.trying(1));
    finding.suggestions = trials.best();
  }
}

}  // namespace kavade

#include "director/repairs.hpp"

#include <algorithm>
#include <tuple>

#include "director/edits.hpp"
#include "notation/movetext.hpp"
#include "record/claims.hpp"

namespace kavade {
namespace {

constexpr size_t most_suggestions = 5;

/// The movetext that one game's search may read: under a second's worth.
constexpr size_t reading_budget = size_t{48} << 20U;

struct Candidate {
  Edit edit;
  size_t reach;  ///< How far the text is then legal; past its end if the result is right too.
  size_t findings;

  auto rank() const {
    return std::tuple(SIZE_MAX - reach, edit.distance, findings,
                      UINTPTR_MAX - reinterpret_cast<uintptr_t>(edit.change.old.data()));
  }
};

class Trials {
 public:
  Trials(const Header& header, Span movetext) : header_(header), movetext_(movetext) {}

  /// The best of the edits that get past the error at `beyond`.
  template <class ForEachEdit>
  std::vector<Suggestion> best(size_t beyond, bool in_main_line, ForEachEdit for_each_edit) {
    std::vector<Candidate> candidates;
    for_each_edit([&](Edit edit) {
      const size_t reach = reach_of(edit.change, in_main_line);
      if (reach > beyond) candidates.push_back({std::move(edit), reach, trial_.findings.size()});
      spent_ += text_.size();
      return spent_ < reading_budget;
    });
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    std::vector<Suggestion> suggestions;
    std::vector<std::string> meanings;
    for (const Candidate& candidate : candidates) {
      // One that mends less than the best is not the slip.
      if (suggestions.size() == most_suggestions || candidate.reach < candidates.front().reach)
        break;
      const std::string& meaning = candidate.edit.meaning;
      if (!meaning.empty() && std::ranges::count(meanings, meaning) > 0) continue;
      meanings.push_back(meaning);
      suggestions.push_back(candidate.edit.change);
      suggestions.back().mends_all = candidate.reach > movetext_.size();
    }
    return suggestions;
  }

  size_t offset_of(const char* place) const {
    return static_cast<size_t>(place - movetext_.data());
  }

 private:
  /// An offset in the movetext as it was typed.
  size_t reach_of(const Suggestion& change, bool in_main_line) {
    const size_t start = offset_of(change.old.data());
    text_.assign(movetext_).replace(start, change.old.size(), change.replacement);
    trial_.clear();
    replay_movetext(header_, text_, trial_, nullptr);
    const char* error = in_main_line ? trial_.main_line.fault_place : nullptr;
    for (const Finding& finding : trial_.findings) {
      if (!in_main_line && error == nullptr && finding.is_error() &&
          finding.span.data() >= text_.data() + start) {
        error = finding.span.data();
      }
    }
    if (error != nullptr) {
      const auto at = static_cast<size_t>(error - text_.data());
      return at < start + change.replacement.size()
                 ? 0
                 : at - change.replacement.size() + change.old.size();
    }
    const size_t errors = trial_.findings.errors();
    check_claims(header_, trial_.main_line, text_, trial_.findings);
    if (in_main_line && trial_.findings.errors() > errors) return movetext_.size();
    return movetext_.size() + (trial_.findings.has(Code::missing_termination) ? 1 : 2);
  }

  const Header& header_;
  Span movetext_;
  std::string text_;
  Reading trial_;
  size_t spent_ = 0;
};

bool disputes_the_ending(Code code) {
  return code == Code::wrong_result || code == Code::not_finished || code == Code::places_earned ||
         code == Code::false_repetition;
}

}  // namespace

void RepairSearch::suggest(const Batch& batch, const GameText& text, Reading& reading) {
  for (Finding& finding : reading.findings) {
    if (finding.is_error()) finding.suggestions.emplace();
  }
  if (batch.format != Format::kgn || text.kind != GameText::Kind::game) return;
  Findings known_already;
  const Header& header = headers_.read(batch.tags_of(text), text.body, known_already);
  if (header.setting == nullptr) return;
  Trials trials(header, text.movetext);
  for (Finding& finding : reading.findings) {
    const bool is_main_fault =
        finding.is_error() && finding.span.data() == reading.main_line.fault_place;
    if ((is_main_fault && finding.turn > 0) || disputes_the_ending(finding.code)) {
      const size_t beyond =
          is_main_fault ? trials.offset_of(finding.span.data()) : text.movetext.size();
      finding.suggestions = trials.best(beyond, true, [&](const EditVisitor& visit) {
        for_each_main_line_edit(text.movetext, reading, visit);
      });
    } else if (!finding.legal.empty() && finding.code != Code::number_inside_turn) {
      finding.suggestions =
          trials.best(trials.offset_of(finding.span.data()), false,
                      [&](const EditVisitor& visit) { for_each_edit_at(finding, visit); });
    }
  }
}

}  // namespace kavade

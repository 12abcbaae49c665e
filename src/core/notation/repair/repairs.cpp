#include "notation/repair/repairs.hpp"

#include <algorithm>
#include <tuple>

#include "notation/repair/edits.hpp"
#include "record/claims.hpp"

namespace kavade {
namespace {

constexpr size_t max_suggestions = 5;

/// The search of one game may read this many bytes of tidy movetext, which takes under a second.
/// Slower work is charged as an equivalent number of bytes.
constexpr size_t reading_budget = size_t{64} << 20U;
constexpr size_t cost_of_finding = 600;
constexpr size_t cost_of_loose_token = 40;

SourceText span_of(std::span<const Passage> passages) {
  SourceText all = passages.front().text;
  for (const Passage& passage : passages)
    all = text_between(std::min(all.data(), passage.text.data()),
                       std::max(end_of(all), end_of(passage.text)));
  return all;
}

/// Tests the edits of one game. Each is applied to a copy of the text, which is then read again, so
/// the validator itself says how much has become legal.
class RepairTrials {
 public:
  RepairTrials(const Header& header, std::span<const Passage> passages)
      : header_(header), passages_(passages), typed_(span_of(passages)) {}

  /// The stretch of the input that holds all the passages.
  SourceText text() const { return typed_; }

  /// Forgets the candidates so far, and looks for edits that get past the error at `place`.
  void target_error(const char* place, bool is_in_main_line) {
    error_offset_ = offset_of(place);
    is_in_main_line_ = is_in_main_line;
    candidates_.clear();
  }

  /// Returns a visitor that tests edits until it has spent `share` of the game's budget.
  EditVisitor edit_tester(double share) {
    const size_t limit =
        std::min(reading_budget, spent_ + static_cast<size_t>(share * reading_budget));
    return [this, limit](Edit edit) {
      if (spent_ >= limit) return false;
      spent_ += cost_of_finding;
      if (!write_edit(edit.change)) return true;
      const size_t reach = measure_reach(edit.change);
      if (reach > error_offset_)
        candidates_.push_back({std::move(edit), reach, trial_.findings.size()});
      spent_ += text_.size() + cost_of_finding * trial_.findings.size() +
                cost_of_loose_token * movetext_.loose_tokens();
      return true;
    };
  }

  /// Whether this one change leaves the main line legal, and its result right.
  bool mends_all(const Suggestion& change) {
    // A result is found wrong in a tag only if the moves end with none.
    if (change.old.data() < typed_.data() || end_of(change.old) > end_of(typed_)) return true;
    return write_edit(change) && measure_reach(change) > typed_.size();
  }

  bool is_spent() const { return spent_ >= reading_budget; }

  /// Whether some edit has left no finding at all.
  bool has_perfect_repair() const {
    return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
      return candidate.reach > typed_.size() && candidate.findings == 0;
    });
  }

  /// Ranks the candidates by how far they reach, then by fewest findings, then by edit distance.
  std::vector<Suggestion> best_suggestions() {
    std::ranges::stable_sort(candidates_, {}, [&](const Candidate& candidate) {
      return std::tuple(SIZE_MAX - candidate.reach, candidate.findings, candidate.edit.distance,
                        SIZE_MAX - offset_of(candidate.edit.change.old.data()));
    });
    std::vector<Suggestion> suggestions;
    std::vector<std::string> meanings;
    for (const Candidate& candidate : candidates_) {
      // An edit that repairs less than the best one is unlikely to be right.
      if (suggestions.size() == max_suggestions || candidate.reach < candidates_.front().reach)
        break;
      const std::string& meaning = candidate.edit.meaning;
      if (!meaning.empty() && std::ranges::count(meanings, meaning) > 0) continue;
      meanings.push_back(meaning);
      suggestions.push_back(candidate.edit.change);
      suggestions.back().mends_all = candidate.reach > typed_.size();
    }
    return suggestions;
  }

 private:
  struct Candidate {
    Edit edit;
    size_t reach;  ///< How far the text is then legal; past its end if the result is right too.
    size_t findings;
  };

  /// Applies the change to a copy of the text and its passages. Returns false if it would put text
  /// between a table's cells.
  bool write_edit(const Suggestion& change) {
    const size_t start = offset_of(change.old.data());
    const size_t end = start + change.old.size();
    text_.assign(typed_).replace(start, change.old.size(), change.replacement);
    const auto moved = [&](const char* place) {
      const size_t offset = offset_of(place);
      return text_.data() + (offset >= end ? offset - change.old.size() + change.replacement.size()
                                           : std::min(offset, start));
    };
    edited_.clear();
    bool fits = change.replacement.empty();
    for (Passage passage : passages_) {
      const bool holds_it =
          passage.text.data() <= change.old.data() && end_of(change.old) <= end_of(passage.text);
      fits |= holds_it;
      passage.text = text_between(moved(passage.text.data()), moved(end_of(passage.text)));
      if (holds_it && change.fills_gap && passage.kind != Passage::Kind::movetext) {
        const size_t size = change.replacement.size() - change.old.size();
        edited_.push_back({Passage::Kind::movetext, SourceText(text_).substr(start, size)});
        passage.text = text_between(text_.data() + start + size, end_of(passage.text));
      }
      if (!passage.text.empty()) edited_.push_back(passage);
    }
    return fits;
  }

  /// Reads the edited text, and returns how far it is legal, as an offset in the original text.
  size_t measure_reach(const Suggestion& change) {
    const size_t start = offset_of(change.old.data());
    trial_.clear();
    movetext_.read(header_, edited_, trial_, nullptr, nullptr);
    const char* error = is_in_main_line_ ? trial_.main_line.fault_place : nullptr;
    for (const Finding& finding : trial_.findings) {
      if (!is_in_main_line_ && error == nullptr && finding.is_error() &&
          finding.span.data() >= text_.data() + start)
        error = finding.span.data();
    }
    if (error != nullptr) {
      const auto at = static_cast<size_t>(error - text_.data());
      return at < start + change.replacement.size()
                 ? 0
                 : at - change.replacement.size() + change.old.size();
    }
    const size_t errors = trial_.findings.errors();
    check_claims(header_, trial_.main_line, text_, trial_.findings);
    if (is_in_main_line_ && trial_.findings.errors() > errors) return typed_.size();
    return typed_.size() + (trial_.findings.has(Code::missing_termination) ? 1 : 2);
  }

  size_t offset_of(const char* place) const { return static_cast<size_t>(place - typed_.data()); }

  const Header& header_;
  std::span<const Passage> passages_;
  SourceText typed_;
  size_t error_offset_ = 0;
  bool is_in_main_line_ = true;
  std::vector<Candidate> candidates_;
  std::string text_;
  std::vector<Passage> edited_;
  MovetextReader movetext_;
  Reading trial_;
  size_t spent_ = 0;
};

bool disputes_the_ending(Code code) {
  return code == Code::wrong_result || code == Code::not_finished || code == Code::places_earned ||
         code == Code::false_repetition;
}

/// The moves are legal, so a slip in the result is likelier than one that turns the game round.
void suggest_the_boards_result(const Reading& reading, Finding& finding, RepairTrials& trials) {
  std::vector<Suggestion>& suggestions = finding.suggestions.value();
  const Result board = Result::from_places(reading.record.start->seats(), reading.main_line.places);
  if (suggestions.size() == max_suggestions) suggestions.pop_back();
  Suggestion change{finding.span, board.text()};
  change.mends_all = trials.mends_all(change);
  suggestions.insert(suggestions.begin(), std::move(change));
}

void search_main_line(const WrittenLine& line, RepairTrials& trials) {
  for_each_typing_edit(line, trials.edit_tester(0.1));
  for_each_missing_turn(line, 1, trials.edit_tester(0.1));
  for_each_action_edit(line, trials.edit_tester(0.55));
  // Longer turns are rarer, and there are far more of them.
  const int longest = line.points.front().playback.state().game().has_throws ? 5 : 2;
  for (int size = 2; size <= longest && !trials.has_perfect_repair(); ++size)
    for_each_missing_turn(line, size, trials.edit_tester(0.25));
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
  // The main line comes first, in case the budget runs out.
  for (Finding& finding : reading.findings) {
    const bool is_main_fault =
        finding.is_error() && finding.span.data() == reading.main_line.fault_place;
    if ((!is_main_fault || finding.turn == 0) && !disputes_the_ending(finding.code)) continue;
    trials.target_error(is_main_fault ? finding.span.data() : end_of(trials.text()), true);
    search_main_line({header, batch.passages_of(text), trials.text(), reading.record}, trials);
    finding.suggestions = trials.best_suggestions();
    // An edit that explains less than the other rules do would only falsify the record.
    if (finding.has_other_rules)
      std::erase_if(*finding.suggestions, [](const Suggestion& edit) { return !edit.mends_all; });
    if (finding.code == Code::wrong_result) suggest_the_boards_result(reading, finding, trials);
  }
  for (Finding& finding : reading.findings) {
    if (trials.is_spent() || finding.legal.empty() || finding.code == Code::number_inside_turn ||
        finding.span.data() == reading.main_line.fault_place) {
      continue;
    }
    trials.target_error(finding.span.data(), false);
    for_each_edit_at(finding, trials.edit_tester(1));
    finding.suggestions = trials.best_suggestions();
  }
}

}  // namespace kavade

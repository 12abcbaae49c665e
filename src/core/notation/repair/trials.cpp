#include "notation/repair/trials.hpp"

#include <algorithm>
#include <tuple>

#include "record/claims.hpp"

namespace kavade {
namespace {

constexpr size_t max_suggestions = 5;

/// The clean movetext that one game's search may read, in under a second; and what else costs.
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

}  // namespace

RepairTrials::RepairTrials(const Header& header, std::span<const Passage> passages)
    : header_(header), passages_(passages), typed_(span_of(passages)) {}

void RepairTrials::aim_at(const char* place, bool is_in_main_line) {
  beyond_ = offset_of(place);
  is_in_main_line_ = is_in_main_line;
  candidates_.clear();
}

bool RepairTrials::is_spent() const { return spent_ >= reading_budget; }

EditVisitor RepairTrials::trying(double share) {
  const size_t limit =
      std::min(reading_budget, spent_ + static_cast<size_t>(share * reading_budget));
  return [this, limit](Edit edit) {
    if (spent_ >= limit) return false;
    spent_ += cost_of_finding;
    if (!write_edit(edit.change)) return true;
    const size_t reach = reach_of(edit.change);
    if (reach > beyond_) candidates_.push_back({std::move(edit), reach, trial_.findings.size()});
    spent_ += text_.size() + cost_of_finding * trial_.findings.size() +
              cost_of_loose_token * movetext_.loose_tokens();
    return true;
  };
}

bool RepairTrials::has_perfect_mend() const {
  return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
    return candidate.reach > typed_.size() && candidate.findings == 0;
  });
}

std::vector<Suggestion> RepairTrials::best() {
  std::ranges::stable_sort(candidates_, {}, [&](const Candidate& candidate) {
    return std::tuple(SIZE_MAX - candidate.reach, candidate.findings, candidate.edit.distance,
                      SIZE_MAX - offset_of(candidate.edit.change.old.data()));
  });
  std::vector<Suggestion> suggestions;
  std::vector<std::string> meanings;
  for (const Candidate& candidate : candidates_) {
    // One that mends less than the best is not the slip.
    if (suggestions.size() == max_suggestions || candidate.reach < candidates_.front().reach) break;
    const std::string& meaning = candidate.edit.meaning;
    if (!meaning.empty() && std::ranges::count(meanings, meaning) > 0) continue;
    meanings.push_back(meaning);
    suggestions.push_back(candidate.edit.change);
    suggestions.back().mends_all = candidate.reach > typed_.size();
  }
  return suggestions;
}

/// Returns false for one that would put text between a table's cells.
bool RepairTrials::write_edit(const Suggestion& change) {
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

/// An offset in the text as it was typed.
size_t RepairTrials::reach_of(const Suggestion& change) {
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

}  // namespace kavade

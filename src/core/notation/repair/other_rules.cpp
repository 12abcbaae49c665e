#include "notation/repair/other_rules.hpp"

#include <algorithm>

#include "notation/kgn/movetext.hpp"
#include "record/replay_errors.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

/// The changes of one house rule that take a replay the furthest.
struct BestChanges {
  std::vector<HouseRule> rules{};
  StatePtr start{};   ///< Under the first of them.
  const char* fault;  ///< Where the replay then stops, or null if it does not.
};

/// There are none unless some change gets past `fault`.
BestChanges best_changes(const Header& header, std::span<const Passage> passages,
                         const State& start, const char* fault) {
  BestChanges best{.fault = fault};
  MovetextReader reader;
  GameSetup setting = *header.setting;
  Header other = header;
  other.setting = &setting;
  for (const HouseRule& rule : other_house_rules(start)) {
    setting.start =
        with_option(start, rule.option->name, rule.value, start.is_start() ? "" : start.text());
    if (!setting.start) continue;
    Reading trial;
    reader.read(other, passages, trial, nullptr, nullptr);
    const char* next = trial.main_line.fault_place;
    if (best.fault != nullptr && (next == nullptr || next > best.fault))
      best = {{}, setting.start->clone(), next};
    if (best.start && next == best.fault) best.rules.push_back(rule);
  }
  return best;
}

}  // namespace

void hint_at_other_rules(const Header& header, std::span<const Passage> passages,
                         Reading& reading) {
  const char* place = reading.main_line.fault_place;
  const auto fault = std::ranges::find_if(reading.findings, [&](const Finding& finding) {
    return finding.is_error() && finding.span.data() == place;
  });
  if (fault == reading.findings.end() || fault->code == Code::unreadable_token) return;
  BestChanges best = best_changes(header, passages, *header.setting->start, place);
  if (best.rules.empty()) return;
  fault->hint = house_rule_hint(fault->code, best.rules);

  // A family's game often differs in several rules, which hill climbing finds one by one.
  constexpr int most_changes = 6;
  for (int made = 1; made < most_changes && best.start && best.fault != nullptr; ++made) {
    best = best_changes(header, passages, *best.start, best.fault);
    if (best.fault != nullptr) continue;
    fault->hint =
        tr("every move is legal with [Rules \"{rules}\"]; if that is how the game was played, "
           "write that tag",
           {{"rules", rules_text(*best.start)}});
  }
}

}  // namespace kavade

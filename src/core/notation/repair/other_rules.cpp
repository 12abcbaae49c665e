#include "notation/repair/other_rules.hpp"

#include <algorithm>
#include <map>

#include "notation/kgn/movetext.hpp"
#include "record/replay_errors.hpp"
#include "rules/catalogue.hpp"

namespace kavade {

void hint_at_other_rules(const Header& header, std::span<const Passage> passages,
                         Reading& reading) {
  const char* place = reading.main_line.fault_place;
  const auto fault = std::ranges::find_if(reading.findings, [&](const Finding& finding) {
    return finding.is_error() && finding.span.data() == place;
  });
  if (fault == reading.findings.end() || fault->code == Code::unreadable_token) return;
  const State& start = *header.setting->start;
  MovetextReader reader;
  std::map<HouseRule, ptrdiff_t> gains;
  ptrdiff_t most = 1;
  for (const HouseRule& rule : other_house_rules(start)) {
    GameSetup setting = *header.setting;
    setting.start =
        with_option(start, rule.option->name, rule.value, start.is_start() ? "" : start.text());
    if (!setting.start) continue;
    Header other = header;
    other.setting = &setting;
    Reading trial;
    reader.read(other, passages, trial, nullptr, nullptr);
    const char* next = trial.main_line.fault_place;
    most = std::max(most, gains[rule] = next == nullptr ? PTRDIFF_MAX : next - place);
  }
  std::vector<HouseRule> best;
  for (const auto& [rule, gain] : gains) {
    if (gain == most) best.push_back(rule);
  }
  if (!best.empty()) fault->hint = house_rule_hint(fault->code, best);
}

}  // namespace kavade

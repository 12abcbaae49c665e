#include "notation/repair/other_rules.hpp"

#include <algorithm>

#include "notation/kgn/movetext.hpp"
#include "record/replay_errors.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

/// A replay of the game under other rules.
struct Trial {
  HouseRule change;  ///< The last of the changes that led to those rules.
  std::shared_ptr<const State> start;
  size_t reach;  ///< How far past the first fault it gets.
};

constexpr size_t whole_game = SIZE_MAX;

/// Adds each change of one house rule that gets further than `from` does.
void add_trials(std::vector<Trial>& trials, const Trial& from, const Header& header,
                std::span<const Passage> passages, const char* fault) {
  const std::string position = from.start->is_start() ? "" : from.start->text();
  MovetextReader reader;
  GameSetup setting = *header.setting;
  setting.explains_errors = false;
  Header other = header;
  other.setting = &setting;
  for (const HouseRule& rule : other_house_rules(*from.start)) {
    setting.start = with_option(*from.start, rule.option->name, rule.value, position);
    if (!setting.start) continue;
    Reading reading;
    reader.read(other, passages, reading, nullptr, nullptr);
    const char* next = reading.main_line.fault_place;
    const size_t reach = next == nullptr ? whole_game : std::max(next, fault) - fault;
    if (reach > from.reach) trials.push_back({rule, setting.start, reach});
  }
}

}  // namespace

void hint_at_other_rules(const Header& header, std::span<const Passage> passages,
                         Reading& reading) {
  const char* place = reading.main_line.fault_place;
  const auto fault = std::ranges::find_if(reading.findings, [&](const Finding& finding) {
    return finding.is_error() && finding.span.data() == place;
  });
  if (fault == reading.findings.end() || fault->code == Code::unreadable_token) return;
  std::vector<Trial> trials;
  add_trials(trials, {{}, header.setting->start, 0}, header, passages, place);
  if (trials.empty()) return;
  const auto furthest = [&] { return std::ranges::max_element(trials, {}, &Trial::reach); };
  std::vector<HouseRule> best;
  for (const Trial& trial : trials) {
    if (trial.reach == furthest()->reach) best.push_back(trial.change);
  }
  fault->hint = house_rule_hint(fault->code, best);
  fault->has_other_rules = furthest()->reach == whole_game;
  if (fault->has_other_rules) return;

  // A family's game often differs in several rules, which a best-first search finds one by one.
  constexpr int most_extended = 10;
  for (int extended = 0; extended < most_extended && !trials.empty(); ++extended) {
    const Trial from = *furthest();
    if (from.reach == whole_game) {
      fault->has_other_rules = true;
      fault->hint =
          tr("every move is legal with [Rules \"{rules}\"]; if that is how the game was played, "
             "write that tag",
             {{"rules", rules_text(*from.start)}});
      return;
    }
    trials.erase(furthest());
    add_trials(trials, from, header, passages, place);
  }
}

}  // namespace kavade

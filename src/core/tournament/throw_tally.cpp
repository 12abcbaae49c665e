#include "tournament/throw_tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "record/off_the_board.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"
#include "text/wrapping.hpp"

namespace kavade {
namespace {

constexpr size_t nobody = SIZE_MAX;

double expected_count(const ThrowCounts& counts, int value, const ThrowAudit& audit) {
  return static_cast<double>(total_of(counts)) *
         audit.shells.chance_of(value, audit.mouth_up.value_or(0.5));
}

std::string evidence_against(const std::string& name, const ThrowCounts& counts,
                             const ThrowAudit& audit, double chance) {
  const int oddest = std::ranges::max(audit.shells.values(), {}, [&](int value) {
    const double expected = expected_count(counts, value, audit);
    return std::abs(static_cast<double>(counts[audit.shells.index_of(value)]) - expected) /
           std::sqrt(expected + 1);
  });
  return fmt::format(
      "{} threw {} {} times in {}, where the field's shells would give about {:.0f}. Chance would "
      "set someone this far apart in {} honest fields.",
      name, oddest, counts[audit.shells.index_of(oddest)], total_of(counts),
      expected_count(counts, oddest, audit),
      chance < 1e-6 ? "fewer than one in a million"
                    : fmt::format("about one in {:.0f}", 1 / chance));
}

std::string paragraph(const std::string& text) {
  return join(wrap(printable(text), 80), "\n") + "\n";
}

}  // namespace

size_t ThrowTally::player_at(const Record& record, int seat) {
  const std::string_view name = record.tag(name_of(player_tag(seat)));
  if (names_nobody(name)) return nobody;
  const size_t player = roster_.number_of(name);
  throws_.resize(roster_.size());
  return player;
}

void ThrowTally::add(const Record& record) {
  has_games_ = true;
  const auto seed = parse_unsigned(trim(record.tag("Seed")));
  std::array<size_t, most_seats> players{};
  std::array<uint64_t, most_seats> made{};
  for (int seat = 0; seat < record.start->seats(); ++seat) players[seat] = player_at(record, seat);
  const StatePtr state = record.start->clone();
  for (const Node& node : record.main) {
    const int seat = state->seat();
    state->apply(node.action);
    if (!node.action.is_throw()) continue;
    if (seed) {
      uint64_t& seen = streams_[split_mix(split_mix(*seed, seat), players[seat])];
      if (++made[seat] <= seen) continue;
      seen = made[seat];
    }
    ++(players[seat] == nobody ? unnamed_throws_
                               : throws_[players[seat]][shells_.index_of(node.action.value)]);
  }
}

std::string ThrowTally::text() const {
  const ThrowAudit audit = this->audit();
  Table table{{{"Player", "Throws"}}};
  for (const int value : shells_.values()) table.rows[0].push_back(std::to_string(value));
  table.rows[0].emplace_back("Against the field");
  std::string flags;
  bool any_tested = false;
  for (size_t player = 0; player < throws_.size(); ++player) {
    const auto& [chance, flagged] = audit.players[player];
    auto& row = table.rows.emplace_back();
    row = {roster_.name(player), std::to_string(total_of(throws_[player]))};
    for (const int value : shells_.values())
      row.push_back(std::to_string(throws_[player][shells_.index_of(value)]));
    row.emplace_back(!chance ? "too few to tell" : flagged ? "stands out" : "ordinary");
    if (flagged)
      flags += paragraph(evidence_against(roster_.name(player), throws_[player], audit, *chance));
    any_tested |= chance.has_value();
  }
  std::string out = throws_.empty() ? "" : table.text() + "\n";
  if (audit.mouth_up)
    out += fmt::format("The field's shells land mouth up {:.1f}% of the time.\n",
                       100 * *audit.mouth_up);
  if (unnamed_throws_ > 0)
    out += fmt::format("Left out, as no player is named: {}.\n", counted(unnamed_throws_, "throw"));
  if (!flags.empty()) {
    out += flags +
           paragraph(
               "That is evidence, not a verdict: other shells, another way of throwing or slips in "
               "recording would show in the same way.");
  } else if (any_tested) {
    out += "No player's throws stand out. A small advantage needs many throws to show.\n";
  } else {
    out += paragraph(fmt::format(
        "There are too few throws to tell: a player and the rest of the field need {} each.",
        least_throws_tested(shells_)));
  }
  return out;
}

void ThrowTally::write_players(JsonWriter& json, bool only_flagged) const {
  const ThrowAudit audit = this->audit();
  for (size_t player = 0; player < throws_.size(); ++player) {
    const auto& [chance, flagged] = audit.players[player];
    if (only_flagged && !flagged) continue;
    json.begin_object()
        .field("name", roster_.name(player))
        .field("throws", total_of(throws_[player]));
    if (shells_ != Shells::four()) json.field("shells", shells_.count());
    json.key("counts").begin_object();
    for (const int value : shells_.values())
      json.field(std::to_string(value), throws_[player][shells_.index_of(value)]);
    json.end_object().field("tested", chance.has_value()).field("chance", chance);
    if (flagged)
      json.field("evidence",
                 evidence_against(roster_.name(player), throws_[player], audit, *chance));
    json.end_object();
  }
}

}  // namespace kavade

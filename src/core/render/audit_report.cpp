#include "render/audit_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "text/display.hpp"
#include "text/json_writer.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

double expected_count(const ThrowCounts& counts, int value, const ThrowAudit& audit) {
  return static_cast<double>(total_of(counts)) *
         audit.shells.chance_of(value, audit.mouth_up.value_or(0.5));
}

/// Describes the value whose count is furthest from what was expected, in standard deviations.
std::string evidence_against(const std::string& name, const ThrowCounts& counts,
                             const ThrowAudit& audit, double chance) {
  const int oddest = std::ranges::max(audit.shells.values(), {}, [&](int value) {
    const double expected = expected_count(counts, value, audit);
    return std::abs(static_cast<double>(counts[audit.shells.index_of(value)]) - expected) /
           std::sqrt(expected + 1);
  });
  const std::string throws =
      tr("{name} threw {value} {times} times in {total}, where the field's shells would give about "
         "{expected}.",
         {{"name", name},
          {"value", oddest},
          {"times", counts[audit.shells.index_of(oddest)]},
          {"total", total_of(counts)},
          {"expected", fmt::format("{:.0f}", expected_count(counts, oddest, audit))}});
  return throws + " " +
         (chance < 1e-6 ? tr("Chance would set someone this far apart in fewer than one in a "
                             "million honest fields.")
                        : tr("Chance would set someone this far apart in about one in {fields} "
                             "honest fields.",
                             {{"fields", fmt::format("{:.0f}", 1 / chance)}}));
}

std::string paragraph(const std::string& text) {
  return join(wrap(printable(text), 80), "\n") + "\n";
}

std::string throws_text(const ThrowTally& tally) {
  const ThrowAudit audit = tally.audit();
  Table table{{{tr("Player"), tr("Throws")}}};
  for (const int value : audit.shells.values()) table.rows[0].push_back(std::to_string(value));
  table.rows[0].push_back(tr("Against the field"));
  std::string flags;
  bool any_tested = false;
  for (size_t player = 0; player < tally.throws().size(); ++player) {
    const auto& [chance, flagged] = audit.players[player];
    const ThrowCounts& counts = tally.throws()[player];
    auto& row = table.rows.emplace_back();
    row = {tally.name(player), std::to_string(total_of(counts))};
    for (const int value : audit.shells.values())
      row.push_back(std::to_string(counts[audit.shells.index_of(value)]));
    row.push_back(!chance ? tr("too few to tell") : flagged ? tr("stands out") : tr("ordinary"));
    if (flagged) flags += paragraph(evidence_against(tally.name(player), counts, audit, *chance));
    any_tested |= chance.has_value();
  }
  std::string out = tally.throws().empty() ? "" : table.text() + "\n";
  if (audit.mouth_up)
    out += tr("The field's shells land mouth up {percent}% of the time.",
              {{"percent", fmt::format("{:.1f}", 100 * *audit.mouth_up)}}) +
           "\n";
  if (tally.unnamed_throws() > 0)
    out += trn("Left out, as no player is named: {count} throw.",
               "Left out, as no player is named: {count} throws.", tally.unnamed_throws()) +
           "\n";
  if (!flags.empty()) {
    out += flags +
           paragraph(tr(
               "That is evidence, not a verdict: other shells, another way of throwing or slips in "
               "recording would show in the same way."));
  } else if (any_tested) {
    out += tr("No player's throws stand out. A small advantage needs many throws to show.") + "\n";
  } else {
    out += paragraph(tr(
        "There are too few throws to tell: a player and the rest of the field need {throws} each.",
        {{"throws", min_throws_tested(audit.shells)}}));
  }
  return out;
}

void write_players(JsonWriter& json, const ThrowTally& tally, bool only_flagged) {
  const ThrowAudit audit = tally.audit();
  for (size_t player = 0; player < tally.throws().size(); ++player) {
    const auto& [chance, flagged] = audit.players[player];
    const ThrowCounts& counts = tally.throws()[player];
    if (only_flagged && !flagged) continue;
    json.begin_object().field("name", tally.name(player)).field("throws", total_of(counts));
    if (audit.shells != Shells::four()) json.field("shells", audit.shells.count());
    json.key("counts").begin_object();
    for (const int value : audit.shells.values())
      json.field(std::to_string(value), counts[audit.shells.index_of(value)]);
    json.end_object().field("tested", chance.has_value()).field("chance", chance);
    if (flagged)
      json.field("evidence", evidence_against(tally.name(player), counts, audit, *chance));
    json.end_object();
  }
}

}  // namespace

std::string audit_text(const Audit& audit) {
  std::string out = throws_text(audit.four_shells);
  if (audit.six_shells.has_games()) {
    out = audit.four_shells.has_games() ? tr("With four shells:") + "\n\n" + out + "\n" : "";
    out += tr("With six shells:") + "\n\n" + throws_text(audit.six_shells);
  }
  const auto copies = audit.copy_finder.copies();
  out += copies.empty() ? tr("No two games are more alike than chance explains.") + "\n"
                        : "\n" + tr("More alike than chance explains:") + "\n";
  for (const CopyFinder::Copy& copy : copies) {
    out += printable("  " + tr("{file}, game {number} and {other}, game {second}: {likeness}",
                               {{"file", copy.original.file},
                                {"number", copy.original.number},
                                {"other", copy.game.file},
                                {"second", copy.game.number},
                                {"likeness", copy.likeness}})) +
           "\n";
  }
  return out;
}

std::string audit_json(const Audit& audit) {
  std::string out;
  JsonWriter json(out);
  json.begin_object();
  for (const bool only_flagged : {true, false}) {
    json.key(only_flagged ? "flagged" : "players").begin_array();
    write_players(json, audit.four_shells, only_flagged);
    write_players(json, audit.six_shells, only_flagged);
    json.end_array();
  }
  json.field("mouth_up", audit.four_shells.audit().mouth_up);
  if (audit.six_shells.has_games())
    json.field("mouth_up_of_six", audit.six_shells.audit().mouth_up);
  json.key("copies").begin_array();
  for (const CopyFinder::Copy& copy : audit.copy_finder.copies()) {
    json.begin_object().field("file", copy.game.file).field("number", copy.game.number);
    json.key("original")
        .begin_object()
        .field("file", copy.original.file)
        .field("number", copy.original.number);
    json.end_object().field("likeness", copy.likeness).end_object();
  }
  json.end_array().end_object();
  return out + "\n";
}

}  // namespace kavade

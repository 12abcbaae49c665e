#pragma once

#include "notation/entry.hpp"

namespace kavade {

/// What checking some games came to.
struct Tally {
  uint64_t games = 0;
  uint64_t invalid = 0;
  uint64_t errors = 0;
  uint64_t warnings = 0;

  void add(const Entry& entry) {
    const Findings& findings = entry.reading.findings;
    add(Tally{entry.is_game() ? 1U : 0U, entry.is_game() && findings.errors() > 0 ? 1U : 0U,
              findings.errors(), findings.warnings()});
  }

  void add(const Tally& more) {
    games += more.games;
    invalid += more.invalid;
    errors += more.errors;
    warnings += more.warnings;
  }
};

std::string summary_text(const Tally& tally);
std::string summary_json(const Tally& tally);

}  // namespace kavade

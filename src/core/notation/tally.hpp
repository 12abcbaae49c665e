#pragma once

#include "notation/game_reader.hpp"

namespace kavade {

/// What checking some games came to.
struct Tally {
  uint64_t games = 0;
  uint64_t invalid = 0;
  uint64_t errors = 0;
  uint64_t warnings = 0;

  void add(const ParsedGame& parsed) {
    const Findings& findings = parsed.reading.findings;
    add(Tally{parsed.is_game() ? 1U : 0U, parsed.is_game() && findings.errors() > 0 ? 1U : 0U,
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

// Tells one version of an entrant's program from another, so that the games of two are not added up
// unseen.

#pragma once

#include <mutex>

#include "referee/settings.hpp"

namespace kavade {

/// A hash of the entrant's options and command, the files that the command names, and those in its
/// own folder. It ignores where and when they were saved, so it is the same on every machine.
uint32_t program_digest(const EngineSpec& entrant, const MatchSettings& settings);

/// Follows the entrants' digests while a match runs, since a resubmission may be copied in then.
class ProgramWatch {
 public:
  /// The settings must have their `programs`, and outlive this.
  explicit ProgramWatch(const MatchSettings& settings);

  /// The digest of each of these entrants, or none if the match records none. It warns of the first
  /// change to each. Any thread may call it.
  std::vector<uint32_t> programs_of(std::span<const size_t> entrants);

 private:
  struct Program {
    uint32_t digest;
    Clock::time_point next_look{};
    bool has_changed = false;
  };

  void look_again(size_t entrant);

  const MatchSettings& settings_;
  std::mutex mutex_;
  std::vector<Program> programs_;
};

/// The warning that an entrant's games are not all by its present program.
std::string changed_program_warning(const std::string& name);

}  // namespace kavade

// Tells one version of an entrant's program from another, so that the games of two are not added up
// unseen.

#pragma once

#include "referee/settings.hpp"

namespace kavade {

/// A hash of the entrant's options and command, the files that the command names, and those in its
/// own folder. It ignores where and when they were saved, so it is the same on every machine.
uint32_t program_digest(const EngineSpec& entrant, const MatchSettings& settings);

}  // namespace kavade

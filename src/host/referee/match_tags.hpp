// The tags by which a match's records say where they belong, so that the match can be resumed and
// scored from them alone.

#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "record/record.hpp"
#include "referee/schedule.hpp"

namespace kavade {

/// The Event tag of every game that a match writes.
inline constexpr std::string_view match_event = "kavade match";

/// Adds the tags to a game that has only its players and seed. `key` is that of the settings, and
/// `programs` has any digests of its seats.
void add_match_tags(Record& record, const MatchSettings& settings, const std::string& key,
                    const Fixture& fixture, std::span<const uint32_t> programs);

/// What those tags say of one game.
struct MatchTags {
  uint64_t number = 0;  ///< From 0.
  uint64_t seed = 0;    ///< The match's.
  std::string key;
  std::string time;
  size_t first_entrants = 0;   ///< As in MatchSettings.
  std::vector<size_t> redone;  ///< As in MatchSettings, when the game was played.
  /// The engine in each seat. Two engines outside a competition have none, and nor has
  /// release 1.0.0.
  std::optional<std::array<size_t, max_seats>> engines;
  size_t entrants = 0;  ///< The rows of the roster when the game was played.
  std::string roster_key{};
  /// The `program_digest` of each seat's entrant. It is 0 if the game does not say.
  std::array<uint32_t, max_seats> programs{};

  /// Returns nothing if no match wrote the record.
  static std::optional<MatchTags> of(const Record& record);
};

/// Adds those of a game's redos that `redone` lacks. Shards may each know of only some.
void merge_redos(std::vector<size_t>& redone, const std::vector<size_t>& own);

/// Whether a game has been replaced: one of its engines is in `redone` more often than in its own
/// list.
bool is_replaced(std::span<const size_t> engines, const std::vector<size_t>& own,
                 const std::vector<size_t>& redone);

}  // namespace kavade

// What one line of talk says: a result such as "North A beat River A", the players that it names,
// or only thanks, in English, Hindi or Kannada. It leans on the names that the event knows, and
// guesses nothing.

#pragma once

#include <set>

#include "event/player_index.hpp"
#include "rules/result.hpp"

namespace kavade {

struct OneLineResult {
  uint32_t round = 0;
  uint32_t table = 0;
  /// In the order of the scores, which need not be that of the seats. With none, it is.
  std::vector<size_t> players{};
  Result result{};

  bool operator==(const OneLineResult&) const = default;
};

/// Returns nothing unless the line can be read in exactly one way.
std::optional<OneLineResult> read_one_line(std::string_view line, const PlayerIndex& known);

/// Whether a prize or bold type picks out a name, so that their order may be only that of the
/// seats.
bool marks_a_name(std::string_view line);

/// Whether the line would be a result if its names were known.
bool has_form_of_result(std::string_view line);

/// Whether the line has a Hindi or Kannada word for winning, losing or drawing, and is no question.
bool has_local_word_of_result(std::string_view line, const PlayerIndex& known);

/// The number in a line that says only "Round 2", or else 0.
uint32_t round_heading_in(std::string_view line);

/// The players whose names stand in the line as whole words. The longest name at each place wins.
std::vector<size_t> players_in(std::string_view line, const PlayerIndex& known);

/// The keys of the line's other words, as `name_key` makes them.
std::vector<std::string> words_besides_names(std::string_view line, const PlayerIndex& known);

/// Whether the line has only names, with words such as "v" between them, and is no question.
bool is_only_players(std::string_view line, const PlayerIndex& known);

/// Kannada joins its case endings to a name. Returns what the name in such a word could be.
std::vector<std::string> stems_of(std::string_view word);

/// Whether the line holds only thanks, praise, greetings, emoji or the note of a picture. Beside
/// those it may have names, and the keys in `first_names`.
bool is_harmless(std::string_view line, const PlayerIndex& known,
                 const std::set<std::string>& first_names);

}  // namespace kavade

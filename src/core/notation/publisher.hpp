// The one rule for what is made to be passed round: pages, booklets, handouts, links, printed
// rounds and standings. It lists what may appear, so that whatever is unforeseen stays out.

#pragma once

#include <set>

#include "notation/game_reader.hpp"

namespace kavade {

/// The columns and tags that say whom a player plays for. Only the first that is there is
/// published.
inline constexpr std::array<std::string_view, 4> affiliation_names{"Club", "School", "Team",
                                                                   "House"};

/// Finds the first of the `affiliation_names` among some names of columns or tags.
std::optional<size_t> find_affiliation(std::span<const std::string> names);

/// Splits a list such as "Age, Class". An empty text has no names.
std::vector<std::string> names_between_commas(std::string_view text);

/// The names of the columns and tags that were kept out of a published output.
class LeftOut {
 public:
  void add(std::string_view name);
  void add(const LeftOut& more);

  /// Says what was left out. It is empty if nothing was.
  std::string text() const;

 private:
  std::set<std::string> names_;
};

class Publisher {
 public:
  /// `shown` names further columns and tags to publish, and perhaps `reasons_name`.
  explicit Publisher(std::vector<std::string> shown = {}) : shown_(std::move(shown)) {}

  const std::vector<std::string>& shown() const { return shown_; }

  /// Letter case, spaces and punctuation do not matter, since a column loses some as a tag.
  bool shows(std::string_view name) const;

  /// Takes out of a record all that is not to be published.
  void strip(Record& record, LeftOut& left_out) const;
  void strip(const ParsedGame& parsed, LeftOut& left_out) const;

  /// Returns a game as KGN that reads the same by itself, and is fit to publish. A game with an
  /// error keeps its error, and all that looks like play. The parsed record is stripped too.
  std::string text_of(const ParsedGame& parsed, LeftOut& left_out) const;

 private:
  class Stripper;

  std::vector<std::string> shown_;
};

}  // namespace kavade

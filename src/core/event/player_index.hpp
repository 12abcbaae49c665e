// Gives each player of an event a number, so that different ways of typing one name count as one
// player. It also finds names that may be misspellings of each other.

#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "event/entry_list.hpp"

namespace kavade {

/// Numbers count from 0, and each player keeps the spelling that was seen first.
class PlayerIndex {
 public:
  PlayerIndex() = default;

  /// Each entrant's number is their index in the list. They are found by their aliases too.
  explicit PlayerIndex(const EntryList& list);

  /// Returns the player's number, and adds the player if the name is new.
  size_t find_or_add(std::string_view name);
  std::optional<size_t> find(std::string_view name) const;
  const std::string& name(size_t number) const {
    return number < first_ ? listed_->name(number) : names_[number - first_];
  }
  /// The player's name as it is printed, or the name itself if it is nobody's.
  std::string spelling_of(const std::string& typed) const {
    const auto player = find(typed);
    return player ? name(*player) : typed;
  }
  size_t size() const { return first_ + names_.size(); }

  /// The pairs of players whose names are one typing error apart, or differ only in accents,
  /// punctuation or word order.
  std::vector<std::pair<size_t, size_t>> close_names() const;

 private:
  std::optional<size_t> find_key(const std::string& key) const;

  /// The entrants are shared by every copy, since each of many events has one.
  std::shared_ptr<const PlayerIndex> listed_;
  size_t first_ = 0;  ///< The number of the first player who is not listed.
  std::unordered_map<std::string, size_t> numbers_;
  std::vector<std::string> names_;
};

}  // namespace kavade

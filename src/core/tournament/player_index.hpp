#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "tournament/entry_list.hpp"

namespace kavade {

/// Numbers players from 0, each under the spelling that came first.
class PlayerIndex {
 public:
  PlayerIndex() = default;

  /// The entrants come first, under their names as listed, and are known by their aliases too.
  explicit PlayerIndex(const EntryList& list);

  size_t number_of(std::string_view name);
  std::optional<size_t> find(std::string_view name) const;
  const std::string& name(size_t number) const { return names_[number]; }
  size_t size() const { return names_.size(); }

  /// Pairs whose names are one slip apart, or differ only in accents, punctuation or word order.
  std::vector<std::pair<size_t, size_t>> close_names() const;

 private:
  std::unordered_map<std::string, size_t> numbers_;
  std::vector<std::string> names_;
};

}  // namespace kavade

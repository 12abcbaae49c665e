// Finds a player in games by name or by alias, and notices a name that no game has.

#pragma once

#include <bitset>
#include <functional>
#include <map>

#include "record/record.hpp"

namespace kavade {

using SeatSet = std::bitset<max_seats>;
inline constexpr SeatSet every_seat{(1U << max_seats) - 1};

/// Knows which names are one player's. Letter case and spacing never matter.
struct Aliases {
  /// Gives the player's own name for any of their aliases. Without it, nobody has one.
  std::function<std::string(const std::string&)> own_name{};

  std::string name_for(std::string_view typed) const;

  /// Equal for the names of one player.
  std::string key_of(std::string_view typed) const;
};

/// The one player whose moves are to be studied. With no name, everyone's are.
struct ChosenPlayer {
  std::string name{};
  Aliases aliases{};

  /// The record must have a start. A seat with no Player tag goes by its own name, such as Green.
  SeatSet seats_in(const Record& record) const;
};

/// Finds the players whom a user names and no game has, since a misspelt name would otherwise
/// pass for a true answer of "none".
class UnseenPlayers {
 public:
  /// An empty name is ignored.
  UnseenPlayers(const std::vector<std::string>& names, Aliases aliases);

  void add(const Record& record) {
    if (!names_.empty()) add(players_of(record));
  }
  void add(const std::vector<std::string>& players);
  static std::vector<std::string> players_of(const Record& record);

  /// A sentence for each name that is in none of the games so far.
  std::vector<std::string> warnings() const;

  /// A sentence for each other name that may be short for one of them, as "Ravi" for "Ravi Kumar".
  std::vector<std::string> cautions() const;

 private:
  struct Sought {
    std::string name;
    std::string suggestion{};  ///< As `did_you_mean` gives it.
  };

  Aliases aliases_;
  std::vector<std::string> names_;
  std::vector<Sought> unseen_;
  std::map<std::string, std::pair<std::string, std::string>> short_names_;  ///< By their keys.
};

}  // namespace kavade

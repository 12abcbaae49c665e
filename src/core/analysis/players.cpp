#include "analysis/players.hpp"

#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {

std::string Aliases::name_for(std::string_view typed) const {
  const std::string name(trim(typed));
  return own_name ? own_name(name) : name;
}

std::string Aliases::key_of(std::string_view typed) const {
  return own_name ? name_key(name_for(typed)) : name_key(typed);
}

SeatSet ChosenPlayer::seats_in(const Record& record) const {
  if (name.empty()) return every_seat;
  const std::string key = aliases.key_of(name);
  SeatSet seats;
  for (int seat = 0; seat < record.start->seats(); ++seat)
    seats[seat] = aliases.key_of(record.player(seat)) == key;
  return seats;
}

UnseenPlayers::UnseenPlayers(const std::vector<std::string>& names, Aliases aliases)
    : aliases_(std::move(aliases)) {
  for (const std::string& name : names) {
    if (name.empty()) continue;
    names_.push_back(name);
    unseen_.push_back({name});
  }
}

std::vector<std::string> UnseenPlayers::players_of(const Record& record) {
  std::vector<std::string> players;
  for (int seat = 0; seat < max_seats; ++seat) {
    std::string player = record.start && seat < record.start->seats()
                             ? record.player(seat)
                             : std::string(record.tag(player_tag(seat)));
    if (!player.empty()) players.push_back(std::move(player));
  }
  return players;
}

void UnseenPlayers::add(const std::vector<std::string>& players) {
  for (const std::string& player : players) {
    for (const std::string& name : names_) {
      const std::string whole = lower_case(name);
      const size_t space = whole.find(' ');
      if (space != std::string::npos && player.size() >= space &&
          whole.starts_with(lower_case(player)) && aliases_.key_of(player) != aliases_.key_of(name))
        short_names_.try_emplace(name_key(player), name, player);
    }
    if (unseen_.empty()) continue;
    std::erase_if(unseen_, [&, key = aliases_.key_of(player)](const Sought& sought) {
      return aliases_.key_of(sought.name) == key;
    });
    for (Sought& sought : unseen_) {
      if (sought.suggestion.empty() &&
          (is_one_edit_apart(sought.name, player) ||
           lower_case(player).starts_with(lower_case(sought.name) + " ")))
        sought.suggestion = did_you_mean(sought.name, {printable(player)});
    }
  }
}

std::vector<std::string> UnseenPlayers::cautions() const {
  std::vector<std::string> sentences;
  sentences.reserve(short_names_.size());
  for (const auto& [key, names] : short_names_)
    sentences.push_back(tr(
        "{name} and {other} count as two players; if they are one, give them one name, or an alias",
        {{"name", in_quotes(names.first)}, {"other", in_quotes(names.second)}}));
  return sentences;
}

std::vector<std::string> UnseenPlayers::warnings() const {
  std::vector<std::string> sentences;
  sentences.reserve(unseen_.size());
  for (const auto& [name, suggestion] : unseen_)
    sentences.push_back(tr("no game has a player named {name}", {{"name", in_quotes(name)}}) +
                        suggestion);
  return sentences;
}

}  // namespace kavade

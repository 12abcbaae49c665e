#include "event/talk_line.hpp"

#include "event/one_line.hpp"
#include "text/names.hpp"
#include "text/words.hpp"

namespace kavade {

uint32_t TalkLine::sending(int minutes_before) const {
  const int then = (minute + half_a_day - minutes_before) % half_a_day;
  return static_cast<uint32_t>(split_mix(split_mix(fingerprint(sender), days[0] + days[1]), then));
}

uint32_t hash_of_reporting(uint32_t sending, const Report& pairing) {
  return static_cast<uint32_t>(
      split_mix(split_mix(sending, pairing.heading->round.number), pairing.table));
}

std::string first_name_of(std::string_view name) { return name_key(take_word(name)); }

TalkNames::TalkNames(const Event& event, const std::deque<Report>& reports,
                     std::span<const TalkLine> lines)
    : paired(event.entrants ? PlayerIndex(*event.entrants) : PlayerIndex()) {
  std::set<const std::string*> seen{nullptr};
  const auto learn = [&](const std::deque<Report>& from, PlayerIndex& index, bool is_any) {
    for (const Report& report : from) {
      if (!is_any && !report.is_pairing() && report.state != Report::State::blank) continue;
      for (const std::string* name : report.names) {
        if (seen.insert(name).second) index.find_or_add(*name);
      }
    }
  };
  learn(event.reports, paired, false);
  learn(reports, paired, false);
  everyone = paired;
  learn(reports, everyone, true);
  for (size_t player = 0; player < everyone.size(); ++player)
    by_first_name_.emplace(first_name_of(everyone.name(player)), player);
  for (const auto& [name, player] : by_first_name_) first_names_.insert(name);
  for (const TalkLine& line : lines) first_names_.insert(first_name_of(line.sender));
}

bool TalkNames::is_harmless(const TalkLine& line) const {
  return kavade::is_harmless(line.text, everyone, first_names_);
}

std::vector<size_t> TalkNames::players_meant_by(const TalkLine& line) const {
  std::vector<size_t> players = players_in(line.text, everyone);
  for (const std::string& word : words_besides_names(line.text, everyone)) {
    for (const std::string& name :
         first_names_.contains(word) ? std::vector{word} : stems_of(word)) {
      if (const auto aliased = everyone.find(name)) {
        players.push_back(*aliased);
      } else if (name.size() > 2 && by_first_name_.count(name) == 1) {
        players.push_back(by_first_name_.find(name)->second);
      }
    }
  }
  return players;
}

std::set<size_t> TalkNames::players_perhaps_meant_by(const TalkLine& line) const {
  const std::vector<size_t> meant = players_meant_by(line);
  std::set<size_t> players(meant.begin(), meant.end());
  for (const std::string& word : words_besides_names(line.text, everyone)) {
    for (auto [each, end] = by_first_name_.equal_range(word); word.size() > 2 && each != end;
         ++each)
      players.insert(each->second);
  }
  return players;
}

bool TalkNames::is_titled(const TalkLine& line, size_t player) const {
  return std::ranges::any_of(
      line.titled, [&](const std::string& name) { return everyone.find(name) == player; });
}

}  // namespace kavade

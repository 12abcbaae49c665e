#include "event/corrections.hpp"

namespace kavade {

bool is_soon_after(int minute, const TalkLine& line) {
  constexpr int most_minutes = 10;
  constexpr int half_a_day = 720;  // A stamp's word for the afternoon may be in any language.
  return (line.minute - minute + 2 * half_a_day) % half_a_day <= most_minutes;
}

Corrections::Corrections(const Event& event, const TalkNames& names, size_t first_stored)
    : event_(event), names_(names), first_stored_(first_stored) {
  for (size_t table = 0; table < event.tables.size(); ++table) {
    tables_of_numbers_[pairing_of(table).table].push_back(table);
    for (const uint32_t player : pairing_of(table).players) {
      if (player != no_player) tables_of_players_[player].push_back(table);
    }
  }
}

bool Corrections::comes_too_soon(const TalkLine& line, const Report& report, size_t table) const {
  const Report& paired = pairing_of(table);
  return paired.heading->round.number > reported_.round && report.seats_named() == 0 &&
         !line.sender.empty() && !report.heading->round.is_given() &&
         is_soon_after(reported_.latest.minute, line) &&
         reported_.of_number.contains({reported_.round, paired.table});
}

void Corrections::note_report(const TalkLine& line, std::optional<size_t> table) {
  if (!table) {
    if (const auto own = reported_.of_sender.find(line.sender); own != reported_.of_sender.end())
      own->second.is_last_word = false;
    return;
  }
  const Report& paired = pairing_of(*table);
  const uint32_t round = paired.heading->round.number;
  reported_.round = std::max(reported_.round, round);
  reported_.latest = {*table, line.minute, line.days, line.sent, !line.sender.empty()};
  // A spreadsheet's next row is no reply.
  reported_.of_sender[line.sender] = {*table, line.minute, line.days, line.sent,
                                      line.place.heading->tab.empty()};
  reported_.tables.insert(*table);
  reported_.of_number[{round, paired.table}] = *table;
  for (const uint32_t player : paired.players) reported_.of_player[{round, player}] = *table;
}

bool Corrections::is_reported_elsewhere(size_t table, const TalkLine& line) const {
  const Report& kept = event_.kept(event_.tables[table]);
  // All pasted texts have one name, and so have a chat's exports.
  const auto is_of_this_text = [&](ReportId id) {
    return id < first_stored_ && event_.reports[id].heading->file == line.place.heading->file;
  };
  return kept.is_decided() && kept.kind != PlayedGame::Kind::bye &&
         !reported_.tables.contains(table) &&
         (kept.heading->file != line.place.heading->file ||
          std::ranges::none_of(event_.tables[table].reports, is_of_this_text));
}

/// A result may have come by a form or on paper, with nothing to say whether it came before the
/// line. Unless the line names a round, the one that the chat has reached is taken, or else the
/// last.
std::optional<size_t> Corrections::last_reported_elsewhere(const std::vector<size_t>& tables,
                                                           const TalkLine& line,
                                                           const Mentions& mentions) const {
  std::optional<size_t> found;
  for (const size_t table : tables) {
    const uint32_t round = pairing_of(table).heading->round.number;
    if (!is_reported_elsewhere(table, line)) continue;
    if (mentions.rounds.empty() ? round == reported_.round : mentions.rounds.contains(round))
      return table;
    if (!mentions.is_of_its_round) found = table;
  }
  return found;
}

/// The decided tables at which two of the players met.
std::set<size_t> Corrections::tables_shared_by(const std::set<size_t>& players,
                                               const TalkLine& line,
                                               const Mentions& mentions) const {
  std::set<size_t> shared;
  std::set<size_t> seen;
  for (const size_t player : players) {
    if (!tables_of_players_.contains(player)) continue;
    for (const size_t table : tables_of_players_.at(player)) {
      if (!seen.insert(table).second &&
          (reported_.tables.contains(table) ||
           (mentions.may_dispute() && is_reported_elsewhere(table, line))) &&
          (!mentions.is_of_its_round ||
           mentions.rounds.contains(pairing_of(table).heading->round.number)))
        shared.insert(table);
    }
  }
  return shared;
}

/// A line may mention the round to come, and yet be about the last one.
std::set<uint32_t> Corrections::rounds_meant_by(const Mentions& mentions) const {
  std::set<uint32_t> rounds = mentions.rounds;
  if (rounds.empty() || reported_.round == 0 ||
      (*rounds.rbegin() > reported_.round && (!mentions.is_of_its_round || mentions.objects)))
    rounds.insert(reported_.round);
  return rounds;
}

std::set<size_t> Corrections::tables_named_by(const TalkLine& line,
                                              const Mentions& mentions) const {
  const std::set<uint32_t> rounds = rounds_meant_by(mentions);
  std::set<size_t> players;
  for (const size_t player : names_.players_meant_by(line)) {
    if (!names_.is_titled(line, player)) players.insert(player);
  }
  std::set<size_t> tables = tables_shared_by(players, line, mentions);
  for (const size_t table : tables) {
    for (const uint32_t player : pairing_of(table).players) players.erase(player);
  }
  const auto add_from = [&](const Reported::Tables& reported, const auto& all, size_t key) {
    const auto add_of = [&](uint32_t round) {
      if (reported.contains({round, key})) tables.insert(reported.at({round, key}));
      return reported.contains({round, key});
    };
    bool is_found = false;
    for (const uint32_t round : rounds) is_found |= add_of(round);
    if (is_found || !mentions.may_dispute() || !all.contains(key)) return;
    if (const auto table = last_reported_elsewhere(all.at(key), line, mentions))
      tables.insert(*table);
    // Nobody objects to a result that has yet to come.
    if (mentions.objects && !mentions.is_of_its_round && reported_.round > 1)
      add_of(reported_.round - 1);
  };

  for (const size_t player : players) add_from(reported_.of_player, tables_of_players_, player);
  for (const uint32_t number : mentions.tables)
    add_from(reported_.of_number, tables_of_numbers_, number);
  return tables;
}

/// An objection that names nothing may be to its sender's own last report of recent days, or to
/// anyone's that stands just above it or has just been made.
std::set<size_t> Corrections::tables_objected_to(const TalkLine& line) const {
  std::set<size_t> tables;
  if (line.sender.empty() || reported_.tables.empty()) return tables;
  if (const auto own = reported_.of_sender.find(line.sender);
      own != reported_.of_sender.end() &&
      (own->second.days == line.days ||
       (line.sent.latest != 0 &&
        line.sent.earliest < own->second.sent.latest + RoundDates::days_between_meets)))
    tables.insert(own->second.table);
  const LastReport& latest = reported_.latest;
  if (latest.is_last_word || (latest.days == line.days && is_soon_after(latest.minute, line)))
    tables.insert(latest.table);
  return tables;
}

/// A player's last table of recent days, if they object, or speak of a result or of an opponent.
std::optional<size_t> Corrections::own_table_disputed_by(const TalkLine& line,
                                                         const Mentions& mentions) const {
  const std::vector<size_t> senders = names_.players_meant_by({.text = line.sender});
  if (senders.empty() || !tables_of_players_.contains(senders[0])) return std::nullopt;
  const size_t player = senders[0];
  const auto in_chat = reported_.of_player.find({reported_.round, player});
  const std::optional<size_t> table =
      in_chat != reported_.of_player.end()
          ? in_chat->second
          : last_reported_elsewhere(tables_of_players_.at(player), line, mentions);
  if (!table) return std::nullopt;
  const std::optional<int> day = RoundDates::day_of(pairing_of(*table));
  const bool is_recent =
      (!reported_.tables.empty() && reported_.latest.days == line.days) || !day ||
      (line.sent.latest >= *day && line.sent.earliest < *day + RoundDates::days_between_meets);
  const bool names_place = mentions.has_ordinal && pairing_of(*table).seats() > 2;
  const bool names_opponent = std::ranges::any_of(names_.players_meant_by(line), [&](size_t named) {
    return named != player && std::ranges::count(pairing_of(*table).players, named) > 0;
  });
  return is_recent && (mentions.may_dispute() || names_place || names_opponent) ? table
                                                                                : std::nullopt;
}

std::set<size_t> Corrections::tables_meant_by(const TalkLine& line) {
  const Mentions mentions = mentions_in(line.text);
  std::set<size_t> tables = tables_named_by(line, mentions);
  if (tables.empty() && mentions.tables.empty()) {
    if (mentions.objects) tables = tables_objected_to(line);
    if (const auto own = own_table_disputed_by(line, mentions)) tables.insert(*own);
  }
  reported_.latest.is_last_word = false;
  if (const auto own = reported_.of_sender.find(line.sender);
      own != reported_.of_sender.end() && std::exchange(own->second.is_last_word, false) &&
      is_soon_after(own->second.minute, line) &&
      (tables.empty() || rounds_meant_by(mentions).contains(reported_.round)))
    tables.insert(own->second.table);
  // A reply may begin with the reporter's name.
  if (!line.text.starts_with('@') || line.text.size() == 1) return tables;
  const std::string reporter = first_name_of(line.text.substr(1));
  for (const auto& [sender, report] : reported_.of_sender) {
    if (is_soon_after(report.minute, line) && first_name_of(sender) == reporter)
      tables.insert(report.table);
  }
  return tables;
}

}  // namespace kavade

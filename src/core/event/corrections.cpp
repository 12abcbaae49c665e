#include "event/corrections.hpp"

namespace kavade {

namespace {

int minutes_since(int minute, const TalkLine& line) {
  return (line.minute - minute + 2 * half_a_day) % half_a_day;
}

}  // namespace

bool is_soon_after(int minute, const TalkLine& line) {
  return minutes_since(minute, line) <= minutes_to_correct;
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
  const Progress& progress = progress_at(table);
  return paired.heading->round.number > progress.round && report.seats_named() == 0 &&
         !line.sender.empty() && !report.heading->round.is_given() &&
         progress.is_just_before(line) &&
         progress.of_number.contains({progress.round, paired.table});
}

std::set<size_t> Corrections::tables_of_game_in_hand(const TalkLine& line, size_t table) const {
  const auto is_decided = [&](ReportId id) { return event_.reports[id].is_decided(); };
  if (line.sender.empty() || reported_.games.empty() ||
      &progress_at(table) == &reported_.games.front() ||
      !reported_.games.front().is_just_before(line) ||
      std::ranges::count_if(event_.tables[table].reports, is_decided) < 2)
    return {};
  Mentions mentions = mentions_in(line.text);
  mentions.game = reported_.games.front().game;
  const std::vector<size_t> players = names_.players_meant_by(line);
  std::set<size_t> tables = tables_named_by(line, mentions);
  std::erase_if(tables, [&](size_t other) {
    const Report& paired = pairing_of(other);
    return !std::ranges::all_of(players, [&](size_t player) {
      return paired.has_player(player);
    }) || (!mentions.tables.empty() && !mentions.tables.contains(paired.table));
  });
  return tables;
}

std::optional<size_t> Corrections::namesake_in_round_in_hand(size_t table) const {
  const Report& paired = pairing_of(table);
  const Progress& progress = progress_at(table);
  if (progress.round <= paired.heading->round.number) return std::nullopt;
  for (const size_t other : tables_of_numbers_.at(paired.table)) {
    const Report::Heading& heading = *pairing_of(other).heading;
    if (heading.game == progress.game && heading.round.number == progress.round) return other;
  }
  return std::nullopt;
}

const Corrections::Progress& Corrections::progress_at(size_t table) const {
  static const Progress none;
  const auto found =
      std::ranges::find(reported_.games, pairing_of(table).heading->game, &Progress::game);
  return found != reported_.games.end() ? *found : none;
}

void Corrections::note_report(const TalkLine& line, std::optional<size_t> table) {
  if (!table) {
    if (const auto own = reported_.of_sender.find(line.sender); own != reported_.of_sender.end())
      own->second.is_last_word = false;
    return;
  }
  advance_to(*table).latest =
      reported_.latest = {*table, line.minute, line.days, line.sent, !line.sender.empty()};
  // A spreadsheet's next row is no reply.
  reported_.of_sender[line.sender] = {*table, line.minute, line.days, line.sent,
                                      line.place.heading->tab.empty()};
}

Corrections::Progress& Corrections::advance_to(size_t table) {
  const Report& paired = pairing_of(table);
  const uint32_t round = paired.heading->round.number;
  std::vector<Progress>& games = reported_.games;
  auto own = std::ranges::find(games, paired.heading->game, &Progress::game);
  if (own == games.end()) own = games.insert(own, {paired.heading->game});
  std::rotate(games.begin(), own, own + 1);
  Progress& progress = games.front();
  progress.round = std::max(progress.round, round);
  progress.has_places |= paired.seats() > 2;
  progress.of_number[{round, paired.table}] = table;
  for (const uint32_t player : paired.players) progress.of_player[{round, player}] = table;
  reported_.tables.insert(table);
  return progress;
}

void Corrections::expect_row(const TalkLine& row, size_t table) {
  forms_[row.place.heading->file].push_back({&row, table});
  rows_of_tables_[table].push_back(&row);
}

void Corrections::catch_up_with(const TalkLine& line) {
  // With no clock, a time is known only within half a day, so a row that seems much older may be
  // newer. A form's rows are in order, though, so all those above a recent one are older.
  constexpr int most_minutes = 180;
  constexpr size_t most_looked_at = 2000;
  if (line.sender.empty() || line.sent.latest == 0) return;
  for (const auto& [file, rows] : forms_) {
    size_t& taken = reported_.rows_taken[file];
    size_t end = taken;
    for (size_t at = taken; at < std::min(rows.size(), taken + most_looked_at); ++at) {
      const TalkLine& row = *rows[at].line;
      if (row.sent.earliest > line.sent.latest) break;
      const bool is_of_earlier_day = row.sent.latest < line.sent.earliest;
      const bool have_clocks = row.clock && line.clock;
      if (!is_of_earlier_day && have_clocks && row.clock > line.clock) break;
      if (is_of_earlier_day || have_clocks || minutes_since(row.minute, line) <= most_minutes)
        end = at + 1;
    }
    for (; taken < end; ++taken) {
      const auto [row, table] = rows[taken];
      const bool is_of_today = row->sent.latest >= line.sent.earliest;
      reported_.minutes_of_rows[table] = row->minute;
      advance_to(table).latest = {table, row->minute, is_of_today ? line.days : StampDays{},
                                  row->sent};
    }
  }
}

void Corrections::begin_file(const TalkLine& first) {
  reported_ = {};
  for (size_t table = 0; table < event_.tables.size(); ++table) {
    if (is_of_earlier_text(table, first)) advance_to(table);
  }
}

/// All pasted texts have one name, and so have a chat's exports.
bool Corrections::is_of_earlier_text(size_t table, const TalkLine& line) const {
  const std::string& file = line.place.heading->file;
  const auto is_of_this_text = [&](ReportId id) {
    return id < first_stored_ && event_.reports[id].heading->file == file;
  };
  const Report& kept = event_.kept(event_.tables[table]);
  return kept.is_decided() && kept.heading->file == file &&
         std::ranges::none_of(event_.tables[table].reports, is_of_this_text);
}

/// Whether the table has only rows of forms, all sent later on the line's day.
bool Corrections::is_yet_to_come(size_t table, const TalkLine& line) const {
  const auto rows = rows_of_tables_.find(table);
  const auto is_decided = [&](ReportId id) { return event_.reports[id].is_decided(); };
  const auto is_later = [&](const TalkLine* row) {
    return line.clock && row->clock > line.clock && row->sent.earliest >= line.sent.latest;
  };
  return rows != rows_of_tables_.end() && std::ranges::all_of(rows->second, is_later) &&
         std::ranges::count_if(event_.tables[table].reports, is_decided) ==
             std::ssize(rows->second);
}

bool Corrections::is_reported_elsewhere(size_t table, const TalkLine& line) const {
  const Report& kept = event_.kept(event_.tables[table]);
  return kept.is_decided() && kept.kind != PlayedGame::Kind::bye &&
         !reported_.tables.contains(table) && kept.heading->file != line.place.heading->file &&
         !is_yet_to_come(table, line);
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
    if (!is_reported_elsewhere(table, line) || !mentions.may_be_of(pairing_of(table).heading->game))
      continue;
    if (mentions.rounds.empty() ? round == progress_at(table).round
                                : mentions.rounds.contains(round))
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
      if (!seen.insert(table).second && mentions.may_be_of(pairing_of(table).heading->game) &&
          (reported_.tables.contains(table) ||
           ((mentions.may_dispute() || mentions.negates) && is_reported_elsewhere(table, line))) &&
          (!mentions.is_of_its_round ||
           mentions.rounds.contains(pairing_of(table).heading->round.number)))
        shared.insert(table);
    }
  }
  return shared;
}

/// The decided tables at which the sender met someone whom they name, as in "my game against Asha".
std::set<size_t> Corrections::tables_against(size_t sender, const TalkLine& line,
                                             const Mentions& mentions) const {
  std::set<size_t> tables;
  for (const size_t other : names_.players_perhaps_meant_by(line)) {
    if (other != sender) tables.merge(tables_shared_by({sender, other}, line, mentions));
  }
  std::erase_if(tables, [&](size_t table) {
    return !mentions.games.empty() && !mentions.games.contains(pairing_of(table).heading->game);
  });
  return tables;
}

/// A line may mention the round to come, and yet be about the last one.
std::set<uint32_t> Corrections::Progress::rounds_meant_by(const Mentions& mentions) const {
  std::set<uint32_t> rounds = mentions.rounds;
  if (rounds.empty() ||
      (*rounds.rbegin() > round && (!mentions.is_of_its_round || mentions.objects)))
    rounds.insert(round);
  return rounds;
}

bool Corrections::Progress::is_just_before(const TalkLine& line) const {
  return latest.days == line.days && is_soon_after(latest.minute, line);
}

/// Whether the table's result came by another way, in the round after the chat's last.
bool Corrections::follows_the_chat(size_t table, const TalkLine& line) const {
  return is_reported_elsewhere(table, line) &&
         pairing_of(table).heading->round.number == progress_at(table).round + 1;
}

/// Finds what a line means by one player or one table's number, which is the `key`. It takes the
/// last game that has such a table, and any other that is still being reported, that the line
/// names, or that has places if the line gives one. `all` are the event's tables with that key.
std::set<size_t> Corrections::tables_with(size_t key, Progress::Tables Progress::*reported,
                                          const std::vector<size_t>& all, const TalkLine& line,
                                          const Mentions& mentions) const {
  std::set<size_t> tables;
  for (const Progress& progress : reported_.games) {
    const bool is_pointed_at =
        progress.is_just_before(line) || mentions.games.contains(progress.game) ||
        ((mentions.has_ordinal || mentions.gives_places) && progress.has_places);
    if (!mentions.may_be_of(progress.game) || (!tables.empty() && !is_pointed_at)) continue;
    const auto add_of = [&](uint32_t round) {
      const auto found = (progress.*reported).find({round, key});
      if (found != (progress.*reported).end()) tables.insert(found->second);
      return found != (progress.*reported).end();
    };
    const bool is_found = std::ranges::count_if(progress.rounds_meant_by(mentions), add_of) > 0;
    if (!mentions.objects || mentions.is_of_its_round) continue;
    // Nobody objects to a result that has yet to come.
    if (!is_found) add_of(progress.round - 1);
    for (const size_t table : all) {
      if (is_found && (mentions.speaks_of_form || !progress.is_just_before(line)) &&
          pairing_of(table).heading->game == progress.game && follows_the_chat(table, line))
        tables.insert(table);
    }
  }
  if (mentions.may_dispute()) add_reported_elsewhere(all, line, mentions, tables);
  return tables;
}

/// Adds those of `all` whose results are not in the chat: the ones of a game that the line points
/// at and the chat never reports, and the latest one, unless the chat has a likelier table.
void Corrections::add_reported_elsewhere(const std::vector<size_t>& all, const TalkLine& line,
                                         const Mentions& mentions, std::set<size_t>& tables) const {
  const auto is_of_latest_round = [&](size_t table) {
    const Progress& progress = progress_at(table);
    return progress.rounds_meant_by(mentions).contains(pairing_of(table).heading->round.number);
  };
  for (const size_t table : all) {
    const Report& paired = pairing_of(table);
    if (progress_at(table).game == nullptr && is_reported_elsewhere(table, line) &&
        mentions.may_be_of(paired.heading->game) &&
        (mentions.games.contains(paired.heading->game) ||
         (mentions.has_ordinal && paired.seats() > 2)) &&
        (mentions.rounds.empty() || mentions.rounds.contains(paired.heading->round.number)))
      tables.insert(table);
  }
  if (const auto table = last_reported_elsewhere(all, line, mentions)) {
    const bool is_current = !reported_.games.empty() &&
                            &progress_at(*table) == &reported_.games.front() &&
                            is_of_latest_round(*table);
    if (is_current || std::ranges::none_of(tables, is_of_latest_round)) tables.insert(*table);
  }
}

std::set<size_t> Corrections::tables_named_by(const TalkLine& line,
                                              const Mentions& mentions) const {
  std::set<size_t> players;
  for (const size_t player : names_.players_meant_by(line)) {
    if (!names_.is_titled(line, player)) players.insert(player);
  }
  std::set<size_t> tables = tables_shared_by(players, line, mentions);
  for (const size_t table : tables) {
    for (const uint32_t player : pairing_of(table).players) players.erase(player);
  }
  if (const auto sender = player_sending(line);
      sender && mentions.speaks_of_self && (mentions.may_dispute() || mentions.asks)) {
    const std::set<size_t> own = tables_against(*sender, line, mentions);
    tables.insert(own.begin(), own.end());
    // With no game named, the line may as well be about the other player's last table.
    if (!own.empty() && !mentions.games.empty() && players.size() == 1) players.clear();
  }
  const auto add_from = [&](Progress::Tables Progress::*reported, const auto& all, size_t key) {
    if (all.contains(key)) tables.merge(tables_with(key, reported, all.at(key), line, mentions));
  };
  for (const size_t player : players) add_from(&Progress::of_player, tables_of_players_, player);
  for (const uint32_t number : mentions.tables)
    add_from(&Progress::of_number, tables_of_numbers_, number);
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
  // A form's row has no sender, so anyone may be taking it back.
  for (const Progress& progress : reported_.games) {
    if (progress.is_just_before(line) && reported_.minutes_of_rows.contains(progress.latest.table))
      tables.insert(progress.latest.table);
  }
  return tables;
}

std::optional<size_t> Corrections::player_sending(const TalkLine& line) const {
  const std::vector<size_t> senders = names_.players_meant_by({.text = line.sender});
  if (senders.empty() || !tables_of_players_.contains(senders[0])) return std::nullopt;
  return senders[0];
}

/// A player's last tables of recent days, if they object, or speak of a result or of an opponent.
std::set<size_t> Corrections::own_tables_disputed_by(const TalkLine& line,
                                                     const Mentions& mentions) const {
  const std::optional<size_t> sender = player_sending(line);
  if (!sender) return {};
  const size_t player = *sender;
  const std::set<size_t> named = names_.players_perhaps_meant_by(line);
  Mentions as_claim = mentions;
  as_claim.claims = true;
  std::set<size_t> tables =
      tables_with(player, &Progress::of_player, tables_of_players_.at(player), line, as_claim);
  std::erase_if(tables, [&](size_t table) {
    const Report& paired = pairing_of(table);
    const std::optional<int> day = RoundDates::day_of(paired);
    const bool is_recent =
        (!reported_.tables.empty() && reported_.latest.days == line.days) || !day ||
        (!line.earlier_meet.empty() && mentions.may_dispute()) ||
        (line.sent.latest >= *day && line.sent.earliest < *day + RoundDates::days_between_meets);
    const bool names_place = mentions.has_ordinal && paired.seats() > 2;
    const bool names_opponent = std::ranges::any_of(
        named, [&](size_t other) { return other != player && paired.has_player(other); });
    const auto row = reported_.minutes_of_rows.find(table);
    const bool regrets_row = mentions.apologises && row != reported_.minutes_of_rows.end() &&
                             is_soon_after(row->second, line);
    return !is_recent || !(mentions.may_dispute() || names_place || names_opponent || regrets_row);
  });
  return tables;
}

std::set<size_t> Corrections::tables_meant_by(const TalkLine& line) {
  const Mentions mentions = mentions_in(line.text);
  std::set<size_t> tables = tables_named_by(line, mentions);
  if (tables.empty() && mentions.tables.empty()) {
    // An objection to a form is no answer to the results in the chat.
    if (mentions.objects && !(mentions.speaks_of_form && !forms_.empty()))
      tables = tables_objected_to(line);
    tables.merge(own_tables_disputed_by(line, mentions));
  }
  if (const auto sender = player_sending(line);
      sender && mentions.objects && mentions.speaks_of_form && mentions.rounds.empty()) {
    for (const size_t table : tables_of_players_.at(*sender)) {
      if (follows_the_chat(table, line) && mentions.may_be_of(pairing_of(table).heading->game) &&
          (mentions.tables.empty() || mentions.tables.contains(pairing_of(table).table)))
        tables.insert(table);
    }
  }
  reported_.latest.is_last_word = false;
  if (const auto own = reported_.of_sender.find(line.sender);
      own != reported_.of_sender.end() && std::exchange(own->second.is_last_word, false) &&
      is_soon_after(own->second.minute, line) &&
      mentions.may_be_of(pairing_of(own->second.table).heading->game)) {
    const Progress& progress = progress_at(own->second.table);
    if (tables.empty() || progress.rounds_meant_by(mentions).contains(progress.round))
      tables.insert(own->second.table);
  }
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

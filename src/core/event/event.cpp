#include "event/event.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "notation/publisher.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

enum SettingTag { tie_breaks_tag, teams_tag, best_tag, show_tag, apart_tag, seen_tag };

}  // namespace

std::vector<Tag> EventSettings::tags() const {
  std::vector<Tag> all;
  const auto add = [&](SettingTag tag, const std::string& value) {
    all.push_back({std::string(event_setting_tags[tag]), value.empty() ? "-" : value});
  };
  if (tie_breaks) add(tie_breaks_tag, tie_breaks_text(*tie_breaks));
  if (teams) add(teams_tag, *teams);
  if (best) add(best_tag, std::to_string(*best));
  if (shown) add(show_tag, join(*shown, ", "));
  if (apart) add(apart_tag, *apart);
  if (!seen.empty()) add(seen_tag, fmt::format("{}", fmt::join(seen, " ")));
  return all;
}

void EventSettings::fill_from(const std::vector<Tag>& tags) {
  for (const auto& [name, value] : tags) {
    const auto tag = std::ranges::find(event_setting_tags, name) - event_setting_tags.begin();
    if (tag == tie_breaks_tag && !tie_breaks) {
      if (auto parsed = parse_tie_breaks(value)) tie_breaks = std::move(*parsed);
    }
    if (tag == teams_tag && !teams) teams = value;
    if (tag == best_tag && !best) best = parse_unsigned(value);
    if (tag == show_tag && !shown) shown = names_between_commas(value == "-" ? "" : value);
    if (tag == apart_tag && !apart) apart = value;
    for (const std::string_view word : split_words(tag == seen_tag ? value : std::string_view()))
      seen.insert(static_cast<uint32_t>(parse_unsigned(word).value_or(0)));
  }
}

const Division* Event::division_of(const GameInfo* game) const {
  const auto found = std::ranges::find(divisions, game, &Division::game);
  return found == divisions.end() ? nullptr : &*found;
}

bool Event::is_foreign(const GameInfo* game) const {
  return game != nullptr && division_of(game) == nullptr &&
         std::ranges::any_of(divisions, &Division::has_pairings);
}

uint32_t Event::last_round() const {
  uint32_t last = 0;
  for (const EventTable& table : tables)
    last = std::max(last, pairing(table).heading->round.number);
  return last;
}

PlayedGame Event::played(const EventTable& table) const {
  const Report& report = kept(table);
  PlayedGame game{.players = {},
                  .result = has_result(table) ? report.result : Result{report.seats()},
                  .kind = report.kind,
                  .round = pairing(table).heading->round.number,
                  .table = pairing(table).table,
                  .is_ruled = report.is_ruled,
                  .absent = report.seats() > 2 ? report.absent : 0U};
  for (int seat = 0; seat < max_seats; ++seat) {
    if (report.players[seat] != no_player) game.players[seat] = report.players[seat];
  }
  if (game.kind == PlayedGame::Kind::bye && std::ranges::max(game.result.half_points) == 0 &&
      division_of(report.heading->game)->system == System::round_robin)
    game.kind = PlayedGame::Kind::sat_out;
  return game;
}

bool Event::has_fault() const {
  const auto is_faulty = [&](ReportId report) { return reports[report].is_faulty; };
  return std::ranges::any_of(strays, is_faulty, &Stray::report) ||
         std::ranges::any_of(tables, [&](const EventTable& table) {
           return !(kept(table).is_ruled && has_result(table)) &&
                  std::ranges::any_of(table.reports, is_faulty);
         });
}

std::vector<std::string> Event::names_in(const Report& report) const {
  std::vector<std::string> names(report.seats());
  for (int seat = 0; seat < report.seats(); ++seat) {
    if (report.players[seat] != no_player) names[seat] = players.name(report.players[seat]);
  }
  return names;
}

std::string Event::title_of(const Report& report) const {
  std::vector<std::string> parts;
  if (divisions.size() > 1 && report.heading->game != nullptr)
    parts.emplace_back(report.heading->game->shown_name());
  if (report.heading->round.is_given()) parts.push_back(report.heading->round_text());
  if (report.table > 0) parts.push_back(tr("table {table}", {{"table", report.table}}));
  std::vector<std::string> names = names_in(report);
  std::erase(names, "");
  if (!names.empty()) parts.push_back(versus_text(names));
  return join(parts, ", ");
}

std::string versus_text(const std::vector<std::string>& names) {
  std::string text = names.empty() ? "" : names.front();
  for (size_t at = 1; at < names.size(); ++at) {
    // Translators: "v" is "versus". Keep the order, since a score such as 1-0 may follow.
    text = tr("{first} v {second}", {{"first", text}, {"second", names[at]}});
  }
  return text;
}

bool agree(const Report& one, const Report& other) {
  const std::optional<Result> first = one.claim();
  const std::optional<Result> second = other.claim();
  if (!first || !second) return true;
  const bool both_count = one.is_decided() && other.is_decided();
  const auto is_played_twice = [](const Report& played, const Report& more) {
    return played.moves != 0 && (more.kind != PlayedGame::Kind::played ||
                                 (more.moves != 0 && more.moves != played.moves));
  };
  if (both_count && !one.is_ruled && (is_played_twice(one, other) || is_played_twice(other, one)))
    return false;
  const auto scores = [](const Report& report, const Result& result) {
    std::array<std::pair<uint32_t, uint8_t>, max_seats> by_player;
    for (int seat = 0; seat < max_seats; ++seat)
      by_player[seat] = {report.players[seat],
                         report.players[seat] == no_player ? 0 : result.half_points[seat]};
    std::ranges::sort(by_player);
    return by_player;
  };
  // One line may name only the winner.
  for (const auto& [part, whole] : {std::pair(&one, &other), std::pair(&other, &one)}) {
    const auto seat = std::ranges::find(whole->players, part->players[0]) - whole->players.begin();
    if (part->is_unseated && part->seats_named() == 1)
      return seat < max_seats &&
             whole->claim().value().half_points[seat] == part->claim().value().half_points[0];
  }
  // A report that names nobody yet is read by its seats.
  if (one.seats_named() == 0 || other.seats_named() == 0) return first == second;
  return scores(one, *first) == scores(other, *second);
}

Seating in_any_seats(Seating players) {
  std::ranges::sort(players);
  return players;
}

}  // namespace kavade

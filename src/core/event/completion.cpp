#include "event/completion.hpp"

#include <utility>

#include "event/files.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "notation/sheets/row_doubts.hpp"
#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"

namespace kavade {
namespace {

/// A form may ask for the players under headings of its own, such as "Opponent". The row then finds
/// its table by number, and its 1-0 may be meant for the players as it has them.
bool has_other_players_in_tags(const Event& event, const Report& report, const Report& pairing) {
  if (report.seats_named() > 0 || !report.details().key.empty()) return false;
  Seating named;
  named.fill(no_player);
  size_t count = 0;
  std::optional<int> seat_of_first;
  bool needs_seats = !report.claim().value_or(Result{}).is_draw();
  ReportReader::visit(report, [&](const ParsedGame& parsed) {
    for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
      const auto player = event.players.find(plain_value(tag.value()));
      if (tag.name == winner_tag) {
        needs_seats = false;
      } else if (tag.id == TagId::other && player && count < named.size() &&
                 std::ranges::count(named, *player) == 0) {
        if (count == 0) seat_of_first = seat_as_sender_sees(tag.name);
        named[count++] = static_cast<uint32_t>(*player);
      }
    }
  });
  if (count == 1 && needs_seats && pairing.seats() == 2 && seat_of_first)
    return pairing.players[1 - *seat_of_first] == named[0];
  return std::cmp_equal(count, pairing.seats()) &&
         (needs_seats ? named != pairing.players
                      : in_any_seats(named) != in_any_seats(pairing.players));
}

}  // namespace

std::vector<Tag> tags_from_table(const Event& event, const Report& pairing, const Report& report) {
  std::vector<Tag> tags;
  if (pairing.heading->start &&
      (!report.states_rules || report.length == 0 || report.heading->game == nullptr)) {
    tags = setting_tags({pairing.heading->start});
    if (std::ranges::count(tags, "Setup", &Tag::name) == 0 && report.length == 0)
      tags.push_back({"Setup", ""});
  }
  for (int seat = 0;
       seat < 2 && report.heading->game == nullptr && pairing.heading->game != nullptr; ++seat) {
    if (const std::string_view colour = pairing.heading->game->colours[seat]; !colour.empty())
      tags.push_back({std::string(colour), ""});
  }
  const bool has_its_players = in_any_seats(report.players) == in_any_seats(pairing.players);
  const std::vector<std::string> names = event.names_in(has_its_players ? report : pairing);
  for (int seat = 0; seat < std::ssize(names); ++seat) {
    if (!names[seat].empty()) tags.push_back({std::string(name_of(player_tag(seat))), names[seat]});
  }
  return tags;
}

Report completed(const Event& event, const Report& pairing, const Report& report) {
  std::vector<Tag> tags = tags_from_table(event, pairing, report);
  if (const auto winner = winner_among(event, report, event.names_in(pairing)))
    tags.push_back({std::string(winner_tag), *winner});
  if (has_other_players_in_tags(event, report, pairing)) {
    std::vector<Report::Finding> doubts = report.details().doubts;
    doubts.push_back({Code::seat_order,
                      tr("columns that are not understood name other players than this table's, "
                         "or give them in other seats"),
                      {}});
    std::ranges::move(doubt_tags(report, doubts), std::back_inserter(tags));
  }
  return event.reader->with_tags(report, tags);
}

Report seated(const Event& event, const Report& pairing, const Report& report) {
  const std::optional<Result> said = report.claim();
  if (!said || said->seats != pairing.seats() || !pairing.names_its_table()) return report;
  Result result{said->seats};
  for (int seat = 0; seat < result.seats; ++seat) {
    const auto own = std::ranges::find(report.players, pairing.players[seat]);
    // Only the loser can have gone unnamed.
    result.half_points[seat] =
        own != report.players.end() ? said->half_points[own - report.players.begin()] : 0;
  }
  std::vector<Tag> tags = tags_from_table(event, pairing, pairing);
  tags.push_back({"Result", result.text()});
  ReportReader::visit(report, [&](const ParsedGame& parsed) {
    for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
      if (tag.name != seating_tag && std::ranges::count(tags, tag.name, &Tag::name) == 0)
        tags.push_back({std::string(tag.name), tag.value()});
    }
  });
  return event.reader->read_tags(tags, report);
}

std::optional<std::string> winner_among(const Event& event, const Report& report,
                                        const std::vector<std::string>& seated) {
  if (!event.entrants || report.details().text.find(winner_tag) == std::string::npos)
    return std::nullopt;
  std::string typed;
  ReportReader::visit(report, [&](const ParsedGame& parsed) {
    for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
      if (tag.name == winner_tag) typed = plain_value(tag.value());
    }
  });
  const auto is_typed = [&](std::string_view name) { return name_key(name) == name_key(typed); };
  const auto has_it_as_colour = [&](const GameInfo* game) {
    return std::ranges::any_of(game->colours, is_typed);
  };
  const std::optional<size_t> winner = event.players.find(typed);
  if (!winner || std::ranges::any_of(seated, is_typed) ||
      std::ranges::any_of(all_games(), has_it_as_colour))
    return std::nullopt;
  const auto found = std::ranges::find_if(
      seated, [&](const std::string& name) { return event.players.find(name) == winner; });
  return found != seated.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace kavade

#include "search/accounts_report.hpp"

#include <fmt/format.h>

#include "text/json_writer.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace kavade {

std::string accounts_text(const GamePlace& place, const Record& record, const Accounts& accounts) {
  const bool has_throws = record.start->game().has_throws;
  Table table{{{"Player", "Lost by choices"}}};
  for (const Lapse& lapse : lapses) table.rows[0].push_back(mark_text(lapse.mark));
  if (has_throws) table.rows[0].emplace_back("Luck");
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    auto& row = table.rows.emplace_back();
    row = {record.player(seat), fmt::format("{:.2f}", accounts.seats[seat].lost_by_choices)};
    for (const int count : accounts.seats[seat].lapse_counts) row.push_back(std::to_string(count));
    if (has_throws) row.push_back(fmt::format("{:+.2f}", accounts.seats[seat].luck));
  }
  return fmt::format("{}: game {}, {} ({})\n{}\n", printable(place.file), place.number,
                     record.start->game().name, accounts.are_exact ? "exact" : "estimates",
                     table.text());
}

std::string accounts_json(const GamePlace& place, const Record& record, const Accounts& accounts) {
  std::string out;
  JsonWriter json(out);
  json.begin_object().field("file", place.file).field("number", place.number);
  json.key("players").begin_array();
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    json.begin_object()
        .field("name", record.player(seat))
        .field("lost", accounts.seats[seat].lost_by_choices)
        .field("luck", record.start->game().has_throws ? std::optional(accounts.seats[seat].luck)
                                                       : std::nullopt)
        .end_object();
  }
  json.end_array().field("exact", accounts.are_exact).end_object();
  return out + "\n";
}

}  // namespace kavade

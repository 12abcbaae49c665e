#include "app/entrants.hpp"

#include <algorithm>

#include "notation/publisher.hpp"
#include "text/table.hpp"
#include "tournament/list_header.hpp"
#include "tournament/player_index.hpp"

namespace kavade::app {
namespace {

std::string absences_text(const Entrant& entrant) {
  std::vector<std::string> rounds;
  for (const auto& [first, last] : entrant.absences) {
    // A spreadsheet would take "2-4" for a date.
    for (uint64_t round = first; round <= last; ++round) rounds.push_back(std::to_string(round));
  }
  return join(rounds, ", ");
}

/// Of the columns that have a meaning, it writes only those that are in use.
std::string list_as_csv(const EntryList& list) {
  Table table{{{list_column_names.begin(), list_column_names.end()}}};
  for (const Entrant& entrant : list.entrants) {
    table.rows.push_back({entrant.name, entrant.rating ? fmt::format("{}", *entrant.rating) : "",
                          join(entrant.aliases, " / "),
                          entrant.joins > 1 ? std::to_string(entrant.joins) : "",
                          entrant.leaves < UINT64_MAX ? std::to_string(entrant.leaves) : "",
                          absences_text(entrant)});
  }
  for (auto column = std::ssize(list_column_names) - 1; column > 0; --column) {
    if (std::any_of(table.rows.begin() + 1, table.rows.end(),
                    [&](const auto& row) { return !row[column].empty(); }))
      continue;
    for (auto& row : table.rows) row.erase(row.begin() + column);
  }
  for (size_t row = 0; row < table.rows.size(); ++row) {
    std::vector<std::string> details = row == 0 ? list.columns : list.entrants[row - 1].details;
    details.resize(list.columns.size());
    table.rows[row].insert(table.rows[row].end(), details.begin(), details.end());
  }
  for (size_t column = 0; column < table.rows[0].size(); ++column) {
    if (table.rows[0][column] != "Rating") table.word_columns.push_back(column);
  }
  return table.csv();
}

/// The text is read back first, so that no change can spoil the list.
Checked<std::string> write_list(const EntryList& list) {
  if (list.entrants.empty()) return std::string();
  std::string text = list_as_csv(list);
  const auto again = read_entrants(text);
  if (!again) return again.refusal();
  if (again->value().entrants.size() != list.entrants.size())
    return Refusal{Code::bad_row,
                   "an entrant's name is empty, or would be read as the heading of a column"};
  return text;
}

/// Adds any column that the list lacks.
void set_details(EntryList& list, size_t index, std::span<const std::string> columns,
                 std::span<const std::string> details) {
  for (size_t at = 0; at < std::min(columns.size(), details.size()); ++at) {
    if (!list.find_column(columns[at]) && trim(details[at]).empty()) continue;
    if (!list.find_column(columns[at])) list.columns.push_back(columns[at]);
    list.entrants[index].details.resize(list.columns.size());
    list.entrants[index].details[list.find_column(columns[at]).value()] = trim(details[at]);
  }
}

void drop_alias(EntryList& list, const std::string& name) {
  for (Entrant& entrant : list.entrants)
    std::erase_if(entrant.aliases,
                  [&](const std::string& alias) { return name_key(alias) == name_key(name); });
}

}  // namespace

Checked<std::optional<EntryList>> read_entrants(const std::string& text) {
  if (trim(text).empty()) return std::optional<EntryList>();
  auto list = EntryList::read({"The entry list", std::make_unique<MemorySource>(text)});
  if (!list) return list.refusal();
  return std::optional(std::move(*list));
}

Checked<std::string> entrants_json(const std::string& text) {
  const auto read = read_entrants(text);
  if (!read) return read.refusal();
  const EntryList list = read->value_or(EntryList());
  std::string out;
  JsonWriter json(out);
  json.begin_object().field("columns", list.columns).key("entrants").begin_array();
  for (const Entrant& entrant : list.entrants) {
    json.begin_object()
        .field("name", entrant.name)
        .field("details", entrant.details)
        .field("joins", entrant.joins);
    json.field("leaves",
               entrant.leaves < UINT64_MAX ? std::optional(entrant.leaves) : std::nullopt);
    json.key("absences").begin_array().raw(absences_text(entrant)).end_array().end_object();
  }
  json.end_array().end_object();
  return out;
}

Checked<Answer<std::string>> add_entrants(const std::string& text, const std::string& more,
                                          uint64_t joins) {
  const auto old = read_entrants(text);
  if (!old) return old.refusal();
  const auto read = read_entrants(more);
  if (!read) return read.refusal();
  EntryList list = old->value_or(EntryList());
  const EntryList others = read->value_or(EntryList());
  const PlayerIndex known(list);
  Answer<std::string> answer;
  answer.warnings = others.remarks;
  std::vector<std::string> repeated;
  for (const Entrant& entrant : others.entrants) {
    std::optional<size_t> index = known.find(entrant.name);
    if (index) {
      const std::string& name = list.entrants[*index].name;
      repeated.push_back(
          name_key(name) == name_key(entrant.name)
              ? in_quotes(name)
              : fmt::format("{} (now {})", in_quotes(entrant.name), in_quotes(name)));
    } else {
      index = list.entrants.size();
      Entrant& added = list.entrants.emplace_back(entrant);
      added.details.clear();
      added.joins = std::max(added.joins, std::min(joins, added.leaves));
    }
    // The newcomer may be another person of the same name, so nothing is overwritten.
    std::vector<std::string> details = entrant.details;
    const std::vector<std::string>& old_details = list.entrants[*index].details;
    for (size_t at = 0; at < details.size(); ++at) {
      const size_t column = list.find_column(others.columns[at]).value_or(SIZE_MAX);
      if (column < old_details.size() && !old_details[column].empty())
        details[at] = old_details[column];
    }
    set_details(list, *index, others.columns, details);
  }
  if (!repeated.empty())
    answer.warnings.push_back(
        fmt::format("{} {} on the list already; give anyone else of the same name an initial",
                    join_list(repeated, "and"), repeated.size() == 1 ? "is" : "are"));
  auto written = write_list(list);
  if (!written) return written.refusal();
  answer.data = std::move(*written);
  return answer;
}

Checked<std::vector<std::string>> spare_columns_of_list(const std::string& text) {
  const auto read = read_entrants(text);
  if (!read) return read.refusal();
  std::vector<std::string> columns = read->value_or(EntryList()).columns;
  if (const auto found = find_affiliation(columns))
    std::erase(columns, std::string(columns[*found]));
  return columns;
}

Checked<std::string> list_with_columns(const std::string& text, std::span<const std::string> kept) {
  const auto read = read_entrants(text);
  if (!read) return read.refusal();
  EntryList list = read->value_or(EntryList());
  const size_t columns = list.columns.size();
  const std::optional<size_t> affiliation = list.affiliation_column();
  for (auto column = std::ssize(list.columns) - 1; column >= 0; --column) {
    if (affiliation == static_cast<size_t>(column) ||
        std::ranges::count(kept, name_key(list.columns[column]), name_key) > 0)
      continue;
    list.columns.erase(list.columns.begin() + column);
    for (Entrant& entrant : list.entrants) entrant.details.erase(entrant.details.begin() + column);
  }
  return list.columns.size() == columns ? text : write_list(list);
}

Checked<std::string> change_entrant(const std::string& text, size_t index,
                                    std::optional<Entrant> entrant,
                                    std::span<const std::string> columns) {
  const auto read = read_entrants(text);
  if (!read) return read.refusal();
  EntryList list = read->value_or(EntryList());
  if (index >= list.entrants.size()) return Refusal{Code::bad_field, "there is no such entrant"};
  if (!entrant) {
    list.entrants.erase(list.entrants.begin() + static_cast<std::ptrdiff_t>(index));
    return write_list(list);
  }
  const std::string name(trim(entrant->name));
  Entrant& changed = list.entrants[index];
  if (name_key(name) != name_key(changed.name)) {
    if (std::ranges::count(list.entrants, name_key(name),
                           [](const Entrant& each) { return name_key(each.name); }) > 0)
      return Refusal{Code::bad_row, in_quotes(name) + " is on the list already"};
    drop_alias(list, name);
    if (changed.name.find('/') == std::string::npos) changed.aliases.push_back(changed.name);
  }
  changed.name = name;
  changed.joins = entrant->joins;
  changed.leaves = entrant->leaves;
  changed.absences = entrant->absences;
  set_details(list, index, columns, entrant->details);
  return write_list(list);
}

}  // namespace kavade::app

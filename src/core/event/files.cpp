#include "event/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "event/assemble.hpp"
#include "event/completion.hpp"
#include "event/list_header.hpp"
#include "event/matcher.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "rules/catalogue.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// In a cell with no slash, a semicolon would make two aliases of one.
std::string aliases_cell(const std::vector<std::string>& aliases) {
  const bool needs_slash = aliases.size() == 1 && aliases[0].find(';') != std::string::npos;
  return join(aliases, " / ") + (needs_slash ? " /" : "");
}

/// Whether `kept` holds all that `other` says.
bool covers(const Report& kept, const Report& other) {
  if (other.state == Report::State::blank) return true;
  return other.is_live() && agree(kept, other) && other.length <= kept.length &&
         (!other.is_ruled || (other.details().ruling == kept.details().ruling &&
                              other.details().appeal == kept.details().appeal));
}

/// The report as it will be when the event is opened again with this text.
Report as_stored(const Event& event, const Report& report, const std::string& text) {
  Report stored = event.reader->read_stored(text, "", report.heading->file);
  stored.typed = report.typed;
  return stored;
}

/// Gives new reports their texts and keys. Two tabs that make the same change choose the same keys.
class Storer {
 public:
  explicit Storer(const Event& event) : event_(event) {
    for (const Report& report : event.reports) keys_.insert(report.details().key);
  }

  void add(Report report, bool is_own) {
    if (report.details().key.empty()) report = with_text(report);
    if (report.details().key.empty() || (is_own && !is_own_of_table(report))) {
      std::string key;
      for (size_t copy = 0; !keys_.insert(key).second || key.empty(); ++copy) {
        key = is_own ? fmt::format("table:{:04}-{:04}-{:04}", report.heading->round.number,
                                   report.table, copy)
                     : fmt::format("waiting:{:08x}-{}", report.typed, copy);
      }
      report.edit_details([&](Report::Details& details) { details.key = key; });
      has_changed_one = true;
    }
    stored.push_back(std::move(report));
  }

  std::deque<Report> stored;
  bool has_changed_one = false;

 private:
  Report with_text(const Report& report) const {
    std::vector<Tag> tags = doubt_tags(report, report.details().doubts);
    for (const Tag& setting : report.details().settings) tags.push_back({setting.name, ""});
    if (!report.details().text.empty()) {
      const Report tagged = event_.reader->with_tags(report, tags);
      return tagged.has_error ? as_stored(event_, tagged, tagged.details().text) : tagged;
    }
    std::string text;
    write_tag(text, "Game", event_.settings.game->name);
    for (const auto& [name, value] : tags) write_tag(text, name, value);
    return as_stored(event_, report, text + "\n*\n\n");
  }

  const Event& event_;
  std::set<std::string> keys_;
};

/// A sheet's fault may not show in the KGN that is stored of it, as with a Winner who fits no seat.
/// That text would be read back as a blank game, so it gets a Doubt. Returns whether any did.
bool mark_hidden_faults(Event& event) {
  bool has_marked = false;
  for (Report& report : event.reports) {
    const Report::Details& details = report.details();
    if (!details.key.empty() || details.text.empty() || report.state != Report::State::undecided ||
        as_stored(event, report, details.text).state != Report::State::blank ||
        !details.doubts.empty())
      continue;
    const std::vector<Report::Finding> fault{
        {Code::stray_text,
         tr("this report does not count: {reason}", {{"reason", details.why}}),
         {}}};
    const Report marked = event.reader->with_tags(report, doubt_tags(report, fault));
    report = as_stored(event, report, marked.details().text);
    has_marked = true;
  }
  return has_marked;
}

}  // namespace

Checked<std::shared_ptr<const EntryList>> read_list(const std::string& text) {
  if (trim(text).empty()) return std::shared_ptr<const EntryList>();
  auto list = EntryList::read({tr("The entry list"), std::make_unique<MemorySource>(text)});
  if (!list) return list.refusal();
  return std::make_shared<const EntryList>(std::move(*list));
}

Table list_table(const EntryList& list) {
  const auto text_of = [](std::optional<double> figure) {
    return figure ? fmt::format("{}", *figure) : "";
  };
  Table table{{{list_column_names.begin(), list_column_names.end()}}};
  for (const Entrant& entrant : list.entrants) {
    table.rows.push_back({entrant.name, text_of(entrant.rating), text_of(entrant.deviation),
                          text_of(entrant.volatility), entrant.rated_after,
                          aliases_cell(entrant.aliases),
                          entrant.joins > 1 ? std::to_string(entrant.joins) : "",
                          entrant.leaves < UINT64_MAX ? std::to_string(entrant.leaves) : "",
                          // A spreadsheet would take "2-4" for a date.
                          fmt::format("{}", fmt::join(entrant.rounds_absent(), ", "))});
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
  return table;
}

std::string list_text(const std::shared_ptr<const EntryList>& entrants) {
  return entrants && !entrants->entrants.empty() ? list_table(*entrants).csv() : "";
}

std::string exported_games(const Event& event) {
  std::vector<Report> reports;
  for (const EventTable& table : event.tables) {
    for (const ReportId id : table.reports) reports.push_back(event.reports[id]);
  }
  for (const Stray& stray : event.strays) reports.push_back(event.reports[stray.report]);
  std::vector<Tag> settings = event.settings.tags();
  if (event.tables.empty()) {
    // A game with no players carries what the first round will be paired by.
    const auto start = make_state(event.settings.game->id, event.settings.rules);
    if (!start) return "";
    reports.insert(reports.begin(),
                   event.reader->read_stored(kgn_text({(*start)->clone()}), "", ""));
    settings.push_back({"Event", event.name});
    settings.push_back(
        {"System", std::string(name_of(event.settings.system.value_or(System::swiss)))});
  }
  if (!settings.empty()) reports[0] = event.reader->with_tags(reports[0], settings);
  std::string text;
  for (const Report& report : reports) text.append(trim(report.details().text)).append("\n\n");
  return text;
}

Event ready_to_store(Event event) {
  // The doubts of new reports go into their tags.
  const InEnglish english;
  event = assembled(std::move(event));
  if (mark_hidden_faults(event)) event = assembled(std::move(event));
  Storer storer(event);
  for (const EventTable& table : event.tables) {
    const Report& paired = event.pairing(table);
    const Report& kept = event.kept(table);
    const bool is_taken_over = !table.is_in_doubt && covers(kept, paired) &&
                               (&kept != &paired || paired.details().key.empty());
    storer.has_changed_one |= is_taken_over;
    storer.add(is_taken_over ? as_own_of(event, paired, kept) : paired,
               !table.is_in_doubt || paired.state == Report::State::blank);
    for (const ReportId id : std::span(table.reports).subspan(1)) {
      const Report& report = event.reports[id];
      if (id == table.kept ? !is_taken_over : table.is_in_doubt || !covers(kept, report))
        storer.add(report, false);
    }
  }
  for (const Stray& stray : event.strays) {
    const Report& report = event.reports[stray.report];
    if (report.state != Report::State::blank) storer.add(report, false);
  }
  // Most changes leave every report as it is to be stored, and need no second matching.
  if (!storer.has_changed_one && storer.stored.size() == event.reports.size()) return event;
  event.reports = std::move(storer.stored);
  return assembled(std::move(event));
}

Report as_own_of(const Event& event, const Report& pairing, const Report& report,
                 std::vector<Tag> more) {
  const Report::Heading& heading = *pairing.heading;
  const auto number = [](uint32_t value) { return value > 0 ? std::to_string(value) : ""; };
  std::vector<Tag> tags = tags_from_table(event, pairing, report);
  tags.insert(tags.end(), {{"Event", event.name},
                           {"Round", heading.typed_round},
                           {"Table", number(pairing.table)},
                           {"System", heading.system},
                           {"Replay", number(pairing.replay)},
                           {"Seats", number(heading.full_table)}});
  if (report.date == nullptr && pairing.date != nullptr) tags.push_back({"Date", *pairing.date});
  for (const Tag& setting : report.details().settings) tags.push_back({setting.name, ""});
  tags.insert(tags.end(), more.begin(), more.end());
  Report own = event.reader->with_tags(report, tags);
  own.edit_details([&](Report::Details& details) { details.key = pairing.details().key; });
  return own;
}

std::vector<Tag> doubt_tags(const Report& report, std::span<const Report::Finding> doubts) {
  std::vector<Tag> tags(std::max(doubts.size(), report.details().doubts.size()));
  for (size_t at = 0; at < tags.size(); ++at) {
    tags[at].name = std::string(doubt_tag) + (at > 0 ? std::to_string(at + 1) : "");
    if (at < doubts.size())
      tags[at].value =
          printable(fmt::format("{}: {}", name_of(doubts[at].code), doubts[at].message));
  }
  return tags;
}

}  // namespace kavade

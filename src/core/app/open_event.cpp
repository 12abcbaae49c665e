#include "app/open_event.hpp"

#include "event/assemble.hpp"
#include "event/doubts.hpp"
#include "event/matcher.hpp"
#include "event/results.hpp"

namespace kavade::app {
namespace {

/// Reports are read in English, since their doubts are stored with them.
std::deque<Report> reports_to_store(const Event& event, Inputs& sheets,
                                    std::set<std::string>& unread) {
  const InEnglish english;
  Assembler assembler(event);
  sheets.visit_all([&](const ParsedGame& parsed) {
    assembler.add(parsed, true);
    if (parsed.text.kind != GameText::Kind::game && parsed.text.code != Code::no_game &&
        !parsed.reading.is_valid() && !parsed.reading.findings.has_doubt())
      unread.emplace(parsed.origin.file);
  });
  std::deque<Report> reports = assembler.take_reports();
  for (const auto& [file, message] : assembler.talk().unread_files) unread.insert(file);
  return reports;
}

/// These are read in English for the same reason.
std::vector<Event> events_to_store(const Event& blank, Inputs& files) {
  const InEnglish english;
  Assembler assembler(blank);
  files.visit_all([&](const ParsedGame& parsed) { assembler.add(parsed, true); });
  return assembler.take_events();
}

}  // namespace

Report EventOpener::read(const StoredReport& stored, const Event& event) {
  const bool is_stub = stored.text.empty() && !stored.doubts.empty();
  Report report = reader_->read_stored(
      is_stub ? fmt::format("[Game \"{}\"]\n\n*\n", event.settings.game->name) : stored.text,
      stored.key, stored.source);
  std::vector<Report::Finding> doubts;
  doubts.reserve(stored.doubts.size());
  for (const std::string& message : stored.doubts)
    doubts.push_back({Code::stray_text, message, {}});
  std::vector<Tag> tags = doubts.empty() ? std::vector<Tag>() : doubt_tags({}, doubts);
  if (is_own_of_table(report) && report.heading->game != nullptr) {
    // Whatever its text says, a stored table is of this event, and is one of its pairings.
    if (!event.name.empty() && report.heading->event != event.name)
      tags.push_back({"Event", event.name});
    if (event.settings.system && report.heading->system.empty() && report.heading->round.is_given())
      tags.push_back({"System", std::string(name_of(*event.settings.system))});
    // Release 1.2.0 numbered a knockout's replays only in their keys.
    const uint32_t copy = number_in_tag(stored.key.substr(stored.key.rfind('-') + 1));
    if (event.settings.system == System::knockout && copy > 1 && report.replay == 0 &&
        report.table > 0)
      tags.push_back({"Replay", std::to_string(copy)});
  }
  return tags.empty() ? report : reader_->with_tags(report, tags);
}

Checked<Event> EventOpener::open(std::string name, EventSettings settings, const std::string& list,
                                 std::span<const StoredReport> reports) {
  constexpr size_t most_known = 30'000;
  if (!reader_ || known_.size() > most_known) {
    known_.clear();
    reader_ = std::make_shared<ReportReader>();
  }
  if (list != last_list_.first) {
    const auto read = read_list(list);
    if (!read) return read.refusal();
    last_list_ = {list, *read};
  }
  Event event{.name = std::move(name),
              .settings = std::move(settings),
              .entrants = last_list_.second,
              .reader = reader_};
  // A report holds messages, so it is read again in another language.
  const std::string context =
      fmt::format("{}\n{}\n{}\n", language_code(), event.name,
                  event.settings.system ? name_of(*event.settings.system) : "");
  for (const StoredReport& stored : reports) {
    const auto [known, is_new] = known_.try_emplace(context + stored.key + stored.source +
                                                    stored.text + join(stored.doubts, "\n"));
    if (is_new) known->second = read(stored, event);
    event.reports.push_back(known->second);
  }
  for (const Report& report : event.reports) {
    if (event.name.empty() && is_own_of_table(report)) event.name = report.heading->event;
  }
  return assembled(std::move(event));
}

Checked<Event> EventOpener::in_chosen_language(Event changed) {
  if (language() == Language::english) return changed;
  std::vector<StoredReport> stored;
  stored.reserve(changed.reports.size());
  for (const Report& report : changed.reports)
    stored.push_back({report.details().key, report.details().text, report.heading->file});
  return open(changed.name, changed.settings, list_text(changed.entrants), stored);
}

std::deque<Report> read_reports(const Event& event, Inputs& sheets,
                                std::vector<std::string>& remarks) {
  std::set<std::string> unread;
  std::deque<Report> reports = reports_to_store(event, sheets, unread);
  for (const std::string& file : unread)
    remarks.push_back(tr("No game or result could be read in {file}.", {{"file", file}}));
  return reports;
}

Checked<Defaults> sheet_defaults(const Event& event) {
  const Division* division = event.division_of(event.settings.game);
  const auto start = division != nullptr ? usual_start(event, *division) : nullptr;
  return sheet_defaults(event.settings.game->id, start ? rules_text(*start) : event.settings.rules);
}

Checked<Defaults> sheet_defaults(std::string_view game, std::string_view rules) {
  std::string shared;
  for (const std::string_view option : split_words(rules)) {
    if (!option.starts_with("players=")) shared.append(option).append(" ");
  }
  return Defaults::from(game, shared, "");
}

Checked<std::vector<Event>> import_events(Event blank, Inputs& files) {
  blank.reader = std::make_shared<ReportReader>();
  std::vector<Event> events = events_to_store(blank, files);
  if (events.empty()) events.push_back(blank);
  for (Event& event : events) {
    EventSettings& settings = event.settings;
    if (event.name.empty()) event.name = blank.name;
    if (!event.divisions.empty()) {
      const Division& division =
          *std::ranges::max_element(event.divisions, {}, &Division::has_pairings);
      const auto start = usual_start(event, division);
      std::tie(settings.game, settings.system) = std::tie(division.game, division.system);
      if (start && settings.rules.empty()) settings.rules = rules_text(*start);
    }
    if (settings.game == nullptr) settings.game = all_games().front();
    const bool is_export = !settings.seen.empty();
    for (const Report& report : event.reports) {
      if (!is_export && !report.is_pairing() && report.state != Report::State::blank)
        settings.seen.insert(report.typed);
    }
    if (!event.entrants || !event.uses_list) {
      std::set<uint32_t> seated;
      for (const EventTable& table : event.tables)
        seated.insert(event.pairing(table).players.begin(), event.pairing(table).players.end());
      seated.erase(no_player);
      EntryList list;
      for (const uint32_t player : seated) list.entrants.push_back({event.players.name(player)});
      auto made = read_list(list_text(std::make_shared<const EntryList>(std::move(list))));
      if (!made) return made.refusal();
      event.entrants = *made;
    }
    event = ready_to_store(std::move(event));
  }
  return events;
}

Checked<NextRound> next_round(const Event& event, bool third_place, const std::string& date) {
  if (!event.doubts.empty()) return Refusal{Code::bad_field, tr("settle the doubts first")};
  const bool has_begun = event.division_of(event.settings.game) != nullptr;
  return pair_next_round(event,
                         {.game = event.settings.game,
                          .rules = has_begun ? std::nullopt : std::optional(event.settings.rules),
                          .third_place = third_place,
                          .date = date});
}

}  // namespace kavade::app

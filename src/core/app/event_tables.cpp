#include "app/event_tables.hpp"

#include <algorithm>

#include "notation/kgn/kgn_writer.hpp"
#include "record/claims.hpp"
#include "study/captions.hpp"

namespace kavade::app {
namespace {

void visit_table(const std::string& text, const ParsedGameVisitor& visit) {
  SourceInputs inputs;
  inputs.add_text("", text);
  bool has_visited = false;
  inputs.visit_all([&](const ParsedGame& parsed) {
    if (parsed.is_game() && !std::exchange(has_visited, true)) visit(parsed);
  });
}

std::string seat_tag(size_t seat) {
  return std::string(name_of(player_tag(static_cast<int>(seat))));
}

/// What tells one table from another, and one copy of its sheet from another.
struct TableFacts {
  TableFacts() = default;

  explicit TableFacts(const ParsedGame& parsed) {
    const Record& record = parsed.reading.record;
    const Ruling ruling = adjudicate(parsed.reading, IllegalAction::leaves_unfinished);
    game = parsed.reading.game;
    rules = record.start ? rules_text(*record.start) : "";
    round = number_in_tag(record.tag("Round"));
    number = number_in_tag(record.tag("Table"));
    for (int seat = 0; seat < (record.start ? record.start->seats() : max_seats); ++seat) {
      const std::string_view name = record.tag(seat_tag(seat));
      names.emplace_back(names_nobody(name) ? "" : name);
    }
    for (const std::string name : {"Event", "Round", "Table", "System", "Seats"}) {
      if (!record.tag(name).empty()) pairing_tags.push_back({name, std::string(record.tag(name))});
    }
    is_struck_out = ruling.is_struck_out;
    is_drawn = ruling.counted && ruling.counted->is_draw();
    is_knockout = system_named(record.tag("System")) == System::knockout;
    is_blank =
        parsed.reading.is_valid() && record.main.empty() && !record.result && !ruling.is_ruled();
  }

  std::vector<std::string> players() const {
    std::vector<std::string> keys;
    for (const std::string& name : names) {
      if (!name.empty()) keys.push_back(name_key(name));
    }
    std::ranges::sort(keys);
    return keys;
  }

  const GameInfo* game = nullptr;
  std::string rules;
  uint64_t round = 0;
  uint64_t number = 0;
  std::vector<std::string> names;  ///< By seat. A seat that names nobody has "".
  std::vector<Tag> pairing_tags;
  bool is_blank = false;
  bool is_struck_out = false;
  bool is_drawn = false;
  bool is_knockout = false;
  std::string text;
};

TableFacts facts_of(const std::string& text) {
  TableFacts facts;
  visit_table(text, [&](const ParsedGame& parsed) { facts = TableFacts(parsed); });
  facts.text = text;
  return facts;
}

Result result_for(std::span<const uint64_t> places) {
  Result result{static_cast<int>(places.size())};
  for (size_t seat = 0; seat < places.size(); ++seat) {
    for (size_t rival = 0; rival < places.size(); ++rival) {
      if (rival == seat || places[seat] == 0) continue;
      if (places[rival] == 0 || places[seat] < places[rival]) result.half_points[seat] += 2;
      if (places[seat] == places[rival]) ++result.half_points[seat];
    }
  }
  return result;
}

Checked<std::string> retagged(const ParsedGame& parsed, const std::vector<Tag>& tags) {
  if (auto text = retagged_text(parsed, tags)) return std::move(*text);
  return Refusal{Code::bad_field, "this game cannot be ruled on until its text is mended"};
}

/// What a record says of who came, in its Absent and Termination tags. A Ruling or an Appeal may
/// have to change these. The old values are then kept, as in AbsentBeforeRuling, so that it can be
/// taken back.
struct Attendance {
  /// As it was before the decision that has this tag.
  static Attendance before(std::string_view decision, const Record& record) {
    const auto old = [&](std::string_view name, std::string_view now) {
      const std::string_view kept = record.tag(keeper_of(name, decision));
      return std::string(kept.empty() ? now : kept == no_value ? "" : kept);
    };
    return {old(name_of(TagId::absent), record.tag(name_of(TagId::absent))),
            old(termination_tag, record.termination)};
  }

  /// The tags that make the decision, or with an empty `text` take it back, and leave `now`.
  std::vector<Tag> tags_for(std::string_view decision, const std::string& text,
                            const Attendance& now) const {
    std::vector<Tag> tags{{std::string(decision), text}};
    const auto change = [&](std::string_view name, const std::string& from, const std::string& to) {
      tags.push_back({std::string(name), to});
      tags.push_back({keeper_of(name, decision), from == to ? "" : from.empty() ? no_value : from});
    };
    change(name_of(TagId::absent), absent, now.absent);
    change(termination_tag, termination, now.termination);
    return tags;
  }

  static std::string keeper_of(std::string_view name, std::string_view decision) {
    return fmt::format("{}Before{}", name, decision);
  }

  static constexpr std::string_view termination_tag = "Termination";
  static constexpr const char* no_value = "-";

  std::string absent;
  std::string termination;
};

Checked<std::string> without_last_decision(const ParsedGame& parsed) {
  Record record = parsed.reading.record.copy();
  for (const std::string_view tag : {name_of(TagId::appeal), std::string_view("Ruling")}) {
    if (record.tag(tag).empty()) continue;
    const Attendance old = Attendance::before(tag, record);
    return retagged(parsed, old.tags_for(tag, "", old));
  }
  if (!parsed.reading.is_valid() || !record.main.empty())
    return Refusal{Code::bad_field,
                   "this result comes from the game's moves; enter a ruling to overrule it"};
  record.result.reset();
  record.termination.clear();
  record.erase_tag(name_of(TagId::absent));
  return kgn_text(record);
}

Checked<std::string> with_decision(const ParsedGame& parsed, const TableDecision& decision) {
  using Kind = TableDecision::Kind;
  const Record& before = parsed.reading.record;
  if (decision.kind == Kind::clear) return without_last_decision(parsed);
  const bool is_appeal = !before.tag(name_of(TagId::appeal)).empty() ||
                         (decision.kind != Kind::result && decision.kind != Kind::ruling &&
                          !before.tag("Ruling").empty());
  const std::string tag(is_appeal ? name_of(TagId::appeal) : "Ruling");
  if (decision.kind == Kind::strike) return retagged(parsed, {{tag, "* " + decision.reason}});

  const std::vector<uint64_t>& places = decision.places;
  if (!before.start || std::ssize(places) != before.start->seats())
    return Refusal{Code::bad_field, "give a place for each seat of the table"};
  const Result result = result_for(places);
  std::vector<std::string> absent;
  for (size_t seat = 0; seat < places.size(); ++seat) {
    if (places[seat] == 0) absent.push_back(std::to_string(seat + 1));
  }
  if (decision.kind != Kind::result || !before.decision().empty() || !parsed.reading.is_valid() ||
      !before.main.empty()) {
    const Attendance old = Attendance::before(tag, before);
    const bool all_came_after_all =
        absent.empty() &&
        parse_termination(old.termination, !before.main.empty()) == Termination::no_show;
    const Attendance now{join(absent, ", "), all_came_after_all
                                                 ? std::string(name_of(Termination::adjudication))
                                                 : old.termination};
    const std::string reason =
        trim(decision.reason).empty() ? "entered by the director" : decision.reason;
    return retagged(parsed, old.tags_for(tag, result.text() + " " + reason, now));
  }

  Record record = before.copy();
  record.result = result;
  const bool was_played = places.size() - absent.size() > 1;
  record.termination = name_of(was_played ? Termination::unrecorded : Termination::no_show);
  record.erase_tag(name_of(TagId::absent));
  // At two seats, the Termination says all.
  if (places.size() > 2 && !absent.empty())
    record.set_tag(name_of(TagId::absent), join(absent, ", "));
  return kgn_text(record);
}

bool lacks_only_termination(const ParsedGame& parsed) {
  return parsed.reading.record.main.empty() && parsed.reading.is_valid() &&
         std::ranges::any_of(parsed.reading.findings, [](const Finding& finding) {
           return finding.code == Code::missing_termination;
         });
}

/// The director cannot see the sheet beside a doubt, so the doubt quotes what was passed over.
std::string with_its_text(const Finding& doubt) {
  const std::string_view text = trim(doubt.span);
  const bool is_worth_quoting = text.find(' ') != std::string_view::npos && text.size() < 300;
  return message_with_hint(doubt) + (is_worth_quoting ? ". It reads: " + printable(text) : "");
}

/// Takes the sheets one by one. Each may change the tables that the next is compared with.
class SheetPlacer {
 public:
  explicit SheetPlacer(const PlaceRequest& request)
      : request_(request),
        listed_(request.entries ? PlayerIndex(*request.entries) : PlayerIndex()) {
    for (const std::string& text : request.tables) tables_.push_back(facts_of(text));
  }

  PlacedSheet place(const ParsedGame& parsed) {
    TableFacts sheet(parsed);
    for (std::string& name : sheet.names) {
      if (const auto player = listed_.find(name)) name = listed_.name(*player);
    }
    PlacedSheet placed{PlacedSheet::Fit::unplaced, table_for(sheet)};
    if (!placed.table) return without_table(parsed, sheet);

    TableFacts& table = tables_[*placed.table];
    const bool takes_names = sheet.players() != table.players();
    std::vector<Tag> tags = name_tags(takes_names ? table : sheet);
    tags.insert(tags.end(), table.pairing_tags.begin(), table.pairing_tags.end());
    const bool is_bare_result = lacks_only_termination(parsed);
    if (is_bare_result)
      tags.push_back({"Termination", std::string(name_of(Termination::unrecorded))});
    placed.text = retagged_text(parsed, tags).value_or(standalone_text(parsed));
    if (sheet.is_blank || placed.text == table.text) return {PlacedSheet::Fit::same, placed.table};
    if (!table.is_blank && request_.accepts_all) return without_table(parsed, sheet);

    placed.fit = table.is_blank ? PlacedSheet::Fit::fills : PlacedSheet::Fit::newer;
    if (takes_names && !request_.chosen_table)
      placed.doubts.emplace_back(
          "the sheet names no players, so they are taken to sit as they were paired");
    if (!takes_names && sheet.names != table.names)
      placed.doubts.emplace_back(
          "the sheet seats the players otherwise than they were paired; check who won");
    if (is_bare_result) placed.doubts.emplace_back("the sheet has a result, but no moves");
    if (sheet.rules != table.rules)
      placed.doubts.push_back(fmt::format("the sheet's options are {}, and the event's are {}",
                                          in_quotes(sheet.rules), in_quotes(table.rules)));
    if (table.is_blank) table = facts_of(placed.text);
    return placed;
  }

 private:
  static std::vector<Tag> name_tags(const TableFacts& facts) {
    std::vector<Tag> tags;
    for (size_t seat = 0; seat < facts.names.size(); ++seat) {
      if (!facts.names[seat].empty()) tags.push_back({seat_tag(seat), facts.names[seat]});
    }
    return tags;
  }

  bool could_be_of(const TableFacts& sheet, const TableFacts& table) const {
    if (sheet.game != table.game || (table.is_struck_out && !sheet.is_struck_out)) return false;
    if (request_.accepts_all &&
        (sheet.round != table.round || sheet.round == 0 || sheet.is_struck_out))
      return false;
    if (sheet.round != 0 && sheet.round != table.round) return false;
    // A drawn game of a knockout is played again in the same round, with the seats changed over.
    if (request_.accepts_all && table.is_knockout && table.is_drawn && sheet.names != table.names)
      return false;
    if (!sheet.players().empty()) return sheet.players() == table.players();
    return sheet.round != 0 && sheet.number != 0 && sheet.number == table.number &&
           sheet.names.size() == table.names.size();
  }

  /// Of several, it takes one with the same seats, then a blank one, then the last.
  std::optional<size_t> table_for(const TableFacts& sheet) const {
    if (const auto chosen = request_.chosen_table) {
      const bool fits = *chosen < tables_.size() && tables_[*chosen].game == sheet.game &&
                        tables_[*chosen].names.size() == sheet.names.size();
      return fits ? std::optional<size_t>(*chosen) : std::nullopt;
    }
    std::optional<size_t> best;
    const auto merit = [&](size_t index) {
      return std::pair(tables_[index].names == sheet.names, tables_[index].is_blank);
    };
    for (size_t index = 0; index < tables_.size(); ++index) {
      if (!could_be_of(sheet, tables_[index])) continue;
      // With no round on the sheet, it could be of either meeting.
      if (best && tables_[*best].round != tables_[index].round) return std::nullopt;
      if (!best || merit(index) >= merit(*best)) best = index;
    }
    return best;
  }

  PlacedSheet without_table(const ParsedGame& parsed, const TableFacts& sheet) {
    const std::string text =
        retagged_text(parsed, name_tags(sheet)).value_or(standalone_text(parsed));
    if (!request_.accepts_all) return {PlacedSheet::Fit::unplaced, {}, text};
    tables_.push_back(facts_of(text));
    return {PlacedSheet::Fit::added, tables_.size() - 1, text};
  }

  const PlaceRequest& request_;
  PlayerIndex listed_;
  std::vector<TableFacts> tables_;
};

std::string without_game_number(std::string message) {
  const size_t end = message.find_first_not_of("0123456789", 5);
  return message.starts_with("game ") && end > 5 ? message.replace(0, end, "this game") : message;
}

}  // namespace

std::string table_json(const std::string& text) {
  std::string out;
  JsonWriter json(out);
  visit_table(text, [&](const ParsedGame& parsed) {
    const Record& record = parsed.reading.record;
    const Claim& claim = parsed.reading.claim;
    const TableFacts facts(parsed);
    const Ruling ruling = adjudicate(parsed.reading, IllegalAction::leaves_unfinished);
    json.begin_object()
        .field("round", facts.round)
        .field("number", facts.number)
        .field("names", facts.names);
    json.field("kind", facts.game != nullptr ? facts.game->id : "").field("rules", facts.rules);
    json.field("event", record.tag("Event"))
        .field("system", record.tag("System"))
        .field("seats", number_in_tag(record.tag("Seats")));
    json.field("isBlank", facts.is_blank).field("isStruckOut", facts.is_struck_out);
    json.field("isBye", claim.termination == Termination::bye)
        .field("hasMoves", !record.main.empty());
    json.field("hasError", !parsed.reading.is_valid())
        .field("ruling", ruling.directors_ruling)
        .field("appeal", ruling.appeal);
    json.key("sides").begin_array();
    for (size_t seat = 0; seat < facts.names.size() && record.start; ++seat)
      json.value(facts.game->seat_name(static_cast<int>(seat)));
    json.end_array().key("places").begin_array();
    for (int seat = 0; ruling.counted && seat < ruling.counted->seats; ++seat) {
      const auto& scores = ruling.counted->half_points;
      const bool is_absent =
          claim.absent[seat] || (claim.termination == Termination::no_show && scores[seat] == 0);
      json.value(is_absent ? 0 : 1 + std::ranges::count_if(scores, [&](int score) {
                                   return score > scores[seat];
                                 }));
    }
    json.end_array();
    const Termination manner = ruling.is_ruled() ? Termination::none : ruling.termination;
    json.field("outcome", ruling.counted
                              ? result_in_words(record, *ruling.counted, manner, claim.absent)
                              : "");
    json.field("why", ruling.why_not_counted.empty() ? ruling.reason : ruling.why_not_counted)
        .end_object();
  });
  return out.empty() ? "null" : out;
}

Checked<std::string> decide_table(const std::string& text, const TableDecision& decision) {
  Checked<std::string> decided = Refusal{Code::no_game, "this table has no game"};
  visit_table(text, [&](const ParsedGame& parsed) { decided = with_decision(parsed, decision); });
  return decided;
}

std::vector<PlacedSheet> place_sheets(const PlaceRequest& request, Inputs& sheets) {
  SheetPlacer placer(request);
  std::vector<PlacedSheet> all;
  // It finds the doubts about text that stands outside the games.
  Tournament whole({.entries = request.entries});
  sheets.visit_all([&](const ParsedGame& parsed) {
    whole.add(parsed);
    if (!parsed.is_game()) {
      if (!parsed.reading.is_valid() && !parsed.reading.findings.has_doubt())
        all.push_back({.fit = PlacedSheet::Fit::no_game,
                       .source = std::string(parsed.origin.file),
                       .doubts = {parsed.reading.findings.first_error().message}});
      return;
    }
    PlacedSheet& placed = all.emplace_back(placer.place(parsed));
    placed.source = parsed.origin.file;
    for (const Finding& finding : parsed.reading.findings) {
      if (finding.is_doubt && !is_outside_games(finding.code))
        placed.doubts.push_back(with_its_text(finding));
    }
  });
  whole.finish();
  for (const Doubt& doubt : whole.doubts()) {
    if (doubt.game != nullptr) continue;
    all.push_back({.fit = PlacedSheet::Fit::no_game,
                   .source = std::string(doubt.place.file),
                   .line = static_cast<uint64_t>(doubt.place.location.line),
                   .doubts = {doubt.message}});
  }
  return all;
}

Answer<std::vector<TableDoubt>> review_tables(TournamentSettings settings,
                                              std::span<const std::string> tables) {
  std::vector<uint64_t> last_lines;
  last_lines.reserve(tables.size());
  uint64_t lines = 0;
  std::string text;
  for (const std::string& table : tables) {
    text.append(trim(table)).append("\n\n");
    last_lines.push_back(lines += std::ranges::count(trim(table), '\n') + 2);
  }
  SourceInputs inputs;
  inputs.add_text("", text);
  Tournament tournament(std::move(settings));
  inputs.visit_all([&](const ParsedGame& parsed) { tournament.add(parsed); });
  tournament.finish();

  Answer<std::vector<TableDoubt>> answer;
  answer.warnings = tournament.warnings();
  for (const Doubt& doubt : tournament.doubts()) {
    const size_t table =
        std::ranges::lower_bound(last_lines, static_cast<uint64_t>(doubt.place.location.line)) -
        last_lines.begin();
    answer.data.push_back({table < tables.size() ? std::optional(table) : std::nullopt, doubt.code,
                           without_game_number(doubt.message)});
  }
  return answer;
}

}  // namespace kavade::app

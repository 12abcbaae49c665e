#include "event/report.hpp"

#include <fmt/format.h>

#include "event/mentions.hpp"
#include "event/stored_doubts.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "notation/record_writer.hpp"
#include "notation/sheets/chat.hpp"
#include "notation/sheets/passed_over.hpp"
#include "record/date.hpp"
#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

using ReportState = Report::State;

/// Whether a finding is about text that may be of another game than the one that it stands beside.
bool is_outside_games(Code code) {
  return code == Code::title || code == Code::stray_text || code == Code::hidden_game;
}

std::string with_its_text(const Finding& doubt) {
  const std::string_view text = trim(doubt.span);
  const bool is_worth_quoting = is_outside_games(doubt.code) || is_doubt_of_form(doubt.code);
  const std::string message = message_with_hint(doubt);
  return is_worth_quoting && text.size() > 1 ? quoting(message, text) : message;
}

/// A game often looks unfinished because its ending was mistyped, so a finding that suggests so is
/// preferred to the general reason.
std::string why_no_result(const Reading& reading, const Ruling& ruling) {
  if (!ruling.readable || ruling.has_illegal_action) return ruling.reason;
  if (!ruling.objection.empty()) return ruling.objection;
  constexpr std::array slips{Code::bad_tag, Code::misspelt_tag, Code::moves_in_comment,
                             Code::unclear_winner};
  const auto found = std::ranges::find_first_of(reading.findings, slips, {}, &Finding::code);
  return found != reading.findings.end() ? found->message : ruling.reason;
}

/// Whether a game that does not count has no error to say why, and is neither a blank pairing nor
/// closed with a `*`.
bool may_hide_result(const ParsedGame& parsed) {
  const Reading& reading = parsed.reading;
  if (!reading.is_valid() || !reading.record.decision().empty()) return false;
  const auto could_correct = [](std::string_view text) {
    return could_change_a_result(text) || mentions_in(text).objects;
  };
  const auto tells_more = [&](const TagText& tag) {
    return tag.id == TagId::other && could_correct(tag.text);
  };
  if (parsed.text.form == GameText::Form::table && reading.record.main.empty() &&
      std::ranges::any_of(reading.record.comments, could_correct))
    return true;
  const auto is_of_game = [](const Finding& finding) { return !is_outside_games(finding.code); };
  return std::ranges::any_of(reading.findings, is_of_game) ||
         (parsed.format == Format::kgn && !reading.record.main.empty() &&
          reading.main_line.closing_result.empty()) ||
         std::ranges::any_of(parsed.batch.tags_of(parsed.text), tells_more);
}

/// Talk among a game's messages is left out, since a later export of the chat may have more.
uint32_t hash_of_text(const ParsedGame& parsed) {
  uint64_t hash = fingerprint(parsed.format == Format::kgn ? trim(stamp_at(parsed.text.body).text)
                                                           : parsed.text.body);
  for (const TagText& tag : parsed.batch.tags_of(parsed.text))
    hash = split_mix(hash, fingerprint(tag.name) + fingerprint(tag.text));
  for (const Passage& passage : parsed.batch.passages_of(parsed.text)) {
    if (passage.kind != Passage::Kind::aside)
      hash = split_mix(hash, fingerprint(trim(passage.text)));
  }
  return static_cast<uint32_t>(hash);
}

/// Sets how a decided game came about, and leaves a bye only its own player.
void read_attendance(const Reading& reading, Report& report) {
  std::vector<std::string> names(report.result.seats);
  for (int seat = 0; seat < std::ssize(names); ++seat)
    names[seat] = reading.record.tag(player_tag(seat));
  Termination& termination = report.termination = reading.claim.termination;
  // In a table of results, the opponent's name is all that tells of a bye.
  if (termination == Termination::unrecorded &&
      std::ranges::count(names, "bye", name_key) == std::ssize(names) - 1)
    termination = Termination::bye;
  // Where others came, Absent says all that there is to say of a no-show.
  const std::bitset<max_seats> absent = reading.claim.absent;
  report.absent = static_cast<uint8_t>(absent.to_ulong());
  if (absent.any() ? names.size() - absent.count() < 2 : termination == Termination::no_show)
    report.kind = PlayedGame::Kind::no_show;
  if (termination != Termination::bye) return;
  report.kind = PlayedGame::Kind::bye;
  const std::vector<int> seats = seats_with_bye(names, report.result);
  for (int seat = 0; seat < max_seats; ++seat) {
    if (std::ranges::count(seats, seat) == 0) report.names[seat] = nullptr;
  }
}

/// The words in which a game gives its result, if any.
std::string words_of_result(const Reading& reading) {
  return std::string(trim(fmt::format("{} {} {}", reading.record.tag(winner_tag),
                                      reading.main_line.closing_words, reading.claim.words)));
}

bool names_winner(const Reading& reading, const Report& report) {
  if (report.result.is_draw() || report.is_unseated) return true;
  const std::string words = name_key(words_of_result(reading));
  return !words.empty() && std::ranges::any_of(report.names, [&](const std::string* name) {
    return name != nullptr && words.starts_with(name_key(*name));
  });
}

/// The doubts about a result that counts all the same.
void doubt_result(const ParsedGame& parsed, const Ruling& ruling, const Report& report,
                  Report::Details& details) {
  const auto doubt = [&](Code code, std::string message) {
    details.doubts.push_back({code, std::move(message), {report.line, report.column}});
  };
  if (ruling.overrules_claim()) {
    doubt(Code::counted_with_error,
          tr("the game counts as {result}, not as the {claimed} that it claims: {reason}",
             {{"result", report.result.text()},
              {"claimed", in_quotes(ruling.claimed)},
              {"reason", ruling.reason}}));
  } else if (report.has_error) {
    doubt(Code::counted_with_error,
          tr("the game counts as {result}, though it has an error: {reason}",
             {{"result", report.result.text()},
              {"reason", parsed.reading.findings.first_error().message}}));
  }
  for (const Tag& tag : parsed.reading.record.tags) {
    const auto other = lower_case(tag.name).find("result") != std::string::npos
                           ? Result::parse(tag.value)
                           : std::nullopt;
    if (other && other != report.result && !parsed.reading.findings.has(Code::other_result))
      doubt(Code::unclear_winner, tr("the game counts as {result}, but its {tag} says {other}",
                                     {{"result", report.result.text()},
                                      {"tag", in_quotes(tag.name)},
                                      {"other", other->text()}}));
  }
}

/// The result of a report that names no game, as far as it can be read without one.
std::optional<Result> result_as_typed(const ParsedGame& parsed) {
  const auto tags = parsed.batch.tags_of(parsed.text);
  const auto tag = std::ranges::find(tags, TagId::result, &TagText::id);
  const std::string text =
      plain_value(tag != tags.end() ? tag->text : parsed.reading.main_line.closing_result);
  return Result::parse(equal_ignoring_case(text, "draw") ? "1/2-1/2" : text);
}

void read_outcome(const ParsedGame& parsed, const Ruling& ruling, Report& report,
                  Report::Details& details) {
  const Reading& reading = parsed.reading;
  report.is_ruled = ruling.is_ruled();
  details.ruling = ruling.directors_ruling;
  details.appeal = ruling.appeal;
  details.appealed = reading.claim.appealed;
  details.why = ruling.why_not_counted;
  report.state = ruling.is_struck_out ? ReportState::struck_out : ReportState::undecided;
  if (ruling.is_struck_out) {
    details.claimed = ruling.result ? ruling.result : reading.claim.result;
    return;
  }
  if (std::string fault = reading.fault_in_tags(TagId::player1, TagId::player4); !fault.empty())
    details.why = std::move(fault);
  if (reading.game == nullptr) details.why = reading.main_line.fault_message;
  report.is_faulty = !details.why.empty() || (!report.is_ruled && ruling.finds_fault());
  if (details.why.empty() && ruling.counted) {
    report.state = ReportState::decided;
    report.result = *ruling.counted;
    read_attendance(reading, report);
    report.names_winner = names_winner(reading, report);
    if (!report.names_winner) details.loose_words = words_of_result(reading);
    // A director who has made an illegal action a forfeit has decided already.
    if (!report.is_ruled && !ruling.has_illegal_action)
      doubt_result(parsed, ruling, report, details);
    return;
  }
  details.claimed = reading.claim.result;
  // Its table may yet supply the game.
  if (reading.game == nullptr) details.claimed = result_as_typed(parsed);
  details.lacks_termination = reading.findings.has(Code::missing_termination);
  if (details.why.empty()) details.why = why_no_result(reading, ruling);
  if (details.doubts.empty() && may_hide_result(parsed)) {
    details.doubts.push_back({Code::no_result,
                              tr("the game does not count: {reason}", {{"reason", details.why}}),
                              {report.line, report.column}});
  } else if (!report.is_faulty && report.length == 0 && !details.claimed) {
    report.state = ReportState::blank;
    details.why.clear();
  }
}

/// Reads `[Doubt "other-sender: this message is from ..."]`.
std::optional<Report::Finding> doubt_in(const Tag& tag) {
  const size_t colon = tag.value.find(": ");
  if (!tag.name.starts_with(doubt_tag) || colon == std::string::npos) return std::nullopt;
  for (auto code = static_cast<uint8_t>(Code::none); code <= static_cast<uint8_t>(Code::no_result);
       ++code) {
    if (name_of(Code{code}) == tag.value.substr(0, colon))
      return Report::Finding{Code{code}, shown_doubt(Code{code}, tag.value.substr(colon + 2)), {}};
  }
  return std::nullopt;
}

void read_doubts_and_settings(const ParsedGame& parsed, const Report& report,
                              Report::Details& details) {
  for (const Tag& tag : parsed.reading.record.tags) {
    if (std::ranges::count(event_setting_tags, tag.name) > 0) details.settings.push_back(tag);
    if (auto doubt = doubt_in(tag))
      details.doubts.emplace_back(std::move(*doubt)).location = {report.line, report.column};
  }
  const size_t tagged = details.doubts.size();
  for (const Finding& finding : parsed.reading.findings) {
    if (!finding.is_doubt || is_outside_games(finding.code)) continue;
    const auto tags = std::span(details.doubts).first(tagged);
    const auto count = std::ranges::count(tags, finding.code, &Report::Finding::code);
    if (count == 0) {
      details.doubts.push_back({finding.code, with_its_text(finding),
                                parsed.origin.locator.locate(finding.span.data())});
    } else if (count == 1 && language() != Language::english) {
      // The tag is in English, and only the text itself can give all its details in translation.
      std::ranges::find(tags, finding.code, &Report::Finding::code)->message =
          with_its_text(finding);
    }
  }
}

void visit_text(std::string_view text, const std::string& file, bool is_row,
                const ParsedGameVisitor& visit) {
  MemorySource bytes(text);
  BatchSource batches(file, bytes, {});
  GameReader reader({}, Detail::record);
  Batch batch;
  std::optional<GameText> first;
  while (!first && batches.next(batch)) {
    if (const auto found = std::ranges::find_if(batch.games, &GameText::is_game);
        found != batch.games.end())
      first = *found;
  }
  GameText game =
      first ? *first : GameText::complaint("", Code::no_game, tr("its text holds no game"));
  if (!game.is_game()) game.whole = game.body = batch.text;
  if (is_row) game.form = GameText::Form::table;
  Locator locator = batch.locator();
  visit(parse_game(batch, game, reader, locator));
}

}  // namespace

uint32_t number_in_tag(std::string_view value) {
  constexpr std::string_view digits = "0123456789";
  constexpr size_t max_digits = 9;
  const std::string plain = plain_value(value);
  const std::string_view from =
      std::string_view(plain).substr(std::min(plain.find_first_of(digits), plain.size()));
  const std::string_view number = from.substr(0, from.find_first_not_of(digits));
  return number.size() > max_digits ? 0 : static_cast<uint32_t>(parse_unsigned(number).value_or(0));
}

RoundName RoundName::of(std::string_view tag) {
  const std::string key = name_key(plain_value(tag));
  const uint32_t number = key.starts_with("3rdplace") ? 0 : number_in_tag(tag);
  if (number == 0) return {0, key == "?" || key == "-" || key == "0" ? "" : key};
  const size_t dot = key.find('.', key.find_first_of("123456789"));
  const uint32_t part = dot == std::string::npos ? 0 : number_in_tag(key.substr(dot));
  // A round's first part is the round itself, as it was paired.
  return {number, part > 1 ? std::to_string(part) : ""};
}

bool Report::Heading::operator<(const Heading& other) const {
  const auto key = [](const Heading& each) {
    return std::tie(each.typed_round, each.start, each.game, each.full_table, each.event,
                    each.system, each.tab, each.file);
  };
  return key(*this) < key(other);
}

std::string Report::Heading::round_text() const {
  std::string_view rest = typed_round;
  const uint32_t named = take_round_and_table(rest).first;
  return tr("round {round}",
            {{"round", named > 0 && rest.empty() ? std::to_string(named) : typed_round}});
}

const Report::Details& Report::details() const {
  static const Details none;
  return stored_details ? *stored_details : none;
}

void Report::edit_details(const std::function<void(Details&)>& edit) {
  const auto changed = std::make_shared<Details>(details());
  edit(*changed);
  stored_details = changed;
}

bool Report::names_its_table() const {
  if (kind != PlayedGame::Kind::played) return seats_named() > 0;
  return heading->start ? seats_named() >= seats() : seats_named() > 1;
}

std::string Report::description() const {
  std::vector<std::string> parts;
  if (!heading->typed_round.empty()) parts.push_back(heading->round_text());
  if (table > 0) parts.push_back(tr("table {table}", {{"table", table}}));
  return tr("{file}, game {number}", {{"file", heading->file}, {"number", number}}) +
         (parts.empty() ? "" : " (" + join(parts, ", ") + ")");
}

bool is_doubt_of_form(Code code) {
  constexpr std::array codes{Code::other_sender, Code::between_games,    Code::misplaced_tag,
                             Code::ditto_mark,   Code::column_cuts_game, Code::undecodable,
                             Code::other_result, Code::seat_order,       Code::short_row,
                             Code::bad_cell,     Code::hidden_row};
  return std::ranges::count(codes, code) > 0;
}

const std::string* ReportReader::pooled(std::string_view text) {
  return &*texts_.emplace(text).first;
}

Report ReportReader::located(const ParsedGame& parsed, SourceText place) {
  const Record& record = parsed.reading.record;
  const auto tag = [&](std::string_view name) { return std::string(trim(record.tag(name))); };
  Report::Heading heading{std::string(parsed.origin.file),
                          std::string(parsed.origin.locator.tab()),
                          tag("Event") == "?" ? "" : tag("Event"),
                          tag("System"),
                          tag("Round"),
                          record.start,
                          parsed.reading.game,
                          number_in_tag(tag("Seats")),
                          {}};
  // A match numbers its games as rounds, and has too many to keep.
  if (!tag("MatchKey").empty()) heading.typed_round.clear();
  auto found = headings_.find(heading);
  if (found == headings_.end()) {
    heading.round = RoundName::of(heading.typed_round);
    found = headings_.insert(std::move(heading)).first;
  }
  const Location location = parsed.origin.locator.locate(place.data());
  return {.heading = &*found,
          .line = static_cast<uint32_t>(location.line),
          .column = static_cast<uint32_t>(location.column),
          .number = static_cast<uint32_t>(parsed.origin.number)};
}

Report ReportReader::read(const ParsedGame& parsed, bool keeps_text) {
  const Reading& reading = parsed.reading;
  const Record& record = reading.record;
  Report report = located(parsed, parsed.text.body.empty() ? parsed.text.whole : parsed.text.body);
  for (int seat = 0; seat < report.seats(); ++seat) {
    std::string_view name = trim(record.tag(player_tag(seat)));
    // With no game, a colour still says which seat it is.
    for (const GameInfo* game :
         reading.game == nullptr && seat < 2 ? all_games() : std::span<const GameInfo* const>()) {
      if (name.empty() && !game->colours[seat].empty())
        name = trim(record.tag(game->colours[seat]));
    }
    if (!name.empty() && !names_nobody(name)) report.names[seat] = pooled(name);
  }
  if (const std::string_view date = trim(record.tag(TagId::date)); !date.empty() && date[0] != '?')
    report.date = pooled(date);
  report.table = number_in_tag(record.tag(record.tag("Table").empty() ? "Board" : "Table"));
  report.replay = static_cast<uint8_t>(number_in_tag(record.tag("Replay")));
  report.length = static_cast<uint32_t>(record.main.size());
  for (const Node& node : record.main) report.moves = split_mix(report.moves, node.action.packed());
  report.is_of_match = !record.tag("MatchKey").empty();
  const std::string seed = report.is_of_match
                               ? fmt::format("{} {} {}", record.tag("MatchKey"),
                                             record.tag("MatchSeed"), record.tag(TagId::round))
                               : std::string(record.tag(TagId::seed));
  report.seed = seed.empty() ? 0 : static_cast<uint32_t>(fingerprint(seed));
  report.typed = hash_of_text(parsed);
  report.is_stamped = parsed.text.form == GameText::Form::chat;
  report.is_unseated = record.tag(seating_tag) == "?";
  report.has_error = !reading.is_valid();
  report.states_rules =
      parsed.format != Format::kgn ||
      std::ranges::count(parsed.batch.tags_of(parsed.text), TagId::rules, &TagText::id) > 0;

  Report::Details details;
  read_doubts_and_settings(parsed, report, details);
  if (parsed.is_game() || parsed.text.code != Code::no_game) {
    read_outcome(parsed, adjudicate(reading, illegal_), report, details);
  } else {
    report.state = ReportState::undecided;
    details.why = parsed.text.message;
  }
  if (report.state == ReportState::blank && !details.doubts.empty()) {
    report.is_remark = report.seats_named() > 0 && !record.tag(doubt_tag).empty();
    if (report.is_remark) report.state = ReportState::undecided;
    if (report.seats_named() == 0) report.state = ReportState::passed_over;
  }

  const size_t size = parsed.text.body.size();
  const bool lacks_game =
      reading.used_defaults &&
      std::ranges::count(parsed.batch.tags_of(parsed.text), TagId::game, &TagText::id) == 0;
  if ((lacks_game || (report.length > 0 && !report.states_rules)) && size < spare_bytes_) {
    spare_bytes_ -= size;
    report.has_default_game = lacks_game && !report.states_rules;
    keeps_text = true;
  }
  keeps_text |=
      report.is_unseated || report.state == ReportState::undecided || !report.names_its_table();
  if (keeps_text && parsed.text.kind == GameText::Kind::game) {
    const std::vector<Tag> setting =
        reading.used_defaults && record.start ? setting_tags(record) : std::vector<Tag>();
    details.text =
        parsed.format == Format::kgn ? typed_text_with(parsed, setting) : standalone_text(parsed);
    // Read again without its chat, talk under a bare result could be taken for moves.
    const auto is_talk = [](const Passage& passage) {
      return passage.kind == Passage::Kind::aside;
    };
    if (const size_t tags_end = details.text.find("\n\n");
        report.is_stamped && tags_end != std::string::npos &&
        std::ranges::all_of(parsed.batch.passages_of(parsed.text), is_talk))
      details.text.resize(tags_end + 2);
  }
  if (report.is_ruled || !details.text.empty() || !details.why.empty() || !details.doubts.empty() ||
      !details.settings.empty() || !details.loose_words.empty())
    report.stored_details = std::make_shared<Report::Details>(std::move(details));
  return report;
}

Report ReportReader::passed_over(const ParsedGame& parsed, SourceText place) {
  Report report = located(parsed, place);
  report.heading = &*headings_.insert({report.heading->file, report.heading->tab}).first;
  report.state = ReportState::passed_over;
  report.typed = static_cast<uint32_t>(fingerprint(trim(place)));
  return report;
}

std::optional<Report> ReportReader::passed_over(const ParsedGame& parsed, const Finding& finding) {
  if (!finding.is_doubt || (parsed.is_game() && !is_outside_games(finding.code)))
    return std::nullopt;
  Report report = passed_over(parsed, finding.span);
  report.edit_details([&](Report::Details& details) {
    details.doubts.push_back({finding.code, with_its_text(finding), {report.line, report.column}});
  });
  return report;
}

Report ReportReader::read_tags(const std::vector<Tag>& tags, const Report& place) {
  std::string text;
  for (const auto& [name, value] : tags) {
    if (!value.empty()) write_tag(text, name, value);
  }
  const auto result = std::ranges::find(tags, "Result", &Tag::name);
  return read_at(fmt::format("{}\n{}\n\n", text, result != tags.end() ? result->value : "*"),
                 place);
}

Report ReportReader::read_stored(const std::string& text, const std::string& key,
                                 const std::string& source) {
  Report report;
  visit_text(text, source, false, [&](const ParsedGame& parsed) { report = read(parsed, true); });
  report.edit_details([&](Report::Details& details) {
    details.text = text;
    details.key = key;
  });
  return report;
}

Report ReportReader::with_tags(const Report& report, const std::vector<Tag>& changes) {
  std::string text;
  visit(report, [&](const ParsedGame& parsed) {
    if (parsed.is_game() && parsed.format == Format::kgn) text = typed_text_with(parsed, changes);
  });
  return text.empty() ? report : read_at(std::move(text), report);
}

Report ReportReader::in_event(Report report, const std::string& event) {
  Report::Heading heading = *report.heading;
  heading.event = event;
  report.heading = &*headings_.insert(std::move(heading)).first;
  return report;
}

Report ReportReader::read_at(std::string text, const Report& place) {
  Report changed;
  visit_text(text, place.heading->file, true, [&](const ParsedGame& parsed) {
    changed = read(parsed, true);
    text = standalone_text(parsed);
  });
  Report::Heading heading = *changed.heading;
  heading.tab = place.heading->tab;
  changed.heading = &*headings_.insert(std::move(heading)).first;
  std::tie(changed.line, changed.column, changed.number, changed.typed) =
      std::tie(place.line, place.column, place.number, place.typed);
  changed.is_stamped = place.is_stamped;
  changed.edit_details([&](Report::Details& details) {
    details.text = std::move(text);
    details.key = place.details().key;
    for (Report::Finding& doubt : details.doubts) doubt.location = {place.line, place.column};
    for (const Report::Finding& doubt : place.details().doubts) {
      if (details.key.empty() && is_doubt_of_form(doubt.code) &&
          std::ranges::count(details.doubts, doubt.code, &Report::Finding::code) == 0)
        details.doubts.push_back(doubt);
    }
  });
  return changed;
}

void ReportReader::visit(const Report& report, const ParsedGameVisitor& visit) {
  visit_text(report.details().text, report.heading->file, false, visit);
}

}  // namespace kavade

#include "tournament/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cassert>
#include <iterator>

#include "notation/sheets/passed_over.hpp"
#include "record/claims.hpp"
#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Explains why a game has no result. A game often looks unfinished because its ending was
/// mistyped, so a finding that suggests so is preferred to the general reason.
std::string why_no_result(const Reading& reading, const Ruling& ruling) {
  if (!ruling.readable || ruling.has_illegal_action) return ruling.reason;
  if (!ruling.objection.empty()) return ruling.objection;
  const auto found = std::ranges::find_if(reading.findings, [](const Finding& finding) {
    return finding.code == Code::bad_tag || finding.code == Code::misspelt_tag ||
           finding.code == Code::moves_in_comment || finding.code == Code::unclear_winner;
  });
  return found != reading.findings.end() ? found->message : ruling.reason;
}

/// Whether a game that does not count has no error to say why, and is neither a blank pairing nor
/// closed with a `*`.
bool may_hide_result(const ParsedGame& parsed) {
  const Reading& reading = parsed.reading;
  const Record& record = reading.record;
  if (!reading.is_valid() || !record.decision().empty()) return false;
  const auto tells_more = [](const TagText& tag) {
    return tag.id == TagId::other && could_change_a_result(tag.text);
  };
  return !reading.findings.empty() ||
         (parsed.format == Format::kgn && !record.main.empty() &&
          reading.main_line.closing_result.empty()) ||
         std::ranges::any_of(parsed.batch.tags_of(parsed.text), tells_more);
}

std::vector<std::string> names_at(const Record& record, int seats) {
  std::vector<std::string> names(seats);
  for (int seat = 0; seat < seats; ++seat) names[seat] = record.tag(name_of(player_tag(seat)));
  return names;
}

}  // namespace

Tournament::Tournament(TournamentSettings settings)
    : settings_(std::move(settings)),
      player_index_(settings_.entries ? PlayerIndex(*settings_.entries) : PlayerIndex()) {}

void Tournament::add(const ParsedGame& parsed) {
  const Reading& reading = parsed.reading;
  const Record& record = reading.record;
  const size_t doubts_before = doubts_.size();
  passed_over_.add(parsed);
  for (const Finding& finding : reading.findings) {
    if (!finding.is_doubt) continue;
    const bool is_outside = is_outside_games(finding.code);
    doubts_.push_back({FilePlace::of(finding.span.data(), parsed.origin), finding.code,
                       message_with_hint(finding), is_outside ? nullptr : reading.game, true});
  }
  if (!parsed.is_game()) return;
  const GameLocation slot{
      FilePlace::of((parsed.text.body.empty() ? parsed.text.whole : parsed.text.body).data(),
                    parsed.origin),
      parsed.origin.number, std::string(trim(record.tag("Round"))),
      std::string(trim(record.tag("Table")))};
  const Ruling ruling = adjudicate(reading, settings_.illegal);
  std::string why = ruling.is_struck_out ? ruling.why_not_counted : reading.main_line.fault_message;
  if (reading.game != nullptr) {
    Division& division = divisions_[reading.game];
    division.note_tags(record, slot, ruling.is_struck_out);
    if (!ruling.is_struck_out) why = count_game(parsed, ruling, slot, division);
  }
  found_fault_ |= reading.game == nullptr && !ruling.is_struck_out;
  if (why.empty()) return;
  const bool is_blank =
      reading.findings.empty() && record.main.empty() && !record.result && !ruling.is_ruled();
  left_out_.push_back({slot, reading.game, is_blank ? "it has no result yet" : why,
                       names_at(record, max_seats), is_blank,
                       doubts_.size() == doubts_before && may_hide_result(parsed),
                       ruling.is_struck_out, !reading.claim.ruling_fault.empty()});
}

std::string Tournament::check_result(const ParsedGame& parsed, const Ruling& ruling,
                                     std::string& doubt) {
  for (const std::string& fault :
       {parsed.reading.fault_in_tags(TagId::player1, TagId::player4), ruling.why_not_counted}) {
    found_fault_ |= !fault.empty();
    if (!fault.empty()) return fault;
  }
  if (ruling.is_ruled()) return "";
  found_fault_ |= ruling.finds_fault();
  if (!ruling.counted) return why_no_result(parsed.reading, ruling);
  const Result& result = *ruling.counted;
  if (ruling.overrules_claim()) {
    doubt =
        fmt::format("game {} counts as {}, not as the {} that it claims: {}", parsed.origin.number,
                    result.text(), in_quotes(ruling.claimed), ruling.reason);
  } else if (!parsed.reading.is_valid()) {
    doubt = fmt::format("game {} counts as {}, though it has an error: {}", parsed.origin.number,
                        result.text(), parsed.reading.findings.first_error().message);
  }
  return "";
}

std::string Tournament::count_game(const ParsedGame& parsed, const Ruling& ruling,
                                   const GameLocation& slot, Division& division) {
  const Record& record = parsed.reading.record;

  const GameInfo* game = parsed.reading.game;
  const auto doubted = [&](Code code, const std::string& message) {
    doubts_.push_back({slot, code, message, game});
    return message;
  };
  std::string error;
  if (std::string why = check_result(parsed, ruling, error); !why.empty()) return why;
  const Result result = ruling.counted.value();
  std::vector<std::string> names = names_at(record, result.seats);
  Termination termination = parsed.reading.claim.termination;
  // In a table of results, the opponent's name is all that tells of a bye.
  if (termination == Termination::unrecorded &&
      std::ranges::count(names, "bye", name_key) == result.seats - 1)
    termination = Termination::bye;
  // Where others came, Absent says all that there is to say of a no-show.
  const std::bitset<max_seats> absent = parsed.reading.claim.absent;
  if (absent.any() && termination != Termination::bye)
    termination = result.seats - static_cast<int>(absent.count()) > 1 ? Termination::unrecorded
                                                                      : Termination::no_show;
  const bool was_played = termination != Termination::bye && termination != Termination::no_show;
  if (const auto unnamed = std::ranges::find_if(names, names_nobody);
      was_played && unnamed != names.end())
    return doubted(Code::unnamed_player,
                   fmt::format("Player{} is not named", unnamed - names.begin() + 1));
  if (termination == Termination::bye) {
    const std::vector<int> seats = seats_with_bye(names, result);
    for (int seat = 0; seat < result.seats; ++seat) {
      if (std::ranges::count(seats, seat) == 0) names[seat].clear();
    }
  }
  if (std::ranges::all_of(names, names_nobody))
    return doubted(Code::unnamed_player, "no player is named");
  const auto is_first = [&](std::string_view name) {
    const auto player = player_index_.find(name);
    return player ? player == player_index_.find(names[0]) : name_key(name) == name_key(names[0]);
  };
  if (std::all_of(names.begin() + 1, names.end(), is_first))
    return doubted(Code::player_twice, in_quotes(names[0]) + " has every seat");
  if (!error.empty()) doubted(Code::counted_with_error, error);
  for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
    const auto other =
        tag.id == TagId::other && lower_case(tag.name).find("result") != std::string::npos
            ? Result::parse(tag.value())
            : std::nullopt;
    if (other && other != result)
      doubted(Code::unclear_winner,
              fmt::format("game {} counts as {}, but its {} says {}", slot.number, result.text(),
                          in_quotes(tag.name), other->text()));
  }

  PlayedGame played{.players = {},
                    .result = result,
                    .kind = was_played ? PlayedGame::Kind::played : PlayedGame::Kind::no_show,
                    .round = number_in_tag(slot.round),
                    .table = number_in_tag(slot.table),
                    .is_ruled = ruling.is_ruled(),
                    .absent = result.seats > 2 ? absent : 0};
  if (termination == Termination::bye) played.kind = PlayedGame::Kind::bye;
  for (size_t seat = 0; seat < names.size(); ++seat) {
    if (names_nobody(names[seat])) continue;
    const size_t known = player_index_.size();
    const size_t player = player_index_.find_or_add(names[seat]);
    played.players[seat] = player;
    if (settings_.entries && player == known) doubted(Code::unlisted_player, unlisted_text(player));
  }
  if (played.is_ruled)
    rulings_.push_back({.slot = slot,
                        .game = game,
                        .reason = ruling_and_appeal_text(record),
                        .names = names,
                        .ruling = ruling.directors_ruling,
                        .appeal = ruling.appeal,
                        .result = result,
                        .appealed = parsed.reading.claim.appealed});
  division.add_game(played, record, slot);
  return "";
}

bool Tournament::is_listed(size_t player) const {
  return settings_.entries && player < settings_.entries->entrants.size();
}

std::vector<std::pair<const GameInfo*, const Division*>> Tournament::divisions() const {
  std::vector<std::pair<const GameInfo*, const Division*>> ordered;
  for (const GameInfo* game : all_games()) {
    if (divisions_.contains(game)) ordered.emplace_back(game, &divisions_.at(game));
  }
  return ordered;
}

Scoring Tournament::scoring_of(const Division& division) const {
  Scoring scoring{settings_.system ? settings_.system : division.system()};
  if (scoring.system == System::knockout) scoring.tie_breaks.clear();
  scoring.tie_breaks = settings_.tie_breaks.value_or(scoring.tie_breaks);
  scoring.shares_points = settings_.shares_points.value_or(
      scoring.system && division.crosstable().has_tables_of_two_sizes());
  return scoring;
}

std::string Tournament::unlisted_text(size_t player) const {
  assert(player < player_index_.size() && !is_listed(player));
  // Only the first 50 unlisted players get a suggestion. Each is slow to find, and with more than
  // that it is probably the wrong list.
  constexpr size_t max_looked_for = 50;
  std::vector<std::string> names;
  for (size_t entrant = 0;
       is_listed(entrant) && is_listed(player - std::min(player, max_looked_for)); ++entrant)
    names.push_back(player_index_.name(entrant));
  return in_quotes(player_index_.name(player)) + " is not on the entry list" +
         did_you_mean(player_index_.name(player), names);
}

void Tournament::finish() {
  passed_over_.report(player_index_, doubts_);
  const auto add_doubts = [&](const GameInfo* game, std::vector<Doubt> doubts) {
    for (Doubt& doubt : doubts) doubts_.emplace_back(std::move(doubt)).game = game;
  };
  for (const GameInfo* game : all_games()) {
    if (!divisions_.contains(game)) continue;
    Division& division = divisions_.at(game);
    add_doubts(game, division.drop_overruled_sheets(scoring_of(division).system));
  }
  unresolved_ = left_out_unless_replaced(false);
  std::erase_if(unresolved_, [&](const GameNote& note) {
    return note.is_struck_out && !leaves_table_undecided(note);
  });
  for (const GameNote& note : unresolved_) {
    if (note.may_hide_result)
      doubts_.push_back({note.slot, Code::no_result,
                         fmt::format("game {} does not count: {}", note.slot.number, note.reason),
                         note.game});
  }
  for (const auto& [game, division] : divisions()) {
    add_doubts(game, division->clashes(player_index_, scoring_of(*division).system));
    doubt_changed_seats(game, *division);
    if (scoring_of(*division).system == System::knockout)
      doubt_players_knocked_out(game, *division);
  }
}

std::vector<std::string> Tournament::warnings() const {
  std::vector<std::string> warnings;
  for (const auto& [game, division] : divisions()) {
    const Scoring scoring = scoring_of(*division);
    std::ranges::copy(division->warnings(scoring.system), std::back_inserter(warnings));
    if (scoring.system && !division->crosstable().knows_rounds()) {
      warnings.push_back(
          fmt::format("the rounds of a match, or of more than {} games, are not kept, so {} is "
                      "ranked by points",
                      Crosstable::max_played_games, game->name));
    }
  }
  if (settings_.entries) return warnings;
  for (const auto& pair : player_index_.close_names()) {
    const auto have_met = [&](const auto& entry) {
      return entry.second.crosstable().have_met(pair.first, pair.second);
    };
    if (std::ranges::any_of(divisions_, have_met)) continue;
    warnings.push_back(fmt::format("{} and {} count as two players; are they one?",
                                   in_quotes(player_index_.name(pair.first)),
                                   in_quotes(player_index_.name(pair.second))));
  }
  return warnings;
}

}  // namespace kavade

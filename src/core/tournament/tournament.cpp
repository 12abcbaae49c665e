#include "tournament/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/off_the_board.hpp"
#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// An unfinished game is often one whose ending was mistyped, and that is the news.
std::string why_no_result(const Reading& reading, const Ruling& ruling) {
  if (!ruling.readable || ruling.offender) return ruling.reason;
  if (!ruling.objection.empty()) return ruling.objection;
  const auto found = std::ranges::find_if(reading.findings, [](const Finding& finding) {
    return finding.code == Code::bad_tag || finding.code == Code::misspelt_tag ||
           finding.code == Code::moves_in_comment;
  });
  return found != reading.findings.end() ? found->message : ruling.reason;
}

}  // namespace

void Tournament::add(const Entry& entry) {
  const Reading& reading = entry.reading;
  const std::string why = reading.game != nullptr ? count(entry, leagues_[reading.game])
                                                  : reading.main_line.fault_message;
  found_fault_ |= reading.game == nullptr;
  if (!why.empty())
    left_out_.push_back({std::string(entry.origin.file), entry.origin.number, reading.game, why});
}

std::string Tournament::decide(const Entry& entry, Result& result) {
  const Record& record = entry.reading.record;
  if (const std::string_view text = trim(record.tag("Ruling")); !text.empty()) {
    if (text.starts_with('*')) return "the Ruling gives it no result: " + in_quotes(text);
    result = entry.reading.claim.ruling.value_or(Result{});
    if (result.seats > 0) return "";
    found_fault_ = true;
    return "its Ruling does not start with a result for its seats: " + in_quotes(text);
  }
  const Ruling ruling = adjudicate(entry.reading, illegal_);
  found_fault_ |= ruling.finds_fault();
  if (!ruling.result) return why_no_result(entry.reading, ruling);
  result = *ruling.result;
  if (ruling.overrules_claim()) {
    remarks_.push_back(fmt::format("{}, game {} counts as {}, not as the {} that it claims: {}",
                                   entry.origin.file, entry.origin.number, result.text(),
                                   in_quotes(ruling.claimed), ruling.reason));
  }
  return "";
}

std::string Tournament::count(const Entry& entry, League& league) {
  for (const std::string& doubt : {entry.reading.doubt_of(TagId::ruling, TagId::ruling),
                                   entry.reading.doubt_of(TagId::player1, TagId::player4)}) {
    found_fault_ |= !doubt.empty();
    if (!doubt.empty()) return doubt;
  }
  Result result;
  if (std::string why = decide(entry, result); !why.empty()) return why;
  const Termination termination = entry.reading.claim.termination;
  const bool was_played = termination != Termination::bye && termination != Termination::no_show;
  std::vector<std::string> names;
  for (int seat = 0; seat < result.seats; ++seat) {
    names.emplace_back(entry.reading.record.tag(name_of(player_tag(seat))));
    if (was_played && names_nobody(names.back()))
      return fmt::format("Player{} is not named", seat + 1);
  }
  if (termination == Termination::bye) {
    const std::vector<int> seats = seats_with_bye(names, result);
    for (int seat = 0; seat < result.seats; ++seat) {
      if (std::ranges::count(seats, seat) == 0) names[seat].clear();
    }
  }
  if (std::ranges::all_of(names, names_nobody)) return "no player is named";
  const std::string first = name_key(names[0]);
  if (std::ranges::all_of(names, [&](std::string_view name) { return name_key(name) == first; })) {
    return in_quotes(names[0]) + " has every seat";
  }
  std::array<std::optional<size_t>, most_seats> players;
  for (size_t seat = 0; seat < names.size(); ++seat) {
    if (!names_nobody(names[seat])) players[seat] = roster_.number_of(names[seat]);
  }
  league.add(players, result,
             termination == Termination::bye ? League::Occasion::bye
             : was_played                    ? League::Occasion::played
                                             : League::Occasion::no_show);
  return "";
}

std::vector<std::pair<const GameInfo*, const League*>> Tournament::leagues() const {
  std::vector<std::pair<const GameInfo*, const League*>> ordered;
  for (const GameInfo* game : all_games()) {
    if (leagues_.contains(game)) ordered.emplace_back(game, &leagues_.at(game));
  }
  return ordered;
}

std::vector<std::string> Tournament::warnings() const {
  std::vector<std::string> warnings = remarks_;
  for (const auto& pair : roster_.close_names()) {
    const auto have_met = [&](const auto& entry) {
      return entry.second.have_met(pair.first, pair.second);
    };
    if (std::ranges::any_of(leagues_, have_met)) continue;
    warnings.push_back(fmt::format("{} and {} count as two players; are they one?",
                                   in_quotes(roster_.name(pair.first)),
                                   in_quotes(roster_.name(pair.second))));
  }
  return warnings;
}

}  // namespace kavade

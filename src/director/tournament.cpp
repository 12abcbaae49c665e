#include "director/tournament.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/catalogue.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The longest start of the text that is a result for the game: any reason follows it.
std::optional<Result> leading_result(std::string_view text, const State* start) {
  constexpr size_t longest_result = 40;
  for (size_t size = std::min(text.size(), longest_result); size > 0; --size) {
    const bool ends_word = size == text.size() || !(is_digit(text[size]) || text[size] == '/');
    const auto result = ends_word ? Result::parse(text.substr(0, size)) : std::nullopt;
    if (result && result->is_possible() && (start == nullptr || start->seats() == result->seats)) {
      return result;
    }
  }
  return std::nullopt;
}

}  // namespace

void Tournament::add(const Entry& entry) {
  const Reading& reading = entry.reading;
  const std::string why = reading.game != nullptr ? count(entry, leagues_[reading.game])
                                                  : reading.main_line.fault_message;
  found_fault_ |= reading.game == nullptr;
  for (const Finding& finding : reading.findings) {
    if (finding.code != Code::misplaced_tag) continue;
    remarks_.push_back(
        fmt::format("{}, game {}: {}", entry.origin.file, entry.origin.number, finding.message));
  }
  if (!why.empty())
    left_out_.push_back({std::string(entry.origin.file), entry.origin.number, reading.game, why});
}

std::string Tournament::decide(const Entry& entry, Result& result) {
  const Record& record = entry.reading.record;
  if (const std::string_view text = trim(record.tag("Ruling")); !text.empty()) {
    if (text.starts_with('*')) return "the Ruling gives it no result: " + in_quotes(text);
    result = leading_result(text, record.start.get()).value_or(Result{});
    if (result.seats > 0) return "";
    found_fault_ = true;
    return "its Ruling does not start with a result for its seats: " + in_quotes(text);
  }
  const Ruling ruling = adjudicate(entry.reading, illegal_);
  found_fault_ |= ruling.finds_fault();
  if (!ruling.result) return ruling.reason;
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
  std::vector<std::string_view> names;
  for (int seat = 0; seat < result.seats; ++seat) {
    names.push_back(entry.reading.record.tag(name_of(player_tag(seat))));
    if (was_played && names_nobody(names.back()))
      return fmt::format("Player{} is not named", seat + 1);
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
  league.add(players, result, was_played);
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

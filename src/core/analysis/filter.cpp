#include "analysis/filter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/date.hpp"
#include "record/forfeits.hpp"
#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The tag's value as canonical KGN would write it.
std::string value_of_tag(const Reading& reading, std::string_view name) {
  const Record& record = reading.record;
  TagId id = identify_tag(name);
  if (id == TagId::other) id = tag_for_colour(reading.game, name);
  if (id == TagId::game) return reading.game != nullptr ? std::string(reading.game->name) : "";
  if (id == TagId::rules) return record.start ? rules_text(*record.start) : "";
  if (id == TagId::setup)
    return record.start && !record.start->is_start() ? record.start->text() : "";
  if (id == TagId::result) return result_text(record.result);
  if (id == TagId::termination) return record.termination;
  return std::string(record.tag(id == TagId::other ? name : name_of(id)));
}

bool passes_tag_test(const GameFilter::TagTest& test, const Reading& reading) {
  const std::string value = name_key(value_of_tag(reading, test.name));
  if (test.kind == GameFilter::TagTest::Kind::is_present) return !value.empty();
  if (test.kind == GameFilter::TagTest::Kind::contains)
    return value.find(name_key(test.value)) != std::string::npos;
  return value ==
         name_key(identify_tag(test.name) == TagId::date ? canonical_date(test.value) : test.value);
}

bool plays_in(const std::string& player, const Aliases& aliases, const Record& record) {
  const std::string wanted = aliases.key_of(player);
  for (int seat = 0; seat < max_seats; ++seat) {
    if (aliases.key_of(record.tag(player_tag(seat))) == wanted) return true;
  }
  return false;
}

bool is_listed(const std::string& value, const std::vector<std::string>& wanted) {
  return wanted.empty() || std::ranges::any_of(wanted, [&](const std::string& one) {
           return equal_ignoring_case(one, value);
         });
}

bool has_forfeited(const std::string& player, const Aliases& aliases,
                   const std::vector<std::string>& causes, const Reading& reading) {
  const auto is_sought = [&](const Forfeit& forfeit) {
    return aliases.key_of(reading.record.player(forfeit.seat)) == aliases.key_of(player) &&
           is_listed(std::string(name_of(forfeit.cause)), causes);
  };
  return std::ranges::any_of(
      forfeits_in(reading.record, reading.claim.termination, reading.claim.absent), is_sought);
}

bool ended_by(const std::vector<std::string>& terminations, const Reading& reading) {
  const std::string& termination = reading.record.termination;
  const bool is_plainly_over = termination.empty() && reading.main_line.over;
  return is_listed(is_plainly_over ? std::string(name_of(Termination::normal)) : termination,
                   terminations);
}

}  // namespace

std::optional<size_t> actions_to_reach(const Record& record, const std::string& position) {
  if (!record.start || !looks_like_position(record.start->game(), position)) return std::nullopt;
  auto sought = record.start->with_position(position);
  if (!sought) return std::nullopt;  // The position needs other options.
  const std::string wanted = (*sought)->text();
  const StatePtr state = record.start->clone();
  for (size_t made = 0;; state->apply(record.main[made++].action)) {
    if (state->text() == wanted) return made;
    if (made == record.main.size()) return std::nullopt;
  }
}

MaybeRefusal GameFilter::add_tag_test(const std::string& text) {
  const size_t sign = text.find_first_of("=~");
  if (sign == 0 || text.empty())
    return Refusal{Code::bad_tag,
                   "--tag takes NAME, NAME=VALUE or NAME~PART, not " + in_quotes(text)};
  TagTest test{text.substr(0, sign), TagTest::Kind::is_present, ""};
  if (sign != std::string::npos)
    test = {test.name, text[sign] == '=' ? TagTest::Kind::equals : TagTest::Kind::contains,
            text.substr(sign + 1)};
  if (test.kind == TagTest::Kind::equals && identify_tag(test.name) == TagId::game) {
    auto named = find_game(test.value);
    if (!named) return named.refusal();
    test.value = (*named)->name;
  }
  tags.push_back(std::move(test));
  return std::nullopt;
}

MaybeRefusal GameFilter::add_result(const std::string& text) {
  const auto result = Result::parse(text);
  if (!result && text != "*")
    return Refusal{Code::bad_result,
                   "--result takes a result, such as 1-0, 1/2-1/2 or *, not " + in_quotes(text)};
  results.push_back(result_text(result));
  return std::nullopt;
}

MaybeRefusal GameFilter::add_termination(const std::string& text) {
  const Termination termination = parse_termination(text);
  if (termination == Termination::unknown)
    return Refusal{
        Code::unknown_termination,
        tr("unknown termination {name}", {{"name", in_quotes(text)}}) + termination_advice(text)};
  terminations.emplace_back(name_of(termination));
  return std::nullopt;
}

bool GameFilter::accept(const Reading& reading) const {
  const Record& record = reading.record;
  if ((game != nullptr && reading.game != game) ||
      valid.value_or(reading.is_valid()) != reading.is_valid())
    return false;

  if (!is_listed(result_text(record.result), results) ||
      !(forfeiter.empty() ? ended_by(terminations, reading)
                          : has_forfeited(forfeiter, aliases, terminations, reading)) ||
      !std::ranges::all_of(
          players, [&](const std::string& player) { return plays_in(player, aliases, record); }) ||
      !std::ranges::all_of(tags,
                           [&](const TagTest& test) { return passes_tag_test(test, reading); })) {
    return false;
  }
  if (min_turns > 0 || max_turns < UINT64_MAX) {
    const uint64_t turns = record.turns();
    if (turns < min_turns || turns > max_turns) return false;
  }
  return position.empty() || actions_to_reach(record, position);
}

std::vector<std::string> GameFilter::names() const {
  std::vector<std::string> all = players;
  if (!forfeiter.empty() && std::ranges::count(players, forfeiter) == 0) all.push_back(forfeiter);
  return all;
}

uint64_t SeenGames::hash_of(const ParsedGame& parsed) const {
  const Record& record = parsed.reading.record;
  // What follows a fault is not in the record, so only the same text is the same game.
  if (!parsed.reading.is_valid()) return fingerprint(trim(parsed.text.body));
  std::string identity;
  if (!by_moves_alone_ || record.main.empty()) {
    identity = result_text(record.result);
    for (const Tag& tag : record.tags) {
      const TagId id = identify_tag(tag.name);
      if (id <= TagId::player4)
        identity += "\n" + tag.name +
                    (id >= TagId::player1 ? aliases_.key_of(tag.value) : name_key(tag.value));
    }
  }
  return split_mix(record.fingerprint(), fingerprint(identity));
}

}  // namespace kavade

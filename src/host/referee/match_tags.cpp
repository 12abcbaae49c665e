#include "referee/match_tags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "referee/roster.hpp"
#include "system/machine.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string engine_numbers_text(std::span<const size_t> engines) {
  std::string text;
  for (const size_t engine : engines)
    text += fmt::format("{}{}", text.empty() ? "" : " ", engine + 1);
  return text;
}

std::vector<size_t> engine_numbers_in(std::string_view text) {
  std::vector<size_t> engines;
  for (const std::string_view word : split_words(text))
    engines.push_back(std::clamp<uint64_t>(parse_unsigned(word).value_or(1), 1, max_entrants) - 1);
  return engines;
}

void add_command_tags(std::vector<Tag>& tags, const EngineSpec& engine, int seat) {
  tags.push_back({fmt::format("Engine{}", seat + 1), printable(engine.command)});
  std::vector<std::string> options;
  options.reserve(engine.options.size());
  for (const auto& [name, value] : engine.options)
    options.push_back(fmt::format("{}={}", name, value));
  if (!options.empty()) tags.push_back({fmt::format("Options{}", seat + 1), join(options, "; ")});
}

}  // namespace

void add_match_tags(Record& record, const MatchSettings& settings, const std::string& key,
                    const Fixture& fixture, std::span<const uint32_t> programs) {
  std::vector<Tag>& tags = record.tags;
  tags.insert(tags.begin(), {{"Event", std::string(match_event)},
                             {"Date", today()},
                             {"Round", std::to_string(fixture.number + 1)}});
  tags.insert(tags.end(), {{"TimeControl", settings.time_text()},
                           {"MatchSeed", std::to_string(settings.seed.value_or(0))},
                           {"MatchKey", key}});
  const int seats = settings.start->seats();
  for (int seat = 0; seat < seats && !settings.is_competition(); ++seat)
    add_command_tags(tags, settings.engines[fixture.engines[seat]], seat);
  if (settings.engines.size() > 2 || settings.is_competition())
    tags.push_back({"MatchSeats", engine_numbers_text(std::span(fixture.engines).first(seats))});
  if (settings.is_competition()) {
    const size_t entrants = settings.engines.size();
    tags.push_back({"MatchEntrants", std::to_string(settings.first_entrants)});
    tags.push_back({"MatchRoster", fmt::format("{} {}", entrants, settings.roster_key(entrants))});
  }
  if (!programs.empty())
    tags.push_back({"MatchPrograms", fmt::format("{}", fmt::join(programs, " "))});
  if (!settings.redone.empty())
    tags.push_back({"MatchRedone", engine_numbers_text(settings.redone)});
}

std::optional<MatchTags> MatchTags::of(const Record& record) {
  const auto seed = parse_unsigned(record.tag("MatchSeed"));
  const uint64_t round = parse_unsigned(record.tag("Round")).value_or(0);
  if (!seed || round == 0 || !record.result) return std::nullopt;
  MatchTags tags{round - 1,
                 *seed,
                 std::string(record.tag("MatchKey")),
                 std::string(record.tag("TimeControl")),
                 parse_unsigned(record.tag("MatchEntrants")).value_or(0),
                 engine_numbers_in(record.tag("MatchRedone")),
                 {}};
  std::string_view roster = record.tag("MatchRoster");
  tags.entrants = parse_unsigned(take_word(roster)).value_or(0);
  tags.roster_key = trim(roster);
  std::string_view programs = record.tag("MatchPrograms");
  for (uint32_t& program : tags.programs)
    program = static_cast<uint32_t>(parse_unsigned(take_word(programs)).value_or(0));
  const std::vector<size_t> engines = engine_numbers_in(record.tag("MatchSeats"));
  if (std::ssize(engines) == record.start->seats())
    std::ranges::copy(engines, tags.engines.emplace().begin());
  const bool is_sound = tags.first_entrants == 0 || (tags.engines && tags.first_entrants >= 2 &&
                                                     tags.first_entrants <= max_entrants);
  return is_sound ? std::optional(std::move(tags)) : std::nullopt;
}

void merge_redos(std::vector<size_t>& redone, const std::vector<size_t>& own) {
  // A redo's place in the list decides its throws, so the longer list keeps its order.
  std::vector<size_t> shorter = own;
  if (shorter.size() > redone.size()) shorter.swap(redone);
  for (const size_t engine : shorter) {
    if (std::ranges::count(redone, engine) < std::ranges::count(shorter, engine))
      redone.push_back(engine);
  }
}

bool is_replaced(std::span<const size_t> engines, const std::vector<size_t>& own,
                 const std::vector<size_t>& redone) {
  return std::ranges::any_of(engines, [&](size_t engine) {
    return std::ranges::count(own, engine) < std::ranges::count(redone, engine);
  });
}

}  // namespace kavade

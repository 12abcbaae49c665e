#include "referee/resumption.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "referee/match_tags.hpp"
#include "referee/program_digest.hpp"
#include "rules/catalogue.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::optional<size_t> find_entrant(const MatchSettings& settings, const std::string& name) {
  const auto found =
      std::ranges::find(settings.engines, name_key(name),
                        [](const EngineSpec& engine) { return name_key(engine.name); });
  return found == settings.engines.end() ? std::nullopt
                                         : std::optional<size_t>(found - settings.engines.begin());
}

/// Puts each entrant that the file names at its number there, wherever its row is now. The other
/// rows fill the other numbers in order.
void renumber_entrants(MatchSettings& settings, const std::map<size_t, std::string>& names) {
  const size_t count = settings.engines.size();
  std::vector<size_t> rows(count, count);
  const auto is_placed = [&](size_t row) { return std::ranges::count(rows, row) > 0; };
  for (const auto& [number, name] : names) {
    const auto row = find_entrant(settings, name);
    if (!row)
      throw cannot_resume(
          settings,
          fmt::format("{} has games in it, and no row in {}; a row cannot be removed or renamed",
                      in_quotes(name), settings.roster));
    if (is_placed(*row))
      throw cannot_resume(
          settings,
          in_quotes(name) + " has two numbers in it, so its games come from different rosters");
    if (number < count) rows[number] = *row;
  }
  const size_t needed = std::max(settings.first_entrants, names.rbegin()->first + 1);
  if (count < needed)
    throw cannot_resume(
        settings, fmt::format("it has {} entrants, and {} has only {}; a row cannot be removed",
                              needed, settings.roster, count));
  for (size_t row = 0; row < count; ++row) {
    if (!is_placed(row)) *std::ranges::find(rows, count) = row;
  }
  const std::vector<EngineSpec> engines = settings.engines;
  const std::map<size_t, TimeControl> limits = std::exchange(settings.time_overrides, {});
  for (size_t number = 0; number < count; ++number) {
    settings.engines[number] = engines[rows[number]];
    if (limits.contains(rows[number])) settings.time_overrides[number] = limits.at(rows[number]);
  }
}

/// Says how to get from the `given` settings to the `original` ones, as in "with --no-isolate".
std::string flags_to_restore(const MatchSettings& original, const MatchSettings& given) {
  std::vector<std::string> flags;
  if (original.isolate != given.isolate)
    flags.emplace_back(original.isolate ? "--isolate" : "--no-isolate");
  if (original.memory_mb != given.memory_mb)
    flags.push_back(original.memory_mb > 0 ? fmt::format("--memory {}", original.memory_mb)
                                           : "--no-memory");
  if (original.play_on != given.play_on)
    flags.emplace_back(original.play_on ? "--play-on" : "--no-play-on");
  if (original.random_plies != given.random_plies)
    flags.push_back(fmt::format("--random-plies {}", original.random_plies));
  if (original.gauntlet && !given.gauntlet) flags.emplace_back("--gauntlet");
  std::vector<std::string> clauses;
  if (!flags.empty()) clauses.push_back("with " + join(flags, " "));
  if (given.gauntlet && !original.gauntlet) clauses.emplace_back("without --gauntlet");
  return join(clauses, " and ");
}

class SavedGames {
 public:
  explicit SavedGames(MatchSettings& settings) : settings_(settings) {}

  void add(const Reading& reading) {
    const Record& record = reading.record;
    const auto tags = MatchTags::of(record);
    if (!tags) throw cannot_resume(settings_, "it holds a game that no match wrote");
    if (settings_.seed.value_or(tags->seed) != tags->seed)
      throw cannot_resume(settings_, fmt::format("it was played with --seed {}", tags->seed));
    settings_.seed = tags->seed;
    if (rules_text(*record.start) != rules_text(*settings_.start))
      throw other_settings("its rules are " + rules_text(*record.start));
    if (!first_) first_ = tags;
    if (tags->key != first_->key || tags->time != first_->time ||
        record.start->seats() != settings_.start->seats())
      throw other_settings("its games do not all agree with these");
    merge_redos(settings_.redone, tags->redone);
    longest_roster_ = std::max(longest_roster_, {tags->entrants, tags->roster_key});
    Game& game = games_.emplace_back(Game{{tags->number, GameSummary(record, reading.claim.absent)},
                                          {},
                                          tags->redone,
                                          tags->programs});
    if (tags->first_entrants == 0) return;
    game.engines = tags->engines.value();
    for (int seat = 0; seat < record.start->seats(); ++seat) {
      const std::string& known =
          names_.emplace(game.engines[seat], record.player(seat)).first->second;
      if (known != record.player(seat) && name_key(known) != name_key(record.player(seat)))
        throw cannot_resume(
            settings_,
            fmt::format("{} and {} have one number in it, so its games come from different rosters",
                        in_quotes(known), in_quotes(record.player(seat))));
    }
  }

  /// Takes from the games what the command line cannot say, and checks the rest against them.
  void adopt_settings() {
    if (!first_) return;
    if ((first_->first_entrants > 0) != settings_.is_competition())
      throw cannot_resume(settings_, settings_.is_competition() ? "it was played without --roster"
                                                                : "it was played with --roster");
    settings_.first_entrants = first_->first_entrants;
    if (settings_.is_competition()) {
      renumber_entrants(settings_, names_);
      check_entrants_without_games();
    }
    if (first_->time != settings_.time_text())
      throw cannot_resume(settings_, "it was played at " + in_quotes(first_->time));
    const std::optional<MatchSettings> original = settings_that_fit();
    if (!original)
      throw other_settings(
          fmt::format("check {}--sprt, --memory, --max-moves, the openings and the time limits; "
                      "only --games, --jobs "
                      "and --log may change",
                      settings_.is_competition() ? "" : "the engines, "));
    if (original->key() != first_->key && original->has_several_tables())
      throw cannot_resume(settings_,
                          "a release before 1.2.0 began it, on a schedule that gave different "
                          "tables the same throws; kavade score still reports on it, and more "
                          "games need a new file");
    if (!settings_.fits_key(first_->key))
      throw other_settings("resume it " + flags_to_restore(*original, settings_));
  }

  std::string key() const { return first_ ? first_->key : settings_.key(); }

  std::vector<ResumedGame> those_not_replaced() const {
    std::vector<ResumedGame> kept;
    for (const Game& game : games_) {
      if (still_counts(game)) kept.push_back(game.resumed);
    }
    return kept;
  }

  /// The games of a match that an earlier release began do not say which programs played them.
  bool can_tell_programs() const { return !first_ || first_->programs[0] != 0; }

  std::set<size_t> changed_entrants() const {
    std::set<size_t> changed;
    for (const Game& game : games_) {
      for (size_t seat = 0; !settings_.programs.empty() && seat < max_seats; ++seat) {
        if (game.programs[seat] != 0 &&
            game.programs[seat] != settings_.programs[game.engines[seat]] && still_counts(game))
          changed.insert(game.engines[seat]);
      }
    }
    return changed;
  }

  size_t size() const { return games_.size(); }

 private:
  struct Game {
    ResumedGame resumed;
    std::array<size_t, max_seats> engines;
    std::vector<size_t> redone;
    std::array<uint32_t, max_seats> programs;
  };

  bool still_counts(const Game& game) const {
    return !is_replaced(std::span(game.engines).first(game.resumed.summary.result.seats),
                        game.redone, settings_.redone);
  }

  Failure other_settings(const std::string& which) const {
    return cannot_resume(settings_, "it was played with other settings: " + which);
  }

  /// The key is only a hash, so this tries the values that flags and their defaults can give. The
  /// values that were given come first.
  std::optional<MatchSettings> settings_that_fit() const {
    MatchSettings trial = settings_;
    const uint64_t none = 0;
    for (const uint64_t plies :
         {settings_.random_plies, none, default_random_plies(settings_.start->game())}) {
      for (const uint64_t memory : {settings_.memory_mb, none, competition_memory_mb}) {
        for (unsigned flipped = 0; flipped < 8; ++flipped) {
          trial.random_plies = plies;
          trial.memory_mb = memory;
          trial.isolate = settings_.isolate != ((flipped & 1U) != 0);
          trial.play_on = settings_.play_on != ((flipped & 2U) != 0);
          trial.gauntlet = settings_.gauntlet != ((flipped & 4U) != 0);
          if (trial.fits_key(first_->key)) return trial;
        }
      }
    }
    return std::nullopt;
  }

  /// A shard, or a match that stopped early, does not name every entrant. The others are known only
  /// by the order of their rows.
  void check_entrants_without_games() const {
    const auto& [count, key] = longest_roster_;
    if (count > 0 && (count > settings_.engines.size() || key != settings_.roster_key(count)))
      throw cannot_resume(
          settings_,
          fmt::format("some of its {} entrants have no games in it yet, and {} no longer shows "
                      "which they are; keep the old rows as they were, and add new rows at the end",
                      count, settings_.roster));
  }

  MatchSettings& settings_;
  std::optional<MatchTags> first_;
  std::vector<Game> games_;
  std::pair<size_t, std::string> longest_roster_;  ///< Its number of rows, and its key.
  std::map<size_t, std::string> names_;            ///< A competition's entrants, by number.
};

}  // namespace

Failure cannot_resume(const MatchSettings& settings, const std::string& why) {
  return Failure{fmt::format("cannot resume {}: {}", settings.output, why)};
}

ResumedMatch resume_from(MatchFile& file, MatchSettings& settings,
                         const std::vector<std::string>& redo) {
  SavedGames saved(settings);
  file.read_finished([&](const Reading& reading) { saved.add(reading); });
  saved.adopt_settings();
  if (settings.is_competition() && saved.can_tell_programs()) {
    for (const EngineSpec& entrant : settings.engines)
      settings.programs.push_back(program_digest(entrant, settings));
  }
  for (const std::string& name : redo) {
    const auto entrant = find_entrant(settings, name);
    if (!entrant)
      throw Failure(
          fmt::format("--redo: {} has no entrant named {}", settings.roster, in_quotes(name)));
    settings.redone.push_back(*entrant);
  }
  if (!redo.empty() && saved.size() == 0)
    throw Failure(fmt::format("--redo: there are no games in {} to play again", settings.output));
  std::vector<ResumedGame> games = saved.those_not_replaced();
  if (games.size() < saved.size()) {
    file.set_aside([redone = settings.redone](const Record& record) {
      const auto tags = MatchTags::of(record);
      return tags && tags->engines &&
             is_replaced(std::span(*tags->engines).first(record.start->seats()), tags->redone,
                         redone);
    });
  }
  return {saved.key(), std::move(games), saved.changed_entrants()};
}

}  // namespace kavade

#include "referee/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <filesystem>

#include "notation/kgn/kgn_writer.hpp"
#include "record/termination.hpp"
#include "referee/match_file.hpp"
#include "referee/saved_match.hpp"
#include "system/failure.hpp"
#include "system/input.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "system/output.hpp"
#include "system/threads.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

constexpr uint64_t max_sprt_games = 1'000'000;

/// The tags that give each seat's command and options. With only two engines the game's number says
/// which has which seat, so the seating tag is left out.
std::vector<Tag> engine_tags(const MatchSettings& settings, const Fixture& fixture) {
  std::vector<Tag> tags;
  std::vector<std::string> numbers;
  for (int seat = 0; seat < settings.start->seats(); ++seat) {
    const EngineSpec& engine = settings.engines[fixture.engines[seat]];
    numbers.push_back(std::to_string(fixture.engines[seat] + 1));
    tags.push_back({"Engine" + std::to_string(seat + 1), printable(engine.command)});
    std::vector<std::string> options;
    options.reserve(engine.options.size());
    for (const auto& [name, value] : engine.options)
      options.push_back(fmt::format("{}={}", name, value));
    if (!options.empty())
      tags.push_back({"Options" + std::to_string(seat + 1), join(options, "; ")});
  }
  if (settings.engines.size() > 2) tags.push_back({std::string(seating_tag), join(numbers, " ")});
  return tags;
}

}  // namespace

Match::Match(MatchSettings settings)
    : settings_(std::move(settings)),
      key_(settings_.key()),
      schedule_(settings_.engines.size(), settings_.start->seats(), settings_.gauntlet),
      games_(settings_.games.value_or(settings_.sprt ? max_sprt_games : schedule_.round_size())),
      board_(settings_.engines.size(), schedule_.group_size(), settings_.sprt),
      file_(settings_) {
  file_.read_finished(key_, [&](const Record& record) { count_resumed_game(record); });
  if (!settings_.seed) settings_.seed = fresh_seed();
  if (!settings_.log_folder.empty()) {
    std::error_code error;
    std::filesystem::create_directories(settings_.log_folder, error);
    if (error) throw system_failure("cannot make " + settings_.log_folder, error.value());
  }
  const size_t cores = usable_cores();
  bool is_timed = false;
  for (size_t engine = 0; engine < settings_.engines.size(); ++engine)
    is_timed |= settings_.time_of(engine).clock || settings_.time_of(engine).go.movetime;
  is_overloaded_ = is_timed && std::min<uint64_t>(settings_.jobs, games_) > cores;
  if (is_overloaded_) {
    remark(fmt::format(
        "warning: {} jobs share {}, so engines will get less time than they are given, and may "
        "forfeit; use --jobs {}, or limit them by --depth or --nodes",
        settings_.jobs, counted(cores, "usable core"), cores));
  }
  first_table_ = std::make_unique<GameTable>(settings_, 0);
  name_engines();
  file_.begin();
}

void Match::count_resumed_game(const Record& record) {
  const auto refuse = [&](const std::string& why) {
    return Failure(fmt::format("cannot resume {}: {}", settings_.output, why));
  };
  const auto seed = parse_unsigned(record.tag("MatchSeed"));
  const uint64_t number = parse_unsigned(record.tag("Round")).value_or(0) - 1;
  if (!seed) throw refuse("it holds a game that no match wrote");
  if (settings_.seed.value_or(*seed) != *seed)
    throw refuse(fmt::format("it was played with --seed {}", *seed));
  if (record.tag("TimeControl") != settings_.time_text()) {
    throw refuse("it was played at " + in_quotes(record.tag("TimeControl")));
  }
  if (record.tag("MatchKey") != key_ || record.start->seats() != settings_.start->seats()) {
    throw refuse("it was played with other settings; only --games, --jobs and --log may change");
  }
  if (number >= games_ || !schedule_.is_in(settings_.shard, number)) {
    throw refuse(
        fmt::format("it holds game {}, which is outside these --games and --shard", number + 1));
  }
  if (!resumed_games_.insert(number).second)
    throw refuse(fmt::format("it holds game {} twice", number + 1));
  settings_.seed = seed;
  board_.add(schedule_.fixture(number), GameSummary(record));
}

/// Gives each engine a unique name: the one that the user chose, or its own, or its command.
void Match::name_engines() {
  std::vector<EngineSpec>& engines = settings_.engines;
  for (size_t index = 0; index < engines.size(); ++index) {
    EngineClient& client = first_table_->engine(index);
    std::string name = engines[index].name.empty() ? client.id_name() : engines[index].name;
    if (name.empty()) name = printable(engines[index].command);
    const auto is_taken = [&] {
      return std::any_of(
          engines.begin(), engines.begin() + static_cast<ptrdiff_t>(index),
          [&](const EngineSpec& other) { return squeezed(other.name) == squeezed(name); });
    };
    while (is_taken()) name += fmt::format(" #{}", index + 1);
    engines[index].name = name;
    client.set_name(name);
    client.warn_of_options(name);
  }
}

MatchHeading Match::heading() const {
  MatchHeading heading{settings_.start, {}, settings_.time_text(), settings_.seed.value_or(0)};
  for (const EngineSpec& engine : settings_.engines) heading.names.push_back(engine.name);
  return heading;
}

/// Updates the progress line on a terminal. Elsewhere it prints lines at doubling intervals, up to
/// a minute apart.
void Match::show_progress() {
  const auto text = [&] {
    return match_progress(heading(), board_, schedule_.count_in(settings_.shard, games_));
  };
  if (progress_.is_due()) progress_.show(text());
  if (progress_.is_on_terminal() || board_.games() == 0 || Clock::now() < next_report_) return;
  remark(text());
  report_gap_ = std::min<Clock::duration>(2 * report_gap_, std::chrono::minutes(1));
  next_report_ = Clock::now() + report_gap_;
}

void Match::run() {
  assert(settings_.jobs > 0 && first_table_ != nullptr);
  const auto run_worker = [&](size_t worker) {
    try {
      const auto table =
          worker == 0 ? std::move(first_table_) : std::make_unique<GameTable>(settings_, worker);
      while (const auto fixture = next_fixture()) save_game(*fixture, table->play(*fixture));
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      request_stop();
    }
  };
  run_on_threads(settings_.jobs, run_worker);
  progress_.clear();
  if (failure_) std::rethrow_exception(failure_);
  file_.sync();
}

std::optional<Fixture> Match::next_fixture() {
  const std::lock_guard lock(mutex_);
  show_progress();
  while (next_number_ < games_ && board_.verdict() == Scoreboard::Verdict::open) {
    if (stop_requested()) throw Interrupted();
    const uint64_t number = next_number_++;
    if (schedule_.is_in(settings_.shard, number) && !resumed_games_.contains(number)) {
      return schedule_.fixture(number);
    }
  }
  return std::nullopt;
}

void Match::save_game(const Fixture& fixture, FinishedGame game) {
  std::vector<Tag>& tags = game.record.tags;
  tags.insert(tags.begin(), {{"Event", std::string(match_event)},
                             {"Date", today()},
                             {"Round", std::to_string(fixture.number + 1)}});
  tags.insert(tags.end(), {{"TimeControl", settings_.time_text()},
                           {"MatchSeed", std::to_string(settings_.seed.value_or(0))},
                           {"MatchKey", key_}});
  std::ranges::move(engine_tags(settings_, fixture), std::back_inserter(tags));
  const bool is_late = game.record.termination == name_of(Termination::time_forfeit);
  if (game.engine_was_starved || (is_late && is_overloaded_))
    tags.push_back({std::string(overload_tag), "yes"});
  const std::string text = kgn_text(game.record);

  const std::lock_guard lock(mutex_);
  file_.append(text);
  board_.add(fixture, GameSummary(game.record));
  constexpr uint64_t forfeits_shown = 10;
  if (game.forfeit.empty() || ++forfeits_ > forfeits_shown) return;
  progress_.clear();
  remark(fmt::format("game {}: {}", fixture.number + 1, game.forfeit));
  if (forfeits_ == forfeits_shown) remark("further forfeits are only recorded");
}

}  // namespace kavade

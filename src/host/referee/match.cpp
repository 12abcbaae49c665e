#include "referee/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <filesystem>

#include "notation/kgn/kgn_writer.hpp"
#include "record/termination.hpp"
#include "referee/match_tags.hpp"
#include "referee/roster.hpp"
#include "system/failure.hpp"
#include "system/input.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "system/output.hpp"
#include "system/threads.hpp"
#include "text/unicode.hpp"

namespace kavade {

Match::Match(MatchSettings settings, const std::vector<std::string>& redo)
    : settings_(std::move(settings)),
      file_(settings_),
      resumed_(settle_settings(redo)),
      schedule_(settings_),
      board_(settings_.engines.size(), schedule_.group_size(), settings_.sprt),
      ledger_(settings_),
      programs_(settings_) {
  count_resumed_games();
  if (!settings_.log_folder.empty()) {
    std::error_code error;
    std::filesystem::create_directories(settings_.log_folder, error);
    if (error) throw system_failure("cannot make " + settings_.log_folder, error.value());
  }
  confine_engines(settings_);
  warn_of_settings();
  allow_open_files(settings_.jobs * GameTable::most_open_files(settings_));
  first_table_ = std::make_unique<GameTable>(settings_, 0, ledger_);
  try_engines();
  file_.begin();
}

ResumedMatch Match::settle_settings(const std::vector<std::string>& redo) {
  ResumedMatch resumed = resume_from(file_, settings_, redo);
  if (!settings_.seed) settings_.seed = fresh_seed();
  if (!settings_.games) settings_.games = file_.planned_games();
  return resumed;
}

/// The least --games that covers the plan and the resumed games, but for a late entrant's, which
/// are in addition.
uint64_t Match::games_needed() const {
  uint64_t needed = file_.planned_games().value_or(0);
  for (const ResumedGame& game : resumed_.games) {
    if (!settings_.is_competition() || game.number < max_competition_games)
      needed = std::max(needed, game.number + 1);
  }
  return needed;
}

void Match::count_resumed_games() {
  for (const auto& [number, summary] : resumed_.games) {
    if (!schedule_.has(number))
      throw cannot_resume(
          settings_, fmt::format("it holds game {}, which is outside these --games and "
                                 "--shard; give those that it began with, and at least --games {}",
                                 number + 1, games_needed()));
    if (!resumed_numbers_.insert(number).second)
      throw cannot_resume(settings_, fmt::format("it holds game {} twice", number + 1));
    board_.add(number, schedule_.fixture(number).engines, summary);
  }
  resumed_.games = std::vector<ResumedGame>();
}

void Match::warn_of_settings() {
  for (const size_t entrant : resumed_.changed)
    remark(changed_program_warning(settings_.engines[entrant].name));
  const size_t cores = usable_cores();
  bool is_timed = false;
  for (size_t engine = 0; engine < settings_.engines.size(); ++engine)
    is_timed |= settings_.time_of(engine).clock || settings_.time_of(engine).go.movetime;
  is_overloaded_ = is_timed && std::min<uint64_t>(settings_.jobs, schedule_.size()) > cores;
  if (is_overloaded_) {
    remark(fmt::format(
        "warning: {} jobs share {}, so engines will get less time than they are given, and may "
        "forfeit; use --jobs {}, or limit them by --depth or --nodes",
        settings_.jobs, counted(cores, "usable core"), cores));
  }
  // Only an unfinished match has a plan, and a copy of its games may have come without it.
  if (board_.games() > 0 && board_.games() < schedule_.size() && !settings_.games &&
      !settings_.sprt)
    remark(fmt::format(
        "with no --games, the match ends at {}; if it began with --games, resume it with those",
        counted(schedule_.size(), "game")));
  if (settings_.is_competition() && settings_.engines.size() > settings_.first_entrants)
    remark(fmt::format(
        "with {}, there are {} in all, of which {} to be played; --games stays as it is",
        counted(settings_.engines.size() - settings_.first_entrants, "late entrant"),
        counted(schedule_.size(), "game"),
        schedule_.size() - board_.games() == 1
            ? "1 is"
            : fmt::format("{} are", schedule_.size() - board_.games())));
  if (settings_.restarts_engines() && settings_.start->game().has_throws &&
      settings_.seed <= UINT32_MAX)
    remark(
        "warning: an engine could find so short a seed by trying them all; for a real competition, "
        "leave --seed out or give it 19 random digits");
}

/// Whether the entrant's present program has played a game of this match without a forfeit.
bool Match::has_worked_before(size_t entrant) const {
  const Scoreboard::Standing& standing = board_.standings()[entrant];
  return !settings_.programs.empty() && !resumed_.changed.contains(entrant) &&
         standing.games > standing.forfeits;
}

/// Starts each engine once, and gives it a unique name: the one that the user chose, or its own, or
/// its command.
void Match::try_engines() {
  std::vector<EngineSpec>& engines = settings_.engines;
  bool has_any_started = false;
  for (size_t index = 0; index < engines.size(); ++index) {
    if (EngineClient* client = first_table_->try_engine(index)) {
      std::string name = engines[index].name.empty() ? client->id_name() : engines[index].name;
      // Names are published, and a command is not.
      if (name.empty()) name = fmt::format("Engine {}", index + 1);
      const auto has_the_name = [&](const EngineSpec& other) {
        return squeezed(other.name) == squeezed(name);
      };
      while (!settings_.is_competition() &&
             std::ranges::any_of(std::span(engines).first(index), has_the_name))
        name += fmt::format(" #{}", index + 1);
      engines[index].name = name;
      has_any_started = true;
      client->set_name(name);
      client->warn_of_options(name);
    } else if (has_worked_before(index)) {
      throw cannot_resume(
          settings_, in_quotes(engines[index].name) +
                         " has played in it and is unchanged, but does not start now, so the fault "
                         "may be this machine's; check the environment, such as PYTHONPATH");
    }
    if (settings_.restarts_engines()) first_table_->dismiss_all();
  }
  if (!has_any_started)
    throw Failure(fmt::format("no engine in {} starts, so nothing was played", settings_.roster));
}

MatchHeading Match::heading() const {
  MatchHeading heading{settings_.start,
                       {},
                       settings_.time_text(),
                       settings_.seed.value_or(0),
                       settings_.is_competition(),
                       ledger_.usage()};
  for (const EngineSpec& engine : settings_.engines) heading.names.push_back(engine.name);
  return heading;
}

/// Updates the progress line on a terminal. Elsewhere it prints lines at doubling intervals, up to
/// a minute apart.
void Match::show_progress() {
  const auto text = [&] { return match_progress(heading(), board_, schedule_.size()); };
  if (!is_watched_ && progress_.is_due()) progress_.show(text());
  if (progress_.is_on_terminal() || board_.games() == 0 || Clock::now() < next_report_) return;
  remark(text());
  report_gap_ = std::min<Clock::duration>(2 * report_gap_, std::chrono::minutes(1));
  next_report_ = Clock::now() + report_gap_;
}

GameTable::Spectator Match::spectator_for(size_t worker, const Fixture& fixture) {
  if (!is_watched_) return {};
  GameView game{fixture.number, {}, {settings_.start}};
  for (int seat = 0; seat < settings_.start->seats(); ++seat)
    game.players.push_back(settings_.engines[fixture.engines[seat]].name);
  const std::lock_guard lock(games_mutex_);
  games_in_view_.insert_or_assign(worker, std::move(game));
  return [this, worker](const BoardView& board) {
    const std::lock_guard move_lock(games_mutex_);
    games_in_view_.at(worker).board = board;
  };
}

MatchView Match::view() {
  std::unique_lock score_lock(mutex_);
  if (!score_view_ || score_view_->games_played != board_.games()) {
    const MatchHeading match = heading();
    score_view_ = {
        match_title(match), board_.games(),
        fmt::format("{} of {} played", board_.games(), counted(schedule_.size(), "game")),
        score_table(match, board_, ranked_engines(match, board_)), score_notes(match, board_)};
  }
  MatchView view = *score_view_;
  score_lock.unlock();
  const std::lock_guard games_lock(games_mutex_);
  for (const auto& [worker, game] : games_in_view_) view.games.push_back(game);
  return view;
}

void Match::run() {
  assert(settings_.jobs > 0 && first_table_ != nullptr);
  const auto run_worker = [&](size_t worker) {
    try {
      const auto table = worker == 0 ? std::move(first_table_)
                                     : std::make_unique<GameTable>(settings_, worker, ledger_);
      while (const auto fixture = next_fixture())
        save_game(*fixture, table->play(*fixture, spectator_for(worker, *fixture)));
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      request_stop();
    }
  };
  run_on_threads(settings_.jobs, run_worker);
  progress_.clear();
  if (failure_) std::rethrow_exception(failure_);
  file_.finish();
}

std::optional<Fixture> Match::next_fixture() {
  const std::lock_guard lock(mutex_);
  show_progress();
  while (board_.verdict() == Scoreboard::Verdict::open) {
    const auto number = schedule_.next_from(next_number_);
    if (!number) break;
    if (stop_requested()) throw Interrupted();
    next_number_ = *number + 1;
    if (!resumed_numbers_.contains(*number)) return schedule_.fixture(*number);
  }
  return std::nullopt;
}

void Match::save_game(const Fixture& fixture, FinishedGame game) {
  add_match_tags(game.record, settings_, resumed_.key, fixture,
                 programs_.programs_of(std::span(fixture.engines).first(settings_.start->seats())));
  if (game.engine_was_starved || (game.has_time_forfeit && is_overloaded_))
    game.record.tags.push_back({std::string(overload_tag), "yes"});
  const std::string text = kgn_text(game.record);

  const std::lock_guard lock(mutex_);
  file_.append(text);
  board_.add(fixture.number, fixture.engines, GameSummary(game.record, game.absent));
  constexpr uint64_t forfeits_shown = 10;
  for (const std::string& forfeit : game.forfeits) {
    if (++forfeits_ > forfeits_shown) return;
    progress_.clear();
    remark(fmt::format("game {}: {}", fixture.number + 1, forfeit));
    if (forfeits_ == forfeits_shown) remark("further forfeits are only recorded");
  }
}

}  // namespace kavade

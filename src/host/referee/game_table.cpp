#include "referee/game_table.hpp"

#include <fmt/format.h>

#include <sha2.h>
#include <algorithm>
#include <cassert>

#include "record/embedded.hpp"
#include "record/forfeits.hpp"
#include "record/termination.hpp"
#include "referee/match_file.hpp"
#include "referee/openings.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {

namespace {

/// The number that an engine is given to seed its own choices. It comes from SHA-256, which cannot
/// be run backwards to the game's seed.
uint64_t shuffle_for(const Fixture& fixture, int seat) {
  const std::string text = fmt::format("{} {} {}", fixture.seed, fixture.number, seat);
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
  ::SHA256Data(reinterpret_cast<const uint8_t*>(text.data()), text.size(), digest.data());
  return fingerprint(digest.data());
}

}  // namespace

/// Plays one game: it throws the shells, keeps the clocks, asks the engines and writes the record.
class GameTable::GameRunner {
 public:
  GameRunner(GameTable& table, const Fixture& fixture, const Opening& opening,
             const Spectator& spectator)
      : table_(table),
        settings_(table.settings_),
        fixture_(fixture),
        spectator_(spectator),
        board_{opening.start},
        throws_(fixture.seed),
        game_(*opening.start),
        finished_{{opening.start}} {
    for (int seat = 0; seat < seats(); ++seat) {
      record().tags.push_back({std::string(name_of(player_tag(seat))), name_at(seat)});
      clocks_[seat] = time_at(seat).clock.value_or(Milliseconds(0));
    }
    record().tags.push_back({"Seed", std::to_string(fixture.seed)});
    if (spectator_) spectator_(board_);
    for (const Action action : opening.actions) play(action);
    if (settings_.random_plies > 0) {
      for (const Action action : random_opening(state(), settings_.random_plies, fixture.seed)) {
        play(action.is_throw() ? next_throw() : action);
      }
    }
    if (!record().main.empty())
      record().main.back().edit_notes().comments.emplace_back(end_of_opening);
  }

  FinishedGame run() {
    if (!state().is_over()) seat_engines();
    table_.measure_now_and_then();
    while (!record().result && reach_decision()) {
      const int seat = state().seat();
      try {
        play_engine_move(seat);
      } catch (const EngineFault& fault) {
        record_forfeit(dismiss_for(seat, fault));
      }
    }
    for (int seat = 0; seat < seats() && table_.log_; ++seat) {
      if (!has_forfeited_[seat]) table_.write_log(process_at(seat), {log_heading(seat)});
    }
    return std::move(finished_);
  }

 private:
  struct ForfeitToRecord {
    int seat;
    Termination cause;
    std::string comment;

    std::string comment_with_cause() const { return forfeit_note(cause) + " " + comment; }
  };

  const State& state() const { return game_.state(); }
  int seats() const { return state().seats(); }
  Record& record() { return finished_.record; }
  const std::string& name_at(int seat) const {
    return settings_.engines[fixture_.engines[seat]].name;
  }
  const TimeControl& time_at(int seat) const { return settings_.time_of(fixture_.engines[seat]); }
  Action next_throw() { return Action::throwing(throws_.next(state().seat(), state().shells())); }

  ProcessKey process_at(int seat) const {
    const auto* first = fixture_.engines.data();
    return {first[seat], static_cast<size_t>(std::count(first, first + seat, first[seat])),
            state().game().has_throws ? fixture_.rotation : 0};
  }

  void play(Action action) {
    record().main.push_back({action});
    game_.advance(action);
    if (spectator_) spectator_(board_ = board_.after(action));
  }

  /// Plays throws and forced passes until an engine must choose a move. If the game ends first, it
  /// sets the result and returns false.
  bool reach_decision() {
    for (;;) {
      if (state().turn().owed > 0) {
        play(next_throw());
        continue;
      }
      if (state().is_over()) return end_game(state().provisional_result(), Termination::normal);
      if (game_.history().allows_draw())
        return end_game(state().provisional_result(), Termination::repetition);
      if (decisions_ == settings_.max_moves)
        return end_game(state().provisional_result(), Termination::move_limit);
      if (!state().must_pass()) return true;
      play(Action::passing());
    }
  }

  void play_engine_move(int seat) {
    assert(seat == state().seat() && engines_[seat] != nullptr);
    const TimeControl& time = time_at(seat);
    const auto whole_ms = [](Clock::duration left) {
      return std::chrono::duration_cast<Milliseconds>(left);
    };
    GoLimits go = time.go;
    for (int each = 0; each < seats() && time.clock; ++each) {
      // UGI needs a time above 0 for every seat, so a seat with no clock is given the mover's.
      const int shown = time_at(each).clock ? each : seat;
      go.time[each] = std::max(whole_ms(clocks_[shown]), Milliseconds(1)).count();
      go.increment[each] = time_at(shown).increment.count();
    }
    const Reply reply = engines_[seat]->ask(
        game_, go, time.clock ? clocks_[seat] + time.margin : time.allowed_for_move());
    ++decisions_;
    play(reply.action);

    std::string note;
    if (time.clock) {
      clocks_[seat] = std::max(clocks_[seat] - reply.elapsed, Clock::duration(0)) + time.increment;
      note = clock_note(whole_ms(clocks_[seat]));
    }
    if (reply.score) note += (note.empty() ? "" : " ") + eval_note(*reply.score, seat, seats());
    if (!note.empty()) record().main.back().edit_notes().comments.push_back(std::move(note));
  }

  std::string log_heading(int seat) const {
    return fmt::format("game {}, seat {}: {}", fixture_.number + 1, seat + 1,
                       finished_.record.pairing());
  }

  /// Every engine is tried before any forfeit counts, so that one which does not start cannot beat
  /// another by the order of their seats.
  void seat_engines() {
    std::vector<ForfeitToRecord> forfeits;
    for (int seat = 0; seat < seats(); ++seat) {
      if (state().places().includes(seat)) continue;
      try {
        engines_[seat] = &table_.engine(process_at(seat));
        engines_[seat]->new_game(shuffle_for(fixture_, seat));
      } catch (const EngineFault& fault) {
        forfeits.push_back(dismiss_for(seat, fault));
      }
    }
    if (forfeits.size() > 1) {
      mark_absent(forfeits);
      const auto playing = seats() - state().places().count() - std::ssize(forfeits);
      if (!settings_.play_on || playing < 2) return end_as_no_show(forfeits);
    }
    for (const ForfeitToRecord& forfeit : forfeits) record_forfeit(forfeit);
  }

  /// The board would put the second seat to leave ahead of the first, but absent seats all score 0.
  void mark_absent(const std::vector<ForfeitToRecord>& forfeits) {
    std::vector<std::string> listed;
    for (const ForfeitToRecord& forfeit : forfeits) {
      finished_.absent.set(forfeit.seat);
      std::string seat = std::to_string(forfeit.seat + 1);
      // The tag takes names too, and an entrant's may be a number.
      for (int other = 0; other < seats(); ++other) {
        if (name_key(name_at(other)) == seat) seat = name_of(player_tag(forfeit.seat));
      }
      listed.push_back(std::move(seat));
    }
    record().set_tag(TagId::absent, join(listed, ", "));
  }

  void end_as_no_show(const std::vector<ForfeitToRecord>& forfeits) {
    Places places = state().places();
    for (const ForfeitToRecord& forfeit : forfeits) {
      places.left.add(forfeit.seat);
      record().comments.push_back(forfeit.comment_with_cause());
    }
    Result result = Result::from_places(seats(), places);
    for (const ForfeitToRecord& forfeit : forfeits) result.half_points[forfeit.seat] = 0;
    end_game(result, Termination::no_show);
  }

  /// Reports and logs the fault, and ends the seat's process. The record is not changed yet.
  ForfeitToRecord dismiss_for(int seat, const EngineFault& fault) {
    const auto forfeit_text = [&](std::string_view why) {
      return fmt::format("{} forfeits: it {}", name_at(seat), why);
    };
    const std::string whole = finished_.forfeits.emplace_back(forfeit_text(fault.what()));
    finished_.has_time_forfeit |= fault.cause == Termination::time_forfeit;
    finished_.engine_was_starved |= fault.was_starved;
    table_.write_log(process_at(seat),
                     {.heading = log_heading(seat), .fault = whole, .position = state().text()});
    table_.dismiss(process_at(seat));
    engines_[seat] = nullptr;
    has_forfeited_[seat] = true;

    std::string comment = settings_.is_competition() ? forfeit_text(fault.brief) : whole;
    // What an engine writes as it fails may name its author's files.
    if (comment != forfeit_text(fault.brief)) comment = private_comment(comment, "Errors");
    return {seat, fault.cause, std::move(comment)};
  }

  void record_forfeit(const ForfeitToRecord& forfeit) {
    if (settings_.play_on) {
      play(Action::leaving(forfeit.seat));
    } else {
      end_game(Result::from_places(seats(), state().places(), forfeit.seat), forfeit.cause);
    }
    Line& main = record().main;
    (main.empty() ? record().comments : main.back().edit_notes().comments)
        .push_back(settings_.play_on ? forfeit.comment_with_cause() : forfeit.comment);
  }

  /// Always returns false, for `reach_decision` to pass on.
  bool end_game(const Result& result, Termination termination) {
    record().result = result;
    record().termination = name_of(termination);
    return false;
  }

  GameTable& table_;
  const MatchSettings& settings_;
  const Fixture& fixture_;
  const Spectator& spectator_;
  BoardView board_;  ///< It is kept up only for a spectator.

  SeededThrows throws_;
  GameInProgress game_;
  FinishedGame finished_;
  std::array<EngineClient*, max_seats> engines_{};
  std::array<Clock::duration, max_seats> clocks_{};
  std::array<bool, max_seats> has_forfeited_{};
  uint64_t decisions_ = 0;
};

GameTable::GameTable(const MatchSettings& settings, size_t worker, EngineLedger& ledger)
    : settings_(settings), ledger_(ledger) {
  if (settings.isolate) core_.emplace();
  if (!settings.log_folder.empty())
    log_.emplace(log_path(settings, fmt::format("job{}", worker + 1)));
}

GameTable::~GameTable() { dismiss_all(); }

size_t GameTable::most_open_files(const MatchSettings& settings) {
  constexpr size_t files_for_a_process = 8;
  const auto seats = static_cast<size_t>(settings.start->seats());
  const size_t engines = settings.restarts_engines() ? 1 : std::max(settings.engines.size(), seats);
  // One more process's share is for the log, and for the pipes of a process that is starting.
  return (engines * seats + 1) * files_for_a_process;
}

void GameTable::start(ProcessKey key) {
  EngineSpec spec = settings_.engines[key.engine];
  // The engines of one game take turns, so they share a core.
  if (core_) spec.core = core_->core();
  auto client = std::make_unique<EngineClient>(std::move(spec), settings_.time.start_timeout,
                                               log_ ? &*log_ : nullptr);
  engines_.emplace(key, std::move(client)).first->second->start(*settings_.start);
}

EngineClient& GameTable::engine(ProcessKey key) {
  assert(key.engine < settings_.engines.size() && key.copy < max_seats);
  if (const auto& fault = ledger_.trial_fault(key.engine)) throw EngineFault(*fault);
  // One bad start should not end a match that is under way.
  constexpr int restart_attempts = 3;
  for (int attempt = 1; !engines_.contains(key); ++attempt) {
    const bool is_last_attempt = !has_played_ || attempt == restart_attempts;
    try {
      start(key);
    } catch (const EngineFault& fault) {
      if (settings_.is_competition()) throw;
      dismiss(key);
      if (is_last_attempt) throw failure_to_start(settings_.engines[key.engine], fault);
      // It may be a program of which only one copy can run at a time.
      dismiss_other_rotations(key);
    } catch (const CannotRun& failure) {
      if (settings_.is_competition()) {
        EngineFault fault(Termination::crash,
                          printable(fmt::format("does not start: {}", failure.what())));
        fault.brief = "does not start";
        throw std::move(fault);
      }
      if (is_last_attempt) throw;
    }
  }
  return *engines_.at(key);
}

EngineClient* GameTable::try_engine(size_t index) {
  try {
    EngineClient& client = engine({index});
    client.get_ready();
    return &client;
  } catch (const EngineFault& fault) {
    if (!settings_.is_competition()) throw failure_to_start(settings_.engines[index], fault);
    ledger_.set_trial_fault(index, fault);
    const std::string warning = fmt::format("{} will forfeit its games until it is mended: it {}",
                                            settings_.engines[index].name, fault.what());
    remark("warning: " + warning);
    write_log({index}, {.heading = "the trial before the match",
                        .fault = warning,
                        .position = settings_.start->text()});
    return nullptr;
  }
}

void GameTable::write_log(ProcessKey key, LogEntry entry) {
  if (!log_) return;
  if (const auto process = engines_.find(key); process != engines_.end()) {
    entry.errors = process->second->take_errors();
    entry.lines_to_replay = process->second->lines_to_replay();
  }
  ledger_.log(key.engine, entry);
}

/// A process that crashes can no longer be asked for its memory, so that is measured beforehand.
void GameTable::measure_now_and_then() {
  if (!settings_.restarts_engines() && Clock::now() < next_measurement_) return;
  next_measurement_ = Clock::now() + std::chrono::seconds(1);
  for (const auto& [key, client] : engines_) client->process().group().measure();
}

void GameTable::dismiss(ProcessKey key) {
  const auto process = engines_.find(key);
  if (process == engines_.end()) return;
  ledger_.add_usage(key.engine, process->second->process().group().measure());
  engines_.erase(process);
}

void GameTable::dismiss_other_rotations(ProcessKey key) {
  for (size_t copy = 0; copy < max_seats; ++copy) {
    for (size_t rotation = 0; rotation < max_seats; ++rotation) {
      if (rotation != key.rotation) dismiss({key.engine, copy, rotation});
    }
  }
}

void GameTable::dismiss_all() {
  while (!engines_.empty()) dismiss(engines_.begin()->first);
}

FinishedGame GameTable::play(const Fixture& fixture, const Spectator& spectator) {
  has_played_ = true;
  if (log_) log_->add("referee", '#', fmt::format("game {}", fixture.number + 1));
  const std::vector<Opening>& openings = settings_.openings;
  FinishedGame game = GameRunner(*this, fixture,
                                 openings.empty() ? Opening{settings_.start}
                                                  : openings[fixture.opening % openings.size()],
                                 spectator)
                          .run();
  if (settings_.restarts_engines()) dismiss_all();
  return game;
}

}  // namespace kavade

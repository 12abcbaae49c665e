#include "referee/game_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "record/embedded.hpp"
#include "record/termination.hpp"
#include "referee/match_file.hpp"
#include "referee/openings.hpp"
#include "system/failure.hpp"

namespace kavade {

/// Plays one game: it throws the shells, keeps the clocks, asks the engines and writes the record.
class GameTable::GameRunner {
 public:
  GameRunner(GameTable& table, const Fixture& fixture, const Opening& opening)
      : table_(table),
        settings_(table.settings_),
        fixture_(fixture),
        seed_(split_mix(settings_.seed.value_or(0), fixture.round + 1)),
        throws_(seed_),
        game_(*opening.start),
        finished_{{opening.start}} {
    for (int seat = 0; seat < seats(); ++seat) {
      record().tags.push_back({std::string(name_of(player_tag(seat))), name_at(seat)});
      clocks_[seat] = time_at(seat).clock.value_or(Milliseconds(0));
    }
    record().tags.push_back({"Seed", std::to_string(seed_)});
    for (const Action action : opening.actions) play(action);
    if (settings_.random_plies > 0) {
      for (const Action action : random_opening(state(), settings_.random_plies, seed_)) {
        play(action.is_throw() ? next_throw() : action);
      }
    }
    if (!record().main.empty())
      record().main.back().edit_notes().comments.emplace_back(end_of_opening);
  }

  FinishedGame run() {
    int seat = 0;
    try {
      for (; seat < seats(); ++seat) {
        const auto [index, copy] = process_at(seat);
        engines_[seat] = &table_.engine(index, copy);
        engines_[seat]->new_game(split_mix(~seed_, max_seats * fixture_.number + seat));
      }
      while (reach_decision()) {
        seat = state().seat();
        play_engine_move(seat);
      }
    } catch (const EngineFault& fault) {
      forfeit_seat(seat, fault);
    }
    return std::move(finished_);
  }

 private:
  const State& state() const { return game_.state(); }
  int seats() const { return state().seats(); }
  Record& record() { return finished_.record; }
  const std::string& name_at(int seat) const {
    return settings_.engines[fixture_.engines[seat]].name;
  }
  const TimeControl& time_at(int seat) const { return settings_.time_of(fixture_.engines[seat]); }
  Action next_throw() { return Action::throwing(throws_.next(state().seat(), state().shells())); }

  /// The engine in a seat, and which copy of it: the number of earlier seats that it also has.
  std::pair<size_t, size_t> process_at(int seat) const {
    const auto* first = fixture_.engines.data();
    return {first[seat], std::count(first, first + seat, first[seat])};
  }

  void play(Action action) {
    record().main.push_back({action});
    game_.advance(action);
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

  void forfeit_seat(int seat, const EngineFault& fault) {
    table_.engines_.erase(process_at(seat));
    finished_.forfeit = fmt::format("{} forfeits: it {}", name_at(seat), fault.what());
    finished_.engine_was_starved = fault.was_starved;
    Line& main = record().main;
    (main.empty() ? record().comments : main.back().edit_notes().comments)
        .push_back(finished_.forfeit);
    // These are in the order of EngineFault::Kind.
    constexpr std::array terminations{Termination::crash, Termination::time_forfeit,
                                      Termination::illegal_move};
    // A seat that has already finished, as it may have in the opening, keeps its place.
    const Places places = state().places();
    end_game(Result::from_places(seats(), places,
                                 places.includes(seat) ? std::nullopt : std::optional(seat)),
             terminations[static_cast<size_t>(fault.kind)]);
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
  uint64_t seed_;
  SeededThrows throws_;
  GameInProgress game_;
  FinishedGame finished_;
  std::array<EngineClient*, max_seats> engines_{};
  std::array<Clock::duration, max_seats> clocks_{};
  uint64_t decisions_ = 0;
};

GameTable::GameTable(const MatchSettings& settings, size_t worker) : settings_(settings) {
  if (settings.log_folder.empty()) return;
  const Shard shard = settings.shard;
  log_.emplace(fmt::format("{}/{}job{}.log", settings.log_folder,
                           shard.count > 1 ? fmt::format("shard{}-", shard.index + 1) : "",
                           worker + 1));
}

EngineClient& GameTable::engine(size_t index, size_t copy) {
  assert(index < settings_.engines.size() && copy < max_seats);
  // One bad start should not end a match that is under way.
  constexpr int restart_attempts = 3;
  const EngineSpec& spec = settings_.engines[index];
  std::unique_ptr<EngineClient>& client = engines_[{index, copy}];
  for (int attempt = 1; !client; ++attempt) {
    try {
      client = start_engine(spec, *settings_.start, settings_.time.start_timeout,
                            log_ ? &*log_ : nullptr);
    } catch (const Failure&) {
      if (!has_played_ || attempt == restart_attempts) throw;
    }
  }
  return *client;
}

FinishedGame GameTable::play(const Fixture& fixture) {
  has_played_ = true;
  if (log_) log_->add("referee", '#', fmt::format("game {}", fixture.number + 1));
  const std::vector<Opening>& openings = settings_.openings;
  return GameRunner(*this, fixture,
                    openings.empty() ? Opening{settings_.start}
                                     : openings[fixture.round % openings.size()])
      .run();
}

}  // namespace kavade

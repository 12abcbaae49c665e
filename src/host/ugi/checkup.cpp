#include "ugi/checkup.hpp"

#include <fmt/format.h>

#include <thread>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr Milliseconds checkup_margin{1000};

[[noreturn]] void fail_step(const std::string& problem) {
  throw EngineFault(Termination::illegal_move, problem);
}

std::string position_line(const GameInProgress& game) {
  std::string line;
  game.write_position(line);
  return std::string(trim(line));
}

}  // namespace

class EngineChecker::Checkup {
 public:
  Checkup(EngineChecker& checker, const EngineSpec& spec,
          const std::function<void(const CheckupStep&)>& report)
      : spec_(spec),
        start_(checker.start_),
        timeout_(checker.timeout_),
        positions_(checker.positions_),
        report_(report),
        game_(start_) {
    launch_engine();
  }

  bool run() {
    check_greeting();
    // A wrong move in a search says less than this step would, so this one comes first.
    if (engine_->lists_moves()) check_move_generation();
    check_searches();
    check_exiting();
    return !failed_;
  }

 private:
  using Outcome = CheckupStep::Outcome;

  void launch_engine() { engine_ = std::make_unique<EngineClient>(spec_, timeout_); }

  /// A referee pauses an isolated engine between its moves, but these steps talk to it at any time.
  void new_game(uint64_t shuffle) {
    engine_->new_game(shuffle);
    engine_->process().group().set_paused(false);
  }

  /// Runs and reports one step, unless an earlier one failed. `attempt` fails by an EngineFault.
  void run_step(const std::string& name, const std::string& expected,
                const std::function<void()>& attempt, Outcome otherwise = Outcome::failed) {
    if (failed_) return;
    move_hint_.clear();
    position_.clear();
    help_.clear();
    try {
      attempt();
      report_({Outcome::passed, name, expected});
    } catch (const EngineFault& fault) {
      failed_ = otherwise == Outcome::failed;
      report_({otherwise, name, expected + move_hint_, fault.what(), position_, help_});
    }
  }

  void check_greeting() {
    run_step("ugi", "ugiok, after any id and option lines, with the output flushed",
             [&] { engine_->greet(); });
    run_step(
        "id name", "id name NAME, before ugiok",
        [&] {
          if (engine_->id_name().empty())
            fail_step("gave no name, so it needs one from --name or a roster");
        },
        Outcome::advice);
    run_step("isready", "nothing for setoption and uginewgame, then readyok for isready", [&] {
      engine_->warn_of_options(spec_.name.empty() ? "the engine" : spec_.name);
      engine_->configure(start_);
      new_game(0);
    });
    run_step("unknown lines", "nothing for a line that it does not know, then readyok for isready",
             [&] {
               engine_->send("kavade-knock knock\nsetoption name NoSuchOption value 1\n");
               engine_->synchronise();
             });
  }

  void check_move_generation() {
    std::string spelling;
    run_step(
        "move generation",
        fmt::format("MOVE: 1 for each legal move, then {}: N, for go perft 1", perft_total_label),
        [&] {
          if (positions_.empty()) positions_ = test_positions(start_);
          for (const StatePtr& state : positions_) {
            std::string other_spelling = compare_moves_in(*state);
            if (spelling.empty()) spelling = std::move(other_spelling);
          }
          new_game(0);
        });
    if (!failed_ && !spelling.empty())
      report_({Outcome::advice, "move spelling",
               "moves as kavade moves writes them, though the referee takes these too", spelling});
  }

  /// Returns a remark on any legal move that the engine spells in its own way.
  std::string compare_moves_in(const State& state) {
    const GameInProgress game(state);
    position_ = state.text();
    move_hint_ = fmt::format(" after \"{}\"", position_line(game));
    const app::ListedMoves listed = engine_->list_moves(game, timeout_);
    const auto [fault, spelling] = app::compare_moves(state, listed);
    if (!fault.empty()) {
      help_ = app::move_fault_help(state, listed);
      fail_step(printable(fault));
    }
    // Whatever follows the total must not be taken for part of the next answer.
    engine_->synchronise();
    return spelling.empty() ? "" : printable(fmt::format("{} in \"{}\"", spelling, position_));
  }

  void check_searches() {
    GoLimits clocks;
    for (int seat = 0; seat < start_.seats(); ++seat) {
      clocks.time[seat] = 1000;
      clocks.increment[seat] = 10;
    }
    const std::string legal = "bestmove with a legal move";
    run_step("go movetime", legal + ", within the time",
             [&] { ask_for_move({.movetime = 100}, checkup_margin); });
    run_step("go with clocks", legal + ", within the mover's time",
             [&] { ask_for_move(clocks, 2 * checkup_margin); });
    run_step("go depth", legal, [&] { ask_for_move({.depth = 1}, timeout_); });
    run_step("go nodes", legal, [&] { ask_for_move({.nodes = 100}, timeout_); });
    run_step("position fen", legal + " of the position given", [&] {
      reach_decision();
      game_ = GameInProgress(game_.state());
      ask_for_move({.movetime = 20}, checkup_margin);
    });
    run_step("stop", "one bestmove, at once if it is searching, and none if it is not",
             [&] { check_stop(); });
    run_step("a whole game", legal + " for every seat in turn", [&] {
      constexpr int max_decisions = 200;
      game_ = GameInProgress(start_);
      new_game(1);
      for (int count = 0; count < max_decisions && !is_finished(); ++count)
        ask_for_move({.movetime = 5}, checkup_margin);
    });
    run_step(
        "info score", "if anything, cp N, mate N, or the mover's expected score from 0 to 1",
        [&] {
          if (gave_unusable_score_) fail_step("gave another kind of score, which is ignored");
        },
        Outcome::advice);
  }

  void check_stop() {
    reach_decision();
    engine_->request(game_, {.movetime = 30'000});
    std::this_thread::sleep_for(Milliseconds(100));
    engine_->send("stop\n");
    engine_->await_reply(game_.state(), engine_->process().now(), checkup_margin);
    engine_->send("stop\n");
    if (engine_->synchronise()) fail_step("sent a bestmove when it was not searching");
  }

  void check_exiting() {
    const auto await_exit = [&] {
      if (!engine_->process().wait_for_exit(engine_->process().now() + 2 * checkup_margin))
        fail_step("was still running two seconds later");
    };
    const auto restart = [&] {
      launch_engine();
      engine_->greet();
    };
    run_step("quit", "that it exits", [&] {
      engine_->send("quit\n");
      await_exit();
    });
    run_step("end of input", "that it exits", [&] {
      restart();
      engine_->process().close_input();
      await_exit();
    });
    run_step(
        "CRLF", "readyok for an isready that ends in CR LF, as other referees may send",
        [&] {
          restart();
          engine_->send("isready\r\n");
          const auto deadline = engine_->process().now() + checkup_margin;
          while (const auto line = engine_->process().read_line(deadline)) {
            if (line->starts_with("readyok")) return;
            if (engine_->process().now() > deadline) break;
          }
          fail_step("sent no readyok");
        },
        Outcome::advice);
  }

  bool is_finished() const { return game_.state().is_over() || game_.history().allows_draw(); }

  /// Plays throws and forced passes until there is a move to choose, in a new game if need be.
  void reach_decision() {
    while (is_finished() || game_.state().turn().owed > 0 || game_.state().must_pass()) {
      const State& state = game_.state();
      if (is_finished()) {
        game_ = GameInProgress(start_);
      } else {
        game_.advance(state.must_pass()
                          ? Action::passing()
                          : Action::throwing(throws_.next(state.seat(), state.shells())));
      }
    }
  }

  void ask_for_move(const GoLimits& limits, Milliseconds allowed) {
    reach_decision();
    move_hint_ = fmt::format("; after \"{}\" that is one of {}", position_line(game_),
                             join(game_.state().legal_texts(), ", "));
    const Reply reply =
        engine_->await_reply(game_.state(), engine_->request(game_, limits), allowed);
    if (engine_->synchronise()) fail_step("sent a second bestmove for one go");
    gave_unusable_score_ |= reply.has_unusable_score;
    game_.advance(reply.action);
  }

  const EngineSpec& spec_;
  const State& start_;
  Milliseconds timeout_;
  std::vector<StatePtr>& positions_;
  const std::function<void(const CheckupStep&)>& report_;
  std::unique_ptr<EngineClient> engine_;
  GameInProgress game_;
  SeededThrows throws_{1};
  std::string move_hint_;  ///< The last position and its legal moves, shown if the step fails.
  std::string position_;
  std::string help_;
  bool gave_unusable_score_ = false;
  bool failed_ = false;
};

bool EngineChecker::check(const EngineSpec& spec,
                          const std::function<void(const CheckupStep&)>& report) {
  return Checkup(*this, spec, report).run();
}

}  // namespace kavade

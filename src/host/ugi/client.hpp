// The referee's end of UGI. Get an EngineClient from `start_engine`, call `new_game`, and then
// `ask` for each move.

#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/perft.hpp"
#include "record/termination.hpp"
#include "ugi/child_process.hpp"
#include "ugi/conversation_log.hpp"
#include "ugi/protocol.hpp"

namespace kavade {

/// How to run an engine: how to start it, and the options to set on it.
struct EngineSpec : Launch {
  std::string name{};  ///< Empty until the user or the engine gives one.
  std::vector<std::pair<std::string, std::string>> options{};
};

/// An engine has broken the protocol, and must not be used again. The message says what it did:
/// "exited with status 3", say.
struct EngineFault : std::runtime_error {
  EngineFault(Termination how, const std::string& message)
      : std::runtime_error(message), cause(how), brief(message) {}

  Termination cause;
  /// The message without the engine's own error output, which may name its files.
  std::string brief;
  bool was_starved = false;  ///< It timed out after long waits for a core.
};

/// An engine's answer to one `go`.
struct Reply : SearchInfo {
  Action action{};
  Clock::duration elapsed{};
};

/// One running engine. Every member that talks to it throws an EngineFault if it misbehaves.
class EngineClient {
 public:
  /// Starts the program, or throws a Failure. `ready_timeout` limits each wait for `ugiok` or
  /// `readyok`.
  EngineClient(EngineSpec spec, Milliseconds ready_timeout, ConversationLog* log = nullptr);

  /// Sends `quit`, and kills the engine if it has not exited 300 ms later. An isolated engine is
  /// killed at once.
  ~EngineClient();

  /// Greets and configures the engine. From then on, if it is isolated, it runs only during
  /// `get_ready`, `new_game` and `ask`.
  void start(const State& state);

  /// Sends `ugi`, and reads the name and the options up to `ugiok`.
  void greet();

  /// Sets the Game and Rules options from the state, and then the user's options.
  void configure(const State& state);
  /// Waits until the engine has taken in its options, unless it has said so already.
  void get_ready();
  void new_game(uint64_t shuffle);

  /// Sends `position` and `go`, and waits up to `allowed` for a legal move.
  Reply ask(const GameInProgress& game, const GoLimits& limits, Clock::duration allowed);

  /// The two halves of `ask`, and a way to send any other lines. An EngineChecker needs them.
  WatchedClock::Time request(const GameInProgress& game, const GoLimits& limits);
  Reply await_reply(const State& state, WatchedClock::Time asked, Clock::duration allowed);
  /// Returns the time at which it began to send. `awaited` is the answer that is due, so that a
  /// crash reads the same whether the engine died just before the lines or just after.
  WatchedClock::Time send(std::string_view lines, std::string_view awaited = "");

  /// Whether the engine lists the option Perft, and the user has not turned it off.
  bool lists_moves() const { return lists_moves_; }
  /// Sends `position` and `go perft 1`, and waits up to `allowed` for the total.
  app::ListedMoves list_moves(const GameInProgress& game, Clock::duration allowed);

  /// Sends `isready` and waits for `readyok`. Returns whether a stray `bestmove` came first.
  bool synchronise();

  const std::string& id_name() const { return id_name_; }

  /// Warns of each of the user's options that the engine does not list, or whose value it rules
  /// out.
  void warn_of_options(const std::string& name) const;

  /// If there is a log, this gives the standard error since the last call, less the middle of a
  /// flood.
  std::string take_errors();
  /// If there is a log, this gives the lines that would put the last question to a new process.
  std::string lines_to_replay() const {
    return greeting_lines_ + new_game_lines_ + question_lines_;
  }

  ChildProcess& process() { return process_; }

  /// Sets the name by which the log calls the engine.
  void set_name(std::string name) { spec_.name = std::move(name); }

 private:
  bool await_ready();
  Reply await_bestmove(WatchedClock::Time asked, Clock::duration allowed);
  bool answer_was_stale(Clock::duration elapsed);
  Action parse_bestmove(const State& state);
  std::string_view read_line_in_time(std::string_view awaited, WatchedClock::Time since,
                                     Clock::duration allowed);
  void discard_stray_lines();
  void log(char direction, std::string_view text);
  void keep_errors(std::string_view lines);
  [[noreturn]] void fail(Termination cause, const std::string& what, const std::string& brief = "");
  [[noreturn]] void fail_as_crashed(std::string_view awaited);

  EngineSpec spec_;
  Milliseconds ready_timeout_;
  ConversationLog* log_;
  // The process writes to these as it is destroyed, so they come first.
  std::string errors_;
  size_t errors_left_out_ = 0;
  ChildProcess process_;
  std::string greeting_lines_;
  std::string new_game_lines_;
  std::string question_lines_;
  std::string id_name_;
  ListedOptions listed_options_;
  std::string outgoing_;
  std::string last_line_;
  std::string bestmove_line_;
  bool wants_legal_moves_ = false;
  bool lists_moves_ = false;
  bool sends_stray_moves_ = false;
  bool has_new_options_ = false;
  bool is_hung_ = false;
  bool failed_ = false;
};

/// The Failure that says why an engine does not start.
Failure failure_to_start(const EngineSpec& spec, const EngineFault& fault);

/// Starts, greets and configures an engine, or throws a Failure that says why it cannot.
std::unique_ptr<EngineClient> start_engine(const EngineSpec& spec, const State& state,
                                           Milliseconds ready_timeout);

}  // namespace kavade

// The referee's end of UGI. Get an EngineClient from `start_engine`, call `new_game`, and then
// `ask` for each move.

#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

#include "system/descriptor.hpp"
#include "ugi/child_process.hpp"
#include "ugi/protocol.hpp"

namespace kavade {

/// Appends everything that one worker and its engines say to each other to a file.
class ConversationLog {
 public:
  explicit ConversationLog(std::string path);

  /// `direction` is '>' for text sent to the engine, '<' for its output, '!' for its standard error
  /// and '#' for a note. An engine's output is limited between two of our own messages, so that a
  /// flood cannot fill the disk.
  void add(std::string_view engine, char direction, std::string_view text);

 private:
  std::string path_;
  Descriptor file_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  size_t bytes_received_ = 0;
};

/// How to run an engine: its command line, and the options to set on it.
struct EngineSpec {
  std::string command;
  std::string name{};  ///< Empty until the user or the engine gives one.
  std::vector<std::pair<std::string, std::string>> options{};
};

/// An engine has broken the protocol, and must not be used again. The message says what it did:
/// "exited with status 3", say.
struct EngineFault : std::runtime_error {
  enum class Kind : uint8_t { crash, timeout, illegal_move };

  EngineFault(Kind how, const std::string& message, bool starved = false)
      : std::runtime_error(message), kind(how), was_starved(starved) {}
  Kind kind;
  bool was_starved;  ///< It timed out after long waits for a core.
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

  /// Sends `quit`, and kills the engine if it has not exited 300 ms later.
  ~EngineClient();

  /// Sends `ugi`, and reads the name and the options up to `ugiok`.
  void greet();

  /// Sets the Game and Rules options from the state, and then the user's options.
  void configure(const State& state);
  void new_game(uint64_t shuffle);

  /// Sends `position` and `go`, and waits up to `allowed` for a legal move.
  Reply ask(const GameInProgress& game, const GoLimits& limits, Clock::duration allowed);

  /// The two halves of `ask`, and a way to send any other lines. `check_engine` needs them.
  WatchedClock::Time request(const GameInProgress& game, const GoLimits& limits);
  Reply await_reply(const State& state, WatchedClock::Time asked, Clock::duration allowed);
  void send(std::string_view lines);

  /// Sends `isready` and waits for `readyok`. Returns whether a stray `bestmove` came first.
  bool synchronise();

  const std::string& id_name() const { return id_name_; }

  /// Warns of each of the user's options that the engine does not list, or whose value it rules
  /// out.
  void warn_of_options(const std::string& name) const;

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
  [[noreturn]] void fail(EngineFault::Kind kind, const std::string& what);

  EngineSpec spec_;
  Milliseconds ready_timeout_;
  ConversationLog* log_;
  ChildProcess process_;
  std::string id_name_;
  ListedOptions listed_options_;
  std::string outgoing_;
  std::string last_line_;
  std::string bestmove_line_;
  bool wants_legal_moves_ = false;
  bool sends_stray_moves_ = false;
  bool has_new_options_ = false;
  bool failed_ = false;
};

/// Starts, greets and configures an engine, or throws a Failure that says why it cannot.
std::unique_ptr<EngineClient> start_engine(const EngineSpec& spec, const State& state,
                                           Milliseconds ready_timeout,
                                           ConversationLog* log = nullptr);

}  // namespace kavade

#pragma once

#include <stdexcept>
#include <vector>

#include "ugi/child_process.hpp"
#include "ugi/conversation_log.hpp"
#include "ugi/info_line.hpp"
#include "ugi/listed_options.hpp"
#include "ugi/protocol.hpp"

namespace kavade {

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
  bool was_starved;  ///< It was late, and had been kept waiting for a core.
};

struct Reply : SearchInfo {
  Action action{};
  Clock::duration elapsed{};
};

inline constexpr Milliseconds default_start_timeout{10'000};
inline constexpr Milliseconds default_search_timeout{30'000};

/// The referee's end of the protocol.
class EngineClient {
 public:
  /// Starts the program, or throws a Failure. `patience` bounds the waits for `ugiok` and
  /// `readyok`.
  EngineClient(EngineSpec spec, Milliseconds patience, ConversationLog* log = nullptr);

  /// Asks it to quit, and soon kills it.
  ~EngineClient();

  // These throw an EngineFault.
  void greet();
  void configure(const State& state);
  void new_game(uint64_t shuffle);
  Reply ask(const GameInProgress& game, const GoLimits& limits, Clock::duration allowed);

  /// The two halves of ask(), and a way to say anything else, for checking an engine.
  WatchedClock::Time request(const GameInProgress& game, const GoLimits& limits);
  Reply await_reply(const State& state, WatchedClock::Time asked, Clock::duration allowed);
  void tell(std::string_view lines);

  /// Waits for `readyok`, and returns whether a `bestmove` came that nobody asked for.
  bool synchronise();

  const std::string& id_name() const { return id_name_; }

  /// Remarks on each of the user's options that the engine does not list, or not with that value.
  void warn_of_options(const std::string& name) const;

  ChildProcess& process() { return process_; }

  /// Calls the engine this in the log from now on.
  void set_name(std::string name) { spec_.name = std::move(name); }

 private:
  bool await_ready();
  Reply await_answer(WatchedClock::Time asked, Clock::duration allowed);
  bool answer_was_stale(Clock::duration elapsed);
  Action answered_action(const State& state);
  std::string_view hear(std::string_view awaited, WatchedClock::Time since,
                        Clock::duration allowed);
  void discard_unasked_lines();
  void log(char direction, std::string_view text);
  [[noreturn]] void fail(EngineFault::Kind kind, const std::string& what);

  EngineSpec spec_;
  Milliseconds patience_;
  ConversationLog* log_;
  ChildProcess process_;
  std::string id_name_;
  ListedOptions listed_options_;
  std::string outgoing_;
  std::string last_heard_;
  std::string answer_;  ///< The latest `bestmove` line.
  bool wants_legal_moves_ = false;
  bool speaks_unasked_ = false;
  bool has_new_options_ = false;
  bool failed_ = false;
};

/// A greeted and configured engine. Throws a Failure that says why, if it does not start.
std::unique_ptr<EngineClient> start_engine(const EngineSpec& spec, const State& state,
                                           Milliseconds patience, ConversationLog* log = nullptr);

}  // namespace kavade

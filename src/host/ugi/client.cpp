#include "ugi/client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

std::string option_line(std::string_view name, std::string_view value) {
  return fmt::format("setoption name {} value {}\n", name, value);
}

}  // namespace

EngineClient::EngineClient(EngineSpec spec, Milliseconds patience, ConversationLog* log)
    : spec_(std::move(spec)),
      patience_(patience),
      log_(log),
      process_(
          spec_.command, log == nullptr ? ChildProcess::ErrorSink()
                                        : [this](std::string_view text) { this->log('!', text); }) {
}

EngineClient::~EngineClient() {
  if (failed_ || stop_requested()) return;
  try {
    const auto deadline = process_.now() + Milliseconds(300);
    log('>', "quit");
    process_.send("quit\n", deadline);
    process_.close_input();
    process_.wait_for_exit(deadline);
  } catch (const std::exception&) {
    // A stop or a full log changes nothing now: the engine is about to be killed.
  }
}

void EngineClient::greet() {
  constexpr size_t longest_name = 200;
  tell("ugi\n");
  for (const auto since = process_.now();;) {
    std::string_view line = hear("ugiok", since, patience_);
    const std::string_view first = take_word(line);
    if (first == "ugiok") break;
    if (take_word(line) != "name") continue;
    if (first == "id") id_name_ = printable(trim(line).substr(0, longest_name));
    if (first == "option") listed_options_.add(line);
  }
  wants_legal_moves_ = listed_options_.is_on_by_default(legal_moves_option);
}

void EngineClient::warn_of_options(const std::string& name) const {
  for (const auto& [option, value] : spec_.options) {
    const std::string objection = listed_options_.objection_to(option, value);
    if (!objection.empty()) remark(fmt::format("warning: {} {}", name, objection));
  }
}

void EngineClient::configure(const State& state) {
  std::string lines =
      option_line("Game", state.game().id) + option_line("Rules", rules_text(state));
  for (const auto& [name, value] : spec_.options) {
    lines += option_line(name, value);
    if (equal_ignoring_case(name, legal_moves_option)) wants_legal_moves_ = value != "false";
  }
  tell(lines);
  has_new_options_ = true;
}

void EngineClient::new_game(uint64_t shuffle) {
  if (std::exchange(has_new_options_, false)) synchronise();
  outgoing_.clear();
  if (listed_options_.has(shuffle_option)) {
    outgoing_ = option_line(shuffle_option, std::to_string(shuffle % INT32_MAX));
  }
  tell(outgoing_ += "uginewgame\nisready\n");
  await_ready();
}

bool EngineClient::synchronise() {
  tell("isready\n");
  return await_ready();
}

bool EngineClient::await_ready() {
  bool unasked = false;
  for (const auto since = process_.now();;) {
    std::string_view line = hear("readyok", since, patience_);
    const std::string_view first = take_word(line);
    if (first == "readyok") break;
    unasked |= first == "bestmove";
  }
  speaks_unasked_ |= unasked;
  return unasked;
}

Reply EngineClient::ask(const GameInProgress& game, const GoLimits& limits,
                        Clock::duration allowed) {
  discard_unasked_lines();
  const std::string previous = answer_;
  const auto asked = request(game, limits);
  Reply reply = await_answer(asked, allowed);
  while (answer_ == previous && answer_was_stale(reply.elapsed)) {
    speaks_unasked_ = true;
    reply = await_answer(asked, allowed);
  }
  reply.action = answered_action(game.state());
  return reply;
}

/// The protocol does not number its questions, but a late copy of the last answer gives itself
/// away: the engine has not read the new question yet, or soon answers again. The wait is no longer
/// than the answer took, so that a quick engine that really repeats a move stays quick.
bool EngineClient::answer_was_stale(Clock::duration elapsed) {
  const auto grace = std::min(std::chrono::floor<Milliseconds>(elapsed), Milliseconds(50));
  return process_.has_unread_input() || process_.will_say("bestmove", process_.now() + grace);
}

/// An engine that has once answered twice may do so late, so from then on it is made to catch up
/// before every question.
void EngineClient::discard_unasked_lines() {
  for (auto line = process_.waiting_line(true); line; line = process_.waiting_line(false)) {
    log('<', *line);
    speaks_unasked_ |= take_word(*line) == "bestmove";
  }
  if (speaks_unasked_) synchronise();
}

WatchedClock::Time EngineClient::request(const GameInProgress& game, const GoLimits& limits) {
  game.write_position(outgoing_);
  outgoing_ += "go";
  limits.write(outgoing_);
  if (wants_legal_moves_) outgoing_ += " searchmoves " + join(game.state().legal_texts(), " ");
  outgoing_ += '\n';
  const auto asked = process_.now();
  tell(outgoing_);
  return asked;
}

Reply EngineClient::await_reply(const State& state, WatchedClock::Time asked,
                                Clock::duration allowed) {
  Reply reply = await_answer(asked, allowed);
  reply.action = answered_action(state);
  return reply;
}

Reply EngineClient::await_answer(WatchedClock::Time asked, Clock::duration allowed) {
  Reply reply;
  for (;;) {
    const std::string_view line = hear("bestmove", asked, allowed);
    std::string_view words = line;
    const std::string_view first = take_word(words);
    if (first == "info") reply.read(words);
    if (first != "bestmove") continue;
    reply.elapsed = process_.now() - asked;
    answer_ = line;
    return reply;
  }
}

Action EngineClient::answered_action(const State& state) {
  std::string_view words = answer_;
  take_word(words);
  const CheckedAction verdict = state.check_action(take_word(words));
  if (!verdict.is_legal()) {
    fail(EngineFault::Kind::illegal_move,
         fmt::format("sent {}: {}", in_quotes(answer_), verdict.reason));
  }
  return verdict.action;
}

void EngineClient::tell(std::string_view lines) {
  log('>', lines);
  last_heard_.clear();
  const bool sent = process_.send(lines, process_.now() + patience_);
  outgoing_.clear();
  if (sent) return;
  if (process_.is_gone()) fail(EngineFault::Kind::crash, process_.describe_end());
  fail(EngineFault::Kind::timeout, "stopped reading its input");
}

std::string_view EngineClient::hear(std::string_view awaited, WatchedClock::Time since,
                                    Clock::duration allowed) {
  const auto line = process_.read_line(since + allowed);
  if (line) log('<', *line);
  // The time is checked here too, since a flood never leaves the reader waiting.
  if (line && process_.now() <= since + allowed) {
    last_heard_ = line->substr(0, 100);
    return *line;
  }
  if (!line && process_.is_gone()) {
    fail(EngineFault::Kind::crash,
         fmt::format("{} before its {}", process_.describe_end(), awaited));
  }
  std::string last = process_.unfinished_line();
  if (line) last = in_quotes(*line);
  if (last.empty() && !last_heard_.empty()) last = in_quotes(last_heard_);
  fail(EngineFault::Kind::timeout,
       fmt::format("sent no {} within {} ms{}", awaited,
                   std::chrono::duration_cast<Milliseconds>(allowed).count(),
                   last.empty() ? "" : "; the last it sent was " + last));
}

void EngineClient::log(char direction, std::string_view text) {
  if (log_ != nullptr) log_->add(spec_.name.empty() ? spec_.command : spec_.name, direction, text);
}

void EngineClient::fail(EngineFault::Kind kind, const std::string& what) {
  failed_ = true;
  log('#', what);
  throw EngineFault(kind, printable(what),
                    kind == EngineFault::Kind::timeout && process_.is_starved());
}

std::unique_ptr<EngineClient> start_engine(const EngineSpec& spec, const State& state,
                                           Milliseconds patience, ConversationLog* log) {
  auto client = std::make_unique<EngineClient>(spec, patience, log);
  try {
    client->greet();
    client->configure(state);
  } catch (const EngineFault& fault) {
    throw Failure(
        fmt::format("the engine {} does not start: it {}", in_quotes(spec.command), fault.what()));
  }
  return client;
}

}  // namespace kavade

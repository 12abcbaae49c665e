#include "ugi/client.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cassert>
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

ConversationLog::ConversationLog(std::string path)
    : path_(std::move(path)),
      file_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (!file_) throw system_failure("cannot write " + path_);
}

void ConversationLog::add(std::string_view engine, char direction, std::string_view text) {
  assert(std::string_view("><!#").find(direction) != std::string_view::npos);
  constexpr size_t max_received = size_t{256} << 10U;
  if (direction == '>' || direction == '#') {
    bytes_received_ = 0;
  } else if (!text.starts_with("bestmove")) {
    if (bytes_received_ > max_received) return;
    bytes_received_ += text.size() + 1;
    if (bytes_received_ > max_received) text = "(too much output; the rest is left out)";
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (text.ends_with('\n')) text.remove_suffix(1);
  std::string out;
  for (const std::string_view line : split(text, '\n')) {
    out += fmt::format("{:.3f} {} {} {}\n", elapsed.count(), engine, direction, printable(line));
  }
  write_all(file_.get(), out, path_);
}

EngineClient::EngineClient(EngineSpec spec, Milliseconds ready_timeout, ConversationLog* log)
    : spec_(std::move(spec)),
      ready_timeout_(ready_timeout),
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
    // An interrupt or an unwritable log does not matter now, as the engine is about to be killed.
  }
}

void EngineClient::greet() {
  constexpr size_t longest_name = 200;
  send("ugi\n");
  for (const auto since = process_.now();;) {
    std::string_view line = read_line_in_time("ugiok", since, ready_timeout_);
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
  send(lines);
  has_new_options_ = true;
}

void EngineClient::new_game(uint64_t shuffle) {
  assert(!failed_);
  if (std::exchange(has_new_options_, false)) synchronise();
  outgoing_.clear();
  if (listed_options_.has(shuffle_option)) {
    outgoing_ = option_line(shuffle_option, std::to_string(shuffle % INT32_MAX));
  }
  send(outgoing_ += "uginewgame\nisready\n");
  await_ready();
}

bool EngineClient::synchronise() {
  send("isready\n");
  return await_ready();
}

bool EngineClient::await_ready() {
  bool got_bestmove = false;
  for (const auto since = process_.now();;) {
    std::string_view line = read_line_in_time("readyok", since, ready_timeout_);
    const std::string_view first = take_word(line);
    if (first == "readyok") break;
    got_bestmove |= first == "bestmove";
  }
  sends_stray_moves_ |= got_bestmove;
  return got_bestmove;
}

Reply EngineClient::ask(const GameInProgress& game, const GoLimits& limits,
                        Clock::duration allowed) {
  assert(!failed_);
  discard_stray_lines();
  const std::string previous = bestmove_line_;
  const auto asked = request(game, limits);
  Reply reply = await_bestmove(asked, allowed);
  while (bestmove_line_ == previous && answer_was_stale(reply.elapsed)) {
    sends_stray_moves_ = true;
    reply = await_bestmove(asked, allowed);
  }
  reply.action = parse_bestmove(game.state());
  return reply;
}

/// UGI does not number its requests, so the same `bestmove` twice running may be a late copy of the
/// last answer. It is one if the engine has not read the new request yet, or soon answers again. We
/// wait no longer than the answer took, so that a quick engine that really repeats a move stays
/// quick.
bool EngineClient::answer_was_stale(Clock::duration elapsed) {
  const auto grace = std::min(std::chrono::floor<Milliseconds>(elapsed), Milliseconds(50));
  return process_.has_unread_input() || process_.peek_for_line("bestmove", process_.now() + grace);
}

/// An engine that has ever sent a stray `bestmove` may send another late, so from then on it is
/// synchronised before every request.
void EngineClient::discard_stray_lines() {
  for (auto line = process_.take_waiting_line(true); line;
       line = process_.take_waiting_line(false)) {
    log('<', *line);
    sends_stray_moves_ |= take_word(*line) == "bestmove";
  }
  if (sends_stray_moves_) synchronise();
}

WatchedClock::Time EngineClient::request(const GameInProgress& game, const GoLimits& limits) {
  game.write_position(outgoing_);
  outgoing_ += "go";
  limits.write(outgoing_);
  if (wants_legal_moves_) outgoing_ += " searchmoves " + join(game.state().legal_texts(), " ");
  outgoing_ += '\n';
  const auto asked = process_.now();
  send(outgoing_);
  return asked;
}

Reply EngineClient::await_reply(const State& state, WatchedClock::Time asked,
                                Clock::duration allowed) {
  Reply reply = await_bestmove(asked, allowed);
  reply.action = parse_bestmove(state);
  return reply;
}

Reply EngineClient::await_bestmove(WatchedClock::Time asked, Clock::duration allowed) {
  Reply reply;
  for (;;) {
    const std::string_view line = read_line_in_time("bestmove", asked, allowed);
    std::string_view words = line;
    const std::string_view first = take_word(words);
    if (first == "info") reply.read(words);
    if (first != "bestmove") continue;
    reply.elapsed = process_.now() - asked;
    bestmove_line_ = line;
    return reply;
  }
}

Action EngineClient::parse_bestmove(const State& state) {
  std::string_view words = bestmove_line_;
  take_word(words);
  const CheckedAction checked = state.check_action(take_word(words));
  if (!checked.is_legal()) {
    fail(EngineFault::Kind::illegal_move,
         fmt::format("sent {}: {}", in_quotes(bestmove_line_), checked.reason));
  }
  return checked.action;
}

void EngineClient::send(std::string_view lines) {
  log('>', lines);
  last_line_.clear();
  const bool sent = process_.send(lines, process_.now() + ready_timeout_);
  outgoing_.clear();
  if (sent) return;
  if (process_.is_gone()) fail(EngineFault::Kind::crash, process_.describe_end());
  fail(EngineFault::Kind::timeout, "stopped reading its input");
}

std::string_view EngineClient::read_line_in_time(std::string_view awaited, WatchedClock::Time since,
                                                 Clock::duration allowed) {
  const auto line = process_.read_line(since + allowed);
  if (line) log('<', *line);
  // The deadline is checked here too, since `read_line` never times out on a flood of lines.
  if (line && process_.now() <= since + allowed) {
    last_line_ = line->substr(0, 100);
    return *line;
  }
  if (!line && process_.is_gone()) {
    fail(EngineFault::Kind::crash,
         fmt::format("{} before its {}", process_.describe_end(), awaited));
  }
  std::string last = process_.unfinished_line();
  if (line) last = in_quotes(*line);
  if (last.empty() && !last_line_.empty()) last = in_quotes(last_line_);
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
                                           Milliseconds ready_timeout, ConversationLog* log) {
  auto client = std::make_unique<EngineClient>(spec, ready_timeout, log);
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

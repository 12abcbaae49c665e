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

std::vector<std::string> options_that_matter(const EngineSpec& spec) {
  std::vector<std::string> names{std::string(legal_moves_option), std::string(shuffle_option),
                                 std::string(perft_option)};
  for (const auto& [name, value] : spec.options) names.push_back(name);
  return names;
}

/// How much is kept from each end of a flood of standard error.
constexpr size_t errors_kept = size_t{8} << 10U;

}  // namespace

EngineClient::EngineClient(EngineSpec spec, Milliseconds ready_timeout, ConversationLog* log)
    : spec_(std::move(spec)),
      ready_timeout_(ready_timeout),
      log_(log),
      process_(
          spec_, log == nullptr ? ChildProcess::ErrorSink()
                                : [this](std::string_view text) { keep_errors(text); }),
      listed_options_(options_that_matter(spec_)) {}

EngineClient::~EngineClient() {
  if (failed_ || stop_requested() || spec_.is_isolated()) return;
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

void EngineClient::start(const State& state) {
  greet();
  configure(state);
  process_.group().set_paused(true);
}

void EngineClient::greet() {
  constexpr size_t longest_name = 200;
  send(greeting_lines_ = "ugi\n", "ugiok");
  for (const auto since = process_.now();;) {
    std::string_view line = read_line_in_time("ugiok", since, ready_timeout_);
    const std::string_view first = take_word(line);
    if (first == "ugiok") break;
    if (take_word(line) != "name") continue;
    if (first == "id") id_name_ = printable(trim(line).substr(0, longest_name));
    if (first == "option") listed_options_.add(line);
  }
  wants_legal_moves_ = listed_options_.is_on_by_default(legal_moves_option);
  lists_moves_ = listed_options_.is_on_by_default(perft_option);
}

void EngineClient::warn_of_options(const std::string& name) const {
  for (const auto& [option, value] : spec_.options) {
    const std::string objection = listed_options_.objection_to(option, value);
    if (!objection.empty()) remark_once(fmt::format("warning: {} {}", name, objection));
  }
}

void EngineClient::configure(const State& state) {
  std::string lines =
      option_line("Game", state.game().id) + option_line("Rules", rules_text(state));
  for (const auto& [name, value] : spec_.options) {
    lines += option_line(name, value);
    if (equal_ignoring_case(name, legal_moves_option)) wants_legal_moves_ = value != "false";
    if (equal_ignoring_case(name, perft_option)) lists_moves_ = value != "false";
  }
  greeting_lines_ = "ugi\n" + lines;
  send(lines, "readyok");
  has_new_options_ = true;
}

void EngineClient::get_ready() {
  if (!std::exchange(has_new_options_, false)) return;
  process_.group().set_paused(false);
  new_game_lines_ = "isready\n";
  synchronise();
  process_.group().set_paused(true);
}

void EngineClient::new_game(uint64_t shuffle) {
  assert(!failed_);
  question_lines_.clear();
  get_ready();
  process_.group().set_paused(false);
  new_game_lines_ = listed_options_.has(shuffle_option)
                        ? option_line(shuffle_option, std::to_string(shuffle % INT32_MAX))
                        : "";
  send(new_game_lines_ += "uginewgame\nisready\n", "readyok");
  await_ready();
  process_.group().set_paused(true);
}

bool EngineClient::synchronise() {
  send("isready\n", "readyok");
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
  process_.group().set_paused(false);
  discard_stray_lines();
  const std::string previous = bestmove_line_;
  const auto asked = request(game, limits);
  Reply reply = await_bestmove(asked, allowed);
  while (bestmove_line_ == previous && answer_was_stale(reply.elapsed)) {
    sends_stray_moves_ = true;
    reply = await_bestmove(asked, allowed);
  }
  process_.group().set_paused(true);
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
  if (log_ != nullptr) question_lines_ = outgoing_;
  return send(outgoing_, "bestmove");
}

Reply EngineClient::await_reply(const State& state, WatchedClock::Time asked,
                                Clock::duration allowed) {
  Reply reply = await_bestmove(asked, allowed);
  reply.action = parse_bestmove(state);
  return reply;
}

app::ListedMoves EngineClient::list_moves(const GameInProgress& game, Clock::duration allowed) {
  constexpr size_t most_lines = 1000;
  constexpr size_t longest_move = 100;
  game.write_position(outgoing_);
  const std::string awaited = fmt::format("\"{}: N\"", perft_total_label);
  const auto asked = send(outgoing_ += "go perft 1\n", awaited);
  for (app::ListedMoves listed;;) {
    const std::string_view line = read_line_in_time(awaited, asked, allowed);
    if (std::string_view words = line; take_word(words) == "bestmove")
      fail(Termination::illegal_move,
           fmt::format("sent {} as if for a search, though it lists the option {}", in_quotes(line),
                       perft_option));
    const size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string_view label = trim(line.substr(0, colon));
    std::string_view rest = line.substr(colon + 1);
    const auto number = parse_unsigned(take_word(rest));
    if (!number) continue;
    if (equal_ignoring_case(label, perft_total_label)) {
      listed.total = *number;
      return listed;
    }
    if (listed.lines.size() < most_lines && split_words(label).size() == 1)
      listed.lines.push_back({std::string(label.substr(0, longest_move)), *number});
  }
}

Reply EngineClient::await_bestmove(WatchedClock::Time asked, Clock::duration allowed) {
  Reply reply;
  for (;;) {
    const std::string_view line = read_line_in_time("bestmove", asked, allowed);
    std::string_view words = line;
    const std::string_view first = take_word(words);
    if (first == "info") reply.read(words);
    if (first != "bestmove") continue;
    reply.elapsed = process_.last_reading() - asked;
    bestmove_line_ = line;
    return reply;
  }
}

Action EngineClient::parse_bestmove(const State& state) {
  std::string_view words = bestmove_line_;
  take_word(words);
  const CheckedAction checked = state.check_action(take_word(words));
  if (!checked.is_legal()) {
    fail(Termination::illegal_move,
         fmt::format("sent {}: {}", in_quotes(bestmove_line_), checked.reason));
  }
  return checked.action;
}

WatchedClock::Time EngineClient::send(std::string_view lines, std::string_view awaited) {
  log('>', lines);
  last_line_.clear();
  const auto began = process_.now();
  const bool sent = process_.send(lines, began + ready_timeout_);
  outgoing_.clear();
  if (sent) return began;
  if (process_.is_gone()) fail_as_crashed(awaited);
  fail(Termination::time_forfeit, "stopped reading its input");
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
  if (!line && process_.is_gone()) fail_as_crashed(awaited);
  std::string last = process_.unfinished_line();
  if (line) last = in_quotes(*line);
  if (last.empty() && !last_line_.empty()) last = in_quotes(last_line_);
  // An engine that was only short of a core answers soon, and one in an endless loop never does.
  if (!line && process_.is_starved())
    is_hung_ = !process_.read_line(process_.now() +
                                   std::max<Clock::duration>(allowed, std::chrono::seconds(1)));
  std::string clue = last.empty() ? "" : "; the last it sent was " + last;
  if (last.empty() && awaited == "ugiok")
    clue = "; it sent nothing, so it may not flush its output";
  fail(Termination::time_forfeit,
       fmt::format("sent no {} within {} ms{}", awaited,
                   std::chrono::duration_cast<Milliseconds>(allowed).count(), clue));
}

void EngineClient::log(char direction, std::string_view text) {
  if (log_ != nullptr) log_->add(spec_.name.empty() ? spec_.command : spec_.name, direction, text);
}

void EngineClient::keep_errors(std::string_view lines) {
  log('!', lines);
  errors_ += lines;
  const size_t excess = errors_.size() - std::min(errors_.size(), 2 * errors_kept);
  errors_.erase(std::min(errors_.size(), errors_kept), excess);
  errors_left_out_ += excess;
}

std::string EngineClient::take_errors() {
  process_.flush_errors();
  if (errors_left_out_ > 0)
    errors_.insert(errors_kept,
                   fmt::format("\n({} bytes are left out)\n", std::exchange(errors_left_out_, 0)));
  return std::exchange(errors_, "");
}

void EngineClient::fail(Termination cause, const std::string& what, const std::string& brief) {
  failed_ = true;
  log('#', what);
  EngineFault fault(cause, printable(what));
  if (!brief.empty()) fault.brief = brief;
  fault.was_starved = cause == Termination::time_forfeit && !is_hung_ && process_.is_starved();
  throw std::move(fault);
}

void EngineClient::fail_as_crashed(std::string_view awaited) {
  const std::string when = awaited.empty() ? "" : fmt::format(" before its {}", awaited);
  const std::string how = process_.describe_end();
  const std::string last_error = process_.flush_errors();
  if (const std::string why = why_sandbox_did_not_start(spec_, last_error); !why.empty())
    fail(Termination::crash, "does not start: " + why, "does not start");
  // The cause often comes at the end of a long line, which in_quotes would cut off.
  fail(Termination::crash,
       how + (last_error.empty() ? "" : ", after writing \"" + last_error + "\"") + when,
       how + when);
}

Failure failure_to_start(const EngineSpec& spec, const EngineFault& fault) {
  return Failure{
      fmt::format("the engine {} does not start: it {}", in_quotes(spec.command), fault.what())};
}

std::unique_ptr<EngineClient> start_engine(const EngineSpec& spec, const State& state,
                                           Milliseconds ready_timeout) {
  auto client = std::make_unique<EngineClient>(spec, ready_timeout);
  try {
    client->start(state);
  } catch (const EngineFault& fault) {
    throw failure_to_start(spec, fault);
  }
  return client;
}

}  // namespace kavade

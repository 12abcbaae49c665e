#include "ugi/server.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <cerrno>

#include "app/perft.hpp"
#include "rules/catalogue.hpp"
#include "search/engine_position.hpp"
#include "system/failure.hpp"
#include "system/line_buffer.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "ugi/engines.hpp"
#include "ugi/protocol.hpp"

namespace kavade {
namespace {

/// The answer to `query result`: "draw", "p1win" and so on.
std::string result_word(const Result& result) {
  const auto scores = std::span(result.half_points).first(result.seats);
  const auto best = std::ranges::max_element(scores);
  return std::ranges::count(scores, *best) > 1 ? "draw"
                                               : fmt::format("p{}win", best - scores.begin() + 1);
}

/// The engine's standard input. A search has no thread of its own, so it polls this for `stop`.
class CommandInput {
 public:
  /// The commands that have arrived during a search.
  struct Pending {
    bool stop = false;
    bool quit = false;
    bool has_ended = false;
    int pings = 0;  ///< The `isready` lines that were consumed, and must be answered.
  };

  /// Waits for a line. Returns nothing at the end of the input.
  std::optional<std::string_view> next_line() {
    for (;; fill()) {
      if (const auto line = lines_.take_line(); line || ended_) return line;
    }
  }

  /// Looks ahead, and consumes only leading `isready` lines. With `wait`, it may block for 20 ms.
  Pending peek(bool wait) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    const bool has_room = lines_.waiting().size() < LineBuffer::longest_line;
    if (::poll(&input, !ended_ && has_room ? 1 : 0, wait ? 20 : 0) > 0) fill();
    Pending pending{.has_ended = ended_};
    bool is_next = true;
    for (std::string_view rest = lines_.waiting(); rest.find('\n') != std::string_view::npos;) {
      std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(line.size() + 1);
      const std::string_view word = take_word(line);
      // A script may have queued more work. Only what comes before its next `go` is for this
      // search.
      if (word == "go") return {.stop = pending.stop, .pings = pending.pings};
      pending.stop |= word == "stop";
      pending.quit |= word == "quit";
      is_next = is_next && word == "isready";
      if (is_next) {
        lines_.take_line();
        ++pending.pings;
      }
    }
    return pending;
  }

 private:
  void fill() {
    const ssize_t count = lines_.fill_from(STDIN_FILENO);
    if (count < 0 && errno == EAGAIN) {
      pollfd input{STDIN_FILENO, POLLIN, 0};
      ::poll(&input, 1, -1);
    } else {
      ended_ = count == 0 || (count < 0 && errno != EINTR);
    }
  }

  LineBuffer lines_;
  bool ended_ = false;
};

class EngineServer {
 public:
  EngineServer(StatePtr start, Level level, uint64_t seed)
      : level_(level), seed_(seed), random_(seed), position_(std::move(start)) {}

  void run() {
    while (auto line = input_.next_line()) {
      const std::string_view command = take_word(*line);
      if (command == "quit") return;
      try {
        handle_command(command, *line);
      } catch (const Refused& refusal) {
        out_.write("info string " + printable(refusal.what()) + "\n");
      }
      out_.flush();
    }
  }

 private:
  void handle_command(std::string_view command, std::string_view words) {
    if (command == "position") return value_or_throw(position_.set(words));
    if (command == "go") return go(words);
    if (command == "setoption") return set_option(words);
    if (command == "query") return answer_query(take_word(words));
    if (command == "ugi") return send_id_and_options();
    if (command == "uginewgame") {
      random_ = Random(split_mix(seed_, shuffle_++));
      position_ = EnginePosition(position_.start().clone());
    } else if (command == "isready") {
      // The player is made now, so that loading it does not count as thinking time.
      player();
      out_.write("readyok\n");
    }
  }

  void send_id_and_options() {
    std::string games;
    for (const GameInfo* game : all_games()) games += fmt::format(" var {}", game->id);
    out_.write(fmt::format(
        "id name {}\nid author the Kavade maintainers\n"
        "option name Game type combo default {}{}\noption name Rules type string default {}\n"
        "option name {} type spin default 0 min 0 max {}\n"
        "option name {} type check default true\nugiok\n",
        built_in_name(level_), position_.start().game().id, games, rules_text(position_.start()),
        shuffle_option, INT32_MAX, perft_option));
  }

  /// Takes the words "name NAME value VALUE".
  void set_option(std::string_view words) {
    take_word(words);
    const std::string name = lower_case(take_word(words));
    take_word(words);
    const std::string_view value = trim(words);
    if (equal_ignoring_case(name, shuffle_option)) shuffle_ = parse_unsigned(value).value_or(0);
    if (name != "game" && name != "rules") return;
    position_ = EnginePosition(value_or_throw(
        name == "game" ? make_state(value, "") : make_state(position_.start().game().id, value)));
    player_.reset();
  }

  void answer_query(std::string_view query) {
    const auto truth = [](bool is_true) { return is_true ? "true" : "false"; };
    const State& state = position_.state();
    std::string answer;
    if (query == "p1turn") answer = truth(state.seat() == 0);
    const std::optional<Result> result = position_.result();
    was_queried_ = true;
    if (query == "gameover") answer = truth(result.has_value());
    if (query == "result") answer = !result ? "none" : result_word(*result);
    if (!answer.empty()) out_.write("response " + answer + "\n");
  }

  Player& player() {
    if (player_) return *player_;
    TablePtr table = table_for_level(level_, position_.start());
    player_ = table ? make_exact_player(std::move(table)) : make_player(level_, position_.start());
    return *player_;
  }

  /// A referee that sends `query` knows no rules, and so will never throw the shells. If a throw is
  /// due, or its position could not be read, the game cannot go on and the engine exits.
  void refuse_referee_without_throws() {
    const State& state = position_.state();
    if (!was_queried_ || (position_.is_set() && state.turn().owed == 0) || position_.result())
      return;
    const std::string why =
        position_.is_set()
            ? fmt::format("{} has throws, and this referee makes none; use kavade match",
                          state.game().name)
            : "this referee asks for a move in a position that cannot be read";
    out_.write("info string " + why + "\n");
    out_.flush();
    throw Failure(why);
  }

  /// As in Stockfish, `stop` does not end the count.
  void perft(std::string_view depth_word) {
    const uint64_t depth = parse_unsigned(depth_word).value_or(0);
    if (depth < 1 || depth > app::max_perft_depth) {
      out_.write(fmt::format("info string go perft takes a depth from 1 to {}, not {}\n",
                             app::max_perft_depth, in_quotes(depth_word)));
    } else if (!position_.is_set()) {
      out_.write(fmt::format("info string there is no position\n{}: 0\n", perft_total_label));
    } else {
      const auto [lines, total] = app::divided_perft(position_.state(), static_cast<int>(depth));
      out_.write(fmt::format("{}{}: {}\n", lines, perft_total_label, total));
    }
  }

  void go(std::string_view words) {
    if (std::string_view rest = words; take_word(rest) == "perft") return perft(take_word(rest));
    const State& state = position_.state();
    refuse_referee_without_throws();
    if (!position_.is_set() || state.turn().owed > 0 || state.is_over()) {
      out_.write("info string there is no move to choose here\nbestmove none\n");
      return;
    }
    const GoLimits go = GoLimits::parse(words);
    started_ = next_poll_ = Clock::now();
    give_up_at_ = Clock::time_point::max();
    may_be_scripted_ = go.depth || go.nodes;
    SearchLimits limits = go.for_search(state.seat(), started_);
    limits.should_stop = [this] { return should_stop(false); };
    limits.report = [this](const SearchResult& searched) { send_info(searched, false); };
    limits.only = search_moves_in(words, state);
    if (go.time[state.seat()] && state.actions().size() == 1) limits.depth = 1;
    const SearchResult best = player().search(state, position_.history(), limits, random_);
    if (go.infinite) out_.flush();
    while (go.infinite && !should_stop(true)) {
    }
    send_info(best, true);
    out_.write("bestmove " + state.action_text(best.line.front()) + "\n");
  }

  bool should_stop(bool wait) {
    const auto now = Clock::now();
    if (now < next_poll_ && !wait) return false;
    next_poll_ = now + Milliseconds(1);
    const CommandInput::Pending pending = input_.peek(wait);
    for (int ping = 0; ping < pending.pings; ++ping) out_.write("readyok\n");
    out_.flush();
    // A script may pipe in `go` and then close the pipe, or send `quit` straight after a `go` for a
    // depth or for nodes. Such a search is given 700 ms to finish, instead of stopping at once.
    if (pending.has_ended || (pending.quit && may_be_scripted_))
      give_up_at_ = std::min(give_up_at_, now + Milliseconds(wait ? 0 : 700));
    may_be_scripted_ &= pending.quit;
    return pending.stop || (pending.quit && !may_be_scripted_) || now >= give_up_at_;
  }

  void send_info(const SearchResult& searched, bool is_last) {
    const auto taken =
        std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - started_).count();
    std::string line = "info";
    const auto add = [&](std::string_view name, uint64_t number) {
      line.append(" ").append(name).append(" ");
      append_number(line, number);
    };
    if (searched.score) add("depth", searched.depth);
    add("nodes", searched.nodes);
    add("time", taken / 1000);
    if (is_last) add("nps", searched.nodes * 1'000'000 / std::max<uint64_t>(taken, 1));
    if (searched.score)
      line += fmt::format(" score {:.4f} pv {}", *searched.score,
                          line_text(position_.state(), searched.line));
    out_.write(line += '\n');
  }

  Level level_;
  uint64_t seed_;
  uint64_t shuffle_ = 0;
  Random random_;
  EnginePosition position_;
  std::unique_ptr<Player> player_;
  CommandInput input_;
  Output out_ = Output::standard();
  Clock::time_point started_;
  Clock::time_point next_poll_;
  Clock::time_point give_up_at_;
  bool may_be_scripted_ = false;
  bool was_queried_ = false;
};

}  // namespace

void serve_engine(StatePtr start, Level level, uint64_t seed) {
  EngineServer(std::move(start), level, seed).run();
}

}  // namespace kavade

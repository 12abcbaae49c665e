#include "ugi/server.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/catalogue.hpp"
#include "search/engine_position.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "ugi/engines.hpp"
#include "ugi/protocol.hpp"
#include "ugi/referee_input.hpp"

namespace kavade {
namespace {

std::string result_word(const Result& result) {
  const auto scores = std::span(result.halves).first(result.seats);
  const auto best = std::ranges::max_element(scores);
  return std::ranges::count(scores, *best) > 1 ? "draw"
                                               : fmt::format("p{}win", best - scores.begin() + 1);
}

class EngineServer {
 public:
  EngineServer(StatePtr start, Level level, uint64_t seed)
      : level_(level), seed_(seed), random_(seed), position_(std::move(start)) {}

  void run() {
    while (auto line = input_.next_line()) {
      const std::string_view command = take_word(*line);
      if (command == "quit") return;
      try {
        obey(command, *line);
      } catch (const Refused& refusal) {
        out_.write("info string " + printable(refusal.what()) + "\n");
      }
      out_.flush();
    }
  }

 private:
  void obey(std::string_view command, std::string_view words) {
    if (command == "position") return value_or_throw(position_.set(words));
    if (command == "go") return go(words);
    if (command == "setoption") return set_option(words);
    if (command == "query") return answer_query(take_word(words));
    if (command == "ugi") return introduce();
    if (command == "uginewgame") {
      random_ = Random(split_mix(seed_, shuffle_++));
      position_ = EnginePosition(position_.start().clone());
    } else if (command == "isready") {
      player();
      out_.write("readyok\n");
    }
  }

  void introduce() {
    std::string games;
    for (const GameInfo* game : all_games()) games += fmt::format(" var {}", game->id);
    out_.write(fmt::format(
        "id name {}\nid author the Kavade maintainers\n"
        "option name Game type combo default {}{}\noption name Rules type string default {}\n"
        "option name {} type spin default 0 min 0 max {}\nugiok\n",
        built_in_name(level_), position_.start().game().id, games, rules_text(position_.start()),
        shuffle_option, INT32_MAX));
  }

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

  /// A referee that asks us about the game holds no rules, and so will never throw.
  void refuse_a_referee_with_no_shells() {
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

  void go(std::string_view words) {
    const State& state = position_.state();
    refuse_a_referee_with_no_shells();
    if (!position_.is_set() || state.turn().owed > 0 || state.is_over()) {
      out_.write("info string there is no move to choose here\nbestmove none\n");
      return;
    }
    const GoLimits go = GoLimits::parse(words);
    started_ = next_look_ = Clock::now();
    give_up_at_ = Clock::time_point::max();
    may_be_scripted_ = go.depth || go.nodes;
    SearchLimits limits = go.for_search(state.seat(), started_);
    limits.should_stop = [this] { return should_stop(false); };
    limits.report = [this](const SearchResult& searched) { report(searched, false); };
    limits.only = search_moves_in(words, state);
    if (go.time[state.seat()] && state.actions().size() == 1) limits.depth = 1;
    const SearchResult best = player().think(state, position_.history(), limits, random_);
    if (go.infinite) out_.flush();
    while (go.infinite && !should_stop(true)) {
    }
    report(best, true);
    out_.write("bestmove " + state.action_text(best.line.front()) + "\n");
  }

  bool should_stop(bool wait) {
    const auto now = Clock::now();
    if (now < next_look_ && !wait) return false;
    next_look_ = now + Milliseconds(1);
    const RefereeInput::News news = input_.look(wait);
    for (int ping = 0; ping < news.pings; ++ping) out_.write("readyok\n");
    out_.flush();
    // A script that pipes in `go` and then ends still gets a short search finished. So does one
    // that asks for a depth or for nodes, and whose `quit` is there from the first look.
    if (news.has_ended || (news.quit && may_be_scripted_))
      give_up_at_ = std::min(give_up_at_, now + Milliseconds(wait ? 0 : 700));
    may_be_scripted_ &= news.quit;
    return news.stop || (news.quit && !may_be_scripted_) || now >= give_up_at_;
  }

  void report(const SearchResult& searched, bool is_last) {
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
  RefereeInput input_;
  Output out_ = Output::standard();
  Clock::time_point started_;
  Clock::time_point next_look_;
  Clock::time_point give_up_at_;
  bool may_be_scripted_ = false;
  bool was_queried_ = false;
};

}  // namespace

void serve_engine(StatePtr start, Level level, uint64_t seed) {
  EngineServer(std::move(start), level, seed).run();
}

}  // namespace kavade

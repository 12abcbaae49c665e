#include "terminal/play_session.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>

#include "analysis/evaluator.hpp"
#include "findings/printing.hpp"
#include "notation/kgn/movetext.hpp"
#include "render/board_text.hpp"
#include "study/captions.hpp"
#include "system/interrupt.hpp"
#include "text/unicode.hpp"

namespace kavade {

PlaySession::PlaySession(LiveGame& game, Seating seating, PlayStyle style, SavedGame& file,
                         Output& out)
    : game_(game),
      seating_(std::move(seating)),
      typed_throws_(style.typed_throws),
      says_costs_(style.says_costs),
      file_(file),
      out_(out) {}

void PlaySession::run() {
  say(fmt::format("{}: {}. Type help for the commands.", game_.state().game().name,
                  game_.record().pairing()));
  while (!end_if_decided()) {
    if (stop_requested()) throw Interrupted();
    if (act_for_program()) continue;
    file_.save(game_.whole_record(), false);
    if (std::exchange(board_is_stale_, false))
      out_.write("\n" + rendered(board_text(game_.view()), out_.style()));
    out_.write(fmt::format("{}. {}> ", game_.turn(),
                           printable(game_.record().player(game_.state().seat()))));
    const auto line = read_line();
    if (!line || !out_.is_terminal()) out_.write("\n");
    if (!line || !obey(*line)) return;
  }
  out_.write("\n" + rendered(board_text(game_.view()), out_.style()));
}

bool PlaySession::has_engine() const {
  return std::ranges::any_of(seating_, [](const auto& seat) { return seat != nullptr; });
}

bool PlaySession::end_if_decided() {
  if (const auto result = game_.state().result()) {
    game_.end(*result, Termination::normal);
    return true;
  }
  // People may play on from a repetition, but an engine never would claim it.
  return has_engine() && game_.feed().history().allows_draw() && !claim_draw();
}

/// Throws, passes or moves for an engine, and returns whether there was any of that to do.
bool PlaySession::act_for_program() {
  const State& state = game_.state();
  if (state.turn().owed > 0) {
    if (!typed_throws_) play(game_.next_throw());
    return !typed_throws_;
  }
  const std::unique_ptr<Engine>& engine = seating_[state.seat()];
  if (state.must_pass()) {
    play(Action::passing());
  } else if (engine) {
    file_.save(game_.whole_record(), false);
    const Action choice = engine->search(game_.feed()).line.front();
    game_.seat_player(state.seat(), engine->name());
    play(choice);
  } else {
    return false;
  }
  return true;
}

void PlaySession::play(Action action) {
  const State& state = game_.state();
  const std::string who = game_.record().player(state.seat());
  if (action.is_throw()) say(fmt::format("{} throws {}.", who, action.value));
  if (action.is_pass()) say(who + " cannot move, and passes.");
  if (action.is_move()) say(fmt::format("{} plays {}.", who, state.action_text(action)));
  game_.play(action);
  board_is_stale_ = true;
  if (!has_engine() && game_.feed().history().allows_draw()) {
    say("This position has occurred three times: type draw to claim it.");
  }
}

std::optional<std::string> PlaySession::read_line() {
  out_.flush();
  for (bool ended = false;;) {
    if (const auto line = input_.take_line()) return std::string(*line);
    if (ended) return std::nullopt;
    std::array<pollfd, 2> waits{{{STDIN_FILENO, POLLIN, 0}, {stop_descriptor(), POLLIN, 0}}};
    ::poll(waits.data(), waits.size(), -1);
    if (stop_requested()) throw Interrupted();
    if (waits[0].revents != 0) ended = input_.fill_from(STDIN_FILENO) <= 0;
  }
}

bool PlaySession::obey(const std::string& line) {
  const State& state = game_.state();
  const std::string command = lower_case(trim(line));
  if (command == "quit" || command == "exit" || command == "q") return false;
  if (command == "draw") return claim_draw();
  if (command == "resign") {
    game_.resign(state.seat());
    return false;
  }
  if (command == "undo") {
    undo();
  } else if (command == "hint") {
    say(hint_text(*analysis_engine_, *game_.record().start, actions_of(game_.record().main)));
  } else if (command == "cost") {
    say_cost();
  } else if (command == "moves") {
    say("Legal here: " + join(state.legal_texts(), ", "));
  } else if (command == "board") {
    board_is_stale_ = true;
  } else if (command == "help" || command == "?") {
    say(
        fmt::format("Type a move, such as {}{}. Or:\n"
                    "  moves   list the legal moves      hint    ask the built-in engine\n"
                    "  undo    take your move back       board   show the board again\n"
                    "  draw    agree or claim a draw     resign  give the game up\n"
                    "  cost    judge your last move      quit    save the game and leave",
                    state.game().move_examples,
                    typed_throws_ && state.game().has_throws ? ", or a throw, such as 3" : ""));
  } else {
    enter_actions(line);
  }
  return true;
}

bool PlaySession::claim_draw() {
  const bool repeated = game_.feed().history().allows_draw();
  if (!repeated && has_engine()) {
    say("An engine agrees to no draw.");
    return true;
  }
  game_.draw();
  return false;
}

void PlaySession::enter_actions(std::string_view words) {
  for (auto word = take_typed_word(words); !word.empty(); word = take_typed_word(words)) {
    const State& state = game_.state();
    const Line& main = game_.record().main;
    // Someone copying a sheet types the pass that has been played for them already.
    if (equal_ignoring_case(word, "pass") && !state.must_pass() && !main.empty() &&
        main.back().action.is_pass())
      continue;
    const bool is_bare_throw = is_digit(word.front()) && is_digit(word.back()) &&
                               word.find_first_not_of("0123456789,") == SourceText::npos;
    const bool is_throw = is_bare_throw || (is_digit(word.front()) && word.ends_with(':'));
    if (is_throw && !typed_throws_ && state.game().has_throws) {
      return say("The program throws in this game; start with --throws typed to use real shells.");
    }
    const bool is_comment = word.starts_with('{') || word.starts_with(';');
    if (!is_throw && !is_comment && seating_[state.seat()])
      return say("That move is the engine's to make.");
    const TypedActions typed =
        read_typed_actions(state, std::string(word) + (is_bare_throw ? ":" : ""));
    const bool has_choice = state.turn().owed == 0;
    for (const Action action : typed.actions) play(action);
    game_.annotate(typed.marks, typed.comments);
    if (typed.error) return say(one_line_text(*typed.error));
    if (says_costs_ && has_choice && std::ranges::any_of(typed.actions, &Action::is_move) &&
        !play_goes_on(game_.state()))
      say_cost();
  }
}

void PlaySession::undo() {
  const bool undone = game_.take_back([&](const State& before, Action action) {
    return action.is_throw() ? typed_throws_ : action.is_move() && !seating_[before.seat()];
  });
  say(undone ? "Taken back." : "There is nothing to take back.");
  board_is_stale_ = undone;
}

void PlaySession::say_cost() {
  say(cost_text(*analysis_engine_, *game_.record().start, actions_of(game_.record().main),
                [&](int seat) { return !seating_[seat]; }));
}

void PlaySession::say(const std::string& text) { out_.write(printable_lines(text) + "\n"); }

}  // namespace kavade

#include "terminal/play_session.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>

#include "analysis/evaluator.hpp"
#include "app/play.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "notation/kgn/movetext.hpp"
#include "render/board_text.hpp"
#include "study/advice.hpp"
#include "study/captions.hpp"
#include "system/failure.hpp"
#include "system/file_version.hpp"
#include "system/input.hpp"
#include "system/interrupt.hpp"
#include "system/line_buffer.hpp"
#include "system/output.hpp"
#include "ugi/engines.hpp"

namespace kavade {

namespace {

/// The commands that can be typed at the prompt, two to a line.
std::string commands_text(bool can_leave) {
  using Help = std::pair<std::string_view, std::string>;
  const std::array<std::array<Help, 2>, 4> rows{
      {{{{"moves", tr("list the legal moves")}, {"hint", tr("ask the built-in engine")}}},
       {{{"undo", tr("take your move back")}, {"board", tr("show the board again")}}},
       {{{"draw", tr("agree or claim a draw")}, {"resign", tr("give the game up")}}},
       {{{"cost", tr("judge your last move")}, {"quit", tr("save the game and leave")}}}}};
  const auto text_of = [](const Help& help) { return padded(help.first, 8) + help.second; };
  size_t width = 34;
  for (const auto& row : rows) width = std::max(width, display_width(text_of(row[0])) + 2);
  std::string text;
  for (const auto& row : rows) text += "\n  " + padded(text_of(row[0]), width) + text_of(row[1]);
  if (can_leave)
    text +=
        "\n  " + text_of({"out", tr("leave, and let the others play on; out3 makes seat 3 leave")});
  return text;
}

class PlaySession {
 public:
  PlaySession(LiveGame& game, SeatedEngines engines, const app::Seating& seating, bool says_costs,
              SavedGame& file, Output& out)
      : game_(game),
        engines_(std::move(engines)),
        seating_(seating),
        says_costs_(says_costs),
        file_(file),
        out_(out) {}

  void run();

 private:
  bool has_engine() const { return seating_.has_engine(game_.state()); }
  void move_for_engine();
  void play(Action action);
  std::optional<std::string> read_line();
  void enter_actions(std::string_view words);
  void say_cost();
  void say(const std::string& text) { out_.write(printable_lines(text) + "\n"); }

  // These return whether the game goes on.
  bool prompt();
  bool obey(const std::string& line);
  bool claim_draw();

  LiveGame& game_;
  SeatedEngines engines_;
  app::Seating seating_;
  bool says_costs_;
  SavedGame& file_;
  Output& out_;
  std::unique_ptr<Engine> analysis_engine_ = analysis_engine({});
  LineBuffer input_;
  bool board_is_stale_ = true;
};

void PlaySession::run() {
  // Translators: "help" is typed, so it stays as it is.
  say(tr("{game}: {players}. Type help for the commands.",
         {{"game", game_.state().game().shown_name()}, {"players", game_.record().pairing()}}));
  using Step = app::NextStep;
  for (bool is_over = false; !is_over;) {
    const Step step = app::next_step(game_, seating_);
    is_over = step == Step::game_over || step == Step::claim_repetition;
    if (!is_over && stop_requested()) throw Interrupted();
    switch (step) {
      case Step::game_over:
        game_.end(game_.state().provisional_result(), Termination::normal);
        break;
      case Step::claim_repetition: game_.draw(); break;
      case Step::program_throws: play(game_.next_throw()); break;
      case Step::pass: play(Action::passing()); break;
      case Step::engine_moves: move_for_engine(); break;
      case Step::person_acts:
        if (!prompt()) return;
    }
  }
  out_.write("\n" + rendered(board_text(game_.view()), out_.style()));
}

bool PlaySession::prompt() {
  file_.save(game_.whole_record(), false);
  if (std::exchange(board_is_stale_, false))
    out_.write("\n" + rendered(board_text(game_.view()), out_.style()));
  out_.write(fmt::format("{}. {}> ", game_.turn(),
                         printable(game_.record().shown_player(game_.state().seat()))));
  const auto line = read_line();
  if (!line || !out_.is_terminal()) out_.write("\n");
  return line && obey(*line);
}

void PlaySession::move_for_engine() {
  Engine& engine = *engines_[game_.state().seat()];
  file_.save(game_.whole_record(), false);
  const Action choice = engine.search(game_.feed()).line.front();
  game_.seat_player(game_.state().seat(), engine.name());
  play(choice);
}

void PlaySession::play(Action action) {
  const State& state = game_.state();
  say(action.is_move()
          ? tr("{player} plays {move}.", {{"player", game_.record().shown_player(state.seat())},
                                          {"move", state.action_text(action)}})
          : caption_of(game_.record(), state, action));
  game_.play(action);
  board_is_stale_ = true;
  if (!has_engine() && game_.feed().history().allows_draw()) {
    // Translators: "draw" is typed, so it stays as it is.
    say(tr("This position has occurred three times: type draw to claim it."));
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
    board_is_stale_ = app::take_back(game_, seating_);
    say(board_is_stale_ ? tr("Taken back.") : tr("There is nothing to take back."));
  } else if (command == "out") {
    enter_actions(fmt::format("out{}", state.seat() + 1));
  } else if (command == "hint") {
    say(hint_text(*analysis_engine_, *game_.record().start, actions_of(game_.record().main)));
  } else if (command == "cost") {
    say_cost();
  } else if (command == "moves") {
    say(tr("Legal here: {moves}", {{"moves", join(state.legal_texts(), ", ")}}));
  } else if (command == "board") {
    board_is_stale_ = true;
  } else if (command == "help" || command == "?") {
    say(tr(seating_.has_real_shells && state.game().has_throws
               ? translatable("Type a move, such as {examples}, or a throw, such as 3. Or:")
               : translatable("Type a move, such as {examples}. Or:"),
           {{"examples", tr(state.game().move_examples)}}) +
        commands_text(state.seats() > 2));
  } else {
    enter_actions(line);
  }
  return true;
}

bool PlaySession::claim_draw() {
  const bool repeated = game_.feed().history().allows_draw();
  if (!repeated && has_engine()) {
    say(tr("An engine agrees to no draw."));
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
    if (is_throw && !seating_.has_real_shells && state.game().has_throws) {
      return say(
          tr("The program throws in this game; start with --throws typed to use real shells."));
    }
    const bool is_comment = word.starts_with('{') || word.starts_with(';');
    const bool is_out = lower_case(word).starts_with("out");
    if (!is_throw && !is_comment && !is_out && engines_[state.seat()])
      return say(tr("That move is the engine's to make."));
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

void PlaySession::say_cost() {
  say(cost_text(*analysis_engine_, *game_.record().start, actions_of(game_.record().main),
                seating_.people));
}

/// An engine takes a named player's seat only when it first moves.
void name_players(LiveGame& game, const std::vector<std::string>& names,
                  const SeatedEngines& engines) {
  size_t named = 0;
  for (int seat = 0; seat < game.state().seats(); ++seat) {
    if (engines[seat] && game.record().tag(name_of(player_tag(seat))).empty())
      game.seat_player(seat, engines[seat]->name());
    if (!engines[seat] && named < names.size()) game.seat_player(seat, printable(names[named++]));
  }
}

}  // namespace

bool play_at_prompt(Record record, SeatedEngines engines, const PlayOptions& options,
                    SavedGame& file) {
  app::Seating seating{.has_real_shells = options.has_real_shells};
  for (int seat = 0; seat < max_seats; ++seat) seating.people[seat] = !engines[seat];
  LiveGame game = app::start_game(std::move(record), seating, options.seed.value_or(fresh_seed()),
                                  LiveGame::Moves::inherited);
  if (options.turn) game.go_back_to_turn(*options.turn);
  name_players(game, options.names, engines);
  file.save(game.record(), false);

  Output out = descriptor_for_path(file.path()) == STDOUT_FILENO ? Output::standard_error()
                                                                 : Output::standard();
  bool went_well = true;
  try {
    PlaySession(game, std::move(engines), seating, options.says_costs, file, out).run();
  } catch (const Interrupted&) {
    // Ctrl-C is one more way to quit.
  } catch (const std::runtime_error& error) {
    remark((dynamic_cast<const EngineFault*>(&error) != nullptr ? "the engine " : "") +
           std::string(error.what()));
    went_well = false;
  }
  try {
    file.save(game.whole_record(), true);
  } catch (const Failure&) {
    remark(tr("the game could not be saved, so here it is:") + "\n" +
           kgn_text(game.whole_record()));
    throw;
  }
  const std::string ruling = printable(ruling_and_appeal_text(game.record()));
  out.write("\n" +
            tr(ruling.empty()
                   ? translatable("Result {result}. Saved in {file}.")
                   : translatable("Result {result}, but ruled {ruling}. Saved in {file}."),
               {{"result", result_text(game.record().result)},
                {"ruling", ruling},
                {"file", printable(file.path())}}) +
            "\n");
  out.flush();
  return went_well;
}

}  // namespace kavade

#include "tests/support/random_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tests/support/records.hpp"
#include "tests/support/variants.hpp"

namespace kavade::test {
namespace {

std::string content(std::string_view kind, std::string_view where, std::string_view what) {
  return fmt::format("{} at {}: {}", kind, where, what);
}

class RandomGameWriter {
 public:
  explicit RandomGameWriter(const GameRecipe& recipe) : recipe_(recipe), random_(recipe.seed) {}

  RandomGame write() {
    const Variant& variant = variants.at(recipe_.variant);
    game_.kgn = tag("Game", variant.game) + "\n" + tag("Rules", variant.rules) + "\n";
    const StatePtr start = variant.start();
    if (one_in(2)) write_setup(*start);
    for (const char* name : {"Board", "Player2", "Event", "time_control", "Site"}) {
      if (one_in(2)) write_tag(name);
    }
    write_comments("opening comment", "");
    const StatePtr end = write_line(Playback(*start), {}, recipe_.length, 0);
    game_.kgn += result_text(end->result()) + " ";
    write_comments("closing comment", "");
    game_.kgn += '\n';
    std::ranges::sort(game_.contents);
    return std::move(game_);
  }

 private:
  static constexpr int deepest = 3;

  bool one_in(size_t count) { return random_.below(count) == 0; }
  const std::string& any_text() { return recipe_.texts[random_.below(recipe_.texts.size())]; }

  /// Late positions are where the passes and the endings are.
  void write_setup(State& start) {
    for (size_t left = random_.below(400); left > 0; --left) {
      const Action action = random_action(start, random_);
      if (!start.after(action)->is_over()) start.apply(action);
    }
    game_.kgn += tag("Setup", start.text()) + "\n";
  }

  void write_tag(std::string_view name) {
    const std::string& value = any_text();
    game_.kgn += tag(name, replaced(replaced(value, "\\", "\\\\"), "\"", "\\\"")) + "\n";
    game_.contents.push_back(content("tag", name, value));
  }

  void write_comments(std::string_view kind, std::string_view where) {
    while (one_in(4)) {
      std::string text = any_text();
      if (text.find_first_of("{}") != std::string::npos || one_in(4)) {
        game_.kgn += "; " + text + "\n";
      } else {
        if (one_in(4)) text += "\nand {" + any_brace_free_text() + "}";
        game_.kgn += "{" + text + "} ";
      }
      game_.contents.push_back(content(kind, where, text));
    }
  }

  std::string any_brace_free_text() { return replaced(replaced(any_text(), "{", ""), "}", ""); }

  void write_marks(std::string_view where) {
    while (one_in(5)) {
      const auto mark = static_cast<int>(random_.below(one_in(2) ? 7 : largest_mark + 1));
      game_.kgn += mark_text(mark) + " ";
      game_.contents.push_back(content("mark", where, std::to_string(mark)));
    }
  }

  Action any_action(const State& state, bool must_be_move) {
    if (state.seats() > 2 && one_in(25)) {
      const auto seat = static_cast<int>(random_.below(state.seats()));
      if (!state.places().includes(seat)) return Action::leaving(seat);
    }
    const std::vector<Action> early = early_moves(state);
    if (must_be_move && early.empty() && state.turn().owed > 0)
      return Action::leaving(state.seat());
    if (!early.empty() && (must_be_move || one_in(3))) return early[random_.below(early.size())];
    return random_action(state, random_);
  }

  /// Returns the position at its end.
  StatePtr write_line(Playback playback, std::optional<Action> first, size_t length, int depth) {
    std::string played = playback.state().text();
    std::optional<Playback> before_move;
    std::optional<Playback> before_run;
    bool in_run = false;
    for (size_t i = 0; i < length && !playback.state().is_over(); ++i) {
      const Action action = i == 0 && first ? *first : any_action(playback.state(), false);
      if (!action.is_throw()) before_move = playback;
      if (action.is_throw() && !in_run) before_run = playback;
      in_run = action.is_throw();
      played += " " + playback.state().action_text(action);
      write_action(playback, action, i > 0 || depth > 0);
      while (depth < deepest && one_in(8)) {
        const bool of_throws = one_in(2);
        if (const auto& from = of_throws ? before_run : before_move) {
          write_variation(*from, of_throws, depth + 1);
        }
      }
    }
    game_.contents.push_back(content("line", std::to_string(depth), played));
    return playback.state().clone();
  }

  void write_action(Playback& playback, Action action, bool may_have_comment_before) {
    if (one_in(2)) {
      game_.kgn += std::to_string(playback.turn()) + (playback.starts_turn() ? ". " : "... ");
      if (may_have_comment_before) write_comments("comment before", playback.state().text());
    }
    game_.kgn += playback.state().action_text(action) + (one_in(6) ? "\n" : " ");
    playback.advance(action);
    write_marks(playback.state().text());
    write_comments("comment", playback.state().text());
  }

  void write_variation(const Playback& from, bool of_throws, int depth) {
    const Action first =
        of_throws ? random_action(from.state(), random_) : any_action(from.state(), true);
    game_.kgn += "(";
    write_line(from, first, 1 + random_.below(4), depth);
    game_.kgn += ") ";
  }

  const GameRecipe& recipe_;
  Random random_;
  RandomGame game_;
};

void list_line(const Line& line, const State& start, int depth, std::vector<std::string>& out) {
  const StatePtr state = start.clone();
  std::string played = state->text();
  for (const Node& node : line) {
    const Notes& notes = node.notes();
    for (const Line& variation : notes.variations) list_line(variation, *state, depth + 1, out);
    for (const std::string& text : notes.comments_before) {
      out.push_back(content("comment before", state->text(), text));
    }
    played += " " + state->action_text(node.action);
    state->apply(node.action);
    for (const int mark : notes.marks) {
      out.push_back(content("mark", state->text(), std::to_string(mark)));
    }
    for (const std::string& text : notes.comments) {
      out.push_back(content("comment", state->text(), text));
    }
  }
  out.push_back(content("line", std::to_string(depth), played));
}

}  // namespace

RandomGame random_game(const GameRecipe& recipe) { return RandomGameWriter(recipe).write(); }

std::vector<std::string> contents_of(const Record& record) {
  std::vector<std::string> out;
  list_line(record.main, *record.start, 0, out);
  for (const auto& [name, value] : record.tags) out.push_back(content("tag", name, value));
  for (const auto& text : record.comments) out.push_back(content("opening comment", "", text));
  for (const auto& text : record.closing_comments) {
    out.push_back(content("closing comment", "", text));
  }
  std::ranges::sort(out);
  return out;
}

}  // namespace kavade::test

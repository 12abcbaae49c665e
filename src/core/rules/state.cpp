#include "rules/state.hpp"

#include <fmt/format.h>

#include "rules/turn_text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Names a character that the eye may miss or mistake among plain ones, such as a Cyrillic С.
std::string odd_character_note(std::string_view word) {
  std::vector<int> odd;
  while (!word.empty() && odd.size() < 3) {
    const auto [code, size] = first_character(word);
    if (code >= 0x7F || (code >= 0 && code < ' ')) odd.push_back(code);
    word.remove_prefix(size);
  }
  return odd.empty() || odd.size() > 2 ? "" : ", which holds " + code_point_name(odd.front());
}

std::string why_seat_cannot_leave(const State& state, int seat) {
  if (seat < 0 || seat >= state.seats())
    return fmt::format("there is no seat {} in a game for {}", seat + 1, state.seats());
  const std::string name = state.game().seat_name(seat);
  if (state.seats() == 2) {
    return fmt::format(
        "a game for two cannot go on without {}; write a resignation as the tag [Termination "
        "\"resignation\"] and the result {}",
        name, Result::from_places(2, {}, seat).text());
  }
  return name + (state.places().left.includes(seat) ? " has left the game already"
                                                    : " has finished, and keeps its place");
}

}  // namespace

Refusal unreadable_position(const GameInfo& game, std::string_view text) {
  return {Code::bad_position,
          fmt::format("cannot read the position {}; one in {} looks like \"{}\"", in_quotes(text),
                      game.name, game.position_example)};
}

StatePtr State::after(Action action) const {
  StatePtr next = clone();
  next->apply(action);
  return next;
}

std::optional<Result> State::result() const {
  return is_over() ? std::optional(provisional_result()) : std::nullopt;
}

std::string State::text() const {
  PositionText out;
  write_position(out);
  return std::string(out.view());
}

void State::write_action(std::string& out, Action action) const {
  if (action.is_move()) {
    write_move(out, action.move);
  } else if (action.is_pass()) {
    out += "pass";
  } else if (action.is_out()) {
    out.append("out").push_back(static_cast<char>('1' + action.value));
  } else {
    append_number(out, action.value);
    out += ':';
  }
}

std::string State::action_text(Action action) const {
  std::string out;
  write_action(out, action);
  return out;
}

std::vector<std::string> State::legal_texts() const {
  std::vector<std::string> texts;
  for (const Action action : actions()) texts.push_back(action_text(action));
  return texts;
}

std::string State::ending_text(std::span<const std::string> names) const {
  const Places earned = places();
  const std::optional<int> winner = earned.winner(seats());
  if (!winner) return "no player can move, so it is a tie";
  return fmt::format("{} has won{}", names.empty() ? game().seat_name(*winner) : names[*winner],
                     earned.count() < seats() - 1 ? ", and no other player can move" : "");
}

std::string State::explain(Code code, std::string_view word) const {
  switch (code) {
    case Code::game_over:
      return fmt::format("the game is already over: {} ({})", ending_text(),
                         provisional_result().text());
    case Code::must_move:
      return seat_name() + " can move, and so must: pass is only for a player who cannot";
    case Code::cannot_leave: return why_seat_cannot_leave(*this, seat_in_out(word));
    case Code::no_throws: return fmt::format("{} is played without throws", game().name);
    case Code::bad_throw: return throw_values_text(shells()) + ", never " + in_quotes(word);
    case Code::throw_owed:
      return seat_name() + (turn().pool.empty()
                                ? " must throw first; a throw is written as 3:"
                                : " has earned another throw, and must make it first");
    case Code::throw_not_owed:
      return fmt::format("{} is owed no throw, and still has {} to spend", seat_name(),
                         pool_text(turn().pool));
    case Code::pool_too_large:
      return fmt::format("a pool holds at most {} unspent throws", Pool::limit);
    default:
      if (word.starts_with('@') && game().has_pool) {
        return fmt::format(
            "cannot read {}; a token enters with @ and the throw that it spends, like @1",
            in_quotes(word));
      }
      if (seats() > 2 && lower_case(word).starts_with("out"))
        return fmt::format("cannot read {}; a seat that leaves is written as one word, like out3",
                           in_quotes(word));
      return fmt::format("cannot read {}{}; a move in {} looks like {}{}", in_quotes(word),
                         odd_character_note(word), game().name, game().move_examples,
                         game().has_throws ? ", and a throw like 4:" : "");
  }
}

std::string line_text(const State& start, std::span<const Action> actions) {
  std::string text;
  const StatePtr state = start.clone();
  for (const Action action : actions) {
    if (!text.empty()) text += ' ';
    state->write_action(text, action);
    state->apply(action);
  }
  return text;
}

}  // namespace kavade

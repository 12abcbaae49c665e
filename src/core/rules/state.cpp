#include "rules/state.hpp"

#include "rules/turn_text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Names a character that the eye may miss or mistake among plain ones, such as a Cyrillic С.
std::string cannot_read(std::string_view word) {
  std::vector<int> odd;
  for (std::string_view rest = word; !rest.empty() && odd.size() < 3;) {
    const auto [code, size] = first_character(rest);
    if (code >= 0x7F || (code >= 0 && code < ' ')) odd.push_back(code);
    rest.remove_prefix(size);
  }
  if (odd.empty() || odd.size() > 2) return tr("cannot read {text}", {{"text", in_quotes(word)}});
  return tr("cannot read {text}, which holds {character}",
            {{"text", in_quotes(word)}, {"character", code_point_name(odd.front())}});
}

std::string why_seat_cannot_leave(const State& state, int seat) {
  if (seat < 0 || seat >= state.seats())
    return tr("there is no seat {number} in a game for {seats}",
              {{"number", seat + 1}, {"seats", state.seats()}});
  const std::string name = state.game().seat_name(seat);
  if (state.seats() == 2) {
    return tr(
        "a game for two cannot go on without {seat}; write a resignation as the tag [Termination "
        "\"resignation\"] and the result {result}",
        {{"seat", name}, {"result", Result::from_places(2, {}, seat).text()}});
  }
  return state.places().left.includes(seat)
             ? tr("{seat} has left the game already", {{"seat", name}})
             : tr("{seat} has finished, and keeps its place", {{"seat", name}});
}

}  // namespace

Refusal unreadable_position(const GameInfo& game, std::string_view text) {
  return {Code::bad_position,
          tr("cannot read the position {text}; one in {game} looks like \"{example}\"",
             {{"text", in_quotes(text)},
              {"game", game.shown_name()},
              {"example", game.position_example}})};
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
  if (!winner) return tr("no player can move, so it is a tie");
  return tr(earned.count() < seats() - 1
                ? translatable("{player} has won, and no other player can move")
                : translatable("{player} has won"),
            {{"player", names.empty() ? game().seat_name(*winner) : names[*winner]}});
}

std::string State::explain(Code code, std::string_view word) const {
  switch (code) {
    case Code::game_over:
      return tr("the game is already over: {ending} ({result})",
                {{"ending", ending_text()}, {"result", provisional_result().text()}});
    case Code::must_move:
      return tr("{seat} can move, and so must: pass is only for a player who cannot",
                {{"seat", seat_name()}});
    case Code::cannot_leave: return why_seat_cannot_leave(*this, seat_in_out(word));
    case Code::no_throws:
      return tr("{game} is played without throws", {{"game", game().shown_name()}});
    case Code::bad_throw:
      return tr(shells().count() == 4 ? translatable("four shells score {values}, never {text}")
                                      : translatable("six shells score {values}, never {text}"),
                {{"values", throw_values_text(shells())}, {"text", in_quotes(word)}});
    case Code::throw_owed:
      return tr(turn().pool.empty()
                    ? translatable("{seat} must throw first; a throw is written as 3:")
                    : translatable("{seat} has earned another throw, and must make it first"),
                {{"seat", seat_name()}});
    case Code::throw_not_owed:
      return tr("{seat} is owed no throw, and still has {throws} to spend",
                {{"seat", seat_name()}, {"throws", pool_text(turn().pool)}});
    case Code::pool_too_large:
      return tr("a pool holds at most {most} unspent throws", {{"most", Pool::limit}});
    default:
      if (word.starts_with('@') && game().has_pool) {
        return tr(
            "cannot read {text}; a token enters with @ and the throw that it spends, not a square",
            {{"text", in_quotes(word)}});
      }
      if (seats() > 2 && lower_case(word).starts_with("out"))
        return tr("cannot read {text}; a seat that leaves is written as one word, like out3",
                  {{"text", in_quotes(word)}});
      return cannot_read(word) + "; " +
             tr(game().has_throws
                    ? translatable("a move in {game} looks like {examples}, and a throw like 4:")
                    : translatable("a move in {game} looks like {examples}"),
                {{"game", game().shown_name()}, {"examples", tr(game().move_examples)}});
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

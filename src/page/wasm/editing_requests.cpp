// Each of these gives a game's new text, and the step to show in it.

#include <algorithm>

#include "notation/kgn/kgn_writer.hpp"
#include "notation/kgn/movetext.hpp"
#include "requests.hpp"
#include "rules/catalogue.hpp"
#include "study/editing.hpp"
#include "study/live_game.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The text is read back first, so that no change can spoil a game.
MaybeRefusal write_change(JsonWriter& json, const Record& record, const Path& path) {
  const std::string text = kgn_text(record);
  auto place = place_in({&text, 1});
  if (!place) return place.refusal();
  if (!place->game.faults.empty()) return cannot(place->game.faults.front().message);
  json.begin_object().field("text", text).field("step", step_at(place->tree, path).value_or(0));
  json.end_object();
  return std::nullopt;
}

/// Calls `change(record, node, path)` on a copy of the game.
template <class Change>
MaybeRefusal edit(Words words, JsonWriter& json, Change change) {
  auto place = place_in(words);
  if (!place) return place.refusal();
  if (!place->game.faults.empty())
    return cannot("this game has an error, so it cannot be changed here; mend it first");
  Record record = place->game.record.copy();
  Path path = path_to(place->tree, place->step);
  if (MaybeRefusal refusal = change(record, StepTree(record)[place->step].node, path))
    return refusal;
  return write_change(json, record, path);
}

/// TEXT STEP ACTIONS
MaybeRefusal answer_try(Words words, JsonWriter& json) {
  auto place = place_in(words);
  if (!place) return place.refusal();
  const TypedActions typed = read_typed_actions(place->state(), words[2]);
  if (typed.error) return Refusal{typed.error->code, typed.error->message};
  Path whole = path_to(place->tree, place->step);
  whole.insert(whole.end(), typed.actions.begin(), typed.actions.end());
  if (const auto step = step_at(place->tree, whole)) {
    json.begin_object().field("text", words[0]).field("step", *step).end_object();
    return std::nullopt;
  }
  return edit(words, json, [&](Record& record, const Node* node, Path& path) -> MaybeRefusal {
    path = whole;
    if (add_line(record, node, typed.actions)) return std::nullopt;
    return cannot("this game has no move that a side line could replace");
  });
}

/// TEXT STEP
MaybeRefusal answer_promote(Words words, JsonWriter& json) {
  return edit(words, json, [](Record& record, const Node* node, Path& /*path*/) -> MaybeRefusal {
    if (node != nullptr) promote_line(record, *node);
    return std::nullopt;
  });
}

/// TEXT STEP
MaybeRefusal answer_cut(Words words, JsonWriter& json) {
  return edit(words, json, [](Record& record, const Node* node, Path& path) -> MaybeRefusal {
    if (node == nullptr) return std::nullopt;
    cut_line(record, *node);
    path.pop_back();
    return std::nullopt;
  });
}

/// TEXT STEP COMMENT
MaybeRefusal answer_comment(Words words, JsonWriter& json) {
  return edit(words, json, [&](Record& record, const Node* node, Path& /*path*/) -> MaybeRefusal {
    set_comment(record, node, words[2]);
    return std::nullopt;
  });
}

/// TEXT STEP SIGN
MaybeRefusal answer_sign(Words words, JsonWriter& json) {
  const auto mark =
      static_cast<int>(std::ranges::find(mark_signs, words[2]) - mark_signs.begin()) + 1;
  return edit(words, json, [&](Record& record, const Node* node, Path& /*path*/) -> MaybeRefusal {
    if (node == nullptr || !is_sign(mark)) return cannot("only a move or a throw can have a mark");
    toggle_sign(record, *node, mark);
    return std::nullopt;
  });
}

/// GAME RULES DATE SEED NAME...: with no seed, the throws are from real shells.
MaybeRefusal answer_begin(Words words, JsonWriter& json) {
  auto start = make_state(words[0], words[1]);
  if (!start) return start.refusal();
  Record record{std::move(*start), {{"Date", words[2]}}};
  if (record.start->game().has_throws && !words[3].empty()) record.set_tag("Seed", words[3]);
  for (int seat = 0; seat < record.start->seats() && seat + 4 < std::ssize(words); ++seat) {
    const std::string name = printable(trim(words[seat + 4]));
    if (!name.empty()) record.set_tag(name_of(player_tag(seat)), name);
  }
  return write_change(json, record, {});
}

/// Calls `change(game)` on the game in progress, and shows the end of its main line.
template <class Change>
MaybeRefusal go_on(Words words, JsonWriter& json, Change change) {
  return edit(words.first(1), json, [&](Record& record, const Node* /*node*/, Path& path) {
    const uint64_t seed = parse_unsigned(record.tag("Seed")).value_or(0);
    LiveGame game(std::move(record), seed, LiveGame::Moves::own);
    MaybeRefusal refusal = change(game);
    if (const auto result = game.state().result()) game.end(*result, Termination::normal);
    record = game.whole_record();
    path = actions_of(record.main);
    return refusal;
  });
}

/// TEXT ACTION: with none, the Seed's next throw.
MaybeRefusal answer_play(Words words, JsonWriter& json) {
  return go_on(words, json, [&](LiveGame& game) -> MaybeRefusal {
    const State& state = game.state();
    const CheckedAction verdict =
        state.check_action(words[1].empty() ? state.action_text(game.next_throw()) : words[1]);
    if (!verdict.is_legal()) return Refusal{verdict.code, verdict.reason};
    game.play(verdict.action);
    return std::nullopt;
  });
}

/// TEXT SEATS: takes back an ending off the board, or else the last choice of one of those seats.
MaybeRefusal answer_undo(Words words, JsonWriter& json) {
  return go_on(words, json, [&](LiveGame& game) -> MaybeRefusal {
    const bool has_real_shells = game.record().tag("Seed").empty();
    const auto was_chosen = [&](const State& before, Action action) {
      return words[1].find(static_cast<char>('0' + before.seat())) != std::string::npos &&
             (action.is_throw() ? has_real_shells : action.is_move());
    };
    if (game.record().result && is_off_the_board(parse_termination(game.record().termination))) {
      game.reopen();
    } else if (!game.take_back(was_chosen)) {
      return cannot("there is nothing to take back");
    }
    return std::nullopt;
  });
}

/// TEXT SEAT
MaybeRefusal answer_resign(Words words, JsonWriter& json) {
  return go_on(words, json, [&](LiveGame& game) -> MaybeRefusal {
    const int seat = static_cast<int>(number_in(words[1])) % game.state().seats();
    if (game.state().places().includes(seat)) return cannot("that player has finished already");
    game.resign(seat);
    return std::nullopt;
  });
}

/// TEXT
MaybeRefusal answer_draw(Words words, JsonWriter& json) {
  return go_on(words, json, [](LiveGame& game) -> MaybeRefusal {
    game.draw();
    return std::nullopt;
  });
}

}  // namespace

std::span<const Request> editing_requests() {
  static constexpr std::array requests{
      Request{"try", 3, answer_try},       Request{"promote", 2, answer_promote},
      Request{"cut", 2, answer_cut},       Request{"comment", 3, answer_comment},
      Request{"sign", 3, answer_sign},     Request{"begin", 4, answer_begin},
      Request{"play", 2, answer_play},     Request{"undo", 2, answer_undo},
      Request{"resign", 2, answer_resign}, Request{"draw", 1, answer_draw}};
  return requests;
}

}  // namespace kavade

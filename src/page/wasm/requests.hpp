#pragma once

// What a script can ask of the core. It hands over a request's name and words as bytes, and gets
// JSON back, as types.js describes it. Nothing is kept from one request to the next: a game is
// named by its text, and a place in it by its step.

#include <span>

#include "study/study_game.hpp"
#include "text/json_writer.hpp"

namespace kavade {

using Words = std::span<const std::string>;

struct Request {
  std::string_view name;
  size_t min_words;
  MaybeRefusal (*answer)(Words, JsonWriter&);
};

std::span<const Request> rules_requests();
std::span<const Request> viewing_requests();
std::span<const Request> editing_requests();
std::span<const Request> advice_requests();
std::span<const Request> sheet_requests();

inline Refusal cannot(std::string why) { return {Code::bad_field, std::move(why)}; }
inline size_t number_in(const std::string& word) { return parse_unsigned(word).value_or(0); }

/// The text's first game, or one with only its errors.
StudyGame first_game_in(const std::string& text);

/// The place that a request's first two words name.
struct Place {
  const StudyGame& game;
  const StepTree& tree;
  size_t step;

  const State& state() const { return *tree.view(step).state; }
};

/// It lasts until the next call. The last game read is remembered, so that a step is quick.
Checked<Place> place_in(Words words);

}  // namespace kavade

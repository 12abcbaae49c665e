#include "search/engine_position.hpp"

#include "text/words.hpp"

namespace kavade {

EnginePosition::EnginePosition(StatePtr start)
    : start_(std::move(start)), state_(start_->clone()), history_(*start_) {}

MaybeRefusal EnginePosition::set(std::string_view words,
                                 const std::function<void(const State&)>& visit_earlier) {
  const auto play = [&](Action action) {
    if (visit_earlier) visit_earlier(*state_);
    state_->apply(action);
    history_.add(*state_);
  };
  words = trim(words);
  // Most lines only add moves to the last one.
  const bool extends = is_set_ && words_.find(" moves ") != std::string::npos &&
                       words.starts_with(words_) && words.substr(words_.size()).starts_with(' ');
  is_set_ = has_bad_move_ = false;
  auto rest = extends ? words.substr(words_.size()) : restart(words);
  if (!rest) return rest.refusal();
  std::string_view moves = *rest;
  for (auto word = take_word(moves); !word.empty(); word = take_word(moves)) {
    CheckedAction verdict = state_->check_action(word);
    has_bad_move_ = true;
    if (verdict.code == Code::unreadable_token) break;  // A search ignores unknown trailing words.
    if (!verdict.is_legal() && state_->must_pass()) {
      play(Action::passing());
      verdict = state_->check_action(word);
    }
    if (!verdict.is_legal()) return Refusal{verdict.code, verdict.reason};
    has_bad_move_ = false;
    play(verdict.action);
  }
  words_ = has_bad_move_ ? "" : words;
  is_set_ = true;
  return std::nullopt;
}

std::optional<Result> EnginePosition::result() const {
  if (state_->is_over() || history_.allows_draw()) return state_->provisional_result();
  if (!has_bad_move_) return std::nullopt;
  return Result::from_places(state_->seats(), state_->places(), state_->seat());
}

Checked<std::string_view> EnginePosition::restart(std::string_view words) {
  const size_t moves = std::min(words.find(" moves"), words.size());
  std::string_view source = words.substr(0, moves);
  const std::string_view kind = take_word(source);
  if (kind == "startpos") {
    state_ = start_->clone();
  } else if (kind == "fen") {
    auto given = start_->with_position(source);
    if (!given) return given.refusal();
    state_ = std::move(*given);
  } else {
    return Refusal{Code::bad_position, "a position is startpos or fen"};
  }
  history_ = History(*state_);
  words.remove_prefix(moves);
  take_word(words);
  return words;
}

}  // namespace kavade

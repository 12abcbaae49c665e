#include "search/game_in_progress.hpp"

namespace kavade {

GameInProgress::GameInProgress(const State& start) : state_(start.clone()), history_(start) {
  if (start.game().has_throws) return;
  line_ = start.is_start() ? "position startpos" : "position fen " + start.text();
}

GameInProgress::GameInProgress(const State& start, std::span<const Action> actions)
    : GameInProgress(start) {
  for (const Action action : actions) advance(action);
}

void GameInProgress::advance(Action action) {
  if (!line_.empty()) {
    line_ += history_.size() == 1 ? " moves " : " ";
    state_->write_action(line_, action);
  }
  state_->apply(action);
  history_.add(*state_);
}

void GameInProgress::rewind(Bookmark to) {
  assert(to.positions <= history_.size() && to.line_size <= line_.size());
  state_ = std::move(to.state);
  while (history_.size() > to.positions) history_.take_back();
  line_.resize(to.line_size);
}

void GameInProgress::write_position(std::string& out) const {
  if (line_.empty()) {
    PositionText position;
    state_->write_position(position);
    out.append("position fen ").append(position.view());
  } else {
    out += line_;
  }
  out += '\n';
}

}  // namespace kavade

#include "terminal/live_game.hpp"

namespace kavade {

LiveGame::LiveGame(Record record, uint64_t seed)
    : record_(std::move(record)),
      seed_(seed),
      throws_(seed),
      feed_(*record_.start),
      walk_(*record_.start) {
  replay();
}

Action LiveGame::next_throw() const {
  return Action::throwing(SeededThrows(throws_).next(state().seat()));
}

void LiveGame::play(Action action) {
  record_.main.push_back({action});
  record_.result.reset();
  record_.termination.clear();
  follow(action);
}

void LiveGame::annotate(const std::vector<int>& marks, const std::vector<std::string>& comments) {
  for (const int mark : marks) record_.main.back().edit_notes().marks.push_back(mark);
  for (const std::string& comment : comments) {
    (record_.main.empty() ? record_.comments : record_.main.back().edit_notes().comments)
        .push_back(comment);
  }
}

bool LiveGame::take_back(const std::function<bool(const State&, Action)>& was_chosen) {
  std::optional<size_t> last;
  const StatePtr before = record_.start->clone();
  for (size_t index = 0; index < record_.main.size(); ++index) {
    if (was_chosen(*before, record_.main[index].action)) last = index;
    before->apply(record_.main[index].action);
  }
  if (!last) return false;
  record_.main.resize(*last);
  record_.result.reset();
  record_.termination.clear();
  replay();
  return true;
}

void LiveGame::end(const Result& result, Termination termination) {
  record_.result = result;
  record_.termination = name_of(termination);
}

void LiveGame::follow(Action action) {
  if (action.is_throw()) throws_.next(state().seat());
  feed_.advance(action);
  walk_.advance(action);
  view_ = view_.after(action);
}

void LiveGame::replay() {
  throws_ = SeededThrows(seed_);
  feed_ = GameFeed(*record_.start);
  walk_ = Walk(*record_.start);
  view_ = {record_.start};
  for (const Node& node : record_.main) follow(node.action);
}

}  // namespace kavade

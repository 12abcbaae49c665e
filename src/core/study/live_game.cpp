#include "study/live_game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "notation/kgn/kgn_writer.hpp"
#include "record/embedded.hpp"

namespace kavade {

std::optional<size_t> engine_strength_named(std::string_view player) {
  if (!player.empty() && is_digit(player.back()))
    player = trim(player.substr(0, player.size() - 1));
  const size_t strength = std::ranges::find(engine_names, player) - engine_names.begin();
  return strength < engine_names.size() ? std::optional(strength) : std::nullopt;
}

LiveGame::LiveGame(Record record, uint64_t seed, Moves moves)
    : record_(std::move(record)),
      inherited_(moves == Moves::inherited ? record_.main.size() : 0),
      seed_(seed),
      throws_(seed),
      game_(*record_.start),
      playback_(*record_.start) {
  replay_from_start();
}

Action LiveGame::next_throw() const {
  return Action::throwing(SeededThrows(throws_).next(state().seat(), state().shells()));
}

Record LiveGame::whole_record() const {
  Record whole = record_.copy();
  Line old = copy_of(taken_back_);
  if (!old.empty() && !add_variation(whole.main, whole.main.size(), old)) {
    // A variation needs an action to replace. There is none, so a comment holds the line.
    const std::string text = kgn_text({.start = whole.start, .main = std::move(old)});
    const size_t movetext = text.find("\n\n") + 2;
    whole.comments.push_back(tr("Taken back: {moves}",
                                {{"moves", text.substr(movetext, text.rfind("\n*") - movetext)}}));
  }
  return whole;
}

void LiveGame::play(Action action) {
  reopen();
  Line& main = record_.main;
  if (!taken_back_.empty() && taken_back_.front().action == action) {
    main.push_back(std::move(taken_back_.front()));
    taken_back_.erase(taken_back_.begin());
    inherited_ = main.size();
  } else {
    main.push_back({action});
    if (!taken_back_.empty() && !add_variation(main, main.size() - 1, taken_back_)) {
      main.pop_back();
      record_ = whole_record();
      record_.main.push_back({action});
      taken_back_.clear();
    }
  }
  advance(action);
}

void LiveGame::reopen() {
  std::vector<std::string> comments = std::exchange(record_.closing_comments, {});
  if (const std::string ruling(record_.tag(TagId::ruling)); !ruling.empty())
    comments.push_back(private_comment(
        tr("The game was ruled on here: {ruling}", {{"ruling", ruling}}), reasons_name));
  if (const std::string appeal(record_.tag(TagId::appeal)); !appeal.empty())
    comments.push_back(
        private_comment(tr("On appeal: {decision}", {{"decision", appeal}}), reasons_name));
  record_.erase_tag(TagId::ruling);
  record_.erase_tag(TagId::appeal);
  annotate({}, comments);
  record_.result.reset();
  record_.termination.clear();
}

void LiveGame::seat_player(int seat, const std::string& name) {
  assert(seat >= 0 && seat < state().seats());
  const std::string_view tag = name_of(player_tag(seat));
  const std::string before(trim(record_.tag(tag)));
  if (!before.empty() && before != name)
    annotate({}, {tr("{player} takes over from {other}.", {{"player", name}, {"other", before}})});
  record_.set_tag(tag, name);
}

void LiveGame::annotate(const std::vector<int>& marks, const std::vector<std::string>& comments) {
  assert(marks.empty() || !record_.main.empty());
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
  if (last) take_back_from(*last);
  return last.has_value();
}

void LiveGame::go_back_to_turn(uint64_t turn) {
  Playback playback(*record_.start);
  for (size_t index = 0; index < record_.main.size();
       playback.advance(record_.main[index++].action)) {
    if (static_cast<uint64_t>(playback.turn()) > turn) return take_back_from(index);
  }
}

void LiveGame::take_back_from(size_t first) {
  assert(first < record_.main.size());
  reopen();
  const auto dropped = record_.main.begin() + static_cast<ptrdiff_t>(first);
  // Actions that were only just entered, and have no notes, are not worth keeping.
  if (!taken_back_.empty() || first < inherited_ ||
      std::any_of(dropped, record_.main.end(),
                  [](const Node& node) { return node.stored_notes != nullptr; })) {
    taken_back_.insert(taken_back_.begin(), std::make_move_iterator(dropped),
                       std::make_move_iterator(record_.main.end()));
  }
  record_.main.resize(first);
  inherited_ = std::min(inherited_, first);
  replay_from_start();
}

void LiveGame::end(const Result& result, Termination termination) {
  if (record_.result.value_or(result) != result || is_off_the_board(termination)) reopen();
  record_.result = result;
  record_.termination = name_of(termination);
}

void LiveGame::resign(int seat) {
  assert(seat >= 0 && seat < state().seats());
  end(Result::from_places(state().seats(), state().places(), seat), Termination::resignation);
}

void LiveGame::draw() {
  end(state().provisional_result(),
      game_.history().allows_draw() ? Termination::repetition : Termination::agreement);
}

void LiveGame::advance(Action action) {
  if (action.is_throw()) throws_.next(state().seat(), state().shells());
  game_.advance(action);
  playback_.advance(action);
  view_ = view_.after(action);
}

void LiveGame::replay_from_start() {
  throws_ = SeededThrows(seed_);
  game_ = GameInProgress(*record_.start);
  playback_ = Playback(*record_.start);
  view_ = {record_.start};
  for (const Node& node : record_.main) advance(node.action);
}

}  // namespace kavade

#include <fmt/format.h>

#include <algorithm>

#include "notation/repair/edits.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"

namespace kavade {
namespace {

bool is_throw_text(std::string_view text) { return is_digit(text.front()); }

Edit make_edit(SourceText old, std::string text, size_t distance, std::string meaning = "") {
  Suggestion change{old, std::move(text)};
  return {std::move(change), distance, std::move(meaning)};
}

/// The stack after a move follows from the rest, so a slip there is not counted twice.
std::string without_stack(std::string_view move) {
  return lower_case(move.substr(0, std::min<size_t>(move.find('='), 40)));
}

Edit replacement_of(Token word, std::string text) {
  if (is_throw_text(word.text) && is_throw_text(text)) text.pop_back();
  const size_t distance = edit_distance(without_stack(word.text), without_stack(text));
  return make_edit(word.place, std::move(text), distance);
}

/// What could be written next.
std::vector<std::string> legal_in_a_record(const State& state) {
  std::vector<std::string> legal = state.legal_texts();
  if (state.must_pass()) {
    const auto after_pass = state.after(Action::passing())->legal_texts();
    legal.insert(legal.end(), after_pass.begin(), after_pass.end());
  } else if (state.turn().owed > 0 && !state.turn().pool.empty()) {
    // A record may spend a throw before it makes the next.
    const StatePtr settled = state.clone();
    while (settled->turn().owed > 0) settled->apply(Action::throwing(1));
    for (const std::string& move : settled->legal_texts()) {
      if (state.check_action(move).is_legal()) legal.push_back(move);
    }
  }
  return legal;
}

class ActionEdits {
 public:
  ActionEdits(const WrittenLine& line, const EditVisitor& visit)
      : line_(line), actions_(line.actions), visit_(visit) {}

  void run() {
    for (const auto kind :
         {&ActionEdits::replace, &ActionEdits::drop, &ActionEdits::swap, &ActionEdits::add}) {
      for (const LinePoint& point : line_.points) {
        if (going_on_ && (point.action < actions_.size() || kind == &ActionEdits::add))
          (this->*kind)(point.action, point.playback.state());
      }
    }
  }

 private:
  void offer(Edit edit) { going_on_ = going_on_ && visit_(std::move(edit)); }

  /// Whether it is a throw that a comma or a plus joins to the one before.
  bool is_in_run(size_t at) const {
    if (at == 0 || at >= actions_.size() || !actions_[at].is_throw() ||
        !actions_[at - 1].is_throw() ||
        actions_[at].place.data() < end_of(actions_[at - 1].place)) {
      return false;
    }
    const SourceText joint =
        trim(text_between(end_of(actions_[at - 1].place), actions_[at].place.data()));
    return joint == "," || joint == "+";
  }

  void replace(size_t at, const State& state) {
    const WrittenAction& action = actions_[at];
    for (const std::string& text : legal_in_a_record(state)) {
      if (!action.is_throw() && !action.text.empty() && is_throw_text(action.text)) {
        offer(make_edit(action.place, text, edit_distance(action.text.substr(0, 40), text)));
      } else if (is_throw_text(text) == action.is_throw()) {
        offer(replacement_of({action.place, action.text}, text));
      }
    }
  }

  void drop(size_t at, const State& /*state*/) {
    const WrittenAction& action = actions_[at];
    SourceText gone = line_.whole(at);
    if (is_in_run(at + 1)) {
      gone = text_between(action.place.data(), actions_[at + 1].place.data());
    } else if (is_in_run(at)) {
      gone = text_between(end_of(actions_[at - 1].place), end_of(action.place));
    }
    const bool is_doubled = at > 0 && actions_[at - 1].text == action.text;
    const bool is_repeated = at + 1 < actions_.size() && actions_[at + 1].text == action.text;
    if (!is_repeated) offer(make_edit(gone, "", is_doubled ? 1 : gone.size() + 1));
  }

  /// With the next action, and with the next of the same kind.
  void swap(size_t at, const State& /*state*/) {
    constexpr size_t farthest = 4;
    for (size_t other = at + 1; other < std::min(actions_.size(), at + farthest); ++other) {
      const bool same_kind = actions_[at].is_throw() == actions_[other].is_throw();
      if (!same_kind && other > at + 1) continue;
      const SourceText first = same_kind ? actions_[at].place : line_.whole(at);
      const SourceText second = same_kind ? actions_[other].place : line_.whole(other);
      if (second.data() < end_of(first)) return;  // A table's columns may be in any order.
      const std::string text =
          fmt::format("{}{}{}", second, text_between(end_of(first), second.data()), first);
      offer(make_edit(text_between(first.data(), end_of(second)), text, 2));
      if (same_kind) return;
    }
  }

  /// A turn number may stand in the gap, so the action is tried on both sides of it.
  void add(size_t at, const State& state) {
    const bool has_next = at < actions_.size();
    for (const std::string& text : legal_in_a_record(state)) {
      const std::string meaning = fmt::format("{} {}", at, text);
      if (has_next && (is_throw_text(text) || !is_in_run(at))) {
        const SourceText next = actions_[at].place;
        offer(make_edit(next, fmt::format("{} {}", text, next), text.size(), meaning));
      }
      if (at == 0 || is_in_run(at) || (has_next && actions_[at].number.empty())) continue;
      const SourceText previous = line_.whole(at - 1);
      offer(make_edit(previous, fmt::format("{} {}", previous, text), text.size(), meaning));
    }
  }

  const WrittenLine& line_;
  const std::vector<WrittenAction>& actions_;
  const EditVisitor& visit_;
  bool going_on_ = true;
};

}  // namespace

void for_each_action_edit(const WrittenLine& line, const EditVisitor& visit) {
  ActionEdits(line, visit).run();
}

void for_each_edit_at(const Finding& finding, const EditVisitor& visit) {
  const PlainText typed(finding.span);
  for (const std::string& text : finding.legal) {
    if (!typed.text().empty() && is_throw_text(text) == is_throw_text(typed.text()) &&
        !visit(replacement_of({finding.span, typed.text()}, text))) {
      return;
    }
  }
}

}  // namespace kavade

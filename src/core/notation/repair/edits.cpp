#include "notation/repair/edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <unordered_set>
#include <utility>

#include "notation/kgn/token_reader.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"

namespace kavade {
namespace {

/// A slip further back than this many actions would have caused an error sooner.
constexpr size_t max_points = 3000;

/// Records the main line's actions and forwards everything to the replayer. The replayer is needed
/// because the position decides how ambiguous text is cut into tokens.
class ActionLister final : public GameVisitor {
 public:
  ActionLister(GameVisitor& replayer, std::vector<WrittenAction>& actions)
      : replayer_(replayer), actions_(actions) {}

  void on_number(SourceText place, int value, bool resumes) override {
    if (depth_ == 0) number_ = trim(place);
    replayer_.on_number(place, value, resumes);
  }
  void on_throw(Token word, int value) override {
    replayer_.on_throw(list(Kind::shells, word), value);
  }
  void on_move(Token word) override { replayer_.on_move(list(Kind::move, word)); }
  void on_pass(Token word) override { replayer_.on_pass(list(Kind::move, word)); }
  void on_out(Token word) override { replayer_.on_out(list(Kind::move, word)); }
  void on_unreadable(Token word) override { replayer_.on_unreadable(list(Kind::unreadable, word)); }
  void on_open(SourceText place) override {
    ++depth_;
    replayer_.on_open(place);
  }
  void on_close(SourceText place) override {
    depth_ = std::max(0, depth_ - 1);
    replayer_.on_close(place);
  }
  void on_mark(SourceText /*place*/, uint64_t /*mark*/) override {}
  void on_comment(std::string_view /*text*/, bool /*leads*/) override {}
  void on_result(SourceText place, bool is_in_words) override {
    replayer_.on_result(place, is_in_words);
  }
  void on_unclosed_comment(SourceText /*place*/) override {}
  void on_fault(Finding finding) override { replayer_.on_fault(std::move(finding)); }
  StatePtr state_in_play() const override { return replayer_.state_in_play(); }
  bool is_turn_due(int number) const override { return replayer_.is_turn_due(number); }
  bool follows_move() const override { return replayer_.follows_move(); }

 private:
  using Kind = WrittenAction::Kind;

  Token list(Kind kind, Token word) {
    if (depth_ == 0)
      actions_.push_back({kind, word.place, std::string(word.text), std::exchange(number_, {})});
    return word;
  }

  GameVisitor& replayer_;
  std::vector<WrittenAction>& actions_;
  SourceText number_;
  int depth_ = 0;
};

bool is_throw_text(std::string_view text) { return is_digit(text.front()); }

Edit make_edit(SourceText old, std::string text, size_t distance, std::string meaning = "") {
  Suggestion change{old, std::move(text)};
  return {std::move(change), distance, std::move(meaning)};
}

/// Drops the stack suffix of a move. It follows from the rest, so a slip would otherwise count
/// twice.
std::string without_stack(std::string_view move) {
  return lower_case(move.substr(0, std::min<size_t>(move.find('='), 40)));
}

Edit replacement_of(Token word, std::string text) {
  if (is_throw_text(word.text) && is_throw_text(text)) text.pop_back();
  const size_t distance = edit_distance(without_stack(word.text), without_stack(text));
  return make_edit(word.place, std::move(text), distance);
}

/// The text of each action that a record could have next, allowing for an omitted pass.
std::vector<std::string> legal_in_a_record(const State& state) {
  std::vector<std::string> legal = state.legal_texts();
  if (state.must_pass()) {
    const auto after_pass = state.after(Action::passing())->legal_texts();
    legal.insert(legal.end(), after_pass.begin(), after_pass.end());
  } else if (state.turn().owed > 0 && !state.turn().pool.empty()) {
    // A record may spend a throw before it makes the next.
    for (const Action move : state.moves()) legal.push_back(state.action_text(move));
  }
  return legal;
}

/// Generates the single-action edits, one kind at a time.
class ActionEdits {
 public:
  ActionEdits(const WrittenLine& line, const EditVisitor& visit)
      : line_(line), actions_(line.actions), visit_(visit) {}

  void run() {
    for (const auto kind : {&ActionEdits::replace_action, &ActionEdits::drop_action,
                            &ActionEdits::swap_action, &ActionEdits::add_action}) {
      for (const LinePoint& point : line_.points) {
        if (going_on_ && (point.action < actions_.size() || kind == &ActionEdits::add_action))
          (this->*kind)(point.action, point.playback.state());
      }
    }
  }

 private:
  void offer(Edit edit) { going_on_ = going_on_ && visit_(std::move(edit)); }

  /// Whether the action is a throw that a comma or a plus joins to the one before.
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

  void replace_action(size_t at, const State& state) {
    const WrittenAction& action = actions_[at];
    for (const std::string& text : legal_in_a_record(state)) {
      if (!action.is_throw() && !action.text.empty() && is_throw_text(action.text)) {
        offer(make_edit(action.place, text, edit_distance(action.text.substr(0, 40), text)));
      } else if (is_throw_text(text) == action.is_throw()) {
        offer(replacement_of({action.place, action.text}, text));
      }
    }
  }

  void drop_action(size_t at, const State& /*state*/) {
    const WrittenAction& action = actions_[at];
    SourceText gone = line_.with_colon(at);
    if (is_in_run(at + 1)) {
      gone = text_between(action.place.data(), actions_[at + 1].place.data());
    } else if (is_in_run(at)) {
      gone = text_between(end_of(actions_[at - 1].place), end_of(action.place));
    }
    const bool is_doubled = at > 0 && actions_[at - 1].text == action.text;
    const bool is_repeated = at + 1 < actions_.size() && actions_[at + 1].text == action.text;
    if (!is_repeated) offer(make_edit(gone, "", is_doubled ? 1 : gone.size() + 1));
  }

  /// Swaps the action with the next one, and with the next one of the same kind.
  void swap_action(size_t at, const State& /*state*/) {
    constexpr size_t farthest = 4;
    for (size_t other = at + 1; other < std::min(actions_.size(), at + farthest); ++other) {
      const bool same_kind = actions_[at].is_throw() == actions_[other].is_throw();
      if (!same_kind && other > at + 1) continue;
      const SourceText first = same_kind ? actions_[at].place : line_.with_colon(at);
      const SourceText second = same_kind ? actions_[other].place : line_.with_colon(other);
      if (second.data() < end_of(first)) return;  // A table's columns may be in any order.
      const std::string text =
          fmt::format("{}{}{}", second, text_between(end_of(first), second.data()), first);
      offer(make_edit(text_between(first.data(), end_of(second)), text, 2));
      if (same_kind) return;
    }
  }

  /// A turn number may stand in the gap, so the action is tried on both sides of it.
  void add_action(size_t at, const State& state) {
    const bool has_next = at < actions_.size();
    for (const std::string& text : legal_in_a_record(state)) {
      const std::string meaning = fmt::format("{} {}", at, text);
      if (has_next && (is_throw_text(text) || !is_in_run(at))) {
        const SourceText next = actions_[at].place;
        offer(make_edit(next, fmt::format("{} {}", text, next), text.size(), meaning));
      }
      if (at == 0 || is_in_run(at) || (has_next && actions_[at].number.empty())) continue;
      const SourceText previous = line_.with_colon(at - 1);
      offer(make_edit(previous, fmt::format("{} {}", previous, text), text.size(), meaning));
    }
  }

  const WrittenLine& line_;
  const std::vector<WrittenAction>& actions_;
  const EditVisitor& visit_;
  bool going_on_ = true;
};

/// A skipped line makes the seats change places, so it causes an error within a few turns.
constexpr size_t max_gaps_tried = 14;

/// Whether the action is the first on its line of text, or has a turn number.
bool starts_line(const WrittenLine& line, size_t at) {
  if (at == 0 || at == line.actions.size() || !line.actions[at].number.empty()) return true;
  const char* after_last = end_of(line.actions[at - 1].place);
  return after_last < line.actions[at].start() &&
         text_between(after_last, line.actions[at].start()).find('\n') != SourceText::npos;
}

/// The text from the turn number of the first action to any marks after the last.
SourceText text_of_actions(const WrittenLine& line, size_t first, size_t end) {
  const char* from = line.actions[first].start();
  const char* to = from;
  for (size_t at = first; at < end; ++at) {
    from = std::min({from, line.actions[at].start(), line.actions[at].place.data()});
    to = std::max({to, end_of(line.with_colon(at)),
                   line.actions[at].start() + line.actions[at].number.size()});
  }
  while (to != end_of(line.text) && std::string_view("!?.#+").find(*to) != SourceText::npos) ++to;
  // A cell's quotes go together.
  if (std::count(from, to, '"') % 2 == 1) {
    if (from != line.text.data() && from[-1] == '"') return text_between(from - 1, to);
    if (to != end_of(line.text) && *to == '"') ++to;
  }
  return text_between(from, to);
}

bool drop_doubled_lines(const WrittenLine& line, size_t at, const EditVisitor& visit) {
  constexpr size_t longest_line = 40;
  const std::vector<WrittenAction>& actions = line.actions;
  for (size_t size = 1; size <= std::min({at, longest_line, actions.size() - at}); ++size) {
    const auto copy = std::span(actions).subspan(at, size);
    if (starts_line(line, at - size) && starts_line(line, at + size) &&
        std::ranges::equal(std::span(actions).subspan(at - size, size), copy, {},
                           &WrittenAction::text, &WrittenAction::text) &&
        !visit({{text_of_actions(line, at, at + size), ""}, 0})) {
      return false;
    }
  }
  return true;
}

/// Corrects `2;` or `2.` where a throw was meant, `5:` for a turn number, and `P8;` before more
/// moves.
bool fix_punctuation(const WrittenLine& line, size_t at, const EditVisitor& visit) {
  const WrittenAction& action = line.actions[at];
  const auto offer = [&](SourceText old, std::string_view sign) {
    return visit({{old, fmt::format("{}{}", trim(old.substr(0, old.size() - 1)), sign)}, 1});
  };
  if (action.number.ends_with('.') && !offer(action.number, ":")) return false;
  const SourceText rest = text_between(end_of(action.place), end_of(line.text));
  const size_t sign = rest.find_first_not_of(' ');
  if (sign == SourceText::npos) return true;
  const SourceText with_sign(action.place.data(), action.place.size() + sign + 1);
  if (!action.is_throw()) return rest[sign] != ';' || offer(with_sign, "");
  if (rest[sign] == ':') return offer(with_sign, ".");
  if (is_letter_or_digit(rest[sign]) || is_space(rest[sign]) || rest[sign] < 0) return true;
  return offer(with_sign, ":") && offer(with_sign, ".");
}

/// Enumerates, depth first, the turns that make `size` throws from a position and spend them all.
class TurnList {
 public:
  TurnList(const State& start, int size) { extend(start, start.seat(), size, ""); }

  const std::vector<std::string>& texts() const { return texts_; }

 private:
  void extend(const State& state, int seat, int left, const std::string& text) {
    constexpr size_t max_positions = 20'000;
    if (seen_.size() > max_positions || !seen_.insert(state.text() + std::to_string(left)).second)
      return;
    const bool has_throws = state.game().has_throws;
    if (left == 0 && state.turn().pool.empty()) return texts_.push_back(text.substr(1));
    if (has_throws && state.seat() != seat) return;
    for (const Action action : state.actions()) {
      const int cost = action.is_throw() || !has_throws ? 1 : 0;
      if (cost <= left)
        extend(*state.after(action), seat, left - cost, text + " " + state.action_text(action));
    }
  }

  std::unordered_set<std::string> seen_;
  std::vector<std::string> texts_;
};

/// Lays out an inserted turn like the one after it, with the previous turn number and a line break
/// if that one has them.
std::string with_number_and_break(const WrittenLine& line, size_t at, const std::string& turn) {
  const WrittenAction& next = line.actions[at];
  const PlainText number(next.number);
  const std::string_view digits =
      number.text().substr(0, number.text().find_first_not_of("0123456789"));
  const uint64_t written = parse_unsigned(digits).value_or(0);
  const bool has_own_line = next.start() == line.text.data() || next.start()[-1] == '\n';
  return (written > 1 ? fmt::format("{}. ", written - 1) : "") + turn + (has_own_line ? "\n" : " ");
}

}  // namespace

WrittenLine::WrittenLine(const Header& header, std::span<const Passage> passages, SourceText typed,
                         const Record& record)
    : text(typed) {
  Reading reading;
  MovetextReader().feed(header, reading, nullptr, [&](GameVisitor& replayer) {
    ActionLister lister(replayer, actions);
    TokenReader reader(header, lister, nullptr);
    for (const Passage& passage : passages) reader.read(passage);
  });
  const Line& main = record.main;
  Playback playback(*record.start);
  size_t action = 0;
  for (size_t index = 0; index <= main.size(); ++index) {
    const bool is_written = index == main.size() || !main[index].span.empty();
    if (is_written && index + max_points > main.size()) points.push_back({action, playback});
    if (index < main.size()) playback.advance(main[index].action);
    action += is_written ? 1 : 0;
  }
  std::ranges::reverse(points);
}

SourceText WrittenLine::with_colon(size_t action) const {
  assert(action < actions.size());
  const SourceText place = actions[action].place;
  const bool has_colon =
      actions[action].is_throw() && end_of(place) != end_of(text) && *end_of(place) == ':';
  return {place.data(), place.size() + (has_colon ? 1 : 0)};
}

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

void for_each_typing_edit(const WrittenLine& line, const EditVisitor& visit) {
  constexpr size_t max_signs_tried = 40;
  size_t tried = 0;
  for (const LinePoint& point : line.points) {
    if (point.action == line.actions.size()) continue;
    if (starts_line(line, point.action) && !drop_doubled_lines(line, point.action, visit)) return;
    if (++tried <= max_signs_tried && !fix_punctuation(line, point.action, visit)) return;
  }
}

void for_each_missing_turn(const WrittenLine& line, int size, const EditVisitor& visit) {
  assert(size > 0);
  size_t tried = 0;
  for (const auto& [at, playback] : line.points) {
    if (at == line.actions.size() || !(playback.starts_turn() || starts_line(line, at)) ||
        !playback.state().turn().pool.empty())
      continue;
    if (++tried > max_gaps_tried) return;
    const SourceText old =
        line.actions[at].number.empty() ? line.actions[at].place : line.actions[at].number;
    const TurnList turns(playback.state(), size);
    for (const std::string& turn : turns.texts()) {
      Suggestion change{.old = old,
                        .replacement = with_number_and_break(line, at, turn).append(old),
                        .fills_gap = true};
      if (!visit({std::move(change), turn.size(), fmt::format("gap {}", at)})) return;
    }
  }
}

}  // namespace kavade

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "notation/repair/edits.hpp"
#include "text/plain_text.hpp"

namespace kavade {
namespace {

/// Play goes wrong within a few turns of a line that was skipped, as the seats have changed places.
constexpr size_t max_gaps_tried = 14;

/// Whether it is the first of a line, or has a turn number.
bool starts_line(const WrittenLine& line, size_t at) {
  if (at == 0 || at == line.actions.size() || !line.actions[at].number.empty()) return true;
  const char* after_last = end_of(line.actions[at - 1].place);
  return after_last < line.actions[at].start() &&
         text_between(after_last, line.actions[at].start()).find('\n') != SourceText::npos;
}

/// From the number of the first action to any marks after the last.
SourceText stretch_of(const WrittenLine& line, size_t first, size_t end) {
  const char* from = line.actions[first].start();
  const char* to = from;
  for (size_t at = first; at < end; ++at) {
    from = std::min({from, line.actions[at].start(), line.actions[at].place.data()});
    to = std::max(
        {to, end_of(line.whole(at)), line.actions[at].start() + line.actions[at].number.size()});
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
        !visit({{stretch_of(line, at, at + size), ""}, 0})) {
      return false;
    }
  }
  return true;
}

/// For `2;` or `2.` where a throw was meant, `5:` for a turn number, and `P8;` before more moves.
bool mend_signs(const WrittenLine& line, size_t at, const EditVisitor& visit) {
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

/// The ways to play on from a position with so many throws, up to where none is left to spend.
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

/// The number of the turn before the one that is written, with its line break, if there is one.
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

void for_each_typing_edit(const WrittenLine& line, const EditVisitor& visit) {
  constexpr size_t max_signs_tried = 40;
  size_t tried = 0;
  for (const LinePoint& point : line.points) {
    if (point.action == line.actions.size()) continue;
    if (starts_line(line, point.action) && !drop_doubled_lines(line, point.action, visit)) return;
    if (++tried <= max_signs_tried && !mend_signs(line, point.action, visit)) return;
  }
}

void for_each_missing_turn(const WrittenLine& line, int size, const EditVisitor& visit) {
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

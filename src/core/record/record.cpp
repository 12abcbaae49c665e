#include "record/record.hpp"

#include <algorithm>
#include <iterator>

#include "text/translation.hpp"

namespace kavade {

const Notes& Node::notes() const {
  static const Notes none;
  return stored_notes ? *stored_notes : none;
}

Notes& Node::edit_notes() {
  if (!stored_notes) stored_notes = std::make_unique<Notes>();
  return *stored_notes;
}

std::string_view Record::tag(std::string_view name) const {
  for (const Tag& candidate : tags) {
    if (equal_ignoring_case(candidate.name, name)) return candidate.value;
  }
  return {};
}

void Record::set_tag(std::string_view name, std::string value) {
  erase_tag(name);
  const TagId id = identify_tag(name);
  const auto later =
      std::ranges::find_if(tags, [&](const Tag& other) { return identify_tag(other.name) > id; });
  tags.insert(later, {std::string(name), std::move(value)});
}

void Record::erase_tag(std::string_view name) {
  std::erase_if(tags, [&](const Tag& other) { return equal_ignoring_case(other.name, name); });
}

std::string_view Record::decision() const {
  const std::string_view appeal = trim(tag(TagId::appeal));
  return appeal.empty() ? trim(tag(TagId::ruling)) : appeal;
}

std::string Record::player(int seat) const {
  const std::string_view name = trim(tag(name_of(player_tag(seat))));
  return name.empty() ? start->game().english_seat_name(seat) : std::string(name);
}

std::string Record::shown_player(int seat) const {
  const std::string_view name = trim(tag(name_of(player_tag(seat))));
  return name.empty() ? start->game().seat_name(seat) : std::string(name);
}

std::string Record::pairing() const {
  std::string text = shown_player(0);
  for (int seat = 1; seat < start->seats(); ++seat) {
    // Translators: "v" is "versus", between players' names.
    text = tr("{first} v {second}", {{"first", text}, {"second", shown_player(seat)}});
  }
  return text;
}

StatePtr Record::final_state() const {
  assert(start != nullptr);
  StatePtr state = start->clone();
  for (const Node& node : main) state->apply(node.action);
  return state;
}

uint64_t Record::turns() const {
  if (main.empty()) return 0;
  Playback playback(*start);
  for (size_t index = 0; index + 1 < main.size(); ++index) playback.advance(main[index].action);
  return static_cast<uint64_t>(playback.turn());
}

std::string ruling_and_appeal_text(const Record& record) {
  std::string ruling(trim(record.tag(TagId::ruling)));
  const std::string appeal(trim(record.tag(TagId::appeal)));
  if (appeal.empty()) return ruling;
  return ruling + (ruling.empty() ? "" : "; ") +
         tr("on appeal, {decision}", {{"decision", appeal}});
}

Line line_of(std::span<const Action> actions) {
  Line line;
  for (const Action action : actions) line.push_back({action});
  return line;
}

std::vector<Action> actions_of(const Line& line) {
  std::vector<Action> actions(line.size());
  std::ranges::transform(line, actions.begin(), &Node::action);
  return actions;
}

Line copy_of(const Line& line) {
  Line copy;
  for (const Node& node : line) {
    copy.push_back({node.action, node.span});
    if (!node.stored_notes) continue;
    const Notes& notes = node.notes();
    copy.back().edit_notes() = {notes.comments_before, notes.marks, notes.comments, {}};
    for (const Line& variation : notes.variations)
      copy.back().edit_notes().variations.push_back(copy_of(variation));
  }
  return copy;
}

Record Record::copy() const {
  return {start, tags, result, termination, comments, copy_of(main), closing_comments};
}

uint64_t Record::fingerprint() const {
  uint64_t hash = kavade::fingerprint(start->text()) ^ kavade::fingerprint(start->game().id);
  for (const OptionInfo& option : start->game().options)
    hash = split_mix(hash, static_cast<uint64_t>(start->options()[option.name]));
  for (const Node& node : main) hash = split_mix(hash, node.action.packed());
  return hash;
}

std::string tidy_comment(std::string_view text) {
  text = trim(text);
  if (text.find('\r') == std::string_view::npos) return std::string(text);
  std::string tidy;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text.substr(i, 2) != "\r\n") tidy += text[i] == '\r' ? '\n' : text[i];
  }
  return tidy;
}

std::string mark_text(int mark) {
  return is_sign(mark) ? std::string(mark_signs[mark - 1]) : "$" + std::to_string(mark);
}

bool add_variation(Line& main, size_t from, Line& line) {
  assert(from <= main.size());
  const auto can_replace = [&](size_t at) {
    if (at == main.size()) return false;
    const bool is_throw = main[at].action.is_throw();
    if (at == from && is_throw != line.front().action.is_throw()) return false;
    return !is_throw || at == 0 || !main[at - 1].action.is_throw();
  };
  size_t at = from;
  while (!can_replace(at)) {
    if (at-- == 0) return false;
  }
  Line side;
  for (size_t shared = at; shared < from; ++shared) side.push_back({main[shared].action});
  std::ranges::move(line, std::back_inserter(side));
  line.clear();
  main[at].edit_notes().variations.push_back(std::move(side));
  return true;
}

}  // namespace kavade

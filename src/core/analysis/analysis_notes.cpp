#include "analysis/analysis_notes.hpp"

#include <algorithm>

#include "record/embedded.hpp"

namespace kavade {
namespace {

constexpr std::string_view analysis_tag = "Analysis";

bool is_untouched_better_line(const Line& line) {
  const Notes& first = line.front().notes();
  const auto length = parse_unsigned(embedded_value(first.comments, "better"));
  if (length != line.size() || first.comments.size() != 1 ||
      !without_embedded(without_embedded(first.comments[0], "eval"), "better").empty()) {
    return false;
  }
  return std::ranges::all_of(line, [&](const Node& node) {
    const Notes& notes = node.notes();
    return notes.marks.empty() && notes.variations.empty() && notes.comments_before.empty() &&
           (&notes == &first || notes.comments.empty());
  });
}

/// Takes out the notes of ours that end at `end`, and the mark that they own up to.
void remove_notes_before(size_t end, std::string& comment, Notes& notes) {
  std::string_view before = trim(std::string_view(comment).substr(0, end));
  for (const char* name : {"analysis", "by", "mark", "loss", "eval"}) {
    const std::string_view last = before.substr(std::min(before.rfind("[%"), before.size()));
    if (last.empty() || find_embedded(last, name) != last) continue;
    if (const auto mark = parse_unsigned(embedded_value({std::string(last)}, "mark")))
      std::erase(notes.marks, static_cast<int>(*mark));
    before = trim(before.substr(0, before.size() - last.size()));
  }
  comment = std::string(trim(std::string(before) + comment.substr(end)));
}

/// Where our notes end in a comment; 0 if it has none.
size_t end_of_our_notes(std::string_view comment) {
  for (const char* name : {"mark", "loss"}) {
    const std::string_view last = find_embedded(comment, name);
    if (!last.empty()) return static_cast<size_t>(end_of(last) - comment.data());
  }
  const size_t signature = comment.find(analysis_signature);
  return signature == std::string_view::npos ? 0 : signature + analysis_signature.size();
}

/// The first release signed nothing, so there ours may be the last comment that is only a score.
void remove_our_notes(Notes& notes, bool are_signed) {
  std::erase_if(notes.variations, is_untouched_better_line);
  for (Line& line : notes.variations) {
    for (Node& node : line) {
      if (node.stored_notes) remove_our_notes(*node.stored_notes, true);
    }
  }
  std::vector<std::string>& comments = notes.comments;
  auto ours = std::find_if(comments.rbegin(), comments.rend(), end_of_our_notes);
  if (ours != comments.rend()) {
    remove_notes_before(end_of_our_notes(*ours), *ours, notes);
    if (!ours->empty()) return;
  } else if (!are_signed) {
    ours = std::find_if(comments.rbegin(), comments.rend(), [](const std::string& comment) {
      return !comment.empty() && find_embedded(comment, "eval") == comment;
    });
  }
  if (ours != comments.rend()) comments.erase(ours.base() - 1);
}

std::string as_embedded_value(std::string_view name) {
  std::string value(name);
  std::erase_if(value, [](char c) { return c == '[' || c == ']' || c == '{' || c == '}'; });
  return std::string(trim(value));
}

bool any_move_has(const Record& record, std::string_view name) {
  return std::ranges::any_of(record.main, [&](const Node& node) {
    return !embedded_value(node.notes().comments, name).empty();
  });
}

}  // namespace

void remove_analysis_notes(Record& record, const std::string& engine) {
  const std::string tag(record.tag(analysis_tag));
  const std::string last_engine(embedded_value(record.comments, "analysis"));
  const bool is_unsigned =
      !tag.empty() && last_engine.empty() && !any_move_has(record, "by") &&
      (tag.starts_with("Kavade ") || tag == engine || any_move_has(record, "loss"));
  if (tag.empty() || is_unsigned || as_embedded_value(tag) == last_engine)
    record.set_tag(analysis_tag, engine);
  for (Node& node : record.main) {
    if (node.stored_notes) remove_our_notes(*node.stored_notes, !is_unsigned);
  }
  const auto ours = std::ranges::find_if(record.comments, [](const std::string& comment) {
    return !find_embedded(comment, "analysis").empty();
  });
  if (ours == record.comments.end()) return;
  Notes none;
  remove_notes_before(end_of(find_embedded(*ours, "analysis")) - ours->data(), *ours, none);
  if (ours->empty()) record.comments.erase(ours);
}

std::string analysis_note(const std::string& engine) {
  return "[%analysis " + as_embedded_value(engine) + "]";
}

}  // namespace kavade

#include "notation/kgn/kgn_writer.hpp"

#include <cassert>
#include <utility>

#include "grammar/kgn.hpp"
#include "rules/catalogue.hpp"
#include "text/unicode.hpp"

namespace kavade {

void write_tag(std::string& out, std::string_view name, std::string_view value) {
  out.append("[").append(name).append(" \"");
  for (const char c : value) {
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
  out += "\"]\n";
}

namespace {

template <class Visit>
void for_each_tag(const Record& record, Visit visit) {
  assert(record.start);
  const State& start = *record.start;
  auto next = record.tags.begin();
  const auto visit_up_to = [&](TagId last) {
    for (; next != record.tags.end() && identify_tag(next->name) <= last; ++next)
      visit(next->name, next->value);
  };
  const auto visit_own = [&](TagId id, std::string_view value) {
    visit_up_to(id);
    visit(name_of(id), value);
  };
  visit_own(TagId::game, start.game().name);
  visit_own(TagId::rules, rules_text(start));
  visit_own(TagId::result, result_text(record.result));
  if (!record.termination.empty()) visit_own(TagId::termination, record.termination);
  if (!start.game().layout_hint.empty() || !start.is_start()) visit_own(TagId::setup, start.text());
  visit_up_to(TagId::other);
}

/// Lays out movetext, wrapping lines greedily. A chunk is text that must stay on one line, such as
/// a turn number with its action and marks.
class MovetextWriter {
 public:
  MovetextWriter(std::string& out, bool turn_per_line) : out_(out), turn_per_line_(turn_per_line) {}

  void write(const Record& record) {
    write_comments(record.comments);
    end_line();
    write_line(record.main, Playback(*record.start), true);
    end_line();
    start_chunk() += result_text(record.result);
    write_comments(record.closing_comments);
    end_line();
  }

 private:
  static constexpr size_t line_width = 80;

  void write_line(const Line& line, Playback playback, bool is_main) {
    // A variation that opens with a throw replaces the moves made with that run too, so it is
    // written after them.
    const Node* run = nullptr;
    std::optional<Playback> before_run;
    bool interrupted = true;
    for (size_t i = 0; i < line.size(); ++i) {
      const Node& node = line[i];
      const Notes& notes = node.notes();
      const bool continues_run = i > 0 && node.action.is_throw() && line[i - 1].action.is_throw();
      if (is_main && turn_per_line_ && playback.starts_turn()) end_line();
      if (continues_run && !playback.starts_turn() && notes.comments_before.empty() &&
          line[i - 1].notes().marks.empty() && line[i - 1].notes().comments.empty()) {
        chunk_.back() = ',';
      } else {
        // An out is no turn of its own, so it has a number only to keep a comment before it.
        const bool is_numbered = !notes.comments_before.empty() ||
                                 (!node.action.is_out() && (playback.starts_turn() || interrupted));
        start_action(playback, notes, is_numbered, i == 0 && !is_main);
      }
      playback.state().write_action(chunk_, node.action);
      write_marks(notes.marks);
      write_comments(notes.comments);
      interrupted = false;
      if (!notes.variations.empty() && node.action.is_throw()) {
        run = &node;
        before_run = playback;
      } else if (!notes.variations.empty()) {
        write_variations(notes, playback);
        interrupted = true;
      }
      playback.advance(node.action);
      const bool run_is_spent =
          i + 1 == line.size() || (!node.action.is_throw() && line[i + 1].action.is_throw());
      if (run != nullptr && before_run && run_is_spent) {
        write_variations(std::exchange(run, nullptr)->notes(), *before_run);
        interrupted = true;
      }
    }
  }

  void start_action(const Playback& playback, const Notes& notes, bool is_numbered,
                    bool opens_variation) {
    start_chunk();
    if (opens_variation) chunk_ += '(';
    if (!is_numbered) return;
    append_number(chunk_, static_cast<uint64_t>(playback.turn()));
    chunk_ += playback.starts_turn() ? "." : "...";
    if (notes.comments_before.empty()) {
      chunk_ += ' ';
    } else {
      write_comments(notes.comments_before);
      start_chunk();
    }
  }

  void write_variations(const Notes& notes, const Playback& playback) {
    for (const Line& variation : notes.variations) {
      write_line(variation, playback, false);
      chunk_ += ')';
    }
  }

  void write_marks(const std::vector<int>& marks) {
    for (size_t i = 0; i < marks.size(); ++i) {
      // Two signs together would read as one.
      const std::string text = i == 0 ? mark_text(marks[i]) : "$" + std::to_string(marks[i]);
      if (text.front() == '$') chunk_ += ' ';
      chunk_ += text;
    }
  }

  void write_comments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) write_comment(comment);
  }

  /// Writes a comment in braces if they can hold it, and otherwise after a semicolon. In that case
  /// a comment of several lines, which only JSON can give, becomes one comment for each line.
  void write_comment(std::string_view comment) {
    const std::string braced = "{" + std::string(comment) + "}";
    if (grammar::matches<grammar::brace_comment>(braced)) {
      start_chunk() += braced;
    } else if (comment.find('\n') != std::string_view::npos) {
      for (const std::string_view line : split(comment, '\n')) write_comment(trim(line));
    } else {
      start_chunk().append("; ").append(comment);
      end_line();
    }
  }

  /// Writes out the pending chunk, on a new line if it does not fit, and returns the empty buffer.
  std::string& start_chunk() {
    if (chunk_.empty()) return chunk_;
    const size_t last_break = chunk_.rfind('\n');
    const size_t width = count_characters(std::string_view(chunk_).substr(0, chunk_.find('\n')));
    if (column_ > 0) {
      const bool fits = turn_per_line_ || column_ + 1 + width <= line_width;
      out_ += fits ? ' ' : '\n';
      column_ = fits ? column_ + 1 : 0;
    }
    column_ = last_break == std::string::npos ? column_ + width
                                              : count_characters(chunk_.substr(last_break + 1));
    out_ += chunk_;
    chunk_.clear();
    return chunk_;
  }

  void end_line() {
    start_chunk();
    if (std::exchange(column_, 0) > 0) out_ += '\n';
  }

  std::string& out_;
  bool turn_per_line_;
  std::string chunk_;
  size_t column_ = 0;
};

}  // namespace

std::vector<Tag> canonical_tags(const Record& record) {
  std::vector<Tag> tags;
  for_each_tag(record, [&](std::string_view name, std::string_view value) {
    tags.push_back({std::string(name), std::string(value)});
  });
  return tags;
}

std::vector<Tag> setting_tags(const Record& record) {
  std::vector<Tag> tags = canonical_tags({record.start});
  std::erase_if(tags, [](const Tag& tag) { return identify_tag(tag.name) == TagId::result; });
  return tags;
}

void write_kgn(std::string& out, const Record& record) {
  for_each_tag(record,
               [&](std::string_view name, std::string_view value) { write_tag(out, name, value); });
  out += '\n';
  MovetextWriter(out, record.start->game().has_throws).write(record);
  out += '\n';
}

void write_typed_game(std::string& out, std::span<const TagText> tags,
                      std::span<const Passage> passages) {
  for (const TagText& tag : tags) write_tag(out, tag.name, tag.value());
  for (const Passage& passage : passages) {
    const std::string text =
        passage.is_quoted ? without_doubled_quotes(passage.text) : std::string(passage.text);
    out += passage.kind == Passage::Kind::number || &passage == passages.data() ? '\n' : ' ';
    out += passage.kind == Passage::Kind::comment ? "{" + passage.comment_of(passage.text) + "}"
                                                  : text;
    if (passage.kind == Passage::Kind::number && is_digit(text.back())) out += '.';
    if (passage.kind == Passage::Kind::throws && is_digit(text.back())) out += ':';
  }
  out += passages.empty() ? "\n" : "\n\n";
}

std::string kgn_text(const Record& record) {
  std::string out;
  write_kgn(out, record);
  return out;
}

}  // namespace kavade

#include "notation/sheets/pasted_column.hpp"

#include "notation/kgn/loose_forms.hpp"
#include "notation/sheets/cells.hpp"
#include "record/tags.hpp"

namespace kavade {
namespace {

bool leaves_brace_open(std::string_view text, bool was_open) {
  const size_t last = text.find_last_of("{}");
  return last == std::string_view::npos ? was_open : text[last] == '{';
}

bool has_line_in_quotes(std::string_view text) {
  return text.starts_with('"') || find_rare_byte(text.data(), end_of(text), [](auto c, auto next) {
                                    return (c == '\n') & (next == '"');
                                  }) != end_of(text);
}

}  // namespace

void PastedColumn::unwrap(std::string& text, size_t start, std::vector<size_t>& cuts) {
  if (!is_within_ && !has_line_in_quotes(std::string_view(text).substr(start))) return;
  const std::string typed = text.substr(start);
  text.resize(start);
  in_braces_ = leaves_brace_open(text, false);
  for (std::string_view rest = typed; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    unwrap_line(line, text, cuts);
    in_braces_ = leaves_brace_open(line, in_braces_);
    text += rest.substr(line.size(), 1);
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
}

void PastedColumn::unwrap_line(std::string_view line, std::string& text,
                               std::vector<size_t>& cuts) {
  using namespace grammar;
  std::string_view rest = line.substr(matched<star<invisible>>(line).size());
  const size_t close = rest.starts_with('"') ? find_closing_quote(rest) : SourceText::npos;
  if (close == SourceText::npos || rest.find_first_not_of(",;\t", close + 1) != SourceText::npos) {
    if (is_within_ &&
        (starts_with<seq<at<one<'['>, until<one<'"'>>>, tag>>(line) || starts_table_header(line)))
      is_within_ = false;
    if (is_within_ && line.ends_with(padding_)) line.remove_suffix(padding_.size());
    text += line;
    return;
  }
  const std::string_view cell = rest.substr(1, close - 1);
  const std::string_view padding = rest.substr(cell.size() + 2);
  if (!is_within_ && !in_braces_) {
    const std::string value = without_doubled_quotes(cell);
    is_within_ = starts_with<seq<gaps, tag>>(value) ||
                 (padding.empty() && starts_with<in_plain_text<numbered_turn>>(value));
    padding_ = padding;
  }
  if (!is_within_ && (in_braces_ || line != "\"\"")) {
    text += line;
    return;
  }
  text.append(line.data(), rest.data());
  cuts.push_back(text.size());
  for (size_t i = 0; i < cell.size(); ++i) {
    text += cell[i];
    if (cell[i] != '"') continue;
    cuts.push_back(text.size());
    ++i;
  }
}

}  // namespace kavade

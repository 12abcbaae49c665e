#include "text/plain_text.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Whether the text so far ends like a complete move. A zero-width space counts as a separator
/// there, and is dropped anywhere else.
bool ends_a_move(std::string_view before) {
  if (before.size() < 2) return false;
  const char last = before.back();
  const char second = before[before.size() - 2];
  if (!is_digit(last)) return is_letter(second) && is_letter(last) && lower_letter(last) != 'x';
  return is_letter(second) ||
         (is_digit(second) && before.size() > 2 && is_letter(before[before.size() - 3]));
}

}  // namespace

void PlainText::assign(std::string_view typed) {
  typed_ = typed;
  plain_.clear();
  shifts_.clear();
  if (is_ascii(typed)) return;
  plain_.reserve(typed.size());
  for (size_t at = 0; at < typed.size();) {
    const size_t run = at;
    while (at < typed.size() && static_cast<unsigned char>(typed[at]) < 0x80) ++at;
    plain_.append(typed.substr(run, at - run));
    if (at == typed.size()) break;
    const auto [code, size] = first_character(typed.substr(at));
    const size_t before = plain_.size();
    if (code < 0x80) {
      plain_ += typed[at];
    } else if (const int digit = digit_value(code); digit >= 0) {
      plain_ += static_cast<char>('0' + digit);
    } else if (is_blank(code) || ((code == 0x200B || code == 0xFEFF) && ends_a_move(plain_))) {
      plain_ += ' ';
    } else if (!is_invisible(code)) {
      plain_ += typed.substr(at, size);
    }
    at += size;
    if (plain_.size() - before != size) shifts_.push_back({plain_.size(), at});
  }
}

const char* PlainText::typed_at(size_t offset) const {
  const auto next = std::ranges::upper_bound(shifts_, offset, {}, &Shift::plain);
  const Shift shift = next == shifts_.begin() ? Shift{} : next[-1];
  return typed_.data() + shift.typed + (offset - shift.plain);
}

size_t PlainText::offset_of(const char* typed) const {
  const auto offset = static_cast<size_t>(typed - typed_.data());
  const auto next = std::ranges::upper_bound(shifts_, offset, {}, &Shift::typed);
  const Shift shift = next == shifts_.begin() ? Shift{} : next[-1];
  return shift.plain + (offset - shift.typed);
}

std::string plain_value(std::string_view typed) {
  return plain_typography(PlainText(typed).text());
}

}  // namespace kavade

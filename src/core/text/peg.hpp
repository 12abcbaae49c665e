// Additions to PEGTL, the parser library: some rules that it lacks or has only in a slower form,
// and functions such as `matches` and `take` that run a rule on a string_view.

#pragma once

#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/normal.hpp>
#include <tao/pegtl/nothing.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>

#include <algorithm>
#include <array>
#include <string_view>

#include "text/find_byte.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade::grammar {

using namespace tao::pegtl;

/// Matches a byte for which `test` holds. It uses a lookup table, so there are no comparisons to
/// mispredict.
template <auto test>
struct byte_where {
  template <class Input>
  static bool match(Input& in) {
    if (in.empty() || !table[static_cast<unsigned char>(in.peek_char())]) return false;
    in.bump(1);
    return true;
  }

 private:
  static constexpr auto table = [] {
    std::array<bool, 256> members{};
    for (size_t byte = 0; byte < members.size(); ++byte)
      members[byte] = test(static_cast<char>(byte));
    return members;
  }();
};

/// The same as opt<byte_where<test>>, without the branch.
template <auto test>
struct byte_or_none {
  template <class Input>
  static bool match(Input& in) {
    if (!in.empty()) in.bump(static_cast<size_t>(test(in.peek_char())));
    return true;
  }
};

template <char... members>
constexpr bool is_among(char c) {
  return ((c == members) || ...);
}

template <char... members>
struct byte_of : byte_where<is_among<members...>> {};

/// The same as plus<not_one<stops...>>, but it scans `stride` bytes at a time.
template <size_t stride, char... stops>
struct run_by {
  template <class Input>
  static bool match(Input& in) {
    const char* stop = find_byte<stride>(
        in.current(), in.end(), [](auto c, auto /*next*/) { return ((c == stops) | ...); });
    const auto count = static_cast<size_t>(stop - in.current());
    in.bump(count);
    return count > 0;
  }
};

template <char... stops>
using run_up_to = run_by<16, stops...>;
template <char... stops>
using long_run_up_to = run_by<48, stops...>;

/// Matches from `open` to the `close` that balances it, with Inside between the brackets. It counts
/// the depth instead of recursing, so no input can exhaust the stack.
template <char open, char close, class Inside>
struct balanced {
  template <class Input>
  static bool match(Input& in) {
    if (in.empty() || in.peek_char() != open) return false;
    auto start = in.template mark<rewind_mode::required>();
    size_t depth = 0;
    do {
      if (in.empty()) return false;
      depth += in.peek_char() == open ? 1 : -1;
      in.bump(1);
      while (depth > 0 && normal<Inside>::template match<apply_mode::nothing, rewind_mode::required,
                                                         nothing, normal>(in)) {
      }
    } while (depth > 0 && !in.empty() && (in.peek_char() == open || in.peek_char() == close));
    return start(depth == 0);
  }
};

/// Matches a UTF-8 character whose code point passes `test`.
template <auto test>
struct character_where {
  template <class Input>
  static bool match(Input& in) {
    if (in.empty()) return false;
    const auto [code, size] = first_character({in.current(), in.size()});
    if (!test(code)) return false;
    in.bump(size);
    return true;
  }
};

/// The length of Rule's match at the start of the text, or npos if it does not match. No actions
/// run.
template <class Rule, class Input>
size_t length_matched(std::string_view text) {
  Input in(text.data(), text.data() + text.size(), "");
  return normal<Rule>::template match<apply_mode::nothing, rewind_mode::dontcare, nothing, normal>(
             in)
             ? static_cast<size_t>(in.current() - text.data())
             : std::string_view::npos;
}

/// Matches Rule, but only if `test` holds for the matched text.
template <class Rule, auto test>
struct such_that {
  template <class Input>
  [[gnu::noinline]] static bool match(Input& in) {
    const size_t length = length_matched<Rule, Input>({in.current(), in.size()});
    if (length == std::string_view::npos || !test(std::string_view(in.current(), length)))
      return false;
    in.bump(length);
    return true;
  }
};

/// Matches Rule against the PlainText form of the rest of the line, so it accepts the digits of any
/// script and skips invisible characters. It looks at most `reach` bytes ahead.
template <class Rule, size_t reach = 256>
struct in_plain_text {
  template <class Input>
  [[gnu::noinline]] static bool match(Input& in) {
    const std::string_view ahead(in.current(), std::min(in.size(), reach));
    const PlainText line(ahead.substr(0, ahead.find('\n')));
    const size_t length = length_matched<Rule, Input>(line.text());
    if (length == std::string_view::npos) return false;
    in.bump(static_cast<size_t>(line.typed_at(length) - in.current()));
    return true;
  }
};

/// The same as Rule, but never inlined. Wrap a rare rule in it, so that the common rules round it
/// compile to one tight loop. No actions run within it.
template <class Rule>
struct out_of_line {
  template <class Input>
  static bool match(Input& in) {
    const size_t length = match_apart<Input>({in.current(), in.size()});
    if (length != std::string_view::npos) in.bump(length);
    return length != std::string_view::npos;
  }

 private:
  /// It makes an input of its own, so that the caller's can stay in registers.
  template <class Input>
  [[gnu::noinline]] static size_t match_apart(std::string_view text) {
    return length_matched<Rule, Input>(text);
  }
};

/// Tracking is lazy, because counting lines at every byte costs a third of the speed. Positions in
/// the text are kept as pointers instead.
using Input = memory_input<tracking_mode::lazy, eol::lf, const char*>;

/// Where a match of Rule at `begin` ends, or null.
template <class Rule>
const char* match_end(const char* begin, const char* end) {
  Input in(begin, end, "");
  return parse<Rule>(in) ? in.current() : nullptr;
}

/// The start of `text` that Rule matches; empty if it does not.
template <class Rule>
std::string_view matched(std::string_view text) {
  const size_t length = length_matched<Rule, Input>(text);
  return text.substr(0, length == std::string_view::npos ? 0 : length);
}

template <class Rule>
bool starts_with(std::string_view text) {
  Input in(text.data(), text.data() + text.size(), "");
  return parse<Rule>(in);
}

/// Removes a match of Rule from the start of the text, and returns whether there was one.
template <class Rule>
bool take(std::string_view& text) {
  const size_t length = length_matched<Rule, Input>(text);
  if (length != std::string_view::npos) text.remove_prefix(length);
  return length != std::string_view::npos;
}

template <class Rule>
bool matches(std::string_view text) {
  return starts_with<seq<Rule, eof>>(text);
}

}  // namespace kavade::grammar

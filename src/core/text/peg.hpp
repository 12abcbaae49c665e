// What the grammar needs of PEGTL beyond its own rules: some kinds of rule that it lacks or has
// only in a slower form, and ways to run a rule on a string_view.

#pragma once

#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/normal.hpp>
#include <tao/pegtl/nothing.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>

#include <array>
#include <string_view>

#include "text/find_byte.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade::grammar {

using namespace tao::pegtl;

/// A byte for which `test` holds, by one look in a table, which leaves no branch to mispredict.
template <auto test>
struct byte_where {
  using rule_t = byte_where;
  using subs_t = tao::pegtl::empty_list;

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
  using rule_t = byte_or_none;
  using subs_t = tao::pegtl::empty_list;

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

/// The same as plus<not_one<stops...>>, `stride` bytes at a time.
template <size_t stride, char... stops>
struct run_by {
  using rule_t = run_by;
  using subs_t = tao::pegtl::empty_list;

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

/// Open, then Inside or a nested pair until the Close that balances.
template <char open, char close, class Inside>
struct balanced {
  using rule_t = balanced;
  using subs_t = tao::pegtl::type_list<Inside>;

  template <class Input>
  static bool match(Input& in) {
    using namespace tao::pegtl;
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

/// A character of UTF-8 for whose code point `test` holds.
template <auto test>
struct character_where {
  using rule_t = character_where;
  using subs_t = tao::pegtl::empty_list;

  template <class Input>
  static bool match(Input& in) {
    if (in.empty()) return false;
    const auto [code, size] = first_character({in.current(), in.size()});
    if (!test(code)) return false;
    in.bump(size);
    return true;
  }
};

/// How much of the text Rule matches, with no actions; npos if it does not.
template <class Rule, class Input>
size_t length_matched(std::string_view text) {
  using namespace tao::pegtl;
  Input in(text.data(), text.data() + text.size(), "");
  return normal<Rule>::template match<apply_mode::nothing, rewind_mode::dontcare, nothing, normal>(
             in)
             ? static_cast<size_t>(in.current() - text.data())
             : std::string_view::npos;
}

/// Rule, where `test` holds for the text that it matches.
template <class Rule, auto test>
struct such_that {
  using rule_t = such_that;
  using subs_t = tao::pegtl::type_list<Rule>;

  template <class Input>
  [[gnu::noinline]] static bool match(Input& in) {
    const size_t length = length_matched<Rule, Input>({in.current(), in.size()});
    if (length == std::string_view::npos || !test(std::string_view(in.current(), length)))
      return false;
    in.bump(length);
    return true;
  }
};

/// Matches Rule on the PlainText of what is left of the line, and so with digits of any script, and
/// through invisible characters. It sees at most `reach` bytes.
template <class Rule, size_t reach = 256>
struct in_plain_text {
  using rule_t = in_plain_text;
  using subs_t = tao::pegtl::type_list<Rule>;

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

/// The same as Rule, for one that few records need. It is kept out of line, so that the common
/// rules round it can be compiled into one tight loop.
template <class Rule>
struct out_of_line {
  using rule_t = out_of_line;
  using subs_t = tao::pegtl::type_list<Rule>;

  template <tao::pegtl::apply_mode apply, tao::pegtl::rewind_mode rewind,
            template <class...> class Action, template <class...> class Control, class Input,
            class... States>
  static bool match(Input& in, States&&... states) {
    const char* stop =
        match_apart<apply, Action, Control, Input>(in.current(), in.end(), states...);
    if (stop != nullptr) in.bump(static_cast<size_t>(stop - in.current()));
    return stop != nullptr;
  }

 private:
  /// It has an input of its own, so that the caller's can stay in registers.
  template <tao::pegtl::apply_mode apply, template <class...> class Action,
            template <class...> class Control, class Input, class... States>
  [[gnu::noinline]] static const char* match_apart(const char* at, const char* end,
                                                   States&... states) {
    Input in(at, end, "");
    constexpr auto rewind = tao::pegtl::rewind_mode::dontcare;
    return Control<Rule>::template match<apply, rewind, Action, Control>(in, states...)
               ? in.current()
               : nullptr;
  }
};

/// Lazy, because counting lines on every byte costs a third of the speed. Places are pointers.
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

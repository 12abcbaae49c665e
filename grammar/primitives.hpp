#pragma once

// Kinds of rule that PEGTL lacks, or has only in a slower form.

#include <array>
#include <tao/pegtl/normal.hpp>
#include <tao/pegtl/nothing.hpp>
#include <tao/pegtl/rules.hpp>

#include "text/find_byte.hpp"

namespace kavade::grammar {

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

/// The same as plus<not_one<stops...>>, sixteen bytes at a time.
template <char... stops>
struct run_up_to {
  using rule_t = run_up_to;
  using subs_t = tao::pegtl::empty_list;

  template <class Input>
  static bool match(Input& in) {
    const char* stop = find_byte(in.current(), in.end(),
                                 [](auto c, auto /*next*/) { return ((c == stops) | ...); });
    const auto count = static_cast<size_t>(stop - in.current());
    in.bump(count);
    return count > 0;
  }
};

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

/// The same as Rule, for one that few records need. It is kept out of line, so that the common
/// rules round it can be compiled into one tight loop.
template <class Rule>
struct rarely {
  using rule_t = rarely;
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

}  // namespace kavade::grammar

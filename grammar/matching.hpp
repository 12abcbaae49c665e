#pragma once

// How the rules of the grammar are run on text.

#include <string_view>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>

#include "grammar/characters.hpp"

namespace kavade::grammar {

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

template <class Rule>
bool matches(std::string_view text) {
  return starts_with<seq<Rule, eof>>(text);
}

}  // namespace kavade::grammar

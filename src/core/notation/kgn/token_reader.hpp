// The general tokenizer for movetext. It accepts every form that the grammar defines, and passes
// each token to a GameVisitor. The fast loop in movetext.cpp falls back on it.

#pragma once

#include "notation/game_text.hpp"
#include "record/game_visitor.hpp"
#include "record/header.hpp"
#include "text/plain_text.hpp"

namespace kavade {

/// Reads the digits at `at`, and moves past them. A huge number saturates at a value that nothing
/// accepts.
inline int take_digits(const char*& at, const char* end) {
  constexpr int absurd = 99'999'999;
  int value = *at++ - '0';
  for (; at != end && is_digit(*at); ++at) value = std::min(absurd, 10 * value + (*at - '0'));
  return value;
}

/// Calls `visit(digits, value)` for each number in a run of throws.
template <class Visit>
void for_each_throw(std::string_view run, Visit visit) {
  const char* end = end_of(run);
  for (const char* at = run.data(); at != end;) {
    const char* first = at;
    const int value = take_digits(at, end);
    visit(text_between(first, at), value);
    while (at != end && !is_digit(*at)) ++at;
  }
}

/// The number of a mark that matches `grammar::mark`.
uint64_t mark_number(std::string_view token);

class TokenReader {
 public:
  /// `findings` gets the warnings that are about the text and not the play. It may be null.
  TokenReader(const Header& header, GameVisitor& visitor, Findings* findings)
      : header_(header), visitor_(visitor), findings_(findings) {}

  void read(const Passage& passage);

  /// Reads the one token at `at`, for a fast path that does not recognise it. Returns where it
  /// ends.
  const char* read_token(const Passage& passage, const char* at);

  /// A fast path gives the brackets of a variation to these, since "3)" is a turn number only
  /// outside one.
  void open_variation(SourceText place);
  void close_variation(SourceText place);

  size_t tokens_read() const { return tokens_read_; }

 private:
  struct Tokens;

  void read_rest(const Passage& passage);
  void read_number_cell(SourceText cell);
  const char* read_comment(const char* at, const char* end);
  void add_comment(std::string_view text);
  void check_for_moves(SourceText comment);
  void enter_line(const Passage& passage, const char* at);

  const Header& header_;
  GameVisitor& visitor_;
  Findings* findings_;
  Passage passage_{};
  PlainText line_;
  size_t depth_ = 0;
  size_t tokens_read_ = 0;
};

}  // namespace kavade

#include "notation/movetext.hpp"

#include "grammar/kgn.hpp"
#include "grammar/matching.hpp"
#include "record/replayer.hpp"
#include "rules/all_games.hpp"

namespace kavade {
namespace {

/// Reads the digits at `at`, which no token ends with, and moves past them. Too many give a number
/// that nothing accepts.
int take_digits(const char*& at) {
  constexpr int absurd = 99'999'999;
  int value = *at++ - '0';
  for (; is_digit(*at); ++at) value = std::min(absurd, 10 * value + (*at - '0'));
  return value;
}

[[gnu::noinline]] bool resumes_turn(Span dots) {
  return std::ranges::count(dots, '.') > 1 || dots.ends_with("…");
}

// Actions fire even in a branch that later backtracks, so they hang only on whole tokens.

template <class R>
void deliver(grammar::throws /*rule*/, Span token, R& replayer) {
  const char* end = end_of(token) - 1;
  for (const char* at = token.data(); at != end;) {
    const char* first = at;
    const int value = take_digits(at);
    replayer.on_throw(span_between(first, at), static_cast<uint64_t>(value));
    while (at != end && !is_digit(*at)) ++at;
  }
}

template <class R>
void deliver(grammar::turn_number /*rule*/, Span token, R& replayer) {
  const char* at = token.data();
  const int value = take_digits(at);
  const Span dots = span_between(at, end_of(token));
  replayer.on_number(token, value, dots.back() != ' ' && resumes_turn(dots));
}

template <class Move, class R>
void deliver(grammar::move_token<Move> /*rule*/, Span token, R& replayer) {
  replayer.on_move(token);
}

template <class R>
void deliver(grammar::pass /*rule*/, Span token, R& replayer) {
  replayer.on_pass(token);
}

template <class R>
void deliver(grammar::mark /*rule*/, Span token, R& replayer) {
  const auto* sign = std::ranges::find(mark_signs, token);
  replayer.on_mark(token, sign != mark_signs.end()
                              ? static_cast<uint64_t>(sign - mark_signs.begin() + 1)
                              : parse_unsigned(token.substr(1)).value_or(largest_mark + 1));
}

template <class R>
void deliver(grammar::comment /*rule*/, Span token, R& replayer) {
  replayer.on_comment(token.substr(1, token.size() - (token.front() == '{' ? 2 : 1)));
}

template <class R>
void deliver(grammar::result /*rule*/, Span token, R& replayer) {
  replayer.on_result(token);
}

template <class R>
void deliver(grammar::variation_open /*rule*/, Span token, R& replayer) {
  replayer.on_open(token);
}

template <class R>
void deliver(grammar::variation_close /*rule*/, Span token, R& replayer) {
  replayer.on_close(token);
}

template <class R>
void deliver(grammar::open_comment /*rule*/, Span token, R& replayer) {
  replayer.on_unclosed_comment(token.substr(0, 1));
}

template <class R>
void deliver(grammar::unreadable /*rule*/, Span token, R& replayer) {
  replayer.on_unreadable(token);
}

template <class Rule>
concept WholeToken = requires(Replayer<TeenGoti>& replayer) {
  deliver(Rule(), Span(), replayer);
};

template <class Rule>
struct Deliver : grammar::nothing<Rule> {};

template <WholeToken Rule>
struct Deliver<Rule> {
  template <class Input, class R>
  static void apply(const Input& in, R& replayer) {
    deliver(Rule(), in.string_view(), replayer);
  }
};

/// Flattened, so that the grammar, the replayer and the legality check become one loop. Whatever is
/// rare in them must be marked noinline, or this takes minutes to compile.
template <Game G>
[[gnu::flatten]] void replay_as(const Header& header, Span movetext, Reading& reading,
                                TreeBuilder* builder) {
  Replayer<G> replayer(header, movetext, reading, builder);
  grammar::Input in(movetext.data(), end_of(movetext), "");
  grammar::parse<grammar::movetext<typename G::MoveRule>, Deliver>(in, replayer);
  replayer.finish();
}

}  // namespace

void replay_movetext(const Header& header, Span movetext, Reading& reading, TreeBuilder* builder) {
  AllGames::visit(*header.game, [&]<class G>(std::type_identity<G> /*game*/) {
    replay_as<G>(header, movetext, reading, builder);
  });
}

}  // namespace kavade

#include "notation/tokens.hpp"

#include <algorithm>

#include "grammar/kgn.hpp"
#include "grammar/matching.hpp"
#include "rules/all_games.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

struct TokenList {
  std::vector<Span> tokens;
  int depth = 0;
};

template <class Rule, class... Rules>
constexpr bool is_any_of = (std::is_same_v<Rule, Rules> || ...);

template <class Rule>
constexpr bool is_move_token = false;

template <class Move>
constexpr bool is_move_token<grammar::move_token<Move>> = true;

template <class Rule>
struct ListToken {
  template <class Input>
  static void apply(const Input& in, TokenList& list) {
    using namespace grammar;
    const Span token = in.string_view();
    if constexpr (is_any_of<Rule, variation_open>) ++list.depth;
    if constexpr (is_any_of<Rule, variation_close>) list.depth = std::max(0, list.depth - 1);
    if (list.depth > 0) return;
    if constexpr (is_move_token<Rule> || is_any_of<Rule, pass, unreadable>)
      list.tokens.push_back(token);
    if constexpr (is_any_of<Rule, throws>) {
      for (const auto* at = token.begin(); at != token.end();
           at = std::find_if(at, token.end(), is_digit)) {
        const auto* first = std::exchange(at, std::find_if_not(at, token.end(), is_digit));
        list.tokens.push_back(span_between(first, at));
      }
    }
  }
};

}  // namespace

std::vector<Span> main_line_tokens(const GameInfo& game, Span movetext) {
  TokenList list;
  grammar::Input in(movetext.data(), end_of(movetext), "");
  // The game's own moves, so that the text is cut exactly where the replayer cut it.
  AllGames::visit(game, [&]<class G>(std::type_identity<G> /*game*/) {
    grammar::parse<grammar::movetext<typename G::MoveRule>, ListToken>(in, list);
  });
  return list.tokens;
}

}  // namespace kavade

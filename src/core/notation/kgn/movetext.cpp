#include "notation/kgn/movetext.hpp"

#include <tuple>

#include "grammar/fast_paths.hpp"
#include "notation/kgn/token_reader.hpp"
#include "record/replayer.hpp"
#include "rules/all_games.hpp"

namespace kavade {

/// Holds a ReplayMemory for each game.
template <class List>
struct MemoryFor;

template <Game... Games>
struct MemoryFor<GameList<Games...>> {
  std::tuple<ReplayMemory<Games>...> games;
};

namespace {

/// If Rule matches, consumes the match and passes it to `use`. Returns whether it matched.
template <class Rule, class Use>
bool take_match(grammar::Input& in, Use use) {
  const char* first = in.current();
  if (!grammar::parse<Rule, grammar::nothing, grammar::normal, grammar::apply_mode::nothing,
                      grammar::rewind_mode::required>(in)) {
    return false;
  }
  use(text_between(first, in.current()));
  return true;
}

[[gnu::noinline]] void feed_rare_move(GameVisitor& replayer, SourceText token) {
  replayer.on_move({token, token});
}

/// Reads one token that the hot loop does not, and returns where it ends. The marks and variations
/// of an annotated game have fast paths here.
template <class Move>
[[gnu::flatten, gnu::noinline]] const char* read_rare_token(const Passage& passage, const char* at,
                                                            GameVisitor& replayer,
                                                            TokenReader& token_reader) {
  namespace fast = grammar::fast;
  grammar::Input in(at, end_of(passage.text), "");
  const auto take_move = [&](SourceText token) { replayer.on_move({token, token}); };
  const auto take_mark = [&](SourceText token) { replayer.on_mark(token, mark_number(token)); };
  const auto take_open = [&](SourceText token) { token_reader.open_variation(token); };
  const auto take_close = [&](SourceText token) { token_reader.close_variation(token); };
  const auto take_resumption = [&](SourceText token) {
    const char* digits = token.data();
    replayer.on_number(token, take_digits(digits, end_of(token)), true);
  };
  const bool is_tidy =
      take_match<fast::noted_move<Move>>(in, take_move) || take_match<fast::sign>(in, take_mark) ||
      take_match<fast::glyph>(in, take_mark) || take_match<grammar::one<'('>>(in, take_open) ||
      take_match<grammar::one<')'>>(in, take_close) ||
      take_match<fast::resumption>(in, take_resumption);
  return is_tidy ? in.current() : token_reader.read_token(passage, at);
}

/// The hot loop of `validate`. It reads the usual tokens itself, and leaves any other to
/// `read_rare_token`.
///
/// It is flattened, so that the fast paths, the replayer and the legality check become one loop.
/// Whatever is rare in them must be marked noinline, or this takes minutes to compile.
template <Game G>
[[gnu::flatten, gnu::noinline]] void read_movetext_quickly(const Passage& passage,
                                                           Replayer<G>& replayer,
                                                           TokenReader& token_reader) {
  namespace fast = grammar::fast;
  grammar::Input in(passage.text.data(), end_of(passage.text), "");
  const auto take_comment = [&] {
    return take_match<fast::comment>(in, [&](SourceText token) {
      replayer.on_comment(token.substr(1, token.size() - 2), false);
    });
  };
  for (;;) {
    grammar::parse<fast::blanks>(in);
    take_match<fast::turn_number>(in, [&](SourceText token) {
      const char* at = token.data();
      replayer.on_number(token, take_digits(at, end_of(token)), false);
      in.bump(1);
    });
    if constexpr (G::info.has_throws) {
      take_match<fast::throws>(in, [&](SourceText token) {
        for_each_throw(token, [&](SourceText digits, int value) {
          replayer.on_throw({digits, digits}, value);
        });
        in.bump(1);
      });
    }
    if (take_match<fast::move<typename G::MoveRule>>(in, [&](SourceText token) {
          replayer.on_move({token, token});
        })) {
      in.bump(1);
      take_comment();
      continue;
    }
    if (in.empty()) return;
    if (take_comment() ||
        take_match<fast::pass>(in,
                               [&](SourceText token) {
                                 replayer.on_pass({token, token});
                               }) ||
        take_match<fast::result>(in, [&](SourceText token) { replayer.on_result(token, false); })) {
      continue;
    }
    if constexpr (std::is_same_v<G, ChowkaBara>) {
      if (take_match<fast::house_move>(in,
                                       [&](SourceText token) { feed_rare_move(replayer, token); }))
        continue;
    }
    const char* stop =
        read_rare_token<typename G::MoveRule>(passage, in.current(), replayer, token_reader);
    in.bump(static_cast<size_t>(stop - in.current()));
  }
}

}  // namespace

struct MovetextReader::Memory : MemoryFor<AllGames> {};

MovetextReader::MovetextReader(Route route) : route_(route), memory_(std::make_unique<Memory>()) {}
MovetextReader::MovetextReader(MovetextReader&&) noexcept = default;
MovetextReader& MovetextReader::operator=(MovetextReader&&) noexcept = default;
MovetextReader::~MovetextReader() = default;

void MovetextReader::read(const Header& header, std::span<const Passage> passages, Reading& reading,
                          TreeBuilder* builder, Findings* remarks) {
  const bool has_variations =
      passages.size() != 1 || passages[0].text.find('(') != SourceText::npos;
  AllGames::visit(*header.game, [&]<class G>(std::type_identity<G> /*game*/) {
    Replayer<G> replayer(header, has_variations, reading, builder,
                         std::get<ReplayMemory<G>>(memory_->games));
    TokenReader token_reader(header, replayer, remarks);
    for (const Passage& passage : passages) {
      if (route_ == Route::fastest && passage.kind == Passage::Kind::movetext &&
          !passage.is_quoted) {
        read_movetext_quickly(passage, replayer, token_reader);
      } else {
        token_reader.read(passage);
      }
    }
    loose_tokens_ = token_reader.tokens_read();
    replayer.finish();
  });
}

void MovetextReader::feed(const Header& header, Reading& reading, TreeBuilder* builder,
                          const std::function<void(GameVisitor&)>& reader) {
  AllGames::visit(*header.game, [&]<class G>(std::type_identity<G> /*game*/) {
    Replayer<G> replayer(header, true, reading, builder, std::get<ReplayMemory<G>>(memory_->games));
    reader(replayer);
    replayer.finish();
  });
}

}  // namespace kavade

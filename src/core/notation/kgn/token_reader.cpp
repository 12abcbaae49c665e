#include "notation/kgn/token_reader.hpp"

#include <algorithm>

#include "notation/kgn/loose_forms.hpp"
#include "notation/kgn/movetext.hpp"
#include "record/result_words.hpp"
#include "text/translation.hpp"

namespace kavade {
namespace {

/// Stands for a move of whichever game is being read.
struct CurrentGameMove;

template <class... Rules>
struct TokenOrder {};

/// The kinds of token, in order of priority. The first that matches and suits its context is taken.
using AllTokens =
    TokenOrder<grammar::colon_result, grammar::bracket_number, grammar::turn_number,
               grammar::throws, CurrentGameMove, grammar::pass, grammar::out, grammar::result,
               grammar::draw, grammar::mark, grammar::position_sign, grammar::variation_open,
               grammar::variation_close, grammar::bare_numbers, grammar::stop, grammar::check_sign,
               grammar::edited_note, grammar::verdict, grammar::unreadable>;

bool is_only_blanks(std::string_view text) {
  return std::all_of(text.rbegin(), text.rend(), is_space);
}

}  // namespace

uint64_t mark_number(std::string_view token) {
  const auto sign = std::ranges::find(mark_signs, token);
  return sign != mark_signs.end() ? static_cast<uint64_t>(sign - mark_signs.begin() + 1)
                                  : parse_unsigned(token.substr(1)).value_or(largest_mark + 1);
}

/// Tries each kind of token at one offset of a line. Each overload of `take` feeds its token to the
/// visitor, or returns false if the token does not suit its context.
struct TokenReader::Tokens {
  TokenReader& reader;
  std::string_view before;
  std::string_view rest;
  GameVisitor& visitor = reader.visitor_;

  /// Takes the first token that matches and suits, and returns its length.
  template <class... Rules>
  size_t take_first(TokenOrder<Rules...> /*rules*/) {
    std::string_view token;
    ((!(token = match(std::type_identity<Rules>())).empty() &&
      take(std::type_identity<Rules>(), token)) ||
     ...);
    return token.size();
  }

  template <class Rule>
  using Is = std::type_identity<Rule>;

  template <class Rule>
  std::string_view match(Is<Rule> /*rule*/) const {
    return grammar::matched<Rule>(rest);
  }

  std::string_view match(Is<CurrentGameMove> /*rule*/) const {
    return rest.substr(0, reader.header_.setting->start->move_length(rest));
  }

  /// Maps a token of the normalised line back to the text as it was typed.
  SourceText place(std::string_view token) const {
    const auto offset = static_cast<size_t>(token.data() - before.data());
    // Invisible characters after it are not part of it.
    const char* last = reader.line_.typed_at(offset + token.size() - 1);
    const size_t size = first_character(text_between(last, end_of(reader.line_.typed()))).size;
    return text_between(reader.line_.typed_at(offset), last + size);
  }

  Token word(std::string_view token) const { return {place(token), token}; }
  std::string_view after(std::string_view token) const { return rest.substr(token.size()); }

  bool feed_number(std::string_view token, bool resumes = false) {
    const char* at = token.data();
    visitor.on_number(place(token), take_digits(at, end_of(token)), resumes);
    return true;
  }

  bool feed_throws(std::string_view token) {
    for_each_throw(token,
                   [&](SourceText digits, int value) { visitor.on_throw(word(digits), value); });
    return true;
  }

  bool feed_result(std::string_view token) {
    visitor.on_result(place(token), false);
    return true;
  }

  bool feed_words(std::string_view token) {
    visitor.on_result(place(token), true);
    if (is_worth_keeping(token)) reader.add_comment(place(token));
    return true;
  }

  bool take(Is<grammar::colon_result> /*rule*/, std::string_view token) {
    return feed_result(token);
  }
  bool take(Is<grammar::result> /*rule*/, std::string_view token) { return feed_result(token); }
  bool take(Is<grammar::draw> /*rule*/, std::string_view token) { return feed_words(token); }
  bool take(Is<grammar::throws> /*rule*/, std::string_view token) { return feed_throws(token); }
  static bool take(Is<grammar::edited_note> /*rule*/, std::string_view /*token*/) { return true; }

  bool take(Is<grammar::bracket_number> /*rule*/, std::string_view token) {
    return reader.depth_ == 0 && feed_number(token);
  }

  bool take(Is<grammar::turn_number> /*rule*/, std::string_view token) {
    return feed_number(token, std::ranges::count(token, '.') > 1 || token.ends_with("…"));
  }

  bool take(Is<CurrentGameMove> /*rule*/, std::string_view token) {
    visitor.on_move(word(token));
    return true;
  }

  bool take(Is<grammar::pass> /*rule*/, std::string_view token) {
    visitor.on_pass(word(token));
    return true;
  }

  bool take(Is<grammar::out> /*rule*/, std::string_view token) {
    visitor.on_out(word(token));
    return true;
  }

  bool take(Is<grammar::mark> /*rule*/, std::string_view token) {
    visitor.on_mark(place(token), mark_number(token));
    return true;
  }

  bool take(Is<grammar::position_sign> /*rule*/, std::string_view token) {
    constexpr uint64_t first_mark = 13;
    constexpr std::array<std::string_view, 7> signs{"∞", "+=", "=+", "±", "∓", "+-", "-+"};
    const auto index = std::ranges::find(signs, plain_typography(token)) - signs.begin();
    visitor.on_mark(place(token), first_mark + static_cast<uint64_t>(index));
    return true;
  }

  bool take(Is<grammar::variation_open> /*rule*/, std::string_view token) {
    reader.open_variation(place(token));
    return true;
  }

  bool take(Is<grammar::variation_close> /*rule*/, std::string_view token) {
    reader.close_variation(place(token));
    return true;
  }

  /// A number with no dot or colon may be a turn number or a throw, so the context must decide.
  bool take(Is<grammar::bare_numbers> /*rule*/, std::string_view token) {
    using namespace grammar;
    if (reader.passage_.kind == Passage::Kind::throws) return feed_throws(token);
    const auto value = parse_unsigned(token);
    const bool starts_line = value && is_only_blanks(before);
    const bool is_due =
        starts_line && *value < INT32_MAX && visitor.is_turn_due(static_cast<int>(*value));
    const bool stands_alone = is_only_blanks(after(token));
    if (!reader.header_.game->has_throws) {
      // A number that nothing follows would go unchecked, and may be a result.
      using Next = seq<gaps, sor<alpha, dash, one<'{', ';'>, grammar::result>>;
      return value && (starts_with<Next>(after(token)) || (is_due && stands_alone)) &&
             feed_number(token);
    }
    // A number that the shells cannot give is a turn number, even if it is the wrong one.
    const bool is_no_throw = starts_line && !reader.header_.shells().can_throw(*value);
    const bool throw_follows = starts_with<seq<gaps, digit>>(after(token));
    if (throw_follows ? is_due || is_no_throw : is_due && is_no_throw && stands_alone)
      return feed_number(token);
    return feed_throws(token);
  }

  bool take(Is<grammar::stop> /*rule*/, std::string_view /*token*/) const {
    return visitor.follows_move();
  }

  bool take(Is<grammar::check_sign> /*rule*/, std::string_view /*token*/) const {
    return !before.empty() && !is_space(before.back()) && visitor.follows_move();
  }

  /// Words that name no seat still count as a result, unless more play follows among them.
  bool take(Is<grammar::verdict> /*rule*/, std::string_view token) {
    using namespace grammar;
    return (!starts_with<until<seq<gap, sor<any_move, out, turn_number, grammar::throws>>>>(
                token) ||
            names_a_seat(token)) &&
           feed_words(token);
  }

  bool names_a_seat(std::string_view token) const {
    const auto read = read_result_words(token, reader.header_);
    return read && (read->result || !read->doubt.empty());
  }

  bool take(Is<grammar::unreadable> /*rule*/, std::string_view token) {
    visitor.on_unreadable(word(token));
    return true;
  }
};

void TokenReader::read(const Passage& passage) {
  passage_ = passage;
  switch (passage.kind) {
    case Passage::Kind::aside: return;
    case Passage::Kind::comment: return add_comment(passage.text);
    case Passage::Kind::number: return read_number_cell(passage.text);
    case Passage::Kind::bad_row:
      return visitor_.on_fault({Code::bad_row, passage.text,
                                passage.text.starts_with('"')
                                    ? tr("this cell's quote is never closed")
                                    : tr("this row has more cells than the header; a cell with a "
                                         "comma in it needs quotes")});
    case Passage::Kind::words: {
      enter_line(passage, passage.text.data());
      Tokens tokens{*this, line_.text().substr(0, 0), line_.text()};
      // A name may start like a move.
      if (tokens.names_a_seat(line_.text()) && tokens.feed_words(line_.text())) return;
      return read_rest(passage);
    }
    default: return read_rest(passage);
  }
}

void TokenReader::open_variation(SourceText place) {
  ++depth_;
  visitor_.on_open(place);
}

void TokenReader::close_variation(SourceText place) {
  if (depth_ > 0) --depth_;
  visitor_.on_close(place);
}

void TokenReader::read_rest(const Passage& passage) {
  for (const char* at = passage.text.data(); at != end_of(passage.text);)
    at = read_token(passage, at);
}

void TokenReader::read_number_cell(SourceText cell) {
  using namespace grammar;
  ++tokens_read_;
  const PlainText plain(cell);
  const std::string_view text = trim(plain.text());
  if (!matches<seq<digits, gaps, opt<sor<dots, one<')'>>>>>(text))
    return visitor_.on_unreadable({cell, text});
  const char* at = text.data();
  visitor_.on_number(cell, take_digits(at, end_of(text)), text.ends_with(".."));
}

const char* TokenReader::read_token(const Passage& passage, const char* at) {
  ++tokens_read_;
  const char* end = end_of(passage.text);
  if (const char* stop = grammar::match_end<grammar::plus<grammar::white>>(at, end)) return stop;
  passage_ = passage;
  if (*at == '{' || *at == ';') return read_comment(at, end);
  enter_line(passage, at);
  const size_t offset = line_.offset_of(at);
  Tokens tokens{*this, line_.text().substr(0, offset), line_.text().substr(offset)};
  if (*at == '%' && is_only_blanks(tokens.before)) return read_comment(at, end);
  if (tokens.rest.starts_with(' ')) return line_.typed_at(offset + 1);
  return line_.typed_at(offset + tokens.take_first(AllTokens()));
}

/// Makes `line_` the normalised form of the line that holds `at`, unless it is already.
void TokenReader::enter_line(const Passage& passage, const char* at) {
  const SourceText line = line_.typed();
  if (!line.empty() && at >= line.data() && at < end_of(line)) return;
  const auto offset = static_cast<size_t>(at - passage.text.data());
  const size_t first = passage.text.substr(0, offset).rfind('\n') + 1;
  line_.assign(passage.text.substr(first, passage.text.find('\n', offset) - first));
}

const char* TokenReader::read_comment(const char* at, const char* end) {
  using namespace grammar;
  const char* stop = match_end<sor<comment, percent_comment>>(at, end);
  if (stop == nullptr) {
    visitor_.on_unclosed_comment(text_between(at, at + 1));
    return end;
  }
  if (*at == ';' && findings_ != nullptr) check_for_moves(text_between(at, stop));
  add_comment(text_between(at + 1, *at == '{' ? stop - 1 : stop));
  return stop;
}

void TokenReader::add_comment(std::string_view text) {
  if (!passage_.is_quoted && passage_.column == nullptr) return visitor_.on_comment(text, false);
  visitor_.on_comment(passage_.comment_of(text), false);
}

/// Warns if a `;` comment consists of legal actions, since the semicolon was then probably a slip.
void TokenReader::check_for_moves(SourceText comment) {
  const std::string_view text = trim(comment.substr(1));
  if (!grammar::starts_with<grammar::seq<grammar::whites, grammar::line_of_play>>(text)) return;
  const StatePtr state = visitor_.state_in_play();
  if (!state) return;
  const TypedActions typed = read_typed_actions(*state, text);
  if (typed.error || typed.actions.empty()) return;
  findings_->add_doubt(Code::moves_in_comment, trim(comment),
                       tr("; starts a comment, so the legal actions after it are not played; if "
                          "they were, take the ; out"));
}

std::string_view take_typed_word(std::string_view& words) {
  const std::string_view word = take_word(words);
  const size_t opening = word.find_first_of("{;");
  if (opening == SourceText::npos) return word;
  const SourceText rest = text_between(word.data(), end_of(words));
  const char* closed = grammar::match_end<grammar::comment>(rest.data() + opening, end_of(rest));
  words = text_between(closed != nullptr ? closed : end_of(rest), end_of(rest));
  return text_between(rest.data(), words.data());
}

TypedActions read_typed_actions(const State& state, std::string_view movetext) {
  const GameSetup setting{state.clone(), true};
  Header header;
  header.game = &state.game();
  header.setting = &setting;
  Reading reading;
  TreeBuilder builder;
  builder.begin(reading.record);
  const Passage passage{Passage::Kind::movetext, movetext};
  MovetextReader().read(header, {&passage, 1}, reading, &builder, nullptr);
  builder.finish();
  // No claims are checked here, so a result in words would otherwise pass unnoticed.
  if (const SourceText words = reading.main_line.closing_words; !words.empty())
    reading.findings.add(Code::unreadable_token, words,
                         state.explain(Code::unreadable_token, words));

  TypedActions typed;
  typed.comments = reading.record.comments;
  for (const Node& node : reading.record.main) {
    typed.actions.push_back(node.action);
    std::ranges::copy(node.notes().marks, std::back_inserter(typed.marks));
    std::ranges::copy(node.notes().comments, std::back_inserter(typed.comments));
  }
  if (!reading.is_valid()) {
    typed.error = reading.findings.first_error();
    typed.error->span = {};
  }
  return typed;
}

}  // namespace kavade

#include "notation/json/json_splitter.hpp"

#include <fmt/format.h>

#include <utility>

#include "grammar/characters.hpp"
#include "text/translation.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Just enough of JSON to cut a file into games. kgn.schema.json defines the games themselves.
namespace outline {

using namespace grammar;
using grammar::alnum;

// clang-format off
template <class Name>
struct key          : seq<one<'"'>, Name, one<'"'>, whites, one<':'>, whites> {};

struct any_name     : star<not_one<'"', '\n'>> {};
struct scalar       : sor<seq<one<'"'>, any_name, one<'"'>>, plus<sor<alnum, one<'.', '-', '+'>>>> {};
struct plain_member : seq<key<any_name>, scalar, whites> {};
struct comma        : seq<one<','>, whites> {};

struct version_key  : key<TAO_PEGTL_STRING("version")> {};
struct games_key    : key<TAO_PEGTL_STRING("games")> {};
struct game_key     : sor<version_key, key<TAO_PEGTL_STRING("game")>, key<TAO_PEGTL_STRING("rules")>,
                          key<TAO_PEGTL_STRING("tags")>, key<TAO_PEGTL_STRING("start")>,
                          key<TAO_PEGTL_STRING("actions")>, key<TAO_PEGTL_STRING("result")>> {};

// {"version": 1, "games": [ ... ]}
struct list_head    : seq<one<'{'>, whites, star<plain_member, comma>, games_key, one<'['>> {};
struct list_tail    : seq<one<']'>, whites, star<comma, plain_member>, one<'}'>> {};

// No action starts with one of a game's keys, so reading can resume here after damage.
struct game_start   : seq<one<'{'>, whites, game_key> {};

// This tells JSON from KGN, which may also start with { or [.
struct file_start   : seq<whites, sor<seq<one<'{'>, whites, key<any_name>>,
                                      seq<one<'['>, whites, one<'{', '[', ']'>>>> {};
// clang-format on

}  // namespace outline

/// Removes and returns a match of Rule; empty if there is none.
template <class Rule>
SourceText take_text(SourceText& text) {
  const SourceText taken = grammar::matched<Rule>(text);
  text.remove_prefix(taken.size());
  return taken;
}

/// Whether a game starts at this offset. An object after a colon is never one: it is a value such
/// as "tags", which may start with any key.
bool starts_game(SourceText text, size_t at) {
  if (!grammar::starts_with<outline::game_start>(text.substr(at))) return false;
  const size_t before = text.find_last_not_of(" \t", at - 1);
  return before == SourceText::npos || text[before] != ':';
}

/// The offset at which the braces balance, or at which the next game starts if that is sooner; npos
/// if neither happens. It is 0 if the braces balance inside an open list, since a stray brace has
/// then cut the game short.
size_t object_end(SourceText text) {
  size_t depth = 0;
  ptrdiff_t open_lists = 0;
  bool in_string = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '{' && at > 0 && starts_game(text, at)) return at;
    if (in_string) {
      if (c == '\\' && text.substr(at + 1, 1) != "{") ++at;
      in_string = c != '"' && c != '\n';
    } else if (c == '"') {
      in_string = true;
    } else if (c == '[' || c == ']') {
      open_lists += c == '[' ? 1 : -1;
    } else if (c == '{') {
      ++depth;
    } else if (c == '}' && --depth == 0) {
      return open_lists > 0 ? 0 : at + 1;
    }
  }
  return SourceText::npos;
}

std::string envelope_fault(SourceText members) {
  if (take_text<grammar::until<outline::version_key>>(members).empty()) return "";
  return version_fault(take_text<outline::scalar>(members));
}

SourceText unknown_key_in(SourceText members) {
  using Known = grammar::sor<grammar::seq<grammar::at<outline::version_key>, outline::plain_member>,
                             outline::games_key>;
  take_text<grammar::star<grammar::sor<Known, grammar::not_one<'"'>>>>(members);
  return take_text<outline::scalar>(members);
}

}  // namespace

std::string version_fault(std::string_view version) {
  const auto number = parse_decimal(version);
  if (number == format_version) return "";
  if (!number)
    return tr("the version is a bare number, such as {version}", {{"version", format_version}});
  return tr("this is version {version} of the format, and this kavade reads version {supported}",
            {{"version", fmt::format("{}", *number)}, {"supported", format_version}});
}

Format JsonSplitter::detect_format(std::string_view file, SourceText head) {
  const bool named_json = file.ends_with(".json") || file.ends_with(".jsonl");
  take_text<grammar::whites>(head);
  const size_t first_game = find_next_game(head);
  const bool mended = first_game != SourceText::npos &&
                      (named_json || head[first_game - 1] == '\n') &&
                      head.substr(0, first_game).find("[Game") == SourceText::npos;
  if (!grammar::starts_with<outline::file_start>(head) && !mended &&
      !(named_json && head.starts_with('{'))) {
    return Format::kgn;
  }
  const bool is_list = head.starts_with('[') || grammar::starts_with<outline::list_head>(head);
  return is_list ? Format::json : Format::jsonl;
}

size_t JsonSplitter::find_next_game(SourceText text) {
  size_t at = text.find('{', 1);
  while (at != SourceText::npos && !starts_game(text, at)) at = text.find('{', at + 1);
  return at;
}

std::optional<GameText> JsonSplitter::split(SourceText text, bool is_last) {
  for (;;) {
    take_text<grammar::star<grammar::sor<grammar::white, grammar::one<','>>>>(text);
    if (text.empty()) {
      if (std::exchange(within_, Within::nothing) == Within::nothing) return std::nullopt;
      return GameText::complaint(text, Code::bad_json,
                                 tr("the file ends before its list of games is closed"));
    }
    SourceText envelope;
    if (within_ == Within::nothing && !take_text<grammar::one<'['>>(text).empty()) {
      within_ = Within::bare_list;
    } else if (within_ == Within::bare_list && !take_text<grammar::one<']'>>(text).empty()) {
      within_ = Within::nothing;
    } else {
      envelope = within_ == Within::nothing ? take_text<outline::list_head>(text)
                                            : take_text<outline::list_tail>(text);
      if (envelope.empty()) return take_game(text, is_last);
      within_ = within_ == Within::nothing ? Within::envelope : Within::nothing;
    }
    if (const std::string fault = envelope_fault(envelope); !fault.empty()) {
      return GameText::complaint(envelope, Code::unknown_version, fault);
    }
    if (const SourceText key = unknown_key_in(envelope); !key.empty()) {
      return GameText::complaint(
          envelope, Code::unknown_key,
          tr("the schema has no key {key} round a list of games, so it is not read",
             {{"key", key}}));
    }
  }
}

GameText JsonSplitter::take_game(SourceText text, bool is_last) {
  const size_t balanced = text.front() == '{' ? object_end(text) : 0;
  size_t size = std::min(balanced, text.size());
  using Sequel = grammar::seq<grammar::gaps,
                              grammar::sor<grammar::line_end, grammar::one<',', ']', '{', '['>>>;
  if (size == 0 || !grammar::starts_with<Sequel>(text.substr(size))) {
    size = std::min(find_next_game(text), text.size());
  }
  // Damage that runs to the end of the file may hide the list's closing bracket.
  if (is_last && size == text.size() && size != balanced) within_ = Within::nothing;
  const SourceText whole = text.substr(0, size);
  return {.whole = whole, .body = whole};
}

}  // namespace kavade

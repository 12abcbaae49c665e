#pragma once

// Just enough of JSON to cut a file into games. kgn.schema.json defines the games themselves.

#include "grammar/characters.hpp"

namespace kavade::grammar::json {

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

// What tells JSON from KGN, which may also start with { or [.
struct file_start   : seq<whites, sor<seq<one<'{'>, whites, key<any_name>>,
                                      seq<one<'['>, whites, one<'{', '[', ']'>>>> {};
// clang-format on

}  // namespace kavade::grammar::json

// How each game writes a move, with examples beside each namespace. A square that is off the board
// still matches here, so that the rules can refuse it and say why.

#pragma once

#include "grammar/characters.hpp"

namespace kavade::grammar {

// clang-format off
struct square        : seq<alpha, digit> {};
struct link          : spaced<sor<dash, cross>> {};
struct square_pair   : seq<square, opt<link>, square> {};

namespace singhasan {                                       // S3  Cx7  P^x8  PE  S7=DP/LS  C2-4
struct piece         : byte_of<'P', 'C', 'S', 'p', 'c', 's'> {};
struct side          : byte_of<'L', 'D', 'l', 'd'> {};
struct rule_of_eight : one<'^'> {};
struct signs         : sor<seq<rule_of_eight, opt<sor<cross, dash>>>,
                           seq<sor<cross, dash>, opt<rule_of_eight>>> {};
struct path_square   : seq<digit, opt<digit>> {};
struct end_square    : seq<one<'E', 'e'>, opt<istring<'n', 'd'>>> {};
struct landing       : sor<path_square, end_square> {};
struct stack         : list<seq<side, piece>, one<'/'>> {};
struct stack_suffix  : seq<star<one<' '>>, one<'='>, gaps, stack> {};
struct origin        : seq<opt<rule_of_eight>, path_square, signs> {};
struct move          : seq<piece, sor<seq<origin, landing>, seq<opt<signs>, landing>>, opt<stack_suffix>> {};
}

namespace teen_goti {                                       // b2  a1-a2
struct move          : seq<square, opt<opt<link>, square>> {};
}

namespace chowka_bara {                                     // c1-e1  c1xe1  Pb2-b3  @4
struct pair_sign     : byte_of<'P', 'p'> {};
struct hand_sign     : one<'@'> {};
struct board_move    : sor<square_pair, seq<pair_sign, square_pair>> {};
struct entering      : seq<hand_sign, digit, opt<digit>> {};
struct move          : sor<board_move, entering> {};

// People write a time so too: @4 pm  @4:30
struct rest_of_time  : sor<seq<one<':', '.'>, digit>, seq<gaps, byte_of<'a', 'p', 'A', 'P'>, opt<one<'.'>>, one<'m', 'M'>>> {};
struct no_time       : sor<board_move, seq<entering, not_at<rest_of_time>>> {};
}

namespace talluka {                                         // c7-c6
struct move          : square_pair {};
}

// C3 is a square too, but not when a stack follows it.
struct any_move      : sor<seq<teen_goti::move, word_end, not_at<singhasan::stack_suffix>>,
                           seq<singhasan::move, word_end>, seq<chowka_bara::no_time, word_end>> {};
struct pass          : sor<seq<istring<'p', 'a', 's', 's'>, word_end>, two<'-'>, long_dash> {};

// Seat 3 leaves a game for three or four, which goes on without it: out3
struct out           : seq<istring<'o', 'u', 't'>, digit, word_end> {};
// clang-format on

}  // namespace kavade::grammar

// How each game writes a position, as in a Setup tag. This is only the syntax: the rules check
// whether the position is possible.

#pragma once

#include "grammar/moves.hpp"

namespace kavade::grammar {

// clang-format off
struct nothing_listed : one<'-'> {};
struct seat           : digit {};
struct held_throw     : sor<string<'1', '2'>, one<'1', '2', '3', '4', '5', '6', '8', '?'>> {};
struct throw_list     : sor<nothing_listed, list<held_throw, one<','>>> {};

template <class First, class... Rest>
struct fields         : seq<First, seq<one<' '>, Rest>...> {};

template <unsigned size, class Cell>
struct rows           : seq<rep<size, Cell>, rep<size - 1, one<'/'>, rep<size, Cell>>> {};

namespace singhasan {                                       // 7=DP/LS,12=LC,E=LP 2 ?
struct placed_stack   : seq<landing, one<'='>, stack> {};
struct position       : fields<sor<nothing_listed, list<placed_stack, one<','>>>, seat, throw_list> {};
}

namespace teen_goti {                                       // ..r/.g./... 1
struct position       : fields<rows<3, one<'.', 'g', 'r', 'G', 'R'>>, seat> {};
}

namespace chowka_bara {                                     // c1,c1,e3,b2/c5,c5,c5,a4 1 2,4 12 -
struct tokens         : list<sor<square, seq<pair_sign, square>, hand_sign>, one<','>> {};
struct seat_list      : sor<nothing_listed, plus<seat>> {};
struct position       : seq<fields<list<tokens, one<'/'>>, seat, throw_list, seat_list, seat_list>, opt<one<' '>, seat_list>> {};
}

namespace talluka {                                         // eight rows of eight, then the seat
struct position       : fields<rows<8, one<'.', 'g', 'b', 'G', 'B'>>, seat> {};
}
// clang-format on

}  // namespace kavade::grammar

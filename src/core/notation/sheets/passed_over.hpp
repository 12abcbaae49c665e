// Text that is no part of any game: a title, chatter, or what follows the last game. People will
// always type a form that we have not foreseen, so such text is searched for anything that could be
// a game or a result, and that is reported as a doubt.

#pragma once

#include "findings/finding.hpp"
#include "notation/game_text.hpp"

namespace kavade {

/// Whether one line, with no stamp, has moves, a result, a pairing, a game's name or a seat's
/// heading, or is struck out by ~ marks.
bool could_change_a_result(SourceText line);

/// Takes a "Round 2" and a "Table 3:" off the start of plain text. Either number may be 0.
std::pair<uint32_t, uint32_t> take_round_and_table(std::string_view& text);

/// The number of the first round that a text names, or 0.
uint32_t round_named_in(SourceText text);

/// The numbers of the tables or boards that a text names.
std::vector<uint32_t> tables_named_in(SourceText text);

/// Reports a doubt for each message or title that could change a result, under `code`. The rest
/// gets a warning with the message `otherwise`, unless that is empty.
void report_passed_over(SourceText text, Code code, std::string_view otherwise, Findings& findings);

/// Reports a line of movetext, from `from` on, at which another game seems to start. `has_play`
/// says that this game has moves before that.
void report_hidden_game(SourceText movetext, const char* from, bool has_play, Findings& findings);

/// Adds a doubt to a game of a chat if its result comes straight after talk of another table.
void doubt_result_for_other_table(GameText& game, const Batch& batch);

}  // namespace kavade

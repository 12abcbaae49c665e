#pragma once

// KGN version 1 and typed score sheets, from a file down. This says where each game and each of its
// parts begins and ends. tokens.hpp says what is in movetext, and table.hpp what is in a table.

#include "grammar/lines.hpp"
#include "grammar/table.hpp"

namespace kavade::grammar {

// clang-format off
// The parts that a reader takes note of.
struct noted_stamp   : stamp {};
struct noted_tag     : tag {};
struct noted_heading : heading {};
struct noted_label   : moves_label {};
struct noted_words   : plainly<seq<loose_result, stops>, 1024> {};

struct space         : star<sor<white, noted_stamp>> {};
struct next_line     : seq<gaps, opt<one<'\r'>>, opt<one<'\n'>>, gaps> {};

// A line of prose that holds nothing of a game. It may end at a tag.
struct closing_result : sor<one<'*'>, seq<at<sor<digit, not_range<'\0', '\x7F'>>>, plainly<sor<scores, colon_result>, 64>>> {};
struct word_run       : seq<not_at<white>, plus<sor<alnum, one<'/', '.', ':'>, seq<not_at<wide_blank>, utf8::range<0x80, 0x10FFFF>>>>> {};
struct plain_piece    : seq<not_at<sor<tag_start, closing_result>>, sor<line_comment, word_run, not_one<'\n', '{'>>> {};
struct not_a_line_of_a_game : not_at<sor<line_of_play, stamp, heading, moves_label, noted_words, table_start>> {};
struct prose_line     : rarely<seq<not_a_line_of_a_game, holding<plus<plain_piece>, prose>, at<sor<line_end, tag_start>>>> {};

// A message that is no part of a game, with any further lines of prose.
struct chatter        : seq<not_a_line_of_a_game, not_at<plainly<sor<turn_number, seq<digits, gaps, line_end>>>>, not_at<tag_start>,
                            holding<plus<in_line>, sor<prose, until<eof, not_at<digit>, any>>>> {};
struct message        : rarely<seq<stamp, gaps, chatter, star<whites, not_at<stamp>, prose_line>>> {};
struct aside          : sor<message, seq<not_at<plainly<turn_number>>, prose_line, at<line_end>>> {};
struct noted_message  : disable<message> {};
struct noted_aside    : disable<aside> {};

// The head of a game is tags or headings, with comments among them. A second Game starts another
// game, and takes with it what stands directly above it.
struct remark         : sor<comment, percent_comment> {};
struct noted_remark   : remark {};
struct remarks        : seq<space, star<noted_remark, space>> {};
struct sheet_remarks  : star<sor<white, noted_remark, noted_aside, noted_stamp>> {};

template <class Between, class Item, class Game>
struct head_of {
  struct next_other : rarely<surely<Between, not_at<Game>, Item>> {};
  struct next_game  : rarely<surely<Between, Game, Item>> {};
  struct games_head : rarely<at<not_at<next_line, Item>, Between, star<not_at<Game>, Item, next_line>, Game>> {};
  struct others     : star<not_at<games_head>, next_other> {};
  struct rule       : seq<star<next_other>, opt<next_game, others>> {};
};

struct any_tag        : seq<not_at<stamp>, sor<noted_tag, seq<not_at<heading>, broken_tag>>> {};
struct before_tag     : sor<seq<space, at<any_tag>>, seq<remarks, tag_start>> {};
struct tags           : head_of<before_tag, any_tag, game_tag>::rule {};
struct headings       : rarely<head_of<sheet_remarks, noted_heading, game_heading>::rule> {};

// Headings start a game when play or a result follows. Above tags they are a title, unless they are
// a whole result and stand apart.
struct play_follows   : at<sheet_remarks, not_at<sor<eof, tag_start, heading, table_start>>> {};

template <class Heading>
struct some_line      : until<Heading, seq<star<in_line>, one<'\n'>, whites, margin>> {};

struct result_sheet   : seq<at<holding<headings, some_line<result_heading>>>,
                            sor<not_at<headings, sheet_remarks, tag_start>,
                                seq<holding<headings, some_line<game_heading>>, not_at<next_line, tag_start>>>> {};
struct sheet_start    : rarely<seq<at<heading>, at<sor<seq<headings, play_follows>, result_sheet>>>> {};
struct sheet_head     : seq<headings, opt<play_follows, opt<surely<plus<whites, noted_aside>>>>> {};

// Headings under tags belong with them, unless they name a game again.
struct joined_sheet   : rarely<seq<at<space, heading>, at<headings, play_follows>,
                                   not_at<holding<headings, seq<space, some_line<game_heading>>>>>> {};
struct tags_head      : seq<tags, opt<joined_sheet, sheet_head>> {};

// Movetext runs up to the next game, whose title is any prose just above it. After a result, it also
// ends at a turn number, or at a new line that is not play. `Break` cuts an open comment short.
struct next_head      : sor<table_start, separator_line, seq<margin, sor<tag_start, seq<not_at<foot_heading>, heading>>>> {};
struct next_game      : rarely<at<whites, star<sor<message, prose_line>, whites>, next_head>> {};

template <class Break>
struct movetext_with {
  struct open_comment : seq<one<'{'>, star<sor<comment_text<Break>, one<'{', '}'>>>> {};
  struct any_comment  : sor<braces<Break>, open_comment, line_comment> {};

  struct foot_line    : surely<star<whites, noted_message>, space, foot_heading, noted_heading> {};
  struct words_line   : surely<space, noted_words> {};
  struct closing_line : rarely<seq<at<gaps, line_break>, sor<foot_line, words_line>>> {};

  struct line_start   : sor<plus<whites, sor<noted_message, prose_line>>,
                            seq<space, opt<sor<percent_comment, noted_label>>>> {};
  struct new_line     : seq<at<one<'\n'>>, not_at<sor<next_game, closing_line>>, line_start> {};
  struct play         : star<sor<any_comment, plain_piece, new_line>> {};

  struct last_word    : sor<closing_line, closing_result> {};
  struct afterword    : sor<seq<at<gaps, line_break>, sor<foot_line, seq<at<next_line, not_at<white>>, words_line>,
                                                          surely<space, percent_comment>>>,
                            surely<space, any_comment>> {};
  struct goes_on      : seq<not_at<space, sor<eof, tag_start, plainly<turn_number>>>,
                            sor<not_at<star<sor<gap, one<'\r'>>>, one<'\n'>>,
                                seq<not_at<next_game>, at<space, not_at<plainly<numbered_turn>>, line_of_play>>>> {};
  struct ending       : seq<last_word, star<afterword>> {};
  struct rule         : sor<next_game, seq<opt<noted_label>, play, opt<ending, star<goes_on, play, opt<ending>>>>> {};
};

// In KGN a comment may quote a whole sheet.
struct next_sheet_line : seq<gaps, margin, game_heading, heading, next_line, heading> {};
struct movetext        : movetext_with<next_game_line>::rule {};
struct sheet_movetext  : movetext_with<sor<next_game_line, next_sheet_line>>::rule {};

// A title is whatever stands above a game.
struct game_start     : at<sor<table_start, seq<margin, sor<tag_start, sheet_start, plainly<numbered_turn>>>>> {};
struct untitled       : at<sor<game_start, seq<margin, star<remark, whites>, not_at<one<'{'>>, line_of_play>>> {};
struct title_line     : sor<seq<margin, at<heading>, headings>, star<not_at<tag_start>, in_line>> {};
struct title_text     : disable<star<not_at<game_start>, remark, whites>, star<not_at<sor<eof, game_start>>, title_line, whites>> {};
struct title          : sor<untitled, title_text> {};

struct kgn_game       : seq<tag_start, tags_head, movetext> {};
struct sheet_game     : seq<sheet_start, sheet_head, sheet_movetext> {};
struct game           : seq<opt<noted_stamp>, gaps, sor<kgn_game, sheet_game, movetext>, whites> {};

// A table runs up to the next header, tag or Game heading. A title with nothing below it is stray.
struct table_end      : at<sor<eof, table_start, separator_line, seq<margin, sor<seq<tag_start, tag>, seq<game_heading, sheet_start>>>>> {};
struct whole_table    : seq<table_start, table_header, until<table_end, until<line_end>>> {};
struct file           : until<eof, whites, title, sor<eof, whole_table, game>> {};
// clang-format on

}  // namespace kavade::grammar

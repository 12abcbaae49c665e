#pragma once

// A table as a spreadsheet saves it, with commas, semicolons or tabs between its cells.

#include "grammar/results.hpp"

namespace kavade::grammar {

// clang-format off
template <char separator>
struct table {
  struct cell_end    : at<sor<one<separator>, line_end>> {};
  struct quoted_text : star<sor<run_up_to<'"'>, two<'"'>>> {};
  struct quoted_cell : seq<star<one<' '>>, one<'"'>, quoted_text, one<'"'>, star<one<' '>>, cell_end> {};
  struct plain_cell  : star<not_one<separator, '\n', '\r'>> {};
  struct cell        : sor<quoted_cell, plain_cell> {};

  // A header names at least two columns, one of them Move, Moves or Result, and has a row below it.
  struct padding     : star<not_at<one<separator>>, sor<gap, one<'"'>>> {};
  struct key_name    : seq<padding, sor<KAVADE_WORD("moves"), KAVADE_WORD("move"), KAVADE_WORD("result")>, padding, cell_end> {};
  struct no_name     : seq<padding, cell_end> {};
  struct name        : seq<not_at<padding, digit>, sor<seq<one<'"'>, rep_max<200, not_one<'"'>>, one<'"'>, cell_end>,
                                                       rep_max<200, not_one<separator, '\n', '\r'>>>> {};
  struct names       : seq<name, rep_max<16383, one<separator>, name>, at<line_end>> {};
  struct nameless    : star<no_name, one<separator>> {};
  struct two_names   : at<nameless, name, one<separator>, nameless, not_at<no_name>> {};
  struct has_key     : at<star<not_at<key_name>, name, one<separator>>, key_name> {};
  struct header      : seq<has_key, two_names, names> {};
  struct start       : at<header, whites, not_at<one<'['>>, cell, one<separator>> {};
};

struct separator_line : seq<opt<one<'"'>>, TAO_PEGTL_ISTRING("sep="), not_one<'\n', '\r'>, star<not_at<alnum>, in_line>, at<line_end>> {};
struct table_header   : rarely<sor<table<'\t'>::header, table<';'>::header, table<','>::header>> {};
struct table_start    : rarely<sor<table<'\t'>::start, table<';'>::start, table<','>::start>> {};

// KGN pasted down one column: a line that holds a quote or a separator is saved in quotes.
struct cell_text      : star<sor<not_one<'"', '\n'>, two<'"'>>> {};
struct empty_cells    : seq<star<one<',', ';', '\t'>>, at<line_end>> {};
struct lone_cell      : seq<one<'"'>, cell_text, one<'"'>, empty_cells> {};
// clang-format on

}  // namespace kavade::grammar

// The rounds and tables that talk mentions, and the words with which it objects, in English, Hindi
// and Kannada. These only ever raise a doubt, so they are read more loosely than a result is.

#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "event/player_index.hpp"
#include "rules/catalogue.hpp"

namespace kavade {

struct Mentions {
  std::set<uint32_t> rounds{}, tables{};
  const GameInfo* game = nullptr;     ///< The line opens with its name, and has no other.
  std::set<const GameInfo*> games{};  ///< All that it names.
  /// A round heads the line or stands beside a table, so the line is about no other round.
  bool is_of_its_round = false;
  bool objects = false;     ///< It has a word such as "wrong", or opens with a bare "no".
  bool claims = false;      ///< It has a word such as "won", "lost", "point" or "change".
  bool asks = false;        ///< It has a question mark, or a word such as "where" or "seat".
  bool apologises = false;  ///< It opens with a word such as "sorry".
  bool negates = false;     ///< It has a word such as "not".
  bool speaks_of_self = false;
  bool speaks_of_form = false;
  bool has_ordinal = false;
  bool gives_places = false;  ///< As "came second" and "finished before" do.
  bool announces_example = false;

  bool may_dispute() const { return objects || claims; }
  bool may_be_of(const GameInfo* other) const { return game == nullptr || game == other; }
};

Mentions mentions_in(std::string_view line);

/// Takes a game's name, with any sign after it, off the start of the text.
const GameInfo* take_game(std::string_view& text);

/// Whether the words of a phrase stand side by side among those of a line.
bool has_words(std::span<const std::string> line, std::span<const std::string> phrase);

/// Whether the words besides the names say only that someone has a bye.
bool gives_a_bye(std::string_view line, const PlayerIndex& known);

/// A cell beside a result. Its heading may be a form's question.
struct RowRemark {
  std::string_view heading, text;
};

struct RowOutcome {
  bool counts_as_played = true;
  bool is_draw = false;
};

/// Whether the remark objects to the result, says of a played game that someone was absent, or says
/// of a won game that it was drawn.
bool disputes_its_row(RowRemark remark, RowOutcome outcome);

}  // namespace kavade

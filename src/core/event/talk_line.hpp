// One line of the talk among an event's games, and the names by which it is understood.

#pragma once

#include "event/chat_dates.hpp"
#include "event/event.hpp"

namespace kavade {

/// The sender of an app's own notices. No person's name is blank.
inline constexpr std::string_view app_itself = " ";

/// Minutes are compared within this many, as a stamp's word for the afternoon may be in any
/// language.
inline constexpr int half_a_day = 720;

/// A line that was passed over, or the line at which a game's result stands.
struct TalkLine {
  Report place{};
  std::string text{};
  std::string sender{};
  int minute = 0;
  std::optional<int> clock{};  ///< As `clock_of` gives it.
  uint32_t message = 0;        ///< The lines of one message have the same number.
  StampDays days{};
  DaySpan sent{};
  std::string meet{};          ///< Of several events, the one that its date chooses.
  std::string earlier_meet{};  ///< Another that it may be about.
  Code code = Code::title;
  std::optional<size_t> report{};
  std::vector<std::string> titled{};  ///< The players of the game that it stands above.
  std::vector<Tag> row{};             ///< If it is a Result cell, its row's other tags.
  std::string ending{};               ///< A game's line has no `text`, and this is quoted instead.
  uint32_t first_message = 0;         ///< That in which its game begins.
  StampDays last_days{};              ///< Those of the last message of its game.
  bool is_row = false;                ///< It stands for a table's row, to which nothing is a reply.
  bool is_winner_cell = false;        ///< Its `text` is its row's Winner, and not the Result.
  bool disputes_itself = false;       ///< It is a row, and `ending` is a remark against its result.
  bool is_history = false;            ///< It was sent well before the first round, and is skipped.
  bool follows_a_stray = false;       ///< Its sender has just sent a result that found no table.
  bool is_dealt_with = false;

  /// The hash that Report::sending has, for its sender's message of so many minutes before.
  uint32_t sending(int minutes_before = 0) const;
};

/// The page keeps no senders. Its `seen` has this hash instead, so that a message in a later text
/// can be known for the next one from a table's reporter.
uint32_t hash_of_reporting(uint32_t sending, const Report& pairing);

/// An event's `seen` has this hash of a message whose result names the players of one of its
/// tables. Another event, which does not know those names, can then pass the message over.
inline uint32_t hash_of_named_result(uint32_t typed) {
  return static_cast<uint32_t>(split_mix(typed, 1));
}

/// The key of a name's first word.
std::string first_name_of(std::string_view name);

class TalkNames {
 public:
  /// `reports` are those that are not yet in the event.
  TalkNames(const Event& event, const std::deque<Report>& reports, std::span<const TalkLine> lines);

  bool is_harmless(const TalkLine& line) const;

  /// A first name is enough if only one player has it.
  std::vector<size_t> players_meant_by(const TalkLine& line) const;

  /// The same, with everyone who has a first name that is in the line.
  std::set<size_t> players_perhaps_meant_by(const TalkLine& line) const;

  /// Whether the line stands above a game of this player's.
  bool is_titled(const TalkLine& line, size_t player) const;

  PlayerIndex paired;    ///< The entrants, and the players of the pairings.
  PlayerIndex everyone;  ///< Those, and the players of any other report.

 private:
  std::multimap<std::string, size_t> by_first_name_;
  std::set<std::string> first_names_;  ///< Those of the players and of the senders.
};

}  // namespace kavade

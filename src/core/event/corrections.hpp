// Finds the tables that a message, which is not understood, could be a correction of. It does not
// guess what the message means.

#pragma once

#include "event/mentions.hpp"
#include "event/talk_line.hpp"

namespace kavade {

inline constexpr int minutes_to_correct = 10;

/// Whether the line was sent within ten minutes of that time of day.
bool is_soon_after(int minute, const TalkLine& line);

/// Follows one file's lines in their order, and knows the tables that have been reported so far.
class Corrections {
 public:
  /// The tables are those of `event`, whose reports from `first_stored` on were read at an earlier
  /// time. `event` and `names` must outlive this.
  Corrections(const Event& event, const TalkNames& names, size_t first_stored);

  /// Takes a form's row that gives `table` its result, before any file is begun. It counts as
  /// reported from the time of its stamp.
  void expect_row(const TalkLine& row, size_t table);

  /// Takes in the rows that were sent before the line.
  void catch_up_with(const TalkLine& line);

  /// A text may carry on from earlier ones of its name, whose results then count as reported.
  void begin_file(const TalkLine& first);

  /// Whether a result with only a table's number comes so soon after the last round's results that
  /// it is more likely a second word on that round.
  bool comes_too_soon(const TalkLine& line, const Report& report, size_t table) const;

  /// A result with no game may seem to repeat one of an earlier game, at `table`. Returns the
  /// tables of the game in hand that it would correct if it is about that one.
  std::set<size_t> tables_of_game_in_hand(const TalkLine& line, size_t table) const;

  /// The table with the same number in the round that the chat has reached, if that is a later one.
  std::optional<size_t> namesake_in_round_in_hand(size_t table) const;

  /// Takes a line with a report. `table` is the one that it gives a result, if any.
  void note_report(const TalkLine& line, std::optional<size_t> table);

  /// Takes a line that is not understood.
  std::set<size_t> tables_meant_by(const TalkLine& line);

 private:
  struct LastReport {
    size_t table = 0;
    int minute = 0;
    StampDays days{};
    DaySpan sent{};
    bool is_last_word = false;  ///< Its sender has said nothing since.
  };

  /// How far the chat has come in one game. A meet may have several, each with its own rounds.
  struct Progress {
    using Tables = std::map<std::pair<uint32_t, size_t>, size_t>;  ///< By round, and one more key.

    const GameInfo* game = nullptr;
    uint32_t round = 0;  ///< The latest.
    Tables of_player{}, of_number{};
    LastReport latest{};
    bool has_places = false;  ///< Its tables seat three or four.

    std::set<uint32_t> rounds_meant_by(const Mentions& mentions) const;
    bool is_just_before(const TalkLine& line) const;
  };

  struct Row {
    const TalkLine* line;
    size_t table;
  };

  struct Reported {
    std::map<std::string, size_t> rows_taken{};  ///< How many of each form's.
    std::map<size_t, int> minutes_of_rows{};     ///< By table.
    std::vector<Progress> games{};               ///< The one with the latest report is first.
    std::set<size_t> tables{};
    std::map<std::string, LastReport> of_sender{};
    LastReport latest{};  ///< Anyone's. It is the last word if only harmless ones have followed.
  };

  const Report& pairing_of(size_t table) const { return event_.pairing(event_.tables[table]); }
  std::set<size_t> tables_shared_by(const std::set<size_t>& players, const TalkLine& line,
                                    const Mentions& mentions) const;
  std::set<size_t> tables_against(size_t sender, const TalkLine& line,
                                  const Mentions& mentions) const;
  const Progress& progress_at(size_t table) const;
  Progress& advance_to(size_t table);
  bool is_of_earlier_text(size_t table, const TalkLine& line) const;
  bool follows_the_chat(size_t table, const TalkLine& line) const;
  std::set<size_t> tables_with(size_t key, Progress::Tables Progress::*reported,
                               const std::vector<size_t>& all, const TalkLine& line,
                               const Mentions& mentions) const;
  void add_reported_elsewhere(const std::vector<size_t>& all, const TalkLine& line,
                              const Mentions& mentions, std::set<size_t>& tables) const;
  std::set<size_t> tables_named_by(const TalkLine& line, const Mentions& mentions) const;
  bool is_yet_to_come(size_t table, const TalkLine& line) const;
  bool is_reported_elsewhere(size_t table, const TalkLine& line) const;
  std::optional<size_t> last_reported_elsewhere(const std::vector<size_t>& tables,
                                                const TalkLine& line,
                                                const Mentions& mentions) const;
  std::set<size_t> tables_objected_to(const TalkLine& line) const;
  std::optional<size_t> player_sending(const TalkLine& line) const;
  std::set<size_t> own_tables_disputed_by(const TalkLine& line, const Mentions& mentions) const;

  const Event& event_;
  const TalkNames& names_;
  size_t first_stored_;
  std::map<size_t, std::vector<size_t>> tables_of_players_, tables_of_numbers_;
  std::map<std::string, std::vector<Row>> forms_;  ///< By file.
  std::map<size_t, std::vector<const TalkLine*>> rows_of_tables_;
  Reported reported_;
};

}  // namespace kavade

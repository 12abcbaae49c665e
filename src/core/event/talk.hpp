// The text among an event's games that is no game: titles, a chat's messages, and results in one
// line. It can be understood only once the event's players and tables are known, so it is kept
// until then. Each line becomes a report, becomes a doubt, or is skipped.

#pragma once

#include "event/chat_dates.hpp"
#include "event/event.hpp"
#include "notation/sheets/chat.hpp"

namespace kavade {

class Talk {
 public:
  /// Whether the finding only says that some text was passed over, which is for this class to
  /// judge.
  static bool judges(const ParsedGame& parsed, const Finding& finding);

  /// Keeps the text round a game. `report` is the index that the game's report will have, if any.
  void add(const ParsedGame& parsed, ReportReader& reader, std::optional<size_t> report);

  /// Adds the reports and the doubts that the text holds. `event` has the entrants, and any reports
  /// that were stored earlier.
  void resolve(const Event& event, std::deque<Report>& reports);

  /// After that, these say how many messages were skipped in each file,
  std::map<std::string, uint32_t> skipped;
  /// and which files had neither a game nor a result, with the reader's message for each.
  std::map<std::string, std::string> unread_files;

 private:
  class Resolver;

  /// A line that was passed over, or the line at which a game's result stands.
  struct Line {
    Report place{};
    std::string text{};
    std::string sender{};
    int minute = 0;
    uint32_t message = 0;  ///< The lines of one message have the same number.
    StampDays days{};
    DaySpan sent{};
    std::string meet{};  ///< Of several events, the one that its date chooses.
    Code code = Code::title;
    std::optional<size_t> report{};
    std::vector<std::string> titled{};  ///< The players of the game that it stands above.
    std::vector<Tag> row{};             ///< If it is a Result cell, its row's other tags.
    std::string ending{};        ///< A game's line has no `text`, and this is quoted instead.
    uint32_t first_message = 0;  ///< That in which its game begins.
    StampDays last_days{};       ///< Those of the last message of its game.
    bool is_dealt_with = false;
  };

  void begin_message(const Stamp& stamp);
  void add_result_cell(const ParsedGame& parsed, ReportReader& reader, size_t report);

  std::vector<Line> lines_;
  Line latest_;  ///< The sender, the time and the number of the message that is being read.
  std::string file_;
  uint64_t stamp_ = 0;  ///< A hash of that message's stamp.
};

}  // namespace kavade

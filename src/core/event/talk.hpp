// The text among an event's games that is no game: titles, a chat's messages, and results in one
// line. It can be understood only once the event's players and tables are known, so it is kept
// until then. Each line becomes a report, becomes a doubt, or is skipped.

#pragma once

#include "event/talk_line.hpp"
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

  /// After that, these say how many messages were skipped in each file, as talk or for their dates,
  std::map<std::string, uint32_t> skipped, skipped_as_history;
  /// and which files had neither a game nor a result, with the reader's message for each.
  std::map<std::string, std::string> unread_files;

 private:
  class Resolver;

  void begin_message(const Stamp& stamp);
  void add_row(const ParsedGame& parsed, ReportReader& reader, size_t report);

  std::vector<TalkLine> lines_;
  TalkLine latest_;  ///< The sender, the time and the number of the message that is being read.
  std::string file_;
  uint64_t stamp_ = 0;  ///< A hash of that message's stamp.
};

}  // namespace kavade

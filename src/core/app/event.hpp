// A director's operations on files: pairing a round, the standings, and the audit. An event is an
// entry list and the records of its rounds, and each operation reads those afresh.

#pragma once

#include "app/inputs.hpp"
#include "event/list_columns.hpp"
#include "event/listed_name.hpp"
#include "event/pairing/next_round.hpp"
#include "notation/publisher.hpp"

namespace kavade::app {

/// How the files are to be read. Their own tags give whatever is left out.
struct EventRequest {
  std::shared_ptr<const EntryList> entrants{};
  EventSettings settings{};
  std::optional<std::string> name{};  ///< Chooses among several events, or names the only one.
  IllegalAction illegal = IllegalAction::leaves_unfinished;
  bool is_strict = true;  ///< A doubt stops the job.
};

struct StandingsRequest {
  enum class Form : uint8_t { text, json, csv, excel, html };

  std::vector<Form> forms{Form::text};
  std::string today{};                     ///< Dates a page whose games have no date.
  std::optional<std::string> by_column{};  ///< Gives a table for each value in this column.
  /// More columns to publish, with commas between. "Rating" stands for the fitted ratings, and
  /// "Reasons" for those of the rulings.
  std::string shown{};
};

struct StandingsReport {
  std::vector<std::string> texts;  ///< In each of the request's forms, in their order.
  uint64_t round = 0;  ///< The last that counts, if the games are played under a System.
  LeftOut left_out{};
  std::vector<std::string> cautions{};  ///< Those of the warnings that are about names and rules.
};

Checked<Answer<StandingsReport>> standings(const EventRequest& events,
                                           const StandingsRequest& request, Inputs& inputs);
Answer<StandingsReport> standings(std::span<const Event> events, const StandingsRequest& request,
                                  bool is_strict);

struct PairedRound {
  /// Ready to be filled in. There are none if the event is over, or if a fault stands in the way.
  std::vector<PairedTable> tables{};
  std::string typed_text{};  ///< The KGN of a saved round, which is passed on as it is.
  std::shared_ptr<const EntryList> entrants{};

  std::string records(Format format) const;

  /// The lists and the score sheets, to be printed. There must be a table. A drawn game is left out
  /// once it has a replay.
  std::string page(LeftOut& left_out) const;
};

/// Reads a date that can mean only one day, and writes it as 2026-12-25.
Checked<std::string> read_day(const std::string& text);

Checked<Answer<PairedRound>> pair(const EventRequest& event, RoundRequest request, Inputs& inputs);

/// A round that is in the files already, with one game for each table: its pairing, if it has one.
Checked<Answer<PairedRound>> saved_round(const EventRequest& event, uint64_t round, Inputs& inputs);
Checked<PairedRound> saved_round(const Event& event, uint64_t round, const GameInfo* game);

struct AuditRequest {
  bool json = false;
};

Answer<std::string> audit(const AuditRequest& request, Inputs& inputs);

/// Gives the texts of an entry list, for a front with an editor. They read as one when joined.
Checked<Answer<std::vector<Sheet>>> open_as_list(const Document& document);

}  // namespace kavade::app

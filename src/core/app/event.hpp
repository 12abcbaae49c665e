// A director's operations: pairing a round, the standings, and the audit. An event is an entry list
// and the records of its rounds, and each operation reads those afresh.

#pragma once

#include <map>

#include "app/inputs.hpp"
#include "notation/publisher.hpp"
#include "tournament/pairing/next_round.hpp"

namespace kavade::app {

struct StandingsRequest {
  enum class Form : uint8_t { text, json, csv, excel, html };

  TournamentSettings settings{};
  std::optional<std::string>
      by_column{};  ///< Gives a table for each value in this column of the list.
  std::vector<Form> forms{Form::text};
  std::string today{};                        ///< Dates a page whose games have no date.
  std::optional<std::string> teams_column{};  ///< Ranks the values in this column as teams.
  std::optional<uint64_t> best{};             ///< How many members of a team count.
  /// More columns for a page to show, with commas between. "Rating" stands for the fitted ratings,
  /// and "Reasons" for those of the rulings.
  std::string shown{};
  bool shows_affiliation = true;  ///< Whether or not `shown` names it.
};

struct StandingsReport {
  std::vector<std::string> texts;  ///< In each of the request's forms, in their order.
  uint64_t round = 0;  ///< The last that counts, if the games are played under a System.
  LeftOut left_out{};
};

Checked<Answer<StandingsReport>> standings(StandingsRequest request, Inputs& inputs);

struct PairRequest {
  TournamentSettings settings{};
  RoundRequest round{};
  std::optional<uint64_t> saved_round{};  ///< Gives this round from the inputs, and pairs none.
};

struct PairedRound {
  /// Ready to be filled in. There are none if the event is over, or if a fault stands in the way.
  std::vector<Record> games;
  std::string typed_text{};  ///< The KGN of a saved round, which is passed on as it is.
  std::map<std::string, std::string> affiliations{};  ///< Each player's school or club, by name.

  LeftOut left_out{};  ///< The columns that the page does not have.

  std::string records(Format format) const;

  /// Each game by itself, as KGN.
  std::vector<std::string> tables() const;

  /// The lists and the score sheets, to be printed. There must be a game.
  std::string page() const;
};

Checked<Answer<PairedRound>> pair(PairRequest request, Inputs& inputs);

struct AuditRequest {
  bool json = false;
};

Answer<std::string> audit(const AuditRequest& request, Inputs& inputs);

/// Gives the texts of an entry list, for a front with an editor. They read as one when joined.
Checked<Answer<std::vector<Sheet>>> open_as_list(const Document& document);

}  // namespace kavade::app

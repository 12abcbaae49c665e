// A club's season: the table over several events, each player's history, and the next entry list.

#pragma once

#include "app/event.hpp"
#include "event/season/season.hpp"

namespace kavade::app {

struct SeasonRequest : StandingsRequest {
  SeasonRules rules{};
  const GameInfo* game = nullptr;       ///< Leaves out the other kinds of game.
  std::optional<std::string> player{};  ///< Gives this player's history.
  std::string title{};                  ///< If it is empty, the page is headed "Season".
};

struct SeasonReport {
  std::vector<std::string> texts;  ///< In each of the request's forms, in their order.
  LeftOut left_out{};
  std::vector<const GameInfo*> games{};  ///< The kinds that have a table.
  std::vector<std::string> columns{};    ///< The entry list's own.
  std::vector<std::string> cautions{};   ///< Those of the warnings that are about names and dates.
};

Checked<Answer<SeasonReport>> season(const EventRequest& events, const SeasonRequest& request,
                                     Inputs& inputs);

/// The same for events that are open already. If `events` has no list, theirs are joined.
Checked<Answer<SeasonReport>> season(std::span<const Event> all, EventRequest events,
                                     const SeasonRequest& request);

struct NextEntrants {
  std::string list;                  ///< As CSV, with all its columns.
  std::vector<std::string> columns;  ///< The list's own.
};

/// The entry list for a next event of `game`. It has no ratings if the season has not had that
/// game.
NextEntrants next_entrants(std::span<const Event> all, const SeasonRules& rules,
                           const GameInfo* game);

}  // namespace kavade::app

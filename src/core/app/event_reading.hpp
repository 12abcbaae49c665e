// What pairing, the standings and a season share: reading files as events, and choosing the columns
// of the entry list that are published. It is not for the fronts.

#pragma once

#include "app/event.hpp"

namespace kavade {
struct StandingsLayout;
}

namespace kavade::app {

/// A doubt with its place and its code, as the command line prints it.
std::string doubt_line(const Event& event, const Doubt& doubt, bool names_event = false);

/// Each line becomes the {message} of `frame`, if there is one.
void add_warnings(Outcome& outcome, const std::vector<std::string>& lines,
                  std::string_view frame = {});
inline constexpr std::string_view warning_frame = translatable("warning: {message}");
// Translators: {message} names a game and then gives a reason, so it is best kept last.
inline constexpr std::string_view left_out_frame = translatable("left out {message}");

/// Adds what an earlier step found to `outcome`, with its warnings first.
void put_first(const Outcome& earlier, Outcome& outcome);

inline bool is_sheet(StandingsRequest::Form form) {
  return form == StandingsRequest::Form::csv || form == StandingsRequest::Form::excel;
}

/// Tells `outcome` of each doubt. The text of each report of `kept_round` is kept.
Checked<std::vector<Event>> read_events(const EventRequest& request, Inputs& inputs,
                                        Outcome& outcome, bool needs_one = false,
                                        uint64_t kept_round = 0);

/// A column that a flag names must be there. One that an exported event names need not.
MaybeRefusal check_columns(const EventRequest& events, const StandingsRequest& request);

StandingsLayout layout_for(const Event& event, const StandingsRequest& request);

void leave_out_other_columns(const EntryList* list, std::span<const size_t> published,
                             LeftOut& left_out);

}  // namespace kavade::app

// The report that `kavade score --html` puts at the front of a page of replays: the table, who beat
// whom, and each engine's games.

#pragma once

#include <string>

#include "referee/saved_match.hpp"

namespace kavade {

/// A page of replays has this many games of each engine, so that a phone can open it.
inline constexpr size_t replays_per_engine = 250;

/// The report as HTML elements. Its links count on the page holding the match's `replays`, in
/// order.
std::string match_report_html(const ScoredMatch& match);

}  // namespace kavade

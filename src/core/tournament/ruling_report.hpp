#pragma once

#include "record/ruling.hpp"
#include "search/adviser.hpp"
#include "text/style.hpp"

namespace kavade {

/// An engine's view of a game that the ruling leaves unfinished; nothing for any other.
std::optional<Advice> evaluate_unfinished(const Record& record, const Ruling& ruling,
                                          Adviser& adviser);

std::string ruling_text(const GamePlace& place, const Record& record, const Ruling& ruling,
                        Style style);
std::string evaluation_text(const State& state, const Advice& advice);

/// One line.
std::string ruling_json(const GamePlace& place, const Ruling& ruling,
                        const std::optional<Advice>& advice = {});

}  // namespace kavade

// The report on each player over many analysed games.

#pragma once

#include "analysis/review.hpp"

namespace kavade {

std::string review_text(const Review& review);

/// One line, as `analyse --summary --json` gives it.
std::string review_json(const Review& review);

/// The same for a screen, with each reason's title, and each mistake with its game and step.
std::string review_screen_json(const Review& review);

}  // namespace kavade

// Operations that give out games to be passed round. All of them follow notation/publisher.hpp.

#pragma once

#include "app/inputs.hpp"
#include "notation/publisher.hpp"

namespace kavade::app {

/// How many games were written, and what was kept out of them.
struct Published {
  uint64_t games = 0;
  LeftOut left_out{};
};

/// Gives `page` each game, faulty or not, as text that reads the same by itself.
Published write_for_page(const Publisher& publisher, Inputs& inputs, Destination& destination,
                         const Sink& page);

/// Returns the same for the games of one text, joined.
std::string published_text(const std::string& text, LeftOut& left_out);

/// Writes the games as a page to print.
Published write_booklet(const Publisher& publisher, Inputs& inputs, Destination& destination);

/// The same page, as one text.
std::string booklet_page(Inputs& inputs);

/// The first of these published games as a booklet, to stand in a page where its script does not
/// run. `games_in_page` counts them all.
std::string booklet_preview(const std::vector<std::string>& games, uint64_t games_in_page);
inline constexpr size_t games_in_preview = 5;

}  // namespace kavade::app

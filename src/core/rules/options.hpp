// Reads and writes a game's options, in the form that a Rules tag and --rules use: "players=3
// gate=circle".

#pragma once

#include <map>
#include <vector>

#include "findings/code.hpp"
#include "rules/game_info.hpp"

namespace kavade {

/// The options that some text sets, by the names in their OptionInfo.
using ChosenOptions = std::map<std::string_view, int>;

/// What to do with an option or a value that the game does not have. It may be meant for another
/// game, and two games have an option called entry.
enum class UnknownOption : bool { refuse, skip };

/// Reads "option=value ...".
Checked<ChosenOptions> parse_options(const GameInfo& game, std::string_view text,
                                     UnknownOption unknown = UnknownOption::refuse);

/// Each "option=value" of the text, however it was spaced or separated.
std::vector<std::string> option_pairs_in(std::string_view text);

Options with_defaults(const GameInfo& game, const ChosenOptions& chosen);

/// Writes the options as a Rules tag holds them.
std::string options_text(const GameInfo& game, const Options& options);

}  // namespace kavade

// Reads and writes the commands that a comment can carry, as in PGN: [%clk 0:01:30] and [%eval
// 0.62].

#pragma once

#include <chrono>
#include <optional>

#include "record/record.hpp"

namespace kavade {

/// Formats the time left, as in "[%clk 0:00:09.5]".
std::string clock_note(std::chrono::milliseconds left);

/// Formats the mover's expected score, as in "[%eval 0.62]". In a game for two, the number written
/// is always seat 1's score.
std::string eval_note(double movers_score, int mover, int seats);

/// The first `[%name ...]` in the comment, with its brackets, or empty if there is none.
std::string_view find_embedded(std::string_view comment, std::string_view name);

/// The comment without any `[%name ...]`.
std::string without_embedded(std::string_view comment, std::string_view name);

/// The names of the figures and reasons that a match or an analysis puts in a comment. They are in
/// the order in which an analysis writes them, which it needs to remove them again.
inline constexpr std::array<std::string_view, 10> figure_names{
    "clk", "forfeit", "why", "eval", "better", "check", "loss", "mark", "by", "analysis"};

/// The names of the commands that draw arrows and highlights.
inline constexpr std::array<std::string_view, 2> drawing_names{"cal", "csl"};

/// A comment with `[%private Phone]` is published only if Phone is to be shown.
inline constexpr std::string_view private_name = "private";
std::string private_comment(std::string_view comment, std::string_view shown_as);

/// The name by which the reasons in rulings and appeals are shown.
inline constexpr std::string_view reasons_name = "Reasons";

/// This asks for a diagram of the position.
inline constexpr std::string_view diagram_mark = "[#]";

std::string without_diagram_mark(std::string comment);

/// The author's own words: the comment without any command or diagram mark.
std::string without_commands(std::string comment);

/// All that `without_commands` takes out, apart from any command that the text `known` has too.
std::string commands_of(const std::string& comment, std::string_view known = "");

/// Every value of `[%name ...]` in the comments, in order.
std::vector<std::string> embedded_values(const std::vector<std::string>& comments,
                                         std::string_view name);

/// The last value of `[%name ...]` in the comments; empty if there is none.
std::string_view embedded_value(const std::vector<std::string>& comments, std::string_view name);

/// The last [%eval] in the comments, if it is a number from 0 to 1.
std::optional<double> eval_in(const std::vector<std::string>& comments);

/// The last [%loss], if it is a number from 0 to 1.
std::optional<double> loss_in(const std::vector<std::string>& comments);

/// The last [%why], which is the reason for a mark, on one line. It is empty if there is none.
std::string reason_in(const std::vector<std::string>& comments);

/// The last [%clk], in seconds.
std::optional<double> clock_in(const std::vector<std::string>& comments);

}  // namespace kavade

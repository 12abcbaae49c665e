#pragma once

// Changes to a game's tree. A path is the actions from the start, and names a place in it.

#include "study/study_game.hpp"

namespace kavade {

using Path = std::vector<Action>;

Path path_to(const StepTree& tree, size_t step);

/// The first step with that path, the main line before others.
std::optional<size_t> step_at(const StepTree& tree, const Path& path);

/// The actions go on from the node, or from the start if it is null. A game that has begun keeps
/// its main line, so there they are a side line. Returns false if they cannot be.
bool add_line(Record& record, const Node* after, std::span<const Action> actions);

/// The side line that holds the node changes places with the line that it leaves.
void promote_line(Record& record, const Node& node);

/// Drops the node of a side line, and all after it.
void cut_line(Record& record, const Node& node);

/// The author's words at a node, or at the start. An engine's figures are no part of them.
std::string comment_of(const Record& record, const Node* node);
void set_comment(Record& record, const Node* node, const std::string& text);

/// Gives the node one of the six signs in place of any other, or takes it away if it has it.
void toggle_sign(Record& record, const Node& node, int mark);

}  // namespace kavade

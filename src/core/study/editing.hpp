// Edits a game's tree: adds, promotes and cuts variations, and sets comments and signs. Each node
// passed in must belong to the record. An edit invalidates nodes and steps, so keep a Path to find
// the same place afterwards.

#pragma once

#include "study/study_game.hpp"

namespace kavade {

/// The actions that lead from the start to a place in the tree.
using Path = std::vector<Action>;

Path path_to(const StepTree& tree, size_t step);

struct StepOnPath {
  size_t step = 0;
  size_t depth = 0;  ///< How many actions of the path lead to it.
};

/// Follows the path for as long as the tree has its actions.
StepOnPath last_step_on(const StepTree& tree, const Path& path);

/// The first step with this path, if there is one. The main line is preferred to a variation.
std::optional<size_t> step_at(const StepTree& tree, const Path& path);

/// Adds actions after a node, or at the start if it is null. They extend a variation that ends
/// there, or the main line of a game that has not begun; otherwise they become a variation. Returns
/// false if there is no action that the variation could replace.
bool add_line(Record& record, const Node* after, std::span<const Action> actions);

/// Swaps the variation that holds the node with the line that it branches from. It does nothing for
/// a node of the main line.
void promote_line(Record& record, const Node& node);

/// Deletes the node and the rest of its variation. The main line is never cut.
void cut_line(Record& record, const Node& node);

/// These get and set the author's comment at a node, or at the start if it is null. Commands such
/// as
/// [%eval] are not part of that text, and are kept when it is set.
std::string comment_of(const Record& record, const Node* node);
void set_comment(Record& record, const Node* node, const std::string& text);

void set_diagram_mark(Record& record, const Node* node, bool is_wanted);

/// Replaces the arrows and highlights there with those that Drawings::commands has written.
void set_drawings(Record& record, const Node* node, const std::string& commands);

/// Gives the node one of the six signs in place of any other, or removes the sign if it has it
/// already.
void toggle_sign(Record& record, const Node& node, int mark);

/// Adds the notes of an earlier copy of the game, which has the same start, and drops those that it
/// has lost since it was `origin`. If the moves part, and the earlier ones have new notes, those
/// moves become a variation.
void take_notes(Record& record, const Record& earlier, const Record& origin);

/// A three-way merge of tags. It makes each change that led from `origin` to `earlier`, unless the
/// record has changed that tag too.
void take_tags(Record& record, const Record& earlier, const Record& origin);

}  // namespace kavade

#pragma once

// How an analysis stands in a record, so that the next one can take it out and leave the author's
// notes. Our comment on an action is "[%eval E] [%by kavade]", or for a lapse "[%eval E] [%loss L]
// [%mark M]", where M is a mark that we added. On a better line it is "[%eval E] [%better LENGTH]",
// and before the first action "[%eval E] [%analysis ENGINE]".

#include "record/record.hpp"

namespace kavade {

/// Tells a bare score of ours from an author's or a match's.
inline constexpr std::string_view analysis_signature = "[%by kavade]";

/// Takes out the notes of any earlier analysis, and names `engine` in the tag, if that is ours.
void remove_analysis_notes(Record& record, const std::string& engine);

std::string analysis_note(const std::string& engine);

}  // namespace kavade

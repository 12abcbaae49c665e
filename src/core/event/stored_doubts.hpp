// A doubt that a report's text cannot show is stored with it, in a Doubt tag. The tag is always in
// English, so that an event is the same whoever runs it, and it is translated when it is read.

#pragma once

#include "findings/code.hpp"
#include "text/translation.hpp"

namespace kavade {

/// Adds the text that a doubt is about to its message.
std::string quoting(std::string_view message, std::string_view text);

/// A stored message in the chosen language. If its details cannot be picked out, it is a general
/// one for its code.
std::string shown_doubt(Code code, const std::string& english);

/// The details of these two are picked out.
inline constexpr std::string_view corrected_result_message = translatable(
    "the result was {scores}, but a later message, which is not understood, may correct it");
inline constexpr std::string_view two_names_message = translatable(
    "this text names {name} and {other}, but is no game that can be read, so it does not count");

}  // namespace kavade

#pragma once

// Results as people put them: "draw", "Green wins", "River club resigned".

#include "record/header.hpp"
#include "record/termination.hpp"

namespace kavade {

struct ResultWords {
  std::optional<Result> result{};
  Termination termination = Termination::none;
  std::string fault{};  ///< Why there is no result.
};

/// Nothing if the text is not of that form.
std::optional<ResultWords> read_result_words(std::string_view text, const Header& header);

/// Whether the words say more than figures would, and so stay as a comment.
bool is_worth_keeping(std::string_view words);

}  // namespace kavade

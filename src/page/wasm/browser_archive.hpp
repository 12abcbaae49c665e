#pragma once

// A zip that the page's script holds. The script unpacks it and parses its XML; script/core/wasm.ts
// is the other end.

#include <string>
#include <vector>

#include "app/inputs.hpp"

namespace kavade {

/// The words that the script has sent since they were last taken.
std::vector<std::string> take_words();

std::unique_ptr<Archive> browser_archive();

}  // namespace kavade

#pragma once

#include <string>
#include <string_view>

namespace kavade {

/// Terminal colours, or none.
struct Style {
  bool colour = false;

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string red(std::string_view text) const { return paint("1;31", text); }
  std::string green(std::string_view text) const { return paint("1;32", text); }
  std::string yellow(std::string_view text) const { return paint("1;33", text); }

  /// `attributes` are SGR parameters.
  std::string paint(std::string_view attributes, std::string_view text) const {
    if (!colour) return std::string(text);
    return "\x1b[" + std::string(attributes) + "m" + std::string(text) + "\x1b[0m";
  }
};

}  // namespace kavade

#include "render/canvas.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace kavade {

Canvas::Spot& Canvas::at(int x, int y) {
  spots_.resize(std::max<size_t>(spots_.size(), y + 1));
  spots_[y].resize(std::max<size_t>(spots_[y].size(), x + 1));
  return spots_[y][x];
}

void Canvas::put(int x, int y, std::string_view text, Ink ink) {
  for (; !text.empty(); ++x) {
    const size_t size = first_character(text).size;
    at(x, y).character = text.substr(0, size);
    at(x, y).ink = ink;
    text.remove_prefix(size);
  }
}

void Canvas::box(int x, int y, int width, int height) {
  for (int left = x; left < x + width; ++left) {
    for (const int edge : {y, y + height}) {
      at(left, edge).arms |= 2U;
      at(left + 1, edge).arms |= 1U;
    }
  }
  for (int top = y; top < y + height; ++top) {
    for (const int edge : {x, x + width}) {
      at(edge, top).arms |= 8U;
      at(edge, top + 1).arms |= 4U;
    }
  }
}

StyledText Canvas::lines() const {
  constexpr std::array<std::string_view, 16> joints{" ", "─", "─", "─", "│", "┘", "└", "┴",
                                                    "│", "┐", "┌", "┬", "│", "┤", "├", "┼"};
  StyledText text;
  for (const auto& row : spots_) {
    StyledLine& line = text.emplace_back();
    for (const Spot& spot : row) {
      if (line.empty() || line.back().ink != spot.ink) line.push_back({"", spot.ink});
      line.back().text += spot.character.empty() ? joints[spot.arms] : spot.character;
    }
  }
  return text;
}

}  // namespace kavade

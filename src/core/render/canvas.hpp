#pragma once

#include "render/styled_text.hpp"

namespace kavade {

/// A grid of one-column characters that grows as it is drawn on, and joins the boxes on it.
class Canvas {
 public:
  void put(int x, int y, std::string_view text, Ink ink = Ink::faint);
  void box(int x, int y, int width, int height);
  StyledText lines() const;

 private:
  struct Spot {
    std::string character{};
    Ink ink = Ink::faint;
    unsigned arms = 0;  ///< The lines that leave it: left, right, up and down, from bit 0.
  };

  Spot& at(int x, int y);

  std::vector<std::vector<Spot>> spots_;
};

}  // namespace kavade

// A thin wrapper round ncurses for a full-screen view. Open a Screen, and then repeat: `erase_all`,
// `draw` each line, `show`, and wait for `next_key`.

#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "render/styled_text.hpp"

namespace kavade {

/// Takes over the terminal, and restores it when destroyed.
class Screen {
 public:
  /// The keys that are not characters. `redraw` means that the window was resized.
  enum class Key : int { redraw = -100, left, right, up, down, home, end, page_up, page_down };

  /// Returns null if the terminal has no full-screen mode, or there is no keyboard.
  static std::unique_ptr<Screen> open();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  static int rows();
  static int columns();
  static void erase_all();

  /// Draws a line, cut off at `width` columns.
  void draw(int row, int column, int width, const StyledLine& line) const;
  /// Draws lines from `top` down, cut off at `height` rows and `width` columns.
  void draw_block(const StyledText& text, int top, int left, int height, int width) const;
  static void show();

  /// Waits for a character or a Key. Returns nothing on a stop request, or if the terminal is gone.
  /// If `patience` runs out first, it returns `redraw`.
  std::optional<int> next_key(std::optional<std::chrono::milliseconds> patience = {});

 private:
  struct Handles;

  explicit Screen(std::unique_ptr<Handles> handles);

  std::unique_ptr<Handles> handles_;
  bool colour_;
};

}  // namespace kavade

#pragma once

#include <memory>
#include <optional>

#include "render/styled_text.hpp"

namespace kavade {

/// The whole terminal, for as long as this lives.
class Screen {
 public:
  enum class Key : int { redraw = -100, left, right, up, down, home, end, page_up, page_down };

  /// Null if the terminal cannot do full screen, or there is no keyboard.
  static std::unique_ptr<Screen> open();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  static int rows();
  static int columns();
  static void erase_all();

  /// Cut off at `width` columns.
  void draw(int row, int column, int width, const StyledLine& line) const;
  static void show();

  /// A character or a Key. Nothing once a stop is asked for, or the terminal is gone.
  std::optional<int> next_key();

 private:
  struct Handles;

  explicit Screen(std::unique_ptr<Handles> handles);

  std::unique_ptr<Handles> handles_;
  bool colour_;
};

}  // namespace kavade

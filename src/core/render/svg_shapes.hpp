// The small drawings that BoardPicture makes a board from. Each function returns a fragment of SVG.

#pragma once

#include <unordered_set>

#include <string>

#include "rules/game_info.hpp"
#include "rules/scene.hpp"

namespace kavade::svg {

struct Point {
  double x;
  double y;
};

struct Box {
  double x;
  double y;
  double width;
  double height;

  Point centre() const { return {x + width / 2, y + height / 2}; }
  Box inset(double by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
};

struct Paint {
  std::string_view fill;
  std::string_view edge;
  std::string_view letter;
};

inline constexpr std::string_view dark_wood = "#4a2c17";

Paint paint_of(const GameInfo& game, int seat);

std::string rectangle(Box box, std::string_view attributes);
std::string circle(Point centre, double radius, std::string_view attributes);
std::string line(Point from, Point to, std::string_view attributes);

/// Draws text, with `at` halfway up its height.
std::string label(Point at, double size, std::string_view text, std::string_view attributes);

/// Draws a token. Each seat has its own shape as well as its own colour.
std::string token(Point centre, double radius, const PlacedPiece& piece, Paint paint);

/// Draws two tokens in one band, no further than `reach` from the centre.
std::string pair(Point centre, double reach, const PlacedPiece& piece, Paint paint);

/// Draws a badge such as "×3", for a token that stands for several.
std::string multiple(Point centre, int count);

/// Draws one tier of a stack, seen from the side.
std::string tier(Box box, const PlacedPiece& piece, Paint paint);

std::string arrow(Point from, Point to, double clearance, std::string_view colour);

/// Draws an author's arrow, which is bolder than the one that shows a move.
std::string thick_arrow(Point from, Point to, std::string_view colour);

/// Draws a move that was played, hollow, or a better one, solid, so that the two differ in black
/// and white too. Each keeps to its own side of the line, in case both go the same way.
enum class Verdict : bool { played, better };
std::string verdict_arrow(Point from, Point to, Verdict verdict);

std::string chevron(Point from, Point to);
std::string cowrie(Point centre, bool mouth_up, double tilt);

/// Writes each shape once in an HTML document. A repeat is a <use> of the first.
class SharedShapes {
 public:
  std::string use(std::string_view shape);

 private:
  std::unordered_set<uint64_t> written_;
};

}  // namespace kavade::svg

#include "render/svg_shapes.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "text/display.hpp"

namespace kavade::svg {
namespace {

double degrees_from(Point from, Point to) {
  return std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
}

std::string painted(Paint paint) {
  return fmt::format("fill='{}' stroke='{}' stroke-width='1.5' stroke-linejoin='round'", paint.fill,
                     paint.edge);
}

}  // namespace

Paint paint_of(const GameInfo& game, int seat) {
  constexpr Paint red{"#c8372d", "#6d1712", "#fff"};
  constexpr Paint green{"#2b8a4b", "#124425", "#fff"};
  constexpr std::array<Paint, 4> by_seat{
      {red, {"#2563b0", "#12335d", "#fff"}, {"#f2b705", "#7a5a00", "#332500"}, green}};
  const std::string name = game.english_seat_name(seat);
  if (name == "Light") return {"#fffdf5", "#6b5636", "#3a2a12"};
  if (name == "Dark") return {"#2b2f45", "#0e1020", "#fff"};
  if (name == "Brown") return {"#7b4423", "#3a1d0b", "#fff"};
  if (name == "Green") return green;
  return name == "Red" ? red : by_seat[seat];
}

std::string rectangle(Box box, std::string_view attributes) {
  return fmt::format("<rect x='{:.4g}' y='{:.4g}' width='{:.4g}' height='{:.4g}' {}/>", box.x,
                     box.y, box.width, box.height, attributes);
}

std::string circle(Point centre, double radius, std::string_view attributes) {
  return fmt::format("<circle cx='{:.4g}' cy='{:.4g}' r='{:.4g}' {}/>", centre.x, centre.y, radius,
                     attributes);
}

std::string line(Point from, Point to, std::string_view attributes) {
  return fmt::format("<path d='M{:.4g} {:.4g}L{:.4g} {:.4g}' stroke-linecap='round' {}/>", from.x,
                     from.y, to.x, to.y, attributes);
}

std::string label(Point at, double size, std::string_view text, std::string_view attributes) {
  return fmt::format("<text x='{:.4g}' y='{:.4g}' font-size='{:.3g}' {}>{}</text>", at.x,
                     at.y + 0.36 * size, size, attributes, markup_text(text));
}

std::string token(Point centre, double radius, const PlacedPiece& piece, Paint paint) {
  constexpr std::array<std::string_view, 4> outlines{
      "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
      "M-6-9h12q3 0 3 3v12q0 3-3 3h-12q-3 0-3-3v-12q0-3 3-3", "M0-12L11 8H-11Z",
      "M0-11L11 0 0 11-11 0Z"};
  std::string face =
      label({0, piece.seat == 2 ? 1.5 : 0}, 10.5, std::string(1, piece.letter),
            fmt::format("fill='{}' text-anchor='middle' font-weight='bold'", paint.letter));
  if (piece.fixed) {
    face =
        "<path d='M0-7.5L1.9-2.5 7.1-2.3 3 1 4.4 6.1 0 3.2-4.4 6.1-3 1-7.1-2.3-1.9-2.5Z' "
        "fill='#ffd75e'/>";
  } else if (piece.letter >= 'a') {
    face = circle({0, 0}, 5, "fill='none' stroke='#fff' stroke-opacity='.3' stroke-width='.7'");
  }
  return fmt::format(
      "<g class='piece' transform='translate({0:.4g} {1:.4g})scale({2:.3g})'>"
      "<path d='{3}' opacity='.25' transform='translate(.6 1)'/>"
      "<path d='{3}' fill='{4}' stroke='{5}' stroke-width='.8' stroke-linejoin='round'/>{6}</g>",
      centre.x, centre.y, radius / 10, outlines[piece.seat], paint.fill, paint.edge, face);
}

std::string pair(Point centre, double reach, const PlacedPiece& piece, Paint paint) {
  const double radius = 0.46 * std::min(reach, 32.0);
  const Box band{centre.x - 2.15 * radius, centre.y - 1.25 * radius, 4.3 * radius, 2.5 * radius};
  return rectangle(
             band,
             fmt::format("class='pair' rx='{:.3g}' fill='#fff' stroke='{}' stroke-width='{:.2g}'",
                         1.25 * radius, paint.edge, 0.18 * radius)) +
         token({centre.x - 0.9 * radius, centre.y}, radius, piece, paint) +
         token({centre.x + 0.9 * radius, centre.y}, radius, piece, paint);
}

std::string multiple(Point centre, int count) {
  return rectangle({centre.x - 8, centre.y - 5, 16, 10}, "rx='4' fill='#222'") +
         label(centre, 9, fmt::format("×{}", count),
               "fill='#fff' text-anchor='middle' font-weight='bold'");
}

std::string tier(Box box, const PlacedPiece& piece, Paint paint) {
  // The first seat's pieces are rounded, and the second's have sloping sides.
  const double slope = box.height / 4;
  const std::string body =
      piece.seat == 0
          ? rectangle(box, fmt::format("rx='{:.3g}' {}", box.height / 2.6, painted(paint)))
          : fmt::format("<path d='M{:.4g} {:.4g}h{:.4g}l{:.3g} {:.3g}h{:.4g}Z' {}/>", box.x + slope,
                        box.y, box.width - 2 * slope, slope, box.height, -box.width,
                        painted(paint));
  return "<g class='piece'>" + body +
         label(box.centre(), std::min({box.height * 0.85, box.width * 0.8, 20.0}),
               std::string(1, piece.letter),
               fmt::format("fill='{}' text-anchor='middle' font-weight='bold'", paint.letter)) +
         "</g>";
}

std::string arrow(Point from, Point to, double clearance, std::string_view colour) {
  const double tip = std::hypot(to.x - from.x, to.y - from.y) - clearance;
  return fmt::format(
      "<path transform='translate({:.4g} {:.4g})rotate({:.4g})' "
      "d='M{:.4g}-2.5H{:.4g}v-6l14 8.5-14 8.5v-6H{:.4g}Z' "
      "fill='{}' stroke='#fff' stroke-linejoin='round' opacity='.85'/>",
      from.x, from.y, degrees_from(from, to), clearance / 2, tip - 14, clearance / 2, colour);
}

std::string thick_arrow(Point from, Point to, std::string_view colour) {
  return fmt::format(
      "<path transform='translate({:.4g} {:.4g})rotate({:.4g})' d='M12-5H{:.4g}v-9l22 14-22 "
      "14v-9H12Z' "
      "fill='{}' stroke='#fff' stroke-width='2' stroke-linejoin='round' opacity='.9'/>",
      from.x, from.y, degrees_from(from, to), std::hypot(to.x - from.x, to.y - from.y) - 26,
      colour);
}

std::string verdict_arrow(Point from, Point to, Verdict verdict) {
  const bool is_better = verdict == Verdict::better;
  return fmt::format(
      "<path class='{}' transform='translate({:.4g} {:.4g})rotate({:.4g})translate(0 {})' "
      "d='M8-4H{:.4g}v-7l18 11-18 11v-7H8Z' {} stroke-linejoin='round'/>",
      is_better ? "better" : "played", from.x, from.y, degrees_from(from, to), is_better ? 6 : -6,
      std::hypot(to.x - from.x, to.y - from.y) - 22,
      is_better ? "fill='#0a3fb0' stroke='#fff' stroke-width='1.5'"
                : "fill='#fff' stroke='#b3140a' stroke-width='2.5'");
}

std::string chevron(Point from, Point to) {
  return fmt::format(
      "<path transform='translate({:.4g} {:.4g})rotate({:.4g})' d='M-4-5L5 0-4 5Z'/>",
      (from.x + to.x) / 2, (from.y + to.y) / 2, degrees_from(from, to));
}

std::string cowrie(Point centre, bool mouth_up, double tilt) {
  const std::string_view face =
      mouth_up ? "<path d='M0-13q3.5 6 1.5 13t-1.5 13q-3.5-6-1.5-13t1.5-13' fill='#3a2210'/>"
                 "<path d='M-4-7h8M-4.5-3.5h9M-4.5 0h9M-4.5 3.5h9M-4 7h8' stroke='#3a2210'/>"
               : "<ellipse cy='1' rx='6' ry='9' fill='#d9a441'/>"
                 "<ellipse cx='-2' cy='-3' rx='1.5' ry='3' fill='#f7e3ad'/>";
  return fmt::format(
      "<g class='{}' transform='translate({:.4g} {:.4g})rotate({})'>"
      "<path d='M0-16c7 0 11 11 11 18s-5 14-11 14-11-7-11-14 4-18 11-18' "
      "fill='{}' stroke='#8a6a3a'/>{}</g>",
      mouth_up ? "mouth-up" : "mouth-down", centre.x, centre.y, tilt,
      mouth_up ? "#fffaf0" : "#efd9a4", face);
}

/// The id is a hash of the shape, so two booklets in one page cannot give it different meanings.
std::string SharedShapes::use(std::string_view shape) {
  const uint64_t id = split_mix(fingerprint(shape), 0) >> 16U;
  return written_.insert(id).second ? fmt::format("<g id='s{:x}'>{}</g>", id, shape)
                                    : fmt::format("<use href='#s{:x}'/>", id);
}

}  // namespace kavade::svg

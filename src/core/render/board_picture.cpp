#include "render/board_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "rules/reason.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

constexpr double frame = 26;
constexpr double min_board_width = 440;
constexpr double min_cell = 58;
constexpr double min_pitch = 18;  ///< Tokens closer than this cannot be told apart.
constexpr double tray_pitch = 46;
constexpr std::string_view on_frame = "fill='#f3e2c0'";

/// Six shells leave no room for the status beside them, so they are drawn this much lower.
double shells_offset(Shells shells) { return shells == Shells::four() ? 0 : 44; }

/// How much wider than a Latin letter a column of this text is drawn. The Indian scripts are broad.
double breadth_of(std::string_view text) {
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    if (code >= 0x900 && code < 0xE00) return 1.35;
    text.remove_prefix(size);
  }
  return 1;
}

/// The room for each label suits its English, so only a broader script is made smaller to fit.
double size_to_fit(std::string_view text, double size, double room) {
  const double breadth = breadth_of(text);
  if (breadth == 1) return size;
  return std::min(size, room / (0.5 * breadth * static_cast<double>(display_width(text))));
}

std::string tray_name(const GameInfo& game, const Cell& tray) {
  if (game.colours[0].empty()) return tr("In hand");
  const std::string seat = game.seat_name(tray.owner);
  // Translators: This labels the tokens that a side has yet to place.
  if (tray.name.empty()) return tr("{seat} in hand", {{"seat", seat}});
  // Translators: The place is Start or End.
  return tr("{seat}'s {place}", {{"seat", seat}, {"place", shown_place(tray.name)}});
}

/// Pairs each piece with a count. In a crowded cell, one piece stands for all of a seat's singles,
/// and one for all its pairs.
std::vector<std::pair<PlacedPiece, int>> group_pieces(const std::vector<PlacedPiece>& pile,
                                                      bool is_crowded) {
  std::vector<std::pair<PlacedPiece, int>> groups;
  for (const PlacedPiece& piece : pile) {
    if (!is_crowded || groups.empty() || groups.back().first.seat != piece.seat ||
        groups.back().first.is_pair != piece.is_pair)
      groups.emplace_back(piece, 0);
    ++groups.back().second;
  }
  return groups;
}

}  // namespace

BoardPicture::BoardPicture(const State& state)
    : game_(state.game()),
      layout_(state.layout()),
      unit_(std::max(min_cell, std::round(min_board_width / layout_.columns))),
      width_(2 * frame + unit_ * layout_.columns) {
  for (size_t cell = 0; cell < layout_.cells.size(); ++cell) {
    board_bottom_ = std::max(board_bottom_, box_of(cell).y + box_of(cell).height);
  }
  const bool ends_in_letters =
      layout_.has_coordinates && layout_.cells.back().kind != Cell::Kind::tray;
  board_bottom_ += ends_in_letters ? frame : 12;
  height_ = board_bottom_ + (game_.has_throws ? 62 + shells_offset(state.shells()) : 36);
  // With no words beside them, the shells can lie close under the hands' trays.
  wordless_shells_top_ = board_bottom_ - (layout_.has_coordinates && !ends_in_letters ? 9 : 0);
  for (int seat = 0; seat < std::ssize(layout_.tracks); ++seat) tracks_.push_back(draw_track(seat));
}

double BoardPicture::wordless_height() const {
  return game_.has_throws ? wordless_shells_top_ + 42 : height_ - 30;
}

svg::Box BoardPicture::box_of(size_t cell) const {
  assert(cell < layout_.cells.size());
  const Cell& place = layout_.cells[cell];
  svg::Box box{frame + unit_ * place.x, frame + unit_ * place.y, unit_ * place.width, unit_};
  const double below = place.y - layout_.rows;
  if (below <= 0) return box;
  // Trays under the board need no more height than their pieces.
  constexpr double tray_unit = 62;
  box.y = frame + unit_ * layout_.rows + (layout_.has_coordinates ? 10 : 0) + below * tray_unit;
  box.height = tray_unit;
  return box;
}

std::string BoardPicture::background(double height, double lettering) const {
  std::string out =
      svg::rectangle({0, 0, width_, height}, fmt::format("rx='12' fill='{}'", svg::dark_wood));
  out += svg::rectangle({frame, frame, unit_ * layout_.columns, unit_ * layout_.rows},
                        layout_.lines.empty() ? "fill='#8c2f24'" : "rx='6' fill='#ecd5a5'");
  for (const auto& [first, last] : layout_.lines) {
    out += svg::line(box_of(first).centre(), box_of(last).centre(),
                     "stroke='#6b4423' stroke-width='5'");
  }
  for (size_t cell = 0; cell < layout_.cells.size(); ++cell) out += draw_cell(cell, lettering);
  return layout_.has_coordinates ? out + draw_coordinates(lettering) : out;
}

std::string BoardPicture::draw_cell(size_t index, double lettering) const {
  const Cell& cell = layout_.cells[index];
  const svg::Box box = box_of(index);
  const auto tint = [&](const svg::Box& area, std::string_view shape) {
    return svg::rectangle(area, fmt::format("{} fill='{}' opacity='.22'", shape,
                                            svg::paint_of(game_, cell.owner).fill));
  };
  if (cell.kind == Cell::Kind::point) return svg::circle(box.centre(), 11, "fill='#6b4423'");
  if (cell.kind == Cell::Kind::tray) {
    // Seats that go by number have narrow trays, so each has its owner's colour for a name.
    const bool is_tinted = game_.colours[0].empty();
    const std::string name = tray_name(game_, cell);
    const double size =
        size_to_fit(name, std::max(11 * lettering, is_tinted ? 15.0 : 0.0), box.width - 12);
    return svg::rectangle(box, "rx='8' fill='#d9bb83' stroke='#6b4423'") +
           (is_tinted ? tint(box, "rx='8'") : "") +
           svg::label({box.x + 7, box.y + (is_tinted ? 11 : 10)}, size, name, "fill='#4a2c17'");
  }
  const bool is_darker =
      cell.kind == Cell::Kind::rim || (!layout_.has_coordinates && index % 2 == 1);
  std::string out = svg::rectangle(box, fmt::format("fill='{}' stroke='#6b4423' stroke-width='1.5'",
                                                    is_darker ? "#dcbf88" : "#f0dcb0"));
  if (cell.kind == Cell::Kind::safe) {
    if (cell.owner >= 0) out += tint(box.inset(1), "");
    const auto [x, y, width, height] = box.inset(2);
    const std::string_view stroke = "stroke='#6b4423' stroke-width='2'";
    out += svg::line({x, y}, {x + width, y + height}, stroke) +
           svg::line({x + width, y}, {x, y + height}, stroke);
  }
  if (layout_.has_coordinates) return out;
  return out + svg::label({box.x + 4, box.y + 9 * lettering}, 11 * lettering, cell.name,
                          "fill='#6b4423'");
}

std::string BoardPicture::draw_coordinates(double lettering) const {
  const std::string style = fmt::format("{} text-anchor='middle'", on_frame);
  std::string out;
  for (size_t index = 0; index < layout_.cells.size(); ++index) {
    const Cell& cell = layout_.cells[index];
    const svg::Point centre = box_of(index).centre();
    if (cell.kind == Cell::Kind::tray) continue;
    if (cell.x == 0)
      out += svg::label({frame / 2, centre.y}, 14 * lettering, cell.name.substr(1), style);
    if (cell.y == layout_.rows - 1)
      out += svg::label({centre.x, centre.y + (unit_ + frame) / 2}, 14 * lettering,
                        cell.name.substr(0, 1), style);
  }
  return out;
}

/// Draws a seat's route, as an arrowhead on each edge that it crosses.
std::string BoardPicture::draw_track(int seat) const {
  const std::vector<size_t>& track = layout_.tracks[seat];
  const svg::Paint paint = svg::paint_of(game_, seat);
  std::string out = fmt::format("<g class='track' fill='{}' stroke='{}' stroke-width='.6'>",
                                paint.fill, paint.edge);
  for (size_t step = 0; step + 1 < track.size(); ++step) {
    out += svg::chevron(box_of(track[step]).centre(), box_of(track[step + 1]).centre());
  }
  if (!layout_.has_coordinates) {
    const svg::Box first = box_of(track.front());
    const std::string word = trc("the square where a side enters the loop", "first");
    out +=
        svg::label({first.x + first.width - 4, first.y + 9}, size_to_fit(word, 9, first.width - 24),
                   word, "fill='#6b4423' stroke='none' text-anchor='end'");
  }
  return out + "</g>";
}

std::vector<BoardPicture::Figure> BoardPicture::figures(const BoardView& view,
                                                        double shells_top) const {
  std::vector<Figure> figures;
  if (!tracks_.empty()) figures.push_back({Layer::track, tracks_[view.state->seat()]});
  const auto piles = view.piles(layout_);
  for (size_t cell = 0; cell < piles.size(); ++cell) add_pile(figures, cell, piles[cell]);
  if (view.last_move) add_last_move(figures, *view.last_move);
  for (const std::string& square : view.state->winning_squares()) {
    figures.push_back(
        {Layer::under,
         svg::circle(box_of(layout_.find(square, 0)).centre(),
                     unit_ * (layout_.lines.empty() ? 0.47 : 0.4),
                     "class='winning' fill='#ffd21f' stroke='#8a5a00' stroke-width='2.5'")});
  }
  for (const Drawing& drawing : view.drawings) add_drawing(figures, drawing);
  add_status(figures, view, shells_top);
  std::ranges::stable_sort(figures, {}, &Figure::layer);
  return figures;
}

void BoardPicture::add_pile(std::vector<Figure>& figures, size_t cell,
                            const std::vector<PlacedPiece>& pile) const {
  const svg::Box box = box_of(cell);
  const svg::Point centre = box.centre();
  const bool is_tray = layout_.cells[cell].kind == Cell::Kind::tray;
  // A tinted tray has a larger label, which its tokens keep clear of.
  const bool is_tinted = game_.colours[0].empty();
  const double drop_in_tray = is_tinted ? 9 : 6;
  const double radius_in_tray = is_tinted ? 17 : 18;
  const auto size = static_cast<double>(pile.size());
  const bool is_crowded = layout_.piling == Layout::Piling::side_by_side &&
                          (is_tray ? size * tray_pitch > box.width
                                   : (unit_ - 8) / std::ceil(std::sqrt(size)) < min_pitch);
  const auto groups = group_pieces(pile, is_crowded);
  const auto count = static_cast<double>(groups.size());
  const double across = is_tray ? count : std::ceil(std::sqrt(count));
  for (size_t index = 0; index < groups.size(); ++index) {
    const auto& [piece, alike] = groups[index];
    const svg::Paint paint = svg::paint_of(game_, piece.seat);
    const auto place = static_cast<double>(index);
    if (layout_.piling == Layout::Piling::stacked && is_tray) {
      // Each piece keeps its own third of the tray, so that a finger finds it in the same place.
      const svg::Box slot{box.x + piece.size * box.width / 3, box.y, box.width / 3, box.height};
      const double width = std::min(slot.width - 4, 62.0) * (1 - 0.12 * piece.size);
      const double height = std::min({box.height - 24, 38.0, 1.1 * width});
      const svg::Box tier{slot.centre().x - width / 2, box.y + box.height - 4 - height, width,
                          height};
      figures.push_back({Layer::pieces, svg::tier(tier, piece, paint), std::pair(piece, slot)});
      continue;
    }
    if (layout_.piling == Layout::Piling::stacked) {
      const double scale = std::min(box.height / min_cell, 1.4);
      const double width = scale * (min_cell - 8 - 12 * piece.size);
      const double height = std::min(23 * scale, (box.height - (count > 3 ? 8 : 19)) / count);
      const double floor = box.y + box.height - 4;
      const svg::Box tier{centre.x - width / 2, floor - (place + 1) * height, width, height};
      figures.push_back({Layer::pieces, svg::tier(tier, piece, paint), std::pair(piece, box)});
      continue;
    }
    const double pitch = is_tray ? tray_pitch : (unit_ - 8) / across;
    const double row = std::floor(place / across);
    const double in_row = std::min(across, count - row * across);
    const svg::Point at{
        centre.x + pitch * (place - row * across - (in_row - 1) / 2),
        centre.y + (is_tray ? drop_in_tray : pitch * (row - (std::ceil(count / across) - 1) / 2))};
    const double radius =
        is_tray ? radius_in_tray : std::min(pitch * 0.45, std::max(22.0, unit_ * 0.28));
    figures.push_back({Layer::pieces,
                       piece.is_pair ? svg::pair(at, pitch / 2, piece, paint)
                                     : svg::token(at, radius, piece, paint),
                       std::pair(piece, box)});
    if (alike == 1) continue;
    figures.push_back(
        {Layer::over, is_tray ? svg::label({at.x + radius + 2, at.y}, 22, fmt::format("×{}", alike),
                                           "fill='#4a2c17' font-weight='bold'")
                              : svg::multiple({at.x + 0.5 * radius, at.y + 0.8 * radius}, alike)});
  }
}

void BoardPicture::add_last_move(std::vector<Figure>& figures,
                                 const BoardView::LastMove& move) const {
  const bool captures = !move.parts.captured.empty();
  const size_t from = layout_.find(move.parts.from, move.seat);
  const size_t to = layout_.find(move.parts.to, move.seat);
  for (const size_t cell : {from, to}) {
    const svg::Box box = box_of(cell);
    const std::string paint =
        fmt::format("class='last-move' fill='{}' opacity='.6' style='mix-blend-mode:multiply'",
                    captures && cell == to ? "#ff8a70" : "#ffe85c");
    if (layout_.cells[cell].kind == Cell::Kind::point) {
      figures.push_back({Layer::under, svg::circle(box.centre(), unit_ * 0.37, paint)});
    } else if (!layout_.cells[cell].name.empty()) {
      figures.push_back({Layer::under, svg::rectangle(box.inset(1.5), paint + " rx='5'")});
    }
  }
  // Across a loop, an arrow would lie over the trays and say less than the two squares do.
  if (layout_.has_coordinates && !move.parts.from.empty()) {
    figures.push_back({Layer::over, svg::arrow(box_of(from).centre(), box_of(to).centre(),
                                               unit_ * 0.3, "#3b2a6b")});
  }
  if (!captures) return;
  const svg::Point corner{box_of(to).x + box_of(to).width - 9, box_of(to).y + 9};
  figures.push_back(
      {Layer::over,
       svg::circle(corner, 8, "class='capture' fill='#b3140a' stroke='#fff'") +
           svg::label(corner, 13, "×", "fill='#fff' text-anchor='middle' font-weight='bold'")});
}

void BoardPicture::add_drawing(std::vector<Figure>& figures, const Drawing& drawing) const {
  constexpr std::array<std::string_view, 4> inks{"#0f7a1e", "#d0140a", "#d98a00", "#0a4fd0"};
  const std::string_view ink = inks[drawing.colour_number()];
  const svg::Box box = box_of(drawing.from);
  figures.push_back(
      {Layer::over,
       "<g class='drawing'>" +
           (drawing.is_arrow()
                ? svg::thick_arrow(box.centre(), box_of(drawing.to).centre(), ink)
                : svg::circle(box.centre(), std::min(box.height * 0.46, 56.0),
                              fmt::format("fill='none' stroke='{}' stroke-width='5'", ink))) +
           "</g>"});
}

std::string BoardPicture::inline_svg(svg::SharedShapes& shapes, const BoardView& view,
                                     std::string_view description, std::string_view overlay) const {
  std::string body = shapes.use(background(wordless_height(), 1.4));
  for (const Figure& figure : figures(view))
    body += figure.layer == Layer::words ? "" : shapes.use(figure.svg);
  return fmt::format("<svg viewBox='0 0 {} {}' role='img' aria-label='{}'>{}{}</svg>", width_,
                     wordless_height(), markup_text(description), body, overlay);
}

std::string BoardPicture::arrows_of(const State& before, std::span<const Action> play,
                                    svg::Verdict verdict) const {
  std::string arrows;
  const StatePtr state = before.clone();
  for (const Action action : play) {
    const MoveParts parts = state->parts(action.move);
    const auto centre_of = [&](const std::string& name) {
      return box_of(layout_.find(name, state->seat())).centre();
    };
    const svg::Point to = centre_of(parts.to);
    // An arrow all the way from the hand would cross points that have nothing to do with the move.
    const svg::Point from =
        parts.from.empty()
            ? svg::Point{to.x + (to.x > width_ / 2 + 1 ? -0.3 : 0.3) * unit_, to.y + 0.5 * unit_}
            : centre_of(parts.from);
    arrows += svg::verdict_arrow(from, to, verdict);
    state->apply(action);
  }
  return arrows;
}

std::string BoardPicture::sample_arrow(svg::Verdict verdict) {
  const double y = verdict == svg::Verdict::better ? -6 : 6;
  return "<svg class='key' viewBox='4 -14 42 28' aria-hidden='true'>" +
         svg::verdict_arrow({0, y}, {46, y}, verdict) + "</svg>";
}

std::string BoardPicture::token_of(svg::SharedShapes& shapes, int seat) const {
  return "<svg viewBox='-13 -13 26 26' aria-hidden='true'>" +
         shapes.use(svg::token({0, 0}, 10, {"", seat, ' '}, svg::paint_of(game_, seat))) + "</svg>";
}

void BoardPicture::add_status(std::vector<Figure>& figures, const BoardView& view,
                              double shells_top) const {
  const auto add_label = [&](double y, double size, const std::string& text) {
    if (text.empty()) return;
    // A translation may be longer than the English, and has its verb last, so less of it is cut.
    constexpr double room = 312;
    const std::string_view shown = fitted(text, breadth_of(text) > 1 ? 64 : 52);
    figures.push_back({Layer::words, svg::label({frame, board_bottom_ + y},
                                                size_to_fit(shown, size, room), shown, on_frame)});
  };
  add_label(game_.has_throws ? 8 : 14, display_width(view.status()) > 32 ? 12 : 16, view.status());
  add_label(30, 12, view.captures().empty() ? view.state->status_note({}) : view.captures());
  if (view.last_throw == 0) return;
  constexpr std::array<double, 6> tilts{-14, 9, -5, 17, -10, 4};
  const Shells set = view.state->shells();
  const double right = width_ - frame;
  const double first = right - 28 * set.count() - (set.values().back() < 10 ? 12 : 28);
  std::string shells;
  for (int shell = 0; shell < set.count(); ++shell) {
    shells += svg::cowrie({first + 28 * shell, shells_top + 18},
                          shell < set.mouths_up_in(view.last_throw), tilts[shell]);
  }
  const std::string style = fmt::format("{} text-anchor='end'", on_frame);
  shells += svg::label({right, shells_top + 18}, 26, std::to_string(view.last_throw),
                       style + " font-weight='bold'");
  figures.push_back({Layer::over, shells});
  const std::string whose = tr("{seat}'s last throw", {{"seat", game_.seat_name(view.thrower)}});
  figures.push_back({Layer::words, svg::label({right, shells_top + 46}, 11, whose, style)});
}

std::string BoardPicture::document(const BoardView& view, const std::vector<std::string>& heading,
                                   const std::vector<std::string>& remarks) const {
  constexpr double line_height = 21;
  double y = 6;
  std::string body;
  const auto add_text = [&](const std::string& text, std::string_view style) {
    const auto columns = static_cast<size_t>(width_ / 8.6 / breadth_of(text));
    for (const std::string& line : wrap(printable_lines(text), columns)) {
      body += svg::label({12, y + line_height / 2}, 14, line, style) + "\n";
      y += line_height;
    }
  };
  for (const std::string& text : heading)
    add_text(text, &text == heading.data() ? "font-weight='bold'" : "fill='#555'");
  body += fmt::format("<g transform='translate(0 {})'>\n{}\n", y + 6, background(height_));
  const double shells_top =
      board_bottom_ + (game_.has_throws ? shells_offset(view.state->shells()) : 0);
  for (const Figure& figure : figures(view, shells_top)) body += figure.svg + "\n";
  body += "</g>\n";
  y += height_ + 12;
  for (const std::string& text : remarks) add_text(text, "fill='#222'");
  // An English picture stays byte for byte as earlier releases wrote it.
  const std::string lang =
      language() == Language::english ? "" : fmt::format(" lang='{}'", language_code());
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
      "font-family='sans-serif'{3}>\n<rect width='100%' height='100%' "
      "fill='#fff'/>\n{2}</svg>\n",
      width_, std::ceil(y), body, lang);
}

}  // namespace kavade

#include "study/drawings.hpp"

#include <algorithm>

#include "record/embedded.hpp"
#include "rules/reason.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::optional<size_t> cell_called(std::string_view name, const Layout& layout, int seat) {
  const auto found = std::ranges::find_if(layout.cells, [&](const Cell& cell) {
    return !name.empty() && equal_ignoring_case(cell.name, name) &&
           (cell.kind != Cell::Kind::tray || cell.owner == seat);
  });
  return found == layout.cells.end() ? std::nullopt
                                     : std::optional<size_t>(found - layout.cells.begin());
}

/// Numbered squares can be split in two ways, as in "112". Such a word is read only with a hyphen.
std::optional<Drawing> read_drawing(std::string_view word, bool is_arrow, const Layout& layout,
                                    int seat) {
  const auto colour = static_cast<char>(word[0] >= 'a' ? word[0] - 'a' + 'A' : word[0]);
  const std::string_view squares = word.substr(1);
  constexpr size_t longest = 12;
  if (Drawing::colours.find(colour) == std::string_view::npos || squares.size() > longest)
    return std::nullopt;
  std::vector<Drawing> readings;
  if (const auto cell = cell_called(squares, layout, seat); cell && !is_arrow)
    readings.push_back({colour, *cell, *cell});
  for (size_t cut = 1; is_arrow && cut < squares.size(); ++cut) {
    const auto from = cell_called(squares.substr(0, cut), layout, seat);
    const auto to = cell_called(squares.substr(cut + (squares[cut] == '-' ? 1 : 0)), layout, seat);
    if (from && to) readings.push_back({colour, *from, *to});
  }
  return readings.size() == 1 ? std::optional(readings[0]) : std::nullopt;
}

}  // namespace

Drawings Drawings::in(const std::vector<std::string>& comments, const State& state) {
  Drawings found;
  std::optional<Layout> layout;
  for (const std::string_view name : drawing_names) {
    for (std::string list : embedded_values(comments, name)) {
      if (!layout) layout = state.layout();
      std::ranges::replace(list, ',', ' ');
      for (const std::string_view word : split_words(list)) {
        const auto drawing = read_drawing(word, name == "cal", *layout, state.seat());
        if (!drawing) found.unread.emplace_back(word);
        if (drawing && std::ranges::count(found.items, *drawing) == 0)
          found.items.push_back(*drawing);
      }
    }
  }
  return found;
}

std::string Drawings::commands(const State& state) const {
  const Layout layout = state.layout();
  std::vector<std::string> arrows;
  std::vector<std::string> highlights;
  for (const Drawing& drawing : items) {
    const std::string word = drawing.colour + layout.cells[drawing.from].name;
    if (drawing.is_arrow()) {
      arrows.push_back(word + (layout.has_coordinates ? "" : "-") + layout.cells[drawing.to].name);
    } else {
      highlights.push_back(word);
    }
  }
  // Among the highlights, an arrow that could not be read might become a square.
  for (const std::string& word : unread) arrows.push_back(word);
  std::vector<std::string> written;
  if (!highlights.empty()) written.push_back("[%csl " + join(highlights, ",") + "]");
  if (!arrows.empty()) written.push_back("[%cal " + join(arrows, ",") + "]");
  return join(written, " ");
}

std::vector<std::string> Drawings::descriptions(const State& state) const {
  constexpr std::array arrows{translatable("a green arrow from {from} to {to}"),
                              translatable("a red arrow from {from} to {to}"),
                              translatable("a yellow arrow from {from} to {to}"),
                              translatable("a blue arrow from {from} to {to}")};
  constexpr std::array highlights{
      translatable("{square} is marked in green"), translatable("{square} is marked in red"),
      translatable("{square} is marked in yellow"), translatable("{square} is marked in blue")};
  std::vector<std::string> phrases;
  if (items.empty()) return phrases;
  const Layout layout = state.layout();
  for (const Drawing& drawing : items) {
    const std::string from = shown_place(layout.cells[drawing.from].name);
    const std::string to = shown_place(layout.cells[drawing.to].name);
    phrases.push_back(drawing.is_arrow()
                          ? tr(arrows[drawing.colour_number()], {{"from", from}, {"to", to}})
                          : tr(highlights[drawing.colour_number()], {{"square", from}}));
  }
  return phrases;
}

std::string Drawings::complaint() const {
  if (unread.empty()) return "";
  return tr(
      "{text} cannot be drawn. A drawing is G, R, Y or B and then squares of this board, as in "
      "Gc1e1 "
      "or R4-7.",
      {{"text", in_quotes(join(unread, ","))}});
}

}  // namespace kavade

#include "rules/talluka/talluka.hpp"

namespace kavade {
namespace {

/// Counts the stretches of four squares, from `starts` by `step`, that are nearly one colour.
int promise_along(Talluka::Squares tiles, unsigned step, Talluka::Squares starts) {
  const Talluka::Squares a = tiles;
  const Talluka::Squares b = tiles >> step;
  const Talluka::Squares c = tiles >> (2 * step);
  const Talluka::Squares d = tiles >> (3 * step);
  const Talluka::Squares three = (a & b & (c | d)) | (c & d & (a | b));
  const Talluka::Squares two = (a & b) | (c & d) | ((a | b) & (c | d));
  return 5 * std::popcount(three & starts) + std::popcount(two & starts);
}

int promise_of(Talluka::Squares tiles) {
  constexpr Talluka::Squares first_five_files = Talluka::first_file * 0x1F;
  constexpr Talluka::Squares first_five_ranks = ~Talluka::Squares{0} >> 24U;
  return promise_along(tiles, 1, first_five_files) + promise_along(tiles, 8, first_five_ranks);
}

}  // namespace

Outlook Talluka::outlook(const Position& position) {
  constexpr double decisive_lead = 60;
  return outlook_for_two((promise_of(position.tiles[0]) - promise_of(position.tiles[1])) /
                         decisive_lead);
}

}  // namespace kavade

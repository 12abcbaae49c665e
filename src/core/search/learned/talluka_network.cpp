#include "search/learned/talluka_network.hpp"

namespace kavade {
namespace {

using Squares = Talluka::Squares;

/// Counts of the windows of four squares that hold at least two, or three, of one side's tiles.
struct NearFours {
  int twos = 0;
  int threes = 0;
  int fed_threes = 0;   ///< With another tile beside the gap, across the line.
  int held_threes = 0;  ///< With a fixed idea among them, which the other side cannot push out.

  /// Counts the windows that begin at `starts` and go by `step`.
  [[gnu::always_inline]] void count(Squares tiles, Squares fixed, Squares beside, unsigned step,
                                    Squares starts) {
    const auto along = [&](Squares set) {
      return std::array{set, set >> step, set >> (2 * step), set >> (3 * step)};
    };
    const auto [a, b, c, d] = along(tiles);
    const auto [e, f, g, h] = along(beside & ~tiles);
    const auto [i, j, k, l] = along(fixed & tiles);
    const Squares three = ((a & b & (c | d)) | (c & d & (a | b))) & starts;
    twos += std::popcount(((a & b) | (c & d) | ((a | b) & (c | d))) & starts);
    threes += std::popcount(three);
    fed_threes += std::popcount(three & (e | f | g | h));
    held_threes += std::popcount(three & (i | j | k | l));
  }
};

[[gnu::always_inline]] inline Features talluka_features(const Talluka::Position& position,
                                                        const TallukaNetwork::Threats& threats) {
  Features features;
  int input = 0;
  for (const int side : {0, 1}) {
    const Squares tiles = position.tiles[position.turn.seat ^ side];
    for (Squares set : {tiles & ~position.fixed, tiles & position.fixed, threats.pushers[side]}) {
      for (; set != 0; set &= set - 1) features.add(input + std::countr_zero(set));
      input += TallukaNetwork::squares;
    }
    NearFours near;
    near.count(tiles, position.fixed, tiles << 8U | tiles >> 8U, 1, Talluka::first_file * 0x1F);
    near.count(tiles, position.fixed,
               (tiles & ~Talluka::last_file) << 1U | (tiles & ~Talluka::first_file) >> 1U,
               Talluka::size, ~Squares{0} >> 24U);
    for (const int count :
         {near.twos / 2, near.threes, near.fed_threes, near.held_threes, threats.pushes[side]}) {
      features.add(input + std::min(count, TallukaNetwork::grades - 1));
      input += TallukaNetwork::grades;
    }
  }
  return features;
}

KAVADE_ALSO_FOR_AVX2 double talluka_log_odds(Weights weights, const Talluka::Position& position,
                                             const TallukaNetwork::Threats& threats) {
  return run_network<TallukaNetwork::shape>(weights, talluka_features(position, threats))[0];
}

}  // namespace

[[gnu::flatten]] TallukaNetwork::Threats TallukaNetwork::threats(
    const Talluka::Position& position) const {
  Threats threats;
  Talluka::Position to_play = position;
  for (const int side : {0, 1}) {
    threats.can_win[side] = rules_.find_push(to_play, [&](Move move) {
      Talluka::Position next = to_play;
      Talluka::play(next, move);
      if (next.turn.ended) return Talluka::places(next).finished.order[0] == to_play.turn.seat;
      threats.pushers[side] |= Talluka::only(move.from);
      ++threats.pushes[side];
      return false;
    });
    if (threats.can_win[side]) break;
    Talluka::pass(to_play);
  }
  return threats;
}

Features TallukaNetwork::features(const Talluka::Position& position, const Threats& threats) {
  return talluka_features(position, threats);
}

double TallukaNetwork::log_odds(const Talluka::Position& position, const Threats& threats) const {
  return talluka_log_odds(weights_, position, threats);
}

}  // namespace kavade

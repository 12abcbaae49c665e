#include "search/learned/talluka_judge.hpp"

namespace kavade {
namespace {

using Squares = Talluka::Squares;

struct NearFours {
  int twos = 0;
  int threes = 0;
  int fed_threes = 0;   ///< With another tile beside the gap, across the line.
  int held_threes = 0;  ///< With a fixed idea among them, which the other side cannot push out.

  /// The stretches of four squares that go from `starts` by `step`.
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
                                                        const TallukaJudge::Prospects& prospects) {
  Features features;
  int input = 0;
  for (const int side : {0, 1}) {
    const Squares tiles = position.tiles[position.turn.seat ^ side];
    for (Squares set : {tiles & ~position.fixed, tiles & position.fixed, prospects.pushers[side]}) {
      for (; set != 0; set &= set - 1) features.add(input + std::countr_zero(set));
      input += TallukaJudge::squares;
    }
    NearFours near;
    near.count(tiles, position.fixed, tiles << 8U | tiles >> 8U, 1, Talluka::first_file * 0x1F);
    near.count(tiles, position.fixed,
               (tiles & ~Talluka::last_file) << 1U | (tiles & ~Talluka::first_file) >> 1U,
               Talluka::size, ~Squares{0} >> 24U);
    for (const int count :
         {near.twos / 2, near.threes, near.fed_threes, near.held_threes, prospects.pushes[side]}) {
      features.add(input + std::min(count, TallukaJudge::grades - 1));
      input += TallukaJudge::grades;
    }
  }
  return features;
}

KAVADE_ALSO_FOR_AVX2 double talluka_log_odds(Weights weights, const Talluka::Position& position,
                                             const TallukaJudge::Prospects& prospects) {
  return run_network<TallukaJudge::shape>(weights, talluka_features(position, prospects))[0];
}

}  // namespace

[[gnu::flatten]] TallukaJudge::Prospects TallukaJudge::prospects(
    const Talluka::Position& position) const {
  Prospects prospects;
  Talluka::Position to_play = position;
  for (const int side : {0, 1}) {
    prospects.can_win[side] = rules_.find_push(to_play, [&](Move move) {
      Talluka::Position next = to_play;
      Talluka::play(next, move);
      if (next.turn.ended) return Talluka::places(next).order[0] == to_play.turn.seat;
      prospects.pushers[side] |= Talluka::only(move.from);
      ++prospects.pushes[side];
      return false;
    });
    if (prospects.can_win[side]) break;
    Talluka::pass(to_play);
  }
  return prospects;
}

Features TallukaJudge::features(const Talluka::Position& position, const Prospects& prospects) {
  return talluka_features(position, prospects);
}

double TallukaJudge::log_odds(const Talluka::Position& position, const Prospects& prospects) const {
  return talluka_log_odds(weights_, position, prospects);
}

}  // namespace kavade

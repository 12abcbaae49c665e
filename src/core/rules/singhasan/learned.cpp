#include "rules/singhasan/learned.hpp"

namespace kavade {
namespace {

constexpr std::array<int8_t, size_t{2} * learned::features> learned_weights{
#include "rules/singhasan/learned_weights.inc"
};

}  // namespace

Outlook Singhasan::hopes(const Position& position) const {
  if (path_ != learned::path || offset_ != 0) return outlook(position);
  int waiting = 0;
  int playing = 0;
  learned::for_each_feature(*this, position, [&](int feature) {
    waiting += learned_weights[feature];
    playing += learned_weights[learned::features + feature];
  });
  Outlook hopes{};
  hopes[position.turn.seat] = chance_with_lead(playing / learned::unit);
  hopes[1 - position.turn.seat] = chance_with_lead(-waiting / learned::unit);
  return hopes;
}

}  // namespace kavade

#include "event/copies.hpp"

#include <algorithm>
#include <cmath>

namespace kavade {
namespace {

/// This much evidence is significant even among ten million games.
constexpr double conclusive_bits = 60;

/// A match with less evidence than this is not worth keeping.
constexpr double min_bits = 20;

/// A person's choices are far from random, so a move with alternatives counts as one coin toss. In
/// a game small enough to know by heart it counts for nothing.
double bits_of_choices(const Record& record) {
  double bits = 0;
  const StatePtr state = record.start->clone();
  for (const Node& node : record.main) {
    if (state->game().is_small || bits >= conclusive_bits) break;
    if (node.action.is_move() && state->actions().size() > 1) ++bits;
    state->apply(node.action);
  }
  return bits;
}

}  // namespace

std::string CopyFinder::Signature::likeness() const {
  if (part == Part::moves) return tr("every move the same");
  return part == Part::first_throws
             ? trn("the same first {count} throw", "the same first {count} throws", throws)
             : trn("the same last {count} throw", "the same last {count} throws", throws);
}

/// A game has a signature for its first throws and one for its last, so that changing one end does
/// not hide a copy. It has a third for its moves.
std::vector<CopyFinder::Signature> CopyFinder::signatures_of(const Record& record) {
  std::vector<int> throws;
  for (const Node& node : record.main) {
    if (node.action.is_throw()) throws.push_back(node.action.value);
  }
  std::vector<Signature> signatures;
  using Part = Signature::Part;
  for (const Part end : {Part::first_throws, Part::last_throws}) {
    Signature signature{fingerprint(end == Part::first_throws ? "first" : "last"), 0, end};
    size_t count = 0;
    for (; count < throws.size() && signature.bits < conclusive_bits; ++count) {
      signature.hash = split_mix(signature.hash, static_cast<uint64_t>(throws[count]));
      signature.bits -= std::log2(record.start->shells().chance_of(throws[count]));
    }
    signature.throws = count;
    signatures.push_back(signature);
    std::ranges::reverse(throws);
  }
  // Deterministic engines repeat their games, so the moves of a match are no evidence.
  if (record.tag("MatchKey").empty()) {
    signatures.push_back({record.fingerprint(), bits_of_choices(record), Part::moves});
  }
  std::erase_if(signatures, [](const Signature& signature) { return signature.bits < min_bits; });
  return signatures;
}

bool CopyFinder::add(const ParsedGame& parsed) {
  const Record& record = parsed.reading.record;
  ++games_;
  if (files_.empty() || files_.back() != parsed.origin.file)
    files_.emplace_back(parsed.origin.file);
  const Seen game{files_.size() - 1, parsed.origin.number,
                  record.tag("Seed").empty() ? 0 : fingerprint(record.tag("Seed"))};
  bool is_copy = false;
  for (const Signature& signature : signatures_of(record)) {
    const auto [earlier, is_new] = seen_.emplace(signature.hash, game);
    const Seen& original = earlier->second;
    const bool seed_explains_it =
        signature.part != Signature::Part::moves && game.seed != 0 && game.seed == original.seed;
    if (is_new || seed_explains_it || is_copy) continue;
    candidates_.push_back({{files_.back(), game.number},
                           {files_[original.file], original.number},
                           signature.likeness(),
                           signature.bits});
    is_copy = true;
  }
  return is_copy && candidates_.back().bits >= conclusive_bits;
}

std::vector<CopyFinder::Copy> CopyFinder::copies() const {
  constexpr double false_alarms = 0.001;
  const auto games = static_cast<double>(games_);
  const double needed = std::log2(games * games / false_alarms);
  std::vector<Copy> significant;
  std::ranges::copy_if(candidates_, std::back_inserter(significant),
                       [&](const Copy& copy) { return copy.bits >= needed; });
  return significant;
}

}  // namespace kavade

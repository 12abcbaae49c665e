// Uses LEMON's implementation of Edmonds' blossom algorithm for maximum-weight perfect matching. A
// pair's costs become the digits of one negative mixed-radix weight, so that any amount of one cost
// outweighs all those after it.

#include "event/pairing/matching.hpp"

// We use only the header-only part of LEMON, and do not link its library.
#define LEMON_ONLY_TEMPLATES
#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <algorithm>
#include <cassert>

namespace kavade {
namespace {

/// Seven costs, each with room for its sum over all pairs, do not fit in 64 bits.
__extension__ using Weight = __int128;

/// LEMON's own maps for anything but a number call members of std::allocator that C++20 dropped.
class Graph : public lemon::SmartGraph {
 public:
  template <class Value>
  using NodeMap = lemon::MapExtender<lemon::VectorMap<lemon::ExtendedSmartGraphBase, Node, Value>>;
  template <class Value>
  using EdgeMap = lemon::MapExtender<lemon::VectorMap<lemon::ExtendedSmartGraphBase, Edge, Value>>;
};

}  // namespace

std::optional<std::vector<Candidate>> cheapest_matching(size_t players,
                                                        const std::vector<Candidate>& candidates) {
  Candidate::Costs largest{};
  Graph graph;
  for (size_t player = 0; player < players; ++player) graph.addNode();
  for (const auto& [first, second, costs] : candidates) {
    assert(first < players && second < players && first != second);
    graph.addEdge(Graph::nodeFromId(static_cast<int>(first)),
                  Graph::nodeFromId(static_cast<int>(second)));
    for (size_t rank = 0; rank < costs.size(); ++rank)
      largest[rank] = std::max(largest[rank], costs[rank]);
  }
  Graph::EdgeMap<Weight> weights(graph);
  for (Graph::EdgeIt edge(graph); edge != lemon::INVALID; ++edge) {
    Weight weight = 0;
    for (size_t rank = 0; rank < largest.size(); ++rank) {
      const Weight largest_sum = Weight{largest[rank]} * (players / 2);
      weight = weight * (largest_sum + 1) - candidates[Graph::id(edge)].costs[rank];
    }
    weights[edge] = weight;
  }
  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<Weight>> matching(graph, weights);
  if (!matching.run()) return std::nullopt;
  std::vector<Candidate> chosen;
  for (Graph::EdgeIt edge(graph); edge != lemon::INVALID; ++edge) {
    if (matching.matching(edge)) chosen.push_back(candidates[Graph::id(edge)]);
  }
  return chosen;
}

}  // namespace kavade

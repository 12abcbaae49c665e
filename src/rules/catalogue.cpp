#include "rules/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grammar/positions.hpp"
#include "rules/all_games.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::vector<std::string> names_of(const GameInfo& game) {
  std::vector<std::string> names{std::string(game.name), std::string(game.id)};
  names.insert(names.end(), game.other_names.begin(), game.other_names.end());
  return names;
}

template <Game G>
StatePtr make_state_of(ChosenOptions chosen, const std::string& position) {
  if constexpr (requires { G::seats_in(position); }) {
    std::optional<int>& players = chosen[find_option(G::info, "players").value()];
    if (!players) players = std::clamp(G::seats_in(position), 2, most_seats);
  }
  const StateOf<G> start(with_defaults(G::info, chosen));
  return position.empty() ? start.clone() : start.with_position(position);
}

}  // namespace

std::span<const GameInfo* const> all_games() { return AllGames::infos; }

const GameInfo& find_game(std::string_view name) {
  const std::string wanted = squeezed(plain_typography(name));
  std::vector<std::string> known;
  std::vector<std::string> proper;
  for (const GameInfo* game : all_games()) {
    proper.emplace_back(game->name);
    for (const std::string& candidate : names_of(*game)) {
      if (squeezed(candidate) == wanted) return *game;
      known.push_back(candidate);
    }
  }
  throw Refusal(Code::unknown_game,
                fmt::format("unknown game {}; did you mean {}? The games are {}", in_quotes(name),
                            find_game(nearest_name(name, known)).name, join_list(proper, "and")));
}

bool looks_like_position(const GameInfo& game, std::string_view text) {
  bool alike = false;
  AllGames::visit(game, [&]<class G>(std::type_identity<G> /*game*/) {
    alike = grammar::matches<typename G::PositionRule>(plain_typography(text));
  });
  return alike;
}

StatePtr make_state(const GameInfo& game, ChosenOptions chosen, std::string_view position) {
  StatePtr state;
  AllGames::visit(game, [&]<class G>(std::type_identity<G> /*game*/) {
    state = make_state_of<G>(chosen, plain_typography(position));
  });
  return state;
}

StatePtr make_state(std::string_view game, std::string_view rules, std::string_view position) {
  const GameInfo& info = find_game(game);
  return make_state(info, parse_options(info, rules), position);
}

std::string rules_text(const State& state) { return options_text(state.game(), state.options()); }

}  // namespace kavade

#include "rules/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grammar/positions.hpp"
#include "rules/all_games.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string game_key(std::string_view name) { return squeezed(folded_form(name)); }

struct GameNames {
  std::vector<std::string> keys;
  std::vector<const GameInfo*> games;
};

const GameNames& game_names() {
  static const GameNames names = [] {
    GameNames all;
    for (const GameInfo* game : all_games()) {
      all.keys.insert(all.keys.end(), {game_key(game->name), game_key(game->id)});
      for (const std::string_view name : game->other_names) all.keys.push_back(game_key(name));
      all.games.resize(all.keys.size(), game);
    }
    return all;
  }();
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

const GameInfo* game_named(std::string_view name) {
  const auto& [keys, games] = game_names();
  const auto found = std::ranges::find(keys, game_key(name));
  return found != keys.end() ? games[static_cast<size_t>(found - keys.begin())] : nullptr;
}

const GameInfo& find_game(std::string_view name) {
  if (const GameInfo* game = game_named(name)) return *game;
  std::vector<std::string> proper;
  for (const GameInfo* game : all_games()) proper.emplace_back(game->name);
  const auto nearest = near_name(game_key(name), game_names().keys);
  throw Refusal(
      Code::unknown_game,
      fmt::format("unknown game {}; {}he games are {}", in_quotes(name),
                  nearest ? fmt::format("did you mean {}? T", game_named(*nearest)->name) : "t",
                  join_list(proper, "and")));
}

bool looks_like_position(const GameInfo& game, std::string_view text) {
  bool alike = false;
  AllGames::visit(game, [&]<class G>(std::type_identity<G> /*game*/) {
    alike = grammar::matches<typename G::PositionRule>(plain_value(text));
  });
  return alike;
}

StatePtr make_state(const GameInfo& game, ChosenOptions chosen, std::string_view position) {
  StatePtr state;
  AllGames::visit(game, [&]<class G>(std::type_identity<G> /*game*/) {
    state = make_state_of<G>(chosen, plain_value(position));
  });
  return state;
}

StatePtr make_state(std::string_view game, std::string_view rules, std::string_view position) {
  const GameInfo& info = find_game(game);
  return make_state(info, parse_options(info, rules), position);
}

std::string rules_text(const State& state) { return options_text(state.game(), state.options()); }

}  // namespace kavade

#include "rules/catalogue.hpp"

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
Checked<StatePtr> make_state_of(ChosenOptions chosen, const std::string& position) {
  if constexpr (requires { G::seats_in(position); }) {
    chosen.emplace("players", std::clamp(G::seats_in(position), 2, max_seats));
  }
  const Options options = with_defaults(G::info, chosen);
  if constexpr (requires { G::check_options(options); }) {
    if (auto refusal = G::check_options(options)) return *refusal;
  }
  const StateOf<G> start(options);
  if (position.empty()) return start.clone();
  return start.with_position(position);
}

}  // namespace

std::span<const GameInfo* const> all_games() { return AllGames::infos; }

const GameInfo* game_named(std::string_view name) {
  const auto& [keys, games] = game_names();
  const auto found = std::ranges::find(keys, game_key(name));
  return found != keys.end() ? games[static_cast<size_t>(found - keys.begin())] : nullptr;
}

Checked<const GameInfo*> find_game(std::string_view name) {
  if (const GameInfo* game = game_named(name)) return game;
  std::vector<std::string> proper;
  for (const GameInfo* game : all_games()) proper.emplace_back(game->name);
  const auto nearest = near_name(game_key(name), game_names().keys);
  // The names stay in English, as a Game tag has them.
  return Refusal{
      Code::unknown_game,
      tr(nearest ? translatable("unknown game {name}; did you mean {guess}? The games are {games}")
                 : translatable("unknown game {name}; the games are {games}"),
         {{"name", in_quotes(name)},
          {"guess", nearest ? game_named(*nearest)->name : ""},
          {"games", list_with_and(proper)}})};
}

bool looks_like_position(const GameInfo& game, std::string_view text) {
  bool alike = false;
  AllGames::visit(game, [&]<class G>(std::type_identity<G> /*game*/) {
    alike = grammar::matches<typename G::PositionRule>(plain_value(text));
  });
  return alike;
}

Checked<StatePtr> make_state(const GameInfo& game, ChosenOptions chosen,
                             std::string_view position) {
  Checked<StatePtr> state = Refusal{};
  AllGames::visit(game, [&]<class G>(std::type_identity<G> /*game*/) {
    state = make_state_of<G>(std::move(chosen), plain_value(position));
  });
  return state;
}

Checked<StatePtr> make_state(std::string_view game, std::string_view rules,
                             std::string_view position) {
  auto info = find_game(game);
  if (!info) return info.refusal();
  auto chosen = parse_options(**info, rules);
  if (!chosen) return chosen.refusal();
  return make_state(**info, *chosen, position);
}

MaybeRefusal check_against_every_game(std::string_view rules, std::string_view position) {
  std::vector<std::string> known;
  bool position_fits = position.empty();
  for (const GameInfo* game : all_games()) {
    if (auto chosen = parse_options(*game, rules, UnknownOption::skip); !chosen)
      return chosen.refusal();
    position_fits |= looks_like_position(*game, position);
    for (const OptionInfo& option : game->options) known.emplace_back(option.name);
  }
  for (const std::string& pair : option_pairs_in(rules)) {
    const std::string name = pair.substr(0, pair.find('='));
    std::vector<std::string> objections;
    for (const GameInfo* game : all_games()) {
      if (!Options(game->options).has(name)) continue;
      const auto chosen = parse_options(*game, pair);
      objections.push_back(chosen ? "" : chosen.refusal().message);
    }
    if (objections.empty())
      return Refusal{Code::unknown_option,
                     tr("no game has an option {option}", {{"option", in_quotes(name)}}) +
                         did_you_mean(name, known)};
    if (std::ranges::count(objections, "") == 0)
      return Refusal{Code::bad_option_value, join(objections, "; ")};
  }
  if (position_fits) return std::nullopt;
  return Refusal{Code::bad_position,
                 tr("{text} is no position of any game", {{"text", in_quotes(position)}})};
}

std::string shown_player_name(std::string_view name) {
  for (const GameInfo* game : all_games()) {
    for (int seat = 0; seat < (game->colours[0].empty() ? max_seats : 2); ++seat) {
      if (game->english_seat_name(seat) == name) return game->seat_name(seat);
    }
  }
  return std::string(name);
}

StatePtr with_option(const State& state, std::string_view name, int value,
                     std::string_view position) {
  ChosenOptions chosen{{name, value}};
  for (const OptionInfo& option : state.game().options)
    chosen.emplace(option.name, state.options()[option.name]);
  auto other = make_state(state.game(), std::move(chosen), position);
  return other ? std::move(*other) : nullptr;
}

StatePtr start_for_seats(const State& state, int seats) {
  return state.options().has("players") ? with_option(state, "players", seats) : nullptr;
}

std::string rules_text(const State& state) { return options_text(state.game(), state.options()); }

}  // namespace kavade

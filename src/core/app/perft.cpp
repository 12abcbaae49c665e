#include "app/perft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/situations.hpp"
#include "app/play.hpp"
#include "rules/catalogue.hpp"
#include "study/captions.hpp"
#include "study/rules_summary.hpp"
#include "text/unicode.hpp"

namespace kavade::app {
namespace {

/// Names pieces as "Dark's Soldier", "Green's fixed tile" or "2 of Seat 2's tokens".
std::string pieces_text(const State& state, const std::vector<PlacedPiece>& pieces) {
  std::vector<std::string> each;
  each.reserve(pieces.size());
  for (const PlacedPiece& piece : pieces) {
    each.push_back(fmt::format(
        "{}'s {}{}", state.game().seat_name(piece.seat), piece.fixed ? "fixed " : "",
        piece.is_pair ? "pair" : rules_summary_of(state.game()).piece_named(piece.name.back())));
  }
  std::vector<std::string> groups;
  while (!each.empty()) {
    const std::string name = each.front();
    const size_t count = std::erase(each, name);
    groups.push_back(count == 1 ? name : fmt::format("{} of {}s", count, name));
  }
  return join_list(groups, "and");
}

/// What a caption leaves out, and may be the rule that an engine lacks.
std::vector<std::string> circumstances_of(const State& state, Action action) {
  std::vector<std::string> facts;
  const StatePtr after = state.after(action);
  if (state.action_text(action).find('^') != std::string::npos) {
    facts.emplace_back("uses the Rule of 8");
  } else if (const int thrown = throw_spent(state, *after); thrown > 0) {
    facts.push_back(fmt::format("spends the throw of {}", thrown));
  }
  const auto tell_of = [&](std::string_view verb, const std::vector<PlacedPiece>& pieces) {
    if (!pieces.empty()) facts.push_back(fmt::format("{} {}", verb, pieces_text(state, pieces)));
  };
  const MoveParts parts = state.parts(action.move);
  const Layout layout = state.layout();
  const auto piles = piles_of(state, layout);
  const size_t to = layout.find(parts.to, state.seat());
  if (layout.tracks.empty()) {
    std::vector<PlacedPiece> pushed;
    for (const MovedPiece& moved : moved_pieces(state, action)) pushed.push_back(moved.piece);
    tell_of("pushes", {pushed.begin() + 1, pushed.end()});
  } else {
    const std::vector<size_t>& track = layout.tracks[state.seat()];
    const auto end = std::ranges::find(track, to);
    auto step = std::ranges::find_if(
        track, [&](size_t cell) { return layout.cells[cell].name == parts.from; });
    if (step != track.end() && step > end) facts.emplace_back("goes round the track again");
    std::vector<PlacedPiece> jumped;
    while (step < end && ++step < end)
      jumped.insert(jumped.end(), piles[*step].begin(), piles[*step].end());
    tell_of("jumps over", jumped);
    if (to == track.back()) {
      facts.emplace_back("reaches the end of the track by an exact count");
    } else if (piles[to].size() != parts.captured.size()) {
      tell_of(layout.cells[to].kind == Cell::Kind::safe ? "shares a safe square with" : "lands on",
              piles[to]);
    }
  }
  if (after->is_over()) facts.push_back(fmt::format("ends the game ({})", after->ending_text()));
  return facts;
}

std::string omission_text(const State& state, Action action) {
  const std::string text = fmt::format("left out {}: {}", state.action_text(action),
                                       caption_of(Record{state.clone()}, state, action));
  if (action.is_pass()) return text + " A pass counts as a move.";
  const std::vector<std::string> facts = circumstances_of(state, action);
  return facts.empty() ? text : fmt::format("{} This {}.", text, join_list(facts, "and"));
}

/// Both sides ignore lines that they do not know, and one such as "Depth: 1" has the form of a
/// move's. It is taken for a move only if the total needs it.
std::vector<ListedMoves::Line> move_lines(const State& state, const ListedMoves& listed) {
  const auto is_unreadable = [&](const ListedMoves::Line& line) {
    return state.check_action(line.move).code == Code::unreadable_token;
  };
  std::vector<ListedMoves::Line> lines = listed.lines;
  const bool needs_more =
      lines.size() - static_cast<size_t>(std::ranges::count_if(lines, is_unreadable)) <
      listed.total;
  std::erase_if(lines, [&](const ListedMoves::Line& line) {
    return is_unreadable(line) && (!needs_more || line.count != 1);
  });
  return lines;
}

}  // namespace

DividedPerft divided_perft(const State& state, int depth) {
  if (depth == 0) return {"", 1};
  DividedPerft divided{"", 0};
  for (const Action action : state.actions()) {
    const uint64_t count = depth == 1 ? 1 : state.after(action)->perft(depth - 1);
    divided.lines += fmt::format("{}: {}\n", state.action_text(action), count);
    divided.total += count;
  }
  return divided;
}

MoveComparison compare_moves(const State& state, const ListedMoves& listed) {
  const std::vector<ListedMoves::Line> lines = move_lines(state, listed);
  if (lines.empty() && listed.total > 0)
    return {fmt::format("gave the total {}, but no line of the form MOVE: 1", listed.total), ""};

  const ActionList legal = state.actions();
  MoveComparison comparison;
  std::vector<Action> given;
  for (const ListedMoves::Line& line : lines) {
    const std::string_view move = line.move;
    const auto& count = line.count;
    const CheckedAction checked = state.check_action(move);
    const auto fault = [&](std::string_view what) {
      return MoveComparison{fmt::format("listed {}{}", in_quotes(move), what), ""};
    };
    // An engine that can only pass lacks some move, and it helps more to name that.
    if (checked.code == Code::must_move && lines.size() == 1) break;
    if (!checked.is_legal())
      return fault(
          fmt::format(", which is illegal: {} [{}]", checked.reason, name_of(checked.code)));
    if (checked.action.is_out()) return fault(", but leaving the game is not a move");
    if (std::ranges::count(given, checked.action) > 0)
      return fault(" twice; a move counts once, however many pieces or throws could make it");
    if (count != 1) return fault(fmt::format(" with the count {}; at depth 1, each is 1", count));
    given.push_back(checked.action);
    if (const std::string ours = state.action_text(checked.action); ours != move)
      comparison.spelling = fmt::format("wrote {} for {}", in_quotes(move), ours);
  }
  for (const Action action : legal) {
    if (std::ranges::count(given, action) == 0) return {omission_text(state, action), ""};
  }
  if (listed.total != legal.size())
    comparison.fault = fmt::format("listed the right {}, but gave the total {}",
                                   counted(legal.size(), "move"), listed.total);
  return comparison;
}

std::string move_fault_help(const State& state, const ListedMoves& listed) {
  const std::string rules = rules_text(state);
  std::string help = state_diagram(state) + "\n";
  const auto by_default = make_state(state.game().id, "", state.text());
  if (by_default && !(*by_default)->is_over() && compare_moves(**by_default, listed).fault.empty())
    help += fmt::format("Its moves would be right under \"{}\", but the option Rules is \"{}\".\n",
                        rules_text(**by_default), rules);
  return help + fmt::format(
                    "To list the legal moves, run:\n"
                    "kavade moves --game {} --rules \"{}\" --position \"{}\"\n",
                    state.game().id, rules, state.text());
}

}  // namespace kavade::app

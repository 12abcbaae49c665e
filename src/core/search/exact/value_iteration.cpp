#include "search/exact/value_iteration.hpp"

#include "search/exact/grid_solver.hpp"

namespace kavade {
namespace {

/// Lists every placement of the two pieces of one size, in stages by the sum of their steps,
/// highest first. Their moves lead to an earlier stage, and only a capture leads to a later one.
std::vector<std::vector<Singhasan::Position>> stages_of(const Singhasan& rules, int size) {
  const int light = Singhasan::piece_of(size, 0);
  const int dark = Singhasan::piece_of(size, 1);
  const int end = rules.end_step();
  std::vector<std::vector<Singhasan::Position>> stages(2 * end + 1);
  for (int lights_step = 0; lights_step <= end; ++lights_step) {
    for (int darks_step = 0; darks_step <= end; ++darks_step) {
      Singhasan::Position position;
      position.squares[light] = rules.square_of(lights_step, 0);
      position.squares[dark] = rules.square_of(darks_step, 1);
      auto& stage = stages[2 * end - lights_step - darks_step];
      if (position.squares[light] == position.squares[dark] && lights_step % end != 0) {
        position.on_twin = Singhasan::only(dark);
        stage.push_back(position);
        position.on_twin = Singhasan::only(light);
      }
      stage.push_back(position);
    }
  }
  return stages;
}

/// Whether the same Princes are solved anyway, with the seats changed.
bool mirrors_another(const TableLayout& layout, Singhasan::Position princes) {
  const size_t as_light_sees = layout.pair_of(princes, 0);
  princes.turn.seat = 1;
  return layout.is_symmetric() && layout.pair_of(princes, 0) < as_light_sees;
}

/// Combines the Princes of one position with the Commanders of another. Fails if a Commander would
/// be on End before its Prince.
std::optional<Singhasan::Position> joined(Singhasan::Position princes,
                                          const Singhasan::Position& commanders) {
  for (const int seat : {0, 1}) {
    const int piece = Singhasan::piece_of(1, seat);
    princes.squares[piece] = commanders.squares[piece];
    if (princes.squares[piece] == Singhasan::end_square &&
        princes.squares[Singhasan::piece_of(0, seat)] != Singhasan::end_square)
      return std::nullopt;
  }
  princes.on_twin |= commanders.on_twin;
  return princes;
}

}  // namespace

void solve_singhasan(const TableLayout& layout, std::span<float> leads, const TaskRunner& run,
                     const std::function<void(const SweepProgress&)>& progress) {
  assert(leads.size() >= layout.slots());
  auto prince_stages = stages_of(layout.rules(), 0);
  const auto commander_stages = stages_of(layout.rules(), 1);
  double tasks = 0;
  for (auto& stage : prince_stages) {
    std::erase_if(stage, [&](const auto& princes) { return mirrors_another(layout, princes); });
    tasks += static_cast<double>(stage.size());
  }
  const auto improve = [&](const Singhasan::Position& princes) {
    GridSolver solver(layout, leads);
    float change = 0;
    for (const auto& stage : commander_stages) {
      for (const Singhasan::Position& commanders : stage) {
        if (const auto position = joined(princes, commanders))
          change = std::max(change, solver.improve(*position));
      }
    }
    return change;
  };

  for (SweepProgress state{1, 0, 1}; state.last_change >= settled_change; ++state.sweep) {
    float change = 0;
    state.done = 0;
    // No move leads from one pair of Princes to another in the same stage, so a stage's tasks can
    // run in parallel.
    for (const auto& stage : prince_stages) {
      progress(state);
      std::vector<float> changes(stage.size());
      run(stage.size(), [&](size_t task) { changes[task] = improve(stage[task]); });
      change = std::max(change, std::ranges::max(changes));
      state.done += static_cast<double>(stage.size()) / tasks;
    }
    state.last_change = change / 2;
  }
}

}  // namespace kavade

#include "record/forfeits.hpp"

#include <fmt/format.h>

#include "record/embedded.hpp"

namespace kavade {
namespace {

/// The one seat that scores less than every other that was still playing, if there is one.
std::optional<int> last_of_those_playing(const Result& result, const Places& places) {
  for (int seat = 0; seat < result.seats; ++seat) {
    bool is_last = !places.includes(seat);
    for (int rival = 0; rival < result.seats; ++rival)
      is_last &= rival == seat || places.includes(rival) ||
                 result.half_points[rival] > result.half_points[seat];
    if (is_last) return seat;
  }
  return std::nullopt;
}

}  // namespace

std::string forfeit_note(Termination cause) {
  assert(is_forfeit(cause));
  return fmt::format("[%forfeit {}]", name_of(cause));
}

std::vector<Forfeit> forfeits_in(const Record& record, Termination ending,
                                 std::bitset<max_seats> absent) {
  std::vector<Forfeit> forfeits;
  if (ending == Termination::no_show) {
    // A no-show has no `out` to carry each cause, so its first comments give them in seat order.
    const std::vector<std::string> causes = embedded_values(record.comments, "forfeit");
    auto next = causes.begin();
    for (int seat = 0; seat < max_seats && next != causes.end(); ++seat) {
      if (!absent[seat]) continue;
      if (const Termination cause = parse_termination(*next++); is_forfeit(cause))
        forfeits.push_back({seat, cause});
    }
  }
  for (const Node& node : record.main) {
    if (!node.action.is_out()) continue;
    const Termination cause = parse_termination(embedded_value(node.notes().comments, "forfeit"));
    if (is_forfeit(cause)) forfeits.push_back({node.action.value, cause});
  }
  if (!is_forfeit(ending) || !record.result || !record.start) return forfeits;
  if (const auto seat = last_of_those_playing(*record.result, record.final_state()->places()))
    forfeits.push_back({*seat, ending});
  return forfeits;
}

}  // namespace kavade

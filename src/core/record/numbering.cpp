#include "record/numbering.hpp"

#include <optional>

#include "text/translation.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// How far a line's written numbers run ahead of the true count.
struct Drift {
  std::optional<int> origin;  ///< Unset until a free first number sets it.
  int now = 0;
  int before = 0;
};

}  // namespace

void Numbering::forget_after(const char* place) {
  std::erase_if(events_, [&](const Event& event) {
    return event.kind == Event::Kind::number && event.span.data() > place;
  });
}

std::vector<Numbering::Mismatch> Numbering::mismatches(int Event::*count,
                                                       bool first_is_free) const {
  std::vector<Mismatch> found;
  std::vector<Drift> lines{{first_is_free ? std::nullopt : std::optional(0)}};
  for (const Event& event : events_) {
    if (event.kind == Event::Kind::open) {
      lines.push_back(lines.back());
    } else if (event.kind == Event::Kind::close) {
      lines.pop_back();
    } else {
      Drift& drift = lines.back();
      const int origin = drift.origin.value_or(event.written - event.*count);
      const int ahead = event.written - event.*count - origin;
      drift.origin = origin;
      if (ahead == drift.now) continue;
      const bool goes_back = ahead == 0 || ahead == drift.before;
      if (!goes_back) found.push_back({&event, event.written - ahead + drift.now});
      drift.before = goes_back ? 0 : drift.now;
      drift.now = ahead;
    }
  }
  return found;
}

void Numbering::report(bool first_is_free, Findings& findings) const {
  if (counts_turns_) return;
  const auto as_turns = mismatches(&Event::turn, first_is_free);
  const auto as_rounds = mismatches(&Event::round, first_is_free);
  const bool rounds = as_rounds.size() < as_turns.size();
  for (const auto& [event, expected] : rounds ? as_rounds : as_turns) {
    findings.add({Code::turn_number, trim(event->span),
                  tr(rounds ? translatable("this is round {number}, but it is numbered {written}")
                            : translatable("this is turn {number}, but it is numbered {written}"),
                     {{"number", expected}, {"written", event->written}}),
                  event->turn});
  }
}

}  // namespace kavade

#include "referee/roster_check.hpp"

#include "referee/roster.hpp"
#include "system/machine.hpp"
#include "text/unicode.hpp"

namespace kavade {

size_t check_entrants(MatchSettings settings, Milliseconds timeout,
                      const std::function<void(const EngineSpec&, const CheckupStep&)>& report) {
  using Outcome = CheckupStep::Outcome;
  confine_engines(settings);
  std::optional<CoreClaim> core;
  if (settings.isolate) core.emplace();
  EngineChecker checker(*settings.start, timeout);
  size_t failures = 0;
  for (EngineSpec& engine : settings.engines) {
    if (core) engine.core = core->core();
    CheckupStep worst{Outcome::passed, "", ""};
    try {
      checker.check(engine, [&](const CheckupStep& step) {
        if (step.outcome > worst.outcome) worst = step;
      });
    } catch (const CannotRun& failure) {
      worst = {Outcome::failed, "ugi", "", "does not start: " + printable(failure.what())};
    }
    failures += worst.outcome == Outcome::failed ? 1 : 0;
    report(engine, worst);
  }
  return failures;
}

}  // namespace kavade

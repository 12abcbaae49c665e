#include <fmt/format.h>

#include "cli/destination.hpp"
#include "cli/engine_flags.hpp"
#include "render/game_reports.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

/// Analyses games until the engine has failed too often; the others pass as they are.
class AnalysisRun {
 public:
  explicit AnalysisRun(const Arguments& arguments) : engine_(adviser_from(arguments)) {}

  std::optional<AnalysisSummary> attempt(const ParsedGame& parsed) {
    constexpr int max_failures_in_a_row = 3;
    if (failures_in_a_row_ < max_failures_in_a_row && !stop_requested()) {
      try {
        const AnalysisSummary summary = analyse_showing_progress(parsed);
        failures_in_a_row_ = 0;
        return summary;
      } catch (const EngineFault& fault) {
        remark(fmt::format("game {}: the engine {}", parsed.origin.number, fault.what()));
        ++failures_in_a_row_;
      } catch (const Failure& failure) {
        remark(failure.what());
        failures_in_a_row_ = max_failures_in_a_row;
      } catch (const Interrupted&) {
        remark("interrupted");
      }
    }
    ++skipped_;
    return std::nullopt;
  }

  uint64_t skipped() const { return skipped_; }

 private:
  AnalysisSummary analyse_showing_progress(const ParsedGame& parsed) {
    Record& record = parsed.reading.record;
    ProgressLine progress;
    return analyse(record, *engine_, [&](size_t done, size_t all) {
      if (!progress.is_due()) return;
      progress.show(fmt::format("{}: game {}, action {} of {}", parsed.origin.file,
                                parsed.origin.number, done + 1, all));
    });
  }

  std::unique_ptr<Engine> engine_;
  int failures_in_a_row_ = 0;
  uint64_t skipped_ = 0;
};

Exit run_analyse(const Arguments& arguments) {
  const Defaults defaults = defaults_from(arguments);
  catch_interrupts();
  AnalysisRun run(arguments);
  const std::string path = arguments.text("--output", "-");
  Destination destination(path, defaults);
  RecordWriter& writer = destination.records(format_for_name(path));
  Output report =
      descriptor_named(path) == STDOUT_FILENO ? Output::standard_error() : Output::standard();
  report.put_off_failure();
  const Exit exit = destination.finish(
      read_inputs(arguments.operands, defaults, Detail::record, [&](const ParsedGame& parsed) {
        if (const auto summary = parsed.is_valid_game() ? run.attempt(parsed) : std::nullopt) {
          report.write(arguments.has("--json")
                           ? analysis_json(parsed.origin, parsed.reading.record, *summary)
                           : analysis_text(parsed.origin, parsed.reading.record, *summary));
        }
        destination.account_for(parsed, writer.write_or_copy(parsed));
      }));
  report.flush();
  if (run.skipped() == 0) return exit;
  remark(counted(run.skipped(), "game") + " passed on without analysis");
  return Exit::failed;
}

}  // namespace

Command analyse_command() {
  return {"analyse",
          "Annotate games with an engine's scores, mistakes and better lines",
          "FILE...",
          with_record_flags(with_adviser_flags({
              output_flag("Write the games here, and the players' accounts to standard output"),
              json_flag("Give the accounts as one JSON object for each game"),
          })),
          "kavade analyse round1.kgn -o round1-notes.kgn",
          run_analyse};
}

}  // namespace kavade

#include "cli/common.hpp"
#include "notation/repair/repairs.hpp"
#include "notation/tally.hpp"
#include "system/output.hpp"
#include "system/threads.hpp"

namespace kavade {
namespace {

struct BatchReport {
  std::string text;
  Tally tally;
};

struct ValidateWorker {
  InputBatches& inputs;
  GameReader reader;
  std::optional<RepairSearch> repairs;
  bool json;
  Style style;
  Batch batch{};

  bool take() { return inputs.next(batch); }

  BatchReport work() {
    BatchReport report;
    read_batch(batch, reader, [&](const ParsedGame& parsed) {
      if (repairs && !parsed.reading.is_valid())
        repairs->suggest(batch, parsed.text, parsed.reading);
      report.tally.add(parsed);
      for (const Finding& finding : parsed.reading.findings) {
        if (json) {
          append_finding_json(report.text, finding, parsed.origin);
        } else {
          append_finding(report.text, finding, parsed.origin, style);
        }
      }
    });
    return report;
  }
};

Exit run_validate(const Arguments& arguments) {
  const Defaults defaults = defaults_from(arguments);
  const bool json = arguments.has("--json");
  const bool suggests = arguments.has("--suggest");
  Output out = Output::standard();
  InputBatches inputs(arguments.operands);
  Tally total;
  run_in_order<BatchReport>(
      arguments.number("--jobs", 1, 256).value_or(1),
      [&] {
        ValidateWorker worker{inputs,
                              {defaults, suggests ? Detail::record : Detail::findings},
                              {},
                              json,
                              out.style()};
        if (suggests) worker.repairs.emplace(defaults);
        return worker;
      },
      [&](const BatchReport& report) {
        out.write(report.text);
        total.add(report.tally);
      });
  out.write(json ? summary_json(total) : summary_text(total));
  out.flush();
  return exit_for(inputs.all_were_read(),
                  total.errors > 0 || (arguments.has("--strict") && total.warnings > 0));
}

}  // namespace

Command validate_command() {
  return {"validate",
          "Replay every game, variations too, and report each fault",
          "FILE...",
          with_record_flags({
              {"--strict", "", "Exit 1 for a warning too"},
              json_flag("One JSON object for each finding, then a summary"),
              {"--suggest", "",
               "Search for the single change that mends each error; no file is changed"},
              {"--jobs", "N", "Check on N threads; the output is the same", {}, 'j'},
          }),
          "kavade validate --strict round1.kgn round2.kgn",
          run_validate};
}

}  // namespace kavade

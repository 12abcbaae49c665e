#include <fmt/core.h>

#include "cli/common.hpp"
#include "record/ruling.hpp"
#include "system/output.hpp"
#include "text/json_writer.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string ruling_json(const Entry& entry, const Ruling& ruling) {
  std::string out;
  JsonWriter json(out);
  json.begin_object()
      .field("file", entry.origin.file)
      .field("number", entry.origin.number)
      .field_or_null("result", ruling.readable ? result_text(ruling.result) : "")
      .field_or_null("termination", name_of(ruling.termination))
      .field("reason", ruling.reason)
      .field_or_null("position", ruling.position ? ruling.position->text() : "")
      .field_or_null("claimed", ruling.claimed)
      .field("offender", ruling.offender ? std::optional(*ruling.offender + 1) : std::nullopt);
  json.end_object();
  return out + "\n";
}

std::string ruling_text(const Entry& entry, const Ruling& ruling, Style style) {
  const Record& record = entry.reading.record;
  std::string heading = fmt::format("{}: game {}", entry.origin.file, entry.origin.number);
  if (record.start) heading += fmt::format(", {}, {}", record.start->game().name, record.pairing());
  std::string verdict = ruling.readable ? result_text(ruling.result) : "no ruling";
  if (ruling.termination > Termination::normal) {
    verdict += fmt::format(" ({})", name_of(ruling.termination));
  }
  std::string out = fmt::format("{}\n  {}: {}\n", printable(heading), style.bold(verdict),
                                printable(ruling.reason));
  if (ruling.readable && ruling.overrules_claim()) {
    out += "  " + style.red("the record claims " + printable(ruling.claimed.substr(0, 40))) + "\n";
  }
  return out;
}

Exit run_adjudicate(const Arguments& arguments) {
  const IllegalAction illegal = arguments.text("--illegal") == "forfeit"
                                    ? IllegalAction::forfeits
                                    : IllegalAction::leaves_unfinished;
  Output out = Output::standard();
  const Style style = out.style();
  const bool json = arguments.has("--json");
  bool found_fault = false;
  const bool all_were_read = read_inputs(
      arguments.operands, defaults_from(arguments), Detail::record, [&](const Entry& entry) {
        if (!entry.is_game()) {
          report_findings(entry);
          found_fault |= !entry.reading.is_valid();
          return;
        }
        const Ruling ruling = adjudicate(entry.reading, illegal);
        found_fault |= ruling.finds_fault();
        out.write(json ? ruling_json(entry, ruling) : ruling_text(entry, ruling, style));
      });
  out.flush();
  return exit_for(all_were_read, found_fault);
}

}  // namespace

Command adjudicate_command() {
  return {"adjudicate",
          "Rule on each game from its actions, whatever result it claims",
          "FILE...",
          with_record_flags({
              json_flag("One JSON object for each game"),
              {"--illegal",
               "WHAT",
               "What an illegal action does: leaves the game unfinished (the default), or is a "
               "forfeit",
               {"unfinished", "forfeit"}},
          }),
          "kavade adjudicate --illegal forfeit round1.kgn",
          run_adjudicate};
}

}  // namespace kavade

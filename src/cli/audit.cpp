#include "tournament/audit.hpp"

#include "cli/common.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

Exit run_audit(const Arguments& arguments) {
  Audit audit;
  uint64_t games = 0;
  uint64_t faulty = 0;
  const InputStatus status = read_games(arguments, [&](const ParsedGame& parsed) {
    audit.add(parsed);
    ++games;
    faulty += parsed.reading.is_valid() ? 0 : 1;
  });
  if (faulty > 0)
    remark(counted(faulty, "game") +
           " with errors counted only up to the fault; see kavade validate");
  Output out = Output::standard();
  if (games > 0) out.write(arguments.has("--json") ? audit.json() : audit.text());
  out.flush();
  return status.exit(faulty > 0);
}

}  // namespace

Command audit_command() {
  return {"audit",
          "Look for loaded throws and copied games",
          "FILE...",
          with_record_flags({json_flag("The whole audit as one JSON object")}),
          "kavade audit sheets/",
          run_audit};
}

}  // namespace kavade

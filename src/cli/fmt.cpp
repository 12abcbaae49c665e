#include "cli/destination.hpp"
#include "system/failure.hpp"
#include "text/byte_source.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// A table or a chat should still open in its own program.
bool is_left_as_export(const std::string& path, bool is_export) {
  if (is_export)
    remark(path +
           " is a table or a chat export, so it is left as it was; kavade convert --to kgn makes "
           "KGN of it");
  return is_export;
}

// Each of these returns whether it found a fault. A file keeps its own notation.

bool check_file(const std::string& path, const Defaults& defaults, Output& out) {
  UnpackedFile file(path);
  Comparison comparison(file);
  std::optional<RecordWriter> writer;
  GameReader reader(defaults, Detail::record);
  bool has_error = false;
  bool is_whole = true;
  bool is_export = false;
  read_source(path, comparison, reader, [&](const ParsedGame& parsed) {
    if (!writer)
      writer.emplace(parsed.format, [&](std::string_view text) { comparison.expect(text); });
    report_findings(parsed);
    has_error |= !parsed.reading.is_valid();
    is_export |= parsed.text.is_export();
    is_whole &= writer->write_or_copy(parsed) && parsed.was_read_whole();
  });
  if (writer) writer->finish();
  const bool differs = !is_left_as_export(path, is_export) && is_whole && writer &&
                       writer->games_written() > 0 && !comparison.is_same();
  if (differs) out.write(printable(path) + "\n");
  return differs || has_error;
}

bool write_file(const std::string& path, const Defaults& defaults) {
  if (!is_regular_file(path) || descriptor_named(path)) {
    throw Failure("--write needs a file to replace, and " + path + " is not one");
  }
  Destination destination(path, defaults);
  FileSource file(path);
  Comparison comparison(file);
  GameReader reader(defaults, Detail::record);
  bool has_error = false;
  bool is_export = false;
  read_source(path, comparison, reader, [&](const ParsedGame& parsed) {
    RecordWriter& writer =
        destination.records(parsed.format, [&](std::string_view text) { comparison.expect(text); });
    has_error |= !parsed.reading.is_valid();
    is_export |= parsed.text.is_export();
    destination.account_for(parsed, writer.write_or_copy(parsed));
  });
  destination.end_records();
  if (is_left_as_export(path, is_export) || comparison.is_same()) return has_error;
  return destination.finish(true) != Exit::done;
}

Exit run_fmt(const Arguments& arguments) {
  arguments.allow_one_of({"--check", "--write"});
  if (!arguments.has("--check") && !arguments.has("--write")) {
    Arguments as_kgn = arguments;
    as_kgn.flags["--to"] = {"kgn"};
    return convert_command().run(as_kgn);
  }
  const Defaults defaults = defaults_from(arguments);
  Output out = Output::standard();
  bool found_fault = false;
  bool all_done = true;
  const auto attempt = [&](const auto& job) {
    try {
      job();
    } catch (const Failure& failure) {
      remark(failure.what());
      all_done = false;
    }
  };
  for (const std::string& operand : arguments.operands) {
    std::vector<std::string> paths;
    attempt([&] { paths = files_named_by(operand); });
    for (const std::string& path : paths) {
      attempt([&] {
        found_fault |=
            arguments.has("--write") ? write_file(path, defaults) : check_file(path, defaults, out);
      });
    }
  }
  out.flush();
  return exit_for(all_done, found_fault);
}

}  // namespace

Command fmt_command() {
  return {"fmt",
          "Print, check or write the canonical form of records",
          "FILE...",
          with_record_flags({
              {"--check", "", "List the files that are not canonical, and exit 1 if any"},
              {"--write", "", "Rewrite the files in place; a game with an error stays as typed"},
          }),
          "kavade fmt --write round1.kgn",
          run_fmt};
}

}  // namespace kavade

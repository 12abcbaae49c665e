#include "cli/destination.hpp"
#include "notation/record_writer.hpp"
#include "system/comparison.hpp"
#include "system/failure.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

struct Formatted {
  bool has_error = false;
  bool is_whole = true;    ///< Nothing of the input is missing from the output.
  bool is_export = false;  ///< A table or a chat, which its own program should still open.
};

/// Formats one input in its own notation.
Formatted format_source(const std::string& name, ByteSource& bytes, const Defaults& defaults,
                        const RecordWriter::Sink& sink) {
  Formatted formatted;
  std::optional<RecordWriter> writer;
  GameReader reader(defaults, Detail::record);
  read_source(name, bytes, reader, [&](const Entry& entry) {
    if (!writer) writer.emplace(entry.format, sink);
    report_findings(entry);
    formatted.has_error |= !entry.reading.is_valid();
    formatted.is_export |= entry.text.is_export();
    formatted.is_whole &= writer->write_or_copy(entry) && was_read_whole(entry);
  });
  if (writer) writer->finish();
  formatted.is_whole &= writer && writer->games_written() > 0;
  return formatted;
}

void remark_on_export(const std::string& path) {
  remark(path +
         " is a table or a chat export, so it is left as it was; kavade convert --to kgn makes KGN "
         "of it");
}

bool check_file(const std::string& path, const Defaults& defaults, Output& out) {
  FileSource file(path);
  Comparison comparison(file);
  const Formatted formatted = format_source(
      path, comparison, defaults, [&](std::string_view text) { comparison.expect(text); });
  if (formatted.is_export) remark_on_export(path);
  const bool differs = formatted.is_whole && !formatted.is_export && !comparison.is_same();
  if (differs) out.write(printable(path) + "\n");
  return differs || formatted.has_error;
}

bool write_file(const std::string& path, const Defaults& defaults) {
  if (!is_regular_file(path)) {
    throw Failure("--write needs a file to replace, and " + path + " is not one");
  }
  FileSource file(path);
  Comparison comparison(file);
  Replacement replacement(path);
  const Formatted formatted = format_source(path, comparison, defaults, [&](std::string_view text) {
    comparison.expect(text);
    replacement.output().write(text);
  });
  if (formatted.is_export) {
    remark_on_export(path);
    return formatted.has_error;
  }
  if (!formatted.is_whole) {
    remark(path + " is left as it was");
  } else if (!comparison.is_same()) {
    replacement.commit();
  }
  return formatted.has_error || !formatted.is_whole;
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

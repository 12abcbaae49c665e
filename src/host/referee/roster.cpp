#include "referee/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "event/list_columns.hpp"
#include "system/failure.hpp"
#include "system/file_version.hpp"
#include "system/output.hpp"
#include "tables/table_file.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ugi/sandbox.hpp"

namespace kavade {
namespace {

/// Reads "A=1; B=2". Spaces or commas may part the settings instead, if no name or value has one.
std::vector<std::pair<std::string, std::string>> options_in(std::string text,
                                                            const std::string& place) {
  std::ranges::replace(text, '\n', ';');
  std::vector<std::string_view> settings = split(text, ';');
  std::string spaced = text;
  std::ranges::replace_if(
      spaced, [](char c) { return c == ',' || c == ';'; }, ' ');
  const auto is_setting = [](std::string_view word) {
    return word.find('=', 1) != std::string_view::npos;
  };
  if (std::ranges::all_of(split_words(spaced), is_setting)) settings = split_words(spaced);

  std::vector<std::pair<std::string, std::string>> options;
  for (std::string_view setting : settings) {
    setting = trim(setting);
    if (setting.empty()) continue;
    if (!is_setting(setting) || printable(setting) != setting)
      throw Failure(fmt::format("{}: Options takes NAME=VALUE, with ; between several, not {}",
                                place, in_quotes(setting)));
    const size_t equals = setting.find('=');
    options.emplace_back(trim(setting.substr(0, equals)), trim(setting.substr(equals + 1)));
  }
  return options;
}

void check_columns(const EntryList& list, const std::string& path) {
  const std::vector<std::string> known{"Command", "Folder", "Options"};
  for (const std::string& column : list.columns) {
    for (const std::string& name : known) {
      if (!list.find_column(name) && is_one_edit_apart(column, name))
        throw Failure(fmt::format("{}: a column is headed {}; did you mean {}?", path,
                                  in_quotes(column), name));
    }
  }
  if (!list.find_column("Command"))
    throw Failure(path +
                  " has no column headed Command; a roster has Name and Command, and may have "
                  "Folder and Options; say which column it is with --column \"HEADING=Command\"" +
                  (list.columns.empty() ? "" : "; beside Name, " + headings_text(list.columns)));
}

/// Runs a program that does nothing in a sandbox like the engines'.
void check_bubblewrap(const MatchSettings& settings) {
  const std::string head = "the engines' sandbox needs bubblewrap 0.7 or later, ";
  const char* way_out =
      settings.is_competition()
          ? "\nIf you trust every entrant, --no-isolate runs them with your own rights."
          : "";
  if (find_program("bwrap").empty())
    throw Failure(
        fmt::format("{}and its program bwrap is not installed.\nOn Debian or Ubuntu, run: sudo apt "
                    "install bubblewrap{}",
                    head, way_out));
  ChildProcess trial({.command = "true", .sandboxed = sandboxed_command({"true"}, {"/"})}, {});
  trial.wait_for_exit(trial.now() + std::chrono::seconds(10));
  const std::string end = trial.describe_end();
  if (end != "exited with status 0")
    throw Failure(fmt::format(
        "{}and it does not work here: it {}: {}\n"
        "The system must allow user namespaces, and a container needs the privilege to make them.\n"
        "On Ubuntu 24.04 or later, run: sudo sysctl "
        "kernel.apparmor_restrict_unprivileged_userns=0{}",
        head, end, printable(trial.flush_errors()), way_out));
}

/// Only an engine that asks to play from the table of values is shown it. Any other program that
/// found the table would spend its time checking it, in every game.
bool plays_from_table(const EngineSpec& engine) {
  std::string command = engine.command;
  std::ranges::replace_if(
      command, [](char c) { return c == '=' || c == '"' || c == '\''; }, ' ');
  constexpr std::array<std::string_view, 2> flag{"--level", "exact"};
  const auto words = split_words(command);
  return std::search(words.begin(), words.end(), flag.begin(), flag.end()) != words.end();
}

}  // namespace

std::vector<EngineSpec> read_roster(const Document& roster, size_t fewest) {
  const std::string& path = roster.name;
  const EntryList list = value_or_throw(import_list(roster));
  for (const std::string& said : list.remarks) remark("warning: " + said);
  check_columns(list, path);
  if (list.entrants.size() < fewest || list.entrants.size() > max_entrants)
    throw Failure(fmt::format("a roster takes from {} to {} entrants, and {} has {}", fewest,
                              max_entrants, path, list.entrants.size()));
  const std::filesystem::path beside = descriptor_for_path(path) ? "." : folder_of(path);
  std::vector<EngineSpec> engines;
  for (const Entrant& entrant : list.entrants) {
    const auto cell = [&](std::string_view name) {
      const auto column = list.find_column(name);
      return column ? entrant.details[*column] : "";
    };
    const std::string place = fmt::format("{}: the row of {}", path, in_quotes(entrant.name));
    EngineSpec& engine = engines.emplace_back();
    engine.name = entrant.name;
    engine.command = cell("Command");
    engine.folder = std::filesystem::absolute(beside / cell("Folder")).lexically_normal();
    engine.owns_folder = !cell("Folder").empty();
    engine.options = options_in(cell("Options"), place);
    try {
      command_words(engine.command);
    } catch (const Failure& failure) {
      throw Failure(place + ": " + failure.what());
    }
  }
  return engines;
}

void confine_engines(MatchSettings& settings) {
  if (settings.isolate) check_bubblewrap(settings);
  for (EngineSpec& engine : settings.engines) {
    engine.memory_mb = settings.memory_mb;
    if (!settings.isolate) continue;
    SandboxView view{engine.folder.empty() ? "." : engine.folder, engine.owns_folder};
    for (const std::string& path : {settings.roster, settings.output, settings.log_folder}) {
      if (!path.empty()) view.hidden.emplace_back(path);
    }
    for (const EngineSpec& other : settings.engines) {
      if (other.owns_folder) view.hidden.emplace_back(other.folder);
    }
    if (plays_from_table(engine)) view.table = table_path(*settings.start);
    engine.sandboxed = sandboxed_command(command_words(engine.command), view);
  }
}

}  // namespace kavade

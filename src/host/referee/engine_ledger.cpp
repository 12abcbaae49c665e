#include "referee/engine_ledger.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/display.hpp"
#include "text/unicode.hpp"
#include "ugi/sandbox.hpp"

namespace kavade {
namespace {

/// Past the first limit, a log takes only forfeits. Past the second, it takes nothing.
constexpr size_t bytes_for_any_game = size_t{1} << 20U;
constexpr size_t bytes_for_forfeits = size_t{2} << 20U;

std::string file_name_for(size_t engine, std::string_view name) {
  constexpr size_t longest = 100;
  std::string safe;
  for (size_t size = 0; !name.empty() && safe.size() < longest; name.remove_prefix(size)) {
    size = first_character(name).size;
    safe += size > 1 || is_letter_or_digit(name.front()) ? name.substr(0, size) : "-";
  }
  return fmt::format("engine{}-{}", engine + 1, safe);
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](char c) {
    return is_letter_or_digit(c) || std::string_view("/._-").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word)
    quoted += c == '\'' ? std::string_view(R"('\'')") : std::string_view(&c, 1);
  return quoted + "'";
}

/// A shell command that sends the lines to a new process of the engine, in its sandbox if it has
/// one.
std::string replay_command(const EngineSpec& engine, std::string_view lines) {
  std::string command;
  if (!engine.folder.empty() && !engine.is_isolated())
    command = "cd " + shell_word(engine.folder) + " && ";
  command += R"(printf '%s\n')";
  for (const std::string_view line : split(trim(lines), '\n')) command += " " + shell_word(line);
  command += " |";
  for (const std::string& word :
       engine.is_isolated() ? command_for_a_shell(engine.sandboxed) : command_words(engine.command))
    command += " " + shell_word(word);
  return command;
}

}  // namespace

std::string log_path(const MatchSettings& settings, const std::string& name) {
  const Shard shard = settings.shard;
  return fmt::format("{}/{}{}.log", settings.log_folder,
                     shard.count > 1 ? fmt::format("shard{}-", shard.index + 1) : "", name);
}

void EngineLedger::add_usage(size_t engine, const ResourceUsage& usage) {
  const std::lock_guard lock(mutex_);
  accounts_[engine].usage.add(usage);
}

std::vector<ResourceUsage> EngineLedger::usage() const {
  const std::lock_guard lock(mutex_);
  std::vector<ResourceUsage> all(accounts_.size());
  std::ranges::transform(accounts_, all.begin(), &Account::usage);
  return all;
}

void EngineLedger::log(size_t engine, const LogEntry& entry) {
  const EngineSpec& spec = settings_.engines[engine];
  std::string text = fmt::format("== {}\n{}", entry.heading, entry.errors);
  if (!text.ends_with('\n')) text += '\n';
  if (!entry.fault.empty()) {
    text += fmt::format(
        "-- {}\n-- position: {}\n-- to replay it: {}\n", entry.fault, entry.position,
        replay_command(spec, entry.lines_to_replay.empty() ? "ugi" : entry.lines_to_replay));
  }
  text = printable_lines(text);

  const std::lock_guard lock(mutex_);
  Account& account = accounts_[engine];
  const size_t before = account.bytes_logged;
  if (before >= (entry.fault.empty() ? bytes_for_any_game : bytes_for_forfeits)) return;
  account.bytes_logged += text.size();
  if (before < bytes_for_any_game && account.bytes_logged >= bytes_for_any_game)
    text += "== This log is large, so from here on it has only forfeits.\n";
  if (account.bytes_logged >= bytes_for_forfeits) text += "== This log is full.\n";
  if (!account.file) account.file.emplace(log_path(settings_, file_name_for(engine, spec.name)));
  account.file->append(text);
}

}  // namespace kavade

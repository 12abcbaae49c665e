#include "referee/program_digest.hpp"

#include <filesystem>
#include <fstream>
#include <utility>

#include "system/file_version.hpp"
#include "system/input.hpp"
#include "system/output.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

namespace fs = std::filesystem;

/// A folder may hold large tables, so only a file's start and its size are read.
uint64_t digest_of_file(const fs::path& path) {
  constexpr size_t most_bytes = size_t{1} << 20U;
  std::error_code error;
  const uintmax_t size = fs::file_size(path, error);
  if (error) return 0;
  std::string start(std::min<uintmax_t>(size, most_bytes), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return split_mix(fingerprint(start), size);
}

/// The files' hashes are added, since a folder lists them in any order.
uint64_t digest_of_folder(const fs::path& folder) {
  uint64_t sum = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    // Python and git write these when nobody has changed the program.
    if (name == "__pycache__" || name.starts_with('.')) {
      entry.disable_recursion_pending();
    } else {
      sum += digest_of_file(entry->path());
    }
  }
  return sum;
}

}  // namespace

uint32_t program_digest(const EngineSpec& entrant, const MatchSettings& settings) {
  uint64_t digest = 0;
  for (const auto& [name, value] : entrant.options)
    digest = split_mix(split_mix(digest, fingerprint(name)), fingerprint(value));
  for (const std::string& word : command_words(entrant.command)) {
    digest = split_mix(digest, fingerprint(fs::path(word).filename().string()));
    // The system's interpreters differ from one machine to the next.
    if (!word.starts_with("/usr/") && !word.starts_with("/bin/"))
      digest = split_mix(digest, digest_of_file(fs::path(entrant.folder) / word));
  }
  // The roster's own folder usually has the match's games and logs too.
  const bool is_shared = is_same_file(entrant.folder, folder_of(settings.roster));
  if (entrant.owns_folder && !is_shared)
    digest = split_mix(digest, digest_of_folder(entrant.folder));
  return static_cast<uint32_t>(digest);
}

ProgramWatch::ProgramWatch(const MatchSettings& settings) : settings_(settings) {
  for (const uint32_t digest : settings.programs) programs_.push_back({digest});
}

std::vector<uint32_t> ProgramWatch::programs_of(std::span<const size_t> entrants) {
  std::vector<uint32_t> digests;
  if (programs_.empty()) return digests;
  const std::lock_guard lock(mutex_);
  for (const size_t entrant : entrants) {
    // Outside a sandbox, an engine may write to its own folder.
    if (settings_.isolate) look_again(entrant);
    digests.push_back(programs_[entrant].digest);
  }
  return digests;
}

/// A large folder is looked at less often, so that this takes little of the match's time.
void ProgramWatch::look_again(size_t entrant) {
  constexpr int rest_per_look = 100;
  Program& program = programs_[entrant];
  const Clock::time_point start = Clock::now();
  if (start < program.next_look) return;
  const uint32_t digest = program_digest(settings_.engines[entrant], settings_);
  program.next_look = start + rest_per_look * (Clock::now() - start);
  if (std::exchange(program.digest, digest) != digest && !std::exchange(program.has_changed, true))
    remark(changed_program_warning(settings_.engines[entrant].name));
}

std::string changed_program_warning(const std::string& name) {
  return "warning: the command or the files of " + in_quotes(name) +
         " have changed since some of its games, which still count; --redo with its name plays "
         "them again";
}

}  // namespace kavade

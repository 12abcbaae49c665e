#include "ugi/sandbox.hpp"

#include <fmt/format.h>
#include <seccomp.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <memory>

#include "system/failure.hpp"
#include "ugi/process_group.hpp"

namespace kavade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_search_path = "/usr/local/bin:/usr/bin:/bin";
constexpr std::array system_folders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt"};
/// The beginnings of the names in /etc that loaders and interpreters need.
constexpr std::array system_settings{"alternatives", "ld.so.", "localtime", "java", "python"};
constexpr const char* scratch_folder = "/scratch";
constexpr size_t scratch_bytes = size_t{64} << 20U;

fs::path resolved(const fs::path& path) {
  std::error_code ignored;
  const fs::path whole = fs::weakly_canonical(fs::absolute(path), ignored);
  return whole.has_filename() ? whole : whole.parent_path();
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

/// Collects the arguments by which bubblewrap shows files, read-only and each at its own path.
class Mounts {
 public:
  Mounts(const std::vector<fs::path>& hidden, const fs::path& start,
         std::vector<std::string>& words)
      : words_(words) {
    std::ranges::transform(hidden, std::back_inserter(hidden_), resolved);
    std::erase_if(hidden_, [&](const fs::path& path) { return is_within(start, path); });
  }

  /// A folder with something hidden inside is shown entry by entry, so that files which appear
  /// there later are not seen either.
  void show(const fs::path& path) {
    std::error_code error;
    if (is_hidden(path) || !fs::exists(fs::symlink_status(path, error))) return;
    if (fs::is_symlink(path)) return add({"--symlink", fs::read_symlink(path), path});
    if (std::ranges::none_of(hidden_,
                             [&](const fs::path& hidden) { return is_within(hidden, path); }))
      return add({"--ro-bind", path, path});
    add({"--dir", path});
    for (const auto& entry : fs::directory_iterator(path, error)) show(entry.path());
  }

  /// Shows a regular file under the name that a command gives it, which may lead through links.
  void show_named_file(const fs::path& path) {
    std::error_code error;
    const fs::path target = fs::canonical(path, error);
    if (!error && fs::is_regular_file(target) && !is_hidden(target))
      add({"--ro-bind", target, path});
  }

 private:
  void add(std::initializer_list<std::string> words) { words_.insert(words_.end(), words); }

  bool is_hidden(const fs::path& path) const {
    return std::ranges::any_of(hidden_, [&](const fs::path& hidden) {
      return path == hidden ||
             (path.parent_path() == hidden.parent_path() && !fs::is_directory(hidden) &&
              path.filename().string().starts_with(hidden.stem().string() + "."));
    });
  }

  std::vector<fs::path> hidden_;
  std::vector<std::string>& words_;
};

}  // namespace

std::vector<std::string> sandboxed_command(std::vector<std::string> command,
                                           const SandboxView& view) {
  std::vector<std::string> words{"bwrap",
                                 "--unshare-all",
                                 "--die-with-parent",
                                 "--cap-drop",
                                 "ALL",
                                 "--seccomp",
                                 std::to_string(filter_descriptor),
                                 "--proc",
                                 "/proc",
                                 "--dev",
                                 "/dev"};
  for (const char* folder : {scratch_folder, "/tmp", "/dev/shm"})
    words.insert(words.end(), {"--size", std::to_string(scratch_bytes), "--tmpfs", folder});

  const fs::path start = resolved(view.start_folder);
  Mounts mounts(view.hidden, start, words);
  std::vector<fs::path> shown(system_folders.begin(), system_folders.end());
  const auto is_shown = [&](const fs::path& path) {
    return std::ranges::any_of(shown,
                               [&](const fs::path& folder) { return is_within(path, folder); });
  };
  const auto show_folder = [&](const fs::path& folder) {
    if (!is_shown(folder)) shown.push_back(folder);
  };
  if (view.shows_start_folder) show_folder(start);

  // A program that is not the system's is shown too, with the libraries installed beside it.
  std::string& name = command.front();
  if (const std::string found = find_program(name); name.find('/') == std::string::npos &&
                                                    !found.empty() &&
                                                    find_program(name, system_search_path).empty())
    name = fs::absolute(found);
  const fs::path program = (start / name).lexically_normal();
  if (!is_shown(program) && program.parent_path().filename() == "bin")
    show_folder(program.parent_path().parent_path() / "lib");

  for (const fs::path& folder : shown) mounts.show(folder);
  for (const auto& entry : fs::directory_iterator("/etc")) {
    const std::string setting = entry.path().filename();
    if (std::ranges::any_of(system_settings,
                            [&](const char* wanted) { return setting.starts_with(wanted); }))
      mounts.show(entry.path());
  }
  for (const std::string& word : command) {
    if (const fs::path file = (start / word).lexically_normal(); !is_shown(file))
      mounts.show_named_file(file);
  }
  if (!is_shown(start)) words.insert(words.end(), {"--dir", start});
  words.insert(words.end(), {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", start, "--"});
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

std::vector<std::string> sandbox_environment() {
  return {fmt::format("PATH={}", system_search_path), fmt::format("HOME={}", scratch_folder),
          fmt::format("TMPDIR={}", scratch_folder), "LANG=C.UTF-8"};
}

Descriptor system_call_filter() {
  const std::unique_ptr<void, void (*)(void*)> filter(::seccomp_init(SCMP_ACT_ALLOW),
                                                      ::seccomp_release);
  Descriptor file(::memfd_create("filter", MFD_CLOEXEC));
  // These calls seem to succeed, so that a program which makes them in good faith still runs.
  int status = filter && file ? 0 : -errno;
  for (const int call : {SCMP_SYS(setsid), SCMP_SYS(setpgid), SCMP_SYS(sched_setaffinity)}) {
    if (status == 0) status = ::seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(0), call, 0);
  }
  // A timer could send the signal that ends a pause.
  if (status == 0)
    status = ::seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(timer_create), 0);
  if (status == 0) status = ::seccomp_export_bpf(filter.get(), file.get());
  if (status != 0) throw system_failure("cannot make the filter for an isolated engine", -status);
  ::lseek(file.get(), 0, SEEK_SET);
  return file;
}

}  // namespace kavade

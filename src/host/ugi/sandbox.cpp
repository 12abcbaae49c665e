#include "ugi/sandbox.hpp"

#include <fmt/format.h>
#include <seccomp.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>

#include "system/failure.hpp"
#include "text/words.hpp"
#include "ugi/process_group.hpp"
#include "ugi/python_setup.hpp"

namespace kavade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_search_path = "/usr/local/bin:/usr/bin:/bin";
constexpr std::array system_folders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt"};
/// The beginnings of the names in /etc that loaders and interpreters need.
constexpr std::array system_settings{"alternatives", "ld.so.", "localtime", "java", "python"};
constexpr const char* scratch_folder = "/scratch";
constexpr const char* tables_folder = "/tables";
constexpr const char* modules_folder = "/modules";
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

  /// Whether the path leads to something hidden, or into it.
  bool is_out_of_bounds(const fs::path& path) const {
    return std::ranges::any_of(hidden_, [target = resolved(path)](const fs::path& hidden) {
      return is_within(target, hidden);
    });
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

/// The program that a script's #! line names, or an empty path.
fs::path interpreter_of(const fs::path& script) {
  std::error_code error;
  if (!fs::is_regular_file(script, error)) return {};
  std::array<char, 256> line{};
  std::ifstream(script).getline(line.data(), line.size());
  std::string_view words(line.data());
  if (!words.starts_with("#!/")) return {};
  words.remove_prefix(2);
  return fs::path(take_word(words)).lexically_normal();
}

/// A bare name means the system's program, since one on our own PATH may be a wrapper that needs
/// the rest of our home. An activated virtual environment comes first, as it does in a shell.
std::string program_named(const std::string& name) {
  const std::string found = find_program(name);
  if (name.find('/') != std::string::npos || found.empty()) return name;
  const fs::path ours = fs::absolute(found).lexically_normal();
  return virtual_environment_of(ours) || find_program(name, system_search_path).empty()
             ? ours.string()
             : name;
}

/// The Python environment that a program runs in: its own, its interpreter's, or the active one.
std::optional<fs::path> environment_for_program(const fs::path& program) {
  if (auto own = virtual_environment_of(program)) return own;
  if (auto named = virtual_environment_of(interpreter_of(program))) return named;
  return active_virtual_environment();
}

}  // namespace

std::vector<std::string> sandboxed_command(std::vector<std::string> command,
                                           const SandboxView& view) {
  std::vector<std::string> words{"bwrap",
                                 "--seccomp",
                                 std::to_string(filter_descriptor),
                                 "--unshare-all",
                                 "--die-with-parent",
                                 "--cap-drop",
                                 "ALL",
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
  command.front() = program_named(command.front());
  const fs::path program = (start / command.front()).lexically_normal();
  if (!is_shown(program) && program.parent_path().filename() == "bin")
    show_folder(program.parent_path().parent_path() / "lib");
  if (const auto environment = environment_for_program(program)) {
    for (const fs::path& path : files_of_environment(*environment)) {
      if (!mounts.is_out_of_bounds(path)) show_folder(path);
    }
    words.insert(
        words.end(),
        {"--setenv", "PATH", fmt::format("{}/bin:{}", environment->string(), system_search_path)});
  }
  if (const auto package = module_on_python_path())
    words.insert(words.end(), {"--ro-bind", *package, fs::path(modules_folder) / "kavade",
                               "--setenv", "PYTHONPATH", modules_folder});
  if (!view.table.empty())
    words.insert(words.end(),
                 {"--ro-bind-try", resolved(view.table), tables_folder / view.table.filename(),
                  "--setenv", "KAVADE_TABLES", tables_folder});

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

std::vector<std::string> command_for_a_shell(const std::vector<std::string>& sandboxed) {
  std::vector<std::string> words{"env", "-i"};
  std::ranges::copy(sandbox_environment(), std::back_inserter(words));
  // A session of its own keeps the engine from typing into the user's terminal.
  words.insert(words.end(), {fs::absolute(find_program("bwrap")), "--new-session"});
  words.insert(words.end(), std::ranges::find(sandboxed, "--unshare-all"), sandboxed.end());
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

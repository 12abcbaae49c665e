#include "ugi/process_group.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <fmt/format.h>
#include <algorithm>
#include <cassert>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "system/failure.hpp"
#include "system/machine.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "ugi/sandbox.hpp"

namespace kavade {
namespace {

constexpr size_t max_processes = 100;

/// Says what to do about a file that is there, but is not executable or was named with no folder.
/// Returns "" for any other file.
std::string remedy_for_file(const std::string& name, const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / name;
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return "";
  const bool is_bare = name.find('/') == std::string::npos;
  const std::string other_way = name.ends_with(".py")
                                    ? "or give the command " + in_quotes("python3 " + name)
                                    : "or put its interpreter first";
  if (::access(file.c_str(), X_OK) == 0)
    return is_bare ? fmt::format("it is not on PATH; write ./{}, {}", name, other_way) : "";
  return fmt::format("it is not executable; run chmod +x on it{}, {}",
                     is_bare ? " and write ./" + name : "", other_way);
}

/// The system reports a missing interpreter or loader as if the program itself were missing, so
/// this reads the first line of the program to find the real cause.
std::string explain_spawn_error(const std::string& name, const std::filesystem::path& folder,
                                int error, bool is_isolated) {
  constexpr std::string_view out_of_sight = "outside what an isolated engine can see";
  if (!folder.empty() && !std::filesystem::is_directory(folder))
    return "there is no folder " + folder.string();
  const bool is_bare = name.find('/') == std::string::npos;
  const std::string path = find_program(is_bare ? name : (folder / name).string());
  if (name == "source" || name == "cd")
    return "no shell reads the command; name the program itself";
  if (path.empty() || (!is_bare && error == EACCES)) {
    if (std::string remedy = remedy_for_file(name, folder); !remedy.empty()) return remedy;
    if (is_bare && error == ENOENT)
      return "there is no such program on PATH; install it, or give its path";
  }
  if (path.empty() || (error != ENOENT && error != ENOEXEC))
    return std::generic_category().message(error);
  if (std::error_code ignored; is_isolated && std::filesystem::is_symlink(path, ignored))
    return fmt::format("it is a link to {}, which is {}",
                       std::filesystem::canonical(path, ignored).string(), out_of_sight);
  if (is_isolated && name == "python") return "the sandbox has no such program; write python3";
  std::string line(256, '\0');
  std::ifstream(path).getline(line.data(), std::ssize(line));
  line.resize(line.find('\0'));
  if (line.starts_with("\uFEFF#!")) return "a byte-order mark stands before its #! line";
  if (!line.starts_with("#!")) {
    return error == ENOENT ? "it was built for another system, whose loader is missing"
                           : "it is no program for this machine, and has no #! line";
  }
  if (line.ends_with('\r'))
    return "its #! line ends in a carriage return; save it with LF line ends, not CRLF";
  std::string_view words = std::string_view(line).substr(2);
  const std::string interpreter(take_word(words));
  return fmt::format("its interpreter {} is {}", in_quotes(interpreter),
                     is_isolated && !find_program(interpreter).empty() ? out_of_sight : "missing");
}

std::vector<std::string> environment_for(const Launch& launch) {
  std::vector<std::string> variables;
  if (launch.is_isolated()) variables = sandbox_environment();
  for (char** variable = environ; !launch.is_isolated() && *variable != nullptr; ++variable)
    variables.emplace_back(*variable);
  // Java collects its garbage by the size of the machine, and would fill a smaller limit with it.
  if (launch.memory_mb > 0)
    variables.push_back(
        fmt::format("JAVA_TOOL_OPTIONS=-XX:MaxRAM={}m -XX:MaxRAMPercentage=60", launch.memory_mb));
  return variables;
}

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

pid_t spawn(const Launch& launch, const std::array<Descriptor, 3>& streams) {
  std::vector<std::string> words =
      launch.is_isolated() ? launch.sandboxed : command_words(launch.command);
  std::vector<std::string> environment = environment_for(launch);
  const std::string folder = launch.is_isolated() ? "" : launch.folder;
  const Descriptor filter = launch.is_isolated() ? system_call_filter() : Descriptor();
  std::optional<CorePin> pin;
  if (launch.core) pin.emplace(*launch.core);
  // If we inherited SIGCHLD as ignored, the system would discard each engine's exit status.
  std::signal(SIGCHLD, SIG_DFL);

  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  for (int stream = 0; stream < 3; ++stream)
    ::posix_spawn_file_actions_adddup2(&files, streams[stream].get(), stream);
  if (!folder.empty()) ::posix_spawn_file_actions_addchdir_np(&files, folder.c_str());
  if (filter) {
    ::posix_spawn_file_actions_adddup2(&files, filter.get(), filter_descriptor);
    ::posix_spawn_file_actions_addclosefrom_np(&files, filter_descriptor + 1);
  }
  // We may ignore these signals, and the engine should not inherit that.
  sigset_t ignored_here;
  ::sigemptyset(&ignored_here);
  ::sigaddset(&ignored_here, SIGPIPE);
  ::sigaddset(&ignored_here, SIGXFSZ);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  // A new session is a new process group too, and has no way to our terminal.
  ::posix_spawnattr_setflags(&attributes, launch.is_isolated()
                                              ? POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF
                                              : POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t process = -1;
  const int error =
      ::posix_spawnp(&process, words[0].c_str(), &files, &attributes, null_terminated(words).data(),
                     null_terminated(environment).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  if (error == 0) return process;
  const std::string head = "cannot run " + words[0];
  const bool blames_machine = launch.is_isolated() || error == EAGAIN || error == ENOMEM ||
                              error == EMFILE || error == ENFILE;
  if (blames_machine) throw system_failure(head, error);
  throw CannotRun(head + ": " + explain_spawn_error(words[0], folder, error, false));
}

}  // namespace

std::string find_program(const std::string& name, std::optional<std::string_view> search_path) {
  if (name.find('/') != std::string::npos) return ::access(name.c_str(), F_OK) == 0 ? name : "";
  const char* ours = std::getenv("PATH");
  for (const std::string_view folder :
       split(search_path.value_or(ours != nullptr ? ours : ""), ':')) {
    std::string path = std::string(folder.empty() ? "." : folder) + "/" + name;
    if (::access(path.c_str(), X_OK) == 0) return path;
  }
  return "";
}

std::vector<std::string> command_words(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escapes =
        c == '\\' && i + 1 < command.size() &&
        (quote == 0 || (quote == '"' &&
                        std::string_view("\"\\$`").find(command[i + 1]) != std::string_view::npos));
    if (escapes) {
      words.back() += command[++i];
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw CannotRun("the command " + in_quotes(command) + " has a quote left open");
  if (words.empty()) throw CannotRun("an engine's command is empty");
  return words;
}

std::string why_sandbox_did_not_start(const Launch& launch, std::string_view last_error) {
  const bool could_not_run = last_error.starts_with("bwrap: execvp");
  const bool is_missing = last_error.starts_with("bwrap: Can't chdir") ||
                          (could_not_run && last_error.ends_with("No such file or directory"));
  const bool is_forbidden = could_not_run && last_error.ends_with("Permission denied");
  if (!launch.is_isolated() || !(is_missing || is_forbidden)) return "";
  const std::string name = command_words(launch.command).front();
  return fmt::format("cannot run {}: {}", name,
                     explain_spawn_error(name, launch.folder, is_missing ? ENOENT : EACCES, true));
}

std::array<Descriptor, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("cannot make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

ProcessGroup::ProcessGroup(const Launch& launch, const std::array<Descriptor, 3>& streams)
    : lifeline_(make_pipe()), is_isolated_(launch.is_isolated()), memory_mb_(launch.memory_mb) {
  leader_ = spawn(launch, streams);
  // Only we hold this pipe. Whichever end closes first, the kernel signals the owner of the other,
  // so the group dies even if we are killed outright. PR_SET_PDEATHSIG would spare grandchildren.
  for (const Descriptor& end : lifeline_) {
    ::fcntl(end.get(), F_SETOWN, -leader_);
    ::fcntl(end.get(), F_SETSIG, SIGKILL);
    ::fcntl(end.get(), F_SETFL, O_ASYNC);
  }
  if (is_isolated_ || memory_mb_ > 0)
    watchdog_ = std::thread(&ProcessGroup::enforce_limits, this, stop_watchdog_.get_future());
}

std::vector<pid_t> ProcessGroup::processes() const {
  // Bubblewrap has one process outside the sandbox, and another that is its first inside.
  const size_t wrappers = is_isolated_ ? 2 : 0;
  std::vector<pid_t> tree = process_tree(leader_, max_processes + wrappers);
  tree.erase(tree.begin(), tree.begin() + static_cast<ptrdiff_t>(std::min(wrappers, tree.size())));
  return tree;
}

void ProcessGroup::set_paused(bool is_paused) {
  if (!is_isolated_ || is_paused_.exchange(is_paused) == is_paused) return;
  ::kill(-leader_, is_paused ? SIGSTOP : SIGCONT);
  has_run_since_check_ = true;
}

ResourceUsage ProcessGroup::measure() {
  const ResourceUsage now = usage_of(processes());
  const std::lock_guard lock(mutex_);
  return usage_ = {std::max(usage_.processor_time, now.processor_time),
                   std::max(usage_.peak_bytes, now.peak_bytes)};
}

std::string ProcessGroup::broken_limit() const {
  const std::lock_guard lock(mutex_);
  return broken_limit_;
}

/// The watchdog's loop. Unlike a resource limit, it counts all the processes together, lets a
/// runtime reserve memory that it never touches, and knows why the engine died.
void ProcessGroup::enforce_limits(const std::future<void>& stop) {
  while (stop.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
    if (!has_run_since_check_.exchange(false) && is_paused_) continue;
    const std::vector<pid_t> all = processes();
    const bool has_too_many = all.size() > max_processes;
    if (!has_too_many && (measure().peak_bytes <= memory_mb_ << 20U || memory_mb_ == 0)) continue;
    const std::lock_guard lock(mutex_);
    broken_limit_ = has_too_many ? fmt::format("started more than {} processes", max_processes)
                                 : fmt::format("used more than its {} MB of memory", memory_mb_);
    ::kill(-leader_, SIGKILL);
    for (const pid_t process : all) ::kill(process, SIGKILL);
    return;
  }
}

ProcessGroup::~ProcessGroup() {
  stop_watchdog_.set_value();
  if (watchdog_.joinable()) watchdog_.join();
  // The leader is reaped only now, so its number cannot have passed to another group.
  ::kill(-leader_, SIGKILL);
  ::kill(leader_, SIGKILL);
  while (::waitpid(leader_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace kavade

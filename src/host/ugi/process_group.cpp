#include "ugi/process_group.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <cassert>
#include <csignal>
#include <cstdlib>
#include <fstream>

#include "system/failure.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Looks a program up as a shell would. Returns "" if it is not found.
std::string find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return ::access(name.c_str(), F_OK) == 0 ? name : "";
  const char* folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "", ':')) {
    std::string path = std::string(folder.empty() ? "." : folder) + "/" + name;
    if (::access(path.c_str(), X_OK) == 0) return path;
  }
  return "";
}

/// The system reports a missing interpreter or loader as if the program itself were missing, so
/// this reads the first line of the program to find the real cause.
Failure explain_spawn_error(const std::string& name, int error) {
  const std::string head = "cannot run " + name;
  const std::string path = find_program(name);
  if (path.empty() || (error != ENOENT && error != ENOEXEC)) return system_failure(head, error);
  std::string line(256, '\0');
  std::ifstream(path).getline(line.data(), std::ssize(line));
  line.resize(line.find('\0'));
  if (line.starts_with("\uFEFF#!"))
    return Failure{head + ": a byte-order mark stands before its #! line"};
  if (!line.starts_with("#!")) {
    return Failure{head + (error == ENOENT
                               ? ": it was built for another system, whose loader is missing"
                               : ": it is no program for this machine, and has no #! line")};
  }
  if (line.ends_with('\r'))
    return Failure{head +
                   ": its #! line ends in a carriage return; save it with LF line ends, not CRLF"};
  std::string_view words = std::string_view(line).substr(2);
  return Failure{head + ": its interpreter " + in_quotes(take_word(words)) + " is missing"};
}

pid_t spawn(std::vector<std::string> words, const std::array<Descriptor, 3>& streams) {
  assert(!words.empty());
  // If we inherited SIGCHLD as ignored, the system would discard each engine's exit status.
  std::signal(SIGCHLD, SIG_DFL);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  for (int stream = 0; stream < 3; ++stream)
    ::posix_spawn_file_actions_adddup2(&files, streams[stream].get(), stream);
  // We may ignore these signals, and the engine should not inherit that.
  sigset_t ignored_here;
  ::sigemptyset(&ignored_here);
  ::sigaddset(&ignored_here, SIGPIPE);
  ::sigaddset(&ignored_here, SIGXFSZ);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t process = -1;
  const int error =
      ::posix_spawnp(&process, arguments[0], &files, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw explain_spawn_error(words[0], error);
  return process;
}

}  // namespace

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
  if (quote != 0) throw Failure("the command " + in_quotes(command) + " has a quote left open");
  if (words.empty()) throw Failure("an engine's command is empty");
  return words;
}

std::array<Descriptor, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("cannot make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

ProcessGroup::ProcessGroup(const std::string& command, const std::array<Descriptor, 3>& streams)
    : lifeline_(make_pipe()) {
  leader_ = spawn(command_words(command), streams);
  // Only we hold this pipe. Whichever end closes first, the kernel signals the owner of the other,
  // so the group dies even if we are killed outright. PR_SET_PDEATHSIG would spare grandchildren.
  for (const Descriptor& end : lifeline_) {
    ::fcntl(end.get(), F_SETOWN, -leader_);
    ::fcntl(end.get(), F_SETSIG, SIGKILL);
    ::fcntl(end.get(), F_SETFL, O_ASYNC);
  }
}

ProcessGroup::~ProcessGroup() {
  // The leader is reaped only now, so its number cannot have passed to another group.
  ::kill(-leader_, SIGKILL);
  ::kill(leader_, SIGKILL);
  while (::waitpid(leader_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace kavade

// Isolating an engine with bubblewrap. This only decides what the engine may see and do, and says
// so in bubblewrap's arguments. ProcessGroup runs them.

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "system/descriptor.hpp"

namespace kavade {

/// The number under which bubblewrap must inherit the `system_call_filter`.
inline constexpr int filter_descriptor = 3;

/// What one engine is to see of the file system, besides the system's programs.
struct SandboxView {
  std::filesystem::path start_folder;
  /// Otherwise it sees there only the files that its command names.
  bool shows_start_folder = false;
  /// These stay out of sight even inside a folder that is shown, unless the engine starts in one.
  /// So does a file beside a hidden file whose name starts like it, as games.replaced-1.kgn does
  /// beside games.kgn.
  std::vector<std::filesystem::path> hidden{};
  std::filesystem::path table{};  ///< A table of values that it may read.
};

/// The bubblewrap command that runs `command` in a sandbox.
std::vector<std::string> sandboxed_command(std::vector<std::string> command,
                                           const SandboxView& view);

/// The same as a user can type it, with no filter to inherit and none of the shell's variables.
std::vector<std::string> command_for_a_shell(const std::vector<std::string>& sandboxed);

/// The environment that bubblewrap must be started with.
std::vector<std::string> sandbox_environment();

/// A seccomp filter that keeps an engine's processes in its process group and on its core, so that
/// one signal pauses them all. Each start needs a descriptor of its own.
Descriptor system_call_filter();

}  // namespace kavade

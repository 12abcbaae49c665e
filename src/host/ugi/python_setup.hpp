// Finding the files that a Python program needs besides the system's, so that a sandbox can show
// them: its virtual environment, the Python behind that, and the kavade module.

#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace kavade {

/// The virtual environment in whose bin folder the program is.
std::optional<std::filesystem::path> virtual_environment_of(const std::filesystem::path& program);

/// The virtual environment that is activated, and so gives `python3` on our PATH.
std::optional<std::filesystem::path> active_virtual_environment();

/// The files and folders that an environment runs from. They leave out whatever else is kept in its
/// folder, which may be a whole project.
std::vector<std::filesystem::path> files_of_environment(const std::filesystem::path& environment);

/// The folder of the kavade package, if our PYTHONPATH leads to one.
std::optional<std::filesystem::path> module_on_python_path();

}  // namespace kavade

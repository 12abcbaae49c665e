#include "ugi/python_setup.hpp"

#include <cstdlib>
#include <fstream>

#include "text/words.hpp"
#include "ugi/process_group.hpp"

namespace kavade {
namespace {

namespace fs = std::filesystem;

constexpr const char* environment_settings = "pyvenv.cfg";

/// Whether the folder has Python's standard library, by the landmark that Python itself looks for.
bool has_standard_library(const fs::path& prefix) {
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(prefix / "lib", error)) {
    if (fs::is_regular_file(entry.path() / "os.py", error)) return true;
  }
  return false;
}

/// The bin folder of the Python that the environment was made from, as its settings name it.
fs::path home_of(const fs::path& environment) {
  std::ifstream settings(environment / environment_settings);
  for (std::string line; std::getline(settings, line);) {
    const auto parts = split(line, '=');
    if (parts.size() == 2 && trim(parts[0]) == "home") return trim(parts[1]);
  }
  return {};
}

}  // namespace

std::optional<fs::path> virtual_environment_of(const fs::path& program) {
  const fs::path folder = program.parent_path().parent_path();
  std::error_code error;
  if (program.parent_path().filename() != "bin" ||
      !fs::is_regular_file(folder / environment_settings, error))
    return std::nullopt;
  return folder;
}

std::optional<fs::path> active_virtual_environment() {
  const std::string python = find_program("python3");
  if (python.empty()) return std::nullopt;
  return virtual_environment_of(fs::absolute(python).lexically_normal());
}

std::vector<fs::path> files_of_environment(const fs::path& environment) {
  std::vector<fs::path> files;
  for (const char* name : {environment_settings, "bin", "lib", "lib64"})
    files.push_back(environment / name);
  // An entrant may have written the settings and the links, so they reveal only a real Python.
  std::error_code error;
  const fs::path interpreter = fs::canonical(environment / "bin/python3", error);
  for (const fs::path& bin : {interpreter.parent_path(), home_of(environment).lexically_normal()}) {
    if (bin.is_absolute() && bin.filename() == "bin" && has_standard_library(bin.parent_path()))
      files.insert(files.end(), {bin, bin.parent_path() / "lib"});
  }
  return files;
}

std::optional<fs::path> module_on_python_path() {
  const char* folders = std::getenv("PYTHONPATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "", ':')) {
    std::error_code error;
    const fs::path package = fs::canonical(fs::path(folder) / "kavade", error);
    if (!error && fs::is_regular_file(package / "_core.pyi", error)) return package;
  }
  return std::nullopt;
}

}  // namespace kavade

#include "tests/support/data.hpp"

#include <sstream>

#include "system/input.hpp"

namespace kavade::test {

std::string data_file(const std::string& name) {
  FileSource file(KAVADE_SOURCE_DIR "/tests/data/" + name);
  std::string bytes;
  while (file.read(bytes, size_t{1} << 16U) > 0) {
  }
  return bytes;
}

std::vector<nlohmann::json> json_lines(const std::string& text) {
  std::vector<nlohmann::json> values;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) values.push_back(nlohmann::json::parse(line));
  return values;
}

}  // namespace kavade::test

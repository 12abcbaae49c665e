#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace kavade::test {

/// The bytes of a file under tests/data.
std::string data_file(const std::string& name);

std::vector<nlohmann::json> json_lines(const std::string& text);

}  // namespace kavade::test

#pragma once

#include <string>
#include <vector>

namespace kavade {

/// The options that an engine has listed.
class ListedOptions {
 public:
  /// Takes the words after `option name`.
  void add(std::string_view words);

  bool has(std::string_view name) const { return find(name) != nullptr; }
  bool is_on_by_default(std::string_view name) const;

  /// "lists no option ...", or how the value is outside what it declared; empty if it is fine.
  std::string objection_to(const std::string& name, const std::string& value) const;

 private:
  struct Option {
    std::string name;
    std::string declaration;  ///< From `type` on.
  };

  const Option* find(std::string_view name) const;

  std::vector<Option> options_;
};

}  // namespace kavade

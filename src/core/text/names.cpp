#include "text/names.hpp"

#include <algorithm>
#include <numeric>

#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// A byte that is not UTF-8 counts as a character of its own.
std::vector<int> characters_of(std::string_view text) {
  std::vector<int> codes;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    codes.push_back(code < 0 ? -static_cast<unsigned char>(text.front()) : code);
    text.remove_prefix(size);
  }
  return codes;
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key = folded_form(name);
  std::erase(key, ' ');
  return key;
}

size_t edit_distance(std::string_view first, std::string_view second) {
  const std::vector<int> a = characters_of(first);
  const std::vector<int> b = characters_of(second);
  std::vector<size_t> older(b.size() + 1);
  std::vector<size_t> previous(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

bool is_one_edit_apart(std::string_view a, std::string_view b) {
  if (a.size() < b.size()) std::swap(a, b);
  if (a.size() > b.size() + 1) return false;
  while (!b.empty() && to_lower(a.front()) == to_lower(b.front())) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  while (!b.empty() && to_lower(a.back()) == to_lower(b.back())) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
  return a.size() == 1 || (a.size() == 2 && b.size() == 2 && to_lower(a[0]) == to_lower(b[1]) &&
                           to_lower(a[1]) == to_lower(b[0]));
}

std::optional<std::string> near_name(std::string_view name,
                                     const std::vector<std::string>& candidates) {
  constexpr size_t longest_name = 128;
  const std::string wanted = squeezed(name.substr(0, longest_name));
  std::optional<std::string> nearest;
  size_t least = SIZE_MAX;
  for (const std::string& candidate : candidates) {
    const std::string known = squeezed(candidate);
    const bool is_short_for_it = wanted.size() > 2 && known.starts_with(wanted);
    const size_t distance = is_short_for_it ? 0 : edit_distance(wanted, known);
    const size_t length = std::max(count_characters(wanted), count_characters(known));
    if (distance < least && 3 * distance <= length) {
      nearest = candidate;
      least = distance;
    }
  }
  return nearest;
}

std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates,
                         std::string_view prefix) {
  const auto nearest = near_name(name, candidates);
  if (!nearest) return "";
  return "; " + tr("did you mean {name}?", {{"name", std::string(prefix) + *nearest}});
}

}  // namespace kavade

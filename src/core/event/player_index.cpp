#include "event/player_index.hpp"

#include <algorithm>
#include <set>

#include "text/names.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Reduces a name to one byte for each character, with no Latin accents, spaces or punctuation.
/// That loses detail, but is good enough for an edit distance.
std::string skeleton_of(std::string_view name, bool sort_words) {
  std::vector<std::string> words(1);
  const std::string folded = folded_form(name);
  for (std::string_view rest = std::string_view(folded).substr(0, 200); !rest.empty();) {
    const auto [code, size] = first_character(rest);
    const bool is_accent = code >= 0x300 && code < 0x370;
    if (code == ' ') words.emplace_back();
    if (is_letter(rest.front()) || is_digit(rest.front())) words.back() += rest.front();
    if (code >= 0x80 && !is_accent) words.back() += static_cast<char>(0x80 + code % 0x80);
    rest.remove_prefix(size);
  }
  if (sort_words) std::ranges::sort(words);
  return join(words, "");
}

bool are_close(std::string a, std::string b) {
  constexpr size_t shortest_with_typo = 4;
  if (a == b) return !a.empty();
  if (std::max(a.size(), b.size()) < shortest_with_typo ||
      std::max(a.size(), b.size()) > std::min(a.size(), b.size()) + 1 || edit_distance(a, b) > 1) {
    return false;
  }
  // "Team 1" and "Team 2" are meant to differ.
  std::erase_if(a, is_digit);
  std::erase_if(b, is_digit);
  return a != b;
}

}  // namespace

PlayerIndex::PlayerIndex(const EntryList& list) : first_(list.entrants.size()) {
  const auto listed = std::make_shared<PlayerIndex>();
  for (const Entrant& entrant : list.entrants) {
    listed->numbers_.emplace(name_key(entrant.name), listed->size());
    for (const std::string& alias : entrant.aliases)
      listed->numbers_.emplace(name_key(alias), listed->size());
    listed->names_.push_back(entrant.name);
  }
  listed_ = listed;
}

std::optional<size_t> PlayerIndex::find_key(const std::string& key) const {
  if (const auto found = numbers_.find(key); found != numbers_.end()) return found->second;
  return listed_ ? listed_->find_key(key) : std::nullopt;
}

std::optional<size_t> PlayerIndex::find(std::string_view name) const {
  return find_key(name_key(name));
}

size_t PlayerIndex::find_or_add(std::string_view name) {
  std::string key = name_key(name);
  if (const auto known = find_key(key)) return *known;
  numbers_.emplace(std::move(key), size());
  names_.push_back(plain_typography(name));
  return size() - 1;
}

std::vector<std::pair<size_t, size_t>> PlayerIndex::close_names() const {
  // This is the sorted neighbourhood method. One typing error leaves a name's start or its end
  // intact, so close names sort near each other forwards or backwards, and only neighbours need
  // comparing.
  constexpr size_t neighbours = 16;
  enum Order { forwards, backwards, by_sorted_words };
  std::set<std::pair<size_t, size_t>> pairs;
  for (const Order order : {forwards, backwards, by_sorted_words}) {
    std::vector<std::pair<std::string, size_t>> sorted;
    for (size_t number = 0; number < size(); ++number) {
      sorted.emplace_back(skeleton_of(name(number), order == by_sorted_words), number);
      if (order == backwards) std::ranges::reverse(sorted.back().first);
    }
    std::ranges::sort(sorted);
    for (size_t i = 0; i < sorted.size(); ++i) {
      for (size_t j = i + 1; j < std::min(sorted.size(), i + 1 + neighbours); ++j) {
        if (are_close(sorted[i].first, sorted[j].first))
          pairs.insert(std::minmax(sorted[i].second, sorted[j].second));
      }
    }
  }
  return {pairs.begin(), pairs.end()};
}

}  // namespace kavade

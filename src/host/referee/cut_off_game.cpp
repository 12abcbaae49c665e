#include "referee/cut_off_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "findings/finding.hpp"
#include "rules/catalogue.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

bool has_only_our_comments(std::string_view movetext) {
  const auto pieces = split(movetext, '{');
  for (size_t index = 0; index < pieces.size(); ++index) {
    const size_t end = index == 0 ? 0 : std::min(pieces[index].find('}'), pieces[index].size());
    const std::string_view comment = pieces[index].substr(0, end);
    const bool is_cut = index + 1 == pieces.size() && end == pieces[index].size();
    const bool is_ours =
        index == 0 || is_cut || (comment.starts_with("[%") && comment.ends_with(']')) ||
        comment == end_of_opening || comment.find(" forfeits: it ") != std::string_view::npos;
    if (!is_ours || pieces[index].find_first_of(";(!?$", end) != std::string_view::npos)
      return false;
  }
  return true;
}

/// Whether a line of the movetext starts with all of the Result tag's value.
bool has_its_result(std::string_view tags, std::string_view movetext) {
  constexpr std::string_view opening = "[Result \"";
  const size_t tag = tags.find(opening);
  if (tag == std::string_view::npos) return false;
  tags.remove_prefix(tag + opening.size());
  const std::string result(tags.substr(0, tags.find('"')));
  return movetext.find("\n" + result) != std::string_view::npos ||
         movetext.find(" " + result) != std::string_view::npos;
}

}  // namespace

size_t size_of_cut_off_game(std::string_view tail, const MatchSettings& settings,
                            const std::string& key) {
  // A power cut can leave zeros where the last write should have gone.
  const std::string_view text = tail.substr(0, tail.find_last_not_of('\0') + 1);
  // In UTF-16, a last zero or two are part of the text.
  const size_t zeros = tail.size() - text.size() > 3 || text.find('\0') == std::string_view::npos
                           ? tail.size() - text.size()
                           : 0;
  const std::string head =
      fmt::format("[Game \"{}\"]\n[Rules \"{}\"]\n[Event \"{}\"]\n", settings.start->game().name,
                  rules_text(*settings.start), match_event);
  const size_t start = text.rfind("\n[Game ") + 1;
  std::string game(text.substr(start));
  std::erase(game, '\r');
  const size_t gap = std::min(game.find("\n\n"), game.size());
  const std::string_view tags = std::string_view(game).substr(0, gap);
  const std::string_view movetext = std::string_view(game).substr(gap);
  const bool is_ours =
      head.starts_with(trim(game)) ||
      (game.starts_with(head) && (gap == game.size() || tags.find(key) != std::string_view::npos));
  if (is_ours && !has_its_result(tags, movetext) && has_only_our_comments(movetext))
    return tail.size() - start;
  const std::string_view last_line = trim(text).substr(trim(text).rfind('\n') + 1);
  return !last_line.empty() && head.starts_with(last_line)
             ? static_cast<size_t>(end_of(tail) - last_line.data())
             : zeros;
}

}  // namespace kavade

#include "tournament/doubts.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "notation/sheets/chat.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// The players whose names stand in the line as whole words. The longest name at each place wins.
std::vector<size_t> players_in(std::string line, const PlayerIndex& players) {
  constexpr size_t most_words = 6;
  std::ranges::replace_if(
      line, [](char c) { return std::string_view(",;:!?()\"/*_|").find(c) != SourceText::npos; },
      ' ');
  const std::vector<std::string_view> words = split_words(line);
  std::vector<size_t> found;
  for (size_t first = 0; first < words.size();) {
    size_t count = std::min(most_words, words.size() - first);
    for (; count > 0; --count) {
      const SourceText name = text_between(words[first].data(), end_of(words[first + count - 1]));
      auto player = players.find(name);
      if (!player && name.ends_with('.')) player = players.find(name.substr(0, name.size() - 1));
      if (!player) continue;
      if (std::ranges::count(found, *player) == 0) found.push_back(*player);
      break;
    }
    first += std::max<size_t>(count, 1);
  }
  return found;
}

}  // namespace

std::string Doubt::text() const {
  return fmt::format("{}: warning: {} [{}]", place_text(place.file, place.tab, place.location),
                     message, name_of(code));
}

void PassedOverLines::add(const ParsedGame& parsed) {
  add_lines(parsed.text.title, Code::title, parsed);
  if (parsed.has_title_rows()) add_lines(parsed.text.whole, Code::title, parsed);
  for (const Finding& finding : parsed.reading.findings) {
    const bool is_in_title =
        end_of(finding.span) <= end_of(parsed.text.title) || parsed.has_title_rows();
    if ((finding.code == Code::stray_text || finding.code == Code::title) && !is_in_title)
      add_lines(finding.span, Code::stray_text, parsed);
  }
}

void PassedOverLines::add_lines(SourceText text, Code code, const ParsedGame& parsed) {
  constexpr size_t longest = 1000;
  for (const SourceText whole : split(text, '\n')) {
    const SourceText line = trim(after_stamp(trim(whole)));
    const auto reports_it = [&](const Finding& finding) {
      return finding.is_doubt && finding.span.data() < end_of(whole) &&
             end_of(finding.span) > whole.data();
    };
    if (line.empty() || std::ranges::any_of(parsed.reading.findings, reports_it)) continue;
    Line& kept = lines_.emplace_back(Line{
        FilePlace::of(line.data(), parsed.origin), code, std::string(line.substr(0, longest)), {}});
    for (int seat = 0; seat < max_seats && code == Code::title && parsed.is_game(); ++seat)
      kept.titled.emplace_back(parsed.reading.record.tag(name_of(player_tag(seat))));
  }
}

void PassedOverLines::report(const PlayerIndex& players, std::vector<Doubt>& doubts) const {
  for (const Line& line : lines_) {
    const std::vector<size_t> named = players_in(line.text, players);
    const auto is_titled = [&](size_t player) {
      return std::ranges::any_of(
          line.titled, [&](const std::string& name) { return players.find(name) == player; });
    };
    if (named.size() < 2 || std::ranges::all_of(named, is_titled)) continue;
    doubts.push_back(
        {line.place, line.code,
         fmt::format(
             "this text names {} and {}, but is no game that can be read, so it does not count",
             in_quotes(players.name(named[0])), in_quotes(players.name(named[1])))});
  }
}

}  // namespace kavade

#include "files/match_plan.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

#include "system/input.hpp"
#include "system/replacement.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr std::string_view games_label = "Games: ";

std::string plan_path(const std::string& games_path) {
  return games_path + std::string(plan_ending);
}

}  // namespace

std::optional<MatchPlan> MatchPlan::of(const std::string& games_path) {
  const std::string path = plan_path(games_path);
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return std::nullopt;
  MatchPlan plan;
  const std::string text = contents_of_file(path);
  for (std::string_view line : split(text, '\n')) {
    if (take_prefix(line, games_label)) plan.games = parse_unsigned(trim(line));
  }
  return plan;
}

void MatchPlan::write_beside(const std::string& games_path) const {
  Replacement file(plan_path(games_path));
  file.output().write("This match has not finished. kavade match removes this file when it has.\n");
  if (games) file.output().write(fmt::format("{}{}\n", games_label, *games));
  file.commit();
}

void MatchPlan::remove_beside(const std::string& games_path) {
  ::unlink(plan_path(games_path).c_str());
}

}  // namespace kavade

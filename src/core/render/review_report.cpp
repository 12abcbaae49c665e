#include "render/review_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/game_reports.hpp"
#include "rules/catalogue.hpp"
#include "text/json_writer.hpp"
#include "text/table.hpp"

namespace kavade {
namespace {

std::string commonest_reasons(const Review::Player& player) {
  constexpr size_t most_shown = 3;
  std::vector<std::string> shown;
  for (const auto& [code, count] : player.reasons()) {
    if (shown.size() == most_shown) break;
    // The codes are English words, which say nothing in another language.
    const std::string name =
        language() == Language::english ? std::string(name_of(code)) : title_of(code);
    shown.push_back(fmt::format("{} {}", name, count));
  }
  return join(shown, ", ");
}

/// Opens the player's object, and leaves it open.
void begin_player(JsonWriter& json, const Review::Player& player, std::string_view name) {
  json.begin_object().field("name", name).field("games", player.games);
  json.field("mistakes", player.mistake_count()).key("marks").begin_object();
  for (size_t grade = 0; grade < mistakes.size(); ++grade)
    json.field(mark_text(mistakes[grade].mark), player.mistake_counts[grade]);
  json.end_object().field("lost", player.lost()).field("luck", player.luck());
}

JsonWriter& begin_review(JsonWriter& json, const Review& review) {
  json.begin_object().field("games", review.games()).field("exact", review.is_exact());
  return json.key("players").begin_array();
}

}  // namespace

std::string review_text(const Review& review) {
  const bool has_luck = std::ranges::any_of(
      review.players(), [](const Review::Player& player) { return player.luck().has_value(); });
  Table table{{{tr("Player"), tr("Games")}}};
  std::vector<std::string>& headings = table.rows[0];
  for (const Mistake& mistake : mistakes) headings.push_back(mark_text(mistake.mark));
  // Translators: This heads the expected score that a player's choices lost, in an average game.
  headings.push_back(tr("Lost a game"));
  // Translators: This heads what the throws added to a player's score, in an average game.
  if (has_luck) headings.push_back(tr("Luck a game"));
  table.word_columns = {headings.size()};
  headings.push_back(tr("Commonest reasons"));
  for (const Review::Player& player : review.players()) {
    auto& row = table.rows.emplace_back();
    row = {shown_player_name(player.name), std::to_string(player.games)};
    for (const uint64_t count : player.mistake_counts) row.push_back(std::to_string(count));
    row.push_back(fmt::format("{:.2f}", player.lost()));
    if (has_luck) row.push_back(player.luck() ? luck_text(*player.luck()) : "-");
    row.push_back(commonest_reasons(player));
  }
  return fmt::format("{} ({})\n{}", trn("{count} game", "{count} games", review.games()),
                     certainty_text(review.is_exact()), table.text());
}

std::string review_json(const Review& review) {
  std::string out;
  JsonWriter json(out);
  begin_review(json, review);
  for (const Review::Player& player : review.players()) {
    begin_player(json, player, player.name);
    json.key("reasons").begin_object();
    for (const auto& [code, count] : player.reasons()) json.field(name_of(code), count);
    json.end_object().end_object();
  }
  json.end_array().end_object();
  return out + "\n";
}

std::string review_screen_json(const Review& review) {
  std::string out;
  JsonWriter json(out);
  begin_review(json, review);
  for (const Review::Player& player : review.players()) {
    begin_player(json, player, shown_player_name(player.name));
    json.key("reasons").begin_array();
    for (const auto& [code, count] : player.reasons())
      json.begin_object().field("title", title_of(code)).field("count", count).end_object();
    json.end_array().key("list").begin_array();
    for (const Review::PlacedMark& mark : player.marks) {
      // A step of the main line counts the actions that lead to it.
      json.begin_object().field("game", mark.game).field("step", mark.marked + 1);
      json.field("turn", mark.turn).field("sign", mark_text(mark.mark)).field("loss", mark.loss);
      json.field("text", mark.text).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array().end_object();
  return out;
}

}  // namespace kavade

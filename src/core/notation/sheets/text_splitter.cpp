#include "notation/sheets/text_splitter.hpp"

#include <algorithm>

#include "grammar/characters.hpp"
#include "notation/kgn/fast_splitter.hpp"
#include "notation/sheets/game_scanner.hpp"
#include "notation/sheets/lines.hpp"
#include "text/translation.hpp"

namespace kavade {
namespace {

/// Any player's tag counts as Player1.
uint32_t bit_of(const TagText& tag) {
  return 1U << static_cast<unsigned>(names_a_player(tag) ? TagId::player1 : tag.id);
}

bool decides_standings(const TagText& tag) {
  return names_a_player(tag) || (is_about_ending(tag) && tag.name != winner_tag);
}

bool follows_blank_line(const TagText* tag) {
  return std::count(end_of(tag[-1].place), tag->place.data(), '\n') > 1;
}

}  // namespace

std::optional<GameText> TextSplitter::split(SourceText text, bool is_last, Batch& batch) {
  // A new batch may lie where the last one did.
  if (batch.games.empty()) memory_.reset();
  if (table_.goes_on(text)) {
    above_ = {};
    return text.empty() ? std::nullopt : std::optional(table_.split(text, is_last, batch));
  }
  auto game = route_ == Route::fastest ? split_game_quickly(text, batch) : std::nullopt;
  if (!game) game = split_carefully(text, batch);
  if (game && game->is_game()) {
    game->has_misplaced_tag = has_misplaced_tag(*game, batch);
    // A sheet that opens with its result, below one that opens with its Game.
    const TagText* first = game->tag_count > 0 ? &batch.tags[game->first_tag] : nullptr;
    if (game->form == GameText::Form::headings && first != nullptr && is_about_ending(*first) &&
        above_.opens_with_game_tag && !game->has_misplaced_tag) {
      game->doubts.push_back(
          {.code = Code::between_games,
           .span = first->place,
           .message = tr("this {tag} counts for the game below, but could be for the one above; "
                         "put it directly under its game's moves, or under its Game line",
                         {{"tag", first->name}}),
           .is_doubt = true});
    }
    // No tag of the next game can be misplaced if it opens with its Game, as nearly all do. The
    // other threads wait for this one, so it is spared the look at every tag.
    if (text_between(end_of(game->whole), end_of(text)).starts_with("[Game \"")) {
      above_ = {};
    } else {
      remember(*game, batch);
    }
  }
  return game;
}

std::optional<GameText> TextSplitter::split_carefully(SourceText text, Batch& batch) {
  const SourceText typed = text;
  text.remove_prefix(grammar::matched<grammar::whites>(text).size());
  if (text.empty()) return std::nullopt;
  if (!memory_) memory_ = std::make_shared<LineMemory>();
  std::string speaker = speaker_ ? *speaker_ : "";
  const SourceText title = leading_title(text, speaker, *memory_);
  if (title.size() == text.size()) {
    return GameText::complaint(text, Code::stray_text,
                               tr("this text comes after the last game, and is no part of it"));
  }
  SourceText body = text.substr(title.size());
  const bool is_table = starts_table(body);
  // A header's first cells may be empty.
  while (is_table && body.data() != typed.data() && body.data()[-1] == '\t')
    body = text_between(body.data() - 1, end_of(body));
  GameText game = is_table ? table_.begin(body, title) : split_game(body, batch, speaker, *memory_);
  if (!speaker.empty()) speaker_ = std::make_shared<std::string>(std::move(speaker));
  game.whole = text_between(text.data(), end_of(game.whole));
  game.title = trim(title);
  return game;
}

/// Tags typed under one game's moves belong to the next, which their writer did not mean. It shows
/// in the blank lines, unless the file is double-spaced, or in what the game above lacks.
bool TextSplitter::has_misplaced_tag(const GameText& game, const Batch& batch) const {
  const std::span<const TagText> tags = batch.tags_of(game);
  if (!above_.has_play || tags.empty() || tags[0].id == TagId::game) return false;
  const TagText* end = tags.data() + tags.size();
  const TagText* game_tag = std::ranges::find(tags.data(), end, TagId::game, &TagText::id);
  const bool matters = decides_standings(tags[0]);
  if (game_tag == end) return matters && game.passage_count == 0 && above_.opens_with_game_tag;
  if (follows_blank_line(game_tag) && (game_tag + 1 == end || !follows_blank_line(game_tag + 1)))
    return matters || !above_.ends_in_blank_line;
  return matters && !above_.ends_in_blank_line && above_.opens_with_game_tag &&
         (above_.tags & bit_of(tags[0])) == 0;
}

void TextSplitter::remember(const GameText& game, const Batch& batch) {
  above_ = {.has_play = game.passage_count > 0};
  // Tags that stand above a misplaced Game tag are not this game's own.
  bool is_own = !game.has_misplaced_tag;
  for (const TagText& tag : batch.tags_of(game)) {
    if (tag.id == TagId::game && above_.tags == 0) above_.opens_with_game_tag = is_own = true;
    if (is_own) above_.tags |= bit_of(tag);
  }
  int line_ends = 0;
  for (auto c = game.whole.rbegin(); c != game.whole.rend() && is_space(*c) && line_ends < 2; ++c)
    line_ends += *c == '\n' ? 1 : 0;
  above_.ends_in_blank_line = line_ends == 2;
}

size_t TextSplitter::find_next_game(SourceText text) const {
  const size_t game = find_next_typed_game(text);
  return table_.is_open() ? std::min(game, table_.find_next_game(text)) : game;
}

}  // namespace kavade

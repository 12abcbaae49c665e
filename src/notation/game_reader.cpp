#include "notation/game_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grammar/kgn.hpp"
#include "grammar/matching.hpp"
#include "notation/movetext.hpp"
#include "record/claims.hpp"

namespace kavade {
namespace {

/// The closing result of movetext that cannot be replayed, if it is the last word.
Span last_word_if_result(Span movetext) {
  movetext = trim(movetext);
  const Span word = movetext.substr(movetext.find_last_of(" \t\n") + 1);
  return grammar::matches<grammar::result>(word) ? word : Span{};
}

/// A verdict typed under one game belongs to the next, which its writer did not mean. It shows as a
/// blank line that parts it from the Game tag, in a file that is not double-spaced.
void check_for_stray_verdict(std::span<const TagText> tags, Findings& findings) {
  if (tags.empty() || tags[0].id < TagId::result || tags[0].id > TagId::ruling) return;
  const auto follows_blank_line = [](auto tag) {
    return std::count(end_of(std::prev(tag)->place), tag->place.data(), '\n') > 1;
  };
  const auto game = std::ranges::find(tags, TagId::game, &TagText::id);
  if (game == tags.end() || !follows_blank_line(game)) return;
  if (game + 1 != tags.end() && follows_blank_line(game + 1)) return;
  findings.add(Code::misplaced_tag, tags[0].place,
               fmt::format("this {} tag counts for the game below it; if it is for the game above, "
                           "put it among that game's tags",
                           name_of(tags[0].id)));
}

}  // namespace

Reading& GameReader::read(const Batch& batch, const GameText& text) {
  reading_.clear();
  if (text.kind == GameText::Kind::no_game) {
    reading_.findings.add(text.code, text.whole, text.message);
  } else if (text.kind == GameText::Kind::too_large) {
    reading_.findings.add(Code::game_too_large, text.whole.substr(0, 1),
                          fmt::format("this game is larger than the limit of {} MiB; is a comment "
                                      "left open?",
                                      largest_game >> 20U));
    reading_.give_up();
  } else if (text.kind == GameText::Kind::game && batch.format == Format::kgn) {
    read_kgn(batch, text);
  } else if (text.kind == GameText::Kind::game) {
    read_json(text);
  }
  if (reading_.findings.size() > 1) reading_.findings.sort_by_place();
  return reading_;
}

void GameReader::read_kgn(const Batch& batch, const GameText& text) {
  const Header& header = replay(batch.tags_of(text), text.body, text.movetext, detail_);
  if (header.setting == nullptr) {
    reading_.main_line.closing_result = last_word_if_result(text.movetext);
  }
  conclude(header, text.body);
  if (text.number > 1) check_for_stray_verdict(batch.tags_of(text), reading_.findings);
  if (text.ends_among_tags) {
    reading_.findings.add(Code::misplaced_tag, trim(text.movetext),
                          "the tags after this comment start another game; if they are this "
                          "game's, put the comment below them");
  }
  if (!text.title.empty()) {
    reading_.findings.add(Code::title, text.title,
                          "this text above the game is taken as a title, and is no part of it");
  }
}

void GameReader::read_json(const GameText& text) {
  if (!json_.load(text.body, reading_.findings)) return reading_.give_up();
  const Header& header =
      replay(json_.tags(), text.body.substr(0, 1), json_.movetext(), Detail::record);
  conclude(header, text.body);
  json_.complete(reading_);
}

const Header& GameReader::replay(std::span<const TagText> tags, Span body, Span movetext,
                                 Detail detail) {
  const Header& header = headers_.read(tags, body, reading_.findings);
  reading_.game = header.game;
  if (!header.faults.empty()) reading_.tag_faults = header.faults;
  reading_.used_defaults = header.setting != nullptr && header.setting->uses_defaults;
  if (detail == Detail::record) header.copy_to(reading_.record);
  if (header.setting == nullptr) {
    reading_.give_up();
  } else if (detail == Detail::record) {
    builder_.begin(reading_.record);
    replay_movetext(header, movetext, reading_, &builder_);
    builder_.finish();
  } else {
    replay_movetext(header, movetext, reading_, nullptr);
  }
  return header;
}

void GameReader::conclude(const Header& header, Span body) {
  reading_.claim = check_claims(header, reading_.main_line, body, reading_.findings);
  reading_.record.result = reading_.claim.result;
  if (header.setting == nullptr) return;
  for (Finding& finding : reading_.findings) {
    if (finding.is_error()) finding.hint = header.setting->hint;
  }
}

}  // namespace kavade

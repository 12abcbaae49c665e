#include "notation/game_reader.hpp"

#include <fmt/core.h>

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

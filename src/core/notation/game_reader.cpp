#include "notation/game_reader.hpp"

#include <fmt/format.h>

#include "grammar/kgn.hpp"
#include "notation/sheets/lines.hpp"
#include "record/claims.hpp"
#include "record/replay_errors.hpp"

namespace kavade {
namespace {

/// The closing result of play that cannot be replayed, if it is the last word.
SourceText last_word_if_result(std::span<const Passage> passages) {
  const SourceText last = passages.empty() ? SourceText{} : trim(passages.back().text);
  const SourceText word = last.substr(last.find_last_of(" \t\n") + 1);
  return grammar::matches<grammar::result>(word) ? word : SourceText{};
}

/// A table's title rows are as usual as its header, and get no finding unless they look like play.
void report_title(SourceText title, bool is_expected, Findings& findings) {
  if (looks_like_play(title)) {
    findings.add_pressing(Code::title, title,
                          "this text looks like play, but is no game that can be read; it is taken "
                          "as a title, and does not count");
  } else if (!is_expected) {
    findings.add(Code::title, title, "this text is taken as a title, and is no part of any game");
  }
}

void report_lost_character(SourceText text, Findings& findings) {
  constexpr std::string_view replacement = "\uFFFD";
  const size_t at = text.find(replacement);
  if (at == SourceText::npos) return;
  findings.add_pressing(
      Code::undecodable, text.substr(at, replacement.size()),
      "these bytes are no character in UTF-8, UTF-16 or Windows-1252; save the file as UTF-8");
}

void report_misplaced_tag(std::span<const TagText> tags, Findings& findings) {
  const bool has_game = std::ranges::count(tags, TagId::game, &TagText::id) > 0;
  findings.add_pressing(
      Code::misplaced_tag, tags[0].place,
      fmt::format("this {} tag {}; if it is for the game above, put it among that "
                  "game's tags",
                  tags[0].name, has_game ? "counts for the game below it" : "starts another game"));
}

}  // namespace

Reading& GameReader::read(const Batch& batch, const GameText& text) {
  reading_.clear();
  if (text.kind == GameText::Kind::no_game) {
    reading_.findings.add(text.code, text.whole, text.message);
  } else if (text.kind == GameText::Kind::too_large) {
    reading_.findings.add(
        Code::game_too_large, text.whole.substr(0, 1),
        fmt::format("this game is larger than the limit of {} MiB; is a {} left open?",
                    largest_game >> 20U, text.form == GameText::Form::table ? "quote" : "comment"));
    reading_.mark_unreadable();
  } else if (text.kind == GameText::Kind::table_head) {
    report_title(text.title, text.tag_count == 0, reading_.findings);
  } else if (text.kind == GameText::Kind::game && batch.format == Format::kgn) {
    read_text(batch, text);
  } else if (text.kind == GameText::Kind::game) {
    read_json(text);
  }
  if (batch.has_lost_characters && text.code != Code::no_game)
    report_lost_character(text.whole, reading_.findings);
  if (reading_.findings.size() > 1) reading_.findings.sort_by_place();
  return reading_;
}

template <class Replay>
const Header& GameReader::replay(std::span<const TagText> tags, SourceText body, Detail detail,
                                 Replay feed) {
  const Header& header = headers_.read(tags, body, reading_.findings);
  reading_.game = header.game;
  if (!header.faults.empty()) reading_.tag_faults = header.faults;
  reading_.used_defaults = header.setting != nullptr && header.setting->uses_defaults;
  if (detail == Detail::record) header.copy_to(reading_.record);
  if (header.setting == nullptr) {
    reading_.mark_unreadable();
  } else if (detail == Detail::record) {
    builder_.begin(reading_.record);
    feed(header, &builder_);
    builder_.finish();
  } else {
    feed(header, nullptr);
  }
  return header;
}

void GameReader::read_text(const Batch& batch, const GameText& text) {
  const std::span<const Passage> passages = batch.passages_of(text);
  const Header& header = replay(
      batch.tags_of(text), text.body, detail_, [&](const Header& read, TreeBuilder* builder) {
        movetext_.read(read, passages, reading_, builder, &reading_.findings);
      });
  if (header.setting == nullptr) reading_.main_line.closing_result = last_word_if_result(passages);
  conclude(header, text.body, text.form == GameText::Form::table);
  if (text.has_misplaced_tag) report_misplaced_tag(batch.tags_of(text), reading_.findings);
  if (!text.title.empty()) report_title(text.title, false, reading_.findings);
  for (const Passage& passage : passages) {
    if (passage.kind == Passage::Kind::aside) report_title(passage.text, false, reading_.findings);
  }
}

void GameReader::read_json(const GameText& text) {
  if (!json_.load(text.body, reading_.findings)) return reading_.mark_unreadable();
  const Header& header = replay(
      json_.tags(), text.body.substr(0, 1), Detail::record,
      [&](const Header& read, TreeBuilder* builder) {
        movetext_.feed(read, reading_, builder,
                       [&](GameVisitor& visitor) { json_.feed(*read.setting->start, visitor); });
      });
  conclude(header, text.body, false);
  json_.complete(reading_);
}

void GameReader::conclude(const Header& header, SourceText body, bool is_table) {
  const Claim& claim = reading_.claim =
      check_claims(header, reading_.main_line, body, reading_.findings, is_table);
  Record& record = reading_.record;
  record.result = claim.result;
  if (detail_ == Detail::record) {
    record.termination = claim.termination == Termination::unknown
                             ? header.find(TagId::termination)->value()
                             : std::string(name_of(claim.termination));
    if (!claim.words.empty()) record.closing_comments.push_back(tidy_comment(claim.words));
  }
  if (header.setting == nullptr) return;
  for (Finding& finding : reading_.findings) {
    if (finding.hint.empty()) finding.hint = hint_for_ending(*header.setting, finding.code);
  }
}

bool ParsedGame::has_title_rows() const {
  std::string_view title = text.title;
  if (lower_case(title.substr(0, 5)).find("sep=") != std::string::npos)
    title.remove_prefix(std::min(title.find('\n'), title.size()));
  return text.kind == GameText::Kind::table_head &&
         title.find_first_not_of(",;\t\r\n\" ") != std::string_view::npos;
}

bool ParsedGame::was_read_whole() const {
  return !reading.findings.has(Code::unknown_key) && !reading.findings.has(Code::undecodable) &&
         !has_title_rows();
}

void read_batch(const Batch& batch, GameReader& reader, const ParsedGameVisitor& visit) {
  Locator locator = batch.locator();
  for (const GameText& text : batch.games) visit(parse_game(batch, text, reader, locator));
}

void read_source(const std::string& name, ByteSource& bytes, GameReader& reader,
                 const ParsedGameVisitor& visit) {
  BatchSource batches(name, bytes);
  for (Batch batch; batches.next(batch);) read_batch(batch, reader, visit);
}

}  // namespace kavade

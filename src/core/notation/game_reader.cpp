#include "notation/game_reader.hpp"

#include <utility>

#include "grammar/kgn.hpp"
#include "notation/repair/other_rules.hpp"
#include "notation/sheets/cell_faults.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/passed_over.hpp"
#include "notation/sheets/row_doubts.hpp"
#include "record/replay_errors.hpp"
#include "text/translation.hpp"

namespace kavade {
namespace {

/// The closing result of play that cannot be replayed, if it is the last word.
SourceText last_word_if_result(std::span<const Passage> passages) {
  const SourceText last = passages.empty() ? SourceText{} : trim(passages.back().text);
  const SourceText word = last.substr(last.find_last_of(" \t\n") + 1);
  return grammar::matches<grammar::result>(word) ? word : SourceText{};
}

std::string title_warning() {
  return tr("this text is taken as a title, and is no part of any game");
}

/// A second game with no head of its own is read as more of the first, up to an error or with its
/// turns misnumbered.
void look_for_hidden_game(std::span<const Passage> passages, Reading& reading) {
  const char* from = reading.main_line.fault_place;
  if (from == nullptr && !reading.findings.has(Code::turn_number)) return;
  for (const Passage& passage : passages) {
    if (passage.kind != Passage::Kind::movetext || reading.findings.has(Code::hidden_game))
      continue;
    const bool has_play = !reading.main_line.last_action.empty() &&
                          reading.main_line.last_action.data() < passage.text.data();
    report_hidden_game(passage.text, from != nullptr ? from : passage.text.data(), has_play,
                       reading.findings);
  }
}

void report_lost_character(SourceText text, const std::string& message, Findings& findings) {
  if (const size_t at = text.find(lost_character); at != SourceText::npos)
    findings.add_doubt(Code::undecodable, text.substr(at, lost_character.size()), message);
}

void report_misplaced_tag(std::span<const TagText> tags, Findings& findings) {
  const bool has_game = std::ranges::count(tags, TagId::game, &TagText::id) > 0;
  findings.add_doubt(Code::misplaced_tag, tags[0].place,
                     tr(has_game ? translatable("this {tag} tag counts for the game below it")
                                 : translatable("this {tag} tag starts another game"),
                        {{"tag", tags[0].name}}) +
                         "; " + tr("if it is for the game above, put it among that game's tags"));
}

/// A cell with no usable value needs no other finding, and leaves its player unknown.
void add_bad_cell(const Finding& error, std::span<const TagText> tags, Reading& reading) {
  const auto is_in_cell = [&](SourceText place) {
    return place.data() >= error.span.data() && place.data() < end_of(error.span);
  };
  for (Finding& finding : std::exchange(reading.findings, {})) {
    if (!is_in_cell(finding.span)) reading.findings.add(std::move(finding));
  }
  reading.findings.add(error);
  for (const TagText& tag : tags) {
    if (is_in_cell(tag.place) && names_a_player(tag))
      reading.tag_faults.push_back({TagId::player1, error.message});
  }
}

/// Tidy KGN is not searched unless it is in a workbook, since that would slow every record.
bool may_have_marked_rows(const Batch& batch, const GameText& text) {
  if (text.kind == GameText::Kind::no_game)
    return text.whole.find('{') != SourceText::npos && !is_tab_of_entrants(text.whole);
  return batch.tab || text.form != GameText::Form::kgn;
}

}  // namespace

Reading& GameReader::read(const Batch& batch, const GameText& text) {
  reading_.clear();
  if (text.kind == GameText::Kind::no_game && text.code == Code::stray_text) {
    report_passed_over(text.whole, text.code, text.message, reading_.findings);
  } else if (text.kind == GameText::Kind::no_game) {
    reading_.findings.add({.code = text.code,
                           .span = text.whole,
                           .message = text.message,
                           .is_doubt = text.code == Code::unread_member});
  } else if (text.kind == GameText::Kind::too_large) {
    reading_.findings.add(
        Code::game_too_large, text.whole.substr(0, 1),
        tr(text.form == GameText::Form::table
               ? translatable(
                     "this game is larger than the limit of {size} MiB; is a quote left open?")
               : translatable(
                     "this game is larger than the limit of {size} MiB; is a comment left open?"),
           {{"size", largest_game >> 20U}}));
    reading_.mark_unreadable();
  } else if (text.kind == GameText::Kind::table_head) {
    // The title rows above a header are as usual as it is, and get no warning.
    report_passed_over(text.title, Code::title, text.tag_count == 0 ? "" : title_warning(),
                       reading_.findings);
  } else if (text.kind == GameText::Kind::game && batch.format == Format::kgn) {
    read_text(batch, text);
  } else if (text.kind == GameText::Kind::game) {
    read_json(text);
  }
  for (const Finding& doubt : text.doubts) {
    if (doubt.code == Code::bad_cell) {
      add_bad_cell(doubt, batch.tags_of(text), reading_);
    } else {
      reading_.findings.add(doubt);
    }
  }
  if (may_have_marked_rows(batch, text)) doubt_marked_rows(text.whole, reading_.findings);
  if (!batch.undecodable.empty())
    report_lost_character(text.whole, batch.undecodable, reading_.findings);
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
  if (header.setting != nullptr && !reading_.is_valid())
    hint_at_other_rules(header, passages, reading_);
  conclude(header, text.body,
           text.form == GameText::Form::kgn     ? ClaimForm::record
           : text.form == GameText::Form::table ? ClaimForm::table
                                                : ClaimForm::sheet);
  if (text.form == GameText::Form::table) doubt_row(header, passages, reading_);
  if (text.has_misplaced_tag) report_misplaced_tag(batch.tags_of(text), reading_.findings);
  if (!text.title.empty())
    report_passed_over(text.title, Code::title, title_warning(), reading_.findings);
  for (const Passage& passage : passages) {
    if (passage.kind == Passage::Kind::aside)
      report_passed_over(passage.text, Code::title, title_warning(), reading_.findings);
  }
  if (!reading_.findings.empty() && text.form != GameText::Form::table)
    look_for_hidden_game(passages, reading_);
}

void GameReader::read_json(const GameText& text) {
  if (!json_.load(text.body, reading_.findings)) return reading_.mark_unreadable();
  const Header& header = replay(
      json_.tags(), text.body.substr(0, 1), Detail::record,
      [&](const Header& read, TreeBuilder* builder) {
        movetext_.feed(read, reading_, builder,
                       [&](GameVisitor& visitor) { json_.feed(*read.setting->start, visitor); });
      });
  conclude(header, text.body, ClaimForm::record);
  json_.complete(reading_);
}

void GameReader::conclude(const Header& header, SourceText body, ClaimForm form) {
  const Claim& claim = reading_.claim =
      check_claims(header, reading_.main_line, body, reading_.findings, form);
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
  return !reading.findings.has(Code::unknown_key) && !reading.findings.has_doubt() &&
         !has_title_rows();
}

void read_batch(const Batch& batch, GameReader& reader, const ParsedGameVisitor& visit) {
  Locator locator = batch.locator();
  for (const GameText& text : batch.games) visit(parse_game(batch, text, reader, locator));
}

bool ParsedGame::has_doubt_of_its_form() const {
  // A game with an error is copied as it was typed, and tags are kept as they are.
  return std::ranges::any_of(reading.findings, [](const Finding& finding) {
    return finding.is_doubt && !finding.is_error() && finding.code != Code::misspelt_tag &&
           finding.code != Code::doubtful_bye;
  });
}

void read_source(const std::string& name, ByteSource& bytes, GameReader& reader,
                 const ParsedGameVisitor& visit, SourceOptions options) {
  BatchSource batches(name, bytes, std::move(options));
  for (Batch batch; batches.next(batch);) read_batch(batch, reader, visit);
}

}  // namespace kavade

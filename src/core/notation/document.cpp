#include "notation/document.hpp"

#include <algorithm>

#include "notation/sheets/cells.hpp"
#include "notation/sheets/passed_over.hpp"
#include "text/front_advice.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

namespace {

std::string hidden_tab_message(const TabMap& tab) {
  return tr("the tab {tab} is hidden, so it is not read; show it if it should count",
            {{"tab", in_quotes(tab.name)}});
}

std::string name_of(const ArchiveText& text, const Document& document) {
  return text.tab ? document.name : document.name + "/" + text.member;
}

std::string encoding_of(const ArchiveText& text, const Document& document) {
  return text.tab ? "UTF-8" : document.encoding;
}

/// A tab of one column is read as lines of text, which are results or else doubts in their own
/// right.
bool has_lines_of_results(const ArchiveText& text) {
  const auto& cells = text.tab->cells;
  return std::ranges::adjacent_find(cells, std::not_equal_to(), &TabMap::Cell::column) ==
             cells.end() &&
         std::ranges::any_of(split(text.bytes, '\n'), could_change_a_result);
}

}  // namespace

bool DocumentBatches::next(Batch& batch) {
  if (document_.archive) return next_of_archive(batch);
  if (!batches_)
    batches_.emplace(document_.name, *document_.bytes,
                     SourceOptions{.encoding = document_.encoding,
                                   .was_decoded = document_.was_decoded,
                                   .columns = document_.columns});
  return batches_->next(batch);
}

bool DocumentBatches::complain(Batch& batch, const std::string& file, Code code,
                               std::string message) const {
  batch = {.file = file};
  batch.games.push_back(GameText::complaint(batch.text, code, std::move(message)));
  batch.games.back().number = std::max<uint64_t>(games_, 1);
  return true;
}

bool DocumentBatches::warn_of_tab(Batch& batch, const TabMap& tab, std::string message,
                                  bool is_doubt) const {
  batch = {.file = document_.name};
  // The tab's name is its text, which tells one such warning from another.
  batch.text = tab.name;
  Finding warning{.code = Code::unread_member,
                  .span = batch.text,
                  .message = std::move(message),
                  .is_doubt = is_doubt};
  batch.games.push_back({.kind = GameText::Kind::remainder,
                         .whole = SourceText(batch.text).substr(0, 0),
                         .doubts = {std::move(warning)},
                         .number = std::max<uint64_t>(games_, 1)});
  return true;
}

/// Whether a tab was left unread matters only once the workbook is known to hold games.
bool DocumentBatches::finish_archive(Batch& batch) {
  if (games_ > 0 && !unread_tabs_.empty()) {
    const std::shared_ptr<const TabMap> tab = std::move(unread_tabs_.front());
    unread_tabs_.pop_front();
    const std::string message =
        tr("the tab {tab} is not read, since it has no header row with a Result, a Winner or a "
           "Moves column; hide it, or give it one if it holds results",
           {{"tab", in_quotes(tab->name)}});
    return warn_of_tab(batch, *tab,
                       with_advice(message, FrontAdvice::name_column,
                                   {{"heading", "HEADING"}, {"meaning", "Result"}}),
                       true);
  }
  if (std::exchange(has_game_or_error_, true)) return false;
  for (const ArchiveText& text : *texts_) {
    if (!text.tab || text.is_passed_over) continue;
    std::string headed = text.bytes;
    if (document_.columns) apply_to_tables(*document_.columns, headed);
    const auto header = find_header_by_shape(headed);
    if (const std::string lack = header ? missing_columns(header->headings()) : ""; !lack.empty())
      return complain(batch, document_.name, Code::no_game,
                      tr("there is no game here; in the tab {tab}, {reason}",
                         {{"tab", in_quotes(text.tab->name)}, {"reason", lack}}));
  }
  return complain(batch, document_.name, Code::no_game,
                  tr("there is no game here; a zip is read for its text files, and a tab needs a "
                     "header row with a Result or a Moves column"));
}

bool DocumentBatches::next_of_archive(Batch& batch) {
  if (!texts_) {
    auto texts = texts_in(*document_.archive);
    texts_ = texts ? std::move(*texts) : std::vector<ArchiveText>();
    has_game_or_error_ = !texts;
    if (!texts)
      return complain(batch, document_.name, texts.refusal().code, texts.refusal().message);
  }
  while (!batches_ || !batches_->next(batch)) {
    batches_.reset();
    if (next_text_ == texts_->size()) return finish_archive(batch);
    const ArchiveText& text = (*texts_)[next_text_++];
    const std::string name = name_of(text, document_);
    if (text.is_passed_over && text.tab)
      return warn_of_tab(batch, *text.tab, hidden_tab_message(*text.tab), false);
    if (text.is_passed_over)
      return complain(batch, name, Code::unread_member,
                      tr("this document is inside a zip, so it is not read; if it holds games, "
                         "unpack it and name it too"));
    if (text.tab && !is_tab_of_entrants(text.bytes) && !has_lines_of_results(text))
      unread_tabs_.push_back(text.tab);
    batches_.emplace(name, text_.emplace(text.bytes),
                     SourceOptions{.encoding = encoding_of(text, document_),
                                   .was_decoded = document_.was_decoded,
                                   .columns = document_.columns,
                                   .tab = text.tab,
                                   .games_before = text.tab ? games_ : 0,
                                   .may_have_no_game = true});
  }
  for (const GameText& game : batch.games) {
    games_ += game.is_game() ? 1 : 0;
    has_game_or_error_ |= game.is_game() || severity_of(game.code) == Severity::error;
    const bool is_read = game.is_game() || game.kind == GameText::Kind::table_head;
    if (is_read && !unread_tabs_.empty() && unread_tabs_.back() == batch.tab)
      unread_tabs_.pop_back();
  }
  return true;
}

Checked<std::vector<DocumentText>> read_texts(const Document& document, size_t largest,
                                              std::vector<std::string>& remarks) {
  std::vector<DocumentText> texts;
  size_t room = largest;
  const auto add = [&](DocumentText text, ByteSource& bytes,
                       const std::string& encoding) -> MaybeRefusal {
    Decoder decoder(bytes, encoding, document.was_decoded);
    while (text.text.size() <= room && decoder.read(text.text, SourceOptions::default_chunk)) {
    }
    if (!decoder.is_text()) return Refusal{Code::not_text, decoder.why_not_text(text.name)};
    if (text.text.size() > room)
      return Refusal{Code::game_too_large, tr("{file} is too large: it has over {size} MiB of text",
                                              {{"file", document.name}, {"size", largest >> 20U}})};
    room -= text.text.size();
    if (const std::string fault = decoder.fault(); !fault.empty()) {
      const Location place = Locator(text.text, {}, {}, text.tab.get())
                                 .locate(&text.text[text.text.find(lost_character)]);
      text.undecodable = {
          Code::undecodable,
          place_text(text.name, text.tab ? text.tab->name : "", place) + ": " + fault};
    }
    texts.push_back(std::move(text));
    return std::nullopt;
  };
  if (!document.archive) {
    if (const MaybeRefusal refusal = add({document.name}, *document.bytes, document.encoding))
      return *refusal;
    return texts;
  }
  const auto members = texts_in(*document.archive);
  if (!members)
    return Refusal{members.refusal().code, document.name + ": " + members.refusal().message};
  for (const ArchiveText& member : *members) {
    MemorySource bytes(member.bytes);
    if (member.is_passed_over && member.tab) {
      remarks.push_back(document.name + ": " + hidden_tab_message(*member.tab));
    } else if (member.is_passed_over) {
      remarks.push_back(tr(
          "{file} is inside a zip, so it is not read; if it holds games, unpack it and name it too",
          {{"file", name_of(member, document)}}));
    } else if (const MaybeRefusal refusal = add({name_of(member, document), member.tab}, bytes,
                                                encoding_of(member, document))) {
      return *refusal;
    }
  }
  return texts;
}

}  // namespace kavade

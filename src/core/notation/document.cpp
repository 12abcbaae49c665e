#include "notation/document.hpp"

#include <fmt/format.h>

namespace kavade {

namespace {

constexpr std::string_view is_inside_a_zip =
    "is inside a zip, so it is not read; if it holds games, unpack it and name it too";

std::string name_of(const ArchiveText& text, const Document& document) {
  return text.tab ? document.name : document.name + "/" + text.member;
}

std::string encoding_of(const ArchiveText& text, const Document& document) {
  return text.tab ? "UTF-8" : document.encoding;
}

}  // namespace

bool DocumentBatches::next(Batch& batch) {
  if (document_.archive) return next_of_archive(batch);
  if (!batches_)
    batches_.emplace(document_.name, *document_.bytes,
                     SourceOptions{.encoding = document_.encoding});
  return batches_->next(batch);
}

bool DocumentBatches::complain(Batch& batch, const std::string& file, Code code,
                               std::string message) const {
  batch = {.file = file};
  batch.games.push_back(GameText::complaint(batch.text, code, std::move(message)));
  batch.games.back().number = std::max<uint64_t>(games_, 1);
  return true;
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
    if (next_text_ == texts_->size()) {
      return !std::exchange(has_game_or_error_, true) &&
             complain(batch, document_.name, Code::no_game,
                      "there is no game here; a zip is read for its text files, and a tab needs a "
                      "header row with a Result or a Moves column");
    }
    const ArchiveText& text = (*texts_)[next_text_++];
    const std::string name = name_of(text, document_);
    if (text.is_passed_over)
      return complain(batch, name, Code::unread_member,
                      "this document " + std::string(is_inside_a_zip));
    batches_.emplace(name, text_.emplace(text.bytes),
                     SourceOptions{.encoding = encoding_of(text, document_),
                                   .tab = text.tab,
                                   .games_before = text.tab ? games_ : 0,
                                   .may_have_no_game = true});
  }
  for (const GameText& game : batch.games) {
    games_ += game.is_game() ? 1 : 0;
    has_game_or_error_ |= game.is_game() || severity_of(game.code) == Severity::error;
  }
  return true;
}

Checked<std::vector<DocumentText>> read_texts(const Document& document, size_t largest,
                                              std::vector<std::string>& remarks) {
  std::vector<DocumentText> texts;
  size_t room = largest;
  const auto add = [&](DocumentText text, ByteSource& bytes,
                       const std::string& encoding) -> MaybeRefusal {
    Decoder decoder(bytes, encoding);
    while (text.text.size() <= room && decoder.read(text.text, SourceOptions::default_chunk)) {
    }
    if (!decoder.binary_kind().empty())
      return Refusal{Code::not_text, fmt::format("{} is {}", text.name, decoder.binary_kind())};
    if (text.text.size() > room)
      return Refusal{Code::game_too_large,
                     fmt::format("{} is too large: it has over {} MiB of text", document.name,
                                 largest >> 20U)};
    room -= text.text.size();
    if (decoder.has_guessed_windows_1252())
      remarks.push_back(fmt::format("{} {}", text.name, windows_1252_remark));
    text.has_lost_characters = decoder.has_lost_characters();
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
    if (member.is_passed_over) {
      remarks.push_back(fmt::format("{} {}", name_of(member, document), is_inside_a_zip));
    } else if (const MaybeRefusal refusal = add({name_of(member, document), member.tab}, bytes,
                                                encoding_of(member, document))) {
      return *refusal;
    }
  }
  return texts;
}

}  // namespace kavade

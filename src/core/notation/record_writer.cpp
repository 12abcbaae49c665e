#include "notation/record_writer.hpp"

#include <algorithm>
#include <iterator>

#include "grammar/kgn.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string list_head() {
  return "{\"version\": " + std::to_string(format_version) + ", \"games\": [";
}

/// The text up to the end of its last line that is not blank.
SourceText without_blank_lines_after(SourceText text) {
  const size_t last = text.find_last_not_of(" \t\r\n");
  return text.substr(0, std::min(text.find('\n', last), text.size() - 1) + 1);
}

}  // namespace

uint64_t GamesDigest::of(const Record& record) { return fingerprint(kgn_text(record)); }

uint64_t GamesDigest::of(const ParsedGame& game) {
  assert(game.is_game());
  return game.is_valid_game() ? of(game.reading.record) : 1;
}

Format format_for_name(std::string_view name) {
  if (name.ends_with(".jsonl")) return Format::jsonl;
  return name.ends_with(".json") ? Format::json : Format::kgn;
}

void RecordWriter::write_titles(const ParsedGame& parsed) {
  std::string titles(parsed.text.title);
  for (const Passage& passage : parsed.batch.passages_of(parsed.text)) {
    if (passage.kind == Passage::Kind::aside)
      titles.append(titles.empty() ? "" : "\n").append(passage.text);
  }
  if (titles.empty() || format_ != Format::kgn) return;
  separate();
  text_.append(tidy_comment(titles)).append("\n\n");
  emit();
}

void RecordWriter::count(const ParsedGame& parsed) {
  if (!parsed.is_game()) return;
  ++games_;
  if (digest_) digest_->add(GamesDigest::of(parsed));
}

std::string typed_text_with(const ParsedGame& parsed, const std::vector<Tag>& changes) {
  const auto typed = parsed.batch.tags_of(parsed.text);
  std::vector<TagText> tags(typed.begin(), typed.end());
  for (const Tag& change : changes) {
    const TagId id = identify_tag(change.name);
    const auto is_replaced = [&](const TagText& tag) {
      if (id == TagId::other) return equal_ignoring_case(tag.name, change.name);
      return tag.id == id || tag_for_colour(parsed.reading.game, tag.name) == id;
    };
    const auto place = std::ranges::find_if(tags, is_replaced) - tags.begin();
    std::erase_if(tags, is_replaced);
    if (!change.value.empty())
      tags.insert(tags.begin() + place,
                  {id, TagText::Form::literal, change.name, change.value, {}});
  }
  std::string out;
  write_typed_game(out, tags, parsed.batch.passages_of(parsed.text));
  return out;
}

std::string standalone_text(const ParsedGame& parsed) {
  const GameText& text = parsed.text;
  const Reading& reading = parsed.reading;
  if (parsed.is_valid_game()) return kgn_text(reading.record);
  if (text.kind != GameText::Kind::game)
    return "{" + reading.findings.first_error().message + "}\n\n";
  const bool leans_on_flags = reading.used_defaults && reading.record.start;
  if (parsed.format != Format::kgn || (text.form != GameText::Form::table && !leans_on_flags))
    return std::string(trim(text.body)) + "\n\n";
  return typed_text_with(parsed,
                         leans_on_flags ? setting_tags(reading.record) : std::vector<Tag>());
}

std::optional<std::string> retagged_text(const ParsedGame& parsed,
                                         const std::vector<Tag>& changes) {
  std::vector<Tag> tidy;
  tidy.reserve(changes.size());
  for (const auto& [name, value] : changes) tidy.push_back({name, printable(trim(value))});
  if (parsed.is_valid_game()) {
    Record record = parsed.reading.record.copy();
    for (const auto& [name, value] : tidy) {
      if (identify_tag(name) == TagId::termination) {
        record.termination = value;
      } else if (value.empty()) {
        record.erase_tag(name);
      } else {
        record.set_tag(name, value);
      }
    }
    return kgn_text(record);
  }
  if (parsed.text.kind != GameText::Kind::game || parsed.format != Format::kgn) return std::nullopt;
  if (parsed.reading.used_defaults && parsed.reading.record.start)
    std::ranges::copy(setting_tags(parsed.reading.record), std::back_inserter(tidy));
  return typed_text_with(parsed, tidy);
}

bool is_tag_name(std::string_view name) { return grammar::matches<grammar::tag_name>(name); }

RecordWriter::Rendered RecordWriter::render(const Record& record) const {
  // A buffer that keeps its room is quicker than a new text that has to grow.
  thread_local std::string text;
  text.clear();
  const uint64_t digest = digest_ ? GamesDigest::of(record) : 0;
  if (format_ != Format::kgn) {
    bool is_long = false;
    write_json(text, record, json_form_, [&] {
      is_long = true;
      return false;
    });
    if (is_long) return {"", digest, std::make_shared<const Record>(record.copy())};
    if (format_ == Format::jsonl) text += '\n';
  } else {
    write_kgn(text, record);
  }
  return {text, digest};
}

void RecordWriter::write(const Rendered& game) {
  separate();
  emit();
  ++games_;
  if (digest_) digest_->add(game.digest);
  if (!game.long_game) return emit(game.text);
  write_json(text_, *game.long_game, json_form_, [this] {
    emit();
    return true;
  });
  if (format_ == Format::jsonl) text_ += '\n';
  emit();
}

bool RecordWriter::copy(const ParsedGame& parsed) {
  const GameText& text = parsed.text;
  if (text.code == Code::no_game || text.code == Code::not_text) return false;
  if (text.kind == GameText::Kind::table_head) return true;
  if (format_ != Format::kgn || parsed.format != Format::kgn) return parsed.reading.is_valid();
  if (text.form == GameText::Form::table && text.kind != GameText::Kind::game) return false;
  if (text.kind != GameText::Kind::remainder) separate();
  count(parsed);
  const bool is_piece = text.kind != GameText::Kind::game && text.code != Code::stray_text;
  if (text.form == GameText::Form::table) {
    write_typed_game(text_, parsed.batch.tags_of(text), parsed.batch.passages_of(text));
  } else {
    text_ += is_piece ? text.whole : without_blank_lines_after(text.whole);
  }
  emit();
  return true;
}

bool RecordWriter::write_or_copy(const ParsedGame& parsed) {
  if (!parsed.is_valid_game()) return copy(parsed);
  write_titles(parsed);
  write(parsed.reading.record);
  return true;
}

bool RecordWriter::pass_on(const ParsedGame& parsed) {
  const GameText& text = parsed.text;
  const bool same_notation = (format_ == Format::kgn) == (parsed.format == Format::kgn);
  const bool stands_alone = !parsed.reading.used_defaults && text.form == GameText::Form::kgn &&
                            (format_ != Format::kgn || text.passage_count > 0);
  if (parsed.is_valid_game() && !(same_notation && stands_alone)) {
    write(parsed.reading.record);
    return true;
  }
  if (!same_notation) return false;
  if (text.form == GameText::Form::table) return copy(parsed);
  separate();
  count(parsed);
  if (format_ == Format::kgn) {
    text_ += without_blank_lines_after(text.body);
  } else {
    std::ranges::replace_copy_if(
        trim(text.body), std::back_inserter(text_), [](char c) { return c == '\n' || c == '\r'; },
        ' ');
    if (format_ == Format::jsonl) text_ += '\n';
  }
  emit();
  return true;
}

void RecordWriter::separate() {
  if (format_ == Format::json) text_ += started_ ? ",\n" : list_head() + "\n";
  end_copied_text();
  started_ = true;
}

void RecordWriter::end_copied_text() {
  if (format_ == Format::kgn && started_ && !after_blank_line_) {
    text_ += line_is_open_ ? "\n\n" : "\n";
  }
}

void RecordWriter::emit(std::string_view text) {
  if (text.empty()) return;
  line_is_open_ = !text.ends_with('\n');
  after_blank_line_ = text.ends_with("\n\n");
  sink_(text);
}

void RecordWriter::emit() {
  emit(text_);
  text_.clear();
}

void RecordWriter::finish() {
  if (format_ == Format::json) text_ += started_ ? "\n]}\n" : list_head() + "]}\n";
  end_copied_text();
  emit();
}

}  // namespace kavade

// The entry points of the WebAssembly, and the requests that are about files, sheets and
// the language.

#include "requests.hpp"

#include "app/columns.hpp"
#include "app/event.hpp"
#include "app/inputs.hpp"
#include "app/records.hpp"
#include "browser_archive.hpp"

namespace kavade {

Fields::Fields(std::span<std::string> words) {
  for (size_t at = 0; at + 1 < words.size(); at += 2)
    fields_[words[at]].values.push_back(std::move(words[at + 1]));
}

std::span<const std::string> Fields::texts(const std::string& name) {
  Field& field = fields_[prefix_ + name];
  field.was_read = true;
  return field.values;
}

const std::string& Fields::text(const std::string& name) {
  static const std::string none;
  return texts(name).empty() ? none : texts(name).front();
}

std::optional<std::string> Fields::text_if_any(const std::string& name) {
  return trim(text(name)).empty() ? std::nullopt : std::optional(text(name));
}

std::vector<uint64_t> Fields::numbers(const std::string& name) {
  std::vector<uint64_t> all;
  for (const std::string& each : texts(name)) all.push_back(parse_unsigned(each).value_or(0));
  return all;
}

MaybeRefusal Fields::check_all_were_read() const {
  for (const auto& [name, field] : fields_) {
    if (!field.was_read)
      return Refusal{Code::bad_field, "this request has no field " + in_quotes(name)};
  }
  return std::nullopt;
}

Checked<std::unique_ptr<app::SourceInputs>> sheets_in(Fields& fields) {
  auto defaults = Defaults::from(fields.text("game"), fields.text("rules"), "");
  if (!defaults) return defaults.refusal();
  return sheets_in(fields, *defaults);
}

std::unique_ptr<app::SourceInputs> sheets_in(Fields& fields, const Defaults& defaults) {
  auto inputs = std::make_unique<app::SourceInputs>(defaults);
  const auto names = fields.texts("names");
  const auto texts = fields.texts("texts");
  for (size_t at = 0; at < texts.size(); ++at)
    inputs->add({.name = at < names.size() ? names[at] : "",
                 .bytes = std::make_unique<MemorySource>(texts[at]),
                 .was_decoded = true});
  return inputs;
}

namespace {

JsonWriter& write_place(JsonWriter& json, const app::TypedPlace& place) {
  return json.begin_object()
      .field("line", place.line)
      .field("column", place.column)
      .field("typed", place.typed);
}

MaybeRefusal answer_check(Fields& fields, JsonWriter& json) {
  // Each search for a repair may take a second, and nobody mends more than this at one go.
  constexpr uint64_t errors_to_repair = 20;
  auto sheets = sheets_in(fields);
  if (!sheets) return sheets.refusal();
  app::GameStream stream(**sheets, errors_to_repair);
  std::vector<std::string> games;
  std::vector<size_t> sheets_of_games;
  json.begin_object().key("findings").begin_array();
  while (const auto game = stream.next()) {
    if (game->is_game) {
      games.push_back(game->is_valid() ? game->kgn() : game->standalone);
      sheets_of_games.push_back((*sheets)->current());
    }
    size_t errors = 0;
    for (const app::LocatedFinding& finding : game->findings) {
      write_place(json, finding.place).field("sheet", (*sheets)->current());
      json.field("isError", finding.is_error())
          .field("isDoubt", finding.is_doubt)
          .field("code", name_of(finding.code));
      json.field("legal", finding.legal).field("message", finding.message);
      if (game->is_game && finding.is_error())
        json.field("game", games.size() - 1).field("fault", errors++);
      json.key("repairs").begin_array();
      for (const auto& [place, replacement, description, mends_all] : finding.repairs) {
        write_place(json, place).field("mended", replacement).field("change", description);
        json.field("mendsAll", mends_all).end_object();
      }
      json.end_array().end_object();
    }
  }
  json.end_array()
      .field("games", games)
      .field("sheetsOfGames", sheets_of_games)
      .field("summary", trim(stream.totals().text()))
      .end_object();
  return std::nullopt;
}

MaybeRefusal answer_file(Fields& fields, JsonWriter& json) {
  const Document document{fields.text("name"), std::make_unique<MemorySource>(fields.text("bytes")),
                          fields.flag("isZip") ? browser_archive() : nullptr, "", true};
  const auto answer =
      fields.flag("isList") ? app::open_as_list(document) : app::open_as_sheets(document);
  if (!answer) return answer.refusal();
  json.begin_object()
      .field("remarks", answer->warnings)
      .field("isUndecodable", answer->found_fault)
      .key("texts")
      .begin_array();
  for (const auto& [name, text] : answer->data)
    json.begin_object().field("name", name).field("text", text).end_object();
  json.end_array().end_object();
  return std::nullopt;
}

MaybeRefusal answer_head_columns(Fields& fields, JsonWriter& json) {
  const TableKind kind = fields.flag("isList") ? TableKind::list : TableKind::games;
  const app::HeadedText headed =
      app::head_columns(fields.text("text"), kind, fields.texts("meanings"));
  json.begin_object().field("text", headed.text).field("headings", headed.headings);
  json.field("meanings", headed.meanings).field("examples", headed.examples);
  json.field("withNewHeadings", headed.with_new_headings);
  json.field("choices", meanings_for(kind)).field("isSettled", headed.is_settled).end_object();
  return std::nullopt;
}

MaybeRefusal answer_spare_columns(Fields& fields, JsonWriter& json) {
  const std::string& text = fields.text("text");
  return fields.flag("isList") ? write_checked(json, app::spare_columns_of_list(text))
                               : write_value(json, app::spare_columns_of_sheet(text));
}

MaybeRefusal answer_keep_columns(Fields& fields, JsonWriter& json) {
  return write_value(json, app::sheet_with_columns(fields.text("text"), fields.texts("kept")));
}

MaybeRefusal answer_language(Fields& fields, JsonWriter& json) {
  set_language(language_named(fields.text("code")).value_or(Language::english));
  return write_value(json, language_code());
}

/// Each {name} in `names` stays in the translation, so that the script can fill it in many times.
MaybeRefusal answer_translate(Fields& fields, JsonWriter& json) {
  constexpr size_t most_names = 5;
  const auto given = fields.texts("names");
  if (given.size() > most_names) return Refusal{Code::bad_field, "a message has too many names"};
  std::array<std::string, most_names> names;
  std::array<std::string, most_names> marks;
  std::ranges::copy(given, names.begin());
  const auto kept = [&](size_t at) {
    marks[at].append("{").append(names[at]).append("}");
    return Argument(names[at].c_str(), marks[at]);
  };
  const Arguments arguments{kept(0), kept(1), kept(2), kept(3), kept(4)};
  const std::string& message = fields.text("message");
  if (const auto count = fields.number_if_any("count"))
    return write_value(json, trn(message, fields.text("other"), *count, arguments));
  const std::string& context = fields.text("context");
  return write_value(json,
                     context.empty() ? tr(message, arguments) : trc(context, message, arguments));
}

MaybeRefusal answer(const std::string& name, Fields fields, JsonWriter& json) {
  static const std::map<std::string_view, Handler> own{{"check", answer_check},
                                                       {"language", answer_language},
                                                       {"translate", answer_translate},
                                                       {"file", answer_file},
                                                       {"headColumns", answer_head_columns},
                                                       {"spareColumns", answer_spare_columns},
                                                       {"keepColumns", answer_keep_columns}};
  Handler handler = own.contains(name) ? own.at(name) : game_handler(name);
  if (handler == nullptr) handler = event_handler(name);
  if (handler == nullptr) return Refusal{Code::bad_field, "there is no request " + in_quotes(name)};
  const MaybeRefusal refusal = handler(fields, json);
  return refusal ? refusal : fields.check_all_were_read();
}

std::vector<std::string> request_words;
std::string last_answer;

}  // namespace

std::vector<std::string> take_words() { return std::exchange(request_words, {}); }

extern "C" {

/// Returns where the script is to put the next word. The first is the request's name.
[[clang::export_name("addWord")]] char* kavade_add_word(size_t size) {
  return request_words.emplace_back(size, '\0').data();
}

/// Answers the request, and returns the size of the answer.
[[clang::export_name("ask")]] size_t kavade_ask() {
  std::vector<std::string> words = take_words();

  last_answer.clear();
  JsonWriter json(last_answer);
  if (const MaybeRefusal refusal = answer(words.at(0), Fields(std::span(words).subspan(1)),
                                          json.begin_object().key("value"))) {
    last_answer.clear();
    JsonWriter(last_answer)
        .begin_object()
        .field("code", name_of(refusal->code))
        .field("message", refusal->message);
  }
  return (last_answer += '}').size();
}

[[clang::export_name("answer")]] const char* kavade_answer() { return last_answer.data(); }
}

}  // namespace kavade

#include "text/translation.hpp"

#include <algorithm>
#include <span>

#include "text/catalogues.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

Language chosen_language = Language::english;
thread_local int english_scopes = 0;

/// Finds a message in a little-endian MO file, whose originals are sorted. The result has a NUL
/// between plural forms, and is empty if there is no translation. The C library's gettext reads
/// only files, and WebAssembly has none.
std::string_view look_up(std::string_view catalogue, std::string_view key) {
  if (catalogue.empty() || key.empty()) return {};
  const auto number_at = [&](size_t offset) {
    uint32_t number = 0;
    for (size_t byte = 4; byte-- > 0;)
      number = number << 8U | static_cast<uint8_t>(catalogue[offset + byte]);
    return number;
  };
  const auto entry = [&](size_t table, size_t index) {
    return catalogue.substr(number_at(table + 8 * index + 4), number_at(table + 8 * index));
  };
  const size_t originals = number_at(12);
  for (size_t low = 0, high = number_at(8); low < high;) {
    const size_t middle = (low + high) / 2;
    const std::string_view forms = entry(originals, middle);
    const int order = forms.substr(0, forms.find('\0')).compare(key);
    if (order == 0) return entry(number_at(16), middle);
    (order < 0 ? low : high) = order < 0 ? middle + 1 : middle;
  }
  return {};
}

std::string_view translation_of(std::string_view key) {
  if (language() == Language::kannada) return look_up(catalogues::kn, key);
  return language() == Language::hindi ? look_up(catalogues::hi, key) : "";
}

/// The pseudo-language has a Cyrillic letter for each Latin one, and so the same widths.
void append_words(std::string& out, std::string_view words) {
  if (language() != Language::pseudo) {
    out += words;
    return;
  }
  for (const char c : words) {
    const int code = 0x410 + (c - 'A');
    if (is_letter(c)) out += static_cast<char>(0xC0 + code / 64);
    out += is_letter(c) ? static_cast<char>(0x80 + code % 64) : c;
  }
}

std::string filled(std::string_view text, std::span<const Argument> arguments) {
  std::string out;
  for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const size_t close = text.find('}', open);
    const auto argument =
        std::ranges::find(arguments, text.substr(open + 1, close - open - 1), &Argument::name);
    const bool is_named = close != std::string_view::npos && argument != arguments.end();
    append_words(out, text.substr(0, is_named ? open : open + 1));
    if (is_named) argument->append_to(out);
    text.remove_prefix((is_named ? close : open) + 1);
  }
  append_words(out, text);
  return out;
}

std::string all_but_last(const std::vector<std::string>& items) {
  return join({items.begin(), items.end() - 1}, ", ");
}

}  // namespace

std::optional<Language> language_named(std::string_view name) {
  const std::string code = lower_case(name.substr(0, name.find_first_of("_-.@")));
  const auto found = std::ranges::find(language_codes, code);
  if (found == language_codes.end()) return std::nullopt;
  return static_cast<Language>(found - language_codes.begin());
}

void set_language(Language language) { chosen_language = language; }
Language language() { return english_scopes > 0 ? Language::english : chosen_language; }

InEnglish::InEnglish() { ++english_scopes; }
InEnglish::~InEnglish() { --english_scopes; }

void Argument::append_to(std::string& out) const {
  if (is_number_) {
    out += std::to_string(number_);
  } else {
    out += text_;
  }
}

std::string tr(std::string_view message, Arguments arguments) {
  return tr_with(message, {arguments.begin(), arguments.size()});
}

std::string tr_with(std::string_view message, std::span<const Argument> arguments) {
  const std::string_view translation = translation_of(message);
  return filled(translation.empty() ? message : translation, arguments);
}

std::string trn(std::string_view one, std::string_view other, uint64_t count, Arguments arguments) {
  std::vector<Argument> all(arguments);
  all.emplace_back("count", count);
  const std::string_view forms = translation_of(one);
  if (forms.empty()) return filled(count == 1 ? one : other, all);
  // Kannada and Hindi both have the singular for 0 and 1, as each catalogue's Plural-Forms says.
  const size_t parting = forms.find('\0');
  return filled(count > 1 ? forms.substr(parting + 1) : forms.substr(0, parting), all);
}

std::string trc(std::string_view context, std::string_view message, Arguments arguments) {
  const std::string_view translation =
      translation_of(std::string(context).append("\4").append(message));
  return filled(translation.empty() ? message : translation, {arguments.begin(), arguments.size()});
}

std::string warning_text(std::string_view message) {
  return tr("warning: {message}", {{"message", message}});
}

std::string list_with_and(const std::vector<std::string>& items) {
  if (items.size() < 2) return join(items, "");
  return tr("{others} and {last}", {{"others", all_but_last(items)}, {"last", items.back()}});
}

std::string list_with_or(const std::vector<std::string>& items) {
  if (items.size() < 2) return join(items, "");
  return tr("{others} or {last}", {{"others", all_but_last(items)}, {"last", items.back()}});
}

}  // namespace kavade

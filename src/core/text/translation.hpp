// Messages for people, in the chosen language. The English text is the key, as with gettext, and
// the catalogues in src/languages are built in. kavade-internals(7) says how to write a message.

#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kavade {

/// The pseudo-language is for tests. It replaces each letter of a message, so that any English that
/// is left shows.
enum class Language : uint8_t { english, kannada, hindi, pseudo };

/// In the order of Language. The pseudo-language's code is one that ISO 639 keeps for private use.
inline constexpr std::array<std::string_view, 4> language_codes{"en", "kn", "hi", "qps"};

/// Reads a code, or a locale's name such as "kn_IN.UTF-8" or "hi-IN".
std::optional<Language> language_named(std::string_view name);

/// Sets the language of the whole program. No other thread may be running.
void set_language(Language language);

/// The language that messages now have in this thread.
Language language();
inline std::string_view language_code() { return language_codes[static_cast<size_t>(language())]; }

/// While one exists, this thread's messages are in English. It is for text that a program reads,
/// such as a CSV file's headings, where that is made by the same code as text for people.
class InEnglish {
 public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();
};

/// The value of a {name} in a message. It only views its text, so it must not be stored.
class Argument {
 public:
  Argument(const char* name, std::string_view text) : name_(name), text_(text) {}
  Argument(const char* name, char letter) = delete;
  template <std::integral Number>
  Argument(const char* name, Number number)
      : name_(name), number_(static_cast<int64_t>(number)), is_number_(true) {}

  std::string_view name() const { return name_; }
  void append_to(std::string& out) const;

 private:
  const char* name_;
  std::string_view text_;
  int64_t number_ = 0;
  bool is_number_ = false;
};

using Arguments = std::initializer_list<Argument>;

/// Translates a message and fills it in: tr("{seat} must throw first", {{"seat", name}}). Braces
/// that name no argument stay as they are, and an argument's text is never looked into.
std::string tr(std::string_view message, Arguments arguments = {});

/// The same, for arguments that were gathered beforehand.
std::string tr_with(std::string_view message, std::span<const Argument> arguments);

/// Like `tr`, in the plural form that suits `count`, which is also the argument {count}.
std::string trn(std::string_view one, std::string_view other, uint64_t count,
                Arguments arguments = {});

/// Like `tr`, for a short message that means different things in different places. The context
/// tells a translator which: trc("a column of games", "Won").
std::string trc(std::string_view context, std::string_view message, Arguments arguments = {});

/// Marks a message in a table for extraction. Pass it to `tr` where it is used.
constexpr std::string_view translatable(std::string_view message) { return message; }

/// Puts "warning: " before a message. The page finds that prefix by the same translation.
std::string warning_text(std::string_view message);

/// These join items as in "a, b and c" and "a, b or c".
std::string list_with_and(const std::vector<std::string>& items);
std::string list_with_or(const std::vector<std::string>& items);

}  // namespace kavade

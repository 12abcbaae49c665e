#include "event/stored_doubts.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr std::string_view quoting_message = translatable("{message}; it reads {text}");

/// The arguments with which a message gives this text, in their order. There are none if it cannot.
std::vector<std::string_view> arguments_in(std::string_view text, std::string_view message) {
  const auto take_words = [&] {
    const std::string_view words = message.substr(0, message.find('{'));
    message.remove_prefix(words.size());
    return words;
  };
  if (!take_prefix(text, take_words())) return {};
  std::vector<std::string_view> arguments;
  while (!message.empty()) {
    message.remove_prefix(message.find('}') + 1);
    const std::string_view words = take_words();
    const size_t end = words.empty() ? text.size() : text.find(words);
    if (end == std::string_view::npos) return {};
    arguments.push_back(text.substr(0, end));
    text.remove_prefix(end + words.size());
  }
  return text.empty() ? arguments : std::vector<std::string_view>();
}

std::string shown_pairing(std::string_view english) {
  constexpr std::string_view against = " v ";
  const size_t at = english.rfind(against);
  if (at == std::string_view::npos) return std::string(english);
  return tr("{first} v {second}", {{"first", shown_pairing(english.substr(0, at))},
                                   {"second", english.substr(at + against.size())}});
}

std::string general_doubt(Code code, std::string_view english) {
  switch (code) {
    case Code::other_sender: return tr("part of this game comes from another sender");
    case Code::between_games:
    case Code::misplaced_tag: return tr("some of this text could belong to another game");
    case Code::ditto_mark: return tr("a ditto mark stands for a value");
    case Code::column_cuts_game: return tr("a column may cut one game into several");
    case Code::undecodable: return tr("some characters could not be read");
    case Code::other_result:
    case Code::unclear_winner: return tr("it is not clear who won");
    case Code::seat_order: return tr("it is not clear who had which seat");
    case Code::short_row:
    case Code::bad_cell: return tr("a cell of this row may be misplaced or misread");
    case Code::hidden_row: return tr("this row is hidden or struck through");
    case Code::hidden_game: return tr("another game seems to start inside this one");
    case Code::counted_with_error: return tr("the game counts, though it has an error");
    case Code::no_result: return tr("the game has no result that counts");
    default: return std::string(english);
  }
}

}  // namespace

std::string quoting(std::string_view message, std::string_view text) {
  return tr(quoting_message, {{"message", message}, {"text", in_quotes(text)}});
}

std::string shown_doubt(Code code, const std::string& english) {
  if (language() == Language::english) return english;
  if (const auto parts = arguments_in(english, quoting_message); !parts.empty())
    return tr(quoting_message,
              {{"message", shown_doubt(code, std::string(parts[0]))}, {"text", parts[1]}});
  if (const auto parts = arguments_in(english, corrected_result_message); !parts.empty())
    return tr(corrected_result_message, {{"scores", shown_pairing(parts[0])}});
  if (const auto parts = arguments_in(english, two_names_message); !parts.empty())
    return tr(two_names_message, {{"name", parts[0]}, {"other", parts[1]}});
  // A message with no arguments is its own key in the catalogue.
  const std::string whole = tr(english);
  return whole != english ? whole : general_doubt(code, english);
}

}  // namespace kavade

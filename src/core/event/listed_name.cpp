#include "event/listed_name.hpp"

#include <algorithm>

#include "notation/sheets/short_rows.hpp"
#include "text/plain_text.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr std::string_view signs_of_phone_number = "0123456789+-(). ";
constexpr std::string_view signs_after_name = " ,:;-/([";
constexpr size_t nowhere = std::string_view::npos;

bool is_among_words(std::string_view word, std::string_view list) {
  return std::ranges::count(split_words(list), lower_case(word.substr(0, word.find('.')))) > 0;
}

std::string_view up_to_signs(std::string_view text) {
  return text.substr(0, text.find_last_not_of(signs_after_name) + 1);
}

std::string_view last_word_of(std::string_view text) {
  text = up_to_signs(text);
  return text.substr(text.find_last_of(signs_after_name) + 1);
}

size_t find_phone_number(std::string_view line) {
  for (size_t at = 1; (at = line.find_first_of("0123456789+(", at)) != nowhere;) {
    const auto run = line.substr(at, line.find_first_not_of(signs_of_phone_number, at) - at);
    const auto number = run.substr(0, run.find_last_of("0123456789") + 1);
    const auto first = run.substr(0, run.find(' '));
    // The name may end in a sign or a small number of its own, as "Class 7" does.
    const bool is_of_name = first.size() <= 2 && first != "91" && first.size() < number.size() &&
                            is_phone_number(number.substr(first.size()));
    if (!is_of_name && !is_digit(line[at - 1]) &&
        (is_phone_number(number) || is_phone_number(first)))
      return at;
    at += first.size();
  }
  return nowhere;
}

/// Finds the number in "age 12" or "12 yrs". "Under 12 years" may be a team's name.
size_t find_age(std::string_view line) {
  for (size_t at = 1; (at = line.find_first_of("0123456789", at)) != nowhere;) {
    const size_t end = std::min(line.find_first_not_of("0123456789", at), line.size());
    const auto before = last_word_of(line.substr(0, at));
    const auto rest = trim(line.substr(end));
    const auto after = rest.substr(0, rest.find_first_of(" ,;)]"));
    if (end - at <= 2 && !is_digit(line[at - 1]) && !is_among_words(before, "under u") &&
        (is_among_words(before, "age aged उम्र आयु ವಯಸ್ಸು") ||
         is_among_words(after, "yr yrs year years yo y/o साल वर्ष ವರ್ಷ")))
      return at;
    at = end;
  }
  return nowhere;
}

/// Drops the words that lead up to a phone number or an age, and a bracket that holds them.
std::string_view without_labels(std::string_view name) {
  if (const size_t open = name.rfind('('); open != nowhere && name.find(')', open) == nowhere)
    name = name.substr(0, open);
  for (name = up_to_signs(name);;) {
    const std::string_view word = last_word_of(name);
    const std::string_view rest = up_to_signs(name.substr(0, name.size() - word.size()));
    if (rest.empty() ||
        !is_among_words(word,
                        "ph phone mob mobile tel no number contact whatsapp mother father parent "
                        "age aged फोन मोबाइल उम्र आयु ಫೋನ್ ಮೊಬೈಲ್ ವಯಸ್ಸು"))
      return name;
    name = rest;
  }
}

}  // namespace

ListedName name_in_list(std::string_view line) {
  const PlainText plain(line);
  std::string_view name = plain.text();
  ListedName listed{std::string(line)};
  if (const size_t start = name.find_first_not_of(signs_of_phone_number);
      start != nowhere && is_phone_number(name.substr(0, start))) {
    name.remove_prefix(std::min(name.find_first_not_of(" ,:;-", start), name.size()));
    listed.had_phone_number = true;
  }
  const size_t phone_number = find_phone_number(name);
  const size_t age = find_age(name);
  if (std::min(phone_number, age) != nowhere) {
    name = without_labels(name.substr(0, std::min(phone_number, age)));
    listed.had_phone_number |= phone_number != nowhere;
    listed.had_age = age != nowhere;
  }
  if (name.empty() || name == plain.text()) return {std::string(line)};
  const auto start = static_cast<size_t>(name.data() - plain.text().data());
  listed.name.assign(plain.typed_at(start), plain.typed_at(start + name.size()));
  return listed;
}

}  // namespace kavade

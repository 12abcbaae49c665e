#include "event/listed_name.hpp"

#include <algorithm>
#include <map>

#include "notation/sheets/short_rows.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr std::string_view signs_of_phone_number = "0123456789+-(). ";
constexpr std::string_view signs_after_name = " ,:;-/([";
constexpr size_t nowhere = std::string_view::npos;

/// The word may be in capitals, or be cut short with a full stop.
bool is_among_words(std::string_view word, std::string_view list) {
  return is_listed_word(lower_case(word.substr(0, word.find('.'))), list);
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

/// Finds a date of birth such as 12/3/2014.
size_t find_date(std::string_view line) {
  for (size_t at = 1; (at = line.find_first_of("0123456789", at)) != nowhere;) {
    const auto run = line.substr(at, line.find_first_not_of("0123456789/.-", at) - at);
    const auto date = run.substr(0, run.find_last_of("0123456789") + 1);
    if (date.size() >= 6 && date.size() <= 10 &&
        std::ranges::count_if(date, std::not_fn(is_digit)) == 2)
      return at;
    at += run.size();
  }
  return nowhere;
}

size_t find_email_address(std::string_view line) {
  const size_t sign = line.find('@');
  if (sign == nowhere || line.find('.', sign) >= line.find(' ', sign)) return nowhere;
  const size_t before = line.find_last_of(" ,:;([<", sign);
  return before != nowhere && before + 1 < sign ? before + (line[before] == '<' ? 0 : 1) : nowhere;
}

/// Drops the words that lead up to what is private, and a bracket that holds them.
std::string_view without_labels(std::string_view name) {
  if (const size_t open = name.rfind('('); open != nowhere && name.find(')', open) == nowhere)
    name = name.substr(0, open);
  for (name = up_to_signs(name);;) {
    const std::string_view word = last_word_of(name);
    const std::string_view rest = up_to_signs(name.substr(0, name.size() - word.size()));
    if (rest.empty() ||
        !is_among_words(word,
                        "ph phone mob mobile tel no number contact whatsapp mother father parent "
                        "age aged dob born email e mail id फोन मोबाइल उम्र आयु ಫೋನ್ ಮೊಬೈಲ್ ವಯಸ್ಸು"))
      return name;
    name = rest;
  }
}

}  // namespace

ListLine::ListLine(SourceText line) : name(trim(line)) {
  const SourceText from_digits =
      name.substr(name.starts_with('(') || name.starts_with('#') ? 1 : 0);
  const size_t digits = std::min(from_digits.find_first_not_of("0123456789"), from_digits.size());
  const SourceText rest = trim(digits > 0 ? from_digits.substr(digits) : name);
  for (const std::string_view mark : {".", ")", ":", "- ", "* ", "•"}) {
    const SourceText after = rest.starts_with(mark) ? trim(rest.substr(mark.size())) : "";
    if (after.empty() || is_digit(rest[mark.size()]) || (digits == 0 && mark.size() == 1)) continue;
    name = after;
    is_marked = true;
  }
  // "10 A" may be a class's team, so a bare number counts only if the list's lines count up.
  if (is_marked || (digits > 0 && rest.data() != from_digits.data() + digits && !rest.empty())) {
    number = parse_unsigned(from_digits.substr(0, digits)).value_or(0);
    if (!is_marked) name = rest;
  }
}

ListedName name_in_list(std::string_view line) {
  const PlainText plain(line);
  std::string_view name = plain.text();
  const size_t letters = name.find_first_not_of(signs_of_phone_number);
  const bool opens_with_phone_number =
      letters != nowhere && is_phone_number(name.substr(0, letters));
  if (opens_with_phone_number)
    name.remove_prefix(std::min(name.find_first_not_of(" ,:;-", letters), name.size()));
  const size_t phone_number = find_phone_number(name);
  const size_t age = std::min(find_age(name), find_date(name));
  const size_t address = find_email_address(name);
  if (const size_t end = std::min({phone_number, age, address}); end != nowhere)
    name = without_labels(name.substr(0, end));
  ListedName listed{std::string(line)};
  if (name.empty() || name == plain.text()) return listed;
  const auto start = static_cast<size_t>(name.data() - plain.text().data());
  listed.name.assign(plain.typed_at(start), plain.typed_at(start + name.size()));
  const auto remark = [&](std::string_view message) {
    listed.remarks.push_back(tr(message, {{"name", in_quotes(listed.name)}}));
  };
  if (opens_with_phone_number || phone_number != nowhere)
    remark(translatable("the phone number beside {name} is left out"));
  if (age != nowhere) remark(translatable("the age beside {name} is left out"));
  if (address != nowhere) remark(translatable("the e-mail address beside {name} is left out"));
  return listed;
}

bool has_contact_details(const EntryList& list, size_t column) {
  return std::ranges::any_of(list.entrants, [&](const Entrant& entrant) {
    // These searches pass over a line's first character, which is a name's.
    const std::string cell = ' ' + plain_value(entrant.details[column]);
    return find_phone_number(cell) != nowhere || find_email_address(cell) != nowhere;
  });
}

Checked<EntryList> with_public_names(EntryList list) {
  std::map<std::string, const Entrant*> owners;
  for (const Entrant& entrant : list.entrants) {
    owners.emplace(name_key(entrant.name), &entrant);
    for (const std::string& alias : entrant.aliases) owners.emplace(name_key(alias), &entrant);
  }
  const auto is_marked = [](const Entrant& entrant) { return ListLine(entrant.name).is_marked; };
  const bool is_numbered =
      2 * std::ranges::count_if(list.entrants, is_marked) > std::ssize(list.entrants);
  for (Entrant& entrant : list.entrants) {
    ListedName listed = name_in_list(is_numbered && is_marked(entrant) ? ListLine(entrant.name).name
                                                                       : entrant.name);
    if (listed.name == entrant.name) continue;
    if (owners.emplace(name_key(listed.name), &entrant).first->second != &entrant) {
      return Refusal{
          Code::bad_row,
          tr("two entrants are {name} but for a number, an age or an address, which is not "
             "published; tell them apart in another way, such as by an initial",
             {{"name", in_quotes(listed.name)}})};
    }
    std::ranges::move(listed.remarks, std::back_inserter(list.remarks));
    // A slash would make two aliases of it when the list is written.
    if (entrant.name.find('/') == std::string::npos) entrant.aliases.push_back(entrant.name);
    entrant.name = listed.name;
  }
  return list;
}

}  // namespace kavade

// A name is published, so what is private is taken out of it.

#pragma once

#include "event/entry_list.hpp"

namespace kavade {

/// A line of a list, without any number or bullet before the name.
struct ListLine {
  SourceText name;
  uint64_t number = 0;
  bool is_marked = false;  ///< It has a bullet, or a number with punctuation, such as "1." or "2)".

  explicit ListLine(SourceText line);
};

struct ListedName {
  std::string name;
  std::vector<std::string> remarks{};  ///< They say what was left out.
};

/// The name is what follows any phone number at the line's start, up to the next one, or to an age,
/// a date or an e-mail address.
ListedName name_in_list(std::string_view line);

/// Whether anyone has a phone number or an e-mail address in this column.
bool has_contact_details(const EntryList& list, size_t column);

/// Applies `name_in_list` to the names of a list that has just been given, and drops their numbers
/// if most have one. Each stays an alias as it was typed, since saved rounds may have it so.
Checked<EntryList> with_public_names(EntryList list);

}  // namespace kavade

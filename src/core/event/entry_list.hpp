// An event's entrants, as the director lists them, with the rounds that each one plays in.

#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "findings/code.hpp"
#include "notation/document.hpp"
#include "text/byte_source.hpp"

namespace kavade {

struct Entrant {
  std::string name;
  std::vector<std::string> aliases{};
  std::optional<double> rating{};
  std::optional<double> deviation{}, volatility{};  ///< These go with a season's rating.
  std::string rated_after{};  ///< The last event that is in the rating, as a season names it.
  uint64_t joins = 1;
  uint64_t leaves = UINT64_MAX;
  std::vector<std::pair<uint64_t, uint64_t>> absences{};  ///< First and last rounds.
  std::vector<std::string> details{};                     ///< By the list's `columns`.

  bool plays_in(uint64_t round) const;
  std::set<uint64_t> rounds_absent() const;
};

struct EntryList {
  static constexpr size_t max_entrants = 2000;
  static constexpr size_t max_columns = 200;

  std::vector<std::string> columns;  ///< The list's own, such as School, as typed.
  std::vector<Entrant> entrants;
  std::vector<std::string> remarks{};  ///< What was guessed or passed over.

  std::optional<size_t> find_column(std::string_view name) const;
  /// The same for a column that a user has asked for. A refusal lists the columns.
  Checked<size_t> column_for(std::string_view name) const;

  /// The first of the `affiliation_names` that the list has.
  std::optional<size_t> affiliation_column() const;

  /// Adds the column if the list lacks it.
  void set_detail(size_t entrant, const std::string& column, std::string_view value);

  /// Takes out the list's own columns, except its affiliation and the `kept` ones.
  void keep_columns(std::span<const std::string> kept);

  /// The entrants' numbers by rating, highest first, and otherwise in the list's order.
  std::vector<size_t> seeds() const;

  /// Changes or refuses a text before it is read.
  using Preparer = std::function<MaybeRefusal(DocumentText&)>;

  /// A table as a spreadsheet saves it, or one name a line. A refusal names the row.
  static Checked<EntryList> read(const Document& document, const Preparer& prepare = {});

  /// The texts that read() takes: of a workbook with several tabs, only those with a column of
  /// names.
  static Checked<std::vector<DocumentText>> texts_of(const Document& document,
                                                     std::vector<std::string>& remarks,
                                                     const Preparer& prepare = {});
};

}  // namespace kavade

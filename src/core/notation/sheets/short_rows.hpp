// A row with fewer cells than its header has usually left off its last ones, which is harmless. If
// it has lost one further left, the rest have slid under the wrong headings. That shows when a cell
// has the shape of a later column, and not that of its own.

#pragma once

#include "notation/sheets/cells.hpp"

namespace kavade {

bool is_phone_number(SourceText text);

/// It could not if it holds a number, a result, a phone number or an email address.
bool could_be_heading(SourceText cell);

class ColumnShapes {
 public:
  /// Starts from what the headings promise.
  explicit ColumnShapes(std::vector<std::string> headings = {});

  /// Learns from a row that has all its cells, and ignores any other.
  void learn(const TableRow& row);

  struct Slip {
    SourceText place;
    std::string message;  ///< It does not quote the cell, which may be private.
  };

  /// Finds the first cell of a short row that seems to have slid.
  std::optional<Slip> slip_in(const TableRow& row) const;

 private:
  std::vector<std::string> headings_;
  std::vector<unsigned> shapes_;  ///< For each column, a bit for each shape that belongs there.
};

}  // namespace kavade

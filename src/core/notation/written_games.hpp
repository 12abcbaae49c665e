#pragma once

#include "notation/entry.hpp"

namespace kavade {

/// A digest of a run of games, for checking that a file reads back as what was put in it.
class WrittenGames {
 public:
  void add(const Record& record);

  /// One that has an error counts, but only as that.
  void add(const Entry& entry);

  /// What a reader finds in these bytes.
  static WrittenGames in(const std::string& name, ByteSource& bytes, const Defaults& defaults);

  bool operator==(const WrittenGames&) const = default;

 private:
  uint64_t digest_ = 0;
};

}  // namespace kavade

#pragma once

#include "notation/repair/edits.hpp"

namespace kavade {

/// Judges edits of one game. Each is written into a copy of the text and read again, so it is the
/// validator itself that says how much is then legal.
class RepairTrials {
 public:
  RepairTrials(const Header& header, std::span<const Passage> passages);

  /// All that the passages lie in.
  SourceText text() const { return typed_; }

  /// Starts afresh, for edits that get past the error at `place`.
  void aim_at(const char* place, bool is_in_main_line);

  /// A visitor that tries edits until `share` of the game's budget is spent.
  EditVisitor trying(double share);

  bool is_spent() const;

  /// Whether some edit has left no finding at all.
  bool has_perfect_mend() const;

  std::vector<Suggestion> best();

 private:
  struct Candidate {
    Edit edit;
    size_t reach;  ///< How far the text is then legal; past its end if the result is right too.
    size_t findings;
  };

  bool write_edit(const Suggestion& change);
  size_t reach_of(const Suggestion& change);
  size_t offset_of(const char* place) const { return static_cast<size_t>(place - typed_.data()); }

  const Header& header_;
  std::span<const Passage> passages_;
  SourceText typed_;
  size_t beyond_ = 0;
  bool is_in_main_line_ = true;
  std::vector<Candidate> candidates_;
  std::string text_;
  std::vector<Passage> edited_;
  MovetextReader movetext_;
  Reading trial_;
  size_t spent_ = 0;
};

}  // namespace kavade

// Adjudication: decides a game's result from its moves, whatever the record claims.

#pragma once

#include "record/forfeits.hpp"
#include "record/reading.hpp"

namespace kavade {

/// The result that the main line's actions give, and why.
struct Ruling {
  bool readable = true;
  std::optional<Result> result{};
  Termination termination = Termination::none;
  std::string reason{};
  StatePtr position{};  ///< Null if the game cannot be read.
  bool has_illegal_action = false;
  /// The seat that made the illegal action, or else the first of the `forfeits`.
  std::optional<int> offender{};
  std::vector<Forfeit> forfeits{};  ///< Those that the record itself states.
  std::string objection{};          ///< Why an unfinished game's own result does not count.
  std::string claimed{};            ///< Empty for `*` or no result.
  std::string directors_ruling{};   ///< The Ruling tag, which overrides `result`.
  std::string appeal{};             ///< The Appeal tag, which overrides that.

  /// The result that counts in an event, after those tags and Absent.
  std::optional<Result> counted{};
  bool is_changed_by_absence = false;
  /// If a tag leaves the game with no such result, this says how.
  std::string why_not_counted{};
  bool is_struck_out = false;  ///< That is what the director meant, and so is no fault.

  bool is_ruled() const { return !directors_ruling.empty() || !appeal.empty(); }

  bool overrules_claim() const { return !claimed.empty() && claimed != result_text(result); }
  bool finds_fault() const { return !readable || has_illegal_action || overrules_claim(); }
};

/// What an illegal action leads to.
enum class IllegalAction : bool { leaves_unfinished, forfeits };

/// The reading must have been made with its Record.
Ruling adjudicate(const Reading& reading, IllegalAction illegal);

}  // namespace kavade

#pragma once

#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "tests/support/reading.hpp"

namespace kavade::test {

/// A position to try actions on. Trying never changes it.
class Table {
 public:
  Table(std::string_view game, std::string_view rules, std::string_view position)
      : state_(value_or_throw(make_state(game, rules, position))) {}

  /// After actions separated by spaces. Throws if one is refused.
  Table then(std::string_view actions) const;
  std::string after(std::string_view actions) const { return then(actions).text(); }

  std::string text() const { return state_->text(); }
  std::string result() const { return result_text(state_->result()); }

  /// The legal actions, sorted and joined by spaces.
  std::string legal() const;

  /// The canonical spelling of a legal action.
  std::string spelling(std::string_view action) const;

  Seen refusal(std::string_view action) const;

 private:
  explicit Table(StatePtr state) : state_(std::move(state)) {}

  StatePtr state_;
};

// An empty position is the game's start.
Table singhasan(std::string_view position, std::string_view rules = {});
Table teen_goti(std::string_view position, std::string_view rules = {});
Table chowka_bara(std::string_view position, std::string_view rules = {});
Table talluka(std::string_view position, std::string_view rules = {});

/// Why the game cannot be set up like this; Code::none if it can.
Seen setup_refusal(std::string_view game, std::string_view rules, std::string_view position = {});

}  // namespace kavade::test

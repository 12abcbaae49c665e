// Reading is what a reader returns for one game: its findings, how its main line ended, what it
// claims, and optionally its Record.

#pragma once

#include <bitset>

#include "findings/finding.hpp"
#include "record/record.hpp"
#include "record/termination.hpp"

namespace kavade {

/// How far the main line could be followed, and the board there.
struct MainLine {
  enum class Fault : uint8_t { none, unreadable, illegal };

  Fault fault = Fault::none;
  std::string fault_message{};
  const char* fault_place = nullptr;  ///< Null unless the fault is in the movetext.
  bool over = false;
  Places places{};
  bool repeated = false;  ///< Its last position has occurred three times.
  SourceText last_action{};
  SourceText closing_result{};
  SourceText closing_words{};  ///< A result in words.
};

/// What a record says of its own ending.
struct Claim {
  std::optional<Result> result{};
  Termination termination = Termination::none;

  /// The text of a claim that is not a possible result, or that disagrees with `result`.
  std::string unsound{};

  std::optional<Result> ruling{};  ///< What the Appeal, or else the Ruling, starts with.
  std::string ruling_fault{};  ///< If that is neither a result nor `*`, this says what to write.
  std::optional<Result> appealed{};  ///< What the Ruling starts with, if there is an Appeal too.
  std::bitset<max_seats> absent{};
  std::string words{};  ///< A Result tag's words, which stay as a closing comment.
};

/// All that reading one game found out.
struct Reading {
  Findings findings;
  const GameInfo* game = nullptr;
  bool used_defaults = false;  ///< The Defaults supplied something that the tags left out.
  std::vector<TagFault> tag_faults;
  MainLine main_line;
  Claim claim;

  /// The record is built only on request. A faulty line stops before its fault, and `start` is null
  /// if the tags leave nothing to replay.
  Record record;

  bool is_valid() const { return findings.errors() == 0; }

  /// What is wrong with a tag from `first` to `last`; empty if they can all be relied on.
  std::string fault_in_tags(TagId first, TagId last) const {
    for (const TagFault& fault : tag_faults) {
      if (fault.id >= first && fault.id <= last) return fault.message;
    }
    return "";
  }

  /// Resets this for the next game, but keeps the allocated memory.
  void clear() {
    findings.clear();
    game = nullptr;
    used_defaults = false;
    tag_faults.clear();
    main_line = {};
    claim = {};
    record.start.reset();
    record.tags.clear();
    record.result.reset();
    record.termination.clear();
    record.comments.clear();
    record.main.clear();
    record.closing_comments.clear();
  }

  /// Marks the game as impossible to replay, giving the first error as the reason.
  void mark_unreadable() {
    main_line.fault = MainLine::Fault::unreadable;
    main_line.fault_message = findings.first_error().message;
  }
};

}  // namespace kavade

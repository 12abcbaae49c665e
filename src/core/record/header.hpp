#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "record/record.hpp"

namespace kavade {

/// --game, --rules and --setup, which fill in only what a record's tags leave out.
struct Defaults {
  const GameInfo* game = nullptr;
  std::string rules{};
  std::string setup{};

  /// Any of them may be empty.
  static Checked<Defaults> from(std::string_view game, std::string_view rules,
                                std::string_view setup);
};

/// What a game is played under.
struct Setting {
  std::shared_ptr<const State> start;
  bool has_setup = false;
  bool uses_defaults = false;
  std::optional<size_t> guessed_option{};  ///< One that was left out, and whose default is a guess.
};

/// A game's tags, sorted and understood.
struct Header {
  std::array<const TagText*, tag_names.size()> known{};
  std::vector<const TagText*> others;
  std::vector<TagFault> faults;
  const GameInfo* game = nullptr;
  const Setting* setting = nullptr;  ///< Null when the tags leave nothing to replay.
  std::optional<uint64_t> seed;

  const TagText* find(TagId id) const { return known[static_cast<size_t>(id)]; }

  /// Trimmed. A tag with no value counts as absent.
  std::string_view text(TagId id) const { return find(id) != nullptr ? trim(find(id)->text) : ""; }

  Shells shells() const { return setting != nullptr ? setting->start->shells() : Shells::four(); }

  void note_fault(TagId id, std::string message);

  /// Fills the record's `start` and `tags`.
  void copy_to(Record& record) const;
};

class HeaderReader {
 public:
  explicit HeaderReader(Defaults defaults) : defaults_(std::move(defaults)) {}

  /// `opening` is where a game with no Game tag is reported. The result lasts until the next call.
  const Header& read(std::span<const TagText> tags, SourceText opening, Findings& findings);

 private:
  /// Files repeat a few settings, and making one costs more than replaying a game.
  struct Remembered {
    std::string game;
    std::string rules;
    std::string setup;
    int named_seats;
    Setting setting;
  };

  bool sort_tags(std::span<const TagText> tags, Findings& findings);
  void file_under(TagId id, const TagText& tag, Findings& findings);
  void check_repeat(TagId id, const TagText& first, const TagText& second, Findings& findings);
  void sort_others(Findings& findings);
  void find_setting(SourceText opening, Findings& findings);
  Checked<Setting> make_setting(int named_seats, TagId& reading);
  void report_missing_game(SourceText opening, Findings& findings) const;
  void check_spelling(const TagText& tag, Findings& findings) const;
  void check_values(Findings& findings);

  Defaults defaults_;
  Header header_;
  std::vector<Remembered> remembered_;
  std::string clear_date_;

  /// The names of the last other tags that needed nothing done to them, and their game.
  std::vector<std::string> plain_others_;
  const GameInfo* plain_others_game_ = nullptr;
};

}  // namespace kavade

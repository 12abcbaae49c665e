// Interprets a game's tags. A HeaderReader checks them and works out the game, its options and its
// starting position, before the moves are replayed.

#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "record/record.hpp"

namespace kavade {

/// The values of --game, --rules and --setup. They fill in only what a record's tags leave out.
struct Defaults {
  const GameInfo* game = nullptr;
  std::string rules{};
  std::string setup{};

  /// Checks the three values, any of which may be empty.
  static Checked<Defaults> from(std::string_view game, std::string_view rules,
                                std::string_view setup);
};

/// The starting position and options of a game, and where they came from.
struct GameSetup {
  std::shared_ptr<const State> start;
  bool has_setup = false;
  bool uses_defaults = false;
  const OptionInfo* guessed_option = nullptr;  ///< An omitted option whose default is only a guess.
  bool explains_errors = true;  ///< It is false where only an illegal action's place is wanted.
};

/// A game's tags, classified, and what they mean for the replay.
struct Header {
  std::array<const TagText*, tag_names.size()> known{};
  std::vector<const TagText*> others;
  std::vector<TagFault> faults;
  const GameInfo* game = nullptr;
  const GameSetup* setting = nullptr;  ///< Null when the tags leave nothing to replay.
  std::optional<uint64_t> seed;

  const TagText* find(TagId id) const { return known[static_cast<size_t>(id)]; }

  /// The tag's trimmed text, or empty if it is absent. A tag with no value counts as absent.
  std::string_view text(TagId id) const { return find(id) != nullptr ? trim(find(id)->text) : ""; }

  Shells shells() const { return setting != nullptr ? setting->start->shells() : Shells::four(); }

  void note_fault(TagId id, std::string message);

  /// Fills the record's `start` and `tags`.
  void copy_to(Record& record) const;
};

class HeaderReader {
 public:
  explicit HeaderReader(Defaults defaults) : defaults_(std::move(defaults)) {}

  /// A missing Game tag is reported at `opening`. The result is valid until the next call.
  const Header& read(std::span<const TagText> tags, SourceText opening, Findings& findings);

 private:
  /// Settings are cached, because files repeat a few and making one costs more than replaying a
  /// game.
  struct CachedSetting {
    std::string game;
    std::string rules;
    std::string setup;
    int named_seats;
    GameSetup setting;
  };

  bool classify_tags(std::span<const TagText> tags, Findings& findings);
  void store_known_tag(TagId id, const TagText& tag, Findings& findings);
  void check_duplicate(TagId id, const TagText& first, const TagText& second, Findings& findings);
  void classify_other_tags(Findings& findings);
  void find_setting(SourceText opening, Findings& findings);
  Checked<GameSetup> make_setting(int named_seats, TagId& reading);
  void report_missing_game(SourceText opening, Findings& findings) const;
  void check_spelling(const TagText& tag, Findings& findings) const;
  void check_values(Findings& findings);

  Defaults defaults_;
  Header header_;
  std::vector<CachedSetting> setting_cache_;
  std::string last_clear_date_;

  /// The last list of unknown tag names that needed no work, and its game. The next game usually
  /// has the same list, and can skip the checks.
  std::vector<std::string> plain_others_;
  const GameInfo* plain_others_game_ = nullptr;
};

/// Says that an option has only our default, and how to give another value.
std::string hint_for_default(const OptionInfo& option);

}  // namespace kavade

// An event as its records tell it. Add every parsed game to a Tournament, which decides each result
// and sorts the games into divisions. Standings and pairings are made from those.

#pragma once

#include "notation/game_reader.hpp"
#include "record/ruling.hpp"
#include "tournament/division.hpp"

namespace kavade {

/// What a director has asked for; the games' own tags give the rest.
struct TournamentSettings {
  IllegalAction illegal = IllegalAction::leaves_unfinished;
  std::optional<EntryList> entries{};
  std::optional<System> system{};
  std::optional<std::vector<TieBreak>> tie_breaks{};
  std::optional<bool> shares_points{};
  bool is_strict = false;  ///< A doubt is a fault.
};

/// Counts each game by its Appeal or its Ruling, or else by adjudication.
class Tournament {
 public:
  /// A game that is left out or was ruled on, with the reason.
  struct GameNote {
    GameLocation slot;
    const GameInfo* game;
    std::string reason;
    std::vector<std::string> names{};
    bool is_blank = false;         ///< It is only a pairing, with no moves and no result.
    bool may_hide_result = false;  ///< It may have a result, in a form that we do not read.
    bool is_struck_out = false;
    bool has_unread_ruling = false;  ///< Its Ruling or its Appeal gives no result, and is no `*`.
    std::string ruling{};            ///< These are its tags, if it counts by one of them.
    std::string appeal{};
    std::optional<Result> result{};    ///< What it then counts as.
    std::optional<Result> appealed{};  ///< The result of a Ruling that has an Appeal.
  };

  explicit Tournament(TournamentSettings settings);

  /// Takes the text between the games too, since that may hold a doubt.
  void add(const ParsedGame& parsed);
  /// Looks for the doubts that need the whole event. Call it once, after the last add().
  void finish();

  /// For standings: under a System, a last round in which only byes are decided does not count yet.
  void drop_rounds_not_begun();

  const TournamentSettings& settings() const { return settings_; }
  const PlayerIndex& player_index() const { return player_index_; }
  /// Whether there is an entry list, and the player is on it.
  bool is_listed(size_t player) const;

  /// One division for each kind of game that was seen, in the order of `all_games`.
  std::vector<std::pair<const GameInfo*, const Division*>> divisions() const;

  Scoring scoring_of(const Division& division) const;

  /// The games that do not count. A blank pairing is omitted once its score sheet has been added,
  /// even if that is faulty.
  std::vector<GameNote> left_out() const { return left_out_unless_replaced(true); }

  /// The games that do not count, and that leave a table with no result.
  const std::vector<GameNote>& unresolved_games() const { return unresolved_; }

  /// Whether this is a blank pairing for a round in which no game has a result yet.
  bool awaits_its_round(const GameNote& note) const;

  /// How far a division has got, if it is played under a System.
  struct Progress {
    uint64_t round_not_begun = 0;   ///< A round that is paired but does not count yet, or 0.
    bool is_partly_played = false;  ///< Results are missing from the last round that counts.
  };
  Progress progress_of(const GameInfo* game) const;

  /// The games that count by a Ruling or an Appeal, with both as the reason.
  const std::vector<GameNote>& rulings() const { return rulings_; }

  const std::vector<Doubt>& doubts() const { return doubts_; }

  /// Warns of mixed events, systems or rules, and of similar names.
  std::vector<std::string> warnings() const;

  /// Says that a player is not on the entry list, and suggests the nearest name that is.
  std::string unlisted_text(size_t player) const;

  /// Whether any game was unreadable, broke the rules, or had a faulty Ruling or player tag.
  bool found_fault() const { return found_fault_; }

 private:
  /// Each of these returns why the game does not count, or "" if it does.
  std::string count_game(const ParsedGame& parsed, const Ruling& ruling, const GameLocation& slot,
                         Division& division);
  std::string check_result(const ParsedGame& parsed, const Ruling& ruling, std::string& doubt);

  std::vector<GameNote> left_out_unless_replaced(bool only_blanks) const;
  bool leaves_table_undecided(const GameNote& struck) const;
  bool has_open_table(const GameInfo* game, uint64_t round) const;
  void doubt_changed_seats(const GameInfo* game, const Division& division);
  void doubt_players_knocked_out(const GameInfo* game, const Division& division);
  std::vector<size_t> known_players(const GameNote& note) const;

  TournamentSettings settings_;
  PlayerIndex player_index_;
  std::map<const GameInfo*, Division> divisions_;
  std::vector<GameNote> left_out_;
  std::vector<GameNote> unresolved_;
  std::map<const GameInfo*, uint64_t> rounds_not_begun_;
  std::vector<GameNote> rulings_;
  std::vector<Doubt> doubts_;
  PassedOverLines passed_over_;
  bool found_fault_ = false;
};

}  // namespace kavade

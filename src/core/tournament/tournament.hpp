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
};

/// Counts each game by its Ruling tag, or else by adjudication.
class Tournament {
 public:
  struct Remark {
    GameSlot slot;
    const GameInfo* game;
    std::string reason;
    std::vector<std::string> names{};
    bool is_blank = false;  ///< A pairing, with no moves and no result.
  };

  explicit Tournament(TournamentSettings settings);

  void add(const ParsedGame& parsed);

  const TournamentSettings& settings() const { return settings_; }
  const PlayerIndex& player_index() const { return player_index_; }
  bool is_listed(size_t player) const;

  /// One for each game that was met, in the order of the list of games.
  std::vector<std::pair<const GameInfo*, const Division*>> divisions() const;

  Scoring scoring_of(const Division& division) const;

  /// The games that do not count, but for a blank pairing whose sheet has come in.
  std::vector<Remark> left_out() const { return left_out_unless_replaced(true); }

  /// Those whose players have no game that counts in that round.
  std::vector<Remark> outstanding() const { return left_out_unless_replaced(false); }

  /// The games that count by a Ruling, with its text as the reason.
  const std::vector<Remark>& rulings() const { return rulings_; }

  /// Games that count with another result than they claim or count twice, and doubtful names.
  std::vector<std::string> warnings() const;

  /// Says that a name is not on the entry list, and which is nearest.
  std::string unlisted_text(size_t player) const;

  /// That, for each such name.
  std::vector<std::string> unlisted_names() const;

  bool found_fault() const { return found_fault_; }

 private:
  /// Each returns why the game does not count, or nothing.
  std::string count(const ParsedGame& parsed, const GameSlot& slot, Division& division);
  std::string decide(const ParsedGame& parsed, Result& result);

  std::vector<Remark> left_out_unless_replaced(bool only_blanks) const;

  TournamentSettings settings_;
  PlayerIndex player_index_;
  std::map<const GameInfo*, Division> divisions_;
  std::vector<Remark> left_out_;
  std::vector<Remark> rulings_;
  std::vector<std::string> remarks_;
  bool found_fault_ = false;
};

}  // namespace kavade

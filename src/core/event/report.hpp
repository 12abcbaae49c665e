// A report is anything that speaks of one table: a blank pairing, a score sheet, a row, a message,
// or a tap on the page. A ReportReader makes one of each parsed game, and nothing after it looks at
// a tag.

#pragma once

#include <deque>
#include <set>
#include <unordered_set>

#include "event/crosstable.hpp"
#include "notation/game_reader.hpp"
#include "record/ruling.hpp"

namespace kavade {

/// The first number in a Round or Table tag; 0 if it has none.
uint32_t number_in_tag(std::string_view value);

struct RoundName {
  uint32_t number = 0;  ///< It is 0 for no round, and for one with only a name, such as "Final".
  std::string part{};   ///< The "2" of "3.2", or a key for that name.

  static RoundName of(std::string_view tag);
  bool is_given() const { return number > 0 || !part.empty(); }
  bool operator==(const RoundName&) const = default;
};

/// The player in each seat, by their number in a PlayerIndex.
using Seating = std::array<uint32_t, max_seats>;
inline constexpr uint32_t no_player = UINT32_MAX;

/// A report is small, since an event may have a hundred thousand. Its pointers are valid while the
/// ReportReader that made it is.
struct Report {
  enum class State : uint8_t {
    blank,      ///< It has no play and no result.
    undecided,  ///< It has something, but no result that counts.
    decided,
    struck_out,
    passed_over,  ///< It is text that is no game, and that might hold a result.
  };

  /// What a run of reports has in common.
  struct Heading {
    std::string file{}, tab{}, event{}, system{}, typed_round{};
    std::shared_ptr<const kavade::State> start{};
    const GameInfo* game = nullptr;
    uint32_t full_table = 0;  ///< The Seats tag.
    RoundName round{};

    bool operator<(const Heading& other) const;
    /// For example, "round 3", even if the tag says "Round 3".
    std::string round_text() const;
  };

  /// A doubt that was found as the text was read.
  struct Finding {
    Code code;
    std::string message;
    Location location;
  };

  /// What only some reports have.
  struct Details {
    std::string why{};  ///< Why it has no result that counts.
    bool lacks_termination = false;
    std::optional<Result> claimed{};  ///< The result that an undecided report gives in vain.
    std::string loose_words{};        ///< Those that gave its result, if they have no whole name.
    std::string sent_words{};  ///< A message's last line, if it does not name all its players.
    std::string ruling{}, appeal{};
    std::optional<Result> appealed{};  ///< The result of a Ruling that has an Appeal.
    std::vector<Finding> doubts{};
    std::vector<Tag> settings{};  ///< Its `event_setting_tags`.
    std::string text{};           ///< It is kept if it may have to be read again, or stored.
    std::string key{};            ///< The name under which a front has stored it.
  };

  const Heading* heading = nullptr;
  const std::string* date = nullptr;
  std::array<const std::string*, max_seats> names{};  ///< As typed, or null for an empty seat.
  Seating players{no_player, no_player, no_player, no_player};  ///< The matcher fills these in.
  std::shared_ptr<const Details> stored_details{};
  uint64_t moves = 0;    ///< A hash of its play, or 0 if it has none.
  uint32_t seed = 0;     ///< A hash of its Seed, or of its place in a match.
  uint32_t typed = 0;    ///< A hash of its text, with any stamp of a chat.
  uint32_t sending = 0;  ///< A hash of a message's sender and minute. It is 0 once it is stored.
  uint32_t line = 0, column = 0;
  uint32_t number = 0;  ///< Counts its file's games from 1.
  uint32_t table = 0;
  uint32_t length = 0;  ///< The actions of its main line.
  Result result{};      ///< It counts only if the report is decided.
  State state = State::blank;
  PlayedGame::Kind kind = PlayedGame::Kind::played;
  Termination termination = Termination::none;
  uint8_t absent = 0;  ///< A bit for each seat.
  uint8_t replay = 0;  ///< The Replay tag, which numbers a knockout's replays from the second on.
  bool is_ruled : 1 = false;
  bool is_faulty : 1 = false;  ///< `adjudicate` would find fault with it.
  bool has_error : 1 = false;
  bool states_rules : 1 = false;
  bool has_default_game : 1 = false;  ///< The front supplied its game, and its text is kept.
  bool names_winner : 1 = false;      ///< Its result holds whichever seats the players had.
  bool is_of_match : 1 = false;
  bool is_stamped : 1 = false;   ///< It comes from a chat, so that `typed` is its own.
  bool is_unseated : 1 = false;  ///< The order of its players need not be that of their seats.
  bool is_remark : 1 = false;    ///< It has nothing but a doubt about its table.

  const Details& details() const;
  void edit_details(const std::function<void(Details&)>& edit);

  bool is_decided() const { return state == State::decided; }
  /// What it says the scores were, even if they do not count.
  std::optional<Result> claim() const { return is_decided() ? result : details().claimed; }
  bool is_live() const { return state < State::struck_out; }
  /// Whether `pair` wrote it, or it is typed from a sheet that `pair` printed.
  bool is_pairing() const { return !heading->system.empty() && heading->round.is_given(); }
  int seats() const { return heading->start ? heading->start->seats() : max_seats; }
  int seats_named() const {
    return max_seats - static_cast<int>(std::ranges::count(names, nullptr));
  }
  bool has_player(size_t player) const {
    return player != no_player && std::ranges::count(players, player) > 0;
  }
  /// Whether it names all who sat at its table.
  bool names_its_table() const;

  /// For example, "round1.kgn:9:1".
  std::string place() const { return place_text(heading->file, heading->tab, {line, column}); }
  /// For example, "round1.kgn, game 3 (round 1, table 3)".
  std::string description() const;
};

class ReportReader {
 public:
  explicit ReportReader(IllegalAction illegal = IllegalAction::leaves_unfinished)
      : illegal_(illegal) {}

  /// Reads a game. Its text is kept if `keeps_text`, or if its table may have to complete it.
  Report read(const ParsedGame& parsed, bool keeps_text = false);

  /// These reports have only a place. The second is of text that is no game.
  Report located(const ParsedGame& parsed, SourceText place);
  Report passed_over(const ParsedGame& parsed, SourceText place);

  /// A report that stands for a doubt about text outside the game, if the finding is one.
  std::optional<Report> passed_over(const ParsedGame& parsed, const Finding& finding);

  /// Reads a game that has only these tags, as if it stood where `place` does.
  Report read_tags(const std::vector<Tag>& tags, const Report& place);

  /// Reads a text that a front has stored under `key`. It came from `source`.
  Report read_stored(const std::string& text, const std::string& key, const std::string& source);

  /// Reads a report's kept text again with some tags changed, as a row of results is read.
  Report with_tags(const Report& report, const std::vector<Tag>& changes);

  /// The report as it would be if it named this event.
  Report in_event(Report report, const std::string& event);

  /// Gives a report's kept text to `visit`.
  static void visit(const Report& report, const ParsedGameVisitor& visit);

 private:
  Report read_at(std::string text, const Report& place);
  const std::string* pooled(std::string_view text);

  IllegalAction illegal_;
  std::set<Report::Heading> headings_;
  std::unordered_set<std::string> texts_;
  size_t spare_bytes_ = size_t{2} << 20U;  ///< For texts that will probably not be needed.
};

/// Whether a doubt comes of how the text was typed, so that KGN that is made of it cannot show it.
/// A Doubt tag then carries it.
bool is_doubt_of_form(Code code);
inline constexpr std::string_view doubt_tag = "Doubt";

/// With the value "?", this tag says that the players' seats are not known.
inline constexpr std::string_view seating_tag = "Seating";

}  // namespace kavade

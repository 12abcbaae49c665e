// A game in memory: its tags, and a tree of actions with comments, marks and variations. The
// readers build a Record, and the writers and analyses work from it.

#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "record/tags.hpp"
#include "rules/action.hpp"
#include "rules/state.hpp"

namespace kavade {

struct Node;
using Line = std::vector<Node>;

/// Where a variation has an error: after a node's action, or in place of it if `replaces`.
struct SideFault {
  const char* place;  ///< Valid while the input is.
  bool replaces;
};

/// The annotations on one action. Most actions have none, so a Node allocates them on demand.
struct Notes {
  std::vector<std::string> comments_before;
  std::vector<int> marks;
  std::vector<std::string> comments;
  std::vector<Line> variations;  ///< Each replaces this action and all after it.
  std::vector<SideFault> side_faults{};
};

struct Node {
  Action action;
  SourceText span{};  ///< Valid while the input is. Empty for a pass that was supplied.
  std::unique_ptr<Notes> stored_notes{};

  const Notes& notes() const;
  Notes& edit_notes();
};

Line copy_of(const Line& line);
Line line_of(std::span<const Action> actions);
std::vector<Action> actions_of(const Line& line);

struct Tag {
  std::string name;
  std::string value;
};

/// One game, as a tree of legal actions.
struct Record {
  std::shared_ptr<const State> start;

  /// The tags, in canonical order. Game, Rules, Setup, Result and Termination are held by other
  /// members.
  std::vector<Tag> tags{};

  std::optional<Result> result{};  ///< What the record claims, not what the board says.
  std::string termination{};
  std::vector<std::string> comments{};
  Line main{};
  std::vector<std::string> closing_comments{};

  /// The tag's value, or empty if there is no such tag.
  std::string_view tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string value);
  void erase_tag(std::string_view name);

  std::string_view tag(TagId id) const { return tag(name_of(id)); }
  void set_tag(TagId id, std::string value) { set_tag(name_of(id), std::move(value)); }
  void erase_tag(TagId id) { erase_tag(name_of(id)); }

  /// The director's last word: the Appeal, or else the Ruling. It is empty if there is neither.
  std::string_view decision() const;

  /// The Player tag, or else the seat's English name. It is for storing and comparing.
  std::string player(int seat) const;

  /// The same for people to read, with the seat's name in the chosen language.
  std::string shown_player(int seat) const;

  /// Names the players for people to read, as in "North club v South club".
  std::string pairing() const;

  StatePtr final_state() const;

  /// The number of turns in the main line, including an unfinished last one.
  uint64_t turns() const;

  Record copy() const;

  /// A hash that is equal for games with the same rules, start and main line.
  uint64_t fingerprint() const;
};

/// The Ruling and the Appeal, as in "0-1 late; on appeal, 1-0 the bus broke down".
std::string ruling_and_appeal_text(const Record& record);

/// Follows a line of play, counting turns.
class Playback {
 public:
  explicit Playback(const State& start) : state_(start.clone()) {}
  Playback(const Playback& other) : state_(other.state_->clone()), count_(other.count_) {}
  Playback& operator=(const Playback& other) { return *this = Playback(other); }
  Playback(Playback&&) = default;
  Playback& operator=(Playback&&) = default;
  ~Playback() = default;

  const State& state() const { return *state_; }
  int turn() const { return count_.turn; }
  bool starts_turn() const { return count_.starts_turn; }

  void advance(Action action) {
    const int seat = state_->seat();
    state_->apply(action);
    count_.advance(action, seat, state_->seat());
  }

 private:
  StatePtr state_;
  TurnCount count_;
};

/// Trims a comment and turns its line ends into line feeds, which is how a Record holds it.
std::string tidy_comment(std::string_view text);

/// Marks are PGN's numeric annotation glyphs (NAGs). These are the signs for $1 to $6.
inline constexpr std::array<std::string_view, 6> mark_signs{"!", "?", "!!", "??", "!?", "?!"};
constexpr bool is_sign(int mark) { return mark >= 1 && mark <= std::ssize(mark_signs); }

inline constexpr int largest_mark = 255;

/// Writes a mark as its sign, such as "!?", or else as its number, such as "$14".
std::string mark_text(int mark);

/// Moves `line`, which continues from the first `from` actions of `main`, into `main` as a
/// variation. If it cannot replace the action at `from`, it branches earlier and repeats the
/// actions between. Returns false, and leaves `line` alone, if `main` has no action that it could
/// replace.
bool add_variation(Line& main, size_t from, Line& line);

}  // namespace kavade

#pragma once

#include <algorithm>
#include <vector>

#include "record/header.hpp"
#include "record/numbering.hpp"
#include "record/reading.hpp"
#include "record/replay_errors.hpp"
#include "record/tree_builder.hpp"
#include "rules/state_of.hpp"

namespace kavade {

/// Plays one game's tokens as they are read, variations too. Each line of play is followed up to
/// its first error.
template <Game G>
class Replayer {
 public:
  /// `builder` may be null: no tree is then built.
  [[gnu::noinline]] Replayer(const Header& header, Span movetext, Reading& reading,
                             TreeBuilder* builder)
      : start_(static_cast<const StateOf<G>&>(*header.setting->start)),
        rules_(start_.rules()),
        movetext_(movetext),
        first_number_is_free_(header.setting->has_setup),
        has_variations_(movetext.find('(') != Span::npos),
        counts_repetitions_(builder != nullptr ||
                            header.text(TagId::termination) != name_of(Termination::normal)),
        findings_(reading.findings),
        main_line_(reading.main_line),
        builder_(builder),
        line_{.now = {start_.position()}} {
    if (header.seed) seeded_.emplace(*header.seed);
    numbering_.clear();
    history_.clear();
    remember_position();
  }

  void on_number(Span span, int value, bool resumes) { line_.number = {span, value, resumes}; }

  /// `span` is the digits of one throw.
  void on_throw(Span span, uint64_t value) {
    if (line_.mode != Mode::playing && !resume(span, true)) return;
    Code code = check_throw(rules_, position(), value);
    if (code == Code::throw_not_owed && supply_pass()) {
      code = check_throw(rules_, position(), value);
    }
    if (!accept(code, span)) return;
    if (seeded_ && parents_.empty()) {
      const int seeded = seeded_->next(position().turn.seat);
      if (static_cast<int>(value) != seeded) return refuse_unseeded(span, seeded);
    }
    if (has_variations_ && !line_.in_run) line_.before_run = line_.now;
    line_.in_run = line_.has_run = true;
    play(Action::throwing(static_cast<int>(value)), span);
  }

  void on_move(Span span) {
    if (line_.mode != Mode::playing && !resume(span, false)) return;
    const auto written = G::read_move(span);
    Move move{};
    Code code = check_move(rules_, position(), written, move);
    // With throws, a throw must come between a pass and the next move.
    if constexpr (!G::info.has_throws) {
      if (code != Code::none && follows_omitted_pass(written, code) && supply_pass()) {
        code = check_move(rules_, position(), written, move);
      }
    }
    if (accept(code, span)) decide(Action::moving(move), span);
  }

  [[gnu::noinline]] void on_pass(Span span) {
    if (line_.mode != Mode::playing && !resume(span, false)) return;
    if (accept(check_pass(rules_, position()), span)) decide(Action::passing(), span);
  }

  [[gnu::noinline]] void on_mark(Span span, uint64_t mark) {
    if (line_.mode == Mode::failed) return;
    if (!(line_.has_move || line_.has_run) || mark > largest_mark) {
      return fail(structure_error(Code::bad_mark, span));
    }
    if (builder_ != nullptr) builder_->add_mark(static_cast<int>(mark));
  }

  void on_comment(std::string_view text) {
    if (builder_ == nullptr || line_.mode == Mode::failed) return;
    if (line_.mode == Mode::after_result) return builder_->add_closing_comment(text);
    builder_->add_comment(text, !line_.number.span.empty());
  }

  [[gnu::noinline]] void on_result(Span span) {
    if (line_.mode == Mode::after_result)
      return fail(structure_error(Code::misplaced_result, span));
    if (!parents_.empty()) {
      result_in_variation_ = span;
      return fail(structure_error(Code::misplaced_result, span));
    }
    main_line_.closing_result = span;
    if (line_.mode != Mode::failed) line_.mode = Mode::after_result;
  }

  [[gnu::noinline]] void on_open(Span span) {
    if (parents_.empty()) outermost_ = {span, findings_.size()};
    if (parents_.size() == deepest_variation) return refuse_depth(span);
    parents_.push_back(line_);
    line_ = {.now = line_.now, .mode = line_.mode == Mode::failed ? Mode::failed : Mode::opening};
    line_.opened_at = span;
    numbering_.open_variation();
    if (builder_ != nullptr) builder_->open_variation();
  }

  [[gnu::noinline]] void on_close(Span span) {
    if (excess_depth_ > 0) {
      --excess_depth_;
      return;
    }
    if (parents_.empty()) return fail(structure_error(Code::unopened_variation, span));
    if (line_.mode == Mode::opening) fail(structure_error(Code::empty_variation, line_.opened_at));
    line_ = parents_.back();
    parents_.pop_back();
    numbering_.close_variation();
    if (builder_ != nullptr) builder_->close_variation();
  }

  [[gnu::noinline]] void on_unreadable(Span span) {
    if (line_.mode == Mode::failed) return;
    Finding finding = refused_action(state(), Code::unreadable_token, span, movetext_);
    if (line_.mode != Mode::playing) finding.legal.clear();
    fail(std::move(finding));
  }

  /// The comment runs to the end of the game, and so hides any ")" too.
  [[gnu::noinline]] void on_unclosed_comment(Span span) {
    abandon(structure_error(Code::unclosed_comment, span));
  }

  [[gnu::noinline]] void finish() {
    if (!parents_.empty()) report_unclosed_variation();
    numbering_.report(first_number_is_free_, findings_);
    main_line_.places = rules_.places(position());
    main_line_.over = is_over(rules_, position());
    main_line_.last_action = line_.last_action;
    main_line_.repeated =
        !main_line_.over && std::ranges::count(history_, position()) >= occurrences_for_draw;
  }

 private:
  using Position = typename G::Position;
  using Fault = MainLine::Fault;

  /// `opening` is a variation before its first action, which says what it replaces.
  enum class Mode : uint8_t { playing, opening, after_result, failed };

  struct Point {
    Position position;
    int turn = 1;
    int round = 1;
  };

  /// Checked with the next action, when any forced pass has been supplied.
  struct Number {
    Span span{};
    int value = 0;
    bool resumes = false;
  };

  struct OpenLine {
    Point now;
    Point before_move{};
    Point before_run{};
    Number number{};
    Span last_action{};
    Span opened_at{};
    Mode mode = Mode::playing;
    bool inside_turn = false;
    bool has_move = false;
    bool has_run = false;
    bool in_run = false;
  };

  struct Outermost {
    Span opened_at{};
    size_t findings_before = 0;
    bool too_deep = false;
  };

  const Position& position() const { return line_.now.position; }
  StateOf<G> state() const { return start_.at(position()); }

  void play(Action action, Span span) {
    Point& now = line_.now;
    const int seat = now.position.turn.seat;
    apply_action(rules_, now.position, action);
    const int next_seat = now.position.turn.seat;
    line_.inside_turn = next_seat == seat;
    now.turn += next_seat != seat ? 1 : 0;
    now.round += next_seat < seat ? 1 : 0;
    line_.last_action = span;
    if (builder_ != nullptr) builder_->add(action, span);
  }

  void decide(Action action, Span span) {
    if (has_variations_) line_.before_move = line_.now;
    line_.has_move = true;
    line_.in_run = false;
    play(action, span);
    remember_position();
  }

  void remember_position() {
    if (!G::info.has_throws && counts_repetitions_ && parents_.empty())
      history_.push_back(position());
  }

  [[gnu::noinline]] bool supply_pass() {
    if (!must_pass(rules_, position())) return false;
    decide(Action::passing(), {});
    return true;
  }

  /// Whether a move refused for a stuck seat is the next seat's. If it is illegal for both, it
  /// stays with the stuck seat when it names that seat's piece or carries that seat's turn number.
  [[gnu::noinline]] bool follows_omitted_pass(const typename G::Written& written, Code code) const {
    Position passed = position();
    rules_.pass(passed);
    Move move{};
    if (check_move(rules_, passed, written, move) == Code::none) return true;
    return (code == Code::not_your_piece || code == Code::empty_square) &&
           line_.number.value != line_.now.turn;
  }

  /// Checks the turn number before an action, then reports the rules' verdict on the action.
  bool accept(Code code, Span span) {
    if (Number& number = line_.number; !number.span.empty()) {
      if (line_.inside_turn && !number.resumes && code != Code::game_over) {
        refuse_number(number.span);
        return false;
      }
      numbering_.note(number.span, number.value, line_.now.turn, line_.now.round);
      number = {};
    }
    if (code != Code::none) refuse(code, span);
    return code == Code::none;
  }

  /// Whether a line that is not simply playing can take an action.
  [[gnu::noinline]] bool resume(Span span, bool is_throw) {
    if (line_.mode == Mode::after_result) {
      if (is_over(rules_, position())) {
        refuse(Code::game_over, span);
      } else {
        fail(structure_error(Code::misplaced_result, span));
      }
    } else if (line_.mode == Mode::opening) {
      const OpenLine& parent = parents_.back();
      if (is_throw ? parent.has_run : parent.has_move) {
        line_.now = is_throw ? parent.before_run : parent.before_move;
        line_.mode = Mode::playing;
      } else if (is_throw && !G::info.has_throws) {
        fail({Code::no_throws, span, start_.explain(Code::no_throws, span)});
      } else {
        fail(structure_error(Code::nothing_to_replace, line_.opened_at));
      }
    }
    return line_.mode == Mode::playing;
  }

  [[gnu::noinline]] void refuse(Code code, Span span) {
    if (code == Code::no_throws && is_over(rules_, position())) code = Code::game_over;
    fail(refused_action(state(), code, span, movetext_),
         code == Code::pool_too_large ? Fault::unreadable : Fault::illegal);
  }

  [[gnu::noinline]] void refuse_unseeded(Span span, int seeded) {
    fail(wrong_seeded_throw(state(), span, seeded), Fault::illegal);
  }

  [[gnu::noinline]] void refuse_number(Span span) { fail(number_inside_turn(state(), span)); }

  void refuse_depth(Span span) {
    ++excess_depth_;
    if (std::exchange(outermost_.too_deep, true)) return;
    findings_.truncate(outermost_.findings_before);
    findings_.add(structure_error(Code::nesting_too_deep, span));
    line_.mode = Mode::failed;
    for (size_t depth = 1; depth < parents_.size(); ++depth) parents_[depth].mode = Mode::failed;
  }

  /// The rest of the main line was read as the variation, so what that led to is no news.
  void report_unclosed_variation() {
    if (!outermost_.too_deep) findings_.truncate(outermost_.findings_before);
    numbering_.forget_after(outermost_.opened_at.data());
    if (main_line_.closing_result.empty()) main_line_.closing_result = result_in_variation_;
    abandon(structure_error(Code::unclosed_variation, outermost_.opened_at));
    if (outermost_.too_deep) findings_.truncate(outermost_.findings_before + 1);
  }

  /// Reports what leaves the rest of the game unread, even after an earlier error.
  void abandon(Finding finding) {
    if (!parents_.empty()) line_ = parents_.front();
    parents_.clear();
    if (line_.mode == Mode::failed) return findings_.add(std::move(finding));
    fail(std::move(finding));
  }

  [[gnu::noinline]] void fail(Finding finding, Fault fault = Fault::unreadable) {
    if (line_.mode == Mode::failed) return;
    if (parents_.empty()) {
      main_line_.fault = fault;
      main_line_.fault_message = finding.message;
      main_line_.fault_place = finding.span.data();
    }
    if (line_.mode == Mode::playing) finding.turn = line_.now.turn;
    findings_.add(std::move(finding));
    line_.mode = Mode::failed;
  }

  const StateOf<G>& start_;
  const G rules_;
  Span movetext_;
  bool first_number_is_free_;

  // Most games need neither, and copying positions for them is a good part of the time.
  bool has_variations_;
  bool counts_repetitions_;

  Findings& findings_;
  MainLine& main_line_;
  TreeBuilder* builder_;
  std::optional<SeededThrows> seeded_;
  OpenLine line_;
  std::vector<OpenLine> parents_;
  Outermost outermost_;
  size_t excess_depth_ = 0;
  Span result_in_variation_;

  /// Kept from game to game, so that a short game allocates nothing.
  template <class T>
  static T& kept() {
    static thread_local T value;
    return value;
  }

  Numbering& numbering_ = kept<Numbering>();
  std::vector<Position>& history_ = kept<std::vector<Position>>();
};

}  // namespace kavade

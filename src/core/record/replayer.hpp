#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "record/game_visitor.hpp"
#include "record/header.hpp"
#include "record/numbering.hpp"
#include "record/reading.hpp"
#include "record/replay_errors.hpp"
#include "record/tree_builder.hpp"
#include "rules/state_of.hpp"

namespace kavade {

/// What a Replayer keeps from game to game, so that a short game allocates nothing.
template <Game G>
struct ReplayMemory {
  Numbering numbering;
  std::vector<typename G::Position> history;
};

/// Plays one game's tokens as they are read, variations too. Each line of play is followed up to
/// its first error.
template <Game G>
class Replayer final : public GameVisitor {
 public:
  /// `builder` may be null: no tree is then built.
  [[gnu::noinline]] Replayer(const Header& header, bool has_variations, Reading& reading,
                             TreeBuilder* builder, ReplayMemory<G>& memory)
      : setting_(*header.setting),
        start_(static_cast<const StateOf<G>&>(*setting_.start)),
        rules_(start_.rules()),
        has_variations_(has_variations),
        counts_repetitions_(builder != nullptr ||
                            header.text(TagId::termination) != name_of(Termination::normal)),
        findings_(reading.findings),
        main_line_(reading.main_line),
        builder_(builder),
        line_{.now = {start_.position()}},
        numbering_(memory.numbering),
        history_(memory.history) {
    if (header.seed) seeded_.emplace(*header.seed);
    numbering_.clear();
    history_.clear();
    remember_position();
  }

  void on_number(SourceText span, int value, bool resumes) override {
    line_.number = {span, value, resumes};
  }

  void on_throw(Word word, int value) override {
    if (line_.mode != Mode::playing && !resume(word, true)) return;
    Code code = check_throw(rules_, position(), value);
    if (code == Code::throw_not_owed && supply_pass()) {
      code = check_throw(rules_, position(), value);
    }
    if (!accept(code, word)) return;
    if (seeded_ && parents_.empty()) {
      const int seeded = seeded_->next(position().turn.seat, shells_of(rules_));
      if (value != seeded) return refuse_unseeded(word, seeded);
    }
    if (has_variations_ && !line_.in_run) line_.before_run = line_.now;
    line_.in_run = line_.has_run = true;
    play(Action::throwing(value), word.place);
  }

  void on_move(Word word) override {
    if (line_.mode != Mode::playing && !resume(word, false)) return;
    const auto written = G::read_move(word.text);
    Move move{};
    Code code = check_move(rules_, position(), written, move);
    // With throws, a throw must come between a pass and the next move.
    if constexpr (!G::info.has_throws) {
      if (code != Code::none && follows_omitted_pass(written, code) && supply_pass()) {
        code = check_move(rules_, position(), written, move);
      }
    }
    if (accept(code, word)) decide(Action::moving(move), word.place);
  }

  [[gnu::noinline]] void on_pass(Word word) override {
    if (line_.mode != Mode::playing && !resume(word, false)) return;
    if (accept(check_pass(rules_, position()), word)) decide(Action::passing(), word.place);
  }

  void on_mark(SourceText span, uint64_t mark) override {
    if (line_.mode == Mode::failed) return;
    if (!(line_.has_move || line_.has_run) || mark > largest_mark) {
      return fail(structure_error(Code::bad_mark, span));
    }
    if (builder_ != nullptr) builder_->add_mark(static_cast<int>(mark));
  }

  void on_comment(std::string_view text, bool leads) override {
    if (builder_ == nullptr || line_.mode == Mode::failed) return;
    if (line_.mode == Mode::after_result) return builder_->add_closing_comment(text);
    builder_->add_comment(text, leads || !line_.number.span.empty());
  }

  [[gnu::noinline]] void on_result(SourceText span, bool is_in_words) override {
    SourceText& result = is_in_words ? main_line_.closing_words : main_line_.closing_result;
    if (!parents_.empty()) {
      if (!is_in_words && line_.mode != Mode::after_result) result_in_variation_ = span;
      return fail(structure_error(Code::misplaced_result, span));
    }
    if (line_.mode == Mode::after_result && !result.empty())
      return fail(structure_error(Code::misplaced_result, span));
    result = span;
    if (line_.mode != Mode::failed) line_.mode = Mode::after_result;
  }

  void on_open(SourceText span) override {
    if (parents_.empty()) outermost_ = {span, findings_.size()};
    if (parents_.size() == deepest_variation) return refuse_depth(span);
    parents_.push_back(line_);
    line_ = {.now = line_.now, .mode = line_.mode == Mode::failed ? Mode::failed : Mode::opening};
    line_.opened_at = span;
    numbering_.open_variation();
    if (builder_ != nullptr) builder_->open_variation();
  }

  void on_close(SourceText span) override {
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

  void on_unreadable(Word word) override {
    if (line_.mode == Mode::failed) return;
    Finding finding = refused_action(setting_, state(), Code::unreadable_token, word);
    if (line_.mode != Mode::playing) finding.legal.clear();
    fail(std::move(finding));
  }

  void on_unclosed_comment(SourceText span) override {
    abandon(structure_error(Code::unclosed_comment, span));
  }

  void on_fault(Finding finding) override { fail(std::move(finding)); }

  StatePtr state_in_play() const override {
    return line_.mode == Mode::playing ? state().clone() : nullptr;
  }

  bool is_turn_due(int number) const override {
    if (line_.mode != Mode::playing) return line_.mode == Mode::failed;
    Position next = position();
    if (must_pass(rules_, next)) rules_.pass(next);
    const bool passes_turn = next.turn.seat != position().turn.seat;
    if ((!line_.now.count.starts_turn && !passes_turn) || !line_.number.span.empty()) return false;
    return number == line_.now.count.turn + (passes_turn ? 1 : 0) ||
           numbering_.counts_on_to(number);
  }

  bool follows_move() const override {
    return line_.mode == Mode::playing ? line_.has_move && !line_.in_run
                                       : line_.mode != Mode::opening;
  }

  [[gnu::noinline]] void finish() {
    if (!parents_.empty()) report_unclosed_variation();
    for (const Reordering& reordering : reorderings_) complete_message(reordering);
    numbering_.report(setting_.has_setup, findings_);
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
    TurnCount count{};
  };

  /// Checked with the next action, when any forced pass has been supplied.
  struct Number {
    SourceText span{};
    int value = 0;
    bool resumes = false;
  };

  struct OpenLine {
    Point now;
    Point before_move{};
    Point before_run{};
    Number number{};
    SourceText last_action{};
    SourceText opened_at{};
    Mode mode = Mode::playing;
    std::optional<size_t> reordering{};  ///< The one that this line's actions now go to.
    bool has_move = false;
    bool has_run = false;
    bool in_run = false;
  };

  struct Outermost {
    SourceText opened_at{};
    size_t findings_before = 0;
    bool too_deep = false;
  };

  const Position& position() const { return line_.now.position; }
  StateOf<G> state() const { return start_.at(position()); }

  void play(Action action, SourceText span) {
    Point& now = line_.now;
    const int seat = now.position.turn.seat;
    apply_action(rules_, now.position, action);
    now.count.advance(seat, now.position.turn.seat);
    line_.last_action = span;
    if (builder_ != nullptr) builder_->add(action, span);
  }

  void decide(Action action, SourceText span) {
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
           line_.number.value != line_.now.count.turn;
  }

  /// Checks the turn number before an action, then reports the rules' verdict on the action.
  bool accept(Code code, Word word) {
    if (Number& number = line_.number; !number.span.empty()) {
      if (!line_.now.count.starts_turn && !number.resumes && code != Code::game_over) {
        refuse_number(number.span);
        return false;
      }
      numbering_.note(number.span, number.value, line_.now.count.turn, line_.now.count.round);
      number = {};
    }
    if (code != Code::none) refuse(code, word);
    return code == Code::none;
  }

  /// Whether a line that is not simply playing can take an action.
  [[gnu::noinline]] bool resume(Word word, bool is_throw) {
    const SourceText span = word.place;
    if (line_.reordering) {
      reorderings_[*line_.reordering].add(word.text, is_throw);
    } else if (line_.mode == Mode::after_result) {
      if (is_over(rules_, position())) {
        refuse(Code::game_over, word);
      } else {
        fail(structure_error(Code::misplaced_result, span));
      }
    } else if (line_.mode == Mode::opening) {
      const OpenLine& parent = parents_.back();
      if (is_throw ? parent.has_run : parent.has_move) {
        line_.now = is_throw ? parent.before_run : parent.before_move;
        // A variation may open with its turn's number, wherever in the turn it starts.
        line_.now.count.starts_turn = true;
        line_.mode = Mode::playing;
      } else if (is_throw && !G::info.has_throws) {
        fail({Code::no_throws, span, start_.explain(Code::no_throws, span)});
      } else {
        fail(structure_error(Code::nothing_to_replace, line_.opened_at));
      }
    }
    return line_.mode == Mode::playing;
  }

  [[gnu::noinline]] void refuse(Code code, Word word) {
    if (code == Code::no_throws && is_over(rules_, position())) code = Code::game_over;
    Finding finding = refused_action(setting_, state(), code, word);
    if (finding.code == Code::no_pool && reorderings_.size() < Findings::max_kept) {
      line_.reordering = reorderings_.size();
      reorderings_.emplace_back(word.place, position().turn.pool.smallest()).add(word.text, true);
    }
    fail(std::move(finding), code == Code::pool_too_large ? Fault::unreadable : Fault::illegal);
  }

  void complete_message(const Reordering& reordering) {
    const char* place = reordering.place().data();
    if (main_line_.fault_place == place) main_line_.fault_message += reordering.text();
    for (Finding& finding : findings_) {
      if (finding.span.data() == place && finding.code == Code::no_pool)
        finding.message += reordering.text();
    }
  }

  [[gnu::noinline]] void refuse_unseeded(Word word, int seeded) {
    fail(wrong_seeded_throw(state(), word, seeded), Fault::illegal);
  }

  [[gnu::noinline]] void refuse_number(SourceText span) { fail(number_inside_turn(state(), span)); }

  void refuse_depth(SourceText span) {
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
    } else if (builder_ != nullptr) {
      builder_->add_side_fault(finding.span);
    }
    if (line_.mode == Mode::playing) finding.turn = line_.now.count.turn;
    findings_.add(std::move(finding));
    line_.mode = Mode::failed;
  }

  const Setting& setting_;
  const StateOf<G>& start_;
  const G rules_;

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
  SourceText result_in_variation_;
  std::vector<Reordering> reorderings_;
  Numbering& numbering_;
  std::vector<Position>& history_;
};

}  // namespace kavade

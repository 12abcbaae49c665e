// The validator's inner loop. A parser feeds a Replayer one game's tokens and then calls `finish`.
// It checks each action against the rules, and fills in a Reading.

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
#include "text/translation.hpp"

namespace kavade {

/// What a Replayer keeps from game to game, so that a short game allocates nothing.
template <Game G>
struct ReplayMemory {
  Numbering numbering;
  std::vector<typename G::Position> history;
};

/// Plays one game's tokens as they are read, including variations. Each line of play is followed up
/// to its first error. Rare paths are `noinline`, to keep the loop that the parser inlines small.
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
    assert(&setting_.start->game() == &G::info);
    if (header.seed) seeded_.emplace(*header.seed);
    numbering_.clear();
    history_.clear();
    remember_position();
  }

  void on_number(SourceText span, int value, bool resumes) override {
    line_.number = {span, value, resumes};
  }

  void on_throw(Token word, int value) override {
    if (line_.mode != Mode::playing && !prepare_line(word, true)) return;
    Code code = check_throw(rules_, position(), value);
    if (code == Code::throw_not_owed && insert_pass())
      code = check_throw(rules_, position(), value);
    if (report_if_illegal(code, word)) return;
    if (seeded_ && parents_.empty()) {
      const int seeded = seeded_->next(position().turn.seat, shells_of(rules_));
      if (value != seeded) return report_seed_mismatch(word, seeded);
    }
    if (has_variations_ && !line_.in_run) line_.before_run = line_.now;
    line_.in_run = line_.has_run = true;
    advance_line(Action::throwing(value), word.place);
  }

  void on_move(Token word) override {
    if (line_.mode != Mode::playing && !prepare_line(word, false)) return;
    const auto written = G::read_move(word.text);
    Move move{};
    Code code = check_move(rules_, position(), written, move);
    // With throws, a throw must come between a pass and the next move.
    if constexpr (!G::info.has_throws) {
      if (code != Code::none && follows_omitted_pass(written, code) && insert_pass())
        code = check_move(rules_, position(), written, move);
    }
    if (!report_if_illegal(code, word)) apply_move_or_pass(Action::moving(move), word.place);
  }

  [[gnu::noinline]] void on_pass(Token word) override {
    if (line_.mode != Mode::playing && !prepare_line(word, false)) return;
    if (report_if_illegal(check_pass(rules_, position()), word)) return;
    apply_move_or_pass(Action::passing(), word.place);
  }

  [[gnu::noinline]] void on_out(Token word) override {
    if (line_.mode != Mode::playing && !prepare_line(word, false)) return;
    const int seat = seat_in_out(word.text);
    const Code code = check_out(rules_, position(), seat);
    // The mover is not to blame for it, so it is not an illegal action.
    if (code == Code::cannot_leave)
      return fail_line({code, word.place, state().explain(code, word.text)});
    if (is_numbered_inside_turn()) insert_pass();
    if (!report_if_illegal(code, word)) apply_move_or_pass(Action::leaving(seat), word.place);
  }

  void on_mark(SourceText span, uint64_t mark) override {
    if (line_.mode == Mode::failed) return;
    if (!(line_.has_move || line_.has_run) || mark > largest_mark)
      return fail_line(structure_error(Code::bad_mark, span));
    if (builder_ != nullptr) builder_->add_mark(static_cast<int>(mark));
  }

  void on_comment(std::string_view text, bool leads) override {
    if (builder_ == nullptr || line_.mode == Mode::failed) return;
    if (line_.mode == Mode::after_result) return builder_->add_closing_comment(text);
    builder_->add_comment(text, leads || !line_.number.span.empty());
  }

  [[gnu::noinline]] void on_result(SourceText span, bool is_in_words) override {
    SourceText& result = is_in_words ? main_line_.closing_words : main_line_.closing_result;
    const bool follows_result = line_.mode == Mode::after_result;
    if (!parents_.empty() && !is_in_words && !follows_result) result_in_variation_ = span;
    if (!parents_.empty() || (follows_result && !result.empty()))
      return fail_line(structure_error(Code::misplaced_result, span));
    result = span;
    if (line_.mode != Mode::failed) line_.mode = Mode::after_result;
  }

  void on_open(SourceText span) override {
    if (parents_.empty()) outermost_ = {span, findings_.size()};
    if (parents_.size() == deepest_variation) return report_excess_depth(span);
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
    if (parents_.empty()) return fail_line(structure_error(Code::unopened_variation, span));
    if (line_.mode == Mode::opening)
      fail_line(structure_error(Code::empty_variation, line_.opened_at));
    line_ = parents_.back();
    parents_.pop_back();
    numbering_.close_variation();
    if (builder_ != nullptr) builder_->close_variation();
  }

  void on_unreadable(Token word) override {
    if (line_.mode == Mode::failed) return;
    Finding finding = illegal_action_error(setting_, state(), Code::unreadable_token, word);
    if (line_.mode != Mode::playing) finding.legal.clear();
    fail_line(std::move(finding));
  }

  void on_unclosed_comment(SourceText span) override {
    abandon_game(structure_error(Code::unclosed_comment, span));
  }

  void on_fault(Finding finding) override { fail_line(std::move(finding)); }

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
    for (const ThrowOrderHint& order_hint : order_hints_) append_order_hint(order_hint);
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

  /// A variation is `opening` until its first action shows whether it replaces a move or a run of
  /// throws.
  enum class Mode : uint8_t { playing, opening, after_result, failed };

  struct Snapshot {
    Position position;
    TurnCount count{};
  };

  /// A turn number is checked with the next action, after any omitted pass has been inserted.
  struct PendingNumber {
    SourceText span{};
    int value = 0;
    bool resumes = false;
  };

  /// The main line, or a variation that has not been closed. A "run" is a series of throws with no
  /// move between them. A variation starts from `before_move` or from `before_run`.
  struct OpenLine {
    Snapshot now;
    Snapshot before_move{};
    Snapshot before_run{};
    PendingNumber number{};
    SourceText last_action{};
    SourceText opened_at{};
    Mode mode = Mode::playing;
    std::optional<size_t> order_hint{};  ///< The hint that collects this failed line's actions.
    bool has_move = false;
    bool has_run = false;
    bool in_run = false;
  };

  /// The outermost open variation.
  struct Outermost {
    SourceText opened_at{};
    size_t findings_before = 0;
    bool too_deep = false;
  };

  const Position& position() const { return line_.now.position; }
  StateOf<G> state() const { return start_.at(position()); }

  void advance_line(Action action, SourceText span) {
    Snapshot& now = line_.now;
    const int seat = now.position.turn.seat;
    apply_action(rules_, now.position, action);
    now.count.advance(action, seat, now.position.turn.seat);
    line_.last_action = span;
    if (builder_ != nullptr) builder_->add(action, span);
  }

  void apply_move_or_pass(Action action, SourceText span) {
    if (has_variations_) line_.before_move = line_.now;
    line_.has_move = true;
    line_.in_run = false;
    advance_line(action, span);
    remember_position();
  }

  void remember_position() {
    if (!G::info.has_throws && counts_repetitions_ && parents_.empty())
      history_.push_back(position());
  }

  /// A record may leave out a forced pass. Plays it if one is due, and returns whether it did.
  [[gnu::noinline]] bool insert_pass() {
    if (!must_pass(rules_, position())) return false;
    apply_move_or_pass(Action::passing(), {});
    return true;
  }

  /// Whether a move that is illegal for the seat to play should be read as the next seat's, after
  /// an omitted pass. If it is illegal for both, it stays with the first when it names that seat's
  /// piece or carries that seat's turn number.
  [[gnu::noinline]] bool follows_omitted_pass(const typename G::Written& written, Code code) const {
    Position passed = position();
    rules_.pass(passed);
    Move move{};
    if (check_move(rules_, passed, written, move) == Code::none) return true;
    return (code == Code::not_your_piece || code == Code::empty_square) &&
           line_.number.value != line_.now.count.turn;
  }

  bool is_numbered_inside_turn() const {
    return !line_.number.span.empty() && !line_.now.count.starts_turn && !line_.number.resumes;
  }

  /// Reports a misplaced turn number before the action, or else the rules' error `code`, if any.
  /// Returns whether it reported either.
  bool report_if_illegal(Code code, Token word) {
    if (PendingNumber& number = line_.number; !number.span.empty()) {
      if (is_numbered_inside_turn() && code != Code::game_over) {
        report_number_inside_turn(number.span);
        return true;
      }
      numbering_.note(number.span, number.value, line_.now.count.turn, line_.now.count.round);
      number = {};
    }
    if (code != Code::none) report_illegal_action(code, word);
    return code != Code::none;
  }

  /// Handles an action in a line that is not `playing`: starts a variation that is `opening`, or
  /// reports an action after the result. Returns whether the action can now be played.
  [[gnu::noinline]] bool prepare_line(Token word, bool is_throw) {
    const SourceText span = word.place;
    if (line_.order_hint) {
      order_hints_[*line_.order_hint].add(word.text, is_throw);
    } else if (line_.mode == Mode::after_result) {
      if (is_over(rules_, position())) {
        report_illegal_action(Code::game_over, word);
      } else {
        fail_line(structure_error(Code::misplaced_result, span));
      }
    } else if (line_.mode == Mode::opening) {
      const OpenLine& parent = parents_.back();
      if (is_throw ? parent.has_run : parent.has_move) {
        line_.now = is_throw ? parent.before_run : parent.before_move;
        // A variation may open with its turn's number, wherever in the turn it starts.
        line_.number.resumes = true;
        line_.mode = Mode::playing;
      } else if (is_throw && !G::info.has_throws) {
        fail_line({Code::no_throws, span, start_.explain(Code::no_throws, span)});
      } else {
        fail_line(structure_error(Code::nothing_to_replace, line_.opened_at));
      }
    }
    return line_.mode == Mode::playing;
  }

  [[gnu::noinline]] void report_illegal_action(Code code, Token word) {
    if (code == Code::no_throws && is_over(rules_, position())) code = Code::game_over;
    Finding finding = illegal_action_error(setting_, state(), code, word);
    if (finding.code == Code::no_pool && order_hints_.size() < Findings::max_kept) {
      line_.order_hint = order_hints_.size();
      order_hints_.emplace_back(word.place, position().turn.pool.smallest()).add(word.text, true);
    }
    fail_line(std::move(finding),
              code == Code::pool_too_large ? Fault::unreadable : Fault::illegal);
  }

  void append_order_hint(const ThrowOrderHint& order_hint) {
    const char* place = order_hint.place().data();
    const std::string advice = ": " + tr("write {text}", {{"text", order_hint.text()}});
    if (main_line_.fault_place == place) main_line_.fault_message += advice;
    for (Finding& finding : findings_) {
      if (finding.span.data() == place && finding.code == Code::no_pool) finding.message += advice;
    }
  }

  [[gnu::noinline]] void report_seed_mismatch(Token word, int seeded) {
    fail_line(seed_mismatch_error(state(), word, seeded), Fault::illegal);
  }

  [[gnu::noinline]] void report_number_inside_turn(SourceText span) {
    fail_line(number_inside_turn(state(), span));
  }

  void report_excess_depth(SourceText span) {
    ++excess_depth_;
    if (std::exchange(outermost_.too_deep, true)) return;
    findings_.truncate(outermost_.findings_before);
    findings_.add(structure_error(Code::nesting_too_deep, span));
    line_.mode = Mode::failed;
    for (size_t depth = 1; depth < parents_.size(); ++depth) parents_[depth].mode = Mode::failed;
  }

  /// The rest of the main line was read as part of the variation, so the errors found there are
  /// dropped.
  void report_unclosed_variation() {
    if (!outermost_.too_deep) findings_.truncate(outermost_.findings_before);
    numbering_.forget_after(outermost_.opened_at.data());
    if (main_line_.closing_result.empty()) main_line_.closing_result = result_in_variation_;
    abandon_game(structure_error(Code::unclosed_variation, outermost_.opened_at));
    if (outermost_.too_deep) findings_.truncate(outermost_.findings_before + 1);
  }

  /// Reports an error that leaves the rest of the game unread, even if the line has already failed.
  void abandon_game(Finding finding) {
    if (!parents_.empty()) line_ = parents_.front();
    parents_.clear();
    if (line_.mode == Mode::failed) return findings_.add(std::move(finding));
    fail_line(std::move(finding));
  }

  /// Reports the line's first error, and stops following the line.
  [[gnu::noinline]] void fail_line(Finding finding, Fault fault = Fault::unreadable) {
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

  const GameSetup& setting_;
  const StateOf<G>& start_;
  const G rules_;

  // Most games need neither variations nor repetitions, and copying positions for them is costly.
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
  std::vector<ThrowOrderHint> order_hints_;
  Numbering& numbering_;
  std::vector<Position>& history_;
};

}  // namespace kavade

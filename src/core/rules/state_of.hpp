// StateOf<G> implements State for one Game. Code that knows the game downcasts to it to reach the
// rules and the position without virtual calls.

#pragma once

#include <algorithm>

#include "grammar/positions.hpp"
#include "rules/encoding.hpp"
#include "rules/state.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

template <Game G>
class StateOf final : public State {
 public:
  using Position = typename G::Position;

  explicit StateOf(const Options& options)
      : options_(options), rules_(options), position_(rules_.start()) {}

  const G& rules() const { return rules_; }
  const Position& position() const { return position_; }

  /// The same game and options in another position.
  StateOf at(const Position& position) const {
    StateOf other = *this;
    other.position_ = position;
    return other;
  }

  StatePtr clone() const override { return std::make_unique<StateOf>(*this); }
  const GameInfo& game() const override { return G::info; }
  const Options& options() const override { return options_; }
  int seats() const override { return rules_.seats(); }
  Shells shells() const override { return shells_of(rules_); }
  bool earns_another_throw(int value) const override {
    return kavade::earns_another_throw(rules_, value);
  }
  const Turn& turn() const override { return position_.turn; }
  bool is_over() const override { return kavade::is_over(rules_, position_); }
  bool must_pass() const override { return kavade::must_pass(rules_, position_); }
  Places places() const override { return rules_.places(position_); }
  ActionList actions() const override { return legal_actions(rules_, position_); }
  ActionList moves() const override {
    ActionList list;
    if (!position_.turn.ended && (!G::info.has_throws || !position_.turn.pool.empty()))
      rules_.add_moves(position_, list);
    return list;
  }
  uint64_t perft(int depth) const override { return kavade::perft(rules_, position_, depth); }
  bool is_start() const override { return position_ == rules_.start(); }
  void apply(Action action) override {
    assert(!action.is_move() || std::ranges::count(moves(), action) > 0);
    apply_action(rules_, position_, action);
  }
  void write_position(PositionText& out) const override { rules_.write_position(out, position_); }
  MoveParts parts(Move move) const override { return rules_.parts(position_, move); }

  void write_move(std::string& out, Move move) const override {
    rules_.write_move(out, position_, move);
  }

  ExpectedScores expected_scores() const override { return rules_.expected_scores(position_); }
  Layout layout() const override { return rules_.layout(); }
  std::vector<PlacedPiece> pieces() const override { return rules_.pieces(position_); }

  int action_id_count() const override { return kavade::action_id_count(rules_); }
  int action_id(Action action) const override {
    return kavade::action_id(rules_, position_, action);
  }
  int observation_size() const override { return kavade::observation_size(rules_); }
  void write_observation(std::span<float> out) const override {
    kavade::write_observation(out, rules_, position_);
  }

  std::vector<std::string> winning_squares() const override {
    if constexpr (requires { G::winning_squares(position_); }) return G::winning_squares(position_);
    return {};
  }

  std::string status_note(std::span<const std::string> names) const override {
    if constexpr (requires { rules_.status_note(position_, names); })
      return rules_.status_note(position_, names);
    return "";
  }

  uint64_t key() const override {
    if constexpr (!G::info.has_throws) return G::key(position_);
    return 0;
  }

  Checked<StatePtr> with_position(std::string_view text) const override {
    text = trim(text);
    if (grammar::matches<typename G::PositionRule>(text)) {
      auto position = rules_.read_position(text);
      if (!position) return position.refusal();
      return at(*position).clone();
    }
    if (const std::string plain = plain_typography(text); plain != text)
      return with_position(plain);
    return unreadable_position(G::info, text);
  }

  CheckedAction check_action(std::string_view word) const override {
    CheckedAction verdict{Code::unreadable_token};
    if (grammar::matches<typename G::MoveRule>(word)) {
      const auto written = G::read_move(word);
      verdict.action.kind = Action::Kind::move;
      verdict.code = check_move(rules_, position_, written, verdict.action.move);
      if (verdict.code != Code::game_over && verdict.code != Code::throw_owed) {
        if (!verdict.is_legal()) verdict.reason = rules_.explain(position_, written, verdict.code);
        return verdict;
      }
    } else if (grammar::matches<grammar::pass>(word)) {
      verdict = {check_pass(rules_, position_), Action::passing()};
    } else if (grammar::matches<grammar::out>(word)) {
      verdict = {check_out(rules_, position_, seat_in_out(word)),
                 Action::leaving(seat_in_out(word))};
    } else if (grammar::matches<grammar::seq<grammar::digits, grammar::one<':'>>>(word)) {
      word.remove_suffix(1);
      const uint64_t value = parse_unsigned(word).value_or(0);
      verdict = {check_throw(rules_, position_, value), Action::throwing(static_cast<int>(value))};
    }
    if (!verdict.is_legal()) verdict.reason = explain(verdict.code, word);
    return verdict;
  }

  size_t move_length(std::string_view text) const override {
    return grammar::matched<grammar::seq<typename G::MoveRule, grammar::word_end>>(text).size();
  }

  bool would_allow(const Options& others, std::string_view word) const override {
    if constexpr (requires { rules_.with_options(others, position_); }) {
      const std::optional<Position> there = rules_.with_options(others, position_);
      if (!there) return false;
      const G rules(others);
      if (grammar::matches<typename G::MoveRule>(word)) {
        Move move{};
        return check_move(rules, *there, G::read_move(word), move) == Code::none;
      }
      // A throw that is owed there, a pass, or the throw after one that was left out.
      if (is_digit(word.front()) && position_.turn.owed == 0 && there->turn.owed > 0) return true;
      return kavade::must_pass(rules, *there) && !must_pass();
    }
    return false;
  }

 private:
  Options options_;
  G rules_;
  Position position_;
};

}  // namespace kavade

#include "notation/repair/edits.hpp"

#include <algorithm>
#include <utility>

#include "notation/kgn/token_reader.hpp"

namespace kavade {
namespace {

/// A slip further back than this would have shown.
constexpr size_t max_points = 3000;

/// Lists the main line on its way to the replayer, whose answers decide how loose text is cut.
class Lister final : public GameVisitor {
 public:
  Lister(GameVisitor& replayer, std::vector<WrittenAction>& actions)
      : replayer_(replayer), actions_(actions) {}

  void on_number(SourceText place, int value, bool resumes) override {
    if (depth_ == 0) number_ = trim(place);
    replayer_.on_number(place, value, resumes);
  }
  void on_throw(Token word, int value) override {
    replayer_.on_throw(list(Kind::shells, word), value);
  }
  void on_move(Token word) override { replayer_.on_move(list(Kind::move, word)); }
  void on_pass(Token word) override { replayer_.on_pass(list(Kind::move, word)); }
  void on_unreadable(Token word) override { replayer_.on_unreadable(list(Kind::unreadable, word)); }
  void on_open(SourceText place) override {
    ++depth_;
    replayer_.on_open(place);
  }
  void on_close(SourceText place) override {
    depth_ = std::max(0, depth_ - 1);
    replayer_.on_close(place);
  }
  void on_mark(SourceText /*place*/, uint64_t /*mark*/) override {}
  void on_comment(std::string_view /*text*/, bool /*leads*/) override {}
  void on_result(SourceText place, bool is_in_words) override {
    replayer_.on_result(place, is_in_words);
  }
  void on_unclosed_comment(SourceText /*place*/) override {}
  void on_fault(Finding finding) override { replayer_.on_fault(std::move(finding)); }
  StatePtr state_in_play() const override { return replayer_.state_in_play(); }
  bool is_turn_due(int number) const override { return replayer_.is_turn_due(number); }
  bool follows_move() const override { return replayer_.follows_move(); }

 private:
  using Kind = WrittenAction::Kind;

  Token list(Kind kind, Token word) {
    if (depth_ == 0)
      actions_.push_back({kind, word.place, std::string(word.text), std::exchange(number_, {})});
    return word;
  }

  GameVisitor& replayer_;
  std::vector<WrittenAction>& actions_;
  SourceText number_;
  int depth_ = 0;
};

}  // namespace

WrittenLine::WrittenLine(const Header& header, std::span<const Passage> passages, SourceText typed,
                         const Record& record)
    : text(typed) {
  Reading reading;
  MovetextReader().feed(header, reading, nullptr, [&](GameVisitor& replayer) {
    Lister lister(replayer, actions);
    TokenReader reader(header, lister, nullptr);
    for (const Passage& passage : passages) reader.read(passage);
  });
  const Line& main = record.main;
  Playback playback(*record.start);
  size_t action = 0;
  for (size_t index = 0; index <= main.size(); ++index) {
    const bool is_written = index == main.size() || !main[index].span.empty();
    if (is_written && index + max_points > main.size()) points.push_back({action, playback});
    if (index < main.size()) playback.advance(main[index].action);
    action += is_written ? 1 : 0;
  }
  std::ranges::reverse(points);
}

SourceText WrittenLine::whole(size_t action) const {
  const SourceText place = actions[action].place;
  const bool has_colon =
      actions[action].is_throw() && end_of(place) != end_of(text) && *end_of(place) == ':';
  return {place.data(), place.size() + (has_colon ? 1 : 0)};
}

}  // namespace kavade

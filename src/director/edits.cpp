#include "director/edits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/tokens.hpp"

namespace kavade {
namespace {

/// A slip further back than this would have shown.
constexpr size_t most_places = 3000;

bool is_throw_text(std::string_view text) { return is_digit(text.front()); }

Edit make_edit(Span old, std::string text, size_t distance, std::string meaning = "") {
  Suggestion change{old, std::move(text)};
  return {std::move(change), distance, std::move(meaning)};
}

/// The stack after a move follows from the rest, so a slip there is not counted twice.
std::string without_stack(std::string_view move) {
  return lower_case(move.substr(0, std::min<size_t>(move.find('='), 40)));
}

Edit replacement_of(Span token, std::string text) {
  if (is_throw_text(token) && is_throw_text(text)) text.pop_back();
  const size_t distance = edit_distance(without_stack(token), without_stack(text));
  return make_edit(token, std::move(text), distance);
}

/// A gap before a token, or after the last one, with what was legal there.
struct Place {
  size_t token;
  std::vector<std::string> legal;
};

class MainLineEdits {
 public:
  MainLineEdits(Span movetext, const Reading& reading, const EditVisitor& visit)
      : movetext_(movetext),
        tokens_(main_line_tokens(reading.record.start->game(), movetext)),
        visit_(visit) {
    const Line& main = reading.record.main;
    Walk walk(*reading.record.start);
    size_t token = 0;
    for (size_t index = 0; index <= main.size(); ++index) {
      const bool is_written = index == main.size() || !main[index].span.empty();
      if (is_written && index + most_places > main.size()) add_place(token, walk.state());
      if (index < main.size()) walk.advance(main[index].action);
      token += is_written ? 1 : 0;
    }
    std::ranges::reverse(places_);
  }

  void run() {
    for (const auto kind : {&MainLineEdits::replace, &MainLineEdits::drop, &MainLineEdits::swap,
                            &MainLineEdits::add}) {
      for (const Place& place : places_) {
        if (going_on_) (this->*kind)(place);
      }
    }
  }

 private:
  void add_place(size_t token, const State& state) {
    std::vector<std::string> legal = state.legal_texts();
    if (state.must_pass()) {
      const auto after_pass = state.after(Action::passing())->legal_texts();
      legal.insert(legal.end(), after_pass.begin(), after_pass.end());
    } else if (state.turn().owed > 0 && !state.turn().pool.empty()) {
      // A record may spend a throw before it makes the next.
      const StatePtr settled = state.clone();
      while (settled->turn().owed > 0) settled->apply(Action::throwing(1));
      for (const std::string& move : settled->legal_texts()) {
        if (state.judge(move).is_legal()) legal.push_back(move);
      }
    }
    places_.push_back({token, std::move(legal)});
  }

  void offer(Edit edit) { going_on_ = going_on_ && visit_(std::move(edit)); }
  bool has_token(const Place& place) const { return place.token < tokens_.size(); }
  Span rest_after(Span token) const { return span_between(end_of(token), end_of(movetext_)); }
  bool follows_comma(Span token) const {
    return trim(span_between(movetext_.data(), token.data())).ends_with(',');
  }

  /// A throw with the colon that follows it, if one does.
  Span whole(Span token) const {
    return is_throw_text(token) && rest_after(token).starts_with(':')
               ? Span(token.data(), token.size() + 1)
               : token;
  }

  void replace(const Place& place) {
    if (!has_token(place)) return;
    const Span token = tokens_[place.token];
    for (const std::string& text : place.legal) {
      const bool is_readable_throw = token.find_first_not_of("0123456789") == Span::npos;
      if (!is_readable_throw && is_throw_text(token)) {
        offer(make_edit(token, text, edit_distance(token.substr(0, 40), text)));
      } else if (is_throw_text(text) == is_readable_throw) {
        offer(replacement_of(token, text));
      }
    }
  }

  void drop(const Place& place) {
    if (!has_token(place)) return;
    const Span token = tokens_[place.token];
    Span gone = whole(token);
    if (is_throw_text(token) && rest_after(token).starts_with(',') &&
        place.token + 1 < tokens_.size()) {
      gone = span_between(token.data(), tokens_[place.token + 1].data());
    } else if (is_throw_text(token) && place.token > 0 && follows_comma(token)) {
      gone = span_between(end_of(tokens_[place.token - 1]), end_of(token));
    }
    const bool is_doubled = place.token > 0 && tokens_[place.token - 1] == token;
    const bool is_repeated = place.token + 1 < tokens_.size() && tokens_[place.token + 1] == token;
    if (!is_repeated) offer(make_edit(gone, "", is_doubled ? 1 : gone.size() + 1));
  }

  /// With the next action, and with the next of the same kind.
  void swap(const Place& place) {
    constexpr size_t farthest = 4;
    for (size_t other = place.token + 1; other < std::min(tokens_.size(), place.token + farthest);
         ++other) {
      Span first = tokens_[place.token];
      Span second = tokens_[other];
      const bool same_kind = is_throw_text(first) == is_throw_text(second);
      if (!same_kind && other > place.token + 1) continue;
      if (!same_kind) {
        first = whole(first);
        second = whole(second);
      }
      const std::string text =
          fmt::format("{}{}{}", second, span_between(end_of(first), second.data()), first);
      offer(make_edit(span_between(first.data(), end_of(second)), text, 2));
      if (same_kind) return;
    }
  }

  /// A turn number may stand in the gap, so the action is tried on both sides of it.
  void add(const Place& place) {
    for (const std::string& text : place.legal) {
      const std::string meaning = fmt::format("{} {}", place.token, text);
      const bool is_in_run = has_token(place) && is_throw_text(tokens_[place.token]) &&
                             follows_comma(tokens_[place.token]);
      if (has_token(place) && (is_throw_text(text) || !is_in_run)) {
        const Span next = tokens_[place.token];
        offer(make_edit(next, fmt::format("{} {}", text, next), text.size(), meaning));
      }
      if (place.token == 0 || is_in_run) continue;
      const Span previous = whole(tokens_[place.token - 1]);
      if (has_token(place) &&
          trim(span_between(end_of(previous), tokens_[place.token].data())).empty())
        continue;
      offer(make_edit(previous, fmt::format("{} {}", previous, text), text.size(), meaning));
    }
  }

  Span movetext_;
  std::vector<Span> tokens_;
  const EditVisitor& visit_;
  std::vector<Place> places_;
  bool going_on_ = true;
};

}  // namespace

void for_each_main_line_edit(Span movetext, const Reading& reading, const EditVisitor& visit) {
  MainLineEdits(movetext, reading, visit).run();
}

void for_each_edit_at(const Finding& finding, const EditVisitor& visit) {
  for (const std::string& text : finding.legal) {
    if (is_throw_text(text) == is_throw_text(finding.span) &&
        !visit(replacement_of(finding.span, text)))
      return;
  }
}

}  // namespace kavade

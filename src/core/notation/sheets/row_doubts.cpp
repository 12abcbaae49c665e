#include "notation/sheets/row_doubts.hpp"

#include <algorithm>

#include "record/result_words.hpp"
#include "rules/catalogue.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

using CellWords = std::span<const std::string_view>;

/// In lower case, with spaces for the punctuation that may touch a word.
std::string spaced_words(std::string_view text) {
  std::string plain = folded_form(text);
  std::ranges::replace_if(
      plain, [](char c) { return std::string_view(",;:!?()[]\"*_").find(c) != SourceText::npos; },
      ' ');
  for (size_t at = 0; at < plain.size(); ++at) {
    if (plain[at] == '.' && (at + 1 == plain.size() || plain[at + 1] == ' ')) plain[at] = ' ';
  }
  return plain;
}

bool has_listed_word(std::string_view text, std::string_view list) {
  const std::string plain = spaced_words(text);
  return std::ranges::any_of(split_words(plain),
                             [&](std::string_view word) { return is_listed_word(word, list); });
}

bool is_cell(const TagText* tag) {
  return tag != nullptr &&
         (tag->form == TagText::Form::cell || tag->form == TagText::Form::quoted_cell);
}

/// A row may leave its game to the pairings. Its words are then read as those of the game whose
/// colours head its columns, or else of any game.
Header with_some_game(Header header) {
  if (header.game != nullptr) return header;
  header.game = *all_games().begin();
  for (const GameInfo* game : all_games()) {
    for (const TagText* tag : header.others) {
      if (const TagId id = tag_for_colour(game, tag->name); id != TagId::other) {
        header.game = game;
        header.known[static_cast<size_t>(id)] = tag;
      }
    }
  }
  return header;
}

class RowCheck {
 public:
  RowCheck(const Header& header, Reading& reading)
      : header_(with_some_game(header)), reading_(reading), result_(reading.claim.result) {
    const auto winner = std::ranges::find(header.others, winner_tag, &TagText::name);
    if (winner != header.others.end()) winner_ = (*winner)->value();
    if (!winner_.empty()) by_name_ = seat_won(winner_);
    if (!by_name_) by_name_ = in_words(header.text(TagId::result));
    if (!result_) result_ = by_name_ ? by_name_ : Result::parse(header.text(TagId::result));
  }

  /// The digits go by the seats, but whoever typed them may have gone by the columns.
  void check_seat_order() {
    if (!result_ || result_->is_draw() || by_name_ || reading_.main_line.over ||
        reading_.claim.ruling || !is_cell(header_.find(TagId::result)))
      return;
    for (int seat = 1; seat < result_->seats; ++seat) {
      const TagText* earlier = header_.find(player_tag(seat - 1));
      const TagText* later = header_.find(player_tag(seat));
      if (!is_cell(earlier) || !is_cell(later) || later->place.data() > earlier->place.data())
        continue;
      return reading_.findings.add_doubt(
          Code::seat_order, header_.find(TagId::result)->place,
          tr("the column {later} stands before {earlier}, so these digits could follow the seats "
             "or the columns; they count by the seats, with {earlier} first; put the columns in "
             "the seats' order, or name the winner",
             {{"later", in_quotes(later->name)}, {"earlier", in_quotes(earlier->name)}}));
    }
  }

  void check_own_columns() {
    for (const TagText* tag : header_.others) {
      if (!is_cell(tag) || !heading_name_for(tag->name).empty()) continue;
      if (is_of_another_game(*tag)) {
        return reading_.findings.add_doubt(
            Code::other_result, tag->place,
            tr("more results stand beside the table, under {heading}, and do not count; put each "
               "game in a row of its own, under the same headings",
               {{"heading", in_quotes(tag->name)}}));
      }
      const auto named = is_headed_as_result(tag->name) ? seat_won(tag->value()) : std::nullopt;
      compare(named ? named : said_in(tag->value()), tag->place);
      check_unknown_winner(tag->value(), tag->place);
    }
  }

  void check_comment(SourceText comment) {
    compare(said_in(comment), comment);
    check_unknown_winner(comment, comment);
  }

 private:
  std::optional<Result> seat_won(std::string_view name) const {
    return read_winner_name(name, header_).result;
  }

  std::optional<Result> in_words(std::string_view text) const {
    const auto words = read_result_words(text, header_);
    return words ? words->result : std::nullopt;
  }

  static std::optional<Result> in_digits(std::string_view text) {
    const auto result = Result::parse(text);
    return result && result->seats > 1 && result->is_possible() ? result : std::nullopt;
  }

  /// A second block of columns has players of its own, or no headings, or a number, as "R2 Result".
  bool is_of_another_game(const TagText& tag) const {
    const std::string value = tag.value();
    if (has_listed_word(tag.name, "winner") && !seat_won(value) && !in_digits(value))
      return std::ranges::any_of(value, [](char c) { return c < 0 || is_letter(c); }) &&
             has_players_beside();
    const bool is_result = in_digits(value) || read_result_words(value, header_);
    const bool is_numbered =
        has_listed_word(tag.name, "result") && std::ranges::any_of(tag.name, is_digit);
    return is_result && (is_numbered || has_players_beside());
  }

  bool has_players_beside() const {
    return std::ranges::count_if(header_.others, [](const TagText* tag) {
             const std::string name = lower_case(tag->name);
             return heading_name_for(name).empty() &&
                    (name.starts_with("column") ||
                     has_listed_word(name,
                                     "player player1 player2 home away green red light dark"));
           }) > 1;
  }

  /// The result if the seat that is named at one end of the words has won. A longer name is tried
  /// first, since a part of one may fit both seats.
  std::optional<Result> named_at(CellWords words, bool at_end) const {
    constexpr size_t most_words = 6;
    for (size_t count = std::min(words.size(), most_words); count > 0; --count) {
      const CellWords name = at_end ? words.last(count) : words.first(count);
      const auto result = seat_won(text_between(name.front().data(), end_of(name.back())));
      if (result && !result->is_draw()) return result;
    }
    return std::nullopt;
  }

  /// What the words round one word say, as in "sorry, Neem club actually won".
  std::optional<Result> said_round(CellWords before, std::string_view word, CellWords after) const {
    if (const auto digits = in_digits(word)) return digits;
    if (is_listed_word(word, "drew drawn tied") ||
        (is_listed_word(word, "draw tie") &&
         (after.empty() ||
          (before.size() > 1 && before.back() == "a" &&
           is_listed_word(before[before.size() - 2], "was is actually really it's its in")))))
      return header_.setting == nullptr || header_.setting->start->seats() == 2
                 ? std::optional(Result::from_places(2, {}))
                 : std::nullopt;
    const std::string_view next = after.empty() ? "" : after.front();
    if (is_listed_word(word, "won win walkover awarded") && is_listed_word(next, "by for to")) {
      if (const auto named = named_at(after.subspan(1), false)) return named;
    }
    if (word == "winner") {
      if (const auto named = named_at(after.subspan(is_listed_word(next, "is was") ? 1 : 0), false))
        return named;
    }
    const bool has_lost = is_listed_word(word, "lost loses resigned resigns forfeited forfeits");
    if (!has_lost && !is_listed_word(word, "won wins win winner beat beats defeated def bt"))
      return std::nullopt;
    // "Won the toss" and "lost a piece" are no results.
    if (is_listed_word(word, "won wins win lost loses") &&
        is_listed_word(next, "a an the his her their") &&
        (after.size() < 2 || !is_listed_word(after[1], "game match")))
      return std::nullopt;
    while (!before.empty() &&
           is_listed_word(before.back(), "has had have actually really is was the"))
      before = before.first(before.size() - 1);
    auto result = named_at(before, true);
    if (result && has_lost) std::swap(result->half_points[0], result->half_points[1]);
    return result;
  }

  std::optional<Result> said_in(std::string_view cell) const {
    constexpr size_t longest_remark = 500;
    if (const auto whole = in_digits(cell) ? in_digits(cell) : in_words(cell)) return whole;
    const std::string plain = spaced_words(cell.substr(0, longest_remark));
    const std::vector<std::string_view> all = split_words(plain);
    const CellWords words = all;
    for (size_t at = 0; at < words.size(); ++at) {
      if (const auto said = said_round(words.first(at), words[at], words.subspan(at + 1)))
        return said;
    }
    return std::nullopt;
  }

  /// A row may leave its players to the pairings. A cell that says who won can then be held only
  /// against the Winner's name.
  void check_unknown_winner(std::string_view cell, SourceText place) {
    if (header_.find(TagId::player1) != nullptr || header_.find(TagId::player2) != nullptr ||
        (!result_ && winner_.empty()) || reading_.claim.ruling)
      return;
    const auto words = read_result_words(cell, header_);
    const auto said = result_ ? std::nullopt : said_in(cell);
    if ((!words || words->result) && !(said && said->is_draw())) return;
    const bool agrees = !winner_.empty() &&
                        spaced_words(cell).starts_with(spaced_words(winner_) + " ") &&
                        !has_listed_word(cell, "resigned resigns");
    if (agrees) return;
    reading_.findings.add_doubt(Code::other_result, place,
                                tr("this cell gives a result that may not be the row's own; "
                                   "correct one of them, or name the players in the row"));
  }

  void compare(const std::optional<Result>& said, SourceText place) {
    // A ruling is the director's last word, whatever the row says.
    if (!said || !result_ || said == result_ || said->seats != result_->seats ||
        reading_.claim.ruling)
      return;
    reading_.findings.add_doubt(
        Code::other_result, place,
        tr("this cell says {other}, but the row's result is {result}; correct one of them",
           {{"other", said->text()}, {"result", result_->text()}}));
  }

  Header header_;
  Reading& reading_;
  std::optional<Result> result_;
  std::string winner_;
  std::optional<Result> by_name_;  ///< The result, if the row gives it by the winner's name.
};

}  // namespace

bool is_headed_as_result(std::string_view heading) {
  return has_listed_word(heading, "result outcome winner won") && !has_listed_word(heading, "toss");
}

bool is_headed_as_player(std::string_view heading) {
  const std::string plain = spaced_words(heading);
  const auto fits = [](std::string_view word) {
    return is_listed_word(word, "your my player opponent opponent's s full name of a b");
  };
  return has_listed_word(heading, "name player opponent") &&
         std::ranges::all_of(split_words(plain), fits);
}

std::optional<int> seat_as_sender_sees(std::string_view heading) {
  if (has_listed_word(heading, "opponent opponent's")) return 1;
  return has_listed_word(heading, "your my") || equal_ignoring_case(heading, "Name")
             ? std::optional(0)
             : std::nullopt;
}

void doubt_row(const Header& header, std::span<const Passage> passages, Reading& reading) {
  RowCheck check(header, reading);
  check.check_seat_order();
  check.check_own_columns();
  // A comment among moves speaks of a position, and not of the result.
  if (std::ranges::count(passages, Passage::Kind::movetext, &Passage::kind) > 0) return;
  for (const Passage& passage : passages) {
    if (passage.kind == Passage::Kind::comment) check.check_comment(passage.text);
  }
}

}  // namespace kavade

#include "record/claims.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "record/off_the_board.hpp"
#include "record/result_words.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

class ClaimCheck {
 public:
  ClaimCheck(const Header& header, const MainLine& line, Span game, Findings& findings,
             bool implies_unrecorded)
      : header_(header),
        line_(line),
        findings_(findings),
        seats_(header.setting != nullptr ? header.setting->start->seats() : 0),
        implies_unrecorded_(implies_unrecorded),
        result_place_(line.last_action.empty() ? game.substr(0, 1) : line.last_action) {}

  Claim run() {
    read_termination();
    read_results();
    if (header_.find(TagId::ruling) != nullptr) check_ruling(header_, claim_, findings_);
    if (claim_.termination == Termination::bye && (claim_.ruling || claim_.result))
      check_bye(header_, claim_.ruling ? *claim_.ruling : *claim_.result, result_place_, findings_);
    if (line_.fault == MainLine::Fault::none && claim_.unsound.empty()) {
      if (line_.over) {
        check_finished();
      } else {
        check_unfinished();
      }
    }
    return std::move(claim_);
  }

 private:
  void read_termination() {
    const std::string_view text = header_.text(TagId::termination);
    if (text.empty()) return;
    termination_place_ = header_.find(TagId::termination)->place;
    claim_.termination = parse_termination(text, has_moves());
    if (claim_.termination != Termination::unknown) return;
    findings_.add(Code::unknown_termination, termination_place_,
                  "unknown Termination " + in_quotes(text) + termination_advice(text));
  }

  bool has_moves() const { return !line_.last_action.empty() || line_.fault_place != nullptr; }

  void read_results() {
    const std::string_view tag = header_.text(TagId::result);
    const Span tag_place = tag.empty() ? Span{} : header_.find(TagId::result)->place;
    if (!tag.empty()) result_place_ = tag_place;
    const Span closing = read_closing_results();
    if (!tag.empty() && tag != closing && claim_.unsound.empty()) {
      const auto tagged = read_result(tag, tag_place, &claim_.words);
      reconcile(tagged, tag_place, tag == "*", "Result tag");
    }
    if (claim_.result && claim_.termination == Termination::none && implies_unrecorded_ &&
        !has_moves()) {
      claim_.termination = Termination::unrecorded;
      termination_place_ = result_place_;
    }
  }

  /// Returns the one in figures, if there is one.
  Span read_closing_results() {
    const Span closing = line_.closing_result.empty() ? line_.closing_words : line_.closing_result;
    if (closing.empty()) return closing;
    result_place_ = closing;
    closes_with_star_ = closing == "*";
    claim_.result = read_result(closing, closing);
    const Span words = line_.closing_words;
    if (!words.empty() && !line_.closing_result.empty() && claim_.unsound.empty())
      reconcile(read_result(words, words), words, false, "result in words");
    return closing;
  }

  /// Sets a second statement of the result beside the first.
  void reconcile(const std::optional<Result>& other, Span place, bool is_star,
                 std::string_view name) {
    if (other && claim_.result && other != claim_.result) {
      claim_.unsound = other->text();
      findings_.add(Code::result_conflict, result_place_,
                    fmt::format("the game closes with {}, but its {} says {}",
                                claim_.result->text(), name, other->text()));
    } else if (other && !claim_.result) {
      claim_.result = other;
      const Span star = std::exchange(result_place_, place);
      if (closes_with_star_) give_way(star, name);
    } else if (claim_.result && is_star) {
      give_way(place, "closing result");
    }
  }

  void give_way(Span star, std::string_view other) {
    findings_.add(Code::result_gives_way, star,
                  fmt::format("this * gives way to the {}, {}", other, result_text(claim_.result)));
  }

  /// Words that are worth keeping go to `kept`.
  std::optional<Result> read_result(std::string_view text, Span place,
                                    std::string* kept = nullptr) {
    if (text == "*") return std::nullopt;
    const auto result = Result::parse(text);
    const auto words = result ? std::nullopt : read_result_words(text, header_);
    if (words && words->fault.empty()) {
      if (kept != nullptr && is_worth_keeping(text)) *kept = header_.find(TagId::result)->value();
      if (claim_.termination == Termination::none) {
        claim_.termination = words->termination;
        termination_place_ = place;
      }
      return words->result;
    }
    const bool is_unrecorded =
        implies_unrecorded_ && claim_.termination == Termination::none && !has_moves();
    const Termination termination = is_unrecorded ? Termination::unrecorded : claim_.termination;
    if (const auto allowed = result ? allowed_result(*result, header_, termination) : std::nullopt)
      return allowed;
    claim_.unsound = text;
    findings_.add(Code::bad_result, place, words ? words->fault : why_no_result(text, result));
    return std::nullopt;
  }

  std::string why_no_result(std::string_view text, const std::optional<Result>& result) const {
    if (!result) {
      return fmt::format(
          "cannot read the result {}; write each seat's score, as in 1-0, 1/2-1/2 or 2-0-1, or *",
          in_quotes(text));
    }
    if (seats_ != 0 && result->seats != seats_) {
      return fmt::format("{} has {} scores, but this game has {} seats", text, result->seats,
                         seats_);
    }
    if (result->is_reduced()) {
      return fmt::format(
          "the scores {} add up to less than usual, which needs a Termination off the board, such "
          "as \"no show\"",
          text);
    }
    Result from_places = *result;
    for (int seat = 0; seat < result->seats; ++seat) {
      from_places.halves[seat] = static_cast<uint8_t>(2 * result->seats - result->halves[seat]);
    }
    return fmt::format(
        "no finishing order gives the scores {}: a seat scores 1 for each opponent it beats and "
        "1/2 for each tie{}",
        text,
        from_places.is_possible() ? "; if these are places, write " + from_places.text() : "");
  }

  void check_finished() {
    const Result board = Result::from_places(seats_, line_.places);
    if (claim_.result && claim_.result != board) {
      findings_.add(
          Code::wrong_result, result_place_,
          fmt::format("the board ended this game {}, not {}", board.text(), claim_.result->text()));
    } else if (!claim_.result) {
      report_missing_result(board);
    }
    if (claim_.termination > Termination::normal && claim_.termination != Termination::unknown) {
      findings_.add(Code::wrong_termination, termination_place_,
                    fmt::format("the board ended this game, so its Termination is normal, not {}",
                                name_of(claim_.termination)));
    }
  }

  void check_unfinished() {
    const Result earned = Result::from_places(seats_, line_.places);
    const bool winner_known = line_.places.count > 0;
    if (claim_.result && !claim_.result->respects(line_.places)) {
      findings_.add(Code::places_earned, result_place_,
                    fmt::format("{} contradicts the places already earned, which so far give {}",
                                claim_.result->text(), earned.text()));
    } else if (claim_.termination == Termination::repetition) {
      check_repetition();
    } else if (claim_.termination == Termination::normal) {
      if (winner_known && !claim_.result) {
        report_missing_result(earned);
      } else if (!winner_known || claim_.result != earned) {
        findings_.add(Code::not_finished, termination_place_,
                      "the Termination is normal, but the board has not ended the game; moves are "
                      "missing, or it ended off the board, say by resignation");
      }
    } else if (claim_.termination == Termination::none && claim_.result &&
               !(winner_known && claim_.result == earned)) {
      findings_.add(Code::missing_termination, result_place_,
                    fmt::format("the board has not ended the game, so {} needs a Termination tag "
                                "that explains it, such as \"{}\"",
                                claim_.result->text(), likely_termination()));
    }
  }

  std::string_view likely_termination() const {
    if (line_.last_action.empty()) return name_of(Termination::unrecorded);
    if (claim_.result != Result::from_places(seats_, {})) return name_of(Termination::resignation);
    return name_of(line_.repeated ? Termination::repetition : Termination::agreement);
  }

  void check_repetition() {
    if (!line_.repeated) {
      findings_.add(Code::false_repetition, termination_place_,
                    header_.game->has_throws
                        ? fmt::format("{} has no draw by repetition", header_.game->name)
                        : "a draw by repetition needs the last position to have occurred three "
                          "times, and it has not");
    } else if (!claim_.result) {
      report_missing_result(Result::from_places(seats_, {}));
    } else if (!claim_.result->is_draw()) {
      findings_.add(Code::false_repetition, result_place_,
                    "a repetition is a draw, not " + claim_.result->text());
    }
  }

  void report_missing_result(const Result& board) {
    findings_.add(Code::missing_result, result_place_,
                  fmt::format("this game ended {}, but the record gives no result", board.text()));
  }

  const Header& header_;
  const MainLine& line_;
  Findings& findings_;
  int seats_;
  bool implies_unrecorded_;
  Span result_place_;
  Span termination_place_;
  bool closes_with_star_ = false;
  Claim claim_;
};

}  // namespace

Claim check_claims(const Header& header, const MainLine& main_line, Span game, Findings& findings,
                   bool implies_unrecorded) {
  return ClaimCheck(header, main_line, game, findings, implies_unrecorded).run();
}

}  // namespace kavade

#include "record/claims.hpp"

#include <algorithm>
#include <utility>

#include "record/absent.hpp"
#include "record/date.hpp"
#include "record/result_words.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Whether this is one of the names that people give the empty seat of a bye.
bool names_empty_seat(std::string_view name) {
  constexpr std::array<std::string_view, 9> words{"noopponent", "nobody", "noone", "none", "nil",
                                                  "na",         "empty",  "bye",   ""};
  std::string key = name_key(name);
  std::erase_if(key, [](char c) { return c > 0 && c < 0x7F && !is_letter_or_digit(c); });
  return std::ranges::find(words, key) != words.end();
}

std::vector<std::string> names_in(const Header& header, int seats) {
  std::vector<std::string> names(seats);
  for (int seat = 0; seat < seats; ++seat) {
    if (const TagText* tag = header.find(player_tag(seat))) names[seat] = tag->value();
  }
  return names;
}

bool is_bye_at_full_table(const Result& result, const Header& header) {
  const auto named = std::ranges::count_if(
      names_in(header, max_seats), [](const auto& name) { return !names_empty_seat(name); });
  return header.game != nullptr && header.game->colours[0].empty() && named == 1 &&
         std::ranges::count(result.half_points, 0) >= max_seats - 1 &&
         std::ranges::max(result.half_points) <= 2 * (max_seats - 1);
}

/// The result as it counts for this game, if it can be one. Off the board, the scores may add up to
/// less than usual, and a bye may be worth as much as a win at a full table.
std::optional<Result> allowed_result(Result result, const Header& header, Termination termination) {
  const int seats = header.setting != nullptr ? header.setting->start->seats() : result.seats;
  if (termination == Termination::bye && result.seats <= seats &&
      is_bye_at_full_table(result, header)) {
    result.seats = seats;
    return result;
  }
  const bool is_sound =
      result.is_possible() || (is_off_the_board(termination) && result.is_reduced());
  return result.seats == seats && is_sound ? std::optional(result) : std::nullopt;
}

/// Reads the longest prefix of the text that is a result for this game. A reason may follow it.
std::optional<Result> leading_result(std::string_view text, const Header& header,
                                     Termination termination) {
  constexpr size_t longest_result = 40;
  for (size_t size = std::min(text.size(), longest_result); size > 0; --size) {
    const std::string_view rest = text.substr(size, 2);
    const bool cuts_a_score = rest.starts_with('/') || (!rest.empty() && is_digit(rest[0])) ||
                              (rest.size() == 2 && is_digit(rest[1]) && !is_space(rest[0]) &&
                               rest[0] != '(' && rest[0] != ',' && rest[0] != ';');
    const auto result = cuts_a_score ? std::nullopt : Result::parse(text.substr(0, size));
    if (const auto allowed = result ? allowed_result(*result, header, termination) : std::nullopt)
      return allowed;
  }
  return std::nullopt;
}

/// Warns if the scores leave in doubt who had the bye.
void check_bye(const Header& header, const Result& result, SourceText place, Findings& findings) {
  const std::vector<std::string> names = names_in(header, result.seats);
  const std::vector<int> seats = seats_with_bye(names, result);
  if (seats.empty()) return;
  const int seat = seats.front();
  if (result.half_points[seat] < std::ranges::max(result.half_points)) {
    findings.add_doubt(
        Code::doubtful_bye, place,
        tr("{player} has the bye as Player{number}, but {result} gives more to the empty seat",
           {{"player", in_quotes(names[seat])}, {"number", seat + 1}, {"result", result.text()}}));
  } else if (seats.size() > 1) {
    findings.add_doubt(
        Code::doubtful_bye, place,
        tr("a bye is one player's, but {first} and {second} score the same; name only one",
           {{"first", in_quotes(names[seat])}, {"second", in_quotes(names[seats[1]])}}));
  }
}

/// The messages about one of the places where a game may state its result a second time.
struct SecondResult {
  std::string_view conflict;
  std::string_view overrides_star;
};

constexpr SecondResult in_result_tag{
    translatable("the game closes with {result}, but its Result tag says {other}"),
    translatable("this * gives way to the Result tag, {result}")};
constexpr SecondResult in_closing_words{
    translatable("the game closes with {result}, but its result in words says {other}"),
    translatable("this * gives way to the result in words, {result}")};
constexpr SecondResult in_winner_tag{
    translatable("the game closes with {result}, but its Winner says {other}"),
    translatable("this * gives way to the Winner, {result}")};

class ClaimCheck {
 public:
  ClaimCheck(const Header& header, const MainLine& line, SourceText game, Findings& findings,
             ClaimForm form)
      : header_(header),
        line_(line),
        findings_(findings),
        seats_(header.setting != nullptr ? header.setting->start->seats() : 0),
        form_(form),
        result_place_(line.last_action.empty() ? game.substr(0, 1) : line.last_action) {}

  Claim run() {
    read_termination();
    read_results();
    for (const TagId decision : {TagId::ruling, TagId::appeal}) {
      if (header_.find(decision) != nullptr) read_decision(*header_.find(decision));
    }
    if (!header_.text(TagId::absent).empty()) claim_.absent = read_absent_seats(header_, findings_);
    if (claim_.absent.any()) check_absent_come_last();
    if (seats_ > 2 && claim_.result && !is_decided_ && !is_decided_on_board())
      check_scores_are_clear(*claim_.result);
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
    findings_.add(
        Code::unknown_termination, termination_place_,
        tr("unknown Termination {text}", {{"text", in_quotes(text)}}) + termination_advice(text));
  }

  /// Sets the claim's `ruling` from a Ruling or an Appeal, or warns that the tag has no result.
  void read_decision(const TagText& tag) {
    const std::string text = plain_value(trim(tag.text));
    if (text.empty()) return;
    is_decided_ = true;
    const Termination termination =
        claim_.termination == Termination::bye ? Termination::bye : Termination::adjudication;
    claim_.appealed = std::exchange(claim_.ruling, leading_result(text, header_, termination));
    claim_.ruling_fault.clear();
    if (claim_.ruling || text.starts_with('*')) return;
    claim_.ruling_fault =
        tr("the {tag} {text} does not start with a result for this game's seats, or with *",
           {{"tag", name_of(tag.id)}, {"text", in_quotes(text)}}) +
        "; " + decision_advice(tag.id, text);
    findings_.add(Code::bad_ruling, tag.place, claim_.ruling_fault);
  }

  std::string decision_advice(TagId decision, const std::string& text) const {
    if (const auto words = read_result_words(text, header_); words && words->result)
      return tr("write {text}", {{"text", in_quotes(words->result->text() + " " + text)}});
    const std::optional<Result> standing = claim_.appealed ? claim_.appealed : own_result();
    if (decision == TagId::appeal && standing) {
      return tr(
          "for an appeal that failed, repeat the result that stands, as in \"{result} appeal "
          "rejected\"",
          {{"result", standing->text()}});
    }
    return tr("write each seat's score and then the reason, as in \"{result} came late\"",
              {{"result", example_result(seats_)}});
  }

  bool is_decided_on_board() const { return line_.over || line_.places.finished.count > 0; }

  /// The game's result before any Ruling, where its claim or its board makes that plain.
  std::optional<Result> own_result() const {
    if (line_.over || (!claim_.result && is_decided_on_board()))
      return Result::from_places(seats_, line_.places);
    return claim_.result;
  }

  void check_absent_come_last() {
    const std::optional<Result> result = is_decided_ ? claim_.ruling : own_result();
    if (!result) return;
    if (const auto counted = result_with_absent(*result, claim_.absent); !counted)
      findings_.add_doubt(Code::bad_absent, header_.find(TagId::absent)->place,
                          counted.refusal().message);
  }

  /// At a larger table, scores that add up to too little are more often a slip than a penalty: a 1
  /// for the winner, or a table with an empty seat.
  void check_scores_are_clear(const Result& written) {
    const Termination termination = claim_.termination;
    const auto result = result_with_absent(written, claim_.absent);
    if (!result || termination == Termination::bye || termination == Termination::adjudication ||
        findings_.has(Code::bad_absent))
      return;
    const auto scorers = max_seats - std::ranges::count(result->half_points, 0);
    const Result usual = scores_for_order(*result, claim_.absent);
    const bool is_no_show = termination == Termination::no_show && claim_.absent.none();
    const bool is_walkover =
        is_no_show && scorers == 1 && std::ranges::max(result->half_points) == 2 * (seats_ - 1);
    if (scorers == 0 || is_walkover) return;
    if (*result != usual) {
      findings_.add_doubt(
          Code::unclear_scores, result_place_,
          tr("{result} is too few points for {seats} seats, and counts as it stands; write {usual} "
             "for that finishing order, name in Absent any who did not come, or give a Ruling if "
             "points were taken away",
             {{"result", written.text()}, {"seats", seats_}, {"usual", usual.text()}}));
    } else if (is_no_show) {
      findings_.add_doubt(Code::unclear_scores, result_place_,
                          tr("{result} counts as a no-show for the whole table; if some of them "
                             "played, name the others in Absent",
                             {{"result", written.text()}}));
    }
  }

  bool has_moves() const { return !line_.last_action.empty() || line_.fault_place != nullptr; }

  void read_results() {
    const std::string_view tag = header_.text(TagId::result);
    const SourceText tag_place = tag.empty() ? SourceText{} : header_.find(TagId::result)->place;
    if (!tag.empty()) result_place_ = tag_place;
    const SourceText closing = read_closing_results();
    if (!tag.empty() && tag != closing && claim_.unsound.empty()) {
      const auto tagged = read_result(tag, tag_place, &claim_.words);
      reconcile_result(tagged, tag_place, tag == "*", in_result_tag);
    }
    if (form_ != ClaimForm::record && claim_.unsound.empty()) read_winner();
    // Figures, or the board, settle who is meant.
    if (unclear_winner_ && !claim_.result && !line_.over) findings_.add(*unclear_winner_);
    if (claim_.result && claim_.termination == Termination::none && implies_unrecorded_ &&
        !has_moves()) {
      claim_.termination = Termination::unrecorded;
      termination_place_ = result_place_;
    }
  }

  /// Reads the results that close the movetext. Returns the one in figures, or else the one in
  /// words.
  SourceText read_closing_results() {
    const SourceText closing =
        line_.closing_result.empty() ? line_.closing_words : line_.closing_result;
    if (closing.empty()) return closing;
    result_place_ = closing;
    closes_with_star_ = closing == "*";
    claim_.result = read_result(closing, closing);
    const SourceText words = line_.closing_words;
    if (!words.empty() && !line_.closing_result.empty() && claim_.unsound.empty())
      reconcile_result(read_result(words, words), words, false, in_closing_words);
    return closing;
  }

  /// Compares a second statement of the result with the first. A `*` gives way to a real result.
  void reconcile_result(const std::optional<Result>& other, SourceText place, bool is_star,
                        const SecondResult& messages) {
    if (other && claim_.result && other != claim_.result) {
      claim_.unsound = other->text();
      findings_.add(
          Code::result_conflict, result_place_,
          tr(messages.conflict, {{"result", claim_.result->text()}, {"other", other->text()}}));
    } else if (other && !claim_.result) {
      claim_.result = other;
      const SourceText star = std::exchange(result_place_, place);
      if (closes_with_star_) report_overridden_star(star, messages.overrides_star);
    } else if (claim_.result && is_star) {
      report_overridden_star(place,
                             translatable("this * gives way to the closing result, {result}"));
    }
  }

  void read_winner() {
    const auto found = std::ranges::find_if(
        header_.others, [](const TagText* tag) { return tag->name == winner_tag; });
    if (found == header_.others.end() || trim((*found)->text).empty()) return;
    const SourceText place = (*found)->place;
    const ResultWords words = read_winner_name((*found)->value(), header_);
    note_unclear(words, place);
    if (!words.fault.empty() && claim_.result) {
      if (seats_ == 2 && !claim_.result->is_draw())
        findings_.add_doubt(Code::unclear_winner, place, words.fault);
    } else if (!words.fault.empty()) {
      claim_.unsound = (*found)->value();
      findings_.add(Code::bad_result, place, words.fault);
    } else if (words.result) {
      implies_unrecorded_ = true;
      reconcile_result(words.result, place, false, in_winner_tag);
    }
  }

  void note_unclear(const ResultWords& words, SourceText place) {
    if (!words.doubt.empty())
      unclear_winner_ = {
          .code = Code::unclear_winner, .span = place, .message = words.doubt, .is_doubt = true};
  }

  void report_overridden_star(SourceText star, std::string_view message) {
    findings_.add(Code::result_gives_way, star,
                  tr(message, {{"result", result_text(claim_.result)}}));
  }

  /// Reads a result in figures or in words, and reports one that is not allowed. If the words say
  /// more than the result does, they are copied to `kept`.
  std::optional<Result> read_result(std::string_view text, SourceText place,
                                    std::string* kept = nullptr) {
    if (text == "*") return std::nullopt;
    const auto result = Result::parse(text);
    const auto words = result ? std::nullopt : read_result_words(text, header_);
    if (words && words->fault.empty()) {
      note_unclear(*words, place);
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
    if (form_ == ClaimForm::table && !result && looks_like_date_or_time(text)) {
      findings_.add_doubt(Code::bad_result, place,
                          tr("the spreadsheet has turned this result into a date or a time, "
                             "{text}; make the column text, and type it again",
                             {{"text", in_quotes(text)}}));
      return std::nullopt;
    }
    findings_.add(Code::bad_result, place, words ? words->fault : why_no_result(text, result));
    return std::nullopt;
  }

  /// Says what to write for a text such as "1-0 no show". It is empty for any other.
  std::string advice_to_part_result(std::string_view text) const {
    std::string words = plain_value(text);
    const std::string scores(
        grammar::matched<grammar::sor<grammar::scores, grammar::colon_scores>>(words));
    words.erase(0, scores.size());
    std::erase_if(words,
                  [](char c) { return std::string_view("(),;:.").find(c) != SourceText::npos; });
    const Termination termination = parse_termination(trim(words), has_moves());
    if (scores.empty() || name_of(termination).empty()) return "";
    return tr(
        "cannot read the result {text}; write only {result} here, and put \"{termination}\" in a "
        "Termination tag or column",
        {{"text", in_quotes(text)}, {"result", scores}, {"termination", name_of(termination)}});
  }

  std::string why_no_result(std::string_view text, const std::optional<Result>& result) const {
    if (!result) {
      if (std::string advice = advice_to_part_result(text); !advice.empty()) return advice;
      return tr(
          "cannot read the result {text}; write each seat's score, as in {win} or {draw}, or *",
          {{"text", in_quotes(text)},
           {"win", example_result(seats_)},
           {"draw", Result::from_places(std::max(seats_, 2), {}).text()}});
    }
    if (seats_ != 0 && result->seats != seats_) {
      return tr("{result} has {scores} scores, but this game has {seats} seats",
                {{"result", text}, {"scores", result->seats}, {"seats", seats_}});
    }
    if (result->is_reduced()) {
      return tr(
          "the scores {scores} add up to less than usual, which needs a Termination off the board, "
          "such as \"no show\"",
          {{"scores", text}});
    }
    Result from_places = *result;
    for (int seat = 0; seat < result->seats; ++seat)
      from_places.half_points[seat] =
          static_cast<uint8_t>(2 * result->seats - result->half_points[seat]);
    std::string message =
        tr("no finishing order gives the scores {scores}: a seat scores 1 for each opponent it "
           "beats and 1/2 for each tie",
           {{"scores", text}});
    if (from_places.is_possible())
      message += "; " + tr("if these are places, write {result}", {{"result", from_places.text()}});
    return message;
  }

  void check_finished() {
    const Result board = Result::from_places(seats_, line_.places);
    if (claim_.result && claim_.result != board) {
      findings_.add(Code::wrong_result, result_place_,
                    tr("the board ended this game {result}, not {claimed}",
                       {{"result", board.text()}, {"claimed", claim_.result->text()}}));
    } else if (!claim_.result) {
      report_missing_result(board);
    }
    if (claim_.termination > Termination::normal && claim_.termination != Termination::unknown) {
      findings_.add(Code::wrong_termination, termination_place_,
                    tr("the board ended this game, so its Termination is normal, not {termination}",
                       {{"termination", name_of(claim_.termination)}}));
    }
  }

  void check_unfinished() {
    const Result earned = Result::from_places(seats_, line_.places);
    const bool winner_known = line_.places.finished.count > 0;
    if (claim_.result && !claim_.result->respects(line_.places)) {
      findings_.add(
          Code::places_earned, result_place_,
          tr("{claimed} contradicts the places already earned, which so far give {result}",
             {{"claimed", claim_.result->text()}, {"result", earned.text()}}));
    } else if (claim_.termination == Termination::repetition) {
      check_repetition();
    } else if (claim_.termination == Termination::normal) {
      if (winner_known && !claim_.result) {
        report_missing_result(earned);
      } else if (!winner_known || claim_.result != earned) {
        findings_.add(Code::not_finished, termination_place_,
                      tr("the Termination is normal, but the board has not ended the game; moves "
                         "are missing, or it ended off the board, say by resignation"));
      }
    } else if (claim_.termination == Termination::none && claim_.result &&
               !(winner_known && claim_.result == earned)) {
      findings_.add(Code::missing_termination, result_place_,
                    tr("the board has not ended the game, so {result} needs a Termination tag that "
                       "explains it, such as \"{termination}\"",
                       {{"result", claim_.result->text()}, {"termination", likely_termination()}}));
    }
  }

  std::string_view likely_termination() const {
    if (line_.last_action.empty()) return name_of(Termination::unrecorded);
    if (claim_.result != Result::from_places(seats_, line_.places))
      return name_of(Termination::resignation);
    return name_of(line_.repeated ? Termination::repetition : Termination::agreement);
  }

  void check_repetition() {
    if (!line_.repeated) {
      findings_.add(Code::false_repetition, termination_place_,
                    header_.game->has_throws ? tr("{game} has no draw by repetition",
                                                  {{"game", header_.game->shown_name()}})
                                             : tr("a draw by repetition needs the last position to "
                                                  "have occurred three times, and it has not"));
    } else if (!claim_.result) {
      report_missing_result(Result::from_places(seats_, {}));
    } else if (!claim_.result->is_draw()) {
      findings_.add(
          Code::false_repetition, result_place_,
          tr("a repetition is a draw, not {result}", {{"result", claim_.result->text()}}));
    }
  }

  void report_missing_result(const Result& board) {
    findings_.add(
        Code::missing_result, result_place_,
        tr("this game ended {result}, but the record gives no result", {{"result", board.text()}}));
  }

  const Header& header_;
  const MainLine& line_;
  Findings& findings_;
  int seats_;
  ClaimForm form_;
  bool implies_unrecorded_ = form_ == ClaimForm::table;
  std::optional<Finding> unclear_winner_;
  SourceText result_place_;
  SourceText termination_place_;
  bool closes_with_star_ = false;
  bool is_decided_ = false;  ///< There is a Ruling or an Appeal.
  Claim claim_;
};

}  // namespace

Claim check_claims(const Header& header, const MainLine& main_line, SourceText game,
                   Findings& findings, ClaimForm form) {
  return ClaimCheck(header, main_line, game, findings, form).run();
}

bool names_nobody(std::string_view name) {
  const std::string key = name_key(name);
  return key.empty() || key == "?" || key == "-" || key == "bye";
}

std::vector<int> seats_with_bye(const std::vector<std::string>& names, const Result& result) {
  assert(std::ssize(names) >= result.seats);
  std::vector<int> seats;
  for (int seat = 0; seat < result.seats; ++seat) {
    if (names_empty_seat(names[seat])) continue;
    if (!seats.empty() && result.half_points[seat] > result.half_points[seats[0]]) seats.clear();
    if (seats.empty() || result.half_points[seat] == result.half_points[seats[0]])
      seats.push_back(seat);
  }
  return seats;
}

}  // namespace kavade

#include "notation/sheets/passed_over.hpp"

#include <algorithm>

#include "notation/kgn/loose_forms.hpp"
#include "notation/sheets/lines.hpp"
#include "text/translation.hpp"

namespace kavade {
namespace {

namespace passed_over {

using namespace grammar;
using grammar::alnum;

// clang-format off
struct versus    : seq<white, sor<KAVADE_WORD("v"), KAVADE_WORD("vs"), KAVADE_WORD("versus"), KAVADE_WORD("v/s")>, opt<one<'.'>>, white> {};
struct outcome   : sor<KAVADE_WORD("wins"), KAVADE_WORD("won"), KAVADE_WORD("winner"), resigns, KAVADE_WORD("beat"), KAVADE_WORD("beats"),
                       KAVADE_WORD("defeated"), KAVADE_WORD("defeats"), KAVADE_WORD("loses"), KAVADE_WORD("lost to"), KAVADE_WORD("lost against"),
                       KAVADE_WORD("drew"), KAVADE_WORD("a draw"), KAVADE_WORD("tied"), KAVADE_WORD("walkover"), KAVADE_WORD("no show"),
                       KAVADE_WORD("no-show"), KAVADE_WORD("forfeits"), KAVADE_WORD("forfeited"),
                       seq<sor<KAVADE_WORD("draw"), KAVADE_WORD("drawn"), KAVADE_WORD("lost"), KAVADE_WORD("win")>, stops, gaps, line_end>> {};
struct figures   : sor<seq<scores, stops, not_at<gaps, sor<digit, KAVADE_WORD("pm"), KAVADE_WORD("am")>>>, rematch<colon_scores, until<no_throw>>> {};
struct moves     : sor<seq<sor<turn_number, bracket_number>, after_number>, seq<throws, gaps, lone_move>, seq<any_move, stops, gaps, any_move>> {};
struct skipped   : sor<seq<digits, plus<spaced<one<',', '+'>>, digits, not_at<dash>>>, seq<digits, plus<one<':'>, digits>>, plus<sor<alnum, one<'/', '.', '-'>>>, any> {};
struct has_facts : until<sor<versus, figures, moves>, skipped> {};
struct amendment : seq<sor<KAVADE_WORD("move"), KAVADE_WORD("turn")>, gaps, digits, gaps, sor<KAVADE_WORD("was"), KAVADE_WORD("is"), KAVADE_WORD("should")>> {};
struct swapped_seats : seq<sor<KAVADE_WORD("names"), KAVADE_WORD("colours"), KAVADE_WORD("colors"), KAVADE_WORD("sides")>, gaps, opt<sor<KAVADE_WORD("are"), KAVADE_WORD("were"), KAVADE_WORD("got")>, gaps>, sor<KAVADE_WORD("reversed"), KAVADE_WORD("swapped"), KAVADE_WORD("wrong")>> {};
struct own_seat  : seq<sor<KAVADE_WORD("was"), KAVADE_WORD("played")>, gaps, sor<KAVADE_WORD("green"), KAVADE_WORD("red"), KAVADE_WORD("brown")>> {};
struct has_words : until<sor<outcome, amendment, swapped_seats, own_seat>, sor<plus<alnum>, any>> {};
struct to_table  : until<sor<table_label, seq<one<'T', 't'>, at<digit>>>, sor<plus<alnum>, any>> {};
struct to_round  : until<round_label, sor<plus<alnum>, any>> {};
// clang-format on

}  // namespace passed_over

/// Removes the first line from the text, and returns it from its first character that is not blank.
SourceText take_line(SourceText& text) {
  grammar::take<grammar::whites>(text);
  const SourceText line = text.substr(0, text.find('\n'));
  text.remove_prefix(line.size());
  return line;
}

uint32_t take_number(std::string_view& text) {
  const SourceText digits = grammar::matched<grammar::digits>(text);
  text.remove_prefix(digits.size());
  return digits.size() > 9 ? 0 : static_cast<uint32_t>(parse_unsigned(digits).value_or(0));
}

}  // namespace

std::pair<uint32_t, uint32_t> take_round_and_table(std::string_view& text) {
  using namespace grammar;
  using Signs = star<sor<gap, one<':', ',', '.', ')'>, seq<one<'-'>, not_at<digit>>>>;
  std::pair<uint32_t, uint32_t> numbers;
  take<star<sor<gap, seq<sor<one<'-', '*'>, utf8::one<0x2022>>, gap>>>>(text);
  for (int label = 0; label < 2; ++label) {
    uint32_t* number = numbers.first == 0 && take<round_label>(text)    ? &numbers.first
                       : numbers.second == 0 && take<table_label>(text) ? &numbers.second
                                                                        : nullptr;
    if (number == nullptr) break;
    *number = take_number(text);
    take<Signs>(text);
  }
  return numbers;
}

uint32_t round_named_in(SourceText text) {
  const PlainText plain(text);
  SourceText rest = plain.text();
  return grammar::take<passed_over::to_round>(rest) ? take_number(rest) : 0;
}

std::vector<uint32_t> tables_named_in(SourceText text) {
  const PlainText plain(text);
  std::vector<uint32_t> numbers;
  for (SourceText rest = plain.text(); grammar::take<passed_over::to_table>(rest);)
    numbers.push_back(take_number(rest));
  return numbers;
}

bool could_change_a_result(SourceText line) {
  const SourceText words = without_edited_mark(trim(line));
  if (words.size() > 2 && words.starts_with('~') && words.ends_with('~')) return true;
  const SheetLine read = classify_line(line, true);
  if (read.kind == SheetLine::Kind::heading &&
      (read.is_game_heading() || read.is_footer() || names_a_player(read.tag)))
    return true;
  const PlainText plain(line);
  return read.kind == SheetLine::Kind::result_words ||
         grammar::starts_with<passed_over::has_facts>(plain.text()) ||
         (!is_question(plain.text()) && grammar::starts_with<passed_over::has_words>(plain.text()));
}

void report_passed_over(SourceText text, Code code, std::string_view otherwise,
                        Findings& findings) {
  // Harmless messages that follow each other get one warning between them.
  Finding harmless{code, {}, std::string(otherwise)};
  const auto end_harmless = [&] {
    if (!harmless.span.empty() && !otherwise.empty()) findings.add(harmless);
    harmless.span = {};
    harmless.chat_messages = 0;
  };
  for (grammar::take<grammar::whites>(text); !text.empty(); grammar::take<grammar::whites>(text)) {
    const SourceText message = message_at(text);
    text.remove_prefix(message.size());
    SourceText suspect;
    for (SourceText rest = after_stamp(message); !rest.empty() && suspect.empty();) {
      if (const SourceText line = take_line(rest); could_change_a_result(line))
        suspect = text_between(line.data(), end_of(message));
    }
    if (suspect.empty()) {
      harmless.span = text_between(harmless.span.empty() ? message.data() : harmless.span.data(),
                                   end_of(trim(message)));
      harmless.chat_messages += stamp_at(message).text.empty() ? 0 : 1;
      continue;
    }
    end_harmless();
    findings.add_doubt(code, trim(suspect),
                       tr("this text looks like play or a result, but is no game that can be read, "
                          "so it does not count"));
  }
  end_harmless();
}

void report_hidden_game(SourceText movetext, const char* from, bool has_play, Findings& findings) {
  using namespace grammar;
  for (SourceText rest = movetext; !rest.empty();) {
    const SourceText line = take_line(rest);
    const PlainText plain(line.substr(0, line.find_first_of("{;")));
    const bool starts_again = starts_with<first_turn>(plain.text());
    if (end_of(line) >= from &&
        ((has_play && starts_again) || starts_with<until<passed_over::versus>>(plain.text()))) {
      return findings.add_doubt(
          Code::hidden_game, trim(line),
          tr("another game seems to start here, but it is read as more of the game above, and does "
             "not count; give it a Game line and its players"));
    }
    has_play |= starts_with<numbered_turn>(plain.text());
  }
}

void doubt_result_for_other_table(GameText& game, const Batch& batch) {
  const std::span<const TagText> tags = batch.tags_of(game);
  const auto own = std::ranges::find_if(tags, [](const TagText& tag) {
    return equal_ignoring_case(tag.name, "Table") || equal_ignoring_case(tag.name, "Board");
  });
  const std::string own_table(own != tags.end() ? PlainText(own->text).text() : "");

  // The table that was last spoken of, until moves show that this game is meant again.
  std::string table;
  const auto doubt = [&](SourceText result) {
    if (table.empty() || table == own_table) return;
    game.doubts.push_back({.code = Code::between_games,
                           .span = trim(result),
                           .message = tr("this result counts for the game above, but could be for "
                                         "table {table}, which a message before it names",
                                         {{"table", std::exchange(table, "")}}),
                           .is_doubt = true});
  };
  auto tag = tags.begin();
  const auto pass_tags_before = [&](const char* place) {
    for (; tag != tags.end() && tag->place.data() < place; ++tag) {
      if (is_about_ending(*tag)) doubt(tag->place);
    }
  };
  for (const Passage& passage : batch.passages_of(game)) {
    pass_tags_before(passage.text.data());
    if (passage.kind == Passage::Kind::aside) {
      if (const auto named = tables_named_in(after_stamp(passage.text)); !named.empty())
        table = std::to_string(named.back());
    } else if (passage.kind != Passage::Kind::comment) {
      if (passage.kind == Passage::Kind::words ||
          grammar::starts_with<grammar::in_plain_text<grammar::lone_result>>(trim(passage.text)))
        doubt(passage.text);
      table.clear();
    }
  }
  pass_tags_before(end_of(game.whole));
}

}  // namespace kavade

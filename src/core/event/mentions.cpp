#include "event/mentions.hpp"

#include "event/one_line.hpp"
#include "event/report.hpp"
#include "notation/sheets/passed_over.hpp"
#include "text/plain_text.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

using WordKeys = std::vector<std::string>;

WordKeys keys_of_words(std::string_view words) { return words_besides_names(words, {}); }

bool is_one_of(const std::string& word, const WordKeys& list) {
  return std::ranges::count(list, word) > 0;
}

/// Hindi and Kannada join endings to a word, and English does to a few.
bool has_stem_in(const std::string& word, const WordKeys& stems) {
  return std::ranges::any_of(stems,
                             [&](const std::string& stem) { return word.starts_with(stem); });
}

std::vector<WordKeys> keys_of_phrases(std::string_view phrases) {
  std::vector<WordKeys> keys;
  for (const std::string_view phrase : split(phrases, '|')) keys.push_back(keys_of_words(phrase));
  return keys;
}

bool has_phrase(const WordKeys& words, const std::vector<WordKeys>& phrases) {
  return std::ranges::any_of(phrases,
                             [&](const WordKeys& phrase) { return has_words(words, phrase); });
}

struct SpokenNumber {
  uint32_t value = 0;  ///< It is 0 if the word is no number.
  bool is_ordinal = false;
};

SpokenNumber number_spoken(const std::string& word) {
  // Each has the cardinals, and then the ordinals.
  static const std::vector<std::pair<WordKeys, WordKeys>> numbers = [] {
    std::vector<std::pair<WordKeys, WordKeys>> all;
    for (const std::string_view each : {
             "one ek एक ಒಂದು|first pehla pehli pehle पहला पहली पहले प्रथम ಮೊದಲ ಮೊದಲನೇ ಮೊದಲನೆಯ ಒಂದನೇ",
             "two दो ಎರಡು|second dusra dusri dusre दूसरा दूसरी दूसरे ಎರಡನೇ ಎರಡನೆಯ",
             "three तीन ಮೂರು|third teesra teesri teesre तीसरा तीसरी तीसरे ಮೂರನೇ ಮೂರನೆಯ",
             "four चार ನಾಲ್ಕು|fourth चौथा चौथी चौथे ನಾಲ್ಕನೇ ನಾಲ್ಕನೆಯ",
             "five पांच पाँच ಐದು|fifth पांचवां पांचवीं पांचवें पाँचवाँ पाँचवीं पाँचवें ಐದನೇ ಐದನೆಯ",
             "six छह छः ಆರು|sixth छठा छठी छठे ಆರನೇ ಆರನೆಯ",
             "seven सात ಏಳು|seventh सातवां सातवाँ सातवीं सातवें ಏಳನೇ ಏಳನೆಯ",
             "eight आठ ಎಂಟು|eighth आठवां आठवाँ आठवीं आठवें ಎಂಟನೇ ಎಂಟನೆಯ",
             "nine नौ ಒಂಬತ್ತು|ninth नौवां नौवाँ नौवीं नौवें ಒಂಬತ್ತನೇ ಒಂಬತ್ತನೆಯ",
             "ten दस ಹತ್ತು|tenth दसवां दसवाँ दसवीं दसवें ಹತ್ತನೇ ಹತ್ತನೆಯ",
         }) {
      const size_t bar = each.find('|');
      all.emplace_back(keys_of_words(each.substr(0, bar)), keys_of_words(each.substr(bar + 1)));
    }
    return all;
  }();
  static const WordKeys endings = keys_of_words("st nd rd th ला ली ले रा री रे था थी थे व ನೇ ನೆ");
  if (!word.empty() && is_digit(word.front())) {
    const size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    return {number_in_tag(word), has_stem_in(word.substr(digits), endings)};
  }
  for (uint32_t index = 0; index < numbers.size(); ++index) {
    if (is_one_of(word, numbers[index].first)) return {index + 1, false};
    if (is_one_of(word, numbers[index].second)) return {index + 1, true};
  }
  return {};
}

/// The numbers that go with a word for a round or a table, and the words that they take up.
struct NumberedThing {
  std::set<uint32_t> numbers{};
  size_t first = 0, last = 0;
};

NumberedThing numbers_round(const WordKeys& words, size_t label, bool may_be_several) {
  static const WordKeys number_words = keys_of_words("no number नंबर नम्बर नं संख्या ಸಂಖ್ಯೆ ನಂ ನಂಬರ್");
  static const WordKeys joints = keys_of_words("and or & और या व ಮತ್ತು ಹಾಗೂ");
  NumberedThing thing{.first = label, .last = label};
  const auto add = [&](size_t at) {
    const uint32_t number = at < words.size() ? number_spoken(words[at]).value : 0;
    if (number == 0) return false;
    thing.numbers.insert(number);
    thing.first = std::min(thing.first, at);
    thing.last = std::max(thing.last, at);
    return true;
  };
  const auto is_at = [&](size_t at, const WordKeys& list) {
    return at < words.size() && is_one_of(words[at], list);
  };
  // "We need 2 boards" names none, so a number in front must be an ordinal or be called a number.
  if (label > 0 && number_spoken(words[label - 1]).is_ordinal) add(label - 1);
  if (label > 1 && is_at(label - 1, number_words)) add(label - 2);
  while (may_be_several && thing.first < label && thing.first > 1 &&
         is_at(thing.first - 1, joints) && add(thing.first - 2)) {
  }
  if (!thing.numbers.empty()) return thing;
  size_t next = label + (is_at(label + 1, number_words) ? 2 : 1);
  if (next < words.size() && number_spoken(words[next]).is_ordinal) return thing;
  // The digits of a score such as 1-0 or 1/2 are no more tables.
  const auto starts_score = [&](size_t at) {
    return at + 1 < words.size() && (words[at] == "0" || words[at + 1] == "0");
  };
  while (add(next) && may_be_several) {
    next += is_at(next + 1, joints) ? 2 : 1;
    if (starts_score(next)) break;
  }
  return thing;
}

bool is_denial(const std::string& word) {
  static const WordKeys denials = keys_of_words("no nope nahi nahin नहीं नही ना ಇಲ್ಲ ಅಲ್ಲ");
  return is_one_of(word, denials);
}

bool has_word_of_objection(const WordKeys& words) {
  // As stems, these would be found in "Swapna" and "ultimate".
  static const WordKeys whole = keys_of_words("swap swapped swapping ulta ulti");
  static const WordKeys stems = keys_of_words(
      "wrong incorrect ignore correction corrected mistake accident revers opposite appeal dispute "
      "overturn recheck typo backward galat galti गलत ग़लत उल्ट उलट सुधार करेक्शन अपील ತಪ್ಪ ಉಲ್ಟಾ ಉಲ್ಟ "
      "ತಿದ್ದು ಅದಲು ಮೇಲ್ಮನವಿ "
      "❌ ❎ 🚫 👎 🙅 🛑 ↔ 🔄");
  static const auto phrases = keys_of_phrases(
      "mixed up|mix up|messed up|other way|not right|not correct|not true|never played|"
      "not play|didn't play|still playing|not finished|not over|सही नहीं|"
      "ಸರಿ ಇಲ್ಲ|ಸರಿಯಿಲ್ಲ|ಸರಿಯಲ್ಲ");
  const auto objects = [](const std::string& word) {
    return is_one_of(word, whole) || has_stem_in(word, stems);
  };
  return std::ranges::any_of(words, objects) || has_phrase(words, phrases);
}

/// "No parking here" denies nothing, so the word must stand by itself.
bool opens_with_denial(std::string_view line) {
  const WordKeys opening = keys_of_words(line.substr(0, line.find_first_of(",.!")));
  return !opening.empty() && std::ranges::all_of(opening, is_denial);
}

bool is_word_for_form(const std::string& word) {
  static const WordKeys stems = keys_of_words("फॉर्म फ़ॉर्म ಫಾರ್ಮ");
  return word == "form" || word == "response" || has_stem_in(word, stems);
}

bool is_word_of_claim(const std::string& word) {
  static const WordKeys whole = keys_of_words(
      "won win winner beat lost lose hara haara haari draw drew drawn tie tied change point points "
      "loss awarded disqualified score result opponent entry delete remove cancel mine अंक");
  static const WordKeys stems =
      keys_of_words("jeet gedd barabar जीत हार बराबर ड्रॉ पॉइंट नतीज ಗೆದ್ದ ಸೋತ ಡ್ರಾ ಅಂಕ ಫಲಿತಾಂಶ");
  return is_one_of(word, whole) || has_stem_in(word, stems) || is_word_for_form(word);
}

bool speaks_of_self(const WordKeys& words) {
  static const auto selves =
      keys_of_phrases("i|me|my|we|our|mera|meri|maine|मैं|मैंने|मुझे|मेरा|मेरे|मेरी|ನಾನು|ನನಗೆ|ನನ್ನ");
  return has_phrase(words, selves);
}

/// Whether the sender speaks of their own game or points, as in "that was my game".
bool speaks_of_own_result(const WordKeys& words) {
  static const auto own_games = keys_of_phrases(
      "my game|my match|my win|mera game|मेरा गेम|मेरा मैच|मेरी बाज़ी|मेरी बाजी|ನನ್ನ ಆಟ|ನನ್ನ ಪಂದ್ಯ");
  static const auto to_come =
      keys_of_phrases("when|where|which|next|start|starts|कब|कहाँ|कहां|ಯಾವಾಗ|ಎಲ್ಲಿ");
  static const auto scores = keys_of_phrases("0|zero|standings|champion|शून्य|ಸೊನ್ನೆ");
  return (has_phrase(words, own_games) && !has_phrase(words, to_come)) ||
         (speaks_of_self(words) && has_phrase(words, scores));
}

/// Whether the words give places, as in "Lata came first" or "Lata 1st Pooja 2nd". One ordinal
/// alone is more often a round's or a table's.
bool gives_places(const WordKeys& words) {
  static const WordKeys before = keys_of_words("came come comes was is finished got stood not");
  static const auto orders = keys_of_phrases(
      "finished before|finished after|home before|home after|came before|came after|home first");
  if (has_phrase(words, orders)) return true;
  static const WordKeys after = keys_of_words("place aaya aayi आया आई आयी स्थान ಸ್ಥಾನ ಬಂದರು ಬಂದಳು");
  static const WordKeys counted_things = keys_of_words("round table board game floor time prize");
  const auto is_at = [&](size_t at, const WordKeys& list) {
    return at < words.size() && is_one_of(words[at], list);
  };
  int places = 0;
  for (size_t at = 0; at < words.size(); ++at) {
    if (!(number_spoken(words[at]).is_ordinal || words[at] == "last") ||
        is_at(at + 1, counted_things))
      continue;
    if (++places > 1 || is_at(at - 1, before) || is_at(at + 1, after)) return true;
  }
  return false;
}

std::set<const GameInfo*> games_named_by(const WordKeys& words) {
  static const auto names = [] {
    std::vector<std::pair<WordKeys, const GameInfo*>> all;
    for (const GameInfo* game : all_games()) {
      WordKeys name = keys_of_words(game->name);
      // A name's first word is enough, but "teen" is also the Hindi for three.
      if (name[0] != "teen") name.resize(1);
      all.emplace_back(std::move(name), game);
      for (const std::string_view other : game->other_names)
        all.emplace_back(keys_of_words(other), game);
    }
    return all;
  }();
  // Kannada joins an ending to a name.
  const auto is_form_of = [](const std::string& word, const std::string& stem) {
    return word.starts_with(stem) && (word.size() == stem.size() || !is_letter(stem[0]));
  };
  std::set<const GameInfo*> games;
  for (const auto& [name, game] : names) {
    if (std::search(words.begin(), words.end(), name.begin(), name.end(), is_form_of) !=
        words.end())
      games.insert(game);
  }
  return games;
}

}  // namespace

const GameInfo* take_game(std::string_view& text) {
  constexpr int most_words = 3;
  const GameInfo* game = nullptr;
  const std::string_view whole = text.substr(text.starts_with('*') ? 1 : 0);
  std::string_view rest = whole;
  for (int words = 0; words < most_words && !rest.empty(); ++words) {
    const std::string_view name = text_between(whole.data(), end_of(take_word(rest)));
    const std::string_view bare = name.substr(0, name.find_last_not_of(":,*") + 1);
    // People shorten this name, and no other word is like it.
    if (const GameInfo* named =
            game_named(equal_ignoring_case(bare, "chowka") ? "chowka-bara" : bare)) {
      game = named;
      text = trim(rest);
    }
  }
  return game;
}

bool has_words(std::span<const std::string> line, std::span<const std::string> phrase) {
  return !phrase.empty() &&
         std::search(line.begin(), line.end(), phrase.begin(), phrase.end()) != line.end();
}

bool gives_a_bye(std::string_view line, const PlayerIndex& known) {
  static const WordKeys byes = keys_of_words("bye बाई बाय ಬೈ");
  static const WordKeys others = keys_of_words("has gets a the for to v vs को मिली मिला");
  WordKeys words = words_besides_names(line, known);
  std::erase_if(words, [](const std::string& word) { return is_one_of(word, others); });
  return words.size() == 1 && is_one_of(words[0], byes);
}

bool disputes_its_row(RowRemark remark, RowOutcome outcome) {
  if (std::ranges::none_of(remark.text, [](char c) { return is_letter(c) || (c & 0x80) != 0; }))
    return false;
  static const auto assents = keys_of_phrases("yes|y|true|x|haan|हाँ|हां|ಹೌದು");
  static const auto draws = keys_of_phrases("draw|drawn|tie|ड्रॉ|बराबरी|ಡ್ರಾ");
  static const auto checks = keys_of_phrases("agree|agreed|correct|confirm|confirmed|सहमत|ಒಪ್ಪಿಗೆ");
  static const auto trials = keys_of_phrases("test|testing|just testing|test entry|trial|dummy");
  static const auto absences = keys_of_phrases(
      "absent|no show|walkover|not come|didn't come|not turn up|didn't turn up|not show up|"
      "didn't show up|अनुपस्थित|नहीं आया|नहीं आई|ಗೈರು|ಬರಲಿಲ್ಲ");
  WordKeys words = keys_of_words(remark.text);
  if (std::ranges::count(trials, words) > 0) return true;
  if (words.size() == 1 && is_denial(words[0]))
    return has_phrase(keys_of_words(remark.heading), checks);
  // A yes says what its question does.
  if (std::ranges::count(assents, words) > 0) {
    words = keys_of_words(remark.heading);
    if (has_phrase(words, draws)) return !outcome.is_draw;
  }
  if (has_phrase(words, absences)) return outcome.counts_as_played;
  // A form may ask "Any disputes?", and "No" or "No disputes" answers that.
  const bool is_all_well = words.size() <= 2 && std::ranges::any_of(words, is_denial);
  return !is_all_well && has_word_of_objection(words);
}

Mentions mentions_in(std::string_view line) {
  static const WordKeys round_words = keys_of_words("round rounds rd दौर");
  static const WordKeys round_stems = keys_of_words("राउंड राउण्ड राऊंड राउन्ड ಸುತ್ತ ರೌಂಡ");
  static const WordKeys table_words = keys_of_words("table tables tbl board boards मेज मेज़");
  static const WordKeys table_stems = keys_of_words("टेबल टेबिल टेबुल बोर्ड ಟೇಬಲ ಮೇಜ ಬೋರ್ಡ");
  const WordKeys words = keys_of_words(line);
  Mentions mentions{.objects = opens_with_denial(line) || has_word_of_objection(words),
                    .claims = std::ranges::any_of(words, is_word_of_claim)};
  std::string_view opening = line;
  mentions.game = take_game(opening);
  mentions.games = games_named_by(words);
  if (mentions.games.size() > 1) mentions.game = nullptr;
  mentions.negates = std::ranges::any_of(
      words, [](const std::string& word) { return word == "not" || is_denial(word); });
  mentions.speaks_of_self = speaks_of_self(words);
  mentions.speaks_of_form = std::ranges::any_of(words, is_word_for_form);
  mentions.gives_places = gives_places(words);
  static const auto own_claims =
      keys_of_phrases("ahead of|was me|is me|not me|not him|not her|went to me");
  mentions.claims |=
      has_phrase(words, own_claims) || speaks_of_own_result(words) || mentions.gives_places;
  static const WordKeys apologies = keys_of_words("sorry oops actually सॉरी ಸಾರಿ ಕ್ಷಮಿಸಿ");
  mentions.apologises = !words.empty() && is_one_of(words[0], apologies);
  static const auto examples = keys_of_phrases("example|like this|format|उदाहरण|ऐसे|ಉದಾಹರಣೆ|ಹೀಗೆ");
  mentions.announces_example = has_phrase(words, examples);
  static const auto questions =
      keys_of_phrases("where|which|sit|sits|sitting|seat|seats|seating|कहाँ|कहां|किस|बैठना|ಎಲ್ಲಿ|ಯಾವ");
  mentions.asks = line.find('?') != std::string_view::npos || has_phrase(words, questions);
  mentions.has_ordinal = std::ranges::any_of(
      words, [](const std::string& word) { return number_spoken(word).is_ordinal; });
  static const auto complaints =
      keys_of_phrases("should have|should be|please check|pls check|please give|pls give|missing");
  mentions.objects |= mentions.claims && has_phrase(words, complaints);
  // As in "second, not third" or "2 points not 1".
  for (size_t at = 1; at + 1 < words.size(); ++at) {
    if (words[at] != "not" || words[at + 1].empty()) continue;
    const SpokenNumber denied = number_spoken(words[at + 1]);
    if (denied.is_ordinal || (mentions.claims && is_digit(words[at + 1].front())))
      mentions.objects = mentions.claims = true;
  }
  std::vector<NumberedThing> rounds;
  std::vector<NumberedThing> tables;
  for (size_t at = 0; at < words.size(); ++at) {
    const bool is_round = is_one_of(words[at], round_words) || has_stem_in(words[at], round_stems);
    if (!is_round && !is_one_of(words[at], table_words) && !has_stem_in(words[at], table_stems))
      continue;
    const NumberedThing thing = numbers_round(words, at, !is_round);
    if (thing.numbers.empty()) continue;
    (is_round ? rounds : tables).push_back(thing);
    (is_round ? mentions.rounds : mentions.tables)
        .insert(thing.numbers.begin(), thing.numbers.end());
  }
  // These find a number that is joined to its word, as in "T3".
  if (const uint32_t round = round_named_in(line); round > 0) mentions.rounds.insert(round);
  for (const uint32_t table : tables_named_in(line)) mentions.tables.insert(table);

  static const WordKeys links = keys_of_words("of in की के का में");
  const auto precedes = [&](const NumberedThing& one, const NumberedThing& other) {
    return one.last + 1 == other.first ||
           (one.last + 2 == other.first && is_one_of(words[one.last + 1], links));
  };
  const size_t colon = line.find(':');
  mentions.is_of_its_round =
      colon != std::string_view::npos && round_heading_in(line.substr(0, colon)) > 0;
  for (const NumberedThing& round : rounds) {
    for (const NumberedThing& table : tables)
      mentions.is_of_its_round |= precedes(round, table) || precedes(table, round);
  }
  return mentions;
}

}  // namespace kavade

#include "event/one_line.hpp"

#include "event/report.hpp"
#include "notation/sheets/passed_over.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

constexpr size_t most_words_in_name = 8;

/// A cross, a question mark, a warning, a thumb down or arrows that turn may say that a result is
/// wrong, and so count as words.
bool is_emoji(int code) {
  constexpr std::u32string_view words =
      U"\u274C\u274E\u2716\u2753\u2754\u2049\u26A0\u26D4\U0001F6AB\U0001F44E\U0001F504\U0001F501"
      U"\u2194\u2195\u21A9\u21AA\u21C4\u21C6\U0001F500\U0001F503\U0001F519\U0001F645\U0001F926"
      U"\U0001F6D1";
  if (words.find(static_cast<char32_t>(code)) != std::u32string_view::npos) return false;
  return (code >= 0x2190 && code <= 0x2BFF && code != 0x2212) ||
         (code >= 0x1F000 && code <= 0x1FAFF) || code == 0xFE0F || code == 0x20E3;
}

/// Whether a line with no words has only smiles, applause, hearts, prizes, flowers and the like.
bool has_only_glad_emoji(std::string_view line) {
  constexpr std::u32string_view glad =
      U"👍👏🙏🙌👌💪🤝✌🤞🤟🤘👊👋🫡🫶🎉🎊🥳🎈🎁"
      U"🎂🏆🏅🥇🥈🥉🎖👑⭐🌟✨💫🔥💯🎯🚀✅✔☑🆗"
      U"😀😃😄😁😊☺🙂😇😍🥰😘🤩😎🤗😂🤣❤♥🧡💛"
      U"💚💙💜🤍💖💕💗💞💐🌹🌸🌺🌻🌷🌼🪔☀🌞♟🎲"
      U"\u2640\u2642\uFE0F\U0001F3FB\U0001F3FC\U0001F3FD\U0001F3FE\U0001F3FF";
  while (!line.empty()) {
    const auto [code, size] = first_character(line);
    if (is_emoji(code) && glad.find(static_cast<char32_t>(code)) == std::u32string_view::npos)
      return false;
    line.remove_prefix(size);
  }
  return true;
}

/// The line with plain digits and signs, with a full stop for a danda, and with a space for each
/// emoji, @ and *.
std::string plain_line(std::string_view line) {
  const std::string typed = plain_value(line);
  std::string plain;
  for (std::string_view rest = typed; !rest.empty();) {
    const auto [code, size] = first_character(rest);
    const bool is_danda = code == 0x964 || code == 0x965;
    plain.append(is_emoji(code) || code == '@' || code == '*' ? " "
                 : is_danda                                   ? "."
                                                              : rest.substr(0, size));
    rest.remove_prefix(size);
  }
  return plain;
}

/// What a word is compared by. Hindi's nukta is often left out.
std::string word_key(std::string_view word) {
  constexpr std::string_view nukta = "\u093C";
  std::string key = name_key(word);
  for (size_t at = 0; (at = key.find(nukta, at)) != std::string::npos;) key.erase(at, nukta.size());
  return key;
}

/// The words of a line, as views of it, so that a name with a sign inside it can be put together.
class LineWords {
 public:
  /// The line must outlive this.
  LineWords(std::string_view line, std::string_view signs) : line_(line) {
    const auto parts_words = [&](size_t at) {
      const bool is_in_number = at > 0 && at + 1 < line.size() && line[at] == ':' &&
                                is_digit(line[at - 1]) && is_digit(line[at + 1]);
      return is_space(line[at]) || (signs.find(line[at]) != SourceText::npos && !is_in_number);
    };
    for (size_t start = 0, at = 0; at <= line.size(); ++at) {
      if (at < line.size() && !parts_words(at)) continue;
      if (at > start) all_.push_back(line.substr(start, at - start));
      start = at + 1;
    }
  }

  size_t size() const { return all_.size(); }
  std::string_view operator[](size_t at) const { return all_[at]; }
  std::string_view joined(size_t first, size_t count) const {
    return text_between(all_[first].data(), end_of(all_[first + count - 1]));
  }

  /// A name may end in a sign, as "Rao A." and "North (B)" do.
  std::optional<size_t> player(size_t first, size_t count, const PlayerIndex& known) const {
    const std::string_view name = joined(first, count);
    const auto found = known.find(name);
    if (found || end_of(name) == end_of(line_) || is_space(*end_of(name))) return found;
    return known.find({name.data(), name.size() + 1});
  }

  /// Calls `other` for each word that is in no name.
  std::vector<size_t> players(const PlayerIndex& known, const auto& other) const {
    std::vector<size_t> found;
    for (size_t first = 0; first < size();) {
      size_t count = std::min(most_words_in_name, size() - first);
      std::optional<size_t> named;
      while (count > 0 && !(named = player(first, count, known))) --count;
      if (!named) other(all_[first]);
      if (named && std::ranges::count(found, *named) == 0) found.push_back(*named);
      first += std::max<size_t>(count, 1);
    }
    return found;
  }

 private:
  std::string_view line_;
  std::vector<std::string_view> all_;
};

constexpr std::string_view all_signs = ",;:.!?()\"/*_|~-'";

/// One way to give a result.
struct LineForm {
  /// A player, the scores, or one of some words.
  struct Slot {
    enum class Kind : uint8_t { player, scores, word };

    Kind kind;
    std::vector<std::string> keys{};
    bool is_optional = false;

    bool takes(const std::string& key) const { return std::ranges::count(keys, key) > 0; }
  };

  /// In `words`, P is a player, S is the scores, and | parts the words that may stand in one place.
  /// A place that ends in | may be empty. `scores` is empty if the line has them.
  LineForm(std::string_view words, std::string_view scores, bool after_table = false)
      : result(Result::parse(scores).value_or(Result{})),
        needs_table(after_table),
        is_only_names(after_table && words.starts_with("P P")) {
    for (const std::string_view place : split_words(words)) {
      using enum Slot::Kind;
      Slot slot{place == "P"   ? player
                : place == "S" ? Slot::Kind::scores
                               : word,
                {},
                place.ends_with('|')};
      for (const std::string_view each : split(place, '|')) {
        if (!each.empty()) slot.keys.push_back(word_key(each));
      }
      slots.push_back(std::move(slot));
    }
  }

  /// A quick test, which spares most forms the search for names.
  bool has_its_words_in(const std::vector<std::string>& keys) const {
    return std::ranges::all_of(slots, [&](const Slot& slot) {
      return slot.kind != Slot::Kind::word || slot.is_optional ||
             std::ranges::find_first_of(keys, slot.keys) != keys.end();
    });
  }

  std::vector<Slot> slots;
  Result result;
  bool needs_table;
  bool is_only_names;
};

constexpr std::string_view first_wins = "1-0";
constexpr std::string_view second_wins = "0-1";
constexpr std::string_view halves = "1/2-1/2";

/// In Hindi and Kannada it is the word after a name, and not its place, that says who won. Every
/// word of a line must fit, so one that is negated or asks a question fits no form.
std::vector<LineForm> all_line_forms() {
  const std::string versus = " v|vs|versus|बनाम|ವಿರುದ್ಧ ";
  const std::string hindi_beat = " हराया|हरा|मात|पराजित दिया|दी|किया| है|";
  const std::string hindi_won = " जीता|जीती|जीते|जीत गया|गई|गयी|गए|गये| है|हैं|";
  const std::string hindi_lost = " हारा|हारी|हारे|हार गया|गई|गयी|गए|गये| है|हैं|";
  const std::string hindi_against = " के| से|खिलाफ|विरुद्ध";
  const std::string subject = "P ಅವರು|";
  const std::string object = "P ಅವರನ್ನು|ರನ್ನು|ಅನ್ನು";
  const std::string rival = "P ಅವರ| ವಿರುದ್ಧ|ಎದುರು";
  const std::string kannada_beat = " ಸೋಲಿಸಿದರು|ಸೋಲಿಸಿದನು|ಸೋಲಿಸಿದಳು|ಸೋಲಿಸಿದ|ಸೋಲಿಸಿತು|ಸೋಲಿಸಿದ್ದಾರೆ";
  const std::string kannada_won = " ಗೆದ್ದರು|ಗೆದ್ದನು|ಗೆದ್ದಳು|ಗೆದ್ದ|ಗೆದ್ದಿತು|ಗೆದ್ದಿದ್ದಾರೆ";
  const std::string kannada_lost = " ಸೋತರು|ಸೋತನು|ಸೋತಳು|ಸೋತ|ಸೋತಿತು|ಸೋತಿದ್ದಾರೆ";
  const std::string winner = " winner|विजेता|ವಿಜೇತ|ವಿಜೇತರು|ವಿಜೇತೆ ";
  const std::string draw = " draw|drawn|ड्रॉ|ड्रा|बराबरी|ಡ್ರಾ|ಸಮ|ಸಮಬಲ";
  const std::string ended = " रहा|रही|रहे|हुआ|हुई|ಆಯಿತು|ಆಗಿದೆ|";
  const std::string last = " and|और|ಮತ್ತು| P";
  return {
      {"P beat|beats|bt|def|defeated|defeats P", first_wins},
      {"P won|wins against|over|v|vs P", first_wins},
      {"P lost|loses to|against P", second_wins},
      {"P drew|draws with|against P", halves},
      {"P S P", ""},
      {"P" + versus + "P S", ""},
      {"P" + versus + "P" + draw + "|बराबर" + ended, halves},
      {"P और|ಮತ್ತು P का|की|ನಡುವೆ| खेल|मैच|बाजी|ಆಟ|ಪಂದ್ಯ|" + draw + "|बराबर" + ended, halves},
      {"P ने P को" + hindi_beat, first_wins},
      {"P को P ने" + hindi_beat, second_wins},
      {"P P" + hindi_against + hindi_won, first_wins},
      {"P P" + hindi_against + hindi_lost, second_wins},
      {"P" + hindi_against + " P" + hindi_won, second_wins},
      {"P" + hindi_against + " P" + hindi_lost, first_wins},
      {subject + " " + object + kannada_beat, first_wins},
      {object + " " + subject + kannada_beat, second_wins},
      {subject + " " + rival + kannada_won, first_wins},
      {subject + " " + rival + kannada_lost, second_wins},
      {rival + " " + subject + kannada_won, second_wins},
      {rival + " " + subject + kannada_lost, first_wins},
      {"P won|wins|विजेता|ವಿಜೇತ|ವಿಜೇತರು|ವಿಜೇತೆ", first_wins, true},
      {"P" + hindi_won, first_wins, true},
      {"P की जीत हुई|", first_wins, true},
      {subject + kannada_won, first_wins, true},
      {winner + "P", first_wins, true},
      {"result|परिणाम|नतीजा|ಫಲಿತಾಂಶ| S", "", true},
      {draw + ended, halves, true},
      // By itself, this word may only say that all is well at the table.
      {"बराबर रहा|रही|रहे", halves, true},
      {"P P" + last, "2-1-0", true},
      {"P P P" + last, "3-2-1-0", true},
      {"1st|1 P 2nd|2 P 3rd|3 P", "2-1-0", true},
      {"1st|1 P 2nd|2 P 3rd|3 P 4th|4| P", "3-2-1-0", true},
      {"P 1st P 2nd P 3rd", "2-1-0", true},
      {"P 1st P 2nd P 3rd P 4th|", "3-2-1-0", true},
  };
}

std::optional<Result> scores_in(std::string_view typed) {
  // Other numbers round a colon are more likely a time.
  if (typed == "1:0" || typed == "0:1") return Result::parse(typed == "1:0" ? "1-0" : "0-1");
  const std::vector<std::string_view> scores = split(typed, '-');
  const auto is_one_word = [](std::string_view score) { return split_words(score).size() == 1; };
  if (scores.size() < 2 || !std::ranges::all_of(scores, is_one_word)) return std::nullopt;
  std::string text(typed);
  std::erase(text, ' ');
  return Result::parse(text);
}

/// Several medals stand for places.
std::string with_medals_as_places(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> medals{
      {{"🥇", " 1st "}, {"🥈", " 2nd "}, {"🥉", " 3rd "}}};
  std::string text(line);
  for (const auto& [medal, place] : medals) {
    const size_t at = text.find(medal);
    if (at == std::string::npos) return std::string(line);
    text.replace(at, medal.size(), place);
  }
  return text;
}

/// Finds every way to read a line, by backtracking over where each name ends.
class LineReader {
 public:
  /// With no `known` players, any few words may be a name.
  LineReader(std::string_view line, const PlayerIndex* known)
      : plain_(plain_line(with_medals_as_places(line))), known_(known) {
    std::string_view rest = plain_;
    const auto [round, table] = take_round_and_table(rest);
    const LineWords words(rest, ",;:.!");
    constexpr size_t most_words = max_seats * most_words_in_name;
    if (words.size() > most_words) return;
    for (size_t at = 0; at < words.size(); ++at) keys_.push_back(word_key(words[at]));
    static const std::vector<LineForm> forms = all_line_forms();
    for (const LineForm& form : forms) {
      if ((form.needs_table && table == 0) ||
          (form.is_only_names && (known == nullptr || marks_a_name(line))) ||
          !form.has_its_words_in(keys_))
        continue;

      match(words, 0, form.slots, {round, table, {}, form.result});
    }
  }

  std::vector<OneLineResult> readings;

 private:
  void match(const LineWords& words, size_t at, std::span<const LineForm::Slot> slots,
             const OneLineResult& so_far) {
    using Kind = LineForm::Slot::Kind;
    if (slots.empty()) {
      if (at == words.size() && std::ranges::count(readings, so_far) == 0)
        readings.push_back(so_far);
      return;
    }
    const LineForm::Slot& slot = slots.front();
    if (slot.is_optional) match(words, at, slots.subspan(1), so_far);
    const size_t most = slot.kind == Kind::word ? 1 : most_words_in_name;
    for (size_t count = 1; count <= most && at + count <= words.size(); ++count) {
      OneLineResult next = so_far;
      if (slot.kind == Kind::player) {
        const auto player = known_ != nullptr ? words.player(at, count, *known_) : at;
        if (!player || std::ranges::count(next.players, *player) > 0) continue;
        // "Lunch is 1-2 pm" gives a time.
        if (known_ == nullptr && (keys_[at] == "pm" || keys_[at] == "am")) continue;
        // Two names side by side, such as "Ram Kumar", may be that of a third player.
        if (known_ != nullptr && !next.players.empty() && words.player(0, at + count, *known_))
          continue;
        next.players.push_back(*player);
      } else if (slot.kind == Kind::scores) {
        const auto scores = scores_in(words.joined(at, count));
        if (!scores) continue;
        next.result = *scores;
      } else if (!slot.takes(keys_[at])) {
        continue;
      }
      match(words, at + count, slots.subspan(1), next);
    }
  }

  std::string plain_;
  const PlayerIndex* known_;
  std::vector<std::string> keys_;  ///< Of the line's words.
};

/// Only harmless words are listed, so that an unknown one errs on the safe side.
constexpr std::string_view harmless_words =
    "thanks thank thx ty you u ok okay noted received welcome congrats congratulations bravo well "
    "done played good great nice super superb excellent awesome amazing fantastic brilliant wow "
    "result results proud luck best wishes hello hi morning afternoon evening namaste namaskara "
    "birthday shabash "
    "dhanyavad dhanyavadagalu badhai धन्यवाद शुक्रिया शाबाश बधाई नमस्ते सुप्रभात ಧನ್ಯವಾದ ಧನ್ಯವಾದಗಳು "
    "ಅಭಿನಂದನೆ ಅಭಿನಂದನೆಗಳು ಶಭಾಷ್ ನಮಸ್ಕಾರ ಶುಭೋದಯ ಸರಿ "
    "परिणाम नतीजा नतीजे ಫಲಿತಾಂಶ ಫಲಿತಾಂಶಗಳು";

/// These are harmless only beside one of those above, and so is a name.
constexpr std::string_view joining_words =
    "a better happy hard next time all and are for from her here his on our support win winning "
    "your both children everyone "
    "everybody game games job kids lot madam many much of sir so team "
    "the to very what work standings up lift ride tea snacks today ji बहुत हो जी और को सबको सर मैडम "
    "ತುಂಬಾ ಮತ್ತು ಅವರಿಗೆ ಎಲ್ಲರಿಗೂ ಸರ್ ಮೇಡಂ";

}  // namespace

std::optional<OneLineResult> read_one_line(std::string_view line, const PlayerIndex& known) {
  const LineReader reader(line, &known);
  return reader.readings.size() == 1 ? std::optional(reader.readings[0]) : std::nullopt;
}

bool marks_a_name(std::string_view line) {
  constexpr std::array<std::string_view, 10> prizes{"🥇", "🥈", "🥉", "🏅", "🏆",
                                                    "👑",    "⭐",    "🌟",    "✅",    "✔"};
  const auto is_there = [&](std::string_view prize) {
    return line.find(prize) != std::string_view::npos;
  };
  return std::ranges::any_of(prizes, is_there) ||
         std::ranges::count(line.substr(std::min(line.find(','), line.size())), '*') > 1;
}

bool has_form_of_result(std::string_view line) {
  return !trim(line).ends_with('?') && !LineReader(line, nullptr).readings.empty();
}

bool has_local_word_of_result(std::string_view line, const PlayerIndex& known) {
  static const auto whole = words_besides_names(
      "हराया हराई हराए जीता जीती जीते जीत हारा हारी हारे हार पराजित विजेता ड्रॉ ड्रा बराबरी ಡ್ರಾ ಸಮಬಲ",
      {});
  static const auto stems = words_besides_names("ಗೆದ್ದ ಗೆಲ್ಲಲಿಲ್ಲ ಗೆಲುವು ಸೋಲ ಸೋತ ವಿಜೇತ", {});
  static const auto last = words_besides_names("बराबर ಸಮ ಜಯ", {});
  if (is_ascii(line) || trim(line).ends_with('?')) return false;
  const std::vector<std::string> words = words_besides_names(line, known);
  const auto has_stem = [](const std::string& word) {
    return std::ranges::any_of(stems,
                               [&](const std::string& stem) { return word.starts_with(stem); });
  };
  return std::ranges::find_first_of(words, whole) != words.end() ||
         std::ranges::any_of(words, has_stem) ||
         (!words.empty() && std::ranges::count(last, words.back()) > 0);
}

uint32_t round_heading_in(std::string_view line) {
  static const auto endings =
      words_besides_names("results परिणाम नतीजे केपरिणाम केनतीजे ಫಲಿತಾಂಶ ಫಲಿತಾಂಶಗಳು", {});
  const std::string plain = plain_line(line);
  std::string_view rest = plain;
  const auto [round, table] = take_round_and_table(rest);
  if (round == 0 || table > 0) return 0;
  // A key has no spaces.
  std::string more = name_key(rest);
  if (more.ends_with(':')) more.pop_back();
  return more.empty() || std::ranges::count(endings, more) > 0 ? round : 0;
}

std::vector<size_t> players_in(std::string_view line, const PlayerIndex& known) {
  const std::string plain = plain_line(line);
  return LineWords(plain, all_signs).players(known, [](std::string_view /*word*/) {});
}

std::vector<std::string> words_besides_names(std::string_view line, const PlayerIndex& known) {
  const std::string plain = plain_line(line);
  std::vector<std::string> words;
  LineWords(plain, all_signs).players(known, [&](std::string_view word) {
    words.push_back(name_key(word));
  });
  return words;
}

std::vector<std::string> stems_of(std::string_view word) {
  constexpr std::string_view virama = "\u0CCD";
  std::vector<std::string> stems;
  for (size_t at = 0; at < word.size();) {
    const auto [code, size] = first_character(word.substr(at));
    if (code >= 0xC80 && code <= 0xCFF && count_characters(word.substr(0, at)) > 2) {
      stems.emplace_back(word.substr(0, at));
      // A name that ends in a consonant loses its virama before some endings.
      stems.push_back(stems.back() + std::string(virama));
    }
    at += size;
  }
  return stems;
}

bool is_only_players(std::string_view line, const PlayerIndex& known) {
  static const auto versus = words_besides_names("v vs versus बनाम ವಿರುದ್ಧ", {});
  return line.find('?') == std::string_view::npos &&
         std::ranges::all_of(words_besides_names(line, known), [](const std::string& word) {
           return std::ranges::count(versus, word) > 0;
         });
}

bool is_harmless(std::string_view line, const PlayerIndex& known,
                 const std::set<std::string>& first_names) {
  static const std::vector<std::string> harmless = words_besides_names(harmless_words, {});
  static const std::vector<std::string> joining = words_besides_names(joining_words, {});
  // An app notes a picture in angle brackets in its own language, or in one of these ways.
  if ((line.starts_with('<') && line.find('>') + 1 == line.size()) ||
      line.ends_with("(file attached)") ||
      (line.ends_with(" omitted") && split_words(line).size() == 2))
    return true;
  const std::vector<std::string> words = words_besides_names(line, known);
  const auto is_listed = [&](const std::string& word) {
    return std::ranges::count(harmless, word) > 0;
  };
  const auto is_joining = [&](const std::string& word) {
    return is_listed(word) || first_names.contains(word) || std::ranges::count(joining, word) > 0;
  };
  if (trim(plain_line(line)).empty()) return has_only_glad_emoji(line);
  return line.find('?') == std::string_view::npos && std::ranges::any_of(words, is_listed) &&
         std::ranges::all_of(words, is_joining);
}

}  // namespace kavade

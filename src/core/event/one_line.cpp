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
      U"\u274C\u274E\u2716\u2753\u2754\u2049\u26A0\u26D4\U0001F6AB\U0001F44E\U0001F504\U0001F501";
  if (words.find(static_cast<char32_t>(code)) != std::u32string_view::npos) return false;
  return (code >= 0x2190 && code <= 0x2BFF && code != 0x2212) ||
         (code >= 0x1F000 && code <= 0x1FAFF) || code == 0xFE0F || code == 0x20E3;
}

/// The line with plain digits and signs, and with a space for each emoji, @ and *.
std::string plain_line(std::string_view line) {
  const std::string typed = plain_value(line);
  std::string plain;
  for (std::string_view rest = typed; !rest.empty();) {
    const auto [code, size] = first_character(rest);
    plain.append(is_emoji(code) || code == '@' || code == '*' ? " " : rest.substr(0, size));
    rest.remove_prefix(size);
  }
  return plain;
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

/// In `words`, P is a player, S is the scores, and | parts the words that may stand in one place.
struct LineForm {
  std::string_view words;
  std::string_view result;  ///< It is empty if the line has the scores.
  bool needs_table = false;
};

constexpr auto line_forms = std::to_array<LineForm>({
    {"P beat|beats|bt|def|defeated|defeats P", "1-0"},
    {"P won|wins against|over|v|vs P", "1-0"},
    {"P lost|loses to|against P", "0-1"},
    {"P drew|draws with|against P", "1/2-1/2"},
    {"P S P", ""},
    {"P v|vs|versus P S", ""},
    {"P v|vs|versus P draw|drawn", "1/2-1/2"},
    {"P won|wins", "1-0", true},
    {"S", "", true},
    {"result S", "", true},
    {"winner P", "1-0", true},
    {"draw|drawn", "1/2-1/2", true},
    {"P P P", "2-1-0", true},
    {"P P and P", "2-1-0", true},
    {"P P P P", "3-2-1-0", true},
    {"P P P and P", "3-2-1-0", true},
});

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

/// Finds every way to read a line, by backtracking over where each name ends.
class LineReader {
 public:
  /// With no `known` players, any few words may be a name.
  LineReader(std::string_view line, const PlayerIndex* known)
      : plain_(plain_line(line)), known_(known) {
    std::string_view rest = plain_;
    const auto [round, table] = take_round_and_table(rest);
    const LineWords words(rest, ",;:.!");
    constexpr size_t most_words = max_seats * most_words_in_name;
    for (const LineForm& form : line_forms) {
      const bool is_only_names = form.words.starts_with("P P");
      if ((form.needs_table && table == 0) || (is_only_names && known == nullptr) ||
          words.size() > most_words)
        continue;
      match(words, 0, form.words,
            {round, table, {}, Result::parse(form.result).value_or(Result{})});
    }
  }

  std::vector<OneLineResult> readings;

 private:
  void match(const LineWords& words, size_t at, std::string_view form,
             const OneLineResult& so_far) {
    const std::string_view wanted = take_word(form);
    if (wanted.empty() && at == words.size() && std::ranges::count(readings, so_far) == 0)
      readings.push_back(so_far);
    const size_t most = wanted == "P" || wanted == "S" ? most_words_in_name : 1;
    for (size_t count = 1; !wanted.empty() && count <= most && at + count <= words.size();
         ++count) {
      OneLineResult next = so_far;
      if (wanted == "P") {
        const auto player = known_ != nullptr ? words.player(at, count, *known_) : at;
        if (!player || std::ranges::count(next.players, *player) > 0) continue;
        next.players.push_back(*player);
      } else if (wanted == "S") {
        const auto scores = scores_in(words.joined(at, count));
        if (!scores) continue;
        next.result = *scores;
      } else if (std::ranges::count(split(wanted, '|'), lower_case(words[at])) == 0) {
        continue;
      }
      match(words, at + count, form, next);
    }
  }

  std::string plain_;
  const PlayerIndex* known_;
};

/// Only harmless words are listed, so that an unknown one errs on the safe side.
constexpr std::string_view harmless_words =
    "thanks thank thx ty you u ok okay noted received welcome congrats congratulations bravo well "
    "done played good great nice super superb excellent awesome amazing fantastic brilliant wow "
    "result results proud luck best wishes hello hi morning afternoon evening namaste namaskara "
    "shabash "
    "dhanyavad dhanyavadagalu badhai धन्यवाद शुक्रिया शाबाश बधाई नमस्ते सुप्रभात ಧನ್ಯವಾದ ಧನ್ಯವಾದಗಳು "
    "ಅಭಿನಂದನೆ ಅಭಿನಂದನೆಗಳು ಶಭಾಷ್ ನಮಸ್ಕಾರ ಶುಭೋದಯ ಸರಿ";

/// These are harmless only beside one of those above, and so is a name.
constexpr std::string_view joining_words =
    "a all and are for from her here his on our support win winning your both children everyone "
    "everybody game job kids lot madam many much of sir so team "
    "the to very what work ji बहुत हो जी ತುಂಬಾ";

}  // namespace

std::optional<OneLineResult> read_one_line(std::string_view line, const PlayerIndex& known) {
  const LineReader reader(line, &known);
  return reader.readings.size() == 1 ? std::optional(reader.readings[0]) : std::nullopt;
}

bool has_form_of_result(std::string_view line) {
  return !trim(line).ends_with('?') && !LineReader(line, nullptr).readings.empty();
}

uint32_t round_heading_in(std::string_view line) {
  const std::string plain = plain_line(line);
  std::string_view rest = plain;
  const auto [round, table] = take_round_and_table(rest);
  const std::string more = lower_case(trim(rest));
  return table == 0 && (more.empty() || more == "results" || more == "results:") ? round : 0;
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
  return trim(plain_line(line)).empty() ||
         (line.find('?') == std::string_view::npos && std::ranges::any_of(words, is_listed) &&
          std::ranges::all_of(words, is_joining));
}

}  // namespace kavade

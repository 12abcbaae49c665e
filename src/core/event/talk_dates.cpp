#include "event/talk_dates.hpp"

#include "event/mentions.hpp"
#include "event/one_line.hpp"
#include "notation/sheets/passed_over.hpp"

namespace kavade {
namespace {

class TalkDater {
 public:
  TalkDater(std::span<TalkLine> lines, const TalkNames& names, const Event& event,
            std::deque<Report>& reports)
      : lines_(lines), names_(names), event_(event), reports_(reports) {}

  DatedTalk run() {
    date_messages();
    return {dates_.meets(), std::move(withdrawn_)};
  }

 private:
  void date_messages() {
    if (std::ranges::all_of(lines_, [](const TalkLine& line) { return line.days == StampDays{}; }))
      return;
    for (const Report& report : event_.reports) dates_.add(report);
    for (const Report& report : reports_) dates_.add(report);
    if (dates_.is_empty()) return;
    std::map<std::string, DateOrder> orders;
    for (const TalkLine& line : lines_) orders[line.place.heading->file].add(line.days, dates_);
    const std::set<std::string> meets = dates_.meets();
    const bool has_meets = !meets.empty();
    for (const Report& report : reports_) {
      if (report.heading->game != nullptr && meets.contains(report.heading->event))
        games_of_meets_.emplace(report.heading->event, report.heading->game);
    }
    for (const std::string& meet : meets) {
      for (const std::string& word : words_besides_names(meet, {}))
        meets_by_word_.emplace(word, meet);
    }
    const std::optional<int> start = dates_.start();
    // Without a result from the first day on, the rounds may have been paired after the play.
    bool is_up_to_date = false;
    std::pair<uint32_t, std::string> named;  // A message, and the event that it has named.
    for (TalkLine& line : lines_) {
      line.sent = orders[line.place.heading->file].span_of(line.days);
      is_up_to_date |= line.report && start && line.sent.earliest >= *start;
      if (has_meets && line.sent.earliest == line.sent.latest)
        line.meet = dates_.meet_on(line.sent.latest);
      if (std::string meet = meet_named_by(line); !meet.empty())
        named = {line.message, std::move(meet)};
      if (named.first == line.message) line.meet = named.second;
      if (!line.report || line.meet.empty()) continue;
      Report& report = reports_[*line.report];
      if (report.heading->event.empty()) report = event_.reader->in_event(report, line.meet);
      line.meet = report.heading->event;
    }
    for (TalkLine& line : lines_) {
      const std::string& file = line.place.heading->file;
      const int sent = orders[file].span_of(line.last_days).latest;
      if (start && is_up_to_date && sent != 0 && sent <= *start - RoundDates::days_between_meets)
        skip_as_history(line);
    }
    skip_talk_between_meets();
    if (has_meets) find_meets_of_talk();
  }

  /// A group's talk names its players all year. Well after the last play, only an objection or the
  /// words of a result can be about a table.
  void skip_talk_between_meets() {
    std::set<int> played = dates_.days();
    for (const TalkLine& line : lines_) {
      if (line.report && line.sent.latest != 0)
        played.insert({line.sent.earliest, line.sent.latest});
    }
    for (TalkLine& line : lines_) {
      const auto next = played.upper_bound(line.sent.latest);
      if (line.report || line.is_dealt_with || line.sent.latest == 0 || next == played.begin() ||
          *std::prev(next) + RoundDates::days_between_meets > line.sent.earliest)
        continue;
      if (!is_about_a_result(line) && !could_change_a_result(line.text) &&
          !has_form_of_result(line.text) && !has_local_word_of_result(line.text, names_.everyone))
        line.text.clear();
    }
  }

  /// Whether the line says enough to be taken for a dispute, though play is long over.
  bool is_about_a_result(const TalkLine& line) const {
    const Mentions mentions = mentions_in(line.text);
    if (mentions.objects || mentions.gives_places || (mentions.claims && mentions.speaks_of_self))
      return true;
    const bool has_round = !mentions.rounds.empty();
    const bool picks_a_game =
        (has_round && !mentions.tables.empty()) ||
        (mentions.claims && !mentions.speaks_of_form && (has_round || !mentions.games.empty()));
    return picks_a_game && !names_.players_meant_by(line).empty();
  }

  /// The one event whose name is in a line of talk, or else the only one of a game that it names.
  std::string meet_named_by(const TalkLine& line) const {
    if (games_of_meets_.size() < 2 || line.report || line.is_dealt_with || line.sender.empty())
      return "";
    const std::vector<std::string> words = words_besides_names(line.text, {});
    const Mentions mentions = mentions_in(line.text);
    std::set<std::string> by_name;
    std::set<std::string> by_game;
    for (const auto& [meet, game] : games_of_meets_) {
      if (has_words(words, words_besides_names(meet, {}))) by_name.insert(meet);
      if (mentions.games.contains(game)) by_game.insert(meet);
    }
    // "Talluka next month" is about no result of the last Talluka meet.
    if (by_name.empty() && mentions.may_dispute()) by_name = std::move(by_game);
    return by_name.size() == 1 ? *by_name.begin() : "";
  }

  /// An objection that comes before any result of its day's event is about the event before.
  void find_meets_of_talk() {
    std::set<std::string> begun;
    std::string last_reported;
    for (TalkLine& line : lines_) {
      if (line.report && !line.is_row && !line.meet.empty())
        begun.insert(last_reported = line.meet);
      if (line.report || line.sender.empty() || line.text.empty()) continue;
      if (meet_named_by(line).empty() && !begun.contains(line.meet) &&
          mentions_in(line.text).objects)
        line.earlier_meet = last_reported;
      if (std::string hinted = meet_hinted_at_by(line); !hinted.empty())
        line.earlier_meet = std::move(hinted);
    }
  }

  /// Another event than the line's own, if it disputes and has a word of only that one's name, as
  /// "October" is of "October meet".
  std::string meet_hinted_at_by(const TalkLine& line) const {
    if (line.is_dealt_with || !mentions_in(line.text).may_dispute()) return "";
    for (const std::string& word : words_besides_names(line.text, names_.everyone)) {
      const auto [first, last] = meets_by_word_.equal_range(word);
      if (word.size() > 2 && std::distance(first, last) == 1 && first->second != line.meet)
        return first->second;
    }
    return "";
  }

  void skip_as_history(TalkLine& line) {
    if (line.report && !reports_[*line.report].heading->event.empty()) return;
    if (line.report) {
      reports_[*line.report].state = Report::State::passed_over;
      withdrawn_.insert(*line.report);
    }
    line.report.reset();
    line.text.clear();
    line.is_dealt_with = false;
    line.is_history = true;
  }

  std::span<TalkLine> lines_;
  const TalkNames& names_;
  const Event& event_;
  std::deque<Report>& reports_;
  RoundDates dates_;
  std::set<std::pair<std::string, const GameInfo*>> games_of_meets_;
  std::multimap<std::string, std::string> meets_by_word_;
  std::set<size_t> withdrawn_;
};

}  // namespace

DatedTalk date_talk(std::span<TalkLine> lines, const TalkNames& names, const Event& event,
                    std::deque<Report>& reports) {
  return TalkDater(lines, names, event, reports).run();
}

}  // namespace kavade

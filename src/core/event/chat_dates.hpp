// The days on which a chat's messages were sent, and those on which the rounds were played. An
// export holds a group's whole history, and only these tell one meet's results from another's.

#pragma once

#include "event/report.hpp"
#include "notation/sheets/chat.hpp"

namespace kavade {

/// The day that a stamp gives with its day first, its month first and its year first, as
/// `day_number` counts. It is 0 where that is no date.
using StampDays = std::array<int, 3>;

StampDays days_of(const Stamp& stamp);

/// The minute since midnight. There is none if the stamp has words other than "am" or "pm", since
/// they may mean either.
std::optional<int> clock_of(const Stamp& stamp);

struct Timestamp {
  StampDays days;
  int minute;
  std::optional<int> clock;
};

/// Reads a cell that holds a date and then a time of day.
std::optional<Timestamp> timestamp_in(std::string_view cell);

/// The dates of the rounds that have been paired.
class RoundDates {
 public:
  /// So long before or after a round, a message is of another meet.
  static constexpr int days_between_meets = 6;

  /// A round may be paired well before it is played, but hardly so long.
  static constexpr int days_from_a_pairing = 28;

  void add(const Report& report);

  /// The earliest day that a pairing's Date could mean.
  static std::optional<int> day_of(const Report& pairing);

  bool is_empty() const { return events_.empty() && !has_undated_round_; }
  bool has(int day) const { return events_.contains(day); }

  /// The day on which the first event began, if round 1 is paired and every round has a date.
  std::optional<int> start() const;

  /// The names of the events, if there are several and their dates can tell them apart.
  std::set<std::string> meets() const;

  /// The last event that was played by this day, unless that was weeks ago or another was near it.
  /// Else "".
  std::string meet_on(int day) const;

  std::set<int> days() const;

 private:
  std::map<int, std::set<std::string>> events_;  ///< By day.
  std::map<std::string, std::string> names_;     ///< One spelling of each name, by its key.
  const Report::Heading* last_heading_ = nullptr;
  const std::string* last_date_ = nullptr;
  bool has_first_round_ = false;
  bool has_undated_round_ = false;
};

/// The days that a message could have been sent on. Both are 0 if nothing is known.
struct DaySpan {
  int earliest = 0, latest = 0;
};

/// Works out which way round one chat writes its dates.
class DateOrder {
 public:
  /// Takes the chat's stamps in their order.
  void add(const StampDays& days, const RoundDates& rounds);

  DaySpan span_of(const StampDays& days) const;

 private:
  struct Evidence {
    bool is_always_a_date = true;
    bool never_goes_back = true;
    int days_of_rounds = 0;  ///< How many of its days had a round.

    bool operator==(const Evidence&) const = default;
    auto weight() const { return std::tuple(is_always_a_date, never_goes_back, days_of_rounds); }
  };

  std::array<Evidence, 3> evidence_{};
  StampDays last_{};
};

}  // namespace kavade

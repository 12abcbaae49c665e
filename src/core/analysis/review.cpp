#include "analysis/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "text/unicode.hpp"

namespace kavade {
namespace {

/// A packed mark is one line of cells with tabs between.
std::optional<GameReview::Mark> unpacked_mark(const std::vector<std::string_view>& cells) {
  constexpr size_t cell_count = 10;
  if (cells.size() != cell_count || cells[0] != "mark") return std::nullopt;
  const auto turn = parse_unsigned(cells[1]);
  const auto first = parse_unsigned(cells[2]);
  const auto marked = parse_unsigned(cells[3]);
  const auto loss = parse_decimal(cells[6]);
  const auto sign = static_cast<int>(parse_unsigned(cells[7]).value_or(0));
  if (!turn || !first || !marked || !loss ||
      std::ranges::count(mistakes, sign, &Mistake::mark) == 0)
    return std::nullopt;
  GameReview::Mark mark{static_cast<int>(*turn),
                        static_cast<size_t>(*first),
                        static_cast<size_t>(*marked),
                        std::string(cells[4]),
                        std::string(cells[5]),
                        *loss,
                        sign,
                        {},
                        std::string(cells[9])};
  for (const std::string_view name : split_words(cells[8])) {
    const auto code = reason_named(name);
    if (!code) return std::nullopt;
    mark.reasons.push_back(*code);
  }
  return mark;
}

}  // namespace

GameReview GameReview::of(const Record& record, const AnalysisSummary& summary) {
  GameReview review{summary.are_exact};
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    if (!summary.judged[seat]) continue;
    const PlayerSummary& totals = summary.seats[seat];
    review.seats.push_back(
        {record.player(seat), totals.lost_by_choices,
         record.start->game().has_throws ? std::optional(totals.luck) : std::nullopt});
    for (const MarkedPlay& play : summary.marked) {
      if (play.seat != seat) continue;
      review.seats.back().marks.push_back({play.turn, play.first, play.marked,
                                           join(play.moves, " "), join(play.better, " "), play.loss,
                                           play.mark, play.reasons, play.text});
    }
  }
  return review;
}

std::string GameReview::packed() const {
  std::string text = is_exact ? "exact" : "estimates";
  for (const Seat& seat : seats) {
    text += fmt::format("\nseat\t{}\t{}\t{}", printable(seat.player), seat.lost,
                        seat.luck ? fmt::format("{}", *seat.luck) : "");
    for (const Mark& mark : seat.marks) {
      std::string codes;
      for (const ReasonCode code : mark.reasons) codes.append(name_of(code)).append(" ");
      text +=
          fmt::format("\nmark\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}", mark.turn, mark.first,
                      mark.marked, mark.moves, mark.better, mark.loss, mark.mark, codes, mark.text);
    }
  }
  return text;
}

std::optional<GameReview> GameReview::unpacked(std::string_view text) {
  if (text.empty()) return GameReview();
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines[0] != "exact" && lines[0] != "estimates") return std::nullopt;
  GameReview review{lines[0] == "exact"};
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> cells = split(line, '\t');
    if (cells.size() == 4 && cells[0] == "seat" && parse_decimal(cells[2])) {
      review.seats.push_back(
          {std::string(cells[1]), *parse_decimal(cells[2]), parse_decimal(cells[3])});
      continue;
    }
    auto mark = unpacked_mark(cells);
    if (!mark || review.seats.empty()) return std::nullopt;
    review.seats.back().marks.push_back(std::move(*mark));
  }
  return review;
}

uint64_t Review::Player::mistake_count() const {
  return std::accumulate(mistake_counts.begin(), mistake_counts.end(), uint64_t{0});
}

std::optional<double> Review::Player::luck() const {
  if (seats_with_throws == 0) return std::nullopt;
  return total_luck / static_cast<double>(seats_with_throws);
}

std::vector<std::pair<ReasonCode, uint64_t>> Review::Player::reasons() const {
  std::vector<std::pair<ReasonCode, uint64_t>> counts(reason_counts.begin(), reason_counts.end());
  std::ranges::stable_sort(counts, std::greater(), &std::pair<ReasonCode, uint64_t>::second);
  return counts;
}

void Review::add(const GameReview& game) {
  std::set<size_t> counted;
  for (const GameReview::Seat& seat : game.seats) {
    const auto [entry, is_new] = numbers_.emplace(aliases_.key_of(seat.player), players_.size());
    if (is_new) players_.push_back({aliases_.name_for(seat.player)});
    Player& player = players_[entry->second];
    if (counted.insert(entry->second).second) ++player.games;
    ++player.seats;
    player.total_lost += seat.lost;
    player.total_luck += seat.luck.value_or(0);
    player.seats_with_throws += seat.luck ? 1 : 0;
    for (const GameReview::Mark& mark : seat.marks) {
      ++player.mistake_counts[std::ranges::find(mistakes, mark.mark, &Mistake::mark) -
                              mistakes.begin()];
      for (const ReasonCode code : mark.reasons) ++player.reason_counts[code];
      if (keeps_marks_) player.marks.push_back({mark, added_});
    }
  }
  ++added_;
  games_ += game.seats.empty() ? 0 : 1;
  is_exact_ &= game.is_exact;
}

}  // namespace kavade

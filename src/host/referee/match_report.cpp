#include "referee/match_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>

#include "rules/catalogue.hpp"
#include "text/json_writer.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string percent(std::optional<double> share) {
  return share ? fmt::format("{:.1f}%", 100 * *share) : "n/a";
}

std::string elo_text(const Scoreboard::Estimate& estimate) {
  const auto elo = estimate.elo;
  const auto margin = estimate.elo_margin;
  if (!elo) return "n/a";
  // An even score must not show as -0.0.
  return fmt::format("{:+.1f} ± {}", std::abs(*elo) < 0.05 ? 0.0 : *elo,
                     margin ? fmt::format("{:.1f}", *margin) : "n/a");
}

bool is_duel(const MatchHeading& match) {
  return match.names.size() == 2 && match.start->seats() == 2;
}

std::string_view verdict_name(const Scoreboard& board) {
  constexpr std::array<std::string_view, 4> names{"undecided", "H0", "H1", "undecided"};
  return names[static_cast<size_t>(board.verdict())];
}

std::string sprt_text(const Sprt& sprt, const Scoreboard& board) {
  std::string verdict(verdict_name(board));
  if (board.verdict() == Scoreboard::Verdict::too_many_repeats) {
    verdict += ": it stopped because the games repeat";
  } else if (board.verdict() != Scoreboard::Verdict::open) {
    const bool h1 = board.verdict() == Scoreboard::Verdict::accepts_h1;
    verdict += fmt::format(
        " accepted: the first engine leads by {} {} rather than {}", h1 ? sprt.elo1 : sprt.elo0,
        sprt.is_normalised ? "normalised Elo" : "Elo", h1 ? sprt.elo0 : sprt.elo1);
  }
  return fmt::format("SPRT [{}, {}]{}: LLR {:.3f} (stops at {}{:.3f}), {}", sprt.elo0, sprt.elo1,
                     sprt.is_normalised ? ", normalised" : "", board.log_likelihood_ratio(),
                     sprt.alpha == sprt.beta ? "±" : fmt::format("{:.3f} or ", sprt.lower_bound()),
                     sprt.upper_bound(), verdict);
}

/// Says why figures are missing, or why they are less certain than the number of games suggests.
/// Returns "" if neither is so.
std::string repeats_note(const MatchHeading& match, const Scoreboard& board) {
  const std::string unit = is_duel(match) ? "pair" : "group";
  const std::string distinct = counted(board.distinct_groups(), "distinct " + unit);
  const bool are_mostly_repeats = board.repeated_groups() > board.distinct_groups();
  const std::string advice = are_mostly_repeats && !match.start->game().has_throws
                                 ? "\nMore --random-plies or --openings would vary the games."
                                 : "";
  if (!board.has_enough_groups())
    return fmt::format(
        "There is no {}: that takes {} distinct {}s of games, and this match has {}.{}",
        board.sprt() ? "interval, LOS or verdict" : "interval or LOS",
        Scoreboard::min_distinct_groups, unit, board.distinct_groups(), advice);
  if (board.repeated_groups() == 0) return "";
  return fmt::format("The statistics rest on {} of games, and gain no certainty from {}.{}",
                     distinct, counted(board.repeated_groups(), "repeat"), advice);
}

double cpu_seconds(const ResourceUsage& usage) {
  return std::chrono::duration<double>(usage.processor_time).count();
}
double peak_mb(const ResourceUsage& usage) {
  return static_cast<double>(usage.peak_bytes) / (1U << 20U);
}

/// Lists the counts as in "3 crash, 1 time forfeit".
template <class Counts, class Name>
std::string counts_text(const Counts& counts, Name name) {
  std::vector<std::string> items;
  items.reserve(counts.size());
  for (const auto& [key, count] : counts) items.push_back(fmt::format("{} {}", count, name(key)));
  return join(items, ", ");
}

void write_tally(JsonWriter& json, const Scoreboard::Tally& tally) {
  json.field("won", tally.wins).field("drawn", tally.draws).field("lost", tally.losses);
}

void write_engine(JsonWriter& json, const MatchHeading& match, const Scoreboard& board,
                  size_t engine) {
  const Scoreboard::Standing& standing = board.standings()[engine];
  const Scoreboard::Estimate estimate = board.estimate(engine);
  json.begin_object().field("name", match.names[engine]).field("games", standing.games);
  write_tally(json, standing);
  json.field("forfeits", standing.forfeits)
      .field("score", standing.score())
      .field("score_margin", estimate.score_margin)
      .field("elo", estimate.elo)
      .field("elo_margin", estimate.elo_margin)
      .field("los", estimate.likelihood_of_superiority);
  json.key("forfeits_by").begin_object();
  for (const auto& [cause, count] : standing.forfeits_by) json.field(name_of(cause), count);
  json.end_object().key("against").begin_array();
  for (size_t rival = 0; rival < standing.against.size(); ++rival) {
    if (!standing.against[rival].score()) continue;
    write_tally(json.begin_object().field("name", match.names[rival]), standing.against[rival]);
    json.end_object();
  }
  json.end_array();
  const bool is_known = !match.usage.empty();
  json.field("cpu_seconds", is_known ? cpu_seconds(match.usage[engine]) : NAN);
  json.field("peak_mb", is_known ? peak_mb(match.usage[engine]) : NAN).end_object();
}

}  // namespace

std::vector<size_t> ranked_engines(const MatchHeading& match, const Scoreboard& board) {
  std::vector<size_t> engines = board.ranking();
  std::erase_if(engines, [&](size_t engine) { return match.names[engine] == unknown_engine; });
  return engines;
}

Table score_table(const MatchHeading& match, const Scoreboard& board,
                  const std::vector<size_t>& engines) {
  assert(match.names.size() == board.standings().size());
  // With more seats these count rivals, so they must not look like the games that standings count.
  const bool has_two_seats = match.start->seats() == 2;
  Table table{
      {{"Engine", "Games", has_two_seats ? "Won" : "Ahead", has_two_seats ? "Drawn" : "Level",
        has_two_seats ? "Lost" : "Behind", "Forfeits", "Score", "Elo (95%)", "LOS"}}};
  for (const size_t engine : engines) {
    const Scoreboard::Standing& standing = board.standings()[engine];
    const Scoreboard::Estimate estimate = board.estimate(engine);
    table.rows.push_back({match.names[engine], std::to_string(standing.games),
                          std::to_string(standing.wins), std::to_string(standing.draws),
                          std::to_string(standing.losses), std::to_string(standing.forfeits),
                          percent(standing.score()), elo_text(estimate),
                          percent(estimate.likelihood_of_superiority)});
  }
  return table;
}

std::vector<std::string> score_notes(const MatchHeading& match, const Scoreboard& board) {
  std::vector<std::string> notes{fmt::format("{}, {} distinct{}{}", counted(board.games(), "game"),
                                             board.distinct_games(), board.games() == 0 ? "" : ": ",
                                             counts_text(board.terminations(), std::identity()))};
  const bool is_gauntlet = !match.lacks_games && board.standings()[0].games == board.games();
  std::vector<uint64_t> counts;
  for (const size_t engine : ranked_engines(match, board)) {
    if (engine > 0 || !is_gauntlet) counts.push_back(board.standings()[engine].games);
  }
  if (match.is_unfinished) {
    notes.emplace_back("These results are not final: the match has not finished.");
  } else if (const auto [fewest, most] = std::ranges::minmax_element(counts);
             match.is_competition && !counts.empty() && *fewest < *most) {
    notes.push_back(fmt::format(
        "These results may not be final: the engines have played from {} to {} games each.",
        *fewest, *most));
  }
  if (match.start->seats() > 2)
    notes.emplace_back("Ahead, Level and Behind compare an engine with each rival in each game.");
  if (is_duel(match))
    notes.push_back(
        // A competition's table is sorted, so its first row need not be this engine's.
        fmt::format("Pairs{}, from two losses to two wins: {}",
                    match.is_competition ? " of " + match.names[0] : "",
                    fmt::join(board.pairs(), " ")));
  for (size_t engine = 0; engine < match.names.size(); ++engine) {
    const auto& causes = board.standings()[engine].forfeits_by;
    if (!causes.empty())
      notes.push_back(
          fmt::format("Forfeits by {}: {}", match.names[engine],
                      counts_text(causes, [](Termination cause) { return name_of(cause); })));
  }
  if (match.start->seats() > 2 && board.games_ended_by_forfeit() > 0) {
    notes.push_back(fmt::format(
        "A forfeit ended {} and tied the other seats, which pulls their scores together.\n"
        "With --play-on, they would have played on.",
        counted(board.games_ended_by_forfeit(), "game")));
  }
  if (const uint64_t odd = board.games_in_open_groups(); odd > 0)
    notes.push_back(fmt::format("Elo and LOS leave out {} whose seats have not all been rotated.",
                                counted(odd, "game")));
  if (board.machine_forfeits() > 0) {
    notes.push_back(fmt::format(
        "The machine, and not an engine, is likely to blame for {}: it had too few cores free.\n"
        "Use fewer --jobs, or a larger --time-margin.",
        counted(board.machine_forfeits(), "time forfeit")));
  }
  if (const auto& sprt = board.sprt()) notes.push_back(sprt_text(*sprt, board));
  if (std::string note = repeats_note(match, board); !note.empty())
    notes.push_back(std::move(note));
  return notes;
}

std::string match_title(const MatchHeading& match) {
  return fmt::format("{} ({}), {}", match.start->game().name, rules_text(*match.start), match.time);
}

std::string match_report_text(const MatchHeading& match, const Scoreboard& board) {
  std::vector<size_t> engines = ranked_engines(match, board);
  if (!match.is_competition) std::ranges::sort(engines);
  return fmt::format("{}, seed {}\n\n{}\n{}\n", match_title(match), match.seed,
                     score_table(match, board, engines).text(),
                     printable_lines(join(score_notes(match, board), "\n")));
}

std::string usage_text(const MatchHeading& match) {
  Table table{{{"Engine", "Processor time", "Peak memory"}}};
  for (size_t engine = 0; engine < match.usage.size(); ++engine) {
    table.rows.push_back({match.names[engine],
                          fmt::format("{:.2f} s", cpu_seconds(match.usage[engine])),
                          fmt::format("{:.0f} MB", peak_mb(match.usage[engine]))});
  }
  return table.text();
}

std::string match_report_json(const MatchHeading& match, const Scoreboard& board) {
  assert(match.names.size() == board.standings().size());
  std::string out;
  JsonWriter json(out);
  json.begin_object()
      .field("game", match.start->game().id)
      .field("seed", std::to_string(match.seed))
      .field("seats", static_cast<uint64_t>(match.start->seats()))
      .field("games", board.games())
      .field("distinct", board.distinct_games())
      .field("distinct_groups", board.distinct_groups());
  json.key("engines").begin_array();
  for (size_t engine = 0; engine < match.names.size(); ++engine)
    write_engine(json, match, board, engine);
  json.end_array().key("terminations").begin_object();
  for (const auto& [name, count] : board.terminations()) json.user_key(name).value(count);
  json.end_object();
  if (match.is_unfinished) json.field("unfinished", true);
  if (board.machine_forfeits() > 0) json.field("machine_forfeits", board.machine_forfeits());
  if (is_duel(match)) json.field("pairs", std::vector(board.pairs().begin(), board.pairs().end()));
  if (const auto& sprt = board.sprt()) {
    json.key("sprt").begin_object().field("llr", board.log_likelihood_ratio());
    json.field("bound", sprt->upper_bound());
    if (sprt->alpha != sprt->beta) json.field("lower_bound", sprt->lower_bound());
    json.field("verdict", verdict_name(board));
    if (board.verdict() == Scoreboard::Verdict::too_many_repeats)
      json.field("stopped_by", "repeats");
    json.end_object();
  }
  json.end_object();
  return out + "\n";
}

std::string match_progress(const MatchHeading& match, const Scoreboard& board, uint64_t planned) {
  if (match.names.size() > 2) {
    std::string line = fmt::format("{}/{} games", board.games(), planned);
    const std::vector<size_t> ranking = board.ranking();
    for (size_t place = 0; place < 3; ++place)
      line += fmt::format("  {}. {} {}", place + 1, match.names[ranking[place]],
                          percent(board.standings()[ranking[place]].score()));
    return line;
  }
  const Scoreboard::Standing& first = board.standings().front();
  return fmt::format("{}/{} games  +{} ={} -{}  {}  Elo {}{}  {}", board.games(), planned,
                     first.wins, first.draws, first.losses, percent(first.score()),
                     elo_text(board.estimate(0)),
                     board.sprt() ? fmt::format("  LLR {:.2f}", board.log_likelihood_ratio()) : "",
                     match.names.front());
}

}  // namespace kavade

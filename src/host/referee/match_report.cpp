#include "referee/match_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>

#include "rules/catalogue.hpp"
#include "text/json_writer.hpp"
#include "text/table.hpp"

namespace kavade {
namespace {

std::string percent(std::optional<double> share) {
  return share ? fmt::format("{:.1f}%", 100 * *share) : "n/a";
}

std::string elo_text(const ScoreSample& sample) {
  const auto elo = sample.elo();
  const auto margin = sample.elo_margin();
  if (!elo) return "n/a";
  return fmt::format("{:+.1f} ± {}", *elo, margin ? fmt::format("{:.1f}", *margin) : "n/a");
}

bool is_duel(const MatchHeading& match) {
  return match.names.size() == 2 && match.start->seats() == 2;
}

std::string_view verdict_name(const Scoreboard& board) {
  constexpr std::array<std::string_view, 3> names{"undecided", "H0", "H1"};
  return names[static_cast<size_t>(board.verdict())];
}

std::string sprt_text(const Sprt& sprt, const Scoreboard& board) {
  std::string verdict(verdict_name(board));
  if (board.verdict() != Scoreboard::Verdict::open) {
    const bool h1 = board.verdict() == Scoreboard::Verdict::accepts_h1;
    verdict += fmt::format(
        " accepted: the first engine leads by {} {} rather than {}", h1 ? sprt.elo1 : sprt.elo0,
        sprt.is_normalised ? "normalised Elo" : "Elo", h1 ? sprt.elo0 : sprt.elo1);
  }
  return fmt::format("SPRT [{}, {}]{}: LLR {:.3f} (stops at {}{:.3f}), {}\n", sprt.elo0, sprt.elo1,
                     sprt.is_normalised ? ", normalised" : "", board.log_likelihood_ratio(),
                     sprt.alpha == sprt.beta ? "±" : fmt::format("{:.3f} or ", sprt.lower_bound()),
                     sprt.upper_bound(), verdict);
}

}  // namespace

std::string match_report_text(const MatchHeading& match, const Scoreboard& board) {
  assert(match.names.size() == board.standings().size());
  Table table{
      {{"Engine", "Games", "Won", "Drawn", "Lost", "Forfeits", "Score", "Elo (95%)", "LOS"}}};
  for (size_t engine = 0; engine < match.names.size(); ++engine) {
    const Scoreboard::Standing& standing = board.standings()[engine];
    table.rows.push_back({match.names[engine], std::to_string(standing.games),
                          std::to_string(standing.wins), std::to_string(standing.draws),
                          std::to_string(standing.losses), std::to_string(standing.forfeits),
                          percent(standing.score()), elo_text(standing.groups),
                          percent(standing.groups.likelihood_of_superiority())});
  }
  std::vector<std::string> endings;
  for (const auto& [name, count] : board.terminations())
    endings.push_back(fmt::format("{} {}", count, name));
  std::string out = fmt::format("{} ({}), {}, seed {}\n\n{}\n", match.start->game().name,
                                rules_text(*match.start), match.time, match.seed, table.text());
  out += fmt::format("{}, {} distinct{}{}\n", counted(board.games(), "game"),
                     board.distinct_games(), endings.empty() ? "" : ": ", join(endings, ", "));
  if (match.start->seats() > 2) out += "Won, drawn and lost count each rival in each game.\n";
  if (is_duel(match)) {
    out += fmt::format("Pairs, from two losses to two wins: {}\n", fmt::join(board.pairs(), " "));
  }
  if (const uint64_t odd = board.games_in_open_groups(); odd > 0) {
    out += fmt::format("Elo and LOS leave out {} whose seats have not all been rotated.\n",
                       counted(odd, "game"));
  }
  if (board.machine_forfeits() > 0) {
    out += fmt::format(
        "The machine, and not an engine, is likely to blame for {}: it had too few cores free.\n"
        "Use fewer --jobs, or a larger --time-margin.\n",
        counted(board.machine_forfeits(), "time forfeit"));
  }
  if (const auto& sprt = board.sprt()) out += sprt_text(*sprt, board);
  if (2 * board.distinct_games() < board.games()) {
    out +=
        "Most games are repeats, so the intervals are too narrow; use --openings or "
        "--random-plies.\n";
  }
  return out;
}

std::string match_report_json(const MatchHeading& match, const Scoreboard& board) {
  assert(match.names.size() == board.standings().size());
  std::string out;
  JsonWriter json(out);
  json.begin_object()
      .field("game", match.start->game().id)
      .field("seed", std::to_string(match.seed))
      .field("games", board.games())
      .field("distinct", board.distinct_games());
  json.key("engines").begin_array();
  for (size_t engine = 0; engine < match.names.size(); ++engine) {
    const Scoreboard::Standing& standing = board.standings()[engine];
    json.begin_object()
        .field("name", match.names[engine])
        .field("games", standing.games)
        .field("won", standing.wins)
        .field("drawn", standing.draws)
        .field("lost", standing.losses)
        .field("forfeits", standing.forfeits)
        .field("score", standing.score())
        .field("score_margin", standing.groups.score_margin())
        .field("elo", standing.groups.elo())
        .field("elo_margin", standing.groups.elo_margin())
        .field("los", standing.groups.likelihood_of_superiority())
        .end_object();
  }
  json.end_array().key("terminations").begin_object();
  for (const auto& [name, count] : board.terminations()) json.user_key(name).value(count);
  json.end_object();
  if (board.machine_forfeits() > 0) json.field("machine_forfeits", board.machine_forfeits());
  if (is_duel(match)) json.field("pairs", std::vector(board.pairs().begin(), board.pairs().end()));
  if (const auto& sprt = board.sprt()) {
    json.key("sprt").begin_object().field("llr", board.log_likelihood_ratio());
    json.field("bound", sprt->upper_bound());
    if (sprt->alpha != sprt->beta) json.field("lower_bound", sprt->lower_bound());
    json.field("verdict", verdict_name(board)).end_object();
  }
  json.end_object();
  return out + "\n";
}

std::string match_progress(const MatchHeading& match, const Scoreboard& board, uint64_t planned) {
  const Scoreboard::Standing& first = board.standings().front();
  return fmt::format("{}/{} games  +{} ={} -{}  {}  Elo {}{}  {}", board.games(), planned,
                     first.wins, first.draws, first.losses, percent(first.score()),
                     elo_text(first.groups),
                     board.sprt() ? fmt::format("  LLR {:.2f}", board.log_likelihood_ratio()) : "",
                     match.names.front());
}

}  // namespace kavade

#include "analysis/explanation.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>

namespace kavade {
namespace {

/// Whether a lesser reason is to be told beside the first. One must be a fault and the other a
/// merit. A capture is always worth telling, and a fault with a remedy of its own needs no more.
bool goes_with(const Reason& first, const Reason& other) {
  constexpr double least_share = 0.3;
  if (other.fault.empty() == first.fault.empty()) return false;
  if (other.codes[0] == ReasonCode::missed_capture) return true;
  return first.own_remedy.empty() && other.own_remedy.empty() &&
         other.weight >= least_share * first.weight;
}

bool is_missed_win(const Reason& reason) { return reason.codes[0] == ReasonCode::missed_win; }

bool is_immediate_win(const Reason& reason) { return reason.weight >= Reason::weight_of_win(1); }

std::string_view remedy_in(const Phrasebook& phrasebook, Reason::Remedy remedy) {
  const std::array sentences{phrasebook.is_better, phrasebook.is_safer, phrasebook.stops_it,
                             phrasebook.avoids_it};
  return sentences[static_cast<size_t>(remedy)];
}

std::string remedy_for(const Reason& fault, const PlayPair& plays) {
  if (!fault.own_remedy.empty()) return fault.words.fill(fault.own_remedy);
  const auto [phrasebook, words] = name_play(plays.state, plays.better);
  Reason::Remedy remedy = fault.remedy;
  // "Putting a token there yourself" is said only of the point that the rival wants. Only Teen Goti
  // has no {from}, and its points are not translated.
  if (remedy == Reason::Remedy::stops_it && words["from"].empty() &&
      words["to"] != fault.words["to"])
    remedy = Reason::Remedy::avoids_it;
  return words.fill(remedy_in(phrasebook, remedy));
}

/// A pupil would not believe a move that captures their own piece, unless that is owned up to.
std::string sacrifice_in(const State& state, std::span<const Action> better) {
  for (const Runner& runner : runners_of(state, state.seat(), better)) {
    if (runner.has_moved() && runner.step == 0 && !state.game().has_pool)
      return words_for(runner).fill(translatable(
          "That sends your own {piece} back to Start, but the engine still prefers it."));
  }
  return "";
}

/// The reason that best gives the point of the better play. A win of its own says more than one
/// that it prevents, however near that was.
std::optional<Reason> main_point(const PlayPair& plays) {
  std::vector<Reason> reasons = all_reasons(plays);
  if (reasons.empty()) return std::nullopt;
  const auto win = std::ranges::find_if(reasons, is_missed_win);
  return std::move(win != reasons.end() ? *win : reasons.front());
}

/// Adds the whole plays that begin with `play`, one for each position that they lead to.
void add_plays(const State& state, std::vector<Action>& play,
               std::map<std::string, std::vector<Action>>& plays, std::set<std::string>& passed) {
  constexpr size_t most = 24;
  for (const Action move : state.moves()) {
    if (plays.size() == most) return;
    const StatePtr next = state.after(move);
    play.push_back(move);
    if (!play_goes_on(*next)) {
      plays.emplace(next->text(), play);
    } else if (passed.insert(next->text()).second) {
      add_plays(*next, play, plays, passed);
    }
    play.pop_back();
  }
}

/// A purpose in English, so that the same one is chosen in every language.
struct Purpose {
  std::string text;
  size_t index;  ///< Of a comparison that gives it.
};

std::optional<Purpose> heaviest_purpose(std::span<const PlayPair> comparisons) {
  struct Tally {
    size_t index;
    double weight = 0;
  };
  const InEnglish english;
  std::map<std::string, Tally> tallies;
  for (size_t index = 0; index < comparisons.size(); ++index) {
    const auto point = main_point(comparisons[index]);
    if (!point) continue;
    std::string text = point->words.fill(point->purpose);
    if (is_missed_win(*point)) return Purpose{std::move(text), index};
    tallies.try_emplace(std::move(text), Tally{index}).first->second.weight += point->weight;
  }
  if (tallies.empty()) return std::nullopt;
  const auto heaviest =
      std::ranges::max_element(tallies, {}, [](const auto& entry) { return entry.second.weight; });
  return Purpose{heaviest->first, heaviest->second.index};
}

}  // namespace

NamedPlay name_play(const State& state, std::span<const Action> play) {
  const Phrasebook& phrasebook = phrasebook_for(state, play[0].move);
  std::vector<Runner> moved = runners_of(state, state.seat(), play);
  if (moved.empty()) {
    const MoveParts parts = state.parts(play[0].move);
    return {phrasebook, std::move(Words().set("from", parts.from).set("to", parts.to))};
  }
  // A piece that its own side captures has changed its square too. A token that goes right round
  // the ring has not, and is then all there is to name.
  const std::string first = state.parts(play[0].move).from;
  const bool has_pool = state.game().has_pool;
  const auto stays = [&](const Runner& runner) {
    return !runner.has_moved() || (!has_pool && runner.step == 0);
  };
  if (std::ranges::all_of(moved, stays))
    return {phrasebook, words_for(*std::ranges::find(moved, first, &Runner::from))};
  std::erase_if(moved, stays);
  if (moved.size() == 1 || (moved.size() == 2 && moved[0].name == "pair" &&
                            moved[0].from == moved[1].from && moved[0].square == moved[1].square))
    return {phrasebook, words_for(moved[0])};
  if (moved.size() == 2 && (moved[0].from != moved[1].from || moved[0].square != moved[1].square)) {
    Words words = words_for(moved[0]);
    words.set("second_from", shown_place(moved[1].from))
        .set("second_to", shown_place(moved[1].square));
    return {race_phrasebook_for_two, std::move(words)};
  }
  std::vector<std::string> origins;
  std::vector<std::string> targets;
  for (const Runner& runner : moved) {
    origins.push_back(runner.from);
    targets.push_back(runner.square);
  }
  for (std::vector<std::string>* squares : {&origins, &targets}) {
    if (std::ranges::count(*squares, squares->front()) == std::ssize(*squares)) squares->resize(1);
    for (std::string& square : *squares) square = shown_place(square);
  }
  return {race_phrasebook_for_several,
          std::move(Words().set("from", list_with_and(origins)).set("to", list_with_and(targets)))};
}

StatePtr state_after_play(const State& state, std::span<const Action> play) {
  StatePtr after = state.clone();
  for (const Action action : play) after->apply(action);
  if (state.game().has_pool && after->must_pass()) after->apply(Action::passing());
  return after;
}

std::vector<Reason> all_reasons(const PlayPair& plays) {
  // Throws that are still to be spent could yet do whatever the better play does.
  if (plays.state.game().has_pool && play_goes_on(*state_after_play(plays.state, plays.played)))
    return {};
  std::vector<Reason> reasons = win_reasons(plays);
  std::ranges::move(capture_reasons(plays), std::back_inserter(reasons));
  std::ranges::move(own_reasons(plays.state, plays.played, plays.better),
                    std::back_inserter(reasons));
  std::ranges::stable_sort(reasons, std::greater(), &Reason::weight);
  return reasons;
}

/// The first sentence says what the play allowed, and the second what the better one does.
Explanation explain(const PlayPair& plays) {
  const std::vector<Reason> reasons = all_reasons(plays);
  if (reasons.empty()) {
    auto [phrasebook, words] = name_play(plays.state, plays.better);
    const double loss = plays.better_score - plays.played_score;
    words.set("percent", static_cast<int>(std::lround(100 * loss)));
    return {{}, words.fill(phrasebook.scores_more)};
  }
  const Reason& first = reasons.front();
  const auto second =
      std::ranges::find_if(reasons, [&](const Reason& other) { return goes_with(first, other); });
  Explanation told{first.codes, "", is_immediate_win(first)};
  const Reason* fault = first.fault.empty() ? nullptr : &first;
  const Reason* merit = first.fault.empty() ? &first : nullptr;
  if (second != reasons.end()) {
    (fault == nullptr ? fault : merit) = &*second;
    told.codes.insert(told.codes.end(), second->codes.begin(), second->codes.end());
    told.is_about_immediate_win |= is_immediate_win(*second);
  }
  std::vector<std::string> sentences;
  if (fault != nullptr) sentences.push_back(fault->words.fill(fault->fault));
  sentences.push_back(merit != nullptr ? merit->words.fill(merit->merit)
                                       : remedy_for(*fault, plays));
  told.text = join(sentences, " ");
  return told;
}

Explanation explain(const GameInProgress& game, std::span<const Action> play,
                    const MoveAnalysis& analysis) {
  const std::vector<Action> better = first_play_of(game.state(), analysis.better);
  Explanation told = explain(
      {game.state(), game.history(), play, better, analysis.score, analysis.score + analysis.loss});
  if (const std::string sacrifice = sacrifice_in(game.state(), better); !sacrifice.empty())
    told.text += " " + sacrifice;
  return told;
}

std::string purpose_of(const PlayPair& plays) {
  const auto point = main_point(plays);
  return point ? point->words.fill(point->purpose) : "";
}

/// The reason that weighs the most over all the other plays is the one told.
std::string purpose_of(const GameInProgress& game, std::span<const Action> best, double score) {
  const State& state = game.state();
  std::map<std::string, std::vector<Action>> others;
  std::vector<Action> begun;
  std::set<std::string> passed;
  add_plays(state, begun, others, passed);
  // With no search of the other play, only a small game can afford to look far for its loss.
  const double others_score = state.game().is_small ? 0 : 0.5;
  std::vector<PlayPair> comparisons;
  comparisons.reserve(others.size());
  for (const auto& [position, other] : others)
    comparisons.push_back({state, game.history(), other, best, others_score, score});
  const auto purpose = heaviest_purpose(comparisons);
  if (!purpose) return "";
  return language() == Language::english ? purpose->text : purpose_of(comparisons[purpose->index]);
}

}  // namespace kavade

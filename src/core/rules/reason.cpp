#include "rules/reason.hpp"

#include <cmath>
#include <numeric>

#include "rules/all_games.hpp"

namespace kavade {
namespace {

struct ReasonNames {
  std::string_view name;
  std::string_view title;
};

constexpr std::array reason_names{
#define KAVADE_REASON(id, name, title) ReasonNames{name, title},
#include "rules/reasons.def"
#undef KAVADE_REASON
};

}  // namespace

std::string_view name_of(ReasonCode code) { return reason_names[static_cast<size_t>(code)].name; }
std::string title_of(ReasonCode code) { return tr(reason_names[static_cast<size_t>(code)].title); }

std::optional<ReasonCode> reason_named(std::string_view name) {
  const auto found = std::ranges::find(reason_names, name, &ReasonNames::name);
  if (found == reason_names.end()) return std::nullopt;
  return static_cast<ReasonCode>(found - reason_names.begin());
}

Words& Words::set(const char* name, std::string_view value) {
  constexpr size_t usual_count = 8;
  values_.reserve(usual_count);
  values_.emplace_back(name, value);
  return *this;
}

bool Words::set_chances(double chance, double other) {
  constexpr int parts = 16;
  const auto first = static_cast<int>(std::lround(parts * chance));
  const auto second = static_cast<int>(std::lround(parts * other));
  const int factor = std::gcd(std::gcd(first, second), parts / 2);
  set("chance", first / factor).set("other", second / factor).set("out_of", parts / factor);
  return first > second;
}

std::string_view Words::operator[](std::string_view name) const {
  for (const auto& [known, value] : values_) {
    if (known == name) return value;
  }
  return {};
}

std::string Words::fill(std::string_view sentence) const {
  assert(!sentence.empty());
  std::vector<Argument> arguments;
  arguments.reserve(values_.size());
  for (const auto& [name, value] : values_) arguments.emplace_back(name, value);
  return tr_with(sentence, arguments);
}

const Phrasebook race_phrasebook{
    .wins = translatable("Moving your {piece} from {from} to {to} would have won the game."),
    .is_better = translatable("Moving your {piece} from {from} to {to} was better."),
    .is_safer = translatable("Moving your {piece} from {from} to {to} was safer."),
    .stops_it = translatable("Moving your {piece} from {from} to {to} would have stopped that."),
    .avoids_it = translatable("Moving your {piece} from {from} to {to} would have avoided that."),
    .scores_more = translatable(
        "The engine rates moving your {piece} from {from} to {to} about {percent}% better.")};

const Phrasebook race_phrasebook_for_two{
    .wins = translatable("Moving one token from {from} to {to} and another from {second_from} to "
                         "{second_to} would have won the game."),
    .is_better = translatable("Moving one token from {from} to {to} and another from {second_from} "
                              "to {second_to} was better."),
    .is_safer = translatable("Moving one token from {from} to {to} and another from {second_from} "
                             "to {second_to} was safer."),
    .stops_it = translatable("Moving one token from {from} to {to} and another from {second_from} "
                             "to {second_to} would have stopped that."),
    .avoids_it = translatable("Moving one token from {from} to {to} and another from {second_from} "
                              "to {second_to} would have avoided that."),
    .scores_more = translatable("The engine rates moving one token from {from} to {to} and another "
                                "from {second_from} to {second_to} about {percent}% better.")};

const Phrasebook race_phrasebook_for_several{
    .wins = translatable("Moving your tokens from {from} to {to} would have won the game."),
    .is_better = translatable("Moving your tokens from {from} to {to} was better."),
    .is_safer = translatable("Moving your tokens from {from} to {to} was safer."),
    .stops_it = translatable("Moving your tokens from {from} to {to} would have stopped that."),
    .avoids_it = translatable("Moving your tokens from {from} to {to} would have avoided that."),
    .scores_more = translatable(
        "The engine rates moving your tokens from {from} to {to} about {percent}% better.")};

std::string shown_place(std::string_view name) {
  return name == "Start" || name == "End" || name == hand_name ? tr(name) : std::string(name);
}

Words words_for(const Runner& runner) {
  Words words;
  words.set("piece", tr(runner.name));
  words.set("from", shown_place(runner.from)).set("to", shown_place(runner.square));
  return words;
}

std::vector<Runner> runners_of(const State& state, int seat, std::span<const Action> play) {
  std::vector<Runner> runners;
  visit_state(state, [&]<class G>(const StateOf<G>& known) {
    if constexpr (requires { &G::runners; })
      runners = known.rules().runners(known.position(), seat, play);
  });
  return runners;
}

const Phrasebook& phrasebook_for(const State& state, Move move) {
  const Phrasebook* phrasebook = &race_phrasebook;
  visit_state(state,
              [&]<class G>(const StateOf<G>& /*known*/) { phrasebook = &G::phrasebook(move); });
  return *phrasebook;
}

std::vector<Reason> own_reasons(const State& state, std::span<const Action> played,
                                std::span<const Action> better) {
  std::vector<Reason> reasons;
  visit_state(state, [&]<class G>(const StateOf<G>& known) {
    reasons = known.rules().reasons(known.position(), played, better);
  });
  return reasons;
}

}  // namespace kavade

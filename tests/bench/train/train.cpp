// Usage: train NAME FOLDER [ROUNDS]
// Learns one network from nothing, and writes FOLDER/NAME.bin.

#include <fmt/format.h>

#include <numbers>

#include "lessons.hpp"
#include "rules/catalogue.hpp"
#include "search/estimate.hpp"
#include "system/failure.hpp"
#include "system/replacement.hpp"
#include "tables/table_file.hpp"

namespace kavade {
namespace {

/// `teach(weights, random, examples, count)` plays games until there are that many examples.
template <NetworkShape Shape, class Teach>
std::vector<int16_t> train(int rounds, Teach teach) {
  constexpr size_t examples_in_a_round = 100'000;
  Random random(1);
  Learner<Shape> learner(random);
  std::vector<Example> examples;
  for (int round = 0; round < rounds; ++round) {
    examples.clear();
    const std::vector<int16_t> weights = learner.weights();
    teach(weights, random, examples, examples_in_a_round);
    const double rate = 1e-5 + 1e-3 * (1 + std::cos(std::numbers::pi * round / rounds));
    const double error = learner.learn(examples, static_cast<float>(rate), random);
    if ((round + 1) % 50 == 0) remark(fmt::format("round {}: mean error {:.5f}", round + 1, error));
  }
  return learner.weights();
}

std::vector<int16_t> train_singhasan(int rounds) {
  const StatePtr start = value_or_throw(make_state("singhasan", ""));
  const TablePtr table = open_table(*start);
  if (!table) throw Failure("first run: " + solve_command_for(*start));
  return train<SinghasanNetwork::shape>(
      rounds, [&](Weights /*weights*/, Random& random, auto& examples, size_t count) {
        while (examples.size() < count) add_singhasan_lesson(*table, random, examples);
      });
}

template <NetworkShape Shape>
std::vector<int16_t> train_chowka_bara(int rounds, std::vector<int> seats) {
  return train<Shape>(rounds, [&](Weights weights, Random& random, auto& examples, size_t count) {
    while (examples.size() < count)
      add_chowka_bara_lesson(seats[random.below(seats.size())], weights, random, examples);
  });
}

std::vector<int16_t> train_talluka(int rounds) {
  return train<TallukaNetwork::shape>(
      rounds, [&](Weights weights, Random& random, auto& examples, size_t count) {
        for (const int rim : {1, 0}) {
          const Options options = Options(Talluka::options).with("rim", rim);
          AlphaBeta player(Talluka(options), weights);
          while (examples.size() < (rim == 1 ? count / 6 : count))
            add_talluka_lesson(player, options, random, examples);
        }
      });
}

std::vector<int16_t> train_named(const std::string& name, int rounds) {
  const auto rounds_or = [&](int usual) { return rounds > 0 ? rounds : usual; };
  if (name == "singhasan") return train_singhasan(rounds_or(1500));
  if (name == "chowka_bara_for_two")
    return train_chowka_bara<ChowkaBaraNetwork::for_two>(rounds_or(500), {2});
  if (name == "chowka_bara_for_more")
    return train_chowka_bara<ChowkaBaraNetwork::for_more>(rounds_or(250), {3, 4});
  if (name == "talluka") return train_talluka(rounds_or(150));
  throw Failure("there is no network called " + name);
}

}  // namespace
}  // namespace kavade

int main(int count, char** words) try {
  if (count < 3) throw kavade::Failure("usage: train NAME FOLDER [ROUNDS]");
  kavade::Replacement file(fmt::format("{}/{}.bin", words[2], words[1]));
  const int rounds = count > 3 ? std::stoi(words[3]) : 0;
  for (const int16_t weight : kavade::train_named(words[1], rounds)) {
    const auto bits = static_cast<uint16_t>(weight);
    file.output().write(std::string{static_cast<char>(bits), static_cast<char>(bits >> 8U)});
  }
  file.commit();
} catch (const std::exception& error) {
  kavade::remark(error.what());
  return 1;
}

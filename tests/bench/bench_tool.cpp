// What the benchmarks need from C++:
//   generate GAME RULES MOVES   random games in KGN, and on standard error the moves in them
//   round-trips COUNT           one line each way between two processes, over pipes

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include "notation/kgn/kgn_writer.hpp"
#include "record/termination.hpp"
#include "rules/catalogue.hpp"
#include "rules/history.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"

namespace kavade {
namespace {

Record random_record(const std::shared_ptr<const State>& start, Random& random) {
  constexpr size_t clubs = 12;
  const uint64_t seed = random.next();
  Record record{start};
  for (size_t seat = 0, club = random.below(clubs); seat < static_cast<size_t>(start->seats());
       ++seat) {
    record.set_tag(name_of(player_tag(static_cast<int>(seat))),
                   fmt::format("Club {}", club % clubs + 1));
    club += 1 + random.below(3);
  }
  if (start->game().has_throws) record.set_tag("Seed", std::to_string(seed));
  SeededThrows throws(seed);
  const StatePtr state = start->clone();
  History history(*state);
  while (!state->is_over() && !history.allows_draw()) {
    const ActionList legal = state->actions();
    record.main.push_back({legal[0].is_throw()
                               ? Action::throwing(throws.next(state->seat(), state->shells()))
                               : legal[random.below(legal.size())]});
    state->apply(record.main.back().action);
    history.add(*state);
  }
  record.result = state->provisional_result();
  record.termination = name_of(state->is_over() ? Termination::normal : Termination::repetition);
  return record;
}

void generate(const std::shared_ptr<const State>& start, uint64_t wanted) {
  Output out = Output::standard();
  Random random(1);
  uint64_t moves = 0;
  while (moves < wanted) {
    const Record record = random_record(start, random);
    for (const Node& node : record.main) moves += node.action.is_throw() ? 0 : 1;
    out.write(kgn_text(record));
  }
  out.flush();
  fmt::print(stderr, "{}\n", moves);
}

void round_trips(uint64_t count) {
  std::array<int, 2> there{};
  std::array<int, 2> back{};
  if (::pipe(there.data()) != 0 || ::pipe(back.data()) != 0)
    throw system_failure("cannot make a pipe");
  const bool answers = ::fork() == 0;
  std::array<char, 256> line{};
  for (uint64_t trip = 0; trip < count; ++trip) {
    if (!answers) write_all(there[1], "go movetime 100\n", "a pipe");
    if (::read(answers ? there[0] : back[0], line.data(), line.size()) <= 0)
      throw system_failure("cannot read a pipe");
    if (answers) write_all(back[1], "bestmove a1-a2\n", "a pipe");
  }
  if (!answers) ::wait(nullptr);
}

}  // namespace
}  // namespace kavade

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.at(0) == "generate") {
    kavade::generate(kavade::value_or_throw(kavade::make_state(words.at(1), words.at(2))),
                     std::stoull(words.at(3)));
  } else {
    kavade::round_trips(std::stoull(words.at(1)));
  }
} catch (const std::exception& error) {
  kavade::remark(error.what());
  return 2;
}

// Over random events: a change and its undo, or an export and an import, give the same event.

#include "tests/support/events.hpp"
#include "tests/support/matchers.hpp"

namespace kavade::test {
namespace {

std::string files_of(const Event& event) {
  return list_text(event.entrants) + exported_games(event);
}

std::vector<uint64_t> random_places(Random& random, int seats) {
  std::vector<uint64_t> places(seats);
  const size_t first = random.below(seats);
  for (size_t seat = 0; seat < places.size(); ++seat) places[seat] = 1 + (first + seat) % seats;
  if (seats == 2 && random.below(5) == 0) places = {1, 1};
  return places;
}

/// Its last round is paired, and has results at all but some of its tables.
Event random_event(Random& random) {
  const GameInfo* game = all_games()[random.below(all_games().size())];
  const bool is_for_four = game->id == "chowka-bara" && random.below(2) == 0;
  const auto system = is_for_four ? System::swiss : static_cast<System>(random.below(3));
  std::string list = "Name,Joins,Leaves,School\n";
  for (size_t entrant = 6 + random.below(6); entrant > 0; --entrant) {
    const bool has_plan = system == System::swiss && entrant < 3;
    list += fmt::format("Team {},{},{},School {}\n", entrant, has_plan && entrant == 1 ? "3" : "",
                        has_plan && entrant == 2 ? "2" : "", random.below(3));
  }
  EventSettings settings{game, is_for_four ? "players=4" : "", system};
  if (random.below(2) == 0) {
    settings.teams = settings.apart = "School";
    settings.tie_breaks.emplace();
    settings.shown.emplace();
    settings.best = 2;
  }
  Event event = event_of(list, "", settings);
  for (size_t rounds = random.below(4); rounds > 0; --rounds) {
    event = with_next_round(event);
    const bool leaves_all = rounds == 1 && random.below(3) == 0;
    for (size_t table = 0; table < event.tables.size(); ++table) {
      const int seats = event.pairing(event.tables[table]).seats();
      if (!event.is_blank(event.tables[table]) || leaves_all || (rounds == 1 && table % 2 == 0))
        continue;
      event = value_of(decide(event, key_of_table(event, table),
                              {Decision::Kind::result, random_places(random, seats)}));
    }
  }
  return event;
}

class RandomEvent : public testing::TestWithParam<int> {
 protected:
  void expect_unchanged(Checked<Event> after) const {
    EXPECT_EQ(files_of(value_of(std::move(after))), files_of(event));
  }

  Random random{static_cast<uint64_t>(GetParam())};
  const Event event = random_event(random);
};

TEST_P(RandomEvent, AChangeToAnEntrantIsUndone) {
  const std::string name = "Team 4";
  expect_unchanged(set_absence(value_of(set_absence(event, name, 5, true)), name, 5, false));
  if (event.last_round() > 0 && first_round_not_begun(event) > 1)
    expect_unchanged(set_withdrawn(value_of(set_withdrawn(event, name, true)), name, false));
  const std::string school = event.entrants->entrants[*event.players.find(name)].details[0];
  expect_unchanged(edit_entrant(value_of(edit_entrant(event, name, {}, {{"School", "Other"}})),
                                name, {}, {{"School", school}}));
  // Only an alias is left of a name that was changed back.
  const Event back =
      value_of(edit_entrant(value_of(edit_entrant(event, name, "New", {})), "New", name, {}));
  EXPECT_EQ(exported_games(back), exported_games(event));
  EXPECT_EQ(view_of(back), view_of(event));
  std::vector<std::string> known;
  if (const auto more = add_entrants(event, *value_of(read_list("Late\n")), known))
    expect_unchanged(remove_entrant(*more, "Late"));
  expect_unchanged(renamed(renamed(event, "Other"), event.name));
}

TEST_P(RandomEvent, AChangeToATableIsUndone) {
  using Kind = Decision::Kind;
  for (size_t index = 0; index < event.tables.size(); ++index) {
    const EventTable& table = event.tables[index];
    const Report& paired = event.pairing(table);
    const uint32_t round = paired.heading->round.number;
    if (paired.kind == PlayedGame::Kind::bye || round < event.last_round()) continue;
    // A decision that ends a tie takes its unplayed replay with it.
    if (event.has_result(table) && event.kept(table).result.is_draw()) continue;
    const std::string key = key_of_table(event, index);
    const Decision decision{event.is_blank(table) ? Kind::result : Kind::ruling,
                            random_places(random, paired.seats())};
    expect_unchanged(decide(value_of(decide(event, key, decision)), key, {Kind::clear}));
    if (!event.is_blank(table) || table.is_replay) continue;
    const std::vector<std::string> names = event.names_in(paired);
    expect_unchanged(swap_players(value_of(swap_players(event, round, names[0], names[1])), round,
                                  names[0], names[1]));
    if (index + 1 == event.tables.size() && event.settings.system == System::swiss)
      expect_unchanged(add_table(value_of(remove_table(event, key)), names));
  }
}

TEST_P(RandomEvent, APairingIsTakenBack) {
  Event played = event;
  for (size_t table = 0; table < played.tables.size(); ++table) {
    if (played.has_result(played.tables[table])) continue;
    const int seats = played.pairing(played.tables[table]).seats();
    played = value_of(decide(played, key_of_table(played, table),
                             {Decision::Kind::result, random_places(random, seats)}));
  }
  const Event paired = with_next_round(played);
  if (paired.last_round() > played.last_round()) {
    EXPECT_EQ(files_of(value_of(take_back_round(paired))), files_of(played));
  }
}

TEST_P(RandomEvent, TravelsWhole) {
  const Event imported = event_of(list_text(event.entrants), exported_games(event));
  EXPECT_EQ(files_of(imported), files_of(event));
  EXPECT_EQ(view_of(imported), view_of(event));
  const auto page_of = [](const Event& each) {
    return app::standings({&each, 1}, {{app::StandingsRequest::Form::html}}, true).data.texts;
  };
  EXPECT_EQ(page_of(imported), page_of(event));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEvent, testing::Range(0, 40));

}  // namespace
}  // namespace kavade::test

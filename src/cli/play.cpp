#include <fmt/format.h>

#include <algorithm>

#include "cli/chosen_games.hpp"
#include "cli/engine_flags.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "system/failure.hpp"
#include "system/file_version.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "terminal/play_session.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The game to go on from: the one that --number names, or the last.
std::optional<StudyGame> game_to_continue(const Arguments& arguments) {
  std::optional<StudyGame> chosen;
  const auto number = arguments.number("--number", 1);
  Arguments source = arguments;
  source.operands = {arguments.text("--from")};
  const InputStatus status = read_study_games(source, [&](StudyGame game) {
    if (number.value_or(game.number) == game.number) chosen = std::move(game);
  });
  if (!status.all_were_read) throw Failure("there is no game to go on from");
  if (!chosen || chosen->errors.empty()) return chosen;
  for (const std::string& error : chosen->errors) remark(arguments.text("--from") + ": " + error);
  return std::nullopt;
}

/// Engines take the seats after the person's, from the last; --level fills any that are left.
Seating seating_from(const Arguments& arguments, const State& start) {
  const TimeControl time = time_control_from(arguments, {.movetime = 300});
  std::vector<EngineSpec> engines = engines_from(arguments, arguments.all("--engine"));
  const int seats = start.seats();
  if (std::ssize(engines) > seats)
    throw Failure(fmt::format("this game has only {} seats for engines", seats));
  const auto person = static_cast<int>(arguments.number("--seat", 1, seats).value_or(1)) - 1;
  Seating seating;
  for (int back = 1; back <= seats; ++back) {
    const int seat = (person + seats - back) % seats;
    if (!engines.empty()) {
      seating[seat] = external_engine(engines.back(), time, ScorePolicy::optional);
      engines.pop_back();
    } else if (arguments.has("--level") && seat != person) {
      seating[seat] = interruptible_engine(level_from(arguments), time.go,
                                           arguments.number("--seed").value_or(fresh_seed()));
    }
    if (seating[seat]) seating[seat]->begin_game(start);
  }
  return seating;
}

/// An engine takes a named player's seat only when it first moves.
void name_players(LiveGame& game, const std::vector<std::string>& names, const Seating& seating) {
  size_t named = 0;
  for (int seat = 0; seat < game.state().seats(); ++seat) {
    if (seating[seat] && game.record().tag(name_of(player_tag(seat))).empty())
      game.seat_player(seat, seating[seat]->name());
    if (!seating[seat] && named < names.size()) game.seat_player(seat, printable(names[named++]));
  }
}

/// Returns the seed of the program's throws.
uint64_t settle_seed(Record& record, const Arguments& arguments, bool typed_throws) {
  const auto recorded = parse_unsigned(trim(record.tag("Seed")));
  const uint64_t seed = recorded.value_or(arguments.number("--seed").value_or(fresh_seed()));
  if (typed_throws) {
    if (const std::string old(record.tag("Seed")); !old.empty())
      record.comments.push_back("Until real shells took over, the Seed was " + old + ".");
    record.erase_tag("Seed");
  } else if (record.start->game().has_throws && record.main.empty()) {
    record.set_tag("Seed", std::to_string(seed));
  }
  return seed;
}

Exit run_play(const Arguments& arguments) {
  if (!arguments.has("--from") && !arguments.has("--game"))
    throw Failure("--game or --from is required");
  if (arguments.has("--turn")) arguments.require("--from");
  std::optional<uint64_t> turn = arguments.number("--turn");
  Record record;
  SavedGame file(arguments.text("--output"),
                 arguments.has("--from") ? defaults_from(arguments) : Defaults{});
  if (arguments.has("--from")) {
    auto game = game_to_continue(arguments);
    if (!game) return Exit::fault_found;
    turn = turn_in(*game, turn);
    record = std::move(game->record);
    if (is_same_file(arguments.text("--from"), arguments.text("--output")))
      file.take_place_of(record, game->number);
  } else {
    record = {start_from(arguments), {{"Date", today()}}};
  }
  catch_interrupts();
  const bool typed_throws = arguments.text("--throws") == "typed";
  Seating seating = seating_from(arguments, *record.start);
  const uint64_t seed = settle_seed(record, arguments, typed_throws);
  LiveGame game(std::move(record), seed);
  if (turn) game.go_back_to_turn(*turn);
  name_players(game, arguments.all("--name"), seating);
  file.save(game.record(), false);

  Output out = descriptor_named(file.path()) == STDOUT_FILENO ? Output::standard_error()
                                                              : Output::standard();
  Exit exit = Exit::done;
  try {
    PlaySession(game, std::move(seating), {typed_throws, arguments.has("--cost")}, file, out).run();
  } catch (const Interrupted&) {
    // Ctrl-C is one more way to quit.
  } catch (const std::runtime_error& error) {
    remark((dynamic_cast<const EngineFault*>(&error) != nullptr ? "the engine " : "") +
           std::string(error.what()));
    exit = Exit::failed;
  }
  try {
    file.save(game.whole_record(), true);
  } catch (const Failure&) {
    remark("the game could not be saved, so here it is:\n" + kgn_text(game.whole_record()));
    throw;
  }
  const std::string ruling = printable(game.record().tag("Ruling"));
  out.write(fmt::format("\nResult {}{}. Saved in {}.\n", result_text(game.record().result),
                        ruling.empty() ? "" : ", but ruled " + ruling, printable(file.path())));
  out.flush();
  return exit;
}

}  // namespace

Command play_command() {
  return {"play",
          "Play at the terminal, or enter a game from a real board",
          "",
          with_game_flags(with_limit_flags(
              {
                  {"--from", "FILE", "Go on with the last game of this file"},
                  {"--number", "N", "Go on with its Nth game instead"},
                  {"--turn", "T", "Go on from after turn T; 0 is the start"},
                  {"--cost", "", "Say after each of your moves what it cost"},
                  level_flag("Play against the built-in engine: random, greedy, search or exact"),
                  {"--engine",
                   "CMD",
                   "Play against this engine; give one for each seat that it takes",
                   {},
                   0,
                   true},
                  option_flag(),
                  {"--seat", "N", "Your seat against engines (default 1)"},
                  {"--name", "NAME", "The people's names, in seat order", {}, 0, true},
                  {"--throws",
                   "HOW",
                   "program (the default), or typed from real shells",
                   {"program", "typed"}},
                  {"--seed", "N", "Seed for the program's throws"},
                  output_flag(
                      "Save the game here, after any that are there (default: game-DATE-N.kgn)"),
              },
              "--movetime 300")),
          "kavade play --game chowka-bara --level search -o mine.kgn",
          run_play};
}

}  // namespace kavade

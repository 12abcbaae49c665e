// page, replay, analyse, puzzles, explore, solve and play.

#include <unistd.h>

#include <atomic>
#include <deque>
#include <filesystem>

#include "app/study.hpp"
#include "cli/command.hpp"
#include "cli/search_pool.hpp"
#include "page/page_writer.hpp"
#include "system/input.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "system/replacement.hpp"
#include "system/threads.hpp"
#include "tables/table_file.hpp"
#include "terminal/play_session.hpp"
#include "terminal/replay_screen.hpp"

namespace kavade::cli {
namespace {

class Page : public Command {
 public:
  explicit Page(CLI::App& app) : Command(app) {
    flags.add("-o,--output OUT", output_, "Write to this file");
    flags.add("--site DIR", site_, "Write the app into this folder instead, for any static host")
        ->excludes("--output");
  }

  Exit run() override {
    if (flags.has("--site")) return write_site();
    FileDestination destination(output_, {});
    PageWriter page([&](std::string_view text) { destination.write(text); });
    destination.replace_only_own_kind(tr("a page"));
    page.finish();
    return exit_for(true, destination.finish(true, 0));
  }

 private:
  /// No file is replaced until all are written, and the service worker, which starts an update, is
  /// last.
  Exit write_site() const {
    const std::vector<SiteFile> files = site_files();
    const std::filesystem::path folder(site_);
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
      throw Failure(tr("cannot make the folder {folder}: {reason}",
                       {{"folder", in_quotes(site_)}, {"reason", error.message()}}));
    const bool is_ours = std::filesystem::exists(folder / files.back().name);
    std::deque<Replacement> staged;
    for (const auto& [name, bytes] : files) {
      Replacement& file = staged.emplace_back(folder / name);
      if (file.replaces_a_file() && !is_ours)
        throw Failure(
            tr("{file} already exists, and is not part of this app; choose another folder",
               {{"file", (folder / name).string()}}));
      file.output().write(bytes);
    }
    for (Replacement& file : staged) file.commit();
    return Exit::done;
  }

  std::string output_ = "-";
  std::string site_;
};

class Replay : public Command {
 public:
  explicit Replay(CLI::App& app) : Command(app) {
    flags.add_number("--number N", number_, "The Nth game of the file", 1);
    flags.add_number("--turn T", request_.turn, "The position after turn T; 0 is the start");
    flags.add("--svg", request_.svg,
              "Write one position as a picture (default: the last of game 1)");
    flags.add("--plain", is_plain_, "Print diagrams, even on a terminal");
  }

  Exit run() override {
    file_.open(input_.options);
    FileInputs inputs = input_.open();
    request_.colours = file_.output().style();
    const bool wants_screen =
        !flags.has("--output") && file_.output().is_terminal() && !request_.svg && !is_plain_;
    std::vector<StudyGame> games;
    const auto take = [&](StudyGame game) {
      wants_screen ? games.push_back(std::move(game)) : draw(game);
    };
    const app::Outcome outcome = value_or_throw(app::read_for_study(inputs, number_, take));
    if (!games.empty()) {
      const uint64_t turn =
          value_or_throw(app::find_turn(games[number_ - 1], request_.turn)).value_or(0);
      const auto screen = Screen::open();
      if (screen) run_replay(*screen, games, number_ - 1, turn);
      for (const StudyGame& game : games) {
        if (!screen) draw(game);
        found_fault_ |= screen && !game.errors.empty();
      }
    }
    if (has_drawn_) file_.finish(inputs.all_were_read());
    return exit_for(inputs.all_were_read(), outcome.found_fault || found_fault_);
  }

 private:
  void draw(const StudyGame& game) {
    if (game.number != number_ && (request_.svg || request_.turn || flags.has("--number"))) return;
    const auto write = [&](std::string_view text) {
      file_.output().write(text);
      has_drawn_ = true;
    };
    found_fault_ |= show(value_or_throw(app::draw_game(request_, game, write)), true) != Exit::done;
  }

  InputFlags input_{flags, "FILE"};
  app::DiagramRequest request_;
  uint64_t number_ = 1;
  bool is_plain_ = false;
  ReportFlag file_{flags};
  bool has_drawn_ = false;
  bool found_fault_ = false;
};

class Analyse : public Command {
 public:
  explicit Analyse(CLI::App& app) : Command(app) {
    flags.add("-o,--output OUT", output_,
              "Write the games here, and the report on the players to standard output");
    flags.add("--json", request_.json,
              "Give the report as JSON, with each mistake and its reasons");
    flags.add("--summary", request_.sums_up,
              "Give one report for all the games, with a row for each player");
  }

  Exit run() override {
    catch_interrupts();
    request_.player = player_.read(input_.options);
    app::Analyser analyser(request_);
    SearchPool pool(analysis_, jobs_, input_);
    FileInputs inputs = input_.open(pool.threads());
    FileDestination destination(output_, inputs.defaults(), pool.threads());
    Output report = descriptor_for_path(output_) == STDOUT_FILENO ? Output::standard_error()
                                                                  : Output::standard();
    report.defer_failure();
    const auto analyse = [&](const ParsedGame& parsed, size_t thread) {
      return attempt(analyser, pool.searchers(), thread, parsed, report);
    };
    const uint64_t games = app::convert({format_for_name(output_), analyse}, inputs, destination);
    if (skipped_ > 0) require_an_analysed_game();
    if (skipped_ > 0)
      remark(trn("{count} game not analysed", "{count} games not analysed", skipped_));
    for (const std::string& caution : analyser.cautions()) remark(caution);
    report.write(value_or_throw(analyser.finish()));
    bool found_fault = false;
    if (skipped_ > 0 && destination.replaces_other_work()) {
      destination.give_up();
    } else {
      found_fault = destination.finish(inputs.all_were_read(), games);
    }
    report.flush();
    return exit_for(inputs.all_were_read() && skipped_ == 0, found_fault);
  }

 private:
  /// A copy with no analysis in it would pass for the command's work.
  void require_an_analysed_game() const {
    if (!has_analysed_a_game_) throw Failure(tr("no game was analysed, so nothing is written"));
  }

  /// Analyses a game, and returns the step that reports on it. Once the engine has failed too
  /// often, games pass as they are.
  app::LastStep attempt(app::Analyser& analyser, const app::Searchers& searchers, size_t thread,
                        const ParsedGame& parsed, Output& report) {
    static constexpr int max_failures_in_a_row = 3;
    const auto skip = [this](int failures, const std::string& why) -> app::LastStep {
      return [this, failures, why] {
        ++skipped_;
        // Other threads may have begun later games, which one thread would never have tried.
        if (has_given_up_) return;
        if (!why.empty()) remark_once(why);
        failures_in_a_row_ += failures;
        has_given_up_ = failures_in_a_row_ >= max_failures_in_a_row;
        if (has_given_up_ && failures == 1)
          remark(tr("the engine failed in {number} games in a row, so it is given no more",
                    {{"number", max_failures_in_a_row}}));
        if (has_given_up_ || stop_requested()) require_an_analysed_game();
      };
    };
    if (has_given_up_) return skip(0, "");
    if (stop_requested()) return skip(0, tr("interrupted"));
    const SpareThreads spare{spare_threads(), [this] { return analysis_.engine(); },
                             run_on_threads};
    try {
      return [this, &analyser, &report,
              part = analyser.analyse(parsed, searchers.engine_for(thread),
                                      searchers.progress_of(parsed.origin), spare)] {
        report.write(analyser.add(part));
        if (!part.was_analysed) return;
        failures_in_a_row_ = 0;
        has_analysed_a_game_ = true;
      };
    } catch (const EngineFault& fault) {
      return skip(1, fmt::format("{}, game {}: the engine {}", parsed.origin.file,
                                 parsed.origin.number, fault.what()));
    } catch (const Failure& failure) {
      return skip(max_failures_in_a_row, failure.what());
    } catch (const Interrupted&) {
      return skip(0, tr("interrupted"));
    }
  }

  InputFlags input_{flags};
  AnalysisFlags analysis_{flags};
  JobsFlag jobs_{flags};
  PlayerFlags player_{flags};
  app::Analyser::Request request_;
  std::string output_ = "-";
  int failures_in_a_row_ = 0;
  std::atomic<bool> has_given_up_ = false;
  bool has_analysed_a_game_ = false;
  uint64_t skipped_ = 0;
};

class Puzzles : public Command {
 public:
  explicit Puzzles(CLI::App& app) : Command(app) {
    flags.add("-o,--output OUT", output_, "Write the puzzles here");
  }

  Exit run() override {
    const ChosenPlayer player = player_.read(input_.options);
    SearchPool pool(analysis_, jobs_, input_);
    FileInputs inputs = input_.open(pool.threads());
    FileDestination destination(output_, {});
    destination.refuse_to_replace_inputs(
        tr("{file} holds the games; write the puzzles to another file", {{"file", output_}}));
    auto answer = value_or_throw(
        app::puzzles({pool.searchers(), format_for_name(output_), player}, inputs, destination));
    answer.found_fault |= destination.finish(inputs.all_were_read(), answer.data);
    return show(answer, inputs.all_were_read());
  }

 private:
  InputFlags input_{flags};
  AnalysisFlags analysis_{flags};
  JobsFlag jobs_{flags};
  PlayerFlags player_{flags};
  std::string output_ = "-";
};

class Explore : public Command {
 public:
  explicit Explore(CLI::App& app) : Command(app) {
    add_position_flag(flags, request_.position, "The position (default: the start)");
    flags.add("--json", request_.json, "One JSON object for each game, options and position");
  }

  Exit run() override {
    FileInputs inputs = input_.open();
    const auto answer = app::explore(request_, inputs);
    return show(answer, inputs.all_were_read(), answer.data);
  }

 private:
  InputFlags input_{flags};
  app::ExploreRequest request_;
};

class Solve : public Command {
 public:
  explicit Solve(CLI::App& app) : Command(app) {
    app.remove_option(flags["--setup"]);
    flags["--game"]->description("singhasan, the only game that can be solved so far");
  }

  bool is_translated() const override { return false; }

  Exit run() override { return print(solve_game(*game_.start(), jobs_.count())); }

 private:
  GameFlags game_{flags, GameFlags::Use::to_play};
  JobsFlag jobs_{flags};
};

class Play : public Command {
 public:
  explicit Play(CLI::App& app) : Command(app) {
    flags.add("--from FILE", from_, "Go on with the last game of this file");
    flags.add_number("--number N", number_, "Go on with its Nth game instead", 1);
    flags.add_number("--turn T", options_.turn, "Go on from after turn T; 0 is the start")
        ->needs("--from");
    flags.add("--cost", options_.says_costs, "Say after each of your moves what it cost");
    add_level_flag(flags, level_,
                   "Play against the built-in engine: random, greedy, search or exact");
    flags.add("--engine CMD", engines_.commands,
              "Play against this engine; give one for each seat that it takes");
    flags.add_number("--seat N", seat_, "Your seat against engines (default 1)", 1, max_seats);
    flags.add("--name NAME", options_.names, "The people's names, in seat order");
    flags.add_choice<bool>("--throws HOW", options_.has_real_shells, {"program", "typed"},
                           "program (the default), or typed from real shells");
    flags.add_number("--seed N", options_.seed, "Seed for the program's throws");
    flags.add("-o,--output OUT", output_,
              "Save the game here, after any that are there (default: game-DATE-N.kgn)");
  }

  Exit run() override {
    if (from_.empty() && game_.game.empty()) throw CLI::RequiredError("--game or --from");
    SavedGame file(output_, from_.empty() ? Defaults{} : game_.defaults());
    Record record;
    if (from_.empty()) {
      record = {game_.start(), {{"Date", today()}}};
    } else {
      auto game = game_to_continue();
      if (!game) return Exit::fault_found;
      options_.turn = value_or_throw(app::find_turn(*game, options_.turn));
      record = std::move(game->record);
      if (is_same_file(from_, output_)) file.take_place_of(record, game->number);
    }
    catch_interrupts();
    SeatedEngines engines = seat_engines(*record.start);
    return exit_for(play_at_prompt(std::move(record), std::move(engines), options_, file), false);
  }

 private:
  /// The game that --number names, or else the last. Returns nothing if it has an error.
  std::optional<StudyGame> game_to_continue() const {
    std::optional<StudyGame> chosen;
    FileInputs inputs({from_}, game_.defaults());
    value_or_throw(app::read_for_study(inputs, number_.value_or(1), [&](StudyGame game) {
      if (number_.value_or(game.number) == game.number) chosen = std::move(game);
    }));
    if (!inputs.all_were_read()) throw Failure(tr("there is no game to go on from"));
    if (!chosen || chosen->errors.empty()) return chosen;
    for (const std::string& error : chosen->errors) remark(from_ + ": " + error);
    return std::nullopt;
  }

  /// Engines take the seats before the person's, going round. --level fills any that are left.
  SeatedEngines seat_engines(const State& start) const {
    const TimeControl time = limits_.time_control({.movetime = 300});
    std::vector<EngineSpec> specs = engines_.specs();
    const auto seats = static_cast<size_t>(start.seats());
    if (specs.size() > seats)
      throw Failure(fmt::format("this game has only {} seats for engines", seats));
    if (seat_ > seats)
      throw Failure(fmt::format("--seat takes a whole number from 1 to {} in this game", seats));
    SeatedEngines engines;
    for (size_t back = 1; back <= seats; ++back) {
      std::unique_ptr<Engine>& engine = engines[(seat_ - 1 + seats - back) % seats];
      if (!specs.empty()) {
        engine = external_engine(specs.back(), time, ScorePolicy::optional);
        specs.pop_back();
      } else if (flags.has("--level") && back < seats) {
        engine = interruptible_engine(level_, time.go, options_.seed.value_or(fresh_seed()));
      }
      if (engine) engine->begin_game(start);
    }
    return engines;
  }

  GameFlags game_{flags, GameFlags::Use::to_play};
  LimitFlags limits_{flags, "--movetime", "300"};
  EngineFlags engines_{flags};
  PlayOptions options_;
  std::string from_;
  std::string output_;
  std::optional<uint64_t> number_;
  uint64_t seat_ = 1;
  Level level_ = Level::search;
};

}  // namespace

void add_study_commands(Program& program) {
  program.group = "For study";
  program.add<Page>("page",
                    "Write the page that plays, records, checks and studies games in a browser",
                    "kavade page -o kavade.html");
  program.add<Replay>("replay", "Step through games on a board, or print diagrams into a pipe",
                      "kavade replay round1.kgn --number 2 --turn 14 --svg > position.svg");
  program.add<Analyse>("analyse",
                       "Annotate games with scores, mistakes, their reasons and better lines",
                       "kavade analyse round1.kgn -o round1-notes.kgn");
  program.add<Puzzles>(
      "puzzles", "Collect the positions where a player missed a move that is clearly the best",
      "kavade puzzles round1.kgn -o puzzles.kgn");
  program.add<Explore>("explore",
                       "List the moves that games played from a position, and how they scored",
                       "kavade explore club/ --position \".../.g./... 2\"");
  program.add<Solve>("solve", "Solve Singhasan Sangram, so that advice on it is exact",
                     "kavade solve --game singhasan");
  program.add<Play>("play", "Play at the terminal, or enter a game from a real board",
                    "kavade play --game chowka-bara --level search -o mine.kgn");
}

}  // namespace kavade::cli

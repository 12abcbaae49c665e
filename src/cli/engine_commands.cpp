// engine, match, score and check-engine.

#include <unistd.h>

#include <cmath>

#include "cli/command.hpp"
#include "page/page_writer.hpp"
#include "referee/match.hpp"
#include "referee/match_page.hpp"
#include "referee/openings.hpp"
#include "referee/roster.hpp"
#include "referee/roster_check.hpp"
#include "referee/saved_match.hpp"
#include "system/interrupt.hpp"
#include "terminal/watch_screen.hpp"
#include "ugi/checkup.hpp"
#include "ugi/server.hpp"

namespace kavade::cli {
namespace {

/// --sprt, --sprt-elo and --json, which say how a match is reported.
struct ScoreFlags {
  std::optional<std::string> bounds;
  std::string elo_kind;
  bool json = false;

  explicit ScoreFlags(Flags& flags) {
    flags.add_parsed(
        "--sprt ELO0,ELO1[,ALPHA,BETA]", [this](const std::string& text) { bounds = text; },
        "Test whether the first engine's lead is ELO0 or ELO1, with these error rates (default "
        "0.05)");
    Flags::one_of(flags.add("--sprt-elo KIND", elo_kind,
                            "logistic (the default), or normalised, as in fastchess"),
                  {"logistic", "normalised", "normalized"})
        ->needs("--sprt");
    flags.add("--json", json, "Print the score as one JSON object");
  }

  std::optional<Sprt> sprt() const {
    if (!bounds) return std::nullopt;
    std::vector<double> numbers;
    for (const std::string_view part : split(*bounds, ','))
      numbers.push_back(parse_signed_decimal(trim(part)).value_or(NAN));
    const bool is_complete = numbers.size() == 2 || numbers.size() == 4;
    numbers.resize(4, Sprt::default_error);
    const Sprt test{numbers[0], numbers[1], numbers[2], numbers[3], elo_kind.starts_with("normal")};
    // Much past this, no spread of the pairs' scores could give such a normalised lead.
    const int widest = test.is_normalised ? 200 : 1000;
    if (is_complete && -widest <= test.elo0 && test.elo0 < test.elo1 && test.elo1 <= widest &&
        test.alpha > 0 && test.beta > 0 && test.alpha + test.beta < 1)
      return test;
    throw Failure(
        fmt::format("--sprt takes two rising Elo values within ±{} and perhaps two error rates, "
                    "such as 0,5 or 0,5,0.05,0.1, not {}",
                    widest, in_quotes(*bounds)));
  }

  std::string report(const MatchHeading& heading, const Scoreboard& board) const {
    return json ? match_report_json(heading, board) : match_report_text(heading, board);
  }
};

/// --roster, and the flags that say how it is read and how engines are confined.
struct RosterFlags {
  std::string path;
  InputOptions options;
  bool isolate = false;
  uint64_t memory_mb = 0;
  bool has_no_memory_limit = false;

  /// Returns --roster itself.
  CLI::Option* add(Flags& flags, const std::string& help) {
    CLI::Option* roster = flags.add("--roster FILE", path, help);
    add_text_flags(flags, options);
    flags["--encoding"]->description("The roster's encoding (default: UTF-8)")->needs("--roster");
    flags["--column"]
        ->description("Say what a column of the roster is, as in \"Bot=Name\"")
        ->needs("--roster");
    flags.add("--isolate,!--no-isolate", isolate,
              "Run each engine in a sandbox, with bubblewrap (the default with --roster)");
    flags.add_number(
        "--memory MB", memory_mb,
        fmt::format(
            "An engine that uses more memory than this forfeits (default with --roster: {})",
            competition_memory_mb),
        1, 100'000'000);
    flags.add("--no-memory", has_no_memory_limit, "Set no limit on memory")->excludes("--memory");
    return roster;
  }

  /// Sets the confinement, and the engines if there is a roster, which needs `fewest` of them.
  void apply(const Flags& flags, const EngineFlags& engines, size_t fewest,
             MatchSettings& settings) const {
    settings.isolate = isolate;
    settings.memory_mb = memory_mb;
    if (path.empty()) return;
    settings.roster = path;
    settings.engines = engines.with_options(read_roster(options.open(path), fewest));
    settings.first_entrants = settings.engines.size();
    // A roster holds other people's programs.
    if (!flags.has("--isolate")) settings.isolate = true;
    if (!flags.has("--memory") && !has_no_memory_limit) settings.memory_mb = competition_memory_mb;
  }
};

StatePtr unfinished_start(const GameFlags& game) {
  StatePtr start = game.start();
  if (start->is_over()) throw Failure("the game is already over in that position");
  return start;
}

Shard parse_shard(const std::string& text) {
  constexpr uint64_t max_shards = 1'000'000;
  const auto parts = split(text, '/');
  const uint64_t index = parse_unsigned(parts.front()).value_or(0);
  const uint64_t count = parse_unsigned(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count || count > max_shards)
    throw Failure("--shard takes K/N with K from 1 to N, such as 2/8, not " + in_quotes(text));
  return {index - 1, count};
}

class ServeEngine : public Command {
 public:
  explicit ServeEngine(CLI::App& app) : Command(app) {
    game_.game = all_games().front()->id;  // A referee of ours names the game later.
    add_level_flag(
        flags, level_,
        "random, greedy, search (the default), or exact, from the table that solve makes");
    flags.add_number("--seed N", seed_, "Seed for its random choices (default 0)");
  }

  bool is_translated() const override { return false; }

  Exit run() override {
    serve_engine(game_.start(), level_, seed_);
    return Exit::done;
  }

 private:
  GameFlags game_{flags, GameFlags::Use::to_play};
  Level level_ = Level::search;
  uint64_t seed_ = 0;
};

class RunMatch : public Command {
 public:
  explicit RunMatch(CLI::App& app) : Command(app) {
    limits_.add_clock(flags);
    flags.add("--engine CMD", engines_.commands, "An engine's command; give two or more");
    flags.add("--name NAME", names_, "The engines' names, in the same order (default: their own)");
    roster_
        .add(flags,
             "Hold a competition between the engines in this table: Name, Command, Folder, Options")
        ->excludes("--engine")
        ->excludes("--name");
    flags.add("--play-on,!--no-play-on", settings_.play_on,
              "With three or four seats, the others play on after a forfeit (the default)");
    flags.add_number("--games N", settings_.games,
                     "Games in all (default: each table once in each rotation)", 1, 1'000'000'000);
    flags.add("--gauntlet", settings_.gauntlet,
              "Play only the tables with the first engine, not a round robin");
    flags.add("--limit N:LIMIT", own_limits_,
              "Engine N's own: depth=D, nodes=K, movetime=MS or tc=BASE+INC");
    flags.add_number("--time-margin MS", margin_, "How late a move may be (default 100)", 0,
                     1'000'000'000);
    flags.add_number("--max-moves N", settings_.max_moves,
                     "End a game after N moves by engines (default 3000)", 1, 100'000);
    flags.add_number("--seed N", settings_.seed,
                     "Seed for throws and random openings (default: a new one)");
    flags.add("--openings FILE", openings_, "Start from these records, or positions, in turn");
    flags
        .add_number(
            "--random-plies N", settings_.random_plies,
            "Start with N random moves (default, with no --setup: 2 in Teen Goti, 4 in Talluka)", 0,
            1000)
        ->excludes("--openings");
    flags.add_number("-j,--jobs N", settings_.jobs, "Play N games at a time (default 1)", 1, 256);
    flags
        .add_parsed(
            "--shard K/N", [this](const std::string& text) { settings_.shard = parse_shard(text); },
            "Play only the Kth of N parts of the match")
        ->excludes("--sprt");
    flags.add("--log DIR", settings_.log_folder,
              "Keep the conversations, and each engine's errors and forfeits, in this folder");
    flags.add("-o,--output OUT", settings_.output, "Append each game to this new file as it ends");
    flags.add("--resume", settings_.resume, "Go on with the match that is in OUT");
    flags.add("--redo NAME", redo_, "Play this entrant's games again, with new throws")
        ->needs("--resume")
        ->needs("--roster");
    flags.add("--watch", watches_, "On a terminal, show a game in progress beside the score");
  }

  bool is_translated() const override { return false; }

  Exit run() override {
    catch_interrupts();
    complete_settings();
    Match match(settings_, redo_);
    const bool is_kept = !settings_.output.empty();
    if (!is_kept) remark("the games are not being kept; -o FILE would keep them");
    Exit exit = Exit::failed;
    try {
      watches_ ? run_watched(match) : match.run();
      exit = Exit::done;
    } catch (const Interrupted&) {
      const char* advice =
          redo_.empty() ? "; add --resume to go on"
          : match.awaits_redo()
              ? "; nothing was redone yet, so give --redo again"
              : "; go on with --resume, and leave --redo out, or its games start afresh";
      remark(fmt::format("interrupted{}", is_kept ? advice : ""));
    } catch (const Failure& failure) {
      remark(failure.what());
    }
    Output out = is_kept && descriptor_for_path(settings_.output) == STDOUT_FILENO
                     ? Output::standard_error()
                     : Output::standard();
    MatchHeading heading = match.heading();
    heading.is_unfinished = exit != Exit::done;
    out.write(score_.report(heading, match.scoreboard()));
    out.flush();
    // These figures differ from run to run, so they stay out of the text that a seed repeats.
    if (!score_.json) write_to_standard_error("\n" + usage_text(heading));
    return exit;
  }

 private:
  /// Fills in the settings that depend on several flags, and checks them against each other.
  void complete_settings() {
    settings_.start = unfinished_start(game_);
    roster_.apply(flags, engines_, 2, settings_);
    if (!settings_.is_competition()) settings_.engines = named_engines();
    settings_.play_on &= settings_.start->seats() > 2;
    if (!flags.has("--random-plies") && openings_.empty() && game_.setup.empty())
      settings_.random_plies = default_random_plies(settings_.start->game());
    settings_.time = limits_.time_control({.movetime = 100});
    if (margin_) settings_.time.margin = Milliseconds(*margin_);
    for (const std::string& limit : own_limits_) add_own_limit(limit);
    if (!openings_.empty()) settings_.openings = read_openings(openings_, *settings_.start);
    settings_.sprt = score_.sprt();
    check_sprt_applies(settings_.sprt, settings_.engines.size(), settings_.start->seats());
    if (settings_.shard.count > 1 && !settings_.seed)
      throw Failure("--shard needs --seed, the same for every shard");
    if (settings_.resume && (settings_.output.empty() || descriptor_for_path(settings_.output)))
      throw Failure("--resume needs -o, the file to go on with");
    if (watches_ && !settings_.output.empty() &&
        descriptor_for_path(settings_.output) == STDOUT_FILENO)
      throw Failure("--watch draws on standard output, so -o must name a file");
  }

  std::vector<EngineSpec> named_engines() const {
    constexpr size_t max_engines = 64;
    std::vector<EngineSpec> engines = engines_.specs();
    if (engines.size() < 2 || engines.size() > max_engines)
      throw Failure(
          fmt::format("a match takes --engine from 2 to {} times, or --roster", max_engines));
    if (names_.size() > engines.size()) throw Failure("there are more --name flags than engines");
    for (size_t index = 0; index < names_.size(); ++index)
      engines[index].name = printable(trim(names_[index]));
    return engines;
  }

  /// Reads "2:depth=3" as --depth 3 would be read.
  void add_own_limit(const std::string& text) {
    const size_t colon = text.find(':');
    const size_t equals = text.find('=');
    const uint64_t number = parse_unsigned(text.substr(0, colon)).value_or(0);
    const std::string name = text.substr(colon + 1, equals - colon - 1);
    if (number < 1 || number > settings_.engines.size() || equals == std::string::npos ||
        (name != "depth" && name != "nodes" && name != "movetime" && name != "tc")) {
      throw Failure(
          fmt::format("--limit takes N:depth=D, N:nodes=K, N:movetime=MS or N:tc=BASE+INC, with N "
                      "from 1 to {}, not {}",
                      settings_.engines.size(), in_quotes(text)));
    }
    CLI::App parser;
    Flags own_flags(parser);
    LimitFlags own(own_flags, "--movetime", "");
    own.add_clock(own_flags);
    const TimeControl& shared = settings_.time;
    own.given = {
        .margin = shared.margin, .timeout = shared.timeout, .start_timeout = shared.start_timeout};
    parser.parse(std::vector{text.substr(equals + 1), "--" + name});
    if (!settings_.time_overrides.emplace(number - 1, own.given).second)
      throw Failure(fmt::format("--limit is given twice for engine {}", number));
  }

  GameFlags game_{flags, GameFlags::Use::to_play};
  EngineFlags engines_{flags};
  LimitFlags limits_{flags, "--movetime", "100"};
  ScoreFlags score_{flags};
  MatchSettings settings_{.start = nullptr, .max_moves = 3000, .play_on = true};
  RosterFlags roster_;
  bool watches_ = false;
  std::vector<std::string> names_;
  std::vector<std::string> own_limits_;
  std::vector<std::string> redo_;
  std::optional<uint64_t> margin_;
  std::string openings_;
};

class Score : public Command {
 public:
  explicit Score(CLI::App& app) : Command(app) {
    flags.add("--html", as_page_, "Write a page to publish, with the replays in it")
        ->excludes("--json");
  }

  bool is_translated() const override { return false; }

  Exit run() override {
    const std::optional<Sprt> sprt = score_.sprt();
    file_.open(input_.options);
    Output& out = file_.output();
    std::optional<PageWriter> page;
    if (as_page_) page.emplace([&](std::string_view text) { out.write(text); });
    FileInputs inputs(input_.files, {}, input_.options);
    const auto answer = SavedMatch::read(inputs, as_page_ ? replays_per_engine : 0);
    const Exit exit = show(answer, inputs.all_were_read());
    if (answer.data.is_empty()) return exit;
    ScoredMatch match = answer.data.score(sprt);
    match.heading.is_unfinished = !inputs.unfinished_matches().empty();
    if (page) {
      for (const Replay& replay : match.replays) page->add(replay.text);
      page->finish(match_report_html(match));
    } else {
      out.write(score_.report(match.heading, match.board));
    }
    file_.finish(inputs.all_were_read());
    return exit;
  }

 private:
  ReportFlag file_{flags};
  ScoreFlags score_{flags};
  FileFlags input_{flags, "FILE..."};
  bool as_page_ = false;
};

class CheckEngine : public Command {
 public:
  explicit CheckEngine(CLI::App& app) : Command(app) {
    flags.add_operands("CMD", engine_.commands)->required(false);
    add_timeout_flag(
        flags, [this](Milliseconds time) { timeout_ = time; },
        "How long the engine may take to start, to list its moves, or to move under a depth or "
        "node limit (default 5)");
    roster_.add(flags, "Check every entrant in this table instead, with a line for each")
        ->excludes("CMD");
    for (const char* name : {"--isolate", "--memory", "--no-memory"})
      flags[name]->needs("--roster");
  }

  bool is_translated() const override { return false; }

  Exit run() override {
    if (engine_.commands.empty() && roster_.path.empty())
      throw CLI::RequiredError("CMD or --roster");
    MatchSettings settings{.start = unfinished_start(game_)};
    roster_.apply(flags, engine_, 1, settings);
    catch_interrupts();
    return exit_for(
        true, !(settings.is_competition() ? check_roster(settings) : check_one(*settings.start)));
  }

 private:
  static std::string label_for(const CheckupStep& step) {
    const Style style = style_for(STDOUT_FILENO);
    const std::array labels{style.green("ok  "), style.yellow("note"), style.red("FAIL")};
    return labels[static_cast<size_t>(step.outcome)];
  }

  bool check_one(const State& start) const {
    const auto print_step = [](const CheckupStep& step) {
      print(fmt::format("{}  {}\n", label_for(step), step.name));
      if (step.outcome == CheckupStep::Outcome::passed) return;
      print(fmt::format("      expected: {}\n      but it {}\n", step.expected, step.problem));
      if (!step.help.empty()) print("\n" + step.help + "\n");
    };
    const bool passed = EngineChecker(start, timeout_).check(engine_.specs()[0], print_step);
    print(passed ? "The engine follows the protocol.\n"
                 : "Later steps were not tried. The protocol is in kavade-protocol(7).\n");
    return passed;
  }

  bool check_roster(const MatchSettings& settings) const {
    size_t width = 0;
    for (const EngineSpec& engine : settings.engines)
      width = std::max(width, display_width(printable(engine.name)));
    const auto print_entrant = [&](const EngineSpec& engine, const CheckupStep& step) {
      std::string line = printable(engine.name);
      if (step.outcome != CheckupStep::Outcome::passed)
        line =
            fmt::format("{}  {}: {}it {}", padded(line, width), step.name,
                        step.position.empty() ? "" : "in \"" + step.position + "\" ", step.problem);
      print(fmt::format("{}  {}\n", label_for(step), line));
    };
    const size_t failures = check_entrants(settings, timeout_, print_entrant);
    print(fmt::format("{} of {} passed.\n", settings.engines.size() - failures,
                      counted(settings.engines.size(), "entrant")));
    return failures == 0;
  }

  GameFlags game_{flags, GameFlags::Use::to_play};
  EngineFlags engine_{flags};
  RosterFlags roster_;
  Milliseconds timeout_{5000};
};

}  // namespace

void add_engine_commands(Program& program) {
  program.group = "For engines";
  program.add<ServeEngine>("engine", "Run the built-in engine on standard input and output",
                           "kavade engine --game talluka --level greedy");
  program.add<RunMatch>(
      "match", "Referee games between engines",
      "kavade match --game talluka --engine ./mine --engine \"kavade engine\" \\\n"
      "    --games 1000 --tc 10+0.1 -o games.kgn");
  program.add<Score>("score", "Report on a match that is saved or still running",
                     "kavade score part1.kgn part2.kgn --sprt 0,5");
  program.add<CheckEngine>("check-engine", "Try an engine against the protocol, step by step",
                           "kavade check-engine \"python3 my_engine.py\" --game chowka-bara");
}

}  // namespace kavade::cli

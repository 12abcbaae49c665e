// validate, adjudicate, moves, convert, fmt and filter.

#include "app/perft.hpp"
#include "app/play.hpp"
#include "app/publishing.hpp"
#include "app/records.hpp"
#include "app/study.hpp"
#include "cli/command.hpp"
#include "cli/search_pool.hpp"
#include "page/page_writer.hpp"

namespace kavade::cli {
namespace {

class Validate : public Command {
 public:
  explicit Validate(CLI::App& app) : Command(app) {
    flags.add("--strict", is_strict_, "Exit 1 for a warning too");
    flags.add("--json", request_.style.json, "One JSON object for each finding, then a summary");
    flags.add("--suggest", request_.suggests_repairs,
              "Search for the single change that mends each error; no file is changed");
  }

  Exit run() override {
    FileInputs inputs = input_.open(jobs_.threads());
    Output out = Output::standard();
    request_.style.colours = out.style();
    const app::Totals totals =
        app::validate(request_, inputs, [&](std::string_view text) { out.write(text); });
    out.flush();
    return exit_for(inputs.all_were_read(),
                    totals.errors > 0 || (is_strict_ && totals.warnings > 0));
  }

 private:
  InputFlags input_{flags};
  JobsFlag jobs_{flags};
  app::ValidateRequest request_;
  bool is_strict_ = false;
};

class Adjudicate : public Command {
 public:
  explicit Adjudicate(CLI::App& app) : Command(app) {
    flags.add("--json", request_.style.json, "One JSON object for each game");
    add_illegal_flag(flags, request_.illegal);
    flags.add("--evaluate", evaluates_, "Add an engine's view of each unfinished game");
    for (const char* name : {"--engine", "--option"}) flags[name]->needs("--evaluate");
  }

  Exit run() override {
    FileInputs inputs = input_.open();
    Output out = Output::standard();
    const auto engine = evaluates_ ? analysis_.engine() : nullptr;
    request_.engine = engine.get();
    request_.style.colours = out.style();
    const app::Outcome outcome =
        app::adjudicate(request_, inputs, [&](std::string_view text) { out.write(text); });
    out.flush();
    return show(outcome, inputs.all_were_read());
  }

 private:
  InputFlags input_{flags};
  AnalysisFlags analysis_{flags};
  app::AdjudicateRequest request_;
  bool evaluates_ = false;
};

void require_evaluate_for_engine_flags(const Flags& flags) {
  for (const char* name : {"--engine", "--option", "--movetime", "--depth", "--nodes", "--timeout"})
    flags[name]->needs("--evaluate");
}

class Moves : public Command {
 public:
  explicit Moves(CLI::App& app) : Command(app) {
    flags.add_operands("[ACTION...]", actions_);
    flags.add("--position P", game_.setup, "The same as --setup")->excludes("--setup");
    flags.add_number("--perft DEPTH", request_.perft_depth,
                     "Count the action sequences of this length instead", 0, app::max_perft_depth);
    flags.add("--divide", request_.divides, "Give the count for each legal action, then the total")
        ->needs("--perft");
    flags.add("--show-position", request_.shows_position, "Print the position instead");
    flags.add("--evaluate", evaluates_, "Give the mover's expected score after each, best first")
        ->excludes("--perft", "--show-position");
    flags.add("--json", request_.json, "One JSON object, with the position after each action")
        ->excludes("--perft", "--show-position");
    require_evaluate_for_engine_flags(flags);
  }

  Exit run() override {
    request_.start = game_.start();
    request_.actions = join(actions_, " ");
    const auto engine = evaluates_ ? analysis_.engine() : nullptr;
    request_.engine = engine.get();
    const auto answer = app::moves(request_);
    return show(answer, true, answer.data);
  }

 private:
  GameFlags game_{flags, GameFlags::Use::to_play};
  AnalysisFlags analysis_{flags};
  std::vector<std::string> actions_;
  app::MovesRequest request_;
  bool evaluates_ = false;
};

struct Conversion {
  std::string format;
  JsonForm json_form = JsonForm::canonical;
  const app::Searchers* searchers = nullptr;
  Publisher publisher{};
};

Exit convert_to(const Conversion& conversion, FileInputs inputs, const std::string& path) {
  const auto& [format, json_form, searchers, publisher] = conversion;
  FileDestination destination(path, inputs.defaults(), inputs.threads());
  app::Published written;
  if (format == "html") {
    PageWriter page([&](std::string_view text) { destination.write(text); });
    destination.replace_only_own_kind(tr("a page"));
    written = app::write_for_page(publisher, inputs, destination,
                                  [&](std::string_view game) { page.add(game); });
    if (written.games > 0) page.finish();
  } else if (format == "booklet") {
    destination.replace_only_own_kind(tr("a booklet"));
    written = app::write_booklet(publisher, inputs, destination);
  } else if (format == "decisions") {
    destination.replace_only_own_kind(tr("training data"));
    written.games = app::write_decisions(inputs, destination, searchers);
  } else {
    written.games = app::convert({.format = format_for_name("." + format), .json_form = json_form},
                                 inputs, destination);
  }
  tell_of(written.left_out);
  return exit_for(inputs.all_were_read(),
                  destination.finish(inputs.all_were_read(), written.games));
}

class Convert : public Command {
 public:
  explicit Convert(CLI::App& app) : Command(app) {
    Flags::one_of(flags.add("--to FORMAT", format_, "json, jsonl, kgn, html, booklet or decisions"),
                  {"json", "jsonl", "kgn", "html", "booklet", "decisions"})
        ->required();
    flags.add("-o,--output OUT", output_,
              "Write to this file; for KGN and JSON, it may be an input");
    flags.add("--show NAMES", shown_,
              "More tags or columns for a page or a booklet, or Reasons, with commas between");
    flags.add("--detail", adds_detail_,
              "To JSON, add the board, every position's pieces, and the numbers in comments");
    flags.add("--evaluate", evaluates_,
              "To decisions, add the mover's expected score after each legal move");
    require_evaluate_for_engine_flags(flags);
  }

  Exit run() override {
    if (adds_detail_ && !format_.starts_with("json"))
      throw Failure("--detail needs --to json or --to jsonl");
    if (evaluates_ && format_ != "decisions") throw Failure("--evaluate needs --to decisions");
    if (!shown_.empty() && format_ != "html" && format_ != "booklet")
      throw Failure("--show needs --to html or --to booklet; the other formats leave nothing out");
    Conversion conversion{.format = format_,
                          .json_form = adds_detail_ ? JsonForm::detailed : JsonForm::canonical,
                          .publisher = Publisher(names_between_commas(shown_))};
    if (!evaluates_) return convert_to(conversion, input_.open(jobs_.threads()), output_);
    SearchPool pool(analysis_, jobs_, input_);
    conversion.searchers = &pool.searchers();
    return convert_to(conversion, input_.open(pool.threads()), output_);
  }

 private:
  InputFlags input_{flags};
  AnalysisFlags analysis_{flags};
  JobsFlag jobs_{flags};
  bool adds_detail_ = false;
  bool evaluates_ = false;
  std::string format_;
  std::string shown_;
  std::string output_ = "-";
};

class Fmt : public Command {
 public:
  explicit Fmt(CLI::App& app) : Command(app) {
    flags.add("--check", checks_, "List the files that are not canonical, and exit 1 if any");
    flags
        .add("--write", writes_, "Rewrite the files in place; a game with an error stays as typed")
        ->excludes("--check");
  }

  Exit run() override {
    if (!checks_ && !writes_) return convert_to({"kgn"}, input_.open(), "-");
    const Defaults defaults = input_.game.defaults();
    for (const std::string& operand : input_.files) {
      attempt([&] {
        for (const std::string& path : files_named_by(operand, input_.options.folders))
          attempt([&] { format_file(path, defaults); });
      });
    }
    print(listing_);
    return exit_for(all_done_, found_fault_);
  }

 private:
  void format_file(const std::string& path, const Defaults& defaults) {
    const FormatCheck check = writes_ ? FormatCheck{rewrite_file(path, defaults, input_.options)}
                                      : check_format(path, defaults, input_.options);
    if (check.would_change) listing_ += printable(path) + "\n";
    found_fault_ |= check.has_error || check.would_change;
  }

  /// One file that fails does not stop the others.
  void attempt(const std::function<void()>& job) {
    try {
      job();
    } catch (const Failure& failure) {
      remark(failure.what());
      all_done_ = false;
    }
  }

  InputFlags input_{flags};
  bool checks_ = false;
  bool writes_ = false;
  std::string listing_;
  bool found_fault_ = false;
  bool all_done_ = true;
};

class Filter : public Command {
 public:
  explicit Filter(CLI::App& app) : Command(app) {
    GameFilter& tests = request_.tests;
    const auto add_test = [&](const char* form, MaybeRefusal (GameFilter::*add)(const std::string&),
                              const char* help) {
      flags
          .add_parsed(
              form, [&tests, add](const std::string& text) { value_or_throw((tests.*add)(text)); },
              help)
          ->take_all();
    };
    flags["--game"]->description(
        "Pick only this game; a record with no Game tag is read as this game");
    flags.add("--player NAME", tests.players, "This player has a seat");
    flags.add("--forfeited NAME", tests.forfeiter,
              "This player forfeited; --termination then names the cause");
    add_test(
        "--tag TEST", &GameFilter::add_tag_test,
        "NAME, NAME=VALUE or NAME~PART: it has this tag, with this value or containing this text");
    add_test("--result RESULT", &GameFilter::add_result, "It claims this result, or one of these");
    add_test("--termination HOW", &GameFilter::add_termination,
             "It ended in this way, or one of these");
    flags.add_number("--min-turns N", tests.min_turns, "Its main line has at least N turns");
    flags.add_number("--max-turns N", tests.max_turns, "Its main line has at most N turns");
    add_position_flag(flags, tests.position, "Its main line reaches this position");
    flags.add("--valid", is_valid_, "It has no error");
    flags.add("--invalid", is_invalid_, "It has an error")->excludes("--valid");
    flags.add("--invert", request_.inverts, "Pick the games that fail these tests instead");
    flags.add("--unique", request_.drops_repeats,
              "Drop a game with the moves, players, event, site, date, round and result of an "
              "earlier one");
    flags
        .add("--unique-moves", request_.drops_repeated_moves,
             "Drop a game with the moves of an earlier one")
        ->excludes("--unique");
    flags.add("--count", request_.only_counts, "Print only how many games there are");
    flags.add("-o,--output OUT", output_, "Write to this file")->excludes("--count");
  }

  Exit run() override {
    request_.tests.aliases = aliases_.read(input_.options);
    FileInputs inputs = input_.open();
    request_.tests.game = inputs.defaults().game;
    if (is_valid_ || is_invalid_) request_.tests.valid = is_valid_;
    FileDestination destination(output_, inputs.defaults());
    auto answer = app::filter(request_, inputs, destination);
    answer.found_fault |= destination.finish(inputs.all_were_read(), answer.data);
    return show(answer, inputs.all_were_read());
  }

 private:
  InputFlags input_{flags};
  AliasesFlag aliases_{flags};
  app::FilterRequest request_;
  bool is_valid_ = false;
  bool is_invalid_ = false;
  std::string output_ = "-";
};

}  // namespace

void add_record_commands(Program& program) {
  program.group = "For records";
  program.add<Validate>("validate", "Replay every game, variations too, and report each fault",
                        "kavade validate --strict round1.kgn round2.kgn");
  program.add<Adjudicate>("adjudicate",
                          "Rule on each game from its actions, whatever result it claims",
                          "kavade adjudicate --illegal forfeit round1.kgn");
  program.add<Moves>("moves", "List the legal actions, after any that are given",
                     "kavade moves --game chowka-bara 4,2: c1-e3");
  program.add<Convert>(
      "convert",
      "Convert between KGN, JSON and JSON Lines, or to a page, a booklet or training data",
      "kavade convert round1.kgn --to jsonl -o round1.jsonl");
  program.add<Fmt>("fmt", "Print, check or write the canonical form of records",
                   "kavade fmt --write round1.kgn");
  program.add<Filter>(
      "filter", "Pick games out, and pass them on whole",
      "kavade filter sheets/ --player \"North club\" --result 1-0 | kavade replay -");
}

}  // namespace kavade::cli

// pair, standings, season and audit.

#include "app/event.hpp"
#include "app/season.hpp"
#include "cli/command.hpp"
#include "system/machine.hpp"

namespace kavade::cli {
namespace {

/// --entries, --event, --system, --illegal and --strict.
struct EventFlags {
  app::EventRequest given;
  std::string entries;

  /// A command that takes all the events has no --event or --system.
  enum class Events : bool { chosen, all };

  explicit EventFlags(Flags& flags, Events events = Events::chosen) {
    flags.add("--entries FILE", entries, "The entry list: a table, or one name a line");
    add_illegal_flag(flags, given.illegal);
    flags.add("--strict,!--no-strict", given.is_strict,
              "Leave out the tables in doubt, and exit 1 if there is a doubt (the default)");
    if (events == Events::all) return;
    flags.add_parsed(
        "--event NAME", [this](const std::string& name) { given.name = name; },
        "Which of the files' events is meant");
    flags.add_choice<System>("--system S", given.settings.system,
                             {system_names.begin(), system_names.end()},
                             "swiss, round-robin or knockout (default: the games' System tag)");
  }

  app::EventRequest request(const InputOptions& options) const {
    app::EventRequest all = given;
    if (entries.empty()) return all;
    all.entrants = std::make_shared<const EntryList>(
        value_or_throw(with_public_names(value_or_throw(import_list(options.open(entries))))));
    return all;
  }
};

class Pair : public Command {
 public:
  explicit Pair(CLI::App& app) : Command(app) {
    flags["--system"]->description(
        "swiss, round-robin or knockout (default: that of the rounds so far, or else swiss)");
    flags["--strict"]->description("Exit 1, and pair no round, if there is a doubt (the default)");
    flags["--event"]->description("The event's name, or which of the files' events is meant");
    flags.add_parsed(
        "--apart COLUMN",
        [this](const std::string& column) { event_.given.settings.apart = column; },
        "Keep those who share its value apart (default: Club, School, Team or House)");
    flags.add_number("--round N", saved_round_,
                     "Write this round from the files again, and pair none", 1);
    flags.add_parsed(
        "--date DATE",
        [this](const std::string& text) { round_.date = value_or_throw(app::read_day(text)); },
        "The day on which the round is played (default: today)");
    flags.add("--third-place", round_.third_place,
              "In a knockout, pair the losers of the semi-finals too");
    flags.add_number("--seed N", round_.seed,
                     "Seed for choosing between equally good pairings (default 0)");
    flags.add("--html", as_page_, "Write lists and blank score sheets to print, instead of KGN");
    flags.add("-o,--output OUT", output_, "Write to this file, which must be new");
  }

  Exit run() override {
    if (event_.entries.empty() && !saved_round_) throw CLI::RequiredError("--entries");
    if (flags.has("--rules")) round_.rules = game_.rules;
    if (flags.has("--setup")) round_.setup = game_.setup;
    // An event's folder is empty before its first round.
    std::erase_if(input_.files,
                  [&](const std::string& path) { return holds_nothing_but(path, event_.entries); });
    input_.options.folders.entry_list = event_.entries;
    FileInputs inputs(input_.files, game_.defaults(), input_.options);
    Replacement file(output_);
    if (file.replaces_a_file()) throw already_exists(output_);

    const app::EventRequest event = event_.request(input_.options);
    const auto answer = value_or_throw(saved_round_ ? app::saved_round(event, *saved_round_, inputs)
                                                    : app::pair(event, round_, inputs));
    const Exit exit = show(answer, inputs.all_were_read());
    const app::PairedRound& round = answer.data;
    if (round.tables.empty()) return exit;
    LeftOut left_out;
    file.output().write_untrusted(as_page_ ? round.page(left_out)
                                           : round.records(format_for_name(output_)));
    file.commit();
    tell_of(left_out, false);
    if (file.is_staged())
      remark(tr("round {round} is in {file}",
                {{"round", round.tables.front().record.tag("Round")}, {"file", output_}}));
    return exit;
  }

 private:
  GameFlags game_{flags, GameFlags::Use::to_play};
  EventFlags event_{flags};
  FileFlags input_{flags, "[FILE...]"};
  RoundRequest round_{.date = today()};
  std::optional<uint64_t> saved_round_;
  bool as_page_ = false;
  std::string output_ = "-";
};

/// The forms of a table, and the columns of the entry list that divide it or are published.
class TableFlags {
 public:
  using Form = app::StandingsRequest::Form;

  ReportFlag file;

  TableFlags(Flags& flags, app::StandingsRequest& request, EventSettings& settings) : file(flags) {
    flags.add("--json", json_, "One JSON object for each table");
    flags.add("--csv", csv_, "One row for each player of each table");
    flags.add("--excel", excel_, "The same, with a byte-order mark and CRLF, for a spreadsheet");
    flags.add("--html", html_, "A page to publish");
    for (const char* sheet : {"--csv", "--excel"})
      flags.exclude_each_other({"--json", sheet, "--html"});
    flags.add_parsed(
        "--by COLUMN", [&request](const std::string& column) { request.by_column = column; },
        "A table for each value of this column of the entry list");
    flags.add_parsed(
        "--teams COLUMN", [&settings](const std::string& column) { settings.teams = column; },
        "Rank the teams named in this column by their members' points");
    flags.add("--show COLUMNS", request.shown,
              "More columns to publish, or Rating or Reasons, with commas between");
    request.today = today();
  }

  Form form() const {
    return json_    ? Form::json
           : html_  ? Form::html
           : excel_ ? Form::excel
           : csv_   ? Form::csv
                    : Form::text;
  }

  template <class Report>
  Exit print(const app::Answer<Report>& answer, const FileInputs& inputs) {
    if (html_ || csv_ || excel_) tell_of(answer.data.left_out);
    for (const std::string& path : inputs.unfinished_matches())
      remark(warning_text(tr("the match in {file} has not finished, so these results are not final",
                             {{"file", path}})));
    const Exit exit = show(answer, inputs.all_were_read());
    const std::string& text = answer.data.texts.front();
    file.output().write(text);
    if (!text.empty()) file.finish(inputs.all_were_read());
    return exit;
  }

 private:
  bool json_ = false;
  bool csv_ = false;
  bool excel_ = false;
  bool html_ = false;
};

class Standings : public Command {
 public:
  explicit Standings(CLI::App& app) : Command(app) {
    EventSettings& settings = event_.given.settings;
    flags.add_parsed(
        "--tie-breaks LIST",
        [&settings](const std::string& text) {
          settings.tie_breaks = value_or_throw(parse_tie_breaks(text));
        },
        "Any of de, buchholz, buchholz-cut1, sb and wins, or none (default: de,buchholz,sb)");
    flags.add_choice<bool>(
        "--points HOW", settings.shares_points, {"table", "share"},
        "table, as the results give them, or share, where a win is 1 at a table of any size "
        "(default: share if a paired event has tables of two sizes)");
    flags.add_number("--best N", settings.best, "Count only each team's best N members", 1)
        ->needs("--teams");
  }

  Exit run() override {
    table_.file.open(input_.options);
    const app::EventRequest events = event_.request(input_.options);
    request_.forms = {table_.form()};
    input_.options.folders.entry_list = event_.entries;
    FileInputs inputs = input_.open();
    return table_.print(value_or_throw(app::standings(events, request_, inputs)), inputs);
  }

 private:
  InputFlags input_{flags};
  EventFlags event_{flags};
  app::StandingsRequest request_;
  TableFlags table_{flags, request_, event_.given.settings};
};

class SeasonCommand : public Command {
 public:
  explicit SeasonCommand(CLI::App& app) : Command(app) {
    flags["--game"]->description("Only this kind of game, which is also that of a sheet with none");
    flags["--csv"]->description("A row for each player; for one kind of game, the next entry list");
    flags["--show"]->description("More columns to publish, with commas between");
    flags.add_parsed(
        "--awards LIST",
        [this](const std::string& text) {
          request_.rules.awards = value_or_throw(parse_awards(text));
        },
        "Points for an event's first places, as 10,8,6 (default: up to 100, by the rank)");
    flags.add_number("--best N", request_.rules.best, "Count each player's best N events", 1);
    flags.add_parsed(
        "--player NAME", [this](const std::string& name) { request_.player = name; },
        "One player's events, games and opponents");
    for (const char* sheet : {"--csv", "--excel"}) flags.exclude_each_other({"--player", sheet});
  }

  Exit run() override {
    table_.file.open(input_.options);
    const app::EventRequest events = event_.request(input_.options);
    // The sheet is the next meet's entry list, which a director goes on to edit.
    if (flags.has("--csv") || flags.has("--excel")) table_.file.refuse_to_replace();
    request_.forms = {table_.form()};
    input_.options.folders.entry_list = event_.entries;
    FileInputs inputs = input_.open();
    request_.game = inputs.defaults().game;
    return table_.print(value_or_throw(app::season(events, request_, inputs)), inputs);
  }

 private:
  InputFlags input_{flags};
  EventFlags event_{flags, EventFlags::Events::all};
  app::SeasonRequest request_;
  TableFlags table_{flags, request_, event_.given.settings};
};

class Audit : public Command {
 public:
  explicit Audit(CLI::App& app) : Command(app) {
    flags.add("--json", request_.json, "The whole audit as one JSON object");
  }

  Exit run() override {
    FileInputs inputs = input_.open();
    const auto answer = app::audit(request_, inputs);
    return show(answer, inputs.all_were_read(), answer.data);
  }

 private:
  InputFlags input_{flags};
  app::AuditRequest request_;
};

}  // namespace

void add_event_commands(Program& program) {
  program.group = "For a director";
  program.add<Pair>(
      "pair", "Pair an event's next round, from its entry list and the rounds so far",
      "kavade pair rounds/ --entries entries.csv --game teen-goti -o rounds/round1.kgn");
  program.add<Standings>("standings",
                         "Rank the players of each game, with tie-breaks, a crosstable and ratings",
                         "kavade standings sheets/ --html > standings.html");
  program.add<SeasonCommand>("season",
                             "Rank the players over several events, with ratings that carry over",
                             "kavade season autumn/ winter/ spring/ --entries members.csv");
  program.add<Audit>("audit", "Look for loaded throws and copied games", "kavade audit sheets/");
}

}  // namespace kavade::cli

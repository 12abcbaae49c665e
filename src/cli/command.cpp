#include "cli/command.hpp"

#include <cmath>

#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "system/threads.hpp"

namespace kavade::cli {
namespace {

std::string names_in(const std::string& form) { return form.substr(0, form.find(' ')); }

Milliseconds parse_seconds(const std::string& flag, std::string_view text) {
  constexpr double longest = 1e6;
  const auto seconds = parse_decimal(text);
  if (!seconds || *seconds < 0 || *seconds > longest)
    throw Failure(flag + " takes seconds, such as 10 or 0.1, not " + in_quotes(text));
  return Milliseconds(std::llround(1000 * *seconds));
}

/// Gives "NAME=VALUE" to every engine, or "N:NAME=VALUE" to the Nth.
void add_engine_option(std::vector<EngineSpec>& engines, const std::string& text) {
  const size_t colon = text.find(':');
  const auto number = parse_unsigned(text.substr(0, colon));
  const std::string setting = number ? text.substr(colon + 1) : text;
  const size_t equals = setting.find('=');
  if (equals == 0 || equals == std::string::npos || printable(text) != text ||
      (number && (*number < 1 || *number > engines.size()))) {
    throw Failure(
        fmt::format("--option takes NAME=VALUE, or N:NAME=VALUE with N from 1 to {}, not {}",
                    engines.size(), in_quotes(text)));
  }
  for (size_t index = 0; index < engines.size(); ++index) {
    if (number.value_or(index + 1) == index + 1)
      engines[index].options.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
  }
}

}  // namespace

Exit print(std::string_view text) {
  Output out = Output::standard();
  out.write(text);
  out.flush();
  return Exit::done;
}

Exit show(const app::Outcome& outcome, bool all_were_read, std::string_view text) {
  for (const std::string& warning : outcome.warnings) remark(warning);
  print(text);
  return exit_for(all_were_read, outcome.found_fault);
}

void tell_of(const LeftOut& left_out, bool has_show_flag) {
  if (const std::string names = left_out.text(); !names.empty())
    remark(tr("not published: {names}", {{"names", names}}) +
           (has_show_flag ? "; " + tr("--show adds any that you name") : ""));
}

CLI::Option* Flags::add(const std::string& name, bool& is_given, const std::string& help) {
  return app_.add_flag(name, is_given, help)->disable_flag_override();
}

CLI::Option* Flags::add(const std::string& form, std::string& text, const std::string& help) {
  return name_value(app_.add_option(names_in(form), text, help), form);
}

CLI::Option* Flags::add(const std::string& form, std::vector<std::string>& texts,
                        const std::string& help) {
  return name_value(app_.add_option(names_in(form), texts, help), form)
      ->allow_extra_args(false)
      ->take_all();
}

CLI::Option* Flags::add_parsed(const std::string& form,
                               const std::function<void(const std::string&)>& parse,
                               const std::string& help) {
  const auto parse_each = [parse](const CLI::results_t& values) {
    std::ranges::for_each(values, parse);
    return true;
  };
  return name_value(app_.add_option(names_in(form), parse_each, help), form);
}

CLI::Option* Flags::add_operands(const std::string& form, std::vector<std::string>& operands) {
  const bool is_optional = form.starts_with('[');
  const std::string name = form.substr(is_optional ? 1 : 0, form.find('.') - (is_optional ? 1 : 0));
  // CLI11 would split a name such as "[a,b]" if the operands were an open list. A fixed number that
  // is never reached keeps each word whole.
  constexpr int unreachable = 1 << 24;
  return app_.add_option(name, operands, form)
      ->type_name(name)
      ->required(!is_optional)
      ->allow_extra_args(false)
      ->take_all()
      ->expected(form.find("...") != std::string::npos ? unreachable : 1);
}

void Flags::exclude_each_other(const std::vector<std::string>& names) const {
  for (auto first = names.begin(); first != names.end(); ++first) {
    for (auto second = first + 1; second != names.end(); ++second)
      (*this)[*first]->excludes(*second);
  }
}

CLI::Option* Flags::one_of(CLI::Option* option, const std::vector<std::string>& words) {
  return option->option_text(join(words, " "))->check([words](const std::string& word) {
    if (std::ranges::count(words, word) > 0) return std::string();
    return "takes " + join_list(words, "or") + ", not " + in_quotes(word) +
           did_you_mean(word, words);
  });
}

// CLI11's own conversion would read 010 as 8, and -1 as a huge number.
CLI::Validator Flags::whole_number(uint64_t min, uint64_t max) {
  const auto check = [min, max](const std::string& text) {
    const auto number = parse_unsigned(text);
    if (number && *number >= min && *number <= max) return std::string();
    // A limit that is only the machine's is no news to anyone who has not passed it.
    const bool is_too_large = !number && !text.empty() && std::ranges::all_of(text, is_digit);
    const std::string range = max < UINT64_MAX || is_too_large
                                  ? fmt::format("from {} to {}", min, max)
                                  : fmt::format("of {} or more", min);
    return fmt::format("takes a whole number {}, not {}", range, in_quotes(text));
  };
  return {check, ""};
}

CLI::Option* Flags::name_value(CLI::Option* option, const std::string& form) {
  option->type_name(form.substr(form.find(' ') + 1));
  if (!takes_path(*option)) return option;
  return option->check([](const std::string& path) {
    return std::string(path.empty() ? "needs a name, and this one is empty" : "");
  });
}

void Command::add_language_flag() {
  flags.add_choice<Language>("--language CODE", language_, {"en", "kn", "hi"},
                             "Speak English, Kannada or Hindi (default: as the locale says)");
}

bool takes_path(const CLI::Option& option) {
  const std::string value = option.get_type_name();
  return value == "FILE" || value == "OUT" || value == "DIR" || value == "CMD";
}

std::vector<std::string> long_names(const CLI::Option& option) {
  std::vector<std::string> names = option.get_lnames();
  for (std::string& name : names) name.insert(0, "--");
  return names;
}

GameFlags::GameFlags(Flags& flags, Use use) {
  std::vector<std::string> ids;
  for (const GameInfo* info : all_games()) ids.emplace_back(info->id);
  const bool plays = use == Use::to_play;
  // A game's name has many spellings, so these are only offered, and find_game() checks it.
  flags
      .add("--game G", game, plays ? join_list(ids, "or") : "The game of a record with no Game tag")
      ->option_text(join(ids, " "));
  flags.add("--rules RULES", rules,
            plays ? "The game's options, as \"option=value ...\""
                  : "\"option=value ...\" for options that a record leaves out");
  flags.add(
      "--setup P", setup,
      plays ? "Start from this position" : "The starting position of a record with no Setup tag");
  flags["--game"]->each([](const std::string& name) { value_or_throw(find_game(name)); });
}

Defaults GameFlags::defaults() const { return value_or_throw(Defaults::from(game, rules, setup)); }

StatePtr GameFlags::start() const {
  if (game.empty()) throw CLI::RequiredError("--game");
  return value_or_throw(make_state(game, rules, setup));
}

JobsFlag::JobsFlag(Flags& flags) {
  flags.add_number("-j,--jobs N", given_,
                   flags.offers("--engine")
                       ? "Use N threads (default: one for each core, but 1 with --engine)"
                       : "Use N threads (default: one for each core)",
                   1, 1024);
}

size_t JobsFlag::count() const { return given_ ? *given_ : usable_cores(); }

app::Threads JobsFlag::threads() const { return {count(), run_in_order}; }

FileFlags::FileFlags(Flags& flags, const std::string& form) {
  flags.add_operands(form, files);
  flags.add("-r,--recursive", options.folders.is_recursive,
            "In a folder and its subfolders, read every form of file, and not only .kgn");
  add_text_flags(flags, options);
}

ReportFlag::ReportFlag(Flags& flags) {
  flags.add("-o,--output OUT", path_,
            "Write to this file, which must be new or an earlier such report");
}

void ReportFlag::open(InputOptions& options) {
  FileDestination& file = file_.emplace(path_, Defaults());
  file.replace_only_own_kind(tr("a report"));
  if (file.replaces_other_work()) options.report = path_;
}

void ReportFlag::refuse_to_replace() const {
  if (file_.value().replaces_other_work()) throw already_exists(path_);
}

void add_text_flags(Flags& flags, InputOptions& options) {
  flags
      .add("--encoding NAME", options.encoding,
           "The files' encoding, by its name in iconv -l (default: UTF-8)")
      ->each([](const std::string& name) { value_or_throw(check_encoding(name)); });
  const auto add_meaning = [&options](const std::string& text) {
    if (!options.columns) options.columns = std::make_shared<ColumnMeanings>();
    options.columns->push_back(value_or_throw(ColumnMeaning::parse(text)));
  };
  flags
      .add_parsed("--column HEADING=MEANING", add_meaning,
                  "Say what a column is, as in \"Who won?=Winner\"; give it once for each")
      ->take_all();
}

AliasesFlag::AliasesFlag(Flags& flags) {
  flags.add("--entries FILE", path_,
            "An entry list, whose aliases then count as the players' names");
}

Aliases AliasesFlag::read(InputOptions& options) const {
  if (path_.empty()) return {};
  options.folders.entry_list = path_;
  return app::aliases_in(value_or_throw(import_list(options.open(path_))));
}

PlayerFlags::PlayerFlags(Flags& flags) : aliases_(flags) {
  const auto take = [this](const std::string& name) {
    if (trim(name).empty()) throw Failure("--player needs a name");
    name_ = name;
  };
  flags.add_parsed("--player NAME", take, "Only this player's moves, and only their games");
}

LimitFlags::LimitFlags(Flags& flags, const std::string& default_flag,
                       const std::string& default_value) {
  flags.add_number("--movetime MS", given.go.movetime, "Think for this many milliseconds a move", 1,
                   1'000'000'000);
  flags.add_number("--depth N", given.go.depth, "Search to this depth", 1, 1000);
  flags.add_number("--nodes N", given.go.nodes, "Search this many positions", 1);
  flags[default_flag]->description(fmt::format("{} (default, if no limit is given: {})",
                                               flags[default_flag]->get_description(),
                                               default_value));
  add_timeout_flag(
      flags, [this](Milliseconds time) { given.timeout = given.start_timeout = time; },
      "How long an engine may take to start (default 10), or to move under --depth or --nodes "
      "(default 30)");
  flags.exclude_each_other({"--movetime", "--depth", "--nodes"});
}

void LimitFlags::add_clock(Flags& flags) {
  const auto parse = [this](const std::string& text) {
    const size_t plus = text.find('+');
    given.clock = parse_seconds("--tc", text.substr(0, plus));
    if (plus != std::string::npos) given.increment = parse_seconds("--tc", text.substr(plus + 1));
    if (given.clock == Milliseconds(0))
      throw Failure("--tc needs some time on the clock, as in 10+0.1");
  };
  flags.add_parsed("--tc BASE+INC", parse, "A clock, in seconds, such as 10+0.1");
  flags.exclude_each_other({"--tc", "--movetime", "--depth", "--nodes"});
}

TimeControl LimitFlags::time_control(const GoLimits& otherwise) const {
  TimeControl time = given;
  if (!time.clock && !time.go.movetime && !time.go.depth && !time.go.nodes) time.go = otherwise;
  return time;
}

EngineFlags::EngineFlags(Flags& flags) {
  flags.add("--option [N:]NAME=VALUE", options, "Set an option of engine N, or of all");
}

std::vector<EngineSpec> EngineFlags::specs() const {
  if (commands.empty() && !options.empty()) throw CLI::RequiredError("--engine");
  std::vector<EngineSpec> engines(commands.size());
  for (size_t index = 0; index < commands.size(); ++index) engines[index].command = commands[index];
  return with_options(std::move(engines));
}

std::vector<EngineSpec> EngineFlags::with_options(std::vector<EngineSpec> engines) const {
  for (const std::string& option : options) add_engine_option(engines, option);
  return engines;
}

AnalysisFlags::AnalysisFlags(Flags& flags)
    : engines(flags), limits(flags, "--nodes", "up to 300000, or 10000 with throws") {
  flags.add_parsed(
      "--engine CMD", [this](const std::string& command) { engines.commands = {command}; },
      "Ask this engine instead of the built-in one");
}

std::unique_ptr<Engine> AnalysisFlags::engine() const {
  const std::vector<EngineSpec> specs = engines.specs();
  if (specs.empty()) return analysis_engine(limits.given.go);
  catch_interrupts();
  return external_engine(specs[0], limits.given, ScorePolicy::required);
}

void add_timeout_flag(Flags& flags, const std::function<void(Milliseconds)>& set,
                      const std::string& help) {
  flags.add_parsed(
      "--timeout SECONDS",
      [set](const std::string& text) { set(parse_seconds("--timeout", text)); }, help);
}

void add_illegal_flag(Flags& flags, IllegalAction& illegal) {
  flags.add_choice<IllegalAction>(
      "--illegal WHAT", illegal, {"unfinished", "forfeit"},
      "Treat a game with an illegal action as unfinished (the default), or as a forfeit");
}

void add_level_flag(Flags& flags, Level& level, const std::string& help) {
  flags.add_choice<Level>("--level LEVEL", level, {level_names.begin(), level_names.end()}, help);
}

void add_position_flag(Flags& flags, std::string& position, const std::string& help) {
  flags.add("--position P", position, help)->each([](const std::string& text) {
    if (text.empty()) throw Failure("--position needs a position");
    value_or_throw(check_against_every_game("", text));
  });
}

}  // namespace kavade::cli

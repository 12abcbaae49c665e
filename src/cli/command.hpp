// A command of the program, and the flags that several commands share.
//
// Each command is a class. Its constructor declares its flags to CLI11, bound to its own members.
// Its run() makes a request of them, calls the application layer, and shows the answer. The help
// and the shells' completions are made from the same declarations.

#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/publishing.hpp"
#include "app/study.hpp"
#include "files/record_files.hpp"
#include "system/failure.hpp"
#include "ugi/engines.hpp"

namespace kavade::cli {

enum class Exit : uint8_t { done = 0, fault_found = 1, failed = 2 };

constexpr Exit exit_for(bool all_were_read, bool found_fault) {
  if (!all_were_read) return Exit::failed;
  return found_fault ? Exit::fault_found : Exit::done;
}

/// Prints the text on standard output.
Exit print(std::string_view text);

/// Prints an outcome's warnings on standard error, and any text on standard output.
Exit show(const app::Outcome& outcome, bool all_were_read, std::string_view text = "");

/// Names on standard error what was kept out of a published output.
void tell_of(const LeftOut& left_out, bool has_show_flag = true);

/// The flags of one command. The members that they are bound to must outlive it.
class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(app) {}

  CLI::Option* operator[](const std::string& name) const { return app_.get_option(name); }
  bool offers(const std::string& name) const { return app_.get_option_no_throw(name) != nullptr; }
  bool has(const std::string& name) const { return app_.count(name) > 0; }

  // `form` is a flag's names and then the name of its value: "-o,--output OUT". A value named FILE,
  // OUT, DIR or CMD is a path, which may not be empty.

  /// With a `name` such as "--flag,!--no-flag", the second form turns it off.
  CLI::Option* add(const std::string& name, bool& is_given, const std::string& help);
  CLI::Option* add(const std::string& form, std::string& text, const std::string& help);

  /// The flag may be given several times.
  CLI::Option* add(const std::string& form, std::vector<std::string>& texts,
                   const std::string& help);

  /// `parse` is given each value, and throws a Failure for one that it cannot take.
  CLI::Option* add_parsed(const std::string& form,
                          const std::function<void(const std::string&)>& parse,
                          const std::string& help);

  /// A number in plain decimal digits, for a uint64_t or an optional one.
  template <class Number>
  CLI::Option* add_number(const std::string& form, Number& number, const std::string& help,
                          uint64_t min = 0, uint64_t max = UINT64_MAX) {
    return add_parsed(
               form, [&number](const std::string& text) { number = parse_unsigned(text).value(); },
               help)
        ->check(whole_number(min, max));
  }

  /// One of some words. An enumeration, or an optional one, gets the word's place among them.
  template <class Enum, class Target>
  CLI::Option* add_choice(const std::string& form, Target& target,
                          const std::vector<std::string>& words, const std::string& help) {
    const auto choose = [&target, words](const std::string& word) {
      target = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
    };
    return one_of(add_parsed(form, choose, help), words);
  }

  /// `form` is "FILE..." for one or more, "[FILE...]" for any number, and "FILE" for one.
  CLI::Option* add_operands(const std::string& form, std::vector<std::string>& operands);

  /// Allows at most one of these flags.
  void exclude_each_other(const std::vector<std::string>& names) const;

  /// Makes an option take only these words, which the completions then offer.
  static CLI::Option* one_of(CLI::Option* option, const std::vector<std::string>& words);

 private:
  static CLI::Validator whole_number(uint64_t min, uint64_t max);
  static CLI::Option* name_value(CLI::Option* option, const std::string& form);

  CLI::App& app_;
};

bool takes_path(const CLI::Option& option);

/// A flag's long name, and then its --no- form if it has one.
std::vector<std::string> long_names(const CLI::Option& option);

class Command {
 public:
  explicit Command(CLI::App& app) : flags(app) {}
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  virtual Exit run() = 0;

  /// The referee and the engines speak English, whatever is chosen.
  virtual bool is_translated() const { return true; }

  /// Every command has this flag, after its own.
  void add_language_flag();
  std::optional<Language> chosen_language() const { return language_; }

 protected:
  Flags flags;

 private:
  std::optional<Language> language_;
};

/// The program's commands, as CLI11's subcommands.
class Program {
 public:
  CLI::App app{"Notation, validator, referee and study tool for South Asian board games", "kavade"};
  std::string group;  ///< The heading that the help puts over the commands that are added next.

  template <class Type>
  void add(const std::string& name, const std::string& summary, const std::string& example) {
    CLI::App* subcommand = app.add_subcommand(name, summary)->group(group)->footer(example);
    commands_[subcommand].make = [subcommand] { return std::make_unique<Type>(*subcommand); };
    subcommand->preparse_callback([this, subcommand](size_t /*words*/) { command(subcommand); });
  }

  /// A command declares its flags only when it is first needed, which keeps the start quick.
  Command& command(const CLI::App* subcommand) {
    auto& [make, made] = commands_.at(subcommand);
    if (!made) {
      made = make();
      made->add_language_flag();
    }
    return *made;
  }

 private:
  struct LazyCommand {
    std::function<std::unique_ptr<Command>()> make;
    std::unique_ptr<Command> made;
  };

  std::map<const CLI::App*, LazyCommand> commands_;
};

void add_record_commands(Program& program);
void add_event_commands(Program& program);
void add_study_commands(Program& program);
void add_engine_commands(Program& program);
void add_completions_command(Program& program);

/// --game, --rules and --setup.
struct GameFlags {
  /// They either name the game to be played, or fill in what a record's tags leave out.
  enum class Use : bool { to_play, as_defaults };

  std::string game;
  std::string rules;
  std::string setup;

  GameFlags(Flags& flags, Use use);

  // These throw a Failure for a game, an option or a position that cannot be accepted.
  Defaults defaults() const;
  StatePtr start() const;
};

/// --jobs, for a command whose output is the same with any number of threads.
class JobsFlag {
 public:
  explicit JobsFlag(Flags& flags);

  bool is_given() const { return given_.has_value(); }
  size_t count() const;
  app::Threads threads() const;

 private:
  std::optional<uint64_t> given_;
};

/// -o, for output that cannot be read back as games.
class ReportFlag {
 public:
  explicit ReportFlag(Flags& flags);

  /// Call this before reading any input. Throws a Failure if the file holds games.
  void open(InputOptions& options);
  Output& output() { return file_.value().output(); }

  /// Throws a Failure if the file that was opened exists.
  void refuse_to_replace() const;

  /// Replaces the file, unless an input could not be read. Call it only if there was a report.
  void finish(bool all_were_read) { file_.value().finish(all_were_read, 1); }

 private:
  std::string path_ = "-";
  std::optional<FileDestination> file_;
};

/// --encoding and --column.
void add_text_flags(Flags& flags, InputOptions& options);

/// The FILE operands, with --recursive and those two.
struct FileFlags {
  std::vector<std::string> files;
  InputOptions options;

  FileFlags(Flags& flags, const std::string& form);
};

/// The same, with the defaults for the files' records.
struct InputFlags : FileFlags {
  GameFlags game;

  explicit InputFlags(Flags& flags, const std::string& form = "FILE...")
      : FileFlags(flags, form), game(flags, GameFlags::Use::as_defaults) {}

  FileInputs open(app::Threads threads = {}) const {
    FileInputs inputs(files, game.defaults(), options);
    inputs.use(std::move(threads));
    return inputs;
  }
};

/// --entries, for a command that needs only the players' aliases from the list.
class AliasesFlag {
 public:
  explicit AliasesFlag(Flags& flags);

  /// Reads the list, and keeps it out of the folders that `options` will open.
  Aliases read(InputOptions& options) const;

 private:
  std::string path_;
};

/// --player and --entries, for a command that studies one player's moves.
class PlayerFlags {
 public:
  explicit PlayerFlags(Flags& flags);

  ChosenPlayer read(InputOptions& options) const { return {name_, aliases_.read(options)}; }

 private:
  std::string name_;
  AliasesFlag aliases_;
};

/// --movetime, --depth, --nodes and --timeout.
struct LimitFlags {
  TimeControl given;

  /// The help names the flag and the value that apply if no limit is given.
  LimitFlags(Flags& flags, const std::string& default_flag, const std::string& default_value);

  /// Adds --tc, for a command that has clocks.
  void add_clock(Flags& flags);
  TimeControl time_control(const GoLimits& otherwise) const;
};

/// Engines' commands, and the --option flags for them.
struct EngineFlags {
  std::vector<std::string> commands;
  std::vector<std::string> options;

  explicit EngineFlags(Flags& flags);
  std::vector<EngineSpec> specs() const;
  /// Adds the options to engines that come from elsewhere.
  std::vector<EngineSpec> with_options(std::vector<EngineSpec> engines) const;
};

/// --engine, with its options and limits, for a command that asks an engine about positions.
struct AnalysisFlags {
  EngineFlags engines;
  LimitFlags limits;

  explicit AnalysisFlags(Flags& flags);

  /// The --engine, or else the built-in one at its best.
  std::unique_ptr<Engine> engine() const;
};

void add_timeout_flag(Flags& flags, const std::function<void(Milliseconds)>& set,
                      const std::string& help);
void add_illegal_flag(Flags& flags, IllegalAction& illegal);
void add_level_flag(Flags& flags, Level& level, const std::string& help);

/// Adds --position, which is looked for among games of any kind.
void add_position_flag(Flags& flags, std::string& position, const std::string& help);

}  // namespace kavade::cli

// What every operation of the application layer shares: where its games come from, where written
// games go, and the form of its answer.
//
// The command line, the page and Python use the core only through app/. A front turns flags or
// arguments into a request, calls one operation, and shows the answer. This header also passes on
// the value types and the text helpers that a front needs for that.

#pragma once

#include <fmt/format.h>

#include "notation/document.hpp"
#include "notation/record_writer.hpp"
#include "record/ruling.hpp"
#include "rules/catalogue.hpp"
#include "text/front_advice.hpp"
#include "text/json_writer.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade::app {

/// Takes a long report piece by piece, so that the whole is never held.
using Sink = std::function<void(std::string_view)>;

/// What an operation has to say beside its data.
struct Outcome {
  std::vector<std::string> warnings{};
  bool found_fault = false;  ///< A record is at fault. The command line then exits 1.
};

template <class Data>
struct Answer : Outcome {
  Data data{};
};

/// What is left of a task once its work is done, such as writing the result.
using LastStep = std::function<void()>;

/// A piece of an operation's work. It is given the number of the thread that runs it.
using Task = std::function<LastStep(size_t thread)>;

/// The core starts no thread, so a front that has some lends them. `run` takes tasks until it gets
/// an empty one, and runs their last steps one at a time, in the order of the tasks.
struct Threads {
  size_t count = 1;
  std::function<void(size_t, const std::function<Task()>&)> run = run_one_by_one;

  static void run_one_by_one(size_t /*count*/, const std::function<Task()>& next_task) {
    while (const Task task = next_task()) task(0)();
  }
};

/// How many bytes of input make one task, though a task has at least one game and at most a batch.
enum class TaskSize : uint32_t {
  game = 0,           ///< For searching, which is slow.
  few_games = 16384,  ///< For writing, which may give thirty times the input. That still fits a
                      ///< processor's cache.
  batch = UINT32_MAX,
};

/// The games that one task is to work on, with the reader of its thread.
struct Share {
  const Batch& batch;
  std::span<const GameText> games;
  GameReader& reader;
  size_t thread;

  void read(const ParsedGameVisitor& visit) const;
};

/// The files or texts that an operation reads, a batch of games at a time.
class Inputs {
 public:
  explicit Inputs(Defaults defaults) : defaults_(std::move(defaults)) {}
  virtual ~Inputs() = default;

  /// Refills the batch, and returns false at the end.
  virtual bool next(Batch& batch) = 0;

  /// Is given each finding that the user should see beside the answer.
  virtual void show(const ParsedGame& /*parsed*/, const Finding& /*finding*/) {}

  /// False once an input could not be read to its end.
  virtual bool all_were_read() const { return true; }

  const Defaults& defaults() const { return defaults_; }
  void show_findings(const ParsedGame& parsed);

  /// Shows only the findings that say that the game may not count as it was meant.
  void show_doubts(const ParsedGame& parsed);

  /// Shows a game's doubts, or all the findings of text that is no game. A fault in such text is
  /// noted.
  void show_beside_answer(const ParsedGame& parsed, Outcome& outcome);

  /// Visits every game, and every stretch of text that holds none.
  void visit_all(const ParsedGameVisitor& visit);

  /// Visits only the games. A fault in the text between them is shown, and noted in the outcome.
  void visit_games(Outcome& outcome, const ParsedGameVisitor& visit);

  /// Shares the work of the two functions below among these threads.
  void use(Threads threads) { threads_ = std::move(threads); }
  const Threads& threads() const { return threads_; }

  /// Makes a task of each share of a batch. The batch lasts until the task's last step has run.
  void run_tasks(TaskSize size, Detail detail, const std::function<LastStep(const Share&)>& work);

  /// Visits everything in two steps. `work(parsed, thread)` may run on any thread. `finish(parsed,
  /// result)` then gets its result in the order of the input, and sees the findings but no record.
  template <class Work, class Finish>
  void visit_in_parallel(TaskSize size, Work work, Finish finish) {
    using Result = std::invoke_result_t<Work, const ParsedGame&, size_t>;
    run_tasks(size, Detail::record, [&](const Share& share) -> LastStep {
      const auto results = std::make_shared<std::vector<std::pair<Findings, Result>>>();
      results->reserve(share.games.size());
      share.read([&](const ParsedGame& parsed) {
        results->emplace_back(parsed.reading.findings, work(parsed, share.thread));
      });
      return [&finish, &batch = share.batch, games = share.games, results] {
        Locator locator = batch.locator();
        Reading reading;
        for (size_t at = 0; at < games.size(); ++at) {
          auto& [findings, result] = (*results)[at];
          reading.findings = std::move(findings);
          finish(parsed_game(batch, games[at], reading, locator), result);
        }
      };
    });
  }

 private:
  Defaults defaults_;
  Threads threads_;
};

/// Inputs that the front holds itself, as texts or as streams of bytes.
class SourceInputs : public Inputs {
 public:
  explicit SourceInputs(Defaults defaults = {}) : Inputs(std::move(defaults)) {}

  void add(Document document) { documents_.push_back(std::move(document)); }

  /// The text must outlive the inputs.
  void add_text(std::string name, std::string_view text) {
    add({std::move(name), std::make_unique<MemorySource>(text)});
  }

  bool next(Batch& batch) override;

  /// Says which input the last batch came from, counting from 0.
  size_t current() const { return current_; }

 private:
  std::vector<Document> documents_;
  std::optional<DocumentBatches> batches_;
  size_t current_ = 0;
};

/// Where an operation puts the games that it writes. It may be one of the inputs, so the operation
/// accounts for everything that it read.
class Destination {
 public:
  virtual ~Destination() = default;

  /// Writes text that is not records.
  virtual void write(std::string_view text) = 0;

  /// Returns the writer of the records. The first call fixes their format.
  virtual RecordWriter& records(Format format) = 0;

  /// Whether the game comes from the file that is to be replaced.
  virtual bool would_replace(const ParsedGame& parsed) = 0;

  /// Notes whether all of the game reached the output.
  virtual void account_for(const ParsedGame& parsed, bool was_kept) = 0;

  /// Is told of a game that was dropped as a repeat, though its notes may be its own.
  virtual void account_for_repeat(const ParsedGame& /*parsed*/) {}
};

/// What a front with an editor makes of a file.
struct Sheet {
  std::string name;
  std::string text;  ///< In UTF-8, whatever it was saved as.
};

/// Gives a file's text, or else each text or tab of an archive that has a game or a doubt. A
/// fault is found if some bytes were not valid, which checking the text then shows.
Checked<Answer<std::vector<Sheet>>> open_as_sheets(const Document& document);

}  // namespace kavade::app

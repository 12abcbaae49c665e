#include "python/searches.hpp"

#include <exception>
#include <utility>

#include "app/study.hpp"
#include "app/values.hpp"
#include "tables/table_file.hpp"

namespace kavade::python {
namespace {

namespace py = pybind11;

/// The GIL guards the cache.
TablePtr table_for(const State& state) {
  static TableCache tables(warn);
  return tables.find(state);
}

void warn_if_estimates_are_rough(const State& state) {
  if (const std::string warning = app::estimate_warning(state); !warning.empty()) warn(warning);
}

/// The built-in engine, for use by one thread while it does not hold the GIL.
class Searcher {
 public:
  Searcher(std::optional<uint64_t> nodes, const TablePtr& table)
      : nodes_(nodes),
        engine_(built_in_engine(
            Level::search, {.nodes = nodes}, 0, [this] { return raise_if_interrupted(); },
            [table](const State& /*start*/) { return table; })) {
    const py::module_ threading = py::module_::import("threading");
    gets_signals_ = threading.attr("current_thread")().is(threading.attr("main_thread")());
  }
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;

  std::optional<uint64_t> nodes() const { return nodes_; }

  /// Calls `work` with the GIL released. The GIL is not taken back in a destructor, because at exit
  /// Python ends a daemon thread by unwinding from that call, which would abort the process.
  void run(const std::function<void(Engine&)>& work) {
    next_check_ = Clock::now() + time_between_checks;
    std::exception_ptr error;
    PyThreadState* const thread = PyEval_SaveThread();
    try {
      work(*engine_);
    } catch (...) {
      error = std::current_exception();
    }
    PyEval_RestoreThread(thread);
    if (error) std::rethrow_exception(error);
  }

 private:
  /// Taking the GIL can mean a wait for another thread, so it is done seldom.
  static constexpr std::chrono::milliseconds time_between_checks{100};

  bool raise_if_interrupted() {
    if (!gets_signals_ || Clock::now() < next_check_) return false;
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    next_check_ = Clock::now() + time_between_checks;
    return false;
  }

  std::optional<uint64_t> nodes_;
  std::unique_ptr<Engine> engine_;
  bool gets_signals_ = false;
  Clock::time_point next_check_;
};

app::PositionValues search_position(const State& state, std::optional<uint64_t> nodes) {
  // Making an engine takes longer than a short search, so each thread keeps its last one. It is
  // moved out while in use, since a signal handler may call this again.
  thread_local std::unique_ptr<Searcher> kept;
  std::unique_ptr<Searcher> searcher = std::exchange(kept, nullptr);
  if (!searcher || searcher->nodes() != nodes)
    searcher = std::make_unique<Searcher>(nodes, nullptr);
  app::PositionValues values;
  searcher->run([&](Engine& engine) { values = app::evaluate(state, engine); });
  kept = std::move(searcher);
  if (!values.is_exact) warn_if_estimates_are_rough(state);
  return values;
}

}  // namespace

py::tuple evaluate(const State& state, std::optional<uint64_t> nodes) {
  const TablePtr table = table_for(state);
  const app::PositionValues values =
      table ? app::evaluate(state, *table) : search_position(state, nodes);
  py::dict by_action;
  for (const ActionValue& value : values.actions)
    by_action[py::str(state.action_text(value.action))] = value.scores[state.seat()];
  return py::make_tuple(scores_by_seat(state, values.scores), by_action, values.is_exact);
}

py::tuple analyse(const app::CheckedGame& game, std::optional<uint64_t> nodes,
                  const std::string& player) {
  if (const MaybeRefusal refusal = game.fault()) raise(*refusal);
  const TablePtr table = table_for(*game.record.start);
  if (!table) warn_if_estimates_are_rough(*game.record.start);
  Checked<app::AnalysedGame> answer = app::AnalysedGame();
  Searcher(nodes, table).run([&](Engine& engine) {
    answer = app::analysed(game, engine, {player});
  });
  const app::AnalysedGame analysed = value_or_raise(std::move(answer));
  return py::make_tuple(as_str(analysed.kgn), as_str(analysed.report), as_str(analysed.review));
}

py::str sum_up(const std::vector<std::string>& reviews) {
  return as_str(value_or_raise(app::sum_up(reviews, app::ReviewForm::json)));
}

}  // namespace kavade::python

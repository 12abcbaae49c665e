// kavade._core. Its games and streams are capsules, which Python cannot make by itself; the package
// dresses them as classes.

#include <pybind11/stl.h>

#include <utility>

#include "app/open_game.hpp"
#include "files/documents.hpp"
#include "files/folders.hpp"
#include "python/searches.hpp"
#include "python/state_type.hpp"
#include "system/failure.hpp"
#include "tables/table_file.hpp"

namespace kavade::python {
namespace {

namespace py = pybind11;

class PythonSource final : public ByteSource {
 public:
  explicit PythonSource(py::object read) : read_(std::move(read)) {}

  size_t read(std::string& out, size_t count) override {
    // It may give fewer bytes than were asked for, or more.
    for (bool has_more = true; has_more && waiting_.size() < count;) {
      const std::string piece = py::bytes(read_(count - waiting_.size()));
      waiting_ += piece;
      has_more = !piece.empty();
    }
    const size_t size = std::min(count, waiting_.size());
    out.append(waiting_, 0, size);
    waiting_.erase(0, size);
    return size;
  }

 private:
  py::object read_;
  std::string waiting_;
};

struct OpenStream {
  static constexpr const char* name = "kavade.stream";

  app::SourceInputs inputs;
  app::GameStream games{inputs};
  bool is_busy = false;  ///< For good, once a read has failed.

  OpenStream(Document document, Defaults defaults) : inputs(std::move(defaults)) {
    inputs.add(std::move(document));
  }
};

struct HeldGame : app::CheckedGame {
  static constexpr const char* name = "kavade.game";
};

template <class T>
py::object hold(std::unique_ptr<T> value) {
  return py::capsule(value.release(), T::name, [](PyObject* capsule) {
    delete static_cast<T*>(PyCapsule_GetPointer(capsule, T::name));
  });
}

template <class T>
T& held(const py::object& capsule) {
  void* value = PyCapsule_GetPointer(capsule.ptr(), T::name);
  if (value == nullptr) throw py::error_already_set();
  return *static_cast<T*>(value);
}

py::object next_game(const py::object& capsule) {
  auto& stream = held<OpenStream>(capsule);
  if (std::exchange(stream.is_busy, true))
    throw py::value_error("this stream is being read, or has failed");
  auto game = stream.games.next();
  stream.is_busy = false;
  return game ? hold(std::make_unique<HeldGame>(HeldGame{std::move(*game)})) : py::none();
}

py::tuple strs(const std::vector<std::string>& texts) {
  py::list all;
  for (const std::string& text : texts) all.append(as_str(text));
  return {all};
}

py::list nodes_of(const Line& line, const State& start) {
  py::list nodes;
  StatePtr state = start.clone();
  for (const Node& node : line) {
    const Notes& notes = node.notes();
    py::list variations;
    for (const Line& variation : notes.variations) variations.append(nodes_of(variation, *state));
    const std::string action = state->action_text(node.action);
    state->apply(node.action);
    nodes.append(py::make_tuple(action, wrap_state(state->clone()), notes.marks,
                                strs(notes.comments), strs(notes.comments_before), variations));
  }
  return nodes;
}

py::dict facts_of(const py::object& capsule) {
  using namespace pybind11::literals;
  const app::CheckedGame& game = held<HeldGame>(capsule);
  const Record& record = game.record;
  py::dict tags;
  for (const auto& [name, value] : game.tags()) tags[as_str(name)] = as_str(value);
  py::list findings;
  for (const app::LocatedFinding& finding : game.findings) {
    findings.append(py::make_tuple(
        finding.place.line, finding.place.column, finding.is_error() ? "error" : "warning",
        name_of(finding.code), as_str(finding.message), finding.turn, strs(finding.legal),
        finding.is_doubt,
        finding.place.tab.empty() ? py::object(py::none()) : as_str(finding.place.tab)));
  }
  return py::dict("number"_a = game.number, "is_game"_a = game.is_game,
                  "is_valid"_a = game.is_valid(), "tags"_a = tags, "findings"_a = findings,
                  "result"_a = result_text(record.result),
                  "start"_a = record.start ? wrap_state(record.start->clone()) : py::none(),
                  "standalone"_a = as_str(game.standalone), "comments"_a = strs(record.comments),
                  "closing_comments"_a = strs(record.closing_comments));
}

/// The state that a `position` line gives, whether the game is over, by repetition too, and the
/// states that came before.
py::tuple engine_position(const py::object& start, std::string_view words) {
  EnginePosition position(state_in(start).clone());
  py::list earlier;
  const auto keep = [&](const State& state) { earlier.append(wrap_state(state.clone())); };
  if (const auto refusal = position.set(words, keep)) raise(*refusal);
  return py::make_tuple(wrap_state(position.state().clone()), position.result().has_value(),
                        earlier);
}

/// The paths are bytes, since a file's name need not be UTF-8.
py::list files_in(const std::string& folder, bool is_recursive) {
  py::list paths;
  for (const std::string& path : files_named_by(
           folder,
           {.is_recursive = is_recursive, .warn = warn, .recursive_flag = "recursive=True"}))
    paths.append(py::bytes(path));
  return paths;
}

py::str with_tags(const std::string& standalone,
                  const std::vector<std::pair<std::string, std::string>>& changes) {
  std::vector<Tag> tags;
  tags.reserve(changes.size());
  for (const auto& [name, value] : changes) tags.push_back({name, value});
  return as_str(value_or_raise(app::with_tags(standalone, tags)));
}

/// The rest of the command line's advice is about flags that Python does not have.
std::string advice_for_python(FrontAdvice advice, Arguments arguments) {
  return advice == FrontAdvice::solve ? advice_to_solve(arguments) : "";
}

void define(py::module_& module) {
  set_adviser(advice_for_python);
  add_state_type(module);
  module.attr("version") = KAVADE_VERSION;
  module.def("open_stream",
             [](py::object read, const std::string& file, std::string_view game,
                std::string_view rules, std::string_view setup, const std::string& encoding) {
               if (const auto refusal = encoding.empty() ? std::nullopt : check_encoding(encoding))
                 raise(*refusal);
               return hold(std::make_unique<OpenStream>(
                   open_document(file, std::make_unique<PythonSource>(std::move(read)), encoding),
                   value_or_raise(Defaults::from(game, rules, setup))));
             });
  module.def("next_game", next_game);
  module.def("facts", facts_of);
  py::register_local_exception_translator([](std::exception_ptr error) {
    try {
      std::rethrow_exception(std::move(error));
    } catch (const Failure& failure) {
      PyErr_SetObject(PyExc_OSError, as_str(failure.what()).ptr());
    }
  });
  module.def("main_line", [](const py::object& game) {
    const Record& record = held<HeldGame>(game).record;
    return record.start ? nodes_of(record.main, *record.start) : py::list();
  });
  module.def("kgn", [](const py::object& game) { return as_str(held<HeldGame>(game).kgn()); });
  module.def("json", [](const py::object& game) {
    return as_str(value_or_raise(held<HeldGame>(game).json()));
  });
  module.def("ruling", [](const py::object& game, bool forfeits) {
    return as_str(held<HeldGame>(game).ruling_json(static_cast<IllegalAction>(forfeits)));
  });
  module.def("with_tags", with_tags);
  module.def("files_in", files_in);
  module.def("evaluate", [](const py::object& state, std::optional<uint64_t> nodes) {
    return evaluate(state_in(state), nodes);
  });
  module.def("analyse",
             [](const py::object& game, std::optional<uint64_t> nodes, const std::string& player) {
               return analyse(held<HeldGame>(game), nodes, player);
             });
  module.def("sum_up", sum_up);
  module.def("engine_position", engine_position);
  module.def("seconds_to_think", [](const py::object& state, std::string_view go_words) {
    return app::seconds_to_think(go_words, state_in(state).seat());
  });
}

}  // namespace
}  // namespace kavade::python

PYBIND11_MODULE(_core, module) { kavade::python::define(module); }

#include "python/state_type.hpp"

#include <array>

namespace kavade::python {
namespace {

namespace py = pybind11;

struct StateObject {
  PyObject base;
  State* state;
};

PyTypeObject* state_type = nullptr;
PyObject* one_zero = nullptr;  ///< An array.array of one float.

const State& state_of(PyObject* self) { return *reinterpret_cast<StateObject*>(self)->state; }

/// Takes ownership of a new reference, or throws the pending Python error if it is null.
py::object steal_or_throw(PyObject* object) {
  if (object == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

/// Runs `work`, and turns a C++ exception into a Python error, since none may reach the
/// interpreter.
template <class Work>
PyObject* guarded(Work work) noexcept {
  try {
    return py::object(work()).release().ptr();
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const py::builtin_exception& error) {
    error.set_error();
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_MemoryError, error.what());
  }
  return nullptr;
}

/// Adapts a function of a State to the signature of a CPython method or getter.
template <auto work, class Unused = PyObject>
PyObject* on_state(PyObject* self, Unused* /*nothing*/) {
  return guarded([&] { return work(state_of(self)); });
}

std::string_view text_in(PyObject* object) {
  if (PyUnicode_Check(object) == 0)
    throw py::type_error(std::string("expected a str, not ") + Py_TYPE(object)->tp_name);
  Py_ssize_t size = 0;
  const char* text = PyUnicode_AsUTF8AndSize(object, &size);
  if (text == nullptr) throw py::error_already_set();
  return {text, static_cast<size_t>(size)};
}

PyObject* new_state(PyTypeObject* /*type*/, PyObject* arguments, PyObject* keywords) {
  std::array<const char*, 4> names{"game", "rules", "position", nullptr};
  std::array<PyObject*, 3> given{nullptr, Py_None, Py_None};
  if (PyArg_ParseTupleAndKeywords(arguments, keywords, "O|OO:State",
                                  const_cast<char**>(names.data()), &given[0], &given[1],
                                  &given[2]) == 0)
    return nullptr;
  const auto text_or_none = [](PyObject* object) {
    return object == Py_None ? "" : text_in(object);
  };
  return guarded([&] {
    return wrap_state(value_or_raise(
        make_state(text_in(given[0]), text_or_none(given[1]), text_or_none(given[2]))));
  });
}

void destroy(PyObject* self) {
  delete reinterpret_cast<StateObject*>(self)->state;
  PyObject_Free(self);
  Py_DECREF(state_type);
}

/// Lists the legal actions, each as the Python object that `describe` makes of it.
template <class Describe>
py::list list_actions(const State& state, Describe describe) {
  const ActionList legal = state.actions();
  py::list items(legal.size());
  for (size_t index = 0; index < legal.size(); ++index)
    PyList_SET_ITEM(items.ptr(), static_cast<Py_ssize_t>(index),
                    describe(legal[index]).release().ptr());
  return items;
}

py::list actions(const State& state) {
  return list_actions(state, [&](Action action) { return py::str(state.action_text(action)); });
}

py::list action_ids(const State& state) {
  return list_actions(state, [&](Action action) { return py::int_(state.action_id(action)); });
}

py::dict chances(const State& state) {
  py::dict odds;
  for (const Action action : state.actions()) {
    if (action.is_throw())
      odds[py::str(state.action_text(action))] = state.shells().chance_of(action.value);
  }
  return odds;
}

/// Returns an array.array, which numpy can share and pickle can save. That type has no C API, and
/// repeating an array of one zero is the quickest way to make one.
py::object observation(const State& state) {
  py::object numbers = steal_or_throw(PySequence_Repeat(one_zero, state.observation_size()));
  Py_buffer buffer;
  if (PyObject_GetBuffer(numbers.ptr(), &buffer, PyBUF_WRITABLE) != 0)
    throw py::error_already_set();
  state.write_observation({static_cast<float*>(buffer.buf), buffer.len / sizeof(float)});
  PyBuffer_Release(&buffer);
  return numbers;
}

py::list pieces(const State& state) {
  using namespace pybind11::literals;
  py::list all;
  for (const StackedPiece& piece : stacked_pieces(state, state.layout())) {
    const py::dict entry(
        "piece"_a = piece.name, "seat"_a = piece.seat + 1,
        "square"_a = piece.cell.empty() ? py::object(py::none()) : as_str(piece.cell),
        "level"_a = piece.level);
    if (piece.fixed) entry["fixed"] = true;
    if (piece.is_pair) entry["paired"] = true;
    all.append(entry);
  }
  return all;
}

/// An id may be any integer, numpy's among them, but not True or False.
Checked<Action> action_in(const State& state, PyObject* given) {
  if (PyUnicode_Check(given) != 0) return app::read_action(state, text_in(given));
  if (PyIndex_Check(given) == 0 || PyBool_Check(given) != 0)
    throw py::type_error(std::string("an action is a str or an int, not ") +
                         Py_TYPE(given)->tp_name);
  const Py_ssize_t id = PyNumber_AsSsize_t(given, nullptr);
  if (id == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
  return app::action_with_id(state, id);
}

PyObject* after(PyObject* self, PyObject* given) {
  return guarded([&] {
    auto action = action_in(state_of(self), given);
    if (!action) raise(action.refusal(), "IllegalAction");
    return wrap_state(state_of(self).after(*action));
  });
}

py::object game_id(const State& state) { return as_str(state.game().id); }
py::object rules(const State& state) { return as_str(rules_text(state)); }
py::object seat(const State& state) { return py::int_(state.seat() + 1); }
py::object seats(const State& state) { return py::int_(state.seats()); }
py::object action_count(const State& state) { return py::int_(state.action_id_count()); }
py::object is_over(const State& state) { return py::bool_(state.is_over()); }
py::object position(const State& state) { return as_str(state.text()); }
py::object picture(const State& state) { return as_str(app::state_picture(state)); }
py::object diagram(const State& state) { return as_str(app::state_diagram(state)); }
py::object result(const State& state) {
  return state.is_over() ? py::object(as_str(state.provisional_result().text())) : py::none();
}

py::object scores(const State& state) {
  if (!state.is_over()) return py::none();
  return scores_by_seat(state, scores_of(state.provisional_result()));
}

/// The constructor's arguments for this state. Equality, hashing, pickling and repr all use them.
py::object identity(const State& state) {
  return py::make_tuple(game_id(state), rules(state), position(state));
}

py::object reduced(const State& state) {
  return py::make_tuple(py::handle(reinterpret_cast<PyObject*>(state_type)), identity(state));
}

py::object represented(const State& state) {
  return py::str("kavade.State{!r}").format(identity(state));
}

template <auto work>
PyObject* as_text(PyObject* self) {
  return on_state<work, void>(self, nullptr);
}

PyObject* compare(PyObject* self, PyObject* other, int how) {
  if (Py_TYPE(other) != state_type || (how != Py_EQ && how != Py_NE)) Py_RETURN_NOTIMPLEMENTED;
  return guarded([&] {
    return py::bool_(identity(state_of(self)).equal(identity(state_of(other))) == (how == Py_EQ));
  });
}

Py_hash_t hash(PyObject* self) {
  const auto parts = py::reinterpret_steal<py::object>(as_text<identity>(self));
  return parts ? PyObject_Hash(parts.ptr()) : -1;
}

template <auto work>
PyGetSetDef property(const char* name, const char* help) {
  return {name, on_state<work, void>, nullptr, help, nullptr};
}

template <class Function>
PyType_Slot slot(int number, Function* function) {
  return {number, reinterpret_cast<void*>(function)};
}

}  // namespace

void add_state_type(py::module_& module) {
  static std::array<PyMethodDef, 10> methods{
      {{"actions", on_state<actions>, METH_NOARGS,
        "The legal actions, as text. Every throw that is owed comes before a move."},
       {"chances", on_state<chances>, METH_NOARGS,
        "Each throw's odds with fair shells; empty unless a throw is owed."},
       {"action_ids", on_state<action_ids>, METH_NOARGS,
        "The ids of the legal actions, in the order of actions()."},
       {"after", after, METH_O,
        "The state after an action, as text or an id. Raises IllegalAction."},
       {"observation", on_state<observation>, METH_NOARGS,
        "The position from the mover's side, as an array of float32 of a fixed length."},
       {"diagram", on_state<diagram>, METH_NOARGS, "The board, as lines of text."},
       {"svg", on_state<picture>, METH_NOARGS, "The board, as a picture."},
       {"_repr_svg_", on_state<picture>, METH_NOARGS, nullptr},
       {"__reduce__", on_state<reduced>, METH_NOARGS, nullptr},
       {}}};
  static std::array properties{
      property<game_id>("game", "The game's id."),
      property<rules>("rules", "The options, as a Rules tag has them."),
      property<seat>("seat", "The seat to play, from 1."),
      property<seats>("seats", "How many play."),
      property<action_count>("action_count", "How many action ids this game has under its rules."),
      property<pieces>("pieces", "Each piece, with its seat, its square and its level in a stack."),
      property<is_over>("is_over", "Whether the board has ended the game."),
      property<result>("result", "Such as '1-0'; None until the game is over."),
      property<scores>("scores", "Each seat's score from 0 to 1; None until the game is over."),
      PyGetSetDef{}};
  static std::string help =
      "State(game, rules=None, position=None)\n--\n\nA position of a game. It never changes.";
  std::array slots{slot(Py_tp_new, new_state),          slot(Py_tp_dealloc, destroy),
                   slot(Py_tp_str, as_text<position>),  slot(Py_tp_repr, as_text<represented>),
                   slot(Py_tp_richcompare, compare),    slot(Py_tp_hash, hash),
                   slot(Py_tp_methods, methods.data()), slot(Py_tp_getset, properties.data()),
                   slot(Py_tp_doc, help.data()),        PyType_Slot{}};
  PyType_Spec spec{"kavade.State", sizeof(StateObject), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots.data()};
  py::object type = steal_or_throw(PyType_FromSpec(&spec));
  module.attr("State") = type;
  one_zero = py::module_::import("array").attr("array")("f", py::make_tuple(0)).release().ptr();
  state_type = reinterpret_cast<PyTypeObject*>(type.release().ptr());
}

py::object wrap_state(StatePtr state) {
  py::object object =
      steal_or_throw(reinterpret_cast<PyObject*>(PyObject_New(StateObject, state_type)));
  reinterpret_cast<StateObject*>(object.ptr())->state = state.release();
  return object;
}

const State& state_in(py::handle object) {
  if (Py_TYPE(object.ptr()) != state_type) throw py::type_error("expected a kavade.State");
  return state_of(object.ptr());
}

py::dict scores_by_seat(const State& state, const ExpectedScores& shares) {
  py::dict by_seat;
  for (int each = 0; each < state.seats(); ++each) by_seat[py::int_(each + 1)] = shares[each];
  return by_seat;
}

void warn(std::string_view message) {
  // Level 1 is the package's own function, and level 2 is its caller.
  py::module_::import("warnings").attr("warn")(as_str(message), py::handle(PyExc_UserWarning), 2);
}

void raise(const Refusal& refusal, const char* name) {
  const py::object type = py::module_::import("kavade._errors").attr(name);
  PyErr_SetObject(type.ptr(), type(as_str(refusal.message), as_str(name_of(refusal.code))).ptr());
  throw py::error_already_set();
}

py::str as_str(std::string_view text) {
  return steal_or_throw(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

}  // namespace kavade::python

// The Python class kavade.State, and the helpers that the rest of the module uses to pass states,
// text and refusals to Python.

#pragma once

#include <pybind11/pybind11.h>

#include "app/play.hpp"
#include "app/records.hpp"

namespace kavade::python {

/// Adds the class State. It uses the CPython API directly, because a pybind11 class would make a
/// playout several times slower, and would let __new__ make a State with no position.
void add_state_type(pybind11::module_& module);

pybind11::object wrap_state(StatePtr state);

/// Unwraps a kavade.State. It raises TypeError for any other object.
const State& state_in(pybind11::handle object);

/// Makes a dict of scores whose keys are the seats, from 1.
pybind11::dict scores_by_seat(const State& state, const ExpectedScores& shares);

/// Issues a UserWarning, which may raise.
void warn(std::string_view message);

/// Raises the package's exception of this name, with the refusal's code.
[[noreturn]] void raise(const Refusal& refusal, const char* name = "Refusal");

template <class T>
T value_or_raise(Checked<T> checked) {
  if (!checked) raise(checked.refusal());
  return std::move(*checked);
}

/// Converts text to a Python str. Bytes that are not UTF-8 become U+FFFD.
pybind11::str as_str(std::string_view text);

}  // namespace kavade::python

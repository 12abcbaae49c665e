#pragma once

#include <pybind11/pybind11.h>

#include "app/play.hpp"
#include "app/records.hpp"

namespace kavade::python {

/// Adds the class State. It is written against Python's own interface and not as a pybind11 class,
/// which would cost a playout several times as much, and would let __new__ make one with no
/// position.
void add_state_type(pybind11::module_& module);

pybind11::object wrap_state(StatePtr state);

/// Raises TypeError for any other object.
const State& state_in(pybind11::handle object);

/// Raises the package's exception of this name, with the refusal's code.
[[noreturn]] void raise(const Refusal& refusal, const char* name = "Refusal");

template <class T>
T value_or_throw(Checked<T> checked) {
  if (!checked) raise(checked.refusal());
  return std::move(*checked);
}

/// Bytes that are not UTF-8 become U+FFFD.
pybind11::str as_str(std::string_view text);

}  // namespace kavade::python

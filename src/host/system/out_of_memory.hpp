// Ending the program with a message, and not an abort, when memory runs out.

#pragma once

namespace kavade {

/// Says on standard error that memory has run out. It needs none to do so.
void report_out_of_memory();

/// A std::bad_alloc cannot leave a destructor or a thread. After this call, the program then
/// reports it and exits with `status`.
void exit_if_memory_runs_out(int status);

}  // namespace kavade

#pragma once

#include <atomic>
#include <cstdio>
#include <optional>

#include "os/descriptor.hpp"

// The standard input and output of this process.

namespace tablier::os {

bool is_terminal(std::FILE* stream);

/// The next byte of the standard input, unbuffered; nothing at its end, or once `stop` is raised.
std::optional<char> read_input_byte(const std::atomic<bool>& stop);

/// Takes the standard output for the caller alone. What else is printed goes to the error output.
Descriptor take_output();

/// Lets the writer of the standard input, if that is a pipe, run further ahead. A system may say
/// no.
void widen_input_pipe(int bytes);

/// Makes a write to a closed pipe, or past the limit on a file's size, fail with an error. By
/// default either ends the process without a word.
void report_failed_writes();

}  // namespace tablier::os

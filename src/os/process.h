#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/path.h"

namespace kiln::os {

/// Call it first. Readies the console and the allocator, and gives the program's arguments as UTF-8.
[[nodiscard]] std::vector<std::string> start_program(int count, char** arguments);

/// Empty when it is not set.
[[nodiscard]] std::string environment(const char* name);
/// The line that sets a variable in this system's usual shell.
[[nodiscard]] std::string line_that_sets(std::string_view variable, std::string_view value);

enum class Stream : std::uint8_t { input, output, error };

/// Whether a person is at it and, for output, whether it knows colours.
[[nodiscard]] bool is_terminal(Stream stream);
/// Writes UTF-8 at once. A file or a pipe gets exactly these bytes.
void print(Stream stream, std::string_view text);

/// From now on the first Ctrl+C only sets the flag, and a second one ends the process. Nor does a reader of the output
/// that has gone away, such as `head`, end it.
void catch_interrupts(std::atomic<bool>& interrupted);

/// Whether the program was opened from a file manager, in a window that will close when it ends.
[[nodiscard]] bool has_own_window();
/// Where this user keeps their work.
[[nodiscard]] Path documents_folder();
/// Only for a program that `has_own_window`. Says whether a browser was found.
bool open_in_browser(const std::string& address);

/// Lets a listening socket take a port that has just been closed, but never one that is in use.
void claim_port_alone(std::uintptr_t socket);
/// Just after it has failed, such as `address already in use`.
[[nodiscard]] std::string why_not_listening();

}  // namespace kiln::os

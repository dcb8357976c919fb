#include "os/process.h"

#include <fmt/core.h>

#include <span>

#include "os/windows/system.h"
// These need windows.h first.
#include <shellapi.h>
#include <shlobj.h>

namespace kiln::os {
namespace {

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::input    ? STD_INPUT_HANDLE
                      : stream == Stream::output ? STD_OUTPUT_HANDLE
                                                 : STD_ERROR_HANDLE);
}

/// Nothing for a file or a pipe.
std::optional<DWORD> console_mode(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 ? std::optional(mode) : std::nullopt;
}

std::atomic<bool>* interrupt_flag = nullptr;

BOOL WINAPI on_interrupt(DWORD event) {
  return static_cast<BOOL>((event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) && !interrupt_flag->exchange(true));
}

}  // namespace

std::vector<std::string> start_program(int /*count*/, char** /*arguments*/) {
  if (const auto mode = console_mode(Stream::error)) {
    SetConsoleMode(handle_of(Stream::error), *mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  // Those of `main` have lost every letter that the system's code page lacks.
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (const wchar_t* argument : std::span(wide, count)) arguments.push_back(to_utf8(argument));
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

std::string environment(const char* name) {
  const std::wstring wide = to_wide(name);
  return to_utf8(
      text_from([&](wchar_t* into, DWORD room) { return GetEnvironmentVariableW(wide.c_str(), into, room); }));
}

std::string line_that_sets(std::string_view variable, std::string_view value) {
  return fmt::format("$env:{} = \"{}\"", variable, value);
}

bool is_terminal(Stream stream) {
  const std::optional<DWORD> mode = console_mode(stream);
  return mode && (stream == Stream::input || (*mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
}

void print(Stream stream, std::string_view text) {
  DWORD count = 0;
  if (console_mode(stream)) {
    const std::wstring wide = to_wide(text);
    WriteConsoleW(handle_of(stream), wide.data(), wide.size(), &count, nullptr);
  } else {
    WriteFile(handle_of(stream), text.data(), text.size(), &count, nullptr);
  }
}

void catch_interrupts(std::atomic<bool>& interrupted) {
  interrupt_flag = &interrupted;
  SetConsoleCtrlHandler(on_interrupt, TRUE);
}

bool has_own_window() {
  DWORD process = 0;
  return console_mode(Stream::input) && console_mode(Stream::error) && GetConsoleProcessList(&process, 1) == 1;
}

Path documents_folder() {
  wchar_t* found = nullptr;
  const bool known = SHGetKnownFolderPath(FOLDERID_Documents, 0, nullptr, &found) == S_OK;
  const Path folder = known ? to_utf8(found) : environment("USERPROFILE");
  CoTaskMemFree(found);
  return folder;
}

bool open_in_browser(const std::string& address) {
  constexpr std::intptr_t last_error_number = 32;
  return std::bit_cast<std::intptr_t>(ShellExecuteW(nullptr, L"open", to_wide(address).c_str(), nullptr, nullptr,
                                                    SW_SHOWNORMAL)) > last_error_number;
}

void claim_port_alone(std::uintptr_t socket) {
  const BOOL yes = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes), sizeof yes);
}

std::string why_not_listening() { return "address already in use, or reserved"; }

}  // namespace kiln::os

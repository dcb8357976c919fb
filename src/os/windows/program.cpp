#include "os/program.h"

#include <algorithm>
#include <array>

#include "core/split.h"
#include "os/process.h"
#include "os/windows/system.h"

namespace kiln::os {
namespace {

constexpr DWORD pipe_bytes = 4 << 20;

/// As the C runtime takes a command line apart: backslashes count only before a quote.
std::wstring quoted_argument(std::string_view argument) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : argument) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return to_wide(text.append(backslashes, '\\') + '"');
}

struct Pipe {
  Handle ours{nullptr, CloseHandle};
  Handle theirs{nullptr, CloseHandle};

  bool open() {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, pipe_bytes) == 0) return false;
    ours.reset(reading);
    theirs.reset(writing);
    return SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != 0;
  }

  /// What is waiting, since such a pipe cannot be waited on. It closes one that has ended.
  std::string_view read(std::string& buffer) {
    DWORD size = 0;
    const bool lives = ours && PeekNamedPipe(ours.get(), nullptr, 0, nullptr, &size, nullptr) != 0 &&
                       (size == 0 || ReadFile(ours.get(), buffer.data(), std::min(size, pipe_bytes), &size, nullptr));
    if (!lives) ours.reset();
    return {buffer.data(), lives ? size : 0};
  }
};

/// A running program, which is ended if it outlives this.
class Child {
 public:
  Child() = default;
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    // Its files are free only once it has gone.
    if (process_ && TerminateProcess(process_.get(), 1) != 0) WaitForSingleObject(process_.get(), INFINITE);
  }

  std::error_code start(const std::wstring& program, std::wstring line) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE opened =
        CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, nullptr);
    if (opened == INVALID_HANDLE_VALUE) return last_error();
    const Handle nothing(opened, CloseHandle);
    if (!output_.open() || !complaints_.open()) return last_error();

    // Only these are inherited, or a program that another thread starts would hold this one's pipes open.
    std::array handles{opened, output_.theirs.get(), complaints_.theirs.get()};
    SIZE_T room = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &room);
    std::vector<std::uint64_t> storage(room / sizeof(std::uint64_t) + 1);
    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = handles[0];
    startup.StartupInfo.hStdOutput = handles[1];
    startup.StartupInfo.hStdError = handles[2];
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    if (InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &room) == 0) return last_error();
    PROCESS_INFORMATION started{};
    const bool runs = UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &handles,
                                                sizeof handles, nullptr, nullptr) != 0 &&
                      CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                                     EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, nullptr, nullptr,
                                     &startup.StartupInfo, &started) != 0;
    const std::error_code error = runs ? std::error_code() : last_error();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    output_.theirs.reset();
    complaints_.theirs.reset();
    if (runs) {
      CloseHandle(started.hThread);
      process_.reset(started.hProcess);
    }
    return error;
  }

  Answer<Ending> follow(std::chrono::milliseconds patience, const OutputReader& take) {
    using Clock = std::chrono::steady_clock;
    Ending ending;
    std::string buffer(pipe_bytes, '\0');
    for (Clock::time_point heard = Clock::now(); output_.ours || complaints_.ours;) {
      const std::string_view output = output_.read(buffer);
      if (!output.empty() && !take(output)) return tl::unexpected(std::make_error_code(std::errc::operation_canceled));
      const std::string_view complaint = complaints_.read(buffer);
      ending.complaints += complaint.substr(0, most_complaints - ending.complaints.size());
      if (!output.empty() || !complaint.empty()) {
        heard = Clock::now();
      } else if (Clock::now() - heard > patience) {
        return tl::unexpected(std::make_error_code(std::errc::timed_out));
      } else {
        Sleep(1);
      }
    }
    DWORD code = 1;
    WaitForSingleObject(process_.get(), INFINITE);
    GetExitCodeProcess(process_.get(), &code);
    process_.reset();
    ending.status = static_cast<int>(code);
    return ending;
  }

 private:
  Pipe output_;
  Pipe complaints_;
  Handle process_{nullptr, CloseHandle};
};

}  // namespace

std::optional<Path> find_program(std::string_view name) {
  std::string folders = environment("PATH");
  std::erase(folders, '"');
  for (const std::string_view folder : split(folders, ";")) {
    // Never a .bat or a .cmd, whose arguments a shell would read.
    Path place = Path(folder) / (std::string(name) + ".exe");
    if (!place.native().is_absolute()) continue;
    if (const Answer<Status> found = status(place); found && found->kind == Kind::file) return place;
  }
  return std::nullopt;
}

Answer<Ending> run_program(const Path& program, const std::vector<std::string>& arguments,
                           std::chrono::milliseconds patience, const OutputReader& take) {
  std::string name = program.string();
  std::ranges::replace(name, '/', '\\');
  std::wstring line = quoted_argument(name);
  for (const std::string& argument : arguments) line += L' ' + quoted_argument(argument);
  Child child;
  if (const std::error_code error = child.start(to_wide(name), std::move(line))) return tl::unexpected(error);
  return child.follow(patience, take);
}

Path temporary_folder() {
  return to_utf8(text_from([](wchar_t* into, DWORD room) { return GetTempPathW(room, into); }));
}

}  // namespace kiln::os

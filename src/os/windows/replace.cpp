// Replacing a file that an editor, a game or a virus scanner may have open.
#include <chrono>
#include <thread>
#include <tuple>

#include "os/file.h"
#include "os/windows/system.h"

namespace kiln::os {
namespace {

template <class Attempt>
std::error_code again_while_busy(Attempt attempt) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 3s;
  std::error_code error = attempt();
  while (error == std::errc::device_or_resource_busy && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(20ms);
    error = attempt();
  }
  return error;
}

std::error_code error_opening(const Path& path, DWORD access) {
  const Answer<Handle> file = open_handle(path, access, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
  return file ? std::error_code() : file.error();
}

std::error_code overwrite(const Path& from, const Path& to) {
  const Answer<File> source = File::open(from, File::Mode::read);
  if (!source) return source.error();
  std::string bytes(source->size().value_or(0), '\0');
  if (const Answer<std::size_t> read = source->read_at(0, bytes); !read) return read.error();
  const Answer<Handle> target = open_handle(to, GENERIC_WRITE);
  if (!target) return target.error();
  // The length comes first: it is what a full disk, or a program that has mapped the file, refuses.
  FILE_END_OF_FILE_INFO end{.EndOfFile = {.QuadPart = std::ssize(bytes)}};
  DWORD written = 0;
  return error_of(SetFileInformationByHandle(target->get(), FileEndOfFileInfo, &end, sizeof end) != 0 &&
                  WriteFile(target->get(), bytes.data(), bytes.size(), &written, nullptr) != 0 &&
                  FlushFileBuffers(target->get()) != 0);
}

std::error_code try_to_replace(const Path& from, const Path& to) {
  const std::wstring source = long_form(from);
  const std::wstring target = long_form(to);
  const std::error_code refused = error_of(MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING));
  if (refused != std::errc::permission_denied && refused != std::errc::device_or_resource_busy) return refused;
  if (const std::error_code scanned = error_opening(from, DELETE)) return scanned;

  // An open file cannot be moved over, but its holder may let it be moved aside.
  const std::wstring aside = source + L".old.tmp";
  if (MoveFileExW(target.c_str(), aside.c_str(), 0) != 0) {
    const std::error_code error = error_of(MoveFileExW(source.c_str(), target.c_str(), 0));
    error ? MoveFileExW(aside.c_str(), target.c_str(), 0) : DeleteFileW(aside.c_str());
    return error;
  }
  const std::error_code error = overwrite(from, to);
  if (!error) std::ignore = remove(from);
  return error;
}

}  // namespace

std::error_code await_replaceable(const Path& path) {
  const DWORD attributes = GetFileAttributesW(long_form(path).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES)
    return GetLastError() == ERROR_INVALID_NAME ? last_error() : std::error_code();
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) return std::make_error_code(std::errc::permission_denied);
  return again_while_busy(
      [&] { return error_opening(path, DELETE) ? error_opening(path, GENERIC_WRITE) : std::error_code(); });
}

std::error_code replace(const Path& from, const Path& to) {
  return again_while_busy([&] { return try_to_replace(from, to); });
}

}  // namespace kiln::os

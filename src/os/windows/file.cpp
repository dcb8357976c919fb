#include "os/file.h"

#include <bit>

#include "os/windows/system.h"

namespace kiln::os {
namespace {

constexpr std::uint64_t end_of_file = ~std::uint64_t{0};

OVERLAPPED place_at(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

}  // namespace

Answer<File> File::open(const Path& path, Mode mode) {
  Answer<Handle> handle = mode == Mode::read     ? open_handle(path, GENERIC_READ)
                          : mode == Mode::create ? open_handle(path, GENERIC_WRITE, CREATE_NEW)
                                                 : open_handle(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
  if (!handle) return tl::unexpected(handle.error());
  return File(std::bit_cast<std::intptr_t>(handle->release()));
}

Answer<std::uint64_t> File::size() const {
  LARGE_INTEGER size{};
  if (GetFileSizeEx(as_handle(handle_), &size) == 0) return tl::unexpected(last_error());
  return size.QuadPart;
}

Answer<std::size_t> File::read_at(std::uint64_t offset, std::span<char> into) const {
  OVERLAPPED place = place_at(offset);
  DWORD count = 0;
  if (ReadFile(as_handle(handle_), into.data(), into.size(), &count, &place) == 0 &&
      GetLastError() != ERROR_HANDLE_EOF) {
    return tl::unexpected(last_error());
  }
  return count;
}

std::error_code File::write(std::string_view bytes) const {
  OVERLAPPED place = place_at(end_of_file);
  DWORD count = 0;
  return error_of(WriteFile(as_handle(handle_), bytes.data(), bytes.size(), &count, &place));
}

std::error_code File::truncate(std::uint64_t size) const {
  FILE_END_OF_FILE_INFO end{.EndOfFile = {.QuadPart = static_cast<LONGLONG>(size)}};
  return error_of(SetFileInformationByHandle(as_handle(handle_), FileEndOfFileInfo, &end, sizeof end));
}

std::error_code File::lock() const {
  // Locked bytes cannot be read, so it is one that no file reaches.
  OVERLAPPED place = place_at(end_of_file / 4);
  return error_of(LockFileEx(as_handle(handle_), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &place));
}

std::error_code File::flush() const { return error_of(FlushFileBuffers(as_handle(handle_))); }

std::error_code File::close() {
  return handle_ == closed ? std::error_code() : error_of(CloseHandle(as_handle(std::exchange(handle_, closed))));
}

}  // namespace kiln::os

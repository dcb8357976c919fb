#include "os/disk.h"

#include <algorithm>
#include <bit>

#include "os/windows/system.h"

namespace kiln::os {
namespace {

/// Other reparse points, such as a cloud folder's files, are what they seem.
Kind kind_of(DWORD attributes, DWORD reparse_tag) {
  if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(reparse_tag)) return Kind::link;
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Kind::folder : Kind::file;
}

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

Answer<Status> status_of(const Handle& file) {
  if (GetFileType(file.get()) != FILE_TYPE_DISK) return Status{.kind = Kind::other};
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileInformationByHandle(file.get(), &about) == 0) return tl::unexpected(last_error());
  // Not every file system answers these two.
  FILE_BASIC_INFO times{};
  FILE_ATTRIBUTE_TAG_INFO tag{};
  GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times);
  GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &tag, sizeof tag);

  constexpr std::int64_t ticks_a_second = 10'000'000;
  constexpr std::int64_t seconds_from_1601_to_1970 = 11'644'473'600;
  const auto written = std::bit_cast<std::int64_t>(about.ftLastWriteTime);
  const std::uint64_t index = joined(about.nFileIndexHigh, about.nFileIndexLow);
  const std::uint64_t size = joined(about.nFileSizeHigh, about.nFileSizeLow);
  return Status{
      .kind = kind_of(about.dwFileAttributes, tag.ReparseTag),
      .size = size,
      .identity = {about.dwVolumeSerialNumber, index},
      .stamp = {static_cast<std::int64_t>(index), static_cast<std::int64_t>(size), written, times.ChangeTime.QuadPart},
      .written = std::chrono::sys_seconds(std::chrono::seconds(written / ticks_a_second - seconds_from_1601_to_1970))};
}

}  // namespace

Answer<Status> status(const Path& path) { return open_handle(path, FILE_READ_ATTRIBUTES).and_then(status_of); }

Answer<Status> link_status(const Path& path) {
  return open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT).and_then(status_of);
}

Answer<std::vector<Entry>> list(const Path& folder) {
  std::wstring pattern = long_form(folder);
  if (pattern.empty()) return tl::unexpected(std::make_error_code(std::errc::no_such_file_or_directory));
  pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
  WIN32_FIND_DATAW found{};
  HANDLE first = FindFirstFileW(pattern.c_str(), &found);
  // An empty drive has not even `.` in it.
  if (first == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND) return std::vector<Entry>();
  if (first == INVALID_HANDLE_VALUE) return tl::unexpected(last_error());
  const std::unique_ptr<void, decltype(&FindClose)> search(first, FindClose);
  std::vector<Entry> entries;
  do {
    std::string name = to_utf8(found.cFileName);
    if (name != "." && name != "..")
      entries.push_back({std::move(name), kind_of(found.dwFileAttributes, found.dwReserved0)});
  } while (FindNextFileW(first, &found) != 0);
  if (GetLastError() != ERROR_NO_MORE_FILES) return tl::unexpected(last_error());
  std::ranges::sort(entries, {}, &Entry::name);
  return entries;
}

Path absolute(const Path& path) { return from_long_form(long_form(path.empty() ? "." : path)); }

Answer<Path> canonical(const Path& path) {
  return open_handle(path, FILE_READ_ATTRIBUTES).map([&](const Handle& file) {
    const std::wstring real =
        text_from([&](wchar_t* into, DWORD room) { return GetFinalPathNameByHandleW(file.get(), into, room, 0); });
    // Some drives in memory, and some of a virtual machine's host, cannot say.
    return real.empty() ? absolute(path) : from_long_form(real);
  });
}

Answer<Path> read_link(const Path& path) {
  const Answer<Status> link = link_status(path);
  if (!link || link->kind != Kind::link) return tl::unexpected(std::make_error_code(std::errc::invalid_argument));
  return canonical(path);
}

bool is_writable(const Path& folder) { return open_handle(folder, FILE_ADD_FILE).has_value(); }

std::error_code make_folder(const Path& path) {
  const std::error_code error = error_of(CreateDirectoryW(long_form(path).c_str(), nullptr));
  if (!error) return {};
  const Answer<Status> there = status(path);
  if (!there) return error;
  return there->kind == Kind::folder ? std::error_code() : std::make_error_code(std::errc::not_a_directory);
}

std::error_code remove(const Path& path) {
  const std::wstring name = long_form(path);
  const DWORD attributes = GetFileAttributesW(name.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return last_error();
  return error_of((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? RemoveDirectoryW(name.c_str())
                                                               : DeleteFileW(name.c_str()));
}

// A new file takes its folder's, as the old one most likely did.
std::error_code copy_permissions(const Path& /*from*/, const Path& /*to*/) { return {}; }

std::error_code flush(const Path& path) {
  // The file system's journal keeps a folder's names.
  if (const Answer<Status> there = status(path); there && there->kind == Kind::folder) return {};
  const Answer<Handle> file = open_handle(path, GENERIC_WRITE);
  return file ? error_of(FlushFileBuffers(file->get())) : file.error();
}

}  // namespace kiln::os

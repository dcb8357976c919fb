#include "os/windows/system.h"

#include <algorithm>

namespace kiln::os {
namespace {

constexpr std::wstring_view long_prefix = LR"(\\?\)";
constexpr std::wstring_view long_share_prefix = LR"(\\?\UNC\)";

}  // namespace

std::wstring to_wide(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), text.size(), wide.data(), wide.size()));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  std::string bytes(text.size() * 3, '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), text.size(), bytes.data(), bytes.size(), nullptr, nullptr));
  return bytes;
}

std::wstring long_form(const Path& path) {
  std::wstring given = path.native().native();
  std::ranges::replace(given, L'/', L'\\');
  if (given.empty() || given.starts_with(long_prefix)) return given;
  // After a colon that is not the drive's, the bytes would go into a hidden stream of another file.
  if (given.size() > 2) std::replace(given.begin() + 2, given.end(), L':', L'|');
  // Only the last part of a path is taken for a device, so one more is added for the moment.
  given += LR"(\_)";
  std::wstring full =
      text_from([&](wchar_t* into, DWORD room) { return GetFullPathNameW(given.c_str(), room, into, nullptr); });
  if (!full.ends_with(LR"(\_)")) return {};
  full.resize(full.size() - (full.ends_with(LR"(:\_)") ? 1 : 2));
  if (full.starts_with(LR"(\\.\)")) return full;
  return full.starts_with(LR"(\\)") ? std::wstring(long_share_prefix) + full.substr(2)
                                    : std::wstring(long_prefix) + full;
}

Path from_long_form(std::wstring_view text) {
  if (text.starts_with(long_share_prefix)) return "//" + to_utf8(text.substr(long_share_prefix.size()));
  return to_utf8(text.starts_with(long_prefix) ? text.substr(long_prefix.size()) : text);
}

std::error_code last_error() {
  using enum std::errc;
  const DWORD code = GetLastError();
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DELETE_PENDING:
      return make_error_code(no_such_file_or_directory);
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
      return make_error_code(illegal_byte_sequence);
    case ERROR_DIRECTORY:
      return make_error_code(not_a_directory);
    case ERROR_ACCESS_DENIED:
      return make_error_code(permission_denied);
    case ERROR_WRITE_PROTECT:
      return make_error_code(read_only_file_system);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
      return make_error_code(device_or_resource_busy);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
      return make_error_code(file_exists);
    case ERROR_DIR_NOT_EMPTY:
      return make_error_code(directory_not_empty);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return make_error_code(no_space_on_device);
    case ERROR_FILENAME_EXCED_RANGE:
      return make_error_code(filename_too_long);
    case ERROR_CANT_RESOLVE_FILENAME:
      return make_error_code(too_many_symbolic_link_levels);
    default:
      return {static_cast<int>(code), std::system_category()};
  }
}

Answer<Handle> open_handle(const Path& path, DWORD access, DWORD disposition, DWORD flags) {
  HANDLE handle = CreateFileW(long_form(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, disposition, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return tl::unexpected(last_error());
  return Handle(handle, CloseHandle);
}

}  // namespace kiln::os

#pragma once

#include <winsock2.h>
// After winsock2.h, or it brings an older one.
#include <windows.h>

#include <bit>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "os/disk.h"

/// What the Windows files share.
namespace kiln::os {

[[nodiscard]] std::wstring to_wide(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

/// The `\\?\` form, which has no limit of 260 characters, and in which a name such as `aux.png` is a plain file.
[[nodiscard]] std::wstring long_form(const Path& path);
[[nodiscard]] Path from_long_form(std::wstring_view text);

/// As an `errc` where one fits, so that messages are in English and the same as elsewhere.
[[nodiscard]] std::error_code last_error();
[[nodiscard]] inline std::error_code error_of(BOOL done) { return done != 0 ? std::error_code() : last_error(); }

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// It keeps no other program from reading, writing or replacing the file. `path` may be a folder.
[[nodiscard]] Answer<Handle> open_handle(const Path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                                         DWORD flags = 0);

[[nodiscard]] inline HANDLE as_handle(std::intptr_t number) { return std::bit_cast<HANDLE>(number); }

/// Calls a function that fills a buffer and gives the text's length, or else the room that it needs.
template <class Fill>
[[nodiscard]] std::wstring text_from(Fill fill) {
  std::wstring text(fill(nullptr, 0), L'\0');
  text.resize(fill(text.data(), static_cast<DWORD>(text.size())));
  return text;
}

}  // namespace kiln::os

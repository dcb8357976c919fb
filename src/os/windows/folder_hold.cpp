// A folder cannot be locked here. A hold is a named event instead, which exists for as long as a handle to it does.
#include "os/folder_hold.h"

#include <fmt/core.h>

#include <bit>
#include <chrono>
#include <thread>

#include "os/windows/system.h"

namespace kiln::os {
namespace {

/// Fails with `operation_would_block` if it exists.
Answer<Handle> make_event(const Path& folder, std::string_view purpose) {
  const Answer<Status> there = status(folder);
  if (!there) return tl::unexpected(there.error());
  const auto [volume, index] = there->identity;
  const std::wstring name = to_wide(fmt::format("Global\\spritekiln-{:x}-{:x}-{}", volume, index, purpose));
  Handle event(CreateEventW(nullptr, TRUE, FALSE, name.c_str()), CloseHandle);
  // Another user's is refused.
  if (GetLastError() == (event ? ERROR_ALREADY_EXISTS : ERROR_ACCESS_DENIED)) {
    return tl::unexpected(std::make_error_code(std::errc::operation_would_block));
  }
  if (!event) return tl::unexpected(last_error());
  return event;
}

bool is_held(const Answer<Handle>& event) { return !event && event.error() == std::errc::operation_would_block; }

}  // namespace

Answer<FolderHold> FolderHold::take(const Path& folder, bool wait) {
  while (true) {
    Answer<Handle> event = make_event(folder, "lock");
    if (event) return FolderHold(std::bit_cast<std::intptr_t>(event->release()));
    if (!wait || !is_held(event)) return tl::unexpected(event.error());
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

Answer<FolderHold> FolderHold::mark(const Path& folder, std::uint32_t id) {
  Answer<Handle> event = make_event(folder, std::to_string(id));
  if (!event) return tl::unexpected(event.error());
  return FolderHold(std::bit_cast<std::intptr_t>(event->release()));
}

std::optional<bool> FolderHold::is_marked(const Path& folder, std::uint32_t id) {
  const Answer<Handle> event = make_event(folder, std::to_string(id));
  return event || is_held(event) ? std::optional(!event) : std::nullopt;
}

FolderHold::~FolderHold() {
  if (handle_ != released) CloseHandle(as_handle(handle_));
}

}  // namespace kiln::os

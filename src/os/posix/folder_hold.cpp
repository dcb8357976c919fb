#include "os/folder_hold.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "os/posix/errors.h"

namespace kiln::os {
namespace {

int open_folder(const Path& folder) { return open(folder.native().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); }

/// A mark is a lock on one byte of the folder. Gives the type of lock that the system answers with.
/// Only Linux keeps such locks apart from `flock`'s, and for each descriptor.
Answer<short> ask_for_byte([[maybe_unused]] int descriptor, [[maybe_unused]] std::uint32_t id,
                           [[maybe_unused]] bool take) {
#ifdef __linux__
  struct flock lock {};
  lock.l_type = take ? F_RDLCK : F_WRLCK;
  lock.l_whence = SEEK_SET;
  lock.l_start = id;
  lock.l_len = 1;
  if (fcntl(descriptor, take ? F_OFD_SETLK : F_OFD_GETLK, &lock) != 0) return tl::unexpected(last_error());
  return lock.l_type;
#else
  return tl::unexpected(std::make_error_code(std::errc::not_supported));
#endif
}

}  // namespace

Answer<FolderHold> FolderHold::take(const Path& folder, bool wait) {
  FolderHold hold(open_folder(folder));
  if (hold.handle_ == released || flock(hold.handle_, wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
    return tl::unexpected(last_error());
  }
  return hold;
}

Answer<FolderHold> FolderHold::mark(const Path& folder, std::uint32_t id) {
  FolderHold hold(open_folder(folder));
  return ask_for_byte(hold.handle_, id, true).map([&](short /*type*/) { return std::move(hold); });
}

std::optional<bool> FolderHold::is_marked(const Path& folder, std::uint32_t id) {
  const FolderHold hold(open_folder(folder));
  const Answer<short> type = ask_for_byte(hold.handle_, id, false);
  return type ? std::optional(*type != F_UNLCK) : std::nullopt;
}

FolderHold::~FolderHold() {
  if (handle_ != released) close(handle_);
}

}  // namespace kiln::os

#include "os/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "os/posix/errors.h"

namespace kiln::os {

Answer<File> File::open(const Path& path, Mode mode) {
  const int flags = mode == Mode::read     ? O_RDONLY
                    : mode == Mode::create ? O_WRONLY | O_CREAT | O_EXCL
                                           : O_RDWR | O_CREAT | O_APPEND;
  const int descriptor = ::open(path.native().c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor < 0) return tl::unexpected(last_error());
  return File(descriptor);
}

Answer<std::uint64_t> File::size() const {
  const off_t end = lseek(handle_, 0, SEEK_END);
  if (end < 0) return tl::unexpected(last_error());
  return end;
}

Answer<std::size_t> File::read_at(std::uint64_t offset, std::span<char> into) const {
  std::size_t done = 0;
  while (done < into.size()) {
    const ssize_t count = pread(handle_, &into[done], into.size() - done, offset + done);
    if (count < 0) return tl::unexpected(last_error());
    if (count == 0) break;
    done += count;
  }
  return done;
}

std::error_code File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(handle_, bytes.data(), bytes.size());
    if (count < 0) return last_error();
    bytes.remove_prefix(count);
  }
  return {};
}

std::error_code File::truncate(std::uint64_t size) const { return error_of(ftruncate(handle_, size)); }

std::error_code File::lock() const { return error_of(flock(handle_, LOCK_EX)); }

std::error_code File::flush() const {
#ifdef __APPLE__
  // There `fsync` leaves the bytes in the drive's own cache.
  if (fcntl(handle_, F_FULLFSYNC) == 0) return {};
#endif
  return error_of(fsync(handle_));
}

std::error_code File::close() {
  return handle_ == closed ? std::error_code() : error_of(::close(std::exchange(handle_, closed)));
}

}  // namespace kiln::os

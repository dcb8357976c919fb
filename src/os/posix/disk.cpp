#include "os/disk.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "os/file.h"
#include "os/posix/errors.h"

namespace kiln::os {
namespace {

namespace fs = std::filesystem;

Answer<Status> status_by(int (*look)(const char*, struct stat*), const Path& path) {
  struct stat seen {};
  if (look(path.native().c_str(), &seen) != 0) return tl::unexpected(last_error());
#ifdef __APPLE__
  const timespec written = seen.st_mtimespec;
  const timespec changed = seen.st_ctimespec;
#else
  const timespec written = seen.st_mtim;
  const timespec changed = seen.st_ctim;
#endif
  const Kind kind = S_ISREG(seen.st_mode)   ? Kind::file
                    : S_ISDIR(seen.st_mode) ? Kind::folder
                    : S_ISLNK(seen.st_mode) ? Kind::link
                                            : Kind::other;
  return Status{.kind = kind,
                .size = static_cast<std::uint64_t>(seen.st_size),
                .identity = {seen.st_dev, seen.st_ino},
                .stamp = {static_cast<std::int64_t>(seen.st_ino), seen.st_size, written.tv_sec, written.tv_nsec,
                          changed.tv_sec, changed.tv_nsec},
                .written = std::chrono::sys_seconds(std::chrono::seconds(written.tv_sec))};
}

Answer<Path> path_by(fs::path (*find)(const fs::path&, std::error_code&), const Path& path) {
  std::error_code error;
  Path found = find(path.native(), error);
  if (error) return tl::unexpected(error);
  return found;
}

Kind kind_of(const fs::directory_entry& entry) {
  std::error_code gone;
  if (entry.is_symlink(gone)) return Kind::link;
  if (entry.is_directory(gone)) return Kind::folder;
  return entry.is_regular_file(gone) ? Kind::file : Kind::other;
}

}  // namespace

Answer<Status> status(const Path& path) { return status_by(stat, path); }

Answer<Status> link_status(const Path& path) { return status_by(lstat, path); }

Answer<std::vector<Entry>> list(const Path& folder) {
  std::vector<Entry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder.native(), error), end; !error && entry != end; entry.increment(error)) {
    entries.push_back({entry->path().filename(), kind_of(*entry)});
  }
  if (error) return tl::unexpected(error);
  std::ranges::sort(entries, {}, &Entry::name);
  return entries;
}

Path absolute(const Path& path) { return path_by(fs::absolute, path.empty() ? "." : path).value_or(path); }

Answer<Path> canonical(const Path& path) { return path_by(fs::canonical, path); }

Answer<Path> read_link(const Path& path) { return path_by(fs::read_symlink, path); }

bool is_writable(const Path& folder) { return access(folder.native().c_str(), W_OK) == 0; }

std::error_code make_folder(const Path& path) {
  const std::error_code error = error_of(mkdir(path.native().c_str(), 0777));
  if (!error) return {};
  const Answer<Status> there = status(path);
  if (!there) return error;
  return there->kind == Kind::folder ? std::error_code() : std::make_error_code(std::errc::not_a_directory);
}

std::error_code remove(const Path& path) { return error_of(std::remove(path.native().c_str())); }

std::error_code await_replaceable(const Path& /*path*/) { return {}; }

std::error_code replace(const Path& from, const Path& to) {
  return error_of(std::rename(from.native().c_str(), to.native().c_str()));
}

std::error_code copy_permissions(const Path& from, const Path& to) {
  std::error_code error;
  const fs::file_status old = fs::status(from.native(), error);
  if (!error) fs::permissions(to.native(), old.permissions(), error);
  return error;
}

std::error_code flush(const Path& path) {
  const Answer<File> file = File::open(path, File::Mode::read);
  return file ? file->flush() : file.error();
}

}  // namespace kiln::os

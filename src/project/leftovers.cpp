#include "project/leftovers.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <charconv>
#include <chrono>
#include <random>

namespace kiln::project {
namespace {

constexpr std::string_view staged_start = ".spritekiln-";
constexpr std::string_view staged_end = ".tmp";
constexpr std::string_view in_turn_end = ".bake.tmp";
/// For WebAssembly, which has no locks. Only its age shows that such a file is left over.
constexpr std::string_view unmarked_end = ".unmarked.tmp";
constexpr std::chrono::minutes longest_staging{1};

std::uint32_t random_id() {
  thread_local std::random_device entropy;
  return entropy();
}

std::string staged_name(std::uint32_t id, std::string_view ending) {
  return fmt::format("{}{:08x}{:08x}{}", staged_start, id, random_id(), ending);
}

int open_folder(const fs::path& folder) { return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); }

struct flock byte_lock(short type, std::uint32_t id) {
  struct flock lock {};
  lock.l_type = type;
  lock.l_whence = SEEK_SET;
  lock.l_start = id;
  lock.l_len = 1;
  return lock;
}

std::vector<fs::path> staged_files(const fs::path& folder, std::string_view ending) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with(staged_start) && name.ends_with(ending)) files.push_back(entry->path());
  }
  return files;
}

bool is_left_over(const fs::path& file, int folder) {
  const std::string name = file.filename();
  if (name.ends_with(in_turn_end)) return false;
  const std::string_view digits = std::string_view(name).substr(staged_start.size(), 8);
  std::uint32_t id = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), id, 16);
  struct flock lock = byte_lock(F_WRLCK, id);
  if (!name.ends_with(unmarked_end) && fcntl(folder, F_OFD_GETLK, &lock) == 0) return lock.l_type == F_UNLCK;
  std::error_code gone;
  return fs::last_write_time(file, gone) < fs::file_time_type::clock::now() - longest_staging;
}

}  // namespace

StagingMark::StagingMark(const fs::path& folder) : descriptor_(open_folder(folder)), id_(random_id()) {
  struct flock lock = byte_lock(F_RDLCK, id_);
  held_ = fcntl(descriptor_, F_OFD_SETLK, &lock) == 0;
}

StagingMark::~StagingMark() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::string StagingMark::new_name() const { return staged_name(id_, held_ ? staged_end : unmarked_end); }

void remove_leftovers(const fs::path& folder) {
  const int descriptor = open_folder(folder);
  if (descriptor < 0) return;
  for (const fs::path& file : staged_files(folder, staged_end)) {
    std::error_code ignored;
    if (is_left_over(file, descriptor)) fs::remove(file, ignored);
  }
  close(descriptor);
}

std::string new_name_in_turn() { return staged_name(random_id(), in_turn_end); }

std::vector<fs::path> leftovers_of_turns(const fs::path& folder) { return staged_files(folder, in_turn_end); }

}  // namespace kiln::project

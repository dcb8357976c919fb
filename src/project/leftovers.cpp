#include "project/leftovers.h"

#include <fmt/core.h>

#include <charconv>
#include <chrono>
#include <random>
#include <tuple>

namespace kiln::project {
namespace {

constexpr std::string_view staged_start = ".spritekiln-";
constexpr std::string_view staged_end = ".tmp";
constexpr std::string_view in_turn_end = ".bake.tmp";
/// For a system that cannot mark a folder. Only its age shows that such a file is left over.
constexpr std::string_view unmarked_end = ".unmarked.tmp";
constexpr std::chrono::minutes longest_staging{1};

std::uint32_t random_id() {
  thread_local std::random_device entropy;
  return entropy();
}

std::string staged_name(std::uint32_t id, std::string_view ending) {
  return fmt::format("{}{:08x}{:08x}{}", staged_start, id, random_id(), ending);
}

std::vector<Path> staged_files(const Path& folder, std::string_view ending) {
  std::vector<Path> files;
  for (const os::Entry& entry : os::list(folder).value_or(std::vector<os::Entry>())) {
    if (entry.name.starts_with(staged_start) && entry.name.ends_with(ending)) files.push_back(folder / entry.name);
  }
  return files;
}

bool is_left_over(const Path& file, const Path& folder) {
  const std::string name = file.filename();
  if (name.ends_with(in_turn_end)) return false;
  const std::string_view digits = std::string_view(name).substr(staged_start.size(), 8);
  std::uint32_t id = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), id, 16);
  if (!name.ends_with(unmarked_end)) {
    if (const std::optional<bool> marked = os::FolderHold::is_marked(folder, id)) return !*marked;
  }
  const os::Answer<os::Status> status = os::status(file);
  return !status || status->written < std::chrono::system_clock::now() - longest_staging;
}

}  // namespace

StagingMark::StagingMark(const Path& folder) : id_(random_id()), hold_(os::FolderHold::mark(folder, id_)) {}

std::string StagingMark::new_name() const { return staged_name(id_, hold_ ? staged_end : unmarked_end); }

void remove_leftovers(const Path& folder) {
  for (const Path& file : staged_files(folder, staged_end)) {
    if (is_left_over(file, folder)) std::ignore = os::remove(file);
  }
}

std::string new_name_in_turn() { return staged_name(random_id(), in_turn_end); }

std::vector<Path> leftovers_of_turns(const Path& folder) { return staged_files(folder, in_turn_end); }

}  // namespace kiln::project

// What is the same on every system, given the rest of disk.h.
#include "os/disk.h"

#include <span>

namespace kiln::os {
namespace {

bool means_missing(std::error_code error) {
  return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

}  // namespace

Answer<Path> weakly_canonical(const Path& path) {
  const Path whole = absolute(path);
  Path there = whole;
  Answer<Path> real = canonical(there);
  while (!real && means_missing(real.error()) && there != there.parent_path()) {
    there = there.parent_path();
    real = canonical(there);
  }
  if (!real) return real;
  const std::vector<Path> parts = whole.parts();
  // Not `lexically_normal`, which under MinGW takes one of the two slashes from a network share's name.
  for (const Path& part : std::span(parts).subspan(there.parts().size())) {
    if (part == "..") {
      *real = real->parent_path();
    } else if (!part.empty() && part != ".") {
      *real /= part;
    }
  }
  return real;
}

std::error_code make_folders(const Path& path) {
  const std::error_code error = make_folder(path);
  if (error != std::errc::no_such_file_or_directory || !path.has_parent_path() || path == path.parent_path()) {
    return error;
  }
  if (const std::error_code above = make_folders(path.parent_path())) return above;
  return make_folder(path);
}

}  // namespace kiln::os

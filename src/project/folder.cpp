#include "project/folder.h"

#include <algorithm>
#include <utility>

#include "core/fail.h"

namespace kiln::project {
namespace {

/// Replaces the resolved path in an error with the one that the user wrote.
auto named(const std::string& path) {
  return [&path](Diagnostic error) {
    error.file = path;
    return error;
  };
}

Diagnostic leads_outside(const std::string& path) {
  return {.file = path,
          .cause = "this path leads outside the project's folder",
          .mend = "copy the file into the folder instead of linking to it"};
}

}  // namespace

Folder::Folder(Path given, Path root, InputFiles& inputs, Stamps* watched)
    : given_(std::move(given)), root_(std::move(root)), inputs_(&inputs), watched_(watched) {}

Result<Folder> Folder::open(const Path& path, InputFiles& inputs, Stamps* watched) {
  os::Answer<Path> root = os::canonical(path);
  if (!root) return fail_on_disk(path, "open", root.error());
  if (!is_folder(*root)) return fail({.file = path, .cause = "this is not a folder", .mend = "check the path"});
  return Folder(path, std::move(*root), inputs, watched);
}

void Folder::watch(const std::string& path) const {
  if (watched_ != nullptr) watched_->add(root_ / path);
}

void Folder::note_own_write(const std::string& path) const {
  if (watched_ != nullptr) watched_->renew(root_ / path);
}

bool Folder::has(const std::string& path) const {
  watch(path);
  return is_taken(root_ / path);
}

Result<void> Folder::check_spelling(const std::string& path) const {
  if (std::optional<Diagnostic> near = near_names_->explain(root_, path)) return fail(std::move(*near));
  return {};
}

Result<Path> Folder::resolve(const std::string& path) const {
  watch(path);
  os::Answer<Path> real = os::weakly_canonical(root_ / path);
  // What is missing may hide a `..` and then a link, so the whole path must resolve as well.
  if (real && is_within(*real, root_)) real = os::canonical(root_ / path);
  if (!real) {
    const Result<void> spelt = check_inside(path) ? check_spelling(path) : Result<void>();
    return spelt ? fail_on_disk(path, "read", real.error()) : fail(spelt.error());
  }
  if (!is_within(*real, root_)) return fail(leads_outside(path));
  return *real;
}

Result<void> Folder::check_inside(const std::string& path) const {
  // `weakly_canonical` stops at a link whose target is missing, and that may point outside too.
  constexpr int most_links = 40;
  os::Answer<Path> real = root_;
  for (const Path& part : Path(path).parts()) {
    real = os::weakly_canonical(*real / part);
    for (int links = 0; real && links < most_links; ++links) {
      const os::Answer<Path> target = os::read_link(*real);
      if (!target) break;
      real = os::weakly_canonical(real->parent_path() / *target);
    }
    if (!real) return {};
  }
  if (is_within(*real, root_)) return {};
  watch(path);
  return fail(leads_outside(path));
}

Result<Bytes> Folder::read(const std::string& path, FileLimit limit) const {
  const Result<Path> real = resolve(path);
  if (!real) return fail(real.error());
  inputs_->add(*real);
  return read_file(*real, limit).map_error(named(path));
}

Result<std::vector<std::string>> Folder::list(const std::string& subfolder) const {
  const Result<Path> real = resolve(subfolder);
  if (!real) return fail(real.error());
  auto names = list_files(*real, Depth::top).map_error(named(subfolder));
  if (!names) return names;
  for (std::string& name : *names) name.insert(0, subfolder + '/');
  return names;
}

Diagnostic Folder::locate(Diagnostic diagnostic) const {
  if (!diagnostic.file.empty() && given_ != ".") diagnostic.file = given_ / diagnostic.file;
  return diagnostic;
}

}  // namespace kiln::project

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

}  // namespace

Folder::Folder(fs::path given, fs::path root, InputFiles& inputs)
    : given_(std::move(given)), root_(std::move(root)), inputs_(&inputs) {}

Result<Folder> Folder::open(const fs::path& path, InputFiles& inputs) {
  std::error_code error;
  fs::path root = fs::canonical(path, error);
  if (error) return fail_on_disk(path, "open", error);
  if (!is_folder(root)) return fail({.file = path, .cause = "this is not a folder", .mend = "check the path"});
  return Folder(path, std::move(root), inputs);
}

bool Folder::has(const std::string& path) const { return is_taken(root_ / path); }

Result<fs::path> Folder::resolve(const std::string& path) const {
  std::error_code error;
  fs::path real = fs::weakly_canonical(root_ / path, error);
  // What is missing may hide a `..` and then a link, so the whole path must resolve as well.
  if (!error && is_within(real, root_)) real = fs::canonical(root_ / path, error);
  if (error) return fail_on_disk(path, "read", error);
  if (!is_within(real, root_)) {
    return fail({.file = path,
                 .cause = "this path leads outside the project's folder",
                 .mend = "copy the file into the folder instead of linking to it"});
  }
  return real;
}

Result<Bytes> Folder::read(const std::string& path, FileLimit limit) const {
  const Result<fs::path> real = resolve(path);
  if (!real) return fail(real.error());
  inputs_->add(*real);
  return read_file(*real, limit).map_error(named(path));
}

Result<std::vector<std::string>> Folder::list(const std::string& subfolder) const {
  const Result<fs::path> real = resolve(subfolder);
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

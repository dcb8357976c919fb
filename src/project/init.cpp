#include "project/init.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/fail.h"
#include "project/output.h"

namespace kiln {

std::span<const EmbeddedFile> starter_files();

namespace project {

Result<std::vector<fs::path>> init_project(const fs::path& folder, std::vector<Diagnostic>& warnings) {
  const fs::path manifest = folder / "manifest.json";
  if (is_taken(manifest)) {
    return fail({.file = manifest, .cause = "there is a project here already", .mend = "choose another folder"});
  }
  std::vector<OutputFile> files;
  std::vector<fs::path> paths;
  for (const EmbeddedFile& starter : starter_files()) {
    const fs::path path = folder / starter.path;
    if (is_taken(path)) {
      warnings.push_back({.file = path,
                          .cause = "this file was already here, and is kept",
                          .mend = "run `spritekiln init` in an empty folder to see the starter's version"});
      continue;
    }
    files.push_back({path, Bytes(starter.content.begin(), starter.content.end())});
    paths.push_back(path);
  }
  // The manifest comes last, so that an interrupted run can be repeated.
  std::ranges::stable_partition(files, [&](const OutputFile& file) { return file.path != manifest; });
  if (auto written = write_files(files, InputFiles()); !written) return fail(written.error());
  return paths;
}

}  // namespace project
}  // namespace kiln

#include "commands/init.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/fail.h"
#include "project/output.h"
#include "script/lua_program.h"

namespace kiln {

std::span<const EmbeddedFile> starter_files();

namespace commands {

Result<std::vector<Path>> init_project(const Path& folder, std::vector<Diagnostic>& warnings) {
  const Path manifest = folder / "manifest.json";
  if (project::is_taken(manifest)) {
    return fail({.file = manifest, .cause = "there is a project here already", .mend = "choose another folder"});
  }
  std::vector<project::OutputFile> files;
  std::vector<Path> paths;
  std::map<Path, std::string_view> starters;
  for (const EmbeddedFile& file : starter_files()) starters[folder / file.path] = file.content;
  // For the editor's completions.
  for (const EmbeddedFile& part : built_in_parts()) starters[folder / "types" / part.path] = part.content;
  for (const auto& [path, content] : starters) {
    if (project::is_taken(path)) {
      warnings.push_back({.file = path,
                          .cause = "this file was already here, and is kept",
                          .mend = "run `spritekiln init` in an empty folder to see the starter's version"});
      continue;
    }
    files.push_back({path, Bytes(content.begin(), content.end())});
    paths.push_back(path);
  }
  // The manifest comes last, so that an interrupted run can be repeated.
  std::ranges::stable_partition(files, [&](const project::OutputFile& file) { return file.path != manifest; });
  if (auto written = project::write_files(files, project::InputFiles()); !written) return fail(written.error());
  return paths;
}

}  // namespace commands
}  // namespace kiln

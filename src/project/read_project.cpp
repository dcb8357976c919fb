#include "project/read_project.h"

#include "core/fail.h"
#include "manifest/description.h"
#include "project/open_project.h"

namespace kiln::project {

Result<Baked> read_baked(const Path& path, const BakeOptions& options) {
  InputFiles inputs;
  const Result<Project> project = Project::open(path, inputs);
  if (!project) return fail(project.error());
  Result<Baked> baked = bake(project->input_as_stored(), options);
  if (!baked) return fail(project->folder().locate(baked.error()));
  for (Diagnostic& warning : baked->warnings) warning = project->folder().locate(warning);
  return baked;
}

Result<Species> read_species(const Path& project, std::string_view key, InputFiles& inputs,
                             std::vector<Diagnostic>& warnings) {
  if (kind_of_name(project) != NameKind::other) {
    return fail(
        {.file = project, .cause = "this is an image, not a project", .mend = "name a project, or drop --species"});
  }
  const Result<Project> opened = Project::open(project, inputs);
  if (!opened) return fail(opened.error());
  const Folder& folder = opened->folder();
  for (const Diagnostic& warning : opened->input().manifest.warnings()) warnings.push_back(folder.locate(warning));
  Result<Species> species = load_species(opened->input(), key);
  if (!species) return fail(folder.locate(species.error()));
  return species;
}

Result<std::vector<std::string>> read_species_keys(const Path& project, InputFiles& inputs) {
  return Project::open(project, inputs).map([](const Project& opened) {
    std::vector<std::string> keys;
    for (const SpeciesEntry& entry : opened.input().manifest.data().species) keys.push_back(entry.key);
    return keys;
  });
}

}  // namespace kiln::project

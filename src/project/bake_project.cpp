#include "project/bake_project.h"

#include <string>
#include <utility>

#include "codec/bytes.h"
#include "core/fail.h"
#include "manifest/description.h"
#include "project/disk_cache.h"
#include "project/folder.h"
#include "spritekiln/bake.h"

namespace kiln::project {
namespace {

/// Empty when the folder has none.
std::string find_manifest(const Folder& folder) {
  for (const char* name : {"manifest.json", "mod.json"}) {
    if (folder.has(name)) return name;
  }
  return {};
}

Result<Manifest> read_manifest(const Folder& folder, const std::string& name) {
  if (name.empty()) return Manifest();
  const Result<Bytes> text = folder.read(name, manifest_limit);
  if (!text) return fail(text.error());
  return parse_manifest(codec::as_text(*text), name);
}

Result<std::vector<std::string>> find_programs(const Folder& folder) {
  if (!folder.has("programs")) return std::vector<std::string>();
  auto files = folder.list("programs");
  if (files) std::erase_if(*files, [](const std::string& file) { return extension_of(file) != ".lua"; });
  return files;
}

/// `bake` takes any sheet that it cannot read for a broken one, and lets a program stand in. A way out of the project
/// is worse than that.
Result<void> check_links(const Folder& folder, const Manifest& manifest) {
  for (const SpriteEntry& entry : manifest.data().sprites) {
    std::vector<NamedFile> files = entry.images();
    files.insert(files.end(), {{"program", entry.program}, {"palette", entry.palette_file}});
    for (const auto& [field, path] : files) {
      Result<void> inside = folder.check_inside(path);
      if (inside) continue;
      inside.error().field = entry.place.field + "." + field;
      return inside;
    }
  }
  return {};
}

Result<BakeInput> gather_input(const Folder& folder, const std::string& manifest_name) {
  Result<Manifest> manifest = read_manifest(folder, manifest_name);
  if (!manifest) return fail(manifest.error());
  if (const Result<void> inside = check_links(folder, *manifest); !inside) return fail(inside.error());
  auto programs = find_programs(folder);
  if (!programs) return fail(programs.error());
  return BakeInput{.manifest = std::move(*manifest),
                   .read = [&folder](const std::string& path) { return folder.read(path, image_limit); },
                   .program_files = std::move(*programs),
                   .list = [&folder](const std::string& path) { return folder.list(path); }};
}

struct Project {
  Folder folder;
  std::string manifest_name;  ///< Empty when it has none.
};

Result<Project> open_project(const fs::path& path, InputFiles& inputs, Stamps* watched = nullptr) {
  if (watched != nullptr && !is_folder(path)) watched->add(path);
  const bool names_manifest = is_taken(path) && !is_folder(path);
  const fs::path root = names_manifest ? path.parent_path() : path;
  return Folder::open(root.empty() ? "." : root, inputs, watched).map([&](const Folder& folder) {
    return Project{folder, names_manifest ? path.filename().string() : find_manifest(folder)};
  });
}

}  // namespace

Result<AtlasSummary> bake_project(const BakeJob& job, const ParallelFor& parallel_for,
                                  std::vector<Diagnostic>& warnings, Stamps* watched) {
  InputFiles inputs;
  const Result<Project> project = open_project(job.project, inputs, watched);
  if (!project) return fail(project.error());
  const auto& [folder, manifest_name] = *project;
  const Result<BakeInput> input = gather_input(folder, manifest_name);
  if (!input) return fail(folder.locate(input.error()));
  if (manifest_name.empty() && input->program_files.empty()) {
    return fail({.file = job.project,
                 .cause = "there is no manifest.json here, and no Lua file in programs/",
                 .mend = "name a project's folder, or start one with `spritekiln init`"});
  }

  const std::size_t earlier_warnings = warnings.size();
  std::optional<DiskCache> cache;
  const Store store = job.cache ? cache.emplace(folder.root(), manifest_name).store() : Store{};
  const Result<Baked> baked = bake(*input, {job.pack, parallel_for}, store);
  // A misspelt field may be why the bake failed.
  for (const Diagnostic& warning : baked ? std::span(baked->warnings) : input->manifest.warnings()) {
    warnings.push_back(folder.locate(warning));
  }
  if (!baked) return fail(folder.locate(baked.error()));
  auto exports = make_exports(baked->atlas, job.formats, warnings);
  if (!exports) return fail(exports.error());
  if (job.strict && warnings.size() > earlier_warnings) {
    return fail({.field = "--strict", .cause = "nothing was written, because of the warnings", .mend = "mend them"});
  }
  Companions companions = world_files(baked->sounds, baked->maps);
  companions.files.insert(companions.files.begin(), std::move_iterator(exports->begin()),
                          std::move_iterator(exports->end()));
  auto summary = write_atlas(baked->atlas, std::move(companions), job.output, inputs, parallel_for, store);
  if (summary && cache) cache->prune();
  return summary;
}

Result<Species> read_species(const fs::path& project, std::string_view key, InputFiles& inputs,
                             std::vector<Diagnostic>& warnings) {
  const Result<Project> opened = open_project(project, inputs);
  if (!opened) return fail(opened.error());
  const auto& [folder, manifest_name] = *opened;
  if (manifest_name.empty() || kind_of_name(manifest_name) != NameKind::other) {
    return fail({.file = project,
                 .cause = "this is neither a manifest nor a folder with one",
                 .mend = "name a project, or drop --species"});
  }
  const Result<BakeInput> input = gather_input(folder, manifest_name);
  if (!input) return fail(folder.locate(input.error()));
  for (const Diagnostic& warning : input->manifest.warnings()) warnings.push_back(folder.locate(warning));
  Result<Species> species = load_species(*input, key);
  if (!species) return fail(folder.locate(species.error()));
  return species;
}

}  // namespace kiln::project

#include "project/open_project.h"

#include "codec/bytes.h"
#include "core/fail.h"
#include "manifest/description.h"
#include "project/disk_cache.h"
#include "project/videos.h"

namespace kiln::project {
namespace {

/// Empty when the folder has none.
std::string find_manifest(const Folder& folder) {
  for (const char* name : manifest_names) {
    if (folder.has(name)) return name;
  }
  return {};
}

Result<Manifest> read_manifest(const Folder& folder, const std::string& name) {
  if (name.empty()) return folder.check_spelling(manifest_names.front()).map([] { return Manifest(); });
  const Result<Bytes> text = folder.read(name, manifest_limit);
  if (!text) return fail(text.error());
  return parse_manifest(codec::as_text(*text), name);
}

Result<std::vector<std::string>> find_programs(const Folder& folder) {
  if (!folder.has("programs")) return folder.check_spelling("programs").map([] { return std::vector<std::string>(); });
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
      Result<void> inside = folder.check_inside(file_of_sheet(path));
      if (inside) continue;
      inside.error().field = entry.place.field + "." + field;
      return inside;
    }
  }
  return {};
}

Result<BakeInput> gather_input(const Folder& folder, const std::string& manifest_name, const Draft* draft) {
  Result<Manifest> manifest =
      draft != nullptr ? parse_manifest(draft->manifest, manifest_name) : read_manifest(folder, manifest_name);
  if (!manifest) return fail(manifest.error());
  if (const Result<void> inside = check_links(folder, *manifest); !inside) return fail(inside.error());
  auto programs = find_programs(folder);
  if (!programs) return fail(programs.error());
  const auto unsaved = draft != nullptr ? draft->files : Draft().files;
  const auto read = [&folder, unsaved](const std::string& path) -> Result<Bytes> {
    if (unsaved.contains(path)) return *unsaved.at(path);
    const std::optional<VideoName> video = video_framed_in(path);
    if (video && unsaved.contains(video->file)) return reel_of_bytes(*unsaved.at(video->file), video->span);
    if (!video || !folder.has(video->file)) return folder.read(path, image_limit);
    return kept_reel(folder, *video);
  };
  const auto list = [&folder, unsaved](const std::string& path) {
    std::vector<std::string> inside;
    for (const auto& [file, bytes] : unsaved) {
      if (Path(file).parent_path() == path) inside.push_back(file);
    }
    return inside.empty() ? folder.list(path) : inside;
  };
  return BakeInput{.manifest = std::move(*manifest), .read = read, .program_files = std::move(*programs), .list = list};
}

void find_images(const Path& root, const std::string& prefix, std::vector<std::string>& images) {
  for (const os::Entry& entry : os::list(root / prefix).value_or(std::vector<os::Entry>())) {
    const std::string path = prefix + entry.name;
    if (codec::is_clutter(path) || entry.kind == os::Kind::link) continue;
    if (entry.kind != os::Kind::folder) {
      if (kind_of_name(path) == NameKind::image) images.push_back(path);
      continue;
    }
    const auto holds = [&](const char* name) { return is_taken(root / path / name); };
    // An atlas, a gallery or another project.
    const bool apart = std::ranges::any_of(std::array{"atlas.json", "index.html", "manifest.json"}, holds);
    if (!apart && !path.ends_with("node_modules") && path != "candidates") find_images(root, path + '/', images);
  }
}

}  // namespace

Result<Project> Project::open(const Path& path, InputFiles& inputs, Stamps* watched, const Draft* draft) {
  if (watched != nullptr && !is_folder(path)) watched->add(path);
  const bool names_manifest = is_taken(path) && !is_folder(path);
  const Path root = names_manifest ? path.parent_path() : path;
  const Result<Folder> folder = Folder::open(root.empty() ? "." : root, inputs, watched);
  if (!folder) return fail(folder.error());
  Project project;
  project.folder_ = std::make_shared<const Folder>(*folder);
  project.manifest_name_ = names_manifest ? path.filename().string() : find_manifest(*folder);
  if (draft != nullptr) project.manifest_name_ = draft->manifest_name;
  Result<BakeInput> input = gather_input(*project.folder_, project.manifest_name_, draft);
  if (!input) return fail(folder->locate(input.error()));
  if (project.manifest_name_.empty() && input->program_files.empty()) {
    return fail({.file = path,
                 .cause = "there is no manifest.json here, and no Lua file in programs/",
                 .mend = "name a project's folder, or start one with `spritekiln init`"});
  }
  project.input_ = std::move(*input);
  return project;
}

BakeInput Project::input_as_stored() const {
  BakeInput input = input_;
  input.read = [folder = folder_](const std::string& path) { return folder->read(path, image_limit); };
  return input;
}

Result<Inspection> Project::inspect(const ParallelFor& parallel_for, const PrintListener& print) const {
  DiskCache cache(folder_->root(), manifest_name_);
  const BakeOptions options{.parallel = parallel_for, .print = locating(print)};
  return kiln::inspect(input_, options, cache.store()).map_error([&](Diagnostic error) {
    return folder_->locate(std::move(error));
  });
}

PrintListener Project::locating(const PrintListener& print) const {
  if (!print) return {};
  return [print, folder = folder_](Printed printed) {
    printed.file = folder->locate({.file = printed.file}).file;
    print(printed);
  };
}

std::vector<std::string> Project::images() const { return images_of_project(folder_->root()); }

std::vector<std::string> images_of_project(const Path& root) {
  std::vector<std::string> images;
  find_images(root, "", images);
  return images;
}

}  // namespace kiln::project

#include "commands/clean_plan.h"

#include <algorithm>

#include "bake/artwork.h"
#include "commands/derived_files.h"
#include "core/fail.h"
#include "project/image_folder.h"
#include "project/videos.h"

namespace kiln::commands {
namespace {

/// Empty when the job writes one file and explains nothing.
std::vector<Path> output_folders(const CleanJob& job) {
  std::vector<Path> folders;
  if (clean_target(job.output) == CleanTarget::folder) folders.push_back(job.output);
  if (!job.explain_folder.empty()) folders.push_back(job.explain_folder);
  return folders;
}

/// The sheets in `folder` and below it, but for those in an output folder that lies inside it.
Result<std::vector<std::string>> list_tree(const Path& folder, const CleanJob& job, std::vector<Diagnostic>& warnings) {
  auto names = project::list_files(folder, project::Depth::all);
  if (!names) return names;
  for (const Path& output : output_folders(job)) {
    const Path inside = project::resolved_folder(output).lexically_relative(project::resolved_folder(folder));
    std::erase_if(*names, [&](const std::string& name) { return !inside.empty() && project::is_within(name, inside); });
  }
  std::vector<std::string> sheets;
  for (const std::string& name : *names) {
    const project::NameKind kind = project::kind_of_name(name);
    if (project::is_folder(folder / name)) {
      warnings.push_back(project::linked_folder_warning(folder / name));
    } else if (kind == project::NameKind::unread_image) {
      warnings.push_back(project::unread_image_warning(folder / name));
    } else if (kind != project::NameKind::other || project::is_lone_video(name, *names)) {
      sheets.push_back(name);
    }
  }
  return sheets;
}

Result<std::vector<std::string>> list_top(const Path& folder, std::vector<Diagnostic>& warnings) {
  auto names = project::list_files(folder, project::Depth::top);
  if (!names) return names;
  std::vector<std::string> sheets;
  for (const std::string& name : *names) {
    const project::NameKind kind = project::kind_of_name(name);
    if (kind == project::NameKind::unread_image) {
      warnings.push_back(project::unread_image_warning(folder / name));
    } else if (kind != project::NameKind::other) {
      sheets.push_back(name);
    }
  }
  return sheets;
}

Result<std::vector<CleanedFile>> find_sheets(const CleanJob& job, bool into_folder, std::vector<Diagnostic>& warnings) {
  std::vector<CleanedFile> files;
  for (const Path& input : job.inputs) {
    if (!project::is_folder(input)) {
      files.push_back({.input = input, .name = input.stem()});
      continue;
    }
    const std::size_t earlier_warnings = warnings.size();
    const auto names = into_folder ? list_tree(input, job, warnings) : list_top(input, warnings);
    if (!names) return fail(names.error());
    if (names->empty()) return fail({.file = input, .cause = "this folder holds no image", .mend = "check the path"});
    if (!into_folder && frame_files(*names).size() > 1) {
      warnings.resize(earlier_warnings);  // Reading the frames says what it leaves out.
      files.push_back({.input = input, .name = input.stem()});
      continue;
    }
    for (const std::string& name : *names) {
      files.push_back({.input = input / name, .name = Path(name).replace_extension()});
    }
  }
  return files;
}

void drop_earlier_results(const CleanJob& job, std::vector<CleanedFile>& files) {
  std::vector<Path> sheets(files.size());
  std::ranges::transform(files, sheets.begin(), &CleanedFile::input);
  for (const Path& output : output_folders(job)) {
    const std::set<Path> earlier = earlier_results(sheets, output, "clean");
    std::erase_if(files, [&](const CleanedFile& file) { return earlier.contains(file.input); });
  }
}

Path folder_for(const Path& name, const Path& output) {
  return name.has_parent_path() ? output / name.parent_path() : output;
}

}  // namespace

Result<std::vector<CleanedFile>> plan_cleaning(const CleanJob& job, std::vector<Diagnostic>& warnings) {
  const bool into_folder = clean_target(job.output) == CleanTarget::folder;
  Result<std::vector<CleanedFile>> files = find_sheets(job, into_folder, warnings);
  if (!files) return files;
  drop_earlier_results(job, *files);
  project::NameClaims claims;
  for (CleanedFile& file : *files) {
    const Path first = into_folder ? job.output / (file.name.string() + (job.split ? "-00.png" : ".png")) : job.output;
    const char* mend = into_folder ? "rename one, or clean them apart" : "give a folder as the output";
    if (auto claimed = claims.claim(first, file.input, mend); !claimed) return fail(claimed.error());
    file.output = job.split ? folder_for(file.name, job.output) : first;
  }
  return files;
}

std::set<Path> folders_with_derived_names(const CleanJob& job, std::span<const CleanedFile> files) {
  std::set<Path> folders;
  for (const Path& output : output_folders(job)) {
    for (const CleanedFile& file : files) folders.insert(folder_for(file.name, output));
  }
  return folders;
}

}  // namespace kiln::commands

#include "gallery/gallery.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/digest.h"
#include "core/fail.h"
#include "gallery/listing.h"
#include "gallery/page.h"
#include "manifest/json.h"
#include "project/open_project.h"
#include "project/output_folder.h"

namespace kiln::gallery {
namespace {

/// Null when there are no teams.
Result<const Team*> choose_team(const std::vector<Team>& teams, const std::string& wanted) {
  const auto team = std::ranges::find(teams, wanted.empty() ? "blue" : wanted, &Team::name);
  if (team != teams.end()) return &*team;
  if (wanted.empty()) return teams.empty() ? nullptr : &teams.front();
  std::vector<std::string> names;
  names.reserve(teams.size());
  for (const Team& each : teams) names.push_back(in_quotes(each.name));
  return fail({.field = "--team",
               .cause = "the project has no team " + in_quotes(wanted),
               .mend = teams.empty() ? "declare its teams in the manifest"
                                     : fmt::format("choose {}", fmt::join(names, " or "))});
}

Result<std::vector<Exhibit>> make_exhibits(const Inspection& inspection, const ExhibitOptions& shared,
                                           const ParallelFor& parallel_for) {
  const Atlas& atlas = inspection.baked.atlas;
  std::vector<Result<Exhibit>> made(atlas.sprites.size());
  parallel_for(made.size(), [&](std::size_t index) {
    ExhibitOptions options = shared;
    options.faces_viewer = inspection.arts[index].painted_headings;
    made[index] = make_exhibit(atlas, atlas.sprites[index], options);
  });
  std::vector<Exhibit> exhibits;
  for (Result<Exhibit>& exhibit : made) {
    if (!exhibit) {
      return fail(
          {.field = "--scale",
           .cause = fmt::format("for {}, {}", in_quotes(atlas.sprites[exhibits.size()].key), exhibit.error().cause),
           .mend = "choose a smaller scale, or shorten its animations"});
    }
    exhibits.push_back(std::move(*exhibit));
  }
  return exhibits;
}

/// The pictures, which it takes from `exhibits`, then the page, then the listing.
std::vector<project::OutputFile> site_files(std::vector<Exhibit>& exhibits, const PageOptions& options,
                                            const Path& folder) {
  std::vector<project::OutputFile> files;
  std::vector<ListedFile> listed;
  const auto add = [&](std::vector<ExportFile> some) {
    for (ExportFile& file : some) {
      listed.push_back({file.name, file_hash(file.bytes)});
      files.push_back({folder / file.name, std::move(file.bytes)});
    }
  };
  for (Exhibit& exhibit : exhibits) add(std::move(exhibit.files));
  add(page_files(exhibits, options));
  const std::string listing = write_listing(exhibits, options.team != nullptr ? options.team->name : "", listed);
  files.push_back({folder / listing_name, Bytes(listing.begin(), listing.end())});
  return files;
}

}  // namespace

Result<GallerySummary> write_gallery(const GalleryJob& job, const ParallelFor& parallel_for,
                                     std::vector<Diagnostic>& warnings) {
  project::InputFiles inputs;
  const Result<project::Project> project = project::Project::open(job.project, inputs);
  if (!project) return fail(project.error());
  const Result<Inspection> inspection = project->inspect(parallel_for);
  if (!inspection) return fail(inspection.error());
  for (const Diagnostic& warning : inspection->baked.warnings) warnings.push_back(project->folder().locate(warning));
  const Result<const Team*> team = choose_team(inspection->baked.atlas.teams, job.team);
  if (!team) return fail(team.error());

  GallerySummary summary{.index = job.output / page_name, .team = *team != nullptr ? (*team)->name : ""};
  auto exhibits = make_exhibits(*inspection, {summary.team, job.scale}, parallel_for);
  if (!exhibits) return fail(exhibits.error());
  const std::string title = job.title.empty() ? project->folder().root().filename().string() : job.title;
  std::vector<project::OutputFile> files = site_files(*exhibits, {title, *team, job.scale}, job.output);
  summary.sprites = exhibits->size();
  summary.files = files.size();

  const project::OutputFolder folder(job.output, {listing_name, files_in_listing, is_own_listing},
                                     {command_name, job.force}, inputs);
  const Result<project::FolderChanges> changes = folder.plan(std::move(files), parallel_for);
  if (!changes) return fail(changes.error());
  summary.removed = changes->stale;
  return folder.apply(*changes).map([&] { return summary; });
}

}  // namespace kiln::gallery

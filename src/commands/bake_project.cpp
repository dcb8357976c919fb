#include "commands/bake_project.h"

#include <algorithm>
#include <utility>

#include "bake/rebake.h"
#include "commands/last_good_art.h"
#include "commands/terrain_files.h"
#include "commands/tile_record.h"
#include "core/fail.h"
#include "export/formats.h"
#include "project/disk_cache.h"
#include "project/open_project.h"

namespace kiln::commands {

Result<AtlasSummary> bake_project(const BakeJob& job, const ParallelFor& parallel_for,
                                  std::vector<Diagnostic>& warnings, project::Stamps* watched) {
  project::InputFiles inputs;
  const Result<project::Project> project = project::Project::open(job.project, inputs, watched);
  if (!project) return fail(project.error());
  const project::Folder& folder = project->folder();

  const std::size_t earlier_warnings = warnings.size();
  std::optional<project::DiskCache> cache;
  const Store store = job.cache ? cache.emplace(folder.root(), project->manifest_name()).store() : Store{};
  OldPages old_pages(job.output, store);
  const Manifest manifest = project->input().manifest;
  const bool paints_all =
      std::ranges::any_of(job.formats, needs_pixels) || exports_terrains(manifest.data(), job.formats);
  const auto is_at_hand = [&](const PageNote& page) { return !paints_all && old_pages.has(page); };
  const bool with_sources = std::ranges::count(job.formats, editable_format) > 0;
  std::vector<PageNote> pages;
  Atlas sources;
  const BakeOptions options{job.pack, parallel_for, project->locating(job.print)};
  const Result<Baked> baked = rebake(project->input(), options, store, is_at_hand, with_sources).map([&](Rebaked done) {
    pages = std::move(done.pages);
    sources = std::move(done.sources);
    return std::move(done.baked);
  });
  if (baked && watched != nullptr) {
    if (auto kept = check_no_art_is_lost(*project, *baked, job.output); !kept) return fail(kept.error());
  }
  // A misspelt field may be why the bake failed.
  for (const Diagnostic& warning : baked ? std::span(baked->warnings) : project->input().manifest.warnings()) {
    warnings.push_back(folder.locate(warning));
  }
  if (!baked) return fail(folder.locate(baked.error()));
  auto tiles = TileRecord::open(folder, project->manifest_name(), job.output, exports_to_tiled(job.formats));
  if (!tiles) return fail(tiles.error());
  auto exports = make_exports(baked->atlas, pages, sources, job.formats, tiles->numbers(), warnings);
  if (!exports) return fail(exports.error());
  std::ranges::move(terrain_files(manifest.data(), baked->atlas, job.formats), std::back_inserter(*exports));
  if (job.strict && warnings.size() > earlier_warnings) {
    return fail({.field = "--strict", .cause = "nothing was written, because of the warnings", .mend = "mend them"});
  }
  Companions companions = world_files(baked->sounds, baked->maps);
  companions.files.insert(companions.files.begin(), std::move_iterator(exports->begin()),
                          std::move_iterator(exports->end()));
  const AtlasDestination to{
      job.output, {"bake", job.force}, inputs, [&] { tiles->keep(warnings); }, std::move(old_pages)};
  auto summary = write_atlas(baked->atlas, pages, std::move(companions), to, parallel_for);
  // Moving away the file that is in the way is a reason to try again.
  if (!summary && watched != nullptr) watched->add(summary.error().file);
  if (summary && cache) cache->prune();
  return summary;
}

}  // namespace kiln::commands

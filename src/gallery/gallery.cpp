#include "gallery/gallery.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/digest.h"
#include "core/fail.h"
#include "gallery/listing.h"
#include "gallery/page.h"
#include "gallery/pairing.h"
#include "manifest/description.h"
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
                                           std::span<const Sprite* const> turrets, const ParallelFor& parallel_for) {
  const Atlas& atlas = inspection.baked.atlas;
  std::vector<Result<Exhibit>> made(inspection.arts.size());
  parallel_for(made.size(), [&](std::size_t index) {
    ExhibitOptions options = shared;
    const Art& art = inspection.arts[index];
    const Sprite& sprite = *atlas.find(art.key);
    options.faces_viewer = art.painted_headings;
    options.turret = turrets[&sprite - atlas.sprites.data()];
    if (art.look.cast_shadow == CastShadow::apart) options.shadow = atlas.find(shadow_key(art.key));
    made[index] = make_exhibit(atlas, sprite, options);
  });
  std::vector<Exhibit> exhibits;
  for (Result<Exhibit>& exhibit : made) {
    if (!exhibit) {
      return fail(
          {.field = "--scale",
           .cause = fmt::format("for {}, {}", in_quotes(inspection.arts[exhibits.size()].key), exhibit.error().cause),
           .mend = "choose a smaller scale, or shorten its animations"});
    }
    exhibits.push_back(std::move(*exhibit));
  }
  return exhibits;
}

Result<std::vector<SpeciesExhibit>> make_faces(const project::Project& project, int scale,
                                               const ParallelFor& parallel_for) {
  const std::vector<SpeciesEntry>& entries = project.input().manifest.data().species;
  std::vector<Result<SpeciesExhibit>> made(entries.size());
  parallel_for(made.size(), [&](std::size_t index) {
    const std::string& key = entries[index].key;
    made[index] = load_species(project.input(), key).and_then([&](const Species& species) {
      return exhibit_species(key, species, scale);
    });
  });
  std::vector<SpeciesExhibit> exhibits;
  for (Result<SpeciesExhibit>& exhibit : made) {
    if (!exhibit) return fail(project.folder().locate(exhibit.error()));
    exhibits.push_back(std::move(*exhibit));
  }
  std::ranges::sort(exhibits, {}, &SpeciesExhibit::key);
  return exhibits;
}

Result<Collection> collect(const GalleryJob& job, const project::Project& project, const Inspection& inspection,
                           const std::string& team, const ParallelFor& parallel_for) {
  const Baked& baked = inspection.baked;
  const Result<std::vector<const Sprite*>> turrets = pair_turrets(baked.atlas, job.turrets);
  if (!turrets) return fail(turrets.error());
  auto sprites = make_exhibits(inspection, {team, job.scale}, *turrets, parallel_for);
  if (!sprites) return fail(sprites.error());
  auto species = make_faces(project, job.scale, parallel_for);
  if (!species) return fail(species.error());
  Collection collection{std::move(*sprites), std::move(*species), std::vector<MapExhibit>(baked.maps.size())};
  parallel_for(baked.maps.size(), [&](std::size_t index) { collection.maps[index] = exhibit_map(baked.maps[index]); });
  for (const Sound& sound : baked.sounds)
    collection.sounds.push_back({&sound, "sounds/" + stem_for(sound.key) + ".wav"});
  return collection;
}

void count_into(GallerySummary& summary, const Collection& collection) {
  summary.sprites = collection.sprites.size();
  summary.species = collection.species.size();
  summary.maps = collection.maps.size();
  summary.sounds = collection.sounds.size();
  for (const Exhibit& exhibit : collection.sprites) {
    if (exhibit.turret != nullptr) summary.turrets.emplace_back(exhibit.sprite->key, exhibit.turret->key);
  }
}

/// The pictures, which it takes from `collection`, then the sounds, the page and the listing.
std::vector<project::OutputFile> site_files(Collection& collection, const PageOptions& options, const Path& folder) {
  std::vector<project::OutputFile> files;
  std::vector<ListedFile> listed;
  const auto add = [&](std::vector<ExportFile> some) {
    for (ExportFile& file : some) {
      listed.push_back({file.name, file_hash(file.bytes)});
      files.push_back({folder / file.name, std::move(file.bytes)});
    }
  };
  for (Exhibit& exhibit : collection.sprites) add(std::move(exhibit.files));
  for (SpeciesExhibit& exhibit : collection.species) add(std::move(exhibit.files));
  for (MapExhibit& exhibit : collection.maps) add(std::move(exhibit.files));
  for (const SoundExhibit& exhibit : collection.sounds) add({{exhibit.path, encode_wav(*exhibit.sound)}});
  add(page_files(collection, options));
  const std::string listing = write_listing(collection, options.team != nullptr ? options.team->name : "", listed);
  files.push_back({folder / listing_name, Bytes(listing.begin(), listing.end())});
  return files;
}

}  // namespace

Result<GallerySummary> write_gallery(const GalleryJob& job, const ParallelFor& parallel_for,
                                     std::vector<Diagnostic>& warnings) {
  project::InputFiles inputs;
  const Result<project::Project> project = project::Project::open(job.project, inputs);
  if (!project) return fail(project.error());
  const Result<Inspection> inspection = project->inspect(parallel_for, job.print);
  if (!inspection) return fail(inspection.error());
  for (const Diagnostic& warning : inspection->baked.warnings) warnings.push_back(project->folder().locate(warning));
  const Result<const Team*> team = choose_team(inspection->baked.atlas.teams, job.team);
  if (!team) return fail(team.error());

  GallerySummary summary{.index = job.output / page_name, .team = *team != nullptr ? (*team)->name : ""};
  Result<Collection> collection = collect(job, *project, *inspection, summary.team, parallel_for);
  if (!collection) return fail(collection.error());
  const std::string title = job.title.empty() ? project->folder().root().filename().string() : job.title;
  std::vector<project::OutputFile> files = site_files(*collection, {title, *team, job.scale}, job.output);
  count_into(summary, *collection);
  summary.files = files.size();

  const project::OutputFolder folder(job.output, {listing_name, files_in_listing, is_own_listing},
                                     {command_name, job.force}, inputs);
  const Result<project::FolderChanges> changes = folder.plan(std::move(files), parallel_for);
  if (!changes) return fail(changes.error());
  summary.removed = changes->stale;
  return folder.apply(*changes).map([&] { return summary; });
}

}  // namespace kiln::gallery

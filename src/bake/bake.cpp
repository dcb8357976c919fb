#include "spritekiln/bake.h"

#include <utility>

#include "bake/art_cache.h"
#include "bake/inspection.h"
#include "bake/print_log.h"
#include "bake/species.h"
#include "bake/world.h"
#include "core/fail.h"

namespace kiln {

Result<Baked> bake(const BakeInput& input, const BakeOptions& options) {
  return inspect(input, options).map([](Inspection all) { return std::move(all.baked); });
}

Result<void> bake_all_but_sprites(const BakeInput& input, std::span<const Art> arts, const ParallelFor& parallel,
                                  Baked& baked) {
  const ManifestData& manifest = input.manifest.data();
  const Result<std::vector<Diagnostic>> about_species = check_species(input, parallel);
  if (!about_species) return fail(about_species.error());
  baked.warnings.insert(baked.warnings.end(), about_species->begin(), about_species->end());
  Result<std::vector<Sound>> sounds = bake_sounds(manifest, manifest.sounds, parallel);
  if (!sounds) return fail(std::move(sounds.error()));
  baked.sounds = std::move(*sounds);
  return bake_maps(input, manifest.maps, arts, parallel).map([&](std::vector<Map> maps) {
    baked.maps = std::move(maps);
  });
}

Result<Inspection> inspect(const BakeInput& input, const BakeOptions& options, const Store& store) {
  const ManifestData& manifest = input.manifest.data();
  Result<std::vector<Job>> jobs = plan_jobs(input);
  if (!jobs) return fail(jobs.error());
  Baked baked{.warnings = manifest.warnings};
  PrintLog log(*jobs);
  ArtCache cache(input, *jobs, store);
  Result<std::vector<Art>> arts =
      log.make_arts(input, std::bind_front(&ArtCache::art_of, &cache), options, baked.warnings);
  if (!arts) return fail(std::move(arts.error()));
  if (auto made = bake_all_but_sprites(input, *arts, options.parallel, baked); !made)
    return fail(std::move(made.error()));
  Result<Atlas> atlas = assemble(*arts, manifest.teams, options.pack, options.parallel);
  if (!atlas) return fail(std::move(atlas.error()));
  baked.atlas = std::move(*atlas);
  return Inspection{std::move(baked), std::move(*arts)};
}

}  // namespace kiln

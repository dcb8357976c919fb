#include "bake/rebake.h"

#include <algorithm>
#include <utility>

#include "bake/art_cache.h"
#include "bake/art_limits.h"
#include "bake/inspection.h"
#include "bake/lots.h"
#include "bake/print_log.h"
#include "bake/world.h"
#include "core/fail.h"

namespace kiln {
namespace {

/// The jobs' arts, of which the large ones are hollow until they are needed.
struct Outlines {
  std::span<const Job> jobs;
  ArtCache& cache;
  std::vector<Art> arts;

  Result<void> fill(const Lot& lot, const ParallelFor& parallel) {
    std::vector<Result<void>> filled(lot.size());
    parallel(lot.size(), [&](std::size_t at) { filled[at] = cache.fill(jobs[lot[at]], arts[lot[at]]); });
    const auto failed = std::ranges::find(filled, false, &Result<void>::has_value);
    return failed != filled.end() ? *failed : Result<void>();
  }
};

Lot terrain_arts(const ManifestData& manifest, std::span<const Job> jobs) {
  const std::vector<std::string> keys = terrain_sprites(manifest);
  Lot lot;
  for (std::size_t at = 0; at < jobs.size(); ++at) {
    if (std::ranges::count(keys, jobs[at].key) > 0) lot.push_back(at);
  }
  return lot;
}

Digest name_of(const Load& load, const Lot& lot) {
  Digest name = digest_of(load.options).with("lot");
  for (const Team& team : load.teams) name = name.with(team.name).with(to_hex(team.color));
  for (const std::size_t art : lot)
    name = name.with(digest_but_for_frames(load.arts[art])).with(load.facts[art].digest);
  return name;
}

/// Unturned, as it was lit when drawn, and with a program's team paint in a painting's magenta.
void make_editable(Art& art) {
  if (!art.painted_headings) art.headings = 1;
  art.look = {};
  art.views.clear();
  auto* drawing = std::get_if<Drawing>(&art.frames);
  if (drawing != nullptr) drawing->facets.clear();
  if (drawing == nullptr || art.team_rule == TeamRule::none) return;
  std::ranges::copy(painted_ramp, drawing->palette.begin() + Drawing::first_team_shade);
}

}  // namespace

Result<Rebaked> rebake(const BakeInput& input, const BakeOptions& options, const Store& store,
                       const std::function<bool(const PageNote& page)>& is_at_hand, bool with_sources) {
  if (with_sources) {
    return inspect(input, options, store).and_then([&](Inspection all) {
      std::ranges::for_each(all.arts, make_editable);
      return assemble(all.arts, {}, {.padding = 0, .max_size = options.pack.max_size}, options.parallel)
          .map([&](Atlas sources) {
            std::vector<PageNote> pages = notes_of(all.baked.atlas.pages);
            return Rebaked{std::move(all.baked), std::move(pages), std::move(sources)};
          });
    });
  }
  if (!store.load) {
    return bake(input, options).map([](Baked baked) {
      std::vector<PageNote> pages = notes_of(baked.atlas.pages);
      return Rebaked{std::move(baked), std::move(pages)};
    });
  }
  const ManifestData& manifest = input.manifest.data();
  Result<std::vector<Job>> jobs = plan_jobs(input);
  if (!jobs) return fail(jobs.error());
  Rebaked done{.baked = {.warnings = manifest.warnings}};
  PrintLog log(*jobs);
  ArtCache cache(input, *jobs, store);
  Result<std::vector<Art>> arts =
      log.make_arts(input, std::bind_front(&ArtCache::outline_of, &cache), options, done.baked.warnings);
  if (!arts) return fail(std::move(arts.error()));
  Outlines outlines{*jobs, cache, std::move(*arts)};
  const Load load{outlines.arts, cache.facts(), manifest.teams, options.pack};
  const Result<void> ready =
      outlines.fill(terrain_arts(manifest, *jobs), options.parallel)
          .and_then([&] { return bake_all_but_sprites(input, outlines.arts, options.parallel, done.baked); })
          .and_then([&] { return check_limits(load); });
  if (!ready) return fail(ready.error());

  LotJoiner joiner(load);
  for (const Lot& lot : plan_lots(load)) {
    const Digest name = name_of(load, lot);
    const std::optional<Bytes> kept = store.load(name);
    std::optional<LotRecord> record = kept ? parse_record<LotRecord>(*kept) : std::nullopt;
    std::vector<Image> pages(record ? record->pages.size() : 0);
    if (!record || !std::ranges::all_of(record->pages, is_at_hand)) {
      Result<Atlas> packed =
          outlines.fill(lot, options.parallel).and_then([&] { return pack_lot(load, lot, options.parallel); });
      if (!packed) return fail(std::move(packed.error()));
      const bool is_new = !record;
      record = LotRecord{std::move(packed->sprites), notes_of(packed->pages)};
      if (is_new) store.save(name, to_bytes(*record));
      pages = std::move(packed->pages);
    }
    std::int64_t area = 0;
    for (const PageNote& page : record->pages) area += done.pages.emplace_back(page).size.area();
    const Result<void> added = joiner.add({.pages = std::move(pages), .sprites = std::move(record->sprites)}, area);
    if (!added) return fail(added.error());
  }
  done.baked.atlas = std::move(joiner).finish();
  return done;
}

}  // namespace kiln

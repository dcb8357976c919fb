#include "commands/pack_folder.h"

#include <atomic>
#include <string>

#include "commands/tile_record.h"
#include "core/fail.h"
#include "pack/frames.h"
#include "project/folder.h"
#include "project/image_folder.h"
#include "spritekiln/codec.h"

namespace kiln::commands {
namespace {

Result<NamedFrames> load_sprite(const project::Folder& folder, const std::string& name,
                                std::vector<Diagnostic>& warnings) {
  Result<Clip> clip = folder.read(name, project::image_limit).and_then(decode_clip);
  if (!clip) return fail_in(name, clip.error());
  for (const Diagnostic& warning : clip->warnings) warnings.push_back(folder.locate(fail_in(name, warning).value()));
  return NamedFrames{.key = name.substr(0, name.rfind('.')),
                     .frames = std::move(clip->frames),
                     .file = name,
                     .animations = std::move(clip->animations),
                     .pivot = clip->pivot,
                     .mount = clip->mount,
                     .markers = std::move(clip->markers)};
}

/// Only trimmed pixels are held, and those are freed on return, which leaves room to encode the pages.
Result<Atlas> load_and_pack(const project::Folder& folder, std::span<const std::string> sources,
                            const PackOptions& options, const ParallelFor& parallel_for,
                            std::vector<Diagnostic>& warnings) {
  TileStore store;
  std::vector<std::vector<Diagnostic>> noted(sources.size());
  std::vector<Result<LooseSprite>> trimmed(sources.size());
  std::atomic<std::int64_t> pixels = 0;
  parallel_for(sources.size(), [&](std::size_t index) {
    if (pixels > limits::bake_pixels) return;
    const Result<NamedFrames> named = load_sprite(folder, sources[index], noted[index]);
    trimmed[index] = named.and_then(loosen);
    if (!trimmed[index]) return;
    for (const Image& frame : named->frames) pixels += frame.size().area();
    store.keep(*trimmed[index]);
  });
  for (std::vector<Diagnostic>& each : noted) std::ranges::move(each, std::back_inserter(warnings));
  if (pixels > limits::bake_pixels) {
    return fail("the images are past the limit of 2,048 megapixels for an atlas", "pack them in several parts");
  }
  return pack_trimmed(std::move(trimmed), options, parallel_for);
}

}  // namespace

Result<AtlasSummary> pack_folder(const PackJob& job, const ParallelFor& parallel_for,
                                 std::vector<Diagnostic>& warnings) {
  project::InputFiles inputs;
  const Result<project::Folder> folder = project::Folder::open(job.folder, inputs);
  if (!folder) return fail(folder.error());
  const auto sources = project::list_images(job.folder, job.output, warnings);
  if (!sources) return fail(sources.error());
  const Result<Atlas> atlas = load_and_pack(*folder, *sources, job.pack, parallel_for, warnings);
  if (!atlas) return fail(folder->locate(atlas.error()));
  Result<TileRecord> tiles = TileRecord::open(*folder, "", job.output, exports_to_tiled(job.formats));
  if (!tiles) return fail(tiles.error());
  const std::vector<PageNote> pages = notes_of(atlas->pages);
  auto exports = make_exports(*atlas, pages, *atlas, job.formats, tiles->numbers(), warnings);
  if (!exports) return fail(exports.error());
  const AtlasDestination to{job.output, {"pack", job.force}, inputs, [&] { tiles->keep(warnings); }};
  return write_atlas(*atlas, pages, {std::move(*exports)}, to, parallel_for);
}

}  // namespace kiln::commands

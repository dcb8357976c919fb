#include "project/pack_folder.h"

#include <atomic>
#include <optional>
#include <string>

#include "core/fail.h"
#include "project/folder.h"
#include "project/image_folder.h"
#include "spritekiln/codec.h"

namespace kiln::project {
namespace {

Result<std::vector<NamedImage>> find_images(const PackJob& job, std::vector<Diagnostic>& warnings) {
  const auto names = list_images(job.folder, job.output, warnings);
  if (!names) return fail(names.error());
  std::vector<NamedImage> images;
  for (const std::string& name : *names) images.push_back({.key = name.substr(0, name.rfind('.')), .file = name});
  return images;
}

Result<void> load_images(const Folder& folder, std::span<NamedImage> images, const ParallelFor& parallel_for) {
  std::vector<std::optional<Diagnostic>> errors(images.size());
  std::atomic<std::int64_t> pixels = 0;
  parallel_for(images.size(), [&](std::size_t index) {
    if (pixels > limits::bake_pixels) return;
    NamedImage& entry = images[index];
    Result<Image> image = folder.read(entry.file, image_limit).and_then(decode_image);
    if (!image) {
      errors[index] = fail_in(entry.file, image.error()).value();
      return;
    }
    pixels += image->size().area();
    entry.image = std::move(*image);
  });
  if (pixels > limits::bake_pixels) {
    return fail("the images are past the limit of 2,048 megapixels for an atlas", "pack them in several parts");
  }
  for (const auto& error : errors) {
    if (error) return fail(*error);
  }
  return {};
}

/// The loose images are freed on return, which leaves room to encode the pages.
Result<Atlas> load_and_pack(const Folder& folder, std::vector<NamedImage> images, const PackOptions& options,
                            const ParallelFor& parallel_for) {
  if (auto loaded = load_images(folder, images, parallel_for); !loaded) return fail(loaded.error());
  return pack(images, options, parallel_for);
}

}  // namespace

Result<AtlasSummary> pack_folder(const PackJob& job, const ParallelFor& parallel_for,
                                 std::vector<Diagnostic>& warnings) {
  InputFiles inputs;
  const Result<Folder> folder = Folder::open(job.folder, inputs);
  if (!folder) return fail(folder.error());
  auto images = find_images(job, warnings);
  if (!images) return fail(images.error());
  const Result<Atlas> atlas = load_and_pack(*folder, std::move(*images), job.pack, parallel_for);
  if (!atlas) return fail(folder->locate(atlas.error()));
  auto exports = make_exports(*atlas, job.formats, warnings);
  if (!exports) return fail(exports.error());
  return write_atlas(*atlas, std::move(*exports), job.output, inputs, parallel_for);
}

}  // namespace kiln::project

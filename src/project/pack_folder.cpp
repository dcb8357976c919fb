#include "project/pack_folder.h"

#include <atomic>
#include <optional>
#include <string>

#include "core/fail.h"
#include "project/folder.h"
#include "spritekiln/codec.h"

namespace kiln::project {
namespace {

Result<std::vector<NamedImage>> find_images(const PackJob& job, std::vector<Diagnostic>& warnings) {
  std::error_code unresolved;
  const fs::path output_inside = fs::relative(fs::absolute(job.output), job.folder, unresolved);
  if (output_inside == ".") {
    return fail({.file = job.output,
                 .cause = "the pages would land among the images, and be packed the next time",
                 .mend = "choose another output folder"});
  }
  const auto names = list_files(job.folder, Depth::all);
  if (!names) return fail(names.error());
  std::vector<NamedImage> images;
  for (const std::string& name : *names) {
    const fs::path path = name;
    if (!unresolved && is_within(path, output_inside)) continue;
    const NameKind kind = kind_of_name(path);
    if (kind == NameKind::image) {
      images.push_back({.key = name.substr(0, name.rfind('.')), .file = name});
    } else if (kind == NameKind::unread_image) {
      warnings.push_back({.file = job.folder / path,
                          .cause = "left out, because Spritekiln does not read " + extension_of(path) + " files",
                          .mend = "export it as a PNG"});
    } else if (is_folder(job.folder / path)) {
      warnings.push_back({.file = job.folder / path,
                          .cause = "left out, because it is a link to a folder",
                          .mend = "copy the images in"});
    }
  }
  if (images.empty()) {
    return fail({.file = job.folder, .cause = "this folder holds no PNG, JPEG or WebP file", .mend = "check the path"});
  }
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
  return write_atlas(*atlas, job.output, inputs, parallel_for);
}

}  // namespace kiln::project

#include <fmt/core.h>

#include <utility>

#include "bake/entry_animations.h"
#include "bake/sprite_art.h"
#include "core/fail.h"
#include "spritekiln/clean.h"
#include "spritekiln/codec.h"

namespace kiln {
namespace {

/// Reads and decodes the file that the entry's `field` names.
template <class T>
Result<T> load(const BakeInput& input, const Job& job, std::string_view field, const std::string& path,
               Result<T> (*decode)(BytesView)) {
  Result<T> value = read_file(input, path).and_then([&](const Bytes& bytes) { return decode(bytes); });
  if (!value) return fail(about(input, job, field, fail_in(path, std::move(value.error())).value()));
  return value;
}

/// Asks for the entry's size, or else for the program's. A sheet less than twice as tall as the program's frame was
/// drawn at the size that its artist meant, and scaling would only blur it.
void choose_size(const SpriteEntry& entry, const Drawing* overridden, Size sheet, CleanOptions& options) {
  if (entry.fw) options.width = *entry.fw * entry.ss;
  if (entry.fh) options.height = *entry.fh * entry.ss;
  if (!entry.fw && !entry.fh && overridden != nullptr && sheet.h >= 2 * overridden->size().h * entry.ss) {
    options.width = overridden->size().w * entry.ss;
    options.height = overridden->size().h * entry.ss;
  }
  options.stretch = options.stretch && options.width && options.height;
}

Result<std::vector<Image>> cleaned_frames(const BakeInput& input, const Job& job, const Drawing* overridden,
                                          std::vector<Diagnostic>& warnings) {
  const SpriteEntry& entry = *job.entry;
  CleanOptions options = entry.hints;
  if (!entry.palette_file.empty()) {
    Result<Palette> palette = load(input, job, "palette", entry.palette_file, parse_palette);
    if (!palette) return fail(std::move(palette.error()));
    options.palette = std::move(*palette);
  }
  Result<Image> sheet = load(input, job, "file", entry.file, decode_image);
  if (!sheet) return fail(std::move(sheet.error()));
  choose_size(entry, overridden, sheet->size(), options);

  const auto in_manifest_terms = [&](Diagnostic fault) {
    fault.file = entry.file;
    const std::string_view field = field_for_hint(fault.field);
    return about(input, job, field, std::move(fault));
  };
  Result<Cleaned> cleaned = clean(std::move(*sheet), options);
  if (!cleaned) return fail(in_manifest_terms(std::move(cleaned.error())));
  for (Diagnostic& warning : cleaned->warnings) warnings.push_back(in_manifest_terms(std::move(warning)));
  return std::move(cleaned->frames);
}

Result<std::vector<Animation>> sheet_animations(const BakeInput& input, const Job& job, int frames,
                                                const Drawing* overridden, std::vector<Diagnostic>& warnings) {
  const auto own = overridden != nullptr ? std::span(overridden->animations) : std::span<const Animation>{};
  const int own_frames = overridden != nullptr ? static_cast<int>(overridden->frames.size()) : 0;
  if (!job.entry->anims.empty()) return ranged_animations(*job.entry, frames, own);
  if (own.size() > 1 && frames > 1 && frames != own_frames) {
    warnings.push_back(about(
        input, job, "anims",
        {.cause = fmt::format("the sheet has {} frames and its program {}, so every animation plays the whole sheet",
                              frames, own_frames),
         .mend = "give each animation's range in \"anims\""}));
  }
  return inherited_animations(*job.entry, frames, own, own_frames);
}

/// The program's points keep their place in the frame, whatever its size.
void inherit_points(const Drawing& drawing, Size size, Art& art) {
  const auto carried = [&](Position at) {
    return Position{at.x * size.w / drawing.size().w, at.y * size.h / drawing.size().h};
  };
  art.pivot = carried(drawing.pivot);
  if (drawing.mount) art.mount = carried(*drawing.mount);
}

}  // namespace

Result<Art> sheet_art(const BakeInput& input, const Job& job, const Drawing* overridden,
                      std::vector<Diagnostic>& warnings) {
  auto frames = cleaned_frames(input, job, overridden, warnings);
  if (!frames) return fail(std::move(frames.error()));
  auto animations = sheet_animations(input, job, static_cast<int>(frames->size()), overridden, warnings);
  if (!animations) return fail(about(input, job, "anims", std::move(animations.error())));

  const Size size = frames->front().size();
  Art art{.file = job.entry->file,
          .source = Source::sheet,
          .frames = std::move(*frames),
          .pivot = {size.w / 2.0, size.h / 2.0},
          .headings = job.entry->heading_count(overridden != nullptr ? overridden->headings : 1),
          .animations = std::move(*animations)};
  if (overridden != nullptr) inherit_points(*overridden, size, art);
  place_points(*job.entry, size, art);
  return art;
}

}  // namespace kiln

#include "shape/measures.h"
#include "sizing/sizing.h"

namespace kiln::cleaning {
namespace {

Palette choose_palette(std::span<const Image> frames, const CleanOptions& options, std::optional<int> fitted) {
  if (!options.palette.empty()) {
    const bool capped = options.colors && *options.colors < std::ssize(options.palette);
    return capped ? narrow_palette(frames, options.palette, *options.colors) : options.palette;
  }
  const bool too_many = options.colors && count_colors(frames, *options.colors) > *options.colors;
  // The outline's colour is one of those allowed.
  if (too_many) return fit_palette(frames, std::max(1, *options.colors - (options.outline ? 1 : 0)));
  return fitted ? fit_palette(frames, *fitted) : Palette{};
}

}  // namespace

void settle_palette(std::span<Image> frames, const CleanOptions& options, std::optional<int> fitted) {
  Palette palette = choose_palette(frames, options, fitted);
  if (palette.empty()) return;
  if (options.outline) palette.insert(palette.begin(), *options.outline);
  apply_palette(frames, palette);
}

}  // namespace kiln::cleaning

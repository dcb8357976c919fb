#include "project/split_sheet.h"

#include "clean/finishing.h"
#include "clean/framing.h"
#include "clean/measures.h"
#include "clean/outline.h"
#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"

namespace kiln::project {
namespace {

// The same caps as for a strip of frames.
constexpr int most_fitted_colors = 240;
constexpr int most_counted_colors = 4096;

double ratio_to_fit(Size largest, const CleanOptions& options) {
  const Size box = cleaning::wanted_size(largest, options);
  const double across = 1.0 * box.w / largest.w;
  const double down = 1.0 * box.h / largest.h;
  if (options.width && options.height) return std::min(across, down);
  return options.width ? across : down;
}

Size scaled(Size size, double ratio) {
  const auto side = [&](int length) { return maths::round_to_int(std::clamp(length * ratio, 1.0, 1e9)); };
  return {side(size.w), side(size.h)};
}

Image finish_object(Image object, double ratio, const cleaning::Reading& reading, const CleanOptions& options) {
  if (object.empty()) return object;
  const Size size = scaled(object.size(), ratio);
  std::vector<Image> alone;
  alone.push_back(std::move(object));
  cleaning::fit_frames(alone, size, true, reading.pixel_art);
  object = std::move(alone.front());
  if (options.outline && !reading.full_bleed) cleaning::ink_rim(object, *options.outline);
  const Rect content = content_bounds(object);
  return content.empty() ? object : Image(object.crop(content));
}

}  // namespace

Result<Cleaned> split_sheet(Artwork sheet, const CleanOptions& options, const Explain& explain) {
  CleanOptions hints = options;
  hints.trim = hints.several = true;
  Result<cleaning::Reading> reading = read_artwork(std::move(sheet), hints, explain);
  if (!reading) return fail(reading.error());
  Rect largest;
  for (const cleaning::Figure& figure : reading->figures) largest = unite(largest, figure.pixels.bounds());
  if (largest.empty()) return fail("the sheet holds no object", "check the image, or keep its background");
  const double ratio = ratio_to_fit(largest.size(), options);
  const Size box = scaled(largest.size(), ratio);
  if (const auto fits = limits::check_image(box.w, box.h, std::ssize(reading->figures)); ratio > 1 && !fits) {
    return fail("once cleaned, " + fits.error().cause, "choose a smaller size");
  }

  Cleaned cleaned{{}, reading->rows, reading->report, reading->warnings};
  for (cleaning::Figure& figure : reading->figures) {
    cleaned.frames.push_back(finish_object(std::move(figure.pixels), ratio, *reading, options));
  }
  const bool noisy = reading->pixel_art && !reading->exact;
  cleaning::settle_palette(cleaned.frames, options, noisy ? std::optional(most_fitted_colors) : std::nullopt);
  const int colors = cleaning::count_colors(cleaned.frames, most_counted_colors);
  cleaned.report.colors = colors > most_counted_colors ? 0 : colors;
  cleaned.report.offsets.resize(cleaned.frames.size());
  cleaned.report.anim_region = {0, 0, 0, 0};
  return cleaned;
}

}  // namespace kiln::project

#include "clean/clean.h"
#include "clean/result_colors.h"
#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"
#include "sizing/sizing.h"

namespace kiln::cleaning {
namespace {

double ratio_to_fit(Size largest, const CleanOptions& options) {
  const Size box = wanted_size(largest, options);
  const double across = 1.0 * box.w / largest.w;
  const double down = 1.0 * box.h / largest.h;
  if (options.width && options.height) return std::min(across, down);
  return options.width ? across : down;
}

Size scaled(Size size, double ratio) {
  const auto side = [&](int length) { return maths::round_to_int(std::clamp(length * ratio, 1.0, 1e9)); };
  return {side(size.w), side(size.h)};
}

Image finish_object(Image object, double ratio, const Reading& reading, const CleanOptions& options) {
  if (object.empty()) return object;
  const Size size = scaled(object.size(), ratio);
  std::vector<Image> alone;
  alone.push_back(std::move(object));
  fit_frames(alone, size, true, reading.pixel_art);
  object = std::move(alone.front());
  if (options.outline && !reading.full_bleed) ink_rim(object, *options.outline);
  const Rect content = content_bounds(object);
  return content.empty() ? object : Image(object.crop(content));
}

}  // namespace

Result<Cleaned> finish_apart(Reading reading, const CleanOptions& options) {
  Rect largest;
  for (const Figure& figure : reading.figures) largest = unite(largest, figure.pixels.bounds());
  if (largest.empty()) return fail("the sheet holds no object", "check the image, or keep its background");
  const double ratio = ratio_to_fit(largest.size(), options);
  const Size box = scaled(largest.size(), ratio);
  if (const auto fits = limits::check_image(box.w, box.h, std::ssize(reading.figures)); ratio > 1 && !fits) {
    return fail("once cleaned, " + fits.error().cause, "choose a smaller size");
  }

  Cleaned cleaned{{}, reading.rows, reading.report, reading.warnings, std::move(reading.matte)};
  for (Figure& figure : reading.figures) {
    cleaned.frames.push_back(finish_object(std::move(figure.pixels), ratio, reading, options));
  }
  settle_palette(cleaned.frames, options, fitted_colors(reading));
  cleaned.report.colors = reported_colors(cleaned.frames);
  cleaned.report.offsets.resize(cleaned.frames.size());
  cleaned.report.anim_region = {0, 0, 0, 0};
  return cleaned;
}

}  // namespace kiln::cleaning

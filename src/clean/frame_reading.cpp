#include <fmt/core.h>

#include "clean/finished.h"
#include "clean/hints.h"
#include "clean/measures.h"
#include "clean/reading.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::cleaning {
namespace {

bool is_opaque(const Image& frame) {
  return std::ranges::all_of(frame.pixels(), [](Rgba color) { return color.a == 255; });
}

/// True transparency round art that is small, or has few colours. Any other may hide a fake background or grid.
bool looks_finished(std::span<const Image> frames) {
  if (std::ranges::all_of(frames, is_opaque)) return false;
  if (std::min(frames.front().width(), frames.front().height()) < smallest_painted_sheet) return true;
  return std::ranges::all_of(frames, [](const Image& frame) {
    return count_colors({&frame, 1}, drawn_colors) <= drawn_colors;
  });
}

Result<Reading> finished_reading(std::vector<Image> frames, const CleanOptions& options) {
  const Size size = frames.front().size();
  const int count = static_cast<int>(frames.size());
  Rect content;
  for (const Image& frame : frames) content = unite(content, content_bounds(frame));
  if (content.empty()) return fail("every frame is wholly transparent", "check the image");
  const Rect cell = options.trim ? content : frames.front().bounds();
  Reading reading{.rows = {count},
                  .cell = cell.size(),
                  .sheet_size = {size.w * count, size.h},
                  .full_bleed = std::ranges::all_of(frames, is_opaque),
                  .exact = true,
                  .authored = true};
  reading.report.finished = options.width.value_or(cell.w) == cell.w && options.height.value_or(cell.h) == cell.h;
  reading.report.background = reading.full_bleed ? "none" : "alpha";
  for (int index = 0; index < count; ++index) {
    const int left = index * size.w;
    Figure& figure = reading.figures.emplace_back(Figure{std::move(frames[index]), {1.0 * left, 0}});
    for (Rgba& color : figure.pixels.pixels()) color = color.a == 0 ? Rgba{} : color;
    figure.trim();
    reading.cell_corners.push_back({1.0 * left + cell.x, 1.0 * cell.y});
    reading.report.boxes.push_back(cell.moved(left, 0));
  }
  return reading;
}

}  // namespace

Result<Reading> read_frames(std::vector<Image> frames, bool drawn, const CleanOptions& options,
                            const Explain& explain) {
  const int count = static_cast<int>(frames.size());
  if (options.frames.value_or(count) != count) {
    return fail({.field = "frames",
                 .cause = fmt::format("this says {}, but the animation has {}", *options.frames, count),
                 .mend = "leave it out"});
  }
  CleanOptions hints = options;
  hints.frames = count;
  hints.strip = true;
  const Size strip{frames.front().width() * count, frames.front().height()};
  const bool told_to_clean = options.background || options.strip_background == true || options.pitch > 1;
  if (!told_to_clean && (drawn || looks_finished(frames))) {
    return check_hints(hints, strip).and_then([&] { return finished_reading(std::move(frames), options); });
  }
  if (const Result<void> fits = limits::check_image(strip.w, strip.h); !fits) {
    return fail("with its frames side by side to be cleaned, " + fits.error().cause, fits.error().mend);
  }
  Image sheet = join_strip(std::exchange(frames, {}));
  Result<Reading> reading = read_sheet(std::move(sheet), hints, explain);
  if (reading) reading->authored = reading->exact && !reading->cell_corners.empty();
  return reading;
}

}  // namespace kiln::cleaning

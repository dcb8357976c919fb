#include "clean/hints.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::cleaning {
namespace {

bool is_part_of_frame(Region region) {
  return 0 <= region.x0 && region.x0 < region.x1 && region.x1 <= 1 && 0 <= region.y0 && region.y0 < region.y1 &&
         region.y1 <= 1;
}

Result<void> check_places(const CleanOptions& options, Size sheet) {
  const Rect all{0, 0, sheet.w, sheet.h};
  const auto outside = [&](const char* field, int x, int y) {
    return fail({.field = field,
                 .cause = fmt::format("{}, {} is outside the sheet, which is {}x{}", x, y, sheet.w, sheet.h),
                 .mend = "count the sheet's own pixels from its top left"});
  };
  for (const auto& [field, places] : {std::pair{"keep", &options.keep}, {"erase", &options.erase}}) {
    for (const Point at : *places) {
      if (!all.contains(at.x, at.y)) return outside(field, at.x, at.y);
    }
  }
  for (const BrushStroke& stroke : options.strokes) {
    if (stroke.points.empty() || stroke.width < 1 || stroke.width > limits::brush_width) {
      return fail(
          {.field = "strokes", .cause = "a stroke needs a point, and a width from 1 to 512", .mend = "give both"});
    }
    for (const Point at : stroke.points) {
      if (!all.contains(at.x, at.y)) return outside("strokes", at.x, at.y);
    }
  }
  std::int64_t boxed = 0;
  for (const Rect box : options.boxes) {
    if (!all.contains(box.x, box.y)) return outside("boxes", box.x, box.y);
    if (box.empty() || length_of(box) > limits::image_side) {
      return fail({.field = "boxes",
                   .cause = fmt::format("{}x{} is not the size of a box", box.w, box.h),
                   .mend = "give its width and height"});
    }
    boxed += box.size().area();
  }
  if (options.boxes.size() > limits::sprite_frames || boxed > limits::image_pixels) {
    return fail({.field = "boxes",
                 .cause = "together they are past the limit of 1,024 frames or 100 megapixels",
                 .mend = "give fewer"});
  }
  if (!options.boxes.empty() && !options.strip &&
      options.frames.value_or(std::ssize(options.boxes)) != std::ssize(options.boxes)) {
    return fail({.field = "frames",
                 .cause = fmt::format("this says {}, but there are {} boxes", *options.frames, options.boxes.size()),
                 .mend = "leave it out"});
  }
  return {};
}

}  // namespace

Result<void> check_hints(const CleanOptions& options, Size sheet) {
  const auto refuse = [](std::string field, std::string cause, std::string mend) {
    return fail({.field = std::move(field), .cause = std::move(cause), .mend = std::move(mend)});
  };
  const int frames = options.frames.value_or(1);
  if (frames < 1 || frames > limits::sprite_frames) {
    return refuse("frames", fmt::format("{} is outside the limit of 1 to 1,024 frames", frames),
                  "give a number in that range");
  }
  if (frames > (options.strip ? sheet.w : std::max(sheet.w, sheet.h))) {
    return refuse("frames", fmt::format("a sheet of {}x{} cannot hold {} frames", sheet.w, sheet.h, frames),
                  "check the number");
  }
  if (const auto fits = limits::check_image(options.width.value_or(1), options.height.value_or(1), frames); !fits) {
    return refuse(options.width ? "width" : "height", fits.error().cause, "choose a smaller size");
  }
  const bool sane_pitch = options.pitch >= 1 && options.pitch <= std::min(1024, std::max(sheet.w, sheet.h));
  if (options.pitch && !sane_pitch) {
    return refuse("pitch", fmt::format("{} is not the size of an art pixel on this sheet", *options.pitch),
                  "give 1 or more, within the sheet");
  }
  if (options.tighten < 0 || options.tighten > limits::tightest_rim) {
    return refuse("tighten", fmt::format("{} is outside the limit of 0 to 16 pixels", options.tighten),
                  "give a number in that range");
  }
  if (options.colors && *options.colors < 1)
    return refuse("colors", "there must be at least one colour", "give 1 or more");
  if (const auto& region = options.anim_region; region && !is_part_of_frame(*region)) {
    return refuse("anim_region", "the region is empty or outside the frame",
                  "give left, top, right and bottom as fractions of the frame");
  }
  return check_places(options, sheet);
}

Result<Reading> too_many_drawings(std::size_t drawings) {
  return fail({.field = "frames",
               .cause = fmt::format("the sheet holds {} drawings, past the limit of 1,024 frames", drawings),
               .mend = "split the sheet, or give the number of frames"});
}

}  // namespace kiln::cleaning

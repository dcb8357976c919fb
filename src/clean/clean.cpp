#include "spritekiln/clean.h"

#include <fmt/core.h>

#include "clean/explain.h"
#include "clean/framing.h"
#include "clean/freeze.h"
#include "clean/palette.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln {
namespace cleaning {
namespace {

// A fitted palette leaves room for team paint and transparency in an indexed image.
constexpr int most_fitted_colors = 240;
constexpr int most_counted_colors = 4096;

bool is_part_of_frame(Region region) {
  return 0 <= region.x0 && region.x0 < region.x1 && region.x1 <= 1 && 0 <= region.y0 && region.y0 < region.y1 &&
         region.y1 <= 1;
}

Result<void> check_options(const CleanOptions& options, Size sheet) {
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
  if (options.pitch && !(*options.pitch >= 1 && *options.pitch <= std::min(1024, std::max(sheet.w, sheet.h)))) {
    return refuse("pitch", fmt::format("{} is not the size of an art pixel on this sheet", *options.pitch),
                  "give 1 or more, within the sheet");
  }
  if (options.colors && *options.colors < 1)
    return refuse("colors", "there must be at least one colour", "give 1 or more");
  if (const auto& region = options.anim_region; region && !is_part_of_frame(*region)) {
    return refuse("anim_region", "the region is empty or outside the frame",
                  "give left, top, right and bottom as fractions of the frame");
  }
  return {};
}

Registration register_reading(const Reading& reading, const CleanOptions& options) {
  std::optional<bool> stabilize = options.stabilize;
  // Whoever names the animated region has said that this is an animation.
  if (!stabilize && options.anim_region) stabilize = true;
  const bool placed = reading.report.finished || reading.full_bleed;
  if (placed && !options.stabilize) stabilize = false;
  return register_figures(reading.figures, reading.rows, stabilize, options.anim_region.has_value());
}

/// Levels each group's shades, and freezes what only repainting changes. Returns each frame's motion, if wanted.
std::vector<Mask> steady(std::vector<Image>& frames, const std::vector<Group>& groups, const Reading& reading,
                         const CleanOptions& options, bool want_motion) {
  std::vector<Mask> motions(frames.size());
  for (const Group group : groups) {
    const std::span<Image> members = std::span(frames).subspan(group.first, group.count);
    if (reading.pixel_art && !reading.exact) settle_holes(members, reading.report.background_colors);
    const Image median = median_frame(members);
    if (!reading.report.finished) level_shades(members, median);
    if (options.anim_region || !options.freeze.value_or(!reading.report.finished)) continue;
    const Mask motion = find_motion(members, median);
    freeze(members, median, motion);
    calm(members, median);
    if (want_motion) std::fill_n(motions.begin() + group.first, group.count, motion);
  }
  return motions;
}

Palette choose_palette(std::span<const Image> frames, const Reading& reading, const CleanOptions& options) {
  if (!options.palette.empty()) {
    const bool capped = options.colors && *options.colors < std::ssize(options.palette);
    return capped ? narrow_palette(frames, options.palette, *options.colors) : options.palette;
  }
  if (options.colors && count_colors(frames, *options.colors) > *options.colors)
    return fit_palette(frames, *options.colors);
  return reading.pixel_art && !reading.exact ? fit_palette(frames, most_fitted_colors) : Palette{};
}

void measure(Cleaned& cleaned, const std::vector<Group>& groups) {
  const Size size = cleaned.frames.front().size();
  std::int64_t art = 0;
  std::int64_t still = 0;
  Rect moving;
  std::vector<std::uint32_t> changes(size.w);
  for (const Group group : groups) {
    for (int y = 0; y < size.h; ++y) {
      const Rgba* first = cleaned.frames[group.first].row(y);
      std::ranges::fill(changes, 0);
      for (int at = group.first + 1; at < group.first + group.count; ++at) {
        const Rgba* row = cleaned.frames[at].row(y);
        for (int x = 0; x < size.w; ++x) changes[x] |= bits_of(row[x]) ^ bits_of(first[x]);
      }
      for (int x = 0; x < size.w; ++x) {
        art += changes[x] != 0 || first[x].a != 0 ? 1 : 0;
        still += changes[x] == 0 && first[x].a != 0 ? 1 : 0;
        if (changes[x] != 0 && !moving.contains(x, y)) moving = unite(moving, {x, y, 1, 1});
      }
    }
  }
  CleanReport& report = cleaned.report;
  report.animation = !groups.empty();
  report.frozen = art > 0 ? static_cast<double>(still) / static_cast<double>(art) : 0;
  report.anim_region = {1.0 * moving.x / size.w, 1.0 * moving.y / size.h, 1.0 * moving.right() / size.w,
                        1.0 * moving.bottom() / size.h};
  const int colors = count_colors(cleaned.frames, most_counted_colors);
  report.colors = colors > most_counted_colors ? 0 : colors;
}

Result<Cleaned> finish(Reading reading, const CleanOptions& options, const Explain& explain) {
  const Registration registration = register_reading(reading, options);
  const Framing framing = frame_figures(reading, registration);
  const Size size = wanted_size(framing.size, options);
  for (const Size each : {framing.size, size}) {
    if (const auto fits = limits::check_image(each.w, each.h, std::ssize(reading.figures)); !fits) {
      return fail("once cleaned, " + fits.error().cause, "choose a smaller size, or split the sheet");
    }
  }
  Cleaned cleaned{compose_frames(std::move(reading.figures), framing), reading.rows, reading.report, reading.warnings};
  cleaned.report.offsets = framing.offsets;
  if (registration.doubtful) {
    cleaned.warnings.push_back({.field = "stabilize",
                                .cause = "it is a close call whether the frames are one animation or separate objects",
                                .mend = "turn it on for an animation, or off for objects"});
  }
  std::vector<Image>& frames = cleaned.frames;
  if (explain) explain("aligned", picture_of_frames(frames));

  std::vector<Group> groups = registration.groups;
  const bool told_to_freeze = options.anim_region || options.freeze == true;
  if (groups.empty() && told_to_freeze && frames.size() > 1) groups = {{0, static_cast<int>(frames.size())}};
  std::vector<Mask> motions = steady(frames, groups, reading, options, explain != nullptr);
  if (explain && !groups.empty() && !options.anim_region) explain("motion", picture_of_frames(frames, motions));

  fit_frames(frames, size, options.stretch, reading.pixel_art);
  if (options.anim_region && options.freeze != false) {
    const Mask region = region_mask(size, *options.anim_region);
    for (const Group group : groups) {
      const std::span<Image> members = std::span(frames).subspan(group.first, group.count);
      freeze(members, median_frame(members), region);
    }
    if (explain) explain("motion", picture_of_frames(frames, std::vector(frames.size(), region)));
  }
  if (const Palette palette = choose_palette(frames, reading, options); !palette.empty())
    apply_palette(frames, palette);
  measure(cleaned, groups);
  if (explain) explain("result", picture_of_frames(frames));
  return cleaned;
}

}  // namespace
}  // namespace cleaning

Result<Cleaned> clean(Image sheet, const CleanOptions& options, const Explain& explain) {
  return limits::check_image(sheet.width(), sheet.height())
      .and_then([&] { return cleaning::check_options(options, sheet.size()); })
      .and_then([&] { return cleaning::read_sheet(std::move(sheet), options, explain); })
      .and_then([&](cleaning::Reading reading) { return cleaning::finish(std::move(reading), options, explain); });
}

}  // namespace kiln

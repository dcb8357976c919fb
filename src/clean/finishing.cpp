#include "clean/finishing.h"

#include "clean/explain.h"
#include "clean/framing.h"
#include "clean/freeze.h"
#include "clean/outline.h"
#include "clean/palette.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::cleaning {
namespace {

// A fitted palette leaves room for team paint and transparency in an indexed image.
constexpr int most_fitted_colors = 240;
constexpr int most_counted_colors = 4096;

Registration register_reading(const Reading& reading, const CleanOptions& options) {
  std::optional<bool> stabilize = options.stabilize;
  // Whoever names the animated region has said that this is an animation.
  if (!stabilize && options.anim_region) stabilize = true;
  if (reading.placed() && !options.stabilize) stabilize = false;
  return register_figures(reading.figures, reading.rows, stabilize, options.anim_region.has_value());
}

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

}  // namespace

Mask steady(std::span<Image> frames, const Reading& reading, const CleanOptions& options) {
  if (reading.pixel_art && !reading.exact) settle_holes(frames, reading.report.background_colors);
  const Image median = median_frame(frames);
  if (!reading.authored) level_shades(frames, median);
  if (options.anim_region || !options.freeze.value_or(!reading.authored)) return {};
  Mask motion = find_motion(frames, median);
  freeze(frames, median, motion);
  calm(frames, median);
  return motion;
}

void settle_palette(std::span<Image> frames, const CleanOptions& options, std::optional<int> fitted) {
  Palette palette = choose_palette(frames, options, fitted);
  if (palette.empty()) return;
  if (options.outline) palette.insert(palette.begin(), *options.outline);
  apply_palette(frames, palette);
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
  std::vector<Mask> motions(frames.size());
  for (const Group group : groups) {
    const Mask motion = steady(std::span(frames).subspan(group.first, group.count), reading, options);
    if (explain) std::fill_n(motions.begin() + group.first, group.count, motion);
  }
  if (explain && !groups.empty() && !options.anim_region) explain("motion", picture_of_frames(frames, motions));

  fit_frames(frames, size, options.stretch, reading.pixel_art);
  if (options.outline && !reading.full_bleed) {
    for (Image& frame : frames) ink_rim(frame, *options.outline);
  }
  if (options.anim_region && options.freeze != false) {
    const Mask region = region_mask(size, *options.anim_region);
    for (const Group group : groups) {
      const std::span<Image> members = std::span(frames).subspan(group.first, group.count);
      freeze(members, median_frame(members), region);
    }
    if (explain) explain("motion", picture_of_frames(frames, std::vector(frames.size(), region)));
  }
  settle_palette(frames, options,
                 reading.pixel_art && !reading.exact ? std::optional(most_fitted_colors) : std::nullopt);
  measure(cleaned, groups);
  if (explain) explain("result", picture_of_frames(frames));
  return cleaned;
}

}  // namespace kiln::cleaning

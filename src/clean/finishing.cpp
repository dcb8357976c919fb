#include "clean/clean.h"

#include "animate/animate.h"
#include "audit/audit.h"
#include "clean/result_colors.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "sizing/sizing.h"

namespace kiln::cleaning {
namespace {

Registration register_reading(const Reading& reading, const CleanOptions& options) {
  std::optional<bool> stabilize = options.stabilize;
  // Whoever names the animated region has said that this is an animation.
  if (!stabilize && options.anim_region) stabilize = true;
  if (reading.placed() && !options.stabilize) stabilize = false;
  Registration registration =
      register_figures(reading.figures, reading.rows, stabilize, options.anim_region.has_value());
  if (reading.filmed && reading.figures.size() > 1) std::ranges::fill(registration.kinds, RowKind::animation);
  return registration;
}

Result<void> check_size(Size frame, std::size_t count) {
  const Result<void> fits = limits::check_image(frame.w, frame.h, static_cast<std::int64_t>(count));
  return fits ? fits : fail("once cleaned, " + fits.error().cause, "choose a smaller size, or split the sheet");
}

/// Freezing may take away the stray pixels that made a frame's outermost line.
void trim_to_content(Cleaned& cleaned) {
  Rect content;
  for (const Image& frame : cleaned.frames) content = unite(content, content_bounds(frame));
  if (content.empty() || content == cleaned.frames.front().bounds()) return;
  for (Image& frame : cleaned.frames) frame = Image(frame.crop(content));
  for (Point& offset : cleaned.report.offsets) offset = {offset.x - content.x, offset.y - content.y};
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
  report.colors = reported_colors(cleaned.frames);
}

}  // namespace

Mask steady(std::span<Image> frames, const Reading& reading, const CleanOptions& options) {
  if (reading.filmed) {
    if (options.freeze != false) quiet_codec_noise(frames, reading.pixel_art);
    return {};
  }
  const Image median = median_frame(frames);
  if (!options.anim_region && !options.freeze && is_glowing(frames, median)) return {};
  if (!reading.authored) level_shades(frames, median);
  if (options.anim_region || !options.freeze.value_or(!reading.authored)) return {};
  Mask motion = find_motion(frames, median);
  freeze(frames, median, motion);
  calm(frames, median, motion);
  return motion;
}

Result<Cleaned> finish(Reading reading, const CleanOptions& options, const Explain& explain,
                       std::vector<Master>* masters) {
  const Registration registration = register_reading(reading, options);
  const Framing framing = frame_figures(reading, registration);
  if (const Result<void> fits = check_size(framing.size, reading.figures.size()); !fits) return fail(fits.error());
  Cleaned cleaned{compose_frames(std::move(reading.figures), framing), reading.rows, reading.report, reading.warnings,
                  std::move(reading.matte)};
  cleaned.report.offsets = framing.offsets;
  for (const RowKind kind : registration.kinds) cleaned.report.row_kinds.emplace_back(name_of(kind));
  audit::check_rows(registration, reading.report.boxes, cleaned.warnings);
  std::vector<Image>& frames = cleaned.frames;
  if (explain) explain("aligned", picture_of_frames(frames));

  std::vector<Group> groups = registration.groups;
  const bool told_to_freeze = options.anim_region || options.freeze == true || reading.filmed;
  if (groups.empty() && told_to_freeze && frames.size() > 1) groups = {{0, static_cast<int>(frames.size())}};
  std::vector<Mask> motions(frames.size());
  for (const Group group : groups) {
    const Mask motion = steady(std::span(frames).subspan(group.first, group.count), reading, options);
    if (explain) std::fill_n(motions.begin() + group.first, group.count, motion);
  }
  if (explain && !groups.empty() && !options.anim_region) explain("motion", picture_of_frames(frames, motions));

  if (reading.cell_corners.empty() && !groups.empty()) trim_to_content(cleaned);
  const Size size = wanted_size(frames.front().size(), options);
  if (const Result<void> fits = check_size(size, frames.size()); !fits) return fail(fits.error());
  fit_frames(frames, size, options.stretch, reading.pixel_art, masters);
  if (options.outline && !reading.full_bleed) {
    for (Image& frame : frames) ink_rim(frame, *options.outline);
    for (Master& master : masters != nullptr ? std::span(*masters) : std::span<Master>())
      master.outline = options.outline;
  }
  if (options.anim_region && options.freeze != false) {
    const Mask region = region_mask(size, *options.anim_region);
    for (const Group group : groups) {
      const std::span<Image> members = std::span(frames).subspan(group.first, group.count);
      freeze(members, median_frame(members), region);
    }
    if (explain) explain("motion", picture_of_frames(frames, std::vector(frames.size(), region)));
  }
  settle_palette(frames, options, fitted_colors(reading));
  measure(cleaned, groups);
  if (explain) explain("result", picture_of_frames(frames));
  return cleaned;
}

}  // namespace kiln::cleaning

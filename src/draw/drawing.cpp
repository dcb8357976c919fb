#include "draw/drawing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <set>

#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"
#include "draw/inks.h"

namespace kiln {
namespace {

/// Durations are whole milliseconds, and at least one.
constexpr double fastest_fps = 1000;
constexpr double slowest_fps = 0.001;

tl::unexpected<Diagnostic> refuse(std::string field, std::string cause, std::string mend) {
  return fail({.field = std::move(field), .cause = std::move(cause), .mend = std::move(mend)});
}

Result<void> check_count(const std::string& field, int count, int limit) {
  if (count < 1) return refuse(field, fmt::format("{} is too few", count), "give at least 1");
  if (count > limit) {
    return refuse(field, fmt::format("{} is past the limit of {} {}", count, limit, field), "use fewer");
  }
  return {};
}

/// A point may lie off the canvas, as a satellite's pivot does, but no farther than any image reaches.
Result<void> check_point(const std::string& field, std::optional<Position> point) {
  if (!point || (std::abs(point->x) <= limits::image_side && std::abs(point->y) <= limits::image_side)) return {};
  return refuse(field, fmt::format("({}, {}) is nowhere near the canvas", point->x, point->y),
                "give it in pixels from the top left corner");
}

Result<void> check_marks(const Program& program) {
  std::set<std::string_view> names[2];
  for (const Mark& mark : program.marks) {
    const bool is_point = mark.kind == MarkKind::point;
    const std::string field = is_point ? "points" : "hitboxes";
    const auto problem = [&](const std::string& cause, std::string mend) {
      return refuse(field, fmt::format("\"{}\" {}", mark.name, cause), std::move(mend));
    };
    if (mark.name.empty()) return problem("is no name", "name each");
    if (mark.frame && (mark.frame < 0 || mark.frame >= program.frames)) {
      return problem(fmt::format("is on frame {}", *mark.frame),
                     fmt::format("frames run from 0 to {}", program.frames - 1));
    }
    const std::size_t count = mark.corners.size();
    if (is_point ? count > 1 || mark.fit != Mark::Fit::given
                 : count == 1 || count == 2 || count > limits::hitbox_corners) {
      return problem(fmt::format("has {} corners", count), "give a point one, and a hitbox 3 to 32");
    }
    for (const Position corner : mark.corners) {
      if (Result<void> sound = check_point(field, corner); !sound) return sound;
    }
    std::set<std::string_view>& own = names[is_point ? 0 : 1];
    own.insert(mark.name);
    if (own.size() > limits::sprite_markers) return problem("is past the limit of 64 names", "use fewer");
  }
  return {};
}

Result<void> check_size(const Program& program) {
  const auto [w, h] = program.size;
  if (w < 1 || h < 1) return refuse("size", fmt::format("{}x{} has no pixels", w, h), "make each side at least 1");
  if (w > limits::image_side || h > limits::image_side) {
    return refuse("size", fmt::format("{}x{} is past the limit of 65,535 pixels a side", w, h), "draw it smaller");
  }
  if (program.size.area() * program.frames * program.headings > limits::sprite_pixels) {
    return refuse("size",
                  fmt::format("{}x{} in {} cells is past the limit of 64 megapixels for a sprite", w, h,
                              program.frames * program.headings),
                  "draw it smaller, or with fewer frames or headings");
  }
  return {};
}

Result<void> check(const Program& program) {
  if (!program.draw) return refuse("draw", "it is not set", "give a function that draws a frame");
  if (program.palette.size() > max_own_colors) {
    return refuse("palette", fmt::format("{} colours is past the limit of {}", program.palette.size(), max_own_colors),
                  "use fewer");
  }
  if (program.altitude < 0 || program.altitude > limits::altitude) {
    return refuse("altitude", fmt::format("{} is out of range", program.altitude), "give one from 0 to 256");
  }
  if (program.outer_outline == Ink::clear || program.outer_outline >= own_ink(program.palette.size())) {
    return refuse("outer_outline", "this is no colour of its own", "give one from the palette");
  }
  return check_count("frames", program.frames, limits::sprite_frames)
      .and_then([&] { return check_count("headings", program.headings, limits::sprite_headings); })
      .and_then([&] { return check_size(program); })
      .and_then([&] { return check_point("pivot", program.pivot); })
      .and_then([&] { return check_point("mount", program.mount); })
      .and_then([&] { return check_marks(program); });
}

Result<void> check_animation(const Animation& animation, int frames) {
  const auto problem = [&](const std::string& cause, std::string mend) {
    return refuse("animations", fmt::format("\"{}\" {}", animation.name, cause), std::move(mend));
  };
  if (animation.name.empty()) return problem("is no name", "name each animation");
  if (animation.frames.empty()) return problem("has no frames", "list at least one");
  for (const int frame : animation.frames) {
    if (frame < 0 || frame >= frames) {
      return problem(fmt::format("shows frame {}", frame), fmt::format("frames run from 0 to {}", frames - 1));
    }
  }
  if (animation.durations.size() != animation.frames.size() || std::ranges::min(animation.durations) < 1) {
    return problem("has durations that do not fit", "give each of its frames one, of at least 1 millisecond");
  }
  return {};
}

Result<std::vector<Animation>> timed_animations(const Program& program) {
  const Result<int> duration = frame_duration(program.fps);
  if (!duration) return fail(duration.error());
  std::vector<Animation> animations = program.animations;
  if (animations.empty()) {
    animations.push_back({.name = "default"});
    for (int frame = 0; frame < program.frames; ++frame) animations[0].frames.push_back(frame);
  }
  std::set<std::string_view> names;
  for (Animation& animation : animations) {
    if (animation.durations.empty()) animation.durations.assign(animation.frames.size(), *duration);
    if (const Result<void> sound = check_animation(animation, program.frames); !sound) return fail(sound.error());
    if (!names.insert(animation.name).second) {
      return refuse("animations", fmt::format("two are called \"{}\"", animation.name), "rename one");
    }
  }
  return animations;
}

}  // namespace

bool Drawing::has_team_paint() const {
  const auto in_ramp = [](int index) { return index >= first_team_shade && index < first_team_shade + team_shades; };
  const auto lit_in_ramp = [&](const Facet& facet) {
    return in_ramp(index_of(facet.light)) || in_ramp(index_of(facet.dark));
  };
  return in_ramp(index_of(look.outline_ink)) ||
         std::ranges::any_of(frames, [&](const auto& frame) { return std::ranges::any_of(frame.pixels(), in_ramp); }) ||
         std::ranges::any_of(facets,
                             [&](const auto& frame) { return std::ranges::any_of(frame.pixels(), lit_in_ramp); });
}

Image Drawing::image(int frame) const {
  Image picture(size());
  std::ranges::transform(frames[frame].pixels(), picture.pixels().begin(), [&](int index) { return palette[index]; });
  return picture;
}

std::vector<Image> Drawing::images() const {
  std::vector<Image> all(frames.size());
  for (int frame = 0; frame < std::ssize(all); ++frame) all[frame] = image(frame);
  return all;
}

Result<int> frame_duration(double fps) {
  if (fps >= slowest_fps && fps <= fastest_fps) return maths::round_to_int(1000 / fps);
  return refuse("fps", fmt::format("{} is not a frame rate", fps), "give one from 0.001 to 1000");
}

Result<Drawing> render(const Program& program) {
  auto animations = check(program).and_then([&] { return timed_animations(program); });
  if (!animations) return fail(animations.error());
  Drawing drawing{.palette = full_palette(program.palette),
                  .headings = program.headings,
                  .pivot = program.pivot.value_or(Position{program.size.w / 2.0, program.size.h / 2.0}),
                  .mount = program.mount,
                  .animations = std::move(*animations),
                  .marks = program.marks,
                  .look = {.sunlit = program.sunlit,
                           .cast_shadow = program.cast_shadow,
                           .altitude = program.altitude,
                           .keep_details = program.keep_details}};
  if (program.outer_outline) {
    drawing.look.outline_ink = *program.outer_outline;
    drawing.look.outer_outline = drawing.palette[index_of(*program.outer_outline)];
  }
  const Canvas shading({}, program.palette, program.sunlit);
  for (int frame = 0; frame < program.frames; ++frame) {
    Canvas canvas(program.size, shading);
    program.draw(canvas, frame);
    assert(canvas.indices().size() == program.size);
    if (std::ranges::max(canvas.indices().pixels()) >= drawing.palette.size()) {
      return refuse("palette", fmt::format("frame {} uses an ink past its end", frame), "add the colour to it");
    }
    drawing.frames.push_back(canvas.indices());
    if (program.sunlit) drawing.facets.push_back(canvas.facets());
  }
  return drawing;
}

}  // namespace kiln

#include "clean/framing.h"

#include <cmath>

#include "clean/scale.h"
#include "core/maths.h"
#include "transform/team_resample.h"

namespace kiln::cleaning {
namespace {

// Pixel art this near a whole multiple of the size asked for keeps that multiple, since any other ratio would drop
// or double some of its pixels.
constexpr double whole_ratio_slack = 0.15;

Rect box_of(const Figure& figure, Point offset) { return figure.pixels.bounds().moved(offset.x, offset.y); }

int rescale(int length, int to, int from) {
  return static_cast<int>(std::clamp<std::int64_t>((std::int64_t{length} * to + from / 2) / from, 1, 1 << 20));
}

/// Each figure's place in its own cell. An aligned group stays where its first frame was painted.
std::vector<Point> offsets_in_cells(const Reading& reading, const Registration& registration) {
  std::vector<Point> offsets;
  offsets.reserve(reading.figures.size());
  for (std::size_t at = 0; at < reading.figures.size(); ++at) {
    offsets.push_back({maths::round_to_int(reading.figures[at].place.x - reading.cell_corners[at].x),
                       maths::round_to_int(reading.figures[at].place.y - reading.cell_corners[at].y)});
  }
  for (const Group group : registration.groups) {
    const Point first = registration.offsets[group.first];
    const Point shift{offsets[group.first].x - first.x, offsets[group.first].y - first.y};
    Rect content;
    for (int at = group.first; at < group.first + group.count; ++at) {
      offsets[at] = {registration.offsets[at].x + shift.x, registration.offsets[at].y + shift.y};
      content = unite(content, box_of(reading.figures[at], offsets[at]));
    }
    const Point nudge{std::max(-content.x, std::min(0, reading.cell.w - content.right())),
                      std::max(-content.y, std::min(0, reading.cell.h - content.bottom()))};
    for (int at = group.first; at < group.first + group.count; ++at)
      offsets[at] = {offsets[at].x + nudge.x, offsets[at].y + nudge.y};
  }
  return offsets;
}

/// Where a frame lands in `size`, when scaled by one ratio about its middle.
Rect contained(Size natural, Size size) {
  const bool wider = std::int64_t{natural.w} * size.h > std::int64_t{natural.h} * size.w;
  const Size scaled =
      wider ? Size{size.w, rescale(natural.h, size.w, natural.w)} : Size{rescale(natural.w, size.h, natural.h), size.h};
  return {(size.w - scaled.w) / 2, (size.h - scaled.h) / 2, scaled.w, scaled.h};
}

/// The same at a whole ratio, if one is near enough and clips none of the art.
std::optional<Rect> contained_whole(std::span<const Image> frames, Rect exact, Size size) {
  const Size natural = frames.front().size();
  const double ratio = static_cast<double>(exact.h) / natural.h;
  const int times = std::max(1, maths::round_to_int(ratio));
  if (std::abs(times / ratio - 1) > whole_ratio_slack) return std::nullopt;
  const Rect target{(size.w - natural.w * times) / 2, (size.h - natural.h * times) / 2, natural.w * times,
                    natural.h * times};
  Rect content;
  for (const Image& frame : frames) content = unite(content, content_bounds(frame));
  const Rect landed{target.x + content.x * times, target.y + content.y * times, content.w * times, content.h * times};
  const bool bleeds = content == frames.front().bounds() && frames.front().at(0, 0).a == 255;
  if (intersect(landed, {0, 0, size.w, size.h}) != landed || (bleeds && target != exact)) return std::nullopt;
  return target;
}

}  // namespace

Framing frame_figures(const Reading& reading, const Registration& registration) {
  const bool in_cells = !reading.cell_corners.empty();
  Framing framing{{}, in_cells ? offsets_in_cells(reading, registration) : registration.offsets};
  Rect box = in_cells ? Rect{0, 0, reading.cell.w, reading.cell.h} : Rect{};
  for (std::size_t at = 0; at < reading.figures.size(); ++at)
    box = unite(box, box_of(reading.figures[at], framing.offsets[at]));
  for (Point& offset : framing.offsets) offset = {offset.x - box.x, offset.y - box.y};
  framing.size = {std::max(1, box.w), std::max(1, box.h)};
  return framing;
}

std::vector<Image> compose_frames(std::vector<Figure> figures, const Framing& framing) {
  std::vector<Image> frames;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    Image pixels = std::move(figures[at].pixels);
    if (pixels.size() == framing.size) {
      frames.push_back(std::move(pixels));
    } else {
      frames.emplace_back(framing.size).paste(pixels, framing.offsets[at].x, framing.offsets[at].y);
    }
  }
  return frames;
}

Size wanted_size(Size natural, const CleanOptions& options) {
  if (options.width) return {*options.width, options.height.value_or(rescale(natural.h, *options.width, natural.w))};
  if (options.height) return {rescale(natural.w, *options.height, natural.h), *options.height};
  return natural;
}

void fit_frames(std::vector<Image>& frames, Size size, bool stretch, bool pixel_art) {
  if (frames.front().size() == size) return;
  Rect target = stretch ? Rect{0, 0, size.w, size.h} : contained(frames.front().size(), size);
  if (pixel_art && !stretch) target = contained_whole(frames, target, size).value_or(target);
  const Scaling scaling = pixel_art ? plan_scaling(frames, target.size()) : Scaling{};
  for (Image& frame : frames) {
    const Image scaled = pixel_art ? scale_crisply(frame, scaling) : area_average_apart(frame, target.size());
    frame = Image(size);
    frame.paste(scaled, target.x, target.y);
  }
}

}  // namespace kiln::cleaning

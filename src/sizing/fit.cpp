#include <cmath>

#include "core/maths.h"
#include "sizing/sizing.h"
#include "transform/team_resample.h"

namespace kiln::cleaning {
namespace {

// Pixel art this near a whole multiple of the size asked for keeps that multiple, since any other ratio would drop
// or double some of its pixels.
constexpr double whole_ratio_slack = 0.15;

int rescale(int length, int to, int from) {
  return static_cast<int>(std::clamp<std::int64_t>((std::int64_t{length} * to + from / 2) / from, 1, 1 << 20));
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

Size wanted_size(Size natural, const CleanOptions& options) {
  if (options.width) return {*options.width, options.height.value_or(rescale(natural.h, *options.width, natural.w))};
  if (options.height) return {rescale(natural.w, *options.height, natural.h), *options.height};
  return natural;
}

void fit_frames(std::vector<Image>& frames, Size size, bool stretch, bool pixel_art, std::vector<Master>* masters) {
  if (frames.front().size() == size) return;
  Rect target = stretch ? Rect{0, 0, size.w, size.h} : contained(frames.front().size(), size);
  if (pixel_art && !stretch) target = contained_whole(frames, target, size).value_or(target);
  const Scaling scaling = pixel_art ? plan_scaling(frames, target.size()) : Scaling{};
  const Affine placed = Affine::between(frames.front().bounds(), target);
  const bool keeps = masters != nullptr && is_worth_keeping(std::min(placed.across.x, placed.down.y), pixel_art);
  for (Image& frame : frames) {
    const Image scaled = pixel_art ? scale_crisply(frame, scaling) : area_average_apart(frame, target.size());
    if (keeps) masters->push_back({std::move(frame), placed, pixel_art});
    frame = Image(size);
    frame.paste(scaled, target.x, target.y);
  }
}

}  // namespace kiln::cleaning

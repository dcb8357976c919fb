// film ─ sightings ─ movement and camera ─ poses, steadied and cropped
#include "video/video.h"

#include <fmt/core.h>

#include <cmath>

#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"
#include "shape/measures.h"
#include "shape/shapes.h"
#include "video/movement.h"
#include "video/ringing.h"
#include "video/warp.h"

namespace kiln::video {
namespace {

constexpr int sighted_side = 512;
constexpr double shortest_tick = 1.0 / 60;

/// The film's own rate where it keeps to one, though its times may be rounded to milliseconds.
double tick_of(std::span<const double> times) {
  const double mean = (times.back() - times.front()) / static_cast<double>(times.size() - 1);
  for (std::size_t at = 0; at < times.size(); ++at) {
    if (std::abs(times[at] - times.front() - static_cast<double>(at) * mean) > mean / 4) return shortest_tick;
  }
  return mean * std::ceil(shortest_tick * 0.99 / mean);
}

struct Sighted {
  Track track;
  std::vector<int> frames;  // in the film, of each sighting
  Size size;                // of the frames that were sighted
};

Result<Sighted> sight_film(const Film& film, int first, int end) {
  Sighted sighted;
  Track& track = sighted.track;
  track.tick_seconds = tick_of(std::span(film.times).subspan(first, end - first + 1));
  int frame = first;
  const Result<void> played = film.play({first, end, sighted_side}, [&](const Image& image) {
    const double until = (film.times[++frame] - film.times[first]) / track.tick_seconds;
    const int ticks = std::max(1, maths::round_to_int(until));
    if (ticks <= track.size()) return;
    track.ticks.resize(ticks, {static_cast<int>(track.sightings.size()), track.size()});
    track.sightings.push_back(sight(image));
    sighted.frames.push_back(frame - 1);
    sighted.size = image.size();
  });
  return played.map([&] { return std::move(sighted); });
}

/// As most of the poses have it, since a fade or a flash hides the bars.
Rect usual_picture(const Track& track, const Movement& movement) {
  std::vector<Rect> pictures;
  pictures.reserve(movement.poses.size());
  for (const Pose pose : movement.poses) pictures.push_back(track.at(pose.tick).picture);
  const auto usual = [&](auto side) {
    std::vector<int> values(pictures.size());
    std::ranges::transform(pictures, values.begin(), side);
    return cleaning::median(values);
  };
  const Point corner{usual(&Rect::x), usual(&Rect::y)};
  return {corner.x, corner.y, usual(&Rect::right) - corner.x, usual(&Rect::bottom) - corner.y};
}

/// For each pose, from where the first was seen. A camera that hardly moves is left alone, which spares the pixels.
std::vector<Warp> warps_of(const Track& track, const Movement& movement) {
  constexpr double unseen_pixels = 0.3;
  const auto spot_at = [&](Pose pose) { return movement.camera.at(track.ticks[pose.tick].since) + pose.shake; };
  const Spot home = spot_at(movement.poses.front());
  std::vector<Warp> warps;
  double furthest = 0;
  for (const Pose pose : movement.poses) {
    const Spot spot = spot_at(pose);
    const double scale = maths::exp(std::clamp(spot.size - home.size, -1.0, 1.0));
    warps.push_back({scale, {spot.x - home.x * scale, spot.y - home.y * scale}});
    furthest = std::max(
        {furthest, std::abs(spot.x - home.x), std::abs(spot.y - home.y), std::abs(scale - 1) * maths::exp(home.size)});
  }
  return furthest < unseen_pixels ? std::vector<Warp>(warps.size()) : warps;
}

Rect unwarped(Rect box, Warp warp) {
  const auto back = [&](int place, double shift) { return maths::round_to_int((place - shift) / warp.scale); };
  const Point corner{back(box.x, warp.shift.x), back(box.y, warp.shift.y)};
  return {corner.x, corner.y, back(box.right(), warp.shift.x) - corner.x, back(box.bottom(), warp.shift.y) - corner.y};
}

/// Round the subject in every pose, with enough of the ground for the matte to know it by.
Rect crop_of(const Track& track, const Movement& movement, std::span<const Warp> warps, Rect picture) {
  Rect subject;
  Rect seen;
  for (std::size_t at = 0; at < warps.size(); ++at) {
    subject = unite(subject, unwarped(track.at(movement.poses[at].tick).extent, warps[at]));
    seen = unite(seen, unwarped(picture, warps[at]));
  }
  return subject.empty() ? subject : intersect(subject.grown(4 + cleaning::length_of(subject) / 8), seen);
}

/// A bust may reach the bottom, and a scene or a floor reaches both sides.
bool leaves_picture(const Track& track, const Movement& movement, Rect picture) {
  return std::ranges::any_of(movement.poses, [&](Pose pose) {
    const Rect body = track.at(pose.tick).body;
    return !body.empty() && body.w < picture.w &&
           cleaning::touches_edge(body.moved(-picture.x, -picture.y), {picture.w, picture.h + 1});
  });
}

Rect enlarged(Rect box, Position by) {
  const Point corner{maths::round_to_int(box.x * by.x), maths::round_to_int(box.y * by.y)};
  return {corner.x, corner.y, std::max(1, maths::round_to_int(box.right() * by.x) - corner.x),
          std::max(1, maths::round_to_int(box.bottom() * by.y) - corner.y)};
}

Result<codec::Reel> take_poses(const Film& film, const Sighted& sighted, const Movement& movement) {
  const Track& track = sighted.track;
  const Rect picture = usual_picture(track, movement);
  const std::vector<Warp> warps = warps_of(track, movement);
  const Rect crop = crop_of(track, movement, warps, picture);
  if (crop.empty()) return fail("the video shows nothing but a plain ground", "check that it is the right file");

  const auto frame_of = [&](std::size_t pose) { return sighted.frames[track.ticks[movement.poses[pose].tick].frame]; };
  const int crop_side = cleaning::length_of(crop) * film.longest / std::max(sighted.size.w, sighted.size.h);
  const int shrinking = std::max(1, (crop_side + limits::video_pose_side - 1) / limits::video_pose_side);
  codec::Reel reel{.record = {.movement = movement.kind, .cut_off = leaves_picture(track, movement, picture)}};
  int frame = frame_of(0);
  const Showing showing{frame, frame_of(warps.size() - 1) + 1, film.longest / shrinking};
  const Result<void> played = film.play(showing, [&](const Image& image) {
    const Position by{1.0 * image.width() / sighted.size.w, 1.0 * image.height() / sighted.size.h};
    const Rect inside = intersect(enlarged(picture, by), image.bounds());
    for (std::size_t at = reel.poses.size(); at < warps.size() && frame_of(at) == frame; ++at) {
      const Position shift{warps[at].shift.x * by.x - inside.x, warps[at].shift.y * by.y - inside.y};
      reel.poses.push_back(warped(image.crop(inside), {warps[at].scale, shift}, enlarged(crop, by)));
      calm_ringing(reel.poses.back());
      reel.durations.push_back(movement.poses[at].milliseconds);
    }
    ++frame;
  });
  return played.map([&] { return std::move(reel); });
}

}  // namespace

Result<codec::Reel> develop(const Film& film, std::optional<VideoSpan> span) {
  const std::span starts = std::span(film.times).first(film.times.size() - 1);
  const auto frame_from = [&](int milliseconds) {
    return static_cast<int>(std::ranges::lower_bound(starts, (milliseconds - 1) / 1000.0) - starts.begin());
  };
  const int first = span ? frame_from(span->from) : 0;
  const int end = span ? frame_from(span->to) : static_cast<int>(starts.size());
  if (first >= end) {
    return fail(fmt::format("no frame begins in this span, and the video lasts {:.2f} seconds", film.times.back()),
                "give a span within that");
  }
  if (film.times[end] - film.times[first] > limits::video_seconds + 0.5) {
    return fail(fmt::format("the video is past the limit of {} seconds", limits::video_seconds),
                "give a span of it, or cut it shorter");
  }
  Result<Sighted> sighted = sight_film(film, first, end);
  if (!sighted) return fail(sighted.error());
  const Movement movement = find_movement(sighted->track, span.has_value());
  return take_poses(film, *sighted, movement);
}

}  // namespace kiln::video

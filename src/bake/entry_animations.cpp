#include "bake/entry_animations.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/fail.h"
#include "core/maths.h"
#include "manifest/json.h"

namespace kiln {
namespace {

constexpr int default_duration_ms = 125;           // 8 frames a second, as for a program
constexpr double longest_duration_ms = 3'600'000;  // keeps the tiniest `fps` within an int

/// Sets the pace, if there is one. At 0 the first frame is held.
Animation paced(Animation animation, std::optional<double> fps) {
  if (fps == 0.0) {
    animation.frames.resize(1);
    animation.durations.resize(1);
  } else if (fps) {
    std::ranges::fill(animation.durations, maths::round_to_int(std::min(1000 / *fps, longest_duration_ms)));
  }
  return animation;
}

const Animation* named(std::span<const Animation> animations, const std::string& name) {
  const auto found = std::ranges::find(animations, name, &Animation::name);
  return found == animations.end() ? nullptr : &*found;
}

/// Frames `first` to `last`, played like the one of `own` with that name, or at the pace of their first.
Animation run_of_frames(const std::string& name, int first, int last, std::span<const Animation> own) {
  Animation animation{.name = name, .frames = std::vector<int>(last - first + 1)};
  std::iota(animation.frames.begin(), animation.frames.end(), first);
  int duration = own.empty() ? default_duration_ms : own.front().durations.front();
  if (const Animation* namesake = named(own, name)) {
    duration = namesake->durations.front();
    animation.play = namesake->play;
  }
  animation.durations.assign(animation.frames.size(), duration);
  return animation;
}

}  // namespace

Result<std::vector<Animation>> ranged_animations(const SpriteEntry& entry, int frames, std::span<const Animation> own) {
  std::vector<Animation> animations;
  for (const AnimEntry& anim : entry.anims) {
    if (anim.last >= frames) {
      return fail(fmt::format("{} ends on frame {}, but the art has {} frame{}", in_quotes(anim.name), anim.last,
                              frames, frames == 1 ? "" : "s"),
                  fmt::format("count frames from 0 to {}{}", frames - 1,
                              entry.file.empty() ? "" : ", or give \"frames\" if the sheet was cut wrongly"));
    }
    animations.push_back(paced(run_of_frames(anim.name, anim.first, anim.last, own), anim.fps ? anim.fps : entry.fps));
  }
  return animations;
}

std::vector<Animation> inherited_animations(const SpriteEntry& entry, int frames, std::span<const Animation> own,
                                            int own_frames) {
  if (own.empty()) return {paced(run_of_frames("default", 0, frames - 1, own), entry.fps)};
  std::vector<Animation> animations;
  for (const Animation& each : own) {
    animations.push_back(paced(frames == own_frames ? each : run_of_frames(each.name, 0, frames - 1, own), entry.fps));
  }
  return animations;
}

std::vector<Animation> stand_in_animations(const SpriteEntry& entry, int frames, std::span<const Animation> own) {
  std::vector<Animation> animations;
  for (const AnimEntry& anim : entry.anims) {
    const Animation* namesake = named(own, anim.name);
    const int first = anim.first < frames ? anim.first : 0;
    const int last = std::min(anim.last, frames - 1);
    animations.push_back(paced(namesake != nullptr ? *namesake : run_of_frames(anim.name, first, last, own),
                               anim.fps ? anim.fps : entry.fps));
  }
  return animations;
}

}  // namespace kiln

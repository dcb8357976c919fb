#include "bake/entry_animations.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "bake/sheet_parts.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "core/maths.h"

namespace kiln {
namespace {

constexpr int default_duration_ms = 125;  // 8 frames a second, as for a program

/// Whether one of `words` is a whole word of `name`. Words end at anything but a letter, and where a capital begins.
bool says(std::string_view name, std::initializer_list<std::string_view> words) {
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const std::string plain = lower_case(std::string(name));
  for (std::size_t start = 0, end = 1; start < name.size(); start = end++) {
    if (!is_small(plain[start])) continue;
    while (end < name.size() && is_small(plain[end]) && (is_small(name[end]) || !is_small(name[end - 1]))) ++end;
    if (std::ranges::find(words, std::string_view(plain).substr(start, end - start)) != words.end()) return true;
  }
  return false;
}

/// Sets the pace, if there is one. At 0 the first frame is held.
Animation paced(Animation animation, std::optional<double> fps) {
  if (fps == 0.0) {
    animation.frames.resize(1);
    animation.durations.resize(1);
  } else if (fps) {
    std::ranges::fill(animation.durations, maths::round_to_int(std::min<double>(1000 / *fps, longest_duration_ms)));
  }
  return animation;
}

const Animation* named(std::span<const Animation> animations, const std::string& name) {
  const auto found = std::ranges::find(animations, name, &Animation::name);
  return found == animations.end() ? nullptr : &*found;
}

/// Played like the one of `own` with that name, or at the pace of their first.
Animation like_own(const std::string& name, std::vector<int> frames, std::span<const Animation> own) {
  Animation animation{.name = name, .frames = std::move(frames)};
  int duration = own.empty() ? default_duration_ms : own.front().durations.front();
  if (const Animation* namesake = named(own, name)) {
    duration = namesake->durations.front();
    animation.play = namesake->play;
  }
  animation.durations.assign(animation.frames.size(), duration);
  return animation;
}

std::optional<double> pace_of(const SpriteEntry& entry, std::span<const Animation> own) {
  return entry.fps || !own.empty() ? entry.fps : entry.defaulted.fps;
}

/// Durations for another number of frames, as a stand-in has, are shared out evenly.
Animation directed(Animation animation, const AnimEntry& anim, std::optional<double> fps) {
  if (anim.play) {
    animation.play = *anim.play;
  } else if (animation.play == Play::loop && says_death(animation.name)) {
    animation.play = Play::once;
  }
  if (anim.durations.empty()) return paced(std::move(animation), anim.fps ? anim.fps : fps);
  if (anim.durations.size() == animation.frames.size()) {
    animation.durations = anim.durations;
    return animation;
  }
  const double total_ms = std::accumulate(anim.durations.begin(), anim.durations.end(), 0.0);
  const double each_ms = std::max(1.0, total_ms / static_cast<double>(animation.frames.size()));
  return paced(std::move(animation), 1000 / each_ms);
}

/// `owner` is how the names of the fields begin.
Result<void> check_durations(const std::vector<int>& durations, const FrameEdits& edits, std::size_t frames,
                             const std::string& owner) {
  const std::size_t steps = edits.sequence.empty() ? frames : edits.sequence.size();
  if (durations.empty() || durations.size() == steps) return {};
  const std::string_view noun = edits.sequence.empty() ? "frame" : "step";
  return fail({.field = owner + "durations",
               .cause = fmt::format("found {} for {}", counted(durations.size(), "duration"), counted(steps, noun)),
               .mend = edits.sequence.empty() ? "give one for each frame" : R"(give one for each step of "sequence")"});
}

Animation in_sequence(Animation animation, const std::vector<int>& sequence) {
  if (sequence.empty()) return animation;
  animation.frames = picked(animation.frames, sequence);
  animation.durations = picked(animation.durations, sequence);
  return animation;
}

/// The entry's `play` and `durations` are for the first alone.
std::vector<Animation> directed_by_entry(std::vector<Animation> animations, const SpriteEntry& entry,
                                         std::optional<double> fps) {
  for (Animation& each : animations) {
    const bool first = &each == &animations.front();
    const AnimEntry anim{.durations = first ? entry.durations : std::vector<int>{},
                         .play = first ? entry.play.value_or(each.play) : each.play};
    each = directed(std::move(each), anim, fps);
  }
  return animations;
}

}  // namespace

bool says_death(std::string_view name) { return says(name, {"death", "die", "dies", "died", "dying", "dead"}); }

bool says_cycle(std::string_view name) {
  return says(name, {"idle", "stand", "standing", "walk", "walking", "run", "running", "fly", "flying", "swim",
                     "swimming", "loop"});
}

std::vector<int> picked(const std::vector<int>& all, const std::vector<int>& sequence) {
  if (sequence.empty()) return all;
  std::vector<int> steps(sequence.size());
  std::ranges::transform(sequence, steps.begin(), [&](int at) { return all[at]; });
  return steps;
}

Result<void> check_edits(const FrameEdits& edits, std::size_t frames, const std::string& owner) {
  const auto refuse = [&](const char* field, int frame) {
    return fail(
        {.field = owner + field,
         .cause = fmt::format("frame {} is past the end, as the animation has {}", frame, counted(frames, "frame")),
         .mend = fmt::format("count frames from 0 to {}", frames - 1)});
  };
  for (const int frame : edits.sequence) {
    if (frame >= frames) return refuse("sequence", frame);
  }
  for (const Adjustment& each : edits.adjust) {
    if (each.frame >= frames) return refuse("adjust", each.frame);
  }
  return {};
}

Result<Animation> entry_animation(const SpriteEntry& entry, const AnimEntry& anim, std::vector<int> frames,
                                  std::span<const Animation> own, const Recording& recording,
                                  std::span<const int> drawings) {
  return check_durations(anim.durations, anim.edits, frames.size(), anim.field() + ".").map([&] {
    Animation animation = like_own(anim.name, std::move(frames), own);
    if (recording.empty()) return directed(std::move(animation), anim, pace_of(entry, own));
    recording.retime(animation, drawings, anim);
    return directed(std::move(animation), anim, entry.fps);
  });
}

Result<std::vector<Animation>> ranged_animations(const SpriteEntry& entry, const std::vector<int>& rows,
                                                 std::span<const Animation> own, const Recording& recording) {
  std::vector<Animation> animations;
  for (const AnimEntry& anim : entry.anims) {
    Result<std::vector<Sequence>> runs = drawings_for(anim, rows, recording).and_then([&](const Table& table) {
      return runs_of(table, {}, anim, entry.has_sheet());
    });
    if (!runs) return fail(std::move(runs.error()));
    const Result<void> sane = check_edits(anim.edits, runs->front().drawings.size(), anim.field() + ".");
    if (!sane) return fail(sane.error());
    const std::vector<int> drawings = picked(runs->front().drawings, anim.edits.sequence);
    Result<Animation> animation = entry_animation(entry, anim, drawings, own, recording, drawings);
    if (!animation) return fail(std::move(animation.error()));
    animations.push_back(std::move(*animation));
  }
  return animations;
}

Result<std::vector<Animation>> inherited_animations(const SpriteEntry& entry, int frames,
                                                    std::span<const Animation> own, int own_frames) {
  std::vector<Animation> animations;
  if (own.empty()) animations.push_back(like_own("default", numbers(0, frames), own));
  for (const Animation& each : own) {
    animations.push_back(frames == own_frames ? each : like_own(each.name, numbers(0, frames), own));
  }
  const std::size_t first = animations.front().frames.size();
  if (const Result<void> sane = check_edits(entry.edits, first, ""); !sane) return fail(sane.error());
  return check_durations(entry.durations, entry.edits, first, "").map([&] {
    animations.front() = in_sequence(std::move(animations.front()), entry.edits.sequence);
    return directed_by_entry(std::move(animations), entry, pace_of(entry, own));
  });
}

Result<std::vector<Animation>> recorded_animations(const SpriteEntry& entry, const Recording& recording,
                                                   std::span<const Animation> own, int own_frames) {
  const int frames = static_cast<int>(recording.durations.size());
  std::vector<Animation> animations;
  if (recording.has_tags() || own.empty()) {
    animations = recording.animations;
    std::ranges::stable_partition(animations, plays_unasked, &Animation::name);
  } else {
    for (const Animation& each : own) {
      Animation& added =
          animations.emplace_back(frames == own_frames ? each : like_own(each.name, numbers(0, frames), own));
      recording.retime(added, added.frames, {});
    }
  }
  return inherited_animations(entry, frames, animations, frames);
}

std::vector<Animation> stand_in_animations(const SpriteEntry& entry, int frames, std::span<const Animation> own) {
  std::vector<Animation> animations;
  if (entry.anims.empty()) {
    animations.assign(own.begin(), own.end());
    if (own.empty()) animations.push_back(like_own("default", numbers(0, frames), own));
    return directed_by_entry(std::move(animations), entry, entry.fps);
  }
  for (const AnimEntry& anim : entry.anims) {
    const Animation* namesake = named(own, anim.name);
    const int first = anim.first < frames ? anim.first : 0;
    const int last = std::min(anim.last.value_or(frames), frames - 1);
    animations.push_back(directed(
        namesake != nullptr ? *namesake : like_own(anim.name, numbers(first, last - first + 1), own), anim, entry.fps));
  }
  return animations;
}

int unrest_of(std::string_view name) {
  if (says(name, {"default", "idle", "stand", "standing", "wait", "waiting"})) return 0;
  if (says(name, {"walk", "walking"})) return 1;
  return says_death(name) ? 3 : 2;
}

std::size_t resting_animation(std::span<const AnimEntry> anims) {
  return std::ranges::min_element(anims, {}, [](const AnimEntry& anim) { return unrest_of(anim.name); }) -
         anims.begin();
}

}  // namespace kiln

#include "check/check_sprite.h"

#include "bake/art_limits.h"
#include "bake/entry_animations.h"
#include "check/advice.h"
#include "check/rules.h"
#include "manifest/compass.h"

namespace kiln::check {
namespace {

Findings check_animation(const Sprite& sprite, const Animation& animation, std::span<const Image> frames) {
  std::vector<const Image*> reel;
  reel.reserve(animation.frames.size());
  for (const int frame : animation.frames) reel.push_back(&frames[frame]);
  Findings found;
  check_frames(reel, animation.play, found);
  const Animation& rest = sprite.animations.front();
  if (says_death(animation.name)) {
    // A lone picture of a corpse has nothing to be compared with.
    if (reel.size() > 1 || &rest != &animation) check_death(frames[rest.frames.front()], reel, found);
  } else if (animation.play != Play::once && (found.empty() || found.front().rule != Rule::empty_frame)) {
    check_loop(reel, animation.play, found);
  }
  for (Finding& finding : found) {
    finding.step = finding.frame;
    finding.frame = animation.frames[*finding.frame];
    finding.animation = animation.name;
  }
  return found;
}

/// Each sheet may have faults of its own, so each run of frames from one is judged apart.
void check_pictures(const Art& art, std::span<const Image> frames, int first_picture, Findings& findings) {
  const auto file_of = [&](int frame) { return art.origins.empty() ? "" : art.origins[first_picture + frame].file; };
  for (int first = 0, end = 1; first < std::ssize(frames); first = end++) {
    while (end < std::ssize(frames) && file_of(end) == file_of(first)) ++end;
    Findings found;
    if (art.source == Source::sheet) check_residue(frames.subspan(first, end - first), found);
    check_edges(frames.subspan(first, end - first), found);
    for (Finding& finding : found) finding.frame = first + finding.frame.value_or(0);
    std::ranges::move(found, std::back_inserter(findings));
  }
}

Maker maker_of(const Art& art, int picture) {
  if (art.source != Source::sheet) return Maker::program;
  return !art.origins.empty() && art.origins[picture].cleaned ? Maker::cleaner : Maker::artist;
}

}  // namespace

void locate(Finding& finding, const Sprite& sprite, const Art& art, int picture) {
  finding.frame = picture % sprite.frames;
  if (art.painted_headings && art.headings > 1) finding.heading = picture / sprite.frames;
  if (!art.origins.empty()) {
    const FrameOrigin& origin = art.origins[picture];
    finding.file = origin.file;
    if (origin.facing) finding.facing = compass::names[*origin.facing];
    if (finding.boxes.empty()) finding.boxes = {origin.box};
  }
  for (const Animation& animation : sprite.animations) {
    const auto step = std::ranges::find(animation.frames, finding.frame);
    if (finding.step || sprite.animations.size() == 1 || step == animation.frames.end()) continue;
    finding.animation = animation.name;
    finding.step = static_cast<int>(step - animation.frames.begin());
  }
}

Findings check_sprite(const Atlas& atlas, const Art& art, const SpriteEntry* entry) {
  const Sprite& sprite = *atlas.find(art.key);
  const std::vector<Image> all = frame_images(art);
  Findings findings;
  for (int heading = 0; heading < (art.painted_headings ? art.headings : 1); ++heading) {
    const int first = heading * sprite.frames;
    const auto frames = std::span(all).subspan(first, sprite.frames);
    Findings found;
    for (const Animation& animation : sprite.animations) {
      std::ranges::move(check_animation(sprite, animation, frames), std::back_inserter(found));
    }
    check_pictures(art, frames, first, found);
    for (Finding& finding : found) {
      const int picture = first + finding.frame.value_or(0);
      locate(finding, sprite, art, picture);
      advise(finding, maker_of(art, picture));
      const bool kept_on_purpose = finding.rule == Rule::leftover_background && entry->hints.strip_background == false;
      const auto same = [&](const Finding& other) {
        return other.rule == finding.rule && other.animation == finding.animation && other.file == finding.file;
      };
      if (!kept_on_purpose && std::ranges::none_of(findings, same)) findings.push_back(std::move(finding));
    }
  }
  check_pivot(all, art.pivot, findings);
  if (art.source == Source::sheet && art.team_rule != TeamRule::none) check_paint(atlas, sprite, findings);
  return findings;
}

}  // namespace kiln::check

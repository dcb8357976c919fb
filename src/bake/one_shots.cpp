#include "bake/one_shots.h"

#include "audit/loops.h"
#include "bake/art_limits.h"
#include "bake/entry_animations.h"

namespace kiln {
namespace {

bool is_play_given(const SheetJob& work, const Animation& animation, const FrameOrigin& origin) {
  const SpriteEntry& entry = work.entry();
  const auto anim = std::ranges::find(entry.anims, animation.name, &AnimEntry::name);
  return (anim != entry.anims.end() ? anim->play : entry.play) || says_cycle(animation.name) ||
         work.shelf.is_timed(origin.file) ||
         std::ranges::count(work.own_animations(), animation.name, &Animation::name) > 0;
}

}  // namespace

void find_one_shots(const SheetJob& work, Art& art) {
  const auto& pictures = std::get<std::vector<Image>>(art.frames);
  const int frames = frame_count(art);
  for (Animation& animation : art.animations) {
    const FrameOrigin& origin = art.origins[animation.frames.front()];
    if (!origin.cleaned || animation.play != Play::loop || is_play_given(work, animation, origin)) continue;
    for (int first = 0; first < std::ssize(pictures) && animation.play == Play::loop; first += frames) {
      std::vector<const Image*> reel(animation.frames.size());
      std::ranges::transform(animation.frames, reel.begin(), [&](int frame) { return &pictures[first + frame]; });
      const std::vector<audit::Step> steps = audit::steps_round(reel);
      const bool fades_away = steps.back().before.mass == 0 && steps.front().before.mass > 0;
      if (fades_away || audit::find_seam(steps)) animation.play = Play::once;
    }
  }
}

}  // namespace kiln

#include "bake/recording.h"

#include <fmt/format.h>

#include "bake/entry_animations.h"
#include "core/fail.h"
#include "manifest/json.h"

namespace kiln {

bool Recording::has_tags() const {
  return std::ranges::any_of(animations, [](const Animation& each) { return each.name != "default"; });
}

Result<const Animation*> Recording::tag_for(const AnimEntry& anim) const {
  if (anim.row || anim.last) return nullptr;
  const auto found = std::ranges::find(animations, anim.tag.empty() ? anim.name : anim.tag, &Animation::name);
  if (has_tags() && found != animations.end()) return &*found;
  if (anim.tag.empty()) return nullptr;
  std::vector<std::string> names(animations.size());
  std::ranges::transform(animations, names.begin(), [](const Animation& each) { return in_quotes(each.name); });
  return fail({.field = anim.field() + ".tag",
               .cause = fmt::format("the file has no tag {}", in_quotes(anim.tag)),
               .mend = has_tags() ? fmt::format("write one of {}", fmt::join(names, ", ")) : "add it in Aseprite"});
}

void Recording::retime(Animation& animation, std::span<const int> drawings, const AnimEntry& anim) const {
  std::ranges::transform(drawings, animation.durations.begin(), [&](int drawing) { return durations[drawing]; });
  const Animation* played = tag_for(anim).value_or(nullptr);
  if (played == nullptr && !has_tags() && !anim.last) played = &animations.front();
  // Most files loop because their editor does, which says less than a program's or a name's own way to play.
  if (played != nullptr && played->play != Play::loop && !(filmed && says_cycle(anim.name)))
    animation.play = played->play;
}

}  // namespace kiln

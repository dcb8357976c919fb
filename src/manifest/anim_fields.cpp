#include <fmt/core.h>

#include <algorithm>

#include "core/size_limits.h"
#include "manifest/fields.h"
#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

void read_ends(std::span<const Json> parts, AnimEntry& anim) {
  if (parts.empty()) return;
  anim.first = read_index(parts[0]);
  anim.last = parts[1].integer(anim.first, limits::sprite_frames - 1);
}

constexpr Field<AnimEntry> fields_of_anim[] = {
    {"file", [](Json v, AnimEntry& a) { a.files = read_files(v); }},
    {"row", [](Json v, AnimEntry& a) { a.row = read_index(v); }},
    {"range", [](Json v, AnimEntry& a) { read_ends(v.items("[first, last]", 2, 2), a); }},
    {"tag", [](Json v, AnimEntry& a) { a.tag = read_name(v); }},
    {"fps", [](Json v, AnimEntry& a) { a.fps = read_frame_rate(v); }},
    {"durations", [](Json v, AnimEntry& a) { a.durations = read_durations(v); }},
    {"play", [](Json v, AnimEntry& a) { a.play = read_play(v); }},
    {"frames", [](Json v, AnimEntry& a) { a.frames = read_frame_count(v); }},
    {"directions", [](Json v, AnimEntry& a) { a.directions = read_directions(v); }},
    {"teamPaint", [](Json v, AnimEntry& a) { a.team_paint = read_team_paint(v); }},
    {"keep", read_with_the_file<AnimEntry>},
    {"erase", read_with_the_file<AnimEntry>},
    {"boxes", read_with_the_file<AnimEntry>},
};

void check_anim(Json object, const AnimEntry& anim) {
  allow_one_of(object, {"file", "row", "range"});
  allow_one_of(object, {"tag", "row", "range"});
  allow_one_of(object, {"fps", "durations"});
  check_facing_files(object, anim.files);
  if (!anim.files.empty()) return;
  for (const std::string_view name : {"frames", "teamPaint"}) {
    if (const auto member = object.find(name)) {
      member->refuse("this describes an animation's own file, and it has none",
                     name == "frames" ? "pick frames with \"range\": [first, last]" : "move it to the sprite");
    }
  }
}

AnimEntry read_anim(Json value) {
  AnimEntry anim{.name = std::string(value.name())};
  if (anim.name.empty()) value.refuse("the animation has no name", "name it");
  if (value.kind() == JsonKind::object) {
    read_fields(value, anim_fields(), anim);
    read_mends(value, anim.files);
    check_anim(value, anim);
    return anim;
  }
  const auto parts = value.items("[first, last], [first, last, fps] or an object such as {\"file\": ...}", 2, 3);
  read_ends(parts, anim);
  if (parts.size() == 3) anim.fps = read_frame_rate(parts[2]);
  return anim;
}

}  // namespace

std::span<const Field<AnimEntry>> anim_fields() { return fields_of_anim; }

void read_anims(Json value, SpriteEntry& entry) {
  const std::vector<Json> members = value.members();
  if (members.size() > limits::sprite_frames) {
    value.refuse(fmt::format("{} animations are past the limit of {}", members.size(), limits::sprite_frames),
                 "split the sprite");
    return;
  }
  entry.anims.resize(members.size());
  std::ranges::transform(members, entry.anims.begin(), read_anim);
  std::ranges::stable_partition(entry.anims, plays_unasked, &AnimEntry::name);
}

}  // namespace kiln

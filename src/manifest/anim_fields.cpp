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

void warn_of_frame_size(Json value, AnimEntry& /*anim*/) {
  value.warn("this has no effect, as all of a sprite's animations share one frame",
             "move it to the sprite, or give \"resize\"");
}

constexpr Field<AnimEntry> fields_of_anim[] = {
    {"file", [](Json v, AnimEntry& a) { a.files = read_files(v); }},
    {"row", [](Json v, AnimEntry& a) { a.row = read_index(v); }},
    {"range", [](Json v, AnimEntry& a) { read_ends(v.items("[first, last]", 2, 2), a); }},
    {"tag", [](Json v, AnimEntry& a) { a.tag = read_name(v); }},
    {"fps", [](Json v, AnimEntry& a) { a.fps = read_frame_rate(v); }},
    {"durations", [](Json v, AnimEntry& a) { a.durations = read_durations(v); }},
    {"play", [](Json v, AnimEntry& a) { a.play = read_play(v); }},
    {"sequence", [](Json v, AnimEntry& a) { a.edits.sequence = read_sequence(v); }},
    {"resize", [](Json v, AnimEntry& a) { a.edits.resize = read_resize(v); }},
    {"adjust", [](Json v, AnimEntry& a) { a.edits.adjust = read_adjustments(v); }},
    {"points", [](Json v, AnimEntry& a) { read_marks(v, MarkKind::point, a.field() + '.', a.marks); }},
    {"hitboxes", [](Json v, AnimEntry& a) { read_marks(v, MarkKind::hitbox, a.field() + '.', a.marks); }},
    {"fw", warn_of_frame_size},
    {"fh", warn_of_frame_size},
    {"directions", [](Json v, AnimEntry& a) { a.directions = read_directions(v); }},
};

void check_anim(Json object, const AnimEntry& anim) {
  allow_one_of(object, {"file", "row", "range"});
  allow_one_of(object, {"tag", "row", "range"});
  allow_one_of(object, {"fps", "durations"});
  check_facing_files(object, anim.files);
  if (!anim.files.empty()) return;
  constexpr std::string_view cause = "this describes an animation's own file, and it has none";
  for (const std::string_view name : sheet_hint_names()) {
    const std::optional<Json> member = object.find(name);
    if (!member || std::ranges::count(mend_names, name) > 0) continue;
    if (name == "frames") {
      member->refuse(cause, "pick frames with \"range\": [first, last]");
    } else if (name == "teamPaint") {
      member->refuse(cause, "move it to the sprite");
    } else {
      member->warn(cause, "move it to the sprite");
    }
  }
}

AnimEntry read_anim(Json value) {
  AnimEntry anim{.name = std::string(value.name())};
  if (anim.name.empty()) value.refuse("the animation has no name", "name it");
  if (value.kind() == JsonKind::object) {
    read_fields(value, anim_fields(), anim);
    check_anim(value, anim);
    return anim;
  }
  const auto parts = value.items("[first, last], [first, last, fps] or an object such as {\"file\": ...}", 2, 3);
  read_ends(parts, anim);
  if (parts.size() == 3) anim.fps = read_frame_rate(parts[2]);
  return anim;
}

}  // namespace

std::span<const Field<AnimEntry>> anim_fields() {
  static const auto all = [] {
    std::vector<Field<AnimEntry>> fields(std::begin(fields_of_anim), std::end(fields_of_anim));
    for (const std::string_view name : sheet_hint_names()) fields.push_back({name, read_with_the_file<AnimEntry>});
    return fields;
  }();
  return all;
}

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

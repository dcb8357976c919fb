#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/size_limits.h"
#include "manifest/fields.h"

namespace kiln {
namespace {

constexpr int rotated_headings = 24;
constexpr int largest_ss = 16;        // Steel Tide stops at 4; this leaves room for dense screens
constexpr double fastest_fps = 1000;  // durations are whole milliseconds
constexpr int most_colors = 256;

using Entry = SpriteEntry;

double fraction(Json value) { return value.number(0, 1); }
double frame_rate(Json value) { return value.number(0, fastest_fps); }
int side(Json value) { return value.integer(1, limits::image_side); }

void read_mount(Json value, Entry& entry) {
  const auto point = value.items("[x, y] in fractions of the frame", 2, 2);
  if (!point.empty()) entry.mount = Position{fraction(point[0]), fraction(point[1])};
}

void read_anim_region(Json value, Entry& entry) {
  const auto edges = value.items("[x0, y0, x1, y1] in fractions of the frame", 4, 4);
  if (edges.empty()) return;
  const Region region{fraction(edges[0]), fraction(edges[1]), fraction(edges[2]), fraction(edges[3])};
  if (region.x0 >= region.x1 || region.y0 >= region.y1) {
    value.refuse("the region is empty", "give two corners, [x0, y0, x1, y1], with x0 below x1 and y0 below y1");
  }
  entry.hints.anim_region = region;
}

AnimEntry read_anim(Json value) {
  AnimEntry anim{.name = std::string(value.name())};
  if (anim.name.empty()) value.refuse("the animation has no name", "name it");
  const auto parts = value.items("[first, last] or [first, last, fps]", 2, 3);
  if (parts.empty()) return anim;
  anim.first = parts[0].integer(0, limits::sprite_frames - 1);
  anim.last = parts[1].integer(anim.first, limits::sprite_frames - 1);
  if (parts.size() == 3) anim.fps = frame_rate(parts[2]);
  return anim;
}

void read_anims(Json value, Entry& entry) {
  const std::vector<Json> members = value.members();
  if (members.size() > limits::sprite_frames) {
    value.refuse(fmt::format("{} animations are past the limit of {}", members.size(), limits::sprite_frames),
                 "split the sprite");
    return;
  }
  entry.anims.resize(members.size());
  std::ranges::transform(members, entry.anims.begin(), read_anim);
  // The first is what plays when the game names none, as in a program.
  std::ranges::stable_partition(entry.anims,
                                [](const AnimEntry& a) { return a.name == "default" || a.name == "idle"; });
}

void read_palette(Json value, Entry& entry) {
  const bool built_in = value.text() == "db32" || value.text() == "DB32";
  entry.hints.palette = built_in ? Palette(db32.begin(), db32.end()) : Palette{};
  entry.palette_file = built_in ? "" : value.file_path();
}

void read_shadow(Json value, Entry& entry) {
  constexpr Shadow shadows[] = {Shadow::soften, Shadow::keep, Shadow::remove};
  constexpr std::string_view names[] = {"soften", "keep", "remove"};
  entry.hints.shadow = shadows[value.choice(names)];
}

void read_bg_min_luma(Json value, Entry& /*entry*/) {
  value.warn("this has no effect, as the background is found from the sheet's edges",
             "remove it, and give \"background\" if the wrong colour is taken away");
}

constexpr Field<Entry> fields[] = {
    {"key", [](Json v, Entry& e) { e.key = read_name(v); }},
    {"file", [](Json v, Entry& e) { e.file = v.file_path(); }},
    {"program", [](Json v, Entry& e) { e.program = v.file_path(); }},
    {"ss", [](Json v, Entry& e) { e.ss = v.integer(1, largest_ss); }},
    {"rotated", [](Json v, Entry& e) { e.rotated = v.boolean(); }},
    {"headings", [](Json v, Entry& e) { e.headings = v.integer(1, limits::sprite_headings); }},
    {"pivotX", [](Json v, Entry& e) { e.pivot_x = fraction(v); }},
    {"pivotY", [](Json v, Entry& e) { e.pivot_y = fraction(v); }},
    {"anchorY", [](Json v, Entry& e) { e.anchor_y = v.number(0, limits::image_side); }},
    {"mount", read_mount},
    {"fps", [](Json v, Entry& e) { e.fps = frame_rate(v); }},
    {"anims", read_anims},
    {"teams", [](Json v, Entry& e) { e.teams = v.boolean(); }},

    {"frames", [](Json v, Entry& e) { e.hints.frames = v.integer(1, limits::sprite_frames); }, "frames"},
    {"fw", [](Json v, Entry& e) { e.fw = side(v); }, "width"},
    {"fh", [](Json v, Entry& e) { e.fh = side(v); }, "height"},
    {"fitFootprint", [](Json v, Entry& e) { e.hints.trim = v.boolean(); }, "trim"},
    {"animRegion", read_anim_region, "anim_region"},
    {"stabilize", [](Json v, Entry& e) { e.hints.stabilize = v.boolean(); }, "stabilize"},
    {"freezeStatic", [](Json v, Entry& e) { e.hints.freeze = v.boolean(); }, "freeze"},
    {"stripBg", [](Json v, Entry& e) { e.hints.strip_background = v.boolean(); }, "strip_background"},
    {"background", [](Json v, Entry& e) { e.hints.background = v.color(); }, "background"},
    {"pockets", [](Json v, Entry& e) { e.hints.pockets = v.boolean(); }, "pockets"},
    {"artifactCleanup", [](Json v, Entry& e) { e.hints.despeckle = v.boolean(); }, "despeckle"},
    {"shadow", read_shadow, "shadow"},
    {"pitch", [](Json v, Entry& e) { e.hints.pitch = v.number(1, limits::image_side); }, "pitch"},
    {"palette", read_palette, "palette"},
    {"colors", [](Json v, Entry& e) { e.hints.colors = v.integer(1, most_colors); }, "colors"},

    {"bgMinLuma", read_bg_min_luma},
    {"barrels", [](Json /*value*/, Entry& /*entry*/) {}},  // Steel Tide's recoil, which is for the game to draw
};

void check_headings(Json object, const Entry& entry) {
  if (entry.rotated == false && entry.headings > 1) {
    object.at("headings").refuse("a sprite that is not rotated has one heading", "remove \"rotated\" or \"headings\"");
  }
}

void check_anims(Json object, const Entry& entry) {
  if (!entry.hints.frames || entry.file.empty()) return;
  const int frames = *entry.hints.frames;
  for (const AnimEntry& anim : entry.anims) {
    if (anim.last < frames) continue;
    object.at("anims").at(anim.name).refuse(
        fmt::format("frame {} is past the end, as \"frames\" is {}", anim.last, frames),
        fmt::format("count frames from 0 to {}", frames - 1));
    return;
  }
}

void warn_of_idle_fields(Json object, const Entry& entry) {
  if (const auto anchor = object.find("anchorY"); anchor && entry.pivot_y) {
    anchor->warn("this has no effect beside \"pivotY\"", "keep one of them");
  }
  if (!entry.file.empty()) return;
  for (const Field<Entry>& field : fields) {
    // These may repeat what the program declares, which only the bake can tell.
    const bool states_size = field.name == "frames" || field.name == "fw" || field.name == "fh";
    if (field.hint.empty() || states_size) continue;
    if (const auto member = object.find(field.name)) {
      member->warn("this is for a sheet, and has no effect on a program", "remove it, or add \"file\"");
    }
  }
}

}  // namespace

int SpriteEntry::heading_count(int own) const {
  if (headings) return *headings;
  if (!rotated) return own;
  if (!*rotated) return 1;
  return own > 1 ? own : rotated_headings;
}

std::span<const Field<SpriteEntry>> sprite_fields() { return fields; }

std::string_view field_for_hint(std::string_view member) {
  const auto* field = std::ranges::find(fields, member, &Field<Entry>::hint);
  return member.empty() || field == std::end(fields) ? "file" : field->name;
}

SpriteEntry read_sprite(Json object, SpriteEntry defaults) {
  Entry entry = std::move(defaults);
  read_fields(object, sprite_fields(), entry);
  check_headings(object, entry);
  check_anims(object, entry);
  warn_of_idle_fields(object, entry);
  return entry;
}

}  // namespace kiln

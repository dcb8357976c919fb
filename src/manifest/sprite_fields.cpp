#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/size_limits.h"
#include "manifest/fields.h"
#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

constexpr int largest_ss = 16;  // Steel Tide stops at 4; this leaves room for dense screens
constexpr int most_colors = 256;

using Entry = SpriteEntry;

double fraction(Json value) { return value.number(0, 1); }
int side(Json value) { return value.integer(1, limits::image_side); }

void read_mount(Json value, Entry& entry) {
  const auto point = value.items("[x, y] in fractions of the frame", 2, 2);
  if (!point.empty()) entry.mount = Position{fraction(point[0]), fraction(point[1])};
}

void read_anim_region(Json value, Entry& entry) { entry.hints.anim_region = read_region(value); }

void read_keys(Json value, Entry& entry) {
  entry.names_things = true;
  entry.keys.clear();
  for (const Json key : key_list(value)) {
    entry.keys.emplace_back(key.kind() == JsonKind::null ? "" : read_name(key));
  }
  if (std::ranges::all_of(entry.keys, &std::string::empty)) value.refuse("nothing is named", "name at least one thing");
}

void read_fit(Json value, Entry& entry) {
  const auto box = value.items("[width, height] in world pixels", 2, 2);
  if (!box.empty()) entry.size.fit = Size{side(box[0]), side(box[1])};
}

void read_palette(Json value, Entry& entry) {
  entry.hints.palette.clear();
  entry.palette_file.clear();
  if (is_off(value)) return;
  if (value.text() == "db32" || value.text() == "DB32") {
    entry.hints.palette.assign(db32.begin(), db32.end());
  } else {
    entry.palette_file = value.file_path();
  }
}

void read_shadow(Json value, Entry& entry) {
  constexpr Shadow shadows[] = {Shadow::soften, Shadow::keep, Shadow::remove};
  constexpr std::string_view names[] = {"soften", "keep", "remove"};
  entry.hints.shadow = shadows[value.choice(names)];
}

void read_cast_shadow(Json value, Entry& entry) {
  constexpr CastShadow shadows[] = {CastShadow::beneath, CastShadow::apart};
  constexpr std::string_view names[] = {"beneath", "apart"};
  entry.look.cast_shadow = value.is_text()   ? shadows[value.choice(names)]
                           : value.boolean() ? CastShadow::beneath
                                             : CastShadow::none;
}

void read_outer_outline(Json value, Entry& entry) {
  entry.look.outer_outline = value.kind() != JsonKind::boolean ? value.color() : value.boolean() ? db32[1] : Rgba{};
}

void read_accepted(Json value, Entry& entry) {
  for (const Json token :
       value.items(R"(a list of warnings' tokens, such as ["close-call:3fa29c01"])", 0, limits::sheet_mends)) {
    entry.hints.accept.emplace_back(token.text());
  }
}

void read_bg_min_luma(Json value, Entry& /*entry*/) {
  value.warn("this has no effect, as the background is found from the sheet's edges",
             "remove it, and give \"background\" if the wrong colour is taken away");
}

constexpr Field<Entry> fields[] = {
    {"key", [](Json v, Entry& e) { e.keys = {std::string(read_name(v))}; }},
    {"keys", read_keys},
    {"file", [](Json v, Entry& e) { e.files = read_files(v); }},
    {"program", [](Json v, Entry& e) { e.program = v.file_path(); }},
    {"ss", [](Json v, Entry& e) { e.ss = v.integer(1, largest_ss); }},
    {"rotated", [](Json v, Entry& e) { e.rotated = v.boolean(); }},
    {"headings", [](Json v, Entry& e) { e.headings = v.integer(1, limits::sprite_headings); }},
    {"pivotX", [](Json v, Entry& e) { e.pivot_x = fraction(v); }},
    {"pivotY", [](Json v, Entry& e) { e.pivot_y = fraction(v); }},
    {"anchorY", [](Json v, Entry& e) { e.anchor_y = v.number(0, limits::image_side); }},
    {"mount", read_mount},
    {"points", [](Json v, Entry& e) { read_marks(v, MarkKind::point, "", e.marks); }},
    {"hitboxes", [](Json v, Entry& e) { read_marks(v, MarkKind::hitbox, "", e.marks); }},
    {"fps", [](Json v, Entry& e) { e.fps = read_frame_rate(v); }},
    {"durations", [](Json v, Entry& e) { e.durations = read_durations(v); }},
    {"play", [](Json v, Entry& e) { e.play = read_play(v); }},
    {"sequence", [](Json v, Entry& e) { e.edits.sequence = read_sequence(v); }},
    {"resize", [](Json v, Entry& e) { e.edits.resize = read_resize(v); }},
    {"adjust", [](Json v, Entry& e) { e.edits.adjust = read_adjustments(v); }},
    {"anims", read_anims},
    {"teams", [](Json v, Entry& e) { e.teams = v.boolean(); }},
    {"sunlit", [](Json v, Entry& e) { e.look.sunlit = v.boolean(); }},
    {"castShadow", read_cast_shadow},
    {"altitude", [](Json v, Entry& e) { e.look.altitude = v.integer(0, limits::altitude); }},
    {"outerOutline", read_outer_outline},
    {"keepDetails", [](Json v, Entry& e) { e.look.keep_details = v.boolean(); }},

    {"teamPaint", [](Json v, Entry& e) { e.team_paint = read_team_paint(v); }},
    {"directions", [](Json v, Entry& e) { e.directions = read_directions(v); }},
    {"faces", [](Json v, Entry& e) { e.faces = read_facing(v); }},
    {"mirror", [](Json v, Entry& e) { e.mirror = v.boolean(); }},
    {"row", [](Json v, Entry& e) { e.row = read_index(v); }},
    {"object", [](Json v, Entry& e) { e.object = read_index(v); }},
    {"height", [](Json v, Entry& e) { e.size.height = side(v); }},
    {"fit", read_fit, "fit"},
    {"frames", [](Json v, Entry& e) { e.hints.frames = read_frame_count(v); }, "frames"},
    {"fw", [](Json v, Entry& e) { e.size.fw = side(v); }, "width"},
    {"fh", [](Json v, Entry& e) { e.size.fh = side(v); }, "height"},
    {"fitFootprint", [](Json v, Entry& e) { e.hints.trim = v.boolean(); }, "trim"},
    {"animRegion", read_anim_region, "anim_region"},
    {"stabilize", [](Json v, Entry& e) { e.hints.stabilize = v.boolean(); }, "stabilize"},
    {"freezeStatic", [](Json v, Entry& e) { e.hints.freeze = v.boolean(); }, "freeze"},
    {"finished", [](Json v, Entry& e) { e.hints.finished = v.boolean(); }, "finished"},
    {"stripBg", [](Json v, Entry& e) { e.hints.strip_background = v.boolean(); }, "strip_background"},
    {"background", [](Json v, Entry& e) { e.hints.background = v.color(); }, "background"},
    {"pockets", [](Json v, Entry& e) { e.hints.pockets = v.boolean(); }, "pockets"},
    {"keep", read_with_the_file<Entry>, "keep"},
    {"erase", read_with_the_file<Entry>, "erase"},
    {"boxes", read_with_the_file<Entry>, "boxes"},
    {"strokes", read_with_the_file<Entry>, "strokes"},
    {"mendedOn", read_with_the_file<Entry>},
    {"tighten", [](Json v, Entry& e) { e.hints.tighten = v.integer(0, limits::tightest_rim); }, "tighten"},
    {"despill", [](Json v, Entry& e) { e.hints.despill = v.boolean(); }, "despill"},
    {"artifactCleanup", [](Json v, Entry& e) { e.hints.despeckle = v.boolean(); }, "despeckle"},
    {"shadow", read_shadow, "shadow"},
    {"pitch", [](Json v, Entry& e) { e.hints.pitch = v.number(1, limits::image_side); }, "pitch"},
    {"palette", read_palette, "palette"},
    {"colors", [](Json v, Entry& e) { e.hints.colors = v.integer(1, most_colors); }, "colors"},
    {"outline", [](Json v, Entry& e) { e.hints.outline = is_off(v) ? std::nullopt : std::optional(v.color()); },
     "outline"},
    {"accept", read_accepted},

    {"bgMinLuma", read_bg_min_luma},
    {"barrels", [](Json /*value*/, Entry& /*entry*/) {}},  // Steel Tide's recoil, which is for the game to draw
};

/// What can hold for every sheet of a project.
constexpr std::string_view shared_names[] = {
    "ss",      "fps",        "teamPaint",    "mirror",          "height",       "fit",
    "fw",      "fh",         "fitFootprint", "stabilize",       "freezeStatic", "finished",
    "stripBg", "background", "pockets",      "artifactCleanup", "shadow",       "pitch",
    "palette", "colors",     "outline",      "tighten",         "despill",      "faces",
    "sunlit",  "castShadow", "altitude",     "outerOutline",    "keepDetails",
};

/// Read ahead, since only an entry with a sheet takes the defaults.
bool names_a_sheet(Json object) {
  if (object.find("file")) return true;
  const std::optional<Json> anims = object.find("anims");
  return anims && std::ranges::any_of(anims->members(), [](Json anim) { return anim.find("file").has_value(); });
}

}  // namespace

std::vector<Json> key_list(Json value) {
  return value.items("a list of names, with null for a thing to skip", 1, limits::sprite_frames);
}

std::span<const std::string_view> default_field_names() { return shared_names; }

Region read_region(Json value) {
  const auto edges = value.items("[x0, y0, x1, y1] in fractions of the frame", 4, 4);
  if (edges.empty()) return {};
  const Region region{fraction(edges[0]), fraction(edges[1]), fraction(edges[2]), fraction(edges[3])};
  if (region.x0 >= region.x1 || region.y0 >= region.y1) {
    value.refuse("the region is empty", "give two corners, [x0, y0, x1, y1], with x0 below x1 and y0 below y1");
  }
  return region;
}

std::span<const Field<SpriteEntry>> sprite_fields() { return fields; }

std::string_view field_for_hint(std::string_view member) {
  const auto* field = std::ranges::find(fields, member, &Field<Entry>::hint);
  return member.empty() || field == std::end(fields) ? "file" : field->name;
}

SpriteEntry read_defaults(Json object) {
  Entry defaults;
  for (const Json member : object.members()) {
    const auto* field = std::ranges::find(fields, member.name(), &Field<Entry>::name);
    if (field == std::end(fields)) {
      warn_of_unknown(member, shared_names);
    } else if (std::ranges::find(shared_names, field->name) == std::end(shared_names)) {
      member.refuse("this differs from sprite to sprite, so it has no default", "move it to the sprites that need it");
    } else {
      field->read(member, defaults);
    }
  }
  allow_one_of(object, {"height", "fit"});
  if (!defaults.team_paint.mask.empty()) {
    object.at("teamPaint").refuse("a mask fits only one sheet", "move it to that sprite, or give a colour");
  }
  defaults.defaulted = {defaults.size != SpriteSize{}, defaults.team_paint != PaintEntry{},
                        std::exchange(defaults.fps, {})};
  return defaults;
}

SpriteEntry read_sprite(Json object, const SpriteEntry& defaults) {
  Entry entry = names_a_sheet(object) ? defaults : Entry{};
  const SpriteSize default_size = std::exchange(entry.size, {});
  read_fields(object, sprite_fields(), entry);
  read_sheet_hints(object, entry);
  entry.defaulted.size = entry.defaulted.size && entry.size == SpriteSize{};
  if (entry.defaulted.size) entry.size = default_size;
  if (object.find("teamPaint")) entry.defaulted.team_paint = false;
  check_sprite(object, entry);
  return entry;
}

}  // namespace kiln

#include <fmt/core.h>

#include "manifest/fields.h"
#include "manifest/sheet_fields.h"

namespace kiln {
namespace {

void check_headings(Json object, const SpriteEntry& entry) {
  if (entry.rotated == false && entry.headings > 1) {
    object.at("headings").refuse("a sprite that is not rotated has one heading", "remove \"rotated\" or \"headings\"");
  }
  const int painted = entry.painted_headings();
  if (painted == 0) return;
  if (entry.rotated == true) {
    object.at("rotated").refuse("a sprite with painted directions is not turned",
                                "remove \"rotated\", or the directions");
  }
  if (entry.headings.value_or(painted) != painted) {
    object.at("headings")
        .refuse(fmt::format("the painted directions give {} headings", painted), "remove \"headings\"");
  }
}

void check_anims(Json object, const SpriteEntry& entry) {
  if (!entry.has_sheet()) return;
  for (const AnimEntry& anim : entry.anims) {
    if (anim.files.empty() && entry.files.empty()) {
      return object.at("anims").at(anim.name).refuse("this animation has no sheet, though others have",
                                                     "give it a \"file\", or give the sprite one");
    }
    if (const auto frames = entry.hints.frames; frames && anim.last && *anim.last >= *frames) {
      return object.at("anims").at(anim.name).refuse(
          fmt::format("frame {} is past the end, as \"frames\" is {}", *anim.last, *frames),
          fmt::format("count frames from 0 to {}", *frames - 1));
    }
  }
}

void warn_if_given(Json object, std::initializer_list<std::string_view> names, std::string_view cause,
                   std::string_view mend) {
  for (const std::string_view name : names) {
    if (const auto member = object.find(name)) member->warn(cause, mend);
  }
}

void warn_of_sheet_fields(Json object) {
  constexpr std::string_view cause = "this is for a sheet, and has no effect on a program";
  constexpr std::string_view mend = "remove it, or add \"file\"";
  warn_if_given(object, {"teamPaint", "directions", "mirror", "row", "object", "height", "faces", "resize", "adjust"},
                cause, mend);
  if (const std::optional<Json> anims = object.find("anims")) {
    for (const Json anim : anims->members()) warn_if_given(anim, {"resize", "adjust"}, cause, mend);
  }
  for (const Field<SpriteEntry>& field : sprite_fields()) {
    // These may repeat what the program declares, which only the bake can tell.
    const bool states_size = field.name == "frames" || field.name == "fw" || field.name == "fh";
    if (!field.hint.empty() && !states_size) warn_if_given(object, {field.name}, cause, mend);
  }
}

void warn_of_idle_fields(Json object, const SpriteEntry& entry) {
  if (entry.pivot_y) warn_if_given(object, {"anchorY"}, "this has no effect beside \"pivotY\"", "keep one of them");
  if (!entry.anims.empty()) {
    warn_if_given(object, {"play", "durations", "sequence", "resize", "adjust"}, "this has no effect beside \"anims\"",
                  "move it into an animation");
  }
  if (!entry.has_sheet()) return warn_of_sheet_fields(object);
  if (entry.painted_headings() == 0) {
    warn_if_given(object, {"mirror"}, "there is no facing to mirror", "add \"directions\" or \"faces\", or remove it");
  }
}

}  // namespace

void check_sprite(Json object, const SpriteEntry& entry) {
  if (object.document().error) return;
  allow_one_of(object, {"key", "keys"});
  allow_one_of(object, {"keys", "object"});
  allow_one_of(object, {"row", "object"});
  allow_one_of(object, {"fps", "durations"});
  allow_one_of(object, {"height", "fit"});
  check_facing_files(object, entry.files);
  if (entry.names_things && !entry.has_sheet()) {
    object.at("keys").refuse("these name the things on a sheet, and there is none", "add \"file\"");
  }
  check_headings(object, entry);
  check_anims(object, entry);
  warn_of_idle_fields(object, entry);
}

}  // namespace kiln

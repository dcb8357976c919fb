// A module whose types know every key, team and animation.
#include <fmt/format.h>

#include "export/atlas_format.h"
#include "export/marker_json.h"
#include "export/write_each.h"
#include "export/writers.h"
#include "manifest/json.h"

namespace kiln::exports {
namespace {

constexpr std::string_view lookups = R"(
export type SpriteKey = keyof typeof sprites;
export type TeamOf<K extends SpriteKey> = (typeof sprites)[K]["teams"][number];
export type AnimationOf<K extends SpriteKey> = keyof (typeof sprites)[K]["anims"] & string;

/** What is left out is the sprite's first. `heading` counts clockwise from up, and wraps round. */
export interface Variant<K extends SpriteKey> {
  team?: TeamOf<K>;
  heading?: number;
}

interface Shape {
  frames: number;
  headings: number;
  teams: readonly string[];
  firstAnim: string;
}

function stem(key: SpriteKey, team: string | undefined, heading = 0): string {
  const {teams, headings}: Shape = sprites[key];
  const turn = ((Math.round(heading) % headings) + headings) % headings;
  return key + (teams.length > 0 ? `/${team ?? teams[0]}` : "") + (headings > 1 ? `/h${turn}` : "");
}

/** The name of a frame in the other exports. */
export function frameName<K extends SpriteKey>(key: K, pose: Variant<K> & {frame?: number} = {}): string {
  const {frames}: Shape = sprites[key];
  return stem(key, pose.team, pose.heading) + (frames > 1 ? `/${pose.frame ?? 0}` : "");
}

/** The name of an animation in the other exports. */
export function animationName<K extends SpriteKey>(
  key: K,
  pose: Variant<K> & {animation?: AnimationOf<K>} = {},
): string {
  const {firstAnim}: Shape = sprites[key];
  const animation: string = pose.animation ?? firstAnim;
  return stem(key, pose.team, pose.heading) + (animation === "default" ? "" : `/${animation}`);
}
)";

/// Written plainly, `__proto__` would set the object's prototype.
std::string member_name(const std::string& name) {
  return name == "__proto__" ? '[' + json_string(name) + ']' : json_string(name);
}

std::string point(Position at) { return fmt::format("[{}, {}]", at.x, at.y); }

void write_sprite(std::string& out, const Sprite& sprite) {
  out += fmt::format("{}: {{\n    w: {}, h: {}, pivot: {}, scale: {}, frames: {}, headings: {}, teams: [",
                     member_name(sprite.key), sprite.size.w, sprite.size.h, point(sprite.pivot), sprite.scale,
                     sprite.frames, sprite.headings);
  write_each(out, sprite.teams, "", [&](const std::string& team) { out += json_string(team); });
  out += "],\n    mounts: [";
  write_each(out, sprite.mounts, "", [&](Position mount) { out += point(mount); });
  // An object lists names such as "2" before the others, whatever their order here.
  out += fmt::format("],\n    firstAnim: {},\n    anims: {{", json_string(sprite.animations.front().name));
  write_each(out, sprite.animations, "\n      ", [&](const Animation& animation) {
    out += fmt::format(R"({}: {{frames: [{}], durations: [{}], play: "{}"}})", member_name(animation.name),
                       fmt::join(animation.frames, ", "), fmt::join(animation.durations, ", "),
                       atlas_format::play_names[static_cast<int>(animation.play)]);
  });
  out += "\n    },";
  for (const MarkKind kind : {MarkKind::point, MarkKind::hitbox}) {
    std::vector<std::string> members;
    for (const Marker& marker : sprite.markers) {
      if (marker.kind == kind)
        members.push_back(member_name(marker.name) + ": " + JsonText::list(marker.places, describe_place).text());
    }
    if (!members.empty())
      out += fmt::format("\n    {}: {{{}}},", mark_kind_names[static_cast<int>(kind)], fmt::join(members, ", "));
  }
  out += "\n  }";
}

}  // namespace

Result<Export> write_typescript(const Catalog& catalog) {
  std::string out = "// Written by spritekiln. The next bake replaces it.\n\nexport const sprites = {";
  write_each(out, catalog.atlas->sprites, "\n  ", [&](const Sprite& sprite) { write_sprite(out, sprite); });
  out += "\n} as const;\n";
  out += lookups;
  return Export{.files = {text_file("atlas.ts", out)}};
}

}  // namespace kiln::exports

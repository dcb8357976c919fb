// Bakes the skirmish example in memory and draws it as a game would, for the README's picture.
#include <cstdio>
#include <filesystem>

#include "core/maths.h"
#include "core/pixel.h"
#include "spritekiln/bake.h"
#include "tool_files.h"

namespace kiln {
namespace {

constexpr int zoom = 2;
constexpr Size plot{104, 100};  // One team's ground, in the art's pixels.
constexpr Rgba ground = rgb(0xb8a77f);

void draw(Image& scene, const Atlas& atlas, const Sprite& sprite, const Pose& pose, Position at) {
  const Cell& cell = sprite.cell(pose);
  const ImageView pixels = atlas.pixels(cell);
  const Point corner{maths::round_to_int(at.x - sprite.pivot.x) + cell.offset.x,
                     maths::round_to_int(at.y - sprite.pivot.y) + cell.offset.y};
  for (int y = 0; y < pixels.height() * zoom; ++y) {
    for (int x = 0; x < pixels.width() * zoom; ++x) {
      const Point to{corner.x * zoom + x, corner.y * zoom + y};
      if (!scene.bounds().contains(to.x, to.y)) continue;
      scene.at(to.x, to.y) = blend_over(pixels.at(x / zoom, y / zoom), scene.at(to.x, to.y));
    }
  }
}

void draw_tank(Image& scene, const Atlas& atlas, const Pose& pose, double aim, Position at) {
  const Sprite& hull = *atlas.find("tank");
  draw(scene, atlas, hull, pose, at);
  const Position mount = hull.mounts[hull.heading_at(pose.angle)];
  draw(scene, atlas, *atlas.find("turret"), {.team = pose.team, .angle = aim},
       {at.x - hull.pivot.x + mount.x, at.y - hull.pivot.y + mount.y});
}

Image draw_scene(const Atlas& atlas) {
  const int teams = static_cast<int>(atlas.teams.size());
  Image scene(teams * plot.w * zoom, plot.h * zoom, ground);
  for (int team = 0; team < teams; ++team) {
    const double left = team * plot.w;
    Pose pose{.team = atlas.teams[team].name, .time_ms = std::int64_t{team} * 550};
    draw(scene, atlas, *atlas.find("factory"), pose, {left + 28, 36});
    draw(scene, atlas, *atlas.find("radar"), pose, {left + 76, 36});
    for (const int tank : {0, 1}) {
      pose.angle = (2 * team + tank) * 45;
      draw_tank(scene, atlas, pose, pose.angle + 30 * (team % 2), {left + 28 + 48 * tank, 74});
    }
  }
  return scene;
}

Result<void> run(const std::filesystem::path& project, const std::string& output) {
  return read(project / "manifest.json")
      .and_then([](const Bytes& text) { return parse_manifest(std::string(text.begin(), text.end())); })
      .and_then([&](const Manifest& manifest) {
        return bake({.manifest = manifest,
                     .read = [&](const std::string& path) { return read(project / path); },
                     .program_files = {"programs/factory.lua", "programs/radar.lua", "programs/tank.lua",
                                       "programs/turret.lua"}});
      })
      .and_then([&](const Baked& baked) { return write_png(output, draw_scene(baked.atlas)); });
}

}  // namespace
}  // namespace kiln

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("usage: draw_scene examples/skirmish OUT.png\n", stderr);
    return 2;
  }
  return kiln::exit_status(kiln::run(arguments[1], arguments[2]));
}

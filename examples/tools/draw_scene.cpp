// Bakes an example in memory and draws it as a game would, for the manual's pictures.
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
constexpr Rgba ground_line = rgb(0x8c7c58);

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

Image draw_skirmish(const Atlas& atlas) {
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

/// A row for each facing, with every frame of every animation standing on one line.
Image draw_pip(const Atlas& atlas) {
  constexpr Size spot{34, 40};
  const Sprite& pip = *atlas.find("pip");
  Image scene(pip.frames * spot.w * zoom, pip.headings * spot.h * zoom, ground);
  for (int row = 0; row < pip.headings; ++row) {
    const int feet = (row + 1) * spot.h - 3;
    scene.paste(Image(scene.width(), 1, ground_line), 0, feet * zoom);
    Position at{spot.w / 2.0, 1.0 * feet};
    for (const char* name : {"idle", "walk", "death"}) {
      Pose pose{.animation = name, .angle = 180 - 360.0 * row / pip.headings};
      for (const int duration : pip.animation(name)->durations) {
        draw(scene, atlas, pip, pose, at);
        pose.time_ms += duration;
        at.x += spot.w;
      }
    }
  }
  return scene;
}

/// A row for each team.
Image draw_camp(const Atlas& atlas) {
  constexpr Size spot{36, 40};
  constexpr std::array keys = {"tent", "banner", "pip", "fire", "chest", "barrel", "signpost"};
  const int teams = static_cast<int>(atlas.teams.size());
  Image scene((static_cast<int>(keys.size()) * spot.w + 8) * zoom, teams * spot.h * zoom, ground);
  for (int team = 0; team < teams; ++team) {
    double x = 4 + spot.w / 2.0;
    for (const char* key : keys) {
      const Sprite& sprite = *atlas.find(key);
      const Pose pose{.team = atlas.teams[team].name, .angle = 180};
      const Cell& cell = sprite.cell(pose);
      draw(scene, atlas, sprite, pose, {x, (team + 1) * spot.h - 3 - cell.offset.y - cell.rect.h + sprite.pivot.y});
      x += spot.w;
    }
  }
  return scene;
}

struct Scene {
  std::string_view name;
  Image (*draw)(const Atlas&);
  std::vector<std::string> programs;
};

Result<void> run(const std::filesystem::path& project, const Scene& scene, const std::string& output) {
  return read(project / "manifest.json")
      .and_then([](const Bytes& text) { return parse_manifest(std::string(text.begin(), text.end())); })
      .and_then([&](const Manifest& manifest) {
        return bake({.manifest = manifest,
                     .read = [&](const std::string& path) { return read(project / path); },
                     .program_files = scene.programs});
      })
      .and_then([&](const Baked& baked) { return write_png(output, scene.draw(baked.atlas)); });
}

}  // namespace
}  // namespace kiln

int main(int count, char** arguments) {
  const std::vector<kiln::Scene> scenes = {
      {"skirmish",
       kiln::draw_skirmish,
       {"programs/factory.lua", "programs/radar.lua", "programs/tank.lua", "programs/turret.lua"}},
      {"pip", kiln::draw_pip, {}},
      {"camp", kiln::draw_camp, {}}};
  for (const kiln::Scene& scene : scenes) {
    if (count == 4 && scene.name == arguments[2])
      return kiln::exit_status(kiln::run(arguments[1], scene, arguments[3]));
  }
  std::fputs("usage: draw_scene PROJECT skirmish|pip|camp OUT.png\n", stderr);
  return 2;
}

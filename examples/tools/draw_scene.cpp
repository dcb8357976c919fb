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

/// One sprite of the battle, with its turret if it has a mount.
struct Actor {
  std::string_view key;
  Position at;
  std::string_view team;
  double angle = 0;
  double aim = 0;
  int time_ms = 0;
};

// In the order of drawing: the ground, what stands on it, then what flies.
constexpr Actor battle[] = {{"crater", {322, 150}},
                            {"crater_small", {290, 116}},
                            {"crater_small", {452, 226}},
                            {"wreck.tank", {452, 132}, "", 250},
                            {"wreck.truck", {296, 208}, "", 130},
                            {"wreck.building", {486, 66}},
                            {"power_plant", {200, 72}, "blue"},
                            {"refinery", {104, 78}, "blue"},
                            {"headquarters", {132, 142}, "blue"},
                            {"barracks", {56, 176}, "blue"},
                            {"factory", {122, 206}, "blue"},
                            {"harvester", {52, 122}, "blue", 15},
                            {"radar", {556, 84}, "red"},
                            {"headquarters", {560, 160}, "red"},
                            {"factory", {556, 232}, "red"},
                            {"harvester", {628, 122}, "red", 330},
                            {"truck", {622, 184}, "red", 195},
                            {"bunker", {486, 152}, "red", 0, 270},
                            {"artillery", {186, 196}, "blue", 75, 75},
                            {"truck", {196, 132}, "blue", 90},
                            {"heavy_tank", {256, 180}, "blue", 90, 90},
                            {"tank", {264, 136}, "blue", 105, 90},
                            {"scout", {282, 88}, "blue", 60, 90},
                            {"tank", {318, 180}, "blue", 90, 90},
                            {"rifleman", {232, 214}, "blue", 90},
                            {"rifleman", {250, 226}, "blue", 90},
                            {"rocketeer", {232, 104}, "blue", 90},
                            {"heavy_tank", {470, 188}, "red", 270, 270},
                            {"tank", {484, 236}, "red", 300, 300},
                            {"rifleman", {476, 108}, "red", 270},
                            {"rocketeer", {500, 112}, "red", 270},
                            {"gunboat", {396, 72}, "gold", 180, 240},
                            {"landing_craft", {314, 292}, "green", 45},
                            {"gunboat", {200, 318}, "green", 90, 45},
                            {"fx.muzzle_flash", {342, 180}, "", 90},
                            {"shell", {372, 180}, "", 90},
                            {"fx.explosion", {432, 176}, "", 0, 0, 190},
                            {"fx.smoke", {452, 130}},
                            {"fx.smoke", {486, 60}, "", 0, 0, 300},
                            {"fx.splash", {384, 280}, "", 0, 0, 160},
                            {"fx.explosion_small", {322, 146}, "", 0, 0, 120},
                            {"missile", {346, 112}, "", 105},
                            {"helicopter", {322, 48}, "blue", 120},
                            {"jet", {470, 286}, "gold", 300},
                            {"bomber", {96, 264}, "green", 60},
                            {"cursor.select", {264, 136}}};

Image draw_battle(const Baked& baked) {
  const Atlas& atlas = baked.atlas;
  const Image land = draw_map(baked.maps.front());
  Image scene(land.width() * zoom, land.height() * zoom);
  for (int y = 0; y < scene.height(); ++y) {
    for (int x = 0; x < scene.width(); ++x) scene.at(x, y) = land.at(x / zoom, y / zoom);
  }
  for (const auto& [key, at, team, angle, aim, time_ms] : battle) {
    const Sprite& sprite = *atlas.find(key);
    const Pose pose{.team = team, .angle = angle, .time_ms = time_ms};
    if (const Sprite* shadow = atlas.find(sprite.key + ".shadow")) draw(scene, atlas, *shadow, pose, at);
    draw(scene, atlas, sprite, pose, at);
    if (sprite.mounts.empty()) continue;
    const Position mount = sprite.mounts[sprite.heading_at(angle)];
    const Sprite* own = atlas.find(std::string(key.substr(0, key.find("_tank"))) + "_turret");
    draw(scene, atlas, own != nullptr ? *own : *atlas.find("turret"), {.team = team, .angle = aim},
         {at.x - sprite.pivot.x + mount.x, at.y - sprite.pivot.y + mount.y});
  }
  return scene;
}

/// A hull with its turret, and an aircraft with its shadow, at every third heading.
Image draw_turns(const Baked& baked) {
  const Atlas& atlas = baked.atlas;
  constexpr int columns = 8;
  constexpr Size spot{52, 96};
  Image scene(columns * spot.w * zoom, spot.h * zoom, ground);
  for (int column = 0; column < columns; ++column) {
    const Pose pose{.angle = 360.0 * column / columns};
    const Position at{(column + 0.5) * spot.w - 5, 24};
    const Sprite& tank = *atlas.find("tank");
    const Position mount = tank.mounts[tank.heading_at(pose.angle)];
    draw(scene, atlas, tank, pose, at);
    draw(scene, atlas, *atlas.find("turret"), pose, {at.x - tank.pivot.x + mount.x, at.y - tank.pivot.y + mount.y});
    for (const char* key : {"jet.shadow", "jet"}) draw(scene, atlas, *atlas.find(key), pose, {at.x, 66});
  }
  return scene;
}

/// A row for each facing, with every frame of every animation standing on one line.
Image draw_pip(const Baked& baked) {
  const Atlas& atlas = baked.atlas;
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
Image draw_camp(const Baked& baked) {
  const Atlas& atlas = baked.atlas;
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
  Image (*draw)(const Baked&);
};

std::vector<std::string> programs_in(const std::filesystem::path& project) {
  std::vector<std::string> files;
  std::error_code none;
  for (const auto& file : std::filesystem::directory_iterator(project / "programs", none)) {
    files.push_back("programs/" + file.path().filename().string());
  }
  return files;
}

Result<void> run(const std::filesystem::path& project, const Scene& scene, const std::string& output) {
  return read(project / "manifest.json")
      .and_then([](const Bytes& text) { return parse_manifest(std::string(text.begin(), text.end())); })
      .and_then([&](const Manifest& manifest) {
        return bake({.manifest = manifest,
                     .read = [&](const std::string& path) { return read(project / path); },
                     .program_files = programs_in(project)});
      })
      .and_then([&](const Baked& baked) { return write_png(output, scene.draw(baked)); });
}

}  // namespace
}  // namespace kiln

int main(int count, char** arguments) {
  const std::vector<kiln::Scene> scenes = {
      {"battle", kiln::draw_battle}, {"turns", kiln::draw_turns}, {"pip", kiln::draw_pip}, {"camp", kiln::draw_camp}};
  for (const kiln::Scene& scene : scenes) {
    if (count == 4 && scene.name == arguments[2])
      return kiln::exit_status(kiln::run(arguments[1], scene, arguments[3]));
  }
  std::fputs("usage: draw_scene PROJECT battle|turns|pip|camp OUT.png\n", stderr);
  return 2;
}

// Run in this folder, it prints printed.txt.
#include <spritekiln/atlas_json.h>
#include <spritekiln/bake.h>
#include <spritekiln/clean.h>
#include <spritekiln/codec.h>
#include <spritekiln/export.h>
#include <spritekiln/portrait_cache.h>

#include <fstream>
#include <iostream>
#include <iterator>

namespace {

template <typename Content>
Content read(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

unsigned checksum(const kiln::Image& image) {
  unsigned sum = 0;
  for (const kiln::Rgba color : image.pixels()) sum = sum * 31 + (color.a == 0 ? 0 : color.r + color.g + color.b);
  return sum;
}

}  // namespace

int main() try {
  kiln::Program dot{.size = {4, 4}, .draw = [](kiln::Canvas& c, int) { c.pixel(1, 1, kiln::Ink::team).outline(); }};
  dot.sunlit = true;
  dot.cast_shadow = kiln::CastShadow::apart;
  const kiln::BakeInput input{.manifest = kiln::parse_manifest(read<std::string>("project/manifest.json")).value(),
                              .read = [](const std::string& path) { return read<kiln::Bytes>("project/" + path); },
                              .program_files = {"programs/tank.lua", "programs/sampler.lua"},
                              .programs = {{"dot", dot}}};
  const kiln::Baked baked = kiln::bake(input, {.pack = {.padding = 2}}).value();
  const kiln::Pose pose{.team = "red", .angle = 90};
  const kiln::Cell& cell = baked.atlas.find("tank")->cell(pose);
  std::cout << "tank " << cell.rect.w << 'x' << cell.rect.h << '\n';
  std::cout << "blip " << baked.sounds[0].samples.size() << '\n';
  std::cout << "pond " << baked.maps[0].objects.size() << '\n';

  const kiln::Image base = kiln::decode_image(read<kiln::Bytes>("project/sheets/orc.png")).value();
  const kiln::Cleaned cleaned = kiln::clean(base, {.frames = 1, .width = 24, .height = 24}).value();
  std::cout << "cleaned " << cleaned.frames[0].width() << '\n';

  const kiln::Species orc = kiln::load_species(input, "orc").value();
  const kiln::Recipe recipe = orc.recipe({.id = "grom", .champion = true, .scars = 2}).value();
  std::cout << "grom " << checksum(*kiln::PortraitCache().pixels(orc, recipe)) << '\n';

  const std::vector<kiln::Champion> rivals = {{"grom", 5}, {"urza"}};
  std::cout << "urza " << orc.roster(rivals).value()[1] << '\n';

  // What only C++ offers.
  const kiln::AtlasFile stored = kiln::parse_atlas_json(read<std::string>("atlas/atlas.json")).value();
  const std::vector<kiln::NamedFrames> icons = {{.key = "icon", .frames = {kiln::make_icon(base, 16).value()}}};
  const bool holds = baked.atlas.find("dot.shadow") != nullptr && stored.atlas.find("tank")->point("muzzle", pose) &&
                     stored.atlas.find("tank")->cell(pose).offset == cell.offset &&
                     kiln::parse_recipe(read<std::string>("recipe.json")) == recipe &&
                     kiln::decode_image(kiln::encode_png(base)) == base &&
                     !kiln::export_atlas(kiln::pack(icons).value(), "phaser").value().files.empty();
  return holds ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

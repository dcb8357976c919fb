// Prints a hash of each module's work on fixed input, for comparing one CPU with another.
#include <fmt/core.h>

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

#include "../matte/pinned_sheet.h"
#include "core/maths.h"
#include "map/generator.h"
#include "map/tiling.h"
#include "sound/recipe.h"
#include "spritekiln/canvas.h"
#include "spritekiln/clean.h"
#include "spritekiln/pack.h"
#include "spritekiln/portrait.h"
#include "spritekiln/random.h"
#include "transform/headings.h"
#include "transform/resample.h"

namespace kiln {
namespace {

/// FNV-1a, printed when it goes out of scope.
class Line {
 public:
  explicit Line(const char* name) : name_(name) {}
  ~Line() { std::printf("%s %016llx\n", name_, hash_); }

  template <class Range>
  void add(const Range& values) {
    for (const std::byte byte : std::as_bytes(std::span(values))) {
      hash_ = (hash_ ^ std::to_integer<unsigned>(byte)) * 0x100000001B3;
    }
  }

 private:
  const char* name_;
  unsigned long long hash_ = 0xCBF29CE484222325;
};

template <class T>
T checked(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message());
  return std::move(*result);
}

Canvas draw_figure(int frame) {
  Canvas canvas({32, 32});
  Random random(7);
  canvas.ellipse({3, 5, 26, 23}, Ink{27});
  for (int spot = 0; spot < 12; ++spot) {
    // One statement each, because CPUs' compilers evaluate a call's arguments in different orders.
    const Position middle{random.real(10, 22), random.real(11, 22)};
    const double radius = random.real(1, 4);
    canvas.circle(middle, radius, static_cast<Ink>(random.integer(4, 20)));
  }
  canvas.line({16, 16}, {8 + 5 * frame, 3}, Ink{8}, 2).dither({10, 20, 12, 4}, Ink::darker, 0.3).rim_light().outline();
  return canvas;
}

Image in_color(const Grid<std::uint8_t>& indices) {
  Image image(indices.size());
  std::ranges::transform(indices.pixels(), image.pixels().begin(),
                         [](std::uint8_t index) { return index == 0 ? Rgba{} : db32[(index - 1) % db32.size()]; });
  return image;
}

/// The frames on green, enlarged off the grid and with noise, as an image model would return them.
Image paint_sheet(const std::vector<Image>& frames) {
  Image strip = join_strip(frames);
  for (Rgba& pixel : strip.pixels()) pixel = pixel.a == 0 ? Rgba{10, 240, 10, 255} : pixel;
  Image sheet = area_average(strip, {strip.width() * 53 / 10, strip.height() * 53 / 10});
  Random random(3);
  for (Rgba& pixel : sheet.pixels()) {
    for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
      *channel = std::clamp(*channel + random.integer(-5, 5), 0, 255);
    }
  }
  return sheet;
}

void print_core() {
  Line line("core");
  Random random(1);
  for (int turn = 0; turn < 10'000; ++turn) {
    const double x = random.real(0.01, 20);
    line.add(std::array{x, maths::sin(x), maths::cos(x), maths::pow(x, 2.4)});
  }
}

void print_transform(const Image& picture) {
  Line line("transform");
  for (const Size size : {Size{13, 9}, Size{77, 101}}) line.add(area_average(picture, size).pixels());
  const Indexed art = index_colors(std::span(&picture, 1));
  for (const Slanted& slant : slants_of(art.frames.front(), art.palette, {16, 16}, 18))
    line.add(slant.indices.pixels());
  line.add(turned_mounts({19, 7}, {16, 16}, 72));
}

void print_sound() {
  Line line("sound");
  for (std::size_t index = 0; index < sound::preset_names.size(); ++index) {
    line.add(checked(sound::synthesize(sound::preset(index))).samples);
  }
  line.add(checked(sound::synthesize({.source = sound::Sfxr{}})).samples);
  line.add(checked(sound::synthesize({.source = sound::Zzfx{}})).samples);
}

void print_map() {
  Line line("map");
  std::vector<std::vector<Image>> art(mapping::ground_count);
  for (std::size_t index = 0; index < art.size(); ++index) art[index] = {Image(8, 8, db32[index])};
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    const Map map = checked(mapping::tile_map(mapping::generate({.seed = seed}), mapping::built_in_terrains(), art));
    line.add(draw_map(map).pixels());
  }
}

void print_portrait(const Image& base) {
  Line line("portrait");
  const Species species = checked(Species::load(base));
  for (int number = 0; number < 1'000; ++number) {
    const std::string id = fmt::format("unit-{}", number);
    const Recipe recipe =
        checked(species.recipe({.id = id, .champion = number % 3 == 0, .variance = 0.7, .scars = number % 4}));
    line.add(std::array{recipe.hue, recipe.saturation, recipe.lightness});
    line.add(species.portrait(recipe, number % 10 == 0 ? std::optional(24) : std::nullopt).pixels());
  }
}

void print_hashes() {
  print_core();
  std::vector<Image> frames(4);
  for (int frame = 0; frame < 4; ++frame) frames[frame] = in_color(draw_figure(frame).indices());
  Line("draw").add(join_strip(frames).pixels());
  print_transform(frames.front());
  const std::vector<NamedFrames> sprites = {{"figure", frames}, {"small", {area_average(frames.front(), {11, 17})}}};
  Line("pack").add(checked(pack(sprites, {.extrude = 1, .bleed = true})).pages.front().pixels());
  print_sound();
  print_map();
  {
    Line line("clean");
    for (const CleanOptions& hints : {CleanOptions{}, CleanOptions{.width = 21, .pitch = 1, .colors = 12}}) {
      line.add(join_strip(checked(clean(paint_sheet(frames), hints)).frames).pixels());
    }
  }
  std::printf("matte %s\n", test::hash_of(checked(clean(test::pinned_sheet(), {.pitch = 1})).frames).c_str());
  print_portrait(frames.front());
}

}  // namespace
}  // namespace kiln

int main() try { kiln::print_hashes(); } catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}

// Prints bases, and the library's faces on each, for compare.js. A record is a line of JSON and then RGBA bytes.
#include <fmt/format.h>

#include <cstdio>

#include "portrait/bases.h"

namespace kiln::test {
namespace {

struct Base {
  std::string_view name;
  Image image;
  int ids = 0;
  Palette protect;
  Image decals;
};

/// Multiplying by 2³² over the golden ratio spreads neighbouring numbers over all colours.
Rgba scattered_color(int number) { return rgb(static_cast<std::uint32_t>(number) * 0x9e3779b1U >> 8); }

/// Every pixel has a colour of its own, and a quarter of them run through all alphas.
Image noise(int width, int height) {
  Image image(width, height);
  int number = 0;
  for (Rgba& pixel : image.pixels()) {
    pixel = scattered_color(++number);
    if (number % 4 == 0) pixel.a = static_cast<std::uint8_t>(number / 4);
  }
  return image;
}

/// So hollow that most scars miss ten times, and move to the nearest body pixel. Its clear pixels hide a colour.
Image ring() {
  Image image(23, 19, Rgba{200, 40, 40, 0});
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const int squared_radius = (x - 11) * (x - 11) + (y - 9) * (y - 9);
      if (squared_radius >= 40 && squared_radius <= 90) image.at(x, y) = db32[(x + 3 * y) % db32.size()];
    }
  }
  return image;
}

/// Colours on both sides of each edge of team paint.
Image magentas() {
  Image image(64, 64);
  int number = 0;
  for (Rgba& pixel : image.pixels()) {
    pixel = scattered_color(++number);
    pixel.b = static_cast<std::uint8_t>(std::clamp(pixel.r + pixel.b % 128 - 64, 0, 255));
  }
  return image;
}

Individual individual_of(int number, std::string_view id) {
  constexpr double variances[] = {0, 0.1, 0.25, 0.5, 1.0 / 3, 0.9, 1};
  Individual individual{.id = id, .champion = number % 3 == 0, .variance = variances[number % 7], .scars = number % 4};
  if (number % 11 == 0) individual.kinds = {static_cast<ScarKind>(number / 11 % 8)};
  if (number % 13 == 0) individual.kinds = {ScarKind::stitch, std::nullopt, ScarKind::gash};
  return individual;
}

/// The ids have nothing that JSON would escape.
std::string json_of(const Individual& individual) {
  std::vector<std::string> kinds;
  kinds.reserve(individual.kinds.size());
  for (const auto& kind : individual.kinds) kinds.push_back(kind ? fmt::format(R"("{}")", to_string(*kind)) : "null");
  return fmt::format(R"({{"id":"{}","champion":{},"variance":{},"scars":{},"kinds":[{}]}})", individual.id,
                     individual.champion, individual.variance, individual.scars, fmt::join(kinds, ","));
}

void print_record(std::string_view fields, const Image& image) {
  fmt::print(R"({{{},"width":{},"height":{}}})"
             "\n",
             fields, image.width(), image.height());
  std::fwrite(image.row(0), 1, image.pixels().size_bytes(), stdout);
}

void print_cases() {
  const Base bases[] = {
      {"a beetle", beetle(), 2500},
      {"a beetle with six large decals of its own", beetle(), 250, {}, noise(6 * 20, 20)},
      {"a beetle with eight small decals of its own", beetle(), 250, {}, noise(8 * 7, 7)},
      {"a beetle with protected horns", beetle(), 500, {horn_gold}},
      {"a ring", ring(), 5000},
      {"a speck", Image(1, 1, shell_green), 500},
      {"thousands of colours", noise(67, 61), 700},
      {"magentas", magentas(), 260},
      {"a large base, whose scars have a deeper relief", noise(256, 200), 32},
      {"a long base, whose scars reach their greatest side", noise(1400, 60), 8},
  };
  int number = 0;
  for (const Base& base : bases) {
    std::vector<int> protect;
    protect.reserve(base.protect.size());
    for (const Rgba color : base.protect) protect.push_back(color.r << 16 | color.g << 8 | color.b);
    print_record(fmt::format(R"("base":"{}","protect":[{}])", base.name, fmt::join(protect, ",")), base.image);
    if (!base.decals.empty()) print_record(R"("decals":true)", base.decals);

    const Species species = species_of(base.image, {.protect = base.protect, .decals = base.decals});
    for (const int end = number + base.ids; number < end; ++number) {
      const std::string id = id_of(number);
      const Individual individual = individual_of(number, id);
      const Recipe recipe = species.recipe(individual).value();
      print_record(fmt::format(R"("individual":{},"recipe":{})", json_of(individual), to_json(recipe)),
                   species.portrait(recipe));
    }
  }
}

}  // namespace
}  // namespace kiln::test

int main() try { kiln::test::print_cases(); } catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}

// A large wound is a hollow made of tapered cuts with rough edges. Its inks follow from its depth and from the light.
#include <array>
#include <cmath>

#include "portrait/wound_shapes.h"
#include "spritekiln/random.h"

namespace kiln::faces {
namespace {

// A model spans this many units, with (0, 0) in its middle.
constexpr double model_span = 128;

/// A line whose radius runs from one end's to the other's.
struct Cut {
  std::int8_t x0;
  std::int8_t y0;
  std::int8_t radius0;
  std::int8_t x1;
  std::int8_t y1;
  std::int8_t radius1;
};

// clang-format off
constexpr Cut slash_cuts[] = {{52, -50, 0, 20, -28, 6}, {20, -28, 6, -8, -2, 9}, {-8, -2, 9, -32, 26, 6}, {-32, 26, 6, -48, 54, 0}};
constexpr Cut claw_cuts[] = {{4, -54, 0, -26, -20, 6}, {-26, -20, 6, -50, 24, 0},
                             {34, -48, 0, -2, -4, 7}, {-2, -4, 7, -30, 52, 0},
                             {52, -22, 0, 24, 14, 6}, {24, 14, 6, 6, 52, 0}};
constexpr Cut crack_cuts[] = {{-8, -56, 0, 6, -32, 3}, {6, -32, 3, -8, -8, 5}, {-8, -8, 5, 8, 16, 4}, {8, 16, 4, -2, 34, 3},
                              {-2, 34, 3, 6, 56, 0}, {2, -24, 3, 26, -22, 2}, {26, -22, 2, 44, -38, 0},
                              {-8, -6, 4, -30, 2, 2}, {-30, 2, 2, -48, 22, 0}, {8, 16, 3, 34, 28, 0}};
constexpr Cut bite_cuts[] = {{-44, -20, 8, -36, -2, 2}, {-24, -36, 6, -21, -26, 3}, {-3, -42, 6, -3, -32, 4},
                             {18, -38, 6, 15, -28, 3}, {40, -24, 8, 33, -5, 2}, {-32, 30, 7, -27, 16, 2},
                             {-11, 41, 5, -10, 33, 3}, {9, 41, 5, 8, 33, 3}, {30, 28, 7, 25, 14, 2}};
constexpr Cut burn_cuts[] = {{-14, 8, 19, 10, -8, 17}, {12, -12, 11, 30, -30, 3}, {-16, 14, 11, -30, 30, 3},
                             {10, 8, 9, 28, 16, 2}, {-16, -12, 7, -14, -28, 1}};
constexpr Cut acid_cuts[] = {{-16, -22, 21, 12, -16, 18}, {-18, -6, 8, -20, 38, 3}, {-20, 40, 3, -20, 46, 6},
                             {14, -6, 7, 15, 20, 3}, {15, 22, 3, 15, 26, 5}, {42, -38, 6, 43, -36, 6}, {-48, 2, 4, -48, 4, 4}};
constexpr Cut gash_cuts[] = {{52, -48, 0, 20, -28, 10}, {20, -28, 10, -6, -6, 14}, {-6, -6, 14, -30, 20, 9}, {-30, 20, 9, -48, 46, 0},
                             // Blood runs down from it.
                             {2, 0, 4, 3, 34, 2}, {3, 36, 2, 3, 42, 4}, {22, -18, 3, 23, 6, 2}};
constexpr Cut stitch_cuts[] = {{56, -26, 0, 18, -14, 5}, {18, -14, 5, -20, 4, 5}, {-20, 4, 5, -56, 30, 0},
                               // Threads cross it.
                               {32, -35, 2, 40, -5, 2}, {6, -27, 2, 18, 4, 2}, {-20, -15, 2, -6, 15, 2}, {-44, 3, 2, -28, 28, 2}};
// clang-format on

struct Model {
  std::span<const Cut> cuts;
  std::size_t hollow;  // how many of the cuts make the hollow; the rest lie on top
  double roughness;    // how far its edge wanders, in units
  double halo;         // how far the skin round it is marked
  WoundInk around;
  WoundInk close;  // the inner part of that
  WoundInk wall;   // on the side of the light, and so in shadow
  WoundInk floor;
  WoundInk mottle;  // patches on the floor
  WoundInk on_top;
};

constexpr std::array<Model, 8> models = [] {
  using enum WoundInk;
  return std::array<Model, 8>{{{slash_cuts, 4, 2, 5, bruise, bruise, deep, tissue, sore, none},
                               {claw_cuts, 6, 1.5, 4, bruise, bruise, deep, sore, tissue, none},
                               {crack_cuts, 10, 1.5, 3, bruise, bruise, deep, deep, shade, none},
                               {bite_cuts, 9, 1.5, 9, bruise, bruise, deep, blood, shade, none},
                               {burn_cuts, 5, 7, 16, singe, soot, soot, blood, sore, none},
                               {acid_cuts, 7, 4, 7, bruise, stain, deep, etched, stain, none},
                               {gash_cuts, 4, 2.5, 6, bruise, bruise, deep, raw, blood, blood},
                               {stitch_cuts, 3, 1.5, 7, bruise, bruise, deep, sore, shade, thread}}};
}();

/// How far a place is inside the nearest cut, which is negative outside them all.
double depth_in(std::span<const Cut> cuts, Position at) {
  double depth = -model_span;
  for (const Cut& cut : cuts) {
    const double dx = cut.x1 - cut.x0;
    const double dy = cut.y1 - cut.y0;
    const double along = std::clamp(((at.x - cut.x0) * dx + (at.y - cut.y0) * dy) / (dx * dx + dy * dy), 0.0, 1.0);
    const double x = at.x - cut.x0 - along * dx;
    const double y = at.y - cut.y0 - along * dy;
    depth = std::max(depth, cut.radius0 + along * (cut.radius1 - cut.radius0) - std::sqrt(x * x + y * y));
  }
  return depth;
}

/// From -1 to 1, with bumps about `grain` units apart.
double bumps(Position at, double grain, std::uint32_t seed) {
  const double x = (at.x + model_span) / grain;
  const double y = (at.y + model_span) / grain;
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const auto across = [&](int y_step) {
    const auto corner = [&](int place) { return Random(seed + place * 7919U + y_step * 104729U).real(-1, 1); };
    return corner(column) + (corner(column + 1) - corner(column)) * (x - column);
  };
  return across(row) + (across(row + 1) - across(row)) * (y - row);
}

}  // namespace

WoundShape modelled_wound(ScarKind kind, int side, int samples, bool flipped, std::uint32_t seed) {
  const Model& model = models[static_cast<std::size_t>(kind)];
  const double pixel = model_span / side;
  const double facing = flipped ? -1 : 1;
  // No line is finer than a pixel.
  const double least = std::max(0.0, pixel * 0.6 - 2);
  const double edge = std::max(pixel, 4.5);
  const auto depth_at = [&](Position at) {
    const double rough = bumps(at, 13, seed) + bumps(at, 5, seed + 1) * (side >= 40 ? 0.5 : 0);
    return depth_in(model.cuts.first(model.hollow), {at.x * facing, at.y}) + rough * model.roughness + least / 2;
  };
  const auto is_on_top = [&](Position at) {
    return depth_in(model.cuts.subspan(model.hollow), {at.x * facing, at.y}) + least > 0;
  };
  const auto ink_at = [&](Position at, double blend) {
    const double reach = edge * (0.5 + blend);
    const Position sunward{at.x - reach * 0.35, at.y - reach};
    const double depth = depth_at(at);
    if (is_on_top(at) && (depth <= 0 || model.on_top == WoundInk::thread)) return model.on_top;
    const bool under_rim = depth_at(sunward) > 0;
    if (depth > 0) {
      if (!under_rim) return model.wall;
      return bumps(at, 8, seed + 2) * 0.6 + (std::min(depth, 12.0) - 4) / 12 > blend ? model.mottle : model.floor;
    }
    if (under_rim && model.close != WoundInk::soot) return WoundInk::lit;
    if (is_on_top(sunward)) return WoundInk::bruise;
    if (depth > -model.halo * blend * 1.5) return depth > -model.halo * blend * 0.6 ? model.close : model.around;
    return WoundInk::none;
  };
  WoundShape shape(side * samples, side * samples, WoundInk::none);
  const auto place = [&](int index) { return (index + 0.5) * pixel / samples - model_span / 2; };
  for (int y = 0; y < shape.height(); ++y) {
    for (int x = 0; x < shape.width(); ++x) {
      // A pixel's samples each draw the borders a little further out, which makes a gradient of their average.
      const double blend = (x % samples + y % samples * samples + 0.5) / (samples * samples);
      shape.at(x, y) = ink_at({place(x), place(y)}, blend);
    }
  }
  return shape;
}

}  // namespace kiln::faces

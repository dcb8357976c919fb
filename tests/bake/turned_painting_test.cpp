#include <cmath>
#include <set>

#include "bake/memory_project.h"
#include "core/affine.h"
#include "core/pixel.h"

namespace kiln::test {
namespace {

constexpr int canvas_side = 880;
constexpr int baked_side = 44;

/// A smooth ship that touches all sides of the unit square, with panels about a baked pixel wide.
Rgba ship_at(double x, double y, bool team = false) {
  const double aside = std::abs(x - 0.5);
  const bool hull = y >= 0 && y < 1 && aside < 0.05 + 0.1 * y;
  const bool wing = y < 0.85 && aside < 0.5 && y > 0.3 + 0.9 * aside;
  if (!hull && !wing) return {};
  if (team && wing && aside > 0.3) {
    const std::uint8_t level = clamp_byte(static_cast<int>(60 + 220 * y));
    return {level, 0, level, 255};
  }
  const double panels = std::sin(x * 97) * std::sin(y * 71 + x * 13);
  const auto shade = [&](double base) { return clamp_byte(static_cast<int>(base + 70 * panels + 40 * y)); };
  return hull ? Rgba{shade(120), shade(125), shade(130), 255} : Rgba{shade(70), shade(140), shade(75), 255};
}

Image ship(const Affine& from_picture = {}, bool team = false) {
  constexpr int margin = 20;
  Image picture(canvas_side + 2 * margin, canvas_side + 2 * margin);
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const Position at = from_picture({(x - margin + 0.5) / canvas_side, (y - margin + 0.5) / canvas_side});
      picture.at(x, y) = ship_at(at.x, at.y, team);
    }
  }
  return picture;
}

/// Against the ship itself, turned and then averaged: the mean difference of a premultiplied channel.
double error_at(const Atlas& atlas, const Sprite& sprite, int heading) {
  constexpr int samples = 8;
  const Image cell = boxed_cell(atlas, sprite, 0, heading);
  const Affine back =
      Affine::turn(-360.0 * heading / sprite.headings, sprite.pivot, {baked_side / 2.0, baked_side / 2.0})
          .then(Affine::scale(1.0 / baked_side, 1.0 / baked_side));
  double error = 0;
  int channels = 0;
  for (int at = 0; at < cell.size().area(); ++at) {
    std::array<double, 4> miss{};
    const auto add = [&](Rgba color, double weight) {
      const std::array<int, 4> values{color.r, color.g, color.b, 255};
      for (int channel = 0; channel < 4; ++channel) miss[channel] += weight * values[channel] * color.a / 255;
    };
    const Point pixel{at % cell.width(), at / cell.width()};
    for (int down = 0; down < samples; ++down) {
      for (int across = 0; across < samples; ++across) {
        const Position place = back({pixel.x + (across + 0.5) / samples, pixel.y + (down + 0.5) / samples});
        add(ship_at(place.x, place.y), 1.0 / (samples * samples));
      }
    }
    if (miss[3] == 0 && cell.pixels()[at].a == 0) continue;
    add(cell.pixels()[at], -1);
    for (const double each : miss) error += std::abs(each);
    channels += 4;
  }
  return error / channels;
}

std::set<std::uint32_t> colors_of(const Atlas& atlas, const Sprite& sprite, int heading, int team = 0) {
  std::set<std::uint32_t> colors;
  const Image cell = boxed_cell(atlas, sprite, team, heading);
  for (const Rgba color : cell.pixels()) {
    if (color.a != 0) colors.insert(bits_of({color.r, color.g, color.b}));
  }
  return colors;
}

class TurnedPainting : public testing::Test {
 protected:
  Baked bake(const Image& picture, const std::string& fields) {
    project.files["ship.png"] = encode_png(picture);
    return project.bake(R"({"key": "ship", "file": "ship.png", "fitFootprint": true, )" + fields + "}").value();
  }

  MemoryProject project;
};

TEST_F(TurnedPainting, IsAsTrueAtEveryHeadingAsUpright) {
  const Baked baked = bake(ship(), R"("fh": 44, "rotated": true)");
  const Sprite& sprite = *baked.atlas.find("ship");
  const double upright = error_at(baked.atlas, sprite, 0);
  EXPECT_LT(upright, 3);
  for (int heading = 1; heading < 24; ++heading)
    EXPECT_LT(error_at(baked.atlas, sprite, heading), upright + 3) << heading;
}

TEST_F(TurnedPainting, IsAsTrueWhenPaintedFacingAnotherWay) {
  const Baked baked =
      bake(ship(Affine::turn(-90, {0.5, 0.5}, {0.5, 0.5})), R"("fh": 44, "headings": 8, "faces": "east")");
  for (int heading = 0; heading < 8; ++heading) EXPECT_LT(error_at(baked.atlas, *baked.atlas.find("ship"), heading), 3);
}

TEST_F(TurnedPainting, FollowsAnAdjustedFrame) {
  const Baked plain = bake(ship(), R"("fh": 44, "headings": 8)");
  const Baked turned = bake(ship(), R"("fh": 44, "headings": 8, "adjust": [{"frame": 0, "turn": 90}])");
  const Image wanted = boxed_cell(plain.atlas, *plain.atlas.find("ship"), 0, 3);
  const Image got = boxed_cell(turned.atlas, *turned.atlas.find("ship"), 0, 1);
  ASSERT_EQ(got.size(), wanted.size());
  int unlike = 0;
  for (int at = 0; at < got.size().area(); ++at)
    unlike += std::abs(got.pixels()[at].a - wanted.pixels()[at].a) > 8 ? 1 : 0;
  EXPECT_EQ(unlike, 0);
}

TEST_F(TurnedPainting, GetsItsPaletteAndOutlineAfterTheTurn) {
  for (const char* size : {R"("fh": 44)", R"("height": 44)"}) {
    const Baked baked = bake(ship(), size + std::string(R"(, "headings": 8, "colors": 6, "outline": "#100818")"));
    const Sprite& sprite = *baked.atlas.find("ship");
    EXPECT_THAT(colors_of(baked.atlas, sprite, 1), testing::IsSubsetOf(colors_of(baked.atlas, sprite, 0))) << size;
    const Image cell = boxed_cell(baked.atlas, sprite, 0, 1);
    for (int y = 0; y < cell.height(); ++y) {
      const Rgba* end = cell.row(y) + cell.width();
      const Rgba* first = std::find_if(cell.row(y), end, [](Rgba color) { return color.a == 255; });
      const bool is_behind_a_soft_edge = first != cell.row(y) && first != end && first[-1].a >= 200;
      EXPECT_TRUE(first == end || is_behind_a_soft_edge || *first == rgb(0x100818)) << size << " row " << y;
    }
  }
}

TEST_F(TurnedPainting, LeavesNoPinkWhenItIsLit) {
  const Baked baked = bake(ship({}, true), R"("fh": 44, "headings": 8, "sunlit": true)");
  const Sprite& sprite = *baked.atlas.find("ship");
  ASSERT_EQ(sprite.teams.size(), 2);
  for (int heading = 0; heading < 8; ++heading) {
    const Image cell = boxed_cell(baked.atlas, sprite, 0, heading);
    EXPECT_EQ(
        std::ranges::count_if(cell.pixels(), [](Rgba color) { return std::min(color.r, color.b) > color.g + 40; }), 0);
    EXPECT_NE(cell, boxed_cell(baked.atlas, sprite, 1, heading));
  }
}

TEST_F(TurnedPainting, HoldsStillOutsideItsAnimatedRegion) {
  const Image first = ship();
  Image second = first;
  for (int at = 0; at < second.size().area(); ++at) {
    Rgba& color = second.pixels()[at];
    color.r = clamp_byte(color.r + (at / second.width() < 200 ? 90 : at / 40 % 7 * 3));
  }
  const Baked baked = bake(join_strip(std::vector{first, second}),
                           R"("frames": 2, "fh": 44, "headings": 8, "animRegion": [0, 0, 1, 0.25])");
  const Sprite& sprite = *baked.atlas.find("ship");
  const Image a = boxed_cell(baked.atlas, sprite, 0, 1, 0);
  const Image b = boxed_cell(baked.atlas, sprite, 0, 1, 1);
  EXPECT_NE(a, b);
  const Rect tail{0, a.height() / 2, a.width(), a.height() / 2};
  EXPECT_EQ(Image(a.crop(tail)), Image(b.crop(tail)));
}

}  // namespace
}  // namespace kiln::test

#include <cmath>

#include "judge.h"

namespace kiln::test {
namespace {

constexpr Rgba fur = rgb(0x8a7a66);
constexpr Rgba key_red = rgb(0xf00c0c);

/// A smooth bar with round ends.
void draw_limb(Image& image, Position from, Position to, double radius, Rgba color) {
  const Position along{to.x - from.x, to.y - from.y};
  const double squared = std::max(1.0, along.x * along.x + along.y * along.y);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const double share = std::clamp(((x - from.x) * along.x + (y - from.y) * along.y) / squared, 0.0, 1.0);
      const double away = std::hypot(x - from.x - share * along.x, y - from.y - share * along.y);
      const int cover = clamp_byte(static_cast<int>((radius - away + 0.5) * 255));
      if (cover > 0) image.at(x, y) = blend_over({color.r, color.g, color.b, clamp_byte(cover)}, image.at(x, y));
    }
  }
}

/// An outlined creature, 160 by 200, with a hand on each hip.
struct Creature {
  static constexpr Point gaps[] = {{42, 116}, {118, 116}};
  static constexpr Point eye{64, 38};
  static constexpr Point teeth{80, 64};
  static constexpr Point shirt{80, 120};
  static constexpr Point leg{66, 176};

  Rgba skin = fur;
  Rgba cloth = white;

  [[nodiscard]] Image drawn() const {
    Image image(160, 200);
    const auto outlined = [&](std::vector<Position> joints, double radius, Rgba color) {
      for (const auto& [grown, ink] : {std::pair{3.0, outline}, {0.0, color}}) {
        for (std::size_t at = 1; at < joints.size(); ++at)
          draw_limb(image, joints[at - 1], joints[at], radius + grown, ink);
      }
    };
    for (const double side : {-1, 1}) {
      outlined({{80 + side * 13, 140}, {80 + side * 15, 186}}, 8, skin);
      outlined({{80 + side * 20, 88}, {80 + side * 58, 114}, {80 + side * 22, 146}}, 6, skin);
    }
    outlined({{80, 100}, {80, 130}}, 23, cloth);
    outlined({{76, 46}, {84, 46}}, 32, skin);
    for (const double side : {-1, 1}) {
      outlined({{80 + side * 14, 40}, {80 + side * 14, 42}}, 7, white);
      draw_limb(image, {82 + side * 14, 43}, {82 + side * 14, 43}, 3, outline);
    }
    outlined({{72, 64}, {88, 64}}, 3, white);
    return image;
  }
};

class HardMatte : public CleanTest {
 protected:
  static constexpr Point corner{20, 20};

  /// Two of the drawing, the first at `corner`.
  static Image sheet_of(const Image& art, const Ground& ground) {
    return paint({400, 240}, {{art, corner.x, corner.y}, {art, corner.x + 200, corner.y}}, {ground, 1});
  }

  Image matte_of(const Image& sheet) {
    const Cleaned cleaned = run(sheet, {.keep_matte = true});
    EXPECT_EQ(cleaned.frames.size(), 2);
    return cleaned.matte;
  }

  static Rgba at(const Image& matte, Point place) { return matte.at(corner.x + place.x, corner.y + place.y); }

  static void expect_whole(const Image& matte, const Image& art) {
    for (const Point gap : Creature::gaps) EXPECT_EQ(at(matte, gap).a, 0) << "a gap";
    for (const Point part : {Creature::eye, Creature::teeth, Creature::shirt, Creature::leg}) {
      EXPECT_EQ(at(matte, part).a, 255) << part.x << ", " << part.y;
    }
    const int solid = 2 * count_pixels(art, [](Rgba pixel) { return pixel.a >= 128; });
    EXPECT_NEAR(count_pixels(matte, [](Rgba pixel) { return pixel.a >= 128; }), solid, solid / 40.0);
  }
};

TEST_F(HardMatte, GapsClosedByLimbsGoWhileEyesTeethAndPaleClothesStay) {
  const Image art = Creature{.cloth = rgb(0xf8f8f8)}.drawn();
  expect_whole(matte_of(sheet_of(art, flat(white))), art);
}

TEST_F(HardMatte, ArtMayHaveItsBackdropsShade) {
  const Ground uneven = [](int x, int y, Size) {
    return (x * x / 3000 + x / 11 + y / 13) % 2 == 0 ? white : rgb(0xd0d0d0);
  };
  const std::pair<Ground, Rgba> cases[] = {{checker(10), rgb(0xf6f6f6)},
                                           {checker(12, rgb(0x606060), rgb(0x909090)), rgb(0x787878)},
                                           {uneven, rgb(0xe0e0e0)},
                                           {flat(rgb(0xf0e4c8)), rgb(0xf8f0dc)},
                                           {flat(rgb(0x909090)), rgb(0x9c9ca0)}};
  for (const auto& [ground, cloth] : cases) {
    SCOPED_TRACE(to_hex(cloth));
    const Image art = Creature{.cloth = cloth}.drawn();
    expect_whole(matte_of(sheet_of(art, ground)), art);
  }
}

TEST_F(HardMatte, DarkClothesStayOnBlack) {
  const Image art = Creature{.cloth = rgb(0x101014)}.drawn();
  expect_whole(matte_of(sheet_of(art, flat(rgb(0)))), art);
}

TEST_F(HardMatte, BarsPanelsBandsAndASecondKeyAllGo) {
  const Ground bars = [](int x, int, Size sheet) { return x < 14 || x >= sheet.w - 14 ? rgb(0) : key_green; };
  const Ground panels = [](int x, int y, Size) {
    return x % 200 < 8 || y < 8 || y >= 228 ? rgb(0x141c2c) : rgb(0xd0d0d0);
  };
  const Ground bands = [](int, int y, Size) { return y < 150 ? rgb(0xd8e0e8) : rgb(0xb8c0c8); };
  const Ground two_keys = [](int x, int, Size) { return x < 200 ? key_red : rgb(0xc00808); };
  const Image art = Creature{.cloth = tunic_blue}.drawn();
  int number = 0;
  for (const Ground& ground : {bars, panels, bands, two_keys}) {
    SCOPED_TRACE(number++);
    expect_whole(matte_of(sheet_of(art, ground)), art);
  }
}

TEST_F(HardMatte, BarsRoundAVideosGreenGo) {
  Image frame(320, 180, rgb(0));
  frame.paste(paint({30, 30}, {{knight(), 7, 4}}, {.pitch = 6}), 70, 0);
  EXPECT_TRUE(shows(run(frame), {knight()}));
}

TEST_F(HardMatte, GlassShowsNoKey) {
  Image art(160, 200);
  // A bubble is denser towards its rim.
  for (int y = 0; y < art.height(); ++y) {
    for (int x = 0; x < art.width(); ++x) {
      const double out = std::hypot(x - 80, y - 100) / 77;
      if (out <= 1) art.at(x, y) = {150, 210, 255, clamp_byte(static_cast<int>(90 + 160 * std::pow(out, 8)))};
    }
  }
  overlay(art, paint(knight().size(), {{knight()}}, {flat({}), 4, true}), 48, 56);
  const Rgba glass = at(matte_of(sheet_of(art, flat(key_magenta))), {24, 100});
  EXPECT_NEAR(glass.a, 102, 40);
  EXPECT_LE(std::min(glass.r, glass.b) - glass.g, 8) << to_hex(glass);
}

TEST_F(HardMatte, LeavesNoHazeAndNoKeyedFringe) {
  const Image art = Creature{.cloth = tunic_blue}.drawn();
  const Image matte = matte_of(sheet_of(art, flat(key_green)));
  EXPECT_EQ(count_pixels(matte, [](Rgba pixel) { return pixel.a > 32 && pixel.g > std::max(pixel.r, pixel.b) + 24; }),
            0);
  const int drawn = 2 * count_pixels(art, [](Rgba pixel) { return pixel.a > 0; });
  EXPECT_LT(count_pixels(matte, [](Rgba pixel) { return pixel.a > 0; }), drawn * 108 / 100);
}

TEST_F(HardMatte, DarkFringeTakesTheBodysColor) {
  constexpr Rgba body = rgb(0xe8c878);
  Image sheet = paint({160, 160}, {{haze(body, 56, 60), 20, 20}}, {flat({}), 1});
  for (Rgba& pixel : sheet.pixels()) {
    const Rgba on_black = blend_over(pixel, rgb(0));
    pixel = {on_black.r, on_black.g, on_black.b, pixel.a};
  }
  const Image frame = run(sheet).frames[0];
  EXPECT_GT(count_translucent(frame), 500);
  EXPECT_EQ(count_pixels(frame, [&](Rgba pixel) { return pixel.a > 0 && channel_distance(pixel, body) > 30; }), 0);
}

TEST_F(HardMatte, BrownOnARedKeyKeepsItsHue) {
  constexpr Rgba brown = rgb(0x9a4a24);
  const Image art = Creature{.skin = brown, .cloth = rgb(0xb86030)}.drawn();
  const Image matte = matte_of(sheet_of(art, flat(key_red)));
  expect_whole(matte, art);
  EXPECT_LE(channel_distance(at(matte, Creature::leg), brown), 6);
  EXPECT_EQ(count_pixels(matte, [](Rgba pixel) { return pixel.a > 64 && pixel.g > pixel.r + 16; }), 0);
}

TEST_F(HardMatte, OnAMagentaKeyAGapGoesAndTeamPaintStays) {
  Image art = Creature{.cloth = rgb(0xa8b0b8)}.drawn();
  for (int shade = 0; shade < 3; ++shade) art.paste(Image(28, 9, team_magenta[2 - shade]), 66, 107 + 9 * shade);
  const Image matte = matte_of(sheet_of(art, flat(key_magenta)));
  expect_whole(matte, art);
  EXPECT_LE(channel_distance(at(matte, Creature::shirt), team_magenta[1]), 6);
}

TEST_F(HardMatte, HoldsJustWhatTheFramesDo) {
  Image sheet = sheet_of(Creature{}.drawn(), flat(key_green));
  overlay(sheet, Image(1, 1, outline), 200, 5);
  const Cleaned cleaned = run(sheet, {.stabilize = false, .keep_matte = true});
  ASSERT_EQ(cleaned.frames.size(), 2);
  ASSERT_EQ(cleaned.matte.size(), sheet.size());
  for (int at = 0; at < 2; ++at) {
    EXPECT_TRUE(same_pixels(trimmed(cleaned.frames[at]), trimmed(Image(cleaned.matte.crop({200 * at, 0, 200, 240})))));
  }
  EXPECT_TRUE(run(sheet).matte.empty());
}

}  // namespace
}  // namespace kiln::test

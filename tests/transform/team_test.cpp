#include <gtest/gtest.h>

#include "core/pixel.h"
#include "support/pictures.h"
#include "transform/resample.h"
#include "transform/team_palette.h"

namespace kiln {
namespace {

constexpr Rgba blue = rgb(0x3f6fe0);
constexpr Rgba magenta = team_magenta[1];

Image in_team_color(const Image& image, Rgba color, TeamRule rule = TeamRule::magenta) {
  const Indexed art = index_colors({&image, 1});
  const Palette palette = team_palette(art.palette, find_team_paint({&image, 1}, art, rule), team_ramp(color));
  Image result(image.size());
  std::ranges::transform(art.frames[0].pixels(), result.row(0), [&](std::uint32_t index) { return palette[index]; });
  return result;
}

Image disc_on(Rgba ground, Rgba disc) {
  Image image(110, 110, ground);
  for (int y = 0; y < 110; ++y) {
    for (int x = 0; x < 110; ++x) {
      if ((x - 52) * (x - 52) + (y - 57) * (y - 57) < 35 * 35) image.at(x, y) = disc;
    }
  }
  return area_average(image, {20, 20});
}

TEST(TeamPaint, IsTheMagentaFamilyWithDrift) {
  for (const std::uint32_t hex :
       {0xff66ff, 0xff00ff, 0x990099, 0xf010e0, 0xe020f5, 0xfa78f0, 0x8c0a96, 0xa5148f, 0xcc33cc, 0xff99ff, 0x550055}) {
    EXPECT_TRUE(is_team_paint(rgb(hex))) << to_hex(rgb(hex));
  }
  EXPECT_FALSE(is_team_paint({255, 0, 255, 0}));
}

TEST(TeamPaint, IsNoPurpleOrPink) {
  for (const Rgba color : db32) EXPECT_FALSE(is_team_paint(color)) << to_hex(color);
  for (const std::uint32_t hex :
       {0xff69b4, 0xff1493, 0xffc0cb, 0x8000ff, 0x9400d3, 0x663399, 0xda70d6, 0xdda0dd, 0xba55d3, 0xc71585, 0x7e2553}) {
    EXPECT_FALSE(is_team_paint(rgb(hex))) << to_hex(rgb(hex));
  }
}

TEST(TeamPaint, SteelTideTakesInPurpleAndPink) {
  Palette taken;
  std::ranges::copy_if(db32, std::back_inserter(taken), is_steel_tide_paint);
  EXPECT_EQ(taken, (Palette{rgb(0x76428a), rgb(0xd77bba)}));
  EXPECT_TRUE(is_steel_tide_paint({100, 72, 101, 255}));
  EXPECT_FALSE(is_steel_tide_paint({100, 72, 100, 255}));
  EXPECT_NE(in_team_color(Image(1, 1, rgb(0x76428a)), blue, TeamRule::steel_tide).at(0, 0), rgb(0x76428a));
}

TEST(TeamRamp, RisesThroughTheTeamsColor) {
  for (int code = 0; code < 16 * 16 * 16; ++code) {
    const Rgba color{clamp_byte(code % 16 * 17), clamp_byte(code / 16 % 16 * 17), clamp_byte(code / 256 * 17), 255};
    const TeamRamp ramp = team_ramp(color);
    ASSERT_EQ(ramp[2], color);
    ASSERT_TRUE(std::ranges::is_sorted(ramp, {}, luma)) << to_hex(color);
    ASSERT_GE(luma(ramp[4]) - luma(ramp[0]), 80) << to_hex(color);
  }
}

TEST(Recolor, KeepsBrightBrightAndDarkDark) {
  const TeamRamp ramp = team_ramp(blue);
  for (int shade = 0; shade < 3; ++shade) EXPECT_EQ(recolor(team_magenta[shade], ramp), ramp[shade + 1]);
  int last = 0;
  for (int level = 60; level < 500; ++level) {
    const int now = luma(recolor({clamp_byte(level), clamp_byte(level - 255), clamp_byte(level), 255}, ramp));
    ASSERT_GE(now, last);
    last = now;
  }
  EXPECT_EQ(recolor({255, 0, 255, 77}, ramp).a, 77);
}

TEST(TeamPalette, LeavesNoPinkFringeOnAnyGround) {
  for (const Rgba team : {blue, rgb(0x3fae49), rgb(0xf2d21e)}) {
    for (const Rgba ground : db32) {
      const Image result = in_team_color(disc_on(ground, magenta), team);
      for (const Rgba pixel : result.pixels()) {
        const auto tint = [](Rgba color) { return std::min(color.r, color.b) - color.g; };
        const Rgba half = blend_over({team.r, team.g, team.b, 128}, ground);
        ASSERT_LE(tint(pixel), std::max({0, tint(ground), tint(half)}) + 20)
            << to_hex(pixel) << " on " << to_hex(ground) << " for " << to_hex(team);
      }
    }
  }
}

TEST(TeamPalette, BlendsAsIfTheTeamsColorHadBeenPainted) {
  const Image blend = test::picture({"ggbmm", "ggbmm"}, {{'g', rgb(0x808080)}, {'b', rgb(0xa060a0)}, {'m', magenta}});
  EXPECT_LE(channel_distance(in_team_color(blend, blue).at(2, 0), rgb(0x707c98)), 1);
}

TEST(TeamPalette, LeavesPurpleAndPinkBesidePaint) {
  const std::map<char, Rgba> legend = {{'p', rgb(0x76428a)}, {'k', rgb(0xd77bba)}, {'o', rgb(0xda70d6)},
                                       {'g', rgb(0x595652)}, {'h', rgb(0xff69b4)}, {'m', magenta}};
  const Image art = test::picture({"gpmkg", "gpmkg", "oomhg", "oomhg"}, legend);
  Image expected = art;
  expected.paste(Image(1, 4, blue), 2, 0);
  EXPECT_EQ(in_team_color(art, blue), expected);
}

}  // namespace
}  // namespace kiln

#include <gtest/gtest.h>

#include "core/pixel.h"
#include "spritekiln/random.h"
#include "support/pictures.h"
#include "transform/resample.h"
#include "transform/team_palette.h"

namespace kiln {
namespace {

constexpr Rgba pink = rgb(0xe98af4);
constexpr Rgba steel = rgb(0x595652);

/// How many pixels of `area`, in all the frames, change with the team.
std::int64_t changed_in(std::span<const Image> frames, Rect area) {
  const Indexed art = index_colors(frames);
  const std::vector<PaintShare> shares = find_team_paint(frames, art, TeamRule::magenta);
  EXPECT_EQ(holds_team_paint(frames, TeamRule::magenta), !shares.empty());
  const Palette palette = team_palette(art.palette, shares, team_ramp(rgb(0x3fae49)));
  std::int64_t changed = 0;
  for (const Indices& frame : art.frames) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) changed += palette[frame.at(x, y)] != art.palette[frame.at(x, y)];
    }
  }
  return changed;
}

std::int64_t changed_in(const Image& image, Rect area) { return changed_in({&image, 1}, area); }

/// Lit from the left by `slope` percent either way, with noise in each channel.
Image cloth(Size size, Rgba color, int slope, int noise, Random& random) {
  Image image(size);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      const int percent = 100 + slope - 2 * slope * x / size.w;
      const auto lit = [&](int channel) {
        return clamp_byte(channel * percent / 100 + static_cast<int>(random.integer(-noise, noise)));
      };
      image.at(x, y) = {lit(color.r), lit(color.g), lit(color.b), 255};
    }
  }
  return image;
}

TEST(PaintPatches, PinkAndPurpleArtStaysWithItsDetails) {
  for (const std::uint32_t body : {0xe98af4, 0xeda3f5, 0xe599ee, 0xee82ee, 0xda70d6, 0x9e2bbd, 0x8e44ad}) {
    Image image(48, 48);
    image.paste(Image(40, 40, rgb(body)), 3, 5);
    image.paste(Image(6, 6, rgb(0xd244e2)), 10, 12);
    image.paste(Image(6, 6, rgb(0xf6b4fa)), 30, 12);
    for (const Image& art : {image, area_average(image, {19, 19})}) {
      EXPECT_EQ(changed_in(art, art.bounds()), 0) << to_hex(rgb(body));
    }
  }
}

TEST(PaintPatches, EachDocumentedShadeIsPaintAloneAndOnAPinkBody) {
  for (const Rgba shade : painted_ramp) {
    for (const Rgba body : {steel, pink}) {
      for (const int side : {1, 4, 14}) {
        Image image(20, 20, body);
        image.paste(Image(side, side, shade), 2, 2);
        EXPECT_EQ(changed_in(image, {2, 2, side, side}), side * side) << to_hex(shade);
        EXPECT_EQ(changed_in(image, image.bounds()), side * side) << to_hex(shade) << ' ' << side;
      }
    }
  }
}

TEST(PaintPatches, AVividBadgeIsPaintOnAPinkBodyThatIsNot) {
  Random random(1);
  Image image = cloth({30, 30}, pink, 0, 4, random);
  image.paste(cloth({8, 8}, rgb(0xf010e8), 0, 6, random), 4, 4);
  EXPECT_EQ(changed_in(image, {4, 4, 8, 8}), 64);
  EXPECT_EQ(changed_in(image, image.bounds()), 64);
}

TEST(PaintPatches, DriftedPaintTakesInItsDullShadowAndPaleHighlight) {
  Image image(20, 20, steel);
  image.paste(Image(16, 16, rgb(0xe424dc)), 2, 2);
  image.paste(Image(16, 3, rgb(0x7a4080)), 2, 15);
  image.paste(Image(16, 2, rgb(0xe090dc)), 2, 2);
  EXPECT_EQ(changed_in(image, image.bounds()), 16 * 16);
}

TEST(PaintPatches, ImpurePaintChangesWhollyOrNotAtAllInEveryFrame) {
  Random random(2);
  int wholes = 0;
  int nones = 0;
  for (int high = 120; high <= 255; high += 5) {
    for (int green = 10; green <= high - 80; green += 5) {
      for (const auto& [slope, noise] : {std::pair(0, 3), {0, 10}, {12, 5}, {25, 8}, {5, 2}}) {
        const Rgba color{clamp_byte(high), clamp_byte(green), clamp_byte(high - green % 4 * 4), 255};
        // An arm parts the coat in another place in each frame.
        std::vector<Image> frames;
        for (const int arm : {4, 11, 19}) {
          frames.push_back(cloth({24, 12}, color, slope, noise, random));
          frames.back().paste(Image(2, 12, steel), arm, 0);
        }
        const std::int64_t changed = changed_in(frames, frames[0].bounds());
        EXPECT_TRUE(changed == 0 || changed == std::int64_t{3} * 22 * 12)
            << changed << " of " << to_hex(color) << " with " << slope << ", " << noise;
        ++(changed == 0 ? nones : wholes);
      }
    }
  }
  EXPECT_GT(wholes, 40);
  EXPECT_GT(nones, 40);
}

}  // namespace
}  // namespace kiln

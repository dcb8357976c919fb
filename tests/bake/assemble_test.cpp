#include "bake/assemble.h"

#include <gmock/gmock.h>

#include "spritekiln/random.h"
#include "support/pictures.h"

namespace kiln {
namespace {

using testing::HasSubstr;

std::vector<Team> two_teams() { return {{"blue", rgb(0x3f6fe0)}, {"red", rgb(0xd03b3b)}}; }

Art painted(const Image& image, int headings = 1) {
  return {.key = "unit",
          .file = "unit.png",
          .frames = std::vector{image},
          .pivot = {image.width() / 2.0, image.height() / 2.0},
          .headings = headings};
}

Art drawn(Ink ink, int headings) {
  const auto draw = [ink](Canvas& canvas, int frame) {
    canvas.rect({2, 4, 8, 7}, Ink::gray).rect({4, 5 + frame, 3, 3}, ink).outline().line({5, 0}, {5, 4}, Ink::white);
  };
  return {.key = "drawn",
          .source = Source::program,
          .frames = render({.size = {12, 12}, .frames = 2, .draw = draw}).value(),
          .pivot = {6, 7},
          .headings = headings};
}

Image speckled(Size size) {
  Random random(7);
  Image image(size);
  for (Rgba& pixel : image.pixels()) pixel = db32[random.integer(0, 31)];
  return image;
}

Result<Atlas> assembled(const std::vector<Art>& arts, const std::vector<Team>& teams = {}) {
  return assemble(arts, teams, {}, serial_for);
}

Image box_of(const Atlas& atlas, int team, int heading, int frame = 0) {
  const Sprite& sprite = atlas.sprites.front();
  const Cell& cell = sprite.cell(team, heading, frame);
  Image box(sprite.size);
  EXPECT_EQ(unite(box.bounds(), {cell.offset.x, cell.offset.y, cell.rect.w, cell.rect.h}), box.bounds());
  box.paste(atlas.pixels(cell), cell.offset.x, cell.offset.y);
  return box;
}

Image quarter_turned(const Image& square) {
  Image turned(square.size());
  for (int y = 0; y < square.height(); ++y) {
    for (int x = 0; x < square.width(); ++x) turned.at(square.height() - 1 - y, x) = square.at(x, y);
  }
  return turned;
}

TEST(Assemble, TurnsByQuartersExactlyAboutThePivot) {
  for (const Size size : {Size{8, 8}, Size{7, 7}, Size{7, 10}, Size{12, 5}, Size{1, 1}}) {
    for (const Position pivot : {Position{size.w / 2.0, size.h / 2.0}, Position{0.5, 4.4}, Position{-3, 2}}) {
      Art art = painted(speckled(size), 24);
      art.pivot = pivot;
      const Atlas atlas = assembled({art}).value();
      const Sprite& sprite = atlas.sprites.front();
      const Cell& upright = sprite.cell(0, 0, 0);
      ASSERT_EQ(Image(atlas.pixels(upright)), speckled(size));
      EXPECT_NEAR(sprite.pivot.x - upright.offset.x, pivot.x, 0.5);
      EXPECT_NEAR(sprite.pivot.y - upright.offset.y, pivot.y, 0.5);
      ASSERT_EQ(sprite.pivot, (Position{sprite.size.w / 2.0, sprite.size.w / 2.0}));
      for (int heading = 0; heading < 24; ++heading) {
        ASSERT_EQ(box_of(atlas, 0, (heading + 6) % 24), quarter_turned(box_of(atlas, 0, heading)));
      }
    }
  }
}

TEST(Assemble, GivesAnAngleTheSamePictureAtAnyHeadingCount) {
  const Atlas every_degree = assembled({drawn(Ink::red, 360)}).value();
  for (const int headings : {2, 3, 5, 6, 8, 18}) {
    const Atlas atlas = assembled({drawn(Ink::red, headings)}).value();
    for (int heading = 0; heading < headings; ++heading) {
      ASSERT_EQ(box_of(atlas, 0, heading, 1), box_of(every_degree, 0, heading * 360 / headings, 1));
    }
  }
}

TEST(Assemble, KeepsAMountOnItsPixelAtEveryHeading) {
  Image hull(16, 22, db32[24]);
  hull.at(5, 6) = db32[8];
  Art art = painted(hull, 24);
  art.mount = {5.5, 6.5};
  const Atlas atlas = assembled({art}).value();
  for (int heading = 0; heading < 24; ++heading) {
    const Position mount = atlas.sprites.front().mounts.at(heading);
    EXPECT_EQ(box_of(atlas, 0, heading).at(static_cast<int>(mount.x), static_cast<int>(mount.y)), db32[8]) << heading;
  }
}

TEST(Assemble, LeavesAStillSpriteItsFramePivotAndMount) {
  Art art = painted(speckled({5, 4}));
  art.pivot = {1.25, 4};
  art.mount = {2.2, 1};
  const Atlas atlas = assembled({art}, two_teams()).value();
  EXPECT_EQ(box_of(atlas, 0, 0), speckled({5, 4}));
  EXPECT_EQ(atlas.sprites[0].pivot, art.pivot);
  EXPECT_EQ(atlas.sprites[0].mounts, std::vector{*art.mount});
  EXPECT_EQ(atlas.sprites[0].animations.at(0).name, "default");
  EXPECT_EQ(atlas.teams, two_teams());
}

TEST(Assemble, GivesDrawnAndPaintedArtTheSameTeamShades) {
  const Atlas from_ink = assembled({drawn(Ink::team_dark, 1)}, two_teams()).value();
  const Atlas from_paint = assembled({painted(Image(2, 2, team_magenta[0]))}, two_teams()).value();
  EXPECT_THAT(from_ink.sprites[0].teams, testing::ElementsAre("blue", "red"));
  for (int team = 0; team < 2; ++team) {
    const Rgba shade = team_ramp(two_teams()[team].color)[1];
    EXPECT_EQ(box_of(from_ink, team, 0).at(5, 6), shade);
    EXPECT_EQ(box_of(from_paint, team, 0), Image(2, 2, shade));
  }
}

TEST(Assemble, StoresASpriteWithNoTeamPaintOnce) {
  Art kept = painted(Image(2, 2, team_magenta[1]), 4);
  kept.team_rule = TeamRule::none;
  for (const Art& art : {drawn(Ink::purple, 4), painted(speckled({9, 9}), 4), kept}) {
    const Sprite sprite = assembled({art}, two_teams()).value().sprites.at(0);
    EXPECT_TRUE(sprite.teams.empty());
    EXPECT_EQ(sprite.cells.size(), 4 * sprite.frames);
  }
}

TEST(Assemble, SharesCellsBetweenDrawnAndPaintedArt) {
  const Art program = drawn(Ink::red, 24);
  Art sheet = painted(std::get<Drawing>(program.frames).image(0), 24);
  sheet.pivot = program.pivot;
  const Atlas atlas = assembled({sheet, program}).value();
  for (int heading = 0; heading < 24; ++heading) {
    EXPECT_EQ(atlas.find("unit")->cell(0, heading, 0), atlas.find("drawn")->cell(0, heading, 0));
  }
}

TEST(Assemble, NamesEachLimit) {
  const auto refusal = [](const std::vector<Art>& arts, int teams = 0) {
    const Result<Atlas> atlas = assembled(arts, std::vector<Team>(teams));
    return atlas ? "" : atlas.error().message();
  };
  const Art dot = painted(Image(1, 1, team_magenta[1]), 360);
  EXPECT_THAT(refusal({painted(Image(1, 1), 361)}), HasSubstr("unit.png: headings"));
  EXPECT_THAT(refusal({dot}, 33), HasSubstr("limit of 32"));
  EXPECT_THAT(refusal({painted(Image(300, 300), 360)}), HasSubstr("64 megapixels"));
  EXPECT_THAT(refusal(std::vector(200, dot), 32), HasSubstr("2 million"));
  EXPECT_THAT(refusal(std::vector(40, painted(Image(400, 1), 360))), HasSubstr("2,048"));

  Art far = dot;
  far.pivot = {1e300, 0};
  EXPECT_THAT(refusal({far}), HasSubstr("64 megapixels"));
  Art long_strip = dot;
  long_strip.frames = std::vector(1025, Image(1, 1));
  EXPECT_THAT(refusal({long_strip}), HasSubstr("1,024"));
}

}  // namespace
}  // namespace kiln

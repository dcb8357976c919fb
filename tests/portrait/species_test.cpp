#include <set>

#include "bases.h"
#include "core/pixel.h"

namespace kiln::test {
namespace {

const Recipe rival{95, 1.3, 1.14};

/// The box round the pixels in which two images differ.
Rect changes(const Image& a, const Image& b) {
  Rect box;
  for (int y = 0; y < a.height(); ++y) {
    for (int x = 0; x < a.width(); ++x) box = a.at(x, y) == b.at(x, y) ? box : unite(box, {x, y, 1, 1});
  }
  return box;
}

int count_of(const Image& image, Rgba color) { return static_cast<int>(std::ranges::count(image.pixels(), color)); }

TEST(Species, TurnsTheHueOfAnAccent) {
  EXPECT_EQ(species_of(Image(1, 1, rgb(0xc00000))).portrait({120}).at(0, 0), rgb(0x00c000));
  EXPECT_EQ(species_of(Image(1, 1, rgb(0xc00000))).portrait({-60, 0.5, 1.25}).at(0, 0), rgb(0xb43cb4));
}

TEST(Species, SparesTheOutlineTeamPaintAndItsOwnList) {
  const Image face = species_of(beetle(), {.protect = {horn_gold}}).portrait(rival);
  for (const Rgba color : {db32[1], team_magenta[1], horn_gold})
    EXPECT_EQ(count_of(face, color), count_of(beetle(), color));
  EXPECT_EQ(count_of(face, shell_green), 0);
}

TEST(Species, WarnsOnlyWhenThereIsLittleAccent) {
  EXPECT_TRUE(species_of(beetle()).warnings().empty());
  Image golem(10, 10, rgb(0x808080));
  golem.paste(Image(5, 1, shell_green), 0, 0);
  EXPECT_EQ(species_of(golem).warnings().at(0).cause.substr(0, 7), "only 5%");
}

TEST(Species, AClipTakesThePortraitsColours) {
  const Species species = species_of(beetle());
  const Image face = species.portrait(rival);
  EXPECT_EQ(species.recolor(join_strip(std::vector{beetle(), beetle()}), rival), join_strip(std::vector{face, face}));
}

TEST(Species, AnAtlasSpriteKeepsItsTeamsColours) {
  const Atlas atlas{.pages = {picture({"gbgr"}, {{'g', shell_green}, {'b', rgb(0x3f6fe0)}, {'r', rgb(0xd03b3b)}})}};
  const Sprite sprite{.teams = {"blue", "red"}, .cells = {{.rect = {0, 0, 2, 1}}, {.rect = {2, 0, 2, 1}}}};
  const Species species = species_of(beetle());
  const Rgba shell = species.recolor(Image(1, 1, shell_green), rival).at(0, 0);
  const std::vector<Image> cells = species.recolor(atlas, sprite, rival);
  EXPECT_EQ(join_strip(cells), picture({"gbgr"}, {{'g', shell}, {'b', rgb(0x3f6fe0)}, {'r', rgb(0xd03b3b)}}));
}

TEST(Scars, EachKindShowsAndDiffersOnAnySkinAtAnySize) {
  for (const int side : {32, 64, 256}) {
    for (const Rgba skin : {rgb(0x202838), rgb(0x808080), rgb(0xf8e8d8)}) {
      const Species species = species_of(Image(side, side, skin));
      std::set<std::uint64_t> looks;
      for (int kind = 0; kind < 8; ++kind) {
        const Image face = species.portrait({.scars = {{static_cast<ScarKind>(kind), side / 2, side / 2}}});
        looks.insert(pixel_hash(face));
        const auto bold =
            std::ranges::count_if(face.pixels(), [&](Rgba color) { return channel_distance(color, skin) > 64; });
        EXPECT_GE(bold, side / 4) << side << ' ' << kind;
      }
      EXPECT_EQ(looks.size(), 8);
    }
  }
}

TEST(Scars, StayInPlaceAtEverySize) {
  const Species species = species_of(beetle());
  for (const int size : {24, 36, 72, 200}) {
    const Image smooth = species.portrait({}, size);
    const Rect body = content_bounds(smooth);
    const Rect scar = changes(smooth, species.portrait({.scars = {{ScarKind::burn, 20, 28}}}, size));
    EXPECT_NEAR((scar.x + scar.w / 2.0 - body.x) / body.w, 12.5 / 32, 0.05) << size;
    EXPECT_NEAR((scar.y + scar.h / 2.0 - body.y) / body.h, 22.5 / 36, 0.05) << size;
  }
}

TEST(Scars, AProjectsOwnDecalsReplaceThoseThatItHas) {
  const Rgba paint = rgb(0x0102fe);
  const Species species = species_of(beetle(), {.decals = Image(24, 4, paint)});
  EXPECT_EQ(species.portrait({.scars = {{ScarKind::acid, 24, 28}}}).at(24, 28), paint);
  const Recipe gashed{.scars = {{ScarKind::gash, 24, 28}}};
  EXPECT_EQ(species.portrait(gashed), species_of(beetle()).portrait(gashed));
  EXPECT_EQ(Species::load(beetle(), {.decals = Image(20, 4)}).error().field, "decals");
}

TEST(Icons, TrimToTheBodyAndKeepItsAspect) {
  EXPECT_EQ(content_bounds(make_icon(beetle(), 18).value()), (Rect{1, 0, 16, 18}));
  EXPECT_EQ(content_bounds(make_icon(beetle(), 72).value()), (Rect{4, 0, 64, 72}));
  EXPECT_EQ(make_icon(beetle(), 24, Region{0.25, 0.25, 0.75, 0.75}).value(), Image(beetle().crop({12, 12, 24, 24})));
}

TEST(Icons, HaveNoFringeFromASoftEdgeOrHiddenColour) {
  Image picture(64, 64, {255, 0, 255, 0});
  picture.paste(Image(52, 52, {255, 0, 255, 130}), 6, 6);
  picture.paste(Image(50, 50, shell_green), 7, 7);
  EXPECT_EQ(make_icon(picture, 16).value(), Image(16, 16, shell_green));
}

TEST(Icons, KeepADarkOutline) {
  Image picture(200, 200, db32[1]);
  picture.paste(Image(196, 196, rgb(0xf0f0f0)), 2, 2);
  EXPECT_EQ(make_icon(picture, 48)->at(0, 20), db32[1]);
  EXPECT_LT(luma(make_icon(picture, 16)->at(0, 8)), 128);
}

TEST(Icons, RefuseNothingAndAbsurdSizes) {
  EXPECT_FALSE(make_icon(Image(4, 4), 16));
  EXPECT_EQ(make_icon(beetle(), 0).error().field, "size");
  EXPECT_EQ(make_icon(beetle(), 16, Region{0, 0, 0.1, 0.1}).error().field, "crop");
}

}  // namespace
}  // namespace kiln::test

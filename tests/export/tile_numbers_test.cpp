#include "export/tile_numbers.h"

#include "codec/bytes.h"
#include "export/sample_atlas.h"
#include "spritekiln/codec.h"
#include "support/pictures.h"

namespace kiln::test {
namespace {

/// Exports one atlas after another with the same numbers.
class TileNumbering : public testing::Test {
 protected:
  using Numbers = tiled::TilesetNumbers::ByName;

  static Sprite still_of(std::string key) {
    Sprite sprite = sprite_on(std::move(key));
    sprite.pivot = {2, 2};
    return sprite;
  }

  void export_sprites(std::vector<Sprite> sprites) {
    Atlas atlas = atlas_of(std::move(sprites));
    atlas.pages[0] = Image(16, 4, rgb(0x336699));
    files.clear();
    Export made = tiled::export_numbered(atlas, numbers).value();
    for (ExportFile& file : made.files) files[file.name] = std::move(file.bytes);
  }

  [[nodiscard]] std::string text_of(const std::string& tileset) const {
    return std::string(codec::as_text(files.at("tiled/" + tileset + ".tsj")));
  }

  [[nodiscard]] tiled::TilesetNumbers shown_in(const std::string& tileset) const {
    return tiled::numbers_in_tileset(text_of(tileset)).at(tileset);
  }

  tiled::TileNumbers numbers;
  std::map<std::string, Bytes> files;
};

TEST_F(TileNumbering, ANewAnimationOrFrameComesLastAndStepsFollowTheNumbers) {
  export_sprites({sprite_on("flag", {0, 0})});
  EXPECT_EQ(shown_in("flag"), (tiled::TilesetNumbers{3, {{"flag", 0}}, {{"flag/0", 1}, {"flag/1", 2}}}));
  Sprite flag = sprite_on("flag", {0, 0, 0});
  flag.animations.insert(flag.animations.begin(), {.name = "1", .frames = {2, 0}, .durations = {7, 8}});
  export_sprites({flag});
  EXPECT_EQ(shown_in("flag"),
            (tiled::TilesetNumbers{5, {{"flag", 0}, {"flag/1", 3}}, {{"flag/0", 1}, {"flag/1", 2}, {"flag/2", 4}}}));
  EXPECT_THAT(text_of("flag"), testing::HasSubstr(R"([{"tileid": 4, "duration": 7}, {"tileid": 1, "duration": 8}])"));
}

TEST_F(TileNumbering, ARemovedTileLeavesItsPlaceClear) {
  export_sprites({still_of("a"), still_of("b"), still_of("c")});
  export_sprites({still_of("b")});
  EXPECT_EQ(shown_in("stills@4x4"), (tiled::TilesetNumbers{3, {}, {{"b", 1}}}));
  Image second_of_three(12, 12);
  second_of_three.paste(Image(2, 4, rgb(0x336699)), 8, 0);
  EXPECT_EQ(files.at("tiled/stills@4x4.png"), encode_png(second_of_three));
}

TEST_F(TileNumbering, AStillThatComesToMoveKeepsItsTileAndLikewiseBack) {
  export_sprites({still_of("grass"), still_of("water")});
  export_sprites({still_of("grass"), sprite_on("water", {0, 0})});
  EXPECT_EQ(shown_in("stills@4x4").pictures, (Numbers{{"grass", 0}, {"water", 1}}));
  export_sprites({still_of("grass"), still_of("water")});
  EXPECT_EQ(shown_in("water"), (tiled::TilesetNumbers{4, {{"water", 0}}, {{"water/0", 1}, {"water", 3}}}));
}

TEST_F(TileNumbering, TilesStayWhenTheirSpriteGainsTeamsAndHeadings) {
  export_sprites({sprite_on("tank", {0, 0})});
  Sprite tank = sprite_on("tank", {0, 0});
  tank.teams = {"blue", "red"};
  tank.headings = 2;
  tank.cells.resize(8, tank.cells.front());
  export_sprites({tank});
  const tiled::TilesetNumbers shown = shown_in("tank");
  EXPECT_EQ(shown.count, 3 + 4 + 8);
  EXPECT_EQ(shown.animations.at("tank"), 0);
  EXPECT_EQ(shown.animations.at("tank/blue/h0"), 3);
  EXPECT_EQ(shown.pictures.at("tank/1"), 2);
}

TEST_F(TileNumbering, TheRecordAndTheTilesetsHoldAnyName) {
  export_sprites({still_of("a \"b\"\n"), still_of("樽"), sprite_on("stills@4x4"), sprite_on("x\\y", {0, 0})});
  const auto recorded = tiled::parse_tile_numbers(tiled::write_tile_numbers(numbers), "record");
  ASSERT_OK(recorded);
  EXPECT_EQ(*recorded, numbers);
  tiled::TileNumbers adopted;
  for (const auto& [name, bytes] : files) adopted.merge(tiled::numbers_in_tileset(codec::as_text(bytes)));
  EXPECT_EQ(adopted, numbers);
  EXPECT_EQ(numbers.size(), 3);
}

}  // namespace
}  // namespace kiln::test

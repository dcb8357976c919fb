#include "export/catalog.h"

#include <set>

#include "export/sample_atlas.h"
#include "support/pictures.h"

namespace kiln::test {
namespace {

using exports::make_catalog;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

template <class Item>
std::vector<std::string> names_of(const std::vector<Item>& items) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), &Item::name);
  return names;
}

TEST(Catalog, LeavesOutThePartsOfANameThatASpriteLacks) {
  Sprite tank = sprite_on("tank");
  tank.teams = {"blue", "red"};
  tank.headings = 2;
  tank.cells.resize(4);
  tank.animations[0].name = "idle";
  const Atlas atlas = atlas_of({sprite_on("crate"), sprite_on("flag", {0, 0}), tank});
  const auto catalog = make_catalog(atlas);
  ASSERT_OK(catalog);
  EXPECT_THAT(names_of(catalog->frames),
              ElementsAre("crate", "flag/0", "flag/1", "tank/blue/h0", "tank/blue/h1", "tank/red/h0", "tank/red/h1"));
  EXPECT_THAT(names_of(catalog->tracks), ElementsAre("crate", "flag", "tank/blue/h0/idle", "tank/blue/h1/idle",
                                                     "tank/red/h0/idle", "tank/red/h1/idle"));
}

TEST(Catalog, ShowsEachEndOfAPingPongOnce) {
  const std::vector<std::vector<std::size_t>> cycles = {{0}, {0, 1}, {0, 1, 2, 1}, {0, 1, 2, 3, 2, 1}};
  for (std::size_t frames = 1; frames <= cycles.size(); ++frames) {
    Atlas atlas = atlas_of({sprite_on("flag", std::vector<int>(frames))});
    atlas.sprites[0].animations[0].play = Play::pingpong;
    EXPECT_EQ(make_catalog(atlas)->tracks.at(0).cycle(), cycles[frames - 1]);
  }
}

TEST(Catalog, PutsAnEmptyFrameOnThePageOfItsAnimation) {
  const Atlas atlas = atlas_of({sprite_on("blink", {-1, 1}), sprite_on("ghost", {-1, -1})});
  const auto catalog = make_catalog(atlas);
  ASSERT_OK(catalog);
  EXPECT_EQ(catalog->tracks[0].page, 1);
  EXPECT_EQ(catalog->frames[0].cell.page, 1);
  EXPECT_EQ(catalog->tracks[1].page, 0);
}

TEST(EveryFormat, RefusesTwoThingsOfOneName) {
  Sprite cat = sprite_on("cat", {0, 0});
  cat.animations[0].name = "idle";
  for (const std::string_view format : export_formats()) {
    EXPECT_THAT(refusal(atlas_of({sprite_on("flag", {0, 0}), sprite_on("flag/1")}), format),
                HasSubstr(R"(the sprites "flag" and "flag/1" would both give the frame name "flag/1")"));
    EXPECT_THAT(refusal(atlas_of({cat, sprite_on("cat/idle", {0, 0})}), format),
                HasSubstr(R"(the animation name "cat/idle")"));
  }
}

TEST(EveryFormat, RefusesASpriteWhoseOwnNamesMeet) {
  Sprite cat = sprite_on("cat");
  cat.teams = {"a", "a/b"};
  cat.cells.resize(2);
  cat.animations.push_back({"b", {0}, {10}});
  EXPECT_THAT(refusal(atlas_of({cat}), "phaser"), HasSubstr(R"("cat" would have two animations named "cat/a/b")"));
}

TEST(EveryFormat, RefusesANameThatIsNotUtf8) {
  for (const std::string_view format : export_formats()) {
    for (const char* key : {"caf\xe9", "\xe6\x88", "\xed\xa0\x80", "\xef\xbf\xbd\xff"}) {
      EXPECT_THAT(refusal(atlas_of({sprite_on(key)}), format), HasSubstr("is not UTF-8")) << format;
    }
  }
  EXPECT_EQ(refusal(atlas_of({sprite_on("\xef\xbf\xbd")}), "phaser"), "");
}

TEST(EveryFormat, RefusesAnAtlasWithNoPage) {
  for (const std::string_view format : export_formats()) {
    EXPECT_THAT(refusal({}, format), HasSubstr("no page")) << format;
    EXPECT_THAT(refusal({.sprites = {sprite_on("ghost", {-1})}}, format), HasSubstr("no page")) << format;
  }
}

TEST(EveryFormat, HasFileNamesOfItsOwn) {
  const Atlas atlas = atlas_of({sprite_on("crate"), sprite_on("flag", {1, 1})});
  std::set<std::string> taken = {"atlas.json", "atlas-0.png", "atlas-1.png"};
  for (const std::string_view format : export_formats()) {
    const auto made = export_atlas(atlas, format);
    ASSERT_OK(made);
    EXPECT_FALSE(made->files.empty()) << format;
    for (const ExportFile& file : made->files) EXPECT_TRUE(taken.insert(file.name).second) << file.name;
  }
}

TEST(ExportAtlas, AnswersAnUnknownFormatWithTheKnownOnes) {
  EXPECT_THAT(refusal(atlas_of({}), "unity"), AllOf(HasSubstr("\"unity\""), HasSubstr("phaser, pixi")));
}

}  // namespace
}  // namespace kiln::test

#include "import/import_test.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

using ImportTree = ImportTest;

TEST_F(ImportTree, TellsFramesFacingsAndAnimationsFromSeparateImages) {
  int number = 0;
  for (const char* path : {"knight/walk/south/f2",
                           "knight/walk/south/f10",
                           "knight/walk/left/1",
                           "knight/walk/left/2",
                           "knight/idle",
                           "knight/portrait",
                           "fx/smoke/smoke_1",
                           "fx/smoke/smoke_2",
                           "fx/spark/0",
                           "fx/spark/1",
                           "tiles/tile_1",
                           "tiles/tile_2",
                           "cart/north",
                           "cart/south",
                           "hand/left",
                           "hand/right",
                           "icons/attack",
                           "icons/run",
                           "u.tank",
                           "clips/orc-death/0",
                           "clips/orc-death/1",
                           "clips/elf-death/0",
                           "clips/elf-death/1"}) {
    put(std::string("art/") + path + ".PNG", number++);
  }
  EXPECT_THAT(import("art").added,
              UnorderedElementsAre("knight", "knight/portrait", "fx/smoke", "fx/spark", "tiles/tile_1", "tiles/tile_2",
                                   "cart", "hand/left", "hand/right", "icons/attack", "icons/run", "u.tank",
                                   "clips/orc-death", "clips/elf-death"));
  const Atlas atlas = baked().atlas;
  EXPECT_TRUE(shows(atlas, "knight", "walk", 2, 0, 0));
  EXPECT_TRUE(shows(atlas, "knight", "walk", 2, 1, 1));
  EXPECT_TRUE(shows(atlas, "knight", "walk", 3, 1, 3));
  EXPECT_TRUE(shows(atlas, "knight", "idle", 0, 0, 4));
  EXPECT_TRUE(shows(atlas, "fx/smoke", "default", 0, 1, 7));
  EXPECT_TRUE(shows(atlas, "cart", "default", 2, 0, 13));
  EXPECT_TRUE(shows(atlas, "u.tank", "default", 0, 0, 18));
}

TEST_F(ImportTree, JoinsFramesAsOtherProgramsNameThem) {
  const std::map<std::string, std::vector<std::string>> folders = {
      {"browser", {"walk", "walk (1)", "walk (2)"}},
      {"explorer", {"walk (1)", "walk (2)", "walk (10)"}},
      {"finder", {"walk", "walk copy", "walk copy 2"}},
      {"retina", {"f_1@2x", "f_2@2x", "f_10@2x"}},
      {"ezgif", {"frame_1_delay-0.1s", "frame_2_delay-0.04s", "frame_10_delay-1s"}}};
  for (const auto& [key, names] : folders) {
    for (int frame = 0; frame < 3; ++frame) put("art/" + key + "/walk/" + names[frame] + ".png", frame);
  }
  for (const char* name : {"tiles/tile_01@2x", "tiles/tile_02@2x", "props/rock", "props/rock (1)", "run/hero@2x"}) {
    put(std::string("art/") + name + ".png", 1);
  }
  EXPECT_THAT(import("art").added,
              UnorderedElementsAre("browser", "explorer", "finder", "retina", "ezgif", "tiles/tile_01@2x",
                                   "tiles/tile_02@2x", "props/rock", "props/rock (1)", "run/hero@2x"));
  EXPECT_EQ(warnings, "");
  const Atlas atlas = baked().atlas;
  for (const auto& [key, names] : folders) {
    for (int frame = 0; frame < 3; ++frame) EXPECT_TRUE(shows(atlas, key, "walk", 0, frame, frame)) << key;
  }
}

TEST_F(ImportTree, TakesFramesAtOneScale) {
  for (const char* name : {"1", "2", "1@2x", "2@2x"}) put(std::string("boom/") + name + ".png", 1);
  EXPECT_THAT(import("boom").added, ElementsAre("boom"));
  EXPECT_THAT(warnings, HasSubstr("1@2x.png is left out, because the frames are at another scale"));
  EXPECT_EQ(baked().atlas.find("boom")->frames, 2);
}

TEST_F(ImportTree, FinishedArtKeepsItsPixelsWhileAStripIsCutAndAKeyIsRemoved) {
  // To the cleaner alone, this is two drawings on a background, with a pixel grid of 4.
  Image tile(64, 64, {70, 140, 60, 255});
  tile.paste(Image(16, 12, {120, 120, 120, 255}), 8, 8);
  tile.paste(Image(12, 16, {120, 120, 120, 255}), 40, 36);
  put("art/tile.png", encode_png(tile));
  put("art/strip.png", encode_png(join_strip(std::vector{figure(1), figure(2), figure(3)})));
  Image keyed(32, 32, {0, 255, 0, 255});
  keyed.paste(figure(1).crop({12, 10, 8, 18}), 12, 10);
  put("art/keyed.png", encode_png(keyed));
  import("art");
  const Atlas atlas = baked().atlas;
  EXPECT_EQ(Image(atlas.pixels(atlas.find("tile")->cells.at(0))), tile);
  EXPECT_TRUE(shows(atlas, "strip", "default", 0, 2, 3));
  EXPECT_EQ(atlas.find("keyed")->cells.at(0).rect.size(), (Size{8, 18}));
}

TEST_F(ImportTree, NamesOneSpriteAfterItsInputUnlessToldOtherwise) {
  put("boom/1.png", 1);
  put("boom/2.png", 2);
  EXPECT_THAT(import("boom/").added, ElementsAre("boom"));
  EXPECT_THAT(import("boom", {.key = "fx", .separate = true}).added, ElementsAre("fx/1", "fx/2"));
  EXPECT_THAT(import("boom/1.png", {.key = "../a \"b\":"}).added, ElementsAre("../a \"b\":"));
  EXPECT_EQ(baked().atlas.sprites.size(), 4);
  EXPECT_THAT(manifest(), testing::Not(HasSubstr("sheets/..")));
}

TEST_F(ImportTree, KeepsTheManifestAsItWasWrittenAndItsEntries) {
  put("game/mine.png", 1);
  const std::string start =
      "\xEF\xBB\xBF{\r\n  // Mine.\r\n  \"sprites\": [\r\n    {\"key\": \"rock\", \"file\": \"mine.png\"}";
  put("game/manifest.json", bytes_of(start + "\r\n  ]\r\n}\r\n"));
  put("art/rock.png", 2);
  put("art/cart/south.png", 3);
  put("art/cart/north.png", 4);
  EXPECT_THAT(import("art").added, ElementsAre("cart"));
  EXPECT_THAT(warnings, HasSubstr("rock.png: left out, because the manifest has the key \"rock\""));
  const std::string text = manifest();
  EXPECT_THAT(text, testing::StartsWith(start));
  EXPECT_EQ(std::ranges::count(text, '\r'), std::ranges::count(text, '\n'));

  put("art/cart/east.png", 5);
  put("art/tree.png", 6);
  const importer::ImportSummary second = import("art");
  EXPECT_THAT(second.added, ElementsAre("tree"));
  EXPECT_THAT(second.extended, ElementsAre("cart"));
  const Atlas atlas = baked().atlas;
  EXPECT_TRUE(shows(atlas, "rock", "default", 0, 0, 1));
  EXPECT_TRUE(shows(atlas, "cart", "default", 1, 0, 5));
}

TEST_F(ImportTree, ADryRunWritesNothingAndAnInterruptedRunIsFinished) {
  put("art/boom/1.png", 1);
  put("art/boom/2.png", 2);
  EXPECT_EQ(import("art", {.dry_run = true}).files.size(), 2);
  EXPECT_FALSE(std::filesystem::exists(temp / "game"));
  put("game/sheets/boom/frame_000.png", 1);
  EXPECT_THAT(import("art").files, ElementsAre(temp / "game/sheets/boom/frame_001.png"));
  EXPECT_EQ(baked().atlas.find("boom")->frames, 2);
}

TEST_F(ImportTree, NeverImportsTheProjectsOwnCopiesOrOutput) {
  put("rock.png", 1);
  import(".");
  put("game/out/atlas.json", bytes_of("{}"));
  put("game/out/atlas-0.png", 2);
  EXPECT_THAT(import(".").added, IsEmpty());
  EXPECT_THAT(import("game").added, IsEmpty());
}

TEST_F(ImportTree, RefusesTwoFilesForOneKeyOrOneName) {
  put("a/tank.png", 1);
  put("a/tank.gif", 2);
  EXPECT_THAT(refusal("a"), HasSubstr("tank.gif would get the key \"tank\""));
  put("b/tank.png", 1);
  put("b/Tank.png", 2);
  EXPECT_THAT(refusal("b"), HasSubstr("would be written to"));
  put("c/caf\xE9.png", 1);
  EXPECT_THAT(refusal("c"), HasSubstr("not UTF-8"));
}

TEST_F(ImportTree, RefusesToReplaceAFileOrToCrossALink) {
  put("a/tank.png", 1);
  put("game/sheets/tank.png", 2);
  EXPECT_THAT(refusal("a"), HasSubstr("where there is something else"));
  put("b/far/rock.png", 1);
  std::filesystem::create_directory_symlink(temp / "a", temp / "game/sheets/far");
  EXPECT_THAT(refusal("b"), HasSubstr("leads outside"));
  put("c/rock.png", 1);
  std::filesystem::create_symlink(temp / "a/tank.png", temp / "c/link.png");
  EXPECT_THAT(refusal("c"), HasSubstr("link.png: this path leads outside"));
}

TEST_F(ImportTree, NamesEveryBrokenImageAndWhatItLeavesOut) {
  put("art/rock.png", 1);
  put("art/blank.png", encode_png(Image(4, 4)));
  put("art/old.bmp", Bytes{1});
  put("art/more.zip", Bytes{1});
  EXPECT_THAT(import("art").added, ElementsAre("rock"));
  EXPECT_THAT(warnings, AllOf(HasSubstr("blank.png"), HasSubstr("old.bmp"), HasSubstr("more.zip")));
  put("art/x.png", Bytes{1});
  put("art/y.png", Bytes{});
  EXPECT_THAT(refusal("art"), AllOf(HasSubstr("art/x.png"), HasSubstr("art/y.png")));
  put("none/notes.txt", Bytes{1});
  EXPECT_THAT(refusal("none"), HasSubstr("holds no PixelLab export"));
  EXPECT_THAT(refusal("absent"), HasSubstr("absent: cannot read it"));
}

}  // namespace
}  // namespace kiln::test

#include "cli/command_test.h"
#include "codec/bytes.h"
#include "export/tile_numbers.h"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

/// Runs the command that is its parameter, on a folder that suits it.
class TileRecord : public CommandTest, public testing::WithParamInterface<std::string> {
 protected:
  using Numbers = tiled::TilesetNumbers::ByName;

  TileRecord() {
    add_still("grass");
    add_still("sand");
  }

  [[nodiscard]] std::string source_of(const std::string& key) const {
    return GetParam() == "pack" ? "art/" + key + ".png" : "art/programs/" + key + ".lua";
  }

  void add_still(const std::string& key) const {
    if (GetParam() == "pack") return write(source_of(key), Image(6, 6, rgb(0x336600 + key.front())));
    write(source_of(key), "return {size = {6, 6}, draw = function(c) c:fill('tan') end}");
  }

  [[nodiscard]] Ran export_tiles() const { return run({GetParam(), "art", "-o", "out", "--format", "tiled"}); }

  [[nodiscard]] Numbers exported_numbers() const {
    const Ran ran = export_tiles();
    EXPECT_EQ(ran.status, 0) << ran.err;
    const Bytes tileset = read_bytes(temp / "out/tiled/stills@6x6.tsj");
    return tiled::numbers_in_tileset(codec::as_text(tileset)).at("stills@6x6").pictures;
  }

  void write_record(const std::string& pictures) const {
    write("art/tile-numbers.json",
          "\xef\xbb\xbf{\"format\": \"spritekiln-tiles\", \"version\": 1,\r\n"
          R"("tilesets": {"stills@6x6": {"count": 2, "pictures": {)" +
              pictures + "}}}}\r\n");
  }
};

TEST_P(TileRecord, KeepsNumbersWithoutTheOutputOrTheCacheAndNeverGivesOneAgain) {
  EXPECT_EQ(exported_numbers(), (Numbers{{"grass", 0}, {"sand", 1}}));
  fs::remove_all(temp / "out");
  fs::remove_all(temp / "art/.spritekiln");
  fs::remove(temp / source_of("sand"));
  add_still("ash");
  EXPECT_EQ(exported_numbers(), (Numbers{{"grass", 0}, {"ash", 2}}));
  add_still("sand");
  EXPECT_EQ(exported_numbers(), (Numbers{{"grass", 0}, {"sand", 1}, {"ash", 2}}));
}

TEST_P(TileRecord, AdoptsTheNumbersOfAnOutputThatHadNoRecord) {
  ASSERT_EQ(export_tiles().status, 0);
  fs::remove(temp / "art/tile-numbers.json");
  add_still("ash");
  EXPECT_EQ(exported_numbers(), (Numbers{{"grass", 0}, {"sand", 1}, {"ash", 2}}));

  fs::remove(temp / "art/tile-numbers.json");
  expect_done({GetParam(), "art", "-o", "out"});
  EXPECT_FALSE(has("out/tiled"));
  EXPECT_EQ(exported_numbers(), (Numbers{{"grass", 0}, {"sand", 1}, {"ash", 2}}));
}

TEST_P(TileRecord, IsNotWrittenWithoutTiledOrByARunThatIsRefused) {
  expect_done({GetParam(), "art", "-o", "out"});
  write("out/tiled/stills@6x6.png", "mine");
  EXPECT_EQ(export_tiles().status, 1);
  EXPECT_FALSE(has("art/tile-numbers.json"));
}

TEST_P(TileRecord, OverrulesTheOutputWithAWarningAndIsLeftAsTheUserSavedIt) {
  ASSERT_EQ(export_tiles().status, 0);
  write_record(R"("sand": 0, "grass": 5)");
  const Bytes saved = read_bytes(temp / "art/tile-numbers.json");
  EXPECT_THAT(export_tiles().err, HasSubstr(R"(art/tile-numbers.json: the tile "grass" is number 5 here, but was 0)"));
  EXPECT_EQ(exported_numbers(), (Numbers{{"grass", 5}, {"sand", 0}}));
  EXPECT_EQ(read_bytes(temp / "art/tile-numbers.json"), saved);
}

TEST_P(TileRecord, IsRefusedAfterABadMerge) {
  write_record(R"("grass": 1, "sand": 1)");
  EXPECT_THAT(export_tiles().err,
              AllOf(HasSubstr("error: art/tile-numbers.json:2"), HasSubstr("has the number 1 too")));
  write_record("\n<<<<<<< HEAD\n");
  EXPECT_THAT(export_tiles().err, HasSubstr("error: art/tile-numbers.json:3"));
  write("art/tile-numbers.json", "[1, 2]");
  EXPECT_THAT(export_tiles().err, HasSubstr("not a record"));
  EXPECT_FALSE(has("out"));
}

INSTANTIATE_TEST_SUITE_P(Commands, TileRecord, testing::Values("bake", "pack"),
                         [](const auto& instance) { return instance.param; });

}  // namespace
}  // namespace kiln::test

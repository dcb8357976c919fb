// What tests/engines cannot see in an engine: refusals, and the fields that its loader ignores.
#include "export/sample_atlas.h"
#include "manifest/json.h"
#include "support/pictures.h"

namespace kiln::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Texts = std::vector<std::string>;

/// Every text, number and member's name at `path`, in which `*` stands for each item or member.
void collect(Json value, std::span<const std::string_view> path, Texts& found) {
  const bool object = value.kind() == JsonKind::object;
  if (path.empty() && object) {
    for (const Json member : value.members()) found.emplace_back(member.name());
  } else if (path.empty()) {
    found.push_back(value.is_text() ? std::string(value.text()) : std::to_string(value.integer(-1000, 1000)));
  } else if (path[0] == "*") {
    for (const Json child : object ? value.members() : value.items("", 0, 1000)) collect(child, path.subspan(1), found);
  } else if (const auto member = value.find(path[0])) {
    collect(*member, path.subspan(1), found);
  }
}

Texts values(const std::string& text, const std::vector<std::string_view>& path) {
  Result<JsonDocument> document = parse_json(text, "export");
  if (!document) return {document.error().message()};
  Texts found;
  collect(Json(*document), path, found);
  EXPECT_EQ(document->error, std::nullopt);
  return found;
}

TEST(JsonFormats, KeepEveryNameAsText) {
  for (const std::string& name : {"\"a\" 'b'"s, "a: b"s, "a\r\nb\t"s, "a\\"s, "*/ /*"s, "?\?/"s, "{} ${a}"s, "戦車😀"s,
                                  "a\0b"s, "</script>"s, "constructor"s}) {
    Sprite sprite = sprite_on(name);
    sprite.teams = {name};
    sprite.animations[0].name = name;
    const Atlas atlas = atlas_of({sprite});
    const Texts frame = {(name + '/').append(name)};
    const Texts animation = {(frame[0] + '/').append(name)};

    const std::string phaser = exported(atlas, "phaser", "atlas.phaser.json");
    const std::string anims = exported(atlas, "phaser", "atlas.phaser-anims.json");
    EXPECT_EQ(values(phaser, {"textures", "*", "frames", "*", "filename"}), frame);
    EXPECT_EQ(values(anims, {"anims", "*", "key"}), animation);
    EXPECT_EQ(values(anims, {"anims", "*", "frames", "*", "frame"}), frame);

    const std::string pixi = exported(atlas, "pixi", "atlas-0.pixi.json");
    EXPECT_EQ(values(pixi, {"frames"}), frame);
    EXPECT_EQ(values(pixi, {"animations", animation[0], "*"}), frame);
    EXPECT_EQ(values(pixi, {"playback"}), animation);

    const std::string aseprite = exported(atlas, "aseprite", "atlas-0.aseprite.json");
    EXPECT_EQ(values(aseprite, {"frames", "*", "name"}), frame);
    EXPECT_EQ(values(aseprite, {"meta", "frameTags", "*", "name"}), animation);
  }
}

TEST(JsonFormats, RefuseTheNamesThatALoaderWouldLose) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"phaser", "__proto__"}, {"phaser", "__BASE"}, {"phaser", "hasOwnProperty"}, {"pixi", "__proto__"}};
  for (const auto& [format, key] : cases) {
    EXPECT_THAT(refusal(atlas_of({sprite_on(key)}), format), HasSubstr("uses the name \"" + key));
    EXPECT_THAT(refusal(atlas_of({sprite_on(key, {0, 0})}), format), HasSubstr("uses the name \"" + key));
    EXPECT_EQ(refusal(atlas_of({sprite_on("units/" + key)}), format), "");
  }
}

TEST(JsonFormats, RefuseAnAnimationOnTwoPagesUnlessTheLoaderCanPlayIt) {
  const Atlas atlas = atlas_of({sprite_on("flag", {0, 1})});
  for (const char* format : {"pixi", "aseprite"}) {
    EXPECT_THAT(refusal(atlas, format), AllOf(HasSubstr("\"flag\" lies on several pages"), HasSubstr("--max-size")));
  }
  EXPECT_THAT(values(exported(atlas, "phaser", "atlas.phaser-anims.json"), {"anims", "*", "frames", "*", "frame"}),
              ElementsAre("flag/0", "flag/1"));
}

TEST(JsonFormats, GiveEveryFrameSomeTime) {
  Atlas atlas = atlas_of({sprite_on("flag", {0, 0})});
  atlas.sprites[0].animations[0].durations = {0, 0};
  const std::string anims = exported(atlas, "phaser", "atlas.phaser-anims.json");
  EXPECT_THAT(values(anims, {"anims", "*", "frameRate"}), ElementsAre("1000"));
  atlas.sprites[0].animations[0].durations = {0, 7};
  EXPECT_THAT(values(exported(atlas, "phaser", "atlas.phaser-anims.json"), {"anims", "*", "frames", "*", "duration"}),
              ElementsAre("1", "7"));
}

TEST(JsonFormats, MarkPremultipliedPagesAndPhaserWarns) {
  Atlas atlas = atlas_of({sprite_on("crate")});
  EXPECT_THAT(exported(atlas, "pixi", "atlas-0.pixi.json"), Not(HasSubstr("premultiplied")));
  EXPECT_THAT(export_atlas(atlas, "phaser")->warnings, IsEmpty());
  atlas.premultiplied = true;
  EXPECT_THAT(exported(atlas, "pixi", "atlas-0.pixi.json"), HasSubstr(R"("premultipliedAlpha": true)"));
  EXPECT_THAT(export_atlas(atlas, "phaser")->warnings.at(0).mend, HasSubstr("--premultiply"));
}

TEST(Pixi, ListsAnEmptyFrameInEachSheetThatPlaysIt) {
  Sprite lamp = sprite_on("lamp", {0, 1, -1});
  lamp.animations = {{"red", {0, 2}, {10, 10}}, {"green", {1, 2}, {10, 10}}};
  const Atlas atlas = atlas_of({lamp});
  EXPECT_THAT(values(exported(atlas, "pixi", "atlas-0.pixi.json"), {"frames"}), ElementsAre("lamp/0", "lamp/2"));
  EXPECT_THAT(values(exported(atlas, "pixi", "atlas-1.pixi.json"), {"frames"}), ElementsAre("lamp/1", "lamp/2"));
}

TEST(Aseprite, ListsTheFramesOfEachTagAndThenTheRest) {
  Sprite cat = sprite_on("cat", {0, 0, 0});
  cat.animations = {{"nod", {2, 0, 2}, {10, 20, 30}, Play::pingpong}, {"sit", {0}, {40}, Play::once}};
  const std::string text = exported(atlas_of({cat}), "aseprite", "atlas-0.aseprite.json");
  EXPECT_THAT(values(text, {"frames", "*", "name"}), ElementsAre("cat/2", "cat/0", "cat/2", "cat/0", "cat/1"));
  EXPECT_THAT(values(text, {"frames", "*", "duration"}), ElementsAre("10", "20", "30", "40", "100"));
  EXPECT_THAT(values(text, {"meta", "frameTags", "*", "*"}),
              ElementsAre("cat/nod", "0", "2", "pingpong", "#000000ff",  //
                          "cat/sit", "3", "3", "forward", "#000000ff", "1"));
}

TEST(Aseprite, KeysItsSlicesWhereThePivotOrTheMountChanges) {
  Sprite hull = sprite_on("b", {0, 0});
  hull.pivot = {-0.5, 2.5};
  hull.mounts = {{3, 1}};
  const std::string text =
      exported(atlas_of({sprite_on("a"), hull, sprite_on("c")}), "aseprite", "atlas-0.aseprite.json");
  EXPECT_THAT(values(text, {"meta", "slices", "*", "name"}), ElementsAre("pivot", "mount"));
  EXPECT_EQ(values(text, {"meta", "slices", "*", "keys", "*", "frame"}), Texts({"0", "1", "3", "1", "3"}));
  EXPECT_EQ(values(text, {"meta", "slices", "*", "keys", "*", "pivot", "*"}),
            Texts({"1", "3", "-1", "2", "1", "3", "3", "1", "0", "0"}));
  EXPECT_EQ(values(text, {"meta", "slices", "*", "keys", "*", "bounds", "w"}), Texts({"4", "4", "4", "4", "0"}));
}

}  // namespace
}  // namespace kiln::test

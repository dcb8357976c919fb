#include <fmt/core.h>

#include "manifest/compass.h"
#include "parsing.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(CastFields, FacingsHaveManySpellings) {
  for (const char* name : {"north-east", "NorthEast", "NE", "up_right"}) EXPECT_EQ(compass::parse(name), 1) << name;
  EXPECT_EQ(compass::parse("Left"), 6);
  EXPECT_EQ(compass::parse("nowhere"), std::nullopt);
  EXPECT_EQ(accepted(sprite_with(R"("directions": ["down", null, "e"])")).sprites.at(0).painted_headings(), 4);
  EXPECT_EQ(accepted(sprite_with(R"("directions": {"columns": ["s", "se"]})")).sprites.at(0).painted_headings(), 8);
}

TEST(CastFields, RefusesWhatCannotBeMeant) {
  const struct {
    const char *fields, *field, *cause;
  } cases[] = {
      {R"("directions": ["sotuh"])", "directions[0]", "not a facing"},
      {R"("directions": ["south", "down"])", "directions[1]", "named twice"},
      {R"("directions": [null])", "directions", "no facing"},
      {R"("directions": ["south"], "rotated": true)", "rotated", "not turned"},
      {R"("directions": ["south"], "headings": 8)", "headings", "give 4"},
      {R"("keys": ["b"])", "keys", "\"key\""},
      {R"("row": 0, "object": 1)", "object", "\"row\""},
      {R"("height": 9, "fit": [9, 9])", "fit", "\"height\""},
      {R"("height": 40000, "ss": 2)", "height", "65535"},
      {R"("teamPaint": "mauve")", "teamPaint", "mauve"},
      {R"("teamPaint": "../mask.png")", "teamPaint", ""},
      {R"("anims": {"a": {"row": 0, "range": [0, 1]}})", "anims.a.range", "\"row\""},
      {R"("anims": {"a": {"fps": 2, "durations": [9]}})", "anims.a.durations", "\"fps\""},
      {R"("anims": {"a": {"durations": [0]}})", "anims.a.durations[0]", "found 0"},
      {R"("anims": {"a": {"play": "twice"}})", "anims.a.play", "twice"},
      {R"("anims": {"a": {"frames": 2}})", "anims.a.frames", "own file"},
      {R"("anims": {"a": {"file": {"s": "s.png"}, "directions": ["s"]}})", "anims.a.directions", "\"file\""},
  };
  for (const auto& [fields, field, cause] : cases) {
    const Diagnostic error = refused(sprite_with(fields));
    EXPECT_EQ(error.field, std::string("sprites[0].") + field);
    EXPECT_THAT(error.cause, HasSubstr(cause));
  }
  EXPECT_EQ(refused(R"({"sprites": [{"key": "a", "anims": {"b": {"file": "b.png"}, "c": [0, 1]}}]})").field,
            "sprites[0].anims.c");
  EXPECT_EQ(refused(R"({"sprites": [{"keys": ["a"]}]})").field, "sprites[0].keys");
  EXPECT_EQ(refused(R"({"sprites": [{"keys": [null], "file": "a.png"}]})").field, "sprites[0].keys");
  EXPECT_EQ(refused(R"({"defaults": {"file": "a.png"}})").field, "defaults.file");
  EXPECT_EQ(refused(R"({"defaults": {"teamPaint": "a.png"}})").field, "defaults.teamPaint");
}

TEST(CastFields, EachOfKeysCounts) {
  EXPECT_EQ(refused(R"({"sprites": [{"key": "b"}, {"keys": ["a", null, "b"], "file": "a.png"}]})").field,
            "sprites[1].keys[2]");
  std::string text = R"({"sprites": [)";
  for (int entry = 0; entry < 200; ++entry) {
    text += R"({"file": "a.png", "keys": [null)";
    for (int key = 0; key < 1000; ++key) text += fmt::format(",\"{}.{}\"", entry, key);
    text += "]},";
  }
  EXPECT_THAT(refused(text + R"({"key": "last"}]})").cause, HasSubstr("limit of 200000 sprites"));
}

TEST(CastFields, DefaultsReachSheetsFromAnywhereInTheFile) {
  const ManifestData data = accepted(R"({"sprites": [{"key": "a", "anims": {"idle": {"file": "a.png"}}},
    {"key": "b", "file": "b.png", "fw": 9, "outline": false}, {"key": "program"}],
    "defaults": {"height": 48, "outline": "#000", "colors": 8}})");
  EXPECT_THAT(data.warnings, IsEmpty());
  EXPECT_EQ(data.sprites.at(0).size, SpriteSize{.height = 48});
  EXPECT_EQ(data.sprites.at(0).hints, (CleanOptions{.colors = 8, .outline = rgb(0)}));
  EXPECT_EQ(data.sprites.at(1).size, SpriteSize{.fw = 9});
  EXPECT_EQ(data.sprites.at(1).hints, CleanOptions{.colors = 8});
  EXPECT_EQ(data.sprites.at(2).hints, CleanOptions{});
}

TEST(CastFields, ListsEveryImageForTheCheckOfLinks) {
  const ManifestData data =
      accepted(sprite_with(R"("teamPaint": "m.png", "anims": {"b": {"file": {"s": "s.png"}, "teamPaint": "n.png"}})"));
  std::vector<std::string> images;
  for (const auto& [field, path] : data.sprites.at(0).images()) images.push_back(fmt::format("{} {}", field, path));
  EXPECT_THAT(images, ElementsAre("file a.png", "teamPaint m.png", "anims.b.file s.png", "anims.b.teamPaint n.png"));
}

}  // namespace
}  // namespace kiln::test

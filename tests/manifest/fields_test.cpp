#include "parsing.h"

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(ManifestFields, ReadsEveryField) {
  const ManifestData data = accepted(R"({"$schema": "x", "version": 1,
    "teams": [{"name": "blue", "color": "#3F6FE0"}],
    "sprites": [{"key": "u.tank", "file": "sheets/t.png", "program": "programs/t.lua", "frames": 4, "fw": 22,
      "fh": 26.0, "ss": 2, "rotated": true, "headings": 16, "pivotX": 0.25, "pivotY": 1, "mount": [0.5, 0.75],
      "fps": 6, "teams": false, "anims": {"moving": [1, 3, 12], "idle": [0, 0]}, "stabilize": false,
      "freezeStatic": true, "stripBg": false, "artifactCleanup": false, "animRegion": [0, 0.1, 1, 0.3],
      "fitFootprint": true, "pitch": 7.5, "background": "#0f0", "shadow": "remove", "palette": "p.gpl", "colors": 12,
      "barrels": [[0, 0, 1, 1]]}]})");
  const SpriteEntry expected{.keys = {"u.tank"},
                             .place = {"sprites[0]", 3},
                             .files = {{"sheets/t.png"}},
                             .program = "programs/t.lua",
                             .size = {.fw = 22, .fh = 26},
                             .ss = 2,
                             .rotated = true,
                             .headings = 16,
                             .pivot_x = 0.25,
                             .pivot_y = 1,
                             .mount = Position{0.5, 0.75},
                             .fps = 6,
                             .teams = false,
                             .anims = {{"idle", 0, 0}, {"moving", 1, 3, 12}},
                             .palette_file = "p.gpl",
                             .hints = {.frames = 4,
                                       .anim_region = Region{0, 0.1, 1, 0.3},
                                       .pitch = 7.5,
                                       .background = rgb(0x00ff00),
                                       .strip_background = false,
                                       .stabilize = false,
                                       .freeze = true,
                                       .despeckle = false,
                                       .shadow = Shadow::remove,
                                       .colors = 12,
                                       .trim = true}};
  EXPECT_THAT(data.sprites, ElementsAre(expected));
  EXPECT_THAT(data.teams, ElementsAre(Team{"blue", rgb(0x3f6fe0)}));
  EXPECT_THAT(data.warnings, IsEmpty());
}

TEST(ManifestFields, LeavesTheRestToBeInferred) {
  const ManifestData data = accepted(sprite_with(R"("palette": "db32")"));
  EXPECT_THAT(data.teams, IsEmpty());
  EXPECT_EQ(data.sprites.at(0).hints, CleanOptions{.palette = Palette(db32.begin(), db32.end())});
  EXPECT_EQ(data.sprites.at(0).palette_file, "");
}

TEST(ManifestFields, AnErrorNamesFileLineFieldKeyCauseAndMend) {
  EXPECT_EQ(refused("{\"sprites\": [{\"key\": \"a\"},\n{\"fw\": \"22\"\n, \"key\": \"u.tank\"}]}").message(),
            "manifest.json:2: sprites[1].fw: found the text \"22\" (sprite \"u.tank\"); "
            "write a whole number from 1 to 65535");
  EXPECT_EQ(refused("{\"sprites\": [{\"key\": \"a\", \"fw\": 0\n}]}").line, 1);
}

TEST(ManifestFields, RefusesWrongTypesAndAbsurdValues) {
  const struct {
    const char *fields, *field, *cause;
  } cases[] = {
      {R"("fw": -4)", "fw", "found -4"},
      {R"("fw": 2.5)", "fw", "found 2.5"},
      {R"("fh": 1e300)", "fh", "limit of 65535"},
      {R"("fh": 4294967297)", "fh", "limit of 65535"},
      {R"("fw": 40000, "ss": 2)", "fw", "65535 px a side"},
      {R"("fw": 400, "fh": 500, "frames": 14, "rotated": true)", "fh", "64 megapixels"},
      {R"("frames": 1025)", "frames", "limit of 1024"},
      {R"("frames": null)", "frames", "found null"},
      {R"("headings": 361)", "headings", "limit of 360"},
      {R"("headings": 8, "rotated": false)", "headings", "not rotated"},
      {R"("rotated": "true")", "rotated", "the text"},
      {R"("rotated": 1)", "rotated", "found 1"},
      {R"("teams": ["blue"])", "teams", "a list of 1"},
      {R"("pivotY": 17)", "pivotY", "found 17"},
      {R"("mount": [0.5])", "mount", "a list of 1"},
      {R"("mount": [0.5, "top"])", "mount[1]", "the text"},
      {R"("animRegion": [0.5, 0, 0.5, 1])", "animRegion", "empty"},
      {R"("fps": -1)", "fps", "found -1"},
      {R"("anims": [0, 1])", "anims", "a list of 2"},
      {R"("anims": {"walk": [3, 1]})", "anims.walk[1]", "found 1"},
      {R"("anims": {"go on": [0, 4]}, "frames": 4)", "anims[\"go on\"]", "past the end"},
      {R"("background": "green")", "background", "green"},
      {R"("shadow": "none")", "shadow", "none"},
      {R"("program": "")", "program", "the text"},
  };
  for (const auto& [fields, field, cause] : cases) {
    const Diagnostic error = refused(sprite_with(fields));
    EXPECT_EQ(error.field, std::string("sprites[0].") + field);
    EXPECT_THAT(error.cause, AllOf(HasSubstr(cause), HasSubstr("sprite \"a\"")));
    EXPECT_NE(error.mend, "");
  }
  EXPECT_EQ(accepted(sprite_with(R"("fw": 8000, "fh": 8000)")).sprites.size(), 1);
}

TEST(ManifestFields, RefusesTheWrongShape) {
  EXPECT_THAT(refused("[]").mend, HasSubstr("an object"));
  EXPECT_EQ(refused(R"({"sprites": {}})").field, "sprites");
  EXPECT_EQ(refused(R"({"sprites": ["a.png"]})").field, "sprites[0]");
  EXPECT_THAT(refused(R"({"sprites": [{"file": "a.png"}]})").cause, HasSubstr("\"key\" is missing"));
  EXPECT_EQ(refused(R"({"sprites": [{"key": 7}]})").field, "sprites[0].key");
  EXPECT_THAT(refused(R"({"teams": [{"name": "a"}]})").cause, HasSubstr("\"color\" is missing"));
  EXPECT_EQ(refused(R"({"teams": [{"name": "a", "color": "#11223344"}]})").field, "teams[0].color");
  EXPECT_EQ(refused(R"({"format": "spritekiln-atlas"})").field, "format");
}

TEST(ManifestFields, RefusesTwoOfAName) {
  EXPECT_THAT(refused("{\"sprites\": [{\"key\": \"a\"},\n{\"key\": \"b\"},\n{\"key\": \"a\"}]}").message(),
              HasSubstr(":3: sprites[2].key: \"a\" is also the key of sprites[0], on line 1"));
  EXPECT_EQ(refused(R"({"teams": [{"name": "a", "color": "#111"}, {"name": "a", "color": "#222"}]})").field,
            "teams[1].name");
}

TEST(ManifestFields, ANewerVersionSaysSoBeforeAnythingElse) {
  EXPECT_THAT(refused(R"({"sprites": 5, "version": 2})").cause, HasSubstr("version 2 is newer"));
  EXPECT_EQ(refused(R"({"version": "1.0.0"})").field, "version");
}

TEST(ManifestFields, AnUnknownFieldSuggestsTheNearest) {
  for (const auto& [written, meant] : {std::pair{"rotate", "rotated"},
                                       {"farmes", "frames"},
                                       {"anim_region", "animRegion"},
                                       {"PIVOTY", "pivotY"},
                                       {"colours", "colors"},
                                       {"width", "fw"}}) {
    const auto warnings = accepted(sprite_with('"' + std::string(written) + "\": 1")).warnings;
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_EQ(warnings[0].field, std::string("sprites[0].") + written);
    EXPECT_THAT(warnings[0].mend, HasSubstr('"' + std::string(meant) + '"'));
  }
  EXPECT_THAT(accepted(R"({"sprite": []})").warnings.at(0).mend, HasSubstr("\"sprites\""));
  EXPECT_THAT(accepted(sprite_with(R"("author": "me")")).warnings.at(0).mend, HasSubstr("remove it"));
}

TEST(ManifestFields, WarnsOfWhatHasNoEffect) {
  EXPECT_EQ(accepted(sprite_with(R"("bgMinLuma": 200)")).warnings.at(0).field, "sprites[0].bgMinLuma");
  EXPECT_EQ(accepted(sprite_with(R"("anchorY": 9, "pivotY": 1)")).warnings.at(0).field, "sprites[0].anchorY");
  EXPECT_EQ(accepted(R"({"sprites": [{"key": "a", "stripBg": true}]})").warnings.at(0).field, "sprites[0].stripBg");
}

TEST(ManifestFields, WarnsOfASpaceAtTheEdgeOfAName) {
  EXPECT_EQ(accepted(R"({"sprites": [{"key": "tank "}]})").warnings.at(0).field, "sprites[0].key");
  EXPECT_EQ(accepted(R"({"teams": [{"name": " red", "color": "#f00"}]})").warnings.at(0).field, "teams[0].name");
}

TEST(ManifestFields, NamesTheFieldForEachHint) {
  EXPECT_EQ(field_for_hint("width"), "fw");
  EXPECT_EQ(field_for_hint("strip_background"), "stripBg");
  EXPECT_EQ(field_for_hint("pockets"), "pockets");
  EXPECT_EQ(accepted(sprite_with(R"("pockets": false)")).sprites.at(0).hints.pockets, false);
  EXPECT_EQ(field_for_hint(""), "file");
  EXPECT_EQ(field_for_hint("stretch"), "file");
}

}  // namespace
}  // namespace kiln::test

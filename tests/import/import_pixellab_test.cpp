#include <fmt/format.h>

#include "codec/gif_writer.h"
#include "import/import_test.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class ImportPixelLab : public ImportTest {
 protected:
  void expect_whole_character(const std::string& key) const {
    const Baked made = baked();
    EXPECT_THAT(made.warnings, IsEmpty());
    for (int heading = 0; heading < 4; ++heading) {
      EXPECT_TRUE(shows(made.atlas, key, "default", heading, 0, heading));
      for (int step = 0; step < 3; ++step) {
        EXPECT_TRUE(shows(made.atlas, key, "Walk", heading, step, 10 + 3 * heading + step));
      }
    }
  }

  /// With no metadata, so that tests can add to it by name.
  static Files bare_files() {
    Files files = pixellab_files();
    files.erase("metadata.json");
    return files;
  }

  static void add_side(Files& files, const std::string& folder, int first, int count) {
    for (int frame = 0; frame < count; ++frame) {
      files[fmt::format("animations/{}/frame_00{}.png", folder, frame)] = encode_png(figure(first + frame));
    }
  }
};

TEST_F(ImportPixelLab, EitherLayoutPackedOrNotBakesWithEveryPixel) {
  put("old.zip", zip_of(pixellab_files()));
  put("new.zip", zip_of(pixellab_files("Idle"), true));
  put("unpacked", pixellab_files("Idle"));
  put("bare", bare_files());
  Files wrapped;
  for (const auto& [name, bytes] : pixellab_files("Idle")) wrapped["download/" + name] = bytes;
  put("wrapped.zip", zip_of(wrapped));
  for (const std::string input : {"old.zip", "new.zip", "unpacked", "bare", "wrapped.zip"}) {
    const std::string key = input.substr(0, input.find('.'));
    EXPECT_THAT(import(input).added, ElementsAre(key));
    EXPECT_EQ(warnings, "");
    expect_whole_character(key);
  }
}

TEST_F(ImportPixelLab, FollowsTheMetadataAndKeepsTheIdOut) {
  put("orc.zip", zip_of({{"metadata.json", bytes_of("\xEF\xBB\xBF"
                                                    R"({"export_version": "3.1", "states": [
    {"folder": "Idle", "character": {"id": "secret-id"},
     "frames": {"rotations": {"south": "a.png"},
                "animations": {"falling-back-death": {"south": ["b.png", "a.png"]}, "none": {}}}},
    {"folder": "../Armed", "frames": {"rotations": {"south": "b.png"}, "animations": null}}]})")},
                         {"a.png", encode_png(figure(1))},
                         {"b.png", encode_png(figure(2))}}));
  EXPECT_THAT(import("orc.zip").added, ElementsAre("orc", "orc.../Armed"));
  EXPECT_THAT(warnings, HasSubstr("animations.none: left out, because it has no frames"));
  const Atlas atlas = baked().atlas;
  EXPECT_TRUE(shows(atlas, "orc", "falling-back-death", 2, 0, 2));
  EXPECT_TRUE(shows(atlas, "orc", "falling-back-death", 2, 1, 1));
  EXPECT_EQ(atlas.find("orc")->animation("falling-back-death")->play, Play::once);
  for (const auto& [path, bytes] : all_files()) {
    if (path.ends_with(".zip")) continue;
    EXPECT_THAT(path, testing::StartsWith(temp / "game/"));
    EXPECT_THAT(std::string(codec::as_text(bytes)), Not(HasSubstr("secret-id")));
  }
}

TEST_F(ImportPixelLab, ARotationOfManyColoursKeepsThem) {
  Image body(20, 20);
  for (int at = 0; at < 400; ++at) {
    body.pixels()[at] = {static_cast<std::uint8_t>(at % 20 * 6), static_cast<std::uint8_t>(60 + at / 20 * 6), 90, 255};
  }
  Image rotation(32, 32);
  rotation.paste(body, 6, 6);
  Files files = pixellab_files();
  files["rotations/south.png"] = encode_png(rotation);
  put("orc", files);
  import("orc");
  const Atlas atlas = baked().atlas;
  EXPECT_TRUE(Image(atlas.pixels(atlas.find("orc")->cell({.angle = 180}))) == body);
}

TEST_F(ImportPixelLab, JoinsAFacingThatWasOrderedLaterAndKeepsARival) {
  Files files = bare_files();
  add_side(files, "punch-04c0be52/south", 30, 4);
  add_side(files, "punch-99aa00ff/north", 40, 2);
  add_side(files, "Walk-12345678/south", 50, 3);
  put("orc", files);
  import("orc");
  EXPECT_THAT(warnings, HasSubstr("north: this facing has 2 of the 4 frames"));
  EXPECT_THAT(warnings, HasSubstr("so this one is \"Walk-12345678\""));
  const Atlas atlas = baked().atlas;
  EXPECT_TRUE(shows(atlas, "orc", "punch", 2, 3, 33));
  EXPECT_TRUE(shows(atlas, "orc", "punch", 0, 1, 40));
  EXPECT_TRUE(shows(atlas, "orc", "punch", 0, 2, 41));
  EXPECT_TRUE(shows(atlas, "orc", "Walk", 2, 0, 16));
  EXPECT_TRUE(shows(atlas, "orc", "Walk-12345678", 2, 0, 50));
}

TEST_F(ImportPixelLab, ASecondRunAddsOnlyWhatIsNewAndKeepsEveryEdit) {
  Files files = bare_files();
  add_side(files, "punch/south", 30, 2);
  put("orc.zip", zip_of(files));
  import("orc.zip");
  const Files first = all_files();
  EXPECT_THAT(import("orc.zip").unchanged, ElementsAre("orc"));
  EXPECT_EQ(all_files(), first);
  EXPECT_EQ(warnings, "");

  edit_manifest(R"("key": "orc")", R"("key": "grunt" /* mine */, "fps": 5)");
  edit_manifest(R"("punch":)", R"("jab":)");
  put("game/sheets/orc/Walk/east/frame_001.png", 70);
  add_side(files, "punch/north", 40, 2);
  add_side(files, "death/south", 50, 2);
  put("orc.zip", zip_of(files));
  const importer::ImportSummary summary = import("orc.zip");
  EXPECT_THAT(summary.added, IsEmpty());
  EXPECT_THAT(summary.extended, ElementsAre("grunt"));
  EXPECT_EQ(summary.files.size(), 4);
  EXPECT_THAT(warnings, HasSubstr("its own version of \"Walk\""));
  EXPECT_THAT(manifest(), HasSubstr(R"("key": "grunt" /* mine */, "fps": 5)"));
  const Atlas atlas = baked().atlas;
  EXPECT_TRUE(shows(atlas, "grunt", "Walk", 1, 1, 70));
  EXPECT_TRUE(shows(atlas, "grunt", "jab", 0, 1, 41));
  EXPECT_TRUE(shows(atlas, "grunt", "death", 2, 1, 51));
}

TEST_F(ImportPixelLab, AnotherCharacterOfTheSameNameIsNotMixedIn) {
  put("a/orc", pixellab_files());
  import("a/orc");
  Files other{{"rotations/south.png", encode_png(figure(60))}};
  add_side(other, "dance/south", 61, 2);
  put("b/orc", other);
  const Files before = all_files();
  import("b/orc");
  EXPECT_THAT(warnings, HasSubstr("the project has other art for \"orc\""));
  EXPECT_EQ(all_files(), before);
  EXPECT_THAT(import("b/orc", {.key = "dancer"}).added, ElementsAre("dancer"));
}

TEST_F(ImportPixelLab, FindsEachExportInATreeAndUsesOneInTheProjectWhereItLies) {
  put("game/art/orc", pixellab_files("Idle"));
  put("game/art/beasts/wolf", pixellab_files());
  put("game/art/metadata.json", bytes_of(R"({"author": "me"})"));
  put("game/art/rock.png", 1);
  const importer::ImportSummary summary = import("game/art");
  EXPECT_THAT(summary.added, ElementsAre("beasts/wolf", "orc", "rock"));
  EXPECT_THAT(summary.files, IsEmpty());
  expect_whole_character("orc");
  expect_whole_character("beasts/wolf");
}

TEST_F(ImportPixelLab, AFaultyExportWritesNothing) {
  const auto refusal_with = [&](const std::string& name, const std::optional<Bytes>& bytes) {
    Files files = pixellab_files();
    files.erase(name);
    if (bytes) files[name] = *bytes;
    put("orc.zip", zip_of(files));
    return refusal("orc.zip");
  };
  const std::string frame = "animations/Walk/east/frame_001.png";
  EXPECT_THAT(refusal_with(frame, {}), HasSubstr("orc.zip/metadata.json:1: frames.animations.Walk.east[1]"));
  EXPECT_THAT(refusal_with(frame, bytes_of("oops")), HasSubstr("orc.zip/" + frame));
  EXPECT_THAT(refusal_with(frame, codec::encode_gif(std::vector{figure(1), figure(2)}, 8)),
              HasSubstr("must be one picture"));
  EXPECT_THAT(refusal_with("metadata.json", bytes_of("{\"frames\": ")), HasSubstr("orc.zip/metadata.json"));
  EXPECT_THAT(refusal_with("../out.png", Bytes{1}), HasSubstr("orc.zip: its entry \"../out.png\""));
  put("outside.png", 1);
  EXPECT_THAT(refusal_with("metadata.json", bytes_of(R"({"frames": {"rotations": {"south": "../outside.png"}}})")),
              HasSubstr("has no file \"../outside.png\""));
}

TEST_F(ImportPixelLab, MetadataCannotMultiplyOneFileWithoutBound) {
  const std::string side = fmt::format("[{}]", fmt::join(std::vector<std::string>(1'024, "\"a.png\""), ","));
  std::vector<std::string> animations(200);
  for (int index = 0; index < 200; ++index) animations[index] = fmt::format(R"("a{}": {{"s": {}}})", index, side);
  const std::string text =
      fmt::format(R"({{"frames": {{"rotations": {{}}, "animations": {{{}}}}}}})", fmt::join(animations, ","));
  put("orc.zip", zip_of({{"metadata.json", bytes_of(text)}, {"a.png", encode_png(figure(1))}}));
  EXPECT_THAT(refusal("orc.zip"), HasSubstr("past the limit of 200,000 files"));
}

}  // namespace
}  // namespace kiln::test

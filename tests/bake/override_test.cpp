#include "memory_project.h"

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Override : public testing::Test {
 protected:
  Override() { project.programs["hull"] = hull_program(); }

  void paint(Size frame, int frames) { project.files["hull.png"] = encode_png(finished_strip(frame, frames)); }
  /// The hull, from an entry with these further fields.
  const Sprite& hull(const std::string& fields) {
    const Result<Baked> result = project.bake(R"({"key": "hull", )" + fields + "}");
    EXPECT_TRUE(result.has_value()) << result.error().message();
    baked = result.value();
    return baked.atlas.sprites.at(0);
  }

  MemoryProject project;
  Baked baked;
};

TEST_F(Override, TheGameDoesNotNoticeTheSwap) {
  const Sprite drawn = project.bake("").value().atlas.sprites.at(0);
  paint({12, 16}, 2);
  const Sprite& painted = hull(R"("file": "hull.png", "frames": 2)");
  EXPECT_EQ(drawn.source, Source::program);
  EXPECT_EQ(painted.source, Source::sheet);
  EXPECT_EQ(painted.headings, 8);
  EXPECT_EQ(painted.size, drawn.size);
  EXPECT_EQ(painted.pivot, drawn.pivot);
  EXPECT_EQ(painted.mounts, drawn.mounts);
  EXPECT_EQ(painted.animations, drawn.animations);
  EXPECT_EQ(painted.teams, drawn.teams);
  EXPECT_THAT(baked.warnings, IsEmpty());
}

TEST_F(Override, ASheetOfNearlyTheProgramsSizeKeepsItsPixels) {
  paint({18, 20}, 1);
  const Sprite& sprite = hull(R"("file": "hull.png", "frames": 1, "rotated": false, "teams": false)");
  EXPECT_EQ(boxed_cell(baked.atlas, sprite), finished_strip({18, 20}));
  EXPECT_EQ(sprite.pivot, (Position{9, 15}));
  EXPECT_THAT(sprite.mounts, ElementsAre(Position{9, 5}));
  EXPECT_THAT(sprite.animations, ElementsAre(Animation{"default", {0}, {200}}));
}

TEST_F(Override, ALargeSheetTakesTheProgramsSize) {
  paint({96, 128}, 1);
  EXPECT_EQ(hull(R"("file": "hull.png", "frames": 1, "rotated": false)").size, (Size{12, 16}));
  EXPECT_EQ(hull(R"("file": "hull.png", "frames": 1, "rotated": false, "ss": 2)").size, (Size{24, 32}));
  EXPECT_EQ(hull(R"("file": "hull.png", "frames": 1, "rotated": false, "fw": 48, "fh": 64)").size, (Size{48, 64}));
}

TEST_F(Override, TheEntryWinsOverTheProgram) {
  paint({12, 16}, 2);
  const Sprite& sprite =
      hull(R"("file": "hull.png", "frames": 2, "headings": 1, "pivotX": 0.25, "mount": [1, 0.5], "fps": 20)");
  EXPECT_EQ(sprite.headings, 1);
  EXPECT_EQ(sprite.pivot, (Position{3, 12}));
  EXPECT_THAT(sprite.mounts, ElementsAre(Position{12, 8}));
  EXPECT_THAT(sprite.animations.at(0).durations, ElementsAre(50, 50));
}

TEST_F(Override, AnimationsKeepTheirNamesOverAnotherNumberOfFrames) {
  project.programs["hull"].animations = {{"idle", {0}, {300}}, {"die", {1}, {40}, Play::once}};
  paint({12, 16}, 3);
  EXPECT_THAT(hull(R"("file": "hull.png", "frames": 3)").animations,
              ElementsAre(Animation{"idle", {0, 1, 2}, {300, 300, 300}},
                          Animation{"die", {0, 1, 2}, {40, 40, 40}, Play::once}));
  EXPECT_EQ(baked.warnings.at(0).field, "sprites[0].anims");

  EXPECT_THAT(hull(R"("file": "hull.png", "frames": 3, "anims": {"die": [1, 2]})").animations,
              ElementsAre(Animation{"die", {1, 2}, {40, 40}, Play::once}));
  EXPECT_THAT(baked.warnings, IsEmpty());
}

TEST_F(Override, AMissingOrBrokenSheetLeavesTheDrawing) {
  const Atlas drawn = project.bake("").value().atlas;
  Bytes cut = encode_png(finished_strip({12, 16}));
  cut.resize(cut.size() / 2);
  project.files["cut.png"] = cut;
  project.write("page.png", "<html>");
  for (const std::string file : {"missing.png", "cut.png", "page.png"}) {
    hull(R"("rotated": true, "frames": 5, "fw": 40, "pivotY": 0.1, "mount": [0, 0], "file": ")" + file + '"');
    EXPECT_EQ(baked.atlas, drawn);
    ASSERT_EQ(baked.warnings.size(), 1);
    EXPECT_THAT(baked.warnings[0].message(),
                AllOf(testing::StartsWith(file + ": sprites[0].file: "), HasSubstr("\"hull\""), HasSubstr("stays")));
  }
}

TEST_F(Override, AStandInAnswersToTheSheetsAnimationsAndMount) {
  project.programs["hull"].mount.reset();
  project.programs["hull"].animations = {{"idle", {1}, {300}}};
  const Sprite& sprite = hull(R"("file": "missing.png", "rotated": false, "mount": [0.5, 0.5],
                                 "anims": {"idle": [0, 0], "moving": [1, 4, 10], "firing": [5, 6]})");
  EXPECT_THAT(sprite.animations, ElementsAre(Animation{"idle", {1}, {300}}, Animation{"moving", {1}, {100}},
                                             Animation{"firing", {0, 1}, {300, 300}}));
  EXPECT_THAT(sprite.mounts, ElementsAre(Position{6, 8}));
}

TEST_F(Override, ABrokenProgramIsAnErrorEvenUnderAGoodSheet) {
  paint({12, 16}, 1);
  project.programs["hull"].frames = 0;
  EXPECT_THAT(error_of(project.bake(R"({"key": "hull", "file": "hull.png"})")).message(), HasSubstr("hull: frames"));
}

TEST_F(Override, AnEntryAppliesToAProgram) {
  project.programs["hull"] = hull_program(1);
  const Image plain = boxed_cell(baked.atlas, hull(R"("teams": false)"));
  const Sprite& sprite = hull(R"("ss": 3, "teams": false, "pivotX": 0, "fps": 0)");
  EXPECT_EQ(sprite.scale, 3);
  EXPECT_EQ(sprite.pivot, (Position{0, 36}));
  EXPECT_THAT(sprite.mounts, ElementsAre(Position{18, 12}));
  EXPECT_THAT(sprite.teams, IsEmpty());
  EXPECT_THAT(sprite.animations.at(0).frames, ElementsAre(0));
  const Image large = boxed_cell(baked.atlas, sprite);
  ASSERT_EQ(large.size(), (Size{36, 48}));
  for (int y = 0; y < 48; ++y) {
    for (int x = 0; x < 36; ++x) ASSERT_EQ(large.at(x, y), plain.at(x / 3, y / 3));
  }
  EXPECT_EQ(hull(R"("rotated": true)").headings, 24);
}

TEST_F(Override, AProgramKeepsItsOwnSize) {
  hull(R"("fw": 12, "fh": 99, "frames": 2)");
  ASSERT_EQ(baked.warnings.size(), 1);
  EXPECT_THAT(baked.warnings[0].message(), HasSubstr("manifest.json:1: sprites[0].fh: 99 has no effect"));
  EXPECT_THAT(error_of(project.bake(R"({"key": "hull", "anims": {"run": [0, 2]}})")).message(),
              HasSubstr("sprites[0].anims: \"run\" ends on frame 2, but the art has 2 frames"));
}

}  // namespace
}  // namespace kiln::test

#include "bake/inspection.h"
#include "bake/sheet_uses.h"
#include "core/pixel.h"
#include "memory_project.h"
#include "support/painter.h"
#include "transform/turning.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A frame as a game draws it.
struct Shown {
  Image pixels;
  Position corner;  // from the pivot

  [[nodiscard]] Position middle() const { return {corner.x + pixels.width() / 2.0, corner.y + pixels.height() / 2.0}; }
  bool operator==(const Shown&) const = default;
};

Image flipped(Image image) {
  flip(image);
  return image;
}

class Edits : public testing::Test {
 protected:
  Edits() {
    paint("punch.png", {punching_knight(1), punching_knight(4), punching_knight(7), punching_knight(10)});
    paint("idle.png", {knight(), blinking_knight(), knight()});
    paint("wheels.png", {wheel(), wheel()});
  }

  void paint(const std::string& path, const std::vector<Image>& frames) {
    project_.files[path] = encode_png(paint_strip(frames, {.pitch = 8}));
  }

  [[nodiscard]] Result<Baked> bake(const std::string& fields) const {
    return project_.bake(R"({"key": "hero", "teams": false, )" + fields + "}");
  }

  /// A character whose `jab` has these fields.
  [[nodiscard]] Result<Baked> jab(const std::string& fields) const {
    return bake(R"("anims": {"idle": {"file": "idle.png"}, "jab": {"file": "punch.png")" + fields + "}}");
  }

  static std::vector<Shown> shown(const Result<Baked>& baked, std::string_view animation, int heading = 0) {
    EXPECT_TRUE(baked) << baked.error().message();
    const Sprite& sprite = baked.value().atlas.sprites.front();
    std::vector<Shown> steps;
    for (const int frame : sprite.animation(animation)->frames) {
      const Cell& cell = sprite.cell(0, heading, frame);
      steps.push_back(
          {Image(baked->atlas.pixels(cell)), {cell.offset.x - sprite.pivot.x, cell.offset.y - sprite.pivot.y}});
    }
    return steps;
  }

  MemoryProject project_;
};

TEST_F(Edits, ASequenceDropsReordersAndRepeatsAndMovesNothing) {
  const auto all = shown(jab(""), "jab");
  const Result<Baked> edited = jab(R"(, "sequence": [3, 1, 3], "durations": [50, 60, 70])");
  EXPECT_THAT(shown(edited, "jab"), ElementsAre(all[3], all[1], all[3]));
  EXPECT_THAT(edited->atlas.sprites.front().animation("jab")->durations, ElementsAre(50, 60, 70));
  EXPECT_EQ(edited->atlas.sprites.front().frames, 3 + 2);
}

TEST_F(Edits, ASequenceCountsWithinARangeAndServesASpriteWithNoAnimsOrAProgram) {
  const auto frames = [](const Result<Baked>& baked) { return baked.value().atlas.sprites[0].animations[0].frames; };
  EXPECT_THAT(frames(bake(R"("file": "punch.png", "anims": {"a": {"range": [1, 3], "sequence": [2, 0]}})")),
              ElementsAre(3, 1));
  EXPECT_THAT(frames(bake(R"("file": "punch.png", "sequence": [2, 0], "durations": [10, 20])")), ElementsAre(2, 0));
  project_.programs["hero"] = hull_program();
  EXPECT_THAT(frames(bake(R"("sequence": [1, 1, 0])")), ElementsAre(1, 1, 0));
}

TEST_F(Edits, AFrameThatIsDroppedHasNoSayInTheSizeAndDrawsNoWarning) {
  paint("junk.png", {boxed(Image(wheel().crop({0, 0, 16, 11})), {16, 22}, 0, 11), knight(), blinking_knight(), knight(),
                     blinking_knight()});
  const Result<Baked> baked =
      bake(R"("height": 44, "anims": {"idle": {"file": "junk.png", "sequence": [1, 2, 3, 4]}})");
  for (const Shown& step : shown(baked, "idle")) EXPECT_EQ(step.pixels.height(), 44);
  EXPECT_THAT(baked->warnings, IsEmpty());
}

TEST_F(Edits, AWrongNumberOrCountIsRefusedAtItsField) {
  EXPECT_EQ(error_of(jab(R"(, "sequence": [0, 4])")).field, "sprites[0].anims.jab.sequence");
  EXPECT_EQ(error_of(jab(R"(, "adjust": [{"frame": 4}])")).field, "sprites[0].anims.jab.adjust");
  EXPECT_THAT(error_of(jab(R"(, "sequence": [0, 1], "durations": [1, 2, 3, 4])")).mend, HasSubstr("each step"));
  EXPECT_EQ(error_of(bake(R"("file": "punch.png", "sequence": [4])")).field, "sprites[0].sequence");
  EXPECT_THAT(error_of(jab(R"(, "adjust": [{"frame": 0, "dx": 4096, "dy": 4096}])")).cause, HasSubstr("once adjusted"));
}

TEST_F(Edits, ANudgeMovesOneFrameAndNoOtherWhereverThePivotIs) {
  for (const std::string pivot : {"", R"("pivotX": 0.25, "pivotY": 1, )"}) {
    const auto with = [&](const char* more) {
      return bake(pivot + R"("file": "punch.png", "sequence": [2, 0, 2])" + more);
    };
    auto expected = shown(with(""), "default");
    for (const int step : {0, 2}) expected[step].corner = {expected[step].corner.x - 9, expected[step].corner.y + 3};
    EXPECT_EQ(shown(with(R"(, "adjust": [{"frame": 2, "dx": -9, "dy": 3}])"), "default"), expected);
  }
}

TEST_F(Edits, AFrameIsFlippedAndResizedAboutThePivotAndTurnedAboutItsMiddle) {
  const auto before = shown(jab(""), "jab");
  const auto after = shown(jab(R"(, "adjust": [{"frame": 0, "resize": 2}, {"frame": 1, "turn": 90},
      {"frame": 2, "turn": -30}, {"frame": 3, "flip": true}])"),
                           "jab");
  EXPECT_EQ(after[0].pixels.height(), 44);
  EXPECT_EQ(after[0].corner, (Position{2 * before[0].corner.x, -44}));
  const Image& upright = before[1].pixels;
  ASSERT_EQ(after[1].pixels.size(), (Size{upright.height(), upright.width()}));
  for (int x = 0; x < upright.width(); ++x) EXPECT_EQ(after[1].pixels.at(upright.height() - 4, x), upright.at(x, 3));
  EXPECT_NEAR(after[1].middle().y, before[1].middle().y, 0.5);
  EXPECT_NE(after[2].pixels, before[2].pixels);
  EXPECT_NEAR(after[2].middle().y, before[2].middle().y, 3);
  EXPECT_EQ(after[3].pixels, flipped(before[3].pixels));
  EXPECT_EQ(after[3].middle().x, -before[3].middle().x);
}

TEST_F(Edits, AnotherAnimationKeepsTheFrameAsItWas) {
  const std::string anims = R"("file": "punch.png", "anims": {"a": [0, 3], "b": {"range": [2, 3])";
  const Result<Baked> edited = bake(anims + R"(, "adjust": [{"frame": 1, "flip": true}]}})");
  const auto plain = shown(bake(anims + "}}"), "a");
  EXPECT_EQ(shown(edited, "a"), plain);
  EXPECT_EQ(shown(edited, "b")[1].pixels, flipped(plain[3].pixels));
}

TEST_F(Edits, AMirroredFacingMirrorsTheMendAndAMendMayBeForOneFacing) {
  const std::string sides = R"("mirror": true, "file": {"east": "punch.png", "south": "punch.png"})";
  const Result<Baked> plain = bake(sides);
  const Result<Baked> edited = bake(sides + R"(, "adjust": [{"frame": 1, "facing": "east", "dx": 2}])");
  for (const auto& [heading, moved] : {std::pair{1, 2}, {2, 0}, {3, -2}}) {
    EXPECT_EQ(shown(edited, "default", heading)[1].corner.x, shown(plain, "default", heading)[1].corner.x + moved);
  }
}

TEST_F(Edits, AFixedFrameDoesNotGrowAndSaysWhatItCuts) {
  const Result<Baked> baked = bake(R"("file": "idle.png", "fh": 22, "adjust": [{"frame": 0, "dy": 3}])");
  EXPECT_EQ(baked.value().atlas.sprites[0].size.h, 22);
  ASSERT_EQ(baked->warnings.size(), 1);
  EXPECT_EQ(baked->warnings[0].field, "sprites[0].fh");
}

TEST_F(Edits, ResizeMultipliesOneAnimationEvenWhereTwoShareASheet) {
  const Result<Baked> baked =
      bake(R"("file": "idle.png", "height": 22, "anims": {"idle": {"resize": 2}, "small": {}})");
  EXPECT_EQ(shown(baked, "idle")[0].pixels.height(), 44);
  EXPECT_EQ(shown(baked, "idle")[0].corner.y, -44);
  EXPECT_EQ(shown(baked, "small")[0].pixels.height(), 22);
  EXPECT_EQ(shown(bake(R"("file": "idle.png", "resize": 2)"), "default")[0].pixels.height(), 44);
}

TEST_F(Edits, ASheetThatFacesLeftIsFlippedOrGivesThatFacing) {
  std::vector<Image> left;
  for (const int reach : {1, 4, 7, 10}) left.push_back(flipped(punching_knight(reach)));
  paint("left.png", left);
  const std::string anims = R"("anims": {"idle": {"file": "idle.png"}, "jab": {"file": "left.png")";
  EXPECT_LT(shown(bake(anims + "}}"), "jab")[3].middle().x, -2);
  EXPECT_EQ(shown(bake(anims + R"(, "faces": "left"}})"), "jab")[3].middle(), shown(jab(""), "jab")[3].middle());

  const Result<Baked> both = bake(R"("file": "left.png", "faces": "left", "mirror": true)");
  EXPECT_GT(shown(both, "default", 1)[3].middle().x, 2);
  EXPECT_LT(shown(both, "default", 3)[3].middle().x, -2);
}

TEST_F(Edits, ARotatedSpriteIsFirstTurnedToFaceUp) {
  const auto as_painted = shown(bake(R"("file": "punch.png", "headings": 4)"), "default", 0);
  const auto east = shown(bake(R"("file": "punch.png", "headings": 4, "faces": "right")"), "default", 1);
  EXPECT_EQ(east[3].pixels, as_painted[3].pixels);
}

int count_if(const Shown& step, const auto& wanted) { return std::ranges::count_if(step.pixels.pixels(), wanted); }

TEST_F(Edits, AHintBesideAFileIsForThatSheetAlone) {
  const auto is_red = [](Rgba color) { return color == rgb(0xff0000); };
  const Result<Baked> outlined = jab(R"(, "outline": "#ff0000", "palette": false)");
  EXPECT_GT(count_if(shown(outlined, "jab")[0], is_red), 40);
  EXPECT_EQ(count_if(shown(outlined, "idle")[0], is_red), 0);
  const auto is_foreign = [](Rgba color) { return color.a != 0 && std::ranges::count(db32, color) == 0; };
  const Result<Baked> forced = jab(R"(, "palette": "db32")");
  EXPECT_EQ(count_if(shown(forced, "jab")[0], is_foreign), 0);
  EXPECT_GT(count_if(shown(forced, "idle")[0], is_foreign), 0);

  const Result<Baked> sides =
      bake(R"("pockets": false, "file": {"east": "wheels.png", "west": {"file": "wheels.png", "pockets": true}})");
  EXPECT_EQ(shown(sides, "default", 1)[0].pixels.at(5, 5).a, 255);
  EXPECT_EQ(shown(sides, "default", 3)[0].pixels.at(5, 5).a, 0);
  EXPECT_EQ(error_of(jab(R"(, "pitch": 5000)")).field, "sprites[0].anims.jab.pitch");
}

class UsersWord : public Edits {
 protected:
  [[nodiscard]] std::vector<SheetUse> uses(const std::string& fields) const {
    const BakeInput input = project_.input(R"({"sprites": [{"key": "hero", )" + fields + "}]}");
    return sheet_uses(input, "hero", std::make_shared<SheetMemory>()).value();
  }
};

TEST_F(UsersWord, MendsHoldOnTheSheetThatTheyWereMadeOnHoweverItIsSaved) {
  const std::string mends =
      R"("file": "wheels.png", "keep": [[76, 76]], "sequence": [1], "durations": [70], "mendedOn": ")" +
      uses(R"("file": "wheels.png")")[0].fingerprint + '"';
  const auto mended = shown(bake(mends), "default");
  ASSERT_EQ(mended.size(), 1);
  EXPECT_EQ(mended[0].pixels.at(5, 5).a, 255);
  project_.files["wheels.png"].push_back(0);
  EXPECT_EQ(shown(bake(mends), "default"), mended);

  paint("wheels.png", {wheel(), wheel(), wheel()});
  const Result<Baked> replaced = bake(mends);
  EXPECT_EQ(shown(replaced, "default"), shown(bake(R"("file": "wheels.png")"), "default"));
  ASSERT_EQ(replaced->warnings.size(), 1);
  EXPECT_EQ(replaced->warnings[0].rule, "stale-mends");
  EXPECT_THAT(replaced->warnings[0].mend, HasSubstr(uses(mends)[0].fingerprint));
}

TEST_F(UsersWord, AnAcceptedWarningIsQuietUntilTheSheetChanges) {
  paint("odd.png", {knight(), blinking_knight(), mushroom(), blinking_knight(), knight()});
  const std::vector<Diagnostic> warnings = bake(R"("file": "odd.png")").value().warnings;
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_THAT(warnings[0].message(), HasSubstr("accept \"" + warnings[0].token));
  const std::string accepting = R"("file": "odd.png", "accept": [")" + warnings[0].token + "\"]";
  EXPECT_THAT(bake(accepting).value().warnings, IsEmpty());
  EXPECT_THAT(bake(R"("anims": {"idle": {)" + accepting + "}}").value().warnings, IsEmpty());
  paint("odd.png", {blinking_knight(), knight(), mushroom(), blinking_knight(), knight()});
  EXPECT_EQ(bake(accepting).value().warnings.size(), 1);
}

TEST_F(UsersWord, ASideViewMayAcceptThatItHasNoFront) {
  const std::string fields = R"("file": "punch.png", "faces": "right", "mirror": true)";
  const std::string token = bake(fields).value().warnings.at(0).token;
  EXPECT_THAT(bake(fields + R"(, "accept": [")" + token + "\"]").value().warnings, IsEmpty());
}

TEST_F(UsersWord, AMemoryChangesNoPixel) {
  const Store store{.memory = std::make_shared<SheetMemory>()};
  for (const std::string mend : {"", R"(, "keep": [[76, 76]])", R"(, "pockets": false)", R"(, "tighten": 5)", "",
                                 R"(, "strokes": [{"tool": "heal", "width": 40, "points": [[76, 76]]}])"}) {
    const BakeInput input = project_.input(R"({"sprites": [{"key": "hero", "file": "wheels.png")" + mend + "}]}");
    EXPECT_EQ(inspect(input, {}, store).value().baked.atlas.pages, kiln::bake(input).value().atlas.pages) << mend;
  }
}

TEST_F(UsersWord, TheToolsAreToldWhichBoxesAnAnimationCounts) {
  const std::vector<SheetUse> found =
      uses(R"("file": "punch.png", "anims": {"a": {"range": [1, 2], "sequence": [0]}, "b": {"file": "gone.png"}})");
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].boxes.size(), 4);
  EXPECT_THAT(found[0].drawings, ElementsAre(1, 2));
  EXPECT_EQ(found[0].matte->size(), found[0].size);
  EXPECT_TRUE(found[1].own_file && found[1].fingerprint.empty());
}

}  // namespace
}  // namespace kiln::test

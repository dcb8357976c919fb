#include <iterator>
#include <sstream>

#include "cli/command_test.h"
#include "core/pixel.h"
#include "support/painter.h"
#include "transform/resample.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Image large(const Image& art, int times) { return area_average(art, {art.width() * times, art.height() * times}); }

/// The knight falls to a crouch, and stays there.
std::vector<Image> sinking() {
  std::vector<Image> frames;
  for (const int height : {22, 20, 18, 16, 14, 12})
    frames.push_back(boxed(area_average(knight(), {16, height}), {16, 22}, 0, 22 - height));
  return frames;
}

class Character : public CommandTest {
 protected:
  Character() {
    write("idle.png", paint_strip({knight(), blinking_knight(), knight(), knight()}));
    write("odd.png", paint_strip({knight(), blinking_knight(), mushroom(), blinking_knight(), knight()}, {.pitch = 8}));
    write("even.png",
          paint_strip({knight(), blinking_knight(), punching_knight(1), blinking_knight(), knight()}, {.pitch = 8}));
  }

  void name(const std::string& fields) const {
    write("manifest.json", R"({"sprites": [{"key": "hero", "teams": false, )" + fields + "}]}");
  }

  const Sprite& baked(const std::string& fields) {
    name(fields);
    const Ran ran = run({"bake", ".", "-o", "out"});
    EXPECT_EQ(ran.status, 0) << ran.err;
    atlas_ = atlas_in("out");
    return atlas_.sprites.front();
  }

  /// Round the pixels of this colour, in the sprite's box.
  [[nodiscard]] Rect paint_in(std::string_view animation, Rgba paint, int heading = 0) const {
    const Sprite& hero = atlas_.sprites.front();
    const Cell& cell = hero.cell(0, heading, hero.animation(animation)->frames[0]);
    Rect box;
    for (int y = 0; y < cell.rect.h; ++y) {
      for (int x = 0; x < cell.rect.w; ++x) {
        const Rgba color = atlas_.pixels(cell).at(x, y);
        if (color.a == 255 && channel_distance(color, paint) < 20)
          box = unite(box, {cell.offset.x + x, cell.offset.y + y, 1, 1});
      }
    }
    return box;
  }

 private:
  Atlas atlas_;
};

TEST_F(Character, ScaleIsMatchedOnTheBodyAndNotOnItsEffect) {
  std::vector<Image> attack;
  for (const int radius : {70, 90, 80}) {
    Image frame(300, 230);
    overlay(frame, haze(rgb(0xe040c0), radius - 1, radius), 60, 200 - 2 * radius);
    overlay(frame, large(punching_knight(2), 4), 0, 142);
    attack.push_back(frame);
  }
  write("attack.png", paint_strip(attack, {.pitch = 1}));
  baked(R"("height": 66, "pitch": 1, "anims": {"idle": {"file": "idle.png"}, "attack": {"file": "attack.png"}})");
  EXPECT_NEAR(paint_in("attack", outline).h, paint_in("idle", outline).h, 3);
}

TEST_F(Character, RowsOfOneSheetAreMatchedToo) {
  std::vector<Placed> rows;
  for (int at = 0; at < 3; ++at) {
    rows.push_back({large(knight(), 6), 20.0 + 170 * at, 20});
    rows.push_back({large(punching_knight(1 + at), 5), 20.0 + 170 * at, 190});
  }
  write("rows.png", paint({540, 320}, rows, {.pitch = 1}));
  const Sprite& hero =
      baked(R"("file": "rows.png", "height": 66, "pitch": 1, "anims": {"idle": {"row": 0}, "jab": {"row": 1}})");
  for (const Cell& cell : hero.cells) EXPECT_NEAR(cell.rect.h, 66, 2);
}

TEST_F(Character, ThePivotIsUnderTheFeetWhateverTrailsBehind) {
  const Rgba boots = knight().at(3, 20);
  for (const int hem : {17, 21}) {
    write("cape.png", paint_strip(std::vector(4, caped_knight(hem))));
    const Sprite& hero = baked(R"("file": {"east": "cape.png"}, "mirror": true, "height": 22)");
    for (const int heading : {1, 3}) {
      const Rect feet = paint_in("default", boots, heading);
      EXPECT_NEAR(feet.x + feet.w / 2.0, hero.pivot.x, 1.5) << "hem " << hem << ", heading " << heading;
    }
  }
}

TEST_F(Character, AnActionThatDoesNotReturnPlaysOnceUnlessToldOtherwise) {
  write("sink.png", paint_strip(sinking()));
  const Sprite& hero = baked(R"("height": 44, "anims": {"idle": {"file": "idle.png"}, "wave": {"file": "even.png"},
    "kneel": {"file": "sink.png"}, "bow": {"file": "sink.png", "play": "loop"}, "walk": {"file": "sink.png"}})");
  EXPECT_EQ(hero.animation("kneel")->play, Play::once);
  for (const char* each : {"wave", "bow", "walk"}) EXPECT_EQ(hero.animation(each)->play, Play::loop) << each;
  const std::string findings = run({"check", "."}).err;
  EXPECT_THAT(findings, HasSubstr(R"(animation "bow")"));
  EXPECT_THAT(findings, Not(HasSubstr(R"(animation "kneel")")));
}

TEST_F(Character, AJumpIsNoJitter) {
  std::vector<Image> frames;
  for (const int height : {0, 5, 16, 6, 0, 0}) frames.push_back(boxed(knight(), {16, 38}, 0, 16 - height));
  write("jump.png", paint_strip(frames));
  name(R"("file": "jump.png", "height": 22)");
  EXPECT_THAT(run({"check", "."}).err, Not(HasSubstr("jitter")));
}

TEST_F(Character, AFindingNamesItsFileAnimationFacingAndFrameAndItsMendCanBePasted) {
  const auto with_east = [&](const std::string& east) {
    name(R"("height": 22, "anims": {"idle": {"file": "idle.png"}, "cheer": {"file": {"west": "even.png", "east": )" +
         east + "}}}");
    return run({"check", ".", "--json"});
  };
  const Ran ran = with_east(R"("odd.png")");
  std::string finding = "/findings/0/";
  for (int at = 1; ran.json(finding + "rule") != "\"odd-frame\""; ++at)
    finding = "/findings/" + std::to_string(at) + "/";
  EXPECT_EQ(ran.json(finding + "file"), "\"odd.png\"");
  EXPECT_EQ(ran.json(finding + "animation"), "\"cheer\"");
  EXPECT_EQ(ran.json(finding + "facing"), "\"east\"");
  EXPECT_EQ(ran.json(finding + "step"), "2");
  const std::string mend = ran.json(finding + "mend");
  EXPECT_THAT(mend, HasSubstr("sprites[0].anims.cheer.file.east"));

  // The other facing has five frames, so the first box serves twice.
  const std::string boxes = mend.substr(mend.find("[["), mend.size() - mend.find("[[") - 2);
  const Ran mended =
      with_east(R"({"file": "odd.png", "boxes": )" + boxes + ", " + boxes.substr(1, boxes.find(']')) + "]}");
  EXPECT_EQ(mended.json("/errors"), "[]");
  EXPECT_THAT(mended.out, Not(HasSubstr("odd-frame")));
}

TEST_F(Character, CleanWritesItsMendAsFlags) {
  const Ran warned = run({"clean", "odd.png", "-o", "strip.png", "--json"});
  EXPECT_EQ(warned.json("/warnings/0/boxes/0"), warned.json("/layout/boxes/2"));
  const std::string mend = warned.json("/warnings/0/mend");
  std::istringstream flags(mend.substr(mend.find("--"), mend.size() - mend.find("--") - 1));
  std::vector<std::string> call = {"clean", "odd.png", "-o", "strip.png", "--json"};
  call.insert(call.end(), std::istream_iterator<std::string>(flags), {});
  const Ran mended = run(call);
  EXPECT_EQ(mended.json("/frames"), "4");
  EXPECT_EQ(mended.json("/warnings"), "[]");
}

TEST_F(Character, MendsStandBesideTheirOwnSheet) {
  const std::string anims =
      R"("anims": {"idle": {"file": "even.png"}, "nod": {"file": "even.png", "erase": [[76, 108]]}})";
  baked(R"("height": 22, "freezeStatic": false, )" + anims);
  EXPECT_GT(paint_in("idle", tunic_blue).h, paint_in("nod", tunic_blue).h);
  name(R"("keep": [[1, 1]], )" + anims);
  EXPECT_THAT(run({"bake", ".", "-o", "out"}).err, HasSubstr("sprites[0].keep"));
}

TEST_F(Character, FinishedArtGetsNoCleaningAdvice) {
  std::vector<Image> frames;
  for (const int x : {0, 6, 0, 6}) frames.push_back(boxed(knight(), {26, 26}, 2 + x, 2));
  frames[1].at(0, 0) = white;
  write("drawn.png", join_strip(frames));
  name(R"("file": "drawn.png", "frames": 4)");
  for (const Ran& ran : {run({"check", "."}), run({"check", "drawn.png", "--as", "loop", "--frames", "4"})}) {
    EXPECT_THAT(ran.err, HasSubstr("jitter"));
    for (const char* word : {"clean", "stabilize", "\"erase\""}) EXPECT_THAT(ran.err, Not(HasSubstr(word)));
  }
}

}  // namespace
}  // namespace kiln::test

#include <fmt/core.h>

#include <cmath>

#include "bake/fitted_shapes.h"
#include "bake/memory_project.h"
#include "codec/aseprite_writer.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

constexpr Rgba spot = rgb(0x00ff00);

/// A lopsided figure, with a spot of 3 by 3 whose middle is at (19.5, 5.5 + 3 × frame) in a cell of 28 by 32.
Image gunner(int frames, int zoom = 1) {
  Image strip(28 * frames * zoom, 32 * zoom);
  const auto block = [&](Rect box, Rgba color) {
    strip.paste(Image(box.w * zoom, box.h * zoom, color), box.x * zoom, box.y * zoom);
  };
  for (int frame = 0; frame < frames; ++frame) {
    block({28 * frame + 4, 8, 12, 22}, db32[4]);
    block({28 * frame + 6, 10, 3, 5 + frame}, db32[8]);
    block({28 * frame + 15, 2, 9, 14}, db32[1]);
    block({28 * frame + 18, 4 + 3 * frame, 3, 3}, spot);
  }
  return strip;
}

constexpr std::string_view on_spot = R"("points": {"muzzle": {"all": [19.5, 5.5], "frames": {"1": [19.5, 8.5]}}})";

class Markers : public testing::Test {
 protected:
  Markers() { project.files["a.png"] = encode_png(gunner(2)); }

  const Sprite& bake(const std::string& fields, const PackOptions& pack = {}) {
    const Result<Baked> made = project.bake(R"({"key": "a", )" + fields + "}", {pack});
    EXPECT_EQ(error_of(made).message(), "");
    atlas = made.value().atlas;
    return *atlas.find("a");
  }

  /// In every cell, the muzzle is within a pixel of the middle of what is green.
  void expect_on_spot(const std::string& fields, const PackOptions& pack = {}) {
    const Sprite& sprite = bake(fields, pack);
    ASSERT_FALSE(sprite.markers.empty()) << fields;
    for (int at = 0; at < sprite.headings * sprite.frames; ++at) {
      const Image cell = boxed_cell(atlas, sprite, 0, at / sprite.frames, at % sprite.frames);
      Position sum;
      double count = 0;
      for (int y = 0; y < cell.height(); ++y) {
        for (int x = 0; x < cell.width(); ++x) {
          if (cell.at(x, y).g < 150 || cell.at(x, y).r > 60) continue;
          sum = {sum.x + x + 0.5, sum.y + y + 0.5};
          ++count;
        }
      }
      const Position point = sprite.markers.front().places[at].at(0);
      EXPECT_LE(std::hypot(point.x - sum.x / count, point.y - sum.y / count), pack.upscale)
          << fields << " in cell " << at;
    }
  }

  MemoryProject project;
  Atlas atlas;
};

TEST_F(Markers, StayOnTheirPixelAtEveryHeading) {
  for (const char* more :
       {"", R"(, "pivotX": 0.3, "pivotY": 0.8)", R"(, "faces": "east")", R"(, "fitFootprint": true)"}) {
    expect_on_spot(fmt::format(R"("file": "a.png", "frames": 2, "headings": 24, {}{})", on_spot, more));
  }
  project.write("programs/a.lua", R"(palette {spot = "#00ff00"}
    return {size = {14, 30}, frames = 2, headings = 24, pivot = {7, 22},
            points = {muzzle = {all = {8.5, 2.5}, frames = {[1] = {8.5, 5.5}}}},
            draw = function(c, frame) c:rect(4, 0, 9, 28, "brown"):rect(7, 1 + 3 * frame, 3, 3, "spot") end})");
  expect_on_spot(R"("ss": 1)");
  expect_on_spot(R"("ss": 2)", {.upscale = 2});
}

TEST_F(Markers, FollowMirroringScalingAndAdjustments) {
  for (
      const char* fields : {
          R"("file": "a.png", "frames": 2, "faces": "left")",
          R"("file": "a.png", "frames": 2, "fw": 56, "fh": 64)",
          R"("file": "a.png", "frames": 2, "height": 56)",
          R"("file": {"east": "a.png"}, "frames": 2, "mirror": true)",
          R"("file": {"west": "a.png"}, "frames": 2, "mirror": true, "adjust": [{"frame": 1, "dx": 3, "turn": 20}])",
          R"("file": "a.png", "frames": 2, "adjust": [{"frame": 0, "flip": true, "dy": -9}, {"frame": 1, "turn": 90, "resize": 2}])",
          R"("file": "a.png", "frames": 2, "anims": {"idle": [0, 1], "hit": {"range": [1, 1], "adjust": [{"frame": 0, "turn": 130}]}})",
      }) {
    expect_on_spot(fmt::format("{}, {}", fields, on_spot));
  }
}

TEST_F(Markers, AreInARawSheetsPixelsFromEachDrawingsBox) {
  Image sheet(28 * 2 * 8, 32 * 8 + 20, rgb(0xff00ff));
  const Image art = gunner(2, 8);
  for (int y = 0; y < art.height(); ++y) {
    for (int x = 0; x < art.width(); ++x) {
      if (art.at(x, y).a != 0) sheet.at(x, y + 13 * (x / 224)) = art.at(x, y);
    }
  }
  project.files["raw.png"] = encode_png(sheet);
  for (const char* size : {"", R"(, "height": 42)"}) {
    expect_on_spot(fmt::format(R"("file": "raw.png", "finished": false, "frames": 2, "freezeStatic": false{},
      "points": {{"muzzle": {{"all": [124, 28], "frames": {{"1": [124, 52]}}}}}})",
                               size));
  }
}

TEST_F(Markers, TakeTheNarrowestWord) {
  const Sprite& sprite = bake(R"("file": "a.png", "frames": 2, "points": {"hand": [1, 1], "gone": null},
    "hitboxes": {"sword": {"frames": {"1": [2, 3, 4, 5]}}},
    "anims": {"idle": [0, 0], "hit": {"range": [0, 1], "sequence": [1], "points": {"hand": {"frames": {"1": [7, 7]}}}}})");
  EXPECT_EQ(sprite.point("hand", {"idle"}), (Position{1, 1}));
  EXPECT_EQ(sprite.point("hand", {"hit"}), (Position{7, 7}));
  EXPECT_EQ(sprite.point("sword", {"hit"}), std::nullopt);
  EXPECT_TRUE(sprite.hitbox("sword", {"idle"}).empty());
  EXPECT_EQ(bounds_of(sprite.hitbox("sword", {"hit"})), (Bounds{2, 3, 4, 5}));
  EXPECT_EQ(sprite.markers.size(), 2);
}

TEST_F(Markers, KeepABoxABoxAtQuarterTurnsAndWhenMirrored) {
  const Sprite& turned = bake(R"("file": "a.png", "frames": 2, "headings": 8, "hitboxes": {"gun": [14, 2, 10, 4]})");
  const double middle = turned.pivot.x;
  EXPECT_THAT(turned.hitbox("gun", {.angle = 90}),
              testing::ElementsAreArray(Bounds{middle + 10, middle, 4, 10}.corners()));
  EXPECT_FALSE(is_upright_box(turned.hitbox("gun", {.angle = 45})));
  const Sprite& flipped = bake(R"("file": "a.png", "frames": 2, "faces": "left", "hitboxes": {"gun": [14, 2, 10, 4]})");
  EXPECT_THAT(flipped.hitbox("gun", {}), testing::ElementsAreArray(Bounds{4, 2, 10, 4}.corners()));
}

TEST_F(Markers, PassBetweenAProgramAndItsSheet) {
  project.programs["a"] = {.size = {14, 16},
                           .draw =
                               [](Canvas& canvas, int) {
                                 canvas.rect({2, 2, 6, 6}, Ink::gray);
                               },
                           .marks = {{MarkKind::point, "top", {{7, 1}}}}};
  const std::string fields =
      R"("frames": 2, "fw": 28, "fh": 32, "points": {"hand": [3, 3]}, "hitboxes": {"all": "bounds"})";
  EXPECT_EQ(bake(R"("file": "a.png", )" + fields).point("top", {}), (Position{14, 2}));
  const Sprite& stand_in = bake(R"("file": "missing.png", )" + fields);
  EXPECT_EQ(stand_in.point("top", {}), (Position{7, 1}));
  EXPECT_EQ(stand_in.point("hand", {}), std::nullopt);
  EXPECT_EQ(bounds_of(stand_in.hitbox("all", {})), (Bounds{2, 2, 6, 6}));
}

TEST_F(Markers, ComeFromAsepritesSlices) {
  const Image strip = gunner(2);
  const Clip clip{.frames = {Image(strip.crop({0, 0, 28, 32})), Image(strip.crop({28, 0, 28, 32}))},
                  .markers = {{MarkKind::point, "muzzle", {{{19.5, 5.5}}, {{19.5, 8.5}}}}}};
  project.files["a.aseprite"] = codec::encode_aseprite(clip).value();
  expect_on_spot(R"("file": "a.aseprite", "headings": 24)");
  expect_on_spot(R"("file": {"east": "a.aseprite"}, "mirror": true, "height": 56)");
}

TEST_F(Markers, NameTheFieldOfAFault) {
  const auto fault = [&](const std::string& fields) {
    const std::string text = R"({"sprites": [{"key": "a", "file": "a.png", "frames": 2, )" + fields + "}]}";
    const Result<Manifest> manifest = parse_manifest(text);
    return (manifest ? error_of(kiln::bake(project.input(text))) : manifest.error()).message();
  };
  EXPECT_THAT(fault(R"("points": {"p": {"frames": {"2": [1, 1]}}})"),
              HasSubstr("points.p.frames.2: there is no frame 2"));
  EXPECT_THAT(fault(R"("points": {"p": {"east": [1, 1]}})"), HasSubstr("points.p.east: no frame was painted"));
  EXPECT_THAT(fault(R"("points": {"p": {"2": [1, 1]}})"), HasSubstr(R"("frames": {"2")"));
  EXPECT_THAT(fault(R"("points": {"p": [1, 1, 2]})"), HasSubstr("points.p"));
  EXPECT_THAT(fault(R"("hitboxes": {"h": [1, 1, 0, 2]})"), HasSubstr("hitboxes.h[2]"));
  EXPECT_THAT(fault(R"("hitboxes": {"h": "bdy"})"), HasSubstr("body"));
  for (const char* marks :
       {"points = {p = {1}}", "points = {p = {frames = {[4] = {1, 1}}}}", "hitboxes = {h = {{1, 1}, {2, 2}}}",
        "hitboxes = {h = {1, 1, 0/0, 2}}", "points = {p = {1e9, 0}}", "points = {{1, 1}}"}) {
    project.write("programs/b.lua", fmt::format("return {{size = {{4, 4}}, {}, draw = function() end}}", marks));
    EXPECT_EQ(error_of(project.bake("")).file, "programs/b.lua") << marks;
  }
}

TEST(FittedShapes, TheBodyLeavesOutABarrelAndKeepsTheLegs) {
  Image figure(40, 40);
  figure.paste(Image(12, 18, db32[4]), 10, 6);
  for (const int leg : {11, 18}) figure.paste(Image(3, 12, db32[4]), leg, 24);
  figure.paste(Image(16, 2, db32[4]), 22, 12);
  figure.paste(Image(1, 6, db32[4]), 12, 0);
  figure.paste(Image(30, 3, {0, 0, 0, 90}), 2, 36);
  EXPECT_EQ(bounds_of(body_box(std::array{&std::as_const(figure)})), (Bounds{10, 6, 12, 30}));
  EXPECT_EQ(bounds_of(solid_bounds(figure)), (Bounds{10, 0, 28, 36}));
  const Image blank(4, 4);
  EXPECT_TRUE(body_box(std::array{&blank}).empty() && solid_polygon(blank).empty() && solid_bounds(blank).empty());
}

TEST(FittedShapes, ThePolygonIsConvexSmallAndHoldsAllTheArt) {
  Random random(3);
  for (int turn = 0; turn < 60; ++turn) {
    Image blob(41, 41);
    const int wide = random.integer(0, 20);
    const int tall = random.integer(0, 20);
    for (int y = 0; y < 41; ++y) {
      for (int x = 0; x < 41; ++x) {
        const bool is_inside = std::hypot((x - 20) / (wide + 0.5), (y - 20) / (tall + 0.5)) <= 1;
        if (is_inside || (turn % 2 == 0 && random.integer(0, 300) == 0)) blob.at(x, y) = db32[4];
      }
    }
    const Corners polygon = solid_polygon(blob);
    ASSERT_THAT(polygon.size(), testing::AllOf(testing::Ge(4), testing::Le(8)));
    double area = 0;
    for (std::size_t side = 0; side < polygon.size(); ++side) {
      const auto [a, b] = std::pair(polygon[side], polygon[(side + 1) % polygon.size()]);
      area += (a.x * b.y - b.x * a.y) / 2;
      for (int at = 0; at < 41 * 41; ++at) {
        const Position middle{at % 41 + 0.5, std::floor(at / 41.0) + 0.5};
        if (blob.pixels()[at].a != 0) {
          ASSERT_GT((b.x - a.x) * (middle.y - a.y) - (b.y - a.y) * (middle.x - a.x), 0);
        }
      }
    }
    EXPECT_LE(area, static_cast<double>(content_bounds(blob).size().area()) + 1e-6);
  }
}

}  // namespace
}  // namespace kiln::test

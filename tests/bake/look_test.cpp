#include "bake/inspection.h"
#include "bake/memory_project.h"
#include "support/lighting.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

constexpr Rgba cast_shadow{0, 0, 0, 96};

Rgba color_of(Ink ink) { return db32[static_cast<int>(ink) - static_cast<int>(Ink::black)]; }

std::int64_t count(const Image& image, Rgba color) { return std::ranges::count(image.pixels(), color); }

Image trimmed_cell(const Baked& baked, const std::string& key, int heading = 0, int team = 0) {
  return Image(baked.atlas.pixels(baked.atlas.find(key)->cell(team, heading, 0)));
}

class Look : public testing::Test {
 protected:
  void write(const std::string& key, const std::string& fields, const std::string& body) {
    project.write("programs/" + key + ".lua",
                  "return {size = {24, 24}, " + fields + ", draw = function(c) " + body + " end}");
  }
  [[nodiscard]] Baked bake(const std::string& manifest = "{}") const {
    return kiln::bake(project.input(manifest)).value();
  }

  static void expect_lit_from(const Baked& baked, double degrees, double within) {
    const Sprite& sprite = *baked.atlas.find("a");
    for (int heading = 0; heading < sprite.headings; ++heading) {
      const Image opposite = boxed_cell(baked.atlas, sprite, 0, (heading + sprite.headings / 2) % sprite.headings);
      EXPECT_LE(degrees_apart(light_direction(boxed_cell(baked.atlas, sprite, 0, heading), opposite), degrees), within)
          << heading;
    }
  }

  static constexpr const char* box = R"(c:rect(5, 5, 14, 14, "steel"):rim_light():outline())";
  MemoryProject project;
};

TEST_F(Look, LightComesFromTheSunAtEveryHeading) {
  write("a", "headings = 24, sunlit = true", box);
  expect_lit_from(bake(), 315, 23);
  expect_lit_from(bake(R"({"sun": "east"})"), 90, 23);
  expect_lit_from(bake(R"({"sprites": [{"key": "a", "ss": 3, "keepDetails": true}]})"), 315, 23);
  write("a", "headings = 6, sunlit = true", R"(c:circle(12, 12, 10, "steel"):rim_light { width = 5 })");
  expect_lit_from(bake(), 315, 5);
}

TEST_F(Look, LightFollowsStampsMirrorsAndRecolouring) {
  write("a", "headings = 4, sunlit = true", R"(
    local part = canvas(6, 14):fill("gray"):rim_light():recolor("gray", "steel")
    c:stamp(part, 2, 5, { flip_x = true, quarters = 2 }):mirror())");
  const Image cell = trimmed_cell(bake(), "a", 2);
  for (const int left : {0, 14}) {
    EXPECT_EQ(cell.at(left, 7), color_of(Ink::steel));
    EXPECT_EQ(cell.at(left + 5, 7), color_of(Ink::iron));
  }
  EXPECT_EQ(cell.at(2, 0), color_of(Ink::steel));
  EXPECT_EQ(cell.at(2, 13), color_of(Ink::iron));
}

TEST_F(Look, WhatIsDrawnOverARimIsNotLit) {
  write("a", "headings = 4, sunlit = true", box + std::string(R"(:rect(10, 0, 4, 12, "red"))"));
  const Baked baked = bake();
  for (int heading = 0; heading < 4; ++heading)
    EXPECT_EQ(count(trimmed_cell(baked, "a", heading), color_of(Ink::red)), 48);
}

TEST_F(Look, ALitRimIsOnePixelThickAndUnbroken) {
  write("a", "headings = 24, sunlit = true", box);
  const Image cell = trimmed_cell(bake(), "a", 1);
  for (int y = 5; y < 12; ++y)
    EXPECT_EQ(count(Image(cell.crop({0, y, cell.width(), 1})), color_of(Ink::silver)), 1) << y;
}

TEST_F(Look, TheManifestOverrulesAProgram) {
  write("a", "headings = 8", box);
  write("b", "headings = 8, sunlit = true, altitude = 3, outer_outline = true, keep_details = true", box);
  const Baked own = bake();
  const Baked swapped = bake(R"({"sprites": [
    {"key": "a", "sunlit": true, "altitude": 3, "outerOutline": true, "keepDetails": true},
    {"key": "b", "sunlit": false, "castShadow": false, "outerOutline": false, "keepDetails": false}]})");
  for (int heading = 0; heading < 8; ++heading) {
    EXPECT_NE(trimmed_cell(own, "a", heading), trimmed_cell(own, "b", heading));
    EXPECT_EQ(trimmed_cell(swapped, "a", heading), trimmed_cell(own, "b", heading));
    EXPECT_EQ(trimmed_cell(swapped, "b", heading), trimmed_cell(own, "a", heading));
  }
}

TEST_F(Look, APaintingThatWasLitFromBelowIsLitFromTheSun) {
  Image ball(200, 200);
  for (int y = 0; y < 200; ++y) {
    for (int x = 0; x < 200; ++x) {
      if (std::hypot(x - 99.5, y - 99.5) < 96)
        ball.at(x, y) = {clamp_byte(95 + y / 4), clamp_byte(105 + y / 4 + x % 3), 90, 255};
    }
  }
  project.files["ball.png"] = encode_png(ball);
  const Baked baked =
      bake(R"({"sprites": [{"key": "a", "file": "ball.png", "fh": 32, "headings": 8, "sunlit": true}]})");
  expect_lit_from(baked, 315, 10);
  const Image south = trimmed_cell(baked, "a", 4);
  const Image north = trimmed_cell(baked, "a", 0);
  for (const Image& cell : {north, south}) EXPECT_GT(luma(cell.at(7, 7)), luma(cell.at(24, 24)) + 20);
}

TEST_F(Look, ALitPaintingKeepsToItsPalette) {
  project.files["block.png"] = encode_png(finished_strip({20, 24}, 1, db32[23]));
  const Baked baked =
      bake(R"({"sprites": [{"key": "a", "file": "block.png", "headings": 8, "sunlit": true, "palette": "db32"}]})");
  expect_lit_from(baked, 315, 30);
  for (const Rgba color : baked.atlas.pages[0].pixels())
    EXPECT_TRUE(color.a == 0 || std::ranges::count(db32, color) == 1);
}

TEST_F(Look, AShadowFallsOneWayAndStaysInTheBox) {
  for (const int headings : {1, 7, 24}) {
    write("a", "altitude = 3, headings = " + std::to_string(headings), R"(c:fill("red"))");
    const Baked baked = bake(R"({"sun": "north-east"})");
    const Sprite& sprite = *baked.atlas.find("a");
    for (int heading = 0; heading < headings; ++heading) {
      const Image cell = boxed_cell(baked.atlas, sprite, 0, heading);
      EXPECT_EQ(count(cell, cast_shadow), count(trimmed_cell(baked, "a", heading), cast_shadow));
      EXPECT_EQ(shadow_step(cell, cell, 5), (Point{-3, 3})) << heading;
    }
  }
}

TEST_F(Look, AShadowMovesNoPointOfTheSprite) {
  const std::string fields = "mount = {3, 4}, points = {gun = {7, 1}}, pivot = {12, 20}";
  write("a", fields, box);
  write("b", fields + ", altitude = 5, outer_outline = true", box);
  const Baked baked = bake();
  const auto from_pivot = [&](const std::string& key) {
    const Sprite& sprite = *baked.atlas.find(key);
    const Affine move = Affine::move(-sprite.pivot.x, -sprite.pivot.y);
    const Rect body = content_bounds(boxed_cell(baked.atlas, sprite));
    const double outline = key == "b" ? 1 : 0;
    return std::vector{move(sprite.mounts[0]), move(*sprite.point("gun", {})),
                       move({body.x + outline, body.y + outline})};
  };
  EXPECT_EQ(from_pivot("a"), from_pivot("b"));
}

TEST_F(Look, AShadowCastApartIsASpriteToDrawAtTheSamePlace) {
  write("a", R"(headings = 24, frames = 2, altitude = 9, cast_shadow = "apart")", R"(c:rect(4, 0, 16, 24, "team"))");
  const Baked baked = project.bake("").value();
  const Sprite& body = *baked.atlas.find("a");
  const Sprite& shadow = *baked.atlas.find("a.shadow");
  EXPECT_EQ(std::tie(shadow.size, shadow.pivot, shadow.headings, shadow.animations),
            std::tie(body.size, body.pivot, body.headings, body.animations));
  EXPECT_TRUE(shadow.teams.empty());
  for (int heading = 0; heading < 24; ++heading) {
    const Image own = boxed_cell(baked.atlas, body, 1, heading, 1);
    const Image cast = boxed_cell(baked.atlas, shadow, 0, heading, 1);
    EXPECT_EQ(count(own, cast_shadow), 0);
    EXPECT_EQ(count(cast, cast_shadow), count(own, rgb(0xd03b3b)));
    EXPECT_EQ(shadow_step(own, cast, 10), (Point{9, 9}));
  }
  write("a.shadow", "frames = 1", box);
  EXPECT_THAT(error_of(project.bake("")).cause, HasSubstr("shadow that is cast apart"));
}

TEST_F(Look, ASheetTakesItsProgramsShadow) {
  write("a", R"(headings = 8, cast_shadow = "apart")", box);
  project.files["block.png"] = encode_png(finished_strip({20, 24}));
  const Baked baked = project.bake(R"({"key": "a", "file": "block.png"})").value();
  EXPECT_EQ(baked.atlas.find("a.shadow")->source, Source::sheet);
}

TEST_F(Look, AShadowShowsThroughASoftEdge) {
  Image soft(8, 8, {200, 100, 0, 60});
  soft.paste(Image(6, 6, {200, 100, 0, 255}), 1, 1);
  project.files["soft.png"] = encode_png(soft);
  const Baked baked = bake(R"({"sprites": [{"key": "a", "file": "soft.png", "finished": true, "castShadow": true}]})");
  EXPECT_EQ(trimmed_cell(baked, "a").at(7, 5), blend_over({200, 100, 0, 60}, cast_shadow));
}

TEST_F(Look, AnOuterOutlineEatsNothingAndIsClosed) {
  const std::string aerial = R"(c:rect(6, 12, 12, 12, "steel"):line(12, 0, 12, 12, "red"))";
  write("a", "headings = 24", aerial);
  write("b", R"(headings = 24, outer_outline = "team_dark")", aerial);
  const Baked baked = project.bake("").value();
  for (int heading = 0; heading < 24; ++heading) {
    const Image plain = trimmed_cell(baked, "a", heading);
    const Image ringed = trimmed_cell(baked, "b", heading, 1);
    ASSERT_EQ(ringed.size(), plain.bounds().grown(1).size());
    const auto own = [&](int x, int y) { return plain.bounds().contains(x, y) ? plain.at(x, y) : Rgba{}; };
    for (int y = -1; y <= plain.height(); ++y) {
      for (int x = -1; x <= plain.width(); ++x) {
        const bool touches = own(x - 1, y).a + own(x + 1, y).a + own(x, y - 1).a + own(x, y + 1).a > 0;
        const Rgba ring = touches ? team_ramp(rgb(0xd03b3b))[1] : Rgba{};
        ASSERT_EQ(ringed.at(x + 1, y + 1), own(x, y).a != 0 ? own(x, y) : ring) << heading;
      }
    }
  }
}

TEST_F(Look, KeptLinesAreOnePixelThickAndUnbroken) {
  write("a", "headings = 24, keep_details = true",
        R"(c:fill("steel"):rect(6, 2, 1, 20, "red"):rect(15, 2, 1, 20, "lime"))");
  const Baked baked = bake();
  for (int heading = 1; heading < 6; ++heading) {
    const Image cell = trimmed_cell(baked, "a", heading);
    for (const Ink ink : {Ink::red, Ink::lime}) {
      Image line = cell;
      for (Rgba& color : line.pixels()) color = color == color_of(ink) ? color : Rgba{};
      const Rect reach = content_bounds(line);
      EXPECT_EQ(count(line, color_of(ink)), std::max(reach.w, reach.h)) << heading;
      EXPECT_NEAR(std::hypot(reach.w, reach.h), 20, 2.5) << heading;
    }
  }
}

TEST_F(Look, KeptDetailsHaveOneShapeAtEveryHeading) {
  write("a", "headings = 24, keep_details = true",
        R"(c:fill("steel"):rect(4, 5, 2, 2, "red"):circle(16, 16, 2, "lime"):rect(15, 15, 2, 2, "white"))");
  const Baked baked = bake();
  for (int heading = 0; heading < 24; ++heading) {
    const Image cell = trimmed_cell(baked, "a", heading);
    EXPECT_EQ((std::vector{count(cell, color_of(Ink::red)), count(cell, color_of(Ink::lime)),
                           count(cell, color_of(Ink::white))}),
              (std::vector<std::int64_t>{4, 8, 4}));
  }
}

TEST_F(Look, KeptDetailsStayInTheBoxAboutAnyPivot) {
  for (const char* pivot : {"{12, 12}", "{0.5, 0.5}", "{-30, 40}", "{23, 2}"}) {
    write("a", std::string("headings = 40, keep_details = true, sunlit = true, pivot = ") + pivot,
          R"(c:stripes(0, 0, 24, 24, {"red", "clear", "lime"}):rim_light())");
    const Baked baked = bake();
    const Sprite& sprite = *baked.atlas.find("a");
    for (const Cell& cell : sprite.cells) {
      const Rect place{cell.offset.x, cell.offset.y, cell.rect.w, cell.rect.h};
      EXPECT_EQ(intersect(place, {0, 0, sprite.size.w, sprite.size.h}), place) << pivot;
    }
  }
}

TEST_F(Look, AnEmptyFrameStaysEmpty) {
  const std::string all = R"("headings": 8, "sunlit": true, "altitude": 3, "outerOutline": true, "keepDetails": true)";
  write("a", "frames = 1", "");
  Image strip = finished_strip({12, 12}, 2);
  strip.paste(Image(12, 12), 12, 0);
  project.files["b.png"] = encode_png(strip);
  const Baked baked =
      project.bake(R"({"key": "a", )" + all + R"(}, {"key": "b", "file": "b.png", "frames": 2, )" + all + "}").value();
  EXPECT_TRUE(baked.atlas.find("a")->cell(0, 1, 0).rect.empty());
  EXPECT_TRUE(baked.atlas.find("b")->cell(0, 1, 1).rect.empty());
}

TEST_F(Look, BadWordsNameTheirField) {
  for (const std::string field :
       {"altitude = 300", R"(cast_shadow = "away")", R"(outer_outline = "lighter")", "sunlit = 1"}) {
    write("a", field, box);
    EXPECT_EQ(error_of(project.bake("")).field, field.substr(0, field.find(' ')));
  }
}

}  // namespace
}  // namespace kiln::test

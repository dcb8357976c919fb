#include "spritekiln/atlas_json.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "spritekiln/random.h"
#include "support/pictures.h"

namespace kiln {
namespace {

using testing::HasSubstr;

Atlas small_atlas() {
  const Sprite rock{.key = "rock",
                    .size = {3, 2},
                    .pivot = {1.5, 1},
                    .frames = 2,
                    .animations = {{"default", {0, 1}, {125, 250}, Play::pingpong}},
                    .cells = {{0, {0, 0, 2, 2}, {1, 0}}, {}}};
  const Sprite tank{
      .key = "tank",
      .source = Source::program,
      .size = {4, 4},
      .pivot = {2, 2},
      .scale = 2,
      .headings = 2,
      .teams = {"blue", "red"},
      .mounts = {{2, 0.1}, {2, 3.9}},
      .animations = {{"idle", {0}, {100}}, {"die", {0}, {50}, Play::once}},
      .cells = {{0, {3, 0, 1, 2}, {}}, {0, {5, 0, 1, 2}, {}}, {0, {7, 0, 1, 2}, {}}, {0, {9, 0, 1, 2}, {3, 2}}}};
  return {.teams = {{"blue", rgb(0x3f6fe0)}, {"red", rgb(0xd03b3b)}},
          .pages = {Image(10, 2, rgb(0x102030))},
          .sprites = {rock, tank}};
}

std::string with(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

TEST(AtlasJson, WritesTheDocumentedText) {
  const Atlas atlas = small_atlas();
  EXPECT_EQ(write_atlas_json(atlas), with(R"({
  "format": "spritekiln-atlas", "version": 1, "premultiplied": false,
  "teams": [{"name": "blue", "color": "#3f6fe0"}, {"name": "red", "color": "#d03b3b"}],
  "pages": [
    {"image": "atlas-0.png", "w": 10, "h": 2, "hash": "HASH"}
  ],
  "sprites": {
    "rock": {
      "source": "sheet", "w": 3, "h": 2, "pivot": [1.5, 1], "scale": 1, "frames": 2, "headings": 1, "teams": [],
      "anims": {
        "default": {"frames": [0, 1], "durations": [125, 250], "play": "pingpong"}
      },
      "cells": [
        {"team": null, "heading": 0, "frame": 0, "page": 0, "x": 0, "y": 0, "w": 2, "h": 2, "ox": 1, "oy": 0},
        {"team": null, "heading": 0, "frame": 1, "page": 0, "x": 0, "y": 0, "w": 0, "h": 0, "ox": 0, "oy": 0}
      ]
    },
    "tank": {
      "source": "program", "w": 4, "h": 4, "pivot": [2, 2], "scale": 2, "frames": 1, "headings": 2, "teams": ["blue", "red"],
      "mounts": [[2, 0.1], [2, 3.9]],
      "anims": {
        "idle": {"frames": [0], "durations": [100], "play": "loop"},
        "die": {"frames": [0], "durations": [50], "play": "once"}
      },
      "cells": [
        {"team": "blue", "heading": 0, "frame": 0, "page": 0, "x": 3, "y": 0, "w": 1, "h": 2, "ox": 0, "oy": 0},
        {"team": "blue", "heading": 1, "frame": 0, "page": 0, "x": 5, "y": 0, "w": 1, "h": 2, "ox": 0, "oy": 0},
        {"team": "red", "heading": 0, "frame": 0, "page": 0, "x": 7, "y": 0, "w": 1, "h": 2, "ox": 0, "oy": 0},
        {"team": "red", "heading": 1, "frame": 0, "page": 0, "x": 9, "y": 0, "w": 1, "h": 2, "ox": 3, "oy": 2}
      ]
    }
  },
  "sounds": {}, "maps": {}
}
)",
                                          "HASH", fmt::format("{:016x}", pixel_hash(atlas.pages[0]))));
}

TEST(AtlasJson, ReadsBackWhatItWrote) {
  Atlas atlas = small_atlas();
  atlas.premultiplied = true;
  atlas.sprites[0].key = "a \"b\"\\\n野";
  atlas.teams[1].name = atlas.sprites[1].teams[1] = atlas.sprites[1].animations[1].name = "r\"\t";
  auto file = parse_atlas_json(write_atlas_json(atlas));
  ASSERT_OK(file);
  EXPECT_THAT(file->pages, testing::ElementsAre(PageFile{"atlas-0.png", {10, 2}, pixel_hash(atlas.pages[0])}));
  EXPECT_EQ(file->atlas.find("tank")->cell({.team = "r\"\t", .angle = 170}).rect, (Rect{9, 0, 1, 2}));
  file->atlas.pages = atlas.pages;
  EXPECT_EQ(file->atlas, atlas);
  EXPECT_EQ(parse_atlas_json(write_atlas_json({})).value().atlas, Atlas{});
}

TEST(AtlasJson, ReadsBackPointsAndHitboxes) {
  Atlas atlas = small_atlas();
  atlas.sprites[0].markers = {{MarkKind::point, "a \"tip\"", {{{0.25, -1}}, {}}},
                              {MarkKind::hitbox, "body", {Bounds{0.1, 0, 2.2, 2}.corners(), {{0, 0}, {3, 1}, {1, 2}}}}};
  atlas.sprites[0].markers[1].places[0][1].x = atlas.sprites[0].markers[1].places[0][2].x = 2.3;
  const std::string text = write_atlas_json(atlas);
  EXPECT_EQ(parse_atlas_json(text).value().atlas.sprites, atlas.sprites);
  EXPECT_FALSE(parse_atlas_json(with(text, ", null]", "]")).has_value()) << "a place is missing";
}

TEST(AtlasJson, AKeyThatIsNotUtf8StillGivesValidJson) {
  Atlas atlas = small_atlas();
  atlas.sprites[0].key = "caf\xE9";
  EXPECT_NE(parse_atlas_json(write_atlas_json(atlas)).value().atlas.find("caf\uFFFD"), nullptr);
}

TEST(AtlasJson, IgnoresUnknownFieldsAndOrder) {
  std::string text = write_atlas_json(small_atlas());
  text = with(text, R"("rock": {)", R"("zinc": {"glow": [1, {"x": 2}], )");
  text = with(text, R"("heading": 0, "frame": 0)", R"("heading": 0, "new": 1, "frame": 1)");
  text = with(text, R"("heading": 0, "frame": 1)", R"("heading": 0, "frame": 0)");
  const auto file = parse_atlas_json(text);
  ASSERT_OK(file);
  EXPECT_EQ(file->atlas.sprites[1].key, "zinc");
  EXPECT_EQ(file->atlas.sprites[1].cell(0, 0, 1).rect, (Rect{0, 0, 2, 2}));
}

TEST(AtlasJson, RefusesWhatWouldSendALookupAstray) {
  const struct {
    const char *was, *is, *says;
  } cases[] = {
      {R"("version": 1)", R"("version": 2)", "version 2 is newer"},
      {"spritekiln-atlas", "other", "format: this is not"},
      {"atlas-0.png", "../atlas-0.png", "pages[0].image"},
      {R"("hash": ")", R"("hash": "z)", "pages[0].hash"},
      {R"("frames": [0, 1])", R"("frames": [0, 2])", "rock.anims.default.frames[1]"},
      {"[125, 250]", "[125]", "durations"},
      {R"("frames": 2)", R"("frames": 3)", "3 cells"},
      {R"("frame": 1)", R"("frame": 0)", "an earlier cell"},
      {R"("page": 0)", R"("page": 1)", "cells[0].page"},
      {R"("x": 9)", R"("x": 10)", "outside its page"},
      {R"("ox": 3)", R"("ox": 4)", "cells[3].ox"},
      {R"("team": "red")", R"("team": "pink")", "cells[2].team"},
      {"[2, 0.1], ", "", "mounts"},
      {R"("anims": {)", R"("anims": {}, "old": {)", "no animation"},
      {R"("scale": 1, )", "", "\"scale\" is missing"},
  };
  for (const auto& [was, is, says] : cases) {
    const auto file = parse_atlas_json(with(write_atlas_json(small_atlas()), was, is), "out/atlas.json");
    ASSERT_FALSE(file.has_value()) << is;
    EXPECT_THAT(file.error().message(), testing::AllOf(testing::StartsWith("out/atlas.json:"), HasSubstr(says)));
  }
}

TEST(AtlasJson, WhateverIsAcceptedCanBeDrawn) {
  const std::string whole = write_atlas_json(small_atlas());
  const auto last_digit = static_cast<int>(whole.find_last_of("0123456789"));
  Random random(2);
  int accepted = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string text = whole;
    const std::size_t digit = text.find_first_of("0123456789", random.integer(0, last_digit));
    text.at(digit) = static_cast<char>('0' + random.integer(0, 9));
    const auto file = parse_atlas_json(text);
    if (!file) continue;
    ++accepted;
    for (const Sprite& sprite : file->atlas.sprites) {
      const Cell& cell = sprite.cell({.team = "red", .angle = 200, .time_ms = round});
      const Size page = file->pages.at(cell.page).size;
      EXPECT_TRUE(cell.rect.empty() || intersect(cell.rect, {0, 0, page.w, page.h}) == cell.rect);
    }
  }
  EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace kiln

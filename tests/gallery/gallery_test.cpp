#include "gallery/gallery.h"

#include <gmock/gmock.h>

#include <set>

#include "codec/bytes.h"
#include "core/pixel.h"
#include "manifest/json.h"
#include "png/animation.h"
#include "project/read_project.h"
#include "spritekiln/codec.h"
#include "support/files.h"
#include "support/pictures.h"

namespace kiln::gallery {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

constexpr std::string_view two_teams = R"([{"name": "red", "color": "#d03b3b"}, {"name": "blue", "color": "#3f6fe0"}])";

class Gallery : public testing::Test {
 protected:
  /// Each sprite can use `f`, a folder of three frames with team paint, and `g`, which has other colours.
  void project_with(const std::string& sprites, std::string_view teams = two_teams) const {
    for (const std::string folder : {"f", "g"}) {
      for (int frame = 0; frame < 3; ++frame) {
        Image image(12, 12);
        image.paste(Image(4, 6, {255, 0, 255, 255}), 2 + frame, 3);
        image.at(2 + frame, 3) = {10, static_cast<std::uint8_t>(folder[0] == 'f' ? 10 : 200), 10, 128};
        test::write_bytes(temp / "game" / folder / (std::to_string(frame) + ".png"), encode_png(image));
      }
    }
    test::write_text(temp / "game/manifest.json",
                     "{\"teams\": " + std::string(teams) + ", \"sprites\": [" + sprites + "]}");
  }

  Result<GallerySummary> write(GalleryJob job = {}) const {
    job.project = temp / "game";
    job.output = temp / "site";
    std::vector<Diagnostic> warnings;
    return write_gallery(job, serial_for, warnings);
  }

  [[nodiscard]] Clip clip_at(const std::string& path) const {
    return decode_clip(test::read_bytes(temp / "site" / path)).value();
  }

  void expect_as_in_game(const std::string& path, const std::string& key, Pose pose) const {
    const Atlas atlas = project::read_baked(temp / "game", {}).value().atlas;
    const Clip clip = clip_at(path);
    for (std::size_t index = 0; index < clip.frames.size(); ++index) {
      const Image& frame = clip.frames[index];
      EXPECT_EQ(Image(frame.crop(content_bounds(frame))), Image(atlas.pixels(atlas.find(key)->cell(pose)))) << path;
      if (!clip.durations.empty()) pose.time_ms += clip.durations[index];
    }
  }

  /// A block with a mark that moves from frame to frame.
  void program(const std::string& key, const std::string& fields, const std::string& ink = "team") const {
    test::write_text(temp / "game/programs" / (key + ".lua"),
                     "return {" + fields + ", draw = function(c, frame) c:rect(1, 1, c.width - 2, c.height - 2, '" +
                         ink + "'):pixel(1, 1 + frame, 'white'):shadow() end}");
  }

  /// By the rule of atlas.md, and trimmed.
  [[nodiscard]] static Image as_mounted(const Atlas& atlas, const Pose& pose, double aim) {
    const Sprite& hull = *atlas.find("tank");
    const Sprite& turret = *atlas.find("turret");
    const Position mount = hull.mounts[hull.heading_at(pose.angle)];
    Image scene(96, 96);
    const auto draw = [&](const Cell& cell, Position corner) {
      for (int at = 0; at < cell.rect.w * cell.rect.h; ++at) {
        const Point from{at % cell.rect.w, at / cell.rect.w};
        Rgba& under = scene.at(static_cast<int>(32 + corner.x) + cell.offset.x + from.x,
                               static_cast<int>(32 + corner.y) + cell.offset.y + from.y);
        under = blend_over(atlas.pixels(cell).at(from.x, from.y), under);
      }
    };
    draw(hull.cell(pose), {});
    draw(turret.cell({pose.animation, pose.team, aim, pose.time_ms}),
         {mount.x - turret.pivot.x, mount.y - turret.pivot.y});
    return trimmed(scene);
  }

  [[nodiscard]] static Image trimmed(const Image& image) { return Image(image.crop(content_bounds(image))); }

  [[nodiscard]] std::string text_at(const std::string& path) const {
    return std::string(codec::as_text(test::read_bytes(temp / "site" / path)));
  }

  test::TempDir temp;
};

TEST_F(Gallery, ThumbnailsAreTheGamesOwnCellsInBlueOrTheTeamAskedFor) {
  project_with(R"({"key": "u.tank", "file": "f", "durations": [100, 40, 250]})");
  EXPECT_EQ(write().value().team, "blue");
  EXPECT_THAT(clip_at("thumbnails/u.tank.png").durations, ElementsAre(100, 40, 250));
  EXPECT_THAT(clip_at("thumbnails/u.tank.gif").durations, ElementsAre(100, 40, 250));
  EXPECT_EQ(content_bounds(clip_at("thumbnails/u.tank.png").frames[2]), (Rect{2, 0, 4, 6}));
  expect_as_in_game("thumbnails/u.tank.png", "u.tank", {.team = "blue"});
  expect_as_in_game("stills/u.tank.png", "u.tank", {.team = "blue"});
  const Image blue = clip_at("stills/u.tank.png").frames[0];

  ASSERT_OK(write({.team = "red"}));
  expect_as_in_game("thumbnails/u.tank.png", "u.tank", {.team = "red"});
  EXPECT_NE(clip_at("stills/u.tank.png").frames[0], blue);
  EXPECT_THAT(write({.team = "pink"}).error().message(), HasSubstr("choose \"red\" or \"blue\""));

  ASSERT_OK(write({.scale = 3}));
  const Image large = clip_at("stills/u.tank.png").frames[0];
  ASSERT_EQ(large.size(), (Size{18, 18}));
  for (int at = 0; at < 18 * 18; ++at) EXPECT_EQ(large.at(at % 18, at / 18), blue.at(at % 18 / 3, at / 18 / 3));
}

TEST_F(Gallery, WithNoBlueItTakesTheFirstTeamOrNone) {
  project_with(R"({"key": "a", "file": "f"})", R"([{"name": "gold", "color": "#e0a526"}])");
  EXPECT_EQ(write().value().team, "gold");
  project_with(R"({"key": "a", "file": "f"})", "[]");
  EXPECT_EQ(write().value().team, "");
}

TEST_F(Gallery, PlaysEachAnimationAsTheGameDoesAndACharacterFacesTheViewer) {
  project_with(R"({"key": "a", "file": "f", "fps": 10, "anims": {"idle": [0, 0], "death": [0, 2],
                                                                "sway": {"play": "pingpong"}}},
                  {"key": "b", "file": {"north": "f", "south": "g"}})");
  ASSERT_OK(write());
  EXPECT_THAT(clip_at("animations/a/death.png").durations, ElementsAre(100, 100, 1100));
  EXPECT_EQ(clip_at("animations/a/sway.png").frames.size(), 4);
  expect_as_in_game("animations/a/sway.png", "a", {.animation = "sway", .team = "blue"});
  EXPECT_EQ(clip_at("thumbnails/a.png"), clip_at("animations/a/sway.png"));
  expect_as_in_game("thumbnails/b.png", "b", {.team = "blue", .angle = 180});
  EXPECT_GT(clip_at("turns/b.png").frames.size(), 1);
}

TEST_F(Gallery, NamesHoldAsSpritesComeAndGoAndOnlyItsOwnFilesAreRemoved) {
  project_with(R"({"key": "../A", "file": "f"}, {"key": "../a", "file": "g"}, {"key": "old", "file": "f"})");
  ASSERT_OK(write());
  const auto thumbnails = [&] { return project::list_files(temp / "site/thumbnails", project::Depth::all).value(); };
  std::vector<std::string> names = thumbnails();
  EXPECT_EQ(names.size(), 6);
  test::write_text(temp / "site/thumbnails/old.gif", "retouched");
  test::write_text(temp / "site/notes.txt", "mine");

  project_with(R"({"key": "../a", "file": "g"}, {"key": "../A", "file": "f"})");
  EXPECT_EQ(write().value().removed.size(), 3);
  std::erase(names, "old.png");
  EXPECT_EQ(thumbnails(), names);
  EXPECT_TRUE(fs::exists(temp / "site/notes.txt"));
  EXPECT_FALSE(fs::exists(temp / "site/animations/old"));
}

TEST_F(Gallery, LeavesAnotherSiteAloneAndItsOwnWhenTheBakeFails) {
  project_with(R"({"key": "a", "file": "f"})");
  test::write_text(temp / "site/index.html", "<h1>Mine</h1>");
  EXPECT_THAT(write().error().message(), HasSubstr("index.html: `gallery` did not write this file"));
  EXPECT_FALSE(fs::exists(temp / "site/thumbnails"));

  fs::remove(temp / "site/index.html");
  ASSERT_OK(write());
  project_with(R"({"key": "b", "file": "absent.png"})");
  EXPECT_FALSE(write());
  EXPECT_TRUE(fs::exists(temp / "site/thumbnails/a.png"));
}

TEST_F(Gallery, ReplacesAnEditedFileOnlyByForce) {
  project_with(R"({"key": "a", "file": "f"})");
  for (const std::string name : {"gallery.css", "index.html", "stills/a.png", "gallery.json"}) {
    ASSERT_OK(write());
    const Bytes ours = test::read_bytes(temp / "site" / name);
    Bytes edited = ours;
    edited.insert(edited.end() - 4, ' ');
    test::write_bytes(temp / "site" / name, edited);
    const Result<GallerySummary> refused = write({.title = "Another"});
    ASSERT_FALSE(refused) << name;
    EXPECT_EQ(refused.error().file, temp / "site" / name);
    EXPECT_THAT(refused.error().mend, HasSubstr("--force"));
    EXPECT_EQ(test::read_bytes(temp / "site" / name), edited);
    ASSERT_OK(write({.force = true}));
    EXPECT_EQ(test::read_bytes(temp / "site" / name), ours);
  }
}

TEST_F(Gallery, TakesOverASiteWhoseListingHasNoSeal) {
  project_with(R"({"key": "a", "file": "f"})");
  ASSERT_OK(write());
  std::string listing(codec::as_text(test::read_bytes(temp / "site/gallery.json")));
  const std::size_t seal = listing.find("  \"written\"");
  test::write_text(temp / "site/gallery.json", listing.erase(seal, listing.find('\n', seal) + 1 - seal));
  project_with(R"({"key": "a", "file": "g"}, {"key": "b", "file": "f"})");
  ASSERT_OK(write());
  expect_as_in_game("thumbnails/a.png", "a", {.team = "blue"});
}

TEST_F(Gallery, AHullCarriesItsTurretAsInTheGame) {
  project_with("");
  program("tank",
          "size = {12, 16}, headings = 8, mount = {6, 4}, frames = 2, anims = {moving = {frames = {0, 1}, fps = 5}}");
  program("turret", R"(size = {6, 12}, headings = 16, pivot = {3, 8}, frames = 3,
      anims = {idle = {frames = {0, 1, 2}, fps = 10}, firing = {frames = {2, 1}, play = "once"}})",
          "team_light");
  EXPECT_THAT(write().value().turrets, ElementsAre(Pair("tank", "turret")));
  const Atlas atlas = project::read_baked(temp / "game", {}).value().atlas;
  const Clip turn = clip_at("mounted/turns/tank.png");
  ASSERT_EQ(turn.frames.size(), 8);
  for (int at = 0; at < 8; ++at)
    EXPECT_EQ(trimmed(turn.frames[at]), as_mounted(atlas, {.team = "blue", .angle = 45.0 * at}, 45.0 * at)) << at;
  const Clip aim = clip_at("mounted/aims/tank.png");
  ASSERT_EQ(aim.frames.size(), 16);
  for (int at = 0; at < 16; ++at)
    EXPECT_EQ(trimmed(aim.frames[at]), as_mounted(atlas, {.team = "blue"}, 22.5 * at)) << at;

  // Loops of 400 and 300 ms start together again after 1,200.
  const Clip moving = clip_at("mounted/thumbnails/tank.png");
  EXPECT_EQ(moving.durations, std::vector(12, 100));
  for (int at = 0; at < std::ssize(moving.frames); ++at)
    EXPECT_EQ(trimmed(moving.frames[at]), as_mounted(atlas, {"moving", "blue", 0, std::int64_t{100} * at}, 0)) << at;
  EXPECT_EQ(trimmed(clip_at("mounted/animations/tank/firing.png").frames[0]), as_mounted(atlas, {"firing", "blue"}, 0));
  expect_as_in_game("thumbnails/tank.png", "tank", {.team = "blue"});
}

TEST_F(Gallery, ATurretOfAnotherScaleKeepsItsSizeInTheWorld) {
  program("tank", "size = {12, 16}, mount = {6, 4}");
  program("turret", "size = {6, 12}, pivot = {3, 8}", "red");
  project_with("");
  ASSERT_OK(write({.scale = 2}));
  const Clip doubled = clip_at("mounted/stills/tank.png");
  for (const std::string finer : {"tank", "turret"}) {
    project_with(R"({"key": ")" + finer + R"(", "ss": 2})");
    ASSERT_OK(write());
    EXPECT_EQ(clip_at("mounted/stills/tank.png"), doubled) << finer;
  }
}

TEST_F(Gallery, PairsByKeysUnlessItIsTold) {
  project_with("");
  for (const char* hull : {"u.apc", "u.boat", "u.tank"}) program(hull, "size = {8, 8}, mount = {4, 4}");
  for (const char* other : {"tur.boat", "tur.tank", "a=b"}) program(other, "size = {4, 4}");
  EXPECT_THAT(write().value().turrets, ElementsAre(Pair("u.boat", "tur.boat"), Pair("u.tank", "tur.tank")));
  EXPECT_THAT(write({.turrets = {"u.apc=a=b", "u.boat="}}).value().turrets,
              ElementsAre(Pair("u.apc", "a=b"), Pair("u.tank", "tur.tank")));
  EXPECT_FALSE(fs::exists(temp / "site/mounted/thumbnails/u.boat.png"));
  EXPECT_THAT(write({.turrets = {"u.apc=gun"}}).error().message(), HasSubstr("no sprite \"gun\""));
  EXPECT_THAT(write({.turrets = {"car=tur.tank"}}).error().message(), HasSubstr("no sprite \"car\""));
  EXPECT_THAT(write({.turrets = {"a=b=tur.tank"}}).error().message(), HasSubstr("\"a=b\" has no mount"));
}

TEST_F(Gallery, HasTheGamesFacesMapsAndSoundsForAsLongAsTheProjectDoes) {
  test::write_bytes(temp / "game/orc.png", test::read_bytes(test::source_dir() / "examples/react/public/orc.png"));
  test::write_text(temp / "game/manifest.json", R"({"species": [{"key": "orc", "file": "orc.png"}],
      "sounds": [{"key": "ui.click", "preset": "click"}], "maps": [{"key": "isles", "seed": 7, "size": [24, 24]}]})");
  ASSERT_OK(write());
  const Baked baked = project::read_baked(temp / "game", {}).value();
  EXPECT_EQ(test::read_bytes(temp / "site/sounds/ui.click.wav"), encode_wav(baked.sounds[0]));
  EXPECT_EQ(clip_at("maps/isles.png").frames[0], draw_map(baked.maps[0]));

  const Species orc = Species::load(decode_image(test::read_bytes(temp / "game/orc.png")).value()).value();
  EXPECT_EQ(clip_at("faces/orc/base.png").frames[0], orc.portrait({}));
  JsonDocument listing = parse_json(text_at("gallery.json"), "").value();
  std::set<double> champions_hues;
  for (const Json face : Json(listing).at("species").at("orc").at("faces").items("faces", 11, 11)) {
    const std::string id(face.at("id").text());
    const bool champion = face.at("champion").boolean();
    const int scars = static_cast<int>(face.at("scars").items("scars", champion ? 1 : 0, 64).size());
    const Recipe recipe = orc.recipe({id, champion, champion ? 0.0 : 1.0, scars}).value();
    EXPECT_EQ(clip_at(std::string(face.at("picture").text())).frames[0], orc.portrait(recipe)) << id;
    if (champion) champions_hues.insert(recipe.hue);
  }
  EXPECT_FALSE(listing.error);
  EXPECT_EQ(champions_hues.size(), 6);

  project_with(R"({"key": "a", "file": "f"})");
  ASSERT_OK(write());
  for (const char* folder : {"faces", "maps", "sounds"}) EXPECT_FALSE(fs::exists(temp / "site" / folder)) << folder;
}

TEST(AnimatedPng, KeepsMoreColoursThanAPaletteHolds) {
  std::vector<Image> frames(3, Image(20, 20));
  int count = 0;
  for (Image& frame : frames) {
    for (Rgba& pixel : frame.pixels()) {
      ++count;
      pixel = {static_cast<std::uint8_t>(count), static_cast<std::uint8_t>(count / 8), 7,
               static_cast<std::uint8_t>(1 + count % 255)};
    }
  }
  const Result<Clip> clip = decode_clip(png::encode_animation(frames, std::vector{20, 60'000, 125}));
  ASSERT_OK(clip);
  EXPECT_EQ(clip->frames, frames);
  EXPECT_THAT(clip->durations, ElementsAre(20, 60'000, 125));
}

}  // namespace
}  // namespace kiln::gallery

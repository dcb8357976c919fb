#include "gallery/gallery.h"

#include <gmock/gmock.h>

#include "codec/bytes.h"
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

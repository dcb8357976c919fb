
#include "bake/memory_project.h"
#include "check/check.h"
#include "support/files.h"

namespace kiln::test {
namespace {

using check::ClipKind;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Frames = std::vector<Image>;

std::vector<std::string> names_of(const check::Findings& findings) {
  std::vector<std::string> names;
  for (const check::Finding& finding : findings) {
    names.push_back(std::string(finding.rule_name()) + (finding.severity == check::Severity::error ? "!" : ""));
  }
  return names;
}

/// The rules that fire, with `!` after an error.
std::vector<std::string> fired(const Frames& frames, ClipKind kind) {
  return names_of(check::check_clip(frames, kind));
}

void block(Image& image, Rect box, Rgba color) {
  image.paste(Image(box.w + 2, box.h + 2, db32[1]), box.x - 1, box.y - 1);
  image.paste(Image(box.size(), color), box.x, box.y);
}

/// 36 pixels tall, in a frame of 64.
Image person(int stride = 0, Point shift = {}) {
  Image image(64, 64);
  block(image, Rect{27 - stride, 40, 3, 11}.moved(shift.x, shift.y), db32[4]);
  block(image, Rect{34 + stride, 40, 3, 11}.moved(shift.x, shift.y), db32[4]);
  block(image, Rect{25, 26, 14, 14}.moved(shift.x, shift.y), db32[17]);
  block(image, Rect{28, 17, 8, 8}.moved(shift.x, shift.y), db32[7]);
  return image;
}

template <class Source>
Image remapped(const Image& image, const Source& source) {
  Image result(image.size());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const Point from = source(x, y);
      if (image.bounds().contains(from.x, from.y)) result.at(x, y) = image.at(from.x, from.y);
    }
  }
  return result;
}

Image fallen(const Image& image) {
  return remapped(image, [](int x, int y) { return Point{y, x}; });
}

template <class Change>
Image repainted(Image image, const Change& change) {
  int index = 0;
  for (Rgba& pixel : image.pixels()) {
    if (pixel.a != 0) change(pixel, index);
    ++index;
  }
  return image;
}

Frames walk() { return {person(0), person(2, {0, -1}), person(1), person(3, {0, -1})}; }

TEST(Death, PassesLyingOrDissolved) {
  Image crab(64, 64);
  block(crab, {14, 24, 34, 8}, db32[27]);
  block(crab, {14, 33, 34, 8}, db32[7]);
  EXPECT_THAT(fired({person(), fallen(person())}, ClipKind::death), IsEmpty());
  EXPECT_THAT(fired({crab, remapped(crab, [](int x, int y) { return Point{x, 63 - y}; })}, ClipKind::death), IsEmpty());
  EXPECT_THAT(fired({person(), person(1), Image(64, 64)}, ClipKind::death), IsEmpty());
  EXPECT_THAT(fired({person(), repainted(person(), [](Rgba& pixel, int) { pixel.a = 60; })}, ClipKind::death),
              IsEmpty());
}

TEST(Death, FailsOnAStandingPoseWhateverItsPixels) {
  const Image flash = repainted(person(), [](Rgba& pixel, int) { pixel = db32[21]; });
  for (const Frames& clip : {walk(), Frames{person(), flash}, Frames{person(), fallen(person()), person(2, {7, -5})}}) {
    EXPECT_THAT(fired(clip, ClipKind::death), ElementsAre("death-ends-standing!"));
  }
  EXPECT_THAT(fired({person()}, ClipKind::death), ElementsAre("missing-frame!"));
}

TEST(Loop, AWalkWithABobPasses) { EXPECT_THAT(fired(walk(), ClipKind::loop), IsEmpty()); }

TEST(Loop, EachFaultFiresItsOwnRule) {
  const auto with = [](const Image& third) { return Frames{person(0), person(2), third, person(3)}; };
  const Image noisy = repainted(person(1), [](Rgba& pixel, int at) { pixel.g += at % 2 == 0 ? 8 : -8; });
  const Image large = remapped(person(1), [](int x, int y) {
    return Point{32 + (x - 32) * 5 / 6, 34 + (y - 34) * 5 / 6};
  });
  const std::vector<std::pair<Frames, std::string>> faults = {
      {{person(0), person(1, {2, 0}), person(0, {4, 0}), person(1, {6, 0}), person(0, {8, 0})}, "loop-seam!"},
      {with(noisy), "shimmer"},
      {with(person(1, {4, 0})), "jitter!"},
      {with(large), "size-pop!"},
      {with(Image(64, 64)), "empty-frame!"},
      {with(person(2)), "repeated-frame"},
      {{person(0), person(2), person(0)}, "repeated-frame"}};
  for (const auto& [frames, rule] : faults) EXPECT_THAT(fired(frames, ClipKind::loop), ElementsAre(rule));
}

TEST(Picture, EachFaultFiresItsOwnRule) {
  const auto changed = [](const auto& change) {
    Image image = person();
    change(image);
    return fired({image}, ClipKind::still);
  };
  const auto backed = [](Image& image, int reach, Rgba color) {
    const Image art = image;
    for (int at = 0; at < 64 * 64; ++at) {
      const Rect near = intersect(Rect{at % 64, at / 64, 1, 1}.grown(reach), art.bounds());
      if (art.pixels()[at].a == 0 && !content_bounds(art.crop(near)).empty()) image.pixels()[at] = color;
    }
  };
  EXPECT_THAT(changed([](Image& image) { image = Image(image.crop(content_bounds(image))); }), IsEmpty());
  EXPECT_THAT(changed([&](Image& image) { backed(image, 64, rgb(0x808890)); }), ElementsAre("leftover-background!"));
  EXPECT_THAT(changed([](Image& image) { image.paste(Image(2, 8, rgb(0x00ff00)), 31, 42); }),
              ElementsAre("leftover-background!"));
  EXPECT_THAT(changed([&](Image& image) { backed(image, 1, rgb(0xeeeeee)); }), ElementsAre("halo"));
  EXPECT_THAT(changed([&](Image& image) { backed(image, 1, rgb(0x30a030)); }), ElementsAre("halo"));
  EXPECT_THAT(changed([](Image& image) { image.at(5, 5) = db32[21]; }), ElementsAre("specks"));
  EXPECT_THAT(fired({person(0, {0, -20})}, ClipKind::still), ElementsAre("cut-off"));
}

TEST(Strip, IsCutIntoItsCellsAndNotMended) {
  Frames frames = walk();
  EXPECT_THAT(names_of(check::check_artwork({{{join_strip(frames)}}}, ClipKind::loop).value()), IsEmpty());
  frames[2] = person(1, {5, 0});
  EXPECT_THAT(names_of(check::check_artwork({{{join_strip(frames)}}}, ClipKind::loop).value()), ElementsAre("jitter!"));
}

class Project : public testing::Test {
 protected:
  Project() { project.files["a.png"] = encode_png(person()); }

  std::vector<std::string> fired(const std::string& members, const std::vector<std::string>& images = {}) {
    BakeInput input = project.input("{" + members + "}");
    input.list = [&](const std::string& path) {
      return path == "run" ? Result<std::vector<std::string>>(images) : fail("it is no folder", "add it");
    };
    warnings.clear();
    return names_of(check::check_project(input, inspect(input).value(), images, serial_for, warnings));
  }
  static std::string sprite(const std::string& fields) { return R"("sprites": [{"key": "a", )" + fields + "}]"; }
  static std::string teams(const std::string& first, const std::string& second) {
    return R"("teams": [{"name": "x", "color": ")" + first + R"("}, {"name": "y", "color": ")" + second + "\"}]";
  }

  MemoryProject project;
  std::vector<Diagnostic> warnings;
};

TEST_F(Project, FindsFaultsOfEntriesAndFiles) {
  project.programs["a"] = {.size = {8, 8}, .draw = [](Canvas& canvas, int) { canvas.rect({2, 2, 4, 4}, Ink::red); }};
  EXPECT_THAT(fired(sprite(R"("file": "lost.png")")), ElementsAre("sheet-fallback!"));
  project.programs.clear();
  EXPECT_THAT(fired(sprite(R"("file": "a.png")"), {"a.png"}), IsEmpty());
  EXPECT_THAT(fired(sprite(R"("file": "a.png")"), {"a.png", "b.png"}), ElementsAre("unused-image"));
  EXPECT_THAT(fired(sprite(R"("file": "a.png", "pivotX": 0)")), ElementsAre("pivot-off-body"));
  const std::string sides = R"("file": {"north": "a.png", "south": "a.png", "east": "a.png"})";
  EXPECT_THAT(fired(sprite(sides)), ElementsAre("missing-direction"));
  EXPECT_THAT(fired(sprite(sides + R"(, "mirror": true)")), IsEmpty());
}

TEST_F(Project, FindsAGapInAFolderAndAStandingDeath) {
  for (const int number : {0, 1, 2, 3})
    project.files["run/" + std::to_string(number) + ".png"] = encode_png(walk()[number]);
  EXPECT_THAT(fired(sprite(R"("file": "run")"), {"run/0.png", "run/1.png", "run/2.png"}), IsEmpty());
  EXPECT_THAT(fired(sprite(R"("file": "run")"), {"run/0.png", "run/1.png", "run/3.png"}),
              ElementsAre("missing-frame!"));
  EXPECT_THAT(fired(sprite(R"("file": "run", "anims": {"death": [0, 1]})"), {"run/0.png", "run/1.png"}),
              ElementsAre("death-ends-standing!"));
}

TEST_F(Project, FindsFaultsOfColour) {
  const std::string fine = teams("#3f6fe0", "#d03b3b");
  EXPECT_THAT(fired(teams("#3f6fe0", "#4672dd")), ElementsAre("teams-alike!"));
  EXPECT_THAT(fired(teams("#c04030", "#608020")), ElementsAre("teams-alike"));
  Image painted = person();
  painted.paste(Image(6, 3, team_magenta[1]), 26, 27);
  project.files["a.png"] = encode_png(painted);
  EXPECT_THAT(fired(fine + "," + sprite(R"("file": "a.png")")), IsEmpty());
  EXPECT_THAT(fired(sprite(R"("file": "a.png")")), ElementsAre("team-paint-left"));
  painted.paste(Image(6, 3, rgb(0xe030a0)), 30, 35);
  project.files["a.png"] = encode_png(painted);
  EXPECT_THAT(fired(fine + "," + sprite(R"("file": "a.png")")), ElementsAre("team-paint-left!"));

  const std::string species = R"("species": [{"key": "s", "file": "a.png"}])";
  EXPECT_THAT(fired(species), IsEmpty());
  project.files["a.png"] = encode_png(repainted(person(), [](Rgba& pixel, int) { pixel = db32[24]; }));
  EXPECT_THAT(fired(species), ElementsAre("low-accent"));
}

TEST_F(Project, SaysNothingOfPinkThatTheBakeLeavesButNamesDimPaint) {
  const std::string entry = sprite(R"("file": "a.png")");
  const std::string with_teams = teams("#3f6fe0", "#d03b3b") + "," + entry;
  Image painted = person();
  painted.paste(Image(8, 8, rgb(0xe98af4)), 26, 27);
  painted.paste(Image(2, 2, rgb(0xd244e2)), 28, 29);
  project.files["a.png"] = encode_png(painted);
  EXPECT_THAT(fired(entry), IsEmpty());
  EXPECT_THAT(fired(with_teams), IsEmpty());
  painted.paste(Image(8, 8, rgb(0xc850c8)), 26, 27);
  project.files["a.png"] = encode_png(painted);
  EXPECT_THAT(fired(entry), IsEmpty());
  EXPECT_THAT(fired(with_teams), ElementsAre("team-paint-left"));
}

TEST_F(Project, WaivesARuleForAKey) {
  const std::string faulty = sprite(R"("file": "a.png", "pivotX": 0)");
  EXPECT_THAT(fired(faulty + R"(, "waive": {"a": ["pivot-off-body"]})"), IsEmpty());
  EXPECT_THAT(fired(faulty + R"(, "waive": {"*": ["pivot-off-body"]})"), IsEmpty());
  EXPECT_THAT(fired(faulty + R"(, "waive": {"b": ["pivot-off-body"], "a": ["pivot-of-body"]})"),
              ElementsAre("pivot-off-body"));
  EXPECT_THAT(warnings.at(0).mend, HasSubstr("\"pivot-off-body\""));
}

Image corpus_image(const std::filesystem::path& path) { return decode_image(read_bytes(path)).value(); }

TEST(Corpus, FinishedArtRaisesNoError) {
  SKIP_WITHOUT_CORPUS();
  for (const char* folder : {"portraits", "clean"}) {
    for (const auto& file : std::filesystem::directory_iterator(corpus_dir() / folder)) {
      if (file.path().extension() != ".png") continue;
      for (const ClipKind kind : {ClipKind::portrait, ClipKind::loop}) {
        const auto findings = check::check_artwork({{{corpus_image(file.path())}}}, kind).value();
        EXPECT_EQ(std::ranges::count(findings, check::Severity::error, &check::Finding::severity), 0) << file.path();
      }
    }
  }
}

TEST(Corpus, DeathsPassUntilTheyStandUpAgain) {
  SKIP_WITHOUT_CORPUS();
  for (const char* name : {"wizard-death", "ninja-death-north"}) {
    Frames frames;
    for (const char number : std::string("01234")) {
      frames.push_back(corpus_image(corpus_dir() / "clips" / name / (std::string("frame_00") + number + ".png")));
    }
    EXPECT_THAT(fired(frames, ClipKind::death),
                testing::Each(testing::Not(testing::AnyOf(HasSubstr("death"), HasSubstr("!")))));
    frames.push_back(remapped(frames.front(), [](int x, int y) { return Point{x - 9, y - 6}; }));
    EXPECT_THAT(fired(frames, ClipKind::death), Contains("death-ends-standing!"));
  }
  const Frames stroll = decode_clip(read_bytes(corpus_dir() / "formats/gif/sprite-walk.gif")).value().frames;
  EXPECT_THAT(fired(stroll, ClipKind::death), Contains("death-ends-standing!"));
}

}  // namespace
}  // namespace kiln::test

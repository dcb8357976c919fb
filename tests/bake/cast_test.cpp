#include <atomic>
#include <thread>

#include "bake/sheet_shelf.h"
#include "memory_project.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Rgba coat = rgb(0x2850c8);

/// Far enough apart that the cleaner does not level them as one paint.
Rgba badge(int drawing) {
  return rgb(0xff0000 - drawing / 6 * 0x550000 + drawing % 3 * 0x5500 + drawing / 3 % 2 * 0x55);
}

/// Blocks on green, each with its own badge left of its middle. Each row's are `shrink` shorter than the last's.
Bytes sheet_of(const std::vector<int>& rows, int height = 24, int shrink = 0) {
  constexpr int cell = 64;
  Image sheet(cell * std::ranges::max(rows), cell * static_cast<int>(rows.size()), rgb(0x00ff00));
  for (int row = 0, drawing = 0; row < std::ssize(rows); ++row, height -= shrink) {
    for (int column = 0; column < rows[row]; ++column) {
      Image block(height * 2 / 3, height, db32[1]);
      block.paste(Image(block.width() - 2, height - 2, coat), 1, 1);
      block.paste(Image(3, 5, badge(drawing++)), 2, 3);
      sheet.paste(block, column * cell + 12, row * cell + 56 - height);
    }
  }
  return encode_png(sheet);
}

class Cast : public testing::Test {
 protected:
  Cast() {
    project_.files = {{"grid.png", sheet_of({3, 3, 3, 3})},
                      {"row.png", sheet_of({4})},
                      {"large.png", sheet_of({2}, 36)},
                      {"ragged.png", sheet_of({3, 2})},
                      {"props.png", sheet_of({2, 2}, 48, 24)}};
  }

  /// One entry with these fields, beside others that are written out in `rest`.
  Result<Baked> bake_entry(const std::string& fields, const std::string& defaults = "", const std::string& rest = "") {
    return bake(project_.input(R"({"teams": [{"name": "red", "color": "#d03b3b"}, {"name": "gold", "color": "#e0b32f"}],
      "defaults": {"freezeStatic": false, "pitch": 1)" +
                               defaults + R"(}, "sprites": [{)" + fields + "}" + rest + "]}"));
  }
  const Sprite& sprite(const std::string& fields, const std::string& defaults = "", const std::string& rest = "") {
    const Result<Baked> result = bake_entry(fields, defaults, rest);
    EXPECT_TRUE(result.has_value()) << result.error().message();
    baked_ = result.value();
    return baked_.atlas.sprites.front();
  }
  Image picture_of(const Sprite& each, int heading = 0, int frame = 0) {
    return boxed_cell(baked_.atlas, each, 0, heading, frame);
  }
  /// The number of the drawing that each heading shows.
  std::vector<int> drawings(const Sprite& each, int frame = 0) {
    std::vector<int> found;
    for (int heading = 0; heading < each.headings; ++heading) {
      const Image image = picture_of(each, heading, frame);
      for (int drawing = 0; drawing < 12; ++drawing) {
        if (std::ranges::count(image.pixels(), badge(drawing)) > 0) found.push_back(drawing);
      }
    }
    return found;
  }
  int height_of(std::string_view key) { return baked_.atlas.find(key)->cells.front().rect.h; }

  MemoryProject project_;
  Baked baked_;
};

TEST_F(Cast, RowsColumnsAndFilesGiveHeadings) {
  const Sprite& rows =
      sprite(R"("key": "a", "file": "grid.png", "directions": ["south", "west", "east", "north"], "mount": [0, 1])");
  EXPECT_EQ(rows.frames, 3);
  EXPECT_THAT(drawings(rows, 1), ElementsAre(10, 7, 1, 4));
  EXPECT_EQ(rows.mounts, std::vector(4, Position{0, 1.0 * rows.size.h}));
  EXPECT_EQ(rows.pivot.y, content_bounds(picture_of(rows)).bottom());
  EXPECT_THAT(
      drawings(sprite(R"("key": "a", "file": "grid.png", "directions": {"columns": ["s", "e", "n"]}, "mirror": true)"),
               3),
      ElementsAre(11, 10, 9, 10));
  EXPECT_THAT(drawings(sprite(R"("key": "a", "file": "row.png", "directions": ["s", "w", "n", "e"])")),
              ElementsAre(2, 3, 0, 1));
  EXPECT_EQ(sprite(R"("key": "a", "file": {"ne": "row.png", "s": "row.png"})").headings, 8);
}

TEST_F(Cast, AMissingFacingIsMirroredOrBorrowed) {
  const std::string fields = R"("key": "a", "file": "grid.png", "directions": ["south", null, "east", "north"])";
  const Sprite& mirrored = sprite(fields + R"(, "mirror": true)");
  Image east = picture_of(mirrored, 1);
  for (int y = 0; y < east.height(); ++y) std::reverse(east.row(y), east.row(y) + east.width());
  EXPECT_EQ(picture_of(mirrored, 3), east);
  EXPECT_EQ(mirrored.pivot.x * 2, mirrored.size.w);
  EXPECT_THAT(baked_.warnings, IsEmpty());
  EXPECT_THAT(drawings(sprite(fields)), ElementsAre(9, 6, 0, 0));
  EXPECT_THAT(baked_.warnings.at(0).cause, HasSubstr("west shows south"));
}

TEST_F(Cast, OverlappingRangesShareFrames) {
  const Sprite& a = sprite(R"("key": "a", "file": "grid.png", "directions": ["s", "w", "e", "n"],
    "anims": {"walk": {"range": [1, 2], "durations": [50, 70], "play": "pingpong"}, "idle": [0, 1]})");
  EXPECT_EQ(a.frames, 3);
  EXPECT_EQ(*a.animation("walk"), (Animation{"walk", {1, 2}, {50, 70}, Play::pingpong}));
  EXPECT_THAT(drawings(a, 2), ElementsAre(11, 8, 2, 5));
}

TEST_F(Cast, AnimationsPickRowsAndDeathsPlayOnce) {
  const Sprite& a =
      sprite(R"("key": "a", "file": "grid.png", "anims": {"second": {"row": 1}, "all": {}, "death2": [0, 1],
    "falling-back-DEATH": [0, 1], "heroDies": [0, 1], "undead": [0, 1], "soldier": [0, 1], "dead": {"play": "loop"}})",
             R"(, "fps": 5)");
  EXPECT_EQ(*a.animation("second"), (Animation{"second", {3, 4, 5}, {200, 200, 200}}));
  EXPECT_EQ(a.animation("all")->frames.size(), 12);
  for (const char* name : {"death2", "falling-back-DEATH", "heroDies"})
    EXPECT_EQ(a.animation(name)->play, Play::once) << name;
  for (const char* name : {"undead", "soldier", "dead"}) EXPECT_EQ(a.animation(name)->play, Play::loop) << name;
  EXPECT_THAT(sprite(R"("key": "a", "file": "large.png", "play": "once", "durations": [10, 20])").animations,
              ElementsAre(Animation{"default", {0, 1}, {10, 20}, Play::once}));
}

TEST_F(Cast, SheetsOfTwoSizesShareOneHeight) {
  const Sprite& a = sprite(
      R"("key": "a", "height": 9, "ss": 2, "anims": {"walk": {"file": "large.png"}, "idle": {"file": "row.png"}})");
  EXPECT_THAT(a.animation("walk")->frames, ElementsAre(4, 5));
  for (const Cell& cell : a.cells) EXPECT_NEAR(cell.rect.h, 18, 1);
}

TEST_F(Cast, ErrorsSayWhatWasFound) {
  const struct {
    const char *fields, *field, *cause;
  } cases[] = {
      {R"("key": "a", "file": "grid.png", "directions": ["s", "n"])", "directions",
       "2 rows are named, but the sheet has 4 rows of 3"},
      {R"("key": "a", "file": "ragged.png", "directions": ["s", "n"])", "directions", "south has 3, north has 2"},
      {R"("key": "a", "file": {"s": "row.png", "n": "large.png"})", "file", "south has 4, north has 2"},
      {R"("key": "a", "file": "props.png", "directions": ["s", "n"], "anims": {"b": [0, 2]})", "anims",
       "each facing has 2 frames"},
      {R"("key": "a", "file": "row.png", "anims": {"b": {"row": 1}})", "anims.b.row", "1 row of 4"},
      {R"("key": "a", "file": "row.png", "anims": {"b": {"durations": [9]}})", "anims.b.durations",
       "1 duration for 4 frames"},
      {R"("key": "a", "anims": {"b": {"file": "lost.png"}})", "anims.b.file", "no such file"},
      {R"("key": "a", "file": "row.png", "object": 4)", "object", "4 objects"},
      {R"("key": "a", "file": "ragged.png", "row": 2)", "row", "2 rows of 3, 2"},
      {R"("keys": ["a", "b", "c"], "file": "large.png")", "keys", "3 names for 2 objects"},
      {R"("key": "a", "file": "row.png", "teamPaint": "lost.png")", "teamPaint", "no such file"},
  };
  for (const auto& [fields, field, cause] : cases) {
    const Diagnostic error = error_of(bake_entry(fields));
    EXPECT_EQ(error.field, std::string("sprites[0].") + field);
    EXPECT_THAT(error.cause, HasSubstr(cause));
  }
}

TEST_F(Cast, KeysRowAndObjectPickThings) {
  sprite(R"("keys": ["a", null, "b"], "file": "grid.png", "row": 1)", "",
         R"(, {"key": "c", "file": "grid.png", "object": 7},
    {"key": "d", "file": "grid.png", "row": 3},
    {"keys": [null, "e"], "file": "grid.png", "directions": {"columns": ["n", "e", "s"]}, "mirror": true})");
  std::vector<std::vector<int>> found;
  found.reserve(baked_.atlas.sprites.size());
  for (const Sprite& each : baked_.atlas.sprites) found.push_back(drawings(each, each.frames - 1));
  EXPECT_EQ(found, (std::vector<std::vector<int>>{{3}, {5}, {7}, {11}, {3, 4, 5, 4}}));
}

TEST_F(Cast, ThingsKeepTheirRelativeSizes) {
  sprite(R"("keys": ["a", null, "b"], "file": "props.png", "height": 24)");
  EXPECT_THAT((std::array{height_of("a"), height_of("b")}), ElementsAre(24, 12));
  sprite(R"("key": "a", "file": "props.png", "object": 2)", R"(, "height": 24)",
         R"(, {"key": "b", "file": "props.png", "object": 2, "fit": [20, 18]})");
  EXPECT_THAT((std::array{height_of("a"), height_of("b")}), ElementsAre(12, 18));
}

TEST_F(Cast, AProgramGivesItsSizeAndStandsInForEveryAnimation) {
  project_.programs["a"] = hull_program();
  const Sprite& over = sprite(R"("keys": ["a", "b"], "file": "props.png", "rotated": false)", R"(, "height": 24)");
  EXPECT_EQ(std::tuple(over.source, over.size, over.pivot), std::tuple(Source::sheet, Size{12, 16}, Position{6, 12}));
  EXPECT_EQ(height_of("b"), 24);
  const Sprite& stand_in = sprite(
      R"("key": "a", "directions": ["s"], "anims": {"idle": {"file": "lost.png"},
         "death": {"file": "row.png", "durations": [10, 20, 30]}})");
  EXPECT_EQ(stand_in.source, Source::program);
  EXPECT_THAT(stand_in.animations,
              ElementsAre(Animation{"idle", {0, 1}, {200, 200}}, Animation{"death", {0, 1}, {30, 30}, Play::once}));
}

TEST_F(Cast, TeamPaintNeedsTeams) {
  project_.files["mask.png"] = encode_png(Image(256, 64, rgb(0xffffff)));
  for (const std::string paint : {"blue", "#2850c8", "mask.png"}) {
    const std::string fields = R"("key": "a", "file": "row.png", "teamPaint": ")" + paint + '"';
    EXPECT_EQ(sprite(fields).teams.size(), 2) << paint;
    EXPECT_EQ(sprite(fields + R"(, "directions": ["n", "e", "s", "w"])").cells.size(), 8) << paint;
    EXPECT_GT(std::ranges::count(picture_of(sprite(fields + R"(, "teams": false)")).pixels(), coat), 0);
    const Result<Baked> plain = bake(project_.input(R"({"sprites": [{)" + fields + "}]}"));
    EXPECT_GT(std::ranges::count(plain.value().atlas.pages.front().pixels(), coat), 0);
  }
  sprite(R"("key": "a", "file": "row.png", "teamPaint": "green", "height": 24)");
  EXPECT_EQ(baked_.warnings.at(0).field, "sprites[0].teamPaint");
  sprite(R"("key": "a", "file": "row.png")", R"(, "teamPaint": "green", "height": 24)");
  EXPECT_THAT(baked_.warnings, IsEmpty());
}

void thread_for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
  std::vector<std::jthread> threads;
  for (std::size_t index = count; index > 0; --index) threads.emplace_back(task, index - 1);
}

TEST_F(Cast, ASheetIsReadOnceAndWarnsOnce) {
  BakeInput input = project_.input(R"({"sprites": [{"keys": ["a", "b"], "file": "row.png", "frames": 3, "height": 12},
    {"key": "c", "file": "row.png", "frames": 3, "object": 2, "colors": 4}]})");
  std::atomic<int> reads = 0;
  input.read = [&reads, read = input.read](const std::string& path) {
    ++reads;
    return read(path);
  };
  const Baked serial = bake(input).value();
  const Baked threaded = bake(input, {.parallel = thread_for_each}).value();
  EXPECT_EQ(reads, 2);
  EXPECT_TRUE(serial.atlas == threaded.atlas);
  ASSERT_EQ(serial.warnings.size(), 1);
  ASSERT_EQ(threaded.warnings.size(), 1);
  EXPECT_EQ(serial.warnings[0].message(), threaded.warnings[0].message());

  const std::vector<Job> jobs = plan_jobs(input).value();
  SheetShelf shelf(input, jobs);
  const cleaning::Reading* first = shelf.reading("row.png", {}).value();
  shelf.release(jobs[0]);
  EXPECT_EQ(shelf.reading("row.png", {.width = 8, .colors = 4}).value(), first);
  EXPECT_NE(shelf.reading("row.png", {.frames = 2}).value(), first);
  EXPECT_EQ(reads, 3);
  shelf.release(jobs[1]);
  shelf.release(jobs[2]);
  EXPECT_TRUE(shelf.size("row.png").has_value());
  EXPECT_EQ(reads, 4) << "the last user frees it";
}

}  // namespace
}  // namespace kiln::test

#include "cli/command_test.h"

namespace kiln::test {
namespace {

using testing::HasSubstr;

constexpr std::array<Rect, 3> boxes = {{{20, 20, 80, 60}, {150, 40, 40, 40}, {30, 130, 60, 80}}};

/// Three outlined boxes in two rows, on green.
Image props() {
  Image image(240, 240, rgb(0x00ff00));
  for (const Rect box : boxes) {
    image.paste(Image(box.size(), rgb(0x202030)), box.x, box.y);
    image.paste(Image(box.w - 2, box.h - 2, rgb(0xa06030 + box.w)), box.x + 1, box.y + 1);
    image.at(box.x + 7, box.y + 9) = rgb(0xffffff);
  }
  return image;
}

class Split : public CommandTest {
 protected:
  Split() { write("props.png", props()); }
};

TEST_F(Split, WritesEachObjectTrimmedInReadingOrder) {
  const Ran ran = run({"clean", "props.png", "--split", "--pitch=1", "-o", "out", "--json"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(files_in("out").size(), 3);
  for (int at = 0; at < 3; ++at) {
    EXPECT_EQ(image_at("out/props-0" + std::to_string(at) + ".png"), Image(props().crop(boxes[at])));
  }
  EXPECT_EQ(ran.json("/objects/1/row"), "0");
  EXPECT_EQ(ran.json("/objects/2/row"), "1");
  EXPECT_EQ(ran.json("/objects/2/output"), R"("out/props-02.png")");
  EXPECT_EQ(ran.json("/objects/2/box/y"), "130");
}

TEST_F(Split, KeepsRelativeSizesAndOutlinesEach) {
  expect_done({"clean", "props.png", "--split", "-o", "out", "--pitch=1", "--size", "40x50", "--outline", "#102030"});
  for (int at = 0; at < 3; ++at) {
    const Image object = image_at("out/props-0" + std::to_string(at) + ".png");
    EXPECT_EQ(object.size(), (Size{boxes[at].w / 2, boxes[at].h / 2}));
    EXPECT_EQ(object.at(0, 5), rgb(0x102030));
  }
}

TEST_F(Split, TakesSeveralSheetsAndOverwritesNone) {
  write("props-01.png", props());
  const Ran ran = run({"clean", "props.png", "props-01.png", "--split", "-o", "."});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("would overwrite this input"));
  EXPECT_EQ(image_at("props-01.png"), props());
  EXPECT_FALSE(has("props-00.png"));
  EXPECT_TRUE(has("props-01-02.png"));
}

TEST_F(Split, RefusesWhatItCannotDo) {
  EXPECT_EQ(run({"clean", "props.png", "--split", "-o", "out.png"}).status, 2);
  EXPECT_EQ(run({"clean", "props.png", "--split", "--freeze", "-o", "out"}).status, 2);
  EXPECT_EQ(run({"clean", "props.png", "--outline", "dark", "-o", "out"}).status, 2);
  write("blank.png", Image(32, 32));
  EXPECT_EQ(run({"clean", "blank.png", "--split", "-o", "out"}).status, 1);
  EXPECT_FALSE(has("out"));
}

TEST_F(Split, FindsThirtyBuildings) {
  SKIP_WITHOUT_CORPUS();
  expect_done({"clean", corpus_dir() / "sheets/service-buildings-red.png", "--split", "-o", "out"});
  EXPECT_EQ(files_in("out").size(), 30);
}

}  // namespace
}  // namespace kiln::test

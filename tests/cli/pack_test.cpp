#include "cli/command_test.h"
#include "spritekiln/codec.h"
#include "support/noise.h"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Pack = CommandTest;

Image visible(Image image) {
  std::ranges::replace_if(
      image.pixels(), [](Rgba pixel) { return pixel.a == 0; }, Rgba{});
  return image;
}

void expect_holds(const Atlas& atlas, const std::map<std::string, Image>& images) {
  EXPECT_EQ(atlas.sprites.size(), images.size());
  for (const auto& [key, image] : images) {
    const Sprite* sprite = atlas.find(key);
    ASSERT_NE(sprite, nullptr) << key;
    const Cell& cell = sprite->cells.at(0);
    Image drawn(sprite->size);
    drawn.paste(atlas.pixels(cell), cell.offset.x, cell.offset.y);
    EXPECT_EQ(visible(drawn), visible(image)) << key;
  }
}

TEST_F(Pack, GivesEveryImageBack) {
  Image framed(20, 20);
  framed.paste(noise(5, 6), 3, 9);
  const std::map<std::string, Image> images = {
      {"a.b", noise(30, 30)}, {"units/戦車 é", noise(31, 20, 2)}, {"framed", framed}, {"blank", Image(4, 4)}};
  for (const auto& [key, image] : images) write("art/" + key + (key == "framed" ? ".JPG" : ".png"), image);
  for (const char* clutter : {"art/._framed.png", "art/Thumbs.db", "art/notes.txt"}) write(clutter, "not art");

  const Ran ran = run({"pack", "art", "-o", "out", "--max-size", "40", "--json"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.json("/sprites"), "4");
  EXPECT_EQ(ran.json("/pages/1/image"), "\"out/atlas-1.png\"");
  EXPECT_EQ(ran.json("/warnings"), "[]");
  expect_holds(atlas_in("out"), images);
}

TEST_F(Pack, PassesOnItsOptions) {
  for (const char* name : {"art/a.png", "art/b.png"}) write(name, made_opaque(noise(8, 8)));
  expect_done({"pack", "art", "-o", "out"});
  EXPECT_EQ(image_at("out/atlas-0.png").size().area(), 8 * 8);
  expect_done({"pack", "art", "-o", "out", "--no-dedupe", "--padding", "3"});
  EXPECT_EQ(image_at("out/atlas-0.png").size().area(), 8 * 19);
  EXPECT_THAT(run({"pack", "art", "-o", "out", "--max-size", "7"}).err, HasSubstr("art/a.png: --max-size: "));
}

TEST_F(Pack, NeverPacksItsOwnOutput) {
  write("art/a.png", noise(8, 8));
  expect_done({"pack", "art", "-o", "art/out/"});
  const auto first = files_in("art");
  expect_done({"pack", "art/", "-o", "./art/out"});
  EXPECT_EQ(run({"pack", "art", "-o", "art"}).status, 1);
  EXPECT_EQ(files_in("art"), first);
}

TEST_F(Pack, SaysWhatItLeftOut) {
  write("art/walk.psd", "8BPS");
  EXPECT_EQ(run({"pack", "art", "-o", "out"}).status, 1);
  write("art/a.png", noise(8, 8));
  const Ran ran = run({"pack", "art", "-o", "out"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("warning: art/walk.psd: left out"));
}

TEST_F(Pack, RefusesABadImageAndTwoFilesWithOneKey) {
  write("art/a.png", noise(8, 8));
  write("art/a.jpg", "<html>");
  EXPECT_THAT(run({"pack", "art", "-o", "out"}).err, HasSubstr("error: art/a.jpg: this is an HTML page"));
  write("art/a.jpg", noise(8, 8));
  const Ran ran = run({"pack", "art", "-o", "out"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("a.png"), HasSubstr("a.jpg")));
  EXPECT_FALSE(has("out"));
}

TEST_F(Pack, KeepsThePixelsOfEveryFormatInTheCorpus) {
  SKIP_WITHOUT_CORPUS();
  std::map<std::string, Image> images;
  for (const auto& entry : fs::recursive_directory_iterator(corpus_dir() / "formats")) {
    if (!entry.is_regular_file()) continue;
    const Bytes file = read_bytes(entry.path());
    const Result<Image> image = decode_image(file);
    if (!image) continue;
    images[entry.path().stem()] = *image;
    write_bytes(temp / "art" / entry.path().filename(), file);
  }
  EXPECT_GE(images.size(), 174);
  expect_done({"pack", "art", "-o", "out"});
  expect_holds(atlas_in("out"), images);
}

}  // namespace
}  // namespace kiln::test

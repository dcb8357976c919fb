#include <gif_lib.h>

#include "codec/bytes.h"
#include "codec/gif_writer.h"
#include "codec/samples.h"

namespace kiln::test {
namespace {

struct Played {
  std::vector<Image> frames;
  std::vector<int> delays;
};

Played play(BytesView file) {
  const auto read = [](GifFileType* gif, GifByteType* out, int wanted) {
    auto& rest = *static_cast<BytesView*>(gif->UserData);
    const std::size_t length = std::min<std::size_t>(wanted, rest.size());
    std::copy_n(rest.begin(), length, out);
    rest = rest.subspan(length);
    return static_cast<int>(length);
  };
  GifFileType* gif = DGifOpen(&file, read, nullptr);
  EXPECT_EQ(DGifSlurp(gif), GIF_OK);
  Played played;
  for (int index = 0; index < gif->ImageCount; ++index) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, index, &control);
    EXPECT_EQ(control.DisposalMode, DISPOSE_BACKGROUND);
    played.delays.push_back(control.DelayTime);
    const GifByteType* entry = gif->SavedImages[index].RasterBits;
    for (Rgba& pixel : played.frames.emplace_back(gif->SWidth, gif->SHeight).pixels()) {
      const GifColorType color = gif->SColorMap->Colors[*entry];
      if (*entry++ != control.TransparentColor) pixel = {color.Red, color.Green, color.Blue, 255};
    }
  }
  DGifCloseFile(gif, nullptr);
  return played;
}

TEST(EncodeGif, LoopsExactFramesAtTheRateAskedFor) {
  const std::map<char, Rgba> legend = {{'k', rgb(0x000000)}, {'r', rgb(0xff0000)}, {'s', rgb(0xfe0000)}};
  const std::vector<Image> frames = {picture({"kr.", "..s"}, legend), picture({".kr", "s.."}, legend)};
  const Bytes file = codec::encode_gif(frames, 8);
  EXPECT_EQ(play(file).frames, frames);
  EXPECT_THAT(play(file).delays, testing::ElementsAre(13, 12));
  EXPECT_THAT(std::string(codec::as_text(file)), testing::HasSubstr(std::string("NETSCAPE2.0\x03\x01\0\0", 15)));
}

TEST(EncodeGif, IsExactUpTo255ColorsAndCloseBeyond) {
  const std::vector<Image> full = {made_opaque(noise(255, 1))};
  EXPECT_EQ(play(codec::encode_gif(full, 8)).frames, full);
  const std::vector<Image> painting = {gradient(100, 100)};
  EXPECT_LT(mean_difference(play(codec::encode_gif(painting, 8)).frames.at(0), painting[0]), 2.5);
}

TEST(EncodeGif, StipplesSoftAlphaInProportion) {
  for (const int sixteenths : {0, 4, 11}) {
    const std::vector<Image> frames = {Image(4, 4, Rgba{10, 20, 30, static_cast<std::uint8_t>(16 * sixteenths)})};
    const Image shown = play(codec::encode_gif(frames, 8)).frames.at(0);
    EXPECT_EQ(std::ranges::count(shown.pixels(), rgb(0x0a141e)), sixteenths);
  }
}

}  // namespace
}  // namespace kiln::test

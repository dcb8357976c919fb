#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "spritekiln/codec.h"
#include "support/files.h"
#include "support/noise.h"
#include "support/pictures.h"

namespace kiln::test {

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

/// The cause of the refusal, or `accepted`.
inline std::string refusal_of(BytesView file) {
  const Result<Image> image = decode_image(file);
  return image ? "accepted" : image.error().cause;
}

inline Image decoded(BytesView file) {
  const Result<Image> image = decode_image(file);
  EXPECT_TRUE(image) << image.error().message();
  return image.value_or(Image());
}

inline Bytes format_sample(const std::string& name) { return read_bytes(corpus_dir() / "formats" / name); }

inline void expect_every_cut_refused(BytesView file) {
  for (std::size_t length = 0; length < file.size(); ++length) {
    ASSERT_NE(refusal_of(file.first(length)), "accepted") << length << " of " << file.size();
  }
  EXPECT_THAT(refusal_of(file.first(file.size() - 20)), testing::HasSubstr("truncated"));
}

/// The mean difference of the samples, alpha included.
inline double mean_difference(const Image& a, const Image& b) {
  if (a.size() != b.size() || a.empty()) return 255;
  double sum = 0;
  for (std::size_t index = 0; index < a.pixels().size(); ++index) {
    for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
      sum += std::abs(a.pixels()[index].*channel - b.pixels()[index].*channel);
    }
  }
  return sum / static_cast<double>(a.pixels().size_bytes());
}

/// Smooth enough for a lossy codec, and different under every turn and flip.
inline Image gradient(int width, int height) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.at(x, y) = rgb((255 * x / width) << 16 | (255 * y / height) << 8 | 60);
  }
  return image;
}

}  // namespace kiln::test

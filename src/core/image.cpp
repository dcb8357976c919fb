#include "spritekiln/image.h"

#include <xxhash.h>

namespace kiln {

Rect content_bounds(ImageView image) {
  Rect box;
  for (int y = 0; y < image.height(); ++y) {
    const Rgba* row = image.row(y);
    int first = 0;
    while (first < image.width() && row[first].a == 0) ++first;
    if (first == image.width()) continue;
    int last = image.width() - 1;
    while (row[last].a == 0) --last;
    box = unite(box, {first, y, last - first + 1, 1});
  }
  return box;
}

Image join_strip(std::span<const Image> frames) {
  if (frames.empty()) return {};
  const Size frame = frames.front().size();
  Image strip(frame.w * static_cast<int>(frames.size()), frame.h);
  for (int index = 0; index < std::ssize(frames); ++index) {
    assert(frames[index].size() == frame);
    strip.paste(frames[index], index * frame.w, 0);
  }
  return strip;
}

std::uint64_t pixel_hash(const Image& image) {
  const std::uint64_t seed = static_cast<std::uint64_t>(image.width()) << 32 | image.height();
  return XXH3_64bits_withSeed(image.pixels().data(), image.pixels().size_bytes(), seed);
}

}  // namespace kiln

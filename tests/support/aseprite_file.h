#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spritekiln/image.h"

namespace kiln::test {

/// Builds an RGBA Aseprite file. Each call adds a chunk to the latest frame.
class AsepriteFile {
 public:
  struct Layer {
    bool visible = true;
    bool group = false;
    int depth = 0;
    int blend_mode = 0;
    int opacity = 255;
  };

  explicit AsepriteFile(Size size) : size_(size) {}

  AsepriteFile& frame(int duration_ms);
  AsepriteFile& layer(std::string_view name, Layer layer);
  AsepriteFile& cel(int layer, const Image& pixels, Point at = {});
  /// `direction` is 0 forward, 1 reverse or 2 ping-pong.
  AsepriteFile& tag(std::string_view name, int first, int last, int direction = 0, int repeats = 0);
  AsepriteFile& pivot(Point at);
  AsepriteFile& chunk(int type, const std::string& data);
  [[nodiscard]] Bytes bytes() const;

 private:
  struct Frame {
    int duration_ms = 0;
    std::vector<std::string> chunks;
  };
  Size size_;
  std::vector<Frame> frames_;
};

}  // namespace kiln::test

#pragma once

#include <string>
#include <vector>

#include "codec/aseprite_slices.h"
#include "codec/playback.h"

/// An Aseprite file's structure. Its views point into the file, and every index in it has been checked.
namespace kiln::codec::aseprite {

inline constexpr std::string_view format = "Aseprite file";

struct Layer {
  std::string_view name;
  int parent = -1;     ///< An earlier group, or -1.
  int depth = 0;       ///< How many groups it lies in.
  bool shown = false;  ///< It and its groups are visible, and it is no reference layer.
  bool group = false;
  bool background = false;
  int blend_mode = 0;
  int opacity = 255;
};

struct Cel {
  int layer = 0;
  Rect area;
  int opacity = 255;
  int z_index = 0;
  bool compressed = false;
  BytesView data;
};

struct Frame {
  std::vector<Cel> cels;  ///< Of the shown layers, sorted by layer. A link holds the data that it links to.
  Palette palette;        ///< As it stands at this frame.
};

struct Tag {
  std::string_view name;
  Passage passage;
};

struct Document {
  Size size;
  int pixel_bytes = 4;  ///< 4 for RGBA, 2 for grey and 1 for indexed.
  int clear_index = 0;
  bool composes_groups = false;  ///< Each group is flattened first, and has an opacity and a blend mode.
  std::vector<Layer> layers;     ///< From the bottom up, each group before its members.
  std::vector<Frame> frames;
  std::vector<int> durations;
  std::vector<Tag> tags;
  std::vector<Slice> slices;
};

[[nodiscard]] Result<Document> parse(BytesView file);

/// A layer's or a tag's name in quotes, fit for one line of a message.
[[nodiscard]] std::string shown_name(std::string_view name);

}  // namespace kiln::codec::aseprite

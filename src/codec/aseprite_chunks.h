#pragma once

#include "codec/aseprite_document.h"
#include "codec/byte_reader.h"

namespace kiln::codec::aseprite {

/// Adds a file's chunks to its document, whose last frame is the one that they are in.
class ChunkReader {
 public:
  ChunkReader(Document& document, int frames, bool layers_have_opacity)
      : document_(document), frames_(frames), layers_have_opacity_(layers_have_opacity) {}

  [[nodiscard]] Result<void> read(int type, ByteReader& chunk);

 private:
  Result<void> read_layer(ByteReader& chunk);
  Result<void> read_cel(ByteReader& chunk);
  Result<void> read_tags(ByteReader& chunk);
  Result<void> read_slice(ByteReader& chunk);
  void read_palette(ByteReader& chunk);
  void read_old_palette(ByteReader& chunk, bool six_bits);
  void set_color(std::uint64_t index, Rgba color);

  Document& document_;
  int frames_;
  bool layers_have_opacity_;
  bool has_new_palette_ = false;
  bool has_new_slice_ = false;
  bool has_pivot_ = false;
  std::vector<int> open_groups_;  ///< Those that the next layer may lie in, outermost first.
};

}  // namespace kiln::codec::aseprite

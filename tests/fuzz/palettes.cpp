#include "fuzz.h"
#include "spritekiln/codec.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kiln;
  const Result<Palette> palette = parse_palette({data, size});
  if (!fuzz::accepted(palette)) return 0;
  fuzz::require(!palette->empty() && palette->size() <= 256);
  for (const Rgba color : *palette) fuzz::require(color.a == 255);
  return 0;
}

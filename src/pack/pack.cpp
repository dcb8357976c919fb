#include "spritekiln/pack.h"

#include <utility>
#include <vector>

#include "core/fail.h"
#include "pack/frames.h"

namespace kiln {

Result<Atlas> pack(std::span<const NamedFrames> sprites, const PackOptions& options, const ParallelFor& parallel_for) {
  std::vector<Result<LooseSprite>> trimmed(sprites.size());
  parallel_for(sprites.size(), [&](std::size_t index) { trimmed[index] = loosen(sprites[index]); });
  return pack_trimmed(std::move(trimmed), options, parallel_for);
}

Result<Atlas> pack_trimmed(std::vector<Result<LooseSprite>> trimmed, const PackOptions& options,
                           const ParallelFor& parallel_for) {
  std::vector<LooseSprite> sprites;
  sprites.reserve(trimmed.size());
  for (Result<LooseSprite>& loose : std::exchange(trimmed, {})) {
    if (!loose) return fail(std::move(loose.error()));
    sprites.push_back(std::move(*loose));
  }
  return pack_sprites(std::move(sprites), options, parallel_for);
}

}  // namespace kiln

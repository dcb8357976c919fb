#pragma once

#include <memory_resource>
#include <mutex>
#include <vector>

#include "pack/pages.h"

namespace kiln {

/// Trims each frame. The tiles point into `named`.
[[nodiscard]] Result<LooseSprite> loosen(const NamedFrames& named);

/// Packs what `loosen` gave, or gives the first of its errors.
[[nodiscard]] Result<Atlas> pack_trimmed(std::vector<Result<LooseSprite>> trimmed, const PackOptions& options,
                                         const ParallelFor& parallel_for);

/// Holds trimmed pixels, so that the images they came from can be freed. It takes memory in a few large blocks, which
/// go back to the system with it, as thousands of small ones would not. A tile of few colours takes a byte a pixel.
class TileStore {
 public:
  /// Points the tiles at copies that last as long as the store. Several threads may call it at once.
  void keep(LooseSprite& loose);

 private:
  template <class T>
  [[nodiscard]] const T* copy_of(std::span<const T> values);

  std::mutex mutex_;
  std::pmr::monotonic_buffer_resource memory_{std::size_t{1} << 20};
};

}  // namespace kiln

#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "spritekiln/portrait.h"

namespace kiln {

/// Keeps the faces that were asked for last, by the species' content and the whole recipe. Any thread may call it,
/// and when many ask for one face at once it is baked once. What it returns stays valid after it is evicted.
class PortraitCache {
 public:
  struct Stats {
    std::size_t bytes = 0;  ///< Held now, keys and bookkeeping included. Never over the bound.
    std::size_t entries = 0;
    std::size_t hits = 0;
    std::size_t bakes = 0;
  };

  explicit PortraitCache(std::size_t most_bytes = std::size_t{32} << 20);
  ~PortraitCache();
  PortraitCache(const PortraitCache&) = delete;
  PortraitCache& operator=(const PortraitCache&) = delete;

  /// As `Species::portrait`.
  [[nodiscard]] std::shared_ptr<const Image> pixels(const Species& species, const Recipe& recipe,
                                                    std::optional<int> size = {});
  [[nodiscard]] std::shared_ptr<const Bytes> png(const Species& species, const Recipe& recipe,
                                                 std::optional<int> size = {});
  /// `data:image/png;base64,…`
  [[nodiscard]] std::shared_ptr<const std::string> data_url(const Species& species, const Recipe& recipe,
                                                            std::optional<int> size = {});

  [[nodiscard]] Stats stats() const;

 private:
  class Store;
  std::unique_ptr<Store> store_;
};

}  // namespace kiln

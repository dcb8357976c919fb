#pragma once

#include <span>
#include <string>

#include "spritekiln/atlas.h"
#include "spritekiln/image.h"
#include "spritekiln/parallel.h"
#include "spritekiln/result.h"

namespace kiln {

struct PackOptions {
  int padding = 1;      ///< The gap between neighbours, counted once. There is none at a page's edge.
  int max_size = 2048;  ///< The longest side of a page. Pages are cropped to their content.
  bool dedupe = true;   ///< Identical cells share one rectangle.
  bool operator==(const PackOptions&) const = default;
};

struct NamedImage {
  std::string key;
  Image image;
  std::string file;  ///< Names the image in errors. May be empty.
};

/// An atlas with one still sprite for each image, pivoted at its centre. No visible pixel changes, and the order of
/// `images` does not matter. Two images with one key are an error, as is one that is larger than a page when trimmed.
/// An error's `field` names a member of PackOptions, or is empty.
[[nodiscard]] Result<Atlas> pack(std::span<const NamedImage> images, const PackOptions& options = {},
                                 const ParallelFor& parallel_for = serial_for);

}  // namespace kiln

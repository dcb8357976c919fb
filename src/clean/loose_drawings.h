#pragma once

#include "clean/clean.h"
#include "layout/layout.h"

/// Finished drawings that lie in no even cells, as on a sheet that was pasted together by hand.
namespace kiln::cleaning {

/// Nothing is dropped as a speck or a caption, and drawings that touch are parted only to make up a `count`.
[[nodiscard]] Layout find_loose_drawings(ImageView sheet, std::optional<int> count);

enum class Company : std::uint8_t {
  parts,    ///< Of one picture.
  figures,  ///< Each could be a sprite, though so could the whole.
  frames,   ///< Poses of one figure.
};

[[nodiscard]] Company company_of(ImageView sheet, const Layout& layout);

/// Gives the figures equal frames. Poses are lined up from side to side, and keep their heights within their row.
void frame_loosely(Reading& reading);

/// The drawings in such frames.
[[nodiscard]] Reading read_loose(ImageView sheet, const Layout& layout);

}  // namespace kiln::cleaning

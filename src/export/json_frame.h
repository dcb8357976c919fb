#pragma once

#include <span>
#include <string_view>

#include "export/catalog.h"
#include "manifest/json_writer.h"

/// The JSON that Phaser, PixiJS and Aseprite have in common.
namespace kiln::exports {

/// A frame's members from `frame` to `anchor`, then its `mount`, `scale`, `points` and `hitboxes` where it has them.
[[nodiscard]] JsonText frame_members(const Frame& frame);

/// The members `image`, `format` and `size` of a page, and `premultipliedAlpha` when it is so.
[[nodiscard]] JsonText page_members(const Catalog& catalog, std::size_t page);

/// The members `app` and `version`.
[[nodiscard]] JsonText maker_members();

/// The time of one of a track's frames. Players take 0 for "no time given", or never get past it.
[[nodiscard]] int duration_of(const Track& track, std::size_t step);

/// Refuses a frame or an animation with one of the names that a loader cannot keep in its tables.
[[nodiscard]] Result<void> refuse_names(const Catalog& catalog, std::span<const std::string_view> reserved);

}  // namespace kiln::exports

#pragma once

#include "bake/artwork.h"
#include "bake/inspection.h"
#include "check/finding.h"

/// Finds faults in art. docs/checking.md has the rules.
namespace kiln::check {

enum class ClipKind : std::uint8_t { death, loop, portrait, still };

/// Frames of one size, just as they would ship. The findings have no key or file.
[[nodiscard]] Findings check_clip(std::span<const Image> frames, ClipKind kind);

/// A strip, an animated file or a folder, whose frames are found but not mended. `frames` says how many a strip has.
[[nodiscard]] Result<Findings> check_artwork(Artwork artwork, ClipKind kind, std::optional<int> frames = {});

/// `images` are the paths of all that the project's folder holds. Leaves out what the manifest waives, and adds to
/// `warnings` the bake's own that are no finding.
[[nodiscard]] Findings check_project(const BakeInput& input, const Inspection& inspection,
                                     std::span<const std::string> images, const ParallelFor& parallel,
                                     std::vector<Diagnostic>& warnings);

}  // namespace kiln::check

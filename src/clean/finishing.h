#pragma once

#include "clean/reading.h"
#include "clean/registration.h"

namespace kiln::cleaning {

/// The stages that work on frames: alignment, freezing, size, outline and palette.
[[nodiscard]] Result<Cleaned> finish(Reading reading, const CleanOptions& options, const Explain& explain = {});

/// Levels the shades of aligned frames, and freezes what only repainting changes. Returns what it left to move, which
/// is empty where it froze nothing.
Mask steady(std::span<Image> frames, const Reading& reading, const CleanOptions& options);

/// Puts the frames in the palette that the options ask for, or else in a fitted one of at most `fitted` colours.
void settle_palette(std::span<Image> frames, const CleanOptions& options, std::optional<int> fitted);

}  // namespace kiln::cleaning

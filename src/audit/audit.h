#pragma once

#include <string>

#include "animate/animate.h"
#include "grid/grid.h"
#include "layout/layout.h"
#include "matte/matte.h"
#include "spritekiln/result.h"

/// What is likely wrong with a cleaned sheet, and where. Each warning has boxes on the sheet, and a mend that is
/// written as a manifest's members so that it can be pasted.
namespace kiln::audit {

using Warnings = std::vector<Diagnostic>;

/// The `rule` of each warning. `check` reports it by this name.
inline constexpr const char* backdrop_left = "leftover-background";
inline constexpr const char* art_removed = "art-removed";
inline constexpr const char* cut_through = "cut-off";
inline constexpr const char* odd_frame = "odd-frame";
inline constexpr const char* size_pop = "size-pop";
inline constexpr const char* close_call = "close-call";

/// Whether there is a backdrop at all.
void check_backdrop(const cleaning::Matte& matte, Warnings& warnings);

/// Backdrop left in, and art removed.
void check_matte(const cleaning::Matte& matte, const cleaning::Layout& layout, const CleanOptions& options,
                 Warnings& warnings);

/// A close call in the layout, and parts that were cut through.
void check_layout(const cleaning::Matte& matte, const cleaning::Layout& layout, const CleanOptions& options,
                  Warnings& warnings);

/// A frame that is unlike its neighbours, or is one of them at another size. `boxes` are the figures' on the sheet.
void check_frames(std::span<const cleaning::Figure> figures, const std::vector<int>& rows, std::span<const Rect> boxes,
                  Size sheet, Warnings& warnings);

/// `place` is where the grid fits worst.
[[nodiscard]] Diagnostic lossy_grid(double pitch, Rect place);
[[nodiscard]] Diagnostic unsnapped_grid(double pitch, Rect place);

void check_rows(const cleaning::Registration& registration, std::span<const Rect> boxes, Warnings& warnings);

[[nodiscard]] Diagnostic miscount(int frames, std::span<const cleaning::Shape> drawings);

/// `"boxes": [[x, y, w, h], ...]`, a little larger than these.
[[nodiscard]] std::string boxes_hint(std::span<const Rect> boxes, Size sheet);

}  // namespace kiln::audit

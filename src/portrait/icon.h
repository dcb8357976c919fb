#pragma once

#include "spritekiln/portrait.h"

namespace kiln::faces {

inline constexpr int largest_icon = 4096;

[[nodiscard]] Result<void> check_icon_size(int size);

/// The smallest rectangle round the body's pixels. A faint shadow or haze is not part of it.
[[nodiscard]] Rect body_bounds(ImageView picture);

[[nodiscard]] bool is_body(ImageView image, int x, int y);
/// Whether it is body with something else beside, above or below it.
[[nodiscard]] bool on_silhouette(ImageView image, int x, int y);

/// Whether it has an area, and lies within the picture.
[[nodiscard]] bool is_sane(Region region);

/// The middle of a pixel of `from`, as a pixel of `to`.
[[nodiscard]] Point carried(Point at, Rect from, Size to);

/// What an icon shows of a picture: its body, or `crop`. Refuses a picture or a crop with no body in it.
[[nodiscard]] Result<Rect> icon_window(ImageView picture, std::optional<Region> crop);

/// Where the window lands in an icon of `size` pixels.
[[nodiscard]] Rect icon_place(Size window, int size);

/// The window at another size: whole pixels when enlarged, and a sharp silhouette and outline when reduced.
[[nodiscard]] Image scale_icon(ImageView window, Size size);

}  // namespace kiln::faces

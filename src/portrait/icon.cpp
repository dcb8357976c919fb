#include "portrait/icon.h"

#include <fmt/core.h>

#include "core/fail.h"
#include "core/maths.h"
#include "core/pixel.h"
#include "portrait/draws.h"
#include "transform/resample.h"
#include "transform/team_resample.h"

namespace kiln {
namespace faces {
namespace {

// A whole multiple keeps every pixel square, and is taken when it fills this share of the icon.
constexpr int whole_fill_percent = 87;
// A reduced pixel is drawn when the body covers this much of it; under a half, so that thin limbs survive.
constexpr int least_coverage = 104;
// An outline is darker than this, and rings this share of the silhouette.
constexpr int outline_luma = 72;
constexpr int outlined_percent = 55;
// Averaging takes the contrast out of small features; this share of it is put back.
constexpr int sharpening_percent = 45;
// From this length up an icon has room for a whole pixel of outline. A smaller one would be nothing else.
constexpr int full_outline_length = 32;
constexpr int small_outline_percent = 55;

constexpr Point sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/// The middle one, by brightness, of the silhouette's dark pixels, if they are most of it.
std::optional<Rgba> outline_color(ImageView image) {
  std::vector<Rgba> dark;
  std::size_t rim = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (!on_silhouette(image, x, y)) continue;
      ++rim;
      if (luma(image.at(x, y)) <= outline_luma) dark.push_back(image.at(x, y));
    }
  }
  if (dark.empty() || dark.size() * 100 < rim * outlined_percent) return std::nullopt;
  std::ranges::stable_sort(dark, {}, luma);
  return dark[dark.size() / 2];
}

Rgba toward(Rgba from, Rgba to, int percent) {
  const auto of = [percent](int a, int b) { return clamp_byte(a + (b - a) * percent / 100); };
  return {of(from.r, to.r), of(from.g, to.g), of(from.b, to.b), 255};
}

/// Only brightness is sharpened, because pushing the channels apart would make up hues.
Rgba sharpened(const Image& image, int x, int y) {
  const Rgba own = image.at(x, y);
  int excess = 0;
  for (const Point way : sides)
    excess += is_body(image, x + way.x, y + way.y) ? luma(own) - luma(image.at(x + way.x, y + way.y)) : 0;
  const int change = excess * sharpening_percent / 400;
  return change == 0 ? own
                     : toward(own, change > 0 ? rgb(0xffffff) : rgb(0),
                              std::abs(change) * 100 / (change > 0 ? 256 - luma(own) : luma(own) + 1));
}

Image enlarged(ImageView window, Size size) {
  Image image(size);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      const Rgba color =
          window.at((2 * x + 1) * window.width() / (2 * size.w), (2 * y + 1) * window.height() / (2 * size.h));
      image.at(x, y) = color.a == 0 ? Rgba{} : color;
    }
  }
  return image;
}

Image reduced(ImageView window, Size size) {
  // A soft edge still holds some of the background that it was cut from, so it gives no colour.
  constexpr int trusted_alpha = 200;
  Image body(window);
  Image trusted(window);
  for (Rgba& color : body.pixels()) color.a = color.a > body_alpha ? 255 : 0;
  for (Rgba& color : trusted.pixels()) color.a = color.a >= trusted_alpha ? 255 : 0;
  Image soft = area_average(body, size);
  const Image colors = area_average_apart(trusted, size);
  // Art that is all thin lines covers no pixel well, and must not vanish.
  const int needed = std::min(least_coverage, (std::ranges::max(soft.pixels(), {}, &Rgba::a).a + 2) / 2);
  for (std::size_t at = 0; at < soft.pixels().size(); ++at) {
    const Rgba color = (colors.pixels()[at].a > 0 ? colors : soft).pixels()[at];
    soft.pixels()[at] = soft.pixels()[at].a >= needed ? Rgba{color.r, color.g, color.b, 255} : Rgba{};
  }

  const std::optional<Rgba> outline = outline_color(window);
  const int inking = std::max(size.w, size.h) >= full_outline_length ? 100 : small_outline_percent;
  Image image(size);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      if (!is_body(soft, x, y)) continue;
      image.at(x, y) =
          outline && on_silhouette(soft, x, y) ? toward(soft.at(x, y), *outline, inking) : sharpened(soft, x, y);
    }
  }
  return image;
}

}  // namespace

bool is_body(ImageView image, int x, int y) { return image.bounds().contains(x, y) && image.at(x, y).a > body_alpha; }

bool on_silhouette(ImageView image, int x, int y) {
  return is_body(image, x, y) &&
         !std::ranges::all_of(sides, [&](Point way) { return is_body(image, x + way.x, y + way.y); });
}

bool is_sane(Region region) {
  return 0 <= region.x0 && region.x0 < region.x1 && region.x1 <= 1 && 0 <= region.y0 && region.y0 < region.y1 &&
         region.y1 <= 1;
}

Point carried(Point at, Rect from, Size to) {
  const auto of = [](std::int64_t offset, int source, int result) {
    return static_cast<int>(maths::floor_div<std::int64_t>((2 * offset + 1) * result, 2 * source));
  };
  return {of(at.x - from.x, from.w, to.w), of(at.y - from.y, from.h, to.h)};
}

Rect body_bounds(ImageView picture) {
  Rect box;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.at(x, y).a > body_alpha && !box.contains(x, y)) box = unite(box, {x, y, 1, 1});
    }
  }
  return box;
}

Result<Rect> icon_window(ImageView picture, std::optional<Region> crop) {
  const Rect body = body_bounds(picture);
  if (body.empty())
    return fail("the image is empty: no pixel is solid enough to be a body", "use an image with something drawn in it");
  if (!crop) return body;
  Rect window;
  if (is_sane(*crop)) {
    window = {maths::round_to_int(crop->x0 * picture.width()), maths::round_to_int(crop->y0 * picture.height())};
    window.w = maths::round_to_int(crop->x1 * picture.width()) - window.x;
    window.h = maths::round_to_int(crop->y1 * picture.height()) - window.y;
  }
  if (!body_bounds(picture.crop(window)).empty()) return window;
  return fail({.field = "crop",
               .cause = "it holds none of the body",
               .mend = "give left, top, right and bottom as fractions of the image"});
}

Result<void> check_icon_size(int size) {
  if (size >= 1 && size <= largest_icon) return {};
  return fail({.field = "size",
               .cause = fmt::format("{} is outside the limit of 1 to 4,096 pixels", size),
               .mend = "give a size in that range"});
}

Rect icon_place(Size window, int size) {
  const int length = std::max(window.w, window.h);
  const int whole = size / length * length;
  const int filled = whole * 100 >= size * whole_fill_percent ? whole : size;
  const auto side = [&](int own) { return std::max(1, (own * filled + length / 2) / length); };
  return {(size - side(window.w)) / 2, (size - side(window.h)) / 2, side(window.w), side(window.h)};
}

Image scale_icon(ImageView window, Size size) {
  return size.w >= window.width() && size.h >= window.height() ? enlarged(window, size) : reduced(window, size);
}

}  // namespace faces

Result<Image> make_icon(ImageView picture, int size, std::optional<Region> crop) {
  if (const Result<void> allowed = faces::check_icon_size(size); !allowed) return fail(allowed.error());
  return faces::icon_window(picture, crop).map([&](Rect window) {
    const Rect place = faces::icon_place(window.size(), size);
    Image icon(size, size);
    icon.paste(faces::scale_icon(picture.crop(window), place.size()), place.x, place.y);
    return icon;
  });
}

}  // namespace kiln

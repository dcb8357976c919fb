#include "clean/explain.h"

#include <string>

#include "core/maths.h"

namespace kiln::cleaning {
namespace {

constexpr Rgba plate = rgb(0x4682aa);
constexpr Rgba stripe = rgb(0x3d7298);
constexpr Rgba marker = rgb(0xffe14d);
constexpr Rgba marker_ink = rgb(0x101018);

void fill(Image& picture, Rect area, Rgba color) {
  area = intersect(area, picture.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) picture.at(x, y) = blend_over(color, picture.at(x, y));
  }
}

void draw_number(Image& picture, Point corner, int number, int dot) {
  // Three columns by five rows, one octal digit for each row.
  constexpr int glyphs[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717};
  const std::string digits = std::to_string(number);
  fill(picture, {corner.x, corner.y, (4 * static_cast<int>(digits.size()) + 1) * dot, 7 * dot}, marker);
  for (const char digit : digits) {
    for (int bit = 0; bit < 15; ++bit) {
      if ((glyphs[digit - '0'] >> (14 - bit) & 1) == 0) continue;
      fill(picture, {corner.x + (1 + bit % 3) * dot, corner.y + (1 + bit / 3) * dot, dot, dot}, marker_ink);
    }
    corner.x += 4 * dot;
  }
}

int line_width(const Image& picture) { return 1 + std::max(picture.width(), picture.height()) / 1000; }

/// Round `inside`. Gives its outer edge.
Rect draw_box(Image& picture, Rect inside) {
  const int line = line_width(picture);
  const Rect box = inside.grown(line);
  for (const Rect side : {Rect{box.x, box.y, box.w, line}, Rect{box.x, box.bottom() - line, box.w, line},
                          Rect{box.x, box.y, line, box.h}, Rect{box.right() - line, box.y, line, box.h}}) {
    fill(picture, side, marker);
  }
  return box;
}

void draw_over(Image& picture, ImageView image, Point corner) {
  const Rect area = intersect(image.bounds().moved(corner.x, corner.y), picture.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x)
      picture.at(x, y) = blend_over(image.at(x - corner.x, y - corner.y), picture.at(x, y));
  }
}

}  // namespace

Image picture_of_matte(ImageView matte) {
  Image picture(matte.size());
  for (int y = 0; y < matte.height(); ++y) {
    for (int x = 0; x < matte.width(); ++x)
      picture.at(x, y) = blend_over(matte.at(x, y), (x + y) / 8 % 2 == 0 ? plate : stripe);
  }
  return picture;
}

Image picture_of_warnings(ImageView matte, std::span<const Diagnostic> warnings) {
  Image picture = picture_of_matte(matte);
  const int dot = line_width(picture);
  for (int at = 0; at < std::ssize(warnings); ++at) {
    for (const Rect place : warnings[at].boxes) {
      const Rect box = draw_box(picture, place);
      draw_number(picture, {std::max(0, box.x), std::max(0, box.y - 7 * dot)}, at + 1, dot);
    }
  }
  return picture;
}

Image matte_of(const Reading& reading) {
  Image matte(reading.sheet_size);
  for (const Figure& figure : reading.figures) {
    const Rect corner = figure.box();
    for (const Shape& shape : visible_shapes(figure.pixels)) {
      shape.each_pixel([&](int x, int y) { matte.at(corner.x + x, corner.y + y) = figure.pixels.at(x, y); });
    }
  }
  return matte;
}

Image picture_of_layout(ImageView sheet, const std::vector<Shape>& drawings) {
  Image picture(sheet.size(), plate);
  draw_over(picture, sheet, {});
  const int line = line_width(picture);
  for (int number = 0; number < std::ssize(drawings); ++number) {
    const Rect box = draw_box(picture, drawings[number].box);
    draw_number(picture, {std::max(0, box.x), std::max(0, box.y)}, number, std::clamp(box.h / 32, 1, 2 * line));
  }
  return picture;
}

Image picture_of_figures(std::span<const Figure> figures) {
  const auto corner_of = [](const Figure& figure) {
    return Point{maths::round_to_int(figure.place.x), maths::round_to_int(figure.place.y)};
  };
  Rect all;
  for (const Figure& figure : figures)
    all = unite(all, figure.pixels.bounds().moved(corner_of(figure).x, corner_of(figure).y));
  Image picture(all.grown(4).size(), plate);
  for (const Figure& figure : figures)
    draw_over(picture, figure.pixels, {corner_of(figure).x - all.x + 4, corner_of(figure).y - all.y + 4});
  return picture;
}

Figure picture_of_grid(Figure drawing, const Figure& snapped) {
  constexpr Rgba rule{marker.r, marker.g, marker.b, 110};
  Image& picture = drawing.pixels;
  for (const int x : snapped.column_cuts)
    fill(picture, {x - static_cast<int>(drawing.place.x), 0, 1, picture.height()}, rule);
  for (const int y : snapped.row_cuts)
    fill(picture, {0, y - static_cast<int>(drawing.place.y), picture.width(), 1}, rule);
  return drawing;
}

Image picture_of_frames(std::span<const Image> frames, std::span<const Mask> motion) {
  constexpr int wanted_width = 1600;
  constexpr int wanted_frame = 256;
  constexpr Rgba dimming{plate.r, plate.g, plate.b, 170};
  const Size frame = frames.front().size();
  const int zoom = std::max(1, wanted_frame / std::max(frame.w, frame.h));
  const Size cell{(frame.w + 2) * zoom, (frame.h + 2) * zoom};
  const int count = static_cast<int>(frames.size());
  const int columns = std::clamp(wanted_width / cell.w, 1, count);
  Image picture(columns * cell.w, (count + columns - 1) / columns * cell.h, stripe);
  for (int at = 0; at < count; ++at) {
    for (int y = 0; y < frame.h; ++y) {
      for (int x = 0; x < frame.w; ++x) {
        Rgba color = blend_over(frames[at].at(x, y), plate);
        if (!motion.empty() && !motion[at].empty() && motion[at].at(x, y) == 0) color = blend_over(dimming, color);
        fill(picture, {at % columns * cell.w + (x + 1) * zoom, at / columns * cell.h + (y + 1) * zoom, zoom, zoom},
             color);
      }
    }
  }
  return picture;
}

}  // namespace kiln::cleaning

#include "support/painter.h"

#include <cmath>

#include "core/pixel.h"
#include "spritekiln/random.h"

namespace kiln::test {
namespace {

constexpr int margin = 4;
constexpr int noise_reach = 4;

Rgba mixed(Rgba from, Rgba to, double share) {
  to.a = clamp_byte(static_cast<int>(share * 255));
  return blend_over(to, from);
}

Image filled(Size size, const Ground& ground) {
  Image sheet(size);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) sheet.at(x, y) = ground(x, y, size);
  }
  return sheet;
}

Image enlarged(const Image& art, double pitch) {
  Image large(static_cast<int>(std::lround(art.width() * pitch)), static_cast<int>(std::lround(art.height() * pitch)));
  for (int y = 0; y < large.height(); ++y) {
    const int row = std::min(art.height() - 1, static_cast<int>((y + 0.5) / pitch));
    for (int x = 0; x < large.width(); ++x) {
      large.at(x, y) = art.at(std::min(art.width() - 1, static_cast<int>((x + 0.5) / pitch)), row);
    }
  }
  return large;
}

/// One pass of the kernel 1 2 1 along (dx, dy), weighted by alpha.
Image blurred(const Image& sheet, int dx, int dy) {
  Image result(sheet.size());
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 0; x < sheet.width(); ++x) {
      const Rgba before = sheet.at(std::max(x - dx, 0), std::max(y - dy, 0));
      const Rgba here = sheet.at(x, y);
      const Rgba after = sheet.at(std::min(x + dx, sheet.width() - 1), std::min(y + dy, sheet.height() - 1));
      const int weight = before.a + 2 * here.a + after.a;
      if (weight == 0) continue;
      const auto mean = [&](int a, int b, int c) {
        return clamp_byte((a * before.a + 2 * b * here.a + c * after.a + weight / 2) / weight);
      };
      result.at(x, y) = {mean(before.r, here.r, after.r), mean(before.g, here.g, after.g),
                         mean(before.b, here.b, after.b), clamp_byte(weight / 4)};
    }
  }
  return result;
}

Image damaged(const Image& sheet) {
  Image result = blurred(blurred(sheet, 1, 0), 0, 1);
  Random random(7);
  const auto shaken = [&](int sample) { return clamp_byte(sample + random.integer(-noise_reach, noise_reach)); };
  for (Rgba& pixel : result.pixels()) pixel = {shaken(pixel.r), shaken(pixel.g), shaken(pixel.b), pixel.a};
  return result;
}

}  // namespace

Ground flat(Rgba color) {
  return [=](int, int, Size) { return color; };
}

Ground checker(int square, Rgba dark, Rgba light) {
  return [=](int x, int y, Size) { return (x / square + y / square) % 2 == 0 ? light : dark; };
}

Ground shades(const Palette& colors) {
  return [=](int x, int, Size sheet) { return colors[x * colors.size() / sheet.w]; };
}

Ground gradient(Rgba top, Rgba bottom) {
  return [=](int, int y, Size sheet) { return mixed(top, bottom, 1.0 * y / sheet.h); };
}

Ground vignette(Rgba middle, Rgba corner) {
  return [=](int x, int y, Size sheet) {
    const double across = 1.0 * x / sheet.w - 0.5;
    const double down = 1.0 * y / sheet.h - 0.5;
    return mixed(middle, corner, 2 * (across * across + down * down));
  };
}

Image paint(Size canvas, const std::vector<Placed>& drawings, const Look& look) {
  const auto scaled = [&](double length) { return static_cast<int>(std::lround(length * look.pitch)); };
  Image sheet = filled({scaled(canvas.w), scaled(canvas.h)}, look.ground);
  for (const Placed& placed : drawings) {
    overlay(sheet, enlarged(placed.art, look.pitch), scaled(placed.x), scaled(placed.y));
  }
  return look.crisp ? sheet : damaged(sheet);
}

Image paint_rows(const std::vector<Image>& frames, const std::vector<int>& rows, const Look& look) {
  Rect largest;
  for (const Image& frame : frames) largest = unite(largest, frame.bounds());
  const Size cell = largest.grown(margin).size();
  std::vector<Placed> drawings;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < rows[row]; ++column) {
      drawings.push_back({frames[drawings.size()], 1.0 * column * cell.w + margin, 1.0 * row * cell.h + margin});
    }
  }
  return paint({cell.w * std::ranges::max(rows), cell.h * static_cast<int>(rows.size())}, drawings, look);
}

Image paint_strip(const std::vector<Image>& frames, const Look& look) {
  return paint_rows(frames, {static_cast<int>(frames.size())}, look);
}

Image paint_balls(int count, const Ground& ground) {
  Image ball = haze(white, 49, 50);
  for (int y = 0; y < ball.height(); ++y) {
    for (int x = 0; x < ball.width(); ++x) {
      ball.at(x, y) = {clamp_byte(240 - y), clamp_byte(130 - (x + y) / 2), clamp_byte(30 + x), ball.at(x, y).a};
    }
  }
  Image sheet = filled({140 * count, 140}, ground);
  for (int i = 0; i < count; ++i) overlay(sheet, ball, 140 * i + 20, 20);
  return damaged(sheet);
}

Image sharpened(const Image& sheet) {
  Image sharp = sheet;
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 2; x + 2 < sheet.width(); ++x) {
      for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
        const int own = sheet.at(x, y).*channel;
        const int around = sheet.at(x - 2, y).*channel + sheet.at(x + 2, y).*channel;
        sharp.at(x, y).*channel = clamp_byte(own + (2 * own - around) / 8);
      }
    }
  }
  return sharp;
}

Image haze(Rgba color, int core, int radius) {
  Image disc(2 * radius, 2 * radius, color);
  for (int y = 0; y < disc.height(); ++y) {
    for (int x = 0; x < disc.width(); ++x) {
      const double distance = std::hypot(x + 0.5 - radius, y + 0.5 - radius);
      disc.at(x, y).a = clamp_byte(static_cast<int>(255 * (radius - distance) / (radius - core)));
    }
  }
  return disc;
}

void overlay(Image& sheet, const Image& top, int x, int y) {
  const Rect area = intersect(top.bounds().moved(x, y), sheet.bounds());
  for (int row = area.y; row < area.bottom(); ++row) {
    for (int column = area.x; column < area.right(); ++column) {
      sheet.at(column, row) = blend_over(top.at(column - x, row - y), sheet.at(column, row));
    }
  }
}

}  // namespace kiln::test

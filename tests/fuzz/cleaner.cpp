// The cleaner, on any pixels and with any hints.
#include <array>
#include <numeric>
#include <utility>

#include "fuzz.h"
#include "spritekiln/clean.h"

namespace kiln::fuzz {
namespace {

/// Gives zeros once the bytes run out.
struct Draws {
  BytesView rest;

  std::uint8_t next() {
    if (rest.empty()) return 0;
    return std::exchange(rest, rest.subspan(1)).front();
  }
  Rgba color() { return {next(), next(), next(), static_cast<std::uint8_t>(255 - next())}; }
};

CleanOptions draw_hints(Draws& draws) {
  CleanOptions hints;
  const int chosen = draws.next() | draws.next() << 8;
  const auto has = [&](int bit) { return (chosen >> bit & 1) != 0; };
  const int value = draws.next();
  if (has(0)) hints.frames = 1 + value % 6;
  if (has(1)) hints.width = 1 + value % 37;
  if (has(2)) hints.height = 1 + value % 41;
  if (has(3)) hints.pitch = 1 + value / 23.0;
  if (has(4)) hints.anim_region = Region{0, 0, 1, (1 + value) / 256.0};
  if (has(5)) hints.background = rgb(0x00ff00);
  if (has(6)) hints.stabilize = value % 2 == 0;
  if (has(7)) hints.freeze = value % 3 != 0;
  if (has(8)) hints.pockets = value % 5 < 3;
  if (has(9)) hints.colors = 1 + value % 9;
  if (has(10)) hints.outline = db32[1];
  if (has(11)) hints.palette.assign(db32.begin(), db32.begin() + 1 + value % 32);
  hints.shadow = has(12) ? Shadow::remove : Shadow::soften;
  hints.strip = has(13);
  hints.stretch = has(14);
  hints.trim = has(15);
  return hints;
}

/// Boxes on a checker, so that a few bytes reach the stages that look for drawings; then pixels, any at all.
Image draw_sheet(Draws& draws) {
  Image sheet(1 + draws.next() % 96, 1 + draws.next() % 64);
  const std::array backdrop{draws.color(), draws.color()};
  const int square = 1 + draws.next();
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 0; x < sheet.width(); ++x) sheet.at(x, y) = backdrop[(x / square + y / square) % 2];
  }
  const int pitch = 1 + draws.next() % 5;
  for (int boxes = draws.next(); boxes > 0 && !draws.rest.empty(); --boxes) {
    const Rect box{draws.next() * pitch, draws.next() * pitch, draws.next() % 24 * pitch, draws.next() % 24 * pitch};
    const Rgba color = draws.color();
    for (int y = box.y; y < box.y + box.h; ++y) {
      for (int x = box.x; x < box.x + box.w; ++x) sheet.at(x % sheet.width(), y % sheet.height()) = color;
    }
  }
  for (int at = 0; !draws.rest.empty(); ++at) {
    sheet.at(at % sheet.width(), at / sheet.width() % sheet.height()) = draws.color();
  }
  return sheet;
}

}  // namespace
}  // namespace kiln::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kiln;
  fuzz::Draws draws{{data, size}};
  const CleanOptions hints = fuzz::draw_hints(draws);
  const Result<Cleaned> cleaned = clean(fuzz::draw_sheet(draws), hints);
  if (!fuzz::accepted(cleaned)) return 0;
  const int frames = std::accumulate(cleaned->rows.begin(), cleaned->rows.end(), 0);
  fuzz::require(frames > 0 && frames == std::ssize(cleaned->frames) && frames == hints.frames.value_or(frames));
  const Size first = cleaned->frames[0].size();
  const Size wanted{hints.width.value_or(first.w), hints.height.value_or(first.h)};
  for (const Image& frame : cleaned->frames) fuzz::require(frame.size() == wanted && wanted.area() > 0);
  return 0;
}

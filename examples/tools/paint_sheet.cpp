// Paints a program's frames with the faults of an image model's sheet, which gives the example an override to clean.
#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "core/fail.h"
#include "core/pixel.h"
#include "script/lua_program.h"
#include "spritekiln/codec.h"
#include "spritekiln/random.h"

namespace kiln {
namespace {

constexpr double enlargement = 7.3;
constexpr int border = 4;
constexpr int most_drift = 3;
/// Noise comes in patches and few levels, because noise in every pixel would make the file several times larger.
constexpr int noise_patch = 5;
constexpr int noise_step = 3;
constexpr Rgba backdrop = rgb(0xb9dcc0);
constexpr Rgba border_color = rgb(0x33383a);
constexpr std::array<Rgba, Drawing::team_shades> magenta_ramp = {rgb(0x5c005c), team_magenta[0], team_magenta[1],
                                                                 team_magenta[2], rgb(0xff99ff)};

Result<Bytes> read(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return fail({.file = path.string(), .cause = "it cannot be read", .mend = "check the path"});
  return Bytes(std::istreambuf_iterator<char>(file), {});
}

/// The mean of four samples, which softens the edges between the art's pixels.
Rgba soft_sample(const Image& art, Point at, int noise) {
  std::array<int, 3> sum{};
  for (const Position within : {Position{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}}) {
    const int x = std::clamp(static_cast<int>((at.x + within.x) / enlargement), 0, art.width() - 1);
    const int y = std::clamp(static_cast<int>((at.y + within.y) / enlargement), 0, art.height() - 1);
    const Rgba color = blend_over(art.at(x, y), backdrop);
    sum = {sum[0] + color.r, sum[1] + color.g, sum[2] + color.b};
  }
  return {clamp_byte(sum[0] / 4 + noise), clamp_byte(sum[1] / 4 + noise), clamp_byte(sum[2] / 4 + noise), 255};
}

Image paint_cell(const Image& art, Size size, Point drift, Random& random) {
  Grid<int> noise(size.w / noise_patch + 1, size.h / noise_patch + 1);
  for (int& level : noise.pixels()) level = noise_step * random.integer(-1, 1);
  Image cell(size);
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      cell.at(x, y) = soft_sample(art, {x - drift.x, y - drift.y}, noise.at(x / noise_patch, y / noise_patch));
    }
  }
  return cell;
}

Image paint_sheet(Drawing drawing) {
  std::ranges::copy(magenta_ramp, drawing.palette.begin() + Drawing::first_team_shade);
  const int frames = static_cast<int>(drawing.frames.size());
  const Size cell{static_cast<int>(drawing.size().w * enlargement), static_cast<int>(drawing.size().h * enlargement)};
  Image sheet(frames * (cell.w + border) + border, cell.h + 2 * border, border_color);
  Random random("paint");
  for (int frame = 0; frame < frames; ++frame) {
    const Point drift{random.integer(-most_drift, most_drift), random.integer(-most_drift, most_drift)};
    const Image painted = paint_cell(drawing.image(frame), cell, frame == 0 ? Point{} : drift, random);
    sheet.paste(painted, border + frame * (cell.w + border), border);
  }
  return sheet;
}

Result<void> run(const std::filesystem::path& project, const std::string& program, const std::string& output) {
  const PartLoader load = [&](const std::string& path) { return read(project / path); };
  const Result<Drawing> drawing = load(program).and_then(
      [&](const Bytes& text) { return run_lua(program, std::string(text.begin(), text.end()), load); });
  if (!drawing) return fail(drawing.error());
  const Bytes png = encode_png(paint_sheet(*drawing));
  std::ofstream file(output, std::ios::binary);
  file.write(reinterpret_cast<const char*>(png.data()), std::ssize(png)).flush();
  if (!file) return fail({.file = output, .cause = "it cannot be written", .mend = "check the folder"});
  return {};
}

}  // namespace
}  // namespace kiln

int main(int count, char** arguments) {
  if (count != 4) {
    std::fputs("usage: paint_sheet PROJECT programs/NAME.lua OUT.png\n", stderr);
    return 2;
  }
  const kiln::Result<void> done = kiln::run(arguments[1], arguments[2], arguments[3]);
  if (!done) std::fprintf(stderr, "%s\n", done.error().message().c_str());
  return done ? 0 : 1;
}

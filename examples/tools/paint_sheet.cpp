// Paints a program's frames with the faults of an image model's sheet, which gives the example an override to clean.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <span>

#include "core/pixel.h"
#include "script/lua_program.h"
#include "spritekiln/random.h"
#include "tool_files.h"

namespace kiln {
namespace {

/// Noise comes in patches and few levels, because noise in every pixel would make the file several times larger.
constexpr int noise_patch = 5;
constexpr int noise_step = 3;
constexpr int checker_square = 15;
constexpr Rgba border_color = rgb(0x33383a);
constexpr std::array<Rgba, Drawing::team_shades> magenta_ramp = {rgb(0x5c005c), team_magenta[0], team_magenta[1],
                                                                 team_magenta[2], rgb(0xff99ff)};

struct Faults {
  double enlargement = 1;
  std::array<Rgba, 2> backdrop;  ///< A checker's two shades, or one twice.
  int most_drift = 0;            ///< In the sheet's pixels.
  int shade_drift = 0;           ///< Odd frames are this much brighter.
  int caption_band = 0;          ///< The room for a caption under each drawing.
  int border = 4;
  int rows = 1;
};

constexpr Faults mild{.enlargement = 7.3, .backdrop = {rgb(0xb9dcc0), rgb(0xb9dcc0)}, .most_drift = 3};

constexpr Faults rough(Rgba light, Rgba dark) {
  return {.enlargement = 4.6, .backdrop = {light, dark}, .most_drift = 6, .shade_drift = 8, .caption_band = 40};
}

/// Drawings in rows on green, with nothing between them.
std::optional<Faults> loose(const char* rows_text, const char* enlargement_text) {
  const long rows = std::strtol(rows_text, nullptr, 10);
  const double enlargement = std::strtod(enlargement_text, nullptr);
  const bool in_range = rows >= 1 && rows <= 16 && enlargement >= 1 && enlargement <= 16;
  if (!in_range) return std::nullopt;
  return Faults{.enlargement = enlargement,
                .backdrop = {rgb(0x1fd03c), rgb(0x1fd03c)},
                .most_drift = 5,
                .border = 0,
                .rows = static_cast<int>(rows)};
}

std::optional<Faults> faults_for(std::span<char*> flags) {
  if (flags.empty()) return mild;
  const std::string_view flag = flags.front();
  if (flag == "--loose" && flags.size() == 3) return loose(flags[1], flags[2]);
  if (flags.size() > 1) return std::nullopt;
  if (flag == "--chroma") return rough(rgb(0x1fd03c), rgb(0x1fd03c));
  if (flag == "--checker") return rough(rgb(0xf4f4f4), rgb(0xcccccc));
  return std::nullopt;
}

/// Writes `number` under the drawing, after the word IDLE.
void write_caption(Image& cell, int number) {
  // Five rows of three dots, one octal digit a row.
  constexpr std::array word = {072227, 065556, 044447, 074647, 0};
  constexpr std::array digits = {075557, 026227, 071747, 071317, 055711, 074717, 074757, 071111, 075757, 075717};
  constexpr int dot = 3;
  constexpr int advance = 4 * dot;
  std::vector<int> glyphs(word.begin(), word.end());
  for (const char digit : std::to_string(number)) glyphs.push_back(digits[digit - '0']);
  const Image ink(dot, dot, border_color);
  Point pen{(cell.width() - advance * static_cast<int>(glyphs.size())) / 2, cell.height() - 8 * dot};
  for (const int glyph : glyphs) {
    for (int at = 0; at < 15; ++at) {
      if ((glyph >> (14 - at) & 1) != 0) cell.paste(ink, pen.x + at % 3 * dot, pen.y + at / 3 * dot);
    }
    pen.x += advance;
  }
}

Rgba brighten(Rgba color, int amount) {
  return {clamp_byte(color.r + amount), clamp_byte(color.g + amount), clamp_byte(color.b + amount), color.a};
}

/// The mean of four samples, which softens the edges between the art's pixels.
Rgba soft_sample(const Image& art, Point at, double enlargement, Rgba backdrop) {
  std::array<int, 3> sum{};
  for (const Position within : {Position{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}}) {
    const int x = std::clamp(static_cast<int>((at.x + within.x) / enlargement), 0, art.width() - 1);
    const int y = std::clamp(static_cast<int>((at.y + within.y) / enlargement), 0, art.height() - 1);
    const Rgba color = blend_over(art.at(x, y), backdrop);
    sum = {sum[0] + color.r, sum[1] + color.g, sum[2] + color.b};
  }
  return {clamp_byte(sum[0] / 4), clamp_byte(sum[1] / 4), clamp_byte(sum[2] / 4), 255};
}

Image paint_cell(const Image& art, Rect place, Point drift, const Faults& faults, Random& random) {
  Grid<int> noise(place.w / noise_patch + 1, place.h / noise_patch + 1);
  for (int& level : noise.pixels()) level = noise_step * random.integer(-1, 1);
  Image cell(place.size());
  for (int y = 0; y < place.h; ++y) {
    for (int x = 0; x < place.w; ++x) {
      const Rgba backdrop = faults.backdrop[((place.x + x) / checker_square + (place.y + y) / checker_square) % 2];
      const Rgba color = soft_sample(art, {x - drift.x, y - drift.y}, faults.enlargement, backdrop);
      cell.at(x, y) = brighten(color, noise.at(x / noise_patch, y / noise_patch));
    }
  }
  return cell;
}

Image paint_sheet(Drawing drawing, const Faults& faults) {
  std::ranges::copy(magenta_ramp, drawing.palette.begin() + Drawing::first_team_shade);
  const int frames = static_cast<int>(drawing.frames.size());
  const int margin = faults.caption_band / 4;
  const Size cell{static_cast<int>(drawing.size().w * faults.enlargement) + 2 * margin,
                  static_cast<int>(drawing.size().h * faults.enlargement) + margin + faults.caption_band};
  const int border = faults.border;
  const int columns = (frames + faults.rows - 1) / faults.rows;
  Image sheet(columns * (cell.w + border) + border, faults.rows * (cell.h + border) + border,
              border > 0 ? border_color : faults.backdrop[0]);
  Random random("paint");
  for (int frame = 0; frame < frames; ++frame) {
    Point drift{random.integer(-faults.most_drift, faults.most_drift),
                random.integer(-faults.most_drift, faults.most_drift)};
    if (frame == 0) drift = {};
    Image art = drawing.image(frame);
    for (Rgba& color : art.pixels()) color = brighten(color, frame % 2 * faults.shade_drift);
    const Rect place{border + frame % columns * (cell.w + border), border + frame / columns * (cell.h + border), cell.w,
                     cell.h};
    Image painted = paint_cell(art, place, {drift.x + margin, drift.y + margin}, faults, random);
    if (faults.caption_band > 0) write_caption(painted, frame + 1);
    sheet.paste(painted, place.x, place.y);
  }
  return sheet;
}

Result<void> run(const std::filesystem::path& project, const std::string& program, const std::string& output,
                 const Faults& faults) {
  const PartLoader load = [&](const std::string& path) { return read(project / path); };
  return load(program)
      .and_then([&](const Bytes& text) { return run_lua(program, std::string(text.begin(), text.end()), load); })
      .and_then([&](const Drawing& drawing) { return write_png(output, paint_sheet(drawing, faults)); });
}

}  // namespace
}  // namespace kiln

int main(int count, char** arguments) {
  const auto faults = count < 4 ? std::nullopt : kiln::faults_for(std::span(arguments, count).subspan(4));
  if (!faults) {
    std::fputs("usage: paint_sheet PROJECT programs/NAME.lua OUT.png [--chroma|--checker|--loose ROWS ENLARGEMENT]\n",
               stderr);
    return 2;
  }
  return kiln::exit_status(kiln::run(arguments[1], arguments[2], arguments[3], *faults));
}

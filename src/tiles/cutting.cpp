// A generated sheet's tiles either stand in gutters of one colour, or touch along straight and evenly spaced seams.
#include "core/pixel.h"
#include "tiles/lines.h"
#include "tiles/tiles.h"
#include "transform/resample.h"

namespace kiln::tiles {
namespace {

constexpr int smallest_tile = 16;
constexpr int most_across = 16;
/// How far a JPEG's noise takes a channel from a flat colour.
constexpr int flat_slack = 14;

struct Band {
  int start = 0;
  int length = 0;
};

std::span<const Rgba> row_of(ImageView image, int y) { return {image.row(y), static_cast<std::size_t>(image.width())}; }

std::vector<Rgba> rim_of(ImageView image) {
  std::vector<Rgba> rim;
  for (int x = 0; x < image.width(); ++x) rim.insert(rim.end(), {image.at(x, 0), image.at(x, image.height() - 1)});
  for (int y = 0; y < image.height(); ++y) rim.insert(rim.end(), {image.at(0, y), image.at(image.width() - 1, y)});
  return rim;
}

/// The usual colour of the lines that are plain from one side of the sheet to the other.
std::optional<Rgba> gutter_color(ImageView sheet, ImageView turned) {
  constexpr double plain = 0.9;
  std::vector<Rgba> plain_rows;
  for (int y = 0; y < sheet.height(); ++y) {
    const Rgba color = median_color(row_of(sheet, y));
    if (share_near(row_of(sheet, y), color, flat_slack) >= plain) plain_rows.push_back(color);
  }
  for (int x = 0; x < turned.height(); ++x) {
    const Rgba color = median_color(row_of(turned, x));
    if (share_near(row_of(turned, x), color, flat_slack) >= plain) plain_rows.push_back(color);
  }
  if (plain_rows.empty()) return std::nullopt;
  return median_color(plain_rows);
}

/// The runs of rows between gutters. Those far shorter than the longest are captions.
std::vector<Band> bands_between(ImageView image, Rgba gutter) {
  constexpr double mostly_gutter = 0.8;
  std::vector<Band> bands;
  int longest = 0;
  for (int y = 0; y < image.height(); ++y) {
    if (share_near(row_of(image, y), gutter, flat_slack) >= mostly_gutter) continue;
    if (bands.empty() || bands.back().start + bands.back().length < y) bands.push_back({y, 0});
    longest = std::max(longest, ++bands.back().length);
  }
  std::erase_if(bands, [&](Band band) { return 3 * band.length < longest; });
  const auto is_odd = [&](Band band) { return 5 * band.length < 4 * longest || band.length < smallest_tile; };
  return std::ranges::any_of(bands, is_odd) ? std::vector<Band>() : bands;
}

/// How many rows of a cell, from its top or its bottom, are caption, gutter or border.
int framing_depth(ImageView cell, bool from_bottom, Rgba gutter) {
  const int inset = cell.width() / 16;  // corners may be round
  const auto line = [&](int depth) {
    return row_of(cell, from_bottom ? cell.height() - 1 - depth : depth).subspan(inset, cell.width() - 2 * inset);
  };
  // A caption leaves some of the gutter showing on every row, and makes the cell taller than it is wide.
  int start = 0;
  const int spare = std::clamp(cell.height() - cell.width(), 0, cell.height() / 4) + cell.height() / 64;
  for (int depth = 0; depth < spare; ++depth) {
    if (share_near(line(depth), gutter, flat_slack) >= 0.5) start = depth + 1;
  }
  // A border is ruled lines in colours that the tile does not go on in.
  const int deepest = start + std::max(1, cell.height() / 25);
  const std::span<const Rgba> inside = line(deepest + 1);
  int end = start;
  for (int depth = start; depth < deepest; ++depth) {
    const Rgba color = median_color(line(depth));
    const bool ruled = share_near(line(depth), color, 2 * flat_slack) >= 0.9;
    if (ruled && share_near(inside, color, flat_slack) < 0.5) end = depth + 1;
  }
  return end + 1 + cell.height() / 200;  // the edge itself is blurred
}

Rect without_framing(ImageView sheet, ImageView turned, Rect cell, Rgba gutter) {
  const ImageView upright = sheet.crop(cell);
  const ImageView sideways = turned.crop({cell.y, cell.x, cell.h, cell.w});
  const int top = framing_depth(upright, false, gutter);
  const int left = framing_depth(sideways, false, gutter);
  return {cell.x + left, cell.y + top, cell.w - left - framing_depth(sideways, true, gutter),
          cell.h - top - framing_depth(upright, true, gutter)};
}

void make_equal(std::vector<Rect>& boxes) {
  Size size{std::ranges::min(boxes, {}, &Rect::w).w, std::ranges::min(boxes, {}, &Rect::h).h};
  if (const int side = std::min(size.w, size.h); 20 * side >= 19 * std::max(size.w, size.h)) size = {side, side};
  for (Rect& box : boxes) box = {box.x + (box.w - size.w) / 2, box.y + (box.h - size.h) / 2, size.w, size.h};
}

/// Figures stand between gutters too, but only a tile fills its cell to the corners.
bool fills_its_cell(ImageView tile, Rgba gutter) {
  return is_about_square(tile.size()) && share_near(rim_of(tile), gutter, flat_slack) < 0.4;
}

std::optional<Cutting> in_gutters(ImageView sheet, ImageView turned) {
  const std::optional<Rgba> gutter = gutter_color(sheet, turned);
  if (!gutter) return std::nullopt;
  const std::vector<Band> columns = bands_between(turned, *gutter);
  Cutting cutting{.columns = static_cast<int>(columns.size())};
  for (const Band row : bands_between(sheet, *gutter)) {
    for (const Band column : columns)
      cutting.boxes.push_back(
          without_framing(sheet, turned, {column.start, row.start, column.length, row.length}, *gutter));
  }
  if (cutting.boxes.size() < 2) return std::nullopt;
  make_equal(cutting.boxes);
  const auto fills = [&](Rect box) { return fills_its_cell(sheet.crop(box), *gutter); };
  const std::ptrdiff_t count = std::ssize(cutting.boxes);
  const bool covers = 2 * count * cutting.boxes.front().size().area() >= sheet.size().area();
  if (!covers || 4 * std::ranges::count_if(cutting.boxes, fills) < 3 * count) return std::nullopt;
  return cutting;
}

/// For each row, how much it differs from the one above. A few strong edges count for less than a faint long one.
std::vector<double> row_steps(ImageView image) {
  constexpr int strong = 90;
  std::vector<double> steps(image.height());
  for (int y = 1; y < image.height(); ++y) {
    int sum = 0;
    for (int x = 0; x < image.width(); ++x) sum += std::min(strong, difference(image.row(y)[x], image.row(y - 1)[x]));
    steps[y] = 1.0 * sum / image.width();
  }
  return steps;
}

enum class Seams : std::uint8_t { none, faint, plain };

/// How the lines that part `count` equal cells compare with the lines round them. They are plain where most stand out
/// from nearly all of those, and faint where they do so only on the whole.
Seams seams_in(const std::vector<double>& steps, int count) {
  constexpr double stands_out = 1.1;
  constexpr int jpeg_block = 16;
  const int length = static_cast<int>(steps.size());
  const int reach = length / count / 3;
  const int slack = 1 + length / 512;
  const auto peak_at = [&](int at) {
    return *std::max_element(steps.begin() + at - slack, steps.begin() + at + slack + 1);
  };
  int plain = 0;
  double excess = 0;
  std::vector<double> heights;
  for (int line = 1; line < count; ++line) {
    const int at = line * length / count;
    std::vector<double> round;
    for (int away = 2 * slack + 1; away <= reach; ++away)
      round.insert(round.end(), {peak_at(at - away), peak_at(at + away)});
    if (round.empty()) return Seams::none;
    std::ranges::sort(round);
    heights.push_back(peak_at(at) - round[round.size() / 2]);
    // A JPEG's blocks leave lines of their own.
    const double blocks = reach >= jpeg_block ? std::min(peak_at(at - jpeg_block), peak_at(at + jpeg_block)) : 0;
    plain += peak_at(at) > stands_out * std::max(blocks, round[round.size() * 4 / 5]) + 1 ? 1 : 0;
    excess += std::min(0.3, peak_at(at) / (std::max(blocks, round[round.size() / 2]) + 1) - stands_out);
  }
  // One that towers over the rest belongs to a coarser grid.
  std::ranges::sort(heights);
  const bool alike = heights.empty() || heights.back() <= 4 * heights[heights.size() / 2];
  if (alike && 10 * plain >= 7 * (count - 1)) return Seams::plain;
  return count > 3 && excess > -0.05 * (count - 1) ? Seams::faint : Seams::none;
}

Cutting equal_cells(Size sheet, Size grid) {
  Cutting cutting{.columns = grid.w};
  for (int at = 0; at < grid.area(); ++at) {
    cutting.boxes.push_back(
        {at % grid.w * sheet.w / grid.w, at / grid.w * sheet.h / grid.h, sheet.w / grid.w, sheet.h / grid.h});
  }
  return cutting;
}

/// Paving has even seams and gutters too, but is one texture: its slabs are all alike.
bool tiles_differ(ImageView sheet, const Cutting& cutting) {
  constexpr int other_ground = 28;
  std::vector<Rgba> colors;
  colors.reserve(cutting.boxes.size());
  for (const Rect box : cutting.boxes) colors.push_back(median_color(Image(sheet.crop(box)).pixels()));
  return share_near(colors, median_color(colors), other_ground) <= 0.75;
}

/// A mosaic's cells differ in colour, but have nothing in them.
bool are_blank(ImageView sheet, const Cutting& cutting) {
  const auto is_blank = [&](Rect box) {
    const Image middle(sheet.crop(box.grown(-std::min(box.w, box.h) / 8)));
    return share_near(middle.pixels(), median_color(middle.pixels()), flat_slack / 2) >= 0.95;
  };
  return 4 * std::ranges::count_if(cutting.boxes, is_blank) > 3 * std::ssize(cutting.boxes);
}

/// Figures in panels have one plain backdrop all round them.
bool are_panels(ImageView sheet, const Cutting& cutting) {
  const auto is_panel = [&](Rect box) {
    const std::vector<Rgba> rim = rim_of(sheet.crop(box.grown(-std::min(box.w, box.h) / 32)));
    const Rgba backdrop = median_color(rim);
    const Image middle(sheet.crop(box.grown(-std::min(box.w, box.h) / 4)));
    return share_near(rim, backdrop, flat_slack) >= 0.7 && share_near(middle.pixels(), backdrop, 2 * flat_slack) < 0.8;
  };
  return 2 * std::ranges::count_if(cutting.boxes, is_panel) > std::ssize(cutting.boxes);
}

/// The share that the two commonest colours have, which is most of a flat or chequered backdrop.
double share_of_two(std::vector<Rgba> colors) {
  constexpr int slack = 8;
  const auto all = static_cast<double>(colors.size());
  for (int round = 0; round < 2 && !colors.empty(); ++round) {
    std::pair<double, Rgba> best;
    for (std::size_t at = 0; at < colors.size(); at += 1 + colors.size() / 61) {
      if (const double share = share_near(colors, colors[at], slack); share > best.first) best = {share, colors[at]};
    }
    std::erase_if(colors, [&](Rgba color) { return channel_distance(color, best.second) <= slack; });
  }
  return 1 - static_cast<double>(colors.size()) / all;
}

/// Evenly spread pixels, leaving out all but those near the edge if `only_edge`.
std::vector<Rgba> samples_of(ImageView sheet, bool only_edge) {
  constexpr int side = 64;
  const Rect middle = Rect{0, 0, side, side}.grown(-4);
  std::vector<Rgba> samples;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      if (only_edge && middle.contains(x, y)) continue;
      samples.push_back(sheet.at((2 * x + 1) * sheet.width() / (2 * side), (2 * y + 1) * sheet.height() / (2 * side)));
    }
  }
  return samples;
}

std::optional<Cutting> touching(ImageView sheet, ImageView turned) {
  // A checker behind a figure has even seams too.
  if (share_of_two(samples_of(sheet, true)) >= 0.7) return std::nullopt;
  const std::vector<double> down = row_steps(sheet);
  const std::vector<double> across = row_steps(turned);
  for (int columns = std::min(most_across, sheet.width() / smallest_tile); columns >= 1; --columns) {
    const int rows = (2 * columns * sheet.height() + sheet.width()) / (2 * sheet.width());
    if (columns * rows < 3 || rows > most_across || sheet.height() < rows * smallest_tile) continue;
    if (!is_about_square({sheet.width() / columns, sheet.height() / rows})) continue;
    // Tiles of one kind share a row, and hardly show where they meet.
    const auto [weaker, stronger] = std::minmax({seams_in(across, columns), seams_in(down, rows)});
    if (stronger == Seams::plain && weaker != Seams::none) return equal_cells(sheet.size(), {columns, rows});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Cutting> find_tiles(ImageView sheet) {
  if (std::min(sheet.width(), sheet.height()) < smallest_tile) return std::nullopt;
  for (int y = 0; y < sheet.height(); ++y) {
    if (std::ranges::any_of(row_of(sheet, y), [](Rgba color) { return color.a < 128; })) return std::nullopt;
  }
  if (share_of_two(samples_of(sheet, false)) >= 0.6) return std::nullopt;
  const Image turned = transposed(sheet);
  std::optional<Cutting> cutting = in_gutters(sheet, turned);
  // A gutter wider than any mortar needs no more evidence.
  const bool spaced =
      cutting && 5 * std::ssize(cutting->boxes) * cutting->boxes[0].size().area() < 4 * sheet.size().area();
  if (!cutting) cutting = touching(sheet, turned);
  if (!cutting || are_blank(sheet, *cutting) || are_panels(sheet, *cutting) ||
      !(spaced || tiles_differ(sheet, *cutting)))
    return std::nullopt;
  return cutting;
}

bool is_one_texture(ImageView image) {
  constexpr int blocks = 48;
  constexpr int other_ground = 32;
  if (std::min(image.width(), image.height()) < blocks) return false;
  const Image few = area_average(image, {blocks, blocks});
  const Rgba usual = median_color(few.pixels());
  if (usual.a < 255 || share_near(few.pixels(), usual, other_ground) < 1) return false;
  // However faint a figure is, the backdrop round it is calmer than it.
  const std::vector<Rgba> rim = rim_of(few);
  int steps = 0;
  for (std::size_t at = 2; at < rim.size(); ++at) steps += channel_distance(rim[at], rim[at - 2]);
  return steps >= 2 * std::ssize(rim) && share_near(rim, usual, 3) <= 0.7;
}

Cutting cut_tiles(ImageView sheet, Size grid) {
  const std::optional<Cutting> found = grid.area() > 1 ? in_gutters(sheet, transposed(sheet)) : std::nullopt;
  const bool agrees = found && found->columns == grid.w && std::ssize(found->boxes) == grid.area();
  return agrees ? *found : equal_cells(sheet.size(), grid);
}

}  // namespace kiln::tiles

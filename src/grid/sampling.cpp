// One colour for each cell of the grid, from its middle, where the neighbours' blur does not reach.
#include <array>

#include "grid/grid.h"

namespace kiln::cleaning {
namespace {

constexpr int most_samples = 5;
// Samples within this of the cell's commonest colour are averaged; the rest belong to a neighbour.
constexpr int same_color = 24;
// A cell is translucent only if it is evenly so, and clearly neither empty nor full.
constexpr int even_alpha = 40;
constexpr int faintest_alpha = 28;
constexpr int densest_alpha = 200;
constexpr int alpha_step = 16;

struct Samples {
  std::array<int, most_samples> at{};
  int count = 0;
};

/// Evenly spread places in the middle `percent` of each cell.
std::vector<Samples> sample_places(const std::vector<int>& cuts, int percent) {
  std::vector<Samples> cells;
  for (std::size_t cell = 0; cell + 1 < cuts.size(); ++cell) {
    const int width = cuts[cell + 1] - cuts[cell];
    const int inset = std::min((width - 1) / 2, (width * (100 - percent) + 100) / 200);
    const int span = width - 2 * inset;
    Samples& samples = cells.emplace_back(Samples{.count = std::min(span, most_samples)});
    for (int index = 0; index < samples.count; ++index) {
      samples.at[index] = cuts[cell] + inset + (2 * index + 1) * span / (2 * samples.count);
    }
  }
  return cells;
}

using Taken = std::array<Rgba, most_samples * most_samples>;

std::span<Rgba> take(ImageView drawing, const Samples& columns, const Samples& rows, Taken& taken) {
  std::size_t count = 0;
  for (int j = 0; j < rows.count; ++j) {
    for (int i = 0; i < columns.count; ++i) taken[count++] = pixel_at(drawing, columns.at[i], rows.at[j]);
  }
  return {taken.data(), count};
}

Rgba mean_of(std::span<const Rgba> colors) {
  ColorSum sum;
  for (const Rgba color : colors) sum.add(color);
  return sum.mean();
}

/// The mean of the largest group of like colours.
Rgba commonest(std::span<const Rgba> colors) {
  const auto near = [&](Rgba color) {
    return std::ranges::count_if(colors, [&](Rgba other) { return channel_distance(color, other) <= same_color; });
  };
  Rgba centre = colors[colors.size() / 2];
  if (std::ptrdiff_t most = near(centre); most * 3 < std::ssize(colors) * 2) {
    for (const Rgba color : colors) {
      if (const auto count = near(color); count > most) std::tie(most, centre) = std::pair{count, color};
    }
    // With no agreement the cell is all blur, and its middle value is the best guess.
    if (most * 3 <= std::ssize(colors) || most == 1) centre = median_color(colors);
  }
  ColorSum sum;
  for (const Rgba color : colors) sum.add(color, channel_distance(color, centre) <= same_color ? 1 : 0);
  return sum.count > 0 ? sum.mean() : Rgba{centre.r, centre.g, centre.b, 255};
}

/// The cell's alpha if it is evenly translucent, and otherwise 0.
int veil_alpha(std::span<Rgba> everywhere) {
  std::ranges::sort(everywhere, {}, &Rgba::a);
  const int alpha = everywhere[everywhere.size() / 2].a;
  const bool even = everywhere[everywhere.size() * 3 / 4].a - everywhere[everywhere.size() / 4].a <= even_alpha;
  return even && alpha >= faintest_alpha && alpha <= densest_alpha ? (alpha + alpha_step / 2) / alpha_step * alpha_step
                                                                   : 0;
}

}  // namespace

Image sample_cells(ImageView drawing, const std::vector<int>& columns, const std::vector<int>& rows, bool blurred) {
  const std::vector<Samples> middle_x = sample_places(columns, 45);
  const std::vector<Samples> middle_y = sample_places(rows, 45);
  const std::vector<Samples> all_x = sample_places(columns, 100);
  const std::vector<Samples> all_y = sample_places(rows, 100);
  Image cells(static_cast<int>(middle_x.size()), static_cast<int>(middle_y.size()));
  Taken taken;
  Taken wider;
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      std::span<Rgba> samples = take(drawing, middle_x[x], middle_y[y], taken);
      int coverage = 0;
      for (const Rgba color : samples) coverage += color.a;
      coverage /= static_cast<int>(samples.size());
      const bool partial = coverage >= faintest_alpha && coverage <= densest_alpha;
      int alpha = partial ? veil_alpha(take(drawing, all_x[x], all_y[y], wider)) : 0;
      if (alpha == 0 && coverage < 128) continue;
      if (alpha == 0) alpha = 255;
      const auto faint = std::ranges::remove_if(samples, [&](Rgba color) { return color.a * 3 < coverage * 2; });
      samples = samples.first(samples.size() - faint.size());
      // Every pixel of a narrow cell is blurred, and `unblur` needs them evenly mixed.
      const bool narrow = all_x[x].count <= narrow_cell || all_y[y].count <= narrow_cell;
      cells.at(x, y) = narrow && blurred ? mean_of(samples) : commonest(samples);
      cells.at(x, y).a = static_cast<std::uint8_t>(alpha);
    }
  }
  return blurred ? unblur(cells, columns, rows) : cells;
}

Figure snap_to_grid(const Figure& figure, const Edges& edges, Pitch pitch, bool exact) {
  if (figure.pixels.empty()) return figure;
  const auto cuts_of = pitch.loose ? find_even_cuts : find_cuts;
  std::vector<int> columns = cuts_of(edges.columns, pitch.size, 0);
  std::vector<int> rows = cuts_of(edges.rows, pitch.size, 0);
  Image cells = sample_cells(figure.pixels, columns, rows, !pitch.loose && !exact);
  const Position place{(figure.box().x + columns.front()) / pitch.size, (figure.box().y + rows.front()) / pitch.size};
  const auto on_sheet = [](std::vector<int>& cuts, const std::vector<int>& earlier, int start) {
    for (int& cut : cuts)
      cut = earlier.empty() ? start + cut : earlier[std::clamp<std::ptrdiff_t>(cut, 0, std::ssize(earlier) - 1)];
  };
  on_sheet(columns, figure.column_cuts, figure.box().x);
  on_sheet(rows, figure.row_cuts, figure.box().y);
  return {std::move(cells), place, std::move(columns), std::move(rows)};
}

}  // namespace kiln::cleaning

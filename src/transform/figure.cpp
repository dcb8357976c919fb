#include "transform/figure.h"

#include <algorithm>

namespace kiln {
namespace {

/// Beyond four times, no sample moves by enough to see.
constexpr int best_zoom = 2;
/// Large art is enlarged less: its steps are too small to matter, and the memory is not.
constexpr std::int64_t most_enlarged_pixels = 1 << 22;

/// The pixels round one that is not on the grid's edge.
struct Around {
  const Label* center;
  std::ptrdiff_t stride;

  Around(const Grid<Label>& grid, Point at) : center(grid.row(at.y) + at.x), stride(grid.width()) {}
  [[nodiscard]] Label at(Point step) const { return center[step.y * stride + step.x]; }
  [[nodiscard]] bool solid(Point step) const { return (at(step) & label::solid) != 0; }

  /// The pixel at `corner` is solid, and touches this one there alone.
  [[nodiscard]] bool hinged(Point corner) const {
    return solid(corner) && !solid({corner.x, 0}) && !solid({0, corner.y});
  }
  /// Part of a checkerboard of solid and open pixels, which is a tone and not a net of lines.
  [[nodiscard]] bool dithered() const {
    return std::ranges::count_if(corners, [&](Point corner) { return hinged(corner); }) >= 3;
  }
  /// In no square of four solid pixels.
  [[nodiscard]] bool thin() const {
    const auto square = [&](Point corner) { return solid(corner) && solid({corner.x, 0}) && solid({0, corner.y}); };
    return std::ranges::none_of(corners, square) && !dithered();
  }
  /// Unlike all its neighbours, on a plain ground.
  [[nodiscard]] bool speck() const {
    const auto same = [&](Point step) { return label::index(at(step)) == label::index(*center); };
    return std::ranges::none_of(sides, same) && std::ranges::none_of(corners, same) &&
           label::index(at({-1, 0})) == label::index(at({1, 0})) &&
           label::index(at({0, -1})) == label::index(at({0, 1}));
  }
  /// What lies behind a thin line: a shadow or glow that surrounds it, or nothing.
  [[nodiscard]] Label backdrop() const {
    Label behind = 0;
    for (const Point side : sides) {
      if (at(side) == 0) return 0;
      if (!solid(side)) behind = at(side);
    }
    return behind;
  }
};

Grid<Label> labelled(const Indices& picture, std::span<const Rgba> palette) {
  Grid<Label> labels(picture.bounds().grown(Figure::margin).size());
  for (int y = 0; y < picture.height(); ++y) {
    std::ranges::transform(picture.row(y), picture.row(y) + picture.width(),
                           labels.row(y + Figure::margin) + Figure::margin, [&](std::uint32_t index) {
                             return label::of(index, palette[index].a >= Figure::least_solid_alpha ? label::solid : 0);
                           });
  }
  return labels;
}

Grid<Label> with_rims(const Grid<Label>& labels) {
  Grid<Label> marked(labels.size());
  const std::ptrdiff_t stride = labels.width();
  const std::ptrdiff_t end = labels.size().area() - stride;
  const Label* from = labels.row(0);
  Label* to = marked.row(0);
  for (std::ptrdiff_t at = stride; at < end; ++at) to[at] = (from[at] & ~label::rim) | label::rim_at(from + at, stride);
  return marked;
}

/// Adds the steps that join the solid pixel `at` to its neighbours, where sampling alone might not. A step that
/// both ends would add is left to the earlier.
void add_strokes(const Grid<Label>& labels, Point at, bool thin, std::vector<Stroke>& strokes) {
  const Around here(labels, at);
  const Position center{at.x + 0.5, at.y + 0.5};
  int links = 0;
  Point last_step;
  const auto link = [&](Point step, bool hinged) {
    ++links;
    last_step = step;
    const Around there(labels, {at.x + step.x, at.y + step.y});
    if (hinged && here.dithered() && there.dithered()) return;
    const Position end{center.x + step.x, center.y + step.y};
    const bool later = step.y > 0 || (step.y == 0 && step.x > 0);
    const bool joins_body = !there.thin();
    if (later || (joins_body && !hinged)) strokes.push_back({center, end, *here.center, *there.center});
    // Sampling may round off the very corner that the line hangs on.
    if (joins_body) strokes.push_back({end, end, *there.center, *there.center});
  };
  for (const Point corner : corners) {
    if (here.hinged(corner)) link(corner, true);
  }
  if (!thin) return;
  for (const Point side : sides) {
    if (here.solid(side)) link(side, false);
  }
  // A line reaches the far side of its last pixel.
  if (links <= 1) {
    const Position tip{center.x - last_step.x / 2.0, center.y - last_step.y / 2.0};
    strokes.push_back({center, tip, *here.center, *here.center});
  }
}

/// Scale2x, by Andrea Mazzoleni's rule: a corner takes the colour of the two neighbours that meet at it.
void double_row(const Label* __restrict row, std::ptrdiff_t stride, int width, Label* __restrict top,
                Label* __restrict bottom) {
  for (std::ptrdiff_t x = 1; x < width - 1; ++x) {
    const Label up = row[x - stride];
    const Label down = row[x + stride];
    const Label left = row[x - 1];
    const Label right = row[x + 1];
    const Label own = row[x];
    const bool slope = (up != down) & (left != right);
    top[2 * x] = (slope & (left == up)) ? up : own;
    top[2 * x + 1] = (slope & (right == up)) ? up : own;
    bottom[2 * x] = (slope & (left == down)) ? down : own;
    bottom[2 * x + 1] = (slope & (right == down)) ? down : own;
  }
}

/// The edge of `labels` is clear.
Grid<Label> doubled(const Grid<Label>& labels) {
  Grid<Label> result(2 * labels.width(), 2 * labels.height());
  for (int y = 1; y < labels.height() - 1; ++y) {
    double_row(labels.row(y), labels.width(), labels.width(), result.row(2 * y), result.row(2 * y + 1));
  }
  return result;
}

}  // namespace

Figure study_figure(const Indices& picture, std::span<const Rgba> palette) {
  const Grid<Label> whole = with_rims(labelled(picture, palette));
  Figure figure{.body = whole};
  for (int y = Figure::margin; y < whole.height() - Figure::margin; ++y) {
    for (int x = Figure::margin; x < whole.width() - Figure::margin; ++x) {
      const Around here(whole, {x, y});
      if (!here.solid({})) continue;
      const bool thin = here.thin();
      if (thin) figure.body.at(x, y) = here.backdrop();
      if (thin || (*here.center & label::rim) != 0) {
        add_strokes(whole, {x, y}, thin, figure.strokes);
      } else if (here.speck()) {
        figure.specks.push_back({x, y});
      }
    }
  }

  figure.enlarged = figure.body;
  for (; figure.zoom < best_zoom && 4 * figure.enlarged.size().area() <= most_enlarged_pixels; ++figure.zoom) {
    figure.enlarged = doubled(figure.enlarged);
  }
  return figure;
}

Figure study_in_detail(const Indices& picture, std::span<const Rgba> palette) {
  Indices padded(picture.bounds().grown(Figure::margin).size());
  padded.paste(picture, Figure::margin, Figure::margin);
  std::vector<Detail> details = lift_details(padded, palette);
  Figure figure = study_figure(Indices(padded.crop(padded.bounds().grown(-Figure::margin))), palette);
  figure.details = std::move(details);
  figure.straight = straight_parts(padded);
  return figure;
}

}  // namespace kiln

// The network looks twice. A small copy shows where the backdrop is and how large the figures are. A second copy, in
// which a figure has the size that the network was taught at, shows what is art. Colour then makes that exact.
#include <cmath>

#include "matte/borders.h"
#include "matte/cutting.h"
#include "matte/watermark.h"

namespace kiln::cleaning {
namespace {

// The side of the first look's copy, were it square.
constexpr int first_look_side = 340;
// The length of a figure in the second. Off a key, a sliver of gap can be told from an eye only by its outline.
constexpr int figure_length_on_a_key = 160;
constexpr int figure_length_elsewhere = 240;
// Models miss the colour that they were asked for by up to this much: #00ff00 comes back as (8, 162, 24).
constexpr int key_drift = 100;
// Lossy codecs smear a saturated colour further, and little art lies so near a key.
constexpr int least_key_tolerance = 20;
constexpr int exact_tolerance = 3;

/// Whether the shape's box is lined with it, and holds something else too.
bool is_panel(const Shape& shape) {
  const Mask inside = shape.raster();
  const int right = shape.box.w - 1;
  const int bottom = shape.box.h - 1;
  int lined = 0;
  for (int x = 0; x <= right; ++x) lined += inside.at(x, 0) + inside.at(x, bottom);
  for (int y = 0; y <= bottom; ++y) lined += inside.at(0, y) + inside.at(right, y);
  return lined >= shape.box.w + shape.box.h && shape.area < shape.box.size().area();
}

/// A colour whose panels fill far more of the sheet than those at its edge do is its backdrop, and they are a frame.
std::optional<Rgba> color_inside_frame(ImageView sheet, Shades edge) {
  constexpr int reach = 12;
  const Size stride{1 + sheet.width() / 64, 1 + sheet.height() / 64};
  Image samples((sheet.width() + stride.w - 1) / stride.w, (sheet.height() + stride.h - 1) / stride.h);
  std::vector<Rgba> others;
  for (int y = 0; y < samples.height(); ++y) {
    for (int x = 0; x < samples.width(); ++x) {
      const Rgba color = samples.at(x, y) = sheet.at(x * stride.w, y * stride.h);
      if (distance_from_mixes(color, edge.dark, edge.light) > reach) others.push_back(color);
    }
  }
  if (others.empty()) return std::nullopt;
  const Rgba color = median_color(others);
  std::int64_t count = 0;
  for (const Shape& area :
       find_shapes(even_field(samples, {color, color}).distances(samples), 0, reach, Touch::sides)) {
    count += is_panel(area) ? area.area : 0;
  }
  const std::int64_t all = samples.size().area();
  const std::int64_t like_edge = all - std::ssize(others);
  const bool wins = is_key_color(color) ? count * 3 > like_edge && count * 5 > all : count > like_edge;
  return wins && count * 2 > std::ssize(others) ? std::optional(color) : std::nullopt;
}

Shades first_shades(ImageView sheet, Backdrop& backdrop) {
  const Palette& colors = backdrop.colors;
  const bool several = colors.size() > 1 && channel_distance(colors[0], colors[1]) <= key_drift;
  const auto [dark, light] = std::ranges::minmax(
      std::span(colors).first(several ? backdrop.kind == BackdropKind::checker ? 2 : colors.size() : 1), {}, luma);
  const std::optional<Rgba> inner = color_inside_frame(sheet, {dark, light});
  if (!inner || channel_distance(*inner, colors[0]) <= 48) return {dark, light};
  backdrop.colors.insert(backdrop.colors.begin(), *inner);
  backdrop.kind = BackdropKind::shades;
  return {*inner, *inner};
}

int side_of(Size size) { return static_cast<int>(std::sqrt(static_cast<double>(size.area()))); }

Zoom first_zoom(Size size) {
  const int side = side_of(size);
  return {std::clamp(first_look_side / 2 / std::max(size.w, size.h), 1, 4),
          std::max(1, (side + first_look_side / 2) / first_look_side)};
}

/// Drawings that touch make a long shape, which is still no broader than one of them.
int length_of_figures(const Look& first, const std::vector<Shape>& figures) {
  const Rect box = figures.empty() ? first.distance.bounds() : typical_shape(figures).box;
  return std::max(1, first.zoom.to_sheet(std::min(length_of(box), std::min(box.w, box.h) * 3 / 2)));
}

Zoom closer_zoom(int length, Size sheet, bool keyed) {
  const int figure_length = keyed ? figure_length_on_a_key : figure_length_elsewhere;
  constexpr std::int64_t most_enlarged_area = 1 << 20;
  Zoom zoom{std::clamp(figure_length / 2 / length, 1, 4), std::max(1, (length + figure_length / 2) / figure_length)};
  while (zoom.up > 1 && sheet.area() * zoom.up * zoom.up > most_enlarged_area) --zoom.up;
  return zoom;
}

ShadeField field_behind(const Matte& matte, int tile, const IsClear& is_clear, Shades shades, bool exact) {
  std::optional<ShadeField> field = local_field(matte.pixels, std::max(4, tile), is_clear);
  if (!field) field = even_field(matte.pixels, shades);
  if (is_key_color(matte.backdrop.colors.front())) field->tolerance = std::max(field->tolerance, least_key_tolerance);
  if (exact) field->tolerance = matte.backdrop.kind == BackdropKind::gradient ? gap_slack : exact_tolerance;
  return std::move(*field);
}

void rub_out_lines(Matte& matte, Mask distance, int tolerance, Image* original = nullptr) {
  const Borders borders = erase_borders(matte.pixels, std::move(distance), tolerance, original);
  matte.lines = borders.lines;
  matte.ruled = borders.extent;
}

/// What is plainly backdrop before the network has looked: wide areas of the edge's shades, or that grade into them.
class OpenGround {
 public:
  OpenGround(ImageView sheet, Shades shades, const Palette& edge_colors, bool uneven)
      : down_(std::max(uneven ? 2 : 1, side_of(sheet.size()) / copy_side)) {
    const Image small = reduced(sheet, down_);
    const auto patches_of = [&](Shades each) {
      const ShadeField field = even_field(small, each);
      return find_shapes(field.distances(small), 0, field.tolerance + 3, Touch::sides);
    };
    const auto is_outer = [&](const Shape& patch) { return touches_edge(patch.box.grown(3), small.size()); };
    const auto is_wide = [&](const Shape& patch) { return patch.area * 32 > small.size().area(); };
    ground_ = uneven ? smooth_ground(small) : Mask(small.size());
    if (uneven) return;
    for (const Shape& patch : patches_of(shades)) {
      if (is_outer(patch) || is_wide(patch)) paint(ground_, patch, 1);
    }
    // Bars and bands of another colour run from edge to edge.
    for (const Rgba color : edge_colors) {
      if (distance_from_mixes(color, shades.dark, shades.light) <= gap_slack) continue;
      for (const Shape& patch : patches_of({color, color})) {
        const bool spans = patch.box.w == small.width() || patch.box.h == small.height();
        if (spans && is_wide(patch) && patch.area * 2 > patch.box.size().area()) paint(ground_, patch, 1);
      }
    }
  }

  [[nodiscard]] bool operator()(int x, int y) const { return ground_.at(x / down_, y / down_) != 0; }

 private:
  static constexpr int copy_side = 120;
  int down_;
  Mask ground_;
};

/// Between drawings, a band may be too narrow for its tile to have seen it.
void allow_for_every_shade(Cutting& cutting, Shades shades) {
  for (const Rgba shade : cutting.matte.backdrop.colors) {
    if (shades.dark == shades.light || channel_distance(shade, shades.nearest_to(shade)) > 2 * gap_slack) continue;
    const Mask own = even_field(cutting.matte.pixels, {shade, shade}).distances(cutting.matte.pixels);
    std::ranges::transform(
        own.pixels(), cutting.distance.pixels(), cutting.distance.pixels().begin(),
        [](std::uint8_t near, std::uint8_t local) { return near <= gap_slack / 2 ? std::min(near, local) : local; });
  }
}

/// For a scene, in which only the user's word makes anything background.
void label_color(Judgement& judged, Rgba key, const CleanOptions& options, bool exact) {
  const Image& sheet = judged.matte.pixels;
  judged.field = even_field(sheet, {key, key});
  judged.distance = judged.field.distances(sheet);
  judged.labels = Mask(sheet.size(), art);
  const int tolerance = exact ? exact_tolerance : std::max(judged.field.tolerance, least_key_tolerance);
  for (const Shape& patch : find_shapes(judged.distance, 0, tolerance, Touch::sides)) {
    if (options.pockets != false || touches_edge(patch.box, sheet.size())) paint(judged.labels, patch, clear);
  }
}

/// Solid or not.
bool shows_a_figure(const Look& look, const std::vector<Shape>& solids, BackdropKind kind) {
  // The network joins stars into constellations.
  if (kind != BackdropKind::chroma && is_starry(look.distance)) return false;
  Mask either = look.maps[Network::solid];
  std::ranges::transform(either.pixels(), look.maps[Network::veil].pixels(), either.pixels().begin(), std::ranges::max);
  return has_figure(look.distance, solids, kind) ||
         has_figure(look.distance, find_shapes(either, certain / 2, certain, Touch::corners), kind);
}

void label_figures(Judgement& judged, const CleanOptions& options, bool exact) {
  Matte& matte = judged.matte;
  const Size size = matte.pixels.size();
  const Shades shades = first_shades(matte.pixels, matte.backdrop);
  const BackdropKind kind = matte.backdrop.kind;
  const bool uneven = kind == BackdropKind::gradient || (shades.dark != shades.light && kind != BackdropKind::checker);
  const OpenGround is_open(matte.pixels, shades, matte.backdrop.colors, uneven);
  const Zoom small = first_zoom(size);

  // A straight line is known by its geometry, and would wall the backdrop off into cells.
  Image original;
  const ShadeField rough = field_behind(matte, small.to_sheet(shade_tile) / 2, std::cref(is_open), shades, exact);
  rub_out_lines(matte, rough.distances(matte.pixels), rough.tolerance, &original);

  const Look first = look_at(matte.pixels, small, std::cref(is_open), shades);
  const std::vector<Shape> figures = find_shapes(first.maps[Network::solid], certain / 2, certain, Touch::corners);
  if (!options.background && !options.strip_background && !shows_a_figure(first, figures, matte.backdrop.kind)) {
    matte = {original.empty() ? std::move(matte.pixels) : std::move(original), {}, {0, 0, size.w, size.h}};
    return;
  }
  original = {};
  if (const std::optional<Watermark> mark =
          options.despeckle && !exact ? lift_watermark(matte.pixels, rough) : std::nullopt) {
    ++matte.marks;
    if (mark->over_art) matte.smudge = mark->box;
  }

  const int length = length_of_figures(first, figures);
  const Zoom closer = closer_zoom(length, size, is_key_color(matte.backdrop.colors.front()));
  const Look& look = judged.look = look_at(
      matte.pixels, closer, [&](int x, int y) { return first.is_clear(x, y) || is_open(x, y); }, shades);
  // Seen close, a pole may pass for a line. If it were taken into the backdrop, nothing could bring it back.
  const auto clear_to_both = [&](int x, int y) {
    return (look.is_clear(x, y) && first.at(Network::solid, x, y) < certain * 3 / 4) || is_open(x, y);
  };
  const ShadeField& field = judged.field =
      field_behind(matte, look.zoom.to_sheet(shade_tile), clear_to_both, shades, exact);
  Cutting cutting{matte, look, field, field.distances(matte.pixels), Mask(matte.pixels.size()), exact, length};
  if (kind == BackdropKind::shades) allow_for_every_shade(cutting, shades);
  label_art(cutting, options);
  judged.distance = std::move(cutting.distance);
  judged.labels = std::move(cutting.labels);
  judged.figure = length;
}

void tidy_transparent(Matte& matte) {
  matte.backdrop.kind = BackdropKind::alpha;
  tidy_alpha(matte.pixels);
  Mask alpha(matte.pixels.size());
  std::ranges::transform(matte.pixels.pixels(), alpha.pixels().begin(), &Rgba::a);
  rub_out_lines(matte, std::move(alpha), 16);
}

void label_backdrop(Judgement& judged, const CleanOptions& options, bool exact) {
  Matte& matte = judged.matte;
  const std::optional<Rgba> key = options.background;
  matte.backdrop = find_backdrop(matte.pixels, options.strip_background && !key);
  const auto is_key = [&](Rgba color) { return channel_distance(color, *key) <= key_drift; };
  if (key && std::ranges::none_of(matte.backdrop.colors, is_key)) {
    const Palette near = find_backdrop(matte.pixels, true).colors;
    const auto found = std::ranges::find_if(near, is_key);
    matte.backdrop = {BackdropKind::flat, {found == near.end() ? *key : *found}};
    label_color(judged, matte.backdrop.colors.front(), options, exact);
  } else if (matte.backdrop.painted()) {
    matte.backdrop.doubtful = matte.backdrop.doubtful && !key;
    label_figures(judged, options, exact);
  }
}

}  // namespace

Judgement judge_sheet(Image sheet, const CleanOptions& options, bool exact) {
  Judgement judged{{std::move(sheet)}};
  judged.matte.ruled = judged.matte.pixels.bounds();
  const bool may_key = options.strip_background != false;
  if (!(may_key && options.background) && has_real_alpha(judged.matte.pixels)) {
    tidy_transparent(judged.matte);
  } else if (may_key) {
    label_backdrop(judged, options, exact);
  }
  return judged;
}

}  // namespace kiln::cleaning

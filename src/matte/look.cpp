#include "matte/look.h"

#include "core/maths.h"

namespace kiln::cleaning {
namespace {

// The network runs on tiles of at most this side, with this much more of the sheet round each.
constexpr int tile_side = 512;
constexpr int tile_halo = 64;
// It is shown this much plain backdrop round the art.
constexpr int art_margin = 12;
// A patch of backdrop is open where it holds a clear square with this reach from its middle.
constexpr int open_reach = 12;

enum Reach : std::uint8_t { unlike_backdrop, open, enclosed };

/// Empty where the sheet serves as it is.
Image zoomed(ImageView sheet, Zoom zoom) {
  if (zoom.down > 1) return reduced(sheet, zoom.down);
  Image image(zoom.up > 1 ? Size{sheet.width() * zoom.up, sheet.height() * zoom.up} : Size{});
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) image.at(x, y) = sheet.at(x / zoom.up, y / zoom.up);
  }
  return image;
}

/// Convolutions are poor at following a path, so a flood tells them which patches the open backdrop reaches.
Mask reach_of(const Mask& distance, int tolerance, const std::function<bool(int, int)>& is_open_ground) {
  Mask reach(distance.size());
  for (const Shape& patch : find_shapes(distance, 0, tolerance, Touch::sides)) {
    const auto has_room = [&](const Run& run) {
      for (int x = run.x0 + open_reach; x + open_reach < run.x1; x += open_reach) {
        if (is_open_ground(x, run.y)) return true;
      }
      return false;
    };
    paint(reach, patch,
          touches_edge(patch.box, distance.size()) || std::ranges::any_of(patch.runs, has_room) ? open : enclosed);
  }
  return reach;
}

/// Past the image, its edge goes on.
Activations features_of(ImageView image, const ShadeField& field, const Mask& reach, Rect window) {
  const Network& network = Network::trained();
  std::array<std::int16_t, 511> signed_stretch{};
  for (int miss = -255; miss <= 255; ++miss) {
    signed_stretch[miss + 255] =
        static_cast<std::int16_t>(miss < 0 ? -network.stretched(-miss) : network.stretched(miss));
  }
  Activations features(window.size(), Network::inputs);
  const int inside = std::min(window.right(), image.width());
  for (int row = 0; row < window.h; ++row) {
    const int y = std::min(window.y + row, image.height() - 1);
    std::int16_t* out = features.at(0, row);
    for (int x = window.x; x < inside;) {
      const Shades shades = field.at(x, y);
      const std::int16_t contrast = network.stretched(channel_distance(shades.dark, shades.light));
      for (const int end = std::min(inside, (x / field.tile + 1) * field.tile); x < end; ++x, out += Network::inputs) {
        const Rgba color = image.row(y)[x];
        const Rgba behind = shades.nearest_to(color);
        out[0] = static_cast<std::int16_t>(color.r - activation_one);
        out[1] = static_cast<std::int16_t>(color.g - activation_one);
        out[2] = static_cast<std::int16_t>(color.b - activation_one);
        out[3] = signed_stretch[255 + color.r - behind.r];
        out[4] = signed_stretch[255 + color.g - behind.g];
        out[5] = signed_stretch[255 + color.b - behind.b];
        out[6] = network.stretched(channel_distance(color, behind));
        out[7] = contrast;
        out[8] = reach.row(y)[x] == open ? activation_one : 0;
        out[9] = reach.row(y)[x] == enclosed ? activation_one : 0;
      }
    }
    for (int x = inside; x < window.right(); ++x) out = std::copy_n(out - Network::inputs, Network::inputs, out);
  }
  return features;
}

/// The box round whatever in `area` is not plainly backdrop.
Rect unplain_part(const Mask& distance, int tolerance, Rect area) {
  Rect part;
  for (const Run& run : find_runs(distance.crop(area), 2 * tolerance, 255)) {
    part = unite(part, {area.x + run.x0, area.y + run.y, run.x1 - run.x0, 1});
  }
  return part;
}

/// The logistic curve, from a table.
class Probabilities {
 public:
  Probabilities() {
    for (int at = -most; at <= most; ++at) {
      table_[at + most] =
          clamp_byte(maths::round_to_int(certain / (1 + maths::exp(-1.0 * at * step / activation_one))));
    }
  }
  [[nodiscard]] std::uint8_t of(int logit) const { return table_[std::clamp(logit / step, -most, most) + most]; }

 private:
  static constexpr int step = 8;
  static constexpr int most = 128;
  std::array<std::uint8_t, 2 * most + 1> table_{};
};

void judge_tile(ImageView image, const ShadeField& field, const Mask& reach, Rect tile, Look& look) {
  if (unplain_part(look.distance, field.tolerance, intersect(tile.grown(art_margin), image.bounds())).empty()) return;
  const Rect around = intersect(tile.grown(tile_halo), image.bounds());
  Rect window = intersect(unplain_part(look.distance, field.tolerance, around).grown(art_margin), around);
  for (int* side : {&window.w, &window.h})
    *side = (*side + Network::coarsest - 1) / Network::coarsest * Network::coarsest;
  const Activations logits = Network::trained().run(features_of(image, field, reach, window));
  const Rect judged = intersect(tile, window);
  const Probabilities probabilities;
  for (int y = judged.y; y < judged.bottom(); ++y) {
    for (std::size_t output = 0; output < look.maps.size(); ++output) {
      const std::int16_t* logit = logits.at(judged.x - window.x, y - window.y) + output;
      for (std::uint8_t& odds : std::span(&look.maps[output].at(judged.x, y), judged.w)) {
        odds = probabilities.of(*logit);
        logit += channel_block;
      }
    }
  }
}

Look judge(ImageView image, Zoom zoom, const ShadeField& field, const std::function<bool(int, int)>& is_open_ground) {
  Look look{zoom};
  look.maps.fill(Mask(image.size()));
  look.distance = field.distances(image);
  const Mask reach = reach_of(look.distance, field.tolerance, is_open_ground);
  const auto tiles_along = [](int length) { return (std::max(1, length - 2 * tile_halo) + tile_side - 1) / tile_side; };
  const Size tiles{tiles_along(image.width()), tiles_along(image.height())};
  for (int row = 0; row < tiles.h; ++row) {
    for (int column = 0; column < tiles.w; ++column) {
      const Point from{column * image.width() / tiles.w, row * image.height() / tiles.h};
      const Point to{(column + 1) * image.width() / tiles.w, (row + 1) * image.height() / tiles.h};
      judge_tile(image, field, reach, {from.x, from.y, to.x - from.x, to.y - from.y}, look);
    }
  }
  return look;
}

/// Where one of the sheet's pixels lies between two of the map's.
struct Between {
  int first = 0;
  int second = 0;
  int share = 0;  // of the second

  Between(int at, Zoom zoom, int length) {
    const auto place = static_cast<int>(std::int64_t{2 * at + 1} * zoom.up * whole / (2 * zoom.down) - whole / 2);
    first = std::clamp(place / whole, 0, length - 1);
    second = std::min(first + 1, length - 1);
    share = std::max(0, place) % whole;
  }
  [[nodiscard]] int of(int a, int b) const { return (a * (whole - share) + b * share + whole / 2) / whole; }
};

}  // namespace

int Look::at(Network::Output output, int x, int y) const {
  const Mask& map = maps[output];
  const Between across(x, zoom, map.width());
  const Between down(y, zoom, map.height());
  const auto column = [&](int at) { return down.of(map.at(at, down.first), map.at(at, down.second)); };
  return across.of(column(across.first), column(across.second));
}

Mask Look::enlarged(Network::Output output, Size sheet) const {
  const Mask& map = maps[output];
  if (zoom == Zoom{}) return map;
  Mask wide(sheet.w, map.height());
  std::vector<Between> columns;
  columns.reserve(sheet.w);
  for (int x = 0; x < sheet.w; ++x) columns.emplace_back(x, zoom, map.width());
  for (int y = 0; y < map.height(); ++y) {
    const std::uint8_t* row = map.row(y);
    std::ranges::transform(columns, wide.row(y),
                           [row](const Between& at) { return at.of(row[at.first], row[at.second]); });
  }
  Mask result(sheet);
  for (int y = 0; y < sheet.h; ++y) {
    const Between down(y, zoom, map.height());
    std::transform(wide.row(down.first), wide.row(down.first) + sheet.w, wide.row(down.second), result.row(y),
                   [down](int above, int below) { return static_cast<std::uint8_t>(down.of(above, below)); });
  }
  return result;
}

bool Look::is_clear(int x, int y) const {
  constexpr int unlikely = certain / 4;
  const Point at{std::min(zoom.from_sheet(x), distance.width() - 1),
                 std::min(zoom.from_sheet(y), distance.height() - 1)};
  // Pale art that the network mistook would spoil the backdrop's shades, but is never so wide.
  constexpr int reach = 5;
  const auto is_free = [&](Point way) {
    const Point to{at.x + reach * way.x, at.y + reach * way.y};
    return !distance.bounds().contains(to.x, to.y) || maps[Network::solid].at(to.x, to.y) < unlikely;
  };
  return std::max(maps[Network::veil].at(at.x, at.y), maps[Network::shadow].at(at.x, at.y)) < unlikely && is_free({}) &&
         std::ranges::all_of(eight_ways, is_free);
}

Image reduced(ImageView sheet, int down) {
  Image image((sheet.width() + down - 1) / down, (sheet.height() + down - 1) / down);
  std::vector<std::uint32_t> columns(4 * static_cast<std::size_t>(sheet.width()));
  for (int y = 0; y < image.height(); ++y) {
    const int rows = std::min(down, sheet.height() - y * down);
    std::ranges::fill(columns, 0);
    for (int row = 0; row < rows; ++row) {
      const auto* samples = reinterpret_cast<const std::uint8_t*>(sheet.row(y * down + row));
      std::transform(columns.begin(), columns.end(), samples, columns.begin(), std::plus{});
    }
    for (int x = 0; x < image.width(); ++x) {
      const int end = std::min((x + 1) * down, sheet.width());
      const auto count = static_cast<std::uint32_t>(rows * (end - x * down));
      std::uint32_t sums[3] = {count / 2, count / 2, count / 2};
      for (int column = x * down; column < end; ++column) {
        for (int channel = 0; channel < 3; ++channel) sums[channel] += columns[4 * column + channel];
      }
      image.at(x, y) = {clamp_byte(sums[0] / count), clamp_byte(sums[1] / count), clamp_byte(sums[2] / count), 255};
    }
  }
  return image;
}

Look look_at(ImageView sheet, Zoom zoom, const IsClear& is_clear, Shades shades) {
  const Image resized = zoomed(sheet, zoom);
  const ImageView image = resized.empty() ? sheet : resized.view();
  const auto is_clear_here = [&](int x, int y) {
    const auto on_sheet = [&](int at, int length) {
      return std::clamp(zoom.to_sheet(at) + zoom.down / 2, 0, length - 1);
    };
    return is_clear(on_sheet(x, sheet.width()), on_sheet(y, sheet.height()));
  };
  const std::optional<ShadeField> field = local_field(image, shade_tile, is_clear_here);
  return judge(image, zoom, field ? *field : even_field(image, shades), [&](int x, int y) {
    const auto is_clear_that_way = [&](Point way) {
      return is_clear_here(x + way.x * open_reach, y + way.y * open_reach);
    };
    return is_clear_here(x, y) && std::ranges::all_of(eight_ways, is_clear_that_way);
  });
}

}  // namespace kiln::cleaning

// Whether a sheet has a backdrop at all. A walk round its edge finds stretches that are plain, and a backdrop is a few
// like shades that hold most of them. Which pixels are backdrop is for the network to say.
#include "matte/matte.h"
#include "matte/shades.h"

namespace kiln::cleaning {
namespace {

// Within this, two colours are one shade, mottled.
constexpr int same_shade = 14;
// The shades of one backdrop are this near each other; sky and ground are not.
constexpr int sister_shade = 72;
// Scenery leaves about half of the edge to its sky, and a bust leaves three quarters to its backdrop.
constexpr int least_edge_percent = 62;
constexpr int sure_edge_percent = 72;
constexpr int stops_along_a_side = 48;

/// A plain place on the edge.
struct Stop {
  int number = 0;  // along the walk
  Shades shades;

  [[nodiscard]] bool chequered() const { return channel_distance(shades.dark, shades.light) > same_shade; }
  [[nodiscard]] Rgba middle() const { return mix(shades.dark, shades.light, whole / 2); }
};

/// Its shades, if the block is smooth or is two greys.
std::optional<Shades> plain_shades(ImageView sheet, Rect block) {
  constexpr int most_samples = 8;
  std::vector<Rgba> samples;
  const int count = std::min(block.w, most_samples);
  for (int j = 0; j < count; ++j) {
    for (int i = 0; i < count; ++i)
      samples.push_back(sheet.at(block.x + i * block.w / count, block.y + j * block.h / count));
  }
  const Shades shades = two_shades(samples);
  const auto percent = [&](auto holds) { return std::ranges::count_if(samples, holds) * 100 / std::ssize(samples); };
  if (percent([&](Rgba color) { return distance_from_mixes(color, shades.dark, shades.light) <= same_shade; }) < 85)
    return {};
  const int contrast = channel_distance(shades.dark, shades.light);
  const bool greys = std::max(chroma_of(shades.dark), chroma_of(shades.light)) <= 3 * same_shade && contrast <= 100;
  const auto is_either = [&](Rgba color) {
    return std::min(channel_distance(color, shades.dark), channel_distance(color, shades.light)) * 4 <= contrast;
  };
  return contrast <= 2 * same_shade || (greys && percent(is_either) >= 65) ? std::optional(shades) : std::nullopt;
}

int block_side(Size sheet) { return std::clamp(std::min(sheet.w, sheet.h) / 32, 1, 48); }

/// The square at a stop of the walk, which goes clockwise from the top left.
Rect block_at(Size sheet, int number, int side, int inset) {
  const int edge = number / stops_along_a_side;
  const int step = edge < 2 ? number % stops_along_a_side : stops_along_a_side - 1 - number % stops_along_a_side;
  const auto along = [&](int length) { return (length - side) * step / (stops_along_a_side - 1); };
  const Point corners[] = {{along(sheet.w), inset},
                           {sheet.w - side - inset, along(sheet.h)},
                           {along(sheet.w), sheet.h - side - inset},
                           {inset, along(sheet.h)}};
  return {corners[edge].x, corners[edge].y, side, side};
}

/// Looks past a drawn border, by trying further in where the very edge is not plain.
std::vector<Stop> plain_stops(ImageView sheet) {
  const int side = block_side(sheet.size());
  const int depths = std::min(side, 3);
  std::vector<Stop> stops;
  for (int number = 0; number < 4 * stops_along_a_side; ++number) {
    for (int depth = 0; depth < depths; ++depth) {
      // The outermost pixels of a large sheet are often a hairline of another colour.
      const int inset = depth * side + (depths == 3 ? side / 4 : 0);
      const std::optional<Shades> shades = plain_shades(sheet, block_at(sheet.size(), number, side, inset));
      if (!shades) continue;
      stops.push_back({number, *shades});
      break;
    }
  }
  return stops;
}

/// Whether each stop shows the backdrop. Between a border and large art there may be only a sliver of it.
std::vector<bool> showing_stops(ImageView sheet, const std::vector<Stop>& family, Rgba shade) {
  std::vector<bool> showing(4 * stops_along_a_side);
  for (const Stop& stop : family) showing[stop.number] = true;
  const int deepest = family.size() * 4 < showing.size() ? 0 : block_side(sheet.size());
  for (int number = 0; number < std::ssize(showing); ++number) {
    for (int inset = 0; inset < deepest && deepest > 3 && !showing[number]; ++inset) {
      const Rect block = block_at(sheet.size(), number, 2, inset);
      showing[number] = std::max(channel_distance(sheet.at(block.x, block.y), shade),
                                 channel_distance(sheet.at(block.x + 1, block.y + 1), shade)) <= same_shade;
    }
  }
  return showing;
}

/// Black, white and keys frame a picture, or fill the bars beside it. No ground or sky is so pure.
bool is_filler(Rgba color) {
  const auto extreme = [](int sample) { return sample <= 3 * same_shade || sample >= 255 - 3 * same_shade; };
  return extreme(color.r) && extreme(color.g) && extreme(color.b);
}

/// A corner of the colour cube, however dim, is nobody's sky or grass.
bool is_pure_key(Rgba color) {
  const int high = std::max({color.r, color.g, color.b});
  const auto extreme = [high](int sample) { return sample * 6 <= high || sample * 6 >= high * 5; };
  return chroma_of(color) >= 160 && extreme(color.r) && extreme(color.g) && extreme(color.b);
}

/// The stops of the commonest shade, of those that it grades into, and of its sisters.
std::vector<Stop> main_family(const std::vector<Stop>& stops) {
  DisjointSets sets(stops.size());
  for (int a = 0; a < std::ssize(stops); ++a) {
    for (int b = 0; b < a; ++b) {
      if (channel_distance(stops[a].middle(), stops[b].middle()) <= same_shade * 2 / 3) sets.join(a, b);
    }
  }
  std::vector<int> sizes(stops.size());
  for (int at = 0; at < std::ssize(stops); ++at) ++sizes[sets.find(at)];
  const auto main = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
  std::vector<Stop> family;
  for (int at = 0; at < std::ssize(stops); ++at) {
    const int own = sets.find(at);
    const Rgba color = stops[own].middle();
    const Rgba first = stops[main].middle();
    const bool sister = channel_distance(color, first) <= sister_shade || (is_filler(color) && sizes[own] >= 8);
    if (own == main || sister || (is_filler(first) && sizes[own] * 3 >= sizes[main] && chroma_of(color) > 150))
      family.push_back(stops[at]);
  }
  return family;
}

/// Up to three shades, and the share of `colors` that lie near one.
std::pair<Palette, int> commonest_shades(std::vector<Rgba> colors, int reach) {
  const std::size_t total = colors.size();
  Palette shades;
  while (shades.size() < 3 && colors.size() * 25 > total) {
    const auto near = [reach](Rgba a) { return [=](Rgba b) { return channel_distance(a, b) <= reach; }; };
    const Rgba centre =
        std::ranges::max(colors, {}, [&](Rgba color) { return std::ranges::count_if(colors, near(color)); });
    const auto rest = std::ranges::stable_partition(colors, near(centre));
    shades.push_back(median_color({colors.begin(), rest.begin()}));
    colors.erase(colors.begin(), rest.begin());
  }
  return {shades, static_cast<int>(100 - colors.size() * 100 / total)};
}

bool is_speck(const Shape& shape, Size sheet) {
  constexpr int star_ratio = 48;
  return std::max(shape.box.w, shape.box.h) * star_ratio < std::min(sheet.w, sheet.h);
}

}  // namespace

std::string_view name_of(BackdropKind kind) {
  constexpr std::string_view names[] = {"none", "alpha", "flat", "chroma", "shades", "checker", "gradient"};
  return names[static_cast<int>(kind)];
}

Backdrop find_backdrop(ImageView sheet, bool insist) {
  const std::vector<Stop> stops = plain_stops(sheet);
  if (stops.empty()) return {};
  const std::vector<Stop> family = main_family(stops);
  std::vector<Rgba> colors;
  int steps = 0;
  for (std::size_t at = 0; at < family.size(); ++at) {
    colors.insert(colors.end(), {family[at].shades.light, family[at].shades.dark});
    const bool follows = at > 0 && family[at - 1].number + 1 == family[at].number;
    const bool jumps = follows && channel_distance(family[at - 1].middle(), family[at].middle()) > same_shade;
    steps += jumps || family[at].chequered() ? 1 : 0;
  }
  const auto [shades, explained] = commonest_shades(colors, same_shade);
  const std::vector<bool> showing = showing_stops(sheet, family, shades.front());
  const auto covered = static_cast<int>(std::ranges::count(showing, true)) * 100 / (4 * stops_along_a_side);
  const bool restless = steps * 6 > std::ssize(family);
  // Ground runs from corner to corner, as no figure does.
  const bool grounded = covered < sure_edge_percent && std::count(showing.begin() + 2 * stops_along_a_side,
                                                                  showing.begin() + 3 * stops_along_a_side, true) == 0;
  const bool meant = insist || (is_pure_key(shades.front()) && covered >= least_edge_percent / 2);
  Backdrop backdrop{.doubtful =
                        !meant && std::abs(covered - least_edge_percent) < sure_edge_percent - least_edge_percent};
  // Paving changes as often as a checker does, but among many shades.
  if (!meant && (covered < least_edge_percent || grounded || (restless && explained < 75))) return backdrop;
  backdrop.colors = shades;
  const bool stepped = commonest_shades(colors, same_shade / 3).second >= 75;
  if (shades.size() == 1) {
    backdrop.kind = is_key_color(shades.front()) ? BackdropKind::chroma : BackdropKind::flat;
  } else if (restless && !is_key_color(shades.front())) {
    backdrop.kind = BackdropKind::checker;
  } else {
    backdrop.kind = stepped ? BackdropKind::shades : BackdropKind::gradient;
  }
  return backdrop;
}

bool is_starry(MaskView distance) {
  constexpr std::size_t most_samples = 64;
  const std::vector<Shape> specks = find_shapes(distance, 2 * same_shade, 255, Touch::corners);
  if (specks.size() < 2 || !is_speck(typical_shape(specks), distance.size())) return false;
  std::vector<std::int64_t> gaps;  // to the nearest other, squared
  for (std::size_t at = 0; at < specks.size(); at += 1 + specks.size() / most_samples) {
    std::int64_t& least = gaps.emplace_back(distance.size().area());
    for (const Shape& other : specks) {
      const std::int64_t dx = other.box.x - specks[at].box.x;
      const std::int64_t dy = other.box.y - specks[at].box.y;
      if (&other != &specks[at]) least = std::min(least, dx * dx + dy * dy);
    }
  }
  // Scattered by chance, the middle gap is 0.22 of the area that each has. Sparks and eyes keep much closer company.
  std::ranges::sort(gaps);
  return gaps[gaps.size() / 2] * std::ssize(specks) * 10 >= distance.size().area();
}

bool has_figure(MaskView distance, const std::vector<Shape>& drawings, BackdropKind kind) {
  constexpr int bold_contrast = 56;
  constexpr int least_grains = 6;
  constexpr int tiled_percent = 72;
  if (drawings.empty()) return false;
  const Size size = distance.size();
  const Shape& typical = typical_shape(drawings);
  const bool rectangle = typical.area * 100 >= typical.box.size().area() * 99;
  if (rectangle && std::max(size.w - typical.box.w, size.h - typical.box.h) <= 2 + size.w / 32) return false;
  // Tiles with gutters between them leave little ground.
  std::int64_t covered = 0;
  for (const Shape& drawing : drawings) covered += drawing.area;
  if (drawings.size() > 1 && covered * 100 > size.area() * tiled_percent) return false;
  if (is_speck(typical, size)) return false;
  std::int64_t bold = 0;
  typical.each_pixel([&](int x, int y) { bold += distance.at(x, y) > bold_contrast ? 1 : 0; });
  if (bold * 20 >= typical.area) return true;
  // A pale figure on a pale ground is faint too, but it is large and its ground is even.
  const bool uneven = kind == BackdropKind::gradient;
  const bool large = typical.area * (uneven || drawings.size() >= least_grains ? 40 : 400) > size.area();
  return large && !(uneven && touches_edge(typical.box, size));
}

}  // namespace kiln::cleaning

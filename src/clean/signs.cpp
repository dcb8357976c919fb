#include "clean/signs.h"

#include <map>
#include <numeric>

#include "grid/grid.h"
#include "matte/matte.h"
#include "shape/measures.h"

namespace kiln::cleaning {
namespace {

constexpr int sampled_rows = 128;
// A step of no more than this is not meant to be seen.
constexpr int faint_step = 8;
// Of the steps in real sheets, 7% or more are a faint one that undoes the last. A gradient has none.
constexpr int grainy_percent = 4;
// And of all the pixels of an image that is noisy throughout, this many are.
constexpr int noisy_percent = 15;
// A pattern in a few close shades is no grain. A sheet that was saved with a palette has fewer colours, but has grain
// on this share of its pixels.
constexpr int least_grainy_colors = 128;
constexpr int widespread_percent = 3;
constexpr int wavering_percent = 10;

struct Steps {
  std::int64_t pairs = 0;
  std::int64_t steps = 0;
  std::int64_t reversals = 0;

  void add_row(std::span<const Rgba> row) {
    int last[3] = {};
    for (std::size_t x = 1; x < row.size(); ++x) {
      if (std::min(row[x - 1].a, row[x].a) < nearly_opaque) continue;
      ++pairs;
      const int size = channel_distance(row[x - 1], row[x]);
      if (size == 0) continue;
      ++steps;
      const int step[3] = {row[x].r - row[x - 1].r, row[x].g - row[x - 1].g, row[x].b - row[x - 1].b};
      reversals += size <= faint_step && std::inner_product(step, step + 3, last, 0) < 0 ? 1 : 0;
      for (int channel = 0; channel < 3; ++channel) last[channel] = size <= faint_step ? step[channel] : 0;
    }
  }
};

bool alpha_wavers(ImageView image) {
  constexpr int depth = 4;
  std::int64_t inside = 0;
  std::int64_t short_of_solid = 0;
  for (int y = depth; y + depth < image.height(); y += 1 + image.height() / sampled_rows) {
    for (int x = depth; x + depth < image.width(); ++x) {
      const auto solid = [&](Point way) { return image.at(x + depth * way.x, y + depth * way.y).a >= nearly_opaque; };
      if (!solid({}) || !std::ranges::all_of(four_ways, solid)) continue;
      ++inside;
      short_of_solid += image.at(x, y).a < 255 ? 1 : 0;
    }
  }
  return short_of_solid * 100 > inside * wavering_percent;
}

/// A hash of a run that has detail enough not to come again by chance, or 0. Where most of it is flat, only the
/// places of the edges count, so that a pulse in brightness is still a repeat.
std::uint64_t fingerprint(std::span<const Rgba> run) {
  constexpr int least_edges = 5;
  constexpr std::uint64_t prime = 0x100000001b3;
  std::uint64_t places = 1;
  std::uint64_t colors = 1;
  std::size_t edges = 0;
  for (std::size_t x = 1; x < run.size(); ++x) {
    if (run[x] == run[x - 1]) continue;
    ++edges;
    places = (places ^ x) * prime;
    colors = (colors ^ x ^ std::uint64_t{bits_of(run[x])} << 16) * prime;
  }
  return edges < least_edges ? 0 : 3 * edges <= run.size() ? places : colors;
}

}  // namespace

Surface surface_of(ImageView image) {
  Steps steps;
  const int stride = 1 + image.height() / sampled_rows;
  Image sampled(image.width(), (image.height() + stride - 1) / stride);
  for (int y = 0; y < image.height(); y += stride) {
    steps.add_row({image.row(y), static_cast<std::size_t>(image.width())});
    sampled.paste(image.crop({0, y, image.width(), 1}), 0, y / stride);
  }
  Surface surface{.opaque = !has_real_alpha(image)};
  const bool widespread = steps.reversals * 100 > steps.pairs * widespread_percent;
  const int least_colors = widespread ? least_grainy_colors / 4 : least_grainy_colors;
  surface.grainy =
      steps.reversals * 100 > steps.steps * grainy_percent && count_colors(sampled.view(), least_colors) > least_colors;
  surface.noisy = surface.grainy && steps.reversals * 100 > steps.pairs * noisy_percent;
  surface.wavering = !surface.opaque && alpha_wavers(image);
  return surface;
}

bool repeats_exactly(ImageView sheet, std::span<const Shape> drawings) {
  constexpr int repeated_percent = 15;
  struct Seen {
    const Shape* first = nullptr;
    bool elsewhere = false;
  };
  std::map<std::uint64_t, Seen> lines;
  for (const Shape& drawing : drawings) {
    for (const Run& run : drawing.runs) {
      const std::uint64_t hash = fingerprint({&sheet.at(run.x0, run.y), static_cast<std::size_t>(run.x1 - run.x0)});
      if (hash == 0) continue;
      Seen& seen = lines.try_emplace(hash, Seen{&drawing}).first->second;
      seen.elsewhere = seen.elsewhere || seen.first != &drawing;
    }
  }
  const auto repeated = std::ranges::count_if(lines, [](const auto& line) { return line.second.elsewhere; });
  return repeated * 100 > std::ssize(lines) * repeated_percent;
}

bool has_firm_grid(ImageView scene) {
  const Edges edges = find_edges(scene);
  const double pitch = find_pitch({&edges, 1}, GridEvidence::maybe_finished).size;
  return pitch > 1 && has_plain_cells(scene, find_cuts(edges.columns, pitch, 0), find_cuts(edges.rows, pitch, 0));
}

int enlargement_of(ImageView image) {
  int side = std::gcd(image.width(), image.height());
  for (int y = 0; y < image.height() && side > 1; ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (x > 0 && difference(image.at(x, y), image.at(x - 1, y)) > 0) side = std::gcd(side, x);
      if (y > 0 && difference(image.at(x, y), image.at(x, y - 1)) > 0) side = std::gcd(side, y);
    }
  }
  return side;
}

}  // namespace kiln::cleaning

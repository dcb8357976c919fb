// A painted checkerboard: two shades that alternate in even runs along the edges, both across and down.
#include <cstdlib>

#include "clean/background.h"

namespace kiln::cleaning {
namespace {

// The faintest checker that models paint; under it the runs are noise.
constexpr int least_contrast = 5;
// Smaller squares are dither or noise.
constexpr int least_square = 4;
// A pixel this near the line between the two shades may belong to the checker.
constexpr int off_line = 16;
// Art and borders may cross the sampled lines, but even runs must make up this much of their length.
constexpr int even_runs_percent = 35;
// Once one direction has shown that, the other needs only to rule out stripes.
constexpr int second_runs_percent = 15;
constexpr int perfect_runs_percent = 75;
constexpr int grey_chroma = 48;
// Share of the margin that must obey one phase before the phase is trusted under the art.
constexpr int regular_per_mille = 985;

// The blur between two squares leaves no more lines than this undecided.
constexpr int undecided_in_square = 3;

using ScanLine = std::vector<Rgba>;

/// Lines parallel to two opposite edges, at several depths so that a drawn border spoils only one.
std::vector<ScanLine> edge_lines(ImageView sheet, bool across) {
  const int length = across ? sheet.width() : sheet.height();
  const int depth = across ? sheet.height() : sheet.width();
  std::vector<ScanLine> lines;
  constexpr int border = 6;
  const int first = std::min(border, depth / 32);
  const int step = std::max(1, depth / 90);
  for (int index = 0; index < 8; ++index) {
    const int inset = std::min(depth - 1, first + index / 2 * step);
    const int at = index % 2 == 0 ? inset : depth - 1 - inset;
    ScanLine& line = lines.emplace_back(length);
    for (int along = 0; along < length; ++along) line[along] = across ? sheet.at(along, at) : sheet.at(at, along);
  }
  return lines;
}

Shades two_shades(const std::vector<Rgba>& samples) {
  std::vector<int> lumas;
  lumas.reserve(samples.size());
  for (const Rgba color : samples) lumas.push_back(luma(color));
  const int middle = (percentile(lumas, 25) + percentile(lumas, 75)) / 2;
  std::vector<Rgba> dark;
  std::vector<Rgba> light;
  for (const Rgba color : samples) (luma(color) <= middle ? dark : light).push_back(color);
  if (light.empty()) return {};
  return {median_color(dark), median_color(light)};
}

/// 1 for the light shade, -1 for the dark one, and 0 for anything between or elsewhere.
int sign_of(Rgba color, Shades shades) {
  const int share = share_of(color, shades.dark, shades.light);
  if (channel_distance(color, mix(shades.dark, shades.light, share)) > off_line) return 0;
  return static_cast<int>(share > whole * 2 / 3) - static_cast<int>(share < whole / 3);
}

struct Rhythm {
  int side = 0;
  int even_percent = 0;  // of the lines' length that lies in runs of about `side`
};

Rhythm rhythm_of(const std::vector<ScanLine>& lines, Shades shades) {
  std::vector<int> runs;
  for (const ScanLine& line : lines) {
    int sign = 0;
    int start = 0;
    for (int at = 0; at < std::ssize(line); ++at) {
      const int here = sign_of(line[at], shades);
      if (here == 0 || here == sign) continue;
      if (sign != 0) runs.push_back(at - start);
      sign = here;
      start = at;
    }
  }
  // Noise makes many short runs, so the typical run is the one that the middle pixel lies in.
  std::ranges::sort(runs);
  const std::int64_t length = std::ssize(lines) * std::ssize(lines.front());
  std::int64_t passed = 0;
  const auto typical = std::ranges::find_if(runs, [&](int run) { return (passed += run) * 3 > length; });
  if (typical == runs.end() || *typical < least_square) return {};
  std::int64_t even = 0;
  for (const int run : runs) even += std::abs(run - *typical) <= 1 + *typical / 6 ? run : 0;
  if (std::ssize(lines.front()) < 4 * *typical) return {};
  return {*typical, static_cast<int>(even * 100 / length)};
}

/// Each line's vote on its own sign, given the signs of the lines that cross it.
template <class SignAt>
std::vector<std::int8_t> vote(int count, const std::vector<std::int8_t>& crossing, SignAt sign_at) {
  constexpr int voters = 48;
  const int step = std::max(1, static_cast<int>(crossing.size()) / voters);
  std::vector<int> sure;
  for (int at = 0; at < std::ssize(crossing); ++at) {
    if (crossing[at] != 0 && (sure.empty() || at >= sure.back() + step)) sure.push_back(at);
  }
  std::vector<std::int8_t> signs(count);
  for (int line = 0; line < count; ++line) {
    int sum = 0;
    for (const int at : sure) sum += crossing[at] * sign_at(line, at);
    if (std::abs(sum) * 4 > std::ssize(sure)) signs[line] = sum > 0 ? 1 : -1;
  }
  return signs;
}

/// Blur and ringing reach this far from a square's edge, so those pixels may be any mixture.
void doubt_edges(std::vector<std::int8_t>& signs, int square) {
  const int reach = std::clamp(square / 8, 1, 3);
  const std::vector<std::int8_t> before = signs;
  for (int at = 0; at < std::ssize(signs); ++at) {
    for (int near = std::max(0, at - reach); near <= at + reach && near < std::ssize(signs); ++near) {
      if (before[near] != before[at]) signs[at] = 0;
    }
  }
}

/// A regular checker is the product of a sign for each column and a sign for each row.
void find_phase(ImageView sheet, const std::vector<ScanLine>& across, Shades shades, Background& checker) {
  const auto in_row = [&](int y, int x) { return sign_of(sheet.at(x, y), shades); };
  const auto in_column = [&](int x, int y) { return in_row(y, x); };
  std::vector<std::int8_t> columns;
  for (const ScanLine& line : across) {
    std::vector<std::int8_t> signs;
    for (const Rgba color : line) signs.push_back(static_cast<std::int8_t>(sign_of(color, shades)));
    const auto balance = [](const auto& of) { return std::min(std::ranges::count(of, 1), std::ranges::count(of, -1)); };
    if (balance(signs) > balance(columns)) columns = std::move(signs);
  }
  std::vector<std::int8_t> rows = vote(sheet.height(), columns, in_row);
  columns = vote(sheet.width(), rows, in_column);
  // Where the phase slips, the votes of whole lines cancel out.
  const auto undecided = std::ranges::count(columns, 0) + std::ranges::count(rows, 0);
  if (undecided * checker.square > (sheet.width() + sheet.height()) * undecided_in_square) return;
  doubt_edges(columns, checker.square);
  doubt_edges(rows, checker.square);

  // Art near a shade's colour is darker or lighter in one place only; a slipped phase is wrong in both shades.
  std::int64_t judged = 0;
  std::int64_t wrong[2] = {0, 0};
  const int step = std::max(sheet.width(), sheet.height()) / 200 | 1;
  for (int y = 0; y < sheet.height(); y += step) {
    for (int x = 0; x < sheet.width(); x += step) {
      const int expected = columns[x] * rows[y];
      const int agreement = expected == 0 ? 0 : expected * in_row(y, x);
      judged += agreement != 0 ? 1 : 0;
      wrong[expected > 0 ? 1 : 0] += agreement < 0 ? 1 : 0;
    }
  }
  if (2000 * std::min(wrong[0], wrong[1]) > judged * (1000 - regular_per_mille)) return;
  checker.column_sign = std::move(columns);
  checker.row_sign = std::move(rows);
}

}  // namespace

std::optional<Background> find_checker(ImageView sheet) {
  const std::vector<ScanLine> across = edge_lines(sheet, true);
  const std::vector<ScanLine> down = edge_lines(sheet, false);
  std::vector<Rgba> samples;
  for (const auto* lines : {&across, &down}) {
    for (const ScanLine& line : *lines) {
      for (std::size_t at = 0; at < line.size(); at += 1 + line.size() / 256) samples.push_back(line[at]);
    }
  }
  const Shades shades = two_shades(samples);
  if (luma(shades.light) - luma(shades.dark) < least_contrast) return std::nullopt;
  const Rhythm wide = rhythm_of(across, shades);
  const Rhythm tall = rhythm_of(down, shades);
  const auto [second, first] = std::minmax(wide.even_percent, tall.even_percent);
  if (first < even_runs_percent || second < second_runs_percent) return std::nullopt;

  // A transparency checker is grey, or nearly. Two colours must alternate almost perfectly, or they are bricks.
  const bool colored = std::max(chroma_of(shades.dark), chroma_of(shades.light)) > grey_chroma;
  if (colored && second < perfect_runs_percent) return std::nullopt;

  Background checker{.kind = BackgroundKind::checker,
                     .colors = {shades.light, shades.dark},
                     .tile = std::max(sheet.width(), sheet.height()),
                     .field = Grid<Shades>(1, 1, shades),
                     .square = first == wide.even_percent ? wide.side : tall.side};
  find_phase(sheet, across, shades, checker);
  return checker;
}

}  // namespace kiln::cleaning

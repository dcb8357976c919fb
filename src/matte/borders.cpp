#include "matte/borders.h"

#include "shape/measures.h"

namespace kiln::cleaning {
namespace {

// A line is at least this long, and so is the side of any frame that is worth ruling off.
constexpr int shortest_line = 12;
constexpr int shortest_line_ratio = 10;
// A line is this many times longer than it is thick.
constexpr int slenderness = 24;
// Noise and a checker of the line's own colour break it for this share of its length at most.
constexpr int solid_percent = 75;
// Art may lie along a line, but this much of the line has background on both sides.
constexpr int bare_percent = 30;
// A hairline needs only one end anchored. Hardly any art is this fine, and this free of other art.
constexpr int hairline_slenderness = 40;
constexpr int hairline_bare_percent = 85;
// Blur and ringing widen a line by this much on each side.
constexpr int halo = 2;
// A sharpened edge overshoots by up to this share of its contrast.
constexpr int ringing_percent = 15;
// Art beside a line is this many times further from the background than its noise is.
constexpr int art_tolerances = 3;
// Some line of a real grid spans this share of the sheet; chance alignments in the art are shorter.
constexpr int longest_percent = 25;

/// The sheet seen so that the lines in question run along x.
template <class T>
struct Turned {
  Grid<T>& grid;
  bool vertical;
  [[nodiscard]] int length() const { return vertical ? grid.height() : grid.width(); }
  [[nodiscard]] int depth() const { return vertical ? grid.width() : grid.height(); }
  [[nodiscard]] T& at(int along, int across) const {
    return vertical ? grid.at(across, along) : grid.at(along, across);
  }
};

struct Line {
  Rect band;  // x is along the line and y across it
  bool vertical;
  bool hairline;  // so fine and bare that it may be a line which fades into the background
};

/// Long runs of ink along x, bridging small breaks. Every `step`th pixel is enough to find them.
std::vector<Run> long_runs(const Mask& distance, bool vertical, int tolerance, int shortest) {
  struct Open {
    int start = -1;
    int last = 0;
    int inked = 0;
  };
  const int step = std::clamp(shortest / 24, 1, 8);
  const int longest_break = std::max(step, shortest / 16);
  const int length = vertical ? distance.height() : distance.width();
  std::vector<Run> runs;
  std::vector<Open> open(vertical ? distance.width() : distance.height());
  const auto close = [&](int across) {
    const Open& run = open[across];
    const int span = run.last + step - run.start;
    if (run.start < 0 || span < shortest || run.inked * step * 100 < span * solid_percent) return;
    runs.push_back({across, run.start, std::min(length, run.last + step)});
  };
  const auto ink = [&](int along, int across) {
    Open& run = open[across];
    if (run.start < 0 || along - run.last > longest_break) {
      close(across);
      run = {along, along, 0};
    }
    run.last = along;
    ++run.inked;
  };
  for (int y = 0; y < distance.height(); y += vertical ? step : 1) {
    const std::uint8_t* row = distance.row(y);
    for (int x = 0; x < distance.width(); x += vertical ? 1 : step) {
      if (row[x] > tolerance) ink(vertical ? y : x, vertical ? x : y);
    }
  }
  for (int across = 0; across < std::ssize(open); ++across) close(across);
  std::ranges::stable_sort(runs, {}, &Run::y);
  return runs;
}

/// Whether a pixel beside a line is background. A bold line rings, so it may be further off than noise alone.
bool is_beside(int distance, int line_distance, int tolerance) {
  return distance <= std::clamp(line_distance / 4, tolerance, 2 * tolerance);
}

int bare_share(Turned<std::uint8_t> distance, Rect band, int tolerance) {
  int bare = 0;
  const auto clear = [&](int along, int across) {
    return across < 0 || across >= distance.depth() ||
           is_beside(distance.at(along, across), distance.at(along, band.y + band.h / 2), tolerance);
  };
  for (int along = band.x; along < band.right(); ++along) {
    bare += clear(along, band.y - 1 - halo) && clear(along, band.bottom() + halo) ? 1 : 0;
  }
  return bare * 100 / band.w;
}

/// Grows a band from each run that is longer than those beside it, so that art against a line does not thicken it.
std::vector<Line> candidate_lines(Mask& distance, bool vertical, int tolerance) {
  const int shortest = std::max(shortest_line, std::min(distance.width(), distance.height()) / shortest_line_ratio);
  std::vector<Line> lines;
  for (Shape& shape : connect(long_runs(distance, vertical, tolerance, shortest), Touch::sides)) {
    std::vector<int> inked(shape.box.h);
    for (const Run& run : shape.runs) inked[run.y - shape.box.y] += run.x1 - run.x0;
    const int longest = std::ranges::max(inked);
    std::erase_if(shape.runs, [&](const Run& run) { return inked[run.y - shape.box.y] * 4 < longest * 3; });
    for (const Shape& band : connect(shape.runs, Touch::sides)) {
      const bool slender = band.box.h * slenderness <= std::max(band.box.w, slenderness);
      const int bare = slender ? bare_share({distance, vertical}, band.box, tolerance) : 0;
      const bool hairline = bare >= hairline_bare_percent && band.box.w >= band.box.h * hairline_slenderness;
      if (bare >= bare_percent) lines.push_back({band.box, vertical, hairline});
    }
  }
  return lines;
}

Rect on_sheet(const Line& line) {
  const Rect band = line.band;
  return line.vertical ? Rect{band.y, band.x, band.h, band.w} : band;
}

/// Drops lines with a loose end, until none is left. One that spans most of the sheet may stop short of its edges.
void keep_anchored(std::vector<Line>& lines, Size size) {
  constexpr int spanning_percent = 90;
  const int slack = std::max(2, std::min(size.w, size.h) / 50);
  for (std::size_t before = 0; before != lines.size();) {
    before = lines.size();
    const std::vector<Line> others = lines;
    std::erase_if(lines, [&](const Line& line) {
      const int length = line.vertical ? size.h : size.w;
      const auto meets_line = [&](int end) {
        return std::ranges::any_of(others, [&](const Line& other) {
          return other.vertical != line.vertical && other.band.grown(slack).contains(line.band.y, end);
        });
      };
      const auto anchored = [&](int end) { return end <= slack || end >= length - slack || meets_line(end); };
      if (line.band.w * 100 >= length * (line.hairline ? spanning_percent / 2 : spanning_percent)) return false;
      if (line.hairline && (anchored(line.band.x) || anchored(line.band.right()))) return false;
      return !anchored(line.band.x) || !anchored(line.band.right());
    });
  }
}

/// The sheet's pixels across a line, at one place along it.
struct Section {
  Turned<Rgba> sheet;
  Turned<std::uint8_t> distance;
  int along;
  int tolerance;
  int boldness;  ///< The line's own distance here.

  [[nodiscard]] int distance_at(int across) const { return distance.at(along, across); }
  [[nodiscard]] bool is_open(int across) const { return is_beside(distance_at(across), boldness, tolerance); }
  [[nodiscard]] bool is_faint(int across) const {
    return is_open(across) || distance_at(across) * 100 <= boldness * ringing_percent;
  }
  /// Whether this is the foot of a blurred line: too weak for art, and fading all the way through the halo.
  [[nodiscard]] bool is_skirt(int across, Rect band) const {
    const int outwards = across < band.y ? -1 : 1;
    const int from = across < band.y ? band.y - 1 : band.bottom();
    for (int inner = from; inner != across; inner += outwards) {
      if (distance_at(inner) <= distance_at(inner + outwards)) return false;
    }
    return !is_faint(across) && distance_at(across) <= art_tolerances * tolerance;
  }
  /// Between two places in either order, both included.
  void fill(int from, int to, Rgba color, int color_distance) const {
    for (int across = std::min(from, to); across <= std::max(from, to); ++across) {
      sheet.at(along, across) = color;
      distance.at(along, across) = static_cast<std::uint8_t>(color_distance);
    }
  }
  void fill_from(int source, int from, int to) const {
    const int there = distance_at(source);
    fill(from, to, sheet.at(along, source), is_open(source) ? std::min(tolerance, there) : there);
  }
};

/// Where art lies on one side only, its outline may be within the halo. So the line is cleared to `ground` just as far
/// as the art begins, and art that runs under the line is carried on to its middle. `art` is the pixel past the halo.
void erase_beside_art(const Section& section, Rect band, Rect wide, int art, Rgba ground) {
  const int way = art < band.y ? -1 : 1;
  const int outer = way < 0 ? wide.bottom() - 1 : wide.y;
  const int next = way < 0 ? band.y - 1 : band.bottom();
  // The line's own blur falls away steeply, and an outline does not.
  const auto fades = [&](int across) { return section.distance_at(across) > 2 * section.distance_at(across + way); };
  int begins = next;
  while (begins != art && (section.is_faint(begins) || fades(begins))) begins += way;
  const int middle = next - way * ((band.h - 1) / 2);
  int dip = section.distance_at(next);
  for (int across = middle; across != next; across += way) dip = std::min(dip, section.distance_at(across));
  const bool runs_under = begins == next && dip * 2 > std::min(section.boldness, section.distance_at(art));
  section.fill(outer, begins - way, ground, section.tolerance);
  if (runs_under) section.fill_from(next, middle, next);
}

/// Fills each half of the band from its own side. Art that was painted over the line stays. Past its ends, a line
/// may go on too faintly to have been found, so the band is also cleared there wherever nothing lies beside it.
void erase(Turned<Rgba> sheet, Turned<std::uint8_t> distance, Rect band, int tolerance) {
  constexpr int same_ink = 48;
  const int middle = band.y + band.h / 2;
  const int margin = sheet.depth() < 100 ? 0 : halo;
  const Rect wide = intersect(band.grown(margin), {0, 0, sheet.length(), sheet.depth()});
  const int first = wide.y > 0 ? wide.y - 1 : wide.bottom();
  const int last = wide.bottom() < sheet.depth() ? wide.bottom() : first;
  if (first >= sheet.depth()) return;
  const auto section_at = [&](int along) {
    return Section{sheet, distance, along, tolerance, distance.at(along, middle)};
  };
  std::vector<Rgba> inks;
  std::vector<Rgba> grounds;
  for (int along = band.x; along < band.right(); ++along) {
    inks.push_back(sheet.at(along, middle));
    if (section_at(along).is_open(first)) grounds.push_back(sheet.at(along, first));
  }
  const Rgba ink = median_color(inks);
  // A line along the sheet's edge has no far side to take a colour from.
  const bool on_edge = first == last && !grounds.empty();
  const Rgba edge_ground = on_edge ? median_color(grounds) : Rgba{};
  for (int along = 0; along < sheet.length(); ++along) {
    const Section section = section_at(along);
    const bool bare = section.is_open(first) && section.is_open(last);
    const int art = section.is_open(first) ? last : first;
    const bool on_line = along >= wide.x && along < wide.right();
    if (!(bare && on_line) && distance_from_mixes(sheet.at(along, middle), ink, sheet.at(along, art)) > same_ink)
      continue;
    if (!bare && !on_line) continue;
    const int other = first + last - art;
    if (!bare && !section.is_skirt(art, band) && (on_edge || section.is_open(other))) {
      erase_beside_art(section, band, wide, art, on_edge ? edge_ground : sheet.at(along, other));
    } else {
      if (wide.y < middle) section.fill_from(first, wide.y, middle - 1);
      section.fill_from(last, middle, wide.bottom() - 1);
    }
  }
}

}  // namespace

Borders erase_borders(Image& sheet, Mask distance, int tolerance, Image* original) {
  std::vector<Line> lines = candidate_lines(distance, false, tolerance);
  std::ranges::copy(candidate_lines(distance, true, tolerance), std::back_inserter(lines));
  keep_anchored(lines, sheet.size());
  const auto is_long = [&](const Line& line) {
    return line.band.w * 100 >= (line.vertical ? sheet.height() : sheet.width()) * longest_percent;
  };
  if (std::ranges::none_of(lines, is_long)) lines.clear();
  if (original != nullptr && !lines.empty()) *original = sheet;
  Rect ruled;
  std::vector<Rect> rules;
  for (const Line& line : lines) {
    erase({sheet, line.vertical}, {distance, line.vertical}, line.band, tolerance);
    ruled = unite(ruled, rules.emplace_back(on_sheet(line)));
  }
  const auto verticals = std::ranges::count_if(lines, &Line::vertical);
  const bool boxed = verticals >= 2 && std::ssize(lines) - verticals >= 2;
  return {std::move(rules), boxed ? ruled : sheet.bounds()};
}

}  // namespace kiln::cleaning

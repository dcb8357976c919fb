#include <fmt/format.h>

#include "audit/audit.h"

namespace kiln::audit {
namespace {

using cleaning::Layout;
using cleaning::Shape;

constexpr double close_margin = 1;
// A cut through less than this share of a drawing's thickness is where two merely touch.
constexpr double thin_neck = 0.33;
// Art that lies along an edge or a line for this share of its side went on past it.
constexpr double cut_share = 0.15;
// A thinner line covers no outline whole.
constexpr int thick_line = 4;

std::vector<Rect> boxes_of(std::span<const Shape> drawings) {
  std::vector<Rect> boxes(drawings.size());
  std::ranges::transform(drawings, boxes.begin(), &Shape::box);
  return boxes;
}

/// Round what a drawing has in a strip, if that is a fair part of its side.
std::optional<Rect> part_along(ImageView matte, const Shape& drawing, Rect strip) {
  if (intersect(strip, drawing.box).empty()) return std::nullopt;
  Rect part;
  std::int64_t solid = 0;
  for (const cleaning::Run& run : drawing.runs) {
    const Rect inside = intersect(strip, {run.x0, run.y, run.x1 - run.x0, 1});
    for (int x = inside.x; x < inside.right(); ++x) solid += matte.at(x, run.y).a == 255 ? 1 : 0;
    part = unite(part, inside);
  }
  const int side = strip.w > strip.h ? drawing.box.w : drawing.box.h;
  if (static_cast<double>(solid) < cut_share * side * std::min(strip.w, strip.h)) return std::nullopt;
  return intersect(part.grown(side / 16 + 2), matte.bounds());
}

void check_sheets_edge(ImageView matte, const Layout& layout, Warnings& warnings) {
  // A bust ends at the bottom on purpose.
  const Rect edges[] = {{0, 0, matte.width(), 1}, {0, 0, 1, matte.height()}, {matte.width() - 1, 0, 1, matte.height()}};
  std::vector<Rect> places;
  std::vector<Rect> whole;
  for (const Shape& drawing : layout.drawings) {
    const std::size_t before = places.size();
    for (const Rect edge : edges) {
      if (const std::optional<Rect> part = part_along(matte, drawing, edge)) places.push_back(*part);
    }
    if (places.size() == before) whole.push_back(drawing.box);
  }
  // Where most run off it, the sheet was cropped tight.
  if (places.empty() || whole.size() * 2 <= layout.drawings.size()) return;
  warnings.push_back({.field = "boxes",
                      .cause = "a drawing runs off the sheet's edge, so part of it is missing",
                      .mend = "to go without it, add " + boxes_hint(whole, matte.size()),
                      .boxes = places,
                      .rule = cut_through});
}

void check_lines(const cleaning::Matte& matte, const Layout& layout, Warnings& warnings) {
  std::vector<Rect> places;
  for (const Rect line : matte.lines) {
    if (std::min(line.w, line.h) < thick_line) continue;
    const Rect beside[] = {{line.x, line.y - 1, line.w, 1},
                           {line.x, line.bottom(), line.w, 1},
                           {line.x - 1, line.y, 1, line.h},
                           {line.right(), line.y, 1, line.h}};
    for (const Rect strip : std::span(beside).subspan(line.w > line.h ? 0 : 2, 2)) {
      for (const Shape& drawing : layout.drawings) {
        if (const std::optional<Rect> part = part_along(matte.pixels, drawing, strip)) places.push_back(*part);
      }
    }
  }
  if (places.empty()) return;
  warnings.push_back({.field = "outline",
                      .cause = "a grid line lies against a drawing, and may have hidden its outline there",
                      .mend = R"(if so, add "outline": "#000000")",
                      .boxes = places,
                      .rule = cut_through});
}

}  // namespace

std::string boxes_hint(std::span<const Rect> boxes, Size sheet) {
  std::vector<std::string> lists;
  for (const Rect each : boxes) {
    const Rect box = intersect(each.grown(1), {0, 0, sheet.w, sheet.h});
    if (!each.empty()) lists.push_back(fmt::format("[{}, {}, {}, {}]", box.x, box.y, box.w, box.h));
  }
  return fmt::format(R"("boxes": [{}])", fmt::join(lists, ", "));
}

Diagnostic miscount(int frames, std::span<const Shape> drawings) {
  return {.field = "frames",
          .cause = fmt::format("the sheet does not show {} separate drawings, so some were joined or cut", frames),
          .mend = "check the number, or leave it out",
          .boxes = boxes_of(drawings),
          .rule = cut_through};
}

void check_layout(const cleaning::Matte& matte, const Layout& layout, const CleanOptions& options, Warnings& warnings) {
  if (!options.outline) check_lines(matte, layout, warnings);
  if (layout.forced) warnings.push_back(miscount(options.frames.value_or(0), layout.drawings));
  if (options.frames || !options.boxes.empty()) return;
  const std::size_t frames = layout.drawings.size();
  if (layout.rival && layout.rival->margin < close_margin) {
    warnings.push_back({.field = "frames",
                        .cause = fmt::format("this was read as {} frame{}, but it may as well be {}", frames,
                                             frames == 1 ? "" : "s", layout.rival->frames),
                        .mend = fmt::format(R"(add "frames": {} or "frames": {})", layout.rival->frames, frames),
                        .boxes = {layout.rival->place},
                        .rule = close_call});
  }
  std::vector<Rect> cuts;
  for (const cleaning::Seam& seam : layout.seams) {
    if (seam.neck > thin_neck || seam.lopsided) cuts.push_back(seam.box);
  }
  if (!cuts.empty()) {
    warnings.push_back({.field = "boxes",
                        .cause = "drawings overlap and were cut apart, so one may have a piece of the next",
                        .mend = fmt::format(R"(if the cut is right, add "frames": {}; if not, add and adjust {})",
                                            frames, boxes_hint(boxes_of(layout.drawings), matte.pixels.size())),
                        .boxes = cuts,
                        .rule = cut_through});
  }
  check_sheets_edge(matte.pixels, layout, warnings);
}

Diagnostic lossy_grid(double pitch, Rect place) {
  return {.field = "pitch",
          .cause = fmt::format("the pixel grid of {:.1f} is loose, so fine detail may be lost", pitch),
          .mend = fmt::format(R"(add "pitch": 1 to keep the painting, or "pitch": {:.1f} to accept the grid)", pitch),
          .boxes = {place},
          .rule = close_call};
}

Diagnostic unsnapped_grid(double pitch, Rect place) {
  return {.field = "pitch",
          .cause = fmt::format("there may be a loose pixel grid of {:.1f}, but the art was kept as a painting", pitch),
          .mend = fmt::format(R"(add "pitch": {:.1f} to snap to that grid, or "pitch": 1 for none)", pitch),
          .boxes = {place},
          .rule = close_call};
}

}  // namespace kiln::audit

#include "clean/finished.h"

#include <fmt/core.h>

#include "audit/audit.h"
#include "clean/explain.h"
#include "clean/hints.h"
#include "clean/loose_drawings.h"
#include "clean/signs.h"
#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"
#include "layout/layout.h"

namespace kiln::cleaning {
namespace {

bool is_solid(ImageView image) {
  for (int y = 0; y < image.height(); ++y) {
    if (std::any_of(image.row(y), image.row(y) + image.width(), [](Rgba color) { return color.a < 255; })) return false;
  }
  return true;
}

Figure figure_of(Image pixels, Point place) {
  for (Rgba& color : pixels.pixels()) color = color.a == 0 ? Rgba{} : color;
  Figure figure{std::move(pixels), {1.0 * place.x, 1.0 * place.y}};
  figure.trim();
  return figure;
}

Reading reading_in(ImageView sheet, const Cells& cells) {
  Reading reading{.rows = cells.rows, .cell = cells.frame};
  for (std::size_t at = 0; at < cells.rects.size(); ++at) {
    const Rect rect = reading.report.boxes.emplace_back(intersect(cells.rects[at], sheet.bounds()));
    reading.figures.push_back(figure_of(Image(sheet.crop(rect)), {rect.x, rect.y}));
    reading.cell_corners.push_back({1.0 * cells.corners[at].x, 1.0 * cells.corners[at].y});
  }
  return reading;
}

Reading reading_in_strip(ImageView sheet, int count) {
  return reading_in(sheet, cells_of(equal_cells(sheet.bounds(), count, 1), {count}));
}

Diagnostic close_call_warning(int chosen, int other, Rect first_cell) {
  const auto words = [](int frames) { return frames == 1 ? "one picture" : fmt::format("{} frames", frames); };
  return {.field = "frames",
          .cause = chosen == other
                       ? fmt::format("this was cut into {} with space between, but its cells may touch", words(chosen))
                       : fmt::format("this was read as {}, but it may as well be {}", words(chosen), words(other)),
          .mend = chosen == other ? fmt::format(R"(add "frames": {} for cells that touch)", other)
                                  : fmt::format(R"(add "frames": {} or "frames": {})", chosen, other),
          .boxes = {first_cell},
          .rule = audit::close_call};
}

/// With no gaps to go by, cells divide the canvas as the count allows, and otherwise follow the drawings.
Reading read_counted(ImageView sheet, const CleanOptions& options) {
  const int count = *options.frames;
  if (options.strip || count == 1) return reading_in_strip(sheet, count);
  const std::optional<Cut> cut = is_solid(sheet) ? std::nullopt : find_cut(sheet, count);
  if (cut && is_true_lattice(cut->across)) return reading_in(sheet, cut->cells);
  const Layout layout = find_loose_drawings(sheet, count);
  if (cut && layout.forced) return reading_in(sheet, cut->cells);
  if (!layout.cells.empty()) return reading_in(sheet, cells_of(layout.cells, layout.rows));
  const bool strip = layout.rows.size() <= 1 && sheet.width() % count == 0;
  if (strip && (layout.forced || !layout.seams.empty())) return reading_in_strip(sheet, count);
  Reading reading = read_loose(sheet, layout);
  if (layout.forced) reading.warnings.push_back(audit::miscount(count, layout.drawings));
  return reading;
}

Reading read_uncounted(ImageView sheet, const CleanOptions& options) {
  if (is_solid(sheet)) return reading_in_strip(sheet, 1);
  const std::optional<Cut> cut = find_cut(sheet, std::nullopt);
  const int cells = cut ? static_cast<int>(cut->cells.rects.size()) : 1;
  const double evidence = cut ? sheet_evidence(sheet, *cut) : -close_call;
  const bool close = !options.several && std::abs(evidence) < close_call;
  const auto in_cells = [&] {
    Reading reading = reading_in(sheet, cut->cells);
    if (close || cut->rival > 0)
      reading.warnings.push_back(close_call_warning(cells, close ? 1 : cut->rival, reading.report.boxes.front()));
    return reading;
  };
  if (evidence >= 0 && is_true_lattice(cut->across) && !cut->across.touching) return in_cells();
  const Layout layout = find_loose_drawings(sheet, std::nullopt);
  const auto drawings = static_cast<int>(layout.drawings.size());
  const Company company = company_of(sheet, layout);
  if (evidence >= 0 || options.several || company == Company::frames) {
    // A lattice knows which frame a loose part belongs to, but only a true one knows each drawing's place.
    const bool by_lattice = cut && (is_true_lattice(cut->across) ? cells >= drawings || evidence > -close_call
                                                                 : evidence >= 0 && cells != drawings);
    // Where as many drawings stand apart already, a cut that touches one goes through it.
    const bool maims = cut && cut->across.touching && cells == drawings && company == Company::frames;
    if (by_lattice && !maims) return in_cells();
    if (drawings > 1) return read_loose(sheet, layout);
  }
  Reading reading = reading_in_strip(sheet, 1);
  if (close || company == Company::figures)
    reading.warnings.push_back(close_call_warning(1, close ? cells : drawings, sheet.bounds()));
  return reading;
}

/// Narrows the frame to what any of the drawings covers.
void trim_cells(Reading& reading) {
  Rect content;
  for (std::size_t at = 0; at < reading.figures.size(); ++at) {
    const Position corner = reading.cell_corners[at];
    content = unite(content, reading.figures[at].box().moved(-static_cast<int>(corner.x), -static_cast<int>(corner.y)));
  }
  for (Position& corner : reading.cell_corners) corner = {corner.x + content.x, corner.y + content.y};
  reading.cell = content.size();
}

Result<Reading> complete(Reading reading, const CleanOptions& options) {
  if (reading.figures.size() > limits::sprite_frames) return too_many_drawings(reading.figures.size());
  if (options.keep_matte) reading.matte = matte_of(reading);
  if (options.trim) trim_cells(reading);
  const Size cell = reading.cell;
  reading.exact = reading.authored = reading.final_art = true;
  reading.report.finished = options.width.value_or(cell.w) == cell.w && options.height.value_or(cell.h) == cell.h;
  reading.report.background = reading.full_bleed ? "none" : "alpha";
  // Blocks are pixels, which a new size must not blend.
  const auto in_blocks = [](const Figure& figure) { return enlargement_of(figure.pixels) != 1; };
  reading.pixel_art = !reading.report.finished && std::ranges::all_of(reading.figures, in_blocks);
  return reading;
}

}  // namespace

Result<Reading> read_finished(ImageView sheet, const CleanOptions& options, const Explain& explain) {
  if (content_bounds(sheet).empty()) return fail("the sheet is wholly transparent", "check the image");
  Reading reading = !options.boxes.empty() ? reading_in(sheet, cells_of(options.boxes, rows_of_boxes(options.boxes)))
                    : options.frames       ? read_counted(sheet, options)
                                           : read_uncounted(sheet, options);
  if (reading.report.reading.empty()) {
    reading.report.reading = !options.boxes.empty() ? "boxes" : reading.figures.size() == 1 ? "picture" : "grid";
  }
  reading.sheet_size = sheet.size();
  reading.full_bleed = is_solid(sheet);
  if (explain) {
    std::vector<Shape> numbered(reading.report.boxes.size());
    for (std::size_t at = 0; at < numbered.size(); ++at) numbered[at].box = reading.report.boxes[at];
    explain("layout", picture_of_layout(sheet, numbered));
  }
  return complete(std::move(reading), options);
}

Result<Reading> read_finished_frames(std::vector<Image> frames, const CleanOptions& options) {
  if (std::ranges::all_of(frames, [](const Image& frame) { return content_bounds(frame).empty(); })) {
    return fail("every frame is wholly transparent", "check the image");
  }
  const Size size = frames.front().size();
  const int count = static_cast<int>(frames.size());
  Reading reading{.rows = {count},
                  .cell = size,
                  .sheet_size = {size.w * count, size.h},
                  .full_bleed = std::ranges::all_of(frames, is_solid)};
  for (int index = 0; index < count; ++index) {
    const int left = index * size.w;
    reading.figures.push_back(figure_of(std::move(frames[index]), {left, 0}));
    reading.cell_corners.push_back({1.0 * left, 0});
    reading.report.boxes.push_back({left, 0, size.w, size.h});
  }
  return complete(std::move(reading), options);
}

Result<Reading> keep_places(Reading cut_out, const CleanOptions& options) {
  cut_out.authored = true;
  if (!cut_out.cell_corners.empty()) return cut_out;
  const double pitch = cut_out.report.pitch;
  const auto in_art = [pitch](int length) { return maths::round_to_int(length / pitch); };
  Image canvas(in_art(cut_out.sheet_size.w), in_art(cut_out.sheet_size.h));
  std::vector<Shape> drawings(cut_out.figures.size());
  for (std::size_t at = 0; at < drawings.size(); ++at) {
    Figure& figure = cut_out.figures[at];
    const Point corner{maths::round_to_int(figure.place.x), maths::round_to_int(figure.place.y)};
    figure.place = {1.0 * corner.x, 1.0 * corner.y};
    canvas.paste(figure.pixels, corner.x, corner.y);
    drawings[at].box = figure.pixels.bounds().moved(corner.x, corner.y);
  }
  const std::optional<Cut> cut = find_cut(canvas, static_cast<int>(drawings.size()));
  const auto holds = [](Rect cell, const Shape& drawing) { return intersect(cell, drawing.box) == drawing.box; };
  if (cut && is_true_lattice(cut->across) && std::ranges::equal(cut->cells.rects, drawings, holds)) {
    cut_out.cell = cut->cells.frame;
    for (const Point corner : cut->cells.corners) cut_out.cell_corners.push_back({1.0 * corner.x, 1.0 * corner.y});
    if (options.trim) trim_cells(cut_out);
  } else {
    frame_loosely(cut_out);
  }
  return cut_out;
}

}  // namespace kiln::cleaning

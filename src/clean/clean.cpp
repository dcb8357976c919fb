// The cleaner's stages, in order. Each is a function from one value to the next:
//
//   image ─ triage ─┬─ finished ─ cells ───────────┬─ reading ─ animate ─ size, palette ─ frames
//                   └─ raw ─ matte ─ layout ─ grid ┘
//
// The audit looks at what each gives, and warns of what is likely wrong.
#include "clean/clean.h"

#include "audit/acceptance.h"
#include "audit/audit.h"
#include "clean/explain.h"
#include "clean/filmed.h"
#include "clean/finished.h"
#include "clean/hints.h"
#include "clean/pixel_grid.h"
#include "clean/raw.h"
#include "clean/signs.h"
#include "clean/tile_sheet.h"
#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"
#include "layout/layout.h"
#include "matte/matte.h"

namespace kiln {
namespace cleaning {
namespace {

Layout lay_out(const Matte& matte, const CleanOptions& options) {
  std::vector<Point> kept = options.keep;
  for (const BrushStroke& stroke : options.strokes) {
    if (stroke.tool == BrushStroke::Tool::keep) kept.insert(kept.end(), stroke.points.begin(), stroke.points.end());
  }
  LayoutHints hints{.frames = options.frames,
                    .strip = options.strip,
                    .despeckle = options.despeckle,
                    .extent = options.strip ? matte.pixels.bounds() : matte.ruled,
                    .rules = matte.lines,
                    .keep = kept,
                    .boxes = options.boxes};
  Layout layout = find_layout(matte.pixels, hints);
  // Drawings that are to stay where they are need cells to stay in.
  if (!options.frames && options.boxes.empty() && options.stabilize == false && !layout.drawings.empty()) {
    hints.frames = static_cast<int>(layout.drawings.size());
    honor_count(layout, hints);
  }
  return layout;
}

void keep_cells(Reading& reading, const std::vector<Rect>& cells) {
  const double pitch = reading.report.pitch;
  const auto in_art = [pitch](int length) { return std::max(1, maths::round_to_int(length / pitch)); };
  for (const Rect cell : cells) {
    reading.cell_corners.push_back({cell.x / pitch, cell.y / pitch});
    reading.cell = {in_art(cell.w), in_art(cell.h)};
  }
}

Reading reading_of(const Matte& matte, const Layout& layout) {
  Reading reading{.rows = layout.rows, .sheet_size = matte.pixels.size()};
  reading.full_bleed = matte.backdrop.kind == BackdropKind::none;
  reading.report = {.background = std::string(name_of(matte.backdrop.kind)),
                    .background_colors = matte.backdrop.colors,
                    .pockets = matte.pockets,
                    .shadow = matte.shadow,
                    .lines = static_cast<int>(matte.lines.size()),
                    .marks = matte.marks + layout.marks,
                    .reading = std::string(layout.reading),
                    .margin = layout.rival ? layout.rival->margin : 0};
  for (const Shape& drawing : layout.drawings) {
    reading.figures.push_back(copy_drawing(matte.pixels, drawing));
    reading.report.boxes.push_back(drawing.box);
  }
  return reading;
}

}  // namespace

Result<Reading> read_raw(Image sheet, const Triage& verdict, const CleanOptions& options, const Explain& explain,
                         const Recall& recall) {
  Matte matte = make_matte(std::move(sheet), options, verdict.exact, recall);
  std::vector<Diagnostic> warnings;
  audit::check_backdrop(matte, warnings);
  if (matte.backdrop.kind == BackdropKind::none && !(options.pitch ? options.pitch > 1 : has_firm_grid(matte.pixels))) {
    // With nothing to key or to shrink, it is finished art after all.
    Result<Reading> reading = read_finished(matte.pixels, options, explain);
    if (reading) reading->warnings.insert(reading->warnings.end(), warnings.begin(), warnings.end());
    return reading;
  }
  if (explain) explain("background", picture_of_matte(matte.pixels));

  const Layout layout = lay_out(matte, options);
  if (layout.drawings.size() > limits::sprite_frames) return too_many_drawings(layout.drawings.size());
  if (std::ranges::all_of(layout.drawings, [](const Shape& drawing) { return drawing.area == 0; })) {
    return fail("nothing is left once the background is removed", "check the image, or keep its background");
  }
  audit::check_matte(matte, layout, options, warnings);
  audit::check_layout(matte, layout, options, warnings);
  if (explain) explain("layout", picture_of_layout(matte.pixels, layout.drawings));

  Reading reading = reading_of(matte, layout);
  reading.warnings = std::move(warnings);
  reading.exact = verdict.exact;
  reading.filmed = verdict.filmed;
  const bool meant =
      !verdict.filmed && (verdict.origin == Origin::drawn || repeats_exactly(matte.pixels, layout.drawings));
  Image cut_out = explain ? std::move(matte.pixels) : Image();
  matte.pixels = {};
  if (options.keep_matte) reading.matte = matte_of(reading);
  if (explain) explain("cutouts", picture_of_figures(reading.figures));

  if (!meant && !reading.placed() && options.stabilize != false) {
    hold_one_size(reading.figures, reading.rows);
    if (options.boxes.empty())
      audit::check_frames(reading.figures, reading.rows, reading.report.boxes, reading.sheet_size, reading.warnings);
  }
  recover_grid(reading, options, explain);
  if (explain) explain("audit", picture_of_warnings(cut_out, reading.warnings));
  if (reading.filmed) return framed_as_filmed(std::move(reading));
  if (!options.trim && (wants_cells(options) || layout.recounted)) keep_cells(reading, layout.cells);
  return meant && reading.figures.size() > 1 ? keep_places(std::move(reading), options) : std::move(reading);
}

bool wants_cells(const CleanOptions& options) {
  return options.strip || options.stabilize == false || (options.frames && options.width && options.height);
}

Result<Reading> read_sheet(Image sheet, const CleanOptions& options, const Explain& explain, const Recall& recall) {
  const Result<void> sane =
      limits::check_image(sheet.width(), sheet.height()).and_then([&] { return check_hints(options, sheet.size()); });
  if (!sane) return fail(sane.error());
  const Triage verdict = triage(sheet, options);
  if (auto ground = read_tile_sheet(sheet, verdict, options, explain)) return std::move(*ground);
  if (verdict.origin != Origin::finished) return read_raw(std::move(sheet), verdict, options, explain, recall);
  if (retouches(options)) sheet = retouched(std::move(sheet), options);
  Result<Reading> reading = read_finished(sheet, options, explain);
  if (reading && verdict.doubt) reading->warnings.push_back(*verdict.doubt);
  return reading;
}

}  // namespace cleaning

Result<Cleaned> clean(Image sheet, const CleanOptions& options, const Explain& explain) {
  const std::string fingerprint = audit::fingerprint_of({&sheet, 1});
  Result<Cleaned> cleaned =
      cleaning::read_sheet(std::move(sheet), options, explain).and_then([&](cleaning::Reading reading) {
        return cleaning::finish(std::move(reading), options, explain);
      });
  if (cleaned) audit::settle(cleaned->warnings, fingerprint, options.accept);
  return cleaned;
}

}  // namespace kiln

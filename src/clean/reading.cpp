#include "clean/reading.h"

#include <fmt/core.h>

#include "clean/borders.h"
#include "clean/explain.h"
#include "clean/finished.h"
#include "clean/grid.h"
#include "clean/hints.h"
#include "clean/signs.h"
#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"

namespace kiln::cleaning {
namespace {

// Art that was drawn pixel by pixel has no more colours than this.
constexpr int drawn_colors = 256;

std::vector<int> moved(std::vector<int> cuts, double distance) {
  for (int& cut : cuts) cut += static_cast<int>(distance);
  return cuts;
}

class SheetReader {
 public:
  SheetReader(Image sheet, Origin origin, const CleanOptions& options, const Explain& explain)
      : sheet_(std::move(sheet)), origin_(origin), options_(options), explain_(explain) {}

  Result<Reading> read() && {
    reading_.sheet_size = sheet_.size();
    if (options_.strip_background != false) {
      background_ = find_background(sheet_, options_.background, options_.strip_background.has_value());
    } else if (!std::ranges::all_of(sheet_.pixels(), [](Rgba color) { return color.a == 255; })) {
      background_.kind = BackgroundKind::alpha;
    }
    hard_edged_ = background_.noise == 0 && count_colors({&sheet_, 1}, drawn_colors) <= drawn_colors;
    if (!hard_edged_) background_.noise = std::max(background_.noise, 1);
    if (hard_edged_) background_.tolerance = std::min(background_.tolerance, background_.painted() ? 3 : 0);
    if (background_.painted() && !background_.keyed()) untouched_ = sheet_;
    find_frames();
    untouched_ = {};
    if (background_.kind == BackgroundKind::none && !has_firm_grid()) return read_scene();
    if (layout_.drawings.size() > limits::sprite_frames) return too_many_drawings(layout_.drawings.size());
    if (std::ranges::all_of(layout_.drawings, [](const Shape& drawing) { return drawing.area == 0; })) {
      return fail("nothing is left once the background is removed", "check the image, or keep its background");
    }
    if (explain_) explain_("background", picture_of_background(sheet_, distance_));
    if (explain_) explain_("layout", picture_of_layout(sheet_, layout_.drawings));
    const bool meant = origin_ == Origin::drawn || repeats_exactly(sheet_, layout_.drawings);
    lift_figures();
    report();
    if (meant && reading_.figures.size() > 1) return keep_places(std::move(reading_), options_);
    return std::move(reading_);
  }

 private:
  [[nodiscard]] Scene scene() const { return {sheet_, distance_, background_}; }

  void warn(std::string field, std::string cause, std::string mend) {
    reading_.warnings.push_back({.field = std::move(field), .cause = std::move(cause), .mend = std::move(mend)});
  }

  void find_frames() {
    distance_ = distance_map(sheet_, background_);
    LayoutHints hints{options_.frames, options_.strip, options_.despeckle, false, sheet_.bounds()};
    if (background_.kind != BackgroundKind::none) {
      const Borders borders = erase_borders(sheet_, distance_, background_.tolerance);
      reading_.report.lines = borders.lines;
      if (!options_.strip) hints.extent = borders.extent;
    }
    if (background_.painted()) {
      flood_outside(distance_, background_.tolerance);
    } else {
      const int haze = background_.tolerance;
      for (std::uint8_t& alpha : distance_.pixels()) alpha = alpha <= haze ? 0 : alpha;
    }
    layout_ = find_layout(scene(), hints);
    // Tiles of many shades between many joints pass for a gradient with a grid on it.
    const bool paved = background_.kind == BackgroundKind::gradient && reading_.report.lines >= 16;
    if (background_.painted() && !options_.strip_background && !options_.background &&
        (paved || !has_figure(scene(), layout_.drawings))) {
      background_ = {.doubtful =
                         !layout_.drawings.empty() && !hard_edged_ && background_.kind != BackgroundKind::gradient};
      if (!untouched_.empty()) sheet_ = std::move(untouched_);
      return find_frames();
    }
    if (!options_.frames && options_.stabilize == false && !layout_.drawings.empty()) {
      hints.frames = static_cast<int>(layout_.drawings.size());
      honor_count(layout_, hints);
    }
  }

  /// Texture has many a rhythm, so a scene is shrunk only on a grid that leaves no doubt.
  [[nodiscard]] bool has_firm_grid() const {
    if (options_.pitch) return *options_.pitch > 1;
    const Edges edges = find_edges(scene(), sheet_.bounds());
    const Pitch pitch = find_pitch({&edges, 1}, GridEvidence::maybe_finished);
    if (pitch.size == 1) return false;
    return has_plain_cells(sheet_, find_cuts(edges.columns, pitch.size, 0), find_cuts(edges.rows, pitch.size, 0));
  }

  /// With nothing to key or to shrink, it is finished art after all.
  [[nodiscard]] Result<Reading> read_scene() const {
    Result<Reading> reading = read_finished(sheet_, options_, explain_);
    if (reading && background_.doubtful) reading->warnings.push_back(background_warning());
    return reading;
  }

  [[nodiscard]] Diagnostic background_warning() const {
    return {.field = "background",
            .cause = background_.painted()
                         ? "the background shows along only part of the edge, so this may be a scene"
                         : "the art fills so much of the edge that it was kept whole, as a scene or tile",
            .mend = "set it to the colour to remove, or to none"};
  }

  [[nodiscard]] Pitch choose_pitch(std::span<const Edges> edges) {
    if (options_.pitch) return judge_pitch(edges, *options_.pitch);
    const auto single = [&](const Shape& drawing) { return has_single_pixels(sheet_.crop(drawing.box)); };
    GridEvidence evidence = GridEvidence::painted;
    if (hard_edged_) {
      evidence = std::ranges::any_of(layout_.drawings, single) ? GridEvidence::maybe_finished : GridEvidence::exact;
    }
    const Pitch pitch = find_pitch(edges, evidence);
    if (pitch.rival > 0) {
      warn("pitch",
           fmt::format("there may be a loose pixel grid of {:.1f}, but the art was kept as a painting", pitch.rival),
           fmt::format("set it to {:.1f} to snap to that grid, or to 1 for none", pitch.rival));
    } else if (pitch.loose) {
      warn("pitch", fmt::format("the pixel grid of {:.1f} is loose, so fine detail may be lost", pitch.size),
           fmt::format("set it to 1 to keep the painting, or to {:.1f} to accept the grid", pitch.size));
    }
    return pitch;
  }

  void lift_figures() {
    std::vector<Edges> edges;
    edges.reserve(layout_.drawings.size());
    for (const Shape& drawing : layout_.drawings)
      edges.push_back(find_edges(scene(), options_.pitch == 1 ? Rect{} : drawing.box));
    const Pitch grid = choose_pitch(edges);
    const double pitch = reading_.report.pitch = grid.size;
    const auto cuts_of = grid.loose ? find_even_cuts : find_cuts;
    reading_.pixel_art = pitch > 1;
    std::vector<Figure> shown[2];
    int doubtful_pockets = 0;
    for (std::size_t at = 0; at < edges.size(); ++at) {
      Cutout cutout = lift(layout_.drawings[at], pitch);
      reading_.report.pockets += cutout.pockets.removed;
      reading_.report.shadow |= cutout.shadow;
      doubtful_pockets += cutout.pockets.doubtful;
      Figure& figure = reading_.figures.emplace_back(std::move(cutout.figure));
      if (explain_) shown[0].push_back(figure);
      if (reading_.pixel_art && !figure.pixels.empty()) {
        const Rect box = layout_.drawings[at].box;
        const std::vector<int> columns = cuts_of(edges[at].columns, pitch, box.x - static_cast<int>(figure.place.x));
        const std::vector<int> rows = cuts_of(edges[at].rows, pitch, box.y - static_cast<int>(figure.place.y));
        if (explain_) shown[1].push_back({picture_of_grid(figure.pixels, columns, rows), figure.place});
        figure = {sample_cells(figure.pixels, columns, rows, !grid.loose && !hard_edged_),
                  {(figure.place.x + columns.front()) / pitch, (figure.place.y + rows.front()) / pitch},
                  moved(columns, figure.place.x),
                  moved(rows, figure.place.y)};
      }

      figure.trim();
    }
    if (background_.keyed() && !hard_edged_ && !reading_.pixel_art) unkey_paintings();
    if (explain_) explain_("cutouts", picture_of_figures(reading_.pixel_art ? shown[0] : reading_.figures));
    if (!shown[1].empty()) explain_("grid", picture_of_figures(shown[1]));
    if (doubtful_pockets > 0) {
      warn("pockets", "the art has the background's own colour, so which enclosed patches are holes is a guess",
           "turn it on to remove them all, or off to keep them all");
    }
    set_cells(layout_.cells, pitch);
  }

  Cutout lift(const Shape& drawing, double pitch) {
    Cutout cutout;
    std::optional<Matte> matte;
    if (!background_.painted()) cutout.figure = copy_drawing(scene(), drawing);
    if (background_.painted() && drawing.area > 0) matte.emplace(scene(), drawing);
    // One large drawing and the sheet together are the peak of memory.
    if (&drawing == &layout_.drawings.back()) {
      distance_ = {};
      sheet_ = {};
    }
    if (matte) cutout = cut_out(std::move(*matte), options_, pitch, hard_edged_);
    return cutout;
  }

  void unkey_paintings() {
    std::vector<Image*> drawings;
    drawings.reserve(reading_.figures.size());
    for (Figure& figure : reading_.figures) drawings.push_back(&figure.pixels);
    unkey_fine_detail(drawings, background_.colors.front());
  }

  void set_cells(const std::vector<Rect>& cells, double pitch) {
    reading_.cell_corners.clear();
    if (cells.empty() || options_.trim) return;
    for (const Rect cell : cells) reading_.cell_corners.push_back({cell.x / pitch, cell.y / pitch});
    reading_.cell = {std::max(1, maths::round_to_int(cells.back().w / pitch)),
                     std::max(1, maths::round_to_int(cells.back().h / pitch))};
  }

  void report() {
    reading_.rows = layout_.rows;
    reading_.exact = hard_edged_;
    reading_.full_bleed = background_.kind == BackgroundKind::none;
    CleanReport& report = reading_.report;
    report.background = name_of(background_.kind);
    report.background_colors = background_.colors;
    report.marks = layout_.marks;
    for (const Shape& drawing : layout_.drawings) report.boxes.push_back(drawing.box);
    if (background_.doubtful) reading_.warnings.push_back(background_warning());
    if (layout_.forced) {
      reading_.warnings.push_back(miscount_warning(*options_.frames));
    } else if (layout_.doubtful || (layout_.cuts > 0 && !options_.frames)) {
      warn("frames",
           fmt::format("{} were found, but some drawings {}", reading_.figures.size(),
                       layout_.cuts > 0 ? "touch and had to be cut apart" : "are small enough to be loose parts"),
           "give the number to settle it");
    }
  }

  Image sheet_;
  Image untouched_;  // with its lines, in case it is a scene
  Origin origin_;
  const CleanOptions& options_;
  const Explain& explain_;
  Background background_;
  bool hard_edged_ = false;  // few colours and no noise, so no blur either
  Mask distance_;
  Layout layout_;
  Reading reading_;
};

}  // namespace

Diagnostic miscount_warning(int frames) {
  return {.field = "frames",
          .cause = fmt::format("the sheet does not show {} separate drawings, so some were joined or cut", frames),
          .mend = "check the number, or leave it out"};
}

Result<Reading> too_many_drawings(std::size_t drawings) {
  return fail({.field = "frames",
               .cause = fmt::format("the sheet holds {} drawings, past the limit of 1,024 frames", drawings),
               .mend = "split the sheet, or give the number of frames"});
}

Result<Reading> read_raw(Image sheet, Origin origin, const CleanOptions& options, const Explain& explain) {
  return SheetReader(std::move(sheet), origin, options, explain).read();
}

Result<Reading> read_sheet(Image sheet, const CleanOptions& options, const Explain& explain) {
  const Result<void> sane =
      limits::check_image(sheet.width(), sheet.height()).and_then([&] { return check_hints(options, sheet.size()); });
  if (!sane) return fail(sane.error());
  const Triage verdict = triage(sheet, options);
  if (verdict.origin != Origin::finished) return read_raw(std::move(sheet), verdict.origin, options, explain);
  Result<Reading> reading = read_finished(sheet, options, explain);
  if (reading && verdict.doubt) reading->warnings.push_back(*verdict.doubt);
  return reading;
}

}  // namespace kiln::cleaning

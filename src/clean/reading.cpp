#include "clean/reading.h"

#include <fmt/core.h>

#include "clean/borders.h"
#include "clean/explain.h"
#include "clean/finished.h"
#include "clean/grid.h"
#include "clean/hints.h"
#include "core/fail.h"
#include "core/maths.h"
#include "core/size_limits.h"

namespace kiln::cleaning {
namespace {

/// Whether what stands out from the "background" is only the grain of a tile, or all of it but a rim.
bool is_full_bleed(const Scene& scene, const Layout& layout) {
  constexpr int grain_contrast = 56;
  constexpr int least_grains = 6;
  if (layout.drawings.empty()) return true;
  const Shape& typical = typical_shape(layout.drawings);
  const std::int64_t area = scene.sheet.size().area();
  const bool rectangle = typical.area * 100 >= typical.box.size().area() * 99;
  const Size rim{scene.sheet.width() - typical.box.w, scene.sheet.height() - typical.box.h};
  if (rectangle && std::max(rim.w, rim.h) <= 2 + scene.sheet.width() / 32) return true;
  if (layout.drawings.size() < least_grains || typical.area * 40 > area) return false;
  std::int64_t bold = 0;
  typical.each_pixel([&](int x, int y) { bold += scene.distance.at(x, y) > grain_contrast ? 1 : 0; });
  return bold * 20 < typical.area && scene.background.kind != BackgroundKind::checker;
}

std::vector<int> moved(std::vector<int> cuts, double distance) {
  for (int& cut : cuts) cut += static_cast<int>(distance);
  return cuts;
}

class SheetReader {
 public:
  SheetReader(Image sheet, const CleanOptions& options, const Explain& explain)
      : sheet_(std::move(sheet)), options_(options), explain_(explain) {}

  Result<Reading> read() && {
    reading_.sheet_size = sheet_.size();
    if (options_.strip_background != false) {
      background_ = find_background(sheet_, options_.background, options_.strip_background.has_value());
    } else if (!std::ranges::all_of(sheet_.pixels(), [](Rgba color) { return color.a == 255; })) {
      background_.kind = BackgroundKind::alpha;
    }
    hard_edged_ = background_.noise == 0 && count_colors({&sheet_, 1}, drawn_colors) <= drawn_colors;
    tidy_ = !background_.painted() && (hard_edged_ || is_small() || has_tidy_alpha(sheet_));
    if (!hard_edged_) background_.noise = std::max(background_.noise, 1);
    if (hard_edged_) background_.tolerance = std::min(background_.tolerance, background_.painted() ? 3 : 0);
    find_frames();
    if (layout_.drawings.size() > limits::sprite_frames) {
      return fail(
          {.field = "frames",
           .cause = fmt::format("the sheet holds {} drawings, past the limit of 1,024 frames", layout_.drawings.size()),
           .mend = "split the sheet, or give the number of frames"});
    }
    if (std::ranges::all_of(layout_.drawings, [](const Shape& drawing) { return drawing.area == 0; }) && !tidy_) {
      return fail("nothing is left once the background is removed", "check the image, or keep its background");
    }
    if (explain_) explain_("background", picture_of_background(sheet_, distance_));
    if (explain_) explain_("layout", picture_of_layout(sheet_, layout_.drawings));
    if (!is_final_size()) lift_figures();
    if (tidy_ && reading_.report.pitch == 1 && !is_annotated()) keep_finished();
    if (reading_.figures.empty()) return fail("the sheet is wholly transparent", "check the image");
    report();
    return std::move(reading_);
  }

 private:
  [[nodiscard]] bool is_small() const { return std::min(sheet_.width(), sheet_.height()) < smallest_painted_sheet; }
  [[nodiscard]] Scene scene() const { return {sheet_, distance_, background_}; }

  void warn(std::string field, std::string cause, std::string mend) {
    reading_.warnings.push_back({.field = std::move(field), .cause = std::move(cause), .mend = std::move(mend)});
  }

  void find_frames() {
    distance_ = distance_map(sheet_, background_);
    LayoutHints hints{options_.frames, options_.strip, options_.despeckle, sheet_.bounds()};
    const bool drawn = tidy_ && is_small() && (hard_edged_ || sheet_.height() < smallest_painted_sheet / 2);
    hints.despeckle = hints.despeckle && !drawn;
    if (background_.kind != BackgroundKind::none && !drawn) {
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
    if (background_.painted() && !options_.strip_background && !options_.background &&
        is_full_bleed(scene(), layout_)) {
      background_ = {.doubtful = !layout_.drawings.empty() && !hard_edged_};
      tidy_ = true;
      return find_frames();
    }
    if (!options_.frames && options_.stabilize == false && !layout_.drawings.empty()) {
      hints.frames = static_cast<int>(layout_.drawings.size());
      honor_count(layout_, hints);
    }
  }

  /// Finished art has no borders or captions. One mark among many drawings is likelier to be a spark.
  [[nodiscard]] bool is_annotated() const {
    return reading_.report.lines > 0 || (layout_.marks > 0 && layout_.marks * 4 >= std::ssize(layout_.drawings));
  }

  [[nodiscard]] Cells cells_if_finished() const {
    if (!options_.frames) return finished_cells(sheet_, layout_);
    if (layout_.cells.empty() && sheet_.width() % *options_.frames == 0 && layout_.rows.size() <= 1) {
      return {equal_cells(sheet_.bounds(), *options_.frames, 1), {*options_.frames}};
    }
    return {layout_.cells, layout_.rows};
  }

  [[nodiscard]] bool has_wanted_size(Size size) const {
    return options_.width.value_or(size.w) == size.w && options_.height.value_or(size.h) == size.h;
  }

  /// Art that is already the size asked for is finished, even where its pixels are drawn as blocks.
  [[nodiscard]] bool is_final_size() const {
    if (!tidy_ || options_.pitch || options_.trim || is_annotated()) return false;
    if (layout_.drawings.empty()) return true;
    if (!options_.width && !options_.height) return false;
    const Cells found = cells_if_finished();
    return !found.cells.empty() && has_wanted_size(found.cells.front().size());
  }

  [[nodiscard]] Pitch choose_pitch(std::span<const Edges> edges) {
    if (options_.pitch) return judge_pitch(edges, *options_.pitch);
    const auto single = [&](const Shape& drawing) { return has_single_pixels(sheet_.crop(drawing.box)); };
    GridEvidence evidence = GridEvidence::painted;
    if (tidy_ && is_small()) evidence = GridEvidence::maybe_finished;
    if (hard_edged_)
      evidence = std::ranges::any_of(layout_.drawings, single) ? GridEvidence::maybe_finished : GridEvidence::exact;
    const Pitch pitch = find_pitch(edges, evidence);
    // Finished art is often doubled on purpose, as our own is when asked for twice its size.
    if (tidy_ && is_small() && pitch.size < 2.5) return {};
    if (pitch.rival > 0 && !tidy_) {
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
    if (!background_.painted()) cutout.figure = copy_drawing(scene(), drawing, tidy_);
    if (background_.painted() && drawing.area > 0) matte.emplace(scene(), drawing);
    // One large drawing and the sheet together are the peak of memory.
    if (&drawing == &layout_.drawings.back()) {
      distance_ = {};
      if (!tidy_) sheet_ = {};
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

  /// Finished art is only cut into its cells, or put into equal frames if it has none.
  void keep_finished() {
    const Cells found = cells_if_finished();
    const bool resized = !found.cells.empty() && !has_wanted_size(found.cells.front().size());
    reading_.report.finished = !resized;
    const bool as_laid_out = found.cells.size() == layout_.drawings.size();
    if (found.cells.empty() || (as_laid_out && (options_.trim || (resized && !options_.frames)))) return;
    reading_.figures.clear();
    for (const Rect cell : found.cells) {
      Figure& figure = reading_.figures.emplace_back(Figure{Image(sheet_.crop(cell)), {1.0 * cell.x, 1.0 * cell.y}});
      for (Rgba& color : figure.pixels.pixels()) color = color.a == 0 ? Rgba{} : color;
      figure.trim();
    }
    layout_.rows = found.rows;
    layout_.doubtful = layout_.forced = false;
    set_cells(found.cells, 1);
    reading_.report.boxes = found.cells;
    if (explain_ && !as_laid_out) {
      std::vector<Shape> numbered(found.cells.size());
      for (std::size_t at = 0; at < numbered.size(); ++at) numbered[at].box = found.cells[at];
      explain_("cells", picture_of_layout(sheet_, numbered));
    }
  }

  void report() {
    reading_.rows = layout_.rows;
    reading_.exact = hard_edged_;
    reading_.full_bleed = background_.kind == BackgroundKind::none;
    CleanReport& report = reading_.report;
    report.background = name_of(background_.kind);
    report.background_colors = background_.colors;
    report.marks = layout_.marks;
    if (report.boxes.empty()) {
      for (const Shape& drawing : layout_.drawings) report.boxes.push_back(drawing.box);
    }
    if (background_.doubtful) {
      warn("background",
           reading_.full_bleed ? "the art fills so much of the edge that it was kept whole, as a scene or tile"
                               : "the background shows along only part of the edge, so this may be a scene",
           "set it to the colour to remove, or to none");
    }
    if (layout_.forced) {
      warn("frames",
           fmt::format("the sheet does not show {} separate drawings, so some were joined or cut", *options_.frames),
           "check the number, or leave it out");
    } else if (layout_.doubtful || (layout_.cuts > 0 && !options_.frames && !report.finished)) {
      warn("frames",
           fmt::format("{} were found, but some drawings {}", reading_.figures.size(),
                       layout_.cuts > 0 ? "touch and had to be cut apart" : "are small enough to be loose parts"),
           "give the number to settle it");
    }
  }

  Image sheet_;
  const CleanOptions& options_;
  const Explain& explain_;
  Background background_;
  bool hard_edged_ = false;  // few colours and no noise, so no blur either
  bool tidy_ = false;        // nothing about its background or alpha needs mending
  Mask distance_;
  Layout layout_;
  Reading reading_;
};

}  // namespace

Result<Reading> read_sheet(Image sheet, const CleanOptions& options, const Explain& explain) {
  return limits::check_image(sheet.width(), sheet.height())
      .and_then([&] { return check_hints(options, sheet.size()); })
      .and_then([&] { return SheetReader(std::move(sheet), options, explain).read(); });
}

}  // namespace kiln::cleaning

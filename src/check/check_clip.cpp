#include "check/advice.h"
#include "check/check.h"
#include "check/rules.h"
#include "clean/clean.h"
#include "core/fail.h"

namespace kiln::check {
namespace {

void check_motion(std::span<const Image> frames, ClipKind kind, Findings& findings) {
  std::vector<const Image*> reel;
  for (const Image& frame : frames) reel.push_back(&frame);
  const std::size_t earlier = findings.size();
  check_frames(reel, kind == ClipKind::loop ? Play::loop : Play::once, findings);
  const bool has_gap = findings.size() > earlier && findings[earlier].rule == Rule::empty_frame;
  if (kind == ClipKind::portrait) {
    const auto warnings = Species::load(frames.front()).map(&Species::warnings).value_or(std::vector<Diagnostic>());
    for (const Diagnostic& each : warnings)
      findings.push_back({Rule::low_accent, Severity::warning, 0, each.cause, each.mend});
  } else if (kind != ClipKind::still && frames.size() < 2) {
    findings.push_back({Rule::missing_frame, kind == ClipKind::death ? Severity::error : Severity::warning, 0,
                        "there is only one frame", "give the whole clip, or its frame count"});
  } else if (kind == ClipKind::death) {
    check_death(frames.front(), reel, findings);
  } else if (kind == ClipKind::loop && !has_gap) {
    check_loop(reel, Play::loop, findings);
  }
}

/// Nothing when they cannot be the sheet's own: every drawing must have its middle in a cell of its own.
std::vector<Image> equal_cells(const Image& sheet, const cleaning::Reading& reading, std::optional<int> stated) {
  const int count = static_cast<int>(reading.figures.size());
  const int rows = static_cast<int>(reading.rows.size());
  const int columns = reading.rows.front();
  const Size cell{sheet.width() / columns, sheet.height() / rows};
  if (cell.w * columns != sheet.width() || cell.h * rows != sheet.height()) return {};
  std::vector<Image> cells;
  for (int index = 0; index < count; ++index) {
    const Rect place{index % columns * cell.w, index / columns * cell.h, cell.w, cell.h};
    const Rect box = reading.report.boxes[index];
    if (place.bottom() > sheet.height()) return {};
    if (!stated && !box.empty() && !place.contains(box.x + box.w / 2, box.y + box.h / 2)) return {};
    cells.emplace_back(sheet.crop(place));
  }
  return cells;
}

}  // namespace

Findings check_clip(std::span<const Image> frames, ClipKind kind) {
  Findings findings;
  check_motion(frames, kind, findings);
  // A body may crumble as it dies.
  check_residue(frames, findings);
  if (kind == ClipKind::death)
    std::erase_if(findings, [](const Finding& each) { return each.rule == Rule::specks && each.frame > 0; });
  // A portrait may be a bust.
  if (kind != ClipKind::portrait) check_edges(frames, findings);
  return findings;
}

Result<Findings> check_artwork(Artwork artwork, ClipKind kind, std::optional<int> frames) {
  Findings findings;
  check_numbering(artwork.files, findings);
  std::vector<Image> own = artwork.clip.frames;
  const bool lone = kind == ClipKind::portrait || kind == ClipKind::still;
  const bool is_sheet = own.size() == 1 && !lone && !content_bounds(own.front()).empty();
  const bool opaque = std::ranges::all_of(own.front().pixels(), [](Rgba color) { return color.a == 255; });
  bool finished = !is_sheet && !opaque && (artwork.drawn || cleaning::is_finished(own[own.size() / 2]));
  if (is_sheet || opaque) {
    const CleanOptions options{.frames = lone && own.size() == 1 ? 1 : frames};
    Result<cleaning::Reading> reading = read_artwork(std::move(artwork), options);
    if (!reading) return fail(std::move(reading.error()));
    finished = reading->final_art;
    const bool has_backdrop = opaque && !reading->full_bleed;
    if (is_sheet) own = equal_cells(own.front(), *reading, frames);
    if (has_backdrop) {
      findings.push_back({Rule::leftover_background, Severity::error, 0,
                          "the art lies on a " + reading->report.background + " background", "clean it"});
    }
    // The pose can be judged only once it is cut out.
    if (has_backdrop || own.empty()) {
      Result<Cleaned> cleaned = cleaning::finish(std::move(*reading), options, {});
      if (!cleaned) return fail(std::move(cleaned.error()));
      own = std::move(cleaned->frames);
    }
  }
  std::ranges::move(check_clip(own, kind), std::back_inserter(findings));
  for (Finding& finding : findings) {
    if (finished) advise(finding, Maker::artist);
  }
  return findings;
}

}  // namespace kiln::check

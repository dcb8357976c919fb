#include "spritekiln/clean.h"

#include <bit>

#include "capi/boundary.h"
#include "capi/views.h"
#include "core/size_limits.h"

using namespace kiln;
using namespace kiln::capi;

namespace {

class OwnedCleaned : public kiln_cleaned {
 public:
  explicit OwnedCleaned(Cleaned cleaned) : kiln_cleaned{}, images_(std::move(cleaned.frames)) {
    frames_.fill(frame_count, frames, images_, view_image);
    warnings_.fill(warning_count, warnings, cleaned.warnings);
  }

 private:
  std::vector<Image> images_;
  ViewList<kiln_image> frames_;
  WarningList warnings_;
};

Shadow read_shadow(int value) {
  if (value == KILN_SHADOW_SOFTEN) return Shadow::soften;
  if (value == KILN_SHADOW_KEEP) return Shadow::keep;
  if (value == KILN_SHADOW_REMOVE) return Shadow::remove;
  refuse("shadow", std::to_string(value) + " is not one of its choices", "give a KILN_SHADOW_ value");
}

template <class Own, class Given>
std::vector<Own> read_places(const Given* places, std::size_t count, std::string_view name) {
  if (count > limits::sheet_mends) refuse(name, "there are more than 4,096", "give fewer");
  std::vector<Own> own(count);
  if (count > 0) std::transform(required(places, name), places + count, own.begin(), std::bit_cast<Own, Given>);
  return own;
}

std::vector<BrushStroke> read_strokes(const kiln_clean_options& options) {
  std::vector<BrushStroke> strokes;
  for (const kiln_stroke& each : read_places<kiln_stroke>(options.strokes, options.stroke_count, "strokes")) {
    if (each.tool < KILN_TOOL_ERASE || each.tool > KILN_TOOL_HEAL) {
      refuse("strokes", std::to_string(each.tool) + " is not a tool", "give a KILN_TOOL_ value");
    }
    strokes.push_back({static_cast<BrushStroke::Tool>(each.tool), each.width,
                       read_places<Point>(each.points, each.point_count, "strokes")});
  }
  return strokes;
}

std::vector<std::string> read_tokens(const kiln_clean_options& options) {
  const std::vector<const char*> given = read_places<const char*>(options.accept, options.accept_count, "accept");
  std::vector<std::string> tokens(given.size());
  std::ranges::transform(given, tokens.begin(), [](const char* token) { return required(token, "accept"); });
  return tokens;
}

CleanOptions read_clean_options(const kiln_clean_options* given) {
  const kiln_clean_options options = read_sized(given, "options");
  return {.frames = unless_zero(options.frames),
          .width = unless_zero(options.width),
          .height = unless_zero(options.height),
          .anim_region = read_region(options.anim_region),
          .pitch = unless_zero(options.pitch),
          .background = read_color(options.background),
          .strip_background = read_switch(options.strip_background),
          .stabilize = read_switch(options.stabilize),
          .freeze = read_switch(options.freeze),
          .pockets = read_switch(options.pockets),
          .despeckle = read_switch(options.despeckle).value_or(CleanOptions{}.despeckle),
          .shadow = read_shadow(options.shadow),
          .palette = read_palette(options.palette, options.palette_count, "palette"),
          .colors = unless_zero(options.colors),
          .outline = read_color(options.outline),
          .finished = read_switch(options.finished),
          .keep = read_places<Point>(options.keep, options.keep_count, "keep"),
          .erase = read_places<Point>(options.erase, options.erase_count, "erase"),
          .boxes = read_places<Rect>(options.boxes, options.box_count, "boxes"),
          .strokes = read_strokes(options),
          .tighten = options.tighten,
          .despill = read_switch(options.despill).value_or(false),
          .accept = read_tokens(options)};
}

}  // namespace

const kiln_cleaned* kiln_clean(const kiln_image* sheet, const kiln_clean_options* options,
                               const kiln_diagnostic** error) {
  return guarded(error, [&] {
    const CleanOptions hints = read_clean_options(options);
    return new OwnedCleaned(unwrap(clean(Image(read_image(sheet, "sheet")), hints)));
  });
}

void kiln_cleaned_free(const kiln_cleaned* cleaned) { delete static_cast<const OwnedCleaned*>(cleaned); }

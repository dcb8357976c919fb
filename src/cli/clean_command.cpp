#include <fmt/core.h>

#include <numeric>

#include "clean/clean.h"
#include "cli/command.h"
#include "cli/values.h"
#include "commands/clean_files.h"
#include "core/ascii.h"
#include "core/fail.h"
#include "core/size_limits.h"

namespace kiln::cli {
namespace {

using commands::CleanTarget;

Result<void> set_size(CleanOptions& options, std::string_view text) {
  const auto wrong = fail_value(text, "WxH such as 48x32, or 48x or x32 for one side, each from 1 to 65535");
  const std::vector<std::string_view> sides = split(text, "xX");
  if (sides.size() != 2 || text.size() == 1) return wrong;
  for (const auto& [side, target] : {std::pair(sides[0], &options.width), std::pair(sides[1], &options.height)}) {
    if (side.empty()) continue;
    const Result<int> length = parse_integer(side, 1, limits::image_side);
    if (!length) return wrong;
    *target = *length;
  }
  return {};
}

Result<void> set_background(CleanOptions& options, std::string_view text) {
  options.strip_background = text != "none";
  options.background = parse_color(text);
  if (text != "none" && !options.background) return fail_value(text, "a colour such as ff00ff, or none");
  return {};
}

Result<Rgba> parse_outline(std::string_view text) {
  const std::optional<Rgba> color = parse_color(text);
  if (!color || color->a != 255) return fail_value(text, "an opaque colour such as 222034");
  return *color;
}

Result<VideoSpan> parse_span(std::string_view text) {
  const std::optional<VideoSpan> span = parse_video_span(text);
  if (!span) return fail_value(text, "two times in seconds, such as 0.5,1.25");
  return *span;
}

/// What was found in a video. Empty for any other input.
std::string movement_note(const commands::CleanSummary& summary) {
  if (summary.movement.empty() || summary.durations.empty()) return {};
  const int total = std::accumulate(summary.durations.begin(), summary.durations.end(), 0);
  return fmt::format(", over one {} of {} ms", summary.movement, total);
}

Result<Shadow> parse_shadow(std::string_view text) {
  if (text == "keep") return Shadow::keep;
  if (text == "soften") return Shadow::soften;
  if (text == "remove") return Shadow::remove;
  return fail_value(text, "keep, soften or remove");
}

Result<BrushStroke> parse_stroke(std::string_view text) {
  constexpr std::string_view tools[] = {"erase", "keep", "heal"};
  const std::size_t comma = text.find(',');
  const auto* tool = std::ranges::find(tools, text.substr(0, comma));
  std::vector<int> numbers;
  const bool parsed =
      append(numbers, parse_integer, 0, limits::image_side)(std::string(text.substr(comma + 1))).has_value();
  if (tool == std::end(tools) || !parsed || numbers.size() < 3 || numbers.size() % 2 == 0) {
    return fail_value(text, "erase, keep or heal, a width, and places on the sheet, such as erase,8,120,44,160,50");
  }
  BrushStroke stroke{static_cast<BrushStroke::Tool>(tool - tools), numbers[0]};
  for (std::size_t at = 1; at < numbers.size(); at += 2) stroke.points.push_back({numbers[at], numbers[at + 1]});
  return stroke;
}

Result<void> set_palette(commands::CleanJob& job, const std::string& text) {
  if (lower_case(text) != "db32") return store(job.palette_file, parse_path)(text);
  job.options.palette.assign(db32.begin(), db32.end());
  return {};
}

Result<void> set_format(commands::CleanJob& job, const std::string& text) {
  if (text != "strip" && text != "grid") return fail_value(text, "strip or grid");
  job.grid = text == "grid";
  return {};
}

/// The cleaner names a member of CleanOptions, and the user needs its flag.
void name_hint_flag(Diagnostic& diagnostic) {
  std::string& field = diagnostic.field;
  if (field == "width" || field == "height") field = "size";
  if (field == "strip_background") field = "background";
  field = flag_for(field == "boxes" ? "box" : field == "strokes" ? "stroke" : field);
  diagnostic.mend = with_flags(diagnostic.mend);
}

void add_file(Outcome& outcome, commands::CleanedFile& file) {
  if (!file.result) {
    name_hint_flag(file.result.error());
    outcome.errors.push_back(file.result.error());
    return;
  }
  for (Diagnostic& warning : file.result->warnings) {
    name_hint_flag(warning);
    outcome.warnings.push_back(warning);
  }
  const Size frame = file.result->frame_size;
  if (const auto& objects = file.result->objects; !objects.empty()) {
    const std::string last = objects.size() > 1 ? " to " + objects.back().path.filename().string() : "";
    outcome.notes.push_back(fmt::format("{}{}: {} within {}x{}", objects.front().path.string(), last,
                                        counted(objects.size(), "object"), frame.w, frame.h));
    return;
  }
  outcome.notes.push_back(fmt::format("{}: {} of {}x{}{}", file.output.string(), counted(file.result->frames, "frame"),
                                      frame.w, frame.h, movement_note(*file.result)));
}

class CleanCommand final : public Command {
 public:
  [[nodiscard]] std::string name() const override { return "clean"; }
  [[nodiscard]] std::string summary() const override {
    return "Turn generated sheets into strips of game-ready frames";
  }

  [[nodiscard]] std::vector<Option> options() override {
    CleanOptions& hints = job_.options;
    return {
        {"IN", "", "Sheets or videos, or folders of them", collect_inputs(job_.inputs), Times::at_least_once},
        {"-o,--output", "OUT", "A .png strip, a .gif preview, an .aseprite file, or a folder",
         store(job_.output, parse_path), Times::once},
        {"--split", "", "Write one trimmed PNG for each object, into the output folder", set_to(job_.split, true)},
        {"--format", "strip|grid", "A grid keeps the sheet's rows, and has a .json file beside it (default: strip)",
         [this](const std::string& text) { return set_format(job_, text); }},
        {"--finished", "", "The art is final: only cut it into its cells", set_to(hints.finished, true)},
        {"--no-finished", "", "The image is a raw sheet: clean it, whatever it looks like",
         set_to(hints.finished, false)},
        {"--frames", "N", "How many frames there are, in any layout, or to take from a video",
         store(hints.frames, parse_integer, 1, limits::sprite_frames)},
        {"--span", "FROM,TO", "The seconds of a video to take, in place of the cycle that is found",
         store(job_.span, parse_span)},
        {"--size", "WxH", "The size of a finished frame; 48x or x48 fixes one side",
         [&](const std::string& text) { return set_size(hints, text); }},
        {"--anim-region", "X0,Y0,X1,Y1", "The part that moves, in fractions of the frame; the rest is frozen",
         store(hints.anim_region, parse_region)},
        {"--pitch", "P", "Image pixels for each art pixel; 1 means no grid",
         store(hints.pitch, parse_real, 1.0, double{limits::image_side})},
        {"--background", "COLOUR", "The colour to remove, or none to keep the background",
         [&](const std::string& text) { return set_background(hints, text); }},
        {"--pockets", "", "Remove every enclosed patch of the background's colour", set_to(hints.pockets, true)},
        {"--no-pockets", "", "Keep every such patch", set_to(hints.pockets, false)},
        {"--keep", "X,Y", "The patch at this place on the sheet is art; may be repeated",
         collect(hints.keep, parse_point), Times::any_number},
        {"--erase", "X,Y", "The patch at this place on the sheet is not art; may be repeated",
         collect(hints.erase, parse_point), Times::any_number},
        {"--box", "X,Y,W,H", "A frame's place on the sheet; repeat it for each, in order",
         collect(hints.boxes, parse_box), Times::any_number},
        {"--stroke", "TOOL,WIDTH,X,Y,...", "Brush over these places to erase, keep or heal; may be repeated",
         collect(hints.strokes, parse_stroke), Times::any_number},
        {"--tighten", "N", "Take this many of the sheet's pixels off the rim",
         store(hints.tighten, parse_integer, 0, limits::tightest_rim)},
        {"--despill", "", "Take the key's reflection out of the art", set_to(hints.despill, true)},
        {"--accept", "TOKEN", "Keep quiet about the warning that names this token; may be repeated",
         collect(hints.accept, [](std::string_view token) { return Result<std::string>(token); }), Times::any_number},
        {"--shadow", "MODE", "keep, soften (the default) or remove a painted ground shadow",
         store(hints.shadow, parse_shadow)},
        {"--palette", "db32|FILE", "Force these colours, from a .gpl, a .hex or an image",
         [this](const std::string& text) { return set_palette(job_, text); }},
        {"--colors", "N", "The most colours in the result", store(hints.colors, parse_integer, 1, 256)},
        {"--outline", "COLOUR", "Give the silhouette an outline of this colour", store(hints.outline, parse_outline)},
        {"--stabilize", "", "Align the frames on what holds still", set_to(hints.stabilize, true)},
        {"--no-stabilize", "", "Leave each drawing where it is", set_to(hints.stabilize, false)},
        {"--freeze", "", "Make what holds still identical in all frames", set_to(hints.freeze, true)},
        {"--no-freeze", "", "Keep every difference between the frames", set_to(hints.freeze, false)},
        {"--trim", "", "Frame the drawings themselves, even where they sit in equal cells", set_to(hints.trim, true)},
        {"--fps", "F", "Frames a second in a .gif, a grid or an .aseprite file (default: the input's own times, or 8)",
         store(job_.fps, parse_real, 0.1, 50.0)},
        {"--matte", "FILE", "Also write the whole sheet, clear wherever nothing went into a frame",
         store(job_.matte_file, parse_path)},
        {"--explain", "DIR", "Write a picture of each stage here", store(job_.explain_folder, parse_path)},
        force_option(job_.force),
    };
  }

  [[nodiscard]] Result<void> check() const override {
    const CleanTarget target = commands::clean_target(job_.output);
    if (job_.split && target != CleanTarget::folder) {
      return fail({.field = "--output", .cause = "--split writes a file for each object", .mend = "name a folder"});
    }
    if (job_.grid && (job_.split || target == CleanTarget::gif || target == CleanTarget::aseprite)) {
      return fail({.field = "--format",
                   .cause = "a grid is one PNG for each sheet",
                   .mend = "name a .png or a folder, without --split"});
    }
    const CleanOptions& hints = job_.options;
    if (job_.split && (hints.stabilize == true || hints.freeze == true || hints.anim_region)) {
      return fail({.field = "--split",
                   .cause = "separate objects are neither aligned nor frozen",
                   .mend = "drop --stabilize, --freeze and --anim-region, or drop --split"});
    }
    if (hints.finished == true && cleaning::asks_to_clean(hints)) {
      return fail({.field = "--finished",
                   .cause = "finished art is neither keyed nor snapped to a grid",
                   .mend = "drop --background and --pitch, or drop --finished"});
    }
    const bool matte_clashes = job_.matte_file.lexically_normal() == job_.output.lexically_normal();
    if (!job_.matte_file.empty() && (commands::clean_target(job_.matte_file) != CleanTarget::png || matte_clashes)) {
      return fail({.field = "--matte", .cause = "the matte is a PNG file of its own", .mend = "name another .png"});
    }
    if (target == CleanTarget::unwritten_format) {
      return fail({.field = "--output",
                   .cause = "cannot write " + project::extension_of(job_.output) + " files",
                   .mend = "name a .png, a .gif, an .aseprite or a folder"});
    }
    if (target != CleanTarget::folder && job_.inputs.size() > 1) {
      return fail({.field = "--output", .cause = "several sheets cannot share one file", .mend = "name a folder"});
    }
    return {};
  }

  [[nodiscard]] Outcome run(const ParallelFor& parallel_for) const override {
    const bool into_folder = commands::clean_target(job_.output) == CleanTarget::folder;
    Outcome outcome;
    auto files = commands::clean_files(job_, parallel_for, outcome.warnings);
    if (!files) {
      outcome.errors.push_back(files.error());
      return outcome;
    }
    for (commands::CleanedFile& file : *files) add_file(outcome, file);
    outcome.details = CleanDetails{std::move(*files), into_folder};
    return outcome;
  }

 private:
  commands::CleanJob job_;
};

}  // namespace

std::unique_ptr<Command> make_clean_command() { return std::make_unique<CleanCommand>(); }

}  // namespace kiln::cli

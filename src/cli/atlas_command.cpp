#include "cli/atlas_command.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/values.h"
#include "core/size_limits.h"
#include "pack/slot.h"

namespace kiln::cli {
namespace {

std::string format_names() { return fmt::format("{}", fmt::join(export_formats(), ", ")); }

Result<std::string> parse_format(std::string_view text) {
  if (std::ranges::count(export_formats(), text) == 0) return fail_value(text, "one of " + format_names());
  return std::string(text);
}

Diagnostic name_flag(Diagnostic error) {
  error.field = flag_for(error.field);
  return error;
}

}  // namespace

std::vector<Option> with_atlas_options(std::vector<Option> own, Path& output, PackOptions& pack,
                                       std::vector<std::string>& formats) {
  own.insert(
      own.end(),
      {{"-o,--output", "DIR", "The folder for the pages and atlas.json", store(output, parse_path), Times::once},
       {"--format", "NAME", "Also write the files of " + format_names(), append(formats, parse_format),
        Times::any_number},
       {"--padding", "N", fmt::format("The gap between neighbours, in pixels (default: {})", pack.padding),
        store(pack.padding, parse_integer, 0, limits::page_padding)},
       {"--max-size", "N", fmt::format("The longest side of a page (default: {})", pack.max_size),
        store(pack.max_size, parse_integer, 1, limits::image_side)},
       {"--no-dedupe", "", "Store identical cells apart", set_to(pack.dedupe, false)},
       {"--no-trim", "", "Keep the clear border round each frame", set_to(pack.trim, false)},
       {"--extrude", "N", "Repeat each cell's edge pixels N times outside it",
        store(pack.extrude, parse_integer, 0, limits::page_padding)},
       {"--bleed", "", "Give clear pixels the nearest colour, for smooth filtering", set_to(pack.bleed, true)},
       {"--premultiply", "", "Multiply colours by their alpha", set_to(pack.premultiply, true)},
       {"--upscale", "N", "Make each pixel a square of N by N", store(pack.upscale, parse_integer, 1, largest_upscale)},
       {"--power-of-two", "", "Round each side of a page up to one", set_to(pack.power_of_two, true)}});
  return own;
}

Result<void> check_atlas_options(const PackOptions& pack) { return check_pack_options(pack).map_error(name_flag); }

Outcome atlas_outcome(const Result<commands::AtlasSummary>& written, std::vector<Diagnostic> warnings) {
  Outcome outcome{.warnings = std::move(warnings)};
  if (!written) {
    // These two can also fail on a sprite. Any other field is a manifest's.
    const Diagnostic& error = written.error();
    outcome.errors.push_back(error.field == "max_size" || error.field == "upscale" ? name_flag(error) : error);
    return outcome;
  }
  outcome.notes.push_back(fmt::format("{}: {}, {}", written->json_path.string(), counted(written->sprites, "sprite"),
                                      counted(written->cells, "cell")));
  if (written->sounds > 0) outcome.notes.back() += ", " + counted(written->sounds, "sound");
  if (written->maps > 0) outcome.notes.back() += ", " + counted(written->maps, "map");
  for (const auto& page : written->pages) {
    outcome.notes.push_back(fmt::format("{}: {}x{}", page.path.string(), page.size.w, page.size.h));
  }
  if (!written->exports.empty()) {
    const std::size_t more = written->exports.size() - 1;
    outcome.notes.push_back(written->exports.front().string() + (more > 0 ? " and " + counted(more, "more file") : ""));
  }
  if (!written->removed.empty()) {
    outcome.notes.push_back(fmt::format("removed {} of an earlier atlas", counted(written->removed.size(), "file")));
  }
  if (written->written.empty()) outcome.notes = {outcome.notes.front() + ", up to date"};
  outcome.details = *written;
  return outcome;
}

}  // namespace kiln::cli

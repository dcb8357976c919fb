#include "cli/atlas_command.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/values.h"
#include "core/size_limits.h"

namespace kiln::cli {
namespace {

std::string format_names() { return fmt::format("{}", fmt::join(export_formats(), ", ")); }

Result<std::string> parse_format(std::string_view text) {
  if (std::ranges::count(export_formats(), text) == 0) return fail_value(text, "one of " + format_names());
  return std::string(text);
}

}  // namespace

std::vector<Option> with_atlas_options(std::vector<Option> own, std::filesystem::path& output, PackOptions& pack,
                                       std::vector<std::string>& formats) {
  own.insert(own.end(),
             {{"-o,--output", "DIR", "The folder for the pages and atlas.json", store(output, parse_path), Times::once},
              {"--format", "NAME", "Also write the files of " + format_names(), append(formats, parse_format),
               Times::any_number},
              {"--padding", "N", fmt::format("The gap between neighbours, in pixels (default: {})", pack.padding),
               store(pack.padding, parse_integer, 0, limits::page_padding)},
              {"--max-size", "N", fmt::format("The longest side of a page (default: {})", pack.max_size),
               store(pack.max_size, parse_integer, 1, limits::image_side)},
              {"--no-dedupe", "", "Store identical cells apart", set_to(pack.dedupe, false)}});
  return own;
}

Outcome atlas_outcome(const Result<project::AtlasSummary>& written, std::vector<Diagnostic> warnings) {
  Outcome outcome{.warnings = std::move(warnings)};
  if (!written) {
    Diagnostic& error = outcome.errors.emplace_back(written.error());
    if (error.field == "max_size" || error.field == "padding") error.field = flag_for(error.field);
    return outcome;
  }
  outcome.notes.push_back(fmt::format("{}: {}, {}", written->json_path.string(), counted(written->sprites, "sprite"),
                                      counted(written->cells, "cell")));
  for (const auto& page : written->pages) {
    outcome.notes.push_back(fmt::format("{}: {}x{}", page.path.string(), page.size.w, page.size.h));
  }
  if (!written->exports.empty()) {
    // Godot alone has files for each sprite.
    const std::size_t more = written->exports.size() - 1;
    outcome.notes.push_back(written->exports.front().string() +
                            (more > 0 ? " and " + counted(more, "more export") : ""));
  }
  outcome.details = *written;
  return outcome;
}

}  // namespace kiln::cli

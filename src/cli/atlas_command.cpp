#include "cli/atlas_command.h"

#include <fmt/core.h>

#include "cli/values.h"
#include "core/size_limits.h"

namespace kiln::cli {

std::vector<Option> with_atlas_options(std::vector<Option> own, std::filesystem::path& output, PackOptions& pack) {
  own.insert(own.end(),
             {{"-o,--output", "DIR", "The folder for the pages and atlas.json", store(output, parse_path), Times::once},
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
  outcome.details = *written;
  return outcome;
}

}  // namespace kiln::cli

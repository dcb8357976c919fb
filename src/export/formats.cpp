#include "export/formats.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/fail.h"
#include "export/writers.h"
#include "manifest/json.h"

namespace kiln {
namespace {

struct Format {
  std::string_view name;
  Result<Export> (*write)(const exports::Catalog&);
  bool needs_pixels = false;
};

constexpr std::array formats = {
    Format{"phaser", exports::write_phaser},     Format{"pixi", exports::write_pixi},
    Format{"aseprite", exports::write_aseprite}, Format{"libgdx", exports::write_libgdx},
    Format{"godot", exports::write_godot},       Format{"love", exports::write_love},
    Format{"tiled", exports::write_tiled, true}, Format{"ts", exports::write_typescript},
    Format{"cpp", exports::write_cpp_header},    Format{"grid", exports::write_grid, true},
    Format{"ase", exports::write_ase, true},
};

}  // namespace

std::vector<std::string_view> export_formats() {
  std::vector<std::string_view> names(formats.size());
  std::ranges::transform(formats, names.begin(), &Format::name);
  return names;
}

bool needs_pixels(std::string_view format) {
  return std::ranges::any_of(formats, [&](const Format& each) { return each.name == format && each.needs_pixels; });
}

Result<Export> export_atlas(const Atlas& atlas, std::string_view format) { return export_atlas(atlas, {}, format); }

Result<Export> export_atlas(const Atlas& atlas, std::span<const PageNote> pages, std::string_view format) {
  const auto* found = std::ranges::find(formats, format, &Format::name);
  if (found == formats.end()) {
    return fail(fmt::format("there is no format {}", in_quotes(format)),
                fmt::format("write one of {}", fmt::join(export_formats(), ", ")));
  }
  return exports::make_catalog(atlas).and_then([&](exports::Catalog catalog) {
    std::ranges::transform(pages, catalog.pages.begin(), &PageNote::size);
    return found->write(catalog);
  });
}

}  // namespace kiln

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
};

constexpr std::array formats = {
    Format{"phaser", exports::write_phaser},     Format{"pixi", exports::write_pixi},
    Format{"aseprite", exports::write_aseprite}, Format{"libgdx", exports::write_libgdx},
    Format{"godot", exports::write_godot},       Format{"love", exports::write_love},
    Format{"tiled", exports::write_tiled},       Format{"ts", exports::write_typescript},
    Format{"cpp", exports::write_cpp_header},
};

}  // namespace

std::vector<std::string_view> export_formats() {
  std::vector<std::string_view> names(formats.size());
  std::ranges::transform(formats, names.begin(), &Format::name);
  return names;
}

Result<Export> export_atlas(const Atlas& atlas, std::string_view format) {
  const auto* found = std::ranges::find(formats, format, &Format::name);
  if (found == formats.end()) {
    return fail(fmt::format("there is no format {}", in_quotes(format)),
                fmt::format("write one of {}", fmt::join(export_formats(), ", ")));
  }
  return exports::make_catalog(atlas).and_then(found->write);
}

}  // namespace kiln

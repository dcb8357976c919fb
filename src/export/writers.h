#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "export/catalog.h"
#include "spritekiln/export.h"

/// One writer for each format. `formats.cpp` names them.
namespace kiln::exports {

[[nodiscard]] inline ExportFile text_file(std::string name, std::string_view text) {
  return {std::move(name), Bytes(text.begin(), text.end())};
}

[[nodiscard]] Result<Export> write_phaser(const Catalog& catalog);
[[nodiscard]] Result<Export> write_pixi(const Catalog& catalog);
[[nodiscard]] Result<Export> write_aseprite(const Catalog& catalog);
[[nodiscard]] Result<Export> write_libgdx(const Catalog& catalog);
[[nodiscard]] Result<Export> write_godot(const Catalog& catalog);
[[nodiscard]] Result<Export> write_love(const Catalog& catalog);
[[nodiscard]] Result<Export> write_tiled(const Catalog& catalog);
[[nodiscard]] Result<Export> write_typescript(const Catalog& catalog);
[[nodiscard]] Result<Export> write_cpp_header(const Catalog& catalog);

}  // namespace kiln::exports

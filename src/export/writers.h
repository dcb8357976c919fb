#pragma once

#include <algorithm>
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

[[nodiscard]] inline Rgba unpremultiplied(Rgba color) {
  if (color.a == 0) return color;
  const auto restore = [&](int part) {
    return static_cast<std::uint8_t>(std::min(255, (part * 255 + color.a / 2) / color.a));
  };
  return {restore(color.r), restore(color.g), restore(color.b), color.a};
}

[[nodiscard]] Result<Export> write_phaser(const Catalog& catalog);
[[nodiscard]] Result<Export> write_pixi(const Catalog& catalog);
[[nodiscard]] Result<Export> write_aseprite(const Catalog& catalog);
[[nodiscard]] Result<Export> write_libgdx(const Catalog& catalog);
[[nodiscard]] Result<Export> write_godot(const Catalog& catalog);
[[nodiscard]] Result<Export> write_love(const Catalog& catalog);
[[nodiscard]] Result<Export> write_tiled(const Catalog& catalog);
[[nodiscard]] Result<Export> write_grid(const Catalog& catalog);
[[nodiscard]] Result<Export> write_ase(const Catalog& catalog);
[[nodiscard]] Result<Export> write_typescript(const Catalog& catalog);
[[nodiscard]] Result<Export> write_cpp_header(const Catalog& catalog);

}  // namespace kiln::exports

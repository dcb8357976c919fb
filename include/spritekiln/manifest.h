#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "spritekiln/result.h"

namespace kiln {

struct ManifestData;

/// A checked description of a project. Its text is the interface (docs/manifest.md), so that the format can grow
/// without changing this type. It never changes, and is cheap to copy.
class Manifest {
 public:
  /// A project with no manifest: no teams, and no sprites but its programs.
  Manifest();
  /// For the library's own use; `parse_manifest` makes one.
  explicit Manifest(std::shared_ptr<const ManifestData> data);

  /// Unknown fields, and fields that have no effect. `bake` passes these on with its own.
  [[nodiscard]] std::span<const Diagnostic> warnings() const;
  /// For the library's own use.
  [[nodiscard]] const ManifestData& data() const { return *data_; }

 private:
  std::shared_ptr<const ManifestData> data_;
};

/// Reads a `manifest.json`, or a Steel Tide `mod.json`. `file` is its name in messages.
[[nodiscard]] Result<Manifest> parse_manifest(std::string_view text, std::string file = "manifest.json");

}  // namespace kiln

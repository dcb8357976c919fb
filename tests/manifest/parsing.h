#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "manifest/description.h"
#include "support/pictures.h"

namespace kiln::test {

/// A manifest of one sprite, `a`, with a sheet and these `fields`.
inline std::string sprite_with(std::string_view fields) {
  return R"({"sprites": [{"key": "a", "file": "a.png", )" + std::string(fields) + "}]}";
}

inline ManifestData accepted(std::string_view text) {
  const Result<Manifest> manifest = parse_manifest(text);
  EXPECT_TRUE(manifest.has_value()) << manifest.error().message();
  return manifest ? manifest->data() : ManifestData{};
}

inline Diagnostic refused(std::string_view text) {
  const Result<Manifest> manifest = parse_manifest(text);
  EXPECT_FALSE(manifest.has_value()) << text.substr(0, 200);
  return manifest ? Diagnostic{} : manifest.error();
}

}  // namespace kiln::test

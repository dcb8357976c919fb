#pragma once

#include <span>
#include <string>
#include <vector>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

/// What the user said of one sheet must not outlive it.
namespace kiln::audit {

/// Stands for what a sheet shows, however its file was saved. Manifests store it, so it never changes.
[[nodiscard]] std::string fingerprint_of(std::span<const Image> frames);

/// Stands for one kind of warning about the sheet with this fingerprint. Empty for a warning with no `rule`.
[[nodiscard]] std::string token_of(const Diagnostic& warning, std::string_view fingerprint);

/// Gives each warning its token, and drops those whose token is `accepted`.
void settle(std::vector<Diagnostic>& warnings, std::string_view fingerprint, std::span<const std::string> accepted);

}  // namespace kiln::audit

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "codec/file_names.h"
#include "core/size_limits.h"
#include "os/disk.h"
#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln::project {

struct FileLimit {
  std::int64_t bytes;
  std::string_view subject;
};

inline constexpr FileLimit image_limit{limits::image_file_bytes, "a file"};
inline constexpr FileLimit manifest_limit{limits::manifest_bytes, "a manifest"};

/// Refuses a file past `limit` before reading it, and a pipe or a device without opening it.
[[nodiscard]] Result<Bytes> read_file(const Path& path, FileLimit limit);

[[nodiscard]] bool is_folder(const Path& path);
/// Whether anything has this name, even a broken link.
[[nodiscard]] bool is_taken(const Path& path);
[[nodiscard]] bool is_link(const Path& path);
/// Absolute, and with no link or `..` in it. The folder need not exist, and an empty path is the current one.
[[nodiscard]] Path resolved_folder(const Path& folder);
/// Compares the spelling alone, part by part.
[[nodiscard]] bool is_within(const Path& path, const Path& folder);

enum class Depth : std::uint8_t { top, all };

/// What is in `folder`, relative to it, with `/` between the parts and sorted by their bytes. Leaves out hidden
/// entries and what file managers leave behind. A link is listed, never followed.
[[nodiscard]] Result<std::vector<std::string>> list_files(const Path& folder, Depth depth);

/// In lower case, with its dot.
[[nodiscard]] std::string extension_of(const Path& path);

using codec::NameKind;

[[nodiscard]] NameKind kind_of_name(const Path& path);

/// Such as `cannot read it: permission denied`.
[[nodiscard]] tl::unexpected<Diagnostic> fail_on_disk(const Path& path, std::string_view action, std::error_code error);

}  // namespace kiln::project

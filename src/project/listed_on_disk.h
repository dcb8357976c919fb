#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "export/listed_files.h"
#include "project/files.h"

namespace kiln::project {

/// Git on Windows checks text out with CRLF, and an editor may add a byte-order mark. Neither is anybody's work.
[[nodiscard]] std::string text_as_written(BytesView file);

/// Gives the `pixel_hash` of a page's file if it knows it, which spares decoding. It may be unset.
using KnownPages = std::function<std::optional<std::uint64_t>(BytesView file)>;

/// Whether the file at `path`, which is no link, has the content that one of `versions` lists.
[[nodiscard]] bool is_as_listed(const Path& path, std::span<const ListedFile> versions, const KnownPages& known);

}  // namespace kiln::project

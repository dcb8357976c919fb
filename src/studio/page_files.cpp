#include "studio/page_files.h"

#include "core/embedded.h"
#include "project/files.h"

namespace kiln {
std::span<const EmbeddedFile> studio_page();
}

namespace kiln::studio {

std::optional<Reply> page_file(std::string_view path) {
  static const std::map<std::string, std::string_view> types = {{".css", "text/css"},
                                                                {".html", "text/html; charset=utf-8"},
                                                                {".js", "text/javascript"},
                                                                {".svg", "image/svg+xml"}};
  if (path == "/") path = "/index.html";
  for (const EmbeddedFile& file : studio_page()) {
    if (path == '/' + std::string(file.path)) return Reply(types.at(project::extension_of(file.path)), file.content);
  }
  return {};
}

}  // namespace kiln::studio

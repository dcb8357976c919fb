#include "export/listed_files.h"

#include <fmt/core.h>

#include <charconv>
#include <limits>

#include "export/atlas_format.h"
#include "manifest/json.h"
#include "manifest/json_writer.h"

namespace kiln {

std::vector<ListedFile> read_listed_files(const Json& root) {
  std::vector<ListedFile> files;
  for (const bool is_page : {true, false}) {
    const std::optional<Json> list = root.find(is_page ? "pages" : "files");
    if (!list) continue;
    for (const Json item : list->items("a list", 0, std::numeric_limits<std::size_t>::max())) {
      ListedFile file{.name = item.at(is_page ? "image" : "name").file_path(), .is_page = is_page};
      const std::string_view hash = item.at("hash").text();
      std::from_chars(hash.data(), hash.data() + hash.size(), file.hash, 16);
      files.push_back(std::move(file));
    }
  }
  return files;
}

std::vector<ListedFile> parse_listed_files(std::string_view text) {
  const std::string_view head = text.substr(0, text.find(atlas_format::sprites_line));
  if (head.size() == text.size()) return {};
  Result<JsonDocument> document = parse_json(std::string(head) + R"("sprites": {}})", "");
  if (!document) return {};
  const Json root(*document);
  if (root.at("format").text() != atlas_format::name) return {};
  std::vector<ListedFile> files = read_listed_files(root);
  if (document->error) return {};
  return files;
}

JsonText describe_listed_files(std::span<const ListedFile> files) {
  return JsonText::lines("\n    ", files, [](const ListedFile& file) {
    return JsonText::object({{"name", file.name}, {"hash", fmt::format("{:016x}", file.hash)}});
  });
}

}  // namespace kiln

#include "capi/input.h"

#include "capi/boundary.h"
#include "core/fail.h"

namespace kiln::capi {
namespace {

std::vector<std::string> read_paths(const char* const* list) {
  std::vector<std::string> paths;
  for (; list != nullptr && *list != nullptr; ++list) paths.emplace_back(*list);
  return paths;
}

Result<Bytes> read_file(const kiln_bake_input& input, const std::string& path) {
  std::size_t size = 0;
  const auto* bytes = static_cast<const std::uint8_t*>(input.read(input.user, path.c_str(), &size));
  if (bytes == nullptr) return fail({.file = path, .cause = "there is no such file", .mend = "check its name"});
  return Bytes(bytes, bytes + size);
}

Result<std::vector<std::string>> list_folder(const kiln_bake_input& input, const std::string& path) {
  const char* const* files = input.list(input.user, path.c_str());
  if (files == nullptr) return fail({.file = path, .cause = "there is no such folder", .mend = "check its name"});
  return read_paths(files);
}

}  // namespace

ProjectSource read_input(const kiln_bake_input* given) {
  const kiln_bake_input input = read_sized(required(given, "input"), "input");
  if (input.project != nullptr) {
    if (input.manifest != nullptr || input.program_files != nullptr || input.read != nullptr || input.list != nullptr) {
      refuse("project", "a project on disk has its own manifest and files", "give either its path or those");
    }
    return {.path = input.project};
  }
  BakeInput project{.program_files = read_paths(input.program_files)};
  if (input.manifest != nullptr) project.manifest = unwrap(parse_manifest(input.manifest));
  if (input.read != nullptr) project.read = [input](const std::string& path) { return read_file(input, path); };
  if (input.list != nullptr) project.list = [input](const std::string& path) { return list_folder(input, path); };
  return {.in_memory = std::move(project)};
}

}  // namespace kiln::capi

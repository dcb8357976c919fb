#include "project/image_folder.h"

#include "core/fail.h"

namespace kiln::project {

Diagnostic unread_image_warning(const Path& path) {
  return {.file = path,
          .cause = "left out, because Spritekiln does not read " + extension_of(path) + " files",
          .mend = "export it as a PNG"};
}

Diagnostic linked_folder_warning(const Path& path) {
  return {.file = path, .cause = "left out, because it is a link to a folder", .mend = "copy the images in"};
}

Result<std::vector<std::string>> list_images(const Path& folder, const Path& output,
                                             std::vector<Diagnostic>& warnings) {
  const Path output_inside = resolved_folder(output).lexically_relative(resolved_folder(folder)).lexically_normal();
  if (output_inside == ".") {
    return fail({.file = output,
                 .cause = "the output would land among the images, and be read the next time",
                 .mend = "choose another output folder"});
  }
  const auto names = list_files(folder, Depth::all);
  if (!names) return fail(names.error());
  std::vector<std::string> images;
  for (const std::string& name : *names) {
    const Path path = name;
    if (!output_inside.empty() && is_within(path, output_inside)) continue;
    const NameKind kind = kind_of_name(path);
    if (kind == NameKind::image) {
      images.push_back(name);
    } else if (kind == NameKind::unread_image) {
      warnings.push_back(unread_image_warning(folder / path));
    } else if (is_folder(folder / path)) {
      warnings.push_back(linked_folder_warning(folder / path));
    }
  }
  if (images.empty()) {
    return fail({.file = folder,
                 .cause = "this folder holds no PNG, JPEG, WebP, GIF or Aseprite file",
                 .mend = "check the path"});
  }
  return images;
}

}  // namespace kiln::project

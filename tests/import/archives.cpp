#include "import/archives.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <zip.h>

#include "spritekiln/codec.h"
#include "support/files.h"

namespace kiln::test {

Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

Bytes zip_of(const Files& files, bool deflate, const std::string& link) {
  const TempDir temp;
  zip_t* zip = zip_open((temp / "a.zip").c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, bytes] : files) {
    const zip_int64_t index = zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(zip, index, deflate ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1);
    if (name == link) zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, (S_IFLNK | 0777U) << 16);
  }
  EXPECT_EQ(zip_close(zip), 0);
  return read_bytes(temp / "a.zip");
}

Image figure(int number) {
  Image image(32, 32);
  const auto shade = static_cast<std::uint8_t>(3 * number);
  image.paste(Image(8, 18, {40, 90, 160, 255}), 12, 10);
  image.paste(Image(4, 4, {shade, 200, 60, 255}), 14, 6);
  image.at(12 + number % 8, 20) = {250, 250, 250, 255};
  image.at(26, 9 + number % 5) = {255, 220, 0, 255};
  return image;
}

Files pixellab_files(const std::string& state) {
  const std::string folder = state.empty() ? "" : state + '/';
  Files files;
  const auto add = [&](const std::string& path, int number) {
    files[folder + path] = encode_png(figure(number));
    return '"' + folder + path + '"';
  };
  std::vector<std::string> rotations;
  std::vector<std::string> walks;
  for (const char* facing : {"north", "east", "south", "west"}) {
    const int side = static_cast<int>(rotations.size());
    rotations.push_back(fmt::format("\"{}\": {}", facing, add(fmt::format("rotations/{}.png", facing), side)));
    std::vector<std::string> frames(3);
    for (int frame = 0; frame < 3; ++frame) {
      frames[frame] = add(fmt::format("animations/Walk/{}/frame_00{}.png", facing, frame), 10 + 3 * side + frame);
    }
    walks.push_back(fmt::format("\"{}\": [{}]", facing, fmt::join(frames, ", ")));
  }
  const std::string members = fmt::format(
      R"("character": {{"id": "secret-id"}}, "frames": {{"rotations": {{{}}}, "animations": {{"Walk": {{{}}}}}}})",
      fmt::join(rotations, ", "), fmt::join(walks, ", "));
  files["metadata.json"] =
      bytes_of(state.empty()
                   ? '{' + members + '}'
                   : fmt::format(R"({{"export_version": "3.1", "states": [{{"folder": "{}", {}}}]}})", state, members));
  return files;
}

}  // namespace kiln::test

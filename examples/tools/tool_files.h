#pragma once

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "core/fail.h"
#include "spritekiln/codec.h"

namespace kiln {

inline Result<Bytes> read(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return fail({.file = path.string(), .cause = "it cannot be read", .mend = "check the path"});
  return Bytes(std::istreambuf_iterator<char>(file), {});
}

inline Result<void> write_png(const std::string& path, const Image& image) {
  const Bytes png = encode_png(image);
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(png.data()), std::ssize(png)).flush();
  if (!file) return fail({.file = path, .cause = "it cannot be written", .mend = "check the folder"});
  return {};
}

inline int exit_status(const Result<void>& done) {
  if (!done) std::fprintf(stderr, "%s\n", done.error().message().c_str());
  return done ? 0 : 1;
}

}  // namespace kiln

#pragma once

#include <filesystem>
#include <string_view>

#include "spritekiln/image.h"

namespace kiln::test {

/// The root of this checkout.
std::filesystem::path source_dir();

/// Other people's sample art, which is not part of the project: `$KILN_CORPUS`, or `../shared/corpus`.
std::filesystem::path corpus_dir();

Bytes read_bytes(const std::filesystem::path& path);
/// Makes the folders that it needs.
void write_bytes(const std::filesystem::path& path, BytesView bytes);
void write_text(const std::filesystem::path& path, std::string_view text);

/// An empty folder that is removed with this object.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace kiln::test

#define SKIP_WITHOUT_CORPUS() \
  if (!std::filesystem::exists(kiln::test::corpus_dir())) GTEST_SKIP() << "no corpus; set KILN_CORPUS"

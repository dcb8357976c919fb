#include "project/output.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "support/files.h"
#include "support/pictures.h"

namespace kiln::project {
namespace {

namespace fs = std::filesystem;

using testing::HasSubstr;

class WriteFiles : public testing::Test {
 protected:
  WriteFiles() { test::write_bytes(temp / "first", old); }

  /// Writes `first` and then `second`, which must fail and leave no trace.
  std::string refusal(const OutputFile& second) {
    const auto entries = [&] { return std::distance(fs::directory_iterator(temp.path()), {}); };
    const auto before = entries();
    const Result<void> written = write_files(std::vector<OutputFile>{{temp / "first", {9}}, second}, inputs);
    EXPECT_EQ(test::read_bytes(temp / "first"), old);
    EXPECT_EQ(entries(), before);
    return written ? "written" : written.error().message();
  }

  test::TempDir temp;
  Bytes old = {1, 2, 3};
  InputFiles inputs;
};

TEST_F(WriteFiles, ReplacesFilesAndMakesFolders) {
  const std::vector<OutputFile> files = {{temp / "first", {9}}, {temp / "a/b/empty", {}}};
  const Result<void> written = write_files(files, inputs);
  ASSERT_OK(written);
  for (const OutputFile& file : files) EXPECT_EQ(test::read_bytes(file.path.native()), file.bytes);
  EXPECT_EQ(std::distance(fs::recursive_directory_iterator(temp.path()), {}), 4);
}

TEST_F(WriteFiles, WritesNothingWhenOnePlaceIsUnusable) {
  fs::create_directory(temp / "folder");
  EXPECT_THAT(refusal({temp / "folder", {9}}), HasSubstr("not a file"));
  EXPECT_THAT(refusal({temp / "first/below", {9}}), HasSubstr("cannot create"));
  EXPECT_THAT(refusal({temp / std::string(300, 'n'), {9}}), HasSubstr("too long"));
}

TEST_F(WriteFiles, WritesNothingWhenSpaceRunsOut) {
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  // The small file fails only when its buffer is flushed.
  const std::string small = refusal({temp / "second", Bytes(200)});
  const std::string large = refusal({temp / "second", Bytes(200'000)});
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(small, HasSubstr("free some space"));
  EXPECT_THAT(large, HasSubstr("free some space"));
}

TEST_F(WriteFiles, KnowsAnInputByAnyName) {
  test::write_text(temp / "art/sheet.png", "art");
  fs::create_directory_symlink("art", temp / "alias");
  inputs.add(temp / "art/sheet.png");
  for (const char* name : {"art/sheet.png", "art/../art/sheet.png", "alias/sheet.png", "art/new/../sheet.png"}) {
    EXPECT_THAT(refusal({temp / name, {9}}), HasSubstr("overwrite this input")) << name;
  }
  EXPECT_EQ(fs::file_size(temp / "art/sheet.png"), 3);
}

}  // namespace
}  // namespace kiln::project

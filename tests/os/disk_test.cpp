#include "os/disk.h"

#include <gtest/gtest.h>

#include "os/case_fold.h"
#include "os/file.h"
#include "os/folder_hold.h"
#include "support/files.h"

namespace kiln::os {
namespace {

class Disk : public testing::Test {
 protected:
  test::TempDir temp;
  Path root = *os::canonical(temp.path());
};

TEST_F(Disk, ResolvesLinksAsFarAsAPathExists) {
  ASSERT_FALSE(make_folders(root / "real/deep"));
  std::filesystem::create_directory_symlink("real/deep", temp / "link");
  EXPECT_EQ(weakly_canonical(root / "link/../new/./野猫.png")->string(), root.string() + "/real/new/野猫.png");
  EXPECT_EQ(canonical(root / "link/new").error(), std::errc::no_such_file_or_directory);
  EXPECT_EQ(status(root / "link")->identity, status(root / "real/deep")->identity);
  EXPECT_EQ(link_status(root / "link")->kind, Kind::link);
}

TEST_F(Disk, MakesNoFolderWhereAFileIs) {
  test::write_text(temp / "file", "x");
  EXPECT_FALSE(make_folders(root));
  EXPECT_EQ(make_folders(root / "file"), std::errc::not_a_directory);
  EXPECT_EQ(make_folders(root / "file/a/b"), std::errc::not_a_directory);
}

TEST_F(Disk, ExtendsAFileAtItsEndAndCreatesOnlyANewOne) {
  const Answer<File> file = File::open(root / "log", File::Mode::extend);
  ASSERT_TRUE(file);
  ASSERT_FALSE(file->write("one, torn"));
  ASSERT_FALSE(file->truncate(5));
  ASSERT_FALSE(file->write("two"));
  std::string text(20, ' ');
  text.resize(*file->read_at(1, text));
  EXPECT_EQ(text, "ne, two");
  EXPECT_EQ(File::open(root / "log", File::Mode::create).error(), std::errc::file_exists);
}

TEST_F(Disk, AFolderHasOneLockAtATime) {
  {
    const Answer<FolderHold> first = FolderHold::lock(root);
    ASSERT_TRUE(first);
    EXPECT_EQ(FolderHold::try_lock(root).error(), std::errc::operation_would_block);
  }
  EXPECT_TRUE(FolderHold::try_lock(root));
}

TEST(CaseFold, IgnoresCaseInAnyScript) {
  EXPECT_EQ(case_fold("Élan Straße ΟΔΟΣ"), case_fold("élan STRASSE οδος"));
  EXPECT_NE(case_fold("élan"), case_fold("elan"));
}

}  // namespace
}  // namespace kiln::os

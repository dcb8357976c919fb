#include "project/folder.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/files.h"
#include "support/pictures.h"

namespace kiln::project {
namespace {

namespace fs = std::filesystem;

using testing::ElementsAre;
using testing::HasSubstr;

class FolderTest : public testing::Test {
 protected:
  FolderTest() {
    test::write_text(root / "art/tank.png", "tank");
    test::write_text(temp / "game-secrets/key", "secret");
  }

  /// The file's text, or the error's message.
  std::string read(const std::string& path, FileLimit limit = image_limit) {
    const Result<Bytes> bytes = Folder::open(root, inputs)->read(path, limit);
    return bytes ? std::string(bytes->begin(), bytes->end()) : bytes.error().message();
  }

  test::TempDir temp;
  fs::path root = temp / "game";
  InputFiles inputs;
};

TEST_F(FolderTest, FollowsLinksThatStayInside) {
  fs::create_directory_symlink("art", root / "alias");
  fs::create_directory_symlink(root, temp / "shortcut");
  root = temp / "shortcut/";
  EXPECT_EQ(read("alias/tank.png"), "tank");
  EXPECT_TRUE(inputs.contains(temp / "game/art/tank.png"));
}

TEST_F(FolderTest, RefusesEveryWayOut) {
  fs::create_symlink("../game-secrets/key", root / "file");
  fs::create_directory_symlink(temp / "game-secrets", root / "folder");
  for (const std::string& path : std::vector<std::string>{"file", "folder/key", "folder/absent", "../game-secrets/key",
                                                          temp / "game-secrets/key"}) {
    EXPECT_THAT(read(path), testing::StartsWith(path + ": this path leads outside"));
  }
  EXPECT_THAT(read("absent/../file"), HasSubstr("no such file"));
  EXPECT_FALSE(Folder::open(root, inputs)->list("folder"));
}

TEST_F(FolderTest, RefusesWhatIsNotAnOrdinaryFile) {
  ASSERT_EQ(mkfifo((root / "pipe.png").c_str(), 0600), 0);
  fs::create_symlink("loop", root / "loop");
  EXPECT_THAT(read("pipe.png"), HasSubstr("pipe.png: this is a pipe"));
  EXPECT_THAT(read("art"), HasSubstr("art: this is a folder"));
  EXPECT_THAT(read("loop"), HasSubstr("loop: cannot read it"));
  EXPECT_EQ(read("gone.png"), "gone.png: cannot read it: no such file or directory; check the path");
}

TEST_F(FolderTest, HoldsAFileToItsLimit) {
  EXPECT_EQ(read("art/tank.png", {4, "a tank"}), "tank");
  EXPECT_THAT(read("art/tank.png", {3, "a tank"}), HasSubstr("past the limit"));
  fs::resize_file(root / "art/tank.png", limits::image_file_bytes + 1);
  EXPECT_THAT(read("art/tank.png"), HasSubstr("256 MiB"));
}

TEST_F(FolderTest, ListsInByteOrderWithoutClutter) {
  for (const char* name : {"b.PNG", "Z.png", "戦車.png", ".DS_Store", "._b.PNG", "art/Thumbs.db", ".git/a.png",
                           "__MACOSX/a.png", "art/deep/x.png"}) {
    test::write_text(root / name, "");
  }
  fs::create_directory_symlink(".", root / "self");
  EXPECT_THAT(list_files(root, Depth::all).value(),
              ElementsAre("Z.png", "art/deep/x.png", "art/tank.png", "b.PNG", "self", "戦車.png"));
  EXPECT_THAT(Folder::open(root, inputs)->list("art").value(), ElementsAre("art/tank.png"));
}

}  // namespace
}  // namespace kiln::project

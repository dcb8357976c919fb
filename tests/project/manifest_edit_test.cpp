#include "project/manifest_edit.h"

#include <gmock/gmock.h>

#include "codec/bytes.h"
#include "support/files.h"

namespace kiln::project {
namespace {

namespace fs = std::filesystem;

class ManifestEdits : public ::testing::Test {
 protected:
  ManifestEdit open(std::string_view text) {
    test::write_text(path, text);
    return ManifestEdit::open(folder.path()).value();
  }
  [[nodiscard]] std::string on_disk() const { return std::string(codec::as_text(test::read_bytes(path))); }
  std::string saved(ManifestEdit& edit) const {
    const Result<void> done = edit.save();
    return done ? on_disk() : done.error().cause;
  }

  test::TempDir folder;
  fs::path path = folder / "manifest.json";
};

TEST_F(ManifestEdits, ChangeOneValueAndNoOtherByte) {
  const std::string head = "\xEF\xBB\xBF// mine [\r\n{ \"sprites\" : [ /* \"a\" } */\r\n\t{\"key\":\"\\u0061\\\"\" ,";
  const std::string tail = "/*px*/ ,\"file\":\"a.png\"} ] }\r\n// end";
  ManifestEdit edit = open(head + "\"frames\"  :4" + tail);
  EXPECT_EQ(edit.get({"sprites", "a\"", {"frames"}}), "4");
  EXPECT_EQ(edit.get({"sprites", "a\"", {"fps"}}), std::nullopt);
  EXPECT_EQ(edit.get({"sprites", "a", {}}), std::nullopt);
  edit.set({"sprites", "a\"", {"frames"}}, "12");
  EXPECT_EQ(saved(edit), head + "\"frames\"  :12" + tail);
}

TEST_F(ManifestEdits, AddInTheAuthorsSpacingAndKeepCommentsBesideTheirValues) {
  ManifestEdit edit =
      open("{\r\n\t\"sprites\": [\r\n\t\t{\"key\": \"a\", \"file\": \"a.png\" // new\r\n\t\t} // hero\r\n\t]\r\n}\r\n");
  edit.set({"sprites", "a", {"fps"}}, "6");
  edit.set({"sprites", "b", {"anims", "walk", "file"}}, "\"b.png\"");
  EXPECT_EQ(
      saved(edit),
      "{\r\n\t\"sprites\": [\r\n\t\t{\"key\": \"a\", \"file\": \"a.png\", // new\r\n\t\t\"fps\": 6\r\n\t\t}, // hero"
      "\r\n\t\t{\"key\": \"b\", \"anims\": {\"walk\": {\"file\": \"b.png\"}}}\r\n\t]\r\n}\r\n");
}

TEST_F(ManifestEdits, StartAManifestInAFolderThatHasNone) {
  ManifestEdit edit = ManifestEdit::open(folder.path()).value();
  edit.set({"sprites", "a", {}}, R"({"key": "a", "file": "a.png"})");
  EXPECT_EQ(saved(edit), "{\n  \"version\": 1,\n  \"sprites\": [\n    {\"key\": \"a\", \"file\": \"a.png\"}\n  ]\n}\n");
}

TEST_F(ManifestEdits, EraseMembersAndEntries) {
  ManifestEdit edit = open(R"({"sprites": [{"key": "a", "file": "a.png"},
    // b is next
    {"fps": 3, "key": "b", "file": "b.png", /* four */ "frames": 4}]})");
  edit.erase({"sprites", "a", {}});
  edit.erase({"sprites", "b", {"fps"}});
  edit.erase({"sprites", "b", {"frames"}});
  edit.erase({"sprites", "b", {"anims", "walk"}});
  EXPECT_EQ(saved(edit), R"({"sprites": [
    // b is next
    {"key": "b", "file": "b.png" /* four */ }]})");
}

TEST_F(ManifestEdits, RewriteOnlyWhatDiffersInAnEntry) {
  ManifestEdit edit = open(R"({"sprites": [
  {"keys": ["\u0061", "b"], "file": "a.png", "fps": 6.0, "erase": [
    [1,2], // an ear
    [3,4], // a paw
    [5,6]
  ], "anims": {"walk": [0, 1] /* slow */, "run": [2, 3]}}]})");
  edit.rewrite_entry("sprites", 0,
                     R"({"keys":["a","c"],"file":"a.png","fps":6,"erase":[[1,2],[3,4],[7,8],[5,6]],)"
                     R"("anims":{"run":[2,3],"amble":[0,1]},"keep":[[9,9]]})");
  EXPECT_EQ(saved(edit), R"({"sprites": [
  {"keys": ["\u0061", "c"], "file": "a.png", "fps": 6.0, "erase": [
    [1,2], // an ear
    [3,4], // a paw
    [7, 8],
    [5,6]
  ], "anims": {"amble": [0, 1] /* slow */, "run": [2, 3]}, "keep": [[9, 9]]}]})");
  edit.rewrite_entry("sprites", 0, std::nullopt);
  EXPECT_THAT(edit.entries("sprites"), ::testing::IsEmpty());
}

TEST_F(ManifestEdits, GiveEachNewAnimationALineWithTheFilesOwnLineEnds) {
  ManifestEdit edit = open("{\r\n\t\"sprites\": []\r\n}");
  edit.add_entry("sprites", "cat",
                 R"({"key":"cat","anims":{"sit":{"file":"sheets/cat-sit.png"},"run":{"file":"sheets/cat-run.png"}}})");
  edit.rewrite_member("waive", R"({"cat":["jitter"]})");
  EXPECT_EQ(
      saved(edit),
      "{\r\n\t\"sprites\": [\r\n\t\t{\"key\": \"cat\", \"anims\": {\r\n"
      "\t\t\t\"sit\": {\"file\": \"sheets/cat-sit.png\"},\r\n\t\t\t\"run\": {\"file\": \"sheets/cat-run.png\"}\r\n"
      "\t\t}}\r\n\t],\r\n\t\"waive\": {\"cat\": [\"jitter\"]}\r\n}");
  edit.rewrite_member("waive", std::nullopt);
  EXPECT_EQ(edit.member("waive"), std::nullopt);
}

TEST_F(ManifestEdits, ReplaceOrRemoveOnlyTheTextThatIsExpected) {
  ASSERT_TRUE(replace_manifest(path, std::nullopt, "{}"));
  EXPECT_FALSE(replace_manifest(path, "{ }", std::nullopt));
  EXPECT_FALSE(replace_manifest(path, std::nullopt, "{ }"));
  EXPECT_EQ(on_disk(), "{}");
  EXPECT_TRUE(replace_manifest(path, "{}", std::nullopt));
  EXPECT_FALSE(is_taken(path));
}

TEST_F(ManifestEdits, NeverOverwriteAnEditMadeMeanwhileNorWriteAnInvalidManifest) {
  const std::string first = R"({"sprites": [{"key": "a", "file": "a.png"}]})";
  ManifestEdit edit = open(first);
  edit.set({"sprites", "a", {"frames"}}, "-1");
  EXPECT_FALSE(edit.save());
  EXPECT_EQ(on_disk(), first);

  edit.set({"sprites", "a", {"frames"}}, "2");
  EXPECT_NE(open(first + "\n").revision(), edit.revision());
  EXPECT_THAT(saved(edit), ::testing::HasSubstr("changed meanwhile"));
  EXPECT_EQ(on_disk(), first + "\n");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST_F(ManifestEdits, RefuseALinkOutOfTheProject) {
  const test::TempDir outside;
  test::write_text(outside / "other.json", "{}");
  fs::create_symlink(outside / "other.json", path);
  EXPECT_THAT(ManifestEdit::open(folder.path()).error().cause, ::testing::HasSubstr("outside the project"));
}

TEST_F(ManifestEdits, KeepALinkAndPermissions) {
  const fs::path real = folder / "real.json";
  test::write_text(real, "{}");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real.json", path);
  ManifestEdit edit = ManifestEdit::open(folder.path()).value();
  edit.set({"sprites", "a", {"file"}}, "\"a.png\"");
  EXPECT_EQ(saved(edit), R"({"sprites": [{"key": "a", "file": "a.png"}]})");
  EXPECT_TRUE(fs::is_symlink(path));
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace kiln::project

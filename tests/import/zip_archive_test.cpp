#include "import/zip_archive.h"

#include <gmock/gmock.h>

#include "import/archives.h"
#include "support/pictures.h"

namespace kiln::importer {
namespace {

using test::bytes_of;
using test::zip_of;
using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal(Bytes archive) {
  const Result<FileTree> tree = open_zip(std::move(archive));
  return tree ? "accepted" : tree.error().message();
}

/// Rewrites the unpacked size of every entry in the archive's directory.
Bytes claiming(Bytes archive, std::uint32_t size) {
  const Bytes mark = bytes_of("PK\x01\x02");
  for (auto at = archive.begin(); (at = std::search(at, archive.end(), mark.begin(), mark.end())) != archive.end();
       ++at) {
    for (int byte = 0; byte < 4; ++byte) at[24 + byte] = static_cast<std::uint8_t>(size >> 8 * byte);
  }
  return archive;
}

TEST(Zip, ReadsStoredAndDeflatedFilesAndSkipsClutter) {
  for (const bool deflate : {false, true}) {
    const Bytes text(500, 'x');
    const auto tree = open_zip(
        zip_of({{"b\\c.txt", text}, {"./a", {}}, {"d/", {}}, {"__MACOSX/a", text}, {"b/.DS_Store", text}}, deflate));
    ASSERT_OK(tree);
    EXPECT_THAT(tree->paths, ElementsAre("a", "b/c.txt"));
    EXPECT_EQ(tree->read("b/c.txt"), text);
    EXPECT_EQ(tree->read("a"), Bytes());
    EXPECT_FALSE(tree->read("d"));
  }
}

TEST(Zip, RefusesPathsThatLeaveItLinksAndTwins) {
  for (const char* name : {"../a.png", "/a.png", "a/../../b.png", "..\\a.png", "C:\\a.png"}) {
    EXPECT_THAT(refusal(zip_of({{name, {1}}})), HasSubstr("does not name a file inside")) << name;
  }
  EXPECT_THAT(refusal(zip_of({{"a.png", bytes_of("b.png")}}, false, "a.png")), HasSubstr("symbolic link"));
  EXPECT_THAT(refusal(zip_of({{"a/b", {1}}, {"a\\b", {2}}})), HasSubstr("twice"));
  EXPECT_THAT(refusal(zip_of({{std::string(1'025, 'a'), {1}}})), HasSubstr("1,024 bytes"));
}

TEST(Zip, ReadsAnEntryThatComesTwiceOnlyIfBothAreEqual) {
  const auto twins = [](const Bytes& first, const Bytes& second) {
    Bytes archive = zip_of({{"twin-1", first}, {"twin-2", second}}, true);
    const Bytes name = bytes_of("twin-2");
    while (const auto found = std::ranges::search(archive, name)) found.back() = '1';
    return archive;
  };
  const auto tree = open_zip(twins({1, 2}, {1, 2}));
  ASSERT_OK(tree);
  EXPECT_THAT(tree->paths, ElementsAre("twin-1"));
  EXPECT_EQ(tree->read("twin-1"), (Bytes{1, 2}));
  EXPECT_THAT(refusal(twins({1, 2}, {2, 1})), HasSubstr("\"twin-1\" is there twice, with different contents"));
}

TEST(Zip, RefusesWhatWouldUnpackPastALimit) {
  const Bytes small = zip_of({{"a", Bytes(100, 0)}}, true);
  EXPECT_THAT(refusal(claiming(small, 300 << 20)), HasSubstr("256 MiB"));
  EXPECT_THAT(refusal(claiming(small, 65 << 20)), HasSubstr("100 times"));
  const Bytes padding(2'200'000, 0);
  const Bytes large = zip_of({{"a", padding}, {"b", padding}, {"c", padding}, {"d", padding}, {"e", padding}});
  EXPECT_THAT(refusal(claiming(large, 250 << 20)), HasSubstr("1,024 MiB"));
}

TEST(Zip, DoesNotBelieveAStatedSize) {
  for (const std::uint32_t size : {10, 200'000}) {
    const auto tree = open_zip(claiming(zip_of({{"a", Bytes(100'000, 0)}}, true), size));
    ASSERT_OK(tree);
    EXPECT_FALSE(tree->read("a")) << size;
  }
}

TEST(Zip, RefusesDamage) {
  Bytes archive = zip_of({{"a", Bytes(100, 'x')}});
  EXPECT_THAT(refusal({}), HasSubstr("empty"));
  EXPECT_THAT(refusal({archive.begin(), archive.end() - 30}), HasSubstr("cannot unpack"));
  archive[80] ^= 1;
  const auto tree = open_zip(archive);
  ASSERT_OK(tree);
  const Result<Bytes> read = tree->read("a");
  ASSERT_FALSE(read);
  EXPECT_THAT(read.error().message(), HasSubstr("a: cannot unpack it: crc error"));
}

}  // namespace
}  // namespace kiln::importer

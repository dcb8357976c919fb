#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include "judge.h"
#include "spritekiln/codec.h"
#include "support/files.h"

namespace kiln::test {
namespace {

Image load(const std::filesystem::path& path) { return decode_image(read_bytes(path)).value(); }

TEST(Corpus, FinishedArtKeepsItsPixels) {
  SKIP_WITHOUT_CORPUS();
  int files = 0;
  for (const char* folder : {"portraits", "clean"}) {
    for (const auto& entry : std::filesystem::directory_iterator(corpus_dir() / folder)) {
      if (entry.path().extension() != ".png") continue;
      ++files;
      const Image art = load(entry.path());
      const Result<Cleaned> cleaned = clean(art);
      ASSERT_OK(cleaned);
      EXPECT_TRUE(same_pixels(join_strip(cleaned->frames), art)) << entry.path().filename();
    }
  }
  EXPECT_GT(files, 0);
}

TEST(Corpus, FinishedSpritesKeepTheirPixels) {
  SKIP_WITHOUT_CORPUS();
  const TempDir temp;
  const std::filesystem::path archive = corpus_dir() / "pack/pack.tar.gz";
  // NOLINTNEXTLINE(bugprone-command-processor): the paths are the tester's own.
  ASSERT_EQ(std::system(fmt::format("tar xzf '{}' -C '{}'", archive.string(), (temp / "").string()).c_str()), 0);
  std::vector<std::string> changed;
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(temp / "")) {
    if (entry.path().extension() != ".png") continue;
    ++files;
    const Image art = load(entry.path());
    const Result<Cleaned> cleaned = clean(art);
    if (!cleaned || !same_pixels(cleaned->frames.front(), art)) changed.push_back(entry.path().filename());
  }
  EXPECT_GT(files, 5000);
  EXPECT_EQ(changed, std::vector<std::string>{});
}

TEST(Corpus, RealSheetsGiveTheirFrameCountAndSettle) {
  SKIP_WITHOUT_CORPUS();
  const auto labels = nlohmann::json::parse(std::ifstream(corpus_dir() / "sheets/labels.json"));
  ASSERT_FALSE(labels.empty());
  for (const auto& label : labels) {
    const std::string file = label["file"];
    const Result<Cleaned> once = clean(load(corpus_dir() / "sheets" / file));
    ASSERT_OK(once) << " in " << file;
    EXPECT_EQ(once->frames.size(), label["frames"].get<int>()) << file;
    const Result<Cleaned> twice = clean(join_strip(once->frames));
    ASSERT_OK(twice) << " in " << file;
    EXPECT_EQ(twice->frames.size(), once->frames.size()) << file << ", cleaned again";
    EXPECT_TRUE(same_pixels(join_strip(twice->frames), join_strip(once->frames))) << file << ", cleaned again";
  }
}

}  // namespace
}  // namespace kiln::test

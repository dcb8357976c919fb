#include "project/leftovers.h"

#include <gmock/gmock.h>

#include <chrono>

#include "project/output.h"
#include "support/files.h"
#include "support/pictures.h"

namespace kiln::project {
namespace {

namespace fs = std::filesystem;

TEST(Leftovers, GoOnlyOnceTheirRunHas) {
  const test::TempDir temp;
  const auto lock = os::FolderHold::lock(temp.path());
  ASSERT_TRUE(lock);
  std::optional<StagingMark> live(temp.path());
  const fs::path in_use = temp / live->new_name();
  const fs::path left = temp / StagingMark(temp.path()).new_name();
  const fs::path of_a_bake = temp / new_name_in_turn();
  for (const fs::path& path : {in_use, left, of_a_bake, temp / "notes.tmp"}) test::write_text(path, "half");

  ASSERT_OK(write_file({temp / "next", {1}}, {}));
  EXPECT_TRUE(fs::exists(in_use));
  EXPECT_FALSE(fs::exists(left));
  live.reset();
  remove_leftovers(temp.path());
  EXPECT_FALSE(fs::exists(in_use));
  EXPECT_TRUE(fs::exists(of_a_bake));
  EXPECT_TRUE(fs::exists(temp / "notes.tmp"));
}

TEST(Leftovers, OfARunWithNoLocksGoOnceTheyAreOld) {
  const test::TempDir temp;
  const fs::path staged = temp / StagingMark(temp / "cannot be locked").new_name();
  test::write_text(staged, "half");
  remove_leftovers(temp.path());
  ASSERT_TRUE(fs::exists(staged));
  fs::last_write_time(staged, fs::last_write_time(staged) - std::chrono::minutes(2));
  remove_leftovers(temp.path());
  EXPECT_FALSE(fs::exists(staged));
}

}  // namespace
}  // namespace kiln::project

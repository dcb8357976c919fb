#include "project/expand_wildcards.h"

#include <gmock/gmock.h>

#include "core/wildcards.h"
#include "support/files.h"

namespace kiln::project {
namespace {

using testing::ElementsAre;

TEST(Wildcards, StandForAnyLettersOrForOneInAnyScript) {
  for (const char* pattern : {"*", "野?-*.png", "*-*k*", "??*walk.png*"})
    EXPECT_TRUE(fits_wildcards(pattern, "野猫-walk.png")) << pattern;
  for (const char* pattern : {"", "?-*", "*.pn", "野猫-walk.png?"})
    EXPECT_FALSE(fits_wildcards(pattern, "野猫-walk.png")) << pattern;
}

TEST(Wildcards, ExpandInAnyPartOfAPathAsAShellWould) {
  const test::TempDir temp;
  for (const char* name : {"a/Walk.PNG", "a/.hidden.png", "a/notes.txt", "b/run.png", "b/what?.png", "b/whats.png"})
    test::write_text(temp / name, "x");
  const auto found = [&](const char* pattern) {
    std::vector<std::string> names;
    for (const Path& path : expand_wildcards(temp / pattern)) names.push_back(path.lexically_relative(temp.path()));
    return names;
  };
  EXPECT_THAT(found("?/*.png"), ElementsAre("a/Walk.PNG", "b/run.png", "b/what?.png", "b/whats.png"));
  EXPECT_THAT(found("*/run.png"), ElementsAre("b/run.png"));
  EXPECT_THAT(found("b/what?.png"), ElementsAre("b/what?.png"));
  EXPECT_THAT(found("a/*.gif"), ElementsAre("a/*.gif"));
}

}  // namespace
}  // namespace kiln::project

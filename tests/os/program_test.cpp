#include "os/program.h"

#include <gtest/gtest.h>

namespace kiln::os {
namespace {

using namespace std::chrono_literals;

/// The shell is only a program that every such system has.
class RunProgram : public ::testing::Test {
 protected:
  void SetUp() override {
    if (shell_.empty()) GTEST_SKIP() << "there is no sh";
  }

  Answer<Ending> run(const std::vector<std::string>& arguments, std::chrono::milliseconds patience = 60s) {
    return run_program(shell_, arguments, patience, [&](std::string_view piece) {
      output_ += piece;
      return output_.size() < 1'000'000;
    });
  }

  Path shell_ = find_program("sh").value_or(Path());
  std::string output_;
};

TEST_F(RunProgram, PassesEachArgumentAsItIsAndGivesWhatCameBack) {
  const Answer<Ending> ending = run({"-c", R"(printf '%s|' "$@"; echo no >&2; exit 3)", "sh", "a b", "", "$x\"*\\"});
  ASSERT_TRUE(ending);
  EXPECT_EQ(output_, "a b||$x\"*\\|");
  EXPECT_EQ(ending->status, 3);
  EXPECT_EQ(ending->complaints, "no\n");
}

TEST_F(RunProgram, KeepsOnlyTheStartOfLongComplaints) {
  const Answer<Ending> ending = run({"-c", "printf '%200000s' x >&2; echo done"});
  ASSERT_TRUE(ending);
  EXPECT_EQ(ending->complaints.size(), most_complaints);
  EXPECT_EQ(output_, "done\n");
}

TEST_F(RunProgram, StopsOneThatIsSilentOrIsNoLongerWanted) {
  EXPECT_EQ(run({"-c", "exec sleep 60"}, 20ms).error(), std::errc::timed_out);
  EXPECT_EQ(run({"-c", "exec yes"}).error(), std::errc::operation_canceled);
}

TEST(FindProgram, GivesNothingForOneThatIsNotThere) { EXPECT_FALSE(find_program("no such program")); }

}  // namespace
}  // namespace kiln::os

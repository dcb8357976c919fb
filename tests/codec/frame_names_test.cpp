#include "codec/frame_names.h"

#include <gmock/gmock.h>

namespace kiln::codec {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(FrameNames, PlayInTheOrderInWhichTheyWereSaved) {
  const std::vector<std::vector<std::string>> folders = {
      {"walk.png", "walk (1).png", "walk (2).png", "walk (10).png"},
      {"walk.png", "walk(1).png", "walk(2).png"},
      {"walk.png", "walk 2.png", "walk 10.png"},
      {"walk.png", "walk copy.png", "walk copy 2.png", "walk copy 10.png"},
      {"walk.png", "walk - Copy.png", "walk - Copy (2).png"},
      {"orc2.png", "orc2 (1).png", "orc2 (2).png"},
      {"walk@2x.png", "walk@2x (1).png", "walk@2x (2).png"},
      {"f_1@1.5x.png", "f_2@1.5x.png", "f_10@1.5x.png"},
      {"frame_2_delay-0.5s.gif", "frame_10_delay-0.04s.gif"},
      {"walk_0002_Layer-9.png", "walk_0010_Layer-1.png"},
      {"f1.png", "f1 (1).png", "f2.png", "f2b.png", "f10.png"},
      {"shot20240101120009.png", "shot20240101120010.png"},
  };
  for (const std::vector<std::string>& names : folders) {
    EXPECT_EQ(frames_in_order({names.rbegin(), names.rend()}), names);
  }
}

TEST(FrameNames, LeaveOutASheetAPreviewAndOtherScales) {
  EXPECT_THAT(frames_in_order({"walk.png", "walk_1.png", "walk_2.png"}), ElementsAre("walk_1.png", "walk_2.png"));
  EXPECT_THAT(frames_in_order({"oak.png", "oak2.png"}), ElementsAre("oak2.png"));
  EXPECT_THAT(frames_in_order({"walk.gif", "walk (1).png"}), ElementsAre("walk (1).png"));
  EXPECT_THAT(frames_in_order({"1.png", "1@2x.png", "2.png", "2@2x.png"}), ElementsAre("1.png", "2.png"));
  EXPECT_THAT(frames_in_order({"1.png", "1@2x.png", "2@2x.png"}), ElementsAre("1@2x.png", "2@2x.png"));
  EXPECT_THAT(frames_in_order({"hero@2x.png", "orc@2x.png"}), IsEmpty());
}

}  // namespace
}  // namespace kiln::codec

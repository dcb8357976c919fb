// The library has no ffmpeg, so it bakes a video from the reel beside it.
#include "codec/reel.h"
#include "core/digest.h"
#include "memory_project.h"
#include "support/painter.h"

namespace kiln::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* video_entry = R"({"key": "a", "file": "punch.mp4", "frames": 2})";

MemoryProject project_with_video(codec::Movement movement) {
  MemoryProject project;
  project.write("punch.mp4", "    ftypisom");
  codec::Reel reel{.record = {file_hash(project.files["punch.mp4"]), movement}};
  for (const int reach : {2, 5, 8, 11}) {
    reel.poses.push_back(paint({36, 30}, {{punching_knight(reach), 4, 4}}));
    reel.durations.push_back(50);
  }
  project.files["punch.mp4.frames"] = codec::encode_reel(reel);
  return project;
}

TEST(BakeVideo, TakesFramesFromItsReelAtTheTrueSpeed) {
  for (const codec::Movement movement : {codec::Movement::cycle, codec::Movement::one_way}) {
    const Result<Baked> baked = project_with_video(movement).bake(video_entry);
    ASSERT_OK(baked);
    const Animation& animation = baked->atlas.find("a")->animations.front();
    EXPECT_THAT(animation.durations, ElementsAre(100, 100));
    EXPECT_EQ(animation.play, movement == codec::Movement::cycle ? Play::loop : Play::once);
  }
}

TEST(BakeVideo, SaysHowToMakeAReelThatIsStaleOrMissing) {
  MemoryProject project = project_with_video(codec::Movement::cycle);
  project.files["punch.mp4"].push_back(0);
  EXPECT_THAT(error_of(project.bake(video_entry)).cause, HasSubstr("taken from another video"));
  project.files.erase("punch.mp4.frames");
  const Diagnostic error = error_of(project.bake(video_entry));
  EXPECT_EQ(error.file, "punch.mp4");
  EXPECT_THAT(error.cause, HasSubstr("punch.mp4.frames"));
  EXPECT_THAT(error.mend, HasSubstr("spritekiln bake"));
}

}  // namespace
}  // namespace kiln::test

// Films that are drawn here, so that what is found in them is tested without ffmpeg.
#include <gmock/gmock.h>

#include <numeric>

#include "core/maths.h"
#include "core/size_limits.h"
#include "support/pictures.h"
#include "video/bars.h"
#include "video/video.h"

namespace kiln::video {
namespace {

using codec::Movement;
using ::testing::ElementsAre;

constexpr Rgba film_ground = rgb(0x20c040);

void fill(Image& image, Rect box, Rgba color) { image.paste(Image(box.size(), color), box.x, box.y); }

/// A body with a hand that goes round it once as `turn` goes from 0 to 1.
Image waver(double turn, Point moved = {}) {
  Image frame(96, 80, film_ground);
  fill(frame, Rect{36, 22, 24, 36}.moved(moved.x, moved.y), rgb(0x3050c0));
  const Point hand{maths::round_to_int(14 * maths::cos_degrees(360 * turn)),
                   maths::round_to_int(14 * maths::sin_degrees(360 * turn))};
  fill(frame, Rect{43, 35, 10, 10}.moved(moved.x + hand.x, moved.y + hand.y), rgb(0xf0d0a0));
  return frame;
}

/// At 25 frames a second.
Film film_of(int frames, const std::function<Image(int)>& draw) {
  Film film{.longest = 96};
  for (int at = 0; at <= frames; ++at) film.times.push_back(at / 25.0);
  film.play = [draw](Showing showing, const Viewer& view) {
    for (int at = showing.first; at < showing.end; ++at) view(draw(at));
    return Result<void>();
  };
  return film;
}

int total_of(const std::vector<int>& durations) { return std::accumulate(durations.begin(), durations.end(), 0); }

TEST(Develop, FindsAPeriodThatIsNoWholeNumberOfFrames) {
  const auto reel = develop(film_of(70, [](int at) { return waver(std::max(0, at - 10) / 17.5); }));
  ASSERT_OK(reel);
  EXPECT_EQ(reel->record.movement, Movement::cycle);
  EXPECT_NEAR(total_of(reel->durations), 700, 10);
}

TEST(Develop, KeepsEachHeldPoseOnceAndWalksOnTheSpot) {
  const auto reel = develop(film_of(36, [](int at) { return waver(maths::floor_div(at, 3) / 4.0, {at - 18, 0}); }));
  ASSERT_OK(reel);
  ASSERT_THAT(reel->durations, ElementsAre(120, 120, 120, 120));
  const auto body_starts = [](const Image& pose) {
    return std::ranges::find_if(pose.pixels(), [](Rgba color) { return color.b > 160 && color.r < 100; }) -
           pose.pixels().begin();
  };
  for (const Image& pose : reel->poses) EXPECT_EQ(body_starts(pose), body_starts(reel->poses.front()));
}

TEST(Develop, ABobOfOnePieceIsACycle) {
  const auto reel = develop(film_of(60, [](int at) {
    return waver(0, {0, maths::round_to_int(6 * maths::sin_degrees(360.0 * at / 20))});
  }));
  ASSERT_OK(reel);
  EXPECT_EQ(reel->record.movement, Movement::cycle);
  EXPECT_NEAR(total_of(reel->durations), 800, 10);
}

TEST(Develop, AnActionThatGoesBackTheWayItCameIsNoCycle) {
  const auto reel = develop(film_of(50, [](int at) { return waver(std::max(0, 10 - std::abs(at - 25)) / 25.0); }));
  ASSERT_OK(reel);
  EXPECT_EQ(reel->record.movement, Movement::round_trip);
  EXPECT_NEAR(total_of(reel->durations), 800, 40);
}

TEST(Develop, ALongActionIsThinnedAndKeepsItsLength) {
  const auto reel = develop(film_of(150, [](int at) { return waver(at / 190.0); }), VideoSpan{0, 6000});
  ASSERT_OK(reel);
  EXPECT_LE(reel->poses.size(), limits::video_poses);
  EXPECT_EQ(total_of(reel->durations), 6000);
}

TEST(Develop, AStillFilmGivesOnePoseWhichItsFileKeeps) {
  for (const int frames : {1, 2, 20}) {
    auto reel = develop(film_of(frames, [](int) { return waver(0); }));
    ASSERT_OK(reel);
    reel->record.video_hash = 0x0123456789abcdef;
    const Bytes file = codec::encode_reel(*reel);
    const codec::ReelRecord record = codec::reel_record_of(file).value_or(codec::ReelRecord{});
    EXPECT_EQ(record.video_hash, reel->record.video_hash);
    EXPECT_EQ(record.movement, Movement::still);
    EXPECT_EQ(decode_image(file), reel->poses.front());
  }
}

TEST(Bars, AreToldFromAGroundOfTheirColour) {
  Image frame(120, 100, rgb(0));
  fill(frame, {40, 20, 30, 60}, rgb(0xc08040));
  EXPECT_EQ(find_picture(frame), frame.bounds());
  fill(frame, {0, 10, 120, 80}, film_ground);
  fill(frame, {100, 93, 15, 4}, rgb(0xffffff));
  EXPECT_EQ(find_picture(frame), (Rect{0, 12, 120, 76}));
}

TEST(SelectPoses, TakesThemEvenlyAtTheTrueSpeed) {
  const std::vector<int> durations(24, 40);
  const codec::Selection cycle = codec::select_poses(durations, Movement::cycle, 6);
  EXPECT_THAT(cycle.poses, ElementsAre(0, 4, 8, 12, 16, 20));
  EXPECT_THAT(cycle.durations, ::testing::Each(160));
  EXPECT_THAT(codec::select_poses(durations, Movement::one_way, 3).poses, ElementsAre(0, 12, 23));
  EXPECT_EQ(codec::select_poses(durations, Movement::cycle, {}).poses.size(), 12);
  EXPECT_THAT(codec::select_poses(std::vector{100, 100}, Movement::cycle, 4).poses, ElementsAre(0, 0, 1, 1));
  EXPECT_THAT(codec::select_poses(std::vector{900, 50, 50, 50}, Movement::cycle, 3).poses, ElementsAre(0, 1, 2));
}

TEST(VideoNames, ASpanLeadsToItsFramesFileAndBack) {
  const VideoName name = video_named("a/Walk.MP4#t=.5,1.25").value_or(VideoName{});
  EXPECT_EQ(name.frames_file(), "a/Walk.MP4.500-1250.frames");
  EXPECT_EQ(video_framed_in(name.frames_file()).value_or(VideoName{}).span, name.span);
  for (const char* other :
       {"a.png", "a.mp4#t=2,1", "a.mp4#t=1", "a.mp4#t=-1,2", "a.mp4#t=0,99999999999", "a.png#t=0,1"})
    EXPECT_FALSE(video_named(other)) << other;
}

}  // namespace
}  // namespace kiln::video

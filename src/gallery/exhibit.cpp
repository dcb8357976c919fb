#include "gallery/exhibit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "codec/gif_writer.h"
#include "core/fail.h"
#include "gallery/subject.h"
#include "png/animation.h"
#include "spritekiln/codec.h"

namespace kiln::gallery {
namespace {

struct Take {
  std::string path;
  Film film;
  bool may_lead = false;  ///< It would do for the thumbnail.
};

/// The animations, then the turn and the aim, as far as the subject has them.
std::vector<Take> takes_of(const Subject& subject, const std::string& folder, const std::string& stem) {
  std::vector<Take> takes;
  for (const Animation* animation : subject.animations()) {
    takes.push_back({fmt::format("{}animations/{}/{}.png", folder, stem, stem_for(animation->name)),
                     subject.playing(animation->name), takes.empty() || animation->play != Play::once});
  }
  if (subject.body->headings > 1) takes.push_back({folder + "turns/" + stem + ".png", subject.turning()});
  if (subject.turret != nullptr && subject.turret->headings > 1)
    takes.push_back({folder + "aims/" + stem + ".png", subject.aiming(), true});
  return takes;
}

/// The first, unless that holds still and a later one is a loop that moves.
const Take& liveliest(const std::vector<Take>& takes) {
  const auto lively =
      std::ranges::find_if(takes, [](const Take& take) { return take.may_lead && take.film.shots.size() > 1; });
  return lively == takes.end() ? takes.front() : *lively;
}

template <class Number>
std::vector<Number> durations_of(const Film& film) {
  std::vector<Number> durations;
  durations.reserve(film.shots.size());
  for (const Film::Shot& shot : film.shots) durations.push_back(shot.duration_ms);
  return durations;
}

/// The last of `files` is the film's animated PNG.
void add_thumbnails(const Pictures& pictures, const Film& film, const std::vector<Image>& frames,
                    std::vector<ExportFile>& files) {
  files.push_back({pictures.thumbnail.path, files.back().bytes});
  files.push_back({pictures.gif, codec::encode_gif(frames, durations_of<double>(film))});
  // An explosion starts as a dot.
  const auto fullest =
      std::ranges::max_element(film.shots, {}, [](const Film::Shot& shot) { return shot.bounds().size().area(); });
  files.push_back({pictures.still, encode_png(frames[fullest - film.shots.begin()])});
}

Result<Pictures> take_pictures(const Subject& subject, const Atlas& atlas, int scale, std::vector<ExportFile>& files) {
  const std::string folder = subject.turret != nullptr ? "mounted/" : "";
  const std::string stem = stem_for(subject.body->key);
  Pictures pictures;
  pictures.thumbnail.path = folder + "thumbnails/" + stem + ".png";
  pictures.gif = folder + "thumbnails/" + stem + ".gif";
  pictures.still = folder + "stills/" + stem + ".png";
  const std::vector<const Animation*> animations = subject.animations();
  const std::vector<Take> takes = takes_of(subject, folder, stem);
  const Take& lead = liveliest(takes);
  for (const Take& take : takes) {
    const auto frames = develop(take.film, atlas, scale);
    if (!frames) return fail(frames.error());
    files.push_back({take.path, png::encode_animation(*frames, durations_of<int>(take.film))});
    Picture picture{take.path, frames->front().size()};
    if (&take == &lead) {
      pictures.thumbnail.size = picture.size;
      add_thumbnails(pictures, take.film, *frames, files);
    }
    if (pictures.animations.size() < animations.size()) {
      pictures.animations.push_back({animations[pictures.animations.size()], std::move(picture)});
    } else {
      (subject.body->headings > 1 && !pictures.turn ? pictures.turn : pictures.aim) = std::move(picture);
    }
  }
  return pictures;
}

}  // namespace

Result<Exhibit> make_exhibit(const Atlas& atlas, const Sprite& sprite, const ExhibitOptions& options) {
  Exhibit exhibit{&sprite, options.turret};
  Subject subject{.body = &sprite,
                  .shadow = options.shadow,
                  .team = options.team,
                  .heading = options.faces_viewer ? sprite.heading_at(180) : 0};
  Result<Pictures> alone = take_pictures(subject, atlas, options.scale, exhibit.files);
  if (!alone) return fail(alone.error());
  exhibit.alone = std::move(*alone);
  if (options.turret == nullptr) return exhibit;
  subject.turret = options.turret;
  Result<Pictures> mounted = take_pictures(subject, atlas, options.scale, exhibit.files);
  if (!mounted) return fail(mounted.error());
  exhibit.mounted = std::move(*mounted);
  return exhibit;
}

}  // namespace kiln::gallery

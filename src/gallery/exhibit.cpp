#include "gallery/exhibit.h"

#include <algorithm>

#include "codec/gif_writer.h"
#include "core/fail.h"
#include "core/file_name.h"
#include "gallery/film.h"
#include "png/animation.h"
#include "spritekiln/codec.h"

namespace kiln::gallery {
namespace {

/// As `file_name_for`, but dots between plain words stay, since keys such as `u.tank` are common.
std::string stem_for(const std::string& name) {
  constexpr std::size_t longest = 128;
  bool plain = name.size() <= longest;
  for (std::size_t start = 0; plain && start <= name.size();) {
    const std::string word = name.substr(start, name.find('.', start) - start);
    plain = !word.empty() && file_name_for(word, "") == word;
    start += word.size() + 1;
  }
  if (plain) return name;
  return name.empty() ? "~" : file_name_for(name, "");
}

/// The first animation, unless that holds still and a later one is a loop that moves.
std::size_t liveliest(const Sprite& sprite, const std::vector<Film>& films) {
  for (std::size_t index = 0; index < films.size(); ++index) {
    if (films[index].shots.size() > 1 && (index == 0 || sprite.animations[index].play != Play::once)) return index;
  }
  return 0;
}

template <class Number>
std::vector<Number> durations_of(const Film& film) {
  std::vector<Number> durations;
  durations.reserve(film.shots.size());
  for (const Film::Shot& shot : film.shots) durations.push_back(shot.duration_ms);
  return durations;
}

Picture add_picture(Exhibit& exhibit, const std::string& path, const Film& film, const std::vector<Image>& frames) {
  exhibit.files.push_back({path, png::encode_animation(frames, durations_of<int>(film))});
  return {path, frames.front().size()};
}

void add_thumbnails(Exhibit& exhibit, const std::string& stem, const Film& film, const std::vector<Image>& frames) {
  exhibit.thumbnail = {"thumbnails/" + stem + ".png", frames.front().size()};
  exhibit.gif = "thumbnails/" + stem + ".gif";
  exhibit.still = "stills/" + stem + ".png";
  exhibit.files.push_back({exhibit.thumbnail.path, exhibit.files.back().bytes});
  exhibit.files.push_back({exhibit.gif, codec::encode_gif(frames, durations_of<double>(film))});
  // An explosion starts as a dot.
  const auto fullest =
      std::ranges::max_element(film.shots, {}, [](const Film::Shot& shot) { return shot.cell->rect.size().area(); });
  exhibit.files.push_back({exhibit.still, encode_png(frames[fullest - film.shots.begin()])});
}

}  // namespace

Result<Exhibit> make_exhibit(const Atlas& atlas, const Sprite& sprite, const ExhibitOptions& options) {
  const auto named = std::ranges::find(sprite.teams, options.team);
  const int team = named == sprite.teams.end() ? 0 : static_cast<int>(named - sprite.teams.begin());
  const int heading = options.faces_viewer ? sprite.heading_at(180) : 0;
  const std::string stem = stem_for(sprite.key);

  std::vector<Film> films;
  films.reserve(sprite.animations.size());
  for (const Animation& animation : sprite.animations) films.push_back(film_of(sprite, animation, team, heading));
  const std::size_t shown = liveliest(sprite, films);
  Exhibit exhibit{&sprite};
  for (std::size_t index = 0; index < films.size(); ++index) {
    const auto frames = develop(films[index], atlas, options.scale);
    if (!frames) return fail(frames.error());
    const std::string path = "animations/" + stem + '/' + stem_for(sprite.animations[index].name) + ".png";
    exhibit.animations.push_back(add_picture(exhibit, path, films[index], *frames));
    if (index == shown) add_thumbnails(exhibit, stem, films[index], *frames);
  }
  if (sprite.headings > 1) {
    const Film turn = turn_of(sprite, team, heading);
    const auto frames = develop(turn, atlas, options.scale);
    if (!frames) return fail(frames.error());
    exhibit.turn = add_picture(exhibit, "turns/" + stem + ".png", turn, *frames);
  }
  return exhibit;
}

}  // namespace kiln::gallery

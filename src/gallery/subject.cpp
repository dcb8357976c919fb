#include "gallery/subject.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kiln::gallery {
namespace {

int team_in(const Sprite& sprite, std::string_view team) {
  const auto named = std::ranges::find(sprite.teams, team);
  return named == sprite.teams.end() ? 0 : static_cast<int>(named - sprite.teams.begin());
}

/// Two sprites of different scales meet at one that enlarges each by a whole number.
int zoom_of(const Subject& subject, const Sprite& sprite) {
  return subject.turret == nullptr ? 1 : std::lcm(subject.body->scale, subject.turret->scale) / sprite.scale;
}

Film::Layer body_place(const Subject& subject) { return {.zoom = zoom_of(subject, *subject.body)}; }

Film::Layer turret_place(const Subject& subject, int heading) {
  const int zoom = zoom_of(subject, *subject.turret);
  const auto corner = [&](double mount, double pivot) {
    return static_cast<int>(std::floor(mount * zoom_of(subject, *subject.body) - pivot * zoom + 0.5));
  };
  const Position mount = subject.body->mounts[heading];
  const Position pivot = subject.turret->pivot;
  return {.corner = {corner(mount.x, pivot.x), corner(mount.y, pivot.y)}, .zoom = zoom};
}

/// The turret's heading that points the way of the body's.
int ahead(const Subject& subject, int heading) {
  return subject.turret == nullptr ? 0 : subject.turret->heading_at(360.0 * heading / subject.body->headings);
}

Film::Layer at_rest(const Sprite& sprite, std::string_view team, int heading, Film::Layer place) {
  place.cell = sprite.cell(team_in(sprite, team), heading, sprite.animations.front().frames.front());
  return place;
}

std::vector<Film::Layer> posed(const Subject& subject, int heading, int aim) {
  std::vector<Film::Layer> layers;
  for (const Sprite* part : {subject.shadow, subject.body}) {
    if (part != nullptr) layers.push_back(at_rest(*part, subject.team, heading, body_place(subject)));
  }
  if (subject.turret != nullptr)
    layers.push_back(at_rest(*subject.turret, subject.team, aim, turret_place(subject, heading)));
  return layers;
}

Film part_playing(const Sprite& sprite, std::string_view name, std::string_view team, int heading, Film::Layer place) {
  const Animation* const named = sprite.animation(name);
  const Animation& animation = named != nullptr ? *named : sprite.animations.front();
  Film film = film_of(sprite, animation, team_in(sprite, team), heading, place);
  // A gun does not fire, nor a hull blow up, only because the other moves.
  if (named == nullptr && animation.play == Play::once) film.shots.resize(1);
  return film;
}

}  // namespace

std::vector<const Animation*> Subject::animations() const {
  std::vector<const Animation*> all;
  all.reserve(body->animations.size());
  for (const Animation& animation : body->animations) all.push_back(&animation);
  if (turret == nullptr) return all;
  for (const Animation& animation : turret->animations) {
    const bool plays_anyway = &animation == &turret->animations.front() && animation.play != Play::once;
    if (!plays_anyway && body->animation(animation.name) == nullptr) all.push_back(&animation);
  }
  return all;
}

Film Subject::playing(std::string_view name) const {
  Film film = part_playing(*body, name, team, heading, body_place(*this));
  if (shadow != nullptr) film = overlaid(part_playing(*shadow, name, team, heading, body_place(*this)), film);
  if (turret == nullptr) return film;
  return overlaid(film, part_playing(*turret, name, team, ahead(*this, heading), turret_place(*this, heading)));
}

Film Subject::turning() const {
  Film film;
  for (int step = 0; step < body->headings; ++step) {
    const int now = (heading + step) % body->headings;
    film.add(posed(*this, now, ahead(*this, now)), heading_ms(body->headings));
  }
  return film;
}

Film Subject::aiming() const {
  Film film;
  for (int step = 0; step < turret->headings; ++step)
    film.add(posed(*this, heading, (ahead(*this, heading) + step) % turret->headings), heading_ms(turret->headings));
  return film;
}

}  // namespace kiln::gallery

#include "spritekiln/atlas.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

std::span<const Position> find_place(const Sprite& sprite, MarkKind kind, std::string_view name, const Pose& pose) {
  for (const Marker& marker : sprite.markers) {
    if (marker.kind != kind || marker.name != name) continue;
    return sprite.place_of(marker, sprite.heading_at(pose.angle), sprite.frame_at(pose));
  }
  return {};
}

}  // namespace

int Animation::frame_at(std::int64_t time_ms) const {
  assert(!frames.empty() && frames.size() == durations.size());
  const int count = static_cast<int>(frames.size());
  const int steps = play == Play::pingpong && count > 2 ? 2 * count - 2 : count;
  const auto index_of = [count](int step) { return step < count ? step : 2 * count - 2 - step; };

  std::int64_t length = 0;
  for (int step = 0; step < steps; ++step) length += durations[index_of(step)];
  if (length <= 0 || time_ms <= 0) return frames.front();
  std::int64_t left = play == Play::once ? time_ms : time_ms % length;
  for (int step = 0; step < steps; ++step) {
    left -= durations[index_of(step)];
    if (left < 0) return frames[index_of(step)];
  }
  return frames.back();
}

int Sprite::heading_at(double angle) const {
  if (!std::isfinite(angle)) return 0;
  const auto nearest = static_cast<int>(std::floor(std::fmod(angle, 360) * headings / 360 + 0.5));
  return (nearest + headings) % headings;
}

const Animation* Sprite::animation(std::string_view name) const {
  const auto found = std::ranges::find(animations, name, &Animation::name);
  return found == animations.end() ? nullptr : &*found;
}

const Cell& Sprite::cell(int team, int heading, int frame) const {
  assert(team >= 0 && team < std::max(1, static_cast<int>(teams.size())));
  assert(heading >= 0 && heading < headings && frame >= 0 && frame < frames);
  return cells[(static_cast<std::size_t>(team) * headings + heading) * frames + frame];
}

const Cell& Sprite::cell(const Pose& pose) const {
  const auto team = std::ranges::find(teams, pose.team);
  return cell(team == teams.end() ? 0 : static_cast<int>(team - teams.begin()), heading_at(pose.angle), frame_at(pose));
}

int Sprite::frame_at(const Pose& pose) const {
  const Animation* named = animation(pose.animation);
  return (named != nullptr ? *named : animations.front()).frame_at(pose.time_ms);
}

const Corners& Sprite::place_of(const Marker& marker, int heading, int frame) const {
  return marker.places[static_cast<std::size_t>(heading) * frames + frame];
}

std::optional<Position> Sprite::point(std::string_view name, const Pose& pose) const {
  const std::span<const Position> place = find_place(*this, MarkKind::point, name, pose);
  return place.empty() ? std::nullopt : std::optional(place.front());
}

std::span<const Position> Sprite::hitbox(std::string_view name, const Pose& pose) const {
  return find_place(*this, MarkKind::hitbox, name, pose);
}

const Sprite* Atlas::find(std::string_view key) const {
  const auto found = std::ranges::lower_bound(sprites, key, std::less<>{}, &Sprite::key);
  return found != sprites.end() && found->key == key ? &*found : nullptr;
}

ImageView Atlas::pixels(const Cell& cell) const {
  return cell.rect.empty() ? ImageView{} : pages[cell.page].crop(cell.rect);
}

}  // namespace kiln

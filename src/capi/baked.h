#pragma once

#include "capi/views.h"
#include "spritekiln/bake.h"

namespace kiln::capi {

class SpriteView : public kiln_sprite {
 public:
  explicit SpriteView(const Sprite& sprite);
  [[nodiscard]] const Sprite& source() const { return *source_; }

 private:
  const Sprite* source_;
  std::vector<kiln_position> mounts_;
  ViewList<kiln_animation> animations_;
};

class MapView : public kiln_map {
 public:
  explicit MapView(const Map& map);

 private:
  ViewList<kiln_terrain> terrains_;
  ViewList<kiln_map_object> objects_;
};

class OwnedBaked : public kiln_baked {
 public:
  explicit OwnedBaked(Baked baked);
  [[nodiscard]] const Atlas& atlas() const { return source_.atlas; }

 private:
  Baked source_;
  ViewList<kiln_image> pages_;
  ViewList<kiln_sprite, SpriteView> sprites_;
  ViewList<kiln_team> teams_;
  ViewList<kiln_sound> sounds_;
  ViewList<kiln_map, MapView> maps_;
  WarningList warnings_;
};

}  // namespace kiln::capi

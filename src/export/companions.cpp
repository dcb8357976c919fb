#include "export/companions.h"

#include "core/file_name.h"
#include "spritekiln/codec.h"

namespace kiln {

Companions world_files(std::span<const Sound> sounds, std::span<const Map> maps) {
  Companions made;
  for (const Sound& sound : sounds) {
    const std::string& path = made.paths.sounds[sound.key] = "sounds/" + file_name_for(sound.key, ".wav");
    made.files.push_back({path, encode_wav(sound)});
  }
  for (const Map& map : maps) {
    const std::string stem = file_name_for(map.key, "");
    const std::string text = write_tiled_map(map, stem + ".tiles.png");
    made.files.push_back({"maps/" + stem + ".tiles.png", encode_png(map.tileset)});
    made.files.push_back({"maps/" + stem + ".png", encode_png(draw_map(map))});
    made.files.push_back({made.paths.maps[map.key] = "maps/" + stem + ".tmj", Bytes(text.begin(), text.end())});
  }
  return made;
}

}  // namespace kiln

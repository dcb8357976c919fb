#include "export/sprite_files.h"

#include <algorithm>
#include <unordered_map>

#include "core/ascii.h"
#include "core/file_name.h"

namespace kiln::exports {
namespace {

// Leaves most of Windows' 260 characters to the game's own folder.
constexpr std::size_t longest_path = 100;

/// Whether `key`, in lower case, is safe words with `/` between its folders and `.` only in its last part.
bool is_safe_path(std::string_view key) {
  if (key.size() > longest_path || key.find('/', key.find('.')) != std::string_view::npos) return false;
  for (std::size_t start = 0; start <= key.size();) {
    const std::string_view word = key.substr(start, key.find_first_of("/.", start) - start);
    if (word.empty() || file_name_for(word, "") != word) return false;
    start += word.size() + 1;
  }
  return true;
}

/// Removes the leading items that belong to `sprite`, and gives them.
template <class Item>
std::span<const Item> take(std::span<const Item>& items, const Sprite& sprite) {
  const auto end = std::ranges::find_if(items, [&](const Item& item) { return item.sprite != &sprite; });
  const std::span<const Item> taken(items.begin(), end);
  items = items.subspan(taken.size());
  return taken;
}

}  // namespace

std::vector<SpriteFiles> split_by_sprite(const Catalog& catalog) {
  std::unordered_map<std::string, int> spellings;
  for (const Sprite& sprite : catalog.atlas->sprites) ++spellings[lower_case(sprite.key)];

  std::span<const Frame> frames = catalog.frames;
  std::span<const Track> tracks = catalog.tracks;
  std::vector<SpriteFiles> parts;
  for (const Sprite& sprite : catalog.atlas->sprites) {
    // People type these paths, so the key is kept wherever it can be.
    const std::string folded = lower_case(sprite.key);
    const bool keep = spellings[folded] == 1 && is_safe_path(folded);
    const std::size_t first_frame = catalog.frames.size() - frames.size();
    parts.push_back({&sprite, keep ? sprite.key : file_name_for(sprite.key, ""), take(frames, sprite),
                     take(tracks, sprite), first_frame});
  }
  return parts;
}

}  // namespace kiln::exports

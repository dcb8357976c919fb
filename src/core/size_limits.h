#pragma once

#include <cstdint>

#include "spritekiln/result.h"

/// Input past any of these is refused before memory is spent on it.
namespace kiln::limits {

inline constexpr std::int64_t megapixel = 1'000'000;
inline constexpr std::int64_t mebibyte = 1 << 20;

inline constexpr int image_side = 65'535;
inline constexpr std::int64_t image_pixels = 100 * megapixel;  // all frames together
inline constexpr std::int64_t layer_pixels = 500 * megapixel;  // all layers of all frames, to flatten them
inline constexpr std::int64_t image_file_bytes = 256 * mebibyte;

inline constexpr int video_side = 4'096;
inline constexpr int video_frames = 36'000;
inline constexpr int video_seconds = 60;  // of the part that is looked at
inline constexpr int video_poses = 48;
inline constexpr int video_pose_side = 1'024;

inline constexpr std::int64_t manifest_bytes = 32 * mebibyte;
inline constexpr int manifest_depth = 64;
inline constexpr int manifest_sprites = 200'000;

inline constexpr int manifest_sounds = 10'000;
inline constexpr int sound_seconds = 30;
inline constexpr int voiced_seconds = 3'600;  // all sounds and their notes together

inline constexpr int manifest_maps = 256;
inline constexpr int map_side = 512;
inline constexpr int generated_map_side = 256;

inline constexpr int smallest_tile = 4;
inline constexpr int tile_side = 1'024;
inline constexpr int tiles_across = 32;  // of a sheet, and as many down
inline constexpr int tile_variants = 16;

inline constexpr int sheet_mends = 4'096;  // places to keep, and as many to erase
inline constexpr int sheet_strokes = 1'024;
inline constexpr int brush_width = 512;
inline constexpr int tightest_rim = 16;

inline constexpr int sprite_frames = 1'024;
inline constexpr int sprite_markers = 64;  ///< Of each kind.
inline constexpr int hitbox_corners = 32;
inline constexpr int sprite_headings = 360;
inline constexpr int altitude = 256;
inline constexpr int sprite_teams = 32;
inline constexpr std::int64_t sprite_pixels = 64 * megapixel;

inline constexpr std::int64_t bake_cells = 2'000'000;
inline constexpr std::int64_t bake_pixels = 2'048 * megapixel;

inline constexpr int page_padding = 1'024;  // wider than any mipmap chain needs

inline constexpr std::int64_t program_memory_bytes = 256 * mebibyte;

/// Refuses an image with no pixels, or one past `image_side` or `image_pixels`.
[[nodiscard]] Result<void> check_image(std::int64_t width, std::int64_t height, std::int64_t frames = 1);

}  // namespace kiln::limits

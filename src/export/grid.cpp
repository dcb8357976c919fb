// For each sprite, a picture of equal cells for each team, and one JSON file.
#include "export/grid.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/fail.h"
#include "core/file_name.h"
#include "core/size_limits.h"
#include "export/atlas_format.h"
#include "export/cells.h"
#include "export/marker_json.h"
#include "export/sprite_files.h"
#include "export/writers.h"
#include "manifest/json.h"
#include "spritekiln/codec.h"

namespace kiln {
namespace {

/// What most phones' graphics take.
constexpr int largest_safe_texture = 8192;

/// A row for each animation, and within it each heading.
class SpriteGrid {
 public:
  explicit SpriteGrid(const Sprite& sprite)
      : sprite_(sprite), rows_(static_cast<int>(sprite.animations.size()) * sprite.headings) {
    for (const Animation& each : sprite.animations) columns_ = std::max(columns_, static_cast<int>(each.frames.size()));
  }

  [[nodiscard]] Result<Size> size() const {
    const auto [w, h] = std::pair(std::int64_t{columns_} * sprite_.size.w, std::int64_t{rows_} * sprite_.size.h);
    if (const auto fits = limits::check_image(w, h); !fits) {
      return fail(fmt::format("in the grid of {}, {}", in_quotes(sprite_.key), fits.error().cause),
                  "make it smaller, or give it fewer frames or headings");
    }
    return Size{static_cast<int>(w), static_cast<int>(h)};
  }

  /// Calls `put` with a heading, a frame and the corner of its cell.
  template <class Put>
  void for_each_cell(const Put& put) const {
    for (int row = 0; row < rows_; ++row) {
      const std::vector<int>& frames = sprite_.animations[row / sprite_.headings].frames;
      for (int column = 0; column < std::ssize(frames); ++column) {
        put(row % sprite_.headings, frames[column], Point{column * sprite_.size.w, row * sprite_.size.h});
      }
    }
  }

  /// `more` has further members.
  [[nodiscard]] std::string json(const std::string& image, const JsonText& more) const {
    JsonText json = JsonText::object();
    json.new_line("\n  ").add("format", "spritekiln-grid").add("version", 1).add("image", image);
    json.new_line("\n  ").add("cell_width", sprite_.size.w).add("cell_height", sprite_.size.h);
    json.add("columns", columns_).add("rows", rows_);
    json.new_line("\n  ").add("pivot", sprite_.pivot).add("scale", sprite_.scale).add("headings", sprite_.headings);
    json.add_members_of(more);
    std::vector<JsonText> rows(rows_);
    for (int row = 0; row < rows_; ++row) rows[row] = describe_row(row);
    return json.new_line("\n  ")
               .add("animations", JsonText::lines("\n    ", rows, std::identity()))
               .new_line("\n")
               .text() +
           '\n';
  }

 private:
  [[nodiscard]] JsonText describe_row(int row) const {
    const Animation& animation = sprite_.animations[row / sprite_.headings];
    const int heading = row % sprite_.headings;
    JsonText json = JsonText::object({{"name", animation.name}, {"heading", heading}});
    if (const auto facing = exports::facing_name(sprite_, heading)) json.add("facing", *facing);
    json.add("row", row).add("first", row * columns_).add("frames", animation.frames.size());
    json.add("durations", animation.durations).add("play", atlas_format::play_names[static_cast<int>(animation.play)]);
    if (!sprite_.mounts.empty()) json.add("mount", sprite_.mounts[heading]);
    add_markers(json, sprite_, "", [&](const Marker& marker) {
      return JsonText::list(animation.frames,
                            [&](int frame) { return describe_place(sprite_.place_of(marker, heading, frame)); });
    });
    return json;
  }

  const Sprite& sprite_;
  int rows_;
  int columns_ = 1;
};

}  // namespace

Result<Export> exports::write_grid(const Catalog& catalog) {
  const Atlas& atlas = *catalog.atlas;
  Export made;
  for (const SpriteFiles& files : split_by_sprite(catalog)) {
    const Sprite& sprite = *files.sprite;
    const SpriteGrid grid(sprite);
    const Result<Size> size = grid.size();
    if (!size) return fail(size.error());
    if (std::max(size->w, size->h) > largest_safe_texture) {
      made.warnings.push_back({.cause = fmt::format("the grid of {} is {}x{}, and many devices take no side past {}",
                                                    in_quotes(sprite.key), size->w, size->h, largest_safe_texture),
                               .mend = "make it smaller, split it, or load the atlas"});
    }
    JsonText teams = JsonText::object();
    for (int team = 0; team < std::max(1, static_cast<int>(sprite.teams.size())); ++team) {
      Image picture(*size);
      grid.for_each_cell([&](int heading, int frame, Point corner) {
        const Cell& cell = sprite.cell(team, heading, frame);
        if (!cell.rect.empty()) picture.paste(atlas.pixels(cell), corner.x + cell.offset.x, corner.y + cell.offset.y);
      });
      const Bytes file = encode_png(picture);
      if (team == 0) made.files.push_back({"grid/" + files.path + ".png", file});
      if (sprite.teams.empty()) continue;
      const std::string path = fmt::format("{}@{}", files.path, file_name_for(sprite.teams[team], ".png"));
      made.files.push_back({"grid/" + path, file});
      teams.add(sprite.teams[team], last_part(path));
    }
    const JsonText more = JsonText::object({{"premultiplied", atlas.premultiplied}, {"teams", teams}});
    made.files.push_back(text_file("grid/" + files.path + ".json", grid.json(last_part(files.path) + ".png", more)));
  }
  return made;
}

std::vector<Animation> row_animations(std::span<const int> rows, std::span<const int> durations) {
  std::vector<Animation> animations;
  int frame = 0;
  for (const int count : rows) {
    Animation row{rows.size() == 1 ? "default" : fmt::format("row-{}", animations.size())};
    for (const int end = frame + count; frame < end; ++frame) {
      row.frames.push_back(frame);
      row.durations.push_back(durations[frame]);
    }
    if (count > 0) animations.push_back(std::move(row));
  }
  return animations;
}

Result<LoneGrid> grid_of_rows(std::span<const Image> frames, std::span<const int> rows, std::span<const int> durations,
                              const std::string& image) {
  const Size cell = frames.front().size();
  Sprite sprite{.key = image, .size = cell, .pivot = {cell.w / 2.0, cell.h / 2.0}};
  sprite.animations = row_animations(rows, durations);
  const SpriteGrid grid(sprite);
  return grid.size().map([&](Size size) {
    LoneGrid made{Image(size),
                  grid.json(image, JsonText::object({{"premultiplied", false}, {"teams", JsonText::object()}}))};
    grid.for_each_cell(
        [&](int /*heading*/, int at, Point corner) { made.picture.paste(frames[at], corner.x, corner.y); });
    return made;
  });
}

}  // namespace kiln

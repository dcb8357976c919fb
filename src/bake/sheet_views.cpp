#include "bake/sheet_views.h"

#include <algorithm>
#include <set>

#include "bake/painted_light.h"
#include "bake/sprite_pictures.h"
#include "core/pixel.h"
#include "shape/measures.h"
#include "sizing/sizing.h"
#include "transform/line_map.h"

namespace kiln {
namespace {

/// Art with more has no palette to keep to.
constexpr std::size_t most_palette_colors = 1024;

/// A trimmed picture, and its corner in the frame.
struct Sight {
  Image pixels;
  Point at;
};

Sight trimmed_sight(const Image& picture, Point at) {
  const Rect box = content_bounds(picture);
  return {Image(picture.crop(box)), {at.x + box.x, at.y + box.y}};
}

Palette colors_in(std::span<const Image> frames) {
  std::set<std::uint32_t> seen;
  Palette palette;
  for (const Image& frame : frames) {
    for (const Rgba color : frame.pixels()) {
      const Rgba opaque{color.r, color.g, color.b, 255};
      if (color.a != 0 && seen.insert(bits_of(opaque)).second) palette.push_back(opaque);
      if (palette.size() > most_palette_colors) return {};
    }
  }
  return palette;
}

class Viewer {
 public:
  Viewer(const Art& art, std::span<const cleaning::Master> masters)
      : art_(art),
        frames_(std::get<std::vector<Image>>(art.frames)),
        masters_(masters),
        slants_(slant_count(art.turns())) {}

  /// By frame and then slant.
  [[nodiscard]] std::vector<Sight> slants() const {
    const Indexed indexed = index_colors(frames_);
    const Fineness fineness = art_.look.keep_details ? fineness_of(indexed.frames) : Fineness{};
    std::vector<Sight> sights;
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
      if (master_of(frame) != nullptr) {
        for (int slant = 0; slant < slants_; ++slant) sights.push_back(from_master(frame, slant, sights));
        continue;
      }
      for (const Slanted& slanted : slants_of(indexed.frames[frame], indexed.palette, art_.axis(), slants_,
                                              art_.look.keep_details ? &fineness : nullptr)) {
        Image picture(slanted.indices.size());
        std::ranges::transform(slanted.indices.pixels(), picture.row(0),
                               [&](std::uint32_t index) { return indexed.palette[index]; });
        sights.push_back({std::move(picture), slanted.at});
      }
    }
    return sights;
  }

 private:
  [[nodiscard]] const cleaning::Master* master_of(std::size_t frame) const {
    const cleaning::Master* master = masters_.empty() ? nullptr : &masters_[art_.origins[frame].number];
    return master != nullptr && !master->pixels.empty() ? master : nullptr;
  }

  [[nodiscard]] Sight from_master(std::size_t frame, int slant, std::span<const Sight> earlier) const {
    const cleaning::Master& master = *master_of(frame);
    const Affine& adjusted = art_.origins[frame].adjusted;
    const Position across = master.placed.then(adjusted).across;
    const bool was_turned = std::min(std::abs(across.x), std::abs(across.y)) > 1e-9;
    const Rect content = content_bounds(frames_[frame]);
    if (content.empty() || (slant == 0 && !was_turned)) return trimmed_sight(frames_[frame], {});

    const Affine turn = Affine::turn(90.0 * slant / slants_, art_.axis(), art_.axis());
    const Rect box = turned_box(content, turn);
    Image picture = cleaning::view_of(master, adjusted.then(turn), box);
    if (frame > 0) hold_still(picture, box, turn.inverse(), frame, earlier[earlier.size() - slants_]);
    return trimmed_sight(picture, {box.x, box.y});
  }

  /// Round `content` once turned, within the sprite's box.
  [[nodiscard]] Rect turned_box(Rect content, const Affine& turn) const {
    const auto corner = [&](int x, int y) {
      const Position place = turn({1.0 * x, 1.0 * y});
      return Rect{maths::round_to_int(place.x), maths::round_to_int(place.y), 1, 1};
    };
    const Rect box = unite(unite(corner(content.x, content.y), corner(content.right(), content.y)),
                           unite(corner(content.x, content.bottom()), corner(content.right(), content.bottom())));
    const int side = static_cast<int>(turning_side(frames_.front().size(), art_.axis()));
    const Rect square{maths::round_to_int(art_.axis().x - side / 2.0), maths::round_to_int(art_.axis().y - side / 2.0),
                      side, side};
    return intersect(box.grown(2), square);
  }

  /// Frames are frozen after they are shrunk too. What is the same as in the last frame must stay so once turned.
  void hold_still(Image& picture, Rect box, const Affine& back, std::size_t frame, const Sight& last) const {
    const Image& now = frames_[frame];
    for (int y = 0; y < box.h; ++y) {
      for (int x = 0; x < box.w; ++x) {
        const Position place = back({box.x + x + 0.5, box.y + y + 0.5});
        const Rect near =
            intersect({maths::round_to_int(place.x) - 1, maths::round_to_int(place.y) - 1, 2, 2}, now.bounds());
        bool same = true;
        for (int row = near.y; row < near.bottom(); ++row) {
          same = same &&
                 std::equal(now.row(row) + near.x, now.row(row) + near.right(), frames_[frame - 1].row(row) + near.x);
        }
        if (same) picture.at(x, y) = cleaning::pixel_at(last.pixels, box.x + x - last.at.x, box.y + y - last.at.y);
      }
    }
  }

  const Art& art_;
  const std::vector<Image>& frames_;
  std::span<const cleaning::Master> masters_;
  int slants_;
};

/// Makes a view of each heading from those of the slants.
void light_views(Art& art, bool stepped) {
  const int slants = slant_count(art.turns());
  const std::vector<Image> unlit = std::exchange(art.views, {});
  const std::vector<Point> corners_of_unlit = std::exchange(art.view_corners, {});
  const PaintedLight light(std::get<std::vector<Image>>(art.frames), art.team_rule, stepped);
  for (std::size_t first = 0; first < unlit.size(); first += slants) {
    for (int heading = 0; heading < art.turns(); ++heading) {
      const auto [slant, quarters] = bearing_of(heading, art.turns());
      art.views.push_back(
          light.lit(unlit[first + slant], 90.0 * slant / slants, before_quarters(art.look.sun, quarters)));
      art.view_corners.push_back(corners_of_unlit[first + slant]);
    }
  }
}

bool keeps_any(std::span<const cleaning::Master> masters) {
  return std::ranges::any_of(masters, [](const cleaning::Master& master) { return !master.pixels.empty(); });
}

}  // namespace

bool wants_views(const Art& art, std::span<const cleaning::Master> masters) {
  return art.look.sunlit || (keeps_any(masters) && slant_count(art.turns()) > 1);
}

void add_views(Art& art, std::span<const cleaning::Master> masters, const CleanOptions& asked) {
  const bool from_masters = keeps_any(masters);
  for (Sight& sight : Viewer(art, masters).slants()) {
    art.views.push_back(std::move(sight.pixels));
    art.view_corners.push_back(sight.at);
  }

  const bool is_limited = !asked.palette.empty() || asked.colors;
  const bool is_crisp = !from_masters || std::ranges::any_of(masters, &cleaning::Master::crisp);
  const Palette own = is_limited || is_crisp ? colors_in(std::get<std::vector<Image>>(art.frames)) : Palette{};
  if (from_masters && !own.empty()) cleaning::apply_palette(art.views, own);
  if (!art.look.sunlit) return;
  light_views(art, !own.empty());
  if (is_limited && !own.empty()) cleaning::apply_palette(art.views, asked.colors ? own : asked.palette);
}

}  // namespace kiln

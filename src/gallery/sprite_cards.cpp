#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bake/sheet_parts.h"
#include "gallery/html.h"

namespace kiln::gallery {
namespace {

// The room for a picture, in CSS pixels, on a card and in the dialogue. gallery.css leaves at least this much.
constexpr int card_room = 144;
constexpr int detail_room = 200;

/// The zoom at which most of the cards fit. They share it, so that a bullet is smaller than a tank.
int common_zoom(std::span<const Exhibit> exhibits, int scale) {
  if (exhibits.empty()) return 1;
  std::vector<int> sides;
  for (const Exhibit& exhibit : exhibits) sides.push_back(side_of(exhibit.shown().thumbnail, scale));
  std::ranges::sort(sides);
  return std::clamp(card_room / sides[sides.size() * 3 / 4], 1, largest_zoom);
}

std::string describe(const Animation& animation) {
  if (animation.frames.size() == 1) return "still";
  const double seconds =
      std::round(std::accumulate(animation.durations.begin(), animation.durations.end(), 0.0) / 10) / 100;
  const char* play = animation.play == Play::once       ? ", once"
                     : animation.play == Play::pingpong ? ", there and back"
                                                        : "";
  return fmt::format("{}, {:g}\u00A0s{}", counted(animation.frames.size(), "frame"), seconds, play);
}

struct Figure {
  const Picture* picture = nullptr;
  std::string name;
  std::string facts;
};

std::vector<Figure> figures_of(const Exhibit& exhibit) {
  const Pictures& shown = exhibit.shown();
  std::vector<Figure> figures;
  figures.reserve(shown.animations.size());
  for (const auto& [animation, picture] : shown.animations)
    figures.push_back({&picture, animation->name, describe(*animation)});
  if (shown.turn) figures.push_back({&*shown.turn, "turning", counted(exhibit.sprite->headings, "heading")});
  if (shown.aim) figures.push_back({&*shown.aim, "aiming", counted(exhibit.turret->headings, "heading")});
  if (exhibit.turret != nullptr)
    figures.push_back({&exhibit.alone.thumbnail, "alone", "without " + exhibit.turret->key});
  return figures;
}

std::string figure_list(const Exhibit& exhibit, int scale) {
  const std::vector<Figure> figures = figures_of(exhibit);
  int side = 1;
  for (const Figure& figure : figures) side = std::max(side, side_of(*figure.picture, scale));
  const double zoom = zoom_for(side, detail_room, largest_zoom);
  std::string html;
  for (const auto& [picture, name, facts] : figures) {
    html += fmt::format(R"(<li><a href="{}"><span class="stage">{}</span><b>{}</b> <small>{}</small></a></li>)",
                        picture->path, image_tag(*picture, zoom, scale), escaped(name), escaped(facts));
  }
  return html;
}

std::string facts_of(const Exhibit& exhibit, int scale) {
  const Sprite& sprite = *exhibit.sprite;
  const Size size = exhibit.shown().thumbnail.size;
  std::string facts = fmt::format("{}×{}", size.w / scale, size.h / scale);
  if (exhibit.turret != nullptr) return "with " + breakable(exhibit.turret->key);
  if (sprite.animations.size() > 1) return facts + " · " + counted(sprite.animations.size(), "animation");
  if (sprite.frames > 1) return facts + " · " + counted(sprite.frames, "frame");
  return sprite.headings > 1 ? facts + " · " + counted(sprite.headings, "heading") : facts;
}

std::string card_of(const Exhibit& exhibit, int most_zoom, int scale) {
  const Pictures& shown = exhibit.shown();
  const double zoom = zoom_for(side_of(shown.thumbnail, scale), card_room, most_zoom);
  return fmt::format(
      R"(<li data-key="{key}" data-gif="{gif}" data-still="{still}"><a href="{thumbnail}"><span class="stage">{image})"
      R"(</span><b>{label}</b> <small>{facts}</small></a><template>{figures}</template></li>)"
      "\n",
      fmt::arg("key", escaped(exhibit.sprite->key)), fmt::arg("label", breakable(exhibit.sprite->key)),
      fmt::arg("gif", shown.gif), fmt::arg("still", shown.still), fmt::arg("thumbnail", shown.thumbnail.path),
      fmt::arg("image", image_tag(shown.thumbnail, zoom, scale)), fmt::arg("facts", facts_of(exhibit, scale)),
      fmt::arg("figures", figure_list(exhibit, scale)));
}

}  // namespace

std::string sprite_cards(std::span<const Exhibit> exhibits, int scale) {
  const int zoom = common_zoom(exhibits, scale);
  std::string cards;
  for (const Exhibit& exhibit : exhibits) cards += card_of(exhibit, zoom, scale);
  return cards;
}

}  // namespace kiln::gallery

#include "gallery/page.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bake/sheet_parts.h"
#include "core/embedded.h"

namespace kiln {

std::span<const EmbeddedFile> gallery_page_files();

namespace gallery {
namespace {

// The room for a picture, in CSS pixels, on a card and in the dialogue. gallery.css leaves at least this much.
constexpr int card_room = 144;
constexpr int detail_room = 200;
constexpr int largest_zoom = 8;

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    const bool special = std::string_view("&<>\"'\r").find(letter) != std::string_view::npos;
    html += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return html;
}

/// A long key breaks between its words.
std::string breakable(std::string_view key) {
  std::string html;
  for (const char letter : escaped(key)) {
    html += letter;
    if (letter == '.' || letter == '_' || letter == '/') html += "<wbr>";
  }
  return html;
}

/// The longest side of a picture, in the atlas's pixels.
int side_of(const Picture& picture, int scale) { return std::max(picture.size.w, picture.size.h) / scale; }

/// Whole where it can be, which keeps pixels square.
double zoom_for(int side, int room, int most) { return side > room ? 1.0 * room / side : std::min(room / side, most); }

/// The zoom at which most of the cards fit. They share it, so that a bullet is smaller than a tank.
int common_zoom(std::span<const Exhibit> exhibits, int scale) {
  if (exhibits.empty()) return 1;
  std::vector<int> sides;
  for (const Exhibit& exhibit : exhibits) sides.push_back(side_of(exhibit.thumbnail, scale));
  std::ranges::sort(sides);
  return std::clamp(card_room / sides[sides.size() * 3 / 4], 1, largest_zoom);
}

/// A picture's path holds nothing that HTML or a URL would take amiss.
std::string image_tag(const Picture& picture, double zoom, int scale) {
  const auto shown = [&](int length) { return std::max(1, static_cast<int>(length * zoom / scale)); };
  return fmt::format(R"(<img src="{}" width="{}" height="{}" alt="" loading="lazy"{}>)", picture.path,
                     shown(picture.size.w), shown(picture.size.h), zoom < 1 ? R"( class="reduced")" : "");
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

std::string figures_of(const Exhibit& exhibit, int scale) {
  int side = exhibit.turn ? side_of(*exhibit.turn, scale) : 1;
  for (const Picture& picture : exhibit.animations) side = std::max(side, side_of(picture, scale));
  const double zoom = zoom_for(side, detail_room, largest_zoom);
  const auto figure = [&](const Picture& picture, const std::string& name, const std::string& facts) {
    return fmt::format(R"(<li><a href="{}"><span class="stage">{}</span><b>{}</b> <small>{}</small></a></li>)",
                       picture.path, image_tag(picture, zoom, scale), escaped(name), facts);
  };
  std::string html;
  for (std::size_t index = 0; index < exhibit.animations.size(); ++index) {
    const Animation& animation = exhibit.sprite->animations[index];
    html += figure(exhibit.animations[index], animation.name, describe(animation));
  }
  if (exhibit.turn) html += figure(*exhibit.turn, "turning", counted(exhibit.sprite->headings, "heading"));
  return html;
}

std::string facts_of(const Exhibit& exhibit, int scale) {
  const Sprite& sprite = *exhibit.sprite;
  std::string facts = fmt::format("{}×{}", exhibit.thumbnail.size.w / scale, exhibit.thumbnail.size.h / scale);
  if (sprite.animations.size() > 1) return facts + " · " + counted(sprite.animations.size(), "animation");
  if (sprite.frames > 1) return facts + " · " + counted(sprite.frames, "frame");
  return sprite.headings > 1 ? facts + " · " + counted(sprite.headings, "heading") : facts;
}

std::string card_of(const Exhibit& exhibit, int most_zoom, int scale) {
  const double zoom = zoom_for(side_of(exhibit.thumbnail, scale), card_room, most_zoom);
  return fmt::format(
      R"(<li data-key="{key}" data-gif="{gif}" data-still="{still}"><a href="{thumbnail}"><span class="stage">{image})"
      R"(</span><b>{label}</b> <small>{facts}</small></a><template>{figures}</template></li>)"
      "\n",
      fmt::arg("key", escaped(exhibit.sprite->key)), fmt::arg("label", breakable(exhibit.sprite->key)),
      fmt::arg("gif", exhibit.gif), fmt::arg("still", exhibit.still), fmt::arg("thumbnail", exhibit.thumbnail.path),
      fmt::arg("image", image_tag(exhibit.thumbnail, zoom, scale)), fmt::arg("facts", facts_of(exhibit, scale)),
      fmt::arg("figures", figures_of(exhibit, scale)));
}

std::string fill_page(std::string_view form, std::span<const Exhibit> exhibits, const PageOptions& options) {
  const int zoom = common_zoom(exhibits, options.scale);
  std::string cards;
  for (const Exhibit& exhibit : exhibits) cards += card_of(exhibit, zoom, options.scale);
  std::string team;
  if (options.team != nullptr) {
    team = fmt::format(R"(<span class="team" style="--team: {}">{} team</span>)", to_hex(options.team->color),
                       escaped(options.team->name));
  }
  return fmt::format(fmt::runtime(form), fmt::arg("title", escaped(options.title)),
                     fmt::arg("count", counted(exhibits.size(), "sprite")), fmt::arg("team", team),
                     fmt::arg("cards", cards));
}

}  // namespace

std::vector<ExportFile> page_files(std::span<const Exhibit> exhibits, const PageOptions& options) {
  std::vector<ExportFile> files;
  for (const EmbeddedFile& file : gallery_page_files()) {
    const std::string text =
        file.path == page_name ? fill_page(file.content, exhibits, options) : std::string(file.content);
    files.push_back({std::string(file.path), Bytes(text.begin(), text.end())});
  }
  return files;
}

}  // namespace gallery
}  // namespace kiln

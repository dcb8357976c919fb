#include "gallery/html.h"

#include <fmt/core.h>

#include <algorithm>

namespace kiln::gallery {

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    const bool special = std::string_view("&<>\"'\r").find(letter) != std::string_view::npos;
    html += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return html;
}

std::string breakable(std::string_view key) {
  std::string html;
  for (const char letter : escaped(key)) {
    html += letter;
    if (letter == '.' || letter == '_' || letter == '/') html += "<wbr>";
  }
  return html;
}

int side_of(const Picture& picture, int scale) { return std::max(picture.size.w, picture.size.h) / scale; }

double zoom_for(int side, int room, int most) { return side > room ? 1.0 * room / side : std::min(room / side, most); }

std::string image_tag(const Picture& picture, double zoom, int scale) {
  const auto shown = [&](int length) { return std::max(1, static_cast<int>(length * zoom / scale)); };
  return fmt::format(R"(<img src="{}" width="{}" height="{}" alt="" loading="lazy"{}>)", picture.path,
                     shown(picture.size.w), shown(picture.size.h), zoom < 1 ? R"( class="reduced")" : "");
}

}  // namespace kiln::gallery

#include "support/pictures.h"

#include <algorithm>

namespace kiln {

void PrintTo(const Rgba& color, std::ostream* out) { *out << to_hex(color); }
void PrintTo(const Size& size, std::ostream* out) { *out << size.w << 'x' << size.h; }
void PrintTo(const Diagnostic& diagnostic, std::ostream* out) { *out << diagnostic.message(); }

void PrintTo(const Rect& rect, std::ostream* out) {
  *out << rect.w << 'x' << rect.h << " at " << rect.x << ',' << rect.y;
}

void PrintTo(const Image& image, std::ostream* out) {
  constexpr int largest_drawn = 100;
  PrintTo(image.size(), out);
  if (image.width() > largest_drawn || image.height() > largest_drawn) return;
  Palette seen;
  for (int y = 0; y < image.height(); ++y) {
    *out << '\n';
    for (int x = 0; x < image.width(); ++x) {
      const Rgba color = image.at(x, y);
      const auto index = std::ranges::find(seen, color) - seen.begin();
      if (color.a != 0 && index == std::ssize(seen)) seen.push_back(color);
      *out << (color.a == 0 ? '.' : static_cast<char>('a' + index % 26));
    }
  }
}

Image test::picture(const std::vector<std::string_view>& rows, const std::map<char, Rgba>& legend) {
  Image image(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (const auto found = legend.find(rows[y].at(x)); found != legend.end()) image.at(x, y) = found->second;
    }
  }
  return image;
}

}  // namespace kiln

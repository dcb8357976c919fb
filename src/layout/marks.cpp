#include "layout/marks.h"

#include <iterator>

#include "shape/measures.h"

namespace kiln::cleaning {
namespace {

// A spark is more solid than this, and a smudge is not.
constexpr int faint_alpha = 48;
// A spark is at least a whole art pixel, and a drawing is seldom more than this many of those long.
constexpr int finest_detail_ratio = 160;
// Letters are under this share of a drawing's height.
constexpr int letter_percent = 60;
// A pixel of lettering lies within this of its ink.
constexpr int ink_spread = 36;
// Captions are written in black, white or grey.
constexpr int neutral_chroma = 48;
// A watermark lies within this share of the sheet's shorter side from a corner.
constexpr int corner_percent = 14;

struct Ink {
  Rgba color;
  int strength = 0;
};

/// The most solid pixel of the shape.
Ink ink_of(ImageView matte, const Shape& shape) {
  Ink ink;
  shape.each_pixel([&](int x, int y) {
    if (matte.at(x, y).a > ink.strength) ink = {matte.at(x, y), matte.at(x, y).a};
  });
  return ink;
}

/// A thin stroke may be a paler shade of its ink, but no other hue.
bool is_one_ink(ImageView matte, const Shape& shape, Rgba ink) {
  const Rgba paler = mix(ink, luma(ink) < 128 ? rgb(0xffffff) : rgb(0), whole / 2);
  std::int64_t others = 0;
  shape.each_pixel([&](int x, int y) {
    others += matte.at(x, y).a >= 128 && distance_from_mixes(matte.at(x, y), paler, ink) > ink_spread ? 1 : 0;
  });
  return others * 10 <= shape.area;
}

/// How many strokes a line through the middle of the shape crosses.
int strokes_of(ImageView matte, const Shape& word, int strength) {
  int most = 0;
  for (const int percent : {35, 50, 65}) {
    const int y = word.box.y + word.box.h * percent / 100;
    int strokes = 0;
    bool inked = false;
    for (int x = word.box.x; x < word.box.right(); ++x) {
      const bool here = matte.at(x, y).a * 2 > strength;
      strokes += here && !inked ? 1 : 0;
      inked = here;
    }
    most = std::max(most, strokes);
  }
  return most;
}

/// Joins parts that stand side by side on one line. Each word lists its parts.
std::vector<std::vector<int>> chain_words(const std::vector<Shape>& parts, const std::vector<int>& letters) {
  DisjointSets sets(letters.size());
  for (int a = 0; a < std::ssize(letters); ++a) {
    const Rect first = parts[letters[a]].box;
    // Parts come in order of their tops, so the later ones soon lie wholly below.
    for (int b = a + 1; b < std::ssize(letters) && parts[letters[b]].box.y < first.bottom() + first.h; ++b) {
      const Rect second = parts[letters[b]].box;
      const int tall = std::max(first.h, second.h);
      const bool level = unite(first, second).h * 2 <= tall * 3;
      if (level && gap_between(first, second) * 2 <= tall * 3) sets.join(a, b);
    }
  }
  std::vector<std::vector<int>> words(letters.size());
  for (int at = 0; at < std::ssize(letters); ++at) words[sets.find(at)].push_back(letters[at]);
  std::erase_if(words, [](const auto& word) { return word.empty(); });
  return words;
}

struct Word {
  std::vector<int> parts;
  Rect box;
  bool text = false;   // reads as writing by itself
  bool glyph = false;  // could be a frame's number, if others line up with it
};

Word judge_word(ImageView matte, const std::vector<Shape>& parts, std::vector<int> members) {
  constexpr int least_strokes = 4;
  constexpr int filled_percent = 80;
  Shape whole_word;
  for (const int member : members) whole_word.absorb(parts[member]);
  Word word{std::move(members), whole_word.box};
  const Ink ink = ink_of(matte, whole_word);
  if (word.box.h < 4 || !is_one_ink(matte, whole_word, ink.color)) return word;
  std::int64_t inked = 0;
  std::int64_t blobs = 0;
  for (const int member : word.parts) {
    parts[member].each_pixel([&](int x, int y) { inked += matte.at(x, y).a * 2 > ink.strength ? 1 : 0; });
    blobs += parts[member].box.size().area();
  }
  // Sparks and dust are solid; letters are strokes.
  if (inked * 100 > blobs * filled_percent) return word;
  word.text = word.box.w * 2 >= word.box.h * 3 && strokes_of(matte, whole_word, ink.strength) >= least_strokes;
  word.glyph = chroma_of(ink.color) <= neutral_chroma && word.box.w <= 3 * word.box.h;
  return word;
}

/// A caption on a plate of its own: a wide box of two inks, with many strokes of one across the other.
bool is_plate(ImageView matte, const Shape& shape) {
  constexpr int least_strokes = 5;
  const Rect box = shape.box;
  if (box.w * 2 < box.h * 3 || box.h < 8 || shape.area * 3 < box.size().area() * 2) return false;
  std::vector<Rgba> colors;
  shape.each_pixel([&](int x, int y) { colors.push_back(matte.at(x, y)); });
  const Rgba ground = median_color(colors);
  const auto contrast = [&](Rgba color) { return channel_distance(color, ground); };
  const auto ink = colors.begin() + std::ssize(colors) * 9 / 10;
  std::ranges::nth_element(colors, ink, {}, contrast);
  const auto explained = std::ranges::count_if(
      colors, [&, written = *ink](Rgba color) { return distance_from_mixes(color, ground, written) <= ink_spread; });
  const auto strokes = [&](int percent) {
    const Rgba* row = &matte.at(box.x, box.y + box.h * percent / 100);
    const auto inked = [&](int x) { return row[x].a >= 128 && contrast(row[x]) * 2 > contrast(*ink); };
    int count = 0;
    for (int x = 1; x < box.w; ++x) count += inked(x) && !inked(x - 1) ? 1 : 0;
    return count;
  };
  return contrast(*ink) > 2 * ink_spread && explained * 100 >= shape.area * 80 &&
         strokes(40) + strokes(60) >= 2 * least_strokes;
}

/// A design board's palette: a close row of plain, equal boxes.
std::vector<bool> find_swatches(ImageView matte, const std::vector<Shape>& parts) {
  constexpr int least_side = 12;
  std::vector<int> plain;
  for (int at = 0; at < std::ssize(parts); ++at) {
    const Shape& part = parts[at];
    const Point middle = middle_of(part.box);
    const bool boxy = std::min(part.box.w, part.box.h) >= least_side && part.area * 10 >= part.box.size().area() * 9;
    if (boxy && is_one_ink(matte, part, matte.at(middle.x, middle.y))) plain.push_back(at);
  }
  std::vector<bool> swatches(parts.size());
  for (const std::vector<int>& row : chain_words(parts, plain)) {
    const auto color = [&](int at) { return matte.at(middle_of(parts[at].box).x, middle_of(parts[at].box).y); };
    const bool varied =
        std::ranges::any_of(row, [&](int at) { return channel_distance(color(at), color(row[0])) > ink_spread; });
    for (const int at : row) swatches[at] = varied && row.size() >= 3;
  }
  return swatches;
}

/// Long and hollow, with a whole long side on the sheet's edge.
bool is_edge_wedge(const Shape& shape, Size sheet) {
  const Rect box = shape.box;
  const bool lies = box.w > box.h;
  int on_edge = 0;
  shape.each_pixel(
      [&](int x, int y) { on_edge += (lies ? y == 0 || y == sheet.h - 1 : x == 0 || x == sheet.w - 1) ? 1 : 0; });
  return length_of(box) >= 3 * std::min(box.w, box.h) && on_edge * 10 >= length_of(box) * 9 &&
         shape.area * 2 <= box.size().area();
}

bool is_watermark(ImageView matte, const std::vector<Shape>& bodies, Rect box) {
  const Size size = matte.size();
  const int reach = std::min(size.w, size.h) * corner_percent / 100;
  const bool at_side = box.right() <= reach * 2 || box.x >= size.w - reach * 2;
  const bool cornered =
      std::min(box.x, size.w - box.right()) <= reach / 2 && (box.bottom() <= reach || box.y >= size.h - reach);
  const auto beside = [&](const Shape& body) { return gap_between(box, body.box) * 16 < body.box.h; };
  return at_side && cornered && std::ranges::none_of(bodies, beside);
}

}  // namespace

void drop_specks(ImageView matte, std::vector<Shape>& shapes) {
  if (shapes.empty()) return;
  const Shape& typical = typical_shape(shapes);
  const std::int64_t typical_area = typical.area;
  const int detail = std::max(typical.box.w, typical.box.h) / finest_detail_ratio;
  std::erase_if(shapes, [&](const Shape& shape) {
    const int thickness = std::min(shape.box.w, shape.box.h);
    const int length = std::max(shape.box.w, shape.box.h);
    if (length <= detail) return true;
    if (shape.area * 4 >= typical_area) return false;
    // What is left of a frame or a rounded tile hugs the sheet's edge.
    const bool hugs = (thickness <= 3 * detail && length >= 3 * thickness) || is_edge_wedge(shape, matte.size());
    if (touches_edge(shape.box, matte.size()) && hugs) return true;
    const int strength = ink_of(matte, shape).strength;
    const bool sliver =
        shape.area <= std::int64_t{2} * detail * length && std::int64_t{length} * length >= 8 * shape.area;
    // A broad faint shape is a pale spark or a puff of smoke; a ragged or narrow one is noise.
    const bool broad = thickness > 4 + 2 * detail && shape.area * 2 > shape.box.size().area();
    return strength <= (sliver ? 2 * faint_alpha : broad ? faint_alpha * 2 / 3 : faint_alpha);
  });
}

int drop_marks(ImageView matte, std::vector<Shape>& shapes) {
  const std::int64_t typical_area = typical_shape(shapes).area;
  const int body_height = typical_shape(shapes).box.h;
  auto marks = static_cast<int>(std::erase_if(
      shapes, [&](const Shape& shape) { return shape.box.h * 5 < body_height * 2 && is_plate(matte, shape); }));
  // A lamp post among houses is a body, though it has little ink.
  const auto is_body = [&](const Shape& shape) {
    const bool tall = shape.box.h * 100 > body_height * letter_percent;
    return shape.area * (tall ? 20 : 4) >= typical_area;
  };
  const auto slight = std::ranges::stable_partition(shapes, is_body);
  std::vector<Shape> parts(std::make_move_iterator(slight.begin()), std::make_move_iterator(slight.end()));
  shapes.erase(slight.begin(), slight.end());
  const std::vector<Shape>& bodies = shapes;
  std::vector<int> letters;
  std::vector<bool> dropped = find_swatches(matte, parts);
  marks += static_cast<int>(std::ranges::count(dropped, true));
  for (int at = 0; at < std::ssize(parts); ++at) {
    const Rect box = parts[at].box;
    const auto among = [&](const Shape& body) { return !intersect(box, body.box).empty(); };
    if (is_watermark(matte, bodies, box)) {
      dropped[at] = true;
      ++marks;
    }
    if (box.h * 100 <= body_height * letter_percent && std::ranges::none_of(bodies, among)) letters.push_back(at);
  }
  std::vector<Word> words;
  for (auto& members : chain_words(parts, letters)) words.push_back(judge_word(matte, parts, std::move(members)));
  for (const Word& word : words) {
    const auto in_line = [&](const Word& other) {
      const int slack = 1 + word.box.h / 6;
      return (other.glyph || other.text) && std::abs(other.box.h - word.box.h) <= slack;
    };
    const auto fellows = std::ranges::count_if(words, in_line);
    const bool numbering =
        word.glyph && fellows >= 2 && fellows * 4 >= std::ssize(bodies) * 3 && fellows <= 2 * std::ssize(bodies);
    if (!word.text && !numbering) continue;
    ++marks;
    for (int at = 0; at < std::ssize(parts); ++at) {
      if (intersect(parts[at].box, word.box.grown(word.box.h / 2)) == parts[at].box) dropped[at] = true;
    }
  }
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (!dropped[at]) shapes.push_back(std::move(parts[at]));
  }
  return marks;
}

}  // namespace kiln::cleaning

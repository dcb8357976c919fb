// What is on the sheet but is not art: specks, captions and watermarks.
#include "clean/layout.h"

namespace kiln::cleaning {
namespace {

// A spark stands out from the background by this many times the noise; ringing and smudges do not.
constexpr int faint_tolerances = 3;
// A spark is at least a whole art pixel, and a drawing is seldom more than this many of those long.
constexpr int finest_detail_ratio = 160;
// Letters are under this share of a drawing's height.
constexpr int letter_percent = 60;
// A pixel of lettering lies within this of a mixture of its ink and the background.
constexpr int ink_spread = 36;
// Captions are written in black, white or grey.
constexpr int neutral_chroma = 48;
// A watermark lies within this share of the sheet's shorter side from a corner.
constexpr int corner_percent = 14;

struct Ink {
  Rgba color;
  int strength = 0;
};

/// The pixel of the shape that is least like the background, ignoring a checker's phase.
Ink ink_of(const Scene& scene, const Shape& shape) {
  const Background& background = scene.background;
  Ink ink;
  shape.each_pixel([&](int x, int y) {
    int strength = scene.distance.at(x, y);
    if (strength <= ink.strength) return;
    const Rgba color = scene.sheet.at(x, y);
    if (background.kind == BackgroundKind::checker) {
      strength = distance_from_mixes(color, background.colors[0], background.colors[1]);
    }
    if (strength > ink.strength) ink = {color, strength};
  });
  return ink;
}

bool is_one_ink(const Scene& scene, const Shape& shape, Rgba ink) {
  std::int64_t others = 0;
  shape.each_pixel([&](int x, int y) {
    const Rgba color = scene.sheet.at(x, y);
    if (color.a < 128) return;
    const Rgba paper = scene.background.painted() ? scene.background.behind(x, y, color) : ink;
    others += distance_from_mixes(color, paper, ink) > ink_spread ? 1 : 0;
  });
  return others * 10 <= shape.area;
}

/// How many strokes a line through the middle of the shape crosses.
int strokes_of(const Scene& scene, const Shape& word, int strength) {
  int most = 0;
  for (const int percent : {35, 50, 65}) {
    const int y = word.box.y + word.box.h * percent / 100;
    int strokes = 0;
    bool inked = false;
    for (int x = word.box.x; x < word.box.right(); ++x) {
      const bool here = scene.distance.at(x, y) * 2 > strength;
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

Word judge_word(const Scene& scene, const std::vector<Shape>& parts, std::vector<int> members) {
  constexpr int least_strokes = 4;
  constexpr int filled_percent = 80;
  Shape whole_word;
  for (const int member : members) whole_word.absorb(parts[member]);
  Word word{std::move(members), whole_word.box};
  const Ink ink = ink_of(scene, whole_word);
  if (word.box.h < 4 || !is_one_ink(scene, whole_word, ink.color)) return word;
  std::int64_t inked = 0;
  std::int64_t blobs = 0;
  for (const int member : word.parts) {
    parts[member].each_pixel([&](int x, int y) { inked += scene.distance.at(x, y) * 2 > ink.strength ? 1 : 0; });
    blobs += parts[member].box.size().area();
  }
  // Sparks and dust are solid; letters are strokes.
  if (inked * 100 > blobs * filled_percent) return word;
  word.text = word.box.w * 2 >= word.box.h * 3 && strokes_of(scene, whole_word, ink.strength) >= least_strokes;
  word.glyph = chroma_of(ink.color) <= neutral_chroma && word.box.w <= 3 * word.box.h;
  return word;
}

bool is_watermark(const Scene& scene, const std::vector<Shape>& bodies, Rect box) {
  const Size size = scene.sheet.size();
  const int reach = std::min(size.w, size.h) * corner_percent / 100;
  const bool at_side = box.right() <= reach * 2 || box.x >= size.w - reach * 2;
  const bool cornered =
      std::min(box.x, size.w - box.right()) <= reach / 2 && (box.bottom() <= reach || box.y >= size.h - reach);
  const auto beside = [&](const Shape& body) { return gap_between(box, body.box) * 16 < body.box.h; };
  return at_side && cornered && std::ranges::none_of(bodies, beside);
}

}  // namespace

void drop_specks(const Scene& scene, std::vector<Shape>& shapes) {
  if (shapes.empty()) return;
  const Shape& typical = typical_shape(shapes);
  const std::int64_t typical_area = typical.area;
  const int detail = std::max(typical.box.w, typical.box.h) / finest_detail_ratio;
  const int tolerance = scene.background.tolerance;
  const int faint = std::min(tolerance * faint_tolerances, tolerance + 32);
  std::erase_if(shapes, [&](const Shape& shape) {
    const int thickness = std::min(shape.box.w, shape.box.h);
    const int length = std::max(shape.box.w, shape.box.h);
    if (length <= detail) return true;
    if (shape.area * 4 >= typical_area) return false;
    // What is left of a frame or a rounded tile hugs the sheet's edge.
    if (touches_edge(shape.box, scene.sheet.size()) && thickness <= 3 * detail && length >= 3 * thickness) return true;
    const int strength = ink_of(scene, shape).strength;
    const bool sliver =
        shape.area <= std::int64_t{2} * detail * length && std::int64_t{length} * length >= 8 * shape.area;
    // A broad faint shape is a pale spark or a puff of smoke; a ragged or narrow one is noise.
    const bool broad = thickness > 4 + 2 * detail && shape.area * 2 > shape.box.size().area();
    return strength <= (sliver ? 2 * faint : broad ? tolerance * 2 : faint);
  });
}

int drop_marks(const Scene& scene, const std::vector<Shape>& bodies, std::vector<Shape>& parts) {
  const int body_height = typical_shape(bodies).box.h;
  std::vector<int> letters;
  std::vector<bool> dropped(parts.size());
  int marks = 0;
  for (int at = 0; at < std::ssize(parts); ++at) {
    const Rect box = parts[at].box;
    const auto among = [&](const Shape& body) { return !intersect(box, body.box).empty(); };
    if (is_watermark(scene, bodies, box)) {
      dropped[at] = true;
      marks = 1;
    }
    if (box.h * 100 <= body_height * letter_percent && std::ranges::none_of(bodies, among)) letters.push_back(at);
  }
  std::vector<Word> words;
  for (auto& members : chain_words(parts, letters)) words.push_back(judge_word(scene, parts, std::move(members)));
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
  std::vector<Shape> kept;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (!dropped[at]) kept.push_back(std::move(parts[at]));
  }
  parts = std::move(kept);
  return marks;
}

}  // namespace kiln::cleaning

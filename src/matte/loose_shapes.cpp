#include <utility>

#include "matte/judging.h"

namespace kiln::cleaning {
namespace {

/// Joins shapes of like height that stand side by side, so that a caption is judged as a whole.
std::vector<Shape> join_words(std::vector<Shape> letters) {
  std::ranges::stable_sort(letters, {}, [](const Shape& letter) { return letter.box.y; });
  DisjointSets sets(letters.size());
  for (int a = 0; a < std::ssize(letters); ++a) {
    const Rect first = letters[a].box;
    for (int b = a + 1; b < std::ssize(letters) && letters[b].box.y < first.bottom(); ++b) {
      const Rect second = letters[b].box;
      const int tall = std::max(first.h, second.h);
      if (unite(first, second).h * 3 <= tall * 4 && tall > 3 && gap_between(first, second) <= tall) sets.join(a, b);
    }
  }
  for (int at = 0; at < std::ssize(letters); ++at) {
    if (sets.find(at) != at) letters[sets.find(at)].absorb(std::exchange(letters[at], {}));
  }
  std::erase_if(letters, [](const Shape& word) { return word.area == 0; });
  return letters;
}

/// Several strokes in a row, where a spark or a shot is a blob.
bool is_lettering(const Judging& sheet, const Shape& word) {
  constexpr int least_strokes = 5;
  if (word.box.h < 4 || word.box.w < 2 * word.box.h) return false;
  int boldest = 0;
  word.each_pixel([&](int x, int y) { boldest = std::max<int>(boldest, sheet.cutting.distance.at(x, y)); });
  const auto strokes = [&](int percent) {
    const MaskView line =
        sheet.cutting.distance.crop({word.box.x, word.box.y + word.box.h * percent / 100, word.box.w, 1});
    return std::ssize(find_runs(line, boldest * 2 / 3, 255));
  };
  return std::min(strokes(35), strokes(65)) >= least_strokes;
}

}  // namespace

// Every frame has its caption, so one that slips through is outvoted.
void label_loose(const Judging& sheet, std::vector<Shape> shapes) {
  const std::vector<Shape> words = join_words(std::move(shapes));
  std::vector<bool> kept;
  for (const Shape& word : words) {
    const bool thin = std::min(word.box.w, word.box.h) <= 4 * sheet.step;
    kept.push_back(opinion_of(sheet, word).mean >= (is_lettering(sheet, word) ? sure
                                                    : thin                    ? sheet.thin_odds() * 3 / 4
                                                                              : even_odds * 3 / 4));
  }
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Rect box = words[at].box;
    int votes = 0;
    for (std::size_t other = 0; box.h > 4 * sheet.step && other < std::min(words.size(), most_asked); ++other) {
      const Rect theirs = words[other].box;
      const bool level = std::abs(box.y - theirs.y) * 2 <= box.h && std::abs(box.h - theirs.h) * 4 <= box.h;
      votes += !level ? 0 : kept[other] ? 1 : -1;
    }
    if ((kept[at] && votes >= 0) || !sheet.options.despeckle || (sheet.cutting.exact && sheet.cutting.keyed())) {
      paint(sheet.cutting.labels, words[at], art);
    } else {
      sheet.cutting.matte.marks += box.h > 3 ? 1 : 0;
    }
  }
}

}  // namespace kiln::cleaning

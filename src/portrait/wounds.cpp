#include "portrait/wounds.h"

#include <array>

#include "portrait/draws.h"
#include "portrait/icon.h"
#include "portrait/shades.h"

namespace kiln::faces {
namespace {

constexpr int largest_wound = 255;
// A wound is tried at this many sizes.
constexpr int wound_sizes = 3;
// Art that is all trim has no plain patch, and a wound that crosses it is worth this share of one that does not.
constexpr int crossing_percent = 75;
// What is darker than this share of its middle is a line, which may part two limbs, and counts against it.
constexpr int line_percent = 30;
// An icon whose wounds are under this size shows only its first few, since more would be speckle.
constexpr int roomy_side = 7;
constexpr int tried_places = 128;
// A place is chosen at random among those that are nearly as good as the best, so that a roster's scars differ.
constexpr int luck_percent = 40;
// Close by, what is kept clear or is off the body counts as a colour this unlike the skin.
constexpr int barred_clutter = 220;

/// The next size down, or 0.
int smaller(int side) {
  if (side >= least_modelled_side) return side * 3 / 4;
  return side >= 10 ? 7 : side >= 7 ? 5 : side >= 5 ? 3 : 0;
}

/// What that size is worth beside this one. A drawing loses detail, and a model does not.
int smaller_percent(int side) { return side >= least_modelled_side ? 78 : 34; }

Rect box_round(Point at, Size size) { return {at.x - size.w / 2, at.y - size.h / 2, size.w, size.h}; }

/// Only tints the skin, so it may be lost, or touch another wound.
bool is_faint(WoundInk ink) { return ink == WoundInk::none || ink == WoundInk::bruise; }

bool touches(const WoundShape& shape, int x, int y) {
  const auto inked = [&](int i, int j) { return shape.bounds().contains(i, j) && !is_faint(shape.at(i, j)); };
  return inked(x - 1, y) || inked(x + 1, y) || inked(x, y - 1) || inked(x, y + 1);
}

}  // namespace

Skin::Skin(const Anatomy& anatomy, const Image& bare, Rect shown)
    : anatomy_(anatomy), shown_(shown), size_(bare.size()) {
  if (size_ == shown.size()) {
    pitch_ = anatomy.pitch;
    origin_ = {(anatomy.body.x - shown.x) % pitch_, (anatomy.body.y - shown.y) % pitch_};
  }
  cells_ = Image((size_.w - origin_.x) / pitch_, (size_.h - origin_.y) / pitch_);
  for (int y = 0; y < cells_.height(); ++y) {
    for (int x = 0; x < cells_.width(); ++x) cells_.at(x, y) = bare.at(origin_.x + x * pitch_, origin_.y + y * pitch_);
  }
  uses_ = Grid<Use>(cells_.size());
  for (int y = 0; y < cells_.height(); ++y) {
    for (int x = 0; x < cells_.width(); ++x) {
      if (!is_body(cells_, x, y) || on_silhouette(cells_, x, y)) uses_.at(x, y) = Use::edge;
    }
  }
  const Rect covered{shown.x + origin_.x, shown.y + origin_.y, pitch_ > 1 ? cells_.width() * pitch_ : shown.w,
                     pitch_ > 1 ? cells_.height() * pitch_ : shown.h};
  for (const Rect box : anatomy.clear) {
    const Rect area = carried_box(box, covered, cells_.size());
    mark(area, Use::clear);
    // Amid trim a face is a few pixels, on which a wound passes for a beard.
    if (anatomy.busy) mark(area.moved(0, area.h * 2 / 3), Use::wounded);
  }
  shown_ = covered;
  side_ = (anatomy.girth * cells_.height() / covered.h + 6) / 4;
  // A model's tapered ends show less than a drawing's.
  if (side_ >= least_modelled_side) side_ = std::min(largest_wound, side_ * 9 / 8);
  left_ = size_.h < shown.h && side_ < roomy_side ? std::max(1, side_ / 2) : most_scars;
}

Point Skin::cell_of(const Scar& scar) const { return carried({scar.x, scar.y}, shown_, cells_.size()); }

bool Skin::is_flipped(const Scar& scar) const {
  const Image& sketch = anatomy_.sketch;
  const Point at = carried({scar.x, scar.y}, anatomy_.body, sketch.size());
  int lean = 0;
  for (int x = at.x; is_body(sketch, x, at.y); --x) ++lean;
  for (int x = at.x; is_body(sketch, x, at.y); ++x) --lean;
  return lean == 0 ? at.y % 2 != 0 : lean > 0;
}

WoundShape Skin::shape_of(const Scar& scar, int side, bool flipped, int samples) const {
  if (side < least_modelled_side) return drawn_wound(scar.kind, side, flipped);
  return modelled_wound(scar.kind, side, samples, flipped, scar.x * 65599U + scar.y);
}

Grid<std::uint8_t> Skin::patch_round(Rect box, bool crosses) const {
  Grid<std::uint8_t> patch(box.size());
  const Point middle{box.x + box.w / 2, box.y + box.h / 2};
  if (!cells_.bounds().contains(middle.x, middle.y)) return patch;
  const Rgba stuff = cells_.at(middle.x, middle.y);
  const Rect area = intersect(box, cells_.bounds());
  const auto takes = [&](Rgba color, Use use) { return use == Use::free && (crosses || same_material(color, stuff)); };
  std::vector<Point> open = {middle};
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    if (!area.contains(x, y) || patch.at(x - box.x, y - box.y) != 0 || !takes(cells_.at(x, y), uses_.at(x, y)))
      continue;
    patch.at(x - box.x, y - box.y) = 1;
    for (const Point next : {Point{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) open.push_back(next);
  }
  return patch;
}

/// Its score is from 0 to 256: how much of the shape lies on one patch, and how well it shows there.
Skin::Fit Skin::fit_of(const WoundShape& shape, Point at) const {
  const Rect box = box_round(at, shape.size());
  Fit best{.at = at};
  if (!cells_.bounds().contains(at.x, at.y)) return best;
  const Rgba stuff = cells_.at(at.x, at.y);
  // A wound reads when it stands out more than what lies round it does.
  const Rect around = intersect(box, cells_.bounds());
  int clutter = 0;
  bool rings_eye = false;
  for (int y = around.y; y < around.bottom(); ++y) {
    for (int x = around.x; x < around.right(); ++x) {
      const Use use = uses_.at(x, y);
      rings_eye = rings_eye || (use == Use::clear && box.grown(-box.w / 3).contains(x, y));
      clutter += use >= Use::edge ? barred_clutter : unlikeness(cells_.at(x, y), stuff);
    }
  }
  clutter /= around.w * around.h;
  for (const bool crosses : {false, true}) {
    const int worth = (crosses ? crossing_percent : 100) / (rings_eye ? 3 : 1);
    if (crosses && (!anatomy_.busy || side_ >= least_modelled_side || best.score * 100 >= worth * whole_share)) break;
    const Grid<std::uint8_t> patch = patch_round(box, crosses);
    int inked = 0;
    int shown = 0;
    int halved = 0;
    int contrast = 0;
    for (int y = 0; y < box.h; ++y) {
      for (int x = 0; x < box.w; ++x) {
        if (is_faint(shape.at(x, y))) continue;
        ++inked;
        if (patch.at(x, y) == 0) continue;
        ++shown;
        const bool on_line = crosses && luma(cells_.at(box.x + x, box.y + y)) * 100 < luma(stuff) * line_percent;
        // A cut that runs along under a border passes for part of it.
        halved += on_line || (y > 0 && patch.at(x, y - 1) == 0) ? 1 : 0;
        contrast += unlikeness(wound_color(shape.at(x, y), stuff), cells_.at(box.x + x, box.y + y));
      }
    }
    if (shown < 2) continue;
    const int share = (2 * shown - halved) * whole_share / (2 * inked);
    contrast = std::min(contrast / shown, 100);
    const int legible = contrast * whole_share / (contrast + clutter + 20);
    const int score = 1 + share * share * share / (whole_share * whole_share) * legible / whole_share * worth / 100;
    if (score > best.score) best = {.score = score, .at = at, .crosses = crosses};
  }
  return best;
}

void Skin::mark(Rect area, Use use) {
  area = intersect(area, uses_.bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) uses_.at(x, y) = std::max(uses_.at(x, y), use);
  }
}

void Skin::take(const WoundShape& shape, Point at) {
  const Rect box = box_round(at, shape.size());
  for (int y = 0; y < box.h; ++y) {
    for (int x = 0; x < box.w; ++x) {
      if (!is_faint(shape.at(x, y))) mark(Rect{box.x + x, box.y + y, 1, 1}.grown(1 + box.w / 32), Use::wounded);
    }
  }
}

void Skin::place(Scar& scar, Random random) {
  std::vector<Point> free;
  for (int y = 0; y < cells_.height(); ++y) {
    for (int x = 0; x < cells_.width(); ++x) {
      if (uses_.at(x, y) == Use::free) free.push_back({x, y});
    }
  }
  if (free.empty()) return;
  std::array<std::array<WoundShape, 2>, wound_sizes> shapes;
  for (int size = 0, side = side_; size < wound_sizes && side > 0; ++size, side = smaller(side))
    shapes[size] = {shape_of({scar.kind}, side, false), shape_of({scar.kind}, side, true)};

  const Rect body = anatomy_.body;
  int best = 0;
  const WoundShape* best_shape = nullptr;
  for (int attempt = 0; attempt < tried_places; ++attempt) {
    const Point at = free[random.integer(0, static_cast<int>(free.size()) - 1)];
    const Point on_body = carried(at, cells_.bounds(), body.size());
    const Scar tried{scar.kind, body.x + on_body.x, body.y + on_body.y};
    // A wound tells most near the face. It is lost in the dark or on a weapon, and down the middle it passes for a
    // nose.
    const int nearness =
        64 + share_between(std::abs(tried.y - anatomy_.eye_level), body.h * 3 / 5 + 1, body.h / 5) * 3 / 4;
    const int light = 64 + share_between(luma(cells_.at(at.x, at.y)), 15, 60) * 3 / 4;
    const int off_middle = std::abs(2 * on_body.x + 1 - body.w) * 100 / body.w;
    const int aside =
        std::min(170 + share_between(off_middle, 0, 18) / 3, 64 + share_between(off_middle, 80, 40) * 3 / 4);
    int worth = nearness * light / whole_share * aside / whole_share * random.integer(100 - luck_percent, 100);
    for (const auto& pair : shapes) {
      const WoundShape& shape = pair[is_flipped(tried) ? 1 : 0];
      if (shape.empty() || worth * whole_share <= best) break;
      if (const int score = fit_of(shape, at).score * worth; score > best) {
        best = score;
        best_shape = &shape;
        scar = tried;
      }
      worth = worth * smaller_percent(shape.height()) / 100;
    }
  }
  if (best_shape != nullptr) take(*best_shape, cell_of(scar));
}

void Skin::wound(const Scar& scar, Image& face) {
  if (left_ == 0) return;
  const bool flipped = is_flipped(scar);
  const Point aim = cell_of(scar);
  // It was placed on the sketch. At another scale the same room may lie a little to one side.
  const int nudge = anatomy_.body.h * cells_.height() == anatomy_.sketch.height() * shown_.h ? 0 : 1 + side_ / 24;
  Fit best;
  for (int size = 0, side = side_, worth = 100; size < wound_sizes && side > 0; ++size, side = smaller(side)) {
    if (worth * whole_share <= best.score) break;
    const WoundShape shape = shape_of(scar, side, flipped);
    for (int way = 0; way < (nudge > 0 ? 9 : 1); ++way) {
      const Point at{aim.x + ((way + 1) % 3 - 1) * nudge, aim.y + ((way / 3 + 1) % 3 - 1) * nudge};
      const Fit fit = fit_of(shape, at);
      if (fit.score * worth > best.score) best = {fit.score * worth, side, at, fit.crosses};
    }
    worth = worth * smaller_percent(side) / 100;
  }
  if (best.score == 0) return;

  const WoundShape shape = shape_of(scar, best.side, flipped);
  const int samples = anatomy_.painted && best.side >= least_modelled_side ? 3 : 1;
  const WoundShape fine = samples > 1 ? shape_of(scar, best.side, flipped, samples) : shape;
  const Rect box = box_round(best.at, shape.size());
  const Grid<std::uint8_t> patch = patch_round(box, best.crosses);
  const Rgba stuff = cells_.at(best.at.x, best.at.y);
  const Rgba coat = face.at(origin_.x + best.at.x * pitch_, origin_.y + best.at.y * pitch_);
  for (int y = 0; y < box.h * pitch_; ++y) {
    for (int x = 0; x < box.w * pitch_; ++x) {
      if (patch.at(x / pitch_, y / pitch_) == 0) continue;
      Rgba& pixel = face.at(origin_.x + box.x * pitch_ + x, origin_.y + box.y * pitch_ + y);
      // Across trim it keeps the shades of its own stuff, and wears the trim away beside it, so that it stays one
      // shape.
      const bool is_trim = !same_material(cells_.at(box.x + x / pitch_, box.y + y / pitch_), stuff);
      const bool wears = (is_trim || anatomy_.busy) && touches(shape, x / pitch_, y / pitch_);
      const Rgba under = wears ? mixed(pixel, wound_color(WoundInk::bruise, coat), 190) : pixel;
      const Rgba skin = mixed(under, coat, is_trim ? whole_share : whole_share / 3);
      // Where the body turns from the light, so does the wound.
      const int shadow = is_trim ? 0 : std::max(0, luma(coat) - luma(under)) * 160 / (luma(coat) + 1);
      for (int sample = 0; sample < samples * samples; ++sample) {
        const WoundInk ink = fine.at(x / pitch_ * samples + sample % samples, y / pitch_ * samples + sample / samples);
        pixel = mixed(pixel, is_faint(ink) ? wound_color(ink, under) : mixed(wound_color(ink, skin), rgb(0), shadow),
                      whole_share / (sample + 1));
      }
    }
  }
  take(shape, best.at);
  --left_;
}

void Skin::copy_unless_clear(const Image& from, Image& to) const {
  for (int y = 0; y < cells_.height() * pitch_; ++y) {
    for (int x = 0; x < cells_.width() * pitch_; ++x) {
      if (uses_.at(x / pitch_, y / pitch_) != Use::clear)
        to.at(origin_.x + x, origin_.y + y) = from.at(origin_.x + x, origin_.y + y);
    }
  }
}

void place_wounds(const Anatomy& anatomy, std::string_view id, std::span<Scar> scars) {
  if (scars.empty()) return;
  Skin skin(anatomy, anatomy.sketch, anatomy.body);
  for (int index = 0; index < std::ssize(scars); ++index) {
    Random random = scar_stream(id, index);
    random.next();  // That was its kind.
    skin.place(scars[index], random);
  }
}

}  // namespace kiln::faces

#include "bake/lots.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "core/size_limits.h"
#include "pack/pages.h"

namespace kiln {
namespace {

/// A lot's last page is seldom full, so smaller lots would mean many more pages.
double most_in_lot(const PackOptions& options) {
  constexpr double pages = 4;
  constexpr int usual_side = 2048;
  const double side = std::max(options.max_size, usual_side);
  return pages * side * side;
}

bool is_one_lot(double area, const PackOptions& options) { return area <= 2 * most_in_lot(options); }

/// What an art's cells cover, if its frames cover `area` and turning added nothing.
double cover_of(const Load& load, std::size_t art, double area) {
  const double teams = std::max<double>(1, static_cast<double>(load.teams_of(art).size()));
  return area * load.arts[art].turns() * teams * load.options.upscale * load.options.upscale;
}

double boxes_area(const Load& load, std::size_t art) {
  const ArtFacts& facts = load.facts[art];
  const int painted_headings = load.arts[art].painted_headings ? load.arts[art].headings : 1;
  return static_cast<double>(facts.size.area()) * facts.frames * painted_headings;
}

/// Arts with the same frames, which stay together so that they can share their cells.
struct Twins {
  Lot arts;
  double area = 0;
  Digest rank;  ///< Of the first one's key.
};

std::vector<Twins> find_twins(const Load& load) {
  Lot by_key(load.arts.size());
  std::iota(by_key.begin(), by_key.end(), 0);
  std::ranges::sort(by_key, {}, [&](std::size_t art) -> const std::string& { return load.arts[art].key; });
  std::vector<Twins> all;
  std::map<Digest, std::size_t> places;
  for (const std::size_t art : by_key) {
    const ArtFacts& facts = load.facts[art];
    const std::size_t place =
        load.options.dedupe ? places.try_emplace(facts.digest, all.size()).first->second : all.size();
    if (place == all.size()) all.push_back({.rank = Digest{}.with(load.arts[art].key)});
    all[place].arts.push_back(art);
    const double area = load.options.trim ? static_cast<double>(facts.trimmed_area) : boxes_area(load, art);
    all[place].area = std::max(all[place].area, cover_of(load, art, area));
  }
  return all;
}

double area_of(std::span<const Twins> run) {
  return std::accumulate(run.begin(), run.end(), 0.0, [](double sum, const Twins& each) { return sum + each.area; });
}

/// Before the key of least rank in the middle half of the run's area. Any edit would move a cut at the very middle, and
/// with it every lot.
std::size_t cut_in(std::span<const Twins> run) {
  const double whole = area_of(run);
  std::size_t cut = 1;
  bool is_inside = false;
  double before = 0;
  for (std::size_t at = 1; at < run.size(); ++at) {
    before += run[at - 1].area;
    if (before > 0.75 * whole && is_inside) break;
    if (!is_inside || run[at].rank < run[cut].rank) cut = at;
    is_inside = before >= 0.25 * whole;
  }
  return cut;
}

void divide(std::span<const Twins> run, double most, std::vector<Lot>& lots) {
  if (run.size() > 1 && area_of(run) > most) {
    const std::size_t cut = cut_in(run);
    divide(run.first(cut), most, lots);
    divide(run.subspan(cut), most, lots);
    return;
  }
  Lot& lot = lots.emplace_back();
  for (const Twins& twins : run) lot.insert(lot.end(), twins.arts.begin(), twins.arts.end());
  std::ranges::sort(lot);
}

}  // namespace

bool may_need_lots(const Load& load) {
  double area = 0;
  for (std::size_t art = 0; art < load.arts.size(); ++art) area += cover_of(load, art, boxes_area(load, art));
  return !is_one_lot(area, load.options);
}

std::vector<Lot> plan_lots(const Load& load) {
  if (may_need_lots(load)) {
    const std::vector<Twins> all = find_twins(load);
    // One that is past the limit is refused soonest as a whole.
    if (const double area = area_of(all); !is_one_lot(area, load.options) && area <= limits::bake_pixels) {
      std::vector<Lot> lots;
      divide(all, most_in_lot(load.options), lots);
      return lots;
    }
  }
  Lot whole(load.arts.size());
  std::iota(whole.begin(), whole.end(), 0);
  return {whole};
}

LotJoiner::LotJoiner(const Load& load)
    : atlas_{.teams = {load.teams.begin(), load.teams.end()}, .premultiplied = load.options.premultiply} {}

Result<void> LotJoiner::add(Atlas lot, std::int64_t area) {
  const auto first_page = static_cast<int>(atlas_.pages.size());
  for (Sprite& sprite : lot.sprites) {
    for (Cell& cell : sprite.cells) cell.page += cell.rect.empty() ? 0 : first_page;
    atlas_.sprites.push_back(std::move(sprite));
  }
  for (Image& page : lot.pages) atlas_.pages.push_back(std::move(page));
  return check_page_area(area_ += area);
}

Atlas LotJoiner::finish() && {
  std::ranges::sort(atlas_.sprites, {}, &Sprite::key);
  return std::move(atlas_);
}

}  // namespace kiln

#include "bake/art_facts.h"

#include "bake/art_limits.h"
#include "bake/art_record.h"
#include "bake/team_art.h"

namespace kiln {

ArtFacts facts_of(const Art& art, bool has_teams) {
  return {frame_size(art), frame_count(art), has_teams && has_team_paint(art)};
}

void weigh(const Art& art, ArtFacts& facts) {
  const auto add = [&](const std::vector<Image>& frames) {
    for (const Image& frame : frames) facts.trimmed_area += content_bounds(frame).size().area();
  };
  if (const auto* images = std::get_if<std::vector<Image>>(&art.frames)) {
    add(*images);
  } else {
    add(frame_images(art));
  }
  facts.digest = digest_of(art.frames);
}

}  // namespace kiln

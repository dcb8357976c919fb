#include "units.h"

#include <fmt/core.h>

namespace kiln::bench {
namespace {

struct Build {
  int inset;  ///< Of the treads from the frame's sides.
  int top;    ///< Of the hull.
  int turret_radius;
};

Build build_of(int unit) { return {.inset = 1 + unit % 5, .top = 3 + unit / 5 % 5, .turret_radius = 4 + unit / 25}; }

}  // namespace

Program unit_program(int unit) {
  const auto draw = [build = build_of(unit)](Canvas& canvas, int /*frame*/) {
    const auto [inset, top, radius] = build;
    canvas.stripes({inset, top + 1, 5, 30 - top}, {.inks = {Ink::charcoal, Ink::iron}});
    canvas.mirror();
    canvas.round_rect({inset + 4, top, 24 - 2 * inset, 30 - top}, 3, Ink::steel);
    canvas.rect({inset + 6, 25, 20 - 2 * inset, 3}, Ink::team_dark);
    canvas.rim_light();
    canvas.circle({16, 17}, radius, Ink::team);
    canvas.rect({15, 1, 2, 13}, Ink::silver);
    canvas.pixel(14, 15, Ink::team_light);
    canvas.outline();
  };
  return {.size = {32, 32}, .headings = 24, .draw = draw};
}

std::string unit_script(int unit) {
  const auto [inset, top, radius] = build_of(unit);
  return fmt::format("local inset, top, radius = {}, {}, {}\n", inset, top, radius) + R"(
return {
  size = {32, 32},
  headings = 24,
  draw = function(c)
    c:stripes(inset, top + 1, 5, 30 - top, {"charcoal", "iron"})
    c:mirror()
    c:round_rect(inset + 4, top, 24 - 2 * inset, 30 - top, 3, "steel")
    c:rect(inset + 6, 25, 20 - 2 * inset, 3, "team_dark")
    c:rim_light()
    c:circle(16, 17, radius, "team")
    c:rect(15, 1, 2, 13, "silver")
    c:pixel(14, 15, "team_light")
    c:outline()
  end,
}
)";
}

std::vector<Team> four_teams() {
  return {{"blue", rgb(0x3f6fe0)}, {"red", rgb(0xd03b3b)}, {"green", rgb(0x3fae49)}, {"yellow", rgb(0xf2d21e)}};
}

}  // namespace kiln::bench

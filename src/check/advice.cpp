#include "check/advice.h"

#include <algorithm>

namespace kiln::check {
namespace {

struct Advice {
  Rule rule;
  std::array<std::string_view, 3> mends;  // by Maker
};

constexpr std::string_view redraw_smaller = "draw it smaller, or give the program a larger size";
constexpr std::string_view resize_or_drop =
    R"(give that frame a "resize" in "adjust", or leave it out of a "sequence")";

constexpr Advice advice[] = {
    {Rule::shimmer,
     {R"(set "animRegion" to the part that moves)", "paint what holds still in the same colours in every frame",
      "draw what holds still the same way in every frame"}},
    {Rule::jitter,
     {R"(set "stabilize" to true, or nudge that frame in "adjust")", R"(nudge that frame in "adjust")",
      "move the drawing in that frame"}},
    {Rule::size_pop,
     {resize_or_drop, "redraw that frame at the size of the others", "draw that frame at the size of the others"}},
    {Rule::leftover_background, {R"(add a place in it to "erase", or give "background")", "rub it out in an editor"}},
    {Rule::halo, {R"(give it an "outline")", "repaint the rim in an editor"}},
    {Rule::specks, {R"(add a place in each to "erase")", "rub them out in an editor, or waive this rule"}},
    {Rule::cut_off,
     {R"(give "boxes" that hold each drawing whole)", R"(give the art a larger frame, or correct "frames")",
      redraw_smaller}},
};

}  // namespace

void advise(Finding& finding, Maker maker) {
  const auto* found = std::ranges::find(advice, finding.rule, &Advice::rule);
  if (found != std::end(advice)) finding.mend = found->mends[static_cast<int>(maker)];
}

}  // namespace kiln::check
